//! A project's own analysis as rules, from a manifest.
//!
//! The manifest becomes a plan. Each of its calls gets a wrapper on plain words, in the project's language.
//! The project's compiler builds those, and the IR is interpreted for proofs and compiled for replays and measures.

mod build;
mod compiled;
mod digest;
mod domain;
mod error;
mod estimate;
mod expression;
mod fact;
mod language;
mod machine_code;
mod manifest;
mod meaning;
mod plan;
mod recoded;
mod requirement;
mod rules;
mod schema;
mod shipped;
mod state;
mod states;
mod template;
mod toolchain;
mod twin;
mod workspace;
mod wrapped;
mod wrapper;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use itertools::Itertools;
use soundbits_kernel::Cache;
use soundbits_transfer::Shape;
use soundbits_verify::Rule;

use self::build::Build;
use self::digest::Digests;
pub use self::error::ProjectError;
use self::language::Language;
pub use self::manifest::MANIFEST;
use self::manifest::Manifest;
use self::plan::{Call, Plan, is_wanted};
use self::shipped::{SHIPPED, Shipped};
use self::states::States;
pub use self::template::first_manifest;
use self::toolchain::Toolchain;
use self::workspace::Workspace;
use self::wrapper::symbol;

/// A manifest that has been read and checked. Nothing is compiled yet.
pub struct Project {
    manifest: Manifest,
    /// The folder that its sources are found from.
    root: PathBuf,
    flags: Vec<String>,
    plan: Plan,
    toolchain: Arc<Toolchain>,
    workspace: Arc<Workspace>,
}

/// One of a project's rules at one shape. Several shapes have one name.
#[derive(Clone)]
pub struct ProjectRule {
    /// As it is proved.
    pub rule: Rule,
    /// As it is measured: a rule for each fact of its result.
    pub parts: Vec<Rule>,
}

/// The rules that were asked for.
#[derive(Default)]
pub struct Loaded {
    /// Those that could be imported.
    pub rules: Vec<ProjectRule>,
    /// The name of each of the others, with the reason.
    pub refused: Vec<(String, String)>,
}

impl Project {
    /// `path` is a manifest, a folder that has one, or a source tree that soundbits has one for. What is built is kept
    /// in the folder `cache`, if there is one.
    ///
    /// # Errors
    /// If there is no manifest, it is wrong, its compiler is missing, or its `configure` script fails.
    pub fn open(path: &Path, cache: Option<&Path>) -> Result<Self, ProjectError> {
        let (workspace, own) = (Workspace::new(cache)?, if path.is_dir() { path.join(MANIFEST) } else { path.into() });
        let (manifest, root) = match Shipped::for_tree(path) {
            _ if own.exists() => {
                (Manifest::read(&own, own.strip_prefix(".").unwrap_or(&own).display().to_string())?, None)
            }
            Some(shipped) => {
                (Manifest::read(&shipped.unpack(&workspace)?, format!("{}/{MANIFEST}", shipped.folder))?, Some(path))
            }
            None => {
                return Err(ProjectError::NoManifest {
                    path: path.into(),
                    known: SHIPPED.iter().map(|it| it.title).join(" or "),
                });
            }
        };
        let contents = &manifest.contents;
        let root = root
            .map_or_else(|| manifest.folder.join(contents.root.as_ref().map_or("", |it| it.get_ref())), PathBuf::from);
        let root = root.canonicalize().map_err(|error| {
            let line = contents.root.as_ref().map_or(1, |it| manifest.line(it));
            manifest.error_at(line, format!("cannot find {}: {error}", root.display()))
        })?;
        let languages =
            contents.sources.get_ref().iter().chain(&contents.linked).map(|it| Language::of(it.get_ref().as_ref()));
        let (language, first) = match (Language::common(languages), contents.sources.get_ref().as_slice()) {
            (Some(Language::Rust), [first]) if contents.linked.is_empty() => (Language::Rust, first),
            (Some(language @ (Language::C | Language::Cpp)), [first, ..]) => (language, first),
            _ => {
                return Err(manifest
                    .error(&contents.sources, "the sources are files of C and C++, or the root of one Rust crate"));
            }
        };
        // A crate's modules are found from where its root is.
        let folder = root
            .join(first.get_ref())
            .parent()
            .filter(|it| language == Language::Rust && it.is_dir())
            .unwrap_or(&root)
            .into();
        let toolchain = Toolchain::find(language, contents.compiler.as_ref().map(|it| it.get_ref().as_str()), folder)?;
        let mut flags = contents.flags.iter().map(|flag| flag.get_ref().clone()).collect_vec();
        if let Some((at, cause)) = toolchain::unfit_flag(&flags) {
            return Err(manifest.error(&contents.flags[at], format!("leave out {}: {cause}", flags[at])));
        }
        if let Some(script) = &contents.configure {
            let file = manifest.folder.join(script.get_ref());
            let text =
                std::fs::read(&file).map_err(|error| manifest.error(script, format!("cannot read it: {error}")))?;
            let mut shell = toolchain::command("sh", &workspace.folder(&text)?);
            let printed = toolchain::run(shell.arg(&file).env("ROOT", &root).env("CC", &toolchain.compiler), &[])?;
            let words = shlex::split(&String::from_utf8_lossy(&printed));
            flags.extend(words.ok_or_else(|| manifest.error(script, "it printed a quote that does not end"))?);
        }
        let (toolchain, workspace) = (Arc::new(toolchain), Arc::new(workspace));
        Ok(Self { plan: Plan::of(&manifest, &flags)?, manifest, root, flags, toolchain, workspace })
    }

    /// What follows the `@` in its rules' names.
    pub fn name(&self) -> &str {
        self.manifest.contents.name.get_ref()
    }

    /// The file of its manifest.
    pub fn manifest(&self) -> &Path {
        &self.manifest.file
    }

    /// Each rule's name, with each of its shapes.
    pub fn checks(&self) -> impl Iterator<Item = (&str, Shape)> {
        self.plan.calls.iter().flat_map(|call| call.rules.iter().map(|rule| (rule.0.as_str(), call.shape)))
    }

    /// What its compiler says that it is.
    pub fn compiler_version(&self) -> &str {
        &self.toolchain.version
    }

    /// Each function that is not run, with what is run in its place.
    pub fn stubs(&self) -> impl Iterator<Item = (&str, Option<&str>)> {
        let entries = self.manifest.contents.stubs.iter().filter(|it| is_wanted(it.when.as_ref(), &self.flags));
        entries.flat_map(|it| {
            it.functions
                .iter()
                .map(|function| (function.get_ref().as_str(), it.by.as_ref().map(|by| by.get_ref().as_str())))
        })
    }

    /// What its states and its own operations are taken to mean, and which rules are about less than their names say.
    pub fn assumptions(&self) -> Vec<String> {
        let (contents, schemas) = (&self.manifest.contents, &self.plan.schemas[..self.plan.schemas.len() - 1]);
        let clause = |words: &str, text: Option<&manifest::Text>| {
            text.map(|it| format!(" {words} {}", it.get_ref())).unwrap_or_default()
        };
        let operations = contents.operations.iter().map(|it| {
            let (state, condition) = (clause("on the state", it.state.as_ref()), clause("where", it.only_if.as_ref()));
            format!("{}{state} is {}{condition}", it.name.get_ref(), it.value.get_ref())
        });
        let restricted = contents.rules.iter().filter(|it| is_wanted(it.when.as_ref(), &self.flags)).filter_map(|it| {
            let demands =
                it.requires.iter().chain(&it.only_if).map(|demand| format!("`{}`", demand.get_ref())).join(" and ");
            let (file, line) = (&self.manifest.shown, self.manifest.snippet(&it.code).line);
            (!demands.is_empty()).then(|| format!("the rules at {file}:{line} take only {demands}"))
        });
        let left_out =
            contents.rules.iter().filter_map(|it| it.when.as_ref()).filter(|when| !is_wanted(Some(when), &self.flags));
        let left_out = left_out.map(|when| {
            format!(
                "the rules at {}:{} are left out, for want of {}",
                self.manifest.shown,
                self.manifest.line(when),
                when.get_ref()
            )
        });
        schemas.iter().map(|schema| schema.describe()).chain(operations).chain(restricted).chain(left_out).collect()
    }

    /// Compiles it, and imports the rules that are `wanted` by their names and shapes, on the current rayon pool.
    ///
    /// # Errors
    /// If it does not compile, or a state does not fit its type.
    pub fn load(&self, wanted: impl Fn(&str, Shape) -> bool + Sync, cache: &Cache) -> Result<Loaded, ProjectError> {
        let (mut loaded, is_wanted) = (Loaded::default(), |call: &Call, name: &str| wanted(name, call.shape));
        for (flags, numbers) in self.builds(&wanted) {
            let build = &Build::of(self, &flags, &numbers)?;
            States { project: self, build, cache, domains: Default::default() }.load(
                &numbers,
                &is_wanted,
                &mut loaded,
            )?;
        }
        loaded.rules.sort_by_key(|it| (it.rule.name.clone(), it.rule.only_shape.map(|shape| (shape.widest(), shape))));
        Ok(loaded)
    }

    /// A hash for most of the rules that are `wanted`, by name and shape. Two versions that have the same for a rule make the
    /// same claim of the same code. It compiles the project, and imports nothing.
    ///
    /// # Errors
    /// If it does not compile.
    pub fn digests(
        &self,
        wanted: impl Fn(&str, Shape) -> bool,
    ) -> Result<BTreeMap<(&str, Shape), blake3::Hash>, ProjectError> {
        // Macros choose among the manifest's entries.
        let macros = self.flags.iter().filter(|flag| flag.starts_with("-D") || flag.starts_with("-U"));
        let claims = [&self.manifest.text].into_iter().chain(macros).chain(&self.assumptions()).join("\n");
        let mut by_rule = BTreeMap::new();
        for (flags, numbers) in self.builds(&wanted) {
            let build = Build::of(self, &flags, &numbers)?;
            let digests = Digests::new(&build.code.module);
            for (number, call) in numbers.into_iter().map(|number| (number, &self.plan.calls[number])) {
                let own = ["call", "requires"].map(|purpose| symbol(purpose, number));
                let symbols = own.into_iter().chain(call.states().flat_map(wrapper::state_symbols));
                let Some(code) = digests.of(symbols.filter_map(|symbol| build.function(&symbol))) else { continue };
                let whole = blake3::keyed_hash(code.as_bytes(), claims.as_bytes());
                by_rule.extend(call.rules.iter().map(|rule| ((rule.0.as_str(), call.shape), whole)));
            }
        }
        Ok(by_rule)
    }

    /// Each list of flags that a `wanted` rule needs, with the numbers of those rules' calls and of the contracts.
    fn builds(&self, wanted: &impl Fn(&str, Shape) -> bool) -> Vec<(Vec<String>, Vec<usize>)> {
        let calls = &self.plan.calls;
        let flags_for = |&at: &usize| {
            self.flags.iter().map(|it| it.replace("${width}", &calls[at].shape.width.to_string())).collect_vec()
        };
        let is_asked_for = |&at: &usize| calls[at].rules.iter().any(|rule| wanted(&rule.0, calls[at].shape));
        let needed = (0..calls.len()).filter(|at| calls[*at].contract.is_some() || is_asked_for(at));
        needed.into_group_map_by(flags_for).into_iter().filter(|it| it.1.iter().any(is_asked_for)).sorted().collect()
    }
}
