//! What each scalar integer operation of the IR means, in the terms that the rules are proved against.

use soundbits_domain::{Boolean, Outcome, Word};
use soundbits_transfer::meaning::{
    abs, add, add_overflow, bitwise, cast, choice, compare, count, div, funnel, min_max, mul, permute, saturate, shift,
};

use crate::ir::{Binary, Cast, Flags, Intrinsic, Op, Predicate};

/// What one operation gives.
#[derive(Clone, Copy)]
pub struct Evaluated<W: Word> {
    /// The result. It means nothing if it is poison, or if behaviour is undefined.
    pub value: W,
    /// Whether the result is poison.
    pub is_poison: W::Bool,
    /// Whether this operation itself has undefined behaviour.
    pub is_undefined: W::Bool,
}

impl<W: Word> From<Outcome<W>> for Evaluated<W> {
    fn from(outcome: Outcome<W>) -> Self {
        Self { value: outcome.value, is_poison: !outcome.defined, is_undefined: W::Bool::constant(false) }
    }
}

/// The operation on operands that are not poison, or `None` if it is no function of integers alone.
///
/// A `*.with.overflow` gives its first field, and [`overflow`] the second. [`Flags::NOUNDEF`] and promises are left
/// to the caller, and so are phis and `freeze`.
pub fn apply<W: Word>(op: Op, flags: Flags, operands: &[W], result_width: u32) -> Option<Evaluated<W>> {
    let outcome = match (op, operands) {
        (Op::Constant(bits), []) => Outcome::of(W::from_u128(result_width, bits)),
        (Op::Binary(op), &[x, y]) => {
            let is_undefined = if is_division(op) { !binary(op, Flags::empty(), x, y).defined } else { never::<W>() };
            return Some(Evaluated { is_undefined, ..binary(op, flags, x, y).into() });
        }
        (Op::Compare(predicate), &[x, y]) => {
            demanding(flags, Flags::SAMESIGN, comparison(predicate, x, y), || !(x ^ y).is_negative())
        }
        (Op::Cast(op), &[x]) => conversion(op, flags, x, result_width)?,
        (Op::Select, &[condition, then, otherwise]) => choice::select(condition, then, otherwise),
        (Op::Intrinsic(op), _) => intrinsic(op, operands, result_width)?,
        _ => return None,
    };
    Some(outcome.into())
}

/// [`apply`], on operands of which each is poison where `poisoned` says so.
pub fn apply_with_poison<W: Word>(
    op: Op,
    flags: Flags,
    operands: &[W],
    poisoned: &[W::Bool],
    result_width: u32,
) -> Option<Evaluated<W>> {
    let result = apply(op, flags, operands, result_width)?;
    let inherited = match op {
        Op::Select => poisoned[0] | operands[0].bit(0).select(poisoned[1], poisoned[2]),
        _ => poisoned.iter().fold(never::<W>(), |any, &is_poison| any | is_poison),
    };
    let is_undefined = match op {
        Op::Binary(op) if is_division(op) => {
            // A poison dividend may be the signed minimum.
            let dividend = poisoned[0].select(operands[0].sign_bit(), operands[0]);
            poisoned[1] | !binary(op, Flags::empty(), dividend, operands[1]).defined
        }
        _ => result.is_undefined,
    };
    Some(Evaluated { value: result.value, is_poison: result.is_poison | inherited, is_undefined })
}

/// The one-bit second field of a `*.with.overflow`, or `None` for any other intrinsic.
pub fn overflow<W: Word>(op: Intrinsic, x: W, y: W) -> Option<W> {
    let outcome = match op {
        Intrinsic::UaddWithOverflow => add_overflow::uadd_overflow(x, y),
        Intrinsic::SaddWithOverflow => add_overflow::sadd_overflow(x, y),
        Intrinsic::UsubWithOverflow => add_overflow::usub_overflow(x, y),
        Intrinsic::SsubWithOverflow => add_overflow::ssub_overflow(x, y),
        Intrinsic::UmulWithOverflow => mul::umul_overflow(x, y),
        Intrinsic::SmulWithOverflow => mul::smul_overflow(x, y),
        _ => return None,
    };
    Some(outcome.value)
}

/// The operation whose result is the first field of a `*.with.overflow`, or `None` for any other intrinsic.
pub fn wrapping(op: Intrinsic) -> Option<Binary> {
    match op {
        Intrinsic::UaddWithOverflow | Intrinsic::SaddWithOverflow => Some(Binary::Add),
        Intrinsic::UsubWithOverflow | Intrinsic::SsubWithOverflow => Some(Binary::Sub),
        Intrinsic::UmulWithOverflow | Intrinsic::SmulWithOverflow => Some(Binary::Mul),
        _ => None,
    }
}

/// Whether it is one of the four operations that can have undefined behaviour.
pub fn is_division(op: Binary) -> bool {
    matches!(op, Binary::Udiv | Binary::Sdiv | Binary::Urem | Binary::Srem)
}

fn never<W: Word>() -> W::Bool {
    W::Bool::constant(false)
}

/// `plain`, made poison where `flag` is set and its condition does not hold.
fn demanding<W: Word>(flags: Flags, flag: Flags, plain: Outcome<W>, holds: impl Fn() -> W::Bool) -> Outcome<W> {
    if flags.contains(flag) { plain.only_if(holds()) } else { plain }
}

/// One of an operation's forms: plain, `nuw`, `nsw`, and with both.
fn by_wrapping<F: Copy>(flags: Flags, forms: [F; 4]) -> F {
    forms[usize::from(flags.contains(Flags::NUW)) + 2 * usize::from(flags.contains(Flags::NSW))]
}

fn binary<W: Word>(op: Binary, flags: Flags, x: W, y: W) -> Outcome<W> {
    let is_exact = flags.contains(Flags::EXACT);
    let meaning: fn(W, W) -> Outcome<W> = match op {
        Binary::Add => by_wrapping(flags, [add::add, add::add_nuw, add::add_nsw, add::add_nsw_nuw]),
        Binary::Sub => by_wrapping(flags, [add::sub, add::sub_nuw, add::sub_nsw, add::sub_nsw_nuw]),
        Binary::Mul => by_wrapping(flags, [mul::mul, mul::mul_nuw, mul::mul_nsw, mul::mul_nsw_nuw]),
        Binary::Shl => by_wrapping(flags, [shift::shl, shift::shl_nuw, shift::shl_nsw, shift::shl_nsw_nuw]),
        Binary::Udiv if is_exact => div::udiv_exact,
        Binary::Udiv => div::udiv,
        Binary::Sdiv if is_exact => div::sdiv_exact,
        Binary::Sdiv => div::sdiv,
        Binary::Urem => div::urem,
        Binary::Srem => div::srem,
        Binary::Lshr if is_exact => shift::lshr_exact,
        Binary::Lshr => shift::lshr,
        Binary::Ashr if is_exact => shift::ashr_exact,
        Binary::Ashr => shift::ashr,
        Binary::And => bitwise::and,
        Binary::Or if flags.contains(Flags::DISJOINT) => bitwise::or_disjoint,
        Binary::Or => bitwise::or,
        Binary::Xor => bitwise::xor,
    };
    meaning(x, y)
}

fn comparison<W: Word>(predicate: Predicate, x: W, y: W) -> Outcome<W> {
    let meaning = match predicate {
        Predicate::Eq => compare::eq,
        Predicate::Ne => compare::ne,
        Predicate::Ult => compare::ult,
        Predicate::Ule => compare::ule,
        Predicate::Ugt => compare::ugt,
        Predicate::Uge => compare::uge,
        Predicate::Slt => compare::slt,
        Predicate::Sle => compare::sle,
        Predicate::Sgt => compare::sgt,
        Predicate::Sge => compare::sge,
    };
    meaning(x, y)
}

fn conversion<W: Word>(op: Cast, flags: Flags, x: W, width: u32) -> Option<Outcome<W>> {
    let meaning: fn(W, u32) -> Outcome<W> = match op {
        Cast::Zext if flags.contains(Flags::NNEG) => cast::zext_nneg,
        Cast::Zext => cast::zext,
        Cast::Sext => cast::sext,
        Cast::Trunc => by_wrapping(flags, [cast::trunc, cast::trunc_nuw, cast::trunc_nsw, cast::trunc_nsw_nuw]),
        _ => return None,
    };
    Some(meaning(x, width))
}

fn intrinsic<W: Word>(op: Intrinsic, operands: &[W], width: u32) -> Option<Outcome<W>> {
    // These take a last operand that says whether their edge case is poison.
    let strict_if = |flag: W, strict: Outcome<W>| Outcome { defined: flag.bit(0).implies(strict.defined), ..strict };
    let three_way = |less: W::Bool, greater: W::Bool| {
        let zero = W::new(width, 0);
        Outcome::of(less.select(zero.all_ones(), greater.select(zero.one(), zero)))
    };
    Some(match (op, operands) {
        (Intrinsic::Abs, &[x, flag]) => strict_if(flag, abs::abs_nsw(x)),
        (Intrinsic::Ctlz, &[x, flag]) => strict_if(flag, count::ctlz_zero_poison(x)),
        (Intrinsic::Cttz, &[x, flag]) => strict_if(flag, count::cttz_zero_poison(x)),
        (Intrinsic::Ctpop, &[x]) => count::ctpop(x),
        (Intrinsic::Bswap, &[x]) => permute::bswap(x),
        (Intrinsic::Bitreverse, &[x]) => permute::bitreverse(x),
        (Intrinsic::Umin, &[x, y]) => min_max::umin(x, y),
        (Intrinsic::Umax, &[x, y]) => min_max::umax(x, y),
        (Intrinsic::Smin, &[x, y]) => min_max::smin(x, y),
        (Intrinsic::Smax, &[x, y]) => min_max::smax(x, y),
        (Intrinsic::Ucmp, &[x, y]) => three_way(x.ult(y), y.ult(x)),
        (Intrinsic::Scmp, &[x, y]) => three_way(x.slt(y), y.slt(x)),
        (Intrinsic::Fshl, &[high, low, amount]) => funnel::fshl(high, low, amount),
        (Intrinsic::Fshr, &[high, low, amount]) => funnel::fshr(high, low, amount),
        (Intrinsic::UaddSat, &[x, y]) => saturate::uadd_sat(x, y),
        (Intrinsic::SaddSat, &[x, y]) => saturate::sadd_sat(x, y),
        (Intrinsic::UsubSat, &[x, y]) => saturate::usub_sat(x, y),
        (Intrinsic::SsubSat, &[x, y]) => saturate::ssub_sat(x, y),
        (Intrinsic::UshlSat, &[x, y]) => saturate::ushl_sat(x, y),
        (Intrinsic::SshlSat, &[x, y]) => saturate::sshl_sat(x, y),
        (Intrinsic::Expect, &[x, _]) => Outcome::of(x),
        (_, &[x, y]) => binary(wrapping(op)?, Flags::empty(), x, y),
        _ => return None,
    })
}
