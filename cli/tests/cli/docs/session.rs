//! Runs a page's `console` blocks in a copy of the repository. `docs/testing.md` gives the notation.

use std::os::unix::fs::symlink;
use std::path::Path;
use std::process::{Command, Stdio};
use std::{env, fs};

use regex::Regex;
use tempfile::TempDir;

use super::page::{Block, Page, files, repository};

/// The program that the blocks are about.
pub struct Program<'a> {
    pub file: &'a str,
    /// The mark `example=NAME` of its blocks, unless it is `soundbits` itself.
    pub example: Option<&'a str>,
}

/// What each command that `page` gives for `program` came to: nothing, or how the page is wrong.
pub fn run(page: &Page, program: &Program) -> Vec<Result<(), String>> {
    let is_due = |block: &Block| block.has("console") && block.values("example").next() == program.example;
    if !page.blocks.iter().any(is_due) {
        return Vec::new();
    }
    let (session, mut outcomes) = (Session::new(program), Vec::new());
    for block in &page.blocks {
        block.values("file").for_each(|name| session.write(Path::new(name), block.text.as_bytes()));
        if is_due(block) && can_run(block) {
            outcomes.extend(steps(&block.text).map(|step| {
                let (command, shown) = step?;
                session.check(command, shown).map_err(|fault| format!("{}: $ {command}\n{fault}", block.place))
            }));
        }
    }
    outcomes
}

/// Fails with every fault, or if nothing was run.
#[track_caller]
pub fn assert_all_true(outcomes: Vec<Result<(), String>>) {
    assert!(!outcomes.is_empty(), "no command was run");
    let faults: Vec<_> = outcomes.into_iter().filter_map(Result::err).collect();
    assert!(faults.is_empty(), "\n{}", faults.join("\n\n"));
}

fn can_run(block: &Block) -> bool {
    let is_installed = |tool| env::split_paths(&env::var_os("PATH").unwrap()).any(|folder| folder.join(tool).exists());
    let can =
        env::var_os("SOUNDBITS_ALL_DOCS").is_some() || !block.has("slow") && block.values("needs").all(is_installed);
    if !can {
        println!("skipped {}", block.place);
    }
    can
}

/// Each command, and the output that is shown below it.
fn steps(text: &str) -> impl Iterator<Item = Result<(&str, &str), String>> {
    let steps = text.strip_prefix("$ ").map(|text| text.split("\n$ "));
    let stray = steps.is_none().then(|| Err(format!("a console block must start with `$ `:\n{text}")));
    let steps = steps.into_iter().flatten().map(|step| {
        let mut ends = step.match_indices('\n').map(|(at, _)| at);
        Ok(step.split_at(ends.find(|&at| !step[..at].ends_with('\\')).unwrap_or(step.len())))
    });
    steps.chain(stray)
}

struct Session<'a> {
    folder: TempDir,
    program: &'a Program<'a>,
    /// Where the program is in `folder`.
    link: String,
}

impl<'a> Session<'a> {
    fn new(program: &'a Program) -> Self {
        let link = program.example.map_or("target/release/soundbits".into(), |name| format!("target/debug/{name}"));
        let session = Self { folder: TempDir::new().unwrap(), program, link };
        for path in files(Path::new("")) {
            session.write(&path, &fs::read(repository().join(&path)).unwrap());
        }
        let link = session.folder.path().join(&session.link);
        fs::create_dir_all(link.parent().unwrap()).and_then(|()| symlink(program.file, link)).unwrap();
        session
    }

    fn write(&self, name: &Path, content: &[u8]) {
        let path = self.folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).and_then(|()| fs::write(path, content)).unwrap();
    }

    fn check(&self, command: &str, shown: &str) -> Result<(), String> {
        let folder = self.folder.path();
        let output = Command::new("bash")
            .args(["-c", &command.replace("cargo run --", &self.link)])
            .current_dir(folder)
            .env("PATH", format!("{}/target/release:{}", folder.display(), env::var("PATH").unwrap()))
            .env("SOUNDBITS_CACHE_DIR", env!("CARGO_TARGET_TMPDIR"))
            .stdin(Stdio::null())
            .output()
            .unwrap();
        let [mut printed, errors] = [&output.stdout, &output.stderr].map(|it| String::from_utf8_lossy(it).into_owned());
        let status = command.rsplit_once("# exits ").map_or("0", |(_, rest)| rest.split([':', ' ']).next().unwrap());
        if output.status.code() != status.parse().ok() {
            return Err(format!("should exit {status}, but had {}\n{printed}{errors}", output.status));
        }
        if status == "2" {
            printed += &errors;
        }
        if let Some(name) = self.program.example {
            // An example that is built by itself knows its files from its own folder.
            printed = printed.replace(&format!("examples/{name}/"), "");
        }
        if shown.trim().is_empty() || fits(shown, &printed) { Ok(()) } else { Err(format!("printed\n{printed}")) }
    }
}

/// Whether `printed` is what is `shown`, however it is spaced, with anything in place of each `...`.
pub fn fits(shown: &str, printed: &str) -> bool {
    let lines = |text: &str| {
        let squeezed = text.lines().map(|line| line.split_whitespace().collect::<Vec<_>>().join(" ") + "\n");
        squeezed.filter(|line| line != "\n").collect::<Vec<_>>()
    };
    let pattern = lines(shown).into_iter().map(|line| match line.as_str() {
        "...\n" | "// ...\n" => "(?:.*\n)*".into(),
        _ => regex::escape(&line).replace(r"\.\.\.", ".*"),
    });
    Regex::new(&format!("^{}$", pattern.collect::<String>())).unwrap().is_match(&lines(printed).concat())
}
