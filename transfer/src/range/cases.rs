//! Applies a rule piece by piece, and covers all its results at once. Joining them in turn could
//! close the gap that was to be the largest.

use soundbits_domain::{Abstract, Boolean, Bounds, Outcome, Range, Word, contract};

use super::piece::{Piece, by_sign};

/// The smallest cover of `rule` over each pair of the operands' pieces of one sign.
#[inline]
pub(super) fn by_signs<W: Word>(
    meaning: impl Fn(W, W) -> Outcome<W> + Copy,
    rule: impl Fn(Piece<W>, Piece<W>) -> Range<W> + Copy,
    a: Range<W>,
    b: Range<W>,
) -> Range<W> {
    let b = by_sign(b);
    each_pair(meaning, rule, by_sign(a), |_| b).cover()
}

/// The smallest cover of `rule` over the pieces of one operand.
#[inline]
pub(super) fn by_signs_of_one<W: Word>(
    meaning: impl Fn(W) -> Outcome<W> + Copy,
    rule: impl Fn(Piece<W>) -> Range<W> + Copy,
    a: Range<W>,
) -> Range<W> {
    let case = |a: Piece<W>| a.0.is_empty().branch(|| Range::empty(a.width()), || contract::unary(meaning, rule, a));
    Union([by_sign(a).map(case)]).cover()
}

/// `rule` for each piece of `a` with each of its `partners`.
#[inline(always)]
pub(super) fn each_pair<W: Word, const M: usize, const N: usize>(
    meaning: impl Fn(W, W) -> Outcome<W> + Copy,
    rule: impl Fn(Piece<W>, Piece<W>) -> Range<W> + Copy,
    a: [Piece<W>; M],
    partners: impl Fn(Piece<W>) -> [Piece<W>; N],
) -> Union<W, M, N> {
    let none = Range::empty(a[0].width());
    let mut all = Union([[none; N]; M]);
    for (row, &a) in all.0.iter_mut().zip(&a) {
        for (case, &b) in row.iter_mut().zip(&partners(a)) {
            *case = (a.0.is_empty() | b.0.is_empty()).branch(|| none, || contract::binary(meaning, rule, a, b));
        }
    }
    all
}

/// `choose(a)`, for a choice that only precision depends on. Its contract promises nothing, so the
/// caller is proved for any word, and the solver is spared the way to this one.
#[inline(always)]
pub(super) fn free_choice<W: Word, A: Abstract<W>>(choose: impl Fn(A) -> W, a: A) -> W {
    let promise = |x| Outcome::of(x).only_if(W::Bool::constant(false));
    let choice = |a| {
        let word = choose(a);
        Bounds::new(word, word)
    };
    contract::unary(promise, choice, a).min()
}

/// The words that are in any of some ranges.
#[derive(Clone, Copy)]
pub(super) struct Union<W: Word, const M: usize, const N: usize>([[Range<W>; N]; M]);

impl<W: Word, const M: usize, const N: usize> Union<W, M, N> {
    /// A smallest range that holds them all.
    #[inline]
    pub(super) fn cover(self) -> Range<W> {
        self.cover_by(Range::best_start)
    }

    /// The smallest of the ranges that hold them all and have their least and greatest members.
    #[inline]
    pub(super) fn cover_within_bounds(self) -> Range<W> {
        self.cover_by(|ranges| {
            let widen = |all: Bounds<W>, next: &Range<W>| {
                next.is_empty().select(all, Bounds::new(all.min().umin(next.min()), all.max().umax(next.max())))
            };
            let zero = ranges[0].first().zero();
            let all = ranges.iter().fold(Bounds::new(!zero, zero), widen);
            Range::from_bounds(all).is_full().branch(|| Range::best_start(ranges), || all.min())
        })
    }

    #[inline(always)]
    fn cover_by(self, start: impl Fn(&[Range<W>]) -> W) -> Range<W> {
        let cover = |all: Self| {
            Range::cover_from(free_choice(|all: Self| start(all.0.as_flattened()), all), all.0.as_flattened())
        };
        contract::unary(Outcome::of, cover, self)
    }
}

impl<W: Word> Union<W, 3, 3> {
    #[inline]
    pub(super) fn with(self, extra: Range<W>) -> Union<W, 1, 10> {
        Union([core::array::from_fn(|index| self.0.as_flattened().get(index).copied().unwrap_or(extra))])
    }
}

impl<W: Word, const M: usize, const N: usize> Abstract<W> for Union<W, M, N> {
    #[inline]
    fn width(self) -> u32 {
        self.0[0][0].width()
    }

    #[inline]
    fn contains(self, value: W) -> W::Bool {
        self.0.as_flattened().iter().fold(W::Bool::constant(false), |so_far, range| so_far | range.contains(value))
    }

    #[inline]
    fn map_words(self, mut replace: impl FnMut(W) -> W) -> Self {
        Self(self.0.map(|row| row.map(|range| range.map_words(&mut replace))))
    }

    #[inline]
    fn witness(self) -> Option<W> {
        self.0[0][0].witness()
    }

    #[inline]
    fn with_witness(mut self, witness: Option<W>) -> Self {
        self.0[0][0] = self.0[0][0].with_witness(witness);
        self
    }
}
