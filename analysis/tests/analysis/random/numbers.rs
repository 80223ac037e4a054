//! Draws numbers that lie near the edges, and near each other.

use rand::RngExt;
pub use rand::rngs::Xoshiro256PlusPlus as Random;
use rand::seq::IndexedRandom;

use super::program::{Scalar, Type, ones};

const MAGNITUDES: [f32; 12] =
    [0.0, 0.0, 1e-45, 1e-38, f32::MIN_POSITIVE, 1e-30, 0.5, 1.0, 200.5, f32::MAX, f32::INFINITY, f32::NAN];

pub fn pick<T: Clone>(random: &mut Random, items: &[T]) -> T {
    items.choose(random).expect("there is something to pick").clone()
}

/// The bits of one lane.
pub fn number(random: &mut Random, ty: Type, favourites: &[u128]) -> u128 {
    if ty.scalar == Scalar::Float {
        return (pick(random, &MAGNITUDES).to_bits() | pick(random, &[0, 1 << 31])).into();
    }
    let (width, nudge) = (ty.width(), pick(random, &[0, 0, 0, 0, 1, u128::MAX]));
    let bits: u128 = match random.random_range(0..12) {
        0..3 => random.random_range(0..8),
        3..6 => pick(random, favourites),
        6 => 1 << random.random_range(0..width),
        7 => !ones(random.random_range(0..width)),
        8 => pick(random, &[0, 1 << (width - 1)]),
        9 => random.random::<u128>() & ones(random.random_range(0..width)),
        10 => random.random_range(0..width).into(),
        _ => random.random(),
    };
    bits.wrapping_add(nudge) & ones(width)
}
