//! The truth values of folded terms.

use std::ops::{BitAnd, BitOr, BitXor, Not};

use soundbits_domain::{Boolean, Choose};
use soundbits_kernel::term::{Id, Op, Prop};

/// A truth value that is a literal wherever its parts plainly make it one.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Truth(pub Id);

/// Implements a binary operator by its cases.
macro_rules! operators {
    ($($type:ident: $operator:ident $method:ident |$x:ident, $y:ident| $body:expr;)*) => {$(
        impl $operator for $type {
            type Output = Self;
            fn $method(self, $y: Self) -> Self {
                let $x = self;
                $body
            }
        }
    )*};
}

pub(crate) use operators;

operators! {
    Truth: BitAnd bitand |x, y| match (x.decided(), y.decided()) {
        (Some(false), _) | (_, Some(true)) => x,
        (Some(true), _) | (_, Some(false)) => y,
        _ if x == y => x,
        _ => Self((x.prop() & y.prop()).0),
    };
    Truth: BitOr bitor |x, y| !(!x & !y);
    Truth: BitXor bitxor |x, y| x.select(!y, y);
}

impl Truth {
    /// Its value, if it is a literal.
    pub fn decided(self) -> Option<bool> {
        let node = self.0.node();
        (node.op == Op::Const).then_some(node.immediate == 1)
    }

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
        self.decided().map_or_else(|| Self(inverse(self.0)), |value| Self::constant(!value))
    }
}

impl Choose<Self> for Truth {
    fn choose(condition: Self, then: Self, otherwise: Self) -> Self {
        match [condition, then, otherwise].map(Self::decided) {
            _ if then == otherwise => then,
            [None, None, None] => Self(condition.prop().select(then.prop(), otherwise.prop()).0),
            [_, Some(true), _] => condition | otherwise,
            [_, _, Some(true)] => !condition | then,
            _ => condition & then | !condition & otherwise,
        }
    }
}

pub fn inverse(term: Id) -> Id {
    match term.node() {
        node if node.op == Op::Not => argument(term, 0),
        node => Id::new(Op::Not, node.width, 0, &[term]),
    }
}

pub fn argument(term: Id, index: usize) -> Id {
    term.arguments().nth(index).expect("the operator has that argument")
}
