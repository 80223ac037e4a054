//! Cases are defined, repeatable, and distributed as their samplers say.

use std::collections::{HashMap, HashSet};

use soundbits_corpus::{Case, Cases, Sampler};
use soundbits_domain::{Abstract, Bits128, KnownBits, Word};
use soundbits_transfer::{Family, Opcode, Shape, Signature};

fn pairs(sampler: Sampler, width: u32) -> Cases {
    Cases { sampler, signature: Signature::BINARY, shape: Shape::of(width), seed: 0 }
}

fn first(count: u64, cases: Cases) -> Vec<Case> {
    (0..count).map(|index| cases.get(index, |_| true).unwrap()).collect()
}

#[test]
fn every_operation_gets_defined_cases() {
    for opcode in Opcode::ALL.iter().filter(|opcode| opcode.family() == Family::Integer) {
        let (name, signature, meaning) = (opcode.name(), opcode.signature(), opcode.meaning());
        for shape in [1, 2, 3, 16, 33, 64].into_iter().flat_map(|widest| signature.shapes(widest)) {
            let defined = |inputs: &[Bits128]| meaning(inputs, signature.parameter.at(shape)).defined;
            for (sampler, index) in Sampler::ALL.into_iter().flat_map(|sampler| (0..40).map(move |at| (sampler, at))) {
                let case = Cases { sampler, signature, shape, seed: 1 }.get(index, defined);
                let Case { operands, inputs } = case.unwrap_or_else(|| panic!("no case for {name} at {shape:?}"));
                assert!(defined(&inputs));
                assert!(inputs.iter().map(|input| input.width()).eq(signature.inputs().map(|size| size.at(shape))));
                assert_eq!(operands.len(), signature.operands.len());
                assert!(operands.iter().zip(inputs).all(|(operand, input)| operand.contains(input)));
            }
        }
    }
}

#[test]
fn an_operation_that_is_never_defined_gets_none() {
    assert_eq!(pairs(Sampler::Varied, 8).get(0, |_| false), None);
}

#[test]
fn a_case_depends_on_its_seed_and_index_alone() {
    let cases = pairs(Sampler::Uniform, 64);
    assert_eq!(cases.get(99, |_| true).as_ref(), first(100, cases).last());
    let seeds = (0..10).flat_map(|seed| first(100, Cases { seed, ..cases }));
    assert_eq!(seeds.map(|case| case.inputs).collect::<HashSet<_>>().len(), 1000);
}

#[test]
fn uniform_pairs_are_equally_likely() {
    let mut counts = HashMap::new();
    for case in first(81_000, pairs(Sampler::Uniform, 2)) {
        *counts.entry(format!("{:?}", case.operands)).or_insert(0.0) += 1.0;
    }
    assert_eq!(counts.len(), 81);
    let chi_square: f64 = counts.values().map(|count: &f64| (count - 1000.0).powi(2) / 1000.0).sum();
    assert!(chi_square < 125.0, "{chi_square} is past the 99.9% point for 80 degrees of freedom");
}

#[test]
fn varied_operands_have_every_size_and_every_number_of_unknown_bits() {
    let operands: Vec<_> = first(20_000, pairs(Sampler::Varied, 64)).into_iter().flat_map(|it| it.operands).collect();
    let features: [fn(KnownBits<Bits128>) -> Bits128; 4] = [
        |operand| operand.unknown().count_ones(),
        |operand| operand.max().leading_zeros(),
        |operand| (!operand.min()).leading_zeros(),
        |operand| operand.max().trailing_zeros(),
    ];
    for feature in features {
        assert_eq!(operands.iter().copied().map(feature).collect::<HashSet<_>>().len(), 65);
    }
}

#[test]
fn edge_cases_include_the_one_signed_division_that_overflows() {
    let overflowing = [1 << 63, u64::MAX].map(|value| Bits128::new(64, value));
    assert!(first(2000, pairs(Sampler::Edges, 64)).iter().any(|case| *case.inputs == overflowing));
}

#[test]
fn rarely_defined_cases_are_not_all_trivial() {
    let divides = |inputs: &[Bits128]| !inputs[1].is_zero() && inputs[0].urem(inputs[1]).is_zero();
    let inputs = (0..1000).map(|index| pairs(Sampler::Varied, 64).get(index, divides).unwrap().inputs);
    let large = |word: Bits128| word.unsigned() > 255;
    let count = inputs.filter(|inputs| large(inputs[1]) && large(inputs[0].udiv(inputs[1]))).count();
    assert!(count > 50, "{count}");
}
