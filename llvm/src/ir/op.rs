//! What a value is computed by.

use serde::{Deserialize, Serialize};

use super::GlobalId;

/// Each variant's comment gives its operands. Operations on scalars apply to vectors lane by lane.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Op {
    /// A parameter of the function.
    Argument,
    /// These bits, in every lane: an integer of up to 128 bits, a float, or the null pointer.
    Constant(u128),
    /// A constant vector, struct or array: its elements.
    Elements,
    /// `undef`.
    Undef,
    /// `poison`.
    Poison,
    /// The address of a global.
    Global(GlobalId),
    /// `[lhs, rhs]`.
    Binary(Binary),
    /// `icmp`: `[lhs, rhs]`.
    Compare(Predicate),
    /// `[value]`.
    Cast(Cast),
    /// An instruction or an intrinsic on `half`, `float` or `double`: its operands or arguments.
    Float(FloatOp),
    /// `[condition, then, otherwise]`.
    Select,
    /// One for each of its block's predecessors, in their order.
    Phi,
    /// `[value]`.
    Freeze,
    /// The call's arguments, as LLVM has them.
    Intrinsic(Intrinsic),
    /// Any other call, and its callee if that is a global of the call's type: the arguments, and then any other callee.
    /// An `invoke`, a `callbr` and a call with operand bundles are [`Op::Other`].
    Call(Option<GlobalId>),
    /// `[count]` elements of this many bytes.
    Alloca(u64),
    /// `[pointer]`.
    Load,
    /// `[value, pointer]`.
    Store,
    /// `getelementptr`: `[base, index, stride, index, stride, ...]`. A stride is a constant number of bytes, of the
    /// pointer's width. A struct's field is an index of 1 with its offset for a stride. An index may have any width,
    /// and is signed. If the result is a vector, the base and any index may still be scalars.
    Offset,
    /// `[aggregate, index...]`, with constants for indices.
    ExtractValue,
    /// `[aggregate, element, index...]`, with constants for indices.
    InsertValue,
    /// `[vector, index]`.
    ExtractElement,
    /// `[vector, element, index]`.
    InsertElement,
    /// `[lhs, rhs, mask]`. The mask is a constant vector of `i32`, in which an unused lane is poison.
    Shuffle,
    /// `[]` or `[value]`.
    Return,
    /// `[]` with one successor, or `[condition]` with the successors for true and for false.
    Branch,
    /// `[value, case...]`. The successors are the default, and then one for each case.
    Switch,
    /// `unreachable`.
    Unreachable,
    /// Something that is not modelled, by its position in [`Function::other_names`](super::Function::other_names):
    /// the values that it uses. If it ends a block, any successor may follow.
    Other(u32),
}

/// LLVM's instructions of these names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[expect(missing_docs, reason = "the names say it")]
#[rustfmt::skip]
pub enum Binary { Add, Sub, Mul, Udiv, Sdiv, Urem, Srem, Shl, Lshr, Ashr, And, Or, Xor }

/// The predicates of `icmp`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[expect(missing_docs, reason = "the names say it")]
#[rustfmt::skip]
pub enum Predicate { Eq, Ne, Ult, Ule, Ugt, Uge, Slt, Sle, Sgt, Sge }

impl Predicate {
    /// The one that holds where this one does not.
    pub fn negated(self) -> Self {
        use Predicate::*;
        [Ne, Eq, Uge, Ugt, Ule, Ult, Sge, Sgt, Sle, Slt][self as usize]
    }

    /// The same comparison, for operands in the other order.
    pub fn swapped(self) -> Self {
        use Predicate::*;
        [Eq, Ne, Ugt, Uge, Ult, Ule, Sgt, Sge, Slt, Sle][self as usize]
    }

    /// The signed form of an unsigned order, and the reverse.
    pub fn with_other_sign(self) -> Self {
        use Predicate::*;
        [Eq, Ne, Slt, Sle, Sgt, Sge, Ult, Ule, Ugt, Uge][self as usize]
    }
}

/// LLVM's instructions of these names. `ptrtoaddr` is `PtrToInt`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[expect(missing_docs, reason = "the names say it")]
#[rustfmt::skip]
pub enum Cast { Zext, Sext, Trunc, PtrToInt, IntToPtr, Bitcast }

/// LLVM's instructions and intrinsics of these names. `rint` and `nearbyint` are `Roundeven`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[expect(missing_docs, reason = "the names say it")]
#[rustfmt::skip]
pub enum FloatOp {
    Fadd, Fsub, Fmul, Fdiv, Fma, Fmuladd, Sqrt, Fneg, Fabs, Copysign, Canonicalize,
    Minimum, Maximum, Minimumnum, Maximumnum, Minnum, Maxnum, Floor, Ceil, Trunc, Round, Roundeven,
    Fpext, Fptrunc, Uitofp, Sitofp, Fptoui, Fptosi, FptouiSat, FptosiSat, IsFpclass,
    /// With LLVM's number for the predicate.
    Fcmp(u8),
}

/// LLVM's intrinsics of these names. Any other is an [`Op::Call`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[expect(missing_docs, reason = "the names say it")]
#[rustfmt::skip]
pub enum Intrinsic {
    Abs, Umin, Umax, Smin, Smax, Ucmp, Scmp,
    Ctpop, Ctlz, Cttz, Bswap, Bitreverse, Fshl, Fshr,
    UaddSat, SaddSat, UsubSat, SsubSat, UshlSat, SshlSat,
    UaddWithOverflow, SaddWithOverflow, UsubWithOverflow, SsubWithOverflow, UmulWithOverflow, SmulWithOverflow,
    ReduceAdd, ReduceMul, ReduceAnd, ReduceOr, ReduceXor, ReduceUmin, ReduceUmax, ReduceSmin, ReduceSmax,
    Ptrmask, Expect, Assume,
    /// No intrinsic of LLVM's: the `align` bundle of an assume, `[pointer, alignment]` or
    /// `[pointer, alignment, offset]`.
    AssumeAligned,
}

bitflags::bitflags! {
    /// What an instruction or its attributes add to its operation.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
    pub struct Flags: u16 {
        /// `nsw`; on an offset, `nusw`.
        const NSW = 1;
        /// `nuw`.
        const NUW = 1 << 1;
        /// `exact`.
        const EXACT = 1 << 2;
        /// `disjoint`.
        const DISJOINT = 1 << 3;
        /// `nneg`.
        const NNEG = 1 << 4;
        /// `samesign`.
        const SAMESIGN = 1 << 5;
        /// `inbounds`.
        const INBOUNDS = 1 << 6;
        /// `nsz`.
        const NSZ = 1 << 7;
        /// The function's attributes rule out NaNs or infinities, so it may be poison.
        const FINITE = 1 << 8;
        /// The value is neither undef nor poison, or else behaviour is undefined.
        const NOUNDEF = 1 << 9;
        /// The next instruction may not be reached: it may loop, exit, unwind or trap.
        const MAY_STOP = 1 << 10;
        /// An intrinsic's argument has an attribute, such as `range` or `noundef`, that some values break.
        const PROMISED_ARGUMENTS = 1 << 11;
        /// Any other fast-math flag. Each lets a compiler compute the float in another way, with another result.
        const REWRITABLE = 1 << 12;
        /// The IR is invalid unless it stays, with its uses: a `musttail` call, or the start of an exception's handler.
        const PINNED = 1 << 13;
        /// `nnan`.
        const NNAN = 1 << 14;
        /// `ninf`.
        const NINF = 1 << 15;
    }
}

impl Flags {
    /// Those that can make an operation on integers poison.
    pub const POISON: Self =
        Self::NSW.union(Self::NUW).union(Self::EXACT).union(Self::DISJOINT).union(Self::NNEG).union(Self::SAMESIGN);
}
