//! Every command, in every domain.

use std::collections::BTreeMap;

use soundbits::Rule;
use soundbits_transfer::Shape;
use soundbits_verify::Trial;

use crate::harness::{Sandbox, column, run};

/// A rule of each domain that exists at width 16: `select` if there is one, as it is quick to prove.
fn one_of_each_domain() -> impl Iterator<Item = Rule> {
    let is_plain = |rule: &Rule| rule.operation.signature.allows(Shape::of(16));
    let mut rules: Vec<_> = Rule::shipped().into_iter().filter(is_plain).collect();
    rules.sort_by_key(|rule| rule.operation.name == "select");
    BTreeMap::from_iter(rules.into_iter().map(|rule| (rule.parsed_name().domain.to_owned(), rule))).into_values()
}

#[test]
fn each_command_takes_a_rule_of_each_domain() {
    let (sandbox, shape) = (Sandbox::new(), Shape::of(16));
    for rule in one_of_each_domain() {
        let name = &rule.name;
        sandbox.run(&format!("list {name}")).exits(0).shows(&format!(") -> {}", rule.result.name()));

        let (mut cases, mut results) = (String::new(), String::new());
        for Trial { operands, .. } in Trial::all(&rule, shape, 0).take(20) {
            cases.extend(operands.iter().map(|operand| format!("{operand} ")).chain(["\n".into()]));
            results += &format!("{}\n", rule.apply(&operands, shape));
        }
        sandbox.write("cases", cases);
        assert_eq!(sandbox.run(&format!("eval {name} < cases")).exits(0).stdout, results, "{name}");

        let measured = sandbox.run(&format!("precision {name} --widths 16 --samples 10 --json -")).exits(0).json();
        assert_eq!(column(&measured, "unit"), [rule.result.unit()]);
        let compared = sandbox.run(&format!("compare {name} {name} --widths 16 --samples 10 --json -")).exits(0).json();
        assert_eq!(column(&compared, "ties"), column(&compared, "cases"));
    }
}

#[test]
fn operands_are_read_by_their_own_domains() {
    let cases = [
        ("non-zero/zext nonzero:i4 i8", "nonzero:i8"),
        ("--best non-zero/select x nonzero:i8 any:i8", "any:i8 any:i8"),
        ("--best non-zero/phi nonzero:i32 nonzero:i32 nonzero:i32", "nonzero:i32 nonzero:i32"),
        ("--best negative-zero/fneg pzero:f32", "nzero:f32 nzero:f32"),
        ("--best negative-zero/phi.nsz pzero:f32", "nzero,pzero:f32 nzero,pzero:f32"),
    ];
    for (arguments, result) in cases {
        assert_eq!(run(&format!("eval {arguments}")).exits(0).stdout, format!("{result}\n"), "{arguments}");
    }
    run("eval non-zero/phi nonzero:i8 01").refuses("operand 2: not a non-zero value: the width is missing");
    run("eval non-zero/phi nonzero:i8 any:i4").refuses("operands of width 8, 4 do not fit phi");
    run("eval non-zero/phi nonzero:i8 empty").refuses("the domain non-zero has no empty value");
    run("compare phi non-zero/phi").exits(2).says("rules on different domains");
}

#[test]
fn past_bugs_are_selected_only_on_request() {
    let wrong = Rule::known_wrong();
    let marked = |selection| {
        let report = run(&format!("list {selection} --json -")).exits(0).json();
        column(&report, "known_wrong").iter().filter(|mark| **mark == true).count()
    };
    assert_eq!(["", "core", "known-bits", "'*/*'"].map(marked), [0; 4]);
    assert_eq!(["'*/*@*'", "add past-bugs"].map(marked), [wrong.len(); 2]);
    run(&format!("list {}", wrong[0].name)).exits(0).shows("known to be wrong");
}

#[test]
fn each_counterexample_replays() {
    let sandbox = Sandbox::new();
    let report = sandbox.run("prove past-bugs --widths 1-3 --json -").exits(1).json();
    let found = column(&report, "rule").into_iter().zip(column(&report, "counterexample"));
    let last = BTreeMap::from_iter(found.filter(|(_, it)| !it.is_null()).map(|(rule, it)| (rule.to_string(), it)));
    for counterexample in last.values() {
        let [replay, claimed] = ["replay", "claimed"].map(|field| counterexample[field].as_str().unwrap());
        sandbox.shell(replay).exits(1).shows(claimed).says("unsound");
    }
}
