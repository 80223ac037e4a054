//! The truth values of folded terms.

use std::ops::{BitAnd, BitOr, BitXor, Not};

use soundbits_domain::{Boolean, Choose};
use soundbits_kernel::term::{Id, Prop};

use super::folded::{Folded, Inspect, inverse, operators};

/// A truth value that is a literal wherever its parts plainly make it one.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Truth(pub Id);

operators! {
    Truth: BitAnd bitand |x, y| match (Folded::decided(x), Folded::decided(y)) {
        (Some(false), _) | (_, Some(true)) => x,
        (Some(true), _) | (_, Some(false)) => y,
        _ if x == y => x,
        _ => Self((x.prop() & y.prop()).0),
    };
    Truth: BitOr bitor |x, y| !(!x & !y);
    Truth: BitXor bitxor |x, y| x.select(!y, y);
}

impl Truth {
    pub fn prop(self) -> Prop {
        Prop(self.0)
    }
}

impl Boolean for Truth {
    fn constant(value: bool) -> Self {
        Self(Prop::constant(value).0)
    }
}

impl Not for Truth {
    type Output = Self;
    fn not(self) -> Self {
        Folded::decided(self).map_or_else(|| Self(inverse(self.0)), |value| Self::constant(!value))
    }
}

impl Choose<Self> for Truth {
    fn choose(condition: Self, then: Self, otherwise: Self) -> Self {
        match [condition, then, otherwise].map(Folded::decided) {
            _ if then == otherwise => then,
            [None, None, None] => Self(condition.prop().select(then.prop(), otherwise.prop()).0),
            [_, Some(true), _] => condition | otherwise,
            [_, _, Some(true)] => !condition | then,
            _ => condition & then | !condition & otherwise,
        }
    }
}
