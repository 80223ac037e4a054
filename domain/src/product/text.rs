//! The text form of a product, which names only the parts that say something.

use core::fmt;

use crate::{Abstract, Bits128, KnownBits, NonZero, PowerOfTwo, Product, Range, SignBits, Word, text};

const PARTS: &str = "a part is bits=01xx, range=4..6, sign-bits=2, nonzero, power-of-two or power-of-two-or-zero";

pub fn parse(text: &str) -> Result<Product<Bits128>, &'static str> {
    let (body, width) = text::split_width(text)?;
    let named = || body.split(',').map(|part| part.split_once('=').map_or((part, None), |(a, b)| (a, Some(b))));
    let kinds = || named().map(|(name, _)| name.strip_suffix("-or-zero").unwrap_or(name));
    match body {
        "any" => Ok(Product::any(width)),
        "empty" => Ok(Product::empty(width)),
        _ => {
            let product = named().try_fold(Product::any(width), with_part)?;
            let repeats = kinds().enumerate().any(|(index, kind)| kinds().take(index).any(|other| other == kind));
            if repeats { Err("a part is given twice") } else { Ok(product) }
        }
    }
}

fn with_part(a: Product<Bits128>, part: (&str, Option<&str>)) -> Result<Product<Bits128>, &'static str> {
    let width = a.width();
    Ok(match part {
        ("bits", Some(pattern)) => {
            let bits = KnownBits::from_pattern(pattern).ok().filter(|bits: &KnownBits<Bits128>| bits.width() == width);
            a.with(bits.ok_or("bits= takes a 0, 1 or x for each bit of the width")?)
        }
        ("range", Some(ends)) => {
            let (first, last) = ends.split_once("..").unwrap_or((ends, ends));
            a.with(Range::new(text::number(first, width)?, text::number(last, width)?))
        }
        ("sign-bits", Some(count)) => {
            let count = count.parse().ok().filter(|count| (1..=width.into()).contains(count));
            a.with(SignBits::at_least(Bits128::new(
                width,
                count.ok_or("sign-bits= takes a number from 1 to the width")?,
            )))
        }
        ("nonzero", None) => a.with(NonZero::new(width, true)),
        ("power-of-two", None) => a.with(PowerOfTwo::new(width, true, true)),
        ("power-of-two-or-zero", None) => a.with(PowerOfTwo::new(width, true, false)),
        _ => return Err(PARTS),
    })
}

pub fn write(a: Product<Bits128>, out: &mut fmt::Formatter) -> fmt::Result {
    if a.is_empty() {
        return out.write_str("empty");
    }
    let (any, range, power) = (Product::any(a.width()), a.range(), a.power_of_two());
    let mut separator = "";
    let mut part = |says_something: bool, text: fmt::Arguments| match says_something {
        true => write!(out, "{}{text}", core::mem::replace(&mut separator, ",")),
        false => Ok(()),
    };
    let (first, last) = (range.first().unsigned(), range.last().unsigned());
    part(a.bits() != any.bits(), format_args!("bits={}", Pattern(a.bits())))?;
    part(range.words != any.range().words, format_args!("range={first}..{last}"))?;
    part(a.sign_bits().words != any.sign_bits().words, format_args!("sign-bits={}", a.sign_bits().count().unsigned()))?;
    part(a.non_zero().holds(), format_args!("nonzero"))?;
    let or_zero = if power.is_strict() { "" } else { "-or-zero" };
    part(power.words != any.power_of_two().words, format_args!("power-of-two{or_zero}"))?;
    part(a.words == any.words, format_args!("any"))?;
    write!(out, ":i{}", a.width())
}

/// Known bits with `x` for the unknown ones, which no shell expands.
struct Pattern(KnownBits<Bits128>);

impl fmt::Display for Pattern {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let digit =
            |index| if self.0.unknown().bit(index) { "x" } else { ["0", "1"][usize::from(self.0.ones().bit(index))] };
        (0..self.0.width()).rev().try_for_each(|index| out.write_str(digit(index)))
    }
}
