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
    sandbox.write("report.json", "old");
    let cut_short = sandbox.shell("trap '' XFSZ; ulimit -f 1; soundbits list --json report.json");
    cut_short.exits(2).says("cannot write to report.json").shows("known-bits/add");
    assert_eq!(sandbox.shell("cat report.json; ls -A").stdout, "oldreport.json\n");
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

#[test]
fn a_full_disk_is_an_error() {
    for arguments in ["list --json /dev/full", "list > /dev/full", "eval add 1 1 > /dev/full"] {
        run(arguments).exits(2).says("No space left");
    }
}

#[test]
fn a_closed_pipe_changes_no_verdict() {
    let sandbox = Sandbox::new();
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let mut prove = sandbox.command("soundbits prove add --widths 32 --budget 1 --json report.json 2>&1");
    assert_eq!(prove.stdout(writer).status().unwrap().code(), Some(3));
    sandbox.run("report report.json").exits(3);
}
