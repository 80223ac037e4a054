//! The interpreter's two kinds of word, against plain integers.

use rand::{RngExt, SeedableRng};
use soundbits_corpus::Random;
use soundbits_domain::{Bits, Boolean, Word};
use soundbits_kernel::term::{self, Formula, Term};

use super::folded::Folded;
use super::lane::Lane;
use super::masks::Masks;
use super::wide::Wide;
use soundbits_llvm::ir::{Binary, Cast, Flags, Op, Predicate};

/// Often at an edge, where the special cases are.
fn number(random: &mut Random, width: u32) -> u128 {
    let all = u128::MAX >> (128 - width);
    let choices =
        [0, 1, all, random.random_range(0..=width.into()), all << random.random_range(0..width), random.random()];
    choices[random.random_range(0..choices.len())] & all
}

/// Applies the primitive that `pick` stands for. The result is as wide as the operands.
fn step<W: Word>(pick: u32, x: W, y: W, z: W) -> W {
    let (width, part) = (x.width(), 1 + pick / 32 % x.width());
    let is_less = (x.ult(y) ^ y.equals(z)).select(x.slt(z) | z.is_zero(), !y.bit(0) & x.ule(z));
    match pick % 32 {
        0 | 1 => x & y,
        2 | 3 => x | y,
        4 => x ^ y,
        5 => !x,
        6 => x + y,
        7 => x - y,
        8 => -x,
        9 | 10 => x * y,
        11 => x.mul_high(y),
        12 => x.udiv(y),
        13 => x.urem(y),
        14 => x << y,
        15 => x >> y,
        16 => x.ashr(y),
        17 => x << part,
        18 | 19 => x >> part,
        20 | 21 => x.trunc(part).zext(width),
        22 => x.trunc(part).sext(width),
        23 | 24 => x.extract(width - part, part).zext(width),
        25 | 26 if part < width => x.trunc(part).concat(y.extract(part, width - part)),
        27 => x.equals(y).select(z, z.zero()),
        28 => x.ult(y).select(z.constant(pick.into()), z.all_ones()),
        30 if width > 8 => {
            x.ult(y).select(x.trunc(width - 8).concat(y.trunc(8)), z.trunc(width - 8).concat(x.trunc(8)))
        }
        29 => W::from_bool(x.slt(y)).zext(width),
        _ => is_less.select(x, y),
    }
}

#[test]
fn folding_keeps_the_value_of_every_term() {
    for seed in 0..600 {
        term::scope(|| {
            let (random, width) = (&mut Random::seed_from_u64(seed), [1, 3, 8, 13, 32, 64][seed as usize % 6]);
            let values = [(); 6].map(|()| number(random, width));
            let mut native = values.map(|value| Bits::new(width, value as u64)).to_vec();
            let leaf = |at| if at < 3 { Term::variable(at, width) } else { Term::new(width, values[at] as u64) };
            let mut folded: Vec<Folded> = (0..values.len()).map(leaf).map(Folded::from).collect();
            for _ in 0..24 {
                let ([x, y, z], pick) = ([(); 3].map(|()| random.random_range(0..native.len())), random.random());
                let (wanted, found) =
                    (step(pick, native[x], native[y], native[z]), step(pick, folded[x], folded[y], folded[z]));
                assert_eq!(
                    Formula::of(found.term).eval(&values),
                    wanted.unsigned().into(),
                    "seed {seed}, step {}",
                    pick % 32
                );
                native.push(wanted);
                folded.push(found);
            }
        });
    }
}

#[test]
fn wide_words_compute_as_plain_integers_do() {
    let random = &mut Random::seed_from_u64(0);
    for width in [65, 96, 127, 128].repeat(500) {
        let (x, y, all) = (number(random, width), number(random, width), u128::MAX >> (128 - width));
        let wide =
            |value: u128| Wide::from_limbs(width, Bits::new(64, value as u64), Bits::new(64, (value >> 64) as u64));
        let signed = |value: u128, from: u32| (value << (128 - from)) as i128 >> (128 - from);
        let (a, b, amount, part) = (wide(x), wide(y), y.min(128) as u32, random.random_range(1..width));
        let cases = [
            (a + b, x.wrapping_add(y)),
            (a - b, x.wrapping_sub(y)),
            (a * b, x.wrapping_mul(y)),
            (a.mul_high(b), (x << (128 - width)).carrying_mul(y, 0).1),
            (!a & b | a ^ b, !x & y | x ^ y),
            (a << b, x.unbounded_shl(amount)),
            (a >> b, x.unbounded_shr(amount)),
            (a.ashr(b), signed(x, width).unbounded_shr(amount) as u128),
            (a.trunc(part).sext(width), signed(x, part) as u128),
            (a.trunc(part).concat(b.extract(part, width - part)), x << (width - part) | y >> part),
            (a.abs(), signed(x, width).unsigned_abs()),
            (a.trunc(part).sext(width).abs(), signed(x, part).unsigned_abs()),
            (a.umin(b), x.min(y)),
            (a.smin(b), signed(x, width).min(signed(y, width)) as u128),
            (a.count_ones(), x.count_ones().into()),
            (a.trailing_zeros(), x.trailing_zeros().min(width).into()),
            (a.leading_zeros(), (x.leading_zeros() + width - 128).into()),
        ];
        for (at, (found, wanted)) in cases.into_iter().enumerate() {
            assert!(found == wide(wanted & all), "case {at} at width {width} on {x:#x} and {y:#x}");
        }
    }
}

#[test]
fn masks_hold_every_result_at_four_bits() {
    type Forms = (fn(Masks, Masks) -> Masks, fn(Bits, Bits) -> Bits);
    type Comparison = (fn(Masks, Masks) -> Option<bool>, fn(Bits, Bits) -> bool);
    let operations: [Forms; 10] = [
        (Masks::xor, |x, y| x ^ y),
        (Masks::add, |x, y| x + y),
        (Masks::sub, |x, y| x - y),
        (Masks::mul, |x, y| x * y),
        (Masks::mul_high, Bits::mul_high),
        (Masks::udiv, Bits::udiv),
        (Masks::urem, Bits::urem),
        (Masks::shl, |x, y| x << y),
        (Masks::lshr, |x, y| x >> y),
        (Masks::ashr, Bits::ashr),
    ];
    let comparisons: [Comparison; 3] =
        [(Masks::equals, Bits::equals), (Masks::ult, Bits::ult), (Masks::slt, Bits::slt)];
    let members = (0..256).map(|both| [both / 16, both % 16].map(|bits| Bits::new(4, bits)));
    let members = Vec::from_iter(members.map(|[x, open]| (x, Masks { must: x & !open, may: x | open })));
    for (&(x, a), &(y, b)) in members.iter().flat_map(|first| members.iter().map(move |second| (first, second))) {
        for (at, (masks, native)) in operations.iter().enumerate() {
            assert_eq!(masks(a, b).either(Masks::exactly(native(x, y))), masks(a, b), "operation {at} on {a:?} {b:?}");
        }
        assert!(comparisons.iter().all(|(masks, native)| masks(a, b) != Some(!native(x, y))), "{a:?} {b:?}");
    }
}

/// Each lane of three bits, with every value that it may have.
fn lanes_with_unset_bits() -> Vec<(Lane<Bits>, Vec<Lane<Bits>>)> {
    let lane = |(bits, unset): (u64, u64)| {
        let values = (0..8).filter(|value| (value ^ bits) & !unset == 0).map(|value| Lane::constant(3, value));
        (Lane { unset: Wide::new(3, unset), ..Lane::constant(3, bits) }, values.collect())
    };
    (0..64).map(|both| (both / 8, both % 8)).map(lane).collect()
}

#[test]
fn unset_bits_spoil_a_comparison_just_where_they_can_change_it() {
    use Predicate::*;
    let lanes = lanes_with_unset_bits();
    for ((x, xs), (y, ys)) in lanes.iter().flat_map(|first| lanes.iter().map(move |second| (first, second))) {
        for predicate in [Eq, Ne, Ult, Ule, Ugt, Uge, Slt, Sle, Sgt, Sge] {
            for flags in [Flags::empty(), Flags::SAMESIGN] {
                let compare = |x, y| Lane::apply(Op::Compare(predicate), flags, &[x, y], 1).unwrap().0;
                let all = Vec::from_iter(xs.iter().flat_map(|&x| ys.iter().map(move |&y| compare(x, y))));
                let found = compare(*x, *y);
                assert_eq!(found.is_poison, all.iter().any(|it| it.is_poison), "{predicate:?}");
                assert!(found.is_poison || found.unset.is_zero() == all.iter().all(|it| it.bits == found.bits));
            }
        }
    }
}

#[test]
fn unset_bits_break_a_flag_of_a_shift_or_a_cast_wherever_they_can() {
    let (shl, trunc) = (Op::Binary(Binary::Shl), Op::Cast(Cast::Trunc));
    let wrapping = [Flags::NUW, Flags::NSW, Flags::NUW | Flags::NSW];
    let mut cases = vec![(Op::Cast(Cast::Zext), Flags::NNEG, 4)];
    cases.extend([Binary::Lshr, Binary::Ashr].map(|op| (Op::Binary(op), Flags::EXACT, 3)));
    cases.extend(wrapping.into_iter().flat_map(|flags| [(shl, flags, 3), (trunc, flags, 1), (trunc, flags, 2)]));
    for (x, values) in lanes_with_unset_bits() {
        for (&(op, flags, width), amount) in cases.iter().flat_map(|case| (0..4).map(move |amount| (case, amount))) {
            let count = if matches!(op, Op::Cast(_)) { 1 } else { 2 };
            let breaks =
                |x| Lane::apply(op, flags, &[x, Lane::constant(3, amount)][..count], width).unwrap().0.is_poison;
            let is_cautious = flags.contains(Flags::NSW) && x.unset.is_negative();
            assert_eq!(breaks(x), values.iter().copied().any(breaks) || is_cautious, "{op:?} {flags:?}");
        }
    }
}

#[test]
fn a_lane_is_within_a_range_only_if_all_its_values_are() {
    for (lane, values) in lanes_with_unset_bits() {
        for (start, end) in (0..64).map(|both| (both / 8, both % 8)) {
            let has = |it: &Lane<Bits>| (u128::from(it.bits.low.unsigned()) + 8 - start) % 8 < (end + 8 - start) % 8;
            let (found, wanted) = (lane.is_within(&[(start, end)]), values.iter().all(has));
            let may_skip_the_gap = start > end && !lane.unset.is_zero();
            assert!(found == wanted || wanted && may_skip_the_gap, "{start}..{end}");
        }
    }
}
