//! Masks and extensions that change nothing, or nothing that is demanded.

use soundbits_domain::{Abstract, Bits128, Exact, KnownBits, Product, Word};
use soundbits_transfer::default_rule;
use soundbits_transfer::table::Key;

use super::{Finding, Ground, Replacement, Simplification, View, only_member};
use soundbits_llvm::ir::{Binary, Cast, Flags, Op, ValueId};

type Known = KnownBits<Bits128>;
type Rule = fn(Exact<Bits128>, Known, Known) -> soundbits_domain::Simplification<Bits128>;

const AND: [(Key, Rule); 2] = [default_rule!(demanded_bits::AndToLhs), default_rule!(demanded_bits::AndToRhs)];
const OR: [(Key, Rule); 2] = [default_rule!(demanded_bits::OrToLhs), default_rule!(demanded_bits::OrToRhs)];

impl View<'_> {
    pub(super) fn redundant(self, id: ValueId) -> Option<Simplification> {
        let value = self.function.value(id);
        let mask = if self.ground == Ground::Demand { self.demands.mask(id) } else { u128::MAX };
        let demand = Exact::new(Bits128::from_u128(value.ty.integer_width()?, mask));
        match value.op {
            Op::Binary(Binary::And) => self.mask(id, demand, AND),
            Op::Binary(Binary::Or) => self.mask(id, demand, OR),
            Op::Cast(Cast::Zext) | Op::Binary(Binary::Lshr) => self.round_trip(id, demand, false),
            Op::Binary(Binary::Ashr) => self.round_trip(id, demand, true),
            Op::Cast(Cast::Sext) => self.round_trip(id, demand, true).or_else(|| {
                let (rule, sext_to_zext) = default_rule!(demanded_bits::SextToZext);
                let zext = Replacement::Zext(self.function.operands_of(id)[0]);
                let applies = sext_to_zext(demand, self.operand(id, 0)?.bits()).applies();
                applies.then(|| self.suggest(id, Finding::Extension, zext, Some(rule)))
            }),
            _ => None,
        }
    }

    fn mask(self, id: ValueId, demand: Exact<Bits128>, rules: [(Key, Rule); 2]) -> Option<Simplification> {
        let (a, b) = (self.operand(id, 0)?.bits(), self.operand(id, 1)?.bits());
        let (&operand, (name, _)) = (self.function.operands_of(id).iter().zip(rules))
            .find(|&(&operand, (_, rule))| self.function.is_variable(operand) && rule(demand, a, b).applies())?;
        Some(self.suggest(id, Finding::Mask, Replacement::Value(operand), Some(name)))
    }

    /// A value that loses its high bits and is extended again: by two casts, or by two shifts.
    fn round_trip(self, id: ValueId, demand: Exact<Bits128>, is_signed: bool) -> Option<Simplification> {
        let (function, all) = (self.function, demand.word().all_ones());
        let inner = Some(function.operands_of(id)[0]).filter(|&inner| function.is_variable(inner))?;
        let kept = match (function.value(id).op, function.value(inner).op) {
            (Op::Cast(_), Op::Cast(Cast::Trunc)) => !(all << function.value(inner).ty.integer_width()?),
            (Op::Binary(_), Op::Binary(Binary::Shl)) => {
                let amount = function.operands_of(id)[1];
                let is_literal = !function.is_variable(amount) && amount == function.operands_of(inner)[1];
                all >> only_member(self.operand(id, 1)?.bits()).filter(|_| is_literal)?
            }
            _ => return None,
        };
        let original = function.operands_of(inner)[0];
        let is_same_type = function.value(original).ty == function.value(id).ty;
        let fact = self.operand(inner, 0).filter(|_| is_same_type && function.is_variable(original))?;
        let found = |rule| self.suggest(id, Finding::Extension, Replacement::Value(original), rule);

        // Extending with zeros is a mask. So is extending with anything, if only the kept bits are demanded.
        let masked = if is_signed { Known::any(fact.width()) } else { fact.bits() };
        let (rule, and_to_lhs) = AND[0];
        if and_to_lhs(demand, masked, Known::constant(kept)).applies() {
            return Some(found(Some(rule)));
        }
        if self.ground == Ground::Demand {
            return None;
        }
        let [least, greatest] = [!(kept >> 1), kept >> 1].map(|limit| Product::from_part(Known::constant(limit)));
        let (rule, sle) = default_rule!(product::IcmpSle);
        let always = |a: Product<Bits128>, b| sle(a, b).ones().bit(0);
        if is_signed && always(least, fact) && always(fact, greatest) {
            return Some(found(Some(rule)));
        }
        let flag = if is_signed { Flags::NSW } else { Flags::NUW };
        function.value(inner).flags.contains(flag).then(|| Simplification { ground: Ground::Flag, ..found(None) })
    }
}
