//! Looks for a chain of [links](crate::engine::orders) between the operands of a comparison.

use super::Lowering;
use crate::engine::graph::{Kind, NodeId};
use crate::engine::operation::Operation;
use crate::engine::orders::Link;
use crate::engine::store::FactId;
use soundbits_llvm::ir::{Cast, Flags, Op, Predicate, Scalar, ValueId};

/// How many values are reached from each operand. The nearest come first.
const MOST_REACHED: usize = 16;
/// Whether a chain holds is known only once the facts are, so several are tried.
const MOST_CHAINS: usize = 3;

/// A value at the end of a chain.
#[derive(Clone, Copy)]
struct Reached {
    value: ValueId,
    /// The last link with its operands, and the position of the value before it.
    step: Option<(Link, [ValueId; 2], usize)>,
    /// Whether the chain holds for every choice of an undef in the value, as it does past a comparison.
    is_settled: bool,
}

impl Lowering<'_> {
    /// `node`, which is that of the comparison `id`, decided if its operands are in order.
    pub(super) fn by_order(
        &mut self,
        id: ValueId,
        mut node: NodeId,
        predicate: Predicate,
        [a, b]: [ValueId; 2],
    ) -> NodeId {
        use Predicate::{Eq, Ne, Sge, Sgt, Sle, Slt, Uge, Ugt, Ule, Ult};
        if [a, b]
            .iter()
            .any(|&side| self.is_constant(side) || !matches!(self.function.value(side).ty.scalar, Scalar::Integer(2..)))
        {
            return node;
        }
        let orders: &[bool] = match predicate {
            Eq | Ne => &[false, true],
            Ult | Ule | Ugt | Uge => &[false],
            Slt | Sle | Sgt | Sge => &[true],
        };
        for (low, high, predicate) in [(a, b, predicate), (b, a, predicate.swapped())] {
            let (is_strict, truth) =
                (!matches!(predicate, Ule | Sle | Ugt | Sgt), matches!(predicate, Ne | Ult | Ule | Slt | Sle));
            for gap in self.gaps(id, [low, high], orders) {
                node = self.apply(Operation::Ordered { is_strict, truth }, id, &[node, gap]);
            }
        }
        node
    }

    /// A node for the gap along each chain, in each of the `orders`, which are signed or not.
    fn gaps(&mut self, id: ValueId, [low, high]: [ValueId; 2], orders: &[bool]) -> Vec<NodeId> {
        let (above, below) = (self.reach(low, true), self.reach(high, false));
        let meetings = (0..above.len()).flat_map(|up| (0..below.len()).map(move |down| (up, down)));
        let meets = |&(up, down): &(usize, usize)| {
            let (up, down) = (above[up], below[down]);
            up.value == down.value && (up.is_settled || down.is_settled || self.is_stable(up.value))
        };
        let (mut chains, mut gaps) = (Vec::<Vec<_>>::new(), Vec::new());
        for (up, down) in meetings.filter(meets) {
            let [up, down] = [steps(&above, up), steps(&below, down)];
            // A sum may use up some of the gap, so it comes after the side that has none.
            let spends = up.iter().any(|step| matches!(step.0, Link::SumBelow(..)));
            let chain = if spends { [down, up].concat() } else { [up, down].concat() };
            let is_new = |other: &Vec<_>| !other.iter().all(|step| chain.contains(step));
            if chains.len() < MOST_CHAINS && chains.iter().all(is_new) {
                chains.push(chain);
            }
        }
        for (chain, &is_signed) in chains.iter().flat_map(|chain| orders.iter().map(move |order| (chain, order))) {
            // A chain of comparisons in the other order needs the signs of its ends alone.
            let is_foreign = |step: &(Link, _)| matches!(step.0, Link::Compared(it) if is_signed != is_signed_order(it) && it != Predicate::Eq);
            let own_order = is_signed ^ (orders.len() == 1 && chain.iter().any(is_foreign));
            let zero = self.store.constant(self.function.value(low).ty.scalar, 0);
            let start = self.leaf(zero);
            let conversion = (own_order != is_signed).then_some((Link::Grows(own_order), [low, high], is_signed));
            let links = chain.iter().map(|&(link, sides)| (link, sides, own_order)).chain(conversion);
            gaps.push(links.fold(start, |gap, (link, [x, y], is_signed)| {
                let operands = [gap, self.scope.node(x), self.scope.node(y)];
                self.node_of_type(Kind::Apply(Operation::Gap(link, is_signed)), id, FactId::UNKNOWN, &operands)
            }));
        }
        if gaps.is_empty() { self.gaps_before_extension(id, [low, high], orders) } else { gaps }
    }

    /// Two values that are extended alike keep their order, and their gap.
    fn gaps_before_extension(&mut self, id: ValueId, sides: [ValueId; 2], orders: &[bool]) -> Vec<NodeId> {
        let (function, [first, second]) = (self.function, sides.map(|side| self.function.value(side).op));
        let is_signed = match first {
            Op::Cast(Cast::Zext) if first == second => false,
            Op::Cast(Cast::Sext) if first == second && orders.contains(&true) => true,
            _ => return Vec::new(),
        };
        let [low, high] = sides.map(|side| function.operands_of(side)[0]);
        let is_fit = function.value(low).ty == function.value(high).ty && self.width_of(low).is_some_and(|it| it > 1);
        if is_fit { self.gaps(id, [low, high], &[is_signed]) } else { Vec::new() }
    }

    /// `start`, and the values that may be above it, or below.
    fn reach(&self, start: ValueId, goes_up: bool) -> Vec<Reached> {
        let mut reached = vec![Reached { value: start, step: None, is_settled: false }];
        for at in 0..MOST_REACHED {
            let Some(&Reached { value, is_settled, .. }) = reached.get(at) else { break };
            let (definition, operands) = (self.function.value(value), self.function.operands_of(value));
            let compared = self.scope.relations(value).filter_map(|(predicate, other)| {
                let (predicate, sides) =
                    if goes_up { (predicate, [value, other]) } else { (predicate.swapped(), [other, value]) };
                let is_an_order = matches!(
                    predicate,
                    Predicate::Eq | Predicate::Ult | Predicate::Ule | Predicate::Slt | Predicate::Sle
                );
                is_an_order.then_some((other, Link::Compared(predicate), sides, true))
            });
            let computed = (0..operands.len().min(2)).filter_map(|index| {
                let link = Link::of(definition.op, definition.flags & (Flags::NSW | Flags::NUW), index, goes_up)?;
                Some((operands[index], link, link.operands(value, operands[index], operands[1 - index]), is_settled))
            });
            for (next, link, sides, is_settled) in compared.chain(computed) {
                let is_new = |it: &Reached| it.value != next || it.step.is_some_and(|step| step.2 == at);
                if reached.len() < MOST_REACHED && !self.is_constant(next) && reached.iter().all(is_new) {
                    reached.push(Reached { value: next, step: Some((link, sides, at)), is_settled });
                }
            }
        }
        reached
    }
}

/// The links from the value at `end` back to the first.
fn steps(reached: &[Reached], end: usize) -> Vec<(Link, [ValueId; 2])> {
    let all = std::iter::successors(reached[end].step, |step| reached[step.2].step);
    all.map(|(link, sides, _)| (link, sides)).collect()
}

fn is_signed_order(predicate: Predicate) -> bool {
    matches!(predicate, Predicate::Slt | Predicate::Sle)
}
