//! A long multiplication, whose pairs contain the sum of the rows so far.
//!
//! The rows may be those of the whole product, or of products of the operands' known and unknown parts, in several loops.

use std::cell::OnceCell;

use itertools::Itertools;
use soundbits_domain::{Boolean, Word};
use soundbits_kernel::term::{Op, Prop, Term};
use soundbits_kernel::{Fact, Method};
use soundbits_transfer::meaning::mul::partial_product;

use super::cuts::Words;
use super::invariant::{Invariant, Loop, computed};
use super::is_a_loop;
use super::runs::{Pair, Runs};
use crate::prove::goal::{Goal, Stuck, as_it_stands};
use crate::prove::lemmas::{self, long_multiplication, row_is_a_product, sum_of_bits};
use crate::prove::prover::Prover;
use crate::prove::view::View;

/// The most loops in one rule.
const MOST_LOOPS: usize = 3;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Order {
    LowestFirst,
    HighestFirst,
    /// Highest first, with the total doubled before each row.
    Horner,
}

/// A sum of products, a row at a time.
#[derive(Clone)]
struct Sum {
    start: Term,
    products: Vec<[Term; 2]>,
    order: Order,
}

impl Sum {
    /// The total before each row, and after the last.
    fn totals(&self) -> Vec<Term> {
        let width = self.start.width();
        let mut totals = vec![self.start];
        for round in 0..width {
            let place = if self.order == Order::LowestFirst { round } else { width - 1 - round };
            let row = |&[x, y]: &[Term; 2]| {
                partial_product(x.extract(place, 1), if self.order == Order::Horner { y } else { y << place })
            };
            let rows = self.products.iter().map(row).reduce(|sum, row| sum + row).expect("there is a product");
            let total = totals[round as usize];
            totals.push(if self.order == Order::Horner { total + total } else { total } + rows);
        }
        totals
    }

    fn total(&self) -> Term {
        self.totals()[self.start.width() as usize]
    }

    fn value(&self) -> Term {
        // Doubled once for each bit, the start is gone.
        let start = if self.order == Order::Horner { self.start.zero() } else { self.start };
        self.products.iter().fold(start, |sum, &[x, y]| sum + x * y)
    }
}

struct Sums {
    /// One for each loop, with the facts that its totals stay once its rows run out.
    sums: Vec<(Sum, OnceCell<Vec<Fact>>)>,
    /// That some sums of totals are the product.
    wholes: Vec<Prop>,
    width: u32,
    /// An invariant's stage counts the rows of all loops so far.
    invariants: Vec<Invariant>,
}

pub fn guess(runs: &Runs, words: &Words, goal: &View) -> Option<Box<dyn Loop>> {
    let ([[x_ones, _, x], [y_ones, _, y]], width) = (runs.operands(), runs.width);
    let known_product = Some(y_ones * x_ones).filter(|it| goal.terms().contains(&it.0)).unwrap_or(x_ones * y_ones);
    let pairs =
        runs.informative_pairs().into_iter().map(|(pair, precision)| (pair, precision, words.sums(&pair.words())));
    let (mut pairs, mut found, mut invariants) = (pairs.collect_vec(), Vec::<Sum>::new(), Vec::new());
    let wholes_if = |found: &[Sum], condition: Prop| {
        let choices = [known_product].into_iter().chain(found.iter().map(Sum::total)).powerset();
        let sums = choices.filter_map(|parts| parts.into_iter().reduce(|sum, part| sum + part));
        let guesses = sums.map(|sum| condition.implies(sum.equals(x * y))).collect_vec();
        let values = runs.values(&guesses.iter().copied().map(Term::from_bool).collect_vec());
        guesses.into_iter().zip(values).filter(|(_, values)| !values.contains(&0)).map(|(guess, _)| guess).collect_vec()
    };
    let wholes_of = |found: &[Sum]| wholes_if(found, Prop::constant(true));
    while found.len() < MOST_LOOPS && wholes_of(&found).is_empty() {
        let starts = found.iter().rev().map(Sum::total).chain([known_product, x.zero()]).collect_vec();
        let fits = candidates(&starts, [x, y], [x_ones, y_ones]).into_iter().filter_map(|sum| {
            let (totals, values) = (sum.totals(), runs.values(&sum.totals()));
            // A pair that was never added to holds the rows only by chance.
            let rows = |&(pair, _, sums): &(Pair, u32, u32)| {
                (1..=width.min(sums + 2) as usize).rev().find(|&rows| pair.has_all(&values[rows]))
            };
            let rows = pairs.iter().map(rows).collect_vec();
            let stages = rows.iter().flatten().map(|&rows| rows as u32);
            let halfway = pairs.iter().zip(&rows).filter(|(_, rows)| **rows >= Some(width as usize / 2));
            let halfway = halfway.map(|((.., sums), _)| *sums).min()?;
            let count = stages.clone().unique().count();
            is_a_loop(stages, width).then_some((halfway, count, sum, totals, rows))
        });
        // The first loop, and of the sums that fit nearly all its rounds, one that completes the product or else the fullest.
        let mut fits = fits.collect_vec();
        let most = fits.iter().map(|fit| fit.1).max().unwrap_or(0);
        fits.retain(|fit| fit.1 >= most - most / 8);
        let first = fits.iter().map(|fit| fit.0).min().unwrap_or(0);
        fits.retain(|fit| fit.0 < first + width.div_ceil(2));
        let last =
            fits.iter().position(|fit| !wholes_of(&[&found[..], std::slice::from_ref(&fit.2)].concat()).is_empty());
        let Some((.., sum, totals, rows)) = fits.into_iter().nth(last.unwrap_or(0)) else { break };
        // What a later loop adds to the total may leave a pair that still contains it.
        let rounds =
            pairs.iter().zip(&rows).filter_map(|((pair, ..), &rows)| Some((rows?, *pair.words().iter().max()?)));
        let end = rounds.into_grouping_map().min().into_values().max();
        for (&(pair, precision, _), rows) in pairs.iter().zip(rows) {
            invariants.extend(rows.map(|rows| Invariant {
                words: pair.words(),
                holds: pair.holds(totals[rows]),
                ghosts: computed([totals[rows]]),
                stage: found.len() as u32 * width + rows as u32,
                is_final: rows == width as usize,
                precision,
            }));
        }
        pairs.retain(|(pair, ..)| pair.words().into_iter().max() > end);
        found.push(sum);
    }
    // The loop may be for a constant alone.
    let conditions = [Prop::constant(true), x.equals(x_ones), y.equals(y_ones)];
    let wholes =
        conditions.into_iter().map(|condition| wholes_if(&found, condition)).find(|wholes| !wholes.is_empty())?;
    let sums = found.into_iter().map(|sum| (sum, OnceCell::new())).collect();
    Some(Box::new(Sums { sums, wholes, width, invariants }))
}

/// What a loop may add up. Known bits that contain a sum contain its parts too, so the fullest come first.
fn candidates(starts: &[Term], inputs: [Term; 2], ones: [Term; 2]) -> Vec<Sum> {
    let by_side = [[0, 1], [1, 0]].map(|order| {
        let [[x, x_known, x_unknown], [y, y_known, y_unknown]] =
            order.map(|at| [inputs[at], ones[at], inputs[at] - ones[at]]);
        let lone = [
            [x_unknown, y],
            [x, y_unknown],
            [x_known, y],
            [x, y_known],
            [x_known, y_unknown],
            [x_unknown, y_known],
            [x_unknown, y_unknown],
        ];
        let all = [vec![[x, y]], vec![[x_unknown, y], [x_known, y_unknown]]].into_iter().chain(lone.map(|it| vec![it]));
        let sum = |order, start, products| Sum { start, products, order };
        let rising = starts.iter().cartesian_product(all).map(|(&start, it)| sum(Order::LowestFirst, start, it));
        let falling = [Order::Horner, Order::HighestFirst].into_iter().cartesian_product([x, x_known]);
        rising.chain(falling.map(|(order, bits)| sum(order, x.zero(), vec![[bits, y]]))).collect_vec()
    });
    by_side[0].iter().interleave(&by_side[1]).cloned().collect()
}

impl Loop for Sums {
    fn invariants(&self) -> &[Invariant] {
        &self.invariants
    }

    fn links(&self, prover: &Prover, premises: &[usize], target: Option<usize>) -> Result<Vec<Fact>, Stuck> {
        let (width, mut facts) = (self.width, Vec::new());
        let stage_of = |&at: &usize| self.invariants[at].stage;
        // Only what comes after a loop can be reached by leaving it early.
        let is_after = |number: u32| target.as_ref().is_none_or(|target| stage_of(target) >= (number + 1) * width);
        for (number, (sum, ends)) in (0..).zip(&self.sums).filter(|&(number, _)| is_after(number)) {
            if ends.get().is_none() {
                _ = ends.set(early_ends(prover, sum, &sum.totals())?);
            }
            let rows = premises.iter().filter_map(|at| stage_of(at).checked_sub(number * width)).chain([0]).unique();
            let from_last = |rows: u32| ends.get()?.get(width.checked_sub(rows + 1)? as usize).cloned();
            facts.extend(rows.filter_map(from_last));
        }
        if target.is_none() {
            let closed = self.sums.iter().map(|(sum, _)| total_is_value(prover, sum)).collect::<Result<Vec<_>, _>>()?;
            for &whole in &self.wholes {
                let goal = Goal::new("the loops add up to the product", whole);
                let goal = goal.given(closed.iter().cloned()).hiding(self.sums.iter().map(|(sum, _)| sum.total()));
                facts.push(as_it_stands(&prover.by(Method::Algebra, &goal)?));
            }
        }
        Ok(facts)
    }
}

/// Once either factor of each product has run out of bits, the total is final. The last round comes first.
fn early_ends(prover: &Prover, sum: &Sum, totals: &[Term]) -> Result<Vec<Fact>, Stuck> {
    let (mut facts, last) = (Vec::<Fact>::new(), totals[totals.len() - 1]);
    for place in (0..last.width()).rev().filter(|_| sum.order != Order::Horner) {
        let has_run_out = sum.products.iter().map(|&[x, y]| match sum.order {
            Order::LowestFirst => (x >> place).is_zero() | (y << place).is_zero(),
            _ => (x << place).is_zero(),
        });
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

/// The rows of a sum add up to its products.
fn total_is_value(prover: &Prover, sum: &Sum) -> Result<Fact, Stuck> {
    let general = |operands: &[Term]| {
        let products = operands[1..].chunks(2).map(|factors| [factors[0], factors[1]]).collect();
        Sum { start: operands[0], products, order: sum.order }
    };
    let statement = |operands: &[Term]| {
        let sum = general(operands);
        sum.total().equals(sum.value())
    };
    let operands = [&[sum.start][..], &sum.products.concat()].concat();
    lemmas::fact(prover, "rows-add-up", &operands, statement, |prover, mut goal, operands| {
        let sum = general(operands);
        if let (Order::Horner, &[[x, y]]) = (sum.order, &sum.products[..]) {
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
