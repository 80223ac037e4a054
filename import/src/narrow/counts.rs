//! Counts of bits are long chains of choices or trees of sums. They are found whole, and counted again in a narrower word.

use soundbits_domain::{Boolean, Word};
use soundbits_kernel::term::{Id, Op, Term};

use super::Narrowing;
use crate::folded::Folded;
use crate::truth::argument;

/// A tree of sums reaches its word in fewer steps than this.
const DEEPEST: usize = 48;

#[derive(Clone, Copy)]
pub enum Count {
    Ones,
    TrailingZeros,
    LeadingZeros,
}

impl Count {
    fn of<W: Word>(self, word: W) -> W {
        match self {
            Self::Ones => word.count_ones(),
            Self::TrailingZeros => word.trailing_zeros(),
            Self::LeadingZeros => word.leading_zeros(),
        }
    }

    /// What `term` counts, and in which word. A guess holds only if building the count gives that very term.
    pub fn found_in(term: Id) -> Option<(Self, Id)> {
        let (node, firsts) = (term.node(), || std::iter::successors(Some(term), |it| it.arguments().next()).skip(1));
        let is_it = |&(count, word): &(Self, Id)| {
            let width = word.node().width;
            width > 1 && width.ilog2() + 1 == node.width && count.of(Term(word)).0.arguments().eq([term])
        };
        match node.op {
            Op::Ite if argument(term, 1) == Term::new(node.width, 0).0 => {
                let word = firsts().nth(2)?;
                let reversed = word.arguments().nth(1).and_then(|top| top.arguments().next());
                let leading = reversed.filter(|_| word.node().op == Op::Concat).map(|it| (Self::LeadingZeros, it));
                leading.into_iter().chain([(Self::TrailingZeros, word)]).find(is_it)
            }
            Op::Add if term.arguments().all(|half| half.node().op == Op::Extract) => {
                firsts().take(DEEPEST).map(|word| (Self::Ones, word)).find(is_it)
            }
            _ => None,
        }
    }
}

impl Narrowing {
    /// The `count` of `word`, in a word of this `width`.
    pub(super) fn counted(&mut self, count: Count, word: Id, width: u32) -> Folded {
        let (plain, whole) = (self.plain[&word], word.node().width);
        let resized = |number: Folded| number.zext(number.width().max(width)).trunc(width);
        // A one that is always there ends the count.
        let stop = self.widths.iter().copied().take_while(|&it| it < whole).find(|&it| match count {
            Count::Ones => false,
            Count::TrailingZeros => plain.bits.must.bit(it),
            Count::LeadingZeros => plain.bits.must.bit(whole - 1 - it),
        });
        let own = stop.unwrap_or_else(|| self.width_for(word, plain.length()));
        let start = if stop.is_some() && matches!(count, Count::LeadingZeros) { whole - own } else { 0 };
        let part = self.piece(word, start, own);
        let number = resized(count.of(part));
        match count {
            Count::TrailingZeros if stop.is_none() && own < whole => {
                part.is_zero().select(number.constant(whole.into()), number)
            }
            Count::LeadingZeros if stop.is_none() => number + number.constant((whole - own).into()),
            _ => number,
        }
    }
}
