//! Unsigned bounds, in a crate with a module.

mod order;

#[derive(Clone, Copy)]
pub struct Span {
    lo: u8,
    hi: u8,
}

impl Span {
    fn add(self, other: Self) -> Self {
        match self.hi.checked_add(other.hi) {
            Some(hi) => Self { lo: self.lo + other.lo, hi },
            None => Self { lo: 0, hi: u8::MAX },
        }
    }

    fn hasty_add(self, other: Self) -> Self {
        Self { lo: self.lo + other.lo, hi: self.hi + other.hi }
    }
}
