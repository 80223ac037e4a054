//! The text form of known bits, as in `01??`.

use core::fmt;
use core::str::FromStr;

use crate::{Abstract, Bits, KnownBits, MAX_WIDTH, Native};

/// Why a text is not a known-bits pattern.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PatternError {
    /// There is no digit.
    NoDigits,
    /// There are more digits than the word has room for, which is this many.
    TooWide(u32),
    /// A character is not a digit of a pattern.
    BadCharacter(char),
}

impl fmt::Display for PatternError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::NoDigits => write!(f, "a pattern needs at least one bit"),
            Self::TooWide(most) => write!(f, "a pattern has at most {most} bits"),
            Self::BadCharacter(found) => write!(f, "{found:?} is not a bit: write 0, 1, or ? for unknown"),
        }
    }
}

impl core::error::Error for PatternError {}

const ZERO: u8 = 1;
const ONE: u8 = 2;
const UNKNOWN: u8 = 3;

/// What each byte is, or 0 if it is no digit. A branch on the digit could not be predicted.
static DIGITS: [u8; 256] = {
    let mut digits = [0; 256];
    (digits[b'0' as usize], digits[b'1' as usize]) = (ZERO, ONE);
    (digits[b'?' as usize], digits[b'x' as usize], digits[b'X' as usize]) = (UNKNOWN, UNKNOWN, UNKNOWN);
    digits
};

impl FromStr for KnownBits<Bits> {
    type Err = PatternError;

    fn from_str(text: &str) -> Result<Self, PatternError> {
        Self::from_pattern(text)
    }
}

impl<N: Native> KnownBits<N> {
    /// High bit first, with `?`, `x` or `X` for an unknown bit. The length is the width. A `0b` prefix
    /// and `_` separators are ignored. `empty` has no length, so whoever knows the width reads that.
    ///
    /// # Errors
    /// If the text is no such pattern.
    pub fn from_pattern(text: &str) -> Result<Self, PatternError> {
        // The first 64 digits are set aside, since a shift of a `u64` is the quicker.
        let ([mut zeros, mut ones], mut first, mut width) = ([0u64; 2], None, 0);
        let digits = text.strip_prefix("0b").unwrap_or(text);
        for (at, byte) in digits.bytes().enumerate() {
            let digit = DIGITS[usize::from(byte)];
            if digit == 0 {
                match digits[at..].chars().next() {
                    Some('_') | None => continue,
                    Some(other) => return Err(PatternError::BadCharacter(other)),
                }
            }
            if width == N::WIDEST {
                return Err(PatternError::TooWide(N::WIDEST));
            } else if width == u64::BITS {
                first = Some([zeros, ones]);
            }
            zeros = zeros << 1 | u64::from(digit == ZERO);
            ones = ones << 1 | u64::from(digit == ONE);
            width += 1;
        }
        if width == 0 {
            return Err(PatternError::NoDigits);
        }
        let mask = |which: usize, last| match first {
            Some(first) => N::new(u64::BITS, first[which]).concat(N::new(width - u64::BITS, last)),
            None => N::new(width, last),
        };
        Ok(Self::from_masks(mask(0, zeros), mask(1, ones)))
    }
}

impl<N: Native> fmt::Display for KnownBits<N> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if self.is_empty() {
            return f.write_str("empty");
        }
        let mut buffer = [0; MAX_WIDTH as usize];
        let digits = &mut buffer[..self.width() as usize];
        for (limb, low) in digits.rchunks_mut(u64::BITS as usize).zip([0, u64::BITS]) {
            let [zeros, ones] = [self.zeros(), self.ones()].map(|mask| (mask.to_u128() >> low) as u64);
            for (digit, index) in limb.iter_mut().rev().zip(0..) {
                *digit = b"?01"[((zeros >> index & 1) + 2 * (ones >> index & 1)) as usize];
            }
        }
        f.write_str(str::from_utf8(digits).map_err(|_| fmt::Error)?)
    }
}

impl<N: Native> fmt::Debug for KnownBits<N> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "\"{self}\"")
    }
}
