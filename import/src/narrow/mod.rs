//! Restates a run's terms at the width of its operands. A proof of an import trusts this.
//!
//! Code holds a 5-bit value in a 64-bit word, and masks after each step. `(zext(x) * zext(y)) & 31` is then just
//! `zext(x * y)`, which is far less for the solver, and is what the lemmas and the other widths look for.

mod counts;

use itertools::Itertools;
use rustc_hash::FxHashMap;
use soundbits_domain::{Bits128, Boolean, Packed, Word};
use soundbits_kernel::term::{BOOL, Id, Op, Prop, Term};
use soundbits_verify::rule::program::Terms;

use self::counts::Count;
use super::folded::Folded;
use super::masks::Masks;
use super::recorded::in_order;
use super::truth::{Truth, argument};

/// What a step down the terms needs of the stack, and how much more it takes when that runs out.
const STACK: [usize; 2] = [1 << 16, 1 << 22];

/// The same values, for a run whose operands have words of these widths.
pub fn narrowed(
    mut terms: Terms<Vec<Packed<Term>>>,
    widths: impl IntoIterator<Item = u32>,
) -> Terms<Vec<Packed<Term>>> {
    let (order, own) = (in_order(&terms), widths.into_iter().max().unwrap_or(u64::BITS));
    let results = terms.result.iter().flat_map(|result| &result.words).map(|word| word.width());
    let widths = [own, 2 * own].into_iter().chain(results.filter(|&width| width > 1));
    // A loop is proved by hiding what it carries, so a pair that it keeps in one word must not be split.
    let is_narrowed = own < u64::BITS && !order.iter().any(|&term| merges_pairs(term, own));
    let widths = widths.filter(|&width| is_narrowed && width < u64::BITS).sorted().dedup().collect_vec();
    let (plain, truths, lows) = Default::default();
    let mut narrowing = Narrowing { own, widths, plain, truths, lows };
    for &term in &order {
        // In the order of the code, which the new terms then keep.
        match term.node().width {
            BOOL => narrowing.add_truth(term),
            width => {
                narrowing.survey(term);
                narrowing.low(term, own.min(width));
            }
        }
    }
    let Terms { result, conditions, bounds, choices, callees } = &mut terms;
    let (mut words, mut truths) = (Vec::new(), Vec::new());
    words.extend(result.iter_mut().flat_map(|result| &mut result.words));
    truths.extend(conditions.iter_mut().chain(choices).chain(bounds.iter_mut().map(|bound| &mut bound.0)));
    for callee in callees {
        words.extend(callee.operands.iter_mut().chain(&mut callee.results));
        truths.extend(callee.conditions.iter_mut().chain([&mut callee.is_reached]));
    }
    words.into_iter().for_each(|word| *word = narrowing.whole(word.0).term);
    truths.into_iter().for_each(|truth| *truth = narrowing.truths[&truth.0].prop());
    conditions.retain(|&condition| condition != Prop::constant(true));
    terms
}

/// Whether it may choose `high << own | low`, which is how an optimiser keeps a struct of two words.
fn merges_pairs(term: Id, own: u32) -> bool {
    let is = |term: Id, op| term.node().op == op && term.node().width == 2 * own;
    let is_high = |half: Id| is(half, Op::Shl) && argument(half, 1) == Term::new(2 * own, own.into()).0;
    is(term, Op::Ite) && term.arguments().any(|arm| is(arm, Op::Or) && arm.arguments().any(is_high))
}

/// What is plain about one of the old words.
#[derive(Clone, Copy)]
struct Plain {
    bits: Masks,
    /// It is so many of its low bits, extended by their sign.
    signed_length: u32,
}

impl Plain {
    /// It is so many of its low bits, extended by zeros.
    fn length(self) -> u32 {
        length(self.bits.may)
    }

    /// Whether it is a signed number of so many bits, which may be negative.
    fn is_signed_in(self, width: u32) -> bool {
        self.signed_length <= width && width < self.length()
    }
}

fn length(word: Bits128) -> u32 {
    u128::BITS - word.unsigned().leading_zeros()
}

/// Each map is from the old terms.
struct Narrowing {
    /// The operands' width.
    own: u32,
    /// Those that words are brought to, narrowest first.
    widths: Vec<u32>,
    plain: FxHashMap<Id, Plain>,
    /// With the words that stand for one.
    truths: FxHashMap<Id, Truth>,
    /// So many low bits of a word.
    lows: FxHashMap<(Id, u32), Folded>,
}

impl Narrowing {
    fn literal(&self, term: Id) -> Option<u32> {
        self.plain[&term].bits.value()?.unsigned().try_into().ok()
    }

    /// The narrowest width for so many bits of a word.
    fn width_for(&self, term: Id, length: u32) -> u32 {
        let whole = term.node().width;
        self.widths.iter().copied().find(|&width| width >= length).map_or(whole, |width| width.min(whole))
    }

    /// The word, and the literal amount, of a shift of this kind.
    fn as_shift(&self, term: Id, op: Op) -> Option<(Id, u32)> {
        let amount = (term.node().op == op).then(|| self.literal(argument(term, 1)))??;
        (amount < term.node().width).then(|| (argument(term, 0), amount))
    }

    fn survey(&mut self, term: Id) {
        let (node, of) = (term.node(), |at| self.plain[&argument(term, at)]);
        let (x, y) = (|| of(0).bits, || of(1).bits);
        let bits = match node.op {
            Op::Const => Masks::exactly(Bits128::new(node.width, node.immediate)),
            Op::Not => x().not(),
            Op::And => x().zip(y(), |x, y| x & y),
            Op::Or => x().zip(y(), |x, y| x | y),
            Op::Xor => x().xor(y()),
            Op::Add => x().add(y()),
            Op::Sub => x().sub(y()),
            Op::Mul => x().mul(y()),
            Op::MulHigh => x().mul_high(y()),
            Op::UDiv => x().udiv(y()),
            Op::URem => x().urem(y()),
            Op::Shl => x().shl(y()),
            Op::LShr => x().lshr(y()),
            Op::AShr => x().ashr(y()),
            Op::Ite => y().either(of(2).bits),
            Op::ZExt => x().map(|mask| mask.zext(node.width)),
            Op::SExt => x().map(|mask| mask.sext(node.width)),
            Op::Extract => x().map(|mask| mask.extract(node.immediate as u32, node.width)),
            Op::Concat => x().zip(y(), Bits128::concat),
            _ => Masks::any(node.width),
        };
        let by_its_operator = match node.op {
            Op::Not | Op::SExt => of(0).signed_length,
            Op::And | Op::Or | Op::Xor => of(0).signed_length.max(of(1).signed_length),
            Op::Ite => of(1).signed_length.max(of(2).signed_length),
            Op::AShr => of(0).signed_length.saturating_sub(self.literal(argument(term, 1)).unwrap_or(0)).max(1),
            _ => node.width,
        };
        let signed_length = by_its_operator.min(1 + length(bits.may).min(length(!bits.must)));
        self.plain.insert(term, Plain { bits, signed_length });
        if let Some(truth) = self.as_truth(term) {
            self.truths.insert(term, truth);
        }
    }

    /// Whether the word is 1, if it is that or 0 by the truth of some conditions. Code keeps those in bytes and in `int`s.
    fn as_truth(&self, term: Id) -> Option<Truth> {
        let (node, of) = (term.node(), |at| self.truths.get(&argument(term, at)).copied());
        Some(match node.op {
            Op::Const if node.immediate <= 1 => Truth::constant(node.immediate == 1),
            Op::Not if node.width == 1 => !of(0)?,
            Op::And => of(0)? & of(1)?,
            Op::Or => of(0)? | of(1)?,
            Op::Xor => of(0)? ^ of(1)?,
            Op::Ite => of(0)?.select(of(1)?, of(2)?),
            Op::Concat if self.literal(argument(term, 0)) == Some(0) => of(1)?,
            Op::ZExt | Op::Extract if node.immediate == 0 => of(0)?,
            _ => return None,
        })
    }

    fn add_truth(&mut self, term: Id) {
        let (node, of) = (term.node(), |at| self.truths[&argument(term, at)]);
        let truth = match node.op {
            Op::Eq | Op::Ult | Op::Slt => self.compared(node.op, [0, 1].map(|at| argument(term, at))),
            Op::Not => !of(0),
            Op::And => of(0) & of(1),
            Op::Or => of(0) | of(1),
            Op::Xor => of(0) ^ of(1),
            Op::Ite => of(0).select(of(1), of(2)),
            op => Truth(Id::new(op, BOOL, node.immediate, &(0..op.arity()).map(|at| of(at).0).collect_vec())),
        };
        self.truths.insert(term, truth);
    }

    /// Either extension keeps both orders of two words, but zeros make the signed order the unsigned one.
    fn compared(&mut self, op: Op, sides: [Id; 2]) -> Truth {
        if let (Op::Eq, [Some(&x), Some(&y)]) = (op, sides.map(|side| self.truths.get(&side))) {
            return !(x ^ y);
        }
        let [a, b] = sides.map(|side| self.plain[&side]);
        let [unsigned, signed] = [a.length().max(b.length()), a.signed_length.max(b.signed_length)]
            .map(|length| self.width_for(sides[0], length));
        let [x, y] = sides.map(|side| self.low(side, unsigned.min(signed)));
        match op {
            Op::Eq => x.equals(y),
            Op::Slt if signed <= unsigned => x.slt(y),
            _ => x.ult(y),
        }
    }

    fn whole(&mut self, term: Id) -> Folded {
        self.low(term, term.node().width)
    }

    /// So many of its low bits, which may be all.
    fn low(&mut self, term: Id, width: u32) -> Folded {
        if let Some(&known) = self.lows.get(&(term, width)) {
            return known;
        }
        let (plain, usual) = (self.plain[&term], self.width_for(term, width));
        let [unsigned, signed] = [plain.length(), plain.signed_length].map(|length| self.width_for(term, length));
        let low = stacker::maybe_grow(STACK[0], STACK[1], || match plain.bits.map(|mask| mask.trunc(width)).value() {
            Some(value) => Folded::from_u128(width, value.unsigned()),
            None if let Some(truth) = self.truths.get(&term) => {
                truth.select(Folded::new(width, 1), Folded::new(width, 0))
            }
            None if unsigned < width && unsigned <= signed => self.low(term, unsigned).zext(width),
            None if signed < width => self.low(term, signed).sext(width),
            None if usual > width => self.low(term, usual).trunc(width),
            None => self.computed(term, width).unwrap_or_else(|| self.as_it_is(term).trunc(width)),
        });
        self.lows.insert((term, width), low);
        low
    }

    /// Its operator, on the whole of its arguments.
    fn as_it_is(&mut self, term: Id) -> Folded {
        let (node, arguments) = (term.node(), term.arguments().map(|it| self.whole(it).term.0).collect_vec());
        Folded { term: Term(Id::new(node.op, node.width, node.immediate, &arguments)), bits: self.plain[&term].bits }
    }

    /// Its low bits from those of its arguments, where that is enough.
    fn computed(&mut self, term: Id, width: u32) -> Option<Folded> {
        let (node, part) = (term.node(), |at| argument(term, at));
        let (is_whole, of) = (width == node.width, |it: &Self, at| it.plain[&part(at)]);
        let low = |it: &mut Self, at| it.low(part(at), width);
        Some(match node.op {
            _ if let Some((count, word)) = Count::found_in(term) => self.counted(count, word, width),
            Op::Not => !low(self, 0),
            Op::Neg => -low(self, 0),
            Op::And => low(self, 0) & low(self, 1),
            Op::Or => low(self, 0) | low(self, 1),
            Op::Xor => low(self, 0) ^ low(self, 1),
            Op::Add => low(self, 0) + low(self, 1),
            Op::Sub => low(self, 0) - low(self, 1),
            Op::Mul if width == 2 * self.own && [0, 1].iter().all(|&at| of(self, at).is_signed_in(self.own)) => {
                let [x, y] = [0, 1].map(|at| self.low(part(at), self.own));
                x.mul_high_signed(y).concat(x * y)
            }
            Op::Mul => low(self, 0) * low(self, 1),
            Op::Ite => self.truths[&part(0)].select(low(self, 1), low(self, 2)),
            Op::ZExt => self.low(part(0), width.min(part(0).node().width)).zext(width),
            Op::SExt => self.low(part(0), width.min(part(0).node().width)).sext(width),
            Op::Extract => self.piece(part(0), node.immediate as u32, width),
            Op::Concat if width <= part(1).node().width => low(self, 1),
            Op::UDiv | Op::URem => {
                let needed = self.width_for(term, of(self, 0).length().max(of(self, 1).length()));
                let [x, y] = [0, 1].map(|at| self.low(part(at), needed));
                let result = if node.op == Op::UDiv { x.udiv(y) } else { x.urem(y) };
                match result.zext(needed.max(width)).trunc(width) {
                    // A quotient by zero is all ones, at any width.
                    wide if node.op == Op::UDiv && needed < width => y.is_zero().select(wide.all_ones(), wide),
                    result => result,
                }
            }
            Op::Shl => low(self, 0) << self.amount(part(1), width),
            Op::LShr if of(self, 0).length() <= width => low(self, 0) >> self.amount(part(1), width),
            Op::AShr if of(self, 0).signed_length <= width => low(self, 0).ashr(self.amount(part(1), width)),
            op @ (Op::LShr | Op::AShr) if !is_whole => match self.as_shift(term, op) {
                Some((word, by)) if by + width <= node.width => self.piece(word, by, width),
                None if op == Op::LShr && of(self, 0).bits.must == of(self, 0).bits.must.all_ones() => {
                    self.low_ones(part(1), node.width, width)
                }
                _ => return None,
            },
            _ => return None,
        })
    }

    /// An amount for shifting a word of this width. All that are too great for it are alike.
    fn amount(&mut self, amount: Id, width: u32) -> Folded {
        let needed = self.low(amount, self.width_for(amount, self.plain[&amount].length().max(width)));
        if needed.width() == width { needed } else { needed.umin(needed.constant(width.into())).trunc(width) }
    }

    /// The low bits of `whole` ones, once they are shifted right by `amount`. It is how code makes a mask.
    fn low_ones(&mut self, amount: Id, whole: u32, width: u32) -> Folded {
        let by = self.low(amount, self.width_for(amount, self.plain[&amount].length().max(u8::BITS)));
        let kept = by.constant(whole.into()) - by.umin(by.constant(whole.into()));
        let kept =
            if by.width() > width { kept.umin(kept.constant(width.into())).trunc(width) } else { kept.zext(width) };
        !(kept.all_ones() << kept)
    }

    /// So many of its bits, from `start` up.
    fn piece(&mut self, term: Id, start: u32, width: u32) -> Folded {
        let (whole, shift) = (term.node().width, |op| self.as_shift(term, op));
        match (shift(Op::Shl), shift(Op::LShr).or(shift(Op::AShr))) {
            _ if start == 0 => self.low(term, width),
            _ if self.width_for(term, 1) == whole => self.whole(term).extract(start, width),
            (Some((word, by)), _) if start >= by => self.piece(word, start - by, width),
            (_, Some((word, by))) if start + by + width <= whole => self.piece(word, start + by, width),
            _ if term.node().op == Op::Not => !self.piece(argument(term, 0), start, width),
            _ => self.low(term, self.width_for(term, start + width)).extract(start, width),
        }
    }
}
