//! The interpreter's two kinds of word, against plain integers.

use rand::{RngExt, SeedableRng};
use soundbits_corpus::Random;
use soundbits_domain::{Bits128, Boolean, Packed, Word};
use soundbits_kernel::term::{self, Formula, Term};
use soundbits_verify::rule::program::Terms;

use super::folded::Folded;
use super::lane::Lane;
use super::masks::Masks;
use super::narrow::narrowed;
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
        0 => x & y,
        1 => [x.count_ones(), x.leading_zeros(), x.trailing_zeros(), (!x).trailing_zeros()][pick as usize / 32 % 4],
        2 => x | y,
        3 => (!(x << part)).leading_zeros(),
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
    for seed in 0..1200 {
        term::scope(|| {
            let (random, width) = (&mut Random::seed_from_u64(seed), [1, 3, 8, 13, 32, 64, 65, 128][seed as usize % 8]);
            let values = [(); 6].map(|()| number(random, width));
            let mut native = values.map(|value| Bits128::from_u128(width, value)).to_vec();
            let leaf = |at| if at < 3 { Term::variable(at, width) } else { Term::from_u128(width, values[at]) };
            let mut folded: Vec<Folded> = (0..values.len()).map(leaf).map(Folded::from).collect();
            for _ in 0..24 {
                let ([x, y, z], pick) = ([(); 3].map(|()| random.random_range(0..native.len())), random.random());
                let (wanted, found) =
                    (step(pick, native[x], native[y], native[z]), step(pick, folded[x], folded[y], folded[z]));
                assert_eq!(Formula::of(found.term).eval(&values), wanted.unsigned(), "seed {seed}, step {}", pick % 32);
                native.push(wanted);
                folded.push(found);
            }
        });
    }
}

#[test]
fn narrowing_keeps_the_value_of_every_term() {
    for seed in 0..6000 {
        term::scope(|| {
            let random = &mut Random::seed_from_u64(seed);
            let (width, own) =
                [(8, 1), (8, 3), (16, 4), (32, 8), (64, 5), (64, 13), (64, 40), (64, 63), (64, 64), (16, 8), (128, 64)]
                    [seed as usize % 11];
            let values = [own, own, own, own, width, width].map(|width| number(random, width));
            let leaf = |at| match at {
                0 | 1 => Folded::from(Term::variable(at, own)).zext(width),
                2 => Folded::from(Term::variable(at, own)).sext(width),
                _ => Folded::from_u128(width, values[at]),
            };
            let gap = Folded::new(width, (width - own).into());
            let mut words = Vec::from_iter((0..values.len()).map(leaf).chain([gap, gap.all_ones() >> gap]));
            for _ in 0..20 {
                let [x, y, z] = [(); 3].map(|()| words[random.random_range(0..words.len())]);
                let word = step(random.random(), x, y, z);
                let cut = [word, word & gap.all_ones() >> gap, (word << gap).ashr(gap), (x << gap).ashr(gap).ashr(y)];
                words.push(cut[random.random_range(0..cut.len())]);
            }
            let whole = words.iter().flat_map(|word| [word.term, word.trunc(own).term]);
            let result =
                Vec::from_iter(whole.map(|it| Packed { words: [it].into_iter().collect(), width, witness: None }));
            let (conditions, bounds, choices, callees) = Default::default();
            let terms = narrowed(Terms { result: result.clone(), conditions, bounds, choices, callees }, [own]);
            for (before, after) in result.iter().zip(terms.result) {
                let [before, after] =
                    [before.words[0], after.words[0]].map(|it| (it.width(), Formula::of(it).eval(&values)));
                assert_eq!(before, after, "seed {seed}");
            }
        });
    }
}

#[test]
fn masks_hold_every_result_at_four_bits() {
    type Forms = (fn(Masks, Masks) -> Masks, fn(Bits128, Bits128) -> Bits128);
    type Comparison = (fn(Masks, Masks) -> Option<bool>, fn(Bits128, Bits128) -> bool);
    let operations: [Forms; 10] = [
        (Masks::xor, |x, y| x ^ y),
        (Masks::add, |x, y| x + y),
        (Masks::sub, |x, y| x - y),
        (Masks::mul, |x, y| x * y),
        (Masks::mul_high, Bits128::mul_high),
        (Masks::udiv, Bits128::udiv),
        (Masks::urem, Bits128::urem),
        (Masks::shl, |x, y| x << y),
        (Masks::lshr, |x, y| x >> y),
        (Masks::ashr, Bits128::ashr),
    ];
    let comparisons: [Comparison; 3] =
        [(Masks::equals, Bits128::equals), (Masks::ult, Bits128::ult), (Masks::slt, Bits128::slt)];
    let members = (0..256).map(|both| [both / 16, both % 16].map(|bits| Bits128::new(4, bits)));
    let members = Vec::from_iter(members.map(|[x, open]| (x, Masks { must: x & !open, may: x | open })));
    for (&(x, a), &(y, b)) in members.iter().flat_map(|first| members.iter().map(move |second| (first, second))) {
        for (at, (masks, native)) in operations.iter().enumerate() {
            assert_eq!(masks(a, b).either(Masks::exactly(native(x, y))), masks(a, b), "operation {at} on {a:?} {b:?}");
        }
        assert!(comparisons.iter().all(|(masks, native)| masks(a, b) != Some(!native(x, y))), "{a:?} {b:?}");
    }
}

/// Each lane of three bits, with every value that it may have.
fn lanes_with_unset_bits() -> Vec<(Lane<Bits128>, Vec<Lane<Bits128>>)> {
    let lane = |(bits, unset): (u64, u64)| {
        let values = (0..8).filter(|value| (value ^ bits) & !unset == 0).map(|value| Lane::constant(3, value));
        (Lane { unset: Bits128::new(3, unset), ..Lane::constant(3, bits) }, values.collect())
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
            let has = |it: &Lane<Bits128>| (it.bits.unsigned() + 8 - start) % 8 < (end + 8 - start) % 8;
            let (found, wanted) = (lane.is_within(&[(start, end)]), values.iter().all(has));
            let may_skip_the_gap = start > end && !lane.unset.is_zero();
            assert!(found == wanted || wanted && may_skip_the_gap, "{start}..{end}");
        }
    }
}
