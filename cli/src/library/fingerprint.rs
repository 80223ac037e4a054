//! Hashes of rules' code, which keep the results of two versions from being merged.

use std::collections::BTreeMap;
use std::fs::File;
use std::path::Path;

use blake3::{Hash, Hasher};
use rayon::prelude::*;
use soundbits_domain::MAX_WIDTH;
use soundbits_kernel::term;
use soundbits_transfer::Shape;
use soundbits_verify::Rule;
use soundbits_verify::prove::{Obligation, Property};
use soundbits_verify::rule::fault::{Fault, contain};

use super::Error;
use super::origins::Origins;

/// Wide enough for most edits to show in a rule's terms, which are still quick to build.
const TELLING_WIDTH: u32 = 8;

/// The hashes of the files that hold the code of black boxes, by the rule's name.
pub struct Fingerprints(BTreeMap<String, Hash>);

impl Fingerprints {
    pub fn new(origins: &Origins, rules: &[Rule]) -> Result<Self, Error> {
        let (mut by_file, mut by_rule) = (BTreeMap::new(), BTreeMap::new());
        for rule in rules.iter().filter(|rule| rule.is_black_box()) {
            let file = origins.peer_of(rule).map_or_else(std::env::current_exe, |peer| Ok(peer.file.clone()));
            let file = file.map_err(|source| Error::Read { file: "this program".into(), source })?;
            let hash = by_file.get(&file).copied().map_or_else(|| of_file(&file), Ok)?;
            by_file.insert(file, hash);
            by_rule.insert(rule.name.clone(), hash);
        }
        Ok(Self(by_rule))
    }

    /// Of `rule` at all of `shapes`.
    pub fn at(&self, rule: &Rule, shapes: &[Shape]) -> String {
        let of_fault = |fault: Fault| blake3::hash(fault.message.as_bytes());
        let hashes: Vec<Hash> = match self.0.get(&rule.name) {
            Some(&of_file) => vec![of_file],
            None => shapes.par_iter().map(|&shape| of_terms(rule, shape).unwrap_or_else(of_fault)).collect(),
        };
        let mut all = Hasher::new();
        hashes.iter().for_each(|hash| _ = all.update(hash.as_bytes()));
        all.finalize().to_hex()[..16].into()
    }

    /// Of each rule at one shape, which does not depend on a run's widths. A rule that has only one shape cannot
    /// be split between runs, and needs none.
    pub fn by_rule<'a>(&self, rules: impl Iterator<Item = &'a Rule>) -> BTreeMap<String, String> {
        let of_rule = |rule: &Rule| {
            let shape = (TELLING_WIDTH..=MAX_WIDTH).find_map(|width| rule.shapes(width).next())?;
            Some((rule.name.clone(), self.at(rule, &[shape])))
        };
        Vec::from_iter(rules.filter(|rule| rule.only_shape.is_none())).into_par_iter().filter_map(of_rule).collect()
    }
}

fn of_file(file: &Path) -> Result<Hash, Error> {
    let hash = File::open(file).and_then(|opened| Ok(Hasher::new().update_reader(opened)?.finalize()));
    hash.map_err(|source| Error::Read { file: file.into(), source })
}

/// Equal for two rules whose obligations are the same terms.
pub fn of_terms(rule: &Rule, shape: Shape) -> Result<Hash, Fault> {
    let encoded = || {
        let obligation = Obligation::of(rule, Property::Sound, shape).expect("only a black box has no terms");
        let roots = obligation.result.iter().map(|word| word.0).chain([obligation.statement().0]);
        term::encode_graph(&Vec::from_iter(roots))
    };
    contain(rule, || term::scope(encoded)).map(|bytes| blake3::hash(&bytes))
}
