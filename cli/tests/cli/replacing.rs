//! What an output may replace, and what it must.

use crate::harness::{Sandbox, run_with_wrong_rules};

const FORMATS: [&str; 5] = ["json", "junit", "markdown", "csv", "html"];
const IR: &str = "define i8 @f(i8 %x) {\n  %y = and i8 %x, 3\n  ret i8 %y\n}\n";

#[test]
fn a_format_replaces_its_own_files_and_no_others() {
    let sandbox = Sandbox::new();
    let prove = |format: &str, file: &str| sandbox.run(&format!("prove and --widths 1 --{format} {file}"));
    let strangers = [("notes", "# Notes\n"), ("page", "<!DOCTYPE html>\n"), ("tasks", r#"{"command": "prove"}"#)];
    strangers.iter().for_each(|(name, content)| sandbox.write(name, content));
    for format in FORMATS {
        sandbox.write(format, "");
        prove(format, format).exits(0);
        prove(format, format).exits(0);
    }
    for format in FORMATS {
        for file in FORMATS.into_iter().chain(strangers.map(|it| it.0)).filter(|&file| file != format) {
            let before = sandbox.read(file);
            prove(format, file).refuses(&format!("would replace {file}, which is not"));
            assert_eq!(sandbox.read(file), before);
        }
    }
    sandbox.shell("GITHUB_STEP_SUMMARY=notes soundbits report json --markdown notes").exits(0);
}

#[test]
fn no_command_replaces_ir_or_another_commands_report() {
    let sandbox = Sandbox::new();
    sandbox.write("one.ll", IR);
    sandbox.write("two.ll", IR);
    let commands = [
        "list and",
        "prove and --widths 1",
        "precision and --widths 1",
        "compare and and --widths 1",
        "eval and 1 1",
        "harvest two.ll",
        "analyze two.ll",
    ];
    for (index, command) in commands.into_iter().enumerate() {
        sandbox.run(&format!("{command} --json {index}")).exits(0);
        let saved = format!("\u{feff}{}", sandbox.read(&index.to_string()).replace('\n', "\r\n"));
        sandbox.write(&index.to_string(), saved);
        sandbox.run(&format!("{command} --json {index}")).exits(0);
        let other = if index == 0 { "one.ll".into() } else { (index - 1).to_string() };
        for file in ["one.ll", &other] {
            let before = sandbox.read(file);
            sandbox.run(&format!("{command} --json {file}")).exits(2).says(&format!("would replace {file}"));
            assert_eq!(sandbox.read(file), before);
        }
    }
}

#[test]
fn a_glob_after_an_output_option_loses_no_report() {
    let sandbox = Sandbox::new();
    let refuted = run_with_wrong_rules("prove add@hasty --widths 2 --no-cache --json -").stdout;
    sandbox.write("a.json", &refuted);
    sandbox.run("prove and --widths 2 --json b.json").exits(0);
    for format in FORMATS {
        sandbox.run(&format!("report --{format} *.json")).refuses("would replace a.json");
    }
    sandbox
        .run("report b.json --json a.json")
        .refuses("whose result for known-bits/add@hasty at width 2 the inputs lack");
    assert_eq!(sandbox.read("a.json"), refuted);
    sandbox.run("report a.json b.json --json a.json").exits(1);
    sandbox.run("report a.json").exits(1).shows("1 rule proved, 1 rule refuted");
}

#[test]
fn a_merge_is_stored_again_with_newer_results() {
    let sandbox = Sandbox::new();
    sandbox.run("prove and --widths 1 --json b.json").exits(0);
    sandbox.write("a.json", sandbox.read("b.json").replace("\"proved\"", "\"refuted\""));
    sandbox.run("report --json *.json").refuses("would replace a.json");
    sandbox.run("report b.json --json a.json").exits(0);
    sandbox.run("report --json a.json b.json").exits(0);
}

#[test]
fn an_error_takes_the_place_of_the_last_results() {
    let sandbox = Sandbox::new();
    let outputs = FORMATS.map(|format| format!("--{format} {format}")).join(" ");
    sandbox.run("prove and --widths 1-2 --shard 1/2 --json 1").exits(0);
    let failures = [
        ("report 1", "shard 2/2 is missing"),
        ("report absent", "cannot read absent"),
        ("prove adder", "no rule matches"),
        ("prove --peer absent.so", "cannot be loaded"),
    ];
    for (command, cause) in failures {
        sandbox.run(&format!("prove and --widths 1 {outputs}")).exits(0);
        let json = sandbox.read("json");
        sandbox.run(&format!("{command} {outputs}")).refuses(cause);
        assert_eq!(sandbox.read("json"), json);
        for text in FORMATS[1..].iter().map(|format| sandbox.read(format)) {
            assert!(text.contains(cause) && !text.contains("known-bits/and"), "{text}");
        }
        assert_eq!(quick_junit::Report::deserialize_from_str(&sandbox.read("junit")).unwrap().failures, 1);
    }
}
