//! Equal operands give equal results.

use super::lemma::{Lemma, MUL, by_integers, named};
use soundbits_domain::{Boolean, Word};
use soundbits_kernel::term::{Prop, Term};

/// Hiding a term also hides that it is a function of its operands.
macro_rules! congruence {
    ($name:literal, $function:expr, $same_operands:expr) => {
        Lemma {
            name: $name,
            triggers: &[$function, $function],
            statement: |operands| {
                let [x, y, u, v] = named(operands);
                $same_operands([x, y], [u, v]).implies($function(x, y).equals($function(u, v)))
            },
            proof: by_integers,
        }
    };
}

fn in_order([x, y]: [Term; 2], [u, v]: [Term; 2]) -> Prop {
    x.equals(u) & y.equals(v)
}

fn in_any_order(first: [Term; 2], [u, v]: [Term; 2]) -> Prop {
    in_order(first, [u, v]) | in_order(first, [v, u])
}

pub const EQUAL_PRODUCTS: Lemma = congruence!("equal-products", MUL, in_any_order);
pub const EQUAL_QUOTIENTS: Lemma = congruence!("equal-quotients", Term::udiv, in_order);

pub const EQUAL_REMAINDERS: Lemma = congruence!("equal-remainders", Term::urem, in_order);

pub const CONGRUENCES: &[Lemma] = &[
    EQUAL_PRODUCTS,
    congruence!("equal-high-products", Term::mul_high, in_any_order),
    EQUAL_QUOTIENTS,
    EQUAL_REMAINDERS,
];
