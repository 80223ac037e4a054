//! Compares rules whose differences are known.

use soundbits_domain::{Abstract, Bits, Boolean, KnownBits, Word, contract};
use soundbits_kernel::Cache;
use soundbits_transfer::known_bits::{bitwise, mul};
use soundbits_transfer::meaning;
use soundbits_verify::measure::compare::{CompareError, Comparison, Counts, NeverWorse, Options, compare};
use soundbits_verify::{Known, Rule};

fn shipped(name: &str) -> Rule {
    Rule::known_bits().into_iter().find(|rule| rule.name == format!("known-bits/{name}")).unwrap()
}

macro_rules! variant {
    ($operation:literal, $function:ident) => {
        Rule::variant(
            &shipped($operation).operation,
            "test",
            |x, _| $function(x[0], x[1]),
            |x, _| $function(x[0], x[1]),
        )
    };
}

fn quick() -> Options {
    Options { samples: 300, timed: false, ..Options::default() }
}

fn run(rules: [&Rule; 2], widths: &[u32], options: &Options) -> Comparison {
    compare(rules, widths, Cache::in_memory(), options, &|_| ()).unwrap()
}

fn smallest_win(comparison: &Comparison, side: usize) -> String {
    let example = comparison.smallest_win[side].as_ref().unwrap();
    format!("{:?} {:?}", example.operands, example.results).replace('"', "")
}

fn and_zeros<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    KnownBits::from_masks(a.zeros() | b.zeros(), a.ones().zero())
}

fn and_ones<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    KnownBits::from_masks(a.ones().zero(), a.ones() & b.ones())
}

#[test]
fn a_better_rule_wins_and_is_proved_never_worse() {
    let found = run([&shipped("and"), &variant!("and", and_zeros)], &[64, 2, 1, 2], &quick());
    let [one, two, wide] = &found.rows[..] else { panic!("three rows") };
    // Of the nine pairs of bits, only 1 & 1 gives a one.
    assert_eq!(one.counts, Counts { wins: [1, 0], ties: 8, ..Counts::default() });
    assert_eq!(two.counts, Counts { wins: [17, 0], ties: 64, ..Counts::default() });
    assert_eq!((two.exhaustive, wide.exhaustive, wide.counts.cases(), wide.counts.wins[1]), (true, false, 300, 0));
    assert!(found.rows.iter().all(|row| row.never_worse == [NeverWorse::Proved, NeverWorse::Refuted]));
    assert_eq!(smallest_win(&found, 0), "[1, 1] [1, ?]");
    assert_eq!((&found.smallest_win[1], &found.unsound), (&None, &[None, None]));
}

#[test]
fn rules_that_know_different_bits_are_incomparable() {
    let found = run([&variant!("and", and_zeros), &variant!("and", and_ones)], &[2], &quick());
    // A pair of bits gives 0 in five ways, 1 in one and unknown in three.
    assert_eq!(found.rows[0].counts, Counts { wins: [55, 7], ties: 9, incomparable: 10, ..Counts::default() });
    assert_eq!(found.rows[0].never_worse, [NeverWorse::Refuted, NeverWorse::Refuted]);
    assert_eq!(smallest_win(&found, 1), "[11, 11] [??, 11]");
}

#[test]
fn a_sampled_win_is_shrunk() {
    let found = run([&shipped("and"), &variant!("and", and_zeros)], &[40], &quick());
    let operands = &found.smallest_win[0].as_ref().unwrap().operands;
    assert_eq!(operands[0], operands[1]);
    let operand = operands[0].typed::<_, Known>().unwrap();
    assert!(operand.is_constant() && operand.ones().unsigned().is_power_of_two(), "{operands:?}");
}

#[test]
fn the_solver_finds_a_win_that_no_sample_does() {
    const RARE: u64 = 0x9e37_79b9_7f4a_7c15;
    fn rarely_worse<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
        a.ones().equals(a.ones().constant(RARE)).select(KnownBits::any(a.width()), bitwise::and(a, b))
    }
    let found = run([&variant!("and", rarely_worse), &shipped("and")], &[64], &quick());
    assert_eq!(found.rows[0].counts, Counts { ties: 300, ..Counts::default() });
    assert_eq!(found.rows[0].never_worse, [NeverWorse::Refuted, NeverWorse::Proved]);
    assert_eq!(
        found.smallest_win[1].as_ref().unwrap().operands[0].typed::<_, Known>().unwrap().ones(),
        Bits::new(64, RARE)
    );
}

#[test]
fn a_rule_that_builds_on_a_wide_product_is_proved_never_worse_than_it() {
    fn no_high_half<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
        let product = contract::binary(meaning::mul::mul, mul::mul_fast, a, b);
        KnownBits::from_value(product.ones(), product.unknown() | a.ones().all_ones() << (a.width() / 2))
    }
    let found = run([&shipped("mul@fast"), &variant!("mul", no_high_half)], &[64], &quick());
    assert_eq!(found.rows[0].never_worse, [NeverWorse::Proved, NeverWorse::Refuted]);
}

#[test]
fn the_lemmas_serve_comparisons_too() {
    fn below_the_dividend<W: Word>(a: KnownBits<W>, _: KnownBits<W>) -> KnownBits<W> {
        KnownBits::from_value(a.max().zero(), a.max().fill_down())
    }
    fn below_the_quotient<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
        KnownBits::from_value(a.max().zero(), a.max().udiv(b.min().umax(b.min().one())).fill_down())
    }
    let found = run([&variant!("udiv", below_the_quotient), &variant!("udiv", below_the_dividend)], &[64], &quick());
    assert_eq!(found.rows[0].never_worse, [NeverWorse::Proved, NeverWorse::Refuted]);
}

#[test]
fn a_rule_that_only_adds_to_another_is_proved_never_worse_without_reading_what_it_adds() {
    fn with_long_proof<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
        let clutter = (0..200).fold(a.ones(), |mixed, round| (mixed + b.zeros()) ^ mixed >> (round % 13 + 1));
        // Bits that are known to be zero in an operand are zero in the result.
        and_ones(a, b).with_zeros(clutter & a.zeros())
    }
    let found = run(
        [&variant!("and", with_long_proof), &variant!("and", and_ones)],
        &[6],
        &Options { budget: 5000, ..quick() },
    );
    assert_eq!(found.rows[0].never_worse, [NeverWorse::Proved, NeverWorse::Refuted]);
}

#[test]
fn cases_with_no_defined_result_do_not_count() {
    let udiv = shipped("udiv");
    let odd_at_zero = Rule::black_box(&udiv.operation, "test", {
        let udiv = udiv.clone();
        move |x: &[Known], width| match x[1].max().is_zero() {
            true => Known::constant(Bits::new(width, 1)),
            false => udiv.apply(x, soundbits_transfer::Shape::of(width)),
        }
    });
    let found = run([&udiv, &odd_at_zero], &[2], &quick());
    assert_eq!(found.rows[0].counts, Counts { ties: 9 * 8, ..Counts::default() });
    assert_eq!(found.rows[0].never_worse, [NeverWorse::Enumerated, NeverWorse::Enumerated]);
}

#[test]
fn an_unsound_result_is_a_finding_and_no_win() {
    let and = shipped("and");
    let guess = Rule::black_box(&and.operation, "test", |x: &[Known], _| Known::constant(x[0].ones() & x[1].ones()));
    for width in [1, 64] {
        let found = run([&guess, &and], &[width], &quick());
        let row = &found.rows[0];
        assert!(row.counts.unsound > 0 && row.counts.unsound + row.counts.ties == row.counts.cases(), "{row:?}");
        assert_eq!(row.never_worse[0], NeverWorse::NotProved("known-bits/and@test is unsound".into()));
        let [Some(wrong), None] = &found.unsound else { panic!("{found:?}") };
        assert!(guess.is_refuted_by(&wrong.operands, &wrong.inputs, wrong.shape));
        assert_eq!(found.smallest_win, [None, None]);
    }
}

#[test]
fn a_black_box_can_win_but_nothing_is_proved_of_it() {
    let weak = variant!("and", and_zeros);
    let peer = Rule::black_box(&weak.operation, "peer", |x, _| bitwise::and(x[0], x[1]));
    let row = &run([&peer, &weak], &[64], &Options { timed: true, ..quick() }).rows[0];
    assert!(row.counts.wins[0] > 0 && row.counts.wins[0] + row.counts.ties == 300, "{row:?}");
    assert!(matches!(row.never_worse, [NeverWorse::NotProved(_), NeverWorse::Refuted]), "{row:?}");
    assert!(row.nanoseconds.is_some());
}

#[test]
fn running_out_of_budget_proves_nothing() {
    let found = run([&shipped("sub"), &shipped("sub")], &[3, 20], &Options { budget: 0, ..quick() });
    assert_eq!(found.rows[0].never_worse[0], NeverWorse::Enumerated);
    assert!(matches!(found.rows[1].never_worse[0], NeverWorse::NotProved(_)));
    let starved = run([&shipped("and"), &variant!("and", and_zeros)], &[20], &Options { budget: 1, ..quick() });
    assert!(matches!(starved.rows[0].never_worse[0], NeverWorse::NotProved(_)), "{starved:?}");
}

#[test]
fn the_threads_change_nothing() {
    let rules = [&variant!("and", and_zeros), &variant!("and", and_ones)];
    let [one, three] = [1, 3].map(|threads| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        format!("{:?}", pool.install(|| run(rules, &[6, 7, 33], &quick())))
    });
    assert_eq!(one, three);
}

#[test]
fn a_cast_has_a_row_for_each_pair_of_widths() {
    let rows = run([&shipped("zext"), &shipped("zext")], &[3], &quick()).rows;
    assert_eq!(
        rows.iter().map(|row| (row.shape.from_width, row.counts.ties)).collect::<Vec<_>>(),
        [(Some(1), 3), (Some(2), 9)]
    );
}

#[test]
fn what_cannot_be_compared_is_refused() {
    let error = |names: [&str; 2], width, options: Options| {
        compare(names.map(shipped).each_ref(), &[width], Cache::in_memory(), &options, &|_| ()).unwrap_err()
    };
    assert!(matches!(error(["add", "add.nsw"], 4, quick()), CompareError::DifferentOperations(..)));
    assert_eq!(error(["bswap", "bswap"], 4, quick()), CompareError::NoShape("bswap"));
    assert_eq!(error(["add", "add"], 4, Options { samples: 0, ..quick() }), CompareError::NoSamples);
    assert!(matches!(error(["add", "add"], 64, Options { exhaustive: true, ..quick() }), CompareError::TooLarge(_)));
}
