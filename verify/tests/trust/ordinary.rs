//! The corpus's ordinary rules in generic Rust, which have no contract and no hint.

use itertools::Itertools;
use soundbits_corpus::ordinary::HARD;
use soundbits_domain::{Boolean, KnownBits, Word};
use soundbits_verify::Rule;
use soundbits_verify::prove::{DEFAULT_BUDGET, Verdict};

use crate::support::{verdicts, verdicts_within};

/// Proves one rule in `stride`: at 64 bits, or at 6 if it is hard.
fn prove_every(stride: usize) {
    let (hard, others): (Vec<_>, _) = Rule::ordinary().into_iter().partition(|rule| HARD.contains(&rule.name.as_str()));
    assert_eq!(hard.len(), HARD.len());
    for (rules, width) in [(others, 64), (hard, 6)] {
        let rules = rules.into_iter().step_by(stride).collect_vec();
        let verdicts = rules.iter().map(|rule| &rule.name).zip_eq(verdicts_within(DEFAULT_BUDGET, &rules, &[width]));
        assert_eq!(verdicts.filter(|(_, verdict)| *verdict != Verdict::Proved).collect_vec(), []);
    }
}

#[test]
fn a_sixth_of_them_are_proved() {
    prove_every(6);
}

#[test]
#[ignore = "takes minutes"]
fn all_of_them_are_proved() {
    prove_every(1);
}

/// A product of two numbers that are one more than a multiple of three is one too. It is then not 2.
fn by_residues<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    let (one, three) = (a.ones().one(), a.ones().constant(3));
    let is_one = |x: KnownBits<W>| x.is_constant() & x.ones().urem(three).equals(one);
    let fits = a.ones().mul_high(b.ones()).is_zero();
    let residue = (a.ones() * b.ones()).urem(three);
    (is_one(a) & is_one(b) & fits & !residue.equals(one)).select(KnownBits::constant(!one), KnownBits::any(one.width()))
}

#[test]
fn an_undecided_verdict_names_the_fact_and_what_to_try() {
    let [Verdict::Undecided(reason)] = &verdicts(variant!("mul", |a, b| by_residues(a, b)), &[24])[..] else {
        panic!()
    };
    for words in ["not proved: that bit ", " of the result is ", " for operands such as ", "at up to 10 bits"] {
        assert!(reason.contains(words), "{reason}");
    }
}
