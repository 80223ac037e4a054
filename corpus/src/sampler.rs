//! The distributions of values, and of the bits that are then forgotten.

use rand::seq::index;
use rand::{Rng, RngExt};
use soundbits_domain::{Bits128, Word};

/// A distribution of operands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Sampler {
    /// Each bit is 0, 1 or unknown, with equal chances.
    Uniform,
    /// Magnitudes, signs, trailing zeros and the number of unknown bits all vary.
    #[default]
    Varied,
    /// Values and unknown bits at the edges where rules tend to break. It is for finding faults.
    Edges,
    /// The number of unknown bits is uniform, and so are their places and the other bits, as in synth-xfer.
    ByCount,
    /// Each bit is unknown in three draws of eight, as in earlier versions of synth-xfer.
    ThreeEighths,
}

impl Sampler {
    /// Every sampler.
    pub const ALL: [Self; 5] = [Self::Uniform, Self::Varied, Self::Edges, Self::ByCount, Self::ThreeEighths];

    /// Whether it is there to match others' figures, which depend on just how it weighs the cases.
    pub fn is_published(self) -> bool {
        matches!(self, Self::ByCount | Self::ThreeEighths)
    }

    /// Its name in commands and reports.
    pub fn name(self) -> &'static str {
        match self {
            Self::Uniform => "uniform",
            Self::Varied => "varied",
            Self::Edges => "edges",
            Self::ByCount => "by-count",
            Self::ThreeEighths => "three-eighths",
        }
    }

    /// A concrete word.
    pub fn value(self, width: u32, random: &mut Random) -> Bits128 {
        match self {
            Self::Uniform | Self::ByCount | Self::ThreeEighths => any(width, random),
            Self::Varied => varied_value(width, random),
            Self::Edges => edge(width, random),
        }
    }

    /// How many draws are taken as they come, before any is repaired.
    pub(crate) fn plain_draws(self) -> u32 {
        match self {
            Self::Uniform | Self::ByCount | Self::ThreeEighths => 16,
            // These often draw 0 and 1, which would crowd out all else that is rarely defined.
            Self::Varied | Self::Edges => 1,
        }
    }

    /// The bits of `value` to forget.
    pub(crate) fn unknown(self, value: Bits128, random: &mut Random) -> Bits128 {
        let width = value.width();
        let mut each_bit = |times, of| {
            value.wide_constant((0..width).fold(0, |mask, _| mask << 1 | u128::from(random.random_ratio(times, of))))
        };
        match self {
            Self::Uniform => each_bit(1, 3),
            Self::ThreeEighths => each_bit(3, 8),
            Self::ByCount => {
                let count = random.random_range(0..=width);
                let places = index::sample(random, width as usize, count as usize);
                value.wide_constant(places.iter().fold(0, |mask, place| mask | 1 << place))
            }
            Self::Varied => varied_unknown(value, random),
            Self::Edges => edge(width, random),
        }
    }
}

fn any(width: u32, random: &mut Random) -> Bits128 {
    let limbs = (0..width).step_by(u64::BITS as usize).map(|low| u128::from(random.next_u64()) << low);
    Bits128::from_u128(width, limbs.sum())
}

/// One or more adjacent ones.
fn run(width: u32, random: &mut Random) -> Bits128 {
    let [a, b] = [(); 2].map(|()| random.random_range(0..width));
    !Bits128::new(width, 0) >> (width - 1 - a.abs_diff(b)) << a.min(b)
}

/// Zero, the sign bit, a power of two or the width; give or take one; and maybe inverted.
fn edge(width: u32, random: &mut Random) -> Bits128 {
    let centres = [0u128, 1 << (width - 1), 1 << random.random_range(0..width), width.into()];
    let (centre, offset) = (centres[random.random_range(0..4)], random.random_range(-1..=1i64));
    let near = Bits128::from_u128(width, centre.wrapping_add_signed(offset.into()));
    if random.random_ratio(1, 4) { !near } else { near }
}

fn varied_value(width: u32, random: &mut Random) -> Bits128 {
    let magnitude = match random.random_range(0..8) {
        0 => return edge(width, random),
        1 => run(width, random),
        2 | 3 => any(width, random),
        _ => any(width, random) >> random.random_range(0..width),
    };
    let length = magnitude.fill_down().count_ones().unsigned() as u32;
    let zeros = if random.random_ratio(1, 4) { random.random_range(0..length.max(1)) } else { 0 };
    let aligned = magnitude >> zeros << zeros;
    if random.random_ratio(1, 4) { -aligned } else { aligned }
}

/// Mostly stays among the significant bits, so that the operand keeps its magnitude and alignment.
fn varied_unknown(value: Bits128, random: &mut Random) -> Bits128 {
    let width = value.width();
    let significant = if value.is_negative() { !value } else { value }.fill_down() << 1 | value.one();
    let length = if random.random_ratio(3, 4) { significant.count_ones().unsigned() as u32 } else { width };
    let mask = match random.random_range(0..8) {
        0 => 0,
        1 => u128::MAX,
        2 | 3 => run(length, random).unsigned(),
        _ => {
            let most = 1 << random.random_range(0..=length.ilog2() + 1);
            (0..random.random_range(1..=most)).fold(0, |mask, _| mask | 1 << random.random_range(0..length))
        }
    };
    let keeps_alignment = random.random_ratio(1, 2) && !value.is_zero();
    Bits128::from_u128(length, mask).zext(width) & if keeps_alignment { value.fill_up() } else { value.all_ones() }
}

/// The generator behind every sample. Unlike `rand`'s defaults, it is the same on every platform.
pub type Random = rand::rngs::Xoshiro256PlusPlus;
