//! Checks for a `#[test]`. Each runs a command, and fails with what that command would print.

use std::io;

use anyhow::{Result, ensure};
use soundbits_domain::{Domain, MAX_WIDTH};
use soundbits_reports::compare::NeverWorse;
use soundbits_reports::{Status, Stored, ranges};
use soundbits_verify::Rule;
use soundbits_verify::measure::laws;
use soundbits_verify::rule::value;

use crate::define::or_panic;
use crate::widths::Widths;

/// How a counterexample's replay line starts.
const PROGRAM: &str = "cargo run --";

/// Runs one command over `rules`, and gives the report that `--json` would write.
///
/// ```
/// use soundbits::reports::Stored;
///
/// let rules = vec![soundbits::shipped("xor")];
/// let Stored::Precision(report) = soundbits::report(rules, ["precision", "--widths", "4"])? else { panic!() };
/// assert_eq!((report.results[0].totals.cases, report.results[0].totals.missed_bits), (81 * 81, 0));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// As [`run`](crate::run). An unsound rule is no error: see the report's [`status`](Stored::status).
pub fn report(rules: Vec<Rule>, arguments: impl IntoIterator<Item = impl Into<String>>) -> Result<Stored> {
    let mut arguments = arguments.into_iter().map(Into::into);
    let start = [Some(PROGRAM.into()), arguments.next(), Some("--json=-".into())];
    let mut json = Vec::new();
    crate::run(rules, start.into_iter().flatten().chain(arguments), &mut io::empty(), &mut json)?;
    // The program is three words, and was quoted as one.
    Stored::from_json(&String::from_utf8(json)?.replace(&format!("'{PROGRAM}'"), PROGRAM))
}

/// Proves each rule sound at every width from 1 to 64 at which its operation exists.
///
/// Proofs are kept in the [cache](crate#the-cache), so a rule that has not changed is not proved again.
///
/// # Panics
/// With the smallest counterexample, if a rule is unsound. Also if anything is undecided, if there
/// is no rule, or if two have one name.
#[track_caller]
pub fn assert_sound(rules: impl IntoIterator<Item = Rule>) {
    assert_sound_at(rules, 1..=MAX_WIDTH);
}

/// Like [`assert_sound`], at these widths alone. A cast goes by the wider of its two.
///
/// # Panics
/// Likewise, and if a rule exists at none of them.
#[track_caller]
pub fn assert_sound_at(rules: impl IntoIterator<Item = Rule>, widths: impl IntoIterator<Item = u32>) {
    let report = or_panic(report_on("prove", rules.into_iter().collect(), widths, &[]));
    assert!(report.status() == Status::Holds, "not every rule is proved sound\n\n{report}");
}

/// Shows that `rule` knows all that `other` does, for all operands of these widths: by a proof, or
/// by trying every one.
///
/// ```
/// use soundbits::{assert_as_precise, shipped};
///
/// assert_as_precise(shipped("mul"), shipped("mul@fast"), 1..=3);
/// ```
///
/// # Panics
/// With the smallest operands on which it knows less. Also if either rule is found unsound, or if
/// at some width there are only samples to go by.
#[track_caller]
pub fn assert_as_precise(rule: Rule, other: Rule, widths: impl IntoIterator<Item = u32>) {
    let claim = format!("{} is not shown to be as precise as {}", rule.name, other.name);
    let report = or_panic(report_on("compare", vec![rule, other], widths, &["--no-timing"]));
    let is_shown = matches!(&report, Stored::Compare(report)
        if report.results.iter().all(|it| matches!(it.first.never_worse, NeverWorse::Proved | NeverWorse::Enumerated)));
    assert!(is_shown && report.status() == Status::Holds, "{claim}\n\n{report}");
}

/// Tests what precision figures assume of a [`Domain`], on every element of up to three bits: that
/// `cover` is best, `score` follows `is_as_precise`, `all` and `member` give members, and `parse`
/// undoes `write`.
///
/// ```
/// soundbits::assert_lawful::<soundbits::domain::NonZeroDomain>();
/// ```
///
/// # Panics
/// With the first law that is broken, and the elements that break it.
#[track_caller]
pub fn assert_lawful<D: Domain>() {
    let checked = (1..=laws::WIDEST).try_for_each(|width| laws::check(value::domain::<D>(), width));
    or_panic(checked.map_err(anyhow::Error::msg));
}

/// Names each rule, since a bare command would pass over black boxes and past bugs.
fn report_on(command: &str, rules: Vec<Rule>, widths: impl IntoIterator<Item = u32>, more: &[&str]) -> Result<Stored> {
    let widths = ranges(widths);
    ensure!(!rules.is_empty(), "there is no rule to check");
    ensure!(!widths.is_empty(), "there is no width to check at");
    let parsed: Widths = widths.parse()?;
    for rule in &rules {
        ensure!(parsed.shapes(rule).next().is_some(), "{} does not exist at width {widths}", rule.name);
    }
    let names: Vec<String> = rules.iter().map(|rule| glob::Pattern::escape(&rule.name)).collect();
    let options = [command, "--widths", &widths].into_iter().chain(more.iter().copied());
    report(rules, options.chain(names.iter().map(String::as_str)))
}
