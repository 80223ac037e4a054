//! What stops a proof, and what a refutation shows.

use soundbits_domain::{Abstract, Bits, Bits128, Boolean, KnownBits, Outcome, Word};
use soundbits_transfer::Signature;
use soundbits_transfer::known_bits::add::add;
use soundbits_verify::prove::{Counterexample, Verdict};
use soundbits_verify::{Known, Operation, Rule, Value};

use crate::support::{even_if, is_needle, needle, shipped, verdicts, verdicts_within};

fn assert_undecided(rule: Rule, width: u32, because: &str) {
    let verdict = verdicts(rule, &[width]).remove(0);
    assert!(matches!(&verdict, Verdict::Undecided(reason) if reason.contains(because)), "{verdict:?}");
}

/// Only the prover's words keep a witness.
fn is_symbolic<W: Word>(a: KnownBits<W>) -> bool {
    KnownBits::constant(a.min()).witness().is_some()
}

#[test]
fn a_rule_that_tells_its_two_runs_apart_is_not_proved() {
    // The term is sound, and sampling does not find the native fault.
    let two_faced = variant!("add", |a, b| match is_symbolic(a) {
        true => KnownBits::any(a.width()),
        false => even_if(is_needle(a), add(a, b)),
    });
    assert_undecided(two_faced, 64, "differ");
}

#[test]
fn a_counterexample_to_the_term_alone_is_not_a_refutation() {
    let rule = variant!("add", |a, b| if is_symbolic(a) { even_if(is_needle(a), add(a, b)) } else { add(a, b) });
    assert_undecided(rule, 64, "native run does not");
}

fn never_defined<W: Word>(inputs: &[W], _: u32) -> Outcome<W> {
    Outcome::of(inputs[0]).only_if(inputs[0].ult(inputs[0]))
}

#[test]
fn nothing_is_proved_or_tested_vacuously() {
    let always_defined = |inputs: &[Bits128], _| Outcome::of(inputs[0]);
    let [never, only_natively] = [never_defined, always_defined]
        .map(|native| Operation::new("vacuous", Signature::UNARY, native, never_defined));
    let copy = |operation| Rule::variant(operation, "test", |it: &[Known], _| it[0], |it: &[KnownBits<_>], _| it[0]);
    assert_undecided(copy(&never), 8, "defined");
    assert_undecided(copy(&only_natively), 8, "differ");
    assert_undecided(Rule::black_box(&never, "test", |it: &[Known], _| it[0]), 8, "defined");
}

#[test]
fn a_black_box_is_only_tested() {
    let rule = Rule::black_box(&shipped("add").operation, "test", |operands, _| add(operands[0], operands[1]));
    assert!(matches!(verdicts(rule, &[8])[..], [Verdict::Tested(1..)]));
}

#[test]
fn a_tiny_budget_is_undecided() {
    let rules = ["add", "shl", "mul@fast", "urem@fast"].map(shipped);
    // To Z3 itself, a limit of zero means none.
    for verdict in [0, 100].into_iter().flat_map(|budget| verdicts_within(budget, &rules, &[3, 32])) {
        assert!(matches!(verdict, Verdict::Undecided(_)), "{verdict:?}");
    }
}

/// Runs the rule again, and checks all that the counterexample says.
pub fn replayed<'a>(rule: &Rule, verdict: &'a Verdict) -> &'a Counterexample {
    let Verdict::Refuted(found) = verdict else { panic!("{} is {verdict:?}", rule.name) };
    let outcome = rule.operation.apply(&found.inputs, found.shape);
    assert!(outcome.defined && rule.is_refuted_by(&found.operands, &found.inputs, found.shape));
    assert_eq!((&found.claimed, found.actual), (&rule.apply(&found.operands, found.shape), outcome.value));
    let (claimed, wrong_bit) = (found.claimed.typed::<_, Known>().unwrap(), found.wrong_bit().unwrap());
    assert!(found.actual.bit(wrong_bit).select(claimed.zeros(), claimed.ones()).bit(wrong_bit));
    found
}

#[test]
fn counterexamples_are_shrunk_and_the_narrowest_comes_first() {
    // Claims that no sum has bit 4 set.
    let rule = variant!("add", |a, b| add(a, b).with_zeros(a.min().one() << 4));
    let verdicts = verdicts(rule.clone(), &[64, 5, 4, 32, 1]);
    assert_eq!(verdicts[..2], [Verdict::Proved, Verdict::Proved]);
    for (verdict, width) in verdicts[2..].iter().zip([5, 32, 64]) {
        let found = replayed(&rule, verdict);
        assert_eq!((found.shape.width, found.wrong_bit()), (width, Some(4)));
        assert!(found.operands.iter().all(|operand| operand.typed::<_, Known>().unwrap().is_constant()), "{found:?}");
        assert!(found.inputs.iter().all(|input| input.unsigned() <= 16), "{found:?}");
    }
}

#[test]
fn a_counterexample_from_the_solver_is_shrunk_too() {
    let rule = variant!("add", |a, b| even_if(is_needle(a), add(a, b)));
    let verdict = verdicts(rule.clone(), &[64]).remove(0);
    let found = replayed(&rule, &verdict);
    assert_eq!(found.operands, [needle(64), KnownBits::constant(Bits::new(64, 0))].map(Value::of));
    assert_eq!(found.inputs[0], needle::<Bits128>(64).min());
}

#[test]
fn a_fault_at_one_width_is_found_among_widths_that_share_a_query() {
    // The term is alike at every width. It is wrong for rare operands, and only where bit 12 is the last.
    let rule = variant!("add", |a, b| {
        let is_last = (a.min().one() << a.min().constant(4) << a.min().constant(8)).is_negative();
        even_if(is_last & (a.min() ^ b.min()).equals(a.min().constant(53)) & a.min().bit(7), add(a, b))
    });
    for (verdict, width) in verdicts(rule, &Vec::from_iter(8..=20)).into_iter().zip(8..) {
        assert!(matches!((&verdict, width == 13), (Verdict::Refuted(_), true) | (Verdict::Proved, false)), "{width}");
    }
}

#[test]
fn a_deep_term_does_not_overflow_the_stack() {
    fn deep<W: Word>(a: KnownBits<W>, b: KnownBits<W>, step: impl Fn(W, W) -> W) -> KnownBits<W> {
        // No native run takes the long arm.
        let kept = a.is_empty().branch(|| (0..30_000).fold(a.min(), |word, _| step(word, b.min())), || a.max());
        add(a, b).map_words(|known| known & kept)
    }
    let rules = [
        variant!("add", |a, b| deep(a, b, |x, y| !x & y | x >> 1)),
        variant!("add", |a, b| deep(a, b, |x, y| x.ult(y).select(!x, y))),
    ];
    let verdicts = verdicts_within(1_000_000, &rules, &[5]);
    let is_fine =
        |verdict: &Verdict| !format!("{verdict:?}").contains("panicked") && !matches!(verdict, Verdict::Refuted(_));
    assert!(verdicts.iter().all(is_fine), "{verdicts:?}");
}

#[test]
fn a_rule_that_needs_more_than_64_bits_is_not_proved() {
    // Sound as a term, and with no native meaning on the needle.
    let rule = variant!("add", |a, b| {
        let widened = || add(a, b).rearrange(|bits| (bits.zext(65) << 1).extract(1, 64));
        is_needle(a).branch(widened, || add(a, b))
    });
    assert_undecided(rule, 64, "64 bits");
}

#[test]
#[should_panic(expected = "outside its scope")]
fn a_fact_is_of_no_use_in_another_scope() {
    use soundbits_domain::Boolean;
    use soundbits_kernel::term::{Id, Prop, scope};
    use soundbits_kernel::{Cache, Fact, Kernel, Method, Step};
    thread_local!(static KEPT: std::cell::RefCell<Vec<Fact>> = const { std::cell::RefCell::new(Vec::new()) });
    let derive = |truth: bool, facts: &[Fact]| {
        let step =
            Step { name: "", goal: Prop::constant(truth), facts, opaque: &[], method: Method::BitBlast, budget: 999 };
        Kernel::new(Cache::in_memory()).derive(step).ok()
    };
    scope(|| KEPT.set(vec![derive(true, &[]).unwrap().at::<Id>([])]));
    scope(|| derive(false, &KEPT.take()));
}
