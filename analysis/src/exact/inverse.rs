//! Guesses an operand from a result. A wrong guess only costs a try.

use rand::RngExt;
use soundbits_corpus::Random;
use soundbits_domain::{Bits128, Word};

use super::expression::Kind;
use soundbits_llvm::ir::{Binary, Cast, Intrinsic, Op};
use soundbits_llvm::meaning::{apply, wrapping};

/// A new word for the operand at `index`, with which the operation may give `wanted`. `None` if any is as good.
pub fn operand_for(
    kind: Kind,
    operands: [Bits128; 3],
    index: usize,
    wanted: Bits128,
    random: &mut Random,
) -> Option<Bits128> {
    let (own, other) = (operands[index], operands[usize::from(index == 0)]);
    let (op, flags) = match kind {
        Kind::Apply(op, flags) => (op, flags),
        Kind::Freeze => return Some(wanted),
        _ => return None,
    };
    match op {
        Op::Binary(op) => binary(op, own, other, index == 0, wanted, random),
        Op::Compare(_) | Op::Intrinsic(Intrinsic::Ucmp | Intrinsic::Scmp) => {
            Some(other + other.wide_constant(random.random_range(-1..=1_i64) as u128))
        }
        Op::Cast(Cast::Trunc) => {
            let kept = own >> wanted.width() << wanted.width() | wanted.zext(own.width());
            Some([kept, wanted.zext(own.width()), wanted.sext(own.width())][random.random_range(0..3)])
        }
        Op::Cast(_) => Some(wanted.trunc(own.width())),
        Op::Select if index == 0 => Some(!own),
        Op::Intrinsic(Intrinsic::Bswap | Intrinsic::Bitreverse) => {
            apply(op, flags, &[wanted], wanted.width()).map(|result| result.value)
        }
        Op::Intrinsic(Intrinsic::Ctpop) => Some(!(own.all_ones() << wanted)),
        Op::Intrinsic(Intrinsic::Ctlz) => Some(own.all_ones() >> wanted),
        Op::Intrinsic(Intrinsic::Cttz) => Some(own.all_ones() << wanted),
        Op::Intrinsic(intrinsic @ (Intrinsic::Fshl | Intrinsic::Fshr)) => {
            let opposite = if intrinsic == Intrinsic::Fshl { Intrinsic::Fshr } else { Intrinsic::Fshl };
            let rotated = apply(Op::Intrinsic(opposite), flags, &[wanted, wanted, operands[2]], wanted.width());
            rotated.map(|result| result.value).filter(|_| index < 2)
        }
        Op::Intrinsic(intrinsic) => match wrapping(intrinsic) {
            Some(op) => binary(op, own, other, index == 0, wanted, random),
            None => Some(wanted).filter(|_| random.random_ratio(3, 4)),
        },
        _ => Some(wanted),
    }
}

fn binary(
    op: Binary,
    own: Bits128,
    other: Bits128,
    is_first: bool,
    wanted: Bits128,
    random: &mut Random,
) -> Option<Bits128> {
    let all = own.all_ones();
    // The bits that the result does not fix stay, or go to an extreme.
    let rest = [own, own, own.zero(), all][random.random_range(0..4)];
    Some(match (op, is_first) {
        (Binary::Add, _) => wanted - other,
        (Binary::Sub, true) => wanted + other,
        (Binary::Sub, false) => other - wanted,
        (Binary::Xor, _) => wanted ^ other,
        (Binary::And, _) => wanted | rest & !other,
        (Binary::Or, _) => wanted & (rest | !other),
        (Binary::Mul, _) if !other.is_zero() => {
            [wanted.udiv(other), wanted.sdiv(other), wrapping_quotient(wanted, other)][random.random_range(0..3)]
        }
        (Binary::Shl, true) => wanted >> other | rest & !(all >> other),
        (Binary::Lshr | Binary::Ashr, true) => wanted << other | rest & !(all << other),
        (Binary::Udiv | Binary::Sdiv, true) => wanted * other,
        (Binary::Urem | Binary::Srem, true) => wanted,
        (Binary::Shl | Binary::Lshr | Binary::Ashr, false) => {
            let last = u64::from(own.width() - 1);
            own.constant([0, last, random.random_range(0..=last)][random.random_range(0..3)])
        }
        (Binary::Udiv | Binary::Sdiv, false) if random.random() => own.one(),
        _ => return None,
    })
}

/// A factor that gives `product`, if any does. Each of Newton's steps doubles the right bits of an odd word's inverse.
fn wrapping_quotient(product: Bits128, factor: Bits128) -> Bits128 {
    let zeros = factor.trailing_zeros();
    let odd = factor >> zeros;
    (product >> zeros) * (0..5).fold(odd, |inverse, _| inverse * (odd.constant(2) - odd * inverse))
}
