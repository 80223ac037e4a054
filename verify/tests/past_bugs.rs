//! The prover refutes each past bug at its smallest width, and proves it where it is sound.

use soundbits_domain::{Bits, Native, Word};
use soundbits_kernel::Cache;
use soundbits_transfer::Shape;
use soundbits_verify::Rule;
use soundbits_verify::prove::{Options, Verdict, prove};

const CTLZ: &str = "known-bits/ctlz.zero-poison@llvm-r147255";

/// A rule and the smallest width at which it is wrong. Then a case that shows the mistake that its
/// source made: the width, the operands and the inputs.
type Bug = (&'static str, u32, u32, &'static str, &'static [u64]);

const BUGS: [Bug; 19] = [
    ("known-bits/srem@llvm-pr12541", 4, 4, "0??0 0011", &[4, 3]),
    ("known-bits/sub.nsw@llvm-r127465", 1, 2, "00 01", &[0, 1]),
    ("known-bits/srem@llvm-r126644", 2, 2, "10 10", &[2, 2]),
    (CTLZ, 3, 3, "001", &[1]),
    ("sign-bits/srem@llvm-pr23011", 3, 3, "1:i3 011", &[2, 3]),
    ("non-zero/add@llvm-r124188", 1, 2, "0? 0?", &[0, 0]),
    ("power-of-two/ashr@llvm-pr25900", 2, 2, "or-zero:i2 01", &[2, 1]),
    ("power-of-two/sdiv.exact@llvm-r128028", 2, 3, "strict:i3 010", &[4, 2]),
    ("power-of-two/ashr.exact@llvm-r128028", 2, 2, "strict:i2 01", &[2, 1]),
    ("demanded-bits/ashr@llvm-r28166", 2, 2, "10 ?? 01", &[2, 0, 1, 2, 0]),
    ("demanded-bits/urem@llvm-r50537", 1, 2, "11 0? ??", &[3, 1, 1, 0, 2]),
    ("demanded-bits/eq@llvm-pr26071", 1, 2, "1 0? 00", &[1, 0, 0, 2, 0]),
    ("range/sub@llvm-r133648", 2, 2, "0..0:i2 0..2:i2", &[0, 1]),
    ("range/shl@mlir-pr91737", 2, 2, "0..2:i2 1..1:i2", &[1, 1]),
    ("range/cttz@gcc-pr97312", 1, 32, "0..1:i32", &[0]),
    ("range/sub@linux-bc895e8b2a64", 33, 33, "any:i33 0..1:i33", &[0, 0]),
    ("range/extract-low@linux-10bf4e83167c", 2, 64, "1..4294967296:i64", &[1 << 32]),
    ("known-bits/extract-low@linux-581738a681b6", 2, 64, "5..4294967301:i64", &[6]),
    ("negative-zero/sqrt@llvm-r293115", 16, 32, "nzero:f32", &[1 << 31, 0]),
];

fn rule(name: &str) -> Rule {
    Rule::known_wrong().into_iter().find(|rule| rule.name == name).expect(name)
}

/// The widths up to `widest` at which a rule is refuted. It must be proved at the others.
fn refuted_widths(name: &str, widest: u32) -> Vec<u32> {
    let widths = Vec::from_iter(1..=widest);
    let mut findings = prove(&[rule(name)], &widths, Cache::in_memory(), &Options::default(), &|_| ()).unwrap();
    findings.retain(|finding| finding.verdict != Verdict::Proved);
    assert!(findings.iter().all(|finding| matches!(finding.verdict, Verdict::Refuted(_))), "{name}: {findings:?}");
    findings.iter().map(|finding| finding.shape.widest()).collect()
}

#[test]
fn every_known_wrong_rule_is_listed_here() {
    assert_eq!(Rule::known_wrong().iter().map(|rule| &rule.name).collect::<Vec<_>>(), BUGS.map(|(name, ..)| name));
}

#[test]
fn each_is_refuted_at_its_smallest_width_and_proved_below() {
    for (name, smallest, ..) in BUGS {
        assert_eq!(refuted_widths(name, smallest), [smallest], "{name}");
    }
}

#[test]
fn each_makes_the_mistake_of_its_source() {
    for (name, _, width, operands, inputs) in BUGS {
        let (rule, shape) = (rule(name), Shape::of(width));
        let operands = rule.operands.iter().zip(operands.split(' ')).map(|(domain, text)| domain.parse(text).unwrap());
        let inputs = rule.operation.signature.inputs().zip(inputs).map(|(size, &x)| Bits::new(size.at(shape), x));
        assert!(
            rule.is_refuted_by(
                &Vec::from_iter(operands),
                &Vec::from_iter(inputs.into_iter().map(Native::convert)),
                shape
            ),
            "{name}"
        );
    }
}

#[test]
fn the_count_of_leading_zeros_is_sound_only_at_powers_of_two() {
    assert_eq!(
        refuted_widths(CTLZ, Bits::WIDEST),
        Vec::from_iter((1..=Bits::WIDEST).filter(|it| !it.is_power_of_two()))
    );
}
