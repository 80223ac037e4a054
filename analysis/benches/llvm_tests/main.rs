//! How many of the constants that `opt` finds in LLVM's own tests the analysis finds too. Run it with `make llvm-tests`.

use std::collections::BTreeSet;
use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::LazyLock;

use anyhow::{Context, Result, ensure};
use clap::Parser;
use rayon::prelude::*;
use regex::Regex;
use soundbits_analysis::{Fact, Options, analyze};
use soundbits_llvm::ir::{Function, Op, Scalar, ValueId, VectorLength};
use soundbits_llvm::read_bytes;

const PASSES: &str = "-passes=ipsccp,function(correlated-propagation,constraint-elimination,instsimplify,instcombine<no-verify-fixpoint>)";

static PARAMETER: LazyLock<Regex> = LazyLock::new(|| Regex::new(r#" (%([-\w$.]+|"[^"]*")[,)])"#).unwrap());
static HEADER: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"(?m)^define .*$").unwrap());
/// A function whose last instruction returns an integer literal.
static FOLDED: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"(?m)^  ret i\d+ (-?\d+|true|false)\b").unwrap());

#[derive(Parser)]
struct Arguments {
    /// Folders of tests
    #[arg(required = true)]
    folders: Vec<PathBuf>,
    /// LLVM's optimiser
    #[arg(long)]
    opt: PathBuf,
    /// Name each function whose constant is missed
    #[arg(long)]
    misses: bool,
    /// Cargo passes this
    #[arg(long, hide = true)]
    bench: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Outcome {
    Found,
    Missed,
    /// The result is poison or is never reached, so any constant is right. This counts as missed.
    Empty,
    Other,
}

fn main() -> Result<()> {
    let (arguments, mut others) = (Arguments::parse(), 0);
    println!("| folder | constants | found | share | empty | another constant |\n|---|--:|--:|--:|--:|--:|");
    let mut all = Vec::new();
    for folder in &arguments.folders {
        let files = fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<Result<BTreeSet<_>>>()?;
        let tests = files.par_iter().filter(|file| file.extension().is_some_and(|it| it == "ll"));
        let outcomes = tests.map(|file| compare(&arguments, file).with_context(|| file.display().to_string()));
        let outcomes = outcomes.collect::<Result<Vec<_>>>()?.concat();
        others += row(&folder.file_name().unwrap_or_default().display().to_string(), &outcomes);
        all.extend(outcomes);
    }
    row("all", &all);
    ensure!(others == 0, "{others} constants differ from LLVM's");
    Ok(())
}

/// Gives the number of other constants.
fn row(name: &str, outcomes: &[Outcome]) -> usize {
    let [found, empty, other] =
        [Outcome::Found, Outcome::Empty, Outcome::Other].map(|it| outcomes.iter().filter(|&&own| own == it).count());
    let share = 100.0 * found as f64 / outcomes.len() as f64;
    println!("| {name} | {} | {found} | {share:.1}% | {empty} | {other} |", outcomes.len());
    other
}

/// A test that `opt` rejects has no constants.
fn compare(arguments: &Arguments, file: &Path) -> Result<Vec<Outcome>> {
    let Some(plain) = opt(&arguments.opt, &fs::read(file)?, &[])? else { return Ok(Vec::new()) };
    let marked = HEADER
        .replace_all(&plain, |header: &regex::Captures| PARAMETER.replace_all(&header[0], " noundef $1").into_owned());
    let Some(folded) = opt(&arguments.opt, marked.as_bytes(), &[PASSES])?.filter(|text| FOLDED.is_match(text)) else {
        return Ok(Vec::new());
    };
    let (before, after) = (read_bytes("test.ll", marked.as_bytes())?, read_bytes("folded.ll", folded.as_bytes())?);
    let mut outcomes = Vec::new();
    for (function, facts) in before.functions.iter().zip(analyze(&before, &Options::default())) {
        let Some(end) = only_return(function).filter(|&end| function.is_variable(function.operands_of(end)[0])) else {
            continue;
        };
        let twin = after.functions.iter().find(|twin| twin.name == function.name);
        let Some(expected) = twin.and_then(returned_literal) else { continue };
        let outcome =
            match facts.of_operand(end, 0) {
                Fact::Empty => Outcome::Empty,
                _ if !facts.is_reachable(function.block_of(end)) => Outcome::Empty,
                Fact::Integer(fact) if fact.range().is_constant() => {
                    if Some(fact.range().first().unsigned()) == expected { Outcome::Found } else { Outcome::Other }
                }
                _ => Outcome::Missed,
            };
        if outcome == Outcome::Other || arguments.misses && outcome != Outcome::Found {
            eprintln!(
                "{}: @{}{}",
                file.display(),
                function.name,
                if outcome == Outcome::Other { " differs" } else { "" }
            );
        }
        outcomes.push(outcome);
    }
    Ok(outcomes)
}

/// If there is just one, and it returns an integer.
fn only_return(function: &Function) -> Option<ValueId> {
    let mut returns = function.variables().filter(|&id| function.value(id).op == Op::Return);
    let (end, None) = (returns.next()?, returns.next()) else { return None };
    let ty = function.value(*function.operands_of(end).first()?).ty;
    (matches!(ty.scalar, Scalar::Integer(_)) && ty.lanes == VectorLength::None).then_some(end)
}

/// The reader has no bits for one of over 128.
fn returned_literal(function: &Function) -> Option<Option<u128>> {
    match function.value(function.operands_of(only_return(function)?)[0]).op {
        Op::Constant(bits) => Some(Some(bits)),
        Op::Other(name) if function.other_names[name as usize] == "wide constant" => Some(None),
        _ => None,
    }
}

/// What it prints, unless it fails.
fn opt(program: &Path, text: &[u8], options: &[&str]) -> Result<Option<String>> {
    let mut child = Command::new(program)
        .arg("-S")
        .args(options)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()?;
    // It reads all its input before it writes.
    child.stdin.take().context("it has no input")?.write_all(text)?;
    let output = child.wait_with_output()?;
    Ok(output.status.success().then(|| String::from_utf8_lossy(&output.stdout).into_owned()))
}
