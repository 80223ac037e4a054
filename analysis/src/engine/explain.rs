//! Which rules a fact rests on.

use rustc_hash::FxHashSet;

use super::graph::{Kind, NodeId};
use super::operation::Operation;
use super::store::FactId;
use super::{Analyzer, Call, Options};
use crate::{Fact, Facts};
use soundbits_llvm::ir::{Function, Module, Op, ValueId};

/// An explanation goes no further back than this many steps.
const DEEPEST: u32 = 24;
/// Of one step.
const MOST_CALLS: usize = 3;

/// One link in the chain behind a fact. The steps that it rests on follow it, one deeper.
#[derive(Clone)]
pub struct Step {
    /// Zero for the value that was asked about.
    pub depth: u32,
    /// The value that it is about.
    pub value: ValueId,
    /// The branch, switch, select or assume whose condition it uses, if any.
    pub condition: Option<ValueId>,
    /// Where the fact comes from, in a few words.
    pub ground: &'static str,
    /// What it found.
    pub fact: Fact,
    /// The first of the rules that give the fact from those of the next steps.
    pub calls: Vec<Call>,
    /// Whether the steps that it rests on are left out: they were given already, or lie too deep.
    pub is_cut: bool,
}

/// The chain of rules behind one of a function's `facts`, depth first. It goes as deep as it can in `lines` steps and calls.
pub fn explain(
    module: &Module,
    (function, facts): (&Function, &Facts),
    value: ValueId,
    options: &Options,
    lines: usize,
) -> Vec<Step> {
    let mut analyzer = Analyzer::new(module, options);
    analyzer.run_with(function, facts.given.clone());
    let fits = |steps: &Vec<Step>| steps.iter().map(|step| 1 + step.calls.len()).sum::<usize>() <= lines;
    let deeper = (2..=DEEPEST).map(|deepest| steps(&mut analyzer, function, value, deepest)).take_while(fits).last();
    deeper.unwrap_or_else(|| steps(&mut analyzer, function, value, 1))
}

fn steps(analyzer: &mut Analyzer, function: &Function, value: ValueId, deepest: u32) -> Vec<Step> {
    let (mut steps, mut seen) = (Vec::new(), FxHashSet::default());
    let mut pending = vec![(analyzer.graph.definitions[value.0 as usize], 0)];
    while let Some((id, depth)) = pending.pop() {
        let (node, is_shared) = (analyzer.graph.nodes[id.at()], id <= NodeId::TRUE);
        let fact = analyzer.store.shared(analyzer.graph.facts[id.at()]);
        // That nothing is known needs no reason, unless it is what was asked about.
        let is_vacuous = depth > 0 && fact == node.any;
        let sources = if is_vacuous { Vec::new() } else { analyzer.sources(id) };
        let is_cut = !sources.is_empty() && (depth == deepest || !seen.insert(id));
        steps.push(Step {
            depth,
            value: if depth == 0 { value } else { node.subject },
            condition: Some(node.site).filter(|&site| site != node.subject),
            ground: match id {
                NodeId::EMPTY => "it is never computed, or is poison",
                NodeId::UNKNOWN => "it has no facts",
                _ if is_shared => "a condition decides it",
                _ => ground(
                    node.kind,
                    function.value(node.subject).op,
                    function,
                    node.subject,
                    analyzer.given.get(&node.subject).is_some_and(|it| it == analyzer.store.scalar(fact)),
                ),
            },
            fact: analyzer.store.scalar(fact).expand(),
            calls: if is_cut || is_vacuous { Vec::new() } else { shortened(analyzer.calls_at(id)) },
            is_cut,
        });
        if !is_cut {
            pending.extend(sources.into_iter().rev().map(|source| (source, depth + 1)));
        }
    }
    steps
}

/// A step that goes through cases makes dozens of calls.
fn shortened(mut calls: Vec<Call>) -> Vec<Call> {
    calls.truncate(MOST_CALLS);
    calls
}

/// Visits the calls that hold at the fixed point: those for each instruction that can run, and for each condition that
/// one relies on. It gives the facts there.
pub fn rule_calls(module: &Module, function: &Function, visit: &mut dyn FnMut(Call)) -> Facts {
    let mut analyzer = Analyzer::new(module, &Options::default());
    let facts = analyzer.run(function);
    let mut runs = vec![false; function.values.len()];
    facts.order().iter().for_each(|&block| runs[function.block(block).instructions.range()].fill(true));
    for id in (0..analyzer.graph.nodes.len() as u32).map(NodeId) {
        if analyzer.solver.is_solved(id) && runs.get(analyzer.graph.nodes[id.at()].site.0 as usize) == Some(&true) {
            analyzer.calls_at(id).into_iter().for_each(&mut *visit);
        }
    }
    facts
}

impl Analyzer<'_> {
    fn calls_at(&mut self, id: NodeId) -> Vec<Call> {
        self.store.rules.log = Some(Default::default());
        self.graph.evaluate(id, &mut self.store, |operand| self.graph.facts[operand.at()]);
        self.store.rules.log.take().unwrap_or_default().take()
    }

    /// The nodes for values that this one is computed from.
    fn sources(&self, id: NodeId) -> Vec<NodeId> {
        let operands = self.graph.operands_of(id);
        let mut sources = match self.graph.nodes[id.at()].kind {
            Kind::Phi { .. } => {
                let taken =
                    operands[1..].chunks_exact(2).filter(|pair| self.graph.facts[pair[0].at()] != FactId::EMPTY);
                taken.map(|pair| pair[1]).chain([operands[0]]).collect()
            }
            Kind::OneOf | Kind::NoneOf => vec![operands[0]],
            Kind::Order { .. } => {
                let says_something = |node: &&NodeId| self.graph.facts[node.at()] != self.graph.nodes[node.at()].any;
                let is_variable = |node: &&NodeId| {
                    self.store.lanes(self.graph.facts[node.at()]).is_some()
                        || self.store.scalar(self.graph.facts[node.at()]).constant().is_none()
                };
                operands.iter().filter(says_something).filter(is_variable).copied().collect()
            }
            _ => operands.to_vec(),
        };
        sources.retain(|&source| source > NodeId::TRUE);
        sources
    }
}

fn ground(kind: Kind, op: Op, function: &Function, subject: ValueId, is_given: bool) -> &'static str {
    match kind {
        Kind::Leaf if matches!(op, Op::Constant(_)) => "a constant",
        Kind::Leaf if is_given && op == Op::Argument => "what every call passes",
        Kind::Leaf if is_given => "what the callee returns",
        Kind::Leaf if function.promises.contains_key(&subject) => "its attributes, metadata or alignment",
        Kind::Leaf if op == Op::Load => "what can be in memory",
        Kind::Leaf if op == Op::Freeze => "its operand may be poison",
        Kind::Leaf => "given",
        Kind::Phi { .. } => "the edges that can be taken",
        Kind::OneOf | Kind::NoneOf => "the cases of a switch",
        Kind::Apply(Operation::MEET) => "two facts that both hold",
        Kind::Apply(Operation::Assume(_)) => "a comparison that holds here",
        Kind::Apply(
            Operation::LeftOperand(..)
            | Operation::CastOperand(..)
            | Operation::AssumeOnes
            | Operation::FloatOperand(..),
        ) => "what is known of a value made from it",
        Kind::Apply(Operation::Join) => "either of two cases",
        Kind::Apply(Operation::CountTo) => "the loop ends when it gets to its limit",
        Kind::Apply(Operation::Trips) => "how often the loop can go round",
        Kind::Apply(Operation::Advance) => "its start, its step and how often the loop can go round",
        Kind::Apply(
            Operation::WithItself(..) | Operation::WithSum(..) | Operation::LowestOne | Operation::Rotate(_),
        ) => "one value, used twice",
        Kind::Order { .. } => "an order that follows from the sums and comparisons around two values",
        Kind::Apply(Operation::Checked(..)) => "a check for overflow",
        Kind::Apply(Operation::EitherBit) => "each bit of a shared operand, clear and then set",
        Kind::Apply(Operation::Difference(..)) => "its operands, and how they compare",
        Kind::Apply(_) | Kind::Block | Kind::Edge(_) => "its operands",
        Kind::Elements | Kind::Extract(_) | Kind::Insert(_) | Kind::Shuffle(_) | Kind::Reduce(..) | Kind::Recast(_) => {
            "its lanes"
        }
    }
}
