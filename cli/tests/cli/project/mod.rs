//! `--project`, on copies of the projects in `cli/tests/projects`. `make test-tools` runs the tests that need clang.

mod commands;
mod gaps;
mod init;
mod manifest;
mod review;
mod runs;
mod verdicts;

use serde_json::Value;

use crate::harness::Sandbox;

const PROJECTS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/projects");

/// With a copy of the project in the folder `p`.
fn sandbox_with(project: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.shell(&format!("cp -R '{PROJECTS}/{project}' p")).exits(0);
    sandbox
}

/// Replaces the first `old` in a file.
#[track_caller]
fn edit(sandbox: &Sandbox, file: &str, old: &str, new: &str) {
    let text = sandbox.read(file);
    assert!(text.contains(old), "no {old:?} in {file}");
    sandbox.write(file, text.replacen(old, new, 1));
}

/// The first result of the rule.
#[track_caller]
fn result<'a>(report: &'a Value, rule: &str) -> &'a Value {
    let found = report["results"].as_array().unwrap().iter().find(|result| result["rule"] == rule);
    found.unwrap_or_else(|| panic!("no {rule} in {report:#}"))
}
