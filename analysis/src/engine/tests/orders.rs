//! Proves what each step of an order claims with Z3, at every width.

use std::ops::{Add, Mul, Sub};

use soundbits_domain::{Boolean, Word};
use soundbits_kernel::Method;
use soundbits_kernel::term::{MAX_TERM_WIDTH, Prop, Term};
use soundbits_llvm::ir::{Binary, Cast, Flags, Intrinsic, Op};

use super::identities::{Terms, prove_each};
use super::{INTEGER_OPERATIONS, WRAP_FLAGS, casts, flags_of};
use crate::engine::orders::steps::{Number, Readings, SIGNED, Step, UNSIGNED, bounds, congruent};

/// Wide enough for a signed product of two words. An unsigned one needs the sign bit too, and is compared as unsigned.
#[derive(Clone, Copy)]
struct Whole {
    term: Term,
    is_signed: bool,
    is_product: bool,
}

impl Whole {
    fn with(self, other: Self, term: Term) -> Self {
        Self { term, is_signed: self.is_signed || other.is_signed, is_product: self.is_product || other.is_product }
    }

    fn is_at_most(self, other: Self) -> Prop {
        let both = self.with(other, self.term);
        if both.is_product && !both.is_signed { self.term.ule(other.term) } else { self.term.sle(other.term) }
    }
}

macro_rules! operators {
    ($($operator:ident $method:ident $is_product:literal),*) => {$(
        impl $operator for Whole {
            type Output = Self;
            fn $method(self, other: Self) -> Self {
                Self { is_product: self.is_product || $is_product, ..self }.with(other, self.term.$method(other.term))
            }
        }
    )*};
}

operators!(Add add false, Sub sub false, Mul mul true);

impl Number for Whole {
    fn of(value: i8) -> Self {
        Self { term: Term::new(8, value as u64).sext(MAX_TERM_WIDTH), is_signed: false, is_product: false }
    }

    fn power_of_two(self) -> Self {
        // An amount is a literal here.
        let amount = soundbits_kernel::term::Formula::of(self.term).eval(&[]);
        Self { term: Term::new(MAX_TERM_WIDTH, 1 << amount), ..self }
    }
}

fn readings(word: Term) -> Readings<Whole> {
    let whole = |term, is_signed| Whole { term, is_signed, is_product: false };
    [whole(word.zext(MAX_TERM_WIDTH), false), whole(word.sext(MAX_TERM_WIDTH), true)]
}

/// All that the step claims, where it is `defined` and gives `result`.
fn claims(step: Step, flags: Flags, defined: Prop, [result, x, y]: [Term; 3]) -> Vec<Prop> {
    let ([r, x, y], mut claims) = ([result, x, y].map(readings), Vec::new());
    for is_signed in [UNSIGNED, SIGNED] {
        claims.extend(congruent(step, flags, is_signed, [x, y]).map(|found| match found.is_exact {
            true => found.number.term.equals(r[usize::from(is_signed)].term),
            false => found.number.term.trunc(result.width()).equals(result),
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

const METHODS: [Method; 2] = [Method::Integers, Method::BitBlast];

#[test]
fn each_binary_step_holds() {
    for op in INTEGER_OPERATIONS.into_iter().filter(|&op| Step::of(Op::Binary(op)).is_some()) {
        let is_shift = matches!(op, Binary::Shl | Binary::Lshr | Binary::Ashr);
        let is_on_bits = is_shift || matches!(op, Binary::And | Binary::Or | Binary::Xor);
        prove_each(if is_on_bits { &METHODS[1..] } else { &METHODS }, &format!("{op:?}"), |x, y| {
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
    prove_each(&METHODS, "an intrinsic", |x, y| {
        let cases =
            [Smax, Smin, Umax, Umin, UaddSat, UsubSat].map(|op| (op, y)).into_iter().chain([(Abs, Term::new(1, 1))]);
        vec![Prop::all(cases.flat_map(|(op, y)| claims_of(Op::Intrinsic(op), Flags::empty(), &[x, y], x.width())))]
    });
}

#[test]
fn each_cast_step_holds() {
    prove_each(&METHODS[1..], "a cast", |wide, _| {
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
    prove_each(&METHODS, "an offset", |x, y| {
        let with = |flags: Flags| {
            let fits = [(Flags::NUW, x.ule(x + y)), (Flags::NSW, y.is_negative().select((x + y).ult(x), x.ule(x + y)))];
            let defined = Prop::all(fits.into_iter().filter(|it| flags.contains(it.0)).map(|it| it.1));
            claims(Step::Advance, flags, defined, [x + y, x, y])
        };
        vec![Prop::all(WRAP_FLAGS.into_iter().flat_map(with))]
    });
}
