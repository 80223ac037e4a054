//! Right rules whose names could be taken for those of wrong ones, which an optimised build leaves out.

pub struct Bits(pub u8, pub u8);

pub fn and(a: Bits, b: Bits) -> Bits {
    Bits(a.0 | b.0, a.1 | b.1)
}

pub mod reference {
    use super::Bits;

    #[unsafe(no_mangle)]
    pub fn and(a: Bits, b: Bits) -> Bits {
        Bits(a.0 | b.0, a.1 & b.1)
    }
}

#[unsafe(export_name = "xor")]
pub fn anything(_: Bits, _: Bits) -> Bits {
    Bits(0, 0)
}

impl Bits {
    #[inline(never)]
    pub fn or(&self, other: Self) -> Self {
        Self(self.0 & other.0, self.1 | other.1)
    }
}
