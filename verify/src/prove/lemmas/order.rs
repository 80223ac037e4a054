//! Products and quotients are monotone.

use soundbits_domain::{Boolean, Word};

use super::lemma::{Lemma, MUL, by_integers, named};
use soundbits_kernel::term::{Prop, Term};

pub const LEMMAS: &[Lemma] = &[
    PRODUCTS_GROW,
    Lemma { name: "high-products-grow", triggers: &[Term::mul_high, Term::mul_high], ..PRODUCTS_GROW },
    QUOTIENTS_GROW,
];

pub const PRODUCTS_GROW: Lemma =
    Lemma { name: "products-grow", triggers: &[MUL, MUL], statement: products_grow, proof: by_integers };
pub const QUOTIENTS_GROW: Lemma = Lemma {
    name: "quotients-grow",
    triggers: &[Term::udiv, Term::udiv],
    statement: quotients_grow,
    proof: by_integers,
};
pub const COMMUTES: Lemma =
    Lemma { name: "product-commutes", triggers: &[MUL], statement: product_commutes, proof: by_integers };

/// The double-width products are in the factors' order.
fn products_grow(operands: &[Term]) -> Prop {
    let [x, y, u, v] = named(operands);
    let (high, higher) = (x.mul_high(y), u.mul_high(v));
    (x.ule(u) & y.ule(v)).implies(high.ule(higher) & high.equals(higher).implies((x * y).ule(u * v)))
}

fn quotients_grow(operands: &[Term]) -> Prop {
    let [x, y, u, v] = named(operands);
    (x.ule(u) & v.ule(y)).implies(x.udiv(y).ule(u.udiv(v)))
}

fn product_commutes(operands: &[Term]) -> Prop {
    let [x, y] = named(operands);
    (x * y).equals(y * x) & x.mul_high(y).equals(y.mul_high(x))
}
