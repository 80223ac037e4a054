//! Gives the queries that `soundbits prove --emit-smt` wrote to a second solver. `make check-queries` runs it.
//!
//! `check_queries FOLDER SECONDS SOLVER [ARGUMENT...]` runs the solver on each distinct query, with the
//! file's name as its last argument. It fails on a `sat` and on an error. A time-out is only counted.

use std::collections::BTreeMap;
use std::error::Error;
use std::io::{self, Read, Seek};
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode, Stdio};
use std::time::Duration;
use std::{env, fs};

use rayon::prelude::*;
use wait_timeout::ChildExt;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Outcome {
    Agreed,
    TimedOut,
    /// The solver said `unknown`, or lacks the theory.
    Unsupported,
    Disagreed,
    /// It could not read the query, or crashed.
    Failed,
}

impl Outcome {
    const ALL: [(Self, &str); 5] = [
        (Self::Agreed, "agreed"),
        (Self::TimedOut, "timed out"),
        (Self::Unsupported, "unsupported"),
        (Self::Disagreed, "DISAGREED"),
        (Self::Failed, "FAILED"),
    ];

    /// A solver that checks the stated status reports a `sat` as an error, which fails all the same.
    fn of(output: &str, has_succeeded: bool) -> Self {
        match output.trim() {
            "unsat" if has_succeeded => Self::Agreed,
            "unknown" | "unsupported" => Self::Unsupported,
            text if text.lines().any(|line| line == "sat") || text.contains("but got sat") => Self::Disagreed,
            text if ["not supported", "unsupported logic"].iter().any(|it| text.contains(it)) => Self::Unsupported,
            _ => Self::Failed,
        }
    }
}

/// The first file with each query, and the number of files. Comments do not make a query differ.
fn distinct_queries(folder: &Path) -> io::Result<(Vec<PathBuf>, usize)> {
    let entries = fs::read_dir(folder)?.chain(fs::read_dir(folder.join("lemmas"))?);
    let mut files = entries.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
    files.retain(|file| file.extension().is_some_and(|extension| extension == "smt2"));
    files.sort();
    let mut firsts = BTreeMap::new();
    for file in &files {
        let text = fs::read_to_string(file)?;
        let query: String = text.split_inclusive('\n').filter(|line| !line.starts_with(';')).collect();
        firsts.entry(*blake3::hash(query.as_bytes()).as_bytes()).or_insert_with(|| file.clone());
    }
    Ok((firsts.into_values().collect(), files.len()))
}

fn solve(solver: &[String], file: &Path, limit: Duration) -> io::Result<(Outcome, String)> {
    let mut log = tempfile::tempfile()?;
    let mut command = Command::new(&solver[0]);
    command.args(&solver[1..]).arg(file).stdin(Stdio::null()).stdout(log.try_clone()?).stderr(log.try_clone()?);
    let mut child = command.spawn().map_err(|error| io::Error::other(format!("cannot run {}: {error}", solver[0])))?;
    let Some(status) = child.wait_timeout(limit)? else {
        child.kill()?;
        child.wait()?;
        return Ok((Outcome::TimedOut, String::new()));
    };
    let mut output = String::new();
    log.rewind()?;
    log.read_to_string(&mut output)?;
    Ok((Outcome::of(&output, status.success()), output))
}

fn main() -> Result<ExitCode, Box<dyn Error>> {
    let arguments: Vec<String> = env::args().collect();
    let [_, folder, seconds, solver @ ..] = &arguments[..] else { return Err(USAGE.into()) };
    let limit = Duration::try_from_secs_f64(seconds.parse().map_err(|_| USAGE)?)?;
    solver.first().ok_or(USAGE)?;
    let (queries, files) = distinct_queries(Path::new(folder))?;
    println!("{files} files hold {} distinct queries, each allowed {seconds} s", queries.len());

    let check = |file: &PathBuf| {
        let (outcome, output) = solve(solver, file, limit)?;
        if outcome != Outcome::Agreed {
            let first_line = output.lines().next().unwrap_or_default();
            println!("{}: {} {first_line}", Outcome::ALL[outcome as usize].1, file.display());
        }
        Ok(outcome)
    };
    let outcomes = queries.iter().par_bridge().map(check).collect::<io::Result<Vec<_>>>()?;
    let counts = Outcome::ALL.map(|(it, name)| format!("{} {name}", outcomes.iter().filter(|&&of| of == it).count()));
    println!("{}", counts.join(", ").to_lowercase());
    let holds = outcomes.contains(&Outcome::Agreed) && outcomes.iter().all(|&outcome| outcome < Outcome::Disagreed);
    Ok(if holds { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

const USAGE: &str = "usage: check_queries FOLDER SECONDS SOLVER [ARGUMENT...]";

#[test]
fn only_a_clean_unsat_is_an_agreement() {
    let cases = [
        ("unsat\n", true, Outcome::Agreed),
        ("unsat\n", false, Outcome::Failed),
        ("(error \"line 3: unknown constant\")\nunsat\n", true, Outcome::Failed),
        ("", true, Outcome::Failed),
        ("sat\n", true, Outcome::Disagreed),
        ("Expected result unsat but got sat", false, Outcome::Disagreed),
        ("unknown\n", true, Outcome::Unsupported),
    ];
    for (output, has_succeeded, outcome) in cases {
        assert_eq!(Outcome::of(output, has_succeeded), outcome, "{output}");
    }
}
