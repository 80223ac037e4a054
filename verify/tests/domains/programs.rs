//! A program is a rule's body like any other, in any domain.

use std::fmt;
use std::sync::Arc;

use soundbits_domain::{Bits128, Operand, Packed, Range, Word};
use soundbits_kernel::Cache;
use soundbits_kernel::term::{Prop, Term};
use soundbits_transfer::Shape;
use soundbits_verify::Rule;
use soundbits_verify::measure::compare::{self, NeverWorse};
use soundbits_verify::prove::{Options, Verdict, prove};
use soundbits_verify::rule::Precondition;
use soundbits_verify::rule::program::{Halt, Program, Terms};

const WIDTH: u32 = 6;

/// Gives the minimum and the maximum of two ranges, as if neither wrapped.
struct Extremes;

fn extremes<W: Word>(operands: &[Packed<W>]) -> Vec<Packed<W>> {
    let [a, b] = [0, 1].map(|at| Range::unpack(&operands[at]));
    [W::umin, W::umax].map(|pick| Range::new(pick(a.first(), b.first()), pick(a.last(), b.last())).pack()).into()
}

impl Program for Extremes {
    fn run(&self, operands: &[Packed<Bits128>], _: &[u128]) -> Result<Vec<Packed<Bits128>>, Halt> {
        Ok(extremes(operands))
    }

    fn terms(&self, operands: &[Packed<Term>], _: usize) -> Terms<Vec<Packed<Term>>> {
        Terms::of(extremes(operands))
    }
}

struct NeitherWraps;

fn neither_wraps<W: Word>(operands: &[Packed<W>]) -> W::Bool {
    !Range::unpack(&operands[0]).wraps() & !Range::unpack(&operands[1]).wraps()
}

impl Precondition for NeitherWraps {
    fn holds(&self, operands: &[Packed<Bits128>]) -> bool {
        neither_wraps(operands)
    }

    fn as_term(&self, operands: &[Packed<Term>]) -> Prop {
        neither_wraps(operands)
    }

    fn constant(&self) -> Option<(usize, u64)> {
        None
    }
}

impl fmt::Display for NeitherWraps {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("neither range wraps")
    }
}

fn shipped(name: &str) -> Rule {
    Rule::shipped().into_iter().find(|rule| rule.name == name).expect(name)
}

fn variant(name: &str, result: usize, has_precondition: bool) -> Rule {
    let mut rule = shipped(name).program_variant("extremes", Arc::new(Extremes), result, Shape::of(WIDTH));
    rule.precondition = has_precondition.then(|| Arc::new(NeitherWraps) as _);
    rule
}

fn verdict(rule: Rule) -> Verdict {
    prove(&[rule], &[WIDTH], Cache::in_memory(), &Options::default(), &|_| ()).unwrap().remove(0).verdict
}

#[test]
fn each_result_is_proved_for_its_own_operation() {
    assert_eq!(verdict(variant("range/umin", 0, true)), Verdict::Proved);
    assert_eq!(verdict(variant("range/umax", 1, true)), Verdict::Proved);
    assert!(matches!(verdict(variant("range/umin", 1, true)), Verdict::Refuted(_)));
}

#[test]
fn it_is_refuted_without_its_precondition() {
    assert!(matches!(verdict(variant("range/umin", 0, false)), Verdict::Refuted(_)));
}

#[test]
fn it_is_compared_on_the_operands_that_it_takes() {
    let rules = [variant("range/umin", 0, true), shipped("range/umin")];
    let options = compare::Options { samples: 50, timed: false, ..compare::Options::default() };
    let found = compare::compare(rules.each_ref(), &[WIDTH], Cache::in_memory(), &options, &|_| ()).unwrap();
    assert_eq!(found.rows[0].never_worse, [NeverWorse::Proved, NeverWorse::Proved]);
}
