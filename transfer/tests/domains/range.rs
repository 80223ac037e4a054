//! Ranges, against sets of numbers.

use proptest::prelude::*;
use soundbits_domain::{Abstract, Bits128, Domain, Outcome, RangeDomain, Run, Word};
use soundbits_transfer::meaning;
use soundbits_transfer::range::{abs, add, assume, bitwise, cast, choice, compare, count, min_max};

type Range = soundbits_domain::Range<Bits128>;
type Binary = (fn(Bits128, Bits128) -> Outcome<Bits128>, fn(Range, Range) -> Range);

/// Pairs each named rule of a module with the meaning of the same name.
macro_rules! with_meanings {
    ($($file:ident: $($name:ident)*;)*) => { [$($((stringify!($file::$name), (meaning::$file::$name as _, $file::$name as _)),)*)*] };
}

fn range(text: &str) -> Range {
    RangeDomain::parse(text).unwrap_or_else(|error| panic!("{text}: {error}"))
}

fn members(range: Range) -> Vec<Bits128> {
    let counted = (0..=range.span().unsigned()).map(|step| range.first() + range.first().wide_constant(step));
    counted.filter(|_| !range.is_empty()).collect()
}

fn size(range: Range) -> u128 {
    if range.is_empty() { 0 } else { range.span().unsigned() + 1 }
}

/// The whole circle, less the largest gap.
fn smallest_size(values: &[Bits128]) -> u128 {
    let mut sorted: Vec<u128> = values.iter().map(|value| value.unsigned()).collect();
    sorted.sort_unstable();
    let Some(&least) = sorted.first() else { return 0 };
    let circle = 1 << values[0].width();
    sorted.push(least + circle);
    circle + 1 - sorted.windows(2).map(|pair| pair[1] - pair[0]).max().unwrap()
}

fn pairs(widest: u32) -> impl Iterator<Item = (Range, Range)> {
    (1..=widest)
        .flat_map(|width| RangeDomain::all(width).flat_map(move |a| RangeDomain::all(width).map(move |b| (a, b))))
}

fn results(meaning: fn(Bits128, Bits128) -> Outcome<Bits128>, a: Range, b: Range) -> Vec<Bits128> {
    let ys = members(b);
    defined(members(a).into_iter().flat_map(|x| ys.iter().map(move |&y| meaning(x, y))))
}

fn defined(outcomes: impl Iterator<Item = Outcome<Bits128>>) -> Vec<Bits128> {
    outcomes.filter(|outcome| outcome.defined).map(|outcome| outcome.value).collect()
}

fn is_best(result: Range, values: &[Bits128]) -> bool {
    size(result) == smallest_size(values) && values.iter().all(|&value| result.contains(value))
}

#[test]
fn the_members_and_extremes_are_those_of_counting_up() {
    for a in RangeDomain::all(4) {
        let counted = members(a);
        assert!(members(Range::any(4)).iter().all(|x| a.contains(*x) == counted.contains(x)), "{a}");
        let (unsigned, signed) = (counted.iter().map(|x| x.unsigned()), counted.iter().map(|x| x.signed()));
        assert_eq!([unsigned.clone().min(), unsigned.max()], [a.min(), a.max()].map(|x| Some(x.unsigned())));
        assert_eq!([signed.clone().min(), signed.max()], [a.signed_min(), a.signed_max()].map(|x| Some(x.signed())));
    }
    assert!(members(Range::any(4)).iter().all(|&x| !Range::empty(4).contains(x)));
}

#[test]
fn text_is_read_and_written() {
    for (text, written) in
        [("3..7:i8", "3..7:i8"), ("-2..0x10:i8", "254..16:i8"), ("5:i3", "5..5:i3"), ("0..1:i1", "any:i1")]
    {
        assert_eq!(range(text).to_string(), written);
    }
    assert!(
        ["3..7", "3..256:i8", "3..:i8", "1..2..3:i8", "any:i129"].iter().all(|text| RangeDomain::parse(text).is_err())
    );
}

#[test]
fn the_score_is_the_millibits_saved() {
    let scores =
        ["any:i64", "5:i64", "0..15:i8", "255..1:i8", "0..999:i16"].map(|text| RangeDomain::score(range(text)));
    assert_eq!(scores, [0, 64_000, 4_000, 8_000 - 1_584, 16_000 - 9_965]);
}

#[test]
fn join_and_meet_are_smallest() {
    for (a, b) in pairs(4) {
        let (xs, ys) = (members(a), members(b));
        let both: Vec<Bits128> = xs.iter().copied().filter(|x| ys.contains(x)).collect();
        assert_eq!(a.is_within(b), both.len() == xs.len(), "{a} {b}");
        assert!(is_best(a.meet(b), &both) && is_best(a.join(b), &[xs, ys].concat()), "{a} {b}");
    }
}

#[test]
fn sums_extremes_and_comparisons_are_best() {
    let rules: [(&str, Binary); _] = with_meanings! {
        add: add add_nsw add_nuw add_nsw_nuw sub sub_nsw sub_nuw sub_nsw_nuw;
        min_max: umin umax smin smax;
        compare: eq ne ult ule ugt uge slt sle sgt sge;
        assume: eq ne ult ule ugt uge slt sle sgt sge;
    };
    for (name, (meaning, rule)) in rules {
        for (a, b) in pairs(3) {
            assert!(is_best(rule(a, b), &results(meaning, a, b)), "{name} of {a} and {b} gives {}", rule(a, b));
        }
    }
}

#[test]
fn magnitudes_and_counts_are_best() {
    type Unary = (fn(Bits128) -> Outcome<Bits128>, fn(Range) -> Range);
    let rules: [(&str, Unary); _] = with_meanings! {
        abs: abs abs_nsw;
        count: ctpop ctlz ctlz_zero_poison cttz cttz_zero_poison;
    };
    for (name, (meaning, rule)) in rules {
        for a in (1..=5).flat_map(RangeDomain::all) {
            assert!(is_best(rule(a), &defined(members(a).into_iter().map(meaning))), "{name} of {a} gives {}", rule(a));
        }
    }
}

#[test]
fn casts_are_best() {
    type Cast = (fn(Bits128, u32) -> Outcome<Bits128>, fn(Range, u32) -> Range);
    let widening: [(&str, Cast); _] = with_meanings! { cast: zext zext_nneg sext; };
    let narrowing: [(&str, Cast); _] = with_meanings! { cast: trunc trunc_nsw trunc_nuw trunc_nsw_nuw; };
    for (rules, widths) in [(&widening[..], [6, 7, 64]), (&narrowing[..], [1, 3, 4])] {
        for (name, (meaning, rule)) in rules {
            for (a, width) in RangeDomain::all(5).flat_map(|a| widths.map(|width| (a, width))) {
                let values = defined(members(a).into_iter().map(|x| meaning(x, width)));
                assert!(is_best(rule(a, width), &values), "{name} of {a} gives {}", rule(a, width));
            }
        }
    }
}

fn assert_best_bounds(a: Range, b: Range) {
    let rules: [(&str, Binary); _] = with_meanings! { bitwise: and or xor; };
    for (name, (meaning, rule)) in rules {
        let (values, result) = (results(meaning, a, b).into_iter().map(Bits128::unsigned), rule(a, b));
        let found = [result.min(), result.max()].map(|end| Some(end.unsigned()));
        assert_eq!(found, [values.clone().min(), values.max()], "{name} of {a} and {b}");
    }
}

#[test]
fn bitwise_operations_have_the_best_unsigned_bounds() {
    pairs(4).for_each(|(a, b)| assert_best_bounds(a, b));
}

/// Once as an empty value gets members, and then as its ends reach the points where signs change.
const MOST_WIDENINGS: usize = 5;

#[test]
fn every_chain_of_widenings_is_short() {
    for width in 1..=4 {
        let all: Vec<Range> = RangeDomain::all(width).collect();
        let mut reached = vec![Range::empty(width)];
        for _ in 0..=MOST_WIDENINGS {
            let steps = reached.iter().flat_map(|&old| all.iter().map(move |&new| (old, choice::widen(old, new))));
            reached = steps.filter(|(old, wider)| old.words != wider.words).map(|(_, wider)| wider).collect();
            reached.sort_by_key(|range| range.words.map(Bits128::unsigned));
            reached.dedup_by_key(|range| range.words);
        }
        assert!(reached.is_empty(), "{} still grows", reached[0]);
    }
}

#[test]
fn widening_moves_only_the_end_that_grows() {
    for (old, new, expected) in
        [("0:i8", "1:i8", "0..127:i8"), ("9:i8", "8:i8", "0..9:i8"), ("3..9:i8", "4:i8", "3..9:i8")]
    {
        assert_eq!(choice::widen(range(old), range(new)).to_string(), expected);
    }
}

/// A word that is often just below a multiple of a large power of two.
fn near_a_carry() -> impl Strategy<Value = u64> {
    (any::<u64>(), 0..64u32, 0..24u64).prop_map(|(high, shift, below)| (high << shift).wrapping_sub(below))
}

proptest! {
    #[test]
    fn wide_bitwise_bounds_are_best(width in 5..=64u32, x in near_a_carry(), y in near_a_carry(), spans: [u8; 2]) {
        let short = |first: u64, span: u8| Range::new(Bits128::new(width, first), Bits128::new(width, first.wrapping_add((span % 32).into())));
        assert_best_bounds(short(x, spans[0]), short(y, spans[1]));
    }

    #[test]
    fn a_cover_leaves_out_the_largest_gap(width in 1..=64u32, values in prop::collection::vec(near_a_carry(), 1..300)) {
        let values: Vec<Bits128> = values.into_iter().map(|value| Bits128::new(width, value)).collect();
        let runs: Vec<Run> = values.iter().map(|&value| Run { inputs: &[], value }).collect();
        prop_assert!(is_best(RangeDomain::cover(&runs), &values));
    }

    #[test]
    fn a_wide_chain_of_widenings_is_short(start in near_a_carry(), outwards: Vec<(bool, u8)>) {
        let mut chain = vec![Range::constant(Bits128::new(64, start))];
        for (up, by) in outwards {
            let (old, by) = (chain[chain.len() - 1], Bits128::new(64, by.into()));
            let wider = choice::widen(old, Range::constant(if up { old.last() + by } else { old.first() - by }));
            chain.extend((wider.words != old.words).then_some(wider));
        }
        prop_assert!(chain.len() <= MOST_WIDENINGS);
    }
}
