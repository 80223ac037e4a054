//! `soundbits eval`

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use crate::harness::{Run, Sandbox, column, run};

fn piped(arguments: &str, input: impl AsRef<[u8]>) -> Run {
    let sandbox = Sandbox::new();
    sandbox.write("cases", input);
    sandbox.run(&format!("eval {arguments} < cases"))
}

#[test]
fn operands_give_the_same_result_as_arguments_and_as_a_line() {
    let cases = [
        ("add", "01x0 0001", "01?1"),
        ("and", "0b1X_x0 1111", "1??0"),
        ("add", "empty 01", "empty"),
        ("add", "empty empty", "empty"),
        ("urem", "1x 00", "empty"),
        ("select", "x 100 110", "1?0"),
        ("select", "x empty 110", "110"),
        ("select", "1 empty empty", "empty"),
        ("phi", "0101", "0101"),
        ("phi", "0001 empty 0011 1001", "?0?1"),
        ("zext", "01x i8", "0000001?"),
        ("zext", "empty i8", "empty"),
        ("sext --to 4", "1x", "111?"),
        ("sext --to 4", "1x i3", "11?"),
        ("trunc", "101x i2", "1?"),
        ("sext-inreg", "001x i2", "111?"),
        ("sext-inreg --from 2", "001x", "111?"),
        ("concat", "1x 00", "1?00"),
        ("icmp-ult", "0x 1x", "1"),
        ("add-carry", "0001 0001 1", "0011"),
        ("mul@fast --best", "0000x100 01111111", "?????100 1111?100"),
        ("phi --best", "00 01", "0? 0?"),
    ];
    for (rule, operands, result) in cases {
        assert_eq!(run(&format!("eval {rule} {operands}")).exits(0).stdout, format!("{result}\n"), "{rule} {operands}");
        assert_eq!(piped(rule, operands).exits(0).stdout, format!("{result}\n"), "{rule} {operands}");
    }
}

#[test]
fn bad_operands_are_refused() {
    let cases = [
        ("add 01 011", "operands of width 2, 3 do not fit add"),
        ("phi 01 01 011", "operands of width 2, 3 do not fit phi"),
        ("select 11 01 01", "select, which is (1, w, w) -> w"),
        ("bswap 00001111", "for w a multiple of 16"),
        ("add 01", "add takes 2 operands, not 1"),
        ("add 01 02", "operand 2: '2' is not a bit"),
        ("add _ _", "at least one bit"),
        (&format!("ctpop {}", "1".repeat(129)), "at most 128 bits"),
        (&format!("concat {0} {0}", "1".repeat(65)), "do not fit concat"),
        ("zext 01", "zext needs the width of its result"),
        ("zext 0101 i3", "with i3 do not fit zext"),
        ("zext 01 i129", "\"129\" is not a width"),
        ("add 01 01 i2", "add is not a cast"),
        ("add --to 2", "add is not a cast"),
        ("core 01 01", "selects 16 rules"),
    ];
    for (arguments, cause) in cases {
        run(&format!("eval {arguments}")).refuses(cause);
    }
}

#[test]
fn untidy_input_reads_like_clean_input() {
    let untidy = "\u{feff}01\t0?\r\n\r\n  \n# widths may vary\n  1   1 # wraps\r\n0001 0001";
    assert_eq!(piped("add", untidy).exits(0).stdout, "??\n0\n0010\n");
    assert_eq!(piped("add", "").exits(0).stdout, "");
}

#[test]
fn an_error_names_its_line_and_keeps_the_results_before_it() {
    assert_eq!(piped("add", "1 0\n\n1 10\n1 1\n").exits(2).says("line 3: operands of width 1, 2").stdout, "1\n");
    piped("phi", "01 01\r11 11\r").refuses("line 1: lines must end in LF or CRLF");
    piped("add", b"\xff\xfe1\0").refuses("line 1: the input is not UTF-8");
    run("eval add < /dev/zero").refuses("line 1: a line has at most 16 MiB");
}

#[test]
fn each_line_is_answered_before_the_next_is_needed() {
    let sandbox = Sandbox::new();
    let mut child = sandbox.command("soundbits eval xor").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    for (written, answer) in [("01 11\n", "10"), ("1 1\n\n0", "0"), ("? 10\n", "1?")] {
        child.stdin.as_ref().unwrap().write_all(written.as_bytes()).unwrap();
        assert_eq!(answers.next().unwrap().unwrap(), answer);
    }
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let sandbox = Sandbox::new();
    let ended = sandbox.shell("yes '01 01' 2>/dev/null | { soundbits eval add; echo $? > status; } | head -n 1");
    assert_eq!([ended.stdout, ended.stderr, sandbox.read("status")], ["10\n", "", "0\n"]);
}

#[test]
fn a_closed_pipe_hides_no_unsound_case() {
    let sandbox = Sandbox::new();
    let refuted = sandbox.run("prove srem@llvm-pr12541 --widths 4 --json -").exits(1).json();
    let operands = &refuted["results"][0]["counterexample"]["operands"];
    let wrong = format!("{} {}", operands[0].as_str().unwrap(), operands[1].as_str().unwrap());
    for (last, status) in [(wrong.as_str(), "1\n"), ("0001 0001", "0\n")] {
        sandbox.write("cases", "0001 0001\n".repeat(30_000) + last);
        sandbox.shell("{ soundbits eval --best srem@llvm-pr12541 < cases; echo $? > status; } | head -n 1");
        assert_eq!(sandbox.read("status"), status);
    }
    let endless = sandbox.shell("yes '1 1' 2>/dev/null | { soundbits eval --best and; echo $? > status; } | head -n 1");
    endless.says("and the rest are not checked");
    assert_eq!(sandbox.read("status"), "3\n");
}

#[test]
fn the_report_keeps_the_cases_in_order() {
    let report = piped("add --best --json -", "1 1\n0x 01\n1 1\n").exits(0).json();
    assert_eq!(column(&report, "result"), ["0", "??", "0"]);
    assert_eq!(column(&report, "best"), ["0", "??", "0"]);
}
