//! `soundbits analyze`

use std::fs;

use serde_json::{Value, json};

use crate::harness::{Sandbox, run};

const MISSED_OPTIMISATIONS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../analysis/tests/ir");

const MODULE: &str = r#"
define i8 @masks(i8 noundef %a, i256 %wide, float %x, ptr align 8 %p, ptr %unused) {
entry:
  %address = ptrtoint ptr %p to i8
  %low = and i8 %a, 12
  %same = and i8 %low, 15
  %small = icmp ult i8 %same, 16
  %size = call float @llvm.fabs.f32(float %x)
  %half = frem float %size, 2.0
  %big = mul i256 %wide, 4
  %clock = call i64 @llvm.readcyclecounter()
  br i1 %small, label %live, label %dead
dead:
  %never = or i8 %a, 1
  ret i8 %never
live:
  ret i8 %same
}

define i8 @"odd\0Aname"(i8 %"line\0D\0Abreak") {
  %low = lshr i8 %"line\0D\0Abreak", 4
  %"x\0Aret" = and i8 %low, 15
  ret i8 %"x\0Aret"
}
"#;

fn sandbox() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("m.ll", MODULE);
    sandbox
}

fn value<'a>(report: &'a Value, name: &str) -> &'a Value {
    report["functions"][0]["values"].as_array().unwrap().iter().find(|value| value["name"] == name).unwrap()
}

#[test]
fn every_missed_optimisation_is_found() {
    let mut checked = 0;
    for file in fs::read_dir(MISSED_OPTIMISATIONS).unwrap().map(|entry| entry.unwrap().path()) {
        let Some(name) = file.file_name().unwrap().to_str().unwrap().strip_suffix(".ll") else { continue };
        let needs_exact = ["align-up-padding", "low-mask-plus-one"].contains(&name);
        let option = if needs_exact { "--exact" } else { "" };
        let report = run(&format!("analyze '{}' {option} --json -", file.display())).exits(0).json();
        let (text, found) = (fs::read_to_string(&file).unwrap(), value(&report, "r"));
        let holds = match text.strip_prefix("; expect: %r ").unwrap().split_once(" (").unwrap().0 {
            "is never zero" => found["non_zero"] == true,
            "is a power of two or zero" => found["power_of_two_or_zero"] == true,
            claim => {
                let (expected, bits) = (claim.strip_prefix("matches ").unwrap(), found["known_bits"].as_str().unwrap());
                bits.len() == expected.len() && expected.chars().zip(bits.chars()).all(|(a, b)| a == '?' || a == b)
            }
        };
        assert!(holds, "{name}: {found}");
        checked += 1;
    }
    assert_eq!(checked, 11);
}

#[test]
fn the_report_has_each_fact() {
    let report = sandbox().run("analyze m.ll --json -").exits(0).json();
    let expected = json!({
        "name": "low", "kind": "integer", "width": 8, "known_bits": "0000??00", "sign_bits": 4, "non_zero": false,
        "power_of_two": false, "power_of_two_or_zero": false, "range": "0..12:i8", "demanded_bits": "00001111",
    });
    assert_eq!(value(&report, "low"), &expected);
    assert_eq!(value(&report, "p")["known_bits"], "?".repeat(61) + "000");
    assert_eq!(["x", "size"].map(|name| value(&report, name)["never_negative_zero"].clone()), [false, true]);
    assert_eq!(value(&report, "size")["float_class"], "nan,pinf,pnorm,psub,pzero,sign=0:f32");
    assert_eq!(report["functions"][1]["values"][0]["name"], "line\r\nbreak");
    assert!(report["seconds"]["read"].as_f64().unwrap() > 0.0 && report["seconds"]["analyze"].is_number());
}

#[test]
fn empty_and_wide_values_claim_nothing() {
    let report = sandbox().run("analyze m.ll --function masks --json -").exits(0).json();
    for (name, bits) in [("never", "empty".into()), ("big", "?".repeat(256))] {
        let fields =
            ["known_bits", "sign_bits", "non_zero", "power_of_two", "range"].map(|it| &value(&report, name)[it]);
        assert_eq!(json!(fields), json!([bits, 1, false, false, null]));
    }
    assert_eq!(value(&report, "big")["not_understood"], true);
    let expected = json!({
        "values": 13, "integer_bits": 5 * 8 + 2 * 256 + 64, "known_bits": 15, "empty_values": 1,
        "not_understood": {"integer over 128 bits": 2, "frem": 1, "call llvm.readcyclecounter": 1},
    });
    assert_eq!(report["summary"], expected);
}

#[test]
fn the_listing_has_facts_and_simplifications_and_is_still_the_same_ir() {
    let sandbox = sandbox();
    let listed = sandbox.run("analyze m.ll").exits(0);
    let listed = listed.shows("%low = and i8 %a, 12 ; 0000??00").shows("; %p: align 8").shows("%a, 1 ; empty");
    let listed = listed.shows("1 %same can be %low: redundant mask").shows("1 %small can be true: decided comparison");
    sandbox.write("listed.ll", listed.shows(r#"1 %"x\0Aret" can be %low"#).stdout);
    let [before, after] = ["m.ll", "- < listed.ll"].map(|file| sandbox.run(&format!("analyze {file} --json -")).json());
    assert_eq!(before["functions"], after["functions"]);
}

#[test]
fn bitcode_is_listed_too() {
    run(&format!("analyze '{MISSED_OPTIMISATIONS}/../../../llvm/tests/reader/square-bit1.bc'"))
        .exits(0)
        .shows("%r = mul i8 %a, %a ; ??????0?");
}

#[test]
fn options_choose_what_is_printed() {
    let sandbox = sandbox();
    let one = sandbox.run(r#"analyze m.ll --function '@"odd\0Aname"'"#).exits(0).shows("lshr").shows("in 1 function");
    let summary = sandbox.run("analyze m.ll --summary").exits(0).shows("redundant mask").shows("in 2 functions");
    assert!(!one.stdout.contains("masks") && !summary.stdout.contains("define"));
    sandbox.run("analyze m.ll --function mask").refuses("there is no function @mask: did you mean @masks?");
    sandbox.run("analyze m.ll --function llvm.fabs.f32").refuses("not a function with a body");
    sandbox.run("analyze m.ll --budget 5").refuses("--exact");
}

#[test]
fn a_depth_limit_loses_what_lies_deeper() {
    let bits = |depth| {
        value(&sandbox().run(&format!("analyze m.ll --depth {depth} --json -")).json(), "same")["known_bits"].clone()
    };
    assert_eq!([bits(1), bits(2)], ["0000????", "0000??00"]);
}

#[test]
fn an_explanation_names_the_rules() {
    let sandbox = sandbox();
    sandbox
        .run("analyze m.ll --explain %same")
        .exits(0)
        .shows("%same: 0000??00")
        .shows("/and ")
        .shows("%low: 0000??00");
    let report = sandbox.run("analyze m.ll --explain low --function masks --json -").exits(0).json();
    assert_eq!(report["explanation"]["steps"][0]["subject"], "%low");
    sandbox
        .run("analyze m.ll --explain %low")
        .refuses(r#"in 2 functions (@masks, @"odd\0Aname"): choose one with --function"#);
    sandbox.run("analyze m.ll --explain %big").refuses("%big has no facts");
    sandbox.run("analyze m.ll --explain %smal").refuses("there is no value %smal: did you mean %small?");
}

#[test]
fn exact_says_where_the_rules_fall_short() {
    let sandbox = Sandbox::new();
    let text = "define i8 @f(i8 noundef %a) {\n%b = add i8 %a, 3\n%r = mul i8 %a, %b\nret i8 %r }";
    sandbox.write("even.ll", text);
    sandbox.run("analyze even.ll --exact --json r.json").exits(0).shows("fall short").shows("as at %r in @f");
    let report = sandbox.run("report r.json --json -").json();
    let found = value(&report, "r");
    assert_eq!([&found["known_bits"], &found["exact"]["by_rules"]["known_bits"]], ["???????0", "????????"]);
    assert_eq!(report["exact"]["shortfalls"][0]["missed_bits"], 1);
}

#[test]
fn a_stored_analysis_opens_again_and_does_not_depend_on_the_threads() {
    let sandbox = sandbox();
    sandbox.run("analyze m.ll --jobs 1 --json one.json").exits(0).shows("define");
    sandbox.run("report one.json").exits(0).shows("@masks %a:").shows("%low: 0000??00").shows("redundant mask");
    let reopened = sandbox.run("report one.json --json -");
    assert_eq!(reopened.stdout, sandbox.read("one.json"));
    assert_eq!(reopened.json()["functions"], sandbox.run("analyze m.ll --jobs 3 --json -").json()["functions"]);
}

#[test]
fn bad_input_and_a_missing_library_are_named() {
    let sandbox = sandbox();
    sandbox.write("cut.ll", &MODULE[..120]);
    sandbox.run("analyze cut.ll").refuses("error: cut.ll:4:27: expected value");
    sandbox.run("analyze absent.ll").refuses("absent.ll: No such file");
    sandbox.run("analyze -").refuses("<stdin>: it holds no IR");
    sandbox.shell("SOUNDBITS_LLVM=./m.ll soundbits analyze m.ll").refuses("apt install libllvm22");
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    let sandbox = Sandbox::new();
    let body: String = (0..5000).map(|index| format!("%v{index} = and i64 %a, 1\n")).collect();
    sandbox.write("long.ll", format!("define void @f(i64 %a) {{\n{body}ret void }}"));
    for option in ["", "--json -"] {
        let script = format!("(soundbits analyze long.ll {option}; echo $? >&2) | head -n 1");
        assert_eq!(sandbox.shell(&script).stderr, "0\n");
    }
}

#[test]
fn the_report_does_not_replace_the_module() {
    let sandbox = sandbox();
    sandbox.run("analyze m.ll --json ./m.ll").refuses("would replace m.ll");
    assert_eq!(sandbox.read("m.ll"), MODULE);
}

#[test]
fn no_name_acts_on_a_terminal_or_a_runner() {
    let sandbox = Sandbox::new();
    let name = r"a\E2\80\AE##[error]\1B";
    let text = format!("define i8 @\"{name}\"(i8 %\"{name}\") {{\n  %r = and i8 %\"{name}\", 0\n  ret i8 %r\n}}\n");
    sandbox.write("names.ll", text);
    for options in ["", "--summary", "--explain %r"] {
        let shown =
            sandbox.run(&format!("analyze names.ll {options}")).exits(0).shows(r"a\E2\80\AE##\5Berror]\1B").stdout;
        assert!(shown.is_ascii() && !shown.contains("##[") && !shown.contains('\u{1b}'), "{shown}");
    }
    sandbox.run("analyze names.ll --exact").exits(0).says("searching 1 function: 2 instructions");
}
