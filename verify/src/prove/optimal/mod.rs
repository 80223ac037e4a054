//! Decides whether a rule is optimal.

mod claim;
mod lapses;
mod search;
mod seeds;

use std::sync::LazyLock;

use soundbits_kernel::term::Formula;
use soundbits_transfer::Shape;

use self::claim::{Evidence, Optimality};
pub use self::search::Lessons;
use super::finding::Verdict;
use super::goal::Stuck;
use super::obligation::{Obligation, Property};
use super::options::Options;
use super::prover::Prover;
use super::verdict::{Decided, decide_soundness};
use crate::{Rule, Trial};

/// The cases that are tried before a proof, unless the rule is said to be optimal, and after one has failed.
const FIRST_CASES: usize = 200;
const MORE_CASES: usize = 2_000;

pub fn decide(prover: &Prover, rule: &Rule, shape: Shape, options: &Options) -> Decided {
    let (sound, mut theorems) = decide_soundness(prover, rule.whole.as_deref().unwrap_or(rule), shape, options);
    if matches!(sound, Verdict::Refuted(_)) {
        return (sound, theorems);
    }
    let note = Optimality::of(rule, shape).map(|claim| note(&claim)).filter(|_| sound == Verdict::Proved);
    if options.emit_smt.is_none() && note.as_ref().is_some_and(|note| prover.cache.has_note(note)) {
        return (Verdict::Proved, theorems);
    }
    let default = (!rule.is_default()).then(|| rule.default_among(&Rule::shipped())).flatten();
    let default =
        default.filter(|it| it.allows(shape) && decide_soundness(prover, it, shape, options).0 == Verdict::Proved);
    let proved = Vec::from_iter(default.iter().chain((sound == Verdict::Proved).then_some(rule)));
    let lapse = |trial: &Trial| lapses::at(rule, shape, &proved, trial);
    let sample = |cases| Trial::all(rule, shape, options.seed).take(cases).find_map(|trial| lapse(&trial));
    let Some(note) = note else { return (sample(MORE_CASES).map_or(sound, Verdict::Lapses), Vec::new()) };
    if let Some(found) = sample(if rule.claims_optimal { 0 } else { FIRST_CASES }) {
        return (Verdict::Lapses(found), Vec::new());
    }

    let through_default = default.as_ref().filter(|it| it.claims_optimal).and_then(|best| {
        let (verdict, its_theorems) = decide(prover, best, shape, options);
        let property = Property::AsPreciseAs(best);
        let obligation = Obligation::of(rule, property, shape).filter(|_| verdict == Verdict::Proved)?;
        match prover.prove((rule, property, shape), obligation, options.emit_smt.is_some()) {
            Ok(theorem) => {
                let of_default = its_theorems
                    .into_iter()
                    .map(|(part, it)| (if part.is_empty() { "-default" } else { "-default-optimal" }, it));
                theorems.extend(of_default.chain(theorem.map(|it| ("-as-precise", it))));
                Some(Verdict::Proved)
            }
            Err(Stuck::False(model)) => lapse(&Trial::from_variables(rule, shape, &model)).map(Verdict::Lapses),
            Err(Stuck::Open(_)) => None,
        }
    });
    let verdict = through_default.unwrap_or_else(|| {
        let claim = Optimality::of(rule, shape).expect("it has a note");
        match search::prove(prover, &claim) {
            Ok((evidence, theorem)) => {
                assert!(
                    *theorem.statement() == Formula::of(claim.statement(&evidence)),
                    "the search proved something else"
                );
                theorems.push(("-optimal", theorem));
                Verdict::Proved
            }
            Err(search::Stopped::Lapse(found)) => Verdict::Lapses(found),
            Err(search::Stopped::Open(reason)) => {
                sample(MORE_CASES).map_or(Verdict::Undecided(reason), Verdict::Lapses)
            }
        }
    });
    if verdict == Verdict::Proved {
        prover.cache.note(&note);
    }
    (verdict, theorems)
}

/// What is kept of a proof: the claim, which holds the rule's terms, and the code that stands between that and a verdict.
fn note(claim: &Optimality) -> Vec<u8> {
    const SOURCE: &str = concat!(include_str!("mod.rs"), include_str!("claim.rs"), include_str!("../obligation.rs"));
    static TRUSTED: LazyLock<blake3::Hash> = LazyLock::new(|| blake3::hash(SOURCE.as_bytes()));
    [&TRUSTED.as_bytes()[..], &Formula::of(claim.statement(&Evidence::default())).to_bytes()].concat()
}
