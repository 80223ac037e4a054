//! The product domain: its text, its reductions, and what its rules know that no part knows alone.

use soundbits_domain::{Abstract, Bits128, Domain, KnownBits, Product, ProductDomain, Run, Word};
use soundbits_transfer::product::reduce::reduce;
use soundbits_transfer::product::{add, bitwise, cast, choice, compare, div, mul, query, shift};
use soundbits_transfer::{known_bits, meaning};

use crate::best::words;

type Native = Product<Bits128>;

fn product(text: &str) -> Native {
    ProductDomain::parse(text).unwrap_or_else(|error| panic!("{text}: {error}"))
}

fn members(a: Native) -> Vec<Bits128> {
    words(a.width()).filter(|&x| a.contains(x)).collect()
}

/// Every element of the narrowest widths, and a spread of those of the next.
fn elements() -> impl Iterator<Item = Native> {
    (1..=3).flat_map(ProductDomain::all).chain(ProductDomain::all(4).step_by(7))
}

#[test]
fn a_member_satisfies_each_named_part() {
    let check = |text: &str, is_member: fn(u8) -> bool| {
        let expected: Vec<_> = words(8).filter(|x| is_member(x.unsigned() as u8)).collect();
        assert_eq!(members(product(text)), expected, "{text}");
    };
    check("any:i8", |_| true);
    check("empty:i8", |_| false);
    check("bits=xxxxxxx0,range=-5..5,nonzero:i8", |x| x % 2 == 0 && (-5..=5).contains(&(x as i8)) && x != 0);
    check("sign-bits=4,power-of-two-or-zero:i8", |x| x < 16 && x.count_ones() <= 1);
    check("power-of-two,range=3..200:i8", |x| x >= 3 && x.is_power_of_two());
}

#[test]
fn text_is_read_back_as_it_was_written() {
    for a in (1..=3).flat_map(ProductDomain::all) {
        assert_eq!(product(&a.to_string()).words, a.words, "{a}");
    }
}

#[test]
fn bad_text_is_refused_with_its_cause() {
    for (text, cause) in [
        ("nonzero", "width is missing"),
        (":i4", "a part is"),
        ("odd:i4", "a part is"),
        ("nonzero=1:i4", "a part is"),
        ("bits=01x:i4", "each bit of the width"),
        ("range=0..16:i4", "does not fit"),
        ("sign-bits=5:i4", "from 1 to the width"),
        ("range=1..2,range=3..4:i4", "twice"),
        ("power-of-two,power-of-two-or-zero:i4", "twice"),
    ] {
        let error = ProductDomain::parse(text).err().expect(text).to_string();
        assert!(error.contains(cause), "{text}: {error}");
    }
}

#[test]
fn reducing_keeps_the_same_members_and_weakens_no_part() {
    for a in elements() {
        let reduced = reduce(a);
        assert_eq!(members(reduced), members(a), "{a} became {reduced}");
        assert!(ProductDomain::is_as_precise(reduced, a), "{a} became {reduced}");
    }
}

#[test]
fn a_reduced_range_ends_at_members_at_three_bits() {
    for a in ProductDomain::all(3).map(reduce) {
        assert!(a.contains(a.range().first()) && a.contains(a.range().last()), "{a}");
    }
}

#[test]
fn reducing_finds_every_contradiction_at_three_bits() {
    for a in ProductDomain::all(3).filter(|a| a.bits() == KnownBits::any(3)) {
        for a in KnownBits::all(3).map(|bits| a.with(bits)) {
            assert_eq!(reduce(a).is_empty(), members(a).is_empty(), "{a}");
        }
    }
}

#[test]
fn each_reduction_fires() {
    for (given, learnt) in [
        ("range=16..23", "bits=00010xxx"),
        ("bits=xxxxxx01,range=6..200", "range=9..197"),
        ("bits=xxxxxx01,range=254..100", "range=1..97"),
        ("sign-bits=5", "range=-8..7"),
        ("sign-bits=5,range=3..100", "range=3..7"),
        ("range=-3..9", "sign-bits=4"),
        ("sign-bits=4,bits=xx1xxxxx,range=250..249", "bits=1111xxxx"),
        ("bits=111xxxxx", "sign-bits=3"),
        ("nonzero,range=0..9", "range=1..9"),
        ("nonzero,range=-9..0", "range=-9..-1"),
        ("range=1..200", "nonzero"),
        ("nonzero,bits=000x0000", "bits=00010000"),
        ("bits=xxxx1xxx,range=-100..100", "nonzero"),
        ("power-of-two,range=-128..5", "nonzero"),
        ("power-of-two-or-zero,bits=xxx1xxxx", "bits=00010000"),
        ("power-of-two-or-zero,range=5..100", "bits=0xxxx000,range=8..64"),
        ("power-of-two-or-zero,nonzero", "power-of-two"),
        ("bits=00x00000", "power-of-two-or-zero"),
        ("range=1..2", "power-of-two"),
        ("bits=xxxxxxx1,range=4..4", "empty"),
        ("power-of-two,range=9..15", "empty"),
        ("sign-bits=3,bits=01xxxxxx", "empty"),
    ] {
        let [given, learnt] = [given, learnt].map(|body| product(&format!("{body}:i8")));
        assert!(!ProductDomain::is_as_precise(given, learnt), "{given} says {learnt} already");
        assert!(ProductDomain::is_as_precise(reduce(given), learnt), "{} lacks {learnt}", reduce(given));
    }
}

#[test]
fn rules_read_across_parts() {
    type Rule = fn(Native, Native) -> Native;
    let cases: [(Rule, _, _, _); _] = [
        (add::add, "range=0..0x7fffffffffffffff", "range=0..0x7fffffffffffffff,nonzero", "nonzero"),
        (add::sub, "power-of-two", "range=9..15", "nonzero"),
        (bitwise::xor, "nonzero,range=-5..5", "range=0", "nonzero"),
        (bitwise::and, "nonzero,range=-5..5", "range=-1", "nonzero"),
        (bitwise::and, "sign-bits=60", "range=-2", "range=-16..14"),
        (mul::mul, "range=3", "nonzero", "nonzero"),
        (mul::mul_nuw, "power-of-two", "power-of-two", "power-of-two"),
        (shift::shl, "range=7", "any", "nonzero"),
        (shift::shl, "range=1", "any", "power-of-two"),
        (div::udiv, "range=100..1000", "range=1..100", "nonzero"),
        (div::urem, "any", "power-of-two,range=0..100", "range=0..63"),
        (choice::phi, "range=4", "range=64", "range=4..64,power-of-two"),
    ];
    for (rule, a, b, expected) in cases {
        let [a, b, expected] = [a, b, expected].map(|body| product(&format!("{body}:i64")));
        let result = rule(a, b);
        assert!(!result.is_empty() && ProductDomain::is_as_precise(result, expected), "{a} and {b} gave {result}");
    }
    assert_eq!(cast::sext(product("range=-3..-2:i8"), 64).words, reduce(product("range=-3..-2:i64")).words);
}

#[test]
fn a_rule_holds_every_result_and_knows_the_bits_that_its_part_does() {
    let operands: Vec<Native> = ProductDomain::all(3).step_by(97).collect();
    for (&a, &b) in itertools::iproduct!(&operands, &operands) {
        let result = mul::mul(a, b);
        let products = itertools::iproduct!(members(a), members(b)).map(|(x, y)| meaning::mul::mul(x, y).value);
        let runs: Vec<Run> = products.map(|value| Run { inputs: &[], value }).collect();
        assert!(runs.iter().all(|run| result.contains(run.value)), "{a} and {b} gave {result}");
        assert!(ProductDomain::is_as_precise(ProductDomain::cover(&runs), result), "{a} and {b} gave {result}");
        assert!(result.bits().is_within(known_bits::mul::mul_fast(a.bits(), b.bits())), "{a} and {b} gave {result}");
    }
}

#[test]
fn queries_answer_from_any_part() {
    let byte = |body: &str| product(&format!("{body}:i8"));
    let mask = |pattern: &str| KnownBits::from_pattern(pattern).unwrap();
    for (index, (answer, expected)) in [
        (query::is_negative(byte("range=-9..-2")), "1"),
        (query::is_negative(byte("sign-bits=2,bits=x0xxxxxx")), "0"),
        (query::is_negative(byte("power-of-two")), "?"),
        (query::is_zero(byte("power-of-two")), "0"),
        (query::is_zero(byte("range=0..3,bits=xxxxxx00")), "1"),
        (query::masked_zero(byte("range=0..12"), mask("11110000")), "1"),
        (query::masked_zero(byte("range=1..12"), mask("00001111")), "0"),
        (query::masked_zero(byte("range=0..12"), mask("00001000")), "?"),
        (query::no_common_bits(byte("range=0..7"), byte("power-of-two,range=5..200")), "1"),
        (compare::eq(byte("power-of-two"), byte("range=9..15")), "0"),
        (compare::slt(byte("sign-bits=5"), byte("range=8..100")), "1"),
    ]
    .into_iter()
    .enumerate()
    {
        assert_eq!(answer.to_string(), expected, "query {index}");
    }
}

#[test]
fn the_queries_mean_what_plain_integers_say() {
    for (x, y) in itertools::iproduct!(words(8), words(8)) {
        let (a, b) = (x.unsigned() as i8, y.unsigned() as i8);
        let outcomes =
            [meaning::query::is_negative(x), meaning::query::is_zero(x), meaning::query::no_common_bits(x, y)];
        let expected = [a < 0, a == 0, a & b == 0].map(|holds| (true, Bits128::new(1, holds.into())));
        assert_eq!(outcomes.map(|outcome| (outcome.defined, outcome.value)), expected);
    }
}
