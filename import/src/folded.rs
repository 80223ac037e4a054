//! Terms that fold constants as they are built, so that the interpreter can see where a loop ends and what a pointer
//! points at.

use std::collections::BTreeSet;
use std::ops::{Add, BitAnd, BitOr, BitXor, Mul, Neg, Not, Shl, Shr, Sub};

use soundbits_domain::float::Primitive;
use soundbits_domain::{Bits128, Boolean, Choose, Native, Word};
use soundbits_kernel::term::{Id, Op, Prop, Term};

use super::masks::Masks;
use super::truth::{Truth, argument, inverse, operators};

/// An address that is chosen among more places than this is a plain sum.
const FEW_LITERALS: usize = 8;
const FEW_CONDITIONS: u32 = 2;

/// A word that may be able to tell its value.
pub trait Inspect: Word<Bool: Ord> + PartialEq {
    /// Whether it always can.
    const IS_NATIVE: bool;
    /// The value, if it can and that fits.
    fn known(self) -> Option<u64>;
    fn decided(truth: Self::Bool) -> Option<bool>;

    /// All the values that it may have, if it is a literal or is chosen among literals.
    fn literals(self) -> Option<BTreeSet<u64>> {
        self.known().map(|value| [value].into())
    }

    /// The sum, which is chosen among literals if it is itself.
    fn plus(self, addend: u64) -> Self {
        self + self.constant(addend)
    }

    /// The same value, through which nothing is folded. Marks with different numbers are different terms.
    fn marked(self, _number: usize) -> Self {
        self
    }
}

impl Inspect for Bits128 {
    const IS_NATIVE: bool = true;

    fn known(self) -> Option<u64> {
        self.unsigned().try_into().ok()
    }

    fn decided(truth: bool) -> Option<bool> {
        Some(truth)
    }
}

/// A term, and bits that it has for all values of its variables. If that is all of them, the term is a literal.
#[derive(Clone, Copy)]
pub struct Folded {
    pub term: Term,
    pub bits: Masks,
}

/// One operation on constants, on masks and on terms.
type Forms = (fn(Bits128, Bits128) -> Bits128, fn(Masks, Masks) -> Masks, fn(Term, Term) -> Term);

impl Inspect for Folded {
    const IS_NATIVE: bool = false;

    fn decided(truth: Truth) -> Option<bool> {
        truth.decided()
    }

    fn known(self) -> Option<u64> {
        self.bits.value()?.known()
    }

    fn literals(self) -> Option<BTreeSet<u64>> {
        let (mut literals, mut seen, mut pending) = (BTreeSet::new(), BTreeSet::new(), vec![self.term.0]);
        while let Some(term) = pending.pop() {
            match term.node().op {
                Op::Const => literals.extend([term.node().immediate]),
                Op::Ite => pending.extend(term.arguments().skip(1).filter(|&arm| seen.insert(arm))),
                _ => return None,
            }
        }
        Some(literals)
    }

    fn plus(self, addend: u64) -> Self {
        let literals = self.literals().filter(|all| addend != 0 && (2..=FEW_LITERALS).contains(&all.len()));
        let sums = literals.into_iter().flatten().map(|it| (self.constant(it), self.constant(it.wrapping_add(addend))));
        let chosen = sums.reduce(|(_, otherwise), (it, sum)| (it, self.equals(it).select(sum, otherwise)));
        chosen.map_or_else(|| self + self.constant(addend), |(_, sum)| sum)
    }

    fn marked(self, number: usize) -> Self {
        Term(Id::new(Op::Result, self.width(), number as u64, &[self.term.0])).into()
    }
}

impl PartialEq for Folded {
    fn eq(&self, other: &Self) -> bool {
        self.term == other.term
    }
}

impl From<Term> for Folded {
    fn from(term: Term) -> Self {
        match term.0.node() {
            node if node.op == Op::Const => Self::new(node.width, node.immediate),
            // A literal of more than 64 bits.
            node if node.op == Op::Concat && term.0.arguments().all(|half| half.node().op == Op::Const) => {
                Self::from(Term(argument(term.0, 0))).concat(Term(argument(term.0, 1)).into())
            }
            node => Self { term, bits: Masks::any(node.width) },
        }
    }
}

impl Folded {
    fn with(bits: Masks, term: impl FnOnce() -> Term) -> Self {
        Self { term: bits.value().map_or_else(term, Bits128::convert), bits }
    }

    fn is(self, value: u128) -> bool {
        self.bits.value() == Some(Bits128::from_u128(self.width(), value))
    }

    /// Whether every bit that may be set here is set in `other`.
    fn is_covered_by(self, other: Self) -> bool {
        self == other || (self.bits.may & !other.bits.must).is_zero()
    }

    /// The condition and the arms, if it is a choice between two literals.
    fn as_choice(self) -> Option<(Truth, Self, Self)> {
        let arm = |at| Some(Self::from(Term(argument(self.term.0, at)))).filter(|arm| arm.bits.value().is_some());
        (self.term.0.node().op == Op::Ite).then(|| Some((Truth(argument(self.term.0, 0)), arm(1)?, arm(2)?)))?
    }

    /// The width of the low field, if it is a struct in a register, and `other` is another with those fields.
    fn packed_like(self, other: Self) -> Option<u32> {
        let low = |it: Self| (it.term.0.node().op == Op::Concat).then(|| argument(it.term.0, 1).node().width);
        low(self)
            .filter(|&own| own % 8 == 0 && self != other && (other.bits.value().is_some() || low(other) == Some(own)))
    }

    fn binary(self, other: Self, (native, masks, term): Forms) -> Self {
        let value = self.bits.value().zip(other.bits.value()).map(|(x, y)| native(x, y));
        Self::with(value.map_or_else(|| masks(self.bits, other.bits), Masks::exactly), || term(self.term, other.term))
    }

    /// A count that only grows, or only falls, as bits are set. It is not folded bit by bit, so that it can be recognised.
    fn counted(self, native: fn(Bits128) -> Bits128, term: fn(Term) -> Term) -> Self {
        let [a, b] = [self.bits.must, self.bits.may].map(native);
        let bits = if a == b { Masks::exactly(a) } else { Masks { may: (a | b).fill_down(), must: a.zero() } };
        Self::with(bits, || term(self.term))
    }

    fn shifted(self, amount: Self, forms: Forms) -> Self {
        if amount.is(0) { self } else { self.binary(amount, forms) }
    }

    /// Asks `test` of each literal, if it is chosen among a few by at most so many conditions. That takes the -1, 0 and 1
    /// out of a three-way comparison.
    fn of_each_literal(self, depth: u32, test: &dyn Fn(Self) -> Truth) -> Option<Truth> {
        let (node, part) = (self.term.0.node(), |at| Self::from(Term(argument(self.term.0, at))));
        match node.op {
            _ if self.bits.value().is_some() => Some(test(self)),
            Op::ZExt => part(0).of_each_literal(depth, &|it| test(it.zext(node.width))),
            Op::Ite => {
                let arm = |at| part(at).of_each_literal(depth.checked_sub(1)?, test);
                Some(Truth(argument(self.term.0, 0)).select(arm(1)?, arm(2)?))
            }
            _ => None,
        }
    }

    /// The word whose sign bit alone it has.
    fn as_sign(self) -> Option<Term> {
        let sides = (self.term.0.node().op == Op::And).then(|| [0, 1].map(|at| Term(argument(self.term.0, at))))?;
        let is_sign = |side: Term| Self::from(side).bits.value() == Some(self.bits.may.sign_bit());
        (0..2).find(|&at| is_sign(sides[at])).map(|at| sides[1 - at])
    }

    fn compared(self, other: Self, masks: fn(Masks, Masks) -> Option<bool>, term: fn(Term, Term) -> Prop) -> Truth {
        let decided = |x: Self, y: Self| masks(x.bits, y.bits).map(Truth::constant);
        let of_literals = |x, y| decided(x, y).expect("both are literals");
        let by_cases = || match (self.bits.value(), other.bits.value()) {
            (_, Some(_)) => self.of_each_literal(FEW_CONDITIONS, &|it| of_literals(it, other)),
            (Some(_), _) => other.of_each_literal(FEW_CONDITIONS, &|it| of_literals(self, it)),
            _ => None,
        };
        decided(self, other).or_else(by_cases).unwrap_or_else(|| Truth(term(self.term, other.term).0))
    }
}

/// Some bits of `term`, taken from the part of it that they come from.
fn piece(term: Term, low: u32, width: u32) -> Term {
    let (node, part) = (term.0.node(), |index| Term(argument(term.0, index)));
    match node.op {
        _ if width == node.width => term,
        Op::Extract => piece(part(0), low + node.immediate as u32, width),
        Op::ZExt | Op::SExt if low + width <= part(0).width() => piece(part(0), low, width),
        Op::Concat if low + width <= part(1).width() => piece(part(1), low, width),
        Op::Concat if low >= part(1).width() => piece(part(0), low - part(1).width(), width),
        Op::LShr => match Folded::from(part(1)).known().filter(|&by| by <= u64::from(node.width - low - width)) {
            Some(by) => piece(part(0), low + by as u32, width),
            None => term.extract(low, width),
        },
        _ => term.extract(low, width),
    }
}

impl Word for Folded {
    type Bool = Truth;
    type Witness = ();

    fn new(width: u32, value: u64) -> Self {
        Self { term: Term::new(width, value), bits: Masks::exactly(Bits128::new(width, value)) }
    }

    fn width(self) -> u32 {
        self.bits.may.width()
    }

    fn equals(self, other: Self) -> Truth {
        match self.as_sign().filter(|_| other.is(0) && self.bits.value().is_none()) {
            _ if self == other => Truth::constant(true),
            Some(word) => !Truth(word.is_negative().0),
            None => self.compared(other, Masks::equals, Term::equals),
        }
    }

    fn ult(self, other: Self) -> Truth {
        self.compared(other, Masks::ult, Term::ult)
    }

    fn slt(self, other: Self) -> Truth {
        self.compared(other, Masks::slt, Term::slt)
    }

    fn mul_high(self, other: Self) -> Self {
        self.binary(other, (Bits128::mul_high, Masks::mul_high, Term::mul_high))
    }

    fn udiv(self, divisor: Self) -> Self {
        self.binary(divisor, (Bits128::udiv, Masks::udiv, Term::udiv))
    }

    fn urem(self, divisor: Self) -> Self {
        self.binary(divisor, (Bits128::urem, Masks::urem, Term::urem))
    }

    fn ashr(self, amount: Self) -> Self {
        self.shifted(amount, (Bits128::ashr, Masks::ashr, Term::ashr))
    }

    fn zext(self, width: u32) -> Self {
        if width == self.width() {
            self
        } else {
            Self::with(self.bits.map(|mask| mask.zext(width)), || self.term.zext(width))
        }
    }

    fn sext(self, width: u32) -> Self {
        if width == self.width() {
            self
        } else {
            Self::with(self.bits.map(|mask| mask.sext(width)), || self.term.sext(width))
        }
    }

    fn extract(self, low: u32, width: u32) -> Self {
        let piece = Self::from(piece(self.term, low, width));
        if piece.bits.value().is_some() {
            piece
        } else {
            Self::with(self.bits.map(|mask| mask.extract(low, width)), || piece.term)
        }
    }

    fn concat(self, low: Self) -> Self {
        Self::with(self.bits.zip(low.bits, Bits128::concat), || self.term.concat(low.term))
    }

    fn count_ones(self) -> Self {
        self.counted(Bits128::count_ones, Term::count_ones)
    }

    fn trailing_zeros(self) -> Self {
        self.counted(Bits128::trailing_zeros, Term::trailing_zeros)
    }

    fn leading_zeros(self) -> Self {
        self.counted(Bits128::leading_zeros, Term::leading_zeros)
    }

    fn float(primitive: Primitive, operands: [Self; 3], width: u32) -> Self {
        Term::float(primitive, operands.map(|operand| operand.term), width).into()
    }
}

impl Choose<Truth> for Folded {
    fn choose(condition: Truth, then: Self, otherwise: Self) -> Self {
        match Self::decided(condition) {
            Some(false) => otherwise,
            None if let Some(low) = then.packed_like(otherwise).or(otherwise.packed_like(then)) => {
                let field =
                    |start, width| condition.select(then.extract(start, width), otherwise.extract(start, width));
                field(low, then.width() - low).concat(field(0, low))
            }
            None if then != otherwise => {
                Self::with(then.bits.either(otherwise.bits), || condition.prop().select(then.term, otherwise.term))
            }
            _ => then,
        }
    }
}

operators! {
    Folded: BitAnd bitand |x, y| match () {
        () if x.is_covered_by(y) => x,
        () if y.is_covered_by(x) => y,
        () => Self::with(x.bits.zip(y.bits, Bits128::bitand), || x.term & y.term),
    };
    Folded: BitOr bitor |x, y| match () {
        () if x.is_covered_by(y) => y,
        () if y.is_covered_by(x) => x,
        () => Self::with(x.bits.zip(y.bits, Bits128::bitor), || x.term | y.term),
    };
    Folded: BitXor bitxor |x, y| match () {
        () if x == y => x.zero(),
        () if y.is(0) => x,
        () if y.is(u128::MAX) => !x,
        () => Self::with(x.bits.xor(y.bits), || x.term ^ y.term),
    };
    Folded: Add add |x, y| match () {
        () if x.is(0) => y,
        () if y.is(0) => x,
        () => Self::with(x.bits.add(y.bits), || x.term + y.term),
    };
    Folded: Sub sub |x, y| match () {
        () if x == y => x.zero(),
        () if y.is(0) => x,
        () => Self::with(x.bits.sub(y.bits), || if x.is(0) { -y.term } else { x.term - y.term }),
    };
    Folded: Mul mul |x, y| match (x.as_choice(), y.as_choice()) {
        (Some((condition, then, otherwise)), _) => condition.select(y * then, y * otherwise),
        (_, Some(_)) => y * x,
        _ if y.is(1) => x,
        _ if y.is(u128::MAX) => -x,
        _ => x.binary(y, (Bits128::mul, Masks::mul, Term::mul)),
    };
    Folded: Shl shl |x, y| x.shifted(y, (Bits128::shl, Masks::shl, Term::shl));
    Folded: Shr shr |x, y| x.shifted(y, (Bits128::shr, Masks::lshr, Term::shr));
}

impl Shl<u32> for Folded {
    type Output = Self;
    fn shl(self, amount: u32) -> Self {
        self << self.constant(amount.min(self.width()).into())
    }
}

impl Shr<u32> for Folded {
    type Output = Self;
    fn shr(self, amount: u32) -> Self {
        self >> self.constant(amount.min(self.width()).into())
    }
}

impl Neg for Folded {
    type Output = Self;
    fn neg(self) -> Self {
        self.zero() - self
    }
}

impl Not for Folded {
    type Output = Self;
    fn not(self) -> Self {
        Self::with(self.bits.not(), || Term(inverse(self.term.0)))
    }
}
