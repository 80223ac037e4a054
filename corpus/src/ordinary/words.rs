//! Arithmetic on words that the rules share.

use soundbits_domain::{Boolean, Word};

/// The width of `x`, as a word.
pub fn width_of<W: Word>(x: W) -> W {
    x.constant(x.width().into())
}

pub fn length<W: Word>(x: W) -> W {
    width_of(x) - x.leading_zeros()
}

/// The lowest `count` bits.
pub fn below<W: Word>(count: W) -> W {
    !(count.all_ones() << count)
}

/// `x - y`, or zero if that would be negative.
pub fn excess<W: Word>(x: W, y: W) -> W {
    x.ult(y).select(x.zero(), x - y)
}

pub fn is_power<W: Word>(x: W) -> W::Bool {
    !x.is_zero() & (x & (x - x.one())).is_zero()
}

pub fn product_fits<W: Word>(x: W, y: W) -> W::Bool {
    x.mul_high(y).is_zero()
}

/// A signed number of twice the width, as its high and its low half.
pub type Wide<W> = (W, W);

pub fn wide_product<W: Word>(x: W, y: W) -> Wide<W> {
    (x.mul_high_signed(y), x * y)
}

/// Whether the high half holds only copies of the low half's sign.
pub fn is_narrow<W: Word>((high, low): Wide<W>) -> W::Bool {
    high.equals(low.ashr(width_of(low) - low.one()))
}

/// The least and the greatest product of two signed intervals. It is linear in each factor, so they are at corners.
pub fn corner_products<W: Word>([a, b]: [W; 2], [c, d]: [W; 2]) -> (Wide<W>, Wide<W>) {
    let is_less = |x: Wide<W>, y: Wide<W>| x.0.slt(y.0) | x.0.equals(y.0) & x.1.ult(y.1);
    let [first, others @ ..] = [(a, c), (a, d), (b, c), (b, d)].map(|(x, y)| wide_product(x, y));
    others.into_iter().fold((first, first), |(low, high), product| {
        (is_less(product, low).select(product, low), is_less(high, product).select(product, high))
    })
}
