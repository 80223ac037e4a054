//! Runs command lines in a folder of their own.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::LazyLock;

use serde_json::Value;
use soundbits::{Rule, Status};
use soundbits_domain::{Abstract, KnownBits, Word};
use tempfile::TempDir;

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_soundbits");

/// A working folder that is the user's home too.
pub struct Sandbox(TempDir);

impl Sandbox {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn path(&self, name: impl AsRef<Path>) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        fs::write(self.path(name), content).unwrap();
    }

    /// A shell, with no environment to speak of, in which `soundbits` is the program.
    pub fn command(&self, script: &str) -> Command {
        let folder = Path::new(PROGRAM).parent().unwrap().display();
        let mut shell = Command::new("/bin/sh");
        shell.args(["-c", script]).current_dir(self.0.path()).env_clear().env("HOME", self.0.path());
        shell.env("PATH", format!("{folder}:{}", std::env::var("PATH").unwrap())).stdin(Stdio::null());
        // Sampling rests on proofs, which one test need not repeat after another.
        shell.env("SOUNDBITS_CACHE_DIR", env!("CARGO_TARGET_TMPDIR"));
        // A project needs its compiler, which rustup would look for in the home folder.
        let tools = [["RUSTUP_HOME"; 2], ["RUSTUP_TOOLCHAIN"; 2], ["SOUNDBITS_CLANG", "SOUNDBITS_TEST_CLANG"]];
        shell.envs(tools.into_iter().filter_map(|[name, ours]| Some((name, std::env::var_os(ours)?))));
        shell
    }

    pub fn shell(&self, script: &str) -> Run {
        let output = self.command(script).output().unwrap();
        let [stdout, stderr] = [output.stdout, output.stderr].map(|text| String::from_utf8(text).unwrap());
        Run { script: script.into(), code: output.status.code().expect("it ends by itself"), stdout, stderr }
    }

    pub fn run(&self, arguments: &str) -> Run {
        self.shell(&format!("soundbits {arguments}"))
    }
}

pub fn run(arguments: &str) -> Run {
    Sandbox::new().run(arguments)
}

/// Runs the library over the shipped rules and two wrong ones, `add@hasty` and `zext@signed`.
pub fn run_with_wrong_rules(arguments: &str) -> Run {
    let mut rules = Rule::known_bits();
    let operation = |name| rules.iter().find(|rule| rule.operation.name == name).unwrap().operation.clone();
    let (add, zext) = (operation("add"), operation("zext"));
    rules.push(Rule::variant(&add, "hasty", |operands, _| hasty(operands), |operands, _| hasty(operands)));
    rules.push(Rule::variant(&zext, "signed", |it, width| signed(it[0], width), |it, width| signed(it[0], width)));
    run_over(rules, arguments)
}

/// Runs the library over `rules`.
pub fn run_over(rules: Vec<Rule>, arguments: &str) -> Run {
    let mut output = Vec::new();
    let words = ["soundbits"].into_iter().chain(arguments.split(' '));
    let code = match soundbits::run(rules, words, &mut std::io::empty(), &mut output).unwrap() {
        Status::Holds => 0,
        Status::Fails => 1,
        Status::Undecided => 3,
    };
    Run { script: arguments.into(), code, stdout: String::from_utf8(output).unwrap(), stderr: String::new() }
}

/// Forgets that an unknown bit can carry, so it is right at width 1 alone.
fn hasty<W: Word>(operands: &[KnownBits<W>]) -> KnownBits<W> {
    let (a, b) = (operands[0], operands[1]);
    KnownBits::from_value(a.min() + b.min(), a.unknown() | b.unknown())
}

fn signed<W: Word>(a: KnownBits<W>, width: u32) -> KnownBits<W> {
    a.map_words(|word| word.sext(width))
}

/// What a command did.
#[derive(Debug)]
pub struct Run {
    script: String,
    code: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Run {
    #[track_caller]
    pub fn exits(self, code: i32) -> Self {
        assert_eq!(self.code, code, "{}\n{}{}", self.script, self.stdout, self.stderr);
        self
    }

    /// Standard output holds `text`, however the two are spaced.
    #[track_caller]
    pub fn shows(self, text: &str) -> Self {
        let squeezed = |text: &str| text.split_whitespace().collect::<Vec<_>>().join(" ");
        assert!(squeezed(&self.stdout).contains(&squeezed(text)), "{}: no {text:?} in\n{}", self.script, self.stdout);
        self
    }

    #[track_caller]
    pub fn says(self, text: &str) -> Self {
        assert!(self.stderr.contains(text), "{}: no {text:?} in\n{}", self.script, self.stderr);
        self
    }

    /// It names the cause, exits 2, and says nothing before that: so the work has not started.
    #[track_caller]
    pub fn refuses(self, cause: &str) {
        assert!(self.stdout.is_empty() && self.stderr.starts_with("error: "), "{self:#?}");
        self.exits(2).says(cause);
    }

    /// Standard output, which must be a report that fits the published schema.
    #[track_caller]
    pub fn json(&self) -> Value {
        static SCHEMA: LazyLock<(boon::Schemas, boon::SchemaIndex)> = LazyLock::new(|| {
            let (mut schemas, mut compiler) = (boon::Schemas::new(), boon::Compiler::new());
            let published = serde_json::from_str(include_str!("../../../reports/schema.json")).unwrap();
            compiler.add_resource("schema.json", published).unwrap();
            let index = compiler.compile("schema.json", &mut schemas).unwrap();
            (schemas, index)
        });
        let report = serde_json::from_str(&self.stdout).unwrap_or_else(|error| panic!("{error}: {self:#?}"));
        SCHEMA.0.validate(&report, SCHEMA.1).unwrap_or_else(|error| panic!("{}: {error:#}", self.script));
        report
    }

    #[track_caller]
    pub fn json_without_timings(&self) -> Value {
        let mut report = self.json();
        report.as_object_mut().unwrap().remove("timings").expect("there are timings");
        report
    }
}

/// One field of every result.
pub fn column(report: &Value, field: &str) -> Vec<Value> {
    report["results"].as_array().unwrap().iter().map(|result| result[field].clone()).collect()
}
