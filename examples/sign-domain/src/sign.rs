//! The domain: which signs a word can have.

use std::fmt;

use soundbits::domain::text::split_width;
use soundbits::prelude::*;

pub struct SignDomain;

/// One bit for each sign that is possible. Written with their letters, as in `zp:i8`.
pub type Sign<W> = Element<SignDomain, W>;

/// Negative, zero and positive.
const LETTERS: [char; 3] = ['n', 'z', 'p'];

pub fn sign<W: Word>(width: u32, possible: [W::Bool; 3]) -> Sign<W> {
    Sign::from_words(width, possible.map(W::from_bool))
}

pub fn possible<W: Word>(element: Sign<W>) -> [W::Bool; 3] {
    element.words.map(|word| word.bit(0))
}

fn sign_of<W: Word>(value: W) -> Sign<W> {
    sign(value.width(), [value.is_negative(), value.is_zero(), value.zero().slt(value)])
}

impl Domain for SignDomain {
    const NAME: &'static str = "sign";
    const UNIT: &'static str = "signs";

    type Words<W: Word> = [W; 3];

    fn words<W: Word>(_width: u32, word: impl FnMut(u32) -> W) -> [W; 3] {
        [1, 1, 1].map(word)
    }

    fn contains<W: Word>(element: Sign<W>, value: W) -> W::Bool {
        Self::is_as_precise(sign_of(value), element)
    }

    fn is_as_precise<W: Word>(a: Sign<W>, b: Sign<W>) -> W::Bool {
        let (a, b) = (possible(a), possible(b));
        a[0].implies(b[0]) & a[1].implies(b[1]) & a[2].implies(b[2])
    }

    /// The signs that are ruled out.
    fn score(element: Sign<Bits128>) -> u32 {
        possible(element).into_iter().map(|can_be| u32::from(!can_be)).sum()
    }

    fn cover(runs: &[Run]) -> Sign<Bits128> {
        let is_seen = |index: usize| runs.iter().any(|run| possible(sign_of(run.value))[index]);
        sign(runs[0].value.width(), [0, 1, 2].map(is_seen))
    }

    /// No word of one bit is positive.
    fn all(width: u32) -> impl Iterator<Item = Sign<Bits128>> {
        (1..if width == 1 { 4 } else { 8 }).map(move |set| sign(width, [1, 2, 4].map(|bit| set & bit != 0)))
    }

    fn empty(width: u32) -> Option<Sign<Bits128>> {
        Some(sign(width, [false; 3]))
    }

    fn parse(text: &str) -> Result<Sign<Bits128>, impl fmt::Display> {
        let (letters, width) = split_width(text)?;
        if letters.is_empty() || !letters.chars().all(|letter| LETTERS.contains(&letter)) {
            return Err("write some of the letters n, z and p, as in zp:i8");
        }
        Ok(sign(width, LETTERS.map(|letter| letters.contains(letter))))
    }

    fn write(element: Sign<Bits128>, out: &mut fmt::Formatter) -> fmt::Result {
        let letters = LETTERS.into_iter().zip(possible(element)).filter(|&(_, can_be)| can_be);
        match letters.map(|(letter, _)| letter).collect::<String>().as_str() {
            "" => write!(out, "empty"),
            letters => write!(out, "{letters}:i{}", element.width()),
        }
    }
}
