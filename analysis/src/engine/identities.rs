//! Expressions that equal a value, from which the rules learn more than from its definition.
//!
//! Each is written once, over an [`Algebra`]. The analysis runs it on facts, and a test proves it at every width.

use soundbits_llvm::ir::{Binary, Cast, Flags, Predicate};

/// Integer instructions.
pub trait Algebra {
    type Value: Copy;

    fn width(value: Self::Value) -> u32;
    /// The low bits of `value`.
    fn constant(width: u32, value: u128) -> Self::Value;
    fn flagged(&self, op: Binary, flags: Flags, a: Self::Value, b: Self::Value) -> Self::Value;
    fn compare(&self, predicate: Predicate, a: Self::Value, b: Self::Value) -> Self::Value;
    fn cast(&self, cast: Cast, flags: Flags, a: Self::Value, width: u32) -> Self::Value;
    /// `a`, which compares so with `b`.
    fn assume(&self, predicate: Predicate, a: Self::Value, b: Self::Value) -> Self::Value;

    fn plain(&self, op: Binary, a: Self::Value, b: Self::Value) -> Self::Value {
        self.flagged(op, Flags::empty(), a, b)
    }

    /// `a op value`.
    fn with(&self, op: Binary, a: Self::Value, value: u128) -> Self::Value {
        self.plain(op, a, Self::constant(Self::width(a), value))
    }

    fn not(&self, a: Self::Value) -> Self::Value {
        self.with(Binary::Xor, a, u128::MAX)
    }
}

/// The operations that [`left_operand`] can undo.
pub const UNDONE: [Binary; 8] =
    [Binary::Add, Binary::Sub, Binary::Xor, Binary::And, Binary::Or, Binary::Shl, Binary::Lshr, Binary::Ashr];

/// `x`, where `result` is `x op y`. The bits that the operation drops are taken from `x` itself.
pub fn left_operand<A: Algebra>(by: &A, op: Binary, flags: Flags, [x, y, result]: [A::Value; 3]) -> A::Value {
    use Binary::{Add, And, Lshr, Or, Shl, Sub, Xor};
    let outside = |shift| by.plain(And, x, by.not(by.plain(shift, A::constant(A::width(x), u128::MAX), y)));
    match op {
        Add => by.flagged(Sub, flags, result, y),
        Sub => by.flagged(Add, flags, result, y),
        Xor => by.plain(Xor, result, y),
        And => by.plain(Or, result, by.plain(And, x, by.not(y))),
        Or => by.plain(And, result, by.plain(Or, x, by.not(y))),
        Shl => by.plain(Or, by.plain(Lshr, result, y), outside(Lshr)),
        _ => by.plain(Or, by.plain(Shl, result, y), outside(Shl)),
    }
}

/// `x`, where `result` is its `zext`, `sext` or `trunc`.
pub fn cast_operand<A: Algebra>(by: &A, cast: Cast, flags: Flags, [x, result]: [A::Value; 2]) -> A::Value {
    let (back, flags) = match cast {
        Cast::Zext if flags.contains(Flags::NNEG) => (Cast::Trunc, Flags::NUW | Flags::NSW),
        Cast::Zext => (Cast::Trunc, Flags::NUW),
        Cast::Sext => (Cast::Trunc, Flags::NSW),
        _ if flags.contains(Flags::NUW) => (Cast::Zext, Flags::empty()),
        _ if flags.contains(Flags::NSW) => (Cast::Sext, Flags::empty()),
        _ => {
            let low = by.cast(Cast::Zext, Flags::empty(), result, A::width(x));
            return by.plain(Binary::Or, by.with(Binary::And, x, u128::MAX << A::width(result)), low);
        }
    };
    by.cast(back, flags, result, A::width(x))
}

/// `x op x`, for all but a product.
pub fn with_itself<A: Algebra>(by: &A, op: Binary, flags: Flags, x: A::Value) -> A::Value {
    let constant = |value| A::constant(A::width(x), value);
    match op {
        Binary::Add if A::width(x) > 1 => by.flagged(Binary::Shl, flags, x, constant(1)),
        Binary::Add | Binary::Sub | Binary::Xor | Binary::Urem | Binary::Srem | Binary::Lshr => constant(0),
        Binary::Udiv | Binary::Sdiv => constant(1),
        Binary::And | Binary::Or => x,
        _ => by.flagged(op, flags, x, x),
    }
}

/// `x - y`, where the two compare as `predicate` says.
pub fn difference<A: Algebra>(by: &A, predicate: Predicate, flags: Flags, [x, y]: [A::Value; 2]) -> A::Value {
    use Predicate::{Eq, Ne, Sge, Sgt, Sle, Slt, Uge, Ugt, Ult};
    let (zero, sign) = (A::constant(A::width(x), 0), 1 << (A::width(x) - 1));
    let no_borrow = if matches!(predicate, Uge | Ugt) { Flags::NUW } else { Flags::empty() };
    let result = by.flagged(Binary::Sub, flags | no_borrow, x, y);
    let result = match predicate {
        Sge | Sgt | Sle | Slt if flags.contains(Flags::NSW) => return by.assume(predicate, result, zero),
        Sge | Sgt => {
            let [x, y] = [x, y].map(|signed| by.with(Binary::Add, signed, sign));
            by.assume(Eq, result, by.flagged(Binary::Sub, Flags::NUW, x, y))
        }
        _ => result,
    };
    match predicate {
        Eq => zero,
        Ne | Ugt | Ult | Sgt | Slt => by.assume(Ne, result, zero),
        _ => result,
    }
}

/// Whether the sum or the difference would break `flag`, at two bits or more. Half of it always fits.
pub fn overflows<A: Algebra>(by: &A, op: Binary, flag: Flags, [x, y]: [A::Value; 2]) -> A::Value {
    let width = A::width(x);
    match (op, flag == Flags::NSW) {
        (Binary::Add, false) => by.compare(Predicate::Ugt, x, by.not(y)),
        (_, false) => by.compare(Predicate::Ult, x, y),
        (_, true) => {
            let carry =
                by.with(Binary::And, by.plain(Binary::And, if op == Binary::Add { x } else { by.not(x) }, y), 1);
            let halves = by.plain(op, by.with(Binary::Ashr, x, 1), by.with(Binary::Ashr, y, 1));
            let shifted = by.with(Binary::Add, by.plain(op, halves, carry), 1 << (width - 2));
            by.compare(Predicate::Slt, shifted, A::constant(width, 0))
        }
    }
}

/// `ucmp` or `scmp`: -1, 0 or 1.
pub fn order<A: Algebra>(by: &A, is_signed: bool, width: u32, [x, y]: [A::Value; 2]) -> A::Value {
    let less = if is_signed { Predicate::Slt } else { Predicate::Ult };
    let holds = |predicate| by.cast(Cast::Zext, Flags::empty(), by.compare(predicate, x, y), width);
    by.plain(Binary::Sub, holds(less.swapped()), holds(less))
}
