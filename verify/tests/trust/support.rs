//! Short ways to make rules and to prove them.

use std::sync::LazyLock;

use proptest::prelude::*;
use proptest::test_runner::{RngSeed, TestRunner};
use soundbits_domain::{Abstract, Bits, Bits128, Boolean, KnownBits, Native, Word};
use soundbits_kernel::Cache;
use soundbits_transfer::Shape;
use soundbits_verify::prove::{Finding, Options, Verdict, prove};
use soundbits_verify::{Rule, Value};
use z3::{SatResult, Solver};

/// The shipped rules on known bits.
pub static SHIPPED: LazyLock<Vec<Rule>> =
    LazyLock::new(|| Rule::shipped().into_iter().filter(|rule| rule.is_within("known-bits")).collect());

pub fn shipped(name: &str) -> Rule {
    SHIPPED.iter().find(|rule| rule.name == format!("known-bits/{name}")).expect(name).clone()
}

/// A rule for a shipped rule's operation, from one body that is compiled for both kinds of word.
macro_rules! variant {
    ($name:expr, |$a:ident, $b:ident| $body:expr) => {
        soundbits_verify::Rule::variant(
            &crate::support::shipped($name).operation,
            "test",
            move |operands: &[soundbits_verify::Known], _| {
                let ($a, $b) = (operands[0], operands[1]);
                $body
            },
            move |operands: &[soundbits_domain::KnownBits<soundbits_kernel::term::Term>], _| {
                let ($a, $b) = (operands[0], operands[1]);
                $body
            },
        )
    };
}

/// With `RUST_LOG=soundbits_verify=debug`, each query's time is shown.
pub fn findings(rules: &[Rule], widths: &[u32], cache: Cache, options: &Options) -> Vec<Finding> {
    let _ = env_logger::builder().is_test(true).try_init();
    prove(rules, widths, cache, options, &|_| ()).unwrap()
}

pub fn verdicts_within(budget: u32, rules: &[Rule], widths: &[u32]) -> Vec<Verdict> {
    let options = Options { budget, ..Options::default() };
    findings(rules, widths, Cache::in_memory(), &options).into_iter().map(|finding| finding.verdict).collect()
}

pub fn verdicts(rule: Rule, widths: &[u32]) -> Vec<Verdict> {
    verdicts_within(Options::default().budget, &[rule], widths)
}

/// Whether `a` is the needle: one odd operand of its width, too irregular for a sampler to draw.
pub fn is_needle<W: Word>(a: KnownBits<W>) -> W::Bool {
    let needle = needle::<W>(a.width());
    a.zeros().equals(needle.zeros()) & a.ones().equals(needle.ones())
}

pub fn needle<W: Word>(width: u32) -> KnownBits<W> {
    KnownBits::from_value(W::new(width, 0x5b1d_93c7_e24a_6d35), W::new(width, 0x0400_2010_0100_8042))
}

/// Whether `rule` is wrong for the needle's least member and the constant `y`.
pub fn is_wrong_on_needle(rule: &Rule, y: Bits) -> bool {
    let a = needle(y.width());
    rule.is_refuted_by(
        &[a, KnownBits::constant(y)].map(Value::of),
        &[a.min(), y].map(Native::convert),
        Shape::of(y.width()),
    )
}

/// `result`, which also claims to be even where `condition` holds.
pub fn even_if<W: Word>(condition: W::Bool, result: KnownBits<W>) -> KnownBits<W> {
    result.with_zeros(condition.select(result.ones().one(), result.ones().zero()))
}

/// What Z3's default solver makes of an SMT-LIB script.
pub fn z3_says(script: &str) -> SatResult {
    let solver = Solver::new();
    solver.from_string(script);
    assert!(!solver.get_assertions().is_empty(), "Z3 could not read {script}");
    solver.check()
}

/// Runs a property on the same cases every time, since the solver's time depends on them.
pub fn check<S: Strategy>(cases: u32, seed: u32, strategy: S, property: impl Fn(S::Value)) {
    let rng_seed = RngSeed::Fixed(seed.into());
    let config = ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() };
    let outcome = TestRunner::new(config).run(&strategy, |value| {
        property(value);
        Ok(())
    });
    outcome.unwrap_or_else(|failure| panic!("{failure}"));
}

/// The values at which primitives change their behaviour.
pub fn edges(width: u32) -> Vec<Bits128> {
    let (sign, count) = (1 << (width - 1), u128::from(width));
    [0, 1, u128::MAX, sign, sign - 1, sign + 1, count - 1, count].map(|value| Bits128::from_u128(width, value)).into()
}

/// Edge values, and values of every magnitude and either sign.
pub fn words(width: u32) -> impl Strategy<Value = Bits128> + Clone {
    let sized = (any::<u128>(), 0..width).prop_map(move |(value, shift)| Bits128::from_u128(width, value) >> shift);
    prop_oneof![prop::sample::select(edges(width)), sized.clone(), sized.prop_map(|x| !x)]
}

/// Every width of a `u64`, and those above it where something changes.
pub fn telling_widths() -> impl Iterator<Item = u32> {
    (1..=66).chain([96, 127, 128])
}
