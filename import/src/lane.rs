//! One integer or pointer, with what may be wrong with it.

use std::rc::Rc;

use soundbits_domain::Boolean;

use super::folded::Inspect;
use soundbits_llvm::ir::{Binary, Cast, Flags, Intrinsic, Op, ValueId};
use soundbits_llvm::meaning;

const OBJECT_WIDTH: u32 = 32;

/// The flags that can make an operation give poison.
pub const POISON_FLAGS: Flags = Flags::POISON.union(Flags::INBOUNDS);

/// A value of any type: its lanes or fields, flattened.
pub type Contents<W> = Rc<[Lane<W>]>;

/// An instruction, by its function's position in the module.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Site {
    pub function: usize,
    pub value: ValueId,
}

impl Site {
    /// Stands for the calls that a function makes of itself.
    pub fn of_recursion(function: usize) -> Self {
        Self { function, value: ValueId(u32::MAX) }
    }

    /// The bound of its loop or its recursion before any is measured. Code often calls itself once, with its operands swapped.
    pub fn least_bound(self) -> u32 {
        if self == Self::of_recursion(self.function) { 2 } else { 1 }
    }
}

/// In a traced run, a position in the record's births. It is no part of a value, so any two are equal.
#[derive(Clone, Copy, Default)]
pub struct Birth(pub Option<u32>);

impl PartialEq for Birth {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

#[derive(Clone, Copy, PartialEq)]
pub struct Lane<W: Inspect> {
    /// For a pointer, the offset into its object.
    pub bits: W,
    /// The bits that may depend on uninitialised memory or `undef`. The others do not.
    pub unset: W,
    pub is_poison: W::Bool,
    /// The number of the object that it points into. Zero for an integer and for null.
    pub object: W,
    /// The number of the last parameter with attributes that the pointer came through, or zero.
    pub guard: W,
    /// In a native run, where the poison or the unset bits came from.
    pub origin: Option<Site>,
    pub birth: Birth,
}

impl<W: Inspect> Lane<W> {
    pub fn of(bits: W) -> Self {
        let (is_poison, none) = (W::Bool::constant(false), W::new(OBJECT_WIDTH, 0));
        Self { bits, unset: bits.zero(), is_poison, object: none, guard: none, origin: None, birth: Birth(None) }
    }

    pub fn constant(width: u32, value: u64) -> Self {
        Self::of(W::new(width, value))
    }

    pub fn pointer(width: u32, object: u32) -> Self {
        Self { object: W::new(OBJECT_WIDTH, object.into()), ..Self::constant(width, 0) }
    }

    pub fn undef(width: u32) -> Self {
        Self { unset: W::new(width, 0).all_ones(), ..Self::constant(width, 0) }
    }

    pub fn poison(width: u32) -> Self {
        Self { is_poison: W::Bool::constant(true), ..Self::constant(width, 0) }
    }

    pub fn width(&self) -> u32 {
        self.bits.width()
    }

    pub fn is_integer(&self) -> bool {
        self.object.known() == Some(0)
    }

    /// Whether it is poison, or has unset bits.
    pub fn is_spoilt(&self) -> W::Bool {
        self.is_poison | !self.unset.is_zero()
    }

    /// The least and the greatest value that its unset bits allow.
    fn extremes(&self, is_signed: bool) -> [W; 2] {
        let sign = if is_signed { self.unset & self.unset.sign_bit() } else { self.unset.zero() };
        [self.bits & !self.unset ^ sign, (self.bits | self.unset) ^ sign]
    }

    /// Whether it is surely in one of the ranges, each from a start up to an end that is left out, perhaps wrapping.
    pub fn is_within(&self, ranges: &[(u128, u128)]) -> W::Bool {
        let word = |it: u128| self.bits.wide_constant(it);
        let has_all = |least: W, most: W| {
            let has = |&(start, end): &(u128, u128)| {
                let (first, last) = (least - word(start), most - word(start));
                let is_in_order = if least == most { W::Bool::constant(true) } else { first.ule(last) };
                is_in_order & last.ult(word(end) - word(start))
            };
            ranges.iter().map(has).fold(W::Bool::constant(false), |any, next| any | next)
        };
        if self.unset.known() == Some(0) {
            return has_all(self.bits, self.bits);
        }
        // The values of each sign lie together, whichever way a range wraps.
        let ([least, most], [lowest, highest]) = (self.extremes(false), self.extremes(true));
        has_all(least, highest) & has_all(lowest, most)
    }

    /// Whether a comparison gives the same for all that the unset bits allow.
    fn settles(predicate: soundbits_llvm::ir::Predicate, x: &Self, y: &Self) -> Option<W::Bool> {
        use soundbits_llvm::ir::Predicate::{Eq, Ne, Sge, Sgt, Sle, Slt};
        if matches!(predicate, Eq | Ne) {
            let unset = x.unset | y.unset;
            return Some(unset.is_zero() | !((x.bits ^ y.bits) & !unset).is_zero());
        }
        let [x, y] = [x, y].map(|lane| lane.extremes(matches!(predicate, Slt | Sle | Sgt | Sge)));
        let compare = |x, y| Some(meaning::apply(Op::Compare(predicate), Flags::empty(), &[x, y], 1)?.value);
        Some(compare(x[0], y[1])?.equals(compare(x[1], y[0])?))
    }

    /// Takes `site` for the origin, if it is spoilt and has none.
    pub fn blaming(self, site: Site) -> Self {
        let is_spoilt = W::IS_NATIVE && W::decided(self.is_spoilt()) == Some(true);
        Self { origin: self.origin.or(Some(site)).filter(|_| is_spoilt), ..self }
    }

    pub fn poisoned_if(self, condition: W::Bool) -> Self {
        Self { is_poison: self.is_poison | condition, ..self }
    }

    /// Moves or drops bits.
    pub fn rearranged(self, rearrange: impl Fn(W) -> W) -> Self {
        Self { bits: rearrange(self.bits), unset: rearrange(self.unset), ..self }
    }

    /// `self` as the high bits, above `low`. A piece of a pointer makes the whole no integer.
    pub fn concat(self, low: Self) -> Self {
        Self {
            bits: self.bits.concat(low.bits),
            unset: self.unset.concat(low.unset),
            is_poison: self.is_poison | low.is_poison,
            object: self.object | low.object,
            guard: low.guard,
            origin: self.origin.or(low.origin),
            birth: Birth(self.birth.0.max(low.birth.0)),
        }
    }

    pub fn choose(condition: W::Bool, then: Self, otherwise: Self) -> Self {
        Self {
            bits: condition.select(then.bits, otherwise.bits),
            unset: condition.select(then.unset, otherwise.unset),
            is_poison: condition.select(then.is_poison, otherwise.is_poison),
            object: condition.select(then.object, otherwise.object),
            guard: condition.select(then.guard, otherwise.guard),
            origin: if W::decided(condition) == Some(true) { then.origin } else { otherwise.origin },
            birth: if W::decided(condition) == Some(true) { then.birth } else { otherwise.birth },
        }
    }

    /// LLVM's `select`: the arm that is not taken does no harm.
    pub fn select(self, then: Self, otherwise: Self) -> Self {
        let taken = Self::choose(self.bits.bit(0), then, otherwise).poisoned_if(self.is_poison);
        let open = then.bits ^ otherwise.bits | then.unset | otherwise.unset;
        let is_open = self.unset.bit(0);
        let may_be_poison = is_open & (then.is_poison | otherwise.is_poison | !then.object.equals(otherwise.object));
        Self { unset: is_open.select(open, taken.unset), origin: self.origin.or(taken.origin), ..taken }
            .poisoned_if(may_be_poison)
    }

    /// An operation on integers, and whether its behaviour is undefined. `None` if it is no such operation.
    pub fn apply(op: Op, flags: Flags, operands: &[Self], width: u32) -> Option<(Self, W::Bool)> {
        let count = operands.len().min(3);
        let padded: [&Self; 3] = std::array::from_fn(|index| &operands[index.min(count - 1)]);
        let (bits, poisoned) = (padded.map(|lane| lane.bits), padded.map(|lane| lane.is_poison));
        let evaluated = meaning::apply_with_poison(op, flags, &bits[..count], &poisoned[..count], width)?;
        let origin = operands.iter().find_map(|lane| lane.origin);
        let result = Self { origin, ..Self::of(evaluated.value) }.poisoned_if(evaluated.is_poison);
        if operands.iter().all(|lane| lane.unset.known() == Some(0)) {
            return Some((result, evaluated.is_undefined));
        }

        let has_unset = |lane: &Self| !lane.unset.is_zero();
        let any_unset = operands.iter().map(has_unset).reduce(|any, next| any | next)?;
        let ([x, y, _], never) = (padded, W::Bool::constant(false));
        let moved = |operands: &[W]| Some(meaning::apply(op, Flags::empty(), operands, width)?.value);
        let is_flagged = flags.intersects(POISON_FLAGS);
        let mut may_be_poison = any_unset & W::Bool::constant(is_flagged);
        // The flags of a shift or a cast ask that some bits are zero, or for `nsw`, that they are the same as the sign.
        let may_break_flags = || {
            let breaks = |it| Some(meaning::apply(op, flags, &[it, y.bits][..count], width)?.is_poison);
            let [least, most] = x.extremes(false);
            Some(breaks(least)? | breaks(most)? | W::Bool::constant(flags.contains(Flags::NSW)) & x.unset.is_negative())
        };
        let unset = match op {
            Op::Binary(Binary::And) => x.unset & (y.bits | y.unset) | y.unset & x.bits,
            Op::Binary(Binary::Or) => {
                may_be_poison = may_be_poison & !((x.bits | x.unset) & (y.bits | y.unset)).is_zero();
                x.unset & (!y.bits | y.unset) | y.unset & !x.bits
            }
            Op::Binary(Binary::Xor) => x.unset | y.unset,
            Op::Binary(Binary::Add | Binary::Sub | Binary::Mul) => (x.unset | y.unset).fill_up(),
            Op::Binary(Binary::Shl | Binary::Lshr | Binary::Ashr) => {
                may_be_poison = may_be_poison & may_break_flags()? | has_unset(y);
                moved(&[x.unset, y.bits])?
            }
            Op::Cast(Cast::Zext | Cast::Sext | Cast::Trunc) => {
                may_be_poison = may_be_poison & may_break_flags()?;
                moved(&[x.unset])?
            }
            Op::Compare(predicate) => {
                may_be_poison = may_be_poison & (x.unset | y.unset).is_negative();
                W::from_bool(!Self::settles(predicate, x, y)?)
            }
            _ => {
                let is_strict = matches!(op, Op::Intrinsic(Intrinsic::Abs | Intrinsic::Ctlz | Intrinsic::Cttz));
                let shifts = matches!(op, Op::Intrinsic(Intrinsic::UshlSat | Intrinsic::SshlSat));
                let is_partial = if is_strict { y.bits.bit(0) } else { W::Bool::constant(shifts) };
                may_be_poison = may_be_poison | any_unset & is_partial;
                any_unset.select(result.bits.all_ones(), result.bits.zero())
            }
        };
        let may_be_undefined = match op {
            Op::Binary(Binary::Udiv | Binary::Urem) => has_unset(y),
            Op::Binary(Binary::Sdiv | Binary::Srem) => has_unset(y) | has_unset(x) & (!y.bits).is_zero(),
            _ => never,
        };
        Some((Self { unset, ..result }.poisoned_if(may_be_poison), evaluated.is_undefined | may_be_undefined))
    }
}
