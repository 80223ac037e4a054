//! Ctrl-C, and rules that panic or pass a limit.

use std::os::unix::process::ExitStatusExt;
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{env, fs, thread};

use soundbits::Rule;
use soundbits_domain::{Abstract, Boolean, KnownBits, Word};
use soundbits_transfer::known_bits::add::add;

use crate::harness::{Run, Sandbox, column};

/// Fails at width 3, and at the sampled width 20: natively, or as a term.
fn fragile<W: Word>(operands: &[KnownBits<W>], breaks: bool) -> KnownBits<W> {
    assert!(!breaks || ![3, 20].contains(&operands[0].width()), "no luck\ntoday");
    add(operands[0], operands[1])
}

/// At width 20, the term never ends.
fn endless<W: Word>(operands: &[KnownBits<W>]) -> KnownBits<W> {
    let sum = add(operands[0], operands[1]);
    let spin = || (0..u64::MAX).fold(sum, |sum, _| !sum.map_words(|word| word + word));
    if sum.width() == 20 { W::Bool::constant(false).branch(spin, || sum) } else { sum }
}

/// Sound, with many shifters that the solver must build at great widths.
fn hungry<W: Word>(operands: &[KnownBits<W>]) -> KnownBits<W> {
    let (sum, mut word) = (add(operands[0], operands[1]), operands[0].min());
    for _ in 0..sum.width().saturating_sub(8) * 50 {
        word = (word << operands[1].min()) ^ operands[0].max();
    }
    sum.map_words(|known| known & word)
}

/// The program over those rules. [`faulty`] runs it in a process of its own.
#[test]
fn program() {
    let Ok(arguments) = env::var("FAULTY_ARGUMENTS") else { return };
    let mut rules = Rule::known_bits();
    let add = rules.iter().find(|rule| rule.operation.name == "add").unwrap().operation.clone();
    rules.extend([
        Rule::variant(&add, "native", |it, _| fragile(it, true), |it, _| fragile(it, false)),
        Rule::variant(&add, "symbolic", |it, _| fragile(it, false), |it, _| fragile(it, true)),
        Rule::variant(&add, "endless", |it, _| endless(it), |it, _| endless(it)),
        Rule::variant(&add, "hungry", |it, _| hungry(it), |it, _| hungry(it)),
    ]);
    let words = ["soundbits"].into_iter().chain(arguments.split(' '));
    let mut output = Vec::new();
    let status = soundbits::run(rules, words, &mut std::io::stdin(), &mut output).unwrap();
    fs::write("output", output).unwrap();
    std::process::exit(if status == soundbits::Status::Undecided { 3 } else { 0 });
}

/// Runs a command that must end undecided, and print no panic of its own.
fn faulty(arguments: &str, input: &str) -> Run {
    let (sandbox, tests) = (Sandbox::new(), env::current_exe().unwrap());
    sandbox.write("input", input);
    let program = format!("FAULTY_ARGUMENTS='{arguments}' '{}' faults::program --nocapture", tests.display());
    let run = sandbox.shell(&format!("{program} <input >/dev/null; status=$?; cat output; exit $status")).exits(3);
    assert!(!run.stderr.contains("panicked at"), "{}", run.stderr);
    run
}

const PANIC: &str = "it panicked: no luck today (cli/tests/cli/faults.rs:16)";

#[test]
fn prove_reports_a_panic_and_goes_on() {
    faulty("prove add@native add@symbolic add --widths 2-4 --no-cache --jobs 3", "")
        .shows(&format!("undecided: known-bits/add@native at width 3: {PANIC}"))
        .shows(&format!("undecided: known-bits/add@symbolic at width 3: {PANIC}"))
        .shows("known-bits/add@native proved 2,4")
        .shows("known-bits/add proved 2-4");
}

#[test]
fn precision_reports_a_panic_and_goes_on() {
    let command = "precision add@native add@symbolic --widths 3,4,20 --samples 2500 --no-cache --jobs 3";
    faulty(command, "")
        .shows(&format!("undecided: known-bits/add@native at width 3,20: {PANIC}"))
        .shows(&format!("undecided: known-bits/add@symbolic at width 20: {PANIC}"));
    let report = faulty(&format!("{command} --json -"), "").json();
    assert_eq!(column(&report, "cases"), [0, 6561, 0, 729, 6561, 2500]);
}

#[test]
fn compare_blames_the_rule_that_panics() {
    for (pair, rule) in [("add add@native", "native"), ("add@symbolic add", "symbolic")] {
        faulty(&format!("compare {pair} --widths 3,4,20 --samples 50 --no-cache --jobs 3"), "")
            .shows(&format!("undecided: known-bits/add@{rule} at width 3,20: {PANIC}"))
            .shows("4 exhaustive 6,561");
    }
}

#[test]
fn eval_reports_a_panic_once_and_goes_on() {
    let run = faulty("eval add@native", "001 001\n01 01\n011 001\n").says(PANIC);
    assert_eq!((run.stdout.as_str(), run.stderr.lines().count()), ("undecided\n10\nundecided\n", 1));
    assert_eq!(column(&faulty("eval add@native 001 001 --json -", "").json(), "fault"), [PANIC]);
}

#[test]
fn a_term_has_a_limit() {
    faulty("prove add@endless --widths 20,21 --no-cache", "")
        .shows("at width 20: its term has more than the limit of 8000000 operations (cli/tests/cli/faults.rs:")
        .shows("known-bits/add@endless proved 21");
}

#[test]
fn only_the_rule_that_exhausts_the_memory_is_blamed() {
    faulty("prove add@hungry and or xor add --widths 8,63,64 --memory 50 --no-cache --jobs 4", "")
        .shows("add@hungry at width 63-64: Z3 needs more than the memory limit of 50 MB (cli/tests/cli/faults.rs:")
        .shows("known-bits/add@hungry proved 8")
        .shows("4 rules proved, 1 rule undecided");
}

#[test]
fn ctrl_c_keeps_finished_proofs_and_old_reports() {
    let sandbox = Sandbox::new();
    let old = sandbox.run("prove and -w 1 --json -").stdout;
    sandbox.write("report.json", &old);
    let mut prover = sandbox.command("exec soundbits prove mul -w 1,2,64 -j 1 --cache-dir cache --json report.json");
    let mut prover = prover.stderr(Stdio::null()).spawn().unwrap();
    let entries = || {
        let files = fs::read_dir(sandbox.path("cache")).into_iter().flatten();
        files.map(|file| fs::read_to_string(file.unwrap().path()).unwrap().lines().count()).sum::<usize>()
    };
    while entries() < 20 {
        assert_eq!(prover.try_wait().unwrap(), None);
        thread::sleep(Duration::from_millis(10));
    }
    // A job that a shell has put in the background ignores SIGINT, and so does all that it starts.
    let is_ignored = Command::new("sh").args(["-c", "kill -INT $$"]).status().unwrap().success();
    let signal = if is_ignored { libc::SIGTERM } else { libc::SIGINT };
    sandbox.shell(&format!("kill -{signal} {}", prover.id())).exits(0);
    assert_eq!(prover.wait().unwrap().signal(), Some(signal));
    assert_eq!((sandbox.read("report.json").as_str(), fs::read_dir(sandbox.path("")).unwrap().count()), (&*old, 2));
    sandbox.run("prove mul -w 1,2 --cache-dir cache").exits(0).shows("2 from the cache");
}
