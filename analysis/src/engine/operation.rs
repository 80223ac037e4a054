//! The steps that take facts about single lanes to a fact about one.

use soundbits_domain::{Bits, Word};
use soundbits_llvm::ir::{Binary, Cast, Flags, FloatOp, Intrinsic, Predicate};

/// Each variant's comment gives its operands. Unless it says otherwise, an empty one leaves no result.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Operation {
    /// `[lhs, rhs]`.
    Binary(Binary, Flags),
    /// `[x]`, as both operands.
    WithItself(Binary, Flags),
    /// `[lhs, rhs]`, which are known to compare so.
    Difference(Predicate, Flags),
    /// `[value, a, b]`: `value`, each of whose bits is that of `a` or of `b`.
    EitherBit,
    /// `[x, y, x + y]`, for this bitwise operation on the first and the last.
    WithSum(Binary, Flags),
    /// `[x]`, for `x & -x`.
    LowestOne,
    /// `[lhs, rhs]`.
    Compare(Predicate, Flags),
    /// `[value]`, to this width.
    Cast(Cast, Flags, u8),
    /// Its operands.
    Float(FloatStep),
    /// `[x]`, as both operands.
    FloatWithItself(FloatStep),
    /// `[x, other, result]`: the float `x`, given the result of a step that has it for its first operand, or its second.
    FloatOperand(FloatStep, bool),
    /// The arguments but for a flag, which is here: `abs` has it as `nsw`, and the counts as `exact`.
    Intrinsic(Intrinsic, Flags),
    /// `[value, amount]`, to the left or not.
    Rotate(bool),
    /// `[lhs, rhs]`, signed or not, to this width: `scmp` and `ucmp`.
    Order(bool, u8),
    /// `[lhs, rhs]`: whether the operation would break this flag.
    Overflows(Binary, Flags),
    /// `[x, y, overflows]`: `x`, given whether the operation would break this flag. It may be the second operand.
    Checked(Binary, Flags, bool),
    /// `[condition, then, otherwise]`. An arm may be empty.
    Select,
    /// `[a, b]`: one of the two. Either may be empty.
    Join,
    /// `[x, y]`: `x`, given that they compare so.
    Assume(Predicate),
    /// `[x, count]`: `x`, given its number of ones.
    AssumeOnes,
    /// `[x, y, result]`: `x`, given `x op y`.
    LeftOperand(Binary, Flags),
    /// `[x, result]`: `x`, given its cast.
    CastOperand(Cast, Flags),
    /// `[value]`, with each part sharpened by the others.
    Reduce,
    /// `[old, joined]`: something above `joined` that will not grow many times more.
    Widen,
    /// `[start, last, step]`: a counter that stops when it gets to `last`.
    CountTo,
    /// `[counter, step]`: how many back edges are taken, as 64 bits, if the counter has that fact on each.
    Trips,
    /// `[start, step, trips]`: a counter after that many steps.
    Advance,
}

/// An operation on floats, with all that bears on its result.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct FloatStep {
    pub action: FloatAction,
    /// The word of a [`FloatMode`](soundbits_domain::FloatMode).
    pub mode: u8,
    /// Of the result.
    pub width: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum FloatAction {
    Compute(FloatOp),
    /// What the fast-math flags alone do to a value.
    Pass,
    FromBits,
    ToBits,
}

impl Operation {
    /// Both facts hold of one value.
    pub const MEET: Self = Self::Assume(Predicate::Eq);

    /// Whether it names a result of more than 64 bits. Any other is no wider than that, or than its operands.
    pub fn gives_wide_result(self) -> bool {
        use Operation::{Cast, Float, FloatOperand, FloatWithItself, Order};
        match self {
            Cast(.., width) | Order(_, width) => u32::from(width) > Bits::WIDEST,
            Float(step) | FloatWithItself(step) | FloatOperand(step, _) => u32::from(step.width) > Bits::WIDEST,
            _ => false,
        }
    }

    /// Whether the result is always one of the operands, so that a cycle of such steps makes no new value.
    pub fn is_copy(self) -> bool {
        use Intrinsic::{Smax, Smin, Umax, Umin};
        matches!(
            self,
            Self::Select
                | Self::Join
                | Self::Assume(_)
                | Self::AssumeOnes
                | Self::Checked(..)
                | Self::LeftOperand(..)
                | Self::CastOperand(..)
                | Self::Intrinsic(Umin | Umax | Smin | Smax, _)
        )
    }
}
