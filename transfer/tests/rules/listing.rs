//! The table lists every rule, once. A rule that is missing from it would never be proved.

use std::collections::HashSet;
use std::fs;
use std::path::Path;

use crate::table::rules;

#[test]
fn every_public_function_is_listed() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap();
    let listed: HashSet<_> = rules()
        .iter()
        .map(|rule| rule.source)
        .map(|source| (root.join(source.path), source.function.to_owned()))
        .collect();
    let mut written = HashSet::new();
    for file in fs::read_dir(root.join("transfer/src/known_bits")).unwrap() {
        let path = file.unwrap().path();
        let text = fs::read_to_string(&path).unwrap();
        let headers = text.lines().filter_map(|line| line.trim_start().strip_prefix("pub fn "));
        written.extend(headers.map(|header| (path.clone(), header.split(['<', '(']).next().unwrap().to_owned())));
    }
    let strays: Vec<_> = written.symmetric_difference(&listed).collect();
    assert!(strays.is_empty(), "written but not listed, or listed but not written: {strays:?}");
}

#[test]
fn every_rule_has_a_source_line() {
    for rule in rules() {
        let source = rule.source;
        let line = source.line().unwrap_or_else(|| panic!("{} has no line in {}", source.function, source.path));
        assert!(source.text.lines().nth(line - 1).unwrap().contains(source.function));
    }
}

#[test]
fn no_name_repeats() {
    let mut names = HashSet::new();
    for rule in rules() {
        assert!(names.insert(rule.name.clone()), "{} is listed twice", rule.name);
    }
}
