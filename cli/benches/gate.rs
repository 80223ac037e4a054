//! Times `soundbits prove` beside another build of the command, and prints a Markdown table of processor times.
//! Run it with `make bench PARTS=gate PEER=PROGRAM`.
//!
//! Words given as arguments select rules, as for `prove`.

#[path = "../../verify/benches/summary/mod.rs"]
mod summary;

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

/// The runs with a full cache, of which the mean is taken.
const PASSES: u32 = 5;
const TICKS_PER_SECOND: f64 = 100.0;

/// The processor seconds, in user mode and in the system, of all the children that have ended.
fn seconds_of_children() -> f64 {
    let status = fs::read_to_string("/proc/self/stat").unwrap();
    let after_name = status.rsplit_once(") ").unwrap().1.split(' ');
    after_name.skip(13).take(2).map(|ticks| ticks.parse::<f64>().unwrap()).sum::<f64>() / TICKS_PER_SECOND
}

fn prove(program: &Path, rules: &[String], cache: &Path) -> f64 {
    let before = seconds_of_children();
    let output = Command::new(program).arg("prove").args(rules).arg("--cache-dir").arg(cache).output().unwrap();
    assert!(output.status.success(), "{}: {}", program.display(), String::from_utf8_lossy(&output.stderr));
    seconds_of_children() - before
}

/// The same code in a file with another hash, as after an edit that changes no rule.
fn rebuilt(program: &Path, folder: &Path, pass: u32) -> PathBuf {
    let copy = folder.join("soundbits");
    fs::copy(program, &copy).unwrap();
    fs::File::options().append(true).open(&copy).unwrap().write_all(&pass.to_le_bytes()).unwrap();
    copy
}

/// With an empty cache, with a full one, and with a full one after a rebuild.
fn times(program: &Path, rules: &[String]) -> [f64; 3] {
    let folder = tempfile::tempdir().unwrap();
    let run = |program: &Path| prove(program, rules, &folder.path().join("cache"));
    let mean = |pass: &dyn Fn(u32) -> f64| (0..PASSES).map(pass).sum::<f64>() / f64::from(PASSES);
    [run(program), mean(&|_| run(program)), mean(&|pass| run(&rebuilt(program, folder.path(), pass)))]
}

fn main() {
    let rules = Vec::from_iter(env::args().skip(1).filter(|word| !word.starts_with('-')));
    let peer = env::var_os("SOUNDBITS_PEER_BUILD").filter(|path| !path.is_empty());
    let peer = PathBuf::from(peer.expect("name another build of the command: make bench PARTS=gate PEER=PROGRAM"));
    let [theirs, ours] = [&peer, Path::new(env!("CARGO_BIN_EXE_soundbits"))].map(|program| times(program, &rules));
    summary::start("gate");
    for (row, state) in ["with an empty cache", "again", "again, after a rebuild"].into_iter().enumerate() {
        summary::row(&format!("`prove` {state}, processor time"), ours[row], "the other build", theirs[row]);
    }
}
