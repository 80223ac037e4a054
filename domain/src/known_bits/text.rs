//! The text form of known bits, as in `01??`.

use core::fmt;
use core::str::FromStr;

use crate::{Abstract, Bits, KnownBits, MAX_WIDTH, Word};

/// Why a text is not a known-bits pattern.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PatternError {
    /// There is no digit.
    NoDigits,
    /// There are more digits than the widest word has bits.
    TooWide,
    /// A character is not a digit of a pattern.
    BadCharacter(char),
}

impl fmt::Display for PatternError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::NoDigits => write!(f, "a pattern needs at least one bit"),
            Self::TooWide => write!(f, "a pattern has at most {MAX_WIDTH} bits"),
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

/// High bit first, with `?`, `x` or `X` for an unknown bit. The length is the width. A `0b` prefix
/// and `_` separators are ignored. `empty` has no length, so whoever knows the width reads that.
impl FromStr for KnownBits<Bits> {
    type Err = PatternError;

    fn from_str(text: &str) -> Result<Self, PatternError> {
        let (mut zeros, mut ones, mut width) = (0u64, 0u64, 0);
        let digits = text.strip_prefix("0b").unwrap_or(text);
        for (at, byte) in digits.bytes().enumerate() {
            let digit = DIGITS[usize::from(byte)];
            if digit == 0 {
                match digits[at..].chars().next() {
                    Some('_') | None => continue,
                    Some(other) => return Err(PatternError::BadCharacter(other)),
                }
            }
            if width == MAX_WIDTH {
                return Err(PatternError::TooWide);
            }
            zeros = zeros << 1 | u64::from(digit == ZERO);
            ones = ones << 1 | u64::from(digit == ONE);
            width += 1;
        }
        if width == 0 {
            return Err(PatternError::NoDigits);
        }
        Ok(Self::from_masks(Bits::new(width, zeros), Bits::new(width, ones)))
    }
}

impl fmt::Display for KnownBits<Bits> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if self.is_empty() {
            return f.write_str("empty");
        }
        let mut buffer = [0; MAX_WIDTH as usize];
        let digits = &mut buffer[..self.width() as usize];
        for (digit, index) in digits.iter_mut().rev().zip(0..) {
            *digit = b"?01"[usize::from(self.zeros().bit(index)) + 2 * usize::from(self.ones().bit(index))];
        }
        f.write_str(str::from_utf8(digits).map_err(|_| fmt::Error)?)
    }
}

impl fmt::Debug for KnownBits<Bits> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "\"{self}\"")
    }
}
