//! Input past a limit is refused, with little memory and time.

use std::fs::File;

use crate::formats::{MEASUREMENTS, PROOFS};
use crate::harness::{Run, Sandbox};

/// With 1 GB of address space and 20 seconds of processor time.
fn capped(sandbox: &Sandbox, script: &str) -> Run {
    sandbox.shell(&format!("ulimit -v 1000000; ulimit -t 20; {script}"))
}

#[test]
fn arguments_and_lines_have_limits() {
    let sandbox = Sandbox::new();
    sandbox.write("phi", "1 ".repeat(250_001));
    let cases = [
        (format!("prove --widths {}1", "1,".repeat(512)), "at most 1024 bytes"),
        (format!("list {}", "a".repeat(201)), "at most 200"),
        (format!("list '{}b'", "*a".repeat(99)), "no rule matches"),
        (format!("list {}", "or ".repeat(4097)), "at most 4096 names"),
        (format!("list {}", "--peer x ".repeat(65)), "at most 64 peers"),
        (format!("report {}", "x ".repeat(4097)), "at most 4096 reports"),
        (format!("eval add 1{} 1", "_".repeat(1024)), "operand 1 has more than 1024 bytes"),
        ("eval phi < phi".into(), "at most 250000 operands"),
        ("eval add < /dev/zero".into(), "at most 16 MiB"),
    ];
    for (arguments, cause) in cases {
        capped(&sandbox, &format!("soundbits {arguments}")).refuses(cause);
    }
}

#[test]
fn reports_and_baselines_have_limits() {
    let sandbox = Sandbox::new();
    let with_field = |value: &str| PROOFS.replacen("\"width\": 2,", &format!("\"width\": 2, \"later\": {value},"), 1);
    let cases = [
        (with_field(&format!("{}{}", "[".repeat(62), "]".repeat(62))), "nested at most 64 deep"),
        (MEASUREMENTS.replace("3.206392", "1.7e308"), "an impossible interval"),
        (PROOFS.replace("known-bits/zext", &"a".repeat(1025)), "at most 1,024 bytes"),
        (PROOFS.replace("\"width\": 32", "\"width\": 4000000000"), "widths are from 1 to 128"),
        (PROOFS.replace("\"from_width\": 1", "\"from_width\": 0"), "widths are from 1 to 128"),
    ];
    for (content, cause) in cases {
        sandbox.write("bad", content);
        capped(&sandbox, "soundbits report bad").refuses(cause);
        capped(&sandbox, "soundbits prove --baseline bad").refuses(cause);
    }
    File::create(sandbox.path("huge")).unwrap().set_len(5 << 30).unwrap();
    capped(&sandbox, "soundbits report huge").refuses("the limit is 768 MiB");
    sandbox.write("brackets", with_field(&format!("\"\\\\\", \"more\": \"\\\"{}\"", "[".repeat(100))));
    capped(&sandbox, "soundbits report brackets").exits(1);
}
