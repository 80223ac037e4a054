//! The rules for binary operations and casts.

use soundbits_domain::{Abstract, Bits, KnownBits, Word};
use soundbits_transfer::{known_bits, non_zero, power_of_two, product, range};

use super::{Integer, Rules, truth};
use crate::ir::{Binary, Cast, Flags};

impl Rules {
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
}
