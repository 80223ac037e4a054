//! The rules for intrinsics on integers.

use soundbits_domain::{Abstract, Native};

use super::{Integer, Rules};
use soundbits_llvm::ir::{Flags, Intrinsic};

impl<N: Native> Rules<N> {
    /// The intrinsics on integers that have rules of their own. Operands that one does not take are ignored.
    pub fn intrinsic(&self, intrinsic: Intrinsic, flags: Flags, [a, b, c]: [Integer<N>; 3]) -> Integer<N> {
        macro_rules! by {
            ($operands:tt; $($rules:tt)*) => { sharpen!(self, Integer::any(a.width()), $operands; $($rules)*) };
        }
        let is_flagged = !flags.is_empty();
        match intrinsic {
            Intrinsic::Umin => call!(self, product::Umin(a, b)),
            Intrinsic::Umax => call!(self, product::Umax(a, b)),
            Intrinsic::Smin => call!(self, product::Smin(a, b)),
            Intrinsic::Smax => call!(self, product::Smax(a, b)),
            Intrinsic::Abs if is_flagged => by!((a);
                known_bits::AbsNsw,
                range::AbsNsw,
                non_zero::Abs
            ),
            Intrinsic::Abs => call!(self, product::Abs(a)),
            Intrinsic::Ctpop => by!((a);
                known_bits::Ctpop,
                range::Ctpop,
                non_zero::Ctpop
            ),
            Intrinsic::Ctlz if is_flagged => by!((a);
                known_bits::CtlzZeroPoison,
                range::CtlzZeroPoison
            ),
            Intrinsic::Ctlz => by!((a); known_bits::Ctlz, range::Ctlz),
            Intrinsic::Cttz if is_flagged => by!((a);
                known_bits::CttzZeroPoison,
                range::CttzZeroPoison
            ),
            Intrinsic::Cttz => by!((a); known_bits::Cttz, range::Cttz),
            Intrinsic::Bswap => {
                by!((a); known_bits::Bswap, non_zero::Bswap)
            }
            Intrinsic::Bitreverse => by!((a);
                known_bits::Bitreverse,
                non_zero::Bitreverse
            ),
            Intrinsic::Fshl => by!((a, b, c); known_bits::Fshl),
            Intrinsic::Fshr => by!((a, b, c); known_bits::Fshr),
            Intrinsic::UaddSat => by!((a, b); known_bits::UaddSat),
            Intrinsic::SaddSat => by!((a, b); known_bits::SaddSat),
            Intrinsic::UsubSat => by!((a, b); known_bits::UsubSat),
            Intrinsic::SsubSat => by!((a, b); known_bits::SsubSat),
            Intrinsic::UshlSat => by!((a, b); known_bits::UshlSat),
            Intrinsic::SshlSat => by!((a, b); known_bits::SshlSat),
            _ => unreachable!("{intrinsic:?} has no rule of its own"),
        }
    }

    pub fn rotate(&self, is_left: bool, a: Integer<N>, b: Integer<N>) -> Integer<N> {
        let any = Integer::any(a.width());
        match is_left {
            true => sharpen!(self, any, (a, b);
                known_bits::Rotl,
                non_zero::Rotl
            ),
            false => sharpen!(self, any, (a, b);
                known_bits::Rotr,
                non_zero::Rotr
            ),
        }
    }
}
