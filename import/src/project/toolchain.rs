//! Runs the project's compiler. All that it writes goes to the workspace.

use std::env;
use std::ffi::OsStr;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use super::ProjectError;
use super::language::Language;
use super::workspace::Workspace;

/// The most lines that are shown of a tool's complaint.
const MOST_LINES: usize = 24;

/// The IR as the optimiser would get it, with traps for the undefined behaviour that IR does not show.
const CLANG_FLAGS: &str = "-w -fno-color-diagnostics -fno-crash-diagnostics -fno-caret-diagnostics -fPIC -fno-lto \
    -gline-tables-only -gno-column-info -O1 -Xclang -disable-llvm-passes -fsanitize=shift,bool -fsanitize-trap=all";
/// With less optimisation, generic functions would be left to the standard library.
const RUSTC_FLAGS: &str = "--crate-type=lib --crate-name=project --cap-lints=allow --error-format=short --color=never \
    -Copt-level=2 -Cno-prepopulate-passes -Cpasses=name-anon-globals -Ccodegen-units=1 -Cpanic=abort \
    -Cdebuginfo=line-tables-only -Cdebug-assertions=off";
/// How the flags start that would put a file in the project's tree, or another in place of the IR.
const OUTPUT_FLAGS: [&str; 9] = [
    "-o",
    "--out",
    "--emit",
    "-M",
    "-Wp,-M",
    "-save-temps",
    "--save-temps",
    "-fsyntax-only",
    "--serialize-diagnostics",
];

pub struct Toolchain {
    pub language: Language,
    pub compiler: String,
    /// The first line that it says of itself.
    pub version: String,
    /// Where it runs.
    pub folder: PathBuf,
}

impl Toolchain {
    pub fn find(language: Language, named: Option<&str>, folder: PathBuf) -> Result<Self, ProjectError> {
        let major = soundbits_llvm::llvm_version()?.split('.').next().unwrap_or_default();
        let (variable, usual, advice) = match language {
            Language::Rust => ("RUSTC", vec!["rustc".into()], "install Rust, as with rustup".into()),
            _ => (
                "SOUNDBITS_CLANG",
                vec![format!("clang-{major}"), "clang".into()],
                format!(
                    "install it (Debian and Ubuntu: `apt install clang-{major}`; macOS: `brew install llvm@{major}`)"
                ),
            ),
        };
        let chosen = env::var(variable).ok().filter(|it| !it.is_empty()).or(named.map(String::from));
        let candidates = chosen.map_or(usual, |chosen| vec![chosen]);
        let found = candidates.iter().find_map(|compiler| {
            let said = run(command(compiler, &folder).arg("--version"), &[]).ok()?;
            Some((compiler.clone(), String::from_utf8_lossy(&said).lines().next()?.to_owned()))
        });
        let (compiler, version) = found.ok_or_else(|| {
            ProjectError::Tool(format!(
                "the project needs {}, which cannot be run: {advice}, or set {variable}",
                candidates.join(" or ")
            ))
        })?;
        if language != Language::Rust && !version.contains("clang") {
            return Err(ProjectError::Tool(format!("the project needs clang, and {compiler} is {version}: {advice}")));
        }
        Ok(Self { language, compiler, version, folder })
    }

    /// Bitcode for `source`. An error is what the compiler said.
    pub fn compile(&self, source: &str, flags: &[String], workspace: &Workspace) -> Result<Vec<u8>, ProjectError> {
        let has = |wanted: &str| flags.iter().any(|flag| flag.contains(wanted));
        let compiler = |own: &str| {
            let mut command = command(&self.compiler, &self.folder);
            command.args(flags).args(own.split_whitespace());
            command
        };
        if self.language == Language::Rust {
            let scratch = workspace.scratch()?;
            let (mut rustc, output) = (compiler(RUSTC_FLAGS), scratch.path().join("project.bc"));
            let defaults = [("--edition", "--edition=2024"), ("overflow-checks", "-Coverflow-checks=on")];
            rustc.args(defaults.into_iter().filter(|it| !has(it.0)).map(|it| it.1));
            // Only an incremental build inlines no MIR, which would hide functions from stubs, contracts and messages.
            rustc.arg(format!("-Cincremental={}", scratch.path().join("incremental").display()));
            run(rustc.args(["--emit=llvm-bc", "-", "-o"]).arg(&output), source.as_bytes())?;
            return std::fs::read(&output).map_err(ProjectError::file("read", output));
        }
        let wraps = flags.iter().rfind(|it| it.ends_with("wrapv") || it.ends_with("strict-overflow"));
        let wraps = wraps.is_some_and(|it| ["-fwrapv", "-fno-strict-overflow"].contains(&it.as_str()));
        let own = format!("{CLANG_FLAGS} {}", if wraps { "" } else { "-fsanitize=signed-integer-overflow" });
        let [plain, expanded] =
            if self.language == Language::C { ["c", "cpp-output"] } else { ["c++", "c++-cpp-output"] };
        // What is compiled is what the key is made of, whichever headers it came from.
        let text = run(compiler(&own).args(["-E", "-x", plain, "-"]), source.as_bytes())?;
        let clang = || {
            let mut clang = compiler(&own);
            clang.args(["-Qunused-arguments", "-c", "-emit-llvm", "-x", expanded, "-"]);
            clang
        };
        // Flags may come from files too, so the driver is asked what it makes of them all.
        let driven = clang().arg("-###").output().map_err(ProjectError::file("run", &self.compiler))?.stderr;
        let driven = [String::from_utf8_lossy(&driven).into_owned(), flags.join("\n"), self.version.clone()];
        // A flag such as -fsanitize-ignorelist=FILE changes the code by what the file holds.
        let words = shlex::split(&driven[0]).into_iter().flatten().chain(flags.iter().cloned());
        let named = words.filter_map(|word| Some(self.folder.join(word.split_once('=')?.1))).filter(|it| it.is_file());
        let named = named.map(|file| std::fs::read(&file).map_err(ProjectError::file("read", file)));
        let named = named.collect::<Result<Vec<_>, _>>()?;
        let key = [&text].into_iter().chain(&named).map(Vec::as_slice).chain(driven.iter().map(String::as_bytes));
        let file = workspace.file(key, "bc", |file| run(clang().arg("-o").arg(file), &text).map(drop))?;
        std::fs::read(&file).map_err(ProjectError::file("read", file))
    }

    /// Makes a shared library of an object file.
    pub fn link(&self, object: &Path, library: &Path) -> Result<(), ProjectError> {
        let mut linker = command(if self.language == Language::Rust { "cc" } else { &self.compiler }, &self.folder);
        let own = if cfg!(target_os = "macos") { "-Wl,-undefined,dynamic_lookup" } else { "-Wl,-Bsymbolic" };
        run(linker.args(["-shared", own, "-o"]).arg(library).arg(object), &[]).map(drop)
    }
}

/// The position of the first of these flags that a project cannot be built with, and why.
pub fn unfit_flag(flags: &[String]) -> Option<(usize, &'static str)> {
    let is_foreign = |target: &str| !target.replace("arm64", "aarch64").starts_with(env::consts::ARCH);
    flags.iter().enumerate().find_map(|(at, flag)| {
        let target = match flag.as_str() {
            "-target" | "--target" => flags.get(at + 1).map(String::as_str),
            _ => flag.strip_prefix("--target="),
        };
        if ["-m16", "-m32", "-mx32"].contains(&flag.as_str()) || target.is_some_and(is_foreign) {
            return Some((at, "the code is run on this machine, so it must be built for it"));
        }
        let writes = ["-E", "-S"].contains(&flag.as_str()) || OUTPUT_FLAGS.iter().any(|it| flag.starts_with(it));
        writes.then_some((at, "soundbits chooses what the compiler writes, and where"))
    })
}

pub fn command(program: impl AsRef<OsStr>, folder: &Path) -> Command {
    let mut command = Command::new(program);
    command.current_dir(folder).env("RUSTUP_AUTO_INSTALL", "0");
    command
}

/// What it prints for this `input`.
pub fn run(command: &mut Command, input: &[u8]) -> Result<Vec<u8>, ProjectError> {
    let name = command.get_program().display().to_string();
    let mut talk = || -> io::Result<_> {
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn()?;
        let mut pipe = child.stdin.take().expect("it is piped");
        std::thread::scope(|scope| {
            // A tool that stops reading says why.
            scope.spawn(move || pipe.write_all(input));
            child.wait_with_output()
        })
    };
    let output = talk().map_err(|error| ProjectError::Tool(format!("cannot run {name}: {error}")))?;
    if output.status.success() {
        return Ok(output.stdout);
    }
    let said = String::from_utf8_lossy(&output.stderr);
    let said = Vec::from_iter(said.lines().filter(|line| !line.starts_with("In file included")).take(MOST_LINES));
    Err(ProjectError::Tool(format!("{name} failed:\n{}", said.join("\n").trim_end())))
}
