//! The rules on offer, and how users name them.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use anyhow::{Context, Error, Result, anyhow, bail, ensure};
use glob::Pattern;
use soundbits_reports::ranges;
use soundbits_verify::Rule;
use soundbits_verify::peer::{LLVM_PEER_FILE, Peer};

use crate::output::say;
use crate::widths::Widths;

const DEFAULT_DOMAIN: &str = "known-bits";

/// Selects the known-wrong rules.
const PAST_BUGS: &str = "past-bugs";

const CORE: [&str; 16] = [
    "and", "or", "xor", "shl", "lshr", "ashr", "add", "sub", "mul", "urem", "srem", "zext", "sext", "trunc", "select",
    "phi",
];

/// No name is nearly this long, and the search for a suggestion takes time in proportion.
const LONGEST_TERM: usize = 200;

pub struct Catalog {
    rules: Vec<Rule>,
    /// Each with the file that `--peer` gave, unless it was found without that.
    peers: Vec<(Peer, Option<PathBuf>)>,
}

impl Catalog {
    pub fn new(rules: Vec<Rule>, peer_files: &[PathBuf]) -> Result<Self> {
        let mut catalog = Self { rules, peers: Vec::new() };
        peer_files.iter().try_for_each(|file| catalog.load(file, Some(file.clone())))?;
        Ok(catalog)
    }

    fn load(&mut self, file: &Path, option: Option<PathBuf>) -> Result<()> {
        let peer = Peer::load(file, &Vec::from_iter(self.rules.iter().filter(|rule| !rule.is_known_wrong).cloned()))?;
        self.rules.extend_from_slice(&peer.rules);
        self.peers.push((peer, option));
        Ok(())
    }

    fn load_llvm(&mut self) -> Result<()> {
        let file = std::env::current_exe().context("cannot find this program's folder")?.with_file_name(LLVM_PEER_FILE);
        ensure!(
            file.exists(),
            "the rules @llvm need {}: run `make llvm-peer` to build it, or name it with --peer",
            file.display()
        );
        self.load(&file, None)
    }

    /// Whether every peer has kept to the interface so far.
    pub fn check_peers(&self) -> Result<()> {
        Ok(self.peers.iter().try_for_each(|(peer, _)| peer.check())?)
    }

    pub fn peer_versions(&self) -> BTreeMap<String, String> {
        self.peers.iter().map(|(peer, _)| (peer.name.clone(), peer.version.clone())).collect()
    }

    /// What `--peer` must be for `rule` to be found.
    pub fn peer_file(&self, rule: &Rule) -> Option<&Path> {
        self.peers.iter().find(|(peer, _)| has_variant(&rule.name, &peer.name))?.1.as_deref()
    }

    /// The one rule that `term` names.
    pub fn find(&mut self, term: &str) -> Result<Rule> {
        match self.matches(term)?[..] {
            [index] => Ok(self.rules[index].clone()),
            ref several => bail!("{term:?} selects {} rules, and one is needed", several.len()),
        }
    }

    /// The rules that any of `terms` selects, each once. With no term, all but the black boxes
    /// and the known-wrong rules.
    pub fn select(&mut self, terms: &[String]) -> Result<Vec<Rule>> {
        let mut chosen = BTreeSet::new();
        for term in terms {
            chosen.extend(self.matches(term)?);
        }
        if terms.is_empty() {
            chosen.extend(self.matches("*/*")?);
        }
        for (Peer { name, .. }, _) in &self.peers {
            if !chosen.iter().any(|&index| has_variant(&self.rules[index].name, name)) {
                say(format_args!("warning: no rule of the peer {name} is selected: '*@{name}' selects them all"));
            }
        }
        Ok(chosen.into_iter().map(|index| self.rules[index].clone()).collect())
    }

    /// Likewise, without the rules that exist at none of `widths`.
    pub fn select_at(&mut self, terms: &[String], widths: &Widths) -> Result<Vec<Rule>> {
        let (rules, absent): (Vec<_>, Vec<_>) =
            self.select(terms)?.into_iter().partition(|rule| widths.shapes(rule).next().is_some());
        let absence = |rule: &Rule| format!("{} does not exist at width {}", rule.name, ranges(widths.to_vec()));
        ensure!(!rules.is_empty(), "nothing is selected: {}", absence(&absent[0]));
        for rule in absent.iter().filter(|rule| terms.iter().any(|term| full_name(term) == full_name(&rule.name))) {
            say(format_args!("warning: {}", absence(rule)));
        }
        Ok(rules)
    }

    /// The positions of the rules that `term` selects, of which there is at least one.
    fn matches(&mut self, term: &str) -> Result<Vec<usize>> {
        ensure!(term.len() <= LONGEST_TERM, "a rule's name has at most {LONGEST_TERM} characters");
        if term == "core" {
            return Ok(CORE.map(|name| self.matches(name)).into_iter().collect::<Result<Vec<_>>>()?.concat());
        }
        if has_variant(term, "llvm") && !self.rules.iter().any(|rule| has_variant(&rule.name, "llvm")) {
            self.load_llvm()?;
        }
        let is_domain = self.rules.iter().any(|rule| rule.domain_name() == term);
        let pattern = if is_domain { format!("{term}/*") } else { full_name(term) };
        let pattern = Pattern::new(&pattern).with_context(|| format!("{term:?} is not a valid glob"))?;
        let selects = |rule: &Rule| match term {
            PAST_BUGS => rule.is_known_wrong,
            _ if (rule.is_black_box() || rule.is_known_wrong) && !term.contains('@') => false,
            _ => pattern.matches(&full_name(&rule.name)),
        };
        let found: Vec<usize> = (0..self.rules.len()).filter(|&index| selects(&self.rules[index])).collect();
        if found.is_empty() { Err(self.unknown(term)) } else { Ok(found) }
    }

    fn unknown(&self, term: &str) -> Error {
        let names = self.rules.iter().flat_map(|rule| {
            let short = rule.name.strip_prefix(DEFAULT_DOMAIN).and_then(|rest| rest.strip_prefix('/'));
            [short.unwrap_or(&rule.name), &rule.name, rule.domain_name()]
        });
        let lowercase = term.to_lowercase();
        // Among names that are as many edits away, prefer those that start alike.
        let distances = names.chain(["core", PAST_BUGS]).map(|name| {
            (strsim::osa_distance(&lowercase, name) as f64 - strsim::jaro_winkler(&lowercase, name) / 2.0, name)
        });
        let nearest = distances.min_by(|a, b| a.0.total_cmp(&b.0));
        match nearest.filter(|&(distance, _)| distance <= (term.len() as f64 / 3.0).max(1.0)) {
            Some((_, name)) => anyhow!("no rule matches {term:?}: did you mean {name:?}?"),
            None => anyhow!("no rule matches {term:?}: `soundbits list` shows them all"),
        }
    }
}

fn has_variant(name: &str, variant: &str) -> bool {
    name.split_once('@').is_some_and(|(_, found)| found == variant)
}

/// The one spelling of a name or a glob: with its domain, and with its flags in order.
fn full_name(name: &str) -> String {
    let (domain, name) = name.split_once('/').unwrap_or((DEFAULT_DOMAIN, name));
    let (operation, variant) = name.split_at(name.find('@').unwrap_or(name.len()));
    let mut parts: Vec<&str> = operation.split('.').collect();
    // A wildcard among the flags stands for whatever is in its place.
    if !parts[1..].iter().any(|flag| flag.contains(['*', '?', '['])) {
        parts[1..].sort_unstable();
    }
    format!("{domain}/{}{variant}", parts.join("."))
}
