//! The rules for intrinsics on integers.

use soundbits_domain::Abstract;
use soundbits_transfer::{known_bits, non_zero, product, range};

use super::{Integer, Rules};
use crate::ir::{Flags, Intrinsic};

impl Rules {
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
            true => sharpen!(self, any, (a, b);
                "known-bits/rotl" known_bits::funnel::rotl,
                "non-zero/rotl" non_zero::bitwise::rotate
            ),
            false => sharpen!(self, any, (a, b);
                "known-bits/rotr" known_bits::funnel::rotr,
                "non-zero/rotr" non_zero::bitwise::rotate
            ),
        }
    }
}
