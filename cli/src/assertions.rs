//! Checks for a `#[test]`. Each fails with what its command would print.

use soundbits_domain::Domain;
use soundbits_reports::Status;
use soundbits_reports::compare::NeverWorse;
use soundbits_verify::Rule;
use soundbits_verify::measure::laws;
use soundbits_verify::rule::value;

use crate::define::or_panic;
use crate::library::compare::compare;
use crate::library::prove::prove;
use crate::library::setup::Setup;
use crate::library::widths::Widths;

/// Proves each rule sound at every width from 1 to 64 at which its operation exists.
///
/// Proofs are kept in the [cache](crate#the-cache), so a rule that has not changed is not proved again.
///
/// # Panics
/// With the smallest counterexample, if a rule is unsound. Also if anything is undecided, if there
/// is no rule, or if two have one name.
#[track_caller]
pub fn assert_sound(rules: impl IntoIterator<Item = Rule>) {
    assert_sound_at(rules, Widths::default().0);
}

/// Like [`assert_sound`], at these widths alone. A cast goes by the wider of its two.
///
/// # Panics
/// Likewise, and if a rule exists at none of them.
#[track_caller]
pub fn assert_sound_at(rules: impl IntoIterator<Item = Rule>, widths: impl IntoIterator<Item = u32>) {
    let setup = or_panic(Setup::at(widths));
    let report = or_panic(prove(&Vec::from_iter(rules), &Default::default(), &setup));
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
    let (rules, setup) = ([rule, other], Setup { times_calls: false, ..or_panic(Setup::at(widths)) });
    or_panic(setup.admit(&rules));
    let report = or_panic(compare(rules.each_ref(), &Default::default(), &setup));
    let is_shown = report.results.iter().all(|it| it.first.never_worse <= NeverWorse::Enumerated);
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
    or_panic(checked);
}
