//! Where rules came from, as far as a report has to say.

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;

use soundbits_reports::{Counterexample, Entry, Options, Project, Report, SCHEMA_VERSION, Timings};
use soundbits_transfer::Shape;
use soundbits_verify::measure::best::brief_bracket;
use soundbits_verify::rule::fault::contain;
use soundbits_verify::{Rule, Value};

use super::{case, describe};

#[derive(Clone)]
pub struct Origins {
    /// What a shell takes to run this program.
    pub program: String,
    /// By name.
    pub peers: BTreeMap<String, PeerOrigin>,
    pub imports: Vec<Import>,
    pub projects: Vec<ProjectOrigin>,
}

/// A project whose rules are in use.
#[derive(Clone)]
pub struct ProjectOrigin {
    /// As it was given.
    pub path: PathBuf,
    pub name: String,
    /// What is added to its rules' names, to tell them from those of another version.
    pub suffix: &'static str,
    pub report: Project,
}

#[derive(Clone)]
pub struct PeerOrigin {
    pub version: String,
    pub file: PathBuf,
    /// Whether `--peer` gave it, or it was found without that.
    pub is_named: bool,
}

/// How an imported rule was made.
#[derive(Clone)]
pub struct Import {
    pub rule: String,
    /// The options that make it again.
    pub words: Vec<String>,
    /// Its file, which function it is, and how that is called.
    pub description: String,
}

impl Default for Origins {
    fn default() -> Self {
        Self { program: "cargo run --".into(), peers: BTreeMap::new(), imports: Vec::new(), projects: Vec::new() }
    }
}

impl Origins {
    pub fn peer_of(&self, rule: &Rule) -> Option<&PeerOrigin> {
        let variant = rule.parsed_name().variant?;
        [variant].into_iter().chain(variant.split('+')).find_map(|it| self.peers.get(it))
    }

    /// A report of `results`, of which no two are about the same thing.
    pub fn report<E: Entry>(
        &self,
        seed: u64,
        options: Options,
        results: Vec<E>,
        timings: Option<Timings>,
    ) -> Report<E> {
        let report = Report {
            schema_version: SCHEMA_VERSION,
            program_version: env!("CARGO_PKG_VERSION").into(),
            solver: describe::solver(),
            peers: self.peers.iter().map(|(name, peer)| (name.clone(), peer.version.clone())).collect(),
            imports: self.imports.iter().map(|it| (it.rule.clone(), it.description.clone())).collect(),
            projects: self.projects.iter().map(|it| (it.name.clone() + it.suffix, it.report.clone())).collect(),
            seed: seed.to_string(),
            // Only a run over widths has results that its options promise.
            result_count: (!options.widths.is_empty()).then_some(results.len()),
            options,
            shard: None,
            baseline: None,
            baseline_entries: BTreeMap::new(),
            unchecked: None,
            results,
            refused: BTreeSet::new(),
            missing: BTreeSet::new(),
            unchanged: BTreeSet::new(),
            sources: BTreeMap::new(),
            fingerprints: BTreeMap::new(),
            timings,
        };
        report.sorted().expect("each result is about something else")
    }

    /// A shell command that runs `rule` on `operands`.
    pub fn replay(&self, rule: &Rule, operands: &[Value], shape: Shape) -> String {
        let mut words = ["eval", "--best"].map(String::from).to_vec();
        if let Some(PeerOrigin { file, is_named: true, .. }) = self.peer_of(rule) {
            words.extend(["--peer".into(), file.display().to_string()]);
        }
        let import = self.imports.iter().find(|import| import.rule == rule.name);
        let project = self.projects.iter().rev().find_map(|it| Some((it, rule.name.strip_suffix(it.suffix)?)));
        match (import, project) {
            _ if !rule.is_interpreted() => words.push(rule.name.clone()),
            (Some(import), _) => words.extend_from_slice(&import.words),
            (None, Some((project, name))) => {
                words.extend([
                    format!("--project={}", project.path.display()),
                    format!("--width={}", shape.width),
                    name.into(),
                ]);
            }
            (None, None) => words.push(rule.name.clone()),
        }
        words.extend(case::words(rule.operation.signature, operands, shape));
        format!("{} {}", self.program, quoted(&words))
    }

    pub fn counterexample(&self, rule: &Rule, found: &soundbits_verify::prove::Counterexample) -> Box<Counterexample> {
        let rule = rule.giving(&found.claimed);
        let best = contain(rule, || brief_bracket(rule, &found.operands, found.shape)).unwrap_or_default();
        let is_defined = rule.operation.apply(&found.inputs, found.shape).defined;
        let choices =
            (!found.choices.is_empty()).then(|| format!(" --choices {}", describe::texts(&found.choices).join(",")));
        Box::new(Counterexample {
            operands: describe::texts(&found.operands),
            inputs: describe::texts(&found.inputs),
            claimed: found.claimed.to_string(),
            actual: if is_defined { found.actual.to_string() } else { "none".into() },
            defect: found.defect.as_ref().map(ToString::to_string),
            wrong_bit: found.wrong_bit(),
            broken_facts: found.broken_facts(),
            hint: found.operands.iter().find_map(|operand| operand.domain.hint(&operand.packed)),
            machine_code: found.machine_code.clone(),
            best: best.is_settled().then(|| best.to_string()),
            source: found.blamed.as_ref().map(ToString::to_string).or_else(|| describe::source(rule)),
            replay: self.replay(rule, &found.operands, found.shape) + &choices.unwrap_or_default(),
        })
    }
}

/// The words, for a shell.
pub fn quoted(words: &[String]) -> String {
    shlex::Quoter::new().allow_nul(true).join(words.iter().map(String::as_str)).expect("only nul is refused")
}
