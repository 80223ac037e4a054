//! Picks the rule that says what one instruction needs of its operands.

use soundbits_domain::{Bits128, Demanded, Exact, KnownBits, Word};
use soundbits_transfer::demanded_bits::{add, bitwise, cast, choice, compare, div, funnel, mul, permute, shift};

use crate::Facts;
use soundbits_llvm::ir::{Binary, Cast, Flags, Function, Intrinsic, Op, Predicate, ValueId};
use soundbits_llvm::meaning::wrapping;

/// Every bit, at any width and of any type.
pub const ALL: u128 = u128::MAX;

type Known = KnownBits<Bits128>;
type Rule = fn(Exact<Bits128>, Known, Known) -> Demanded<Bits128, 2>;

/// What an instruction demands.
pub struct Needs {
    /// Of its first operands. Any others are demanded whole.
    pub masks: [u128; 3],
    pub drops_flags: bool,
}

impl Needs {
    const EVERYTHING: Self = Self::moving([ALL; 3]);

    /// For an instruction that only moves values, and has no flags.
    const fn moving(masks: [u128; 3]) -> Self {
        Self { masks, drops_flags: false }
    }

    /// `has_other_flags` is for flags that the rule says nothing of. They stay only if no bit may change.
    #[inline]
    fn of<const N: usize>(demanded: Demanded<Bits128, N>, has_other_flags: bool) -> Self {
        let own = demanded.masks();
        let is_any_free = || own.iter().any(|&mask| mask != mask.all_ones());
        Self {
            masks: std::array::from_fn(|index| own.get(index).map_or(ALL, |mask| mask.unsigned())),
            drops_flags: demanded.drops_flags() || has_other_flags && is_any_free(),
        }
    }
}

/// What the instruction needs in order to keep the bits of `mask`. It is no phi.
#[inline]
pub fn needs(function: &Function, facts: &Facts, id: ValueId, mask: u128) -> Needs {
    by_rule(function, facts, id, mask).unwrap_or(Needs::EVERYTHING)
}

#[inline]
fn by_rule(function: &Function, facts: &Facts, id: ValueId, mask: u128) -> Option<Needs> {
    let (value, operands) = (function.value(id), function.operands_of(id));
    let flags = value.flags;
    let any = |index: usize| function.value(operands[index]).ty.integer_width().map(Known::any);
    // The rules say nothing about operands that have no value.
    let known = |index: usize| {
        let any = any(index)?;
        Some(facts.bits_of_operand(id, index).unwrap_or(any)).filter(|bits| !bits.is_empty())
    };

    if let Op::Intrinsic(op) = value.op {
        // Any change could break a promise, and a replacement's free bits may be undef.
        if function.has_promise(id) || flags.contains(Flags::NOUNDEF) {
            return None;
        }
        if let Some(op) = wrapping(op).filter(|_| mask != ALL) {
            let demand = Exact::new(any(0)?.ones().wide_constant(mask));
            return Some(Needs::of(binary(op, Flags::empty())(demand, known(0)?, known(1)?), false));
        }
    }

    let bits = Bits128::from_u128(value.ty.integer_width()?, mask);
    let demand = Exact::new(bits);
    Some(match value.op {
        // The commonest case needs no known bits.
        Op::Binary(Binary::Add | Binary::Sub | Binary::Xor) if bits == bits.all_ones() => Needs::EVERYTHING,
        Op::Binary(op) => Needs::of(binary(op, flags)(demand, known(0)?, known(1)?), false),
        Op::Compare(predicate) => {
            Needs::of(comparison(predicate)(demand, known(0)?, known(1)?), flags.contains(Flags::SAMESIGN))
        }
        Op::Cast(Cast::Zext) => Needs::of(cast::zext(demand, any(0)?), flags.contains(Flags::NNEG)),
        Op::Cast(Cast::Sext) => Needs::of(cast::sext(demand, any(0)?), false),
        Op::Cast(Cast::Trunc) => Needs::of(cast::trunc(demand, any(0)?), flags.intersects(Flags::NSW | Flags::NUW)),
        Op::Select => Needs::of(choice::select(demand, known(0)?, any(1)?, any(2)?), false),
        Op::Intrinsic(Intrinsic::Bswap) => Needs::of(permute::bswap(demand, any(0)?), false),
        Op::Intrinsic(Intrinsic::Bitreverse) => Needs::of(permute::bitreverse(demand, any(0)?), false),
        Op::Intrinsic(Intrinsic::Fshl) => Needs::of(funnel::fshl(demand, any(0)?, any(1)?, known(2)?), false),
        Op::Intrinsic(Intrinsic::Fshr) => Needs::of(funnel::fshr(demand, any(0)?, any(1)?, known(2)?), false),
        Op::Freeze | Op::ExtractElement | Op::Intrinsic(Intrinsic::Expect) => Needs::moving([mask, ALL, ALL]),
        Op::InsertElement | Op::Shuffle => Needs::moving([mask, mask, ALL]),
        Op::ExtractValue => match function.overflow_field(id)? {
            (_, 0) => Needs::moving([bits.unsigned(), ALL, ALL]),
            _ => Needs::EVERYTHING,
        },
        _ => return None,
    })
}

fn binary(op: Binary, flags: Flags) -> Rule {
    let (may_not_wrap, is_exact) = (flags.intersects(Flags::NSW | Flags::NUW), flags.contains(Flags::EXACT));
    match op {
        Binary::Add if may_not_wrap => add::add_flagged,
        Binary::Add => add::add,
        Binary::Sub if may_not_wrap => add::sub_flagged,
        Binary::Sub => add::sub,
        Binary::Mul if may_not_wrap => mul::mul_flagged,
        Binary::Mul => mul::mul,
        Binary::Udiv if is_exact => div::udiv_exact,
        Binary::Udiv => div::udiv,
        Binary::Sdiv if is_exact => div::sdiv_exact,
        Binary::Sdiv => div::sdiv,
        Binary::Urem => div::urem,
        Binary::Srem => div::srem,
        Binary::Shl if flags.contains(Flags::NSW) => shift::shl_nsw,
        Binary::Shl if may_not_wrap => shift::shl_nuw,
        Binary::Shl => shift::shl,
        Binary::Lshr if is_exact => shift::lshr_exact,
        Binary::Lshr => shift::lshr,
        Binary::Ashr if is_exact => shift::ashr_exact,
        Binary::Ashr => shift::ashr,
        Binary::And => bitwise::and,
        Binary::Or if flags.contains(Flags::DISJOINT) => bitwise::or_disjoint,
        Binary::Or => bitwise::or,
        Binary::Xor => bitwise::xor,
    }
}

fn comparison(predicate: Predicate) -> Rule {
    match predicate {
        Predicate::Eq | Predicate::Ne => compare::eq,
        Predicate::Ult | Predicate::Uge => compare::ult,
        Predicate::Ugt | Predicate::Ule => compare::ugt,
        Predicate::Slt | Predicate::Sge => compare::slt,
        Predicate::Sgt | Predicate::Sle => compare::sgt,
    }
}
