//! The steps from which an order between two values is put together.
//!
//! A *gap* between `low` and `high` is a number that is at most `high - low`, where `low <= high`. From `i < n` the gap is
//! 1, so `i + 1` has a gap of 0 to `n`, and `i + 2` has none. Like the [identities](super::identities), each step is
//! written once, run on facts, and proved at every width.

use soundbits_llvm::ir::{Binary, Flags, Intrinsic, Op, Predicate};

use super::identities::Algebra;

/// Why one value is at most another, if its operands allow. Each variant's comment has the lower value first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Link {
    /// `x` and `y`, which compare so.
    Compared(Predicate),
    /// `x op y` and `x`, for `add` or `sub`.
    SumBelow(Binary, Flags),
    /// `x` and `x op y`, likewise.
    SumAbove(Binary, Flags),
    /// `x % y` and `y`, unsigned.
    Remainder,
    /// A result that is never above its operand `x`, and `x`. This is signed or not.
    Shrinks(bool),
    /// `x >> y` and `x`, where the shift copies the sign.
    ShrinksMagnitude,
    /// An operand `x`, and a result `y` that is never below it. This is signed or not.
    Grows(bool),
}

impl Link {
    /// From an instruction's result to its operand at `index`, for an operand that is the higher of the two or the lower.
    pub fn of(op: Op, flags: Flags, index: usize, is_higher: bool) -> Option<Self> {
        use Binary::{Add, And, Ashr, Lshr, Or, Sub, Udiv, Urem};
        use Intrinsic::{Smax, Smin, UaddSat, Umax, Umin, UsubSat};
        Some(match (op, index, is_higher) {
            (Op::Binary(op @ Add), 0 | 1, _) | (Op::Binary(op @ Sub), 0, _) => {
                if is_higher {
                    Self::SumBelow(op, flags)
                } else {
                    Self::SumAbove(op, flags)
                }
            }
            (Op::Binary(Urem), 1, true) => Self::Remainder,
            (Op::Binary(And) | Op::Intrinsic(Umin), 0 | 1, true) => Self::Shrinks(false),
            (Op::Binary(Lshr | Udiv | Urem) | Op::Intrinsic(UsubSat), 0, true) => Self::Shrinks(false),
            (Op::Intrinsic(Smin), 0 | 1, true) => Self::Shrinks(true),
            (Op::Binary(Ashr), 0, true) => Self::ShrinksMagnitude,
            (Op::Binary(Or) | Op::Intrinsic(Umax | UaddSat), 0 | 1, false) => Self::Grows(false),
            (Op::Intrinsic(Smax), 0 | 1, false) => Self::Grows(true),
            _ => return None,
        })
    }

    /// Its `x` and `y`, from the instruction's `result`, the operand that it leads to, and the `other`.
    pub fn operands<T>(self, result: T, operand: T, other: T) -> [T; 2] {
        match self {
            Self::Shrinks(_) | Self::Grows(_) | Self::Remainder => [operand, result],
            _ => [operand, other],
        }
    }
}

/// A condition, and what the gap then is.
pub type Way<V> = (V, V);

/// The condition on which the `link` holds in the order that `is_signed` or not, and its own gap.
pub fn own_gap<A: Algebra>(by: &A, link: Link, is_signed: bool, [x, y]: [A::Value; 2]) -> Way<A::Value> {
    use Predicate::{Sge, Sgt, Sle, Slt, Uge, Ugt, Ule, Ult};
    let (constant, yes) = (|value| A::constant(A::width(x), value), A::constant(1, 1));
    let is_natural = |word| by.compare(Sge, word, constant(0));
    // The two orders agree between natural numbers.
    let in_order = |own: bool, low, high| if own == is_signed { yes } else { is_natural(if own { low } else { high }) };
    match link {
        Link::Compared(Predicate::Eq) => (yes, constant(0)),
        Link::Compared(Predicate::Ne | Ugt | Uge | Sgt | Sge) => (A::constant(1, 0), constant(0)),
        Link::Compared(order @ (Ult | Ule | Slt | Sle)) => {
            (in_order(matches!(order, Slt | Sle), x, y), constant(matches!(order, Ult | Slt).into()))
        }
        Link::Remainder => (in_order(false, y, x), constant(1)),
        Link::Shrinks(own) => (in_order(own, y, x), constant(0)),
        Link::Grows(own) => (in_order(own, x, y), constant(0)),
        Link::ShrinksMagnitude => (is_natural(x), constant(0)),
        Link::SumBelow(op, flags) | Link::SumAbove(op, flags) => {
            let (rises, least) = (matches!(link, Link::SumAbove(..)), u64::from(is_signed) << (A::width(x) - 1));
            let (distance, is_forward) = (travelled(by, op, rises, y), rises == (op == Binary::Add));
            let room = if rises {
                by.plain(Binary::Sub, constant(least.wrapping_sub(1)), x)
            } else {
                by.with(Binary::Sub, x, least)
            };
            let condition = match is_signed {
                false if is_forward && flags.contains(Flags::NUW) => yes,
                true if flags.contains(Flags::NSW) => by.compare(if is_forward { Sge } else { Sle }, y, constant(0)),
                _ => by.compare(Ule, distance, room),
            };
            (condition, distance)
        }
    }
}

/// How far `x op y` is from `x`, going up or down.
fn travelled<A: Algebra>(by: &A, op: Binary, rises: bool, y: A::Value) -> A::Value {
    if rises == (op == Binary::Add) { y } else { by.plain(Binary::Sub, A::constant(A::width(y), 0), y) }
}

/// The ways in which a `gap` carries over the `link`, which is at either end of it.
pub fn extended<A: Algebra>(
    by: &A,
    link: Link,
    is_signed: bool,
    [gap, x, y]: [A::Value; 3],
) -> [Option<Way<A::Value>>; 2] {
    let (condition, own) = own_gap(by, link, is_signed, [x, y]);
    let spent = match link {
        Link::SumBelow(op, _) => Some(travelled(by, op, true, y)),
        Link::SumAbove(op, _) => Some(travelled(by, op, false, y)),
        _ => None,
    };
    // A sum that goes towards the other end stays within the gap, and then it cannot wrap.
    let within = |spent| (by.compare(Predicate::Ule, spent, gap), by.plain(Binary::Sub, gap, spent));
    [Some((condition, by.plain(Binary::Add, gap, own))), spent.map(within)]
}
