//! Facts about one product or quotient alone, from its values at 0, 1 and the powers of two around an operand. They
//! serve rules that compute no product or quotient of their own.

use itertools::Itertools;
use soundbits_domain::{Boolean, Word, has_at_most_one_bit};
use soundbits_kernel::Method;
use soundbits_kernel::term::{Formula, Prop, Term};

use super::lemma::{Lemma, MUL, by_bit_blasting, named};
use super::low_bits::summable;
use super::order::{COMMUTES, PRODUCTS_GROW, QUOTIENTS_GROW};
use crate::prove::goal::{Goal, Proof};
use crate::prove::prover::Prover;
use crate::prove::view::conjuncts;

/// If `$power` of one factor is a power of two, the product is `$product` of the other and its shift by that.
macro_rules! near_a_power {
    ($name:literal, $power:expr, $product:expr) => {{
        const POWER: fn(Term) -> Term = $power;
        const PRODUCT: fn(Term, Term) -> Term = $product;
        Lemma {
            name: $name,
            triggers: &[MUL],
            statement: |operands| {
                let [x, y] = named(operands);
                let of = |u: Term, v: Term| {
                    is_power(POWER(v)).implies((x * y).equals(PRODUCT(u, u << POWER(v).trailing_zeros())))
                };
                of(x, y) & of(y, x)
            },
            proof: |prover, goal, operands| for_each_neighbour(prover, goal, operands, POWER),
        }
    }};
}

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
    TIMES_A_POWER,
    Lemma { triggers: &[Term::mul_high], ..TIMES_A_POWER },
    A_POWER_TIMES,
    Lemma { triggers: &[Term::mul_high], ..A_POWER_TIMES },
    near_a_power!("one-above-a-power", |y| y - y.one(), |x, shifted| shifted + x),
    near_a_power!("one-below-a-power", |y| y + y.one(), |x, shifted| shifted - x),
    near_a_power!("minus-a-power", |y| -y, |_, shifted| -shifted),
    Lemma {
        name: "zeros-reach-the-high-half",
        triggers: &[Term::mul_high],
        statement: high_zeros,
        proof: by_bit_blasting,
    },
    BY_A_POWER,
    Lemma { triggers: &[Term::urem], ..BY_A_POWER },
];

pub const SMALL_PRODUCTS: Lemma =
    Lemma { name: "small-products", triggers: &[MUL], statement: small_products, proof: by_parts };
const SMALL_QUOTIENTS: Lemma =
    Lemma { name: "small-quotients", triggers: &[Term::udiv], statement: small_quotients, proof: by_parts };
const LENGTHS_ADD: Lemma = Lemma { name: "lengths-add", triggers: &[MUL], statement: lengths_add, proof: from_shifts };
pub const TIMES_A_POWER: Lemma =
    Lemma { name: "times-a-power", triggers: &[MUL], statement: times_a_power, proof: for_each_power };
const A_POWER_TIMES: Lemma = Lemma {
    name: "a-power-times",
    triggers: &[MUL],
    statement: |it| is_power(it[0]).implies(double_width(it[0], it[1]).equals(shifted_by(it[1], it[0]))),
    proof: in_the_other_order,
};
const BY_A_POWER: Lemma =
    Lemma { name: "divided-by-a-power", triggers: &[Term::udiv], statement: by_a_power, proof: for_each_power };

fn is_power(x: Term) -> Prop {
    has_at_most_one_bit(x) & !x.is_zero()
}

fn double_width(x: Term, y: Term) -> Term {
    x.mul_high(y).concat(x * y)
}

/// The place of the highest one, counted from 1, in a word that holds the length of a product of two such as `factor`.
fn length(x: Term, factor: Term) -> Term {
    let zeros = summable(x.leading_zeros(), factor);
    zeros.constant(x.width().into()) - zeros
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

fn shifted_by(x: Term, power: Term) -> Term {
    x.zext(2 * x.width()) << power.trailing_zeros().zext(2 * x.width())
}

fn times_a_power(operands: &[Term]) -> Prop {
    let [x, y] = named(operands);
    is_power(y).implies(double_width(x, y).equals(shifted_by(x, y)))
}

fn by_a_power(operands: &[Term]) -> Prop {
    let [x, y] = named(operands);
    is_power(y).implies(x.udiv(y).equals(x >> y.trailing_zeros()) & x.urem(y).equals(x & (y - y.one())))
}

/// For a literal power each operation is wiring.
fn for_each_power(prover: &Prover, mut goal: Goal, operands: &[Term]) -> Proof {
    let (y, conclusion) = (operands[1], goal.sides().1);
    for place in 0..y.width() {
        let case = Goal::new("a-literal-power", y.equals(y.wide_constant(1 << place)).implies(conclusion));
        goal.facts.push(prover.by(Method::Trivial, &case)?.at(operands.iter().copied()));
    }
    prover.by(Method::BitBlast, &goal.hiding([conclusion]))
}

/// Likewise for each factor in turn, at each literal that `power` takes to a power of two.
fn for_each_neighbour(prover: &Prover, mut goal: Goal, operands: &[Term], power: fn(Term) -> Term) -> Proof {
    for (part, &factor) in goal.statement.0.arguments().zip(operands.iter().rev()) {
        let conclusion = Goal::new("", Prop(part)).sides().1;
        let near = (0..factor.width()).map(|place| 1u128 << place).flat_map(|it| [it - 1, it + 1, it.wrapping_neg()]);
        let literals = near.map(|it| factor.wide_constant(it)).unique();
        for literal in literals.filter(|&it| Formula::of(is_power(power(it))).eval(&[]) == 1) {
            let case = Goal::new("a-literal-factor", factor.equals(literal).implies(conclusion));
            goal.facts.push(prover.by(Method::Trivial, &case)?.at(operands.iter().copied()));
        }
        goal.opaque.push(conclusion.0);
    }
    prover.by(Method::BitBlast, &goal)
}

/// Trailing zeros add up in the double-width product too.
fn high_zeros(operands: &[Term]) -> Prop {
    let [x, y] = named(operands);
    let count = |word: Term| summable(word.trailing_zeros(), x);
    x.is_zero() | y.is_zero() | count(double_width(x, y)).equals(count(x) + count(y))
}

fn in_the_other_order(prover: &Prover, goal: Goal, operands: &[Term]) -> Proof {
    let [x, y] = named(operands);
    let facts = [TIMES_A_POWER.at(prover, &[y, x])?, COMMUTES.at(prover, operands)?];
    prover.by(Method::BitBlast, &goal.given(facts).hiding([shifted_by(y, x).0, is_power(x).0]).hiding_products())
}

/// The double-width product has as many bits as both factors together, or one less.
fn lengths_add(operands: &[Term]) -> Prop {
    let [x, y] = named(operands);
    let (both, actual) = (length(x, x) + length(y, x), length(double_width(x, y), x));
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
