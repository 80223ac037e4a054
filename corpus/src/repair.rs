//! Edits that give inputs a fair chance of a defined result, whatever the operation.

use rand::RngExt;
use soundbits_domain::{Bits128, Word};

use crate::Random;

/// Makes one to three random edits, each of which removes one common cause of poison.
pub(crate) fn repair(inputs: &mut [Bits128], random: &mut Random) {
    for _ in 0..random.random_range(1..=3) {
        let at = random.random_range(0..inputs.len());
        let other = (at + 1) % inputs.len();
        let (x, width) = (inputs[at], inputs[at].width());
        let y = x.wide_constant(inputs[other].unsigned());
        let amount = x.constant(random.random_range(0..width).into());
        inputs[at] = match random.random_range(0..9) {
            // Overflow.
            0 => x >> amount,
            1 => x.ashr(amount),
            // A shift by the width or more, or one that drops a set bit.
            2 => amount,
            3 => x << amount,
            // A remainder.
            4 => x - x.urem(y),
            5 => x - x.srem(y),
            6 => x * y,
            // Bits in common, or a difference.
            7 => x & !y,
            _ => y,
        };
    }
}
