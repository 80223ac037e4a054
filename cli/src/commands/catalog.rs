//! The rules on offer, and how users name them.

use std::collections::BTreeSet;
use std::ops::Range;
use std::path::{Path, PathBuf};

use anyhow::{Context, Error, Result, anyhow, bail, ensure};
use glob::Pattern;
use soundbits_reports::ranges;
use soundbits_transfer::Name;
use soundbits_verify::Rule;
use soundbits_verify::peer::{LLVM_PEER_FILE, Peer};
use soundbits_verify::rule::INTERVALS;

use super::selection::{ALL_SHIPPED, CORE, PAST_BUGS};
use crate::define::{SHIPPED, check_distinct};
use crate::library::origins::{Origins, PeerOrigin};
use crate::library::widths::Widths;
use crate::name::{check_length, full_name, nearest, short_name};
use crate::output::say;

const MOST_TERMS: usize = 4096;
const MOST_PEERS: usize = 64;
/// Joins the variants of a meet, as in `mul@fast+llvm`.
const MEET: char = '+';

pub struct Catalog {
    rules: Vec<Rule>,
    /// The positions of those of our rules that the program was not given. They are added when first
    /// needed, and a term selects them only if it matches nothing else.
    borrowed: Option<Range<usize>>,
    /// The positions of the rules that were made of others. No glob finds them there.
    derived: BTreeSet<usize>,
    peers: Vec<Peer>,
    pub origins: Origins,
}

impl Catalog {
    pub fn new(rules: Vec<Rule>, peer_files: &[PathBuf], origins: Origins) -> Result<Self> {
        ensure!(peer_files.len() <= MOST_PEERS, "at most {MOST_PEERS} peers can be loaded");
        check_distinct(&rules)?;
        let mut catalog = Self { rules, borrowed: None, derived: BTreeSet::new(), peers: Vec::new(), origins };
        peer_files.iter().try_for_each(|file| catalog.load(file, true))?;
        Ok(catalog)
    }

    fn borrow_shipped(&mut self) {
        if self.borrowed.is_none() {
            let given = BTreeSet::from_iter(self.rules.iter().map(|rule| full_name(&rule.name)));
            let (start, ours) = (self.rules.len(), SHIPPED.iter().cloned().chain(Rule::known_wrong()));
            self.rules.extend(ours.filter(|rule| !given.contains(&full_name(&rule.name))));
            self.borrowed = Some(start..self.rules.len());
        }
    }

    fn load(&mut self, file: &Path, is_named: bool) -> Result<()> {
        self.borrow_shipped();
        let peer = Peer::load(file, &Vec::from_iter(self.rules.iter().filter(|rule| !rule.is_known_wrong).cloned()))?;
        self.rules.extend_from_slice(&peer.rules);
        let origin = PeerOrigin { version: peer.version.clone(), file: file.into(), is_named };
        self.origins.peers.insert(peer.name.clone(), origin);
        self.peers.push(peer);
        Ok(())
    }

    fn load_llvm(&mut self) -> Result<()> {
        let file = std::env::current_exe().context("cannot find this program's folder")?.with_file_name(LLVM_PEER_FILE);
        ensure!(
            file.exists(),
            "the rules @llvm need {}: run `make llvm-peer` to build it, or name it with --peer",
            file.display()
        );
        self.load(&file, false)
    }

    /// Whether every peer has kept to the interface so far.
    pub fn check_peers(&self) -> Result<()> {
        Ok(self.peers.iter().try_for_each(Peer::check)?)
    }

    /// The one rule that `term` names.
    pub fn find(&mut self, term: &str) -> Result<Rule> {
        match self.matches(term)?[..] {
            [index] => Ok(self.rules[index].clone()),
            ref several => bail!("{term:?} selects {} rules, and one is needed", several.len()),
        }
    }

    /// The rules that any of `terms` selects, each once. With no term, those that the program was
    /// given, but for black boxes and known-wrong rules.
    pub fn select(&mut self, terms: &[String]) -> Result<Vec<Rule>> {
        let chosen = self.choose(terms)?;
        for Peer { name, .. } in &self.peers {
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

    /// The names of the rules that are on offer, and that `terms` do not select.
    pub fn passed_over(&mut self, terms: &[String]) -> Result<BTreeSet<String>> {
        let chosen = self.choose(terms)?;
        self.borrow_shipped();
        let others = self.rules.iter().enumerate().filter(|(index, _)| !chosen.contains(index));
        Ok(others.map(|(_, rule)| rule.name.clone()).collect())
    }

    fn choose(&mut self, terms: &[String]) -> Result<BTreeSet<usize>> {
        ensure!(terms.len() <= MOST_TERMS, "a selection has at most {MOST_TERMS} names and globs");
        let (mut chosen, mut seen) = (BTreeSet::new(), BTreeSet::new());
        for term in terms.iter().filter(|&term| seen.insert(term)) {
            chosen.extend(self.matches(term)?);
        }
        if terms.is_empty() {
            chosen.extend(self.matches_among("*/*", false)?);
            ensure!(!chosen.is_empty(), "this program has no rule of its own: `{ALL_SHIPPED}` selects soundbits'");
        }
        Ok(chosen)
    }

    /// The positions of the rules that `term` selects, of which there is at least one.
    fn matches(&mut self, term: &str) -> Result<Vec<usize>> {
        check_length(term)?;
        if term == "core" {
            return Ok(CORE.map(|name| self.matches(name)).into_iter().collect::<Result<Vec<_>>>()?.concat());
        }
        if let Some(derived) = self.derive(term)? {
            return Ok(derived);
        }
        if has_variant(term, "llvm") && !self.rules.iter().any(|rule| has_variant(&rule.name, "llvm")) {
            self.load_llvm()?;
        }
        let mut found = self.matches_among(term, false)?;
        if found.is_empty() || term == ALL_SHIPPED {
            self.borrow_shipped();
            found = self.matches_among(term, true)?;
        }
        if found.is_empty() { Err(self.unknown(term)) } else { Ok(found) }
    }

    /// Makes the rules that `term` selects, if it is for rules on intervals or for the meet of some.
    fn derive(&mut self, term: &str) -> Result<Option<Vec<usize>>> {
        let name = Name::parse(term);
        let rules = if self.rules.iter().any(|rule| full_name(&rule.name) == full_name(term)) {
            return Ok(None);
        } else if let Some(intervals) = INTERVALS.into_iter().find(|&it| it == term || it == name.domain) {
            let ranges = if intervals == term { "range".into() } else { Name { domain: "range", ..name }.to_string() };
            Vec::from_iter(self.matches(&ranges)?.into_iter().filter_map(|at| self.rules[at].on_intervals(intervals)))
        } else if let Some((others, last)) = name.variant.and_then(|variants| variants.rsplit_once(MEET)) {
            let part = |variant| Name { variant: Some(variant).filter(|&it| it != "default"), ..name }.to_string();
            let parts = [self.find(&part(others))?, self.find(&part(last))?];
            let whole = Name { variant: name.variant, ..parts[0].parsed_name() }.to_string();
            vec![Rule::meet(whole, parts.each_ref()).map_err(|cause| anyhow!("{term:?} is no rule: {cause}"))?]
        } else {
            return Ok(None);
        };
        ensure!(!rules.is_empty(), "no rule matches {term:?}: compiled code cannot be read on intervals");
        let place = |rule: Rule| {
            self.rules.iter().position(|it| it.name == rule.name).unwrap_or_else(|| {
                self.derived.insert(self.rules.len());
                self.rules.push(rule);
                self.rules.len() - 1
            })
        };
        Ok(Some(rules.into_iter().map(place).collect()))
    }

    fn matches_among(&self, term: &str, with_borrowed: bool) -> Result<Vec<usize>> {
        let is_domain = self.rules.iter().any(|rule| rule.parsed_name().domain == term);
        let pattern = if is_domain { format!("{term}/*") } else { full_name(term) };
        let pattern = Pattern::new(&pattern).with_context(|| format!("{term:?} is not a valid glob"))?;
        let selects = |rule: &Rule| match term {
            PAST_BUGS => rule.is_known_wrong,
            ALL_SHIPPED => SHIPPED.iter().any(|ours| ours.name == rule.name),
            _ if (rule.is_black_box() || rule.is_known_wrong) && !term.contains('@') => false,
            _ => pattern.matches(&full_name(&rule.name)),
        };
        let is_offered = |index| with_borrowed || !self.borrowed.as_ref().is_some_and(|range| range.contains(&index));
        let is_named = |index| !self.derived.contains(&index) || full_name(&self.rules[index].name) == full_name(term);
        Ok((0..self.rules.len())
            .filter(|&index| is_offered(index) && is_named(index) && selects(&self.rules[index]))
            .collect())
    }

    /// Each term that is no glob, in its shortest form.
    pub fn terms(&mut self) -> BTreeSet<&str> {
        self.borrow_shipped();
        let names = self.rules.iter().flat_map(|rule| [short_name(&rule.name), rule.parsed_name().domain]);
        names.chain(["core", PAST_BUGS, ALL_SHIPPED]).chain(INTERVALS).collect()
    }

    fn unknown(&mut self, term: &str) -> Error {
        let terms = self.terms().into_iter();
        let terms: Vec<String> = terms.map(|it| if term.contains('/') { full_name(it) } else { it.into() }).collect();
        match nearest(term, terms.iter().map(String::as_str)) {
            Some(name) => anyhow!("no rule matches {term:?}: did you mean {name:?}?"),
            None => anyhow!("no rule matches {term:?}: `soundbits list` shows them all"),
        }
    }
}

fn has_variant(name: &str, variant: &str) -> bool {
    Name::parse(name).variant.is_some_and(|own| own == variant || own.split(MEET).any(|part| part == variant))
}
