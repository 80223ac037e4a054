use itertools::iproduct;
use proptest::prelude::*;
use soundbits_domain::float::{FLOAT_WIDTHS, infinity};
use soundbits_domain::{Abstract, Bits128, Domain, FloatSign, FloatSignDomain, Operand, Outcome, Word};
use soundbits_transfer::meaning::float;
use soundbits_transfer::negative_zero::register;
use soundbits_transfer::{Family, Opcode};

use crate::best::words;
use crate::sweep::Sweep;

/// Of each sign: zero, the least denormal, one, the greatest number, infinity and a NaN.
fn representatives(width: u32) -> Vec<Bits128> {
    let infinity = infinity(width);
    let magnitudes = [0, 1, infinity >> 1 & infinity, infinity - 1, infinity, infinity + 1];
    magnitudes.into_iter().map(|bits| Bits128::new(width, bits)).flat_map(|x| [x, x | x.sign_bit()]).collect()
}

#[test]
fn every_rule_gives_the_best_result() {
    register(&mut Sweep {
        widths: &FLOAT_WIDTHS,
        words: |width| if FLOAT_WIDTHS.contains(&width) { representatives(width) } else { words(width).collect() },
        check: |result, values| {
            values.iter().map(|&x| FloatSign::of(x)).reduce(FloatSign::join).unwrap().pack() == *result
        },
    });
}

/// A meaning that the rules are proved against.
fn meaning(name: &str) -> fn(&[Bits128], u32) -> Outcome<Bits128> {
    Opcode::named(Family::Float, name).expect(name).meaning()
}

macro_rules! against_rust {
    ($format:ident, $float:ty, $width:literal) => {
        mod $format {
            use super::*;

            fn read(x: Bits128) -> $float {
                <$float>::from_bits(x.unsigned() as _)
            }

            /// Tries every meaning on the floats `x` and `y`, and on `integer`.
            fn check_meanings(x: Bits128, y: Bits128, integer: Bits128) {
                let (p, q, [no, yes]) = (read(x), read(y), [false, true].map(Bits128::from_bool));
                let with_nsz = [
                    ("fadd", vec![x, y, x ^ y], p + q),
                    ("fsub", vec![x, y, x ^ y], p - q),
                    ("fmul", vec![x, y, x ^ y], p * q),
                    ("fneg", vec![x], -p),
                    ("fabs", vec![x], p.abs()),
                    ("sqrt", vec![x, y], p.sqrt()),
                    ("select", vec![yes, x, y], p),
                    ("select", vec![no, x, y], q),
                    ("phi", vec![x, y, yes], p),
                    ("phi", vec![x, y, no], q),
                ];
                let mut cases = vec![
                    ("uitofp".to_owned(), vec![integer], integer.unsigned() as $float),
                    ("sitofp".to_owned(), vec![integer], integer.sext(64).unsigned() as i64 as $float),
                ];
                let (unsigned, signed) = (meaning("fptoui")(&[x], 16), meaning("fptosi")(&[x], 16));
                let wholes = [(unsigned, -1.0, 65536.0), (signed, -32769.0, 32768.0)];
                for (outcome, below, above) in wholes {
                    assert_eq!(outcome.defined.then_some(outcome.value), (below < p && p < above).then(|| Bits128::new(16, p as i64 as u64)));
                }
                let saturated = [false, true].map(|is_signed| float::saturated(x, 16, is_signed).value.unsigned() as u16);
                assert_eq!(saturated, [p as u16, p as i16 as u16]);
                for (name, inputs, plain) in with_nsz {
                    for (choice, value) in [(no, plain), (yes, if plain == 0.0 { -plain } else { plain })] {
                        cases.push((format!("{name}.nsz"), [&inputs[..], &[choice]].concat(), value));
                    }
                    cases.push((name.to_owned(), inputs, plain));
                }
                for (name, inputs, expected) in cases {
                    let outcome = meaning(&name)(&inputs, $width);
                    let value = read(outcome.value);
                    let is_same = value.to_bits() == expected.to_bits() || value.is_nan() && expected.is_nan();
                    assert!(outcome.defined && is_same, "{name} of {inputs:?} is {value:?}, not {expected:?}");
                }
            }

            #[test]
            fn arithmetic_can_give_the_processors_nan_with_either_sign() {
                for (x, y) in iproduct!(representatives($width), representatives($width)) {
                    let (p, q) = std::hint::black_box((read(x), read(y)));
                    for (name, value) in [("fadd", p + q), ("fsub", p - q), ("fmul", p * q), ("sqrt", p.sqrt())] {
                        for nan in [value, -value].into_iter().filter(|it| it.is_nan()) {
                            let nan = Bits128::new($width, nan.to_bits().into());
                            let inputs = if name == "sqrt" { vec![x, nan] } else { vec![x, y, nan] };
                            assert_eq!(meaning(name)(&inputs, $width).value, nan, "{name} of {inputs:?}");
                        }
                    }
                }
            }

            #[test]
            fn meanings_agree_on_special_values() {
                for (x, y) in iproduct!(representatives($width), representatives($width)) {
                    [y, y.trunc(1), y.sext(64)].into_iter().for_each(|integer| check_meanings(x, y, integer));
                }
            }

            proptest! {
                #[test]
                fn meanings_agree_on_random_values(x: u64, change: u64, shift in 0..64, integer: u64, from in 1..=64u32) {
                    check_meanings(Bits128::new($width, x), Bits128::new($width, x ^ change >> shift), Bits128::new(from, integer));
                }
            }

            #[test]
            fn an_element_holds_its_classes_and_every_nan() {
                for (element, x) in iproduct!(FloatSignDomain::all($width), representatives($width)) {
                    let (classes, value) = (element.classes(), read(x));
                    let expected = value.is_nan()
                        || match (value == 0.0, value.is_sign_negative()) {
                            (false, true) => classes.negative,
                            (true, true) => classes.negative_zero,
                            (true, false) => classes.positive_zero,
                            (false, false) => classes.positive,
                        };
                    assert_eq!(element.contains(x), expected, "{value:?} in {element}");
                }
            }
        }
    };
}

against_rust!(single, f32, 32);
against_rust!(double, f64, 64);
