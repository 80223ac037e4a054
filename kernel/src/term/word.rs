//! [`Word`] and [`Boolean`] for terms: each primitive becomes one node.

use std::ops::{Add, BitAnd, BitOr, BitXor, Mul, Neg, Not, Shl, Shr, Sub};

use soundbits_domain::contract::{Arguments, Hint};
use soundbits_domain::float::Primitive;
use soundbits_domain::{Abstract, Boolean, Choose, Outcome, Word};

use super::{BOOL, Id, Op, Prop, Term, calls};

impl Term {
    /// The variable with this number and width.
    pub fn variable(number: usize, width: u32) -> Self {
        Self(Id::new(Op::Var, width, number as u64, &[]))
    }

    /// The same word, marked as the result of a call by contract.
    pub fn as_result(self) -> Self {
        Self(Id::new(Op::Result, self.width(), 0, &[self.0]))
    }

    fn binary(self, op: Op, other: Self) -> Self {
        Self(Id::new(op, self.width(), 0, &[self.0, other.0]))
    }

    fn compare(self, op: Op, other: Self) -> Prop {
        Prop(Id::new(op, BOOL, 0, &[self.0, other.0]))
    }

    fn shift_by(self, op: Op, amount: u32) -> Self {
        // The width always fits in the word, and a larger amount might not.
        self.binary(op, self.constant(amount.min(self.width()).into()))
    }
}

impl Prop {
    /// Whether all of `conjuncts` hold.
    pub fn all(conjuncts: impl IntoIterator<Item = Self>) -> Self {
        conjuncts.into_iter().reduce(Self::bitand).unwrap_or_else(|| Self::constant(true))
    }
}

impl Word for Term {
    type Bool = Prop;
    type Witness = Option<Self>;

    fn new(width: u32, value: u64) -> Self {
        assert_ne!(width, BOOL, "a word has at least one bit");
        Self(Id::new(Op::Const, width, value & !u64::MAX.unbounded_shl(width), &[]))
    }

    fn width(self) -> u32 {
        self.0.node().width
    }

    fn equals(self, other: Self) -> Prop {
        self.compare(Op::Eq, other)
    }

    fn ult(self, other: Self) -> Prop {
        self.compare(Op::Ult, other)
    }

    fn slt(self, other: Self) -> Prop {
        self.compare(Op::Slt, other)
    }

    fn mul_high(self, other: Self) -> Self {
        self.binary(Op::MulHigh, other)
    }

    fn udiv(self, divisor: Self) -> Self {
        self.binary(Op::UDiv, divisor)
    }

    fn urem(self, divisor: Self) -> Self {
        self.binary(Op::URem, divisor)
    }

    fn ashr(self, amount: Self) -> Self {
        self.binary(Op::AShr, amount)
    }

    fn zext(self, width: u32) -> Self {
        Self(Id::new(Op::ZExt, width, 0, &[self.0]))
    }

    fn sext(self, width: u32) -> Self {
        Self(Id::new(Op::SExt, width, 0, &[self.0]))
    }

    fn extract(self, low: u32, width: u32) -> Self {
        Self(Id::new(Op::Extract, width, low.into(), &[self.0]))
    }

    fn concat(self, low: Self) -> Self {
        Self(Id::new(Op::Concat, self.width() + low.width(), 0, &[self.0, low.0]))
    }

    fn float(primitive: Primitive, operands: [Self; 3], width: u32) -> Self {
        Self(Id::new(Op::Float, width, primitive as u64, &operands.map(Id::from)))
    }

    fn into_witness(witness: Option<Self>) -> Option<Self> {
        witness
    }

    fn from_witness(witness: Option<Self>) -> Option<Self> {
        witness
    }

    fn call_by_contract<A: Arguments<Self, N>, R: Abstract<Self>, const N: usize>(
        name_and_hint: (&'static str, Hint),
        meaning: impl Fn(A, [Self; N]) -> Outcome<Self>,
        rule: impl Fn(A) -> R,
        operands: A,
    ) -> R {
        // Through `dyn`, the tracing is compiled once and not for each helper.
        let rule: &dyn Fn(A) -> R = &rule;
        let witness = calls::note_call(name_and_hint, &meaning, rule, operands);
        calls::call_unrecorded(rule, operands).map_words(Self::as_result).with_witness(witness)
    }
}

impl Boolean for Prop {
    fn constant(value: bool) -> Self {
        Self(Id::new(Op::Const, BOOL, value.into(), &[]))
    }
}

macro_rules! operators {
    ($type:ident: $($operator:ident $method:ident $op:ident),*; $($unary:ident $unary_method:ident),*) => {
        $(impl $operator for $type {
            type Output = Self;
            fn $method(self, other: Self) -> Self {
                Self(Id::new(Op::$op, self.0.node().width, 0, &[self.0, other.0]))
            }
        })*

        $(impl $unary for $type {
            type Output = Self;
            fn $unary_method(self) -> Self {
                Self(Id::new(Op::$unary, self.0.node().width, 0, &[self.0]))
            }
        })*

        impl Choose<Prop> for $type {
            fn choose(condition: Prop, then: Self, otherwise: Self) -> Self {
                Self(Id::new(Op::Ite, then.0.node().width, 0, &[condition.0, then.0, otherwise.0]))
            }
        }

        impl From<$type> for Id {
            fn from(handle: $type) -> Self {
                handle.0
            }
        }
    };
}

operators!(Prop: BitAnd bitand And, BitOr bitor Or, BitXor bitxor Xor; Not not);
operators!(
    Term: BitAnd bitand And, BitOr bitor Or, BitXor bitxor Xor, Add add Add, Sub sub Sub, Mul mul Mul, Shl shl Shl,
    Shr shr LShr; Not not, Neg neg
);

impl Shl<u32> for Term {
    type Output = Self;
    fn shl(self, amount: u32) -> Self {
        self.shift_by(Op::Shl, amount)
    }
}

impl Shr<u32> for Term {
    type Output = Self;
    fn shr(self, amount: u32) -> Self {
        self.shift_by(Op::LShr, amount)
    }
}
