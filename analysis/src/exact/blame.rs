//! Finds the instruction where the rules first lose something, and the least of its expression that shows the loss.

use soundbits_domain::{Bits128, Native, Product, Word};

use super::build::expression;
use super::expression::Kind;
use super::memo::Solver;
use super::pattern::pattern;
use super::summary::Summary;
use super::view::{Improved, View};
use soundbits_llvm::ir::{Flags, ValueId};

/// What one fact lacks that another has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Loss {
    /// The number of known bits.
    pub bits: u64,
    /// A smaller range.
    pub range: bool,
    /// More sign bits.
    pub sign_bits: bool,
    /// That it is not zero.
    pub non_zero: bool,
    /// That it has one set bit at most.
    pub power_of_two: bool,
    /// That there is no value at all.
    pub emptiness: bool,
}

impl Loss {
    /// What `better` says and `worse` does not. An empty fact is a loss of its own kind, and counts no bits.
    pub(super) fn between(worse: Product<Bits128>, better: Product<Bits128>) -> Self {
        if better.is_empty() || worse.is_empty() {
            return Self { emptiness: !worse.is_empty(), ..Self::default() };
        }
        let gains = |says: fn(Product<Bits128>) -> bool| says(better) && !says(worse);
        Self {
            bits: (better.bits().known() & worse.bits().unknown()).popcount().into(),
            range: better.range().span().ult(worse.range().span()),
            sign_bits: worse.sign_bits().count().ult(better.sign_bits().count()),
            non_zero: gains(|fact| fact.non_zero().holds()),
            power_of_two: gains(|fact| fact.power_of_two().at_most_one_bit()),
            emptiness: false,
        }
    }

    /// Both losses together.
    pub(super) fn and(self, other: Self) -> Self {
        Self {
            bits: self.bits + other.bits,
            range: self.range || other.range,
            sign_bits: self.sign_bits || other.sign_bits,
            non_zero: self.non_zero || other.non_zero,
            power_of_two: self.power_of_two || other.power_of_two,
            emptiness: self.emptiness || other.emptiness,
        }
    }

    /// Whether anything is lost.
    pub fn is_any(self) -> bool {
        self != Self::default()
    }
}

/// A loss, and where it arises.
pub struct Blame {
    pub value: ValueId,
    pub pattern: String,
    pub loss: Loss,
}

/// The loss that arises at the first of `operations`, whose `plain` fact was improved to `best`.
/// `None` if it only inherits what was lost at its operands.
pub fn blame(
    solver: &Solver,
    view: View,
    operations: &[ValueId],
    improved: &Improved,
    [plain, best]: [Product<Bits128>; 2],
) -> Option<Blame> {
    // What a best rule for this one instruction would give: from plain operands, and at most from the best ones.
    let alone = |improved| solver.solve(expression(view, &operations[..1], improved).0);
    let by_best_rule = alone(None).bound.sharpen(plain);
    let inherited = alone(Some(improved)).seen.sharpen(plain);
    let (of_rule, of_context) = (Loss::between(plain, by_best_rule), Loss::between(inherited, best));

    let (operations, improved, goal) = match (of_context.is_any(), of_rule.is_any()) {
        (true, _) => (operations, Some(improved), best),
        (_, true) => (&operations[..1], None, by_best_rule),
        _ => return None,
    };
    let goal = Summary::of(goal);
    // Turns operations into variables, nearest first, for as long as the goal still follows.
    let (mut least, mut kept) = expression(view, operations, improved);
    let mut next = 1;
    while next < kept.len() {
        let (smaller, left) = expression(view, &[&kept[..next], &kept[next + 1..]].concat(), improved);
        if solver.implies(smaller.clone(), goal) {
            (least, kept) = (smaller, left);
        } else {
            next += 1;
        }
    }
    let mut bare = least.clone();
    for node in &mut bare.nodes {
        if let Kind::Apply(_, flags) = &mut node.kind {
            *flags = Flags::empty();
        }
    }
    let needs_flags = bare != least && !solver.implies(bare.clone(), goal);
    let pattern = pattern(if needs_flags { &least } else { &bare });
    Some(Blame { value: operations[0], pattern, loss: of_rule.and(of_context) })
}
