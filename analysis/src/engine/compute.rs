//! Does one [`Operation`] on the facts about single lanes.

use soundbits_domain::{Abstract, KnownBits, Native, NonZero, PowerOfTwo, SignBits};

use super::counters;
use super::identities::{self, Algebra};
use super::operation::Operation;
use super::rules::{Integer, Rules};
use super::scalar::exactly;
use crate::Fact;
use soundbits_llvm::ir::{Binary, Cast, Flags, Intrinsic, Predicate};

impl<N: Native> Algebra for Rules<N> {
    type Value = Integer<N>;

    fn width(value: Integer<N>) -> u32 {
        value.width()
    }

    fn constant(width: u32, value: u128) -> Integer<N> {
        exactly(N::from_u128(width, value))
    }

    fn flagged(&self, op: Binary, flags: Flags, a: Integer<N>, b: Integer<N>) -> Integer<N> {
        self.binary(op, flags, a, b)
    }

    fn compare(&self, predicate: Predicate, a: Integer<N>, b: Integer<N>) -> Integer<N> {
        self.compare(predicate, a, b)
    }

    fn cast(&self, cast: Cast, flags: Flags, a: Integer<N>, width: u32) -> Integer<N> {
        self.cast(cast, flags, a, width)
    }

    fn assume(&self, predicate: Predicate, a: Integer<N>, b: Integer<N>) -> Integer<N> {
        self.assume(predicate, a, b)
    }
}

impl<N: Native> Rules<N> {
    /// No operand is empty. Those that the operation does not take repeat the first.
    pub fn compute(&self, operation: Operation, operands: [Fact<N>; 3]) -> Fact<N> {
        use Fact::{Float, Integer};
        match (operation, operands) {
            (Operation::Float(step), _) => self.on_floats(step, operands),
            (Operation::FloatWithItself(step), [Float(a), ..]) => self.float_with_itself(step, a),
            (Operation::FloatOperand(step, is_second), [Float(a), other, result]) => {
                self.float_operand(step, is_second, a, [other, result])
            }
            (_, [Integer(a), Integer(b), Integer(c)]) => Integer(self.on_integers(operation, [a, b, c])),
            (Operation::Join | Operation::Widen, [Float(a), Float(b), _])
            | (Operation::Select, [_, Float(a), Float(b)]) => Float(self.float_join(a, b)),
            (Operation::MEET, [Float(a), Float(b), _]) => {
                Float(crate::Float { class: a.class.meet(b.class), constant: a.constant.or(b.constant) })
            }
            _ => Fact::Unknown,
        }
    }

    pub fn on_integers(&self, operation: Operation, [a, b, c]: [Integer<N>; 3]) -> Integer<N> {
        match operation {
            Operation::Binary(op, flags) => self.binary(op, flags, a, b),
            Operation::WithItself(Binary::Mul, flags) => self.squared(flags, a),
            Operation::WithItself(op, flags) => identities::with_itself(self, op, flags, a),
            Operation::Difference(predicate, flags) => identities::difference(self, predicate, flags, [a, b]),
            Operation::WithSum(op, flags) => self.meet(self.binary(op, flags, a, c), self.with_sum(op, a, b)),
            Operation::EitherBit => self.meet(a, self.either_bit(b, c)),
            Operation::LowestOne => {
                let negated = self.plain(Binary::Sub, Self::constant(a.width(), 0), a);
                self.lowest_one(self.plain(Binary::And, a, negated), a)
            }
            Operation::Compare(predicate, flags) if flags.contains(Flags::SAMESIGN) => {
                self.meet(self.compare(predicate, a, b), self.compare(predicate.with_other_sign(), a, b))
            }
            Operation::Compare(predicate, _) => self.compare(predicate, a, b),
            Operation::Cast(cast, flags, width) => self.cast(cast, flags, a, width.into()),
            Operation::Intrinsic(intrinsic, flags) => self.any_intrinsic(intrinsic, flags, [a, b, c]),
            Operation::Rotate(is_left) => self.rotate(is_left, a, b),
            Operation::Order(is_signed, width) => identities::order(self, is_signed, width.into(), [a, b]),
            Operation::Overflows(op, flag) => self.may_overflow(op, flag, a, b),
            Operation::Checked(op, flag, is_second) => self.checked_operand(op, flag, is_second, [a, b, c]),
            Operation::Select => self.select(a, b, c),
            Operation::Join if Self::covers(a, b) => a,
            Operation::Join if Self::covers(b, a) => b,
            Operation::Join => self.join(a, b),
            Operation::Assume(Predicate::Eq) => self.meet(a, b),
            Operation::Assume(predicate) => self.assume(predicate, a, b),
            Operation::AssumeOnes => self.meet(a, with_ones(b)),
            Operation::LeftOperand(op, flags) => self.meet(a, identities::left_operand(self, op, flags, [a, b, c])),
            Operation::CastOperand(cast, flags) => self.meet(a, identities::cast_operand(self, cast, flags, [a, b])),
            Operation::Reduce => self.reduce(a),
            Operation::Widen => self.widen(a, b),
            Operation::CountTo => counters::count_to(self, a, b, c),
            Operation::Trips => counters::trips(self, a, b),
            Operation::Advance => counters::advance(self, a, b, c),
            Operation::Float(_) | Operation::FloatWithItself(_) | Operation::FloatOperand(..) => {
                unreachable!("{operation:?} may give no integer")
            }
        }
    }

    pub fn meet(&self, a: Integer<N>, b: Integer<N>) -> Integer<N> {
        match () {
            () if Self::covers(b, a) => a,
            () if Self::covers(a, b) => b,
            () => self.assume(Predicate::Eq, a, b),
        }
    }

    /// Each sign apart, since two factors of one sign give no negative product unless it wraps.
    fn squared(&self, flags: Flags, a: Integer<N>) -> Integer<N> {
        let of_sign = |predicate| {
            let a = self.assume(predicate, a, Self::constant(a.width(), 0));
            if a.is_empty() { a } else { self.binary(Binary::Mul, flags, a, a) }
        };
        self.square(self.join(of_sign(Predicate::Slt), of_sign(Predicate::Sge)), a)
    }

    /// `a op (a + b)`, for each value of the lowest unknown bit of `a`: so `a & (a - 1)` is even.
    fn with_sum(&self, op: Binary, a: Integer<N>, b: Integer<N>) -> Integer<N> {
        let bit = a.bits().unknown().lowest_one();
        let [clear, set] = [a.bits().with_zeros(bit), a.bits().with_ones(bit)].map(|bits| {
            let a = a.with(bits);
            self.plain(op, a, self.plain(Binary::Add, a, b))
        });
        self.join(clear, set)
    }

    fn may_overflow(&self, op: Binary, flag: Flags, a: Integer<N>, b: Integer<N>) -> Integer<N> {
        let by_bits = self.overflows(op, flag, a, b);
        if op == Binary::Mul || a.width() == 1 {
            return by_bits;
        }
        self.meet(by_bits, identities::overflows(self, op, flag, [a, b]))
    }

    /// Halves its way to each end of `x`, and leaves out every half in which the rule shows that the check ends otherwise.
    fn checked_operand(
        &self,
        op: Binary,
        flag: Flags,
        is_second: bool,
        [x, y, overflows]: [Integer<N>; 3],
    ) -> Integer<N> {
        let is_possible = |part: KnownBits<N>| {
            let part = self.reduce(x.with(x.bits().meet(part)));
            let [a, b] = if is_second { [y, part] } else { [part, y] };
            !part.is_empty() && !self.meet(self.may_overflow(op, flag, a, b), overflows).is_empty()
        };
        let (zero, is_signed) = (N::new(x.width(), 0), flag == Flags::NSW);
        let least = if is_signed { zero.sign_bit() } else { zero };
        let [first, last] = [least, !least].map(|end| match is_possible(KnownBits::constant(end)) {
            true => end,
            false => (0..x.width()).rfold(end, |end, index| {
                let bit = zero.one() << index;
                if is_possible(KnownBits::from_value(end, bit - bit.one())) { end } else { end ^ bit }
            }),
        });
        let orders = if is_signed { [Predicate::Sge, Predicate::Sle] } else { [Predicate::Uge, Predicate::Ule] };
        self.assume(orders[1], self.assume(orders[0], x, exactly(first)), exactly(last))
    }

    fn any_intrinsic(&self, intrinsic: Intrinsic, flags: Flags, [a, b, c]: [Integer<N>; 3]) -> Integer<N> {
        let (width, sign) = (a.width(), 1 << (a.width() - 1));
        let (op, flag, limits) = match intrinsic {
            Intrinsic::UaddSat => (Binary::Add, Flags::NUW, [u128::MAX; 2]),
            Intrinsic::UsubSat => (Binary::Sub, Flags::NUW, [0; 2]),
            Intrinsic::SaddSat => (Binary::Add, Flags::NSW, [sign, sign - 1]),
            Intrinsic::SsubSat => (Binary::Sub, Flags::NSW, [sign - 1, sign]),
            // A count is the same as its flagged form where there is no zero to count.
            Intrinsic::Ctlz | Intrinsic::Cttz if a.non_zero().holds() => {
                return self.intrinsic(intrinsic, Flags::EXACT, [a, b, c]);
            }
            _ => return self.intrinsic(intrinsic, flags, [a, b, c]),
        };
        // A saturated result is the exact one, or else the limit that the sign of `b` moves it to.
        let cases = [Predicate::Slt, Predicate::Sge].into_iter().zip(limits).filter(|&(predicate, _)| {
            let b = self.assume(predicate, b, Self::constant(width, 0));
            !b.is_empty() && self.may_overflow(op, flag, a, b).contains(N::new(1, 1))
        });
        let exact = self.binary(op, flag, a, b);
        let either = cases.fold(exact, |so_far, (_, limit)| self.join(so_far, Self::constant(width, limit)));
        self.meet(either, self.intrinsic(intrinsic, flags, [a, b, c]))
    }

    /// Guesses where a growing value will end. The solver checks the guess, so no fact rests on this.
    fn widen(&self, old: Integer<N>, joined: Integer<N>) -> Integer<N> {
        let (width, unknown) = (old.width(), old.bits().unknown());
        let lost = joined.bits().unknown() & !unknown;
        let spreads_down = !unknown.is_zero() && !(lost & !unknown.fill_up()).is_zero();
        let spread = if spreads_down { lost.all_ones() } else { lost.fill_up() };
        let bits = KnownBits::from_value(joined.bits().ones(), joined.bits().unknown() | spread);
        let keeps_sign_bits = old.sign_bits().words == joined.sign_bits().words && !unknown.is_zero();
        // Any two small numbers look like powers of two.
        let keeps_power = !unknown.is_zero();
        let guess = Integer::new(
            bits,
            self.widen_range(old.range(), joined.range()),
            if keeps_sign_bits { joined.sign_bits() } else { SignBits::any(width) },
            if unknown.is_zero() { NonZero::any(width) } else { joined.non_zero() },
            if keeps_power { joined.power_of_two() } else { PowerOfTwo::any(width) },
        );
        self.reduce(guess)
    }
}

/// The words whose number of ones is in `count`: those are the definitions of two parts.
fn with_ones<N: Native>(count: Integer<N>) -> Integer<N> {
    let (width, non_zero) = (count.width(), count.non_zero().holds());
    let power = PowerOfTwo::new(width, count.range().max().to_u128() <= 1, non_zero);
    Integer::from_part(power).with(NonZero::new(width, non_zero))
}

/// What holds of a value that has one of two facts.
pub fn either<N: Native>(a: Fact<N>, b: Fact<N>) -> Fact<N> {
    match (a, b) {
        (Fact::Empty, other) | (other, Fact::Empty) => other,
        _ => Rules::new(None).on().compute(Operation::Join, [a, b, a]),
    }
}
