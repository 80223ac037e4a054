//! Rules in Rust, which the tests compile with and without optimisation.

#[derive(Clone, Copy)]
pub struct Bits<T> {
    value: T,
    mask: T,
}

type Wide = Bits<u64>;

impl Wide {
    const ANYTHING: Self = Self { value: 0, mask: u64::MAX };

    fn new(value: u64, mask: u64) -> Self {
        Self { value: value & !mask, mask }
    }

    fn greatest(self) -> u64 {
        self.value | self.mask
    }

    #[inline(never)]
    pub fn sum(self, other: Self) -> Self {
        let least = self.value.wrapping_add(other.value);
        Self::new(least, self.mask | other.mask | (least ^ self.greatest().wrapping_add(other.greatest())))
    }

    /// Wrong where overflow is checked: it panics.
    #[inline(never)]
    pub fn checked_sum(self, other: Self) -> Self {
        Self::new(self.value + other.value, self.sum(other).mask)
    }

    #[inline(never)]
    pub fn least(&self, other: &Self) -> Self {
        let reach = self.greatest().min(other.greatest()).checked_ilog2().map_or(0, |top| u64::MAX >> (63 - top));
        Self::new(0, reach)
    }

    #[inline(never)]
    pub fn shift_right(self, amount: u32) -> Self {
        Self { value: self.value >> amount, mask: self.mask >> amount }
    }

    #[inline(never)]
    pub fn quotient(self, divisor: Self) -> Self {
        match self.value.checked_div(divisor.value) {
            Some(quotient) if self.mask | divisor.mask == 0 => Self::new(quotient, 0),
            _ => Self::ANYTHING,
        }
    }

    #[inline(never)]
    pub fn reversed(self) -> Self {
        let mut fields = [0; 2];
        for (field, word) in fields.iter_mut().zip([self.value, self.mask]) {
            for place in 0..u64::BITS {
                *field |= (word >> place & 1) << (63 - place);
            }
        }
        Self { value: fields[0], mask: fields[1] }
    }
}

#[inline(never)]
pub fn exclusive(a: Bits<u8>, b: Bits<u8>) -> Bits<u8> {
    let mask = a.mask | b.mask;
    Bits { value: (a.value ^ b.value) & !mask, mask }
}

#[repr(C)]
pub struct Pair(u32, u32);

#[unsafe(no_mangle)]
pub extern "C" fn either(a: Pair, b: Pair) -> Pair {
    let ones = a.0 | b.0;
    Pair(ones, (a.1 | b.1) & !ones)
}

#[inline(never)]
pub fn swapped(fields: [u64; 2]) -> [u64; 2] {
    fields.map(u64::swap_bytes)
}
