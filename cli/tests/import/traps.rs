//! Wrong rules that an optimised build hides, or hides behind a right one.

#[derive(Clone, Copy)]
pub struct Bits {
    pub zero: u64,
    pub one: u64,
}

/// Small enough to be left out.
pub fn and(a: Bits, b: Bits) -> Bits {
    Bits { zero: a.zero | b.zero, one: a.one | b.one }
}

pub mod reference {
    use super::Bits;

    #[inline(never)]
    pub fn and(a: Bits, b: Bits) -> Bits {
        Bits { zero: a.zero | b.zero, one: a.one & b.one }
    }
}

/// It reads one field of its amount, so the other is taken away.
#[inline(never)]
fn shl(a: Bits, amount: Bits) -> Bits {
    Bits { zero: a.zero << (amount.one % 64), one: a.one << (amount.one % 64) }
}

#[unsafe(no_mangle)]
pub fn step(is_shift: bool, a: Bits, b: Bits) -> Bits {
    if is_shift { shl(a, b) } else { a }
}

pub struct Flagged(u16, u16, u32);

#[inline(never)]
pub fn flagged(a: Flagged, b: Flagged) -> Flagged {
    Flagged(a.0 | b.0, a.1 | b.1, a.2 & b.2)
}

#[inline(never)]
pub fn arrays(a: [u16; 2], b: &(u16, u16)) -> [u16; 2] {
    [a[0] | b.0, a[1] | b.1]
}

pub struct Answer(pub bool, pub bool);

#[inline(never)]
pub fn always_equal(_: Bits, _: Bits) -> Answer {
    Answer(false, true)
}

#[inline(never)]
pub fn choice(condition: Answer, then: Bits, otherwise: Bits) -> Bits {
    let either = Bits { zero: then.zero & otherwise.zero, one: then.one & otherwise.one };
    if condition.0 { otherwise } else { either }
}
