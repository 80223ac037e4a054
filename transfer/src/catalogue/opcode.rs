//! Every operation that soundbits knows, with its name, its signature and its meaning.

use soundbits_domain::{Outcome, Word};

use super::function::Function;
use super::signature::Signature;
use crate::meaning::backward::{
    changed, changed_select, changed_with_flags, lhs, narrowed, not_lhs, replaced, rhs, shrunk,
};
use crate::meaning::float_mode::{self as moded, EQUAL, GREATER, LESS, UNORDERED};
use crate::meaning::{
    abs, add, add_overflow, assume, average, bitwise, cast, choice, compare, count, div, float, funnel, halves,
    min_max, mul, permute, query, saturate, shift,
};

/// What an operation is about. No two in one family have one name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Family {
    /// It computes on integers.
    Integer,
    /// It computes on floats, in the default environment or in any.
    Float,
    /// It computes on floats, and its first operand is a [`FloatMode`](soundbits_domain::FloatMode).
    FloatInMode,
    /// It tells whether a change to another operation does harm. See [`backward`](crate::meaning::backward).
    Backward,
}

macro_rules! operations {
    ($($family:ident { $($opcode:ident = $name:literal: $signature:ident, $meaning:expr;)* })*) => {
        /// An operation of the catalogue.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum Opcode {
            $($(#[doc = concat!("`", $name, "`")] $opcode,)*)*
        }

        impl Opcode {
            /// Each one, with those on integers first.
            pub const ALL: &[Self] = &[$($(Self::$opcode,)*)*];

            /// `OP[.FLAG...]`.
            pub const fn name(self) -> &'static str {
                match self { $($(Self::$opcode => $name,)*)* }
            }

            /// What it is about.
            pub const fn family(self) -> Family {
                match self { $($(Self::$opcode => Family::$family,)*)* }
            }

            /// Its inputs and its result.
            pub const fn signature(self) -> Signature {
                match self { $($(Self::$opcode => Signature::$signature,)*)* }
            }

            /// What it gives for its inputs and its signature's parameter.
            pub fn meaning<W: Word>(self) -> fn(&[W], u32) -> Outcome<W> {
                match self {
                    $($(Self::$opcode => |inputs, parameter| Function::call(&$meaning, inputs, parameter),)*)*
                }
            }
        }
    };
}

operations! {
    Integer {
        And = "and": BINARY, bitwise::and;
        Or = "or": BINARY, bitwise::or;
        OrDisjoint = "or.disjoint": BINARY, bitwise::or_disjoint;
        Xor = "xor": BINARY, bitwise::xor;
        Shl = "shl": BINARY, shift::shl;
        ShlNsw = "shl.nsw": BINARY, shift::shl_nsw;
        ShlNuw = "shl.nuw": BINARY, shift::shl_nuw;
        ShlNswNuw = "shl.nsw.nuw": BINARY, shift::shl_nsw_nuw;
        Lshr = "lshr": BINARY, shift::lshr;
        LshrExact = "lshr.exact": BINARY, shift::lshr_exact;
        Ashr = "ashr": BINARY, shift::ashr;
        AshrExact = "ashr.exact": BINARY, shift::ashr_exact;
        Fshl = "fshl": TERNARY, funnel::fshl;
        Fshr = "fshr": TERNARY, funnel::fshr;
        Rotl = "rotl": BINARY, funnel::rotl;
        Rotr = "rotr": BINARY, funnel::rotr;
        Add = "add": BINARY, add::add;
        AddNsw = "add.nsw": BINARY, add::add_nsw;
        AddNuw = "add.nuw": BINARY, add::add_nuw;
        AddNswNuw = "add.nsw.nuw": BINARY, add::add_nsw_nuw;
        Sub = "sub": BINARY, add::sub;
        SubNsw = "sub.nsw": BINARY, add::sub_nsw;
        SubNuw = "sub.nuw": BINARY, add::sub_nuw;
        SubNswNuw = "sub.nsw.nuw": BINARY, add::sub_nsw_nuw;
        AddCarry = "add-carry": WITH_CARRY, add::add_carry;
        SubBorrow = "sub-borrow": WITH_CARRY, add::sub_borrow;
        UaddOverflow = "uadd-overflow": PREDICATE, add_overflow::uadd_overflow;
        SaddOverflow = "sadd-overflow": PREDICATE, add_overflow::sadd_overflow;
        UsubOverflow = "usub-overflow": PREDICATE, add_overflow::usub_overflow;
        SsubOverflow = "ssub-overflow": PREDICATE, add_overflow::ssub_overflow;
        UaddSat = "uadd-sat": BINARY, saturate::uadd_sat;
        SaddSat = "sadd-sat": BINARY, saturate::sadd_sat;
        UsubSat = "usub-sat": BINARY, saturate::usub_sat;
        SsubSat = "ssub-sat": BINARY, saturate::ssub_sat;
        UshlSat = "ushl-sat": BINARY, saturate::ushl_sat;
        SshlSat = "sshl-sat": BINARY, saturate::sshl_sat;
        Avgflooru = "avgflooru": BINARY, average::avgflooru;
        Avgfloors = "avgfloors": BINARY, average::avgfloors;
        Avgceilu = "avgceilu": BINARY, average::avgceilu;
        Avgceils = "avgceils": BINARY, average::avgceils;
        Umin = "umin": BINARY, min_max::umin;
        Umax = "umax": BINARY, min_max::umax;
        Smin = "smin": BINARY, min_max::smin;
        Smax = "smax": BINARY, min_max::smax;
        Abs = "abs": UNARY, abs::abs;
        AbsNsw = "abs.nsw": UNARY, abs::abs_nsw;
        Abdu = "abdu": BINARY, abs::abdu;
        Abds = "abds": BINARY, abs::abds;
        Ctpop = "ctpop": UNARY, count::ctpop;
        Ctlz = "ctlz": UNARY, count::ctlz;
        CtlzZeroPoison = "ctlz.zero-poison": UNARY, count::ctlz_zero_poison;
        Cttz = "cttz": UNARY, count::cttz;
        CttzZeroPoison = "cttz.zero-poison": UNARY, count::cttz_zero_poison;
        Bswap = "bswap": BYTE_PAIRS, permute::bswap;
        Bitreverse = "bitreverse": UNARY, permute::bitreverse;
        IcmpEq = "icmp-eq": PREDICATE, compare::eq;
        IcmpNe = "icmp-ne": PREDICATE, compare::ne;
        IcmpUlt = "icmp-ult": PREDICATE, compare::ult;
        IcmpUle = "icmp-ule": PREDICATE, compare::ule;
        IcmpUgt = "icmp-ugt": PREDICATE, compare::ugt;
        IcmpUge = "icmp-uge": PREDICATE, compare::uge;
        IcmpSlt = "icmp-slt": PREDICATE, compare::slt;
        IcmpSle = "icmp-sle": PREDICATE, compare::sle;
        IcmpSgt = "icmp-sgt": PREDICATE, compare::sgt;
        IcmpSge = "icmp-sge": PREDICATE, compare::sge;
        AssumeEq = "assume-eq": BINARY, assume::eq;
        AssumeNe = "assume-ne": BINARY, assume::ne;
        AssumeUlt = "assume-ult": BINARY, assume::ult;
        AssumeUle = "assume-ule": BINARY, assume::ule;
        AssumeUgt = "assume-ugt": BINARY, assume::ugt;
        AssumeUge = "assume-uge": BINARY, assume::uge;
        AssumeSlt = "assume-slt": BINARY, assume::slt;
        AssumeSle = "assume-sle": BINARY, assume::sle;
        AssumeSgt = "assume-sgt": BINARY, assume::sgt;
        AssumeSge = "assume-sge": BINARY, assume::sge;
        Zext = "zext": EXTEND, cast::zext;
        ZextNneg = "zext.nneg": EXTEND, cast::zext_nneg;
        Sext = "sext": EXTEND, cast::sext;
        Anyext = "anyext": EXTEND_ANY, cast::anyext;
        SextInreg = "sext-inreg": EXTEND_IN_PLACE, cast::sext_inreg;
        Trunc = "trunc": TRUNCATE, cast::trunc;
        TruncNsw = "trunc.nsw": TRUNCATE, cast::trunc_nsw;
        TruncNuw = "trunc.nuw": TRUNCATE, cast::trunc_nuw;
        TruncNswNuw = "trunc.nsw.nuw": TRUNCATE, cast::trunc_nsw_nuw;
        ExtractLow = "extract-low": SPLIT, halves::extract_low;
        ExtractHigh = "extract-high": SPLIT, halves::extract_high;
        Concat = "concat": PAIR, halves::concat;
        Select = "select": SELECT, choice::select;
        Phi = "phi": PHI, choice::phi;
        Mul = "mul": BINARY, mul::mul;
        Urem = "urem": BINARY, div::urem;
        Srem = "srem": BINARY, div::srem;
        Udiv = "udiv": BINARY, div::udiv;
        Sdiv = "sdiv": BINARY, div::sdiv;
        UdivExact = "udiv.exact": BINARY, div::udiv_exact;
        SdivExact = "sdiv.exact": BINARY, div::sdiv_exact;
        Mulhu = "mulhu": BINARY, mul::mulhu;
        Mulhs = "mulhs": BINARY, mul::mulhs;
        Square = "square": UNARY, mul::square;
        MulNuw = "mul.nuw": BINARY, mul::mul_nuw;
        MulNsw = "mul.nsw": BINARY, mul::mul_nsw;
        MulNswNuw = "mul.nsw.nuw": BINARY, mul::mul_nsw_nuw;
        UmulOverflow = "umul-overflow": PREDICATE, mul::umul_overflow;
        SmulOverflow = "smul-overflow": PREDICATE, mul::smul_overflow;
        Neg = "neg": UNARY, add::neg;
        LowestOne = "lowest-one": UNARY, bitwise::lowest_one;
        Widen = "widen": PHI, choice::phi;
        Reduce = "reduce": UNARY, Outcome::of;
        IsNegative = "is-negative": QUESTION, query::is_negative;
        IsZero = "is-zero": QUESTION, query::is_zero;
        MaskedZero = "masked-zero": PREDICATE, query::no_common_bits;
        NoCommonBits = "no-common-bits": PREDICATE, query::no_common_bits;
    }
    Float {
        Fadd = "fadd": FLOAT_BINARY, float::fadd;
        Fsub = "fsub": FLOAT_BINARY, float::fsub;
        Fmul = "fmul": FLOAT_BINARY, float::fmul;
        Fneg = "fneg": FLOAT_UNARY, float::fneg;
        Fabs = "fabs": FLOAT_UNARY, float::fabs;
        Sqrt = "sqrt": FLOAT_ROOT, float::sqrt;
        Uitofp = "uitofp": TO_FLOAT, float::uitofp;
        Sitofp = "sitofp": TO_FLOAT, float::sitofp;
        FloatSelect = "select": FLOAT_SELECT, choice::select;
        FloatPhi = "phi": FLOAT_PHI, choice::phi;
        FaddNsz = "fadd.nsz": NSZ_BINARY, float::nsz::<W>(|x| float::fadd(x[0], x[1], x[2]));
        FsubNsz = "fsub.nsz": NSZ_BINARY, float::nsz::<W>(|x| float::fsub(x[0], x[1], x[2]));
        FmulNsz = "fmul.nsz": NSZ_BINARY, float::nsz::<W>(|x| float::fmul(x[0], x[1], x[2]));
        FnegNsz = "fneg.nsz": NSZ_UNARY, float::nsz::<W>(|x| float::fneg(x[0]));
        FabsNsz = "fabs.nsz": NSZ_UNARY, float::nsz::<W>(|x| float::fabs(x[0]));
        SqrtNsz = "sqrt.nsz": NSZ_ROOT, float::nsz::<W>(|x| float::sqrt(x[0], x[1]));
        FloatSelectNsz = "select.nsz": NSZ_SELECT, float::nsz::<W>(|x| choice::select(x[0], x[1], x[2]));
        FloatPhiNsz = "phi.nsz": NSZ_PHI, float::nsz::<W>(|x| choice::phi(x[0], x[1], x[2]));
        Fptoui = "fptoui": FROM_FLOAT, float::fptoui;
        Fptosi = "fptosi": FROM_FLOAT, float::fptosi;
        BitcastToFloat = "bitcast-to-float": FLOAT_UNARY, float::bitcast;
        BitcastToInteger = "bitcast-to-integer": FLOAT_UNARY, float::bitcast;
        IsFpclass = "is-fpclass": CLASS_TEST, float::is_fpclass;
    }
    FloatInMode {
        FaddInMode = "fadd": MODED_BINARY, moded::fadd;
        FsubInMode = "fsub": MODED_BINARY, moded::fsub;
        FmulInMode = "fmul": MODED_BINARY, moded::fmul;
        FdivInMode = "fdiv": MODED_BINARY, moded::fdiv;
        FmaInMode = "fma": MODED_TERNARY, moded::fma;
        SqrtInMode = "sqrt": MODED_UNARY, moded::sqrt;
        FnegInMode = "fneg": MODED_SIGN, moded::fneg;
        FabsInMode = "fabs": MODED_SIGN, moded::fabs;
        CopysignInMode = "copysign": MODED_COPYSIGN, moded::copysign;
        MinimumInMode = "minimum": MODED_BINARY, moded::minimum;
        MaximumInMode = "maximum": MODED_BINARY, moded::maximum;
        MinimumnumInMode = "minimumnum": MODED_BINARY, moded::minimumnum;
        MaximumnumInMode = "maximumnum": MODED_BINARY, moded::maximumnum;
        MinnumInMode = "minnum": MODED_BINARY, moded::minnum;
        MaxnumInMode = "maxnum": MODED_BINARY, moded::maxnum;
        CanonicalizeInMode = "canonicalize": MODED_UNARY, moded::canonicalize;
        FloorInMode = "floor": MODED_UNARY, moded::floor;
        CeilInMode = "ceil": MODED_UNARY, moded::ceil;
        TruncInMode = "trunc": MODED_UNARY, moded::trunc;
        RoundInMode = "round": MODED_UNARY, moded::round;
        RoundevenInMode = "roundeven": MODED_UNARY, moded::roundeven;
        FpextInMode = "fpext": MODED_EXTEND, moded::fpext;
        FptruncInMode = "fptrunc": MODED_TRUNCATE, moded::fptrunc;
        SelectInMode = "select": MODED_SELECT, moded::select;
        PhiInMode = "phi": MODED_PHI, moded::phi;
        FcmpOeq = "fcmp-oeq": MODED_PREDICATE, moded::fcmp::<W>(EQUAL);
        FcmpOgt = "fcmp-ogt": MODED_PREDICATE, moded::fcmp::<W>(GREATER);
        FcmpOge = "fcmp-oge": MODED_PREDICATE, moded::fcmp::<W>(GREATER | EQUAL);
        FcmpOlt = "fcmp-olt": MODED_PREDICATE, moded::fcmp::<W>(LESS);
        FcmpOle = "fcmp-ole": MODED_PREDICATE, moded::fcmp::<W>(LESS | EQUAL);
        FcmpOne = "fcmp-one": MODED_PREDICATE, moded::fcmp::<W>(LESS | GREATER);
        FcmpOrd = "fcmp-ord": MODED_PREDICATE, moded::fcmp::<W>(LESS | EQUAL | GREATER);
        FcmpUno = "fcmp-uno": MODED_PREDICATE, moded::fcmp::<W>(UNORDERED);
        FcmpUeq = "fcmp-ueq": MODED_PREDICATE, moded::fcmp::<W>(UNORDERED | EQUAL);
        FcmpUgt = "fcmp-ugt": MODED_PREDICATE, moded::fcmp::<W>(UNORDERED | GREATER);
        FcmpUge = "fcmp-uge": MODED_PREDICATE, moded::fcmp::<W>(UNORDERED | GREATER | EQUAL);
        FcmpUlt = "fcmp-ult": MODED_PREDICATE, moded::fcmp::<W>(UNORDERED | LESS);
        FcmpUle = "fcmp-ule": MODED_PREDICATE, moded::fcmp::<W>(UNORDERED | LESS | EQUAL);
        FcmpUne = "fcmp-une": MODED_PREDICATE, moded::fcmp::<W>(UNORDERED | LESS | GREATER);
    }
    Backward {
        BackwardAnd = "and": BACKWARD_BINARY, changed(bitwise::and);
        BackwardOr = "or": BACKWARD_BINARY, changed(bitwise::or);
        BackwardXor = "xor": BACKWARD_BINARY, changed(bitwise::xor);
        BackwardOrDisjoint = "or.disjoint": BACKWARD_FLAGGED, changed_with_flags(bitwise::or, bitwise::or_disjoint);
        BackwardAdd = "add": BACKWARD_BINARY, changed(add::add);
        BackwardAddNuw = "add.nuw": BACKWARD_FLAGGED, changed_with_flags(add::add, add::add_nuw);
        BackwardAddNsw = "add.nsw": BACKWARD_FLAGGED, changed_with_flags(add::add, add::add_nsw);
        BackwardAddNswNuw = "add.nsw.nuw": BACKWARD_FLAGGED, changed_with_flags(add::add, add::add_nsw_nuw);
        BackwardSub = "sub": BACKWARD_BINARY, changed(add::sub);
        BackwardSubNuw = "sub.nuw": BACKWARD_FLAGGED, changed_with_flags(add::sub, add::sub_nuw);
        BackwardSubNsw = "sub.nsw": BACKWARD_FLAGGED, changed_with_flags(add::sub, add::sub_nsw);
        BackwardSubNswNuw = "sub.nsw.nuw": BACKWARD_FLAGGED, changed_with_flags(add::sub, add::sub_nsw_nuw);
        BackwardMul = "mul": BACKWARD_BINARY, changed(mul::mul);
        BackwardMulNuw = "mul.nuw": BACKWARD_FLAGGED, changed_with_flags(mul::mul, mul::mul_nuw);
        BackwardMulNsw = "mul.nsw": BACKWARD_FLAGGED, changed_with_flags(mul::mul, mul::mul_nsw);
        BackwardMulNswNuw = "mul.nsw.nuw": BACKWARD_FLAGGED, changed_with_flags(mul::mul, mul::mul_nsw_nuw);
        BackwardShl = "shl": BACKWARD_BINARY, changed(shift::shl);
        BackwardShlNuw = "shl.nuw": BACKWARD_FLAGGED, changed_with_flags(shift::shl, shift::shl_nuw);
        BackwardShlNsw = "shl.nsw": BACKWARD_FLAGGED, changed_with_flags(shift::shl, shift::shl_nsw);
        BackwardShlNswNuw = "shl.nsw.nuw": BACKWARD_FLAGGED, changed_with_flags(shift::shl, shift::shl_nsw_nuw);
        BackwardLshr = "lshr": BACKWARD_BINARY, changed(shift::lshr);
        BackwardLshrExact = "lshr.exact": BACKWARD_FLAGGED, changed_with_flags(shift::lshr, shift::lshr_exact);
        BackwardAshr = "ashr": BACKWARD_BINARY, changed(shift::ashr);
        BackwardAshrExact = "ashr.exact": BACKWARD_FLAGGED, changed_with_flags(shift::ashr, shift::ashr_exact);
        BackwardFshl = "fshl": BACKWARD_TERNARY, changed(funnel::fshl);
        BackwardFshr = "fshr": BACKWARD_TERNARY, changed(funnel::fshr);
        BackwardRotl = "rotl": BACKWARD_BINARY, changed(funnel::rotl);
        BackwardRotr = "rotr": BACKWARD_BINARY, changed(funnel::rotr);
        BackwardBswap = "bswap": BACKWARD_BYTE_PAIRS, changed(permute::bswap);
        BackwardBitreverse = "bitreverse": BACKWARD_UNARY, changed(permute::bitreverse);
        BackwardZext = "zext": BACKWARD_EXTEND, changed(cast::zext);
        BackwardSext = "sext": BACKWARD_EXTEND, changed(cast::sext);
        BackwardTrunc = "trunc": BACKWARD_TRUNCATE, changed(cast::trunc);
        BackwardSelect = "select": BACKWARD_SELECT, changed_select;
        BackwardEq = "eq": BACKWARD_PREDICATE, changed(compare::eq);
        BackwardNe = "ne": BACKWARD_PREDICATE, changed(compare::ne);
        BackwardUlt = "ult": BACKWARD_PREDICATE, changed(compare::ult);
        BackwardUge = "uge": BACKWARD_PREDICATE, changed(compare::uge);
        BackwardUgt = "ugt": BACKWARD_PREDICATE, changed(compare::ugt);
        BackwardUle = "ule": BACKWARD_PREDICATE, changed(compare::ule);
        BackwardSlt = "slt": BACKWARD_PREDICATE, changed(compare::slt);
        BackwardSge = "sge": BACKWARD_PREDICATE, changed(compare::sge);
        BackwardSgt = "sgt": BACKWARD_PREDICATE, changed(compare::sgt);
        BackwardSle = "sle": BACKWARD_PREDICATE, changed(compare::sle);
        BackwardUdiv = "udiv": BACKWARD_BINARY, changed(div::udiv);
        BackwardUdivExact = "udiv.exact": BACKWARD_FLAGGED, changed_with_flags(div::udiv, div::udiv_exact);
        BackwardSdiv = "sdiv": BACKWARD_BINARY, changed(div::sdiv);
        BackwardSdivExact = "sdiv.exact": BACKWARD_FLAGGED, changed_with_flags(div::sdiv, div::sdiv_exact);
        BackwardUrem = "urem": BACKWARD_BINARY, changed(div::urem);
        BackwardSrem = "srem": BACKWARD_BINARY, changed(div::srem);
        AndToLhs = "and-to-lhs": REPLACE_BINARY, replaced(bitwise::and, lhs);
        AndToRhs = "and-to-rhs": REPLACE_BINARY, replaced(bitwise::and, rhs);
        OrToLhs = "or-to-lhs": REPLACE_BINARY, replaced(bitwise::or, lhs);
        OrToRhs = "or-to-rhs": REPLACE_BINARY, replaced(bitwise::or, rhs);
        XorToLhs = "xor-to-lhs": REPLACE_BINARY, replaced(bitwise::xor, lhs);
        XorToRhs = "xor-to-rhs": REPLACE_BINARY, replaced(bitwise::xor, rhs);
        AddToLhs = "add-to-lhs": REPLACE_BINARY, replaced(add::add, lhs);
        AddToRhs = "add-to-rhs": REPLACE_BINARY, replaced(add::add, rhs);
        SubToLhs = "sub-to-lhs": REPLACE_BINARY, replaced(add::sub, lhs);
        SubToRhs = "sub-to-rhs": REPLACE_BINARY, replaced(add::sub, rhs);
        AshrToLhs = "ashr-to-lhs": REPLACE_BINARY, replaced(shift::ashr, lhs);
        UremToLhs = "urem-to-lhs": REPLACE_BINARY, replaced(div::urem, lhs);
        SremToLhs = "srem-to-lhs": REPLACE_BINARY, replaced(div::srem, lhs);
        ToConstant = "to-constant": REPLACE_VALUE, replaced(lhs, rhs);
        AndShrink = "and-shrink": REPLACE_CONSTANT, shrunk(bitwise::and);
        OrShrink = "or-shrink": REPLACE_CONSTANT, shrunk(bitwise::or);
        XorShrink = "xor-shrink": REPLACE_CONSTANT, shrunk(bitwise::xor);
        AddShrink = "add-shrink": REPLACE_CONSTANT, shrunk(add::add);
        SubShrink = "sub-shrink": REPLACE_CONSTANT, shrunk(add::sub);
        XorToOr = "xor-to-or": REPLACE_BINARY, replaced(bitwise::xor, bitwise::or);
        XorToNot = "xor-to-not": REPLACE_BINARY, replaced(bitwise::xor, not_lhs);
        AddToXor = "add-to-xor": REPLACE_BINARY, replaced(add::add, bitwise::xor);
        AshrToLshr = "ashr-to-lshr": REPLACE_BINARY, replaced(shift::ashr, shift::lshr);
        SextToZext = "sext-to-zext": REPLACE_EXTEND, replaced(cast::sext, cast::zext);
        AndNarrow = "and-narrow": REPLACE_BY_HALF, narrowed(bitwise::and);
        OrNarrow = "or-narrow": REPLACE_BY_HALF, narrowed(bitwise::or);
        XorNarrow = "xor-narrow": REPLACE_BY_HALF, narrowed(bitwise::xor);
        AddNarrow = "add-narrow": REPLACE_BY_HALF, narrowed(add::add);
        SubNarrow = "sub-narrow": REPLACE_BY_HALF, narrowed(add::sub);
        MulNarrow = "mul-narrow": REPLACE_BY_HALF, narrowed(mul::mul);
        ShlNarrow = "shl-narrow": REPLACE_BY_HALF, narrowed(shift::shl);
        LshrNarrow = "lshr-narrow": REPLACE_BY_HALF, narrowed(shift::lshr);
        UdivNarrow = "udiv-narrow": REPLACE_BY_HALF, narrowed(div::udiv);
        UremNarrow = "urem-narrow": REPLACE_BY_HALF, narrowed(div::urem);
    }
}

/// Which amounts a shift or its kin is defined for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Amounts {
    /// Those below the width.
    BelowWidth,
    /// All, since they wrap.
    Any,
}

impl Opcode {
    /// The one of this name in `family`.
    pub fn named(family: Family, name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|it| it.family() == family && it.name() == name)
    }

    /// The same without its flags.
    pub fn plain(self) -> Self {
        let name = self.name().split('.').next().unwrap_or_default();
        Self::named(self.family(), name).expect("an operation with flags is listed without them too")
    }

    /// What its last operand may be, if that is an amount.
    pub fn amounts(self) -> Option<Amounts> {
        match self.plain() {
            Self::Shl | Self::Lshr | Self::Ashr | Self::UshlSat | Self::SshlSat => Some(Amounts::BelowWidth),
            Self::Rotl | Self::Rotr | Self::Fshl | Self::Fshr => Some(Amounts::Any),
            _ => None,
        }
    }
}
