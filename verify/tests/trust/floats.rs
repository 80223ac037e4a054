//! Z3's theory of floats gives the bits that the native words do.

use itertools::Itertools;
use proptest::prelude::*;
use soundbits_domain::float::{FLOAT_WIDTHS, exponent_width, infinity, nan};
use soundbits_domain::{Bits, MAX_WIDTH, Word};
use soundbits_kernel::term::{Formula, Prop, Term, scope};
use soundbits_kernel::{Answer, Method, Query};
use soundbits_verify::prove::DEFAULT_BUDGET;

use crate::support::{check, edges, words};

#[derive(Clone, Copy, Debug)]
enum Call {
    Add(Bits, Bits),
    Mul(Bits, Bits),
    Sqrt(Bits),
    ToFloat(Bits, u32),
}

impl Call {
    fn run<W: Word>(self) -> W {
        let word = |x: Bits| W::new(x.width(), x.unsigned());
        match self {
            Self::Add(x, y) => word(x).float_add(word(y)),
            Self::Mul(x, y) => word(x).float_mul(word(y)),
            Self::Sqrt(x) => word(x).float_sqrt(),
            Self::ToFloat(x, width) => word(x).to_float(width),
        }
    }

    fn gives_the_native_bits(self) -> Prop {
        let native: Bits = self.run();
        self.run::<Term>().equals(Term::new(native.width(), native.unsigned()))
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

fn arithmetic(pairs: impl IntoIterator<Item = (Bits, Bits)>) -> impl Iterator<Item = Call> {
    pairs.into_iter().flat_map(|(x, y)| [Call::Add(x, y), Call::Mul(x, y)])
}

fn fraction_width(width: u32) -> u32 {
    width - 1 - exponent_width(width)
}

/// Zeros, denormals, the extremes and NaNs, and numbers whose sums and products are ties.
fn special(width: u32) -> Vec<Bits> {
    let (fraction, infinity) = (fraction_width(width), infinity(width));
    let least_normal = 1 << fraction;
    let one = (infinity >> 1) & infinity;
    let (half, one_and_a_half) = (one - least_normal, one + least_normal / 2);
    let half_the_last_place = one - u64::from(fraction + 1) * least_normal;
    let tiny = [0, 1, least_normal - 1, least_normal];
    let middling = [half_the_last_place, half, one, one + 1, one_and_a_half];
    let magnitudes = tiny.into_iter().chain(middling).chain([infinity - 1, infinity, infinity + 1, nan(width)]);
    magnitudes.map(|bits| Bits::new(width, bits)).flat_map(|x| [x, x | x.sign_bit()]).collect()
}

#[test]
fn arithmetic_agrees_on_special_values() {
    for width in FLOAT_WIDTHS {
        let special = special(width);
        let pairs = special.iter().copied().combinations_with_replacement(2).map(|pair| (pair[0], pair[1]));
        assert_agree(arithmetic(pairs).chain(special.iter().copied().map(Call::Sqrt)));
    }
}

#[test]
fn arithmetic_agrees_on_random_values() {
    for width in FLOAT_WIDTHS {
        // The second is mostly near the first in size, so that a sum has to round or cancels.
        let pair = (any::<u64>(), words(width), any::<bool>()).prop_map(move |(x, change, negate)| {
            let x = Bits::new(width, x);
            (x, x ^ change >> 2 ^ if negate { x.sign_bit() } else { x.zero() })
        });
        check(1, width, prop::collection::vec(pair, 64), |pairs| {
            assert_agree(arithmetic(pairs.clone()).chain(pairs.iter().map(|&(x, _)| Call::Sqrt(x & !x.sign_bit()))));
        });
    }
}

#[test]
fn conversions_agree_at_ties_and_at_overflow() {
    for width in FLOAT_WIDTHS {
        let digits = fraction_width(width) + 1;
        // Just off a tie, a conversion that rounds twice goes wrong.
        let ties = [digits, 15, 63].into_iter().filter(|&top| top >= digits).flat_map(|top| {
            let half_place = 1u64 << (top - digits);
            [(1 << top) + half_place, (1 << top) + 3 * half_place, (u64::MAX >> (63 - top)) - half_place + 1]
        });
        let around = ties.flat_map(|tie| [tie - 1, tie, tie + 1]).map(|value| Bits::new(MAX_WIDTH, value));
        let edges = [1, 2, 16, 17, 33, MAX_WIDTH].into_iter().flat_map(edges);
        assert_agree(around.chain(edges).map(|x| Call::ToFloat(x, width)));
    }
}

#[test]
fn conversions_agree_from_every_width() {
    for width in FLOAT_WIDTHS {
        check(1, width, Vec::from_iter((1..=MAX_WIDTH).map(words)), |integers| {
            assert_agree(integers.into_iter().map(|x| Call::ToFloat(x, width)));
        });
    }
}
