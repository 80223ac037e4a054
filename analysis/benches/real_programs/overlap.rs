//! Decides whether two products have a member in common, without the rules that are being judged.

use soundbits_domain::{Abstract, Bits128, Product, Word};

pub fn have_common_member(a: Product<Bits128>, b: Product<Bits128>) -> bool {
    let (width, bits) = (a.width(), a.bits().meet(b.bits()));
    let (zeros, ones) = (bits.zeros().unsigned(), bits.ones().unsigned());
    // The least common member is a power of two, or the first word that fits the bits after some interval starts.
    let powers = (0..width).map(|index| 1 << index);
    let starts =
        [a, b].into_iter().flat_map(|it| [it.range().first(), !it.sign_bits().payload()]).map(Bits128::unsigned);
    let fitted = starts.chain([0, 1]).filter_map(|start| least_fitting(start, zeros, ones));
    fitted.chain(powers).map(|word| Bits128::from_u128(width, word)).any(|word| a.contains(word) && b.contains(word))
}

/// The least word from `start` up that has these bits. Unless it is `start`, it first differs by having a one.
fn least_fitting(start: u128, zeros: u128, ones: u128) -> Option<u128> {
    let raised = (0..128).map(|index| (start >> index | 1) << index | ones & ((1 << index) - 1));
    raised.chain([start]).filter(|&word| word >= start && word & zeros == 0 && word & ones == ones).min()
}
