//! Finds the invariants of an unrolled long multiplication, and proves it a round at a time.
//!
//! At each entry to a loop's head, some pair of words is taken to be known bits that contain the sum of the rows so
//! far. Which pair, and which rows of which products, is guessed from concrete runs. The guesses are only hints: the
//! kernel proves each from the one before, with that one's words and sum hidden, so every query is about one addition.

use itertools::Itertools;
use rustc_hash::FxHashSet;
use soundbits_domain::{Boolean, Domain, KnownBitsDomain, Word};
use soundbits_transfer::meaning::mul::partial_product;

use super::lemma::{MUL, as_it_stands, fact};
use super::narrowed;
use super::partial_products::{long_multiplication, row_is_a_product, sum_of_bits};
use super::runs::{Pair, Runs, candidates, computed, guessed};
use crate::prove::claim::Claim;
use crate::prove::goal::{Goal, Proof, Stuck};
use crate::prove::prover::Prover;
use crate::prove::refine::with_lemmas;
use crate::rule::program::Terms;
use soundbits_kernel::term::{Id, Op, Prop, Term};
use soundbits_kernel::{Fact, Method};

/// A loop with fewer rounds is left to the solver.
const FEWEST_ROUNDS: usize = 3;
/// The sets of totals that are tried for the product.
const MOST_CHOICES: usize = 64;

/// A sum of products, a row at a time.
#[derive(Clone)]
struct Sum {
    start: Term,
    products: Vec<[Term; 2]>,
    /// Whether the rows come highest first, with the total doubled before each.
    is_descending: bool,
}

/// That a pair contains the sum of so many rows.
#[derive(Clone, Copy)]
struct Invariant {
    pair: Pair,
    rows: usize,
}

/// One loop's sum, with an invariant for each head that has one, and for the exit.
struct Guess {
    sum: Sum,
    heads: Vec<Invariant>,
    exit: Option<Pair>,
}

impl Sum {
    /// The total before each row, and after the last.
    fn totals(&self) -> Vec<Term> {
        let width = self.start.width();
        let row = |[x, y]: [Term; 2], place: u32| match self.is_descending {
            true => partial_product(x.extract(width - 1 - place, 1), y),
            false => partial_product(x.extract(place, 1), y << place),
        };
        let mut totals = vec![self.start];
        for place in 0..width {
            let rows = self.products.iter().map(|&factors| row(factors, place)).reduce(|sum, row| sum + row);
            let total = totals[place as usize];
            totals.push(if self.is_descending { total + total } else { total } + rows.expect("there is a product"));
        }
        totals
    }

    fn total(&self) -> Term {
        self.totals()[self.start.width() as usize]
    }

    fn value(&self) -> Term {
        // Doubled once for each bit, the start is gone.
        let start = if self.is_descending { self.start.zero() } else { self.start };
        self.products.iter().fold(start, |sum, &[x, y]| sum + x * y)
    }
}

/// Proves `goal` by the invariants of its loops, or gives `None` if it is no multiplication with loops that have any.
pub fn prove(prover: &Prover, claim: &Claim, terms: &Terms, goal: &Goal) -> Option<Proof> {
    // The variables are then the two masks of each operand, and the two inputs.
    (claim.domains == [KnownBitsDomain::NAME; 3]).then_some(())?;
    let width = claim.input_width;
    let [x, y] = [4, 5].map(|number| Term::variable(number, width));
    let used: FxHashSet<Id> = goal.view().terms().iter().copied().collect();
    used.contains(&MUL(x, y).0).then_some(())?;
    let [x_ones, y_ones] = [1, 3].map(|number| Term::variable(number, width));
    let known_product = Some(y_ones * x_ones).filter(|it| used.contains(&it.0)).unwrap_or(x_ones * y_ones);
    let (mut runs, mut guesses) = (Runs::new(width, terms.choices.len(), false), Vec::<Guess>::new());
    for cuts in terms.loops.iter().filter(|cuts| cuts.len() > FEWEST_ROUNDS) {
        let cuts = cuts.iter().map(|words| candidates(words, width, &used)).collect_vec();
        let earlier = guesses.iter().map(|guess| guess.sum.total());
        let starts = earlier.rev().chain([known_product, x.zero()]).collect_vec();
        guesses.extend(guess(&mut runs, &cuts, sums(&starts, [x, y], [x_ones, y_ones])));
    }
    log::debug!("{} loops of {} have invariants", guesses.len(), terms.loops.len());
    (!guesses.is_empty()).then(|| {
        let sums = guesses.iter().map(|guess| &guess.sum).collect_vec();
        let identities = identities(prover, &sums, known_product, x * y, &mut runs)?;
        by_invariants(prover, claim, &goal.clone().given(identities), &guesses)
    })
}

/// What a loop may add up: the whole product, or products of the operands' known and unknown parts. Known bits that
/// contain a sum contain its parts too, so the fullest come first.
fn sums(starts: &[Term], inputs: [Term; 2], ones: [Term; 2]) -> Vec<Sum> {
    let by_side = [[0, 1], [1, 0]].map(|order| {
        let [[x, x_known, x_unknown], [y, y_known, y_unknown]] =
            order.map(|at| [inputs[at], ones[at], inputs[at] - ones[at]]);
        let lone = [
            [x_unknown, y],
            [x, y_unknown],
            [x_known, y],
            [x_known, y_unknown],
            [x_unknown, y_known],
            [x_unknown, y_unknown],
        ];
        let all = [vec![[x, y]], vec![[x_unknown, y], [x_known, y_unknown]]].into_iter().chain(lone.map(|it| vec![it]));
        let rising = starts.iter().cartesian_product(all).map(|(&start, products)| Sum {
            start,
            products,
            is_descending: false,
        });
        [Sum { start: x.zero(), products: vec![[x, y]], is_descending: true }].into_iter().chain(rising).collect_vec()
    });
    by_side[0].iter().interleave(&by_side[1]).cloned().collect()
}

/// The first sum that some pair contains at every head. An optimiser may have peeled a round, or joined several.
fn guess(runs: &mut Runs, cuts: &[Vec<(Term, Term)>], sums: Vec<Sum>) -> Option<Guess> {
    runs.add(cuts.iter().flatten().map(|&(word, _)| word).chain(sums.iter().flat_map(Sum::totals)));
    let pairs = cuts.iter().map(|words| runs.pairs(words)).collect_vec();
    let (exit, heads) = pairs.split_last()?;
    let holder = |pairs: &[(Pair, Vec<_>)], total| Some(pairs.iter().find(|(_, masks)| runs.contains(masks, total))?.0);
    sums.iter().find_map(|sum| {
        let totals = sum.totals();
        [8, 4, 2, 1].into_iter().cartesian_product([1, 0]).find_map(|(stride, peeled)| {
            let rounds = heads.iter().zip((peeled..).step_by(stride)).filter(|&(_, rows)| rows > 0).collect_vec();
            let invariant =
                |&(pairs, rows): &(&Vec<_>, usize)| Some(Invariant { pair: holder(pairs, *totals.get(rows)?)?, rows });
            totals.get(rounds.last()?.1)?;
            let heads = rounds.iter().map(invariant).collect::<Option<_>>()?;
            Some(Guess { sum: sum.clone(), heads, exit: holder(exit, totals[totals.len() - 1]) })
        })
    })
}

/// What has been proved of the loops so far, and may be hidden.
#[derive(Clone, Default)]
struct Known {
    facts: Vec<Fact>,
    hidden: Vec<Term>,
}

impl Known {
    fn with(mut self, other: &Self) -> Self {
        self.facts.extend_from_slice(&other.facts);
        self.hidden.extend_from_slice(&other.hidden);
        self
    }

    fn assumed_in(&self, goal: Goal) -> Goal {
        goal.given(self.facts.iter().cloned()).hiding(computed(self.hidden.iter().copied()))
    }
}

fn by_invariants(prover: &Prover, claim: &Claim, goal: &Goal, guesses: &[Guess]) -> Proof {
    let step = |name: String, known: &Known, pair: Pair, total: Term| {
        let step = Goal::new(&name, claim.obligation.hypothesis.implies(pair.holds(total)));
        let fact = guessed(goal, with_lemmas(prover, narrowed(prover, known.assumed_in(step), claim.input_width)?))?;
        Ok(Known { facts: vec![fact], hidden: [&pair.wholes[..], &[total]].concat() })
    };
    let mut earlier = Known::default();
    for Guess { sum, heads, exit } in guesses {
        let (totals, mut last, mut all) = (sum.totals(), earlier.clone(), earlier.clone());
        for &Invariant { pair, rows } in heads {
            let proved = step(format!("{} after {rows} rows", claim.name), &last, pair, totals[rows])?;
            (all, last) = (all.with(&proved), earlier.clone().with(&proved));
        }
        let ends = early_ends(prover, sum, &totals)?;
        all.facts.extend_from_slice(&ends);
        earlier = match exit {
            Some(pair) => earlier.with(&step(format!("{} after its loop", claim.name), &all, *pair, sum.total())?),
            None => all,
        };
        // For a path that goes round the loop.
        earlier.facts.extend(ends.last().cloned());
    }
    with_lemmas(prover, narrowed(prover, earlier.assumed_in(goal.clone()), claim.input_width)?)
}

/// Once either factor of each product has run out of bits, the total is final.
fn early_ends(prover: &Prover, sum: &Sum, totals: &[Term]) -> Result<Vec<Fact>, Stuck> {
    let (mut facts, last) = (Vec::<Fact>::new(), totals[totals.len() - 1]);
    for place in (0..last.width()).rev().filter(|_| !sum.is_descending) {
        let has_run_out = sum.products.iter().map(|&[x, y]| (x >> place).is_zero() | (y << place).is_zero());
        let goal = Goal::new(
            "the rows that are left are zero",
            Prop::all(has_run_out).implies(totals[place as usize].equals(last)),
        );
        let hidden =
            [totals[place as usize]].into_iter().chain(facts.last().map(|_| last)).chain(sum.products.concat());
        let hidden = hidden.filter(|word| word.0.node().op != Op::Const);
        facts.push(as_it_stands(&prover.by(Method::BitBlast, &goal.given(facts.last().cloned()).hiding(hidden))?));
    }
    Ok(facts)
}

/// That some of the loops' totals, perhaps with the product of the known ones, add up to the product.
fn identities(prover: &Prover, sums: &[&Sum], known: Term, product: Term, runs: &mut Runs) -> Result<Vec<Fact>, Stuck> {
    let closed = sums.iter().map(|sum| total_is_value(prover, sum)).collect::<Result<Vec<_>, _>>()?;
    let totals = sums.iter().map(|sum| sum.total()).collect_vec();
    let choices = [known].into_iter().chain(totals.iter().copied()).powerset().take(MOST_CHOICES);
    let wholes = choices.filter_map(|parts| parts.into_iter().reduce(|sum, part| sum + part)).collect_vec();
    runs.add(wholes.iter().copied().chain([product]));
    let right = wholes.into_iter().filter(|whole| runs.values[whole] == runs.values[&product]).map(|whole| {
        let goal = Goal::new("the loops add up to the product", whole.equals(product)).given(closed.iter().cloned());
        Ok(as_it_stands(&prover.by(Method::Algebra, &goal.hiding(totals.iter().copied()))?))
    });
    right.collect()
}

/// The rows of a sum add up to its products.
fn total_is_value(prover: &Prover, sum: &Sum) -> Result<Fact, Stuck> {
    let general = |operands: &[Term]| {
        let products = operands[1..].chunks(2).map(|factors| [factors[0], factors[1]]).collect();
        Sum { start: operands[0], products, is_descending: sum.is_descending }
    };
    let statement = |operands: &[Term]| {
        let sum = general(operands);
        sum.total().equals(sum.value())
    };
    let operands = [&[sum.start][..], &sum.products.concat()].concat();
    fact(prover, "rows-add-up", &operands, statement, |prover, mut goal, operands| {
        let sum = general(operands);
        if let (true, &[[x, y]]) = (sum.is_descending, &sum.products[..]) {
            goal.facts.push(sum_of_bits(prover, x, x.width())?);
            for bit in (0..x.width()).map(|place| x.extract(place, 1)) {
                goal = goal.given([row_is_a_product(prover, bit, y)?]).hiding([bit, partial_product(bit, y)]);
            }
            return prover.by(Method::Algebra, &goal);
        }
        for &[x, y] in &sum.products {
            goal.facts.push(long_multiplication(prover, x, y)?);
        }
        let rows = goal.view().with_ops(&[Op::Ite]).collect_vec();
        prover.by(Method::Algebra, &goal.hiding(rows).hiding_products())
    })
}
