//! Which of two rules for one operation is more precise, and where.

mod options;
mod outcome;
mod pair;
mod tally;

use std::collections::BTreeSet;

pub use options::Options;
pub use outcome::{Comparison, Counts, Example, NeverWorse, Review, Row};
use rayon::prelude::*;
use soundbits_kernel::{Cache, term};
use soundbits_transfer::Shape;
pub(super) use tally::{PairTally, Standing};

use self::pair::Pair;
use self::tally::Found;
use super::best::Proofs;
use super::too_large::TooLarge;
use crate::prove::{Counterexample, Obligation, Property, Prover, Stuck, Verdict};
use crate::rule::fault::{Fault, contain, contain_on_pool};
use crate::{Rule, Trial};

/// The shapes that are worked on at once, before the prover reviews what is worth trying.
const BATCH: usize = 8;

/// Why two rules cannot be compared.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "the messages say it")]
pub enum CompareError {
    #[error("{0} and {1} are rules for different operations")]
    DifferentOperations(String, String),
    #[error("{0} and {1} are rules on different domains")]
    DifferentDomains(String, String),
    #[error("{0} and {1} take different operands")]
    DifferentOperands(String, String),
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
/// the proofs.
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
    let (restrictions, restricted) = (rules.map(Rule::restriction), restricted_alike(rules));
    let is_free = restrictions.each_ref().map(|restriction| *restriction == (None, None));
    let (operation, rules) = (&rules[0].operation, restricted.each_ref());
    let is_own = rules.iter().all(|rule| rule.is_interpreted());
    if operation.name != rules[1].operation.name || is_own && !operation.is_written_like(&rules[1].operation) {
        return Err(CompareError::DifferentOperations(rules[0].name.clone(), rules[1].name.clone()));
    } else if !rules[0].is_alternative_to(rules[1]) {
        return Err(CompareError::DifferentDomains(rules[0].name.clone(), rules[1].name.clone()));
    } else if is_free == [false; 2] && restrictions[0] != restrictions[1] {
        return Err(CompareError::DifferentOperands(rules[0].name.clone(), rules[1].name.clone()));
    } else if options.samples == 0 {
        return Err(CompareError::NoSamples);
    }
    let shapes = widths.iter().flat_map(|&widest| rules[0].shapes(widest));
    let shapes = shapes.filter(|&shape| options.harvest.as_ref().is_none_or(|it| it.serves(rules[0], shape)));
    let shapes: BTreeSet<(u32, Shape)> = shapes.map(|shape| (shape.widest(), shape)).collect();
    let mut pairs =
        shapes.into_iter().map(|(_, shape)| Pair::new(rules, shape, options)).collect::<Result<Vec<_>, _>>()?;
    if pairs.is_empty() {
        return Err(CompareError::NoShape(operation.name));
    }

    // A sweep has the best results. At a sampled shape, it takes a proof to believe a rule: its
    // own, or for a black box that of the operation's default rule. A sweep misses a program's defects.
    let sampled = pairs.iter().filter(|pair| !pair.exhaustive || rules.iter().any(|rule| rule.is_interpreted()));
    let tasks = Vec::from_iter(sampled.flat_map(|pair| [(0, pair.shape), (1, pair.shape)]));
    let soundness = Proofs::for_tasks(&rules.map(Rule::clone), &tasks, Rule::is_black_box, cache.clone(), &|total| {
        progress(Progress::Proving { total })
    });
    for pair in &mut pairs {
        pair.rules = [0, 1].map(|side| soundness.runnable(side).unwrap_or(rules[side]));
        pair.proved = [0, 1].map(|side| soundness.proved(rules[side], Some(side), pair.shape)).concat();
        pair.is_proved = [0, 1].map(|side| soundness.verdict(side, pair.shape) == Some(&Verdict::Proved));
    }
    let (mut prover, mut compared) = (Prover::new(cache, false, options.budget, pairs.len()), Vec::new());
    for batch in pairs.chunks(BATCH) {
        let compare = |pair| {
            let compared = compare_contained(pair, &soundness, &prover);
            progress(Progress::Compared(&compared.row));
            compared
        };
        compared.par_extend(batch.par_iter().with_max_len(1).map(compare));
        prover.patience.review();
    }

    let smallest_win = [0, 1].map(|side| {
        let found =
            pairs.iter().zip(&compared).filter_map(|(pair, compared)| Some((pair, compared.ahead[side].as_ref()?)));
        found
            .min_by_key(|(_, found)| found.is_incomparable)
            .and_then(|(pair, found)| contain(rules[side], || pair.example(found)).ok())
    });
    let unsound = [0, 1].map(|side| compared.iter().find_map(|compared| compared.unsound[side].clone()));
    let timed = |(pair, compared): (&Pair, Compared)| Row {
        nanoseconds: (options.timed && compared.row.faults == [None, None])
            .then(|| contain(rules[0], || pair.time()).ok()?)
            .flatten(),
        ..compared.row
    };
    Ok(Comparison { rows: pairs.iter().zip(compared).map(timed).collect(), smallest_win, unsound })
}

/// The nanoseconds of a call of each of two rules that [`compare`] takes, as it would give them at `shape`.
pub fn time(rules: [&Rule; 2], shape: Shape, cache: Cache, options: &Options) -> Option<[f64; 2]> {
    let restricted = restricted_alike(rules);
    // A program runs as machine code only once it is proved.
    let proofs = Proofs::for_tasks(&restricted, &[(0, shape), (1, shape)], |_| false, cache, &|_| ());
    let pair = Pair::new([0, 1].map(|side| proofs.runnable(side).unwrap_or(&restricted[side])), shape, options).ok()?;
    contain(rules[0], || pair.time()).ok()?
}

/// Both get just the operands that either is restricted to.
fn restricted_alike(rules: [&Rule; 2]) -> [Rule; 2] {
    let model = rules[usize::from(rules[0].restriction() == (None, None))];
    rules.map(|rule| rule.clone().restricted_like(model))
}

/// A row, and the inputs that it found.
struct Compared {
    row: Row,
    ahead: [Option<Found>; 2],
    unsound: [Option<Counterexample>; 2],
}

/// A fault is the first rule's if that has one without the other, and else the second's.
fn compare_contained(pair: &Pair, soundness: &Proofs, prover: &Prover) -> Compared {
    let mut faults: [Option<Fault>; 2] = [0, 1].map(|side| soundness.fault(side, pair.shape));
    if faults == [None, None] {
        match contain_on_pool(pair.rules[1], || compare_at(pair, soundness, prover)) {
            Ok(compared) => return compared,
            Err(fault) => {
                let first = contain_on_pool(pair.rules[0], || {
                    term::scope(|| Obligation::of(pair.rules[0], Property::Sound, pair.shape).is_some());
                    pair.alone(0).tally()
                });
                faults = first.map_or_else(|own| [Some(own), None], |_| [None, Some(fault)]);
            }
        }
    }
    let never_worse = [(); 2].map(|()| NeverWorse::NotProved("a rule could not be run".into()));
    let (shape, exhaustive) = (pair.shape, pair.exhaustive);
    let row = Row {
        shape,
        exhaustive,
        counts: Counts::default(),
        lead: None,
        never_worse,
        faults,
        nanoseconds: None,
        review: None,
    };
    Compared { row, ahead: [None, None], unsound: [None, None] }
}

fn compare_at(pair: &Pair, soundness: &Proofs, prover: &Prover) -> Compared {
    let (shape, exhaustive, mut tally) = (pair.shape, pair.exhaustive, pair.tally());
    // Real operands and the solver's inputs join the tally, but are no samples, so they stay out of the counts.
    let (counts, sample) = (tally.counts, tally.clone());
    let (review, real) = pair.review(soundness).unzip();
    tally = tally.merge(real.unwrap_or_default());
    let unsound = [0, 1].map(|side| match soundness.verdict(side, shape) {
        Some(Verdict::Refuted(counterexample)) => Some(counterexample.clone()),
        _ => Counterexample::replay(pair.rules[side], shape, &tally.unsound[side].as_ref()?.case),
    });
    // A soundness proof also checks that a rule's term is what its native code computes.
    let doubt = [0, 1].into_iter().find_map(|side| {
        let name = &pair.rules[side].name;
        match soundness.verdict(side, shape) {
            _ if unsound[side].is_some() => Some(format!("{name} is unsound")),
            Some(Verdict::Undecided(_)) if !exhaustive => Some(format!("{name} is not proved sound")),
            _ => None,
        }
    });
    // A native run takes zero for each arbitrary value, so a sweep leaves the others untried.
    let is_all_tried = exhaustive && !pair.rules.iter().any(|rule| rule.has_choices(shape));
    let never_worse = [0, 1].map(|side| {
        if tally.ahead[1 - side].is_some() {
            return NeverWorse::Refuted;
        } else if let Some(doubt) = &doubt {
            return NeverWorse::NotProved(doubt.clone());
        }
        match prove_never_worse(prover, pair, side, &mut tally) {
            NeverWorse::NotProved(_) if is_all_tried => NeverWorse::Enumerated,
            decided => decided,
        }
    });
    let lead = pair
        .lead(&sample, never_worse.each_ref().map(|it| *it == NeverWorse::Proved))
        .filter(|_| unsound == [None, None]);
    Compared {
        row: Row { shape, exhaustive, counts, lead, never_worse, faults: [None, None], nanoseconds: None, review },
        ahead: tally.ahead,
        unsound,
    }
}

/// If the prover finds rule `side` worse, `found` gets the input, run natively.
fn prove_never_worse(prover: &Prover, pair: &Pair, side: usize, found: &mut PairTally) -> NeverWorse {
    if prover.budget == 0 {
        return NeverWorse::NotProved("no proof was asked for".into());
    }
    let (rule, property, shape) = (pair.rules[side], Property::AsPreciseAs(pair.rules[1 - side]), pair.shape);
    let proof =
        term::scope(|| Some(prover.prove((rule, property, shape), Obligation::of(rule, property, shape)?, false)));
    match proof {
        None => NeverWorse::NotProved("a black box has no terms to prove anything of".into()),
        Some(Ok(_)) => NeverWorse::Proved,
        Some(Err(Stuck::Open(reason))) => NeverWorse::NotProved(reason),
        Some(Err(Stuck::False(model))) => {
            let case = Trial::from_variables(rule, shape, &model);
            if pair.is_valid(&case) {
                pair.add(found, &case);
            }
            let unreplayed = || {
                NeverWorse::NotProved("the solver found it worse, but not where each arbitrary value is zero".into())
            };
            found.ahead[1 - side].as_ref().map_or_else(unreplayed, |_| NeverWorse::Refuted)
        }
    }
}
