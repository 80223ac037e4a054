//! Parts that the domains' text forms share.

use core::num::IntErrorKind;

use crate::float::FLOAT_WIDTHS;
use crate::{Bits128, MAX_WIDTH, Word};

/// Splits `BODY:iN`, as in `3..7:i8`, into its body and its width.
pub fn split_width(text: &str) -> Result<(&str, u32), &'static str> {
    let (body, width) = text.rsplit_once(":i").ok_or("the width is missing: end the value with one, as in :i8")?;
    let width = width.parse().ok().filter(|width| (1..=MAX_WIDTH).contains(width));
    Ok((body, width.ok_or("the width must be from 1 to 128")?))
}

/// Splits `BODY:fN`, as in `pzero:f32`, into its body and the width of a floating-point format.
pub fn split_format(text: &str) -> Option<(&str, u32)> {
    let (body, width) = text.rsplit_once(":f")?;
    Some((body, width.parse().ok().filter(|width| FLOAT_WIDTHS.contains(width))?))
}

/// A decimal number, which may be negative, or a hexadecimal one after `0x`.
pub fn number(text: &str, width: u32) -> Result<Bits128, &'static str> {
    let (is_negative, digits) = text.strip_prefix('-').map_or((false, text), |digits| (true, digits));
    let parsed = text.strip_prefix("0x").map_or_else(|| digits.parse(), |digits| u128::from_str_radix(digits, 16));
    let too_large = "a number does not fit the width";
    let magnitude = parsed.map_err(|error| match error.kind() {
        IntErrorKind::PosOverflow => too_large,
        _ => "a number is decimal, or hexadecimal after 0x",
    })?;
    let word = Bits128::from_u128(width, magnitude);
    let fits = word.unsigned() == magnitude && (!is_negative || word.ule(word.sign_bit()));
    fits.then(|| if is_negative { -word } else { word }).ok_or(too_large)
}
