//! The proved rules for each operation on integers and floats. Every call goes by the rule's name, so it can be shown.

use std::cell::RefCell;

use soundbits_domain::{Abstract, Bits, FloatSign, KnownBits, NonZero, Part, Product, Range, Word};
use soundbits_transfer::{known_bits, negative_zero, non_zero, power_of_two, product, range};
use soundbits_verify::Value;

use crate::ir::{Binary, Cast, Flags, Intrinsic, Predicate};

pub type Integer = Product<Bits>;
type Float = FloatSign<Bits>;

/// One use of a proved rule.
#[derive(Clone, Debug)]
pub struct Call {
    /// As `soundbits list` has it.
    pub rule: &'static str,
    /// What it was given.
    pub operands: Vec<Value>,
    /// What it gave.
    pub result: Value,
}

/// Calls rules, and notes the calls if there is a log.
#[derive(Default)]
pub struct Rules {
    pub log: Option<RefCell<Vec<Call>>>,
}

/// `call!(rules, "name", function(operands; width))`.
macro_rules! call {
    ($rules:expr, $name:expr, $($function:ident)::+($($operand:expr),* $(; $width:expr)?)) => {{
        let result = $($function)::+($($operand),* $(, $width)?);
        if let Some(log) = &$rules.log {
            note(log, $name, vec![$(Value::of($operand)),*], Value::of(result));
        }
        result
    }};
}

/// `sharpen!(rules, result, operands; "name" function, ...)` meets `result` with a rule's for each of some parts.
macro_rules! sharpen {
    ($rules:expr, $result:expr, $operands:tt; $($name:literal $domain:ident::$file:ident::$function:ident),+) => {{
        let mut sharper = $result;
        $(sharper = sharpen!(@part $rules, sharper, $operands, $name, $domain, $file, $function);)+
        $rules.reduced_if_changed($result, sharper)
    }};
    (@part $rules:expr, $result:expr, ($($operand:ident),* $(; $width:expr)?), $name:literal, $domain:ident, $file:ident, $function:ident) => {{
        $(let $operand = Part::of($operand);)*
        let part = call!($rules, $name, $domain::$file::$function($($operand),* $(; $width)?));
        $result.with(part.meet(Part::of($result)))
    }};
}

#[cold]
fn note(log: &RefCell<Vec<Call>>, rule: &'static str, operands: Vec<Value>, result: Value) {
    log.borrow_mut().push(Call { rule, operands, result });
}

impl Rules {
    pub fn reduce(&self, a: Integer) -> Integer {
        call!(self, "product/reduce", product::reduce::reduce(a))
    }

    fn reduced_if_changed(&self, before: Integer, after: Integer) -> Integer {
        if before.words == after.words { before } else { self.reduce(after) }
    }

    pub fn binary(&self, op: Binary, flags: Flags, a: Integer, b: Integer) -> Integer {
        let mut result = self.binary_of_product(op, flags, a, b);
        if matches!(op, Binary::Shl | Binary::Lshr | Binary::Ashr) {
            result = self.by_each_amount(op, result, a.bits(), b);
        }
        let [nsw, nuw] = [Flags::NSW, Flags::NUW].map(|flag| flags.contains(flag));
        let exact = flags.intersects(Flags::EXACT | Flags::DISJOINT);
        // The product's own rules take one flag at most, and the quick forms of the rules on known bits.
        macro_rules! by {
            ($($rules:tt)*) => { sharpen!(self, result, (a, b); $($rules)*) };
        }
        match op {
            Binary::Add if nsw && nuw => by!(
                "known-bits/add.nsw.nuw" known_bits::add::add_nsw_nuw,
                "range/add.nsw.nuw" range::add::add_nsw_nuw,
                "non-zero/add.nsw.nuw" non_zero::bitwise::or
            ),
            Binary::Sub if nsw && nuw => by!(
                "known-bits/sub.nsw.nuw" known_bits::add::sub_nsw_nuw,
                "range/sub.nsw.nuw" range::add::sub_nsw_nuw
            ),
            Binary::Mul if nsw && nuw => by!(
                "known-bits/mul.nsw.nuw" known_bits::mul_flags::mul_nsw_nuw,
                "range/mul.nsw.nuw" range::mul::mul_nsw_nuw
            ),
            Binary::Mul => by!("known-bits/mul" known_bits::mul::mul),
            Binary::Shl if nsw && nuw => by!(
                "known-bits/shl.nsw.nuw" known_bits::shift::shl_nsw_nuw,
                "range/shl.nsw.nuw" range::shift::shl_nsw_nuw
            ),
            Binary::Lshr if exact => by!(
                "known-bits/lshr.exact" known_bits::shift::lshr_exact,
                "range/lshr.exact" range::shift::lshr_exact,
                "non-zero/lshr.exact" non_zero::shift::lossless
            ),
            Binary::Ashr if exact => by!(
                "known-bits/ashr.exact" known_bits::shift::ashr_exact,
                "range/ashr.exact" range::shift::ashr_exact,
                "non-zero/ashr.exact" non_zero::shift::lossless
            ),
            Binary::Or if exact => by!(
                "known-bits/or.disjoint" known_bits::bitwise::or_disjoint,
                "range/or.disjoint" range::bitwise::or_disjoint
            ),
            Binary::Udiv if exact => by!(
                "known-bits/udiv.exact" known_bits::div_exact::udiv_exact,
                "range/udiv.exact" range::div::udiv_exact,
                "non-zero/udiv.exact" non_zero::arithmetic::div_exact,
                "power-of-two/udiv.exact" power_of_two::mul::udiv_exact
            ),
            Binary::Sdiv if exact => by!(
                "known-bits/sdiv.exact" known_bits::div_exact::sdiv_exact,
                "range/sdiv.exact" range::div::sdiv_exact,
                "non-zero/sdiv.exact" non_zero::arithmetic::div_exact
            ),
            Binary::Udiv => by!("known-bits/udiv" known_bits::div::udiv),
            Binary::Sdiv => by!("known-bits/sdiv" known_bits::div::sdiv),
            Binary::Urem => by!("known-bits/urem" known_bits::rem::urem),
            Binary::Srem => by!("known-bits/srem" known_bits::rem::srem),
            _ => result,
        }
    }

    /// Sharpens the `result` of a shift whose amount has a range that says more than its known bits.
    fn by_each_amount(&self, op: Binary, result: Integer, a: KnownBits<Bits>, amount: Integer) -> Integer {
        let (bits, range, last) = (amount.bits(), amount.range(), a.ones().constant(u64::from(a.width()) - 1));
        if range.min() == bits.min() && range.max().umin(last) == bits.max().umin(last) {
            return result;
        }
        let amounts = (range.min().unsigned()..=range.max().umin(last).unsigned()).map(|by| last.constant(by));
        let shifted = amounts.filter(|&by| amount.contains(by)).map(KnownBits::constant).map(|by| match op {
            Binary::Shl => call!(self, "known-bits/shl", known_bits::shift::shl(a, by)),
            Binary::Lshr => call!(self, "known-bits/lshr", known_bits::shift::lshr(a, by)),
            _ => call!(self, "known-bits/ashr", known_bits::shift::ashr(a, by)),
        });
        let any = shifted.fold(KnownBits::empty(a.width()), known_bits::choice::phi);
        self.reduced_if_changed(result, result.with(result.bits().meet(any)))
    }

    fn binary_of_product(&self, op: Binary, flags: Flags, a: Integer, b: Integer) -> Integer {
        use product::{add, bitwise, div, mul, shift};
        let [nsw, nuw] = [Flags::NSW, Flags::NUW].map(|flag| flags.contains(flag));
        match op {
            Binary::Add if nsw => call!(self, "product/add.nsw", add::add_nsw(a, b)),
            Binary::Add if nuw => call!(self, "product/add.nuw", add::add_nuw(a, b)),
            Binary::Add => call!(self, "product/add", add::add(a, b)),
            Binary::Sub if nsw => call!(self, "product/sub.nsw", add::sub_nsw(a, b)),
            Binary::Sub if nuw => call!(self, "product/sub.nuw", add::sub_nuw(a, b)),
            Binary::Sub => call!(self, "product/sub", add::sub(a, b)),
            Binary::Mul if nsw => call!(self, "product/mul.nsw", mul::mul_nsw(a, b)),
            Binary::Mul if nuw => call!(self, "product/mul.nuw", mul::mul_nuw(a, b)),
            Binary::Mul => call!(self, "product/mul", mul::mul(a, b)),
            Binary::Shl if nsw => call!(self, "product/shl.nsw", shift::shl_nsw(a, b)),
            Binary::Shl if nuw => call!(self, "product/shl.nuw", shift::shl_nuw(a, b)),
            Binary::Shl => call!(self, "product/shl", shift::shl(a, b)),
            Binary::Lshr => call!(self, "product/lshr", shift::lshr(a, b)),
            Binary::Ashr => call!(self, "product/ashr", shift::ashr(a, b)),
            Binary::And => call!(self, "product/and", bitwise::and(a, b)),
            Binary::Or => call!(self, "product/or", bitwise::or(a, b)),
            Binary::Xor => call!(self, "product/xor", bitwise::xor(a, b)),
            Binary::Udiv => call!(self, "product/udiv", div::udiv(a, b)),
            Binary::Sdiv => call!(self, "product/sdiv", div::sdiv(a, b)),
            Binary::Urem => call!(self, "product/urem", div::urem(a, b)),
            Binary::Srem => call!(self, "product/srem", div::srem(a, b)),
            Binary::Fadd | Binary::Fsub | Binary::Fmul => unreachable!("{op:?} is on floats"),
        }
    }

    /// Sharpens `product`, which is `a * a`.
    pub fn square(&self, product: Integer, a: Integer) -> Integer {
        sharpen!(self, product, (a); "known-bits/square" known_bits::square::square)
    }

    /// Sharpens `result`, which is `a & -a`.
    pub fn lowest_one(&self, result: Integer, a: Integer) -> Integer {
        sharpen!(self, result, (a); "power-of-two/lowest-one" power_of_two::bitwise::lowest_one)
    }

    pub fn compare(&self, predicate: Predicate, a: Integer, b: Integer) -> Integer {
        use product::compare;
        truth(match predicate {
            Predicate::Eq => call!(self, "product/icmp-eq", compare::eq(a, b)),
            Predicate::Ne => call!(self, "product/icmp-ne", compare::ne(a, b)),
            Predicate::Ult => call!(self, "product/icmp-ult", compare::ult(a, b)),
            Predicate::Ule => call!(self, "product/icmp-ule", compare::ule(a, b)),
            Predicate::Ugt => call!(self, "product/icmp-ugt", compare::ugt(a, b)),
            Predicate::Uge => call!(self, "product/icmp-uge", compare::uge(a, b)),
            Predicate::Slt => call!(self, "product/icmp-slt", compare::slt(a, b)),
            Predicate::Sle => call!(self, "product/icmp-sle", compare::sle(a, b)),
            Predicate::Sgt => call!(self, "product/icmp-sgt", compare::sgt(a, b)),
            Predicate::Sge => call!(self, "product/icmp-sge", compare::sge(a, b)),
        })
    }

    /// `a`, given that it compares so with `b`.
    pub fn assume(&self, predicate: Predicate, a: Integer, b: Integer) -> Integer {
        use range::assume;
        if predicate == Predicate::Eq {
            return call!(self, "product/assume-eq", product::compare::assume_eq(a, b));
        }
        let b = b.range();
        let allowed = |a: Range<Bits>| match predicate {
            Predicate::Eq | Predicate::Ne => call!(self, "range/assume-ne", assume::ne(a, b)),
            Predicate::Ult => call!(self, "range/assume-ult", assume::ult(a, b)),
            Predicate::Ule => call!(self, "range/assume-ule", assume::ule(a, b)),
            Predicate::Ugt => call!(self, "range/assume-ugt", assume::ugt(a, b)),
            Predicate::Uge => call!(self, "range/assume-uge", assume::uge(a, b)),
            Predicate::Slt => call!(self, "range/assume-slt", assume::slt(a, b)),
            Predicate::Sle => call!(self, "range/assume-sle", assume::sle(a, b)),
            Predicate::Sgt => call!(self, "range/assume-sgt", assume::sgt(a, b)),
            Predicate::Sge => call!(self, "range/assume-sge", assume::sge(a, b)),
        };
        let (range, zero) = (allowed(a.range()), b.first().zero());
        // A range cannot lose a zero from its middle.
        let loses_zero = range.contains(zero) && !a.non_zero().holds() && allowed(Range::constant(zero)).is_empty();
        self.reduced_if_changed(a, a.with(range).with(a.non_zero().meet(NonZero::new(a.width(), loses_zero))))
    }

    pub fn join(&self, a: Integer, b: Integer) -> Integer {
        call!(self, "product/phi", product::choice::phi(a, b))
    }

    /// Whether joining `b` leaves each part of `a` as it is.
    pub fn covers(a: Integer, b: Integer) -> bool {
        known_bits::choice::phi(a.bits(), b.bits()) == a.bits()
            && range::choice::phi(a.range(), b.range()).words == a.range().words
            && soundbits_transfer::sign_bits::choice::either(a.sign_bits(), b.sign_bits()).words == a.sign_bits().words
            && non_zero::choice::either(a.non_zero(), b.non_zero()).words == a.non_zero().words
            && power_of_two::choice::either(a.power_of_two(), b.power_of_two()).words == a.power_of_two().words
    }

    pub fn select(&self, condition: Integer, then: Integer, otherwise: Integer) -> Integer {
        call!(self, "product/select", product::choice::select(condition.bits(), then, otherwise))
    }

    /// `zext`, `sext` or `trunc`.
    pub fn cast(&self, cast: Cast, flags: Flags, a: Integer, width: u32) -> Integer {
        let result = match cast {
            Cast::Zext => call!(self, "product/zext", product::cast::zext(a; width)),
            Cast::Sext => call!(self, "product/sext", product::cast::sext(a; width)),
            _ => call!(self, "product/trunc", product::cast::trunc(a; width)),
        };
        macro_rules! by {
            ($($rules:tt)*) => { sharpen!(self, result, (a; width); $($rules)*) };
        }
        match cast {
            Cast::Zext if flags.contains(Flags::NNEG) => by!(
                "known-bits/zext.nneg" known_bits::cast::zext_nneg,
                "range/zext.nneg" range::cast::zext_nneg
            ),
            Cast::Trunc if flags.contains(Flags::NSW | Flags::NUW) => by!(
                "known-bits/trunc.nsw.nuw" known_bits::cast::trunc_nsw_nuw,
                "range/trunc.nsw.nuw" range::cast::trunc_nsw_nuw,
                "non-zero/trunc.nuw" non_zero::cast::lossless
            ),
            Cast::Trunc if flags.contains(Flags::NSW) => by!(
                "known-bits/trunc.nsw" known_bits::cast::trunc_nsw,
                "range/trunc.nsw" range::cast::trunc_nsw,
                "non-zero/trunc.nsw" non_zero::cast::lossless
            ),
            Cast::Trunc if flags.contains(Flags::NUW) => by!(
                "known-bits/trunc.nuw" known_bits::cast::trunc_nuw,
                "range/trunc.nuw" range::cast::trunc_nuw,
                "non-zero/trunc.nuw" non_zero::cast::lossless
            ),
            _ => result,
        }
    }

    /// The intrinsics on integers that have rules of their own. Operands that one does not take are ignored.
    pub fn intrinsic(&self, intrinsic: Intrinsic, flags: Flags, [a, b, c]: [Integer; 3]) -> Integer {
        macro_rules! by {
            ($operands:tt; $($rules:tt)*) => { sharpen!(self, Integer::any(a.width()), $operands; $($rules)*) };
        }
        let is_flagged = !flags.is_empty();
        match intrinsic {
            Intrinsic::Umin => call!(self, "product/umin", product::min_max::umin(a, b)),
            Intrinsic::Umax => call!(self, "product/umax", product::min_max::umax(a, b)),
            Intrinsic::Smin => call!(self, "product/smin", product::min_max::smin(a, b)),
            Intrinsic::Smax => call!(self, "product/smax", product::min_max::smax(a, b)),
            Intrinsic::Abs if is_flagged => by!((a);
                "known-bits/abs.nsw" known_bits::abs::abs_nsw,
                "range/abs.nsw" range::abs::abs_nsw,
                "non-zero/abs" non_zero::bitwise::same
            ),
            Intrinsic::Abs => call!(self, "product/abs", product::min_max::abs(a)),
            Intrinsic::Ctpop => by!((a);
                "known-bits/ctpop" known_bits::count::ctpop,
                "range/ctpop" range::count::ctpop,
                "non-zero/ctpop" non_zero::bitwise::same
            ),
            Intrinsic::Ctlz if is_flagged => by!((a);
                "known-bits/ctlz.zero-poison" known_bits::count::ctlz_zero_poison,
                "range/ctlz.zero-poison" range::count::ctlz_zero_poison
            ),
            Intrinsic::Ctlz => by!((a); "known-bits/ctlz" known_bits::count::ctlz, "range/ctlz" range::count::ctlz),
            Intrinsic::Cttz if is_flagged => by!((a);
                "known-bits/cttz.zero-poison" known_bits::count::cttz_zero_poison,
                "range/cttz.zero-poison" range::count::cttz_zero_poison
            ),
            Intrinsic::Cttz => by!((a); "known-bits/cttz" known_bits::count::cttz, "range/cttz" range::count::cttz),
            Intrinsic::Bswap => {
                by!((a); "known-bits/bswap" known_bits::permute::bswap, "non-zero/bswap" non_zero::bitwise::same)
            }
            Intrinsic::Bitreverse => by!((a);
                "known-bits/bitreverse" known_bits::permute::bitreverse,
                "non-zero/bitreverse" non_zero::bitwise::same
            ),
            Intrinsic::Fshl => by!((a, b, c); "known-bits/fshl" known_bits::funnel::fshl),
            Intrinsic::Fshr => by!((a, b, c); "known-bits/fshr" known_bits::funnel::fshr),
            Intrinsic::UaddSat => by!((a, b); "known-bits/uadd-sat" known_bits::saturate::uadd_sat),
            Intrinsic::SaddSat => by!((a, b); "known-bits/sadd-sat" known_bits::saturate::sadd_sat),
            Intrinsic::UsubSat => by!((a, b); "known-bits/usub-sat" known_bits::saturate::usub_sat),
            Intrinsic::SsubSat => by!((a, b); "known-bits/ssub-sat" known_bits::saturate::ssub_sat),
            Intrinsic::UshlSat => by!((a, b); "known-bits/ushl-sat" known_bits::saturate::ushl_sat),
            Intrinsic::SshlSat => by!((a, b); "known-bits/sshl-sat" known_bits::saturate::sshl_sat),
            _ => unreachable!("{intrinsic:?} has no rule of its own"),
        }
    }

    pub fn rotate(&self, is_left: bool, a: Integer, b: Integer) -> Integer {
        let any = Integer::any(a.width());
        match is_left {
            true => {
                sharpen!(self, any, (a, b); "known-bits/rotl" known_bits::funnel::rotl, "non-zero/rotl" non_zero::bitwise::rotate)
            }
            false => {
                sharpen!(self, any, (a, b); "known-bits/rotr" known_bits::funnel::rotr, "non-zero/rotr" non_zero::bitwise::rotate)
            }
        }
    }

    /// Whether the sum, difference or product would break `flag`, by the known bits alone.
    pub fn overflows(&self, op: Binary, flag: Flags, a: Integer, b: Integer) -> Integer {
        use known_bits::{add_overflow, mul_flags};
        let (a, b) = (a.bits(), b.bits());
        truth(match (op, flag == Flags::NSW) {
            (Binary::Add, false) => call!(self, "known-bits/uadd-overflow", add_overflow::uadd_overflow(a, b)),
            (Binary::Add, true) => call!(self, "known-bits/sadd-overflow", add_overflow::sadd_overflow(a, b)),
            (Binary::Sub, false) => call!(self, "known-bits/usub-overflow", add_overflow::usub_overflow(a, b)),
            (Binary::Sub, true) => call!(self, "known-bits/ssub-overflow", add_overflow::ssub_overflow(a, b)),
            (_, false) => call!(self, "known-bits/umul-overflow", mul_flags::umul_overflow(a, b)),
            (_, true) => call!(self, "known-bits/smul-overflow", mul_flags::smul_overflow(a, b)),
        })
    }

    pub fn widen_range(&self, old: Range<Bits>, new: Range<Bits>) -> Range<Bits> {
        call!(self, "range/widen", range::choice::widen(old, new))
    }

    pub fn to_float(&self, is_signed: bool, a: Integer, width: u32) -> Float {
        match is_signed {
            true => call!(self, "negative-zero/sitofp", negative_zero::convert::sitofp(a.bits(); width)),
            false => call!(self, "negative-zero/uitofp", negative_zero::convert::uitofp(a.bits(); width)),
        }
    }

    pub fn float_binary(&self, op: Binary, a: Float, b: Float) -> Float {
        use negative_zero::arithmetic;
        match op {
            Binary::Fadd => call!(self, "negative-zero/fadd", arithmetic::fadd(a, b)),
            Binary::Fsub => call!(self, "negative-zero/fsub", arithmetic::fsub(a, b)),
            _ => call!(self, "negative-zero/fmul", arithmetic::fmul(a, b)),
        }
    }

    /// `fabs` or `sqrt`, and with neither, `fneg`.
    pub fn float_unary(&self, intrinsic: Option<Intrinsic>, a: Float) -> Float {
        use negative_zero::arithmetic;
        match intrinsic {
            Some(Intrinsic::Fabs) => call!(self, "negative-zero/fabs", arithmetic::fabs(a)),
            Some(_) => call!(self, "negative-zero/sqrt", arithmetic::sqrt(a)),
            None => call!(self, "negative-zero/fneg", arithmetic::fneg(a)),
        }
    }

    pub fn float_join(&self, a: Float, b: Float) -> Float {
        call!(self, "negative-zero/phi", negative_zero::choice::phi(a, b))
    }

    pub fn either_zero(&self, a: Float) -> Float {
        call!(self, "negative-zero/phi.nsz", negative_zero::nsz::phi_nsz(a, a))
    }
}

/// One known bit, as a product.
fn truth(bit: KnownBits<Bits>) -> Integer {
    match (bit.zeros().bit(0), bit.ones().bit(0)) {
        (false, false) => Integer::any(1),
        (true, true) => Integer::empty(1),
        _ => super::scalar::exactly(bit.ones()),
    }
}
