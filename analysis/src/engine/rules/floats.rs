//! The rules on float classes. Constants go through the meanings that those rules are proved against.

use soundbits_domain::{
    Bits128, Denormals, Domain, FastMath, FloatClass, FloatMode, FloatModeDomain, KnownBits, Native, Word,
};
use soundbits_llvm::ir::FloatOp;
use soundbits_transfer::meaning::float::saturated;
use soundbits_transfer::{Family, Opcode};

use super::{Integer, Rules};
use crate::engine::operation::{FloatAction, FloatStep};
use crate::engine::scalar::exactly;
use crate::{Fact, Float};

impl<N: Native> Rules<N> {
    pub fn on_floats(&self, step: FloatStep, operands: [Fact<N>; 3]) -> Fact<N> {
        let (mode, width) = (FloatMode::of(N::new(FloatModeDomain::WIDTH, step.mode.into())), step.width.into());
        let with = |op| FloatStep { action: FloatAction::Compute(op), ..step };
        let constants = operands.map(|operand| match operand {
            Fact::Float(a) => a.constant,
            Fact::Integer(a) => a.range().is_constant().then(|| a.range().first()),
            _ => None,
        });
        match (step.action, operands) {
            (_, [Fact::Empty, ..]) => Fact::Empty,
            (FloatAction::Compute(FloatOp::Fcmp(always @ (0 | 15))), _) => {
                Fact::Integer(exactly(N::new(1, always.into())))
            }
            (FloatAction::Compute(op @ (FloatOp::FptouiSat | FloatOp::FptosiSat)), _) => {
                Fact::Integer(match constants[0] {
                    Some(x) => exactly(saturated(x, width, op == FloatOp::FptosiSat).value),
                    None => Integer::any(width),
                })
            }
            // It is fused or not, as the back end likes. The flags say nothing of the product.
            (FloatAction::Compute(FloatOp::Fmuladd), [a, b, c]) => {
                let unflagged = step.mode & !(1 << FastMath::Nnan as u8 | 1 << FastMath::Ninf as u8);
                let product = self.on_floats(FloatStep { mode: unflagged, ..with(FloatOp::Fmul) }, [a, b, a]);
                let sum = self.on_floats(with(FloatOp::Fadd), [product, c, product]);
                crate::engine::either(sum, self.on_floats(with(FloatOp::Fma), operands))
            }
            _ => match self.by_class(step.action, mode, operands, width) {
                Some((opcode, Fact::Float(a))) => {
                    Fact::Float(folded(opcode, mode, constants, width).map_or(a, Float::exactly))
                }
                Some((opcode, by_class)) => {
                    folded(opcode, mode, constants, width).map_or(by_class, |it| Fact::Integer(exactly(it)))
                }
                None => Fact::Unknown,
            },
        }
    }

    fn by_class(
        &self,
        action: FloatAction,
        mode: FloatMode<N>,
        operands: [Fact<N>; 3],
        width: u32,
    ) -> Option<(Opcode, Fact<N>)> {
        use FloatAction::{Compute, FromBits, Pass, ToBits};
        use FloatOp::*;
        let class = |at: usize| if let Fact::Float(a) = operands[at] { Some(a.class) } else { None };
        let bits = |at: usize| if let Fact::Integer(a) = operands[at] { Some(a.bits()) } else { None };
        let (float, integer) = (Fact::from, |bits| Fact::Integer(self.reduce(Integer::from_part(bits))));
        macro_rules! rules {
            ($($into:ident $operands:tt: $($action:pat => $opcode:ident),+;)*) => {
                match action {
                    $($($action => (Opcode::$opcode, $into(rules!(@call $opcode $operands))),)+)*
                    Compute(Fmuladd | FptouiSat | FptosiSat | Fcmp(_)) => return None,
                }
            };
            (@call $opcode:ident ($($operands:tt)*)) => { call!(self, float_class::$opcode($($operands)*)) };
        }
        Some(rules! {
            float (mode, class(0)?):
                Compute(Sqrt) => SqrtInMode, Compute(Fneg) => FnegInMode, Compute(Fabs) => FabsInMode,
                Compute(Canonicalize) => CanonicalizeInMode, Compute(Floor) => FloorInMode, Compute(Ceil) => CeilInMode,
                Compute(Trunc) => TruncInMode, Compute(Round) => RoundInMode, Compute(Roundeven) => RoundevenInMode;
            float (mode, class(0)?, class(1)?):
                Compute(Fadd) => FaddInMode, Compute(Fsub) => FsubInMode, Compute(Fmul) => FmulInMode,
                Compute(Fdiv) => FdivInMode, Compute(Copysign) => CopysignInMode, Pass => PhiInMode,
                Compute(Minimum) => MinimumInMode, Compute(Maximum) => MaximumInMode,
                Compute(Minimumnum) => MinimumnumInMode, Compute(Maximumnum) => MaximumnumInMode,
                Compute(Minnum) => MinnumInMode, Compute(Maxnum) => MaxnumInMode;
            float (mode, class(0)?, class(1)?, class(2)?): Compute(Fma) => FmaInMode;
            float (mode, class(0)?; width): Compute(Fpext) => FpextInMode, Compute(Fptrunc) => FptruncInMode;
            float (bits(0)?; width): Compute(Uitofp) => Uitofp, Compute(Sitofp) => Sitofp;
            float (bits(0)?): FromBits => BitcastToFloat;
            integer (class(0)?): ToBits => BitcastToInteger;
            integer (class(0)?; width): Compute(Fptoui) => Fptoui, Compute(Fptosi) => Fptosi;
            integer (class(0)?, class_test(bits(1)?)): Compute(IsFpclass) => IsFpclass;
            integer (mode, class(0)?, class(1)?):
                Compute(Fcmp(1)) => FcmpOeq, Compute(Fcmp(2)) => FcmpOgt, Compute(Fcmp(3)) => FcmpOge,
                Compute(Fcmp(4)) => FcmpOlt, Compute(Fcmp(5)) => FcmpOle, Compute(Fcmp(6)) => FcmpOne,
                Compute(Fcmp(7)) => FcmpOrd, Compute(Fcmp(8)) => FcmpUno, Compute(Fcmp(9)) => FcmpUeq,
                Compute(Fcmp(10)) => FcmpUgt, Compute(Fcmp(11)) => FcmpUge, Compute(Fcmp(12)) => FcmpUlt,
                Compute(Fcmp(13)) => FcmpUle, Compute(Fcmp(14)) => FcmpUne;
        })
    }

    /// Each kind apart, so that a square is not negative.
    pub fn float_with_itself(&self, step: FloatStep, a: Float<N>) -> Fact<N> {
        let results = parts(a).map(|part| self.on_floats(step, [Fact::Float(part); 3]));
        results.fold(Fact::Empty, crate::engine::either)
    }

    /// The kinds of `a` for which the step can give `result`.
    pub fn float_operand(
        &self,
        step: FloatStep,
        is_second: bool,
        a: Float<N>,
        [other, result]: [Fact<N>; 2],
    ) -> Fact<N> {
        let can_give = |&part: &Float<N>| {
            let [first, second] = if is_second { [other, Fact::Float(part)] } else { [Fact::Float(part), other] };
            match (self.on_floats(step, [first, second, first]), result) {
                (Fact::Integer(given), Fact::Integer(result)) => {
                    !given.is_empty() && !self.meet(given, result).is_empty()
                }
                (Fact::Float(given), Fact::Float(result)) => !given.class.meet(result.class).kinds().is_empty(),
                _ => true,
            }
        };
        parts(a).filter(can_give).map(Fact::Float).fold(Fact::Empty, crate::engine::either)
    }

    pub fn float_join(&self, a: Float<N>, b: Float<N>) -> Float<N> {
        let class =
            call!(self, float_class::PhiInMode(FloatMode::<N>::new([], [Denormals::Ieee; 2]), a.class, b.class));
        Float { class, constant: a.constant.filter(|_| a.constant == b.constant) }
    }
}

fn parts<N: Native>(a: Float<N>) -> impl Iterator<Item = Float<N>> {
    a.class.parts().map(move |class: FloatClass<N>| Float { class, ..a })
}

fn class_test<N: Native>(mask: KnownBits<N>) -> KnownBits<N> {
    mask.rearrange(|word| word.trunc(soundbits_domain::float::CLASS_COUNT))
}

/// The result on constants, if it is defined, and the same under each treatment of denormals and for each choice. Without
/// `nsz` no two choices can undo each other, so all are made at once.
fn folded<N: Native>(opcode: Opcode, mode: FloatMode<N>, constants: [Option<N>; 3], width: u32) -> Option<N> {
    let (signature, has_mode) = (opcode.signature(), opcode.family() == Family::FloatInMode);
    let operands =
        constants[..signature.operands.len() - usize::from(has_mode)].iter().copied().collect::<Option<Vec<_>>>()?;
    // The class of a constant is exact.
    if mode.has(FastMath::Nsz) || opcode == Opcode::IsFpclass {
        return None;
    }
    let modes = (0..1 << 4)
        .filter_map(|seed| FloatModeDomain::member(mode.convert(), Bits128::new(FloatModeDomain::WIDTH, seed)))
        .map(Native::convert::<N>);
    let run = |mode, choice| {
        let choices =
            signature.choices.iter().map(|size| N::new(size.at(soundbits_transfer::Shape::of(width)), choice));
        let inputs =
            Vec::from_iter(has_mode.then_some(mode).into_iter().chain(operands.iter().copied()).chain(choices));
        let outcome = opcode.meaning()(&inputs, width);
        outcome.defined.then_some(outcome.value)
    };
    let mut results = modes.flat_map(|mode| [run(mode, 0), run(mode, u64::MAX)]);
    let first = results.next()?;
    first.filter(|_| results.all(|other| other == first))
}
