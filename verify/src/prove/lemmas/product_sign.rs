//! The derivation behind the best multiplication. [`soundbits_transfer::column`] has the idea.
//!
//! The *height* of a pair of factors is the sum of their rows, each read as signed, in a word wide
//! enough never to wrap. It has the product's low bits, it is symmetric, and moving one factor
//! changes it by exactly the *length* of the steps taken.

use soundbits_domain::{Boolean, KnownBits, MAX_WIDTH, Word};
use soundbits_transfer::column::{extremes, facing, room, walk};
use soundbits_transfer::meaning::mul::partial_product;

use super::lemma::{by_algebra, by_bit_blasting, fact, instance, named};
use super::partial_products::{long_multiplication, long_product, row_is_a_product, rows, running_totals, sum_of_bits};
use crate::prove::claim::Claim;
use crate::prove::goal::{Goal, Proof, Stuck};
use crate::prove::prover::Prover;
use soundbits_kernel::term::{Prop, Term};
use soundbits_kernel::{Fact, Method};

/// Four lengths of 128 steps, each at most half the narrow range, fit with a bit to spare.
const HEADROOM: u32 = 9;

/// Proves the contract of [`soundbits_transfer::column::sign`].
pub fn derive(prover: &Prover, claim: &Claim) -> Proof {
    let width = claim.input_width;
    let [a_zeros, a_ones, b_zeros, b_ones, x, y] = std::array::from_fn(|number| Term::variable(number, width));
    let (a, b) = (KnownBits::from_masks(a_zeros, a_ones), KnownBits::from_masks(b_zeros, b_ones));
    let ((x0, x1), (y0, y1)) = (extremes(a, b), extremes(b, a));

    // Up from the least pair by way of the witnesses, and up the way that the rule goes.
    let moves = [
        Move { from: y0, to: y, places: y0 ^ y, other: x0 },
        Move { from: x0, to: x, places: x0 ^ x, other: y },
        Move { from: x, to: x1, places: x ^ x1, other: y },
        Move { from: y, to: y1, places: y ^ y1, other: x1 },
        Move { from: y0, to: y1, places: b.unknown(), other: x0 },
        Move { from: x0, to: x1, places: a.unknown(), other: y1 },
    ];
    let start = room(x0 * y0);
    let halfway = walk(start, b.unknown(), x0);
    let left = walk(halfway, a.unknown(), y1);

    let upward = Prop::all(moves.map(Move::is_upward));
    let lengths = moves.map(Move::length);
    let corners = [(x0, y0), (x0, y), (x1, y), (x0, y1), (x1, y1), (x, y)];
    let heights = corners.into_iter().flat_map(|(x, y)| [height(x, y), height(y, x)]);
    let sums: Vec<Term> = heights.chain(lengths).chain([x0 * y0, x * y, halfway, left]).collect();

    // The witnesses' product is the first part of a path that is as long as the rule's.
    let (before, after) = (lengths[0] + lengths[1], lengths[2] + lengths[3]);
    let on_the_path = (before + after).equals(lengths[4] + lengths[5]) & (x * y).equals(x0 * y0 + before.trunc(width));
    let mut equations: Vec<Prop> = moves.map(Move::climbs).into();
    equations.extend(corners[..5].iter().map(|&(x, y)| is_symmetric(x, y)));
    equations.extend([has_low_bits(x0, y0), has_low_bits(x, y)]);
    let path = Prop::all(equations).implies(on_the_path);

    let no_wrap = Prop::all(lengths.map(|length| length.ule(last(&limits(x)))));
    let walks = walked(start, halfway, lengths[4]) & walked(halfway, left, lengths[5]) & !left.is_negative();
    let fits = (no_wrap & walks & (before + after).equals(lengths[4] + lengths[5])).implies(before.ule(wide(start)));

    let mut facts = vec![
        instance(prover, "product-is-on-the-path", path, &sums, Method::Algebra)?,
        instance(prover, "path-fits-the-room", fits, &[&sums[..], &[start]].concat(), Method::Integers)?,
        walk_is_exact(prover, start, moves[4])?,
        walk_is_exact(prover, halfway, moves[5])?,
        height_is_product(prover, x0, y0)?,
        height_is_product(prover, x, y)?,
    ];
    for (step, (x, y)) in moves.into_iter().zip(corners) {
        facts.extend([move_climbs(prover, step)?, height_is_symmetric(prover, x, y)?]);
    }
    let directions = (claim.obligation.hypothesis & facing(a, b).is_zero()).implies(upward);
    facts.push(instance(prover, "moves-are-upward", directions, &[], Method::BitBlast)?);
    let settled = moves.into_iter().flat_map(|step| [step.is_upward(), step.climbs()]);
    let goal = Goal::new(&claim.name, claim.obligation.statement()).given(facts);
    prover.by(
        Method::BitBlast,
        &goal.hiding(sums).hiding([before, before + after, lengths[4] + lengths[5]]).hiding(settled),
    )
}

/// One factor changes in `places`, while the `other` stays.
#[derive(Clone, Copy)]
struct Move {
    from: Term,
    to: Term,
    places: Term,
    other: Term,
}

impl Move {
    /// Each bit that changes starts out equal to the one opposite.
    fn is_upward(self) -> Prop {
        self.places.equals(self.from ^ self.to) & (self.places & (self.from ^ self.other.reverse_bits())).is_zero()
    }

    fn climbs(self) -> Prop {
        height(self.to, self.other).equals(height(self.from, self.other) + self.length())
    }

    fn length(self) -> Term {
        last(&lengths(self.places, self.other))
    }
}

fn wide(x: Term) -> Term {
    x.zext(x.width() + HEADROOM)
}

fn signed_rows(x: Term, y: Term) -> impl Iterator<Item = (Term, Term)> {
    rows(x, y).map(|(bit, row)| (bit, row.sext(row.width() + HEADROOM)))
}

fn heights(x: Term, y: Term) -> Vec<Term> {
    running_totals(wide(x).zero(), signed_rows(x, y).map(|(bit, row)| partial_product(bit, row)))
}

fn height(x: Term, y: Term) -> Term {
    last(&heights(x, y))
}

fn lengths(places: Term, other: Term) -> Vec<Term> {
    running_totals(wide(other).zero(), rows(places, other).map(|(bit, row)| partial_product(bit, wide(row.abs()))))
}

/// The most that each running total of a length can be.
fn limits(x: Term) -> Vec<Term> {
    running_totals(wide(x).zero(), std::iter::repeat_n(wide(x.sign_bit()), x.width() as usize))
}

fn is_symmetric(x: Term, y: Term) -> Prop {
    height(x, y).equals(height(y, x))
}

fn has_low_bits(x: Term, y: Term) -> Prop {
    height(x, y).trunc(x.width()).equals(x * y)
}

/// If room is `left`, then there was at the `start`, and the difference is `length`.
fn walked(start: Term, left: Term, length: Term) -> Prop {
    (!left.is_negative()).implies(!start.is_negative() & (wide(left) + length).equals(wide(start)))
}

fn last(totals: &[Term]) -> Term {
    totals[totals.len() - 1]
}

/// Proves `goal` from `invariants[0]`, and from one step for each later invariant. `step` gives
/// what it may assume and the terms that are its variables, which makes all steps one query.
fn induction(prover: &Prover, mut goal: Goal, invariants: &[Prop], step: impl Fn(usize) -> (Prop, Vec<Term>)) -> Proof {
    for (index, pair) in invariants.windows(2).enumerate() {
        let (assumed, variables) = step(index);
        let statement = (assumed & pair[0]).implies(pair[1]);
        goal.facts.push(instance(prover, &format!("{}-step", goal.name), statement, &variables, Method::Integers)?);
    }
    prover.by(Method::BitBlast, &goal.hiding(invariants[1..].iter().copied()))
}

/// An upward move adds its length to the height, and that length is too small to wrap.
fn move_climbs(prover: &Prover, Move { from, to, places, other }: Move) -> Result<Fact, Stuck> {
    let (half, limits) = (wide(from.sign_bit()), limits(from));
    let states = |[from, to, places, other]: [Term; 4]| {
        let (before, after, lengths) = (heights(from, other), heights(to, other), lengths(places, other));
        (0..limits.len()).map(|i| [before[i], after[i], lengths[i], limits[i]]).collect::<Vec<_>>()
    };
    let invariant = |[before, after, length, limit]: [Term; 4]| after.equals(before + length) & length.ule(limit);
    let statement = |operands: &[Term]| {
        let [from, to, places, other] = named(operands);
        Move { from, to, places, other }.is_upward().implies(invariant(states(named(operands))[limits.len() - 1]))
    };
    fact(prover, "move-climbs", &[from, to, places, other], statement, |prover, goal, operands| {
        let ([from, to, places, other], states) = (named(operands), states(named(operands)));
        induction(prover, goal, &states.iter().copied().map(invariant).collect::<Vec<_>>(), |index| {
            let ([before, after, moved], row) =
                ([from, to, places].map(|x| x.extract(index as u32, 1)), other << index as u32);
            let upward = moved
                .is_zero()
                .select(before.equals(after), !before.equals(after) & (before.is_zero() ^ row.is_negative()));
            (
                upward & states[index][3].ule(half << MAX_WIDTH.ilog2()),
                [&states[index][..], &[before, after, moved, row]].concat(),
            )
        })
    })
}

fn walk_is_exact(prover: &Prover, start: Term, step: Move) -> Result<Fact, Stuck> {
    let statement = |operands: &[Term]| {
        let [start, places, other] = named(operands);
        walked(start, walk(start, places, other), last(&lengths(places, other)))
    };
    fact(prover, "walk-is-exact", &[start, step.places, step.other], statement, |prover, goal, operands| {
        let [start, places, other] = named(operands);
        // Each turn of the loop is a choice whose last arm is the state before it.
        let earlier = |&left: &Term| (left != start).then(|| left.0.arguments().last().map(Term)).flatten();
        let mut states: Vec<Term> = std::iter::successors(Some(walk(start, places, other)), earlier).collect();
        states.reverse();
        let lengths = lengths(places, other);
        let invariants: Vec<Prop> =
            states.iter().zip(&lengths).map(|(&left, &length)| walked(start, left, length)).collect();
        induction(prover, goal, &invariants, |index| {
            let (moved, row) = (places.extract(index as u32, 1), other << index as u32);
            (Prop::constant(true), vec![states[index], lengths[index], moved, row])
        })
    })
}

/// Written out in the factors' bits, both heights are the same polynomial.
fn height_is_symmetric(prover: &Prover, x: Term, y: Term) -> Result<Fact, Stuck> {
    let statement = |operands: &[Term]| is_symmetric(operands[0], operands[1]);
    fact(prover, "height-is-symmetric", &[x, y], statement, |prover, mut goal, operands| {
        let [x, y] = named(operands);
        for (bit, row) in rows(x, y).chain(rows(y, x)) {
            let signed = row.sext(wide(row).width());
            let facts = [row_is_a_product(prover, bit, signed)?, sum_of_bits(prover, row, signed.width())?];
            goal = goal.given(facts).hiding([signed, partial_product(bit, signed)]);
        }
        prover.by(Method::Algebra, &goal)
    })
}

fn height_is_product(prover: &Prover, x: Term, y: Term) -> Result<Fact, Stuck> {
    let low_bits = |operands: &[Term]| height(operands[0], operands[1]).trunc(operands[0].width());
    let statement = |operands: &[Term]| has_low_bits(operands[0], operands[1]);
    fact(prover, "height-is-product", &[x, y], statement, |prover, goal, operands| {
        let [x, y] = named(operands);
        let same_rows = |operands: &[Term]| low_bits(operands).equals(long_product(operands[0], operands[1]));
        let facts =
            [long_multiplication(prover, x, y)?, fact(prover, "height-has-the-rows", operands, same_rows, by_algebra)?];
        by_bit_blasting(prover, goal.given(facts).hiding([low_bits(operands), long_product(x, y), x * y]), operands)
    })
}
