//! Proves each identity with Z3, at every width.

use std::cell::Cell;

use rayon::prelude::*;
use soundbits_domain::{Boolean, MAX_WIDTH, Word};
use soundbits_kernel::term::{Formula, Prop, Term, scope};
use soundbits_kernel::{Answer, Method, Query};
use soundbits_verify::prove::DEFAULT_BUDGET;

use super::{INTEGER_OPERATIONS, PREDICATES, WRAP_FLAGS, casts, flags_of};
use crate::engine::identities::{self, Algebra, UNDONE};
use soundbits_llvm::ir::{Binary, Cast, Flags, Intrinsic, Op, Predicate};
use soundbits_llvm::meaning;

/// Builds terms, and gathers what it takes for all of them to be defined.
pub struct Terms(Cell<Prop>);

impl Terms {
    pub fn new() -> Self {
        Self(Cell::new(Prop::constant(true)))
    }

    pub fn are_defined(&self) -> Prop {
        self.0.get()
    }

    pub fn apply(&self, op: Op, flags: Flags, operands: &[Term], width: u32) -> Term {
        let result = meaning::apply(op, flags, operands, width).unwrap();
        self.0.set(self.0.get() & !result.is_poison & !result.is_undefined);
        result.value
    }
}

impl Algebra for Terms {
    type Value = Term;

    fn width(value: Term) -> u32 {
        value.width()
    }

    fn constant(width: u32, value: u128) -> Term {
        Term::from_u128(width, value)
    }

    fn flagged(&self, op: Binary, flags: Flags, a: Term, b: Term) -> Term {
        self.apply(Op::Binary(op), flags, &[a, b], a.width())
    }

    fn compare(&self, predicate: Predicate, a: Term, b: Term) -> Term {
        self.apply(Op::Compare(predicate), Flags::empty(), &[a, b], 1)
    }

    fn cast(&self, cast: Cast, flags: Flags, a: Term, width: u32) -> Term {
        self.apply(Op::Cast(cast), flags, &[a], width)
    }

    fn assume(&self, predicate: Predicate, a: Term, b: Term) -> Term {
        let holds = self.compare(predicate, a, b).bit(0);
        self.0.set(self.0.get() & holds);
        a
    }
}

/// Wherever what is `given` is defined, so is what is `derived`, and the two are equal.
fn identity(build: impl Fn(&Terms, &Terms) -> [Term; 2]) -> Prop {
    let (given, derived) = (Terms::new(), Terms::new());
    let [expected, found] = build(&given, &derived);
    given.0.get().implies(derived.0.get() & expected.equals(found))
}

fn is_theorem(claim: Prop, method: Method) -> bool {
    Query::new(&Formula::of(!claim), method).solve(DEFAULT_BUDGET) == Answer::Unsat
}

/// As for the rules, the widths between 65 and 128 are left to `make prove-wide`.
fn widths() -> impl Iterator<Item = u32> {
    let takes_all = std::env::var_os("SOUNDBITS_ALL_WIDTHS").is_some();
    (1..=MAX_WIDTH).filter(move |&width| takes_all || width <= 65 || width == MAX_WIDTH)
}

/// `claims` gets two variables of each width from `least` up.
fn prove(least: u32, claims: impl Fn(Term, Term) -> Vec<Prop> + Sync) {
    prove_by(Method::BitBlast, least, claims);
}

fn prove_by(method: Method, least: u32, claims: impl Fn(Term, Term) -> Vec<Prop> + Sync) {
    prove_each(widths(), &[method], "an identity", |x, y| {
        Vec::from_iter((x.width() >= least).then(|| Prop::all(claims(x, y))))
    });
}

/// Each claim by the first of the `methods` that can, at each of the `widths`.
pub fn prove_each(
    widths: impl Iterator<Item = u32>,
    methods: &[Method],
    subject: &str,
    claims: impl Fn(Term, Term) -> Vec<Prop> + Sync,
) {
    Vec::from_iter(widths).into_par_iter().for_each(|width| {
        let is_open = |&claim: &Prop| !methods.iter().any(|&method| is_theorem(claim, method));
        let open = scope(|| claims(Term::variable(0, width), Term::variable(1, width)).iter().position(is_open));
        assert_eq!(open, None, "a claim about {subject} is not proved at width {width}");
    });
}

fn with_flags(ops: impl IntoIterator<Item = Binary>) -> impl Iterator<Item = (Binary, Flags)> {
    ops.into_iter().flat_map(|op| flags_of(op).into_iter().map(move |flags| (op, flags)))
}

#[test]
fn a_false_identity_is_not_proved() {
    scope(|| {
        let x = Term::variable(0, 8);
        assert!(!is_theorem(identity(|_, derived| [x, derived.with(Binary::And, x, 127)]), Method::BitBlast));
        assert!(!is_theorem(
            identity(|_, derived| [x + x, derived.flagged(Binary::Add, Flags::NUW, x, x)]),
            Method::BitBlast
        ));
    });
}

#[test]
fn an_operand_follows_from_the_result() {
    let undoes = |op, flags, x, y| {
        identity(|given, by| [x, identities::left_operand(by, op, flags, [x, y, given.flagged(op, flags, x, y)])])
    };
    let (shifts, others): (Vec<_>, Vec<_>) =
        UNDONE.into_iter().partition(|op| matches!(op, Binary::Shl | Binary::Lshr | Binary::Ashr));
    for (op, flags) in with_flags(others) {
        prove(1, |x, y| vec![undoes(op, flags, x, y)]);
    }
    // A shift by any other amount is poison, and a flag only makes more of them so.
    for op in shifts {
        prove(1, |x, _| (0..x.width()).map(|by| undoes(op, Flags::empty(), x, x.constant(by.into()))).collect());
    }
}

#[test]
fn an_operand_follows_from_its_cast() {
    prove(2, |wide, _| {
        let claim = move |narrow, (cast, flags)| {
            let (x, width) = if cast == Cast::Trunc { (wide, narrow) } else { (wide.trunc(narrow), wide.width()) };
            identity(|given, by| [x, identities::cast_operand(by, cast, flags, [x, given.cast(cast, flags, x, width)])])
        };
        (1..wide.width()).flat_map(|narrow| casts().map(move |cast| claim(narrow, cast))).collect()
    });
}

#[test]
fn one_value_as_both_operands() {
    for (method, divides) in [(Method::BitBlast, false), (Method::Integers, true)] {
        let ops = INTEGER_OPERATIONS.into_iter().filter(|&op| op != Binary::Mul && meaning::is_division(op) == divides);
        prove_by(method, 1, |x, _| {
            let claim = |(op, flags)| {
                identity(|given, by| [given.flagged(op, flags, x, x), identities::with_itself(by, op, flags, x)])
            };
            with_flags(ops.clone()).map(claim).collect()
        });
    }
}

#[test]
fn a_difference_follows_the_order() {
    prove(1, |x, y| {
        let claim = move |predicate, flags| {
            identity(|given, by| {
                let difference = given.flagged(Binary::Sub, flags, given.assume(predicate, x, y), y);
                [difference, identities::difference(by, predicate, flags, [x, y])]
            })
        };
        PREDICATES.into_iter().flat_map(|predicate| WRAP_FLAGS.map(|flags| claim(predicate, flags))).collect()
    });
}

#[test]
fn overflow_and_order() {
    use Intrinsic::*;
    prove(2, |x, y| {
        let checked = [
            (UaddWithOverflow, Flags::NUW),
            (UsubWithOverflow, Flags::NUW),
            (SaddWithOverflow, Flags::NSW),
            (SsubWithOverflow, Flags::NSW),
        ];
        let overflows = checked.map(|(call, flag)| {
            let op = meaning::wrapping(call).unwrap();
            identity(|_, by| [meaning::overflow(call, x, y).unwrap(), identities::overflows(by, op, flag, [x, y])])
        });
        let orders = [Ucmp, Scmp].map(|call| {
            identity(|given, by| {
                let order = given.apply(Op::Intrinsic(call), Flags::empty(), &[x, y], x.width());
                [order, identities::order(by, call == Scmp, x.width(), [x, y])]
            })
        });
        [&overflows[..], &orders].concat()
    });
}
