//! Rules that are wrong at one wide width, or on one wide operand, are never proved.

use soundbits_domain::{Abstract, Bits, Boolean, KnownBits, Word, contract};
use soundbits_transfer::known_bits::{add, mul, rem, shift};
use soundbits_transfer::{Shape, meaning};
use soundbits_verify::Rule;
use soundbits_verify::prove::{DEFAULT_BUDGET, Verdict};

use crate::graph::Graph;
use crate::support::{even_if, is_needle, is_wrong_on_needle, shipped, verdicts_within};
use crate::verdicts::replayed;

/// The rule claims an even result at this width alone: always, or for the needle.
#[derive(Clone, Copy)]
struct Fault {
    width: u32,
    only_on_needle: bool,
}

const FAULTS: [Fault; 2] = [Fault { width: 37, only_on_needle: false }, Fault { width: 64, only_on_needle: true }];

impl Fault {
    fn spoil<W: Word>(self, a: KnownBits<W>, result: KnownBits<W>) -> KnownBits<W> {
        let shows = is_needle(a) | W::Bool::constant(!self.only_on_needle);
        if a.width() == self.width { even_if(shows, result) } else { result }
    }

    /// The rules' verdicts, once each is seen to be unsound.
    fn verdicts(self, budget: u32, rules: &[Rule]) -> Vec<Verdict> {
        for rule in rules {
            assert!((0..3).any(|y| is_wrong_on_needle(rule, Bits::new(self.width, y))), "{} is not wrong", rule.name);
        }
        verdicts_within(budget, rules, &[self.width])
    }
}

macro_rules! wrappers {
    ($fault:ident: $($name:literal, $meaning:path, $rule:path;)*) => {
        [$(variant!($name, |a, b| $fault.spoil(a, contract::binary($meaning, $rule, a, b)))),*]
    };
}

fn quick_wrappers(fault: Fault) -> [Rule; 7] {
    wrappers! { fault:
        "add", meaning::add::add, add::add;
        "shl", meaning::shift::shl, shift::shl;
        "lshr", meaning::shift::lshr, shift::lshr;
        "ashr", meaning::shift::ashr, shift::ashr;
        "mul", meaning::mul::mul, mul::mul_fast;
        "urem", meaning::div::urem, rem::urem_fast;
        "srem", meaning::div::srem, rem::srem_fast;
    }
}

fn precise_wrappers(fault: Fault) -> [Rule; 3] {
    wrappers! { fault:
        "mul", meaning::mul::mul, mul::mul;
        "urem", meaning::div::urem, rem::urem;
        "srem", meaning::div::srem, rem::srem;
    }
}

fn assert_never_proved(budget: u32, rules: impl Fn(Fault) -> Vec<Rule>) {
    for fault in FAULTS {
        let rules = rules(fault);
        let mut refuted = 0;
        for (rule, verdict) in rules.iter().zip(fault.verdicts(budget, &rules)) {
            if !(fault.only_on_needle && matches!(verdict, Verdict::Undecided(_))) {
                replayed(rule, &verdict);
                refuted += 1;
            }
        }
        println!("wrong at width {}: {} tried, {refuted} refuted, none proved", fault.width, rules.len());
    }
}

#[test]
fn wrappers_of_quick_rules_are_never_proved() {
    assert_never_proved(DEFAULT_BUDGET, |fault| quick_wrappers(fault).into());
}

#[test]
fn wrappers_of_precise_rules_are_never_proved() {
    assert_never_proved(50_000, |fault| precise_wrappers(fault).into());
}

#[test]
#[ignore = "proves the precise rules at 64 bits first"]
fn wrappers_of_precise_rules_are_never_proved_with_a_full_budget() {
    assert_never_proved(DEFAULT_BUDGET, |fault| precise_wrappers(fault).into());
}

#[test]
fn the_wrappers_are_proved_at_a_width_with_no_fault() {
    let rules = quick_wrappers(FAULTS[1]);
    assert_eq!(verdicts_within(DEFAULT_BUDGET, &rules, &[6]), vec![Verdict::Proved; rules.len()]);
}

#[test]
fn interpreted_graphs_are_never_proved() {
    let names = ["add", "shl", "lshr", "ashr", "mul", "urem", "srem", "mul@fast", "urem@fast", "srem@fast"];
    assert_never_proved(1_000_000, |fault| {
        let interpreted = |name| {
            let (rule, shape) = (shipped(name), Shape::of(fault.width));
            let graph = Graph::of(&rule, shape);
            // The prover checks the two forms against each other, and the rule itself runs far faster.
            Rule::variant(
                &shipped(name).operation,
                "interpreted",
                move |operands, _| fault.spoil(operands[0], rule.apply(operands, shape)),
                move |operands, _| fault.spoil(operands[0], graph.run(None, operands)),
            )
        };
        names.map(interpreted).into()
    });
}
