//! A report is written whole or not at all.

use std::fs;
use std::os::unix::fs::PermissionsExt;

use crate::harness::{Sandbox, run};

#[test]
fn an_unwritable_path_is_found_before_the_work_starts() {
    for path in ["missing/report.json", "/dev/null/report.json", ".", "missing/"] {
        for command in ["prove", "precision", "compare mul mul@fast"] {
            run(&format!("{command} --json {path}")).refuses(&format!("cannot write to {path}"));
        }
    }
    run("prove --emit-smt /dev/null/queries").refuses("cannot write to /dev/null/queries");
    Sandbox::new().shell("ln -s loop loop; soundbits prove --json loop").refuses("cannot write to loop");
}

#[test]
fn a_failed_write_leaves_the_old_report_and_nothing_else() {
    let sandbox = Sandbox::new();
    let old = sandbox.run("list and --json -").stdout;
    sandbox.write("report.json", &old);
    let cut_short = sandbox.shell("trap '' XFSZ; ulimit -f 1; soundbits list --json report.json");
    cut_short.exits(2).says("cannot write to report.json").shows("known-bits/add");
    assert_eq!(sandbox.shell("cat report.json; ls -A").stdout, old + "report.json\n");
}

#[test]
fn links_and_permissions_are_kept() {
    let sandbox = Sandbox::new();
    let mode = || fs::metadata(sandbox.path("kept/real.json")).unwrap().permissions().mode() & 0o777;
    sandbox.shell("mkdir kept; ln -s real.json kept/link; umask 027; soundbits list and --json kept/link").exits(0);
    assert_eq!(mode(), 0o640);
    sandbox.shell("chmod 604 kept/real.json; soundbits list xor --json kept/link").exits(0);
    assert_eq!(mode(), 0o604);
    assert!(sandbox.path("kept/link").is_symlink() && sandbox.read("kept/real.json").contains("known-bits/xor"));
}

#[test]
fn streams_are_written_in_place() {
    let sandbox = Sandbox::new();
    let report = sandbox.run("list and --json -").stdout;
    sandbox.shell("echo first > log; soundbits list and --json /dev/stdout >> log").exits(0);
    sandbox.shell("soundbits list and --json /dev/fd/3 3>> log").exits(0);
    sandbox.shell("mkfifo pipe; soundbits list and --json pipe & cat pipe >> log; wait").exits(0);
    assert_eq!(sandbox.read("log"), format!("first\n{}", report.repeat(3)));
}

/// Each command, and each format on standard output.
const WRITERS: [&str; 15] = [
    "list",
    "list --json -",
    "prove and --widths 1",
    "precision and --widths 1",
    "compare and and --widths 1",
    "eval add 1 1",
    "eval add 1 1 --json /dev/null",
    "report stored.json",
    "report stored.json --junit -",
    "report stored.json --markdown -",
    "report stored.json --csv -",
    "report stored.json --html -",
    "report --schema",
    "completions bash",
    "--help",
];

fn with_a_report() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.run("prove core --widths 1-2 --json stored.json").exits(0);
    sandbox
}

#[test]
fn a_full_disk_is_an_error() {
    let sandbox = with_a_report();
    for arguments in WRITERS {
        sandbox.run(&format!("{arguments} > /dev/full")).exits(2).says("No space left");
    }
    for format in ["json", "junit", "markdown", "csv", "html"] {
        sandbox.run(&format!("report stored.json --{format} /dev/full")).exits(2).says("No space left");
        let old = sandbox.run(&format!("prove and --widths 1 --{format} -")).stdout;
        sandbox.write("kept", &old);
        let cut_short = format!("trap '' XFSZ; ulimit -f 1; soundbits report stored.json --{format} kept");
        sandbox.shell(&cut_short).exits(2).says("cannot write to kept").shows("known-bits/add");
        assert_eq!(sandbox.shell("cat kept; ls -A").stdout, old + "kept\nstored.json\n");
    }
}

#[test]
fn a_closed_pipe_ends_quietly_and_changes_no_verdict() {
    let sandbox = with_a_report();
    let unread = |arguments: &str| {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let ended = sandbox.command(&format!("soundbits {arguments}")).stdout(writer).output().unwrap();
        assert!(!String::from_utf8(ended.stderr).unwrap().contains("error"), "{arguments}");
        ended.status.code().unwrap()
    };
    for arguments in WRITERS {
        assert_eq!(unread(arguments), 0, "{arguments}");
    }
    assert_eq!(unread("prove add --widths 32 --budget 1 --no-cache --annotations --json report.json 2>&1"), 3);
    sandbox.run("report report.json").exits(3);
}

#[test]
fn outputs_are_checked_first_and_replace_no_input() {
    let sandbox = with_a_report();
    for format in ["junit", "markdown", "csv", "html"] {
        sandbox.run(&format!("prove --{format} missing/file")).refuses("cannot write to missing/file");
        sandbox.run(&format!("report stored.json --{format} ./stored.json")).refuses("would replace a report");
    }
    sandbox.run("prove --json same --csv ./same").refuses("would replace a report or another output");
    sandbox.run("prove --json - --csv -").refuses("only one format can go to standard output");
}
