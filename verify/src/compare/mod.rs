//! Which of two rules for one operation is more precise, and where.

mod bout;
mod outcome;
mod proof;
mod stage;
mod tally;

use std::collections::BTreeSet;
use std::sync::Arc;

pub use outcome::{Comparison, Counts, Example, NeverWorse, Row};
use rayon::prelude::*;
use soundbits_transfer::Shape;

use self::bout::Bout;
use self::proof::Prover;
use self::tally::Found;
use crate::fault::{Fault, contain, contain_on_pool};
use crate::harvest::Harvest;
use crate::kernel::{Cache, Obligation};
use crate::precision::{Method, Proofs, Sampler, Task, TooLarge};
use crate::prove::{Counterexample, Verdict};
use crate::{Rule, term};

/// The shapes that are worked on at once, before the prover reviews what is worth trying.
const BATCH: usize = 8;

/// How to compare.
#[derive(Clone, Debug)]
pub struct Options {
    /// Tries every input at every shape, and not only where that is quick.
    pub exhaustive: bool,
    /// The cases at each width that has too many to try them all.
    pub samples: u64,
    /// Chooses those cases.
    pub seed: u64,
    /// The solver's allowance for one attempt at a proof, in Z3's resource units. Zero tries none.
    pub budget: u32,
    /// Whether to time the rules.
    pub timed: bool,
    /// Takes the place of sweeps and samples. Shapes that it has no case for are left out.
    pub harvest: Option<Arc<Harvest>>,
}

impl Default for Options {
    fn default() -> Self {
        Self { exhaustive: false, samples: 2000, seed: 0, budget: 5_000_000, timed: true, harvest: None }
    }
}

/// Why two rules cannot be compared.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "the messages say it")]
pub enum CompareError {
    #[error("{0} and {1} are rules for different operations")]
    DifferentOperations(String, String),
    #[error("{0} and {1} are rules on different domains")]
    DifferentDomains(String, String),
    #[error("{0} exists at none of these widths")]
    NoShape(&'static str),
    #[error("a comparison needs at least one sample")]
    NoSamples,
    #[error(transparent)]
    TooLarge(#[from] TooLarge),
}

/// A step of a run.
#[derive(Clone, Copy, Debug)]
pub enum Progress<'a> {
    /// One more of the soundness proofs that sampling relies on was tried. They all come first.
    Proving {
        /// How many there are.
        total: usize,
    },
    /// One row is done, but for its timings.
    Compared(&'a Row),
}

/// Compares the rules at each shape whose [widest](soundbits_transfer::Shape::widest) width is in
/// `widths`, on the current rayon pool. All but the timings is the same on every run. `cache` holds
/// the soundness proofs that sampling relies on.
///
/// # Errors
/// If the rules are for different operations or domains, or there is nothing or too much to try.
pub fn compare(
    rules: [&Rule; 2],
    widths: &[u32],
    cache: Cache,
    options: &Options,
    progress: &(dyn Fn(Progress) + Sync),
) -> Result<Comparison, CompareError> {
    let operation = &rules[0].operation;
    if operation.name != rules[1].operation.name {
        return Err(CompareError::DifferentOperations(rules[0].name.clone(), rules[1].name.clone()));
    } else if !rules[0].is_alternative_to(rules[1]) {
        return Err(CompareError::DifferentDomains(rules[0].name.clone(), rules[1].name.clone()));
    } else if options.samples == 0 {
        return Err(CompareError::NoSamples);
    }
    let shapes = widths.iter().flat_map(|&widest| operation.signature.shapes(widest));
    let shapes = shapes.filter(|&shape| options.harvest.as_ref().is_none_or(|it| it.serves(rules[0], shape)));
    let shapes: BTreeSet<(u32, Shape)> = shapes.map(|shape| (shape.widest(), shape)).collect();
    let mut bouts =
        shapes.into_iter().map(|(_, shape)| Bout::new(rules, shape, options)).collect::<Result<Vec<_>, _>>()?;
    if bouts.is_empty() {
        return Err(CompareError::NoShape(operation.name));
    }

    // A sweep has the best results. At a sampled shape, it takes a proof to believe a rule: its
    // own, or for a black box that of the operation's default rule.
    let task = |rule, shape| Task { rule, shape, method: Method::Sampled(Sampler::default()) };
    let sampled = bouts.iter().filter(|bout| !bout.exhaustive);
    let tasks: Vec<Task> = sampled.flat_map(|bout| [task(0, bout.shape), task(1, bout.shape)]).collect();
    let soundness = Proofs::for_tasks(&rules.map(Rule::clone), &tasks, Rule::is_black_box, cache, &|total| {
        progress(Progress::Proving { total })
    });
    for bout in &mut bouts {
        bout.proved = [0, 1].map(|side| soundness.proved(rules[side], Some(side), bout.shape)).concat();
        bout.is_proved = [0, 1].map(|side| soundness.verdict(side, bout.shape) == Some(&Verdict::Proved));
    }
    let (mut prover, mut played) = (Prover::new(options.budget), Vec::new());
    for batch in bouts.chunks(BATCH) {
        let play = |bout| {
            let played = play_contained(bout, &soundness, &prover)?;
            progress(Progress::Compared(&played.row));
            Ok(played)
        };
        played.extend(batch.par_iter().with_max_len(1).map(play).collect::<Result<Vec<_>, TooLarge>>()?);
        prover.review();
    }

    let smallest_win = [0, 1].map(|side| {
        let found = bouts.iter().zip(&played).filter_map(|(bout, played)| Some((bout, played.ahead[side].as_ref()?)));
        found
            .min_by_key(|(_, found)| found.is_incomparable)
            .and_then(|(bout, found)| contain(rules[side], || bout.example(found)).ok())
    });
    let unsound = [0, 1].map(|side| played.iter().find_map(|played| played.unsound[side].clone()));
    let timed = |(bout, played): (&Bout, Played)| Row {
        nanoseconds: (options.timed && played.row.faults == [None, None])
            .then(|| contain(rules[0], || bout.time()).ok()?)
            .flatten(),
        ..played.row
    };
    Ok(Comparison { rows: bouts.iter().zip(played).map(timed).collect(), smallest_win, unsound })
}

/// A row, and the inputs that it found.
struct Played {
    row: Row,
    ahead: [Option<Found>; 2],
    unsound: [Option<Counterexample>; 2],
}

/// A fault is the first rule's if that has one without the other, and else the second's.
fn play_contained(bout: &Bout, soundness: &Proofs, prover: &Prover) -> Result<Played, TooLarge> {
    let mut faults: [Option<Fault>; 2] = [0, 1].map(|side| soundness.fault(side, bout.shape));
    if faults == [None, None] {
        match contain_on_pool(bout.rules[1], || play(bout, soundness, prover)) {
            Ok(played) => return played,
            Err(fault) => {
                let first = contain_on_pool(bout.rules[0], || {
                    term::scope(|| Obligation::of(bout.rules[0], bout.shape).is_some());
                    bout.alone(0).tally()
                });
                faults = first.map_or_else(|own| [Some(own), None], |_| [None, Some(fault)]);
            }
        }
    }
    let never_worse = [(); 2].map(|()| NeverWorse::NotProved("a rule could not be run".into()));
    let (shape, exhaustive) = (bout.shape, bout.exhaustive);
    let row = Row { shape, exhaustive, counts: Counts::default(), never_worse, faults, nanoseconds: None };
    Ok(Played { row, ahead: [None, None], unsound: [None, None] })
}

fn play(bout: &Bout, soundness: &Proofs, prover: &Prover) -> Result<Played, TooLarge> {
    let (shape, exhaustive, mut tally) = (bout.shape, bout.exhaustive, bout.tally()?);
    // The solver's inputs join the tally below, but are no samples, so they stay out of the counts.
    let counts = tally.counts;
    let unsound = [0, 1].map(|side| match soundness.verdict(side, shape) {
        Some(Verdict::Refuted(counterexample)) => Some(counterexample.clone()),
        _ => Counterexample::replay(bout.rules[side], shape, &tally.unsound[side].as_ref()?.case),
    });
    // A soundness proof also checks that a rule's term is what its native code computes.
    let doubt = [0, 1].into_iter().find_map(|side| {
        let name = &bout.rules[side].name;
        match soundness.verdict(side, shape) {
            _ if unsound[side].is_some() => Some(format!("{name} is unsound")),
            Some(Verdict::Undecided(_)) => Some(format!("{name} is not proved sound")),
            _ => None,
        }
    });
    let never_worse = [0, 1].map(|side| {
        if tally.ahead[1 - side].is_some() {
            return NeverWorse::Refuted;
        } else if let Some(doubt) = &doubt {
            return NeverWorse::NotProved(doubt.clone());
        }
        match prover.decide(bout, side, &mut tally) {
            NeverWorse::NotProved(_) if exhaustive => NeverWorse::Enumerated,
            decided => decided,
        }
    });
    Ok(Played {
        row: Row { shape, exhaustive, counts, never_worse, faults: [None, None], nanoseconds: None },
        ahead: tally.ahead,
        unsound,
    })
}
