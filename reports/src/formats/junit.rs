//! JUnit XML: a suite for each run, and a test case for each rule.

use std::time::Duration;

use quick_junit::{NonSuccessKind, Report, TestCase, TestCaseStatus, TestSuite};

use crate::text::finding::{Finding, findings};
use crate::{Status, Stored};

pub(super) fn render(runs: &[&Stored]) -> String {
    document(runs.iter().map(|run| {
        let mut suite = suite(run.command(), &findings(run));
        suite.add_property(("made by", run.footer().as_str()));
        if let Some(entries) = run.unchecked() {
            suite.add_property(("unchecked entries of the baseline", entries.to_string().as_str()));
        }
        suite
    }))
}

pub(super) fn render_error(error: &Finding) -> String {
    document([suite(error.command, std::slice::from_ref(error))])
}

fn document(suites: impl IntoIterator<Item = TestSuite>) -> String {
    Report::new("soundbits").add_test_suites(suites).to_string().expect("a string takes any text")
}

fn suite(command: &str, findings: &[Finding]) -> TestSuite {
    let mut suite = TestSuite::new(format!("soundbits {command}"));
    suite.add_test_cases(findings.iter().map(case));
    suite
}

/// What is undecided is an error. A skipped test would leave the suite green.
fn case(finding: &Finding) -> TestCase {
    let mut status = match finding.status {
        Status::Holds => TestCaseStatus::success(),
        Status::Undecided => TestCaseStatus::non_success(NonSuccessKind::Error),
        Status::Fails => TestCaseStatus::non_success(NonSuccessKind::Failure),
    };
    let description = if finding.detail.is_empty() { &finding.summary } else { &finding.detail };
    status.set_type(&finding.label).set_message(&finding.summary).set_description(description);
    let mut case = TestCase::new(&finding.subject, status);
    case.set_classname(format!("soundbits.{}", finding.command));
    if finding.status == Status::Holds {
        case.set_system_out(&finding.summary);
    }
    case.time = finding.seconds.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    if let Some((file, line)) = finding.location() {
        case.extra.extend([("file".into(), file.into()), ("line".into(), line.to_string().into())]);
    }
    case
}
