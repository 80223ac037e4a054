//! `--project`, and selections among a project's rules.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, bail, ensure};
use glob::Pattern;
use soundbits_import::project::{Loaded, MANIFEST, Project};
use soundbits_reports::{self as reports, Refusal, ranges};
use soundbits_transfer::{Name, Shape};
use soundbits_verify::Rule;

use super::context::Context;
use super::options::{CacheOptions, Jobs};
use crate::library::origins::ProjectOrigin;
use crate::library::widths::Widths;
use crate::name::{check_length, full_name, nearest};
use crate::output::say;

#[derive(clap::Args)]
pub struct ProjectOption {
    /// Take the rules from a project's own code: a manifest, its folder, or a source tree of Linux, LLVM or QEMU
    #[arg(long, value_name = "PATH")]
    project: Option<PathBuf>,
}

impl ProjectOption {
    /// A file that no output may replace.
    pub fn manifest(&self) -> Option<PathBuf> {
        self.project.as_ref().map(|path| if path.is_dir() { path.join(MANIFEST) } else { path.clone() })
    }

    pub fn open(&self, context: &mut Context, cache: &CacheOptions) -> Result<Option<Opened>> {
        self.project.as_deref().map(|path| Opened::new(path, "", context, cache)).transpose()
    }
}

/// The rules of a run, and those that it should have had.
#[derive(Default)]
pub struct Selected {
    pub rules: Vec<Rule>,
    pub refused: BTreeSet<Refusal>,
}

impl From<Vec<Rule>> for Selected {
    fn from(rules: Vec<Rule>) -> Self {
        Self { rules, refused: BTreeSet::new() }
    }
}

impl Selected {
    /// As they are proved.
    pub fn whole(Loaded { rules, refused }: Loaded) -> Self {
        let refused = refused.into_iter().map(|(rule, reason)| Refusal { rule, reason }).collect();
        Self { rules: rules.into_iter().map(|it| it.rule).collect(), refused }
    }

    /// As they are measured, with just the facts that `terms` select.
    pub fn parts(loaded: Loaded, terms: &[String]) -> Self {
        let parts = loaded.rules.iter().flat_map(|it| it.parts.iter().cloned());
        let mut rules = Vec::from_iter(parts.filter(|it| is_selected(terms, &it.name)));
        rules.sort_by(|a, b| a.name.cmp(&b.name));
        Self { rules, ..Self::whole(loaded) }
    }
}

/// No term at all selects every rule.
pub fn is_selected(terms: &[String], name: &str) -> bool {
    terms.is_empty() || terms.iter().any(|term| selects(term, name))
}

/// Whether `term` selects the project's rule of this `name`, which may end in a colon and a fact. A term is a state, or a
/// name or a glob that may leave out the state, all from the `@` on, and the fact.
pub fn selects(term: &str, name: &str) -> bool {
    let [(term, wanted_fact), (name, fact)] =
        [term, name].map(|it| it.split_once(':').map_or((it, None), |it| (it.0, Some(it.1))));
    let (full, has_domain) = (full_name(term), term.contains('/'));
    let (wanted, name) = (Name::parse(&full), Name::parse(name));
    let fits = |glob: &str, text: &str| Pattern::new(glob).is_ok_and(|pattern| pattern.matches(text));
    let both_fit = |glob: Option<&str>, text: Option<&str>| glob.zip(text).is_none_or(|(glob, text)| fits(glob, text));
    let is_named = (!has_domain || fits(wanted.domain, name.domain))
        && fits(wanted.operation, name.operation)
        && both_fit(wanted.variant, name.variant);
    (term == name.domain || is_named) && both_fit(wanted_fact, fact)
}

pub struct Opened {
    pub project: Project,
    pub cache: CacheOptions,
}

impl Opened {
    /// Notes it among the origins, as the project whose rules' names end in `suffix`.
    pub fn new(path: &Path, suffix: &'static str, context: &mut Context, cache: &CacheOptions) -> Result<Self> {
        let project = Project::open(path, cache.folder().as_deref())?;
        let stubs = project.stubs().map(|(function, by)| (function.into(), by.map(String::from))).collect();
        let report =
            reports::Project { compiler: project.compiler_version().into(), stubs, assumptions: project.assumptions() };
        context.catalog.origins.projects.push(ProjectOrigin {
            path: path.into(),
            name: project.name().into(),
            suffix,
            report,
        });
        Ok(Self { project, cache: cache.clone() })
    }

    /// The rules that any of `terms` selects, or with none all, at these widths.
    pub fn select(&self, terms: &[String], widths: &Widths, jobs: &Jobs) -> Result<Loaded> {
        self.check(terms, widths)?;
        self.load(is_wanted(terms, widths), jobs)
    }

    /// That each of `terms` selects a rule, and some rule has one of the `widths`.
    pub fn check(&self, terms: &[String], widths: &Widths) -> Result<()> {
        terms.iter().try_for_each(|term| self.names(term).map(drop))?;
        let is_wanted = is_wanted(terms, widths);
        ensure!(
            self.project.checks().any(|(name, shape)| is_wanted(name, shape)),
            "nothing is selected: no such rule exists at width {}",
            ranges(widths.to_vec())
        );
        Ok(())
    }

    pub fn load(&self, is_wanted: impl Fn(&str, Shape) -> bool + Send + Sync, jobs: &Jobs) -> Result<Loaded> {
        let cache = self.cache.open();
        Ok(jobs.run(|| self.project.load(is_wanted, &cache))?.0?)
    }

    /// Likewise, as they are measured.
    pub fn select_parts(&self, terms: &[String], widths: &Widths, jobs: &Jobs) -> Result<Selected> {
        let loaded = self.select(terms, widths, jobs)?;
        let unmeasured =
            BTreeSet::from_iter(loaded.rules.iter().filter(|it| it.parts.is_empty()).map(|it| &it.rule.name));
        unmeasured.into_iter().for_each(|name| say(format_args!("warning: {name} gives no fact that can be measured")));
        let selected = Selected::parts(loaded, terms);
        ensure!(
            !selected.rules.is_empty() || !selected.refused.is_empty(),
            "nothing is selected: no such rule has such a fact"
        );
        Ok(selected)
    }

    /// Those that `term` selects, of which there is at least one.
    pub fn names(&self, term: &str) -> Result<BTreeSet<&str>> {
        check_length(term)?;
        let all = BTreeSet::from_iter(self.project.checks().map(|check| check.0));
        let names = BTreeSet::from_iter(all.iter().copied().filter(|name| selects(term, name)));
        let spellings =
            all.iter().flat_map(|name| [name, name.split('@').next().unwrap_or(name), Name::parse(name).operation]);
        match nearest(term, spellings) {
            _ if !names.is_empty() => Ok(names),
            Some(near) => bail!("no rule of the project matches {term:?}: did you mean {near:?}?"),
            None => bail!("no rule of the project matches {term:?}: `soundbits list --project` shows them all"),
        }
    }

    /// The one rule that `term` names, at these widths. Without an `@`, it is the one that has no variant.
    pub fn one(&self, term: &str, is_at: impl Fn(Shape) -> bool + Send + Sync, jobs: &Jobs) -> Result<Loaded> {
        let mut names = self.names(term)?;
        if names.len() > 1 {
            names.retain(|name| Name::parse(name).variant == Some(self.project.name()));
        }
        let several = || anyhow!("{term:?} selects several rules, and one is needed");
        let name = names.pop_first().filter(|_| names.is_empty()).ok_or_else(several)?;
        let mut loaded = self.load(|other, shape| other == name && is_at(shape), jobs)?;
        loaded.refused.pop().map_or(Ok(()), |(rule, reason)| Err(Refusal { rule, reason }))?;
        ensure!(!loaded.rules.is_empty(), "{name} exists at none of these widths");
        Ok(loaded)
    }

    /// Each body that can run a case of the rule: on its own fields, and on known bits if it has that form too.
    pub fn forms_of(&self, term: &str, width: Option<u32>) -> Result<Vec<Rule>> {
        let loaded = self.one(term, |shape| width.is_none_or(|width| width == shape.width), &Jobs { jobs: None })?;
        if term.contains(':') {
            let parts = Selected::parts(loaded, &[term.into()]).rules;
            ensure!(
                parts.chunk_by(|a, b| a.name == b.name).count() == 1,
                "{term:?} must select one of the rule's facts"
            );
            return Ok(parts);
        }
        let forms = loaded.rules.into_iter().flat_map(|it| {
            [it.rule.clone()].into_iter().chain(it.parts.into_iter().filter(move |part| part.name == it.rule.name))
        });
        Ok(forms.collect())
    }
}

pub fn is_wanted(terms: &[String], widths: &Widths) -> impl Fn(&str, Shape) -> bool + Send + Sync + Copy {
    move |name, shape| widths.0.contains(&shape.widest()) && is_selected(terms, name)
}
