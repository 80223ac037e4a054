//! Z3's theory of floats gives the bits that the native words do.

use itertools::Itertools;
use proptest::prelude::*;
use soundbits_domain::float::{FLOAT_WIDTHS, Primitive, exponent_width, infinity, nan};
use soundbits_domain::{Bits128, MAX_WIDTH, Native, Word};
use soundbits_kernel::term::{Formula, Prop, Term, scope};
use soundbits_kernel::{Answer, Method, Query};
use soundbits_verify::prove::DEFAULT_BUDGET;

use crate::support::{check, edges, words};

#[derive(Clone, Copy, Debug)]
struct Call(Primitive, [Bits128; 3], u32);

impl Call {
    fn to_float(x: Bits128, width: u32) -> Self {
        Self(Primitive::FromUnsigned, [x; 3], width)
    }

    fn run<W: Word>(self) -> W {
        W::float(self.0, self.1.map(Native::convert), self.2)
    }

    fn gives_the_native_bits(self) -> Prop {
        let native: Bits128 = self.run();
        self.run::<Term>().equals(native.convert())
    }
}

/// Whether Z3 allows the native results, and no others.
fn agree(calls: &[Call]) -> bool {
    scope(|| {
        let all = Prop::all(calls.iter().map(|call| call.gives_the_native_bits()));
        assert!(Formula::of(all).has_floats(), "nothing is left for Z3 to compute");
        let solve = |formula| Query::new(&Formula::of(formula), Method::BitBlast).solve(DEFAULT_BUDGET);
        solve(all) == Answer::Sat(Vec::new()) && solve(!all) == Answer::Unsat
    })
}

fn assert_agree(calls: impl IntoIterator<Item = Call>) {
    for batch in Vec::from_iter(calls).chunks(64) {
        assert!(agree(batch), "{:?}", batch.iter().find(|&&call| !agree(&[call])));
    }
}

fn arithmetic(pairs: impl IntoIterator<Item = (Bits128, Bits128)>) -> impl Iterator<Item = Call> {
    use Primitive::{Add, Div, Fma, Less, Mul};
    pairs.into_iter().flat_map(|(x, y)| {
        // A product less its own rounding leaves what a second rounding would lose.
        let addends = [x, x.float_mul(y) ^ x.sign_bit()].map(|z| Call(Fma, [x, y, z], x.width()));
        let pairs = [(Add, x.width()), (Mul, x.width()), (Div, x.width()), (Less, 1)];
        pairs.map(|(primitive, width)| Call(primitive, [x, y, x], width)).into_iter().chain(addends)
    })
}

/// The primitives that take one float.
fn of_one(x: Bits128) -> impl Iterator<Item = Call> {
    use Primitive::{Convert, Floor, Round, RoundEven, Sqrt, ToUnsigned, Trunc};
    let same = [Sqrt, Floor, Trunc, Round, RoundEven].map(|primitive| (primitive, x.width()));
    let casts = FLOAT_WIDTHS.map(|width| (Convert, width)).into_iter().chain([1, 16, 64].map(|it| (ToUnsigned, it)));
    same.into_iter().chain(casts).map(move |(primitive, width)| Call(primitive, [x; 3], width))
}

fn fraction_width(width: u32) -> u32 {
    width - 1 - exponent_width(width)
}

/// Zeros, denormals, the extremes and NaNs, and numbers whose sums and products are ties.
fn special(width: u32) -> Vec<Bits128> {
    let (fraction, infinity) = (fraction_width(width), infinity(width));
    let least_normal = 1 << fraction;
    let one = (infinity >> 1) & infinity;
    let (half, one_and_a_half) = (one - least_normal, one + least_normal / 2);
    let half_the_last_place = one - u64::from(fraction + 1) * least_normal;
    let tiny = [0, 1, least_normal - 1, least_normal];
    let middling = [half_the_last_place, half, one, one + 1, one_and_a_half];
    let magnitudes = tiny.into_iter().chain(middling).chain([infinity - 1, infinity, infinity + 1, nan(width)]);
    magnitudes.map(|bits| Bits128::new(width, bits)).flat_map(|x| [x, x | x.sign_bit()]).collect()
}

#[test]
fn arithmetic_agrees_on_special_values() {
    for width in FLOAT_WIDTHS {
        let special = special(width);
        let pairs = special.iter().copied().combinations_with_replacement(2).map(|pair| (pair[0], pair[1]));
        assert_agree(arithmetic(pairs).chain(special.iter().copied().flat_map(of_one)));
    }
}

#[test]
fn arithmetic_agrees_on_random_values() {
    for width in FLOAT_WIDTHS {
        // The second is mostly near the first in size, so that a sum has to round or cancels.
        let pair = (any::<u64>(), words(width), any::<bool>()).prop_map(move |(x, change, negate)| {
            let x = Bits128::new(width, x);
            (x, x ^ change >> 2 ^ if negate { x.sign_bit() } else { x.zero() })
        });
        check(1, width, prop::collection::vec(pair, 64), |pairs| {
            assert_agree(
                arithmetic(pairs.clone())
                    .chain(pairs.iter().flat_map(|&(x, y)| of_one(x).chain(of_one(y >> 2 ^ x.sign_bit() >> 1)))),
            );
        });
    }
}

#[test]
fn conversions_agree_at_ties_and_at_overflow() {
    for width in FLOAT_WIDTHS {
        let digits = fraction_width(width) + 1;
        // Just off a tie, a conversion that rounds twice goes wrong.
        let ties = [digits, 15, 63, 127].into_iter().filter(|&top| top >= digits).flat_map(|top| {
            let half_place = 1u128 << (top - digits);
            [(1 << top) + half_place, (1 << top) + 3 * half_place, (u128::MAX >> (127 - top)) - half_place + 1]
        });
        let around = ties.flat_map(|tie| [tie - 1, tie, tie + 1]).map(|value| Bits128::from_u128(MAX_WIDTH, value));
        let edges = [1, 2, 16, 17, 33, MAX_WIDTH].into_iter().flat_map(edges);
        assert_agree(around.chain(edges).map(|x| Call::to_float(x, width)));
    }
}

#[test]
fn a_double_just_off_a_tie_of_halves_is_rounded_once() {
    let ties = [1.0 + 2f64.powi(-11), 1.0 + 3.0 * 2f64.powi(-11), 2f64.powi(-25), 65520.0].map(f64::to_bits);
    assert_agree(ties.into_iter().flat_map(|tie| [tie - 1, tie, tie + 1]).flat_map(|x| of_one(Bits128::new(64, x))));
}

#[test]
fn conversions_agree_from_every_width() {
    for width in FLOAT_WIDTHS {
        check(1, width, Vec::from_iter((1..=MAX_WIDTH).map(words)), |integers| {
            assert_agree(integers.into_iter().map(|x| Call::to_float(x, width)));
        });
    }
}
