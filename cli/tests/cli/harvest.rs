//! `harvest`, and the commands that take one.

use serde_json::{Value, json};

use crate::harness::{Sandbox, column};

/// Three products of `0000??00` and 127, one of two constants, which is left out, and three sums with different flags.
const PROGRAM: &str = "
define void @f(i8 %x, i8 %y, i8 %z) {
  %a = and i8 %x, 12
  %b = and i8 %y, 12
  %c = and i8 %z, 12
  %p = mul i8 %a, 127
  %q = mul i8 %b, 127
  %r = mul i8 %c, 127
  %s = mul i8 3, 5
  %plain = add i8 %a, %x
  %signed = add nsw i8 %a, %y
  %both = add nuw nsw i8 %b, %z
  ret void
dead:
  %never = udiv i8 %x, 3
  ret void
}";

fn harvested() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("f.ll", PROGRAM);
    sandbox.run("harvest f.ll --json h.json").exits(0).shows("product/mul 8 1 3");
    sandbox
}

fn edited(sandbox: &Sandbox, edit: impl FnOnce(&mut Value)) {
    let mut report: Value = serde_json::from_str(&sandbox.read("h.json")).unwrap();
    let cases = report["results"].as_array_mut().unwrap();
    edit(cases.iter_mut().find(|case| case["rule"] == "product/mul").unwrap());
    sandbox.write("edited.json", report.to_string());
}

#[test]
fn each_case_weighs_as_much_as_its_count() {
    let sandbox = harvested();
    let bits_of = |operands: &str| {
        let line = sandbox.run(&format!("eval --best mul@fast {operands}")).exits(0).stdout;
        let known: Vec<_> = line.split_whitespace().map(|bits| 8 - bits.matches('?').count()).collect();
        (known[1], known[1] - known[0])
    };
    let (best, missed) = bits_of("0000xx00 01111111");
    let report = sandbox.run("precision mul mul@fast --harvest h.json --json -").exits(0).json();
    assert_eq!(column(&report, "method"), ["harvested"; 2]);
    assert_eq!(column(&report, "cases"), [3; 2]);
    assert_eq!(column(&report, "best_bits"), [3 * best; 2]);
    assert_eq!(column(&report, "missed_bits"), [0, 3 * missed]);
    for field in ["sampler", "exact_share", "missed_per_case"] {
        assert!(column(&report, field).iter().all(Value::is_null), "{field}");
    }

    edited(&sandbox, |case| {
        (case["operands"], case["count"]) = (json!(["bits=0000x100:i8", "bits=01111111:i8"]), json!(70))
    });
    let report = sandbox.run("compare mul mul@fast --harvest edited.json --budget 0 --json -").exits(0).json();
    let row = &report["results"][0];
    assert_eq!((&row["method"], &row["width"]), (&json!("harvested"), &json!(8)));
    assert!(row["first"]["wins"].as_u64().unwrap() >= 70 && row["second"]["wins"] == 0, "{row}");
}

#[test]
fn a_product_serves_its_parts_and_flags_must_match() {
    let sandbox = harvested();
    let rules = "add add.nsw add.nsw.nuw range/add sign-bits/mul product/and";
    let report = sandbox.run(&format!("precision {rules} --harvest h.json --json -")).exits(0).json();
    assert_eq!(column(&report, "cases"), [1, 2, 1, 3, 1, 3]);
}

#[test]
fn a_rule_with_no_case_is_named() {
    let sandbox = harvested();
    sandbox
        .run("precision and udiv --harvest h.json")
        .exits(0)
        .says("no case for known-bits/udiv")
        .shows("1 measurement");
    sandbox.run("precision udiv --harvest h.json").refuses("no case for known-bits/udiv");
    sandbox.run("precision and --widths 32 --harvest h.json").refuses("at width 32, the harvest has no case");
    sandbox.run("compare udiv udiv@fast --harvest h.json").refuses("no case for known-bits/udiv");
}

#[test]
fn merging_adds_the_counts() {
    let sandbox = harvested();
    let merged = sandbox.run("report h.json h.json --json -").exits(0).json();
    assert_eq!(merged, sandbox.run("harvest f.ll f.ll --jobs 1 --json -").exits(0).json());
    sandbox.run("harvest f.ll f.ll --most 1").exits(0).shows("product/mul 8 1 6");
}

#[test]
fn a_baseline_holds_for_its_own_harvest_alone() {
    let sandbox = harvested();
    sandbox.run("precision mul --harvest h.json --brief --json base.json").exits(0);
    sandbox.run("precision mul --harvest h.json --baseline base.json").exits(0).shows("1 the same");
    sandbox.run("precision mul --baseline base.json").refuses("measured on the harvest");
    edited(&sandbox, |case| case["count"] = json!(9));
    sandbox.run("precision mul --harvest edited.json --baseline base.json").refuses("would do so on the harvest");
}

#[test]
fn bad_input_is_refused_and_nothing_is_lost() {
    let sandbox = harvested();
    let faults = [
        ("operands", json!(["any:i8"]), "it takes 2 operands, not 1"),
        ("operands", json!(["any:i8", "any:i9"]), "do not fit the width"),
        ("operands", json!(["any:i8", "empty:i8"]), "an operand is empty"),
        ("operands", json!(["any:i8", "7"]), "the width is missing"),
        ("from_width", json!(4), "do not fit the width"),
        ("rule", json!("product/mull"), "no such rule"),
        ("count", json!(0), "its count is 0"),
        ("count", json!(u64::MAX), "add up to more than"),
    ];
    for (field, value, cause) in faults {
        edited(&sandbox, |case| case[field] = value);
        sandbox.run("precision mul --harvest edited.json").refuses(cause);
    }
    sandbox.run("list --json list.json").exits(0);
    sandbox.run("precision mul --harvest list.json").refuses("not a report of `soundbits harvest`");
    sandbox.run("precision mul --harvest h.json --samples 5").refuses("cannot be used with");
    sandbox.run("precision mul --harvest h.json --json h.json").refuses("would replace h.json");
    sandbox.run("harvest f.ll --json f.ll").refuses("would replace f.ll");
    sandbox.run("harvest f.ll h.json").refuses("h.json:1");
}
