//! Proves what each step of an order claims with Z3, at every width where orders are kept.

use std::ops::{Add, Mul, Sub};

use soundbits_domain::{Boolean, Word};
use soundbits_kernel::Method;
use soundbits_kernel::term::{Formula, Prop, Term};
use soundbits_llvm::ir::{Binary, Cast, Flags, Intrinsic, Op};

use super::identities::{Terms, prove_each};
use super::{INTEGER_OPERATIONS, WRAP_FLAGS, casts, flags_of};
use crate::engine::orders::WIDEST_ORDERED;
use crate::engine::orders::steps::{Number, Readings, SIGNED, Step, UNSIGNED, bounds, congruent};

/// A signed word, which grows so that nothing wraps.
#[derive(Clone, Copy)]
struct Whole {
    term: Term,
    form: Form,
}

/// What lets a product be written as the solver knows it best.
#[derive(Clone, Copy)]
enum Form {
    Reading { word: Term, is_signed: bool },
    PowerOfTwo(u32),
    Other,
}

impl Whole {
    fn new(term: Term) -> Self {
        Self { term, form: Form::Other }
    }

    fn reading(word: Term, is_signed: bool) -> Self {
        Self {
            term: if is_signed { word } else { word.zext(word.width() + 1) },
            form: Form::Reading { word, is_signed },
        }
    }

    /// Both at one width, with `spare` bits above the wider.
    fn aligned(self, other: Self, spare: u32) -> [Term; 2] {
        [self, other].map(|it| it.term.sext(self.term.width().max(other.term.width()) + spare))
    }

    fn is_at_most(self, other: Self) -> Prop {
        let [low, high] = self.aligned(other, 0);
        low.sle(high)
    }

    fn equals(self, other: Self) -> Prop {
        let [ours, theirs] = self.aligned(other, 0);
        ours.equals(theirs)
    }
}

impl Add for Whole {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        let [ours, theirs] = self.aligned(other, 1);
        Self::new(ours + theirs)
    }
}

impl Sub for Whole {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        let [ours, theirs] = self.aligned(other, 1);
        Self::new(ours - theirs)
    }
}

impl Mul for Whole {
    type Output = Self;
    fn mul(self, other: Self) -> Self {
        match (self.form, other.form) {
            (_, Form::PowerOfTwo(0)) => self,
            (_, Form::PowerOfTwo(power)) => Self::new(self.term.concat(Term::new(power, 0))),
            (Form::Reading { word: x, is_signed }, Form::Reading { word: y, is_signed: also }) if is_signed == also => {
                Self::reading(if is_signed { x.mul_high_signed(y) } else { x.mul_high(y) }.concat(x * y), is_signed)
            }
            _ => panic!("no step has such a product"),
        }
    }
}

impl Number for Whole {
    fn of(value: i8) -> Self {
        Self::new(Term::new(i8::BITS, value as u64))
    }

    fn power_of_two(self) -> Self {
        // An amount is a literal here.
        let power = Formula::of(self.term).eval(&[]) as u32;
        Self { term: Term::from_u128(power + 2, 1 << power), form: Form::PowerOfTwo(power) }
    }
}

fn readings(word: Term) -> Readings<Whole> {
    [UNSIGNED, SIGNED].map(|is_signed| Whole::reading(word, is_signed))
}

/// All that the step claims, where it is `defined` and gives `result`.
fn claims(step: Step, flags: Flags, defined: Prop, [result, x, y]: [Term; 3]) -> Vec<Prop> {
    let ([r, x, y], mut claims) = ([result, x, y].map(readings), Vec::new());
    for is_signed in [UNSIGNED, SIGNED] {
        claims.extend(congruent(step, flags, is_signed, [x, y]).map(|found| match found.is_exact {
            true => found.number.equals(r[usize::from(is_signed)]),
            false => found.number.aligned(r[0], 0)[0].trunc(result.width()).equals(result),
        }));
    }
    bounds(step, flags, [r, x, y], |given, low, high| {
        claims.push(Whole::of(0).is_at_most(given).implies(low.is_at_most(high)))
    });
    claims.into_iter().map(|claim| defined.implies(claim)).collect()
}

fn claims_of(op: Op, flags: Flags, operands: &[Term], width: u32) -> Vec<Prop> {
    let (given, step) = (Terms::new(), Step::of(op).unwrap_or(Step::Intrinsic(Intrinsic::Abs)));
    let result = given.apply(op, flags, operands, width);
    claims(step, flags, given.are_defined(), [result, operands[0], operands[if step.takes_one() { 0 } else { 1 }]])
}

fn widths() -> impl Iterator<Item = u32> {
    1..=WIDEST_ORDERED
}

const METHODS: [Method; 2] = [Method::Integers, Method::BitBlast];

#[test]
fn each_binary_step_holds() {
    for op in INTEGER_OPERATIONS.into_iter().filter(|&op| Step::of(Op::Binary(op)).is_some()) {
        let is_shift = matches!(op, Binary::Shl | Binary::Lshr | Binary::Ashr);
        let is_on_bits = is_shift || matches!(op, Binary::And | Binary::Or | Binary::Xor);
        prove_each(widths(), if is_on_bits { &METHODS[1..] } else { &METHODS }, &format!("{op:?}"), |x, y| {
            // A shift by any other amount is poison.
            let seconds = if is_shift { (0..x.width()).map(|by| x.constant(by.into())).collect() } else { vec![y] };
            let with = |flags| seconds.iter().flat_map(move |&y| claims_of(Op::Binary(op), flags, &[x, y], x.width()));
            let all = Vec::from_iter(flags_of(op).into_iter().flat_map(with));
            if is_shift { vec![Prop::all(all)] } else { all }
        });
    }
}

#[test]
fn each_intrinsic_step_holds() {
    use Intrinsic::{Abs, Smax, Smin, UaddSat, Umax, Umin, UsubSat};
    prove_each(widths(), &METHODS, "an intrinsic", |x, y| {
        let cases =
            [Smax, Smin, Umax, Umin, UaddSat, UsubSat].map(|op| (op, y)).into_iter().chain([(Abs, Term::new(1, 1))]);
        vec![Prop::all(cases.flat_map(|(op, y)| claims_of(Op::Intrinsic(op), Flags::empty(), &[x, y], x.width())))]
    });
}

#[test]
fn each_cast_step_holds() {
    prove_each(widths(), &METHODS[1..], "a cast", |wide, _| {
        let claim = move |narrow, (cast, flags)| {
            let (x, width) = if cast == Cast::Trunc { (wide, narrow) } else { (wide.trunc(narrow), wide.width()) };
            claims_of(Op::Cast(cast), flags, &[x], width)
        };
        let copy = claims(Step::Copy, Flags::empty(), Prop::constant(true), [wide; 3]);
        vec![Prop::all(
            (1..wide.width()).flat_map(|narrow| casts().flat_map(move |cast| claim(narrow, cast))).chain(copy),
        )]
    });
}

#[test]
fn an_advance_holds() {
    prove_each(widths(), &METHODS, "an offset", |x, y| {
        let with = |flags: Flags| {
            let fits = [(Flags::NUW, x.ule(x + y)), (Flags::NSW, y.is_negative().select((x + y).ult(x), x.ule(x + y)))];
            let defined = Prop::all(fits.into_iter().filter(|it| flags.contains(it.0)).map(|it| it.1));
            claims(Step::Advance, flags, defined, [x + y, x, y])
        };
        vec![Prop::all(WRAP_FLAGS.into_iter().flat_map(with))]
    });
}
