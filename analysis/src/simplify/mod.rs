//! What the facts and the demanded bits show could be simplified.

mod redundant;
mod users;
mod worth;

use std::cell::LazyCell;

use soundbits_domain::{Abstract, Bits128, Exact, KnownBits, Product, WithConstant, Word};
use soundbits_transfer::default_rule;
use soundbits_transfer::table::Key;

use crate::exact::Bests;
use crate::{Demands, Fact, Facts};
use soundbits_llvm::ir::{BlockId, Flags, FloatOp, Function, Op, ValueId};

/// A change that is valid by itself. Making one may make another wrong, so analyse again after each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Simplification {
    /// The value whose uses can be changed, the branch, or the user of a constant. For a dead block, its first instruction.
    pub value: ValueId,
    /// What was found.
    pub kind: Finding,
    /// What can take its place.
    pub replacement: Replacement,
    /// What that rests on.
    pub ground: Ground,
    /// The proved rule that allows it, unless the ground says it all.
    pub rule: Option<Key>,
    /// Whether the change reaches an instruction that must first lose its flags, as [`Demands::drops_flags`] says.
    pub drops_flags: bool,
    /// How many instructions would go.
    pub worth: u32,
}

/// The kinds of [`Simplification`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finding {
    /// An integer has one value.
    Constant,
    /// The instruction's operand at this position has one value there, though not everywhere.
    Use(u32),
    /// An `icmp` or an `fcmp` has one result.
    Comparison,
    /// A `br` or a `switch` goes one way.
    Branch,
    /// An `and` or an `or` changes nothing.
    Mask,
    /// An extension changes nothing, or need not copy the sign.
    Extension,
    /// An integer is poison whenever it is computed in a run with no undefined behaviour.
    Poison,
    /// No such run gets to a block.
    Dead,
}

/// What a [`Simplification`] puts in the place of its value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Replacement {
    /// This, in every lane.
    Constant(Bits128),
    /// An earlier value.
    Value(ValueId),
    /// The `zext` of this value, without flags.
    Zext(ValueId),
    /// A branch to this block.
    Jump(BlockId),
    /// `poison`.
    Poison,
    /// `unreachable`, for the whole of this block.
    Unreachable(BlockId),
}

/// Why a [`Simplification`] is valid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ground {
    /// By the plain facts, the replacement is the same value.
    Facts,
    /// Likewise, by the facts that [`exact`](crate::exact) found.
    Exact,
    /// Where the replacement differs, a flag makes the value poison.
    Flag,
    /// The replacement differs only in bits that are not demanded.
    Demand,
}

/// At most one for each value, or else for each of its operands, in the function's order. `bests` are the function's exact facts, if there are any.
pub fn simplifications(
    function: &Function,
    facts: &Facts,
    demands: &Demands,
    bests: Option<&Bests>,
) -> Vec<Simplification> {
    let view = |ground, bests| View { function, facts, demands, ground, bests };
    let exact = bests.map(|bests| view(Ground::Exact, Some(bests)));
    let views = [Some(view(Ground::Facts, None)), exact, Some(view(Ground::Demand, None))];
    let assumed = users::assumed(function);
    let reaches_flags = LazyCell::new(|| users::reaching_flags(function, demands));
    let is_pinned = |id: ValueId| function.value(id).flags.contains(Flags::PINNED);
    let find = |id: ValueId| {
        let may_go = !assumed.contains(&id) && !is_pinned(id);
        let found = views.iter().flatten().filter(|_| may_go).find_map(|view| view.find(id))?;
        Some(Simplification { drops_flags: found.ground == Ground::Demand && reaches_flags[id.0 as usize], ..found })
    };

    let is_kept = |found: &Simplification| matches!(found.kind, Finding::Use(at) if is_pinned(function.operands_of(found.value)[at as usize]));

    let mut found: Vec<_> = (0..function.arguments).map(ValueId).filter_map(find).collect();
    for block in (0..function.blocks.len() as u32).map(BlockId) {
        let first = ValueId(function.block(block).instructions.start);
        if facts.is_reachable(block) {
            for id in function.instructions(block) {
                match find(id) {
                    Some(own) => found.push(own),
                    None if assumed.contains(&id) || is_pinned(id) => {}
                    None => found.extend(view(Ground::Facts, None).constant_operands(id).filter(|it| !is_kept(it))),
                }
            }
        } else if function.value(first).op != Op::Unreachable && !function.instructions(block).any(is_pinned) {
            found.push(view(Ground::Facts, None).suggest(first, Finding::Dead, Replacement::Unreachable(block), None));
        }
    }
    worth::estimate(function, &mut found);
    found
}

/// What may be relied on, for one ground.
#[derive(Clone, Copy)]
struct View<'a> {
    function: &'a Function,
    facts: &'a Facts,
    demands: &'a Demands,
    ground: Ground,
    bests: Option<&'a Bests>,
}

impl View<'_> {
    fn find(self, id: ValueId) -> Option<Simplification> {
        match self.function.value(id).op {
            // An unused value needs no replacement.
            _ if self.ground == Ground::Demand => self.redundant(id).filter(|_| self.demands.mask(id) != 0),
            Op::Branch | Op::Switch => self.branch(id),
            _ => self.constant(id).or_else(|| self.redundant(id)),
        }
    }

    fn suggest(self, value: ValueId, kind: Finding, by: Replacement, rule: Option<Key>) -> Simplification {
        Simplification { value, kind, replacement: by, ground: self.ground, rule, drops_flags: false, worth: 0 }
    }

    fn constant(self, id: ValueId) -> Option<Simplification> {
        let value = self.function.value(id);
        value.ty.integer_width().filter(|_| !self.function.name_of(id).is_empty())?;
        let kind = if matches!(value.op, Op::Compare(_) | Op::Float(FloatOp::Fcmp(_))) {
            Finding::Comparison
        } else {
            Finding::Constant
        };
        match self.best(id).unwrap_or_else(|| self.facts.of(id)) {
            Fact::Empty => Some(self.suggest(id, Finding::Poison, Replacement::Poison, None)),
            Fact::Integer(fact) => {
                Some(self.suggest(id, kind, Replacement::Constant(only_member(fact.bits())?), Some(TO_CONSTANT.0)))
            }
            _ => None,
        }
    }

    fn constant_operands(self, user: ValueId) -> impl Iterator<Item = Simplification> {
        let is_open = move |operand: ValueId| {
            let is_integer = self.function.value(operand).ty.integer_width().is_some();
            is_integer && self.function.is_variable(operand) && self.constant(operand).is_none()
        };
        let open = self.function.operands_of(user).iter().zip(0..).filter(move |&(&operand, _)| is_open(operand));
        open.filter_map(move |(_, at)| {
            let constant = only_member(self.facts.bits_of_operand(user, at as usize)?)?;
            Some(self.suggest(user, Finding::Use(at), Replacement::Constant(constant), Some(TO_CONSTANT.0)))
        })
    }

    fn branch(self, id: ValueId) -> Option<Simplification> {
        let operands = self.function.operands_of(id);
        operands.first()?;
        let tested = only_member(self.operand(id, 0)?.bits())?;
        let is_taken = |&case: &ValueId| self.function.value(case).op == Op::Constant(tested.unsigned());
        let way = match self.function.value(id).op {
            Op::Branch => usize::from(tested.is_zero()),
            _ => operands[1..].iter().position(is_taken).map_or(0, |case| case + 1),
        };
        let target = self.function.successors(self.function.block_of(id))[way];
        Some(self.suggest(id, Finding::Branch, Replacement::Jump(target), Some(TO_CONSTANT.0)))
    }

    fn best(self, id: ValueId) -> Option<Fact> {
        Some(self.bests?.get(&id)?.fact)
    }

    /// What is known of an integer operand that has a value.
    fn operand(self, user: ValueId, index: usize) -> Option<Product<Bits128>> {
        let id = self.function.operands_of(user)[index];
        let Fact::Integer(fact) = self.facts.of_operand(user, index) else { return None };
        let fact = match (self.ground, self.best(id)) {
            (_, Some(Fact::Integer(best))) => soundbits_transfer::product::compare::assume_eq(fact, best),
            // A loop can carry the change back to the operand, whose bits then stay only if they are demanded.
            (Ground::Demand, _) => {
                let stays = Bits128::from_u128(fact.width(), self.demands.mask(id));
                Product::from_part(KnownBits::from_masks(fact.bits().zeros() & stays, fact.bits().ones() & stays))
            }
            _ => fact,
        };
        Some(fact).filter(|fact| !fact.is_empty())
    }
}

type ToConstant = fn(Exact<Bits128>, KnownBits<Bits128>) -> WithConstant<Bits128>;
const TO_CONSTANT: (Key, ToConstant) = default_rule!(demanded_bits::ToConstant);

fn only_member(bits: KnownBits<Bits128>) -> Option<Bits128> {
    let replacement = TO_CONSTANT.1(Exact::new(bits.ones().all_ones()), bits);
    (replacement.applies() && !bits.is_empty()).then(|| replacement.constant())
}
