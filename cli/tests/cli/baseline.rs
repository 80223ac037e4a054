//! `--baseline`

use serde_json::{Value, json};

use crate::harness::{Run, Sandbox};

/// A baseline whose first entry is exhaustive and whose second is sampled, after an `edit`.
fn with_baseline(edit: impl FnOnce(&mut Value)) -> Sandbox {
    let sandbox = Sandbox::new();
    let arguments = "precision mul@fast --widths 3,9 --samples 40 --seed 7 --sampler uniform --brief --json -";
    let mut baseline = sandbox.run(arguments).exits(0).json();
    edit(&mut baseline);
    sandbox.write("baseline.json", baseline.to_string());
    sandbox
}

fn check(sandbox: &Sandbox, arguments: &str) -> Run {
    sandbox.run(&format!("precision --baseline baseline.json {arguments}"))
}

fn shift(count: &mut Value, by: i64) {
    *count = json!(count.as_i64().unwrap() + by);
}

#[test]
fn a_baseline_supplies_the_options_that_are_not_given() {
    let sandbox =
        with_baseline(|baseline| assert!(baseline["timings"].is_null() && baseline["results"][0]["worst"].is_null()));
    check(&sandbox, "mul@fast").exits(0).shows("against the baseline: 2 the same");
    check(&sandbox, "mul@fast and --widths 3").exits(0).shows("against the baseline: 1 the same, 1 new");
}

#[test]
fn a_fall_fails_and_is_kept_in_the_report() {
    for (entry, width, field, by) in [(0, 3, "missed_bits", -1), (0, 3, "exact_cases", 1), (1, 9, "missed_bits", -1)] {
        let sandbox = with_baseline(|baseline| shift(&mut baseline["results"][entry][field], by));
        let fell = format!("fell: known-bits/mul@fast at width {width}:");
        check(&sandbox, "mul@fast --json now.json").exits(1).shows(&fell).shows("1 the same, 1 worse");
        sandbox.run("report now.json").exits(1).shows(&fell);
    }
}

#[test]
fn a_rise_passes() {
    let sandbox = with_baseline(|baseline| shift(&mut baseline["results"][0]["missed_bits"], 1));
    check(&sandbox, "mul@fast").exits(0).shows("1 the same, 1 better");
}

#[test]
fn settling_more_of_the_best_result_is_no_fall() {
    let sandbox = with_baseline(|baseline| {
        for (field, by) in [("best_bits", -1), ("missed_bits", -1), ("unsettled_bits", 1)] {
            shift(&mut baseline["results"][1][field], by);
        }
    });
    check(&sandbox, "mul@fast").exits(0).shows("2 the same");
}

#[test]
fn a_run_must_have_the_entries_at_its_widths() {
    let sandbox = with_baseline(|baseline| {
        let mut gone = baseline["results"][0].clone();
        gone["rule"] = json!("known-bits/gone");
        baseline["results"].as_array_mut().unwrap().push(gone);
    });
    check(&sandbox, "--widths 3").exits(1).shows("missing: the baseline has known-bits/gone at width 3");
    assert_eq!(check(&sandbox, "--widths 3 --json -").json()["missing"], json!(["known-bits/gone at width 3"]));
    check(&sandbox, "mul@fast").exits(1).shows("2 the same, 1 missing");
    check(&sandbox, "mul@fast --widths 9").exits(0).shows("1 the same, 2 unchecked");
}

/// A baseline of `command` over `selection`, which has one more rule than the program does: `add@gone`.
fn with_a_rule_gone(command: &str, selection: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    let mut baseline = sandbox.run(&format!("{command} {selection} --widths 2 --json -")).exits(0).json();
    let mut gone = baseline["results"][0].clone();
    gone["rule"] = json!("known-bits/add@gone");
    if command == "prove" {
        gone["verdict"] = json!("refuted");
    }
    baseline["results"].as_array_mut().unwrap().push(gone);
    sandbox.write("base", baseline.to_string());
    sandbox
}

#[test]
fn the_selected_rules_decide_what_a_run_must_have() {
    for command in ["prove", "precision"] {
        let sandbox = with_a_rule_gone(command, "'add*' xor");
        let runs = [
            ("xor 'add*'", 1, "0 unchecked"),
            ("'known-bits/add*' known-bits/xor", 1, "0 unchecked"),
            ("'add*' xor and", 1, "0 unchecked"),
            ("'ad[d]*'", 1, "1 unchecked"),
            ("'add*' xor --accept-missing or", 1, "0 unchecked"),
            ("'add*' xor --accept-missing add@gone", 0, "0 unchecked"),
            ("'add*' --accept-missing '*'", 0, "1 unchecked"),
        ];
        for (arguments, code, unchecked) in runs {
            let (selection, accepted) = arguments.split_at(arguments.find(" --").unwrap_or(arguments.len()));
            let run = format!("{command} {selection} --widths 2");
            sandbox.run(&format!("{run} --baseline base {accepted}")).exits(code).shows(unchecked);
            sandbox.run(&format!("{run} --json now")).exits(0);
            let junit = sandbox.run(&format!("report now --baseline base {accepted} --junit -")).exits(code).stdout;
            assert_eq!(junit.contains("missing at width 2"), code == 1, "{junit}");
        }
        let entries = sandbox.read("base").matches("\"rule\":").count();
        let part = sandbox.run(&format!("{command} xor --widths 2 --baseline base --json -")).exits(0);
        assert_eq!(part.json()["unchecked"], entries - 1);
    }
}

#[test]
fn a_rule_that_a_glob_leaves_out_is_not_gone() {
    let sandbox = Sandbox::new();
    sandbox.run("prove 'srem*' srem@llvm-pr12541 --widths 4 --json base").exits(1);
    sandbox.run("prove 'srem*' --widths 4 --baseline base --json now").exits(0).shows("1 unchecked");
    sandbox.run("report now --baseline base").exits(0).shows("1 unchecked");
}

#[test]
fn a_sampled_check_says_so() {
    let sandbox = with_baseline(|_| ());
    for format in ["", "--markdown -", "--html -"] {
        check(&sandbox, &format!("mul@fast {format}")).exits(0).shows("1 checked on sampled cases only");
    }
    check(&sandbox, "mul@fast --junit -").exits(0).shows("measured at width 3; sampled at width 9");
    assert!(!check(&sandbox, "mul@fast --widths 3").exits(0).stdout.contains("sampled"));
}

#[test]
fn only_a_run_that_passes_on_every_entry_replaces_its_baseline() {
    let sandbox = with_baseline(|baseline| shift(&mut baseline["results"][0]["missed_bits"], -1));
    let before = sandbox.read("baseline.json");
    sandbox.run("precision mul@fast --widths 3 --json now.json").exits(0);
    for command in ["precision mul@fast", "report now.json"] {
        for baseline in ["./baseline.json", "- < baseline.json"] {
            let run = sandbox.run(&format!("{command} --json baseline.json --baseline {baseline}"));
            run.exits(1).shows("fell:").says("baseline.json is left as it was");
        }
    }
    check(&sandbox, "mul@fast --widths 9 --json baseline.json").exits(2).says("lacks some of its entries");
    assert_eq!(sandbox.read("baseline.json"), before);

    let sandbox = with_baseline(|baseline| shift(&mut baseline["results"][0]["missed_bits"], 1));
    check(&sandbox, "mul@fast --json baseline.json").exits(0).shows("1 better");
    check(&sandbox, "mul@fast").exits(0).shows("2 the same");
}

#[test]
fn unlike_measurements_are_not_compared() {
    let sandbox = with_baseline(|baseline| shift(&mut baseline["results"][0]["cases"], 1));
    for option in ["--seed 8", "--samples 41", "--sampler varied", "--exhaustive"] {
        let theirs = "mul@fast at width 9 measured with --sampler uniform --samples 40 --seed 7";
        check(&sandbox, &format!("mul@fast {option}")).refuses(theirs);
    }
    check(&sandbox, "mul@fast").exits(3).shows("not comparable: known-bits/mul@fast at width 3");
}

#[test]
fn a_run_that_would_compare_nothing_refuses() {
    let sandbox = with_baseline(|_| ());
    check(&sandbox, "add").refuses("nothing would be compared");
    check(&sandbox, "--widths 4").refuses("nothing would be compared");
    check(&with_baseline(|baseline| baseline["results"] = json!([])), "").refuses("it has no results");
    sandbox.run("list --json - > baseline.json").exits(0);
    check(&sandbox, "").refuses("not a report of `soundbits precision`");
    check(&Sandbox::new(), "").refuses("cannot read baseline.json");
}

#[test]
fn a_measurement_with_no_case_never_passes() {
    let sandbox = with_baseline(|baseline| baseline["results"][0]["cases"] = json!(0));
    sandbox.run("report baseline.json").exits(3).shows("at width 3: no case has a defined result");
}
