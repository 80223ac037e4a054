//! Lanes give what native words give, with the processor's best instructions and with the portable ones.

use itertools::{Itertools, iproduct};
use rand::{RngExt, SeedableRng};
use soundbits_corpus::{Cases, Random, Sampler};
use soundbits_domain::{Bits, KnownBits, Native, Word};
use soundbits_kernel::Cache;
use soundbits_transfer::known_bits::mul::mul_fast;
use soundbits_verify::measure::lanes::{Instructions, LANES, Lane, Lanes, Machine, Program};
use soundbits_verify::measure::precision::{Measurement, Options, measure};
use soundbits_verify::{Known, Rule};

use crate::primitives::primitives;
use crate::support::{SHIPPED, edges, shipped};

/// Inputs, and the outputs that they should give.
type Case = (Vec<Bits>, Vec<Bits>);

/// Runs the cases on each kind of lane that is wide enough, or with `narrowest` on that one alone.
fn check(name: &str, program: &Program, cases: &[Case], narrowest: bool) {
    let checks = [check_on::<u8>, check_on::<u16>, check_on::<u32>, check_on::<u64>];
    let wide_enough = checks.into_iter().zip([8, 16, 32, 64]).filter(|&(_, bits)| program.widest() <= bits);
    wide_enough.take(if narrowest { 1 } else { checks.len() }).for_each(|(check, _)| check(name, program, cases));
}

fn check_on<T: Lane>(name: &str, program: &Program, cases: &[Case]) {
    for instructions in [Instructions::Best, Instructions::Portable] {
        let mut machine = Machine::<T>::new(program, instructions);
        machine.run(|input, column| {
            column.cells_mut().iter_mut().zip(cases).for_each(|(cell, case)| *cell = T::wrap(case.0[input].unsigned()));
        });
        for (place, (inputs, outputs)) in cases.iter().enumerate() {
            for (index, expected) in outputs.iter().enumerate() {
                let found: u64 = machine.output(index).cells()[place].into();
                assert_eq!(found, expected.unsigned(), "{name} of {inputs:?} on {} bits, {instructions:?}", T::BITS);
            }
        }
    }
}

/// Each pair of edge values, and then values of every magnitude.
fn pairs(width: u32) -> Vec<[Bits; 2]> {
    let mut random = Random::seed_from_u64(width.into());
    let mut draw = move || Bits::new(width, random.random()) >> random.random_range(0..width);
    let drawn = (0..200).map(|_| [draw(), draw()]);
    iproduct!(edges(width), edges(width)).map(|(x, y)| [x.convert(), y.convert()]).chain(drawn).collect()
}

#[test]
fn every_primitive_agrees_on_every_kind_of_lane() {
    for (width, number) in iproduct!([1, 2, 3, 5, 7, 8, 9, 13, 16, 17, 31, 32, 33, 64], [0, 2, 63]) {
        let native =
            pairs(width).into_iter().map(|[x, y]| ([x, y], primitives(x, y, number, Bits::WIDEST))).collect_vec();
        for (index, (name, _)) in native[0].1.iter().enumerate() {
            let program = Program::record(&[width; 2], |words| {
                vec![primitives(words[0], words[1], number, Bits::WIDEST)[index].1]
            });
            let cases = native.iter().map(|(inputs, results)| (inputs.to_vec(), vec![results[index].1]));
            check(name, &program, &cases.collect_vec(), false);
        }
    }
}

#[test]
fn so_do_the_primitives_on_floats() {
    fn floats<W: Word>(words: &[W]) -> Vec<W> {
        vec![words[0].float_add(words[1]), words[0].float_mul(words[1]), words[0].float_sqrt(), words[0].to_float(16)]
    }
    for width in [16, 32, 64] {
        let cases = pairs(width).into_iter().map(|inputs| (inputs.to_vec(), floats(&inputs)));
        check("floats", &Program::record(&[width; 2], floats), &cases.collect_vec(), false);
    }
}

#[test]
fn division_through_floats_is_exact_where_it_is_nearest_to_a_whole_number() {
    for divisor in 1..=u16::MAX {
        let multiple = u16::MAX / divisor * divisor;
        for dividend in [0, divisor - 1, divisor, multiple - 1, multiple, u16::MAX] {
            assert_eq!(dividend.quotient(divisor), dividend / divisor, "{dividend} / {divisor}");
        }
    }
    assert!(iproduct!(0..=u8::MAX, 1..=u8::MAX).all(|(x, y)| x.quotient(y) == x / y));
}

#[test]
fn a_rule_can_be_called_on_lanes_directly() {
    let operands = Known::all(6).step_by(11).take(2 * LANES).collect_vec();
    let (left, right) = operands.split_at(LANES);
    let bytes = |values: &[Known]| {
        let plane = |mask: fn(Known) -> Bits| std::array::from_fn(|lane| mask(values[lane]).unsigned() as u8);
        [plane(Known::zeros), plane(Known::ones)]
    };
    let [a, b] =
        [left, right].map(bytes).map(|[zeros, ones]| KnownBits::from_masks(Lanes::of(6, zeros), Lanes::of(6, ones)));
    let (product, expected) = (mul_fast(a, b), left.iter().zip(right).map(|(&a, &b)| mul_fast(a, b)).collect_vec());
    assert_eq!([product.zeros().values(), product.ones().values()], bytes(&expected));
}

#[test]
fn every_rule_on_known_bits_agrees() {
    let masks = |values: &[Known]| values.iter().flat_map(|value| [value.zeros(), value.ones()]).collect_vec();
    for (rule, widest) in iproduct!(SHIPPED.iter(), [5, 8, 10, 16, 17]) {
        let signature = rule.operation.signature;
        let is_swept = |shape: &_| signature.operands.iter().map(|size| size.at(*shape)).sum::<u32>() <= 21;
        for shape in signature.shapes(widest).filter(is_swept).step_by(5) {
            let source = Cases { sampler: Sampler::Varied, signature, shape, seed: 0 };
            let cases =
                (0..700).filter_map(|index| source.get(index, |inputs| rule.operation.apply(inputs, shape).defined));
            let cases = cases.map(|case| Vec::from_iter(case.operands.iter().map(|operand| operand.convert())));
            let cases = cases.map(|operands| (masks(&operands), masks(&[rule.apply(&operands, shape)])));
            check(&rule.name, &Program::of(rule, shape).expect(&rule.name), &cases.collect_vec(), true);
        }
    }
}

/// Its sweep, and that of its native code as a black box.
fn swept_both_ways(rule: Rule, width: u32) -> [Measurement; 2] {
    let (shape, native) = (soundbits_transfer::Shape::of(width), rule.clone());
    let black_box =
        Rule::black_box(&rule.operation, "native", move |operands: &[Known], _| native.apply(operands, shape));
    [rule, black_box].map(|rule| {
        let measured = measure(&[rule], &[width], Cache::in_memory(), &Options::default(), &|_| ()).unwrap().remove(0);
        Measurement { time: Default::default(), ..measured }
    })
}

#[test]
fn a_sweep_on_lanes_finds_what_one_case_by_case_does() {
    let unsound = variant!("udiv", |a, b| a.with_zeros(b.ones()));
    let widening = variant!("mul", |a, b| {
        let [a, b] = [a, b].map(|it| it.rearrange(|bits| bits.sext(40)));
        mul_fast(a, b).rearrange(|bits| bits.trunc(5))
    });
    let rules =
        [(shipped("mul@fast"), 6), (shipped("square@fast"), 11), (shipped("fshl"), 3), (unsound, 5), (widening, 5)];
    for (rule, width) in rules {
        let [on_lanes, case_by_case] = swept_both_ways(rule, width);
        assert_eq!(on_lanes, case_by_case);
        assert!(on_lanes.totals.exact_cases < on_lanes.totals.cases, "{on_lanes:?} shows too little");
    }
}

#[test]
fn a_rule_whose_term_is_not_its_native_code_is_measured_natively() {
    let operation = shipped("mul").operation;
    let rule = Rule::variant(&operation, "two-faced", |_, width| Known::any(width), |it, _| mul_fast(it[0], it[1]));
    let [measured, native] = swept_both_ways(rule, 5);
    assert_eq!(measured, native);
}
