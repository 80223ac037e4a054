//! Known bits form a lattice, and each operation on them means what it says of their members.

use std::collections::BTreeSet;

use proptest::array::uniform3;
use proptest::prelude::*;
use soundbits_domain::{Abstract, Bits, Bounds, KnownBits, Word};

type Known = KnownBits<Bits>;

/// Three values of one width around one word, so that they often overlap, and that word. Some are
/// empty through a conflict in a single bit, whatever their other bits say.
fn values() -> impl Strategy<Value = ([Known; 3], Bits)> {
    let rare_bit = || prop_oneof![3 => Just(None), 1 => any::<u32>().prop_map(Some)];
    let parts = uniform3((any::<u64>(), rare_bit(), rare_bit()));
    (1..=Bits::WIDEST, any::<u64>(), parts).prop_map(|(width, word, parts)| {
        let word = Bits::new(width, word);
        let mask = |bit: Option<u32>| bit.map_or(word.zero(), |bit| word.one() << (bit % width));
        let value = |(unknown, flipped, conflict)| {
            let value = Known::from_value(word ^ mask(flipped), word.constant(unknown));
            value.with_zeros(mask(conflict)).with_ones(mask(conflict))
        };
        (parts.map(value), word)
    })
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(4096))]

    #[test]
    fn join_and_meet_obey_the_lattice_laws(([a, b, c], _) in values()) {
        let operations: [fn(Known, Known) -> Known; 2] = [Known::join, Known::meet];
        for [one, other] in [operations, [operations[1], operations[0]]] {
            prop_assert_eq!(one(a, a), a);
            prop_assert_eq!(one(a, b), one(b, a));
            prop_assert_eq!(one(one(a, b), c), one(a, one(b, c)));
            prop_assert_eq!(one(a, other(a, b)), a);
        }
    }

    #[test]
    fn the_order_agrees_with_join_and_meet(([a, b, c], _) in values()) {
        prop_assert!(a.meet(b).is_within(a) && a.is_within(a.join(b)));
        prop_assert_eq!(a.is_within(b), a.join(b) == b);
        prop_assert_eq!(a.is_within(b), a.meet(b) == a);
        prop_assert_eq!(a.join(b).is_within(c), a.is_within(c) && b.is_within(c));
        prop_assert_eq!(c.is_within(a.meet(b)), c.is_within(a) && c.is_within(b));
    }

    #[test]
    fn every_conflict_is_the_least_value(([a, b, _], word) in values(), bit: u32) {
        let conflict = word.one() << (bit % word.width());
        let empty = b.with_zeros(conflict).with_ones(conflict);
        prop_assert_eq!(empty, Known::empty(word.width()));
        prop_assert!(empty.is_empty() && empty.is_within(a) && !empty.contains(word));
        prop_assert_eq!(empty.join(a), a);
        prop_assert!(empty.meet(a).is_empty() && (!empty).is_empty() && empty.flip_sign().is_empty());
        prop_assert_eq!(empty.members().next(), None);
    }

    #[test]
    fn any_is_the_greatest_value(([a, _, _], word) in values()) {
        let any = Known::any(word.width());
        prop_assert!(a.is_within(any) && any.contains(word));
        prop_assert_eq!((a.join(any), a.meet(any)), (any, a));
    }

    #[test]
    fn operations_keep_members(([a, b, _], word) in values()) {
        prop_assert_eq!(a.contains(word), Known::constant(word).is_within(a));
        prop_assert_eq!(a.meet(b).contains(word), a.contains(word) && b.contains(word));
        prop_assert!(a.join(b).contains(word) || !(a.contains(word) || b.contains(word)));
        prop_assert_eq!((!a).contains(!word), a.contains(word));
        prop_assert_eq!(a.flip_sign().contains(word ^ word.sign_bit()), a.contains(word));
    }
}

const SMALL_WIDTH: u32 = 4;

fn words() -> impl Iterator<Item = Bits> + Clone {
    (0..1 << SMALL_WIDTH).map(|value| Bits::new(SMALL_WIDTH, value))
}

/// Every pair of masks, and so every form of the empty value.
fn small_values() -> impl Iterator<Item = Known> {
    words().flat_map(|zeros| words().map(move |ones| Known::from_masks(zeros, ones)))
}

fn members(a: Known) -> BTreeSet<u64> {
    let fits = |word: &u64| word & a.zeros().unsigned() == 0 && word | a.ones().unsigned() == *word;
    (0..1 << SMALL_WIDTH).filter(fits).collect()
}

fn smallest_with(words: &BTreeSet<u64>) -> Known {
    let common = |bits: fn(&u64) -> u64| Bits::new(SMALL_WIDTH, words.iter().map(bits).fold(u64::MAX, |a, b| a & b));
    Known::from_masks(common(|word| !word), common(|word| *word))
}

#[test]
fn the_lattice_is_that_of_the_sets_of_members() {
    for a in small_values() {
        for b in small_values() {
            let (left, right) = (members(a), members(b));
            assert_eq!(a.is_within(b), left.is_subset(&right), "{a} in {b}");
            assert_eq!(a == b, left == right, "{a} and {b}");
            assert_eq!(members(a.meet(b)), &left & &right, "{a} meet {b}");
            assert_eq!(members(a.join(b)), members(smallest_with(&(&left | &right))), "{a} join {b}");
        }
    }
}

#[test]
fn queries_describe_the_members() {
    for a in small_values() {
        assert!(a.members().map(Bits::unsigned).eq(members(a)), "{a}");
        assert!(words().filter(|&word| a.contains(word)).eq(a.members()), "{a}");
        assert_eq!(a.is_empty(), members(a).is_empty());
    }
    for a in Known::all(SMALL_WIDTH) {
        let signed = || a.members().map(Bits::signed);
        assert_eq!((Some(a.min()), Some(a.max())), (a.members().next(), a.members().last()));
        assert_eq!((Some(a.signed_min().signed()), Some(a.signed_max().signed())), (signed().min(), signed().max()));
        assert_eq!(a.is_negative(), signed().all(|member| member < 0));
        assert_eq!(a.is_non_negative(), signed().all(|member| member >= 0));
        assert_eq!(a.is_constant(), signed().count() == 1);
    }
}

#[test]
fn bounds_give_the_smallest_value_that_holds_them() {
    for min in words() {
        for max in words().filter(|&max| min.ule(max)) {
            let between = (min.unsigned()..=max.unsigned()).collect();
            assert_eq!(Known::from_bounds(Bounds::new(min, max)), smallest_with(&between));
        }
    }
}

#[test]
fn all_lists_each_value_with_members_once() {
    let listed: Vec<_> = Known::all(SMALL_WIDTH).map(members).collect();
    assert_eq!(listed.len(), 3usize.pow(SMALL_WIDTH));
    let expected: BTreeSet<_> = small_values().map(members).filter(|set| !set.is_empty()).collect();
    assert_eq!(BTreeSet::from_iter(listed), expected);
}
