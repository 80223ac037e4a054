//! Contracts, witnesses and names are hints: a wrong one never proves an unsound rule.

use soundbits_domain::contract::Hint;
use soundbits_domain::{Abstract, Bits, Boolean, KnownBits, Outcome, Word, contract};
use soundbits_transfer::column;
use soundbits_transfer::known_bits::add::{add, sub};
use soundbits_transfer::meaning::add as sums;
use soundbits_verify::Rule;
use soundbits_verify::prove::Verdict;

use crate::support::{even_if, is_needle, is_wrong_on_needle, verdicts, verdicts_within};
use soundbits_domain::Bounds;
use soundbits_transfer::meaning::div;

/// Sampling misses the needle at these widths, so it is Z3 that must find it.
fn assert_refuted(rule: Rule) {
    for verdict in verdicts(rule, &[24, 64]) {
        assert!(matches!(verdict, Verdict::Refuted(_)), "{verdict:?}");
    }
}

fn wrong_add<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    even_if(is_needle(a), add(a, b))
}

#[test]
fn a_helper_that_breaks_its_contract_is_not_believed() {
    assert_refuted(variant!("add", |a, b| contract::binary(sums::add, wrong_add, a, b)));
}

#[test]
fn a_contract_that_is_never_defined_says_nothing() {
    fn never<W: Word>(x: W, y: W) -> Outcome<W> {
        sums::add(x, y).only_if(W::Bool::constant(false))
    }
    assert_refuted(variant!("add", |a, b| contract::binary(never, wrong_add, a, b)));
}

#[test]
fn a_true_contract_for_another_operation_does_not_help() {
    assert_refuted(variant!("add", |a, b| {
        is_needle(a).select(contract::binary(sums::sub, sub, a, b), contract::binary(sums::add, add, a, b))
    }));
}

#[test]
fn a_witness_that_is_not_a_member_does_not_help() {
    assert_refuted(variant!("add", |a, b| {
        let narrowed = a.with_zeros(is_needle(a).select(a.unknown(), a.ones().zero()));
        contract::binary(sums::add, add, narrowed, b)
    }));
}

#[test]
fn a_rule_cannot_read_its_result_from_the_witnesses() {
    assert_refuted(variant!("add", |a, b| match a.witness().zip(b.witness()) {
        Some((x, y)) => KnownBits::constant(x + y),
        None => wrong_add(a, b),
    }));
}

#[test]
fn a_sound_rule_with_wrong_hints_is_proved_from_its_code() {
    let false_contract = variant!("add", |a, b| contract::binary(sums::sub, add, a, b));
    let wrong_witness = variant!("add", |a, b| contract::binary(sums::add, add, a.with_witness(b.witness()), b));
    for rule in [false_contract, wrong_witness] {
        assert_eq!(verdicts(rule, &[16]), [Verdict::Proved]);
    }
}

/// A product's sign, from a helper that has the hint of [`column::sign`].
fn by_hint<W: Word>(
    helper: impl Fn(KnownBits<W>, KnownBits<W>) -> KnownBits<W>,
    a: KnownBits<W>,
    b: KnownBits<W>,
) -> KnownBits<W> {
    let top = a.width() - 1;
    let meaning = |_, [x, y]: [W; 2]| Outcome::of((x * y).extract(top, 1));
    let sign = W::call_by_contract(("sign", Hint::ProductSign), meaning, |[a, b]| helper(a, b), [a, b]);
    sign.rearrange(|bit| bit.zext(top + 1) << top)
}

#[test]
fn a_helper_gains_nothing_from_the_hint_of_a_derivation() {
    let rules = [
        variant!("mul", |a, b| by_hint(column::sign, a, b)),
        variant!("mul", |a, b| by_hint(|a, b| even_if(is_needle(a), column::sign(a, b)), a, b)),
        variant!("add", |a, b| {
            Word::call_by_contract(
                ("sign", Hint::ProductSign),
                |_, [x, y]| sums::add(x, y),
                |[a, b]| wrong_add(a, b),
                [a, b],
            )
        }),
    ];
    let [genuine, altered, unrelated] = &verdicts_within(20_000_000, &rules, &[16])[..] else { panic!() };
    assert_eq!(*genuine, Verdict::Proved);
    assert!(is_wrong_on_needle(&rules[1], Bits::new(16, u64::MAX)));
    assert_ne!(*altered, Verdict::Proved);
    assert!(matches!(unrelated, Verdict::Refuted(_)), "{unrelated:?}");
}

#[test]
fn a_helper_that_is_wrong_for_one_wide_operand_refutes_its_caller() {
    const NEEDLE: u64 = 0x1234_5678_9abc_def1;
    #[contract(div::udiv)]
    fn bounds<W: Word>(a: Bounds<W>, b: Bounds<W>) -> Bounds<W> {
        let is_needle = a.min().equals(a.max()) & a.max().equals(a.max().constant(NEEDLE));
        let most = a.max().udiv(b.min().umax(b.min().one()));
        Bounds::new(most.zero(), is_needle.select(most >> 1, most))
    }
    #[contract(div::udiv)]
    fn quotient<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
        KnownBits::from_bounds(bounds(a.bounds(), b.bounds()))
    }
    #[contract(div::udiv)]
    fn forgotten<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
        quotient(a, b).join(KnownBits::any(a.width()))
    }
    let [Verdict::Refuted(found)] = &verdicts(variant!("udiv", |a, b| quotient(a, b)), &[64])[..] else { panic!() };
    assert_eq!(found.inputs[0].unsigned(), u128::from(NEEDLE));
    // A caller that makes no use of the wrong result is sound all the same.
    assert_eq!(verdicts(variant!("udiv", |a, b| forgotten(a, b)), &[64]), [Verdict::Proved]);
}
