//! The rules for binary operations and casts.

use soundbits_domain::{Abstract, KnownBits, Native};
use soundbits_transfer::known_bits;

use super::{Integer, Rules, truth};
use soundbits_llvm::ir::{Binary, Cast, Flags};

impl<N: Native> Rules<N> {
    pub fn binary(&self, op: Binary, flags: Flags, a: Integer<N>, b: Integer<N>) -> Integer<N> {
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
            Binary::Add if nsw && nuw => by!(known_bits::AddNswNuw, range::AddNswNuw, non_zero::AddNswNuw),
            Binary::Sub if nsw && nuw => by!(known_bits::SubNswNuw, range::SubNswNuw),
            Binary::Mul if nsw && nuw => by!(known_bits::MulNswNuw, range::MulNswNuw),
            Binary::Mul => by!(known_bits::Mul),
            Binary::Shl if nsw && nuw => by!(known_bits::ShlNswNuw, range::ShlNswNuw),
            Binary::Lshr if exact => by!(known_bits::LshrExact, range::LshrExact, non_zero::LshrExact),
            Binary::Ashr if exact => by!(known_bits::AshrExact, range::AshrExact, non_zero::AshrExact),
            Binary::Or if exact => by!(known_bits::OrDisjoint, range::OrDisjoint),
            Binary::Udiv if exact => {
                by!(known_bits::UdivExact, range::UdivExact, non_zero::UdivExact, power_of_two::UdivExact)
            }
            Binary::Sdiv if exact => by!(known_bits::SdivExact, range::SdivExact, non_zero::SdivExact),
            Binary::Udiv => by!(known_bits::Udiv),
            Binary::Sdiv => by!(known_bits::Sdiv),
            Binary::Urem => by!(known_bits::Urem),
            Binary::Srem => by!(known_bits::Srem),
            _ => result,
        }
    }

    /// Sharpens the `result` of a shift whose amount has a range that says more than its known bits.
    fn by_each_amount(&self, op: Binary, result: Integer<N>, a: KnownBits<N>, amount: Integer<N>) -> Integer<N> {
        let (bits, range, last) = (amount.bits(), amount.range(), a.ones().constant(u64::from(a.width()) - 1));
        if range.min() == bits.min() && range.max().umin(last) == bits.max().umin(last) {
            return result;
        }
        let amounts = (range.min().to_u128()..=range.max().umin(last).to_u128()).map(|by| last.wide_constant(by));
        let shifted = amounts.filter(|&by| amount.contains(by)).map(KnownBits::constant).map(|by| match op {
            Binary::Shl => call!(self, known_bits::Shl(a, by)),
            Binary::Lshr => call!(self, known_bits::Lshr(a, by)),
            _ => call!(self, known_bits::Ashr(a, by)),
        });
        let any = shifted.fold(KnownBits::empty(a.width()), known_bits::choice::phi);
        self.reduced_if_changed(result, result.with(result.bits().meet(any)))
    }

    fn binary_of_product(&self, op: Binary, flags: Flags, a: Integer<N>, b: Integer<N>) -> Integer<N> {
        let [nsw, nuw] = [Flags::NSW, Flags::NUW].map(|flag| flags.contains(flag));
        match op {
            Binary::Add if nsw => call!(self, product::AddNsw(a, b)),
            Binary::Add if nuw => call!(self, product::AddNuw(a, b)),
            Binary::Add => call!(self, product::Add(a, b)),
            Binary::Sub if nsw => call!(self, product::SubNsw(a, b)),
            Binary::Sub if nuw => call!(self, product::SubNuw(a, b)),
            Binary::Sub => call!(self, product::Sub(a, b)),
            Binary::Mul if nsw => call!(self, product::MulNsw(a, b)),
            Binary::Mul if nuw => call!(self, product::MulNuw(a, b)),
            Binary::Mul => call!(self, product::Mul(a, b)),
            Binary::Shl if nsw => call!(self, product::ShlNsw(a, b)),
            Binary::Shl if nuw => call!(self, product::ShlNuw(a, b)),
            Binary::Shl => call!(self, product::Shl(a, b)),
            Binary::Lshr => call!(self, product::Lshr(a, b)),
            Binary::Ashr => call!(self, product::Ashr(a, b)),
            Binary::And => call!(self, product::And(a, b)),
            Binary::Or => call!(self, product::Or(a, b)),
            Binary::Xor => call!(self, product::Xor(a, b)),
            Binary::Udiv => call!(self, product::Udiv(a, b)),
            Binary::Sdiv => call!(self, product::Sdiv(a, b)),
            Binary::Urem => call!(self, product::Urem(a, b)),
            Binary::Srem => call!(self, product::Srem(a, b)),
        }
    }

    /// Sharpens `product`, which is `a * a`.
    pub fn square(&self, product: Integer<N>, a: Integer<N>) -> Integer<N> {
        sharpen!(self, product, (a); known_bits::Square)
    }

    /// Sharpens `result`, which is `a & -a`.
    pub fn lowest_one(&self, result: Integer<N>, a: Integer<N>) -> Integer<N> {
        sharpen!(self, result, (a); power_of_two::LowestOne)
    }

    /// `zext`, `sext` or `trunc`.
    pub fn cast(&self, cast: Cast, flags: Flags, a: Integer<N>, width: u32) -> Integer<N> {
        let result = match cast {
            Cast::Zext => call!(self, product::Zext(a; width)),
            Cast::Sext => call!(self, product::Sext(a; width)),
            _ => call!(self, product::Trunc(a; width)),
        };
        macro_rules! by {
            ($($rules:tt)*) => { sharpen!(self, result, (a; width); $($rules)*) };
        }
        match cast {
            Cast::Zext if flags.contains(Flags::NNEG) => by!(known_bits::ZextNneg, range::ZextNneg),
            Cast::Trunc if flags.contains(Flags::NSW | Flags::NUW) => {
                by!(known_bits::TruncNswNuw, range::TruncNswNuw, non_zero::TruncNuw)
            }
            Cast::Trunc if flags.contains(Flags::NSW) => by!(known_bits::TruncNsw, range::TruncNsw, non_zero::TruncNsw),
            Cast::Trunc if flags.contains(Flags::NUW) => by!(known_bits::TruncNuw, range::TruncNuw, non_zero::TruncNuw),
            _ => result,
        }
    }

    /// Whether the sum, difference or product would break `flag`, by the known bits alone.
    pub fn overflows(&self, op: Binary, flag: Flags, a: Integer<N>, b: Integer<N>) -> Integer<N> {
        let (a, b) = (a.bits(), b.bits());
        truth(match (op, flag == Flags::NSW) {
            (Binary::Add, false) => call!(self, known_bits::UaddOverflow(a, b)),
            (Binary::Add, true) => call!(self, known_bits::SaddOverflow(a, b)),
            (Binary::Sub, false) => call!(self, known_bits::UsubOverflow(a, b)),
            (Binary::Sub, true) => call!(self, known_bits::SsubOverflow(a, b)),
            (_, false) => call!(self, known_bits::UmulOverflow(a, b)),
            (_, true) => call!(self, known_bits::SmulOverflow(a, b)),
        })
    }
}
