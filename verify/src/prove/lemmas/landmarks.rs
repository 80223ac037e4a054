//! Facts about one product or quotient alone, from its values at 0, 1 and the powers of two around an operand. They
//! serve rules that compute no product or quotient of their own.

use soundbits_domain::{Boolean, Word, has_at_most_one_bit};
use soundbits_kernel::term::{Prop, Term};
use soundbits_kernel::{Fact, Method};

use super::lemma::{Lemma, MUL, fact, named};
use super::order::{COMMUTES, PRODUCTS_GROW, QUOTIENTS_GROW};
use crate::prove::goal::{Goal, Proof};
use crate::prove::prover::Prover;
use crate::prove::view::conjuncts;

/// The cheapest come first. Each is listed for each form that its operation can take in a goal.
pub const LEMMAS: &[Lemma] = &[
    SMALL_PRODUCTS,
    Lemma { triggers: &[Term::mul_high], ..SMALL_PRODUCTS },
    SMALL_QUOTIENTS,
    Lemma { triggers: &[Term::urem], ..SMALL_QUOTIENTS },
    LENGTHS_ADD,
    Lemma { triggers: &[Term::mul_high], ..LENGTHS_ADD },
    Lemma {
        name: "quotient-between-shifts",
        triggers: &[Term::udiv],
        statement: between_shifts,
        proof: by_nearest_powers,
    },
    EITHER_IS_A_POWER,
    Lemma { triggers: &[Term::mul_high], ..EITHER_IS_A_POWER },
    BY_A_POWER,
    Lemma { triggers: &[Term::urem], ..BY_A_POWER },
];

pub const SMALL_PRODUCTS: Lemma =
    Lemma { name: "small-products", triggers: &[MUL], statement: small_products, proof: by_parts };
const SMALL_QUOTIENTS: Lemma =
    Lemma { name: "small-quotients", triggers: &[Term::udiv], statement: small_quotients, proof: by_parts };
const LENGTHS_ADD: Lemma = Lemma { name: "lengths-add", triggers: &[MUL], statement: lengths_add, proof: from_shifts };
const EITHER_IS_A_POWER: Lemma = Lemma {
    name: "either-factor-is-a-power",
    triggers: &[MUL],
    statement: |it| times_a_power(it) & times_a_power(&[it[1], it[0]]) & (COMMUTES.statement)(it),
    proof: in_both_orders,
};
pub const TIMES_A_POWER: Lemma =
    Lemma { name: "times-a-power", triggers: &[], statement: times_a_power, proof: for_each_power };
const BY_A_POWER: Lemma =
    Lemma { name: "divided-by-a-power", triggers: &[Term::udiv], statement: by_a_power, proof: for_each_power };

fn is_power(x: Term) -> Prop {
    has_at_most_one_bit(x) & !x.is_zero()
}

fn double_width(x: Term, y: Term) -> Term {
    x.mul_high(y).concat(x * y)
}

/// The place of the highest one, counted from 1, in a word that holds a sum of two such.
fn length(x: Term) -> Term {
    (0..x.width()).fold(Term::new(8, 0), |below, place| x.bit(place).select(Term::new(8, u64::from(place) + 1), below))
}

fn small_products(operands: &[Term]) -> Prop {
    let [x, y] = named(operands);
    let (low, high) = (x * y, x.mul_high(y));
    let of = |x: Term, y: Term| {
        y.is_zero().implies(low.is_zero() & high.is_zero())
            & y.equals(y.one()).implies(low.equals(x) & high.is_zero())
            & y.equals(y.all_ones()).implies(low.equals(-x))
            & (high.is_zero() & !y.is_zero()).implies(x.ule(low))
            & (x.is_zero() | high.ult(x))
    };
    of(x, y) & of(y, x)
}

fn small_quotients(operands: &[Term]) -> Prop {
    let [x, y] = named(operands);
    let (quotient, remainder) = (x.udiv(y), x.urem(y));
    let is_once = y.ule(x) & (x - y).ult(y);
    x.ult(y).implies(quotient.is_zero() & remainder.equals(x))
        & y.equals(y.one()).implies(quotient.equals(x) & remainder.is_zero())
        & is_once.implies(quotient.equals(x.one()) & remainder.equals(x - y))
        & y.ule(x).implies(!quotient.is_zero() & remainder.ule(x - y))
}

/// One conjunct at a time: by substitution if it fixes an operand, and else over the integers.
fn by_parts(prover: &Prover, goal: Goal, operands: &[Term]) -> Proof {
    let (parts, y) = (conjuncts(goal.statement.0), operands[1]);
    let fixes = operands.iter().flat_map(|it| [y.zero(), y.one(), y.all_ones()].map(|value| (!it.equals(value)).0));
    let (fixes, mut facts) = (Vec::from_iter(fixes), Vec::new());
    for &part in &parts {
        let case = Goal::new(&goal.name, Prop(part));
        let is_fixed = part.arguments().any(|premise| fixes.contains(&premise));
        let theorem = if is_fixed { prover.by(Method::Algebra, &case) } else { prover.by_integers(&case) };
        facts.push(theorem?.at(operands.iter().copied()));
    }
    prover.by(Method::BitBlast, &goal.given(facts).hiding(parts))
}

fn times_a_power(operands: &[Term]) -> Prop {
    let [x, y] = named(operands);
    let wide = 2 * x.width();
    is_power(y).implies(double_width(x, y).equals(x.zext(wide) << y.trailing_zeros().zext(wide)))
}

fn by_a_power(operands: &[Term]) -> Prop {
    let [x, y] = named(operands);
    is_power(y).implies(x.udiv(y).equals(x >> y.trailing_zeros()) & x.urem(y).equals(x & (y - y.one())))
}

/// For a literal power each operation is wiring, which the integers see at once.
fn for_each_power(prover: &Prover, goal: Goal, operands: &[Term]) -> Proof {
    let (mut facts, width) = (Vec::new(), operands[0].width());
    let divides = goal.view().matches(MUL).is_empty();
    for place in 0..width {
        let statement = |operands: &[Term]| {
            let [x, y] = named(operands);
            let low = if place == 0 { x.zero() } else { x.trunc(place).zext(width) };
            y.equals(y.constant(1 << place)).implies(match divides {
                true => x.udiv(y).equals(x >> place) & x.urem(y).equals(low),
                false => (x * y).equals(x << place) & x.mul_high(y).equals(x >> (width - place)),
            })
        };
        facts.push(fact(prover, "a-literal-power", operands, statement, |prover, goal, _| {
            prover.by(Method::Algebra, &goal)
        })?);
    }
    prover.by(Method::BitBlast, &goal.given(facts).hiding_products())
}

fn in_both_orders(prover: &Prover, goal: Goal, operands: &[Term]) -> Proof {
    let [x, y] = named(operands);
    let facts =
        [TIMES_A_POWER.at(prover, &[x, y])?, TIMES_A_POWER.at(prover, &[y, x])?, COMMUTES.at(prover, operands)?];
    let stated = facts.each_ref().map(Fact::statement);
    prover.by(Method::BitBlast, &goal.given(facts).hiding(stated))
}

/// The double-width product has as many bits as both factors together, or one less.
fn lengths_add(operands: &[Term]) -> Prop {
    let [x, y] = named(operands);
    let (both, actual) = (length(x) + length(y), length(double_width(x, y)));
    actual.ule(both) & (x.is_zero() | y.is_zero() | both.ule(actual + actual.one()))
}

/// The product lies between those with the powers of two around `y`.
fn from_shifts(prover: &Prover, goal: Goal, operands: &[Term]) -> Proof {
    let [x, y] = named(operands);
    let (below, above) = (y.highest_one(), y.highest_one() << 1);
    let facts = [
        PRODUCTS_GROW.at(prover, &[x, below, x, y])?,
        PRODUCTS_GROW.at(prover, &[x, y, x, above])?,
        TIMES_A_POWER.at(prover, &[x, below])?,
        TIMES_A_POWER.at(prover, &[x, above])?,
        SMALL_PRODUCTS.at(prover, operands)?,
    ];
    prover.by(Method::BitBlast, &goal.given(facts).hiding_products())
}

fn between_shifts(operands: &[Term]) -> Prop {
    let [x, y] = named(operands);
    let most = x >> y.highest_one().trailing_zeros();
    y.is_zero() | x.udiv(y).ule(most) & (most >> 1).ule(x.udiv(y))
}

fn by_nearest_powers(prover: &Prover, goal: Goal, operands: &[Term]) -> Proof {
    let [x, y] = named(operands);
    let (below, above) = (y.highest_one(), y.highest_one() << 1);
    let facts = [
        QUOTIENTS_GROW.at(prover, &[x, y, x, below])?,
        QUOTIENTS_GROW.at(prover, &[x, above, x, y])?,
        BY_A_POWER.at(prover, &[x, below])?,
        BY_A_POWER.at(prover, &[x, above])?,
    ];
    prover.by(Method::BitBlast, &goal.given(facts).hiding_products())
}
