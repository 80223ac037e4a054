//! The primitives that a generic function calls, as a list of steps on registers.

use rustc_hash::FxHashMap;

use soundbits_domain::Boolean;
use soundbits_transfer::Shape;

use crate::Rule;
use crate::rule::fault::contain;
use crate::rule::program::FIRST_CHOICE;
use soundbits_kernel::term::{Formula, Node, Op, Term, scope};

/// One primitive.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Step {
    pub op: Op,
    /// Of the result.
    pub width: u32,
    /// Of the first argument.
    pub from_width: u32,
    /// An input's number, a constant, the lowest bit that is extracted, or the amount of a shift by a constant.
    pub immediate: Option<u64>,
    /// Unused ones repeat the first.
    pub arguments: [usize; 3],
}

/// A function from some words to some others.
#[derive(Clone, Debug)]
pub struct Program {
    /// Each with the register that it fills. Inputs and constants come first, and keep their registers.
    pub(super) steps: Vec<(Step, usize)>,
    pub(super) leaves: usize,
    pub(super) registers: usize,
    pub(super) outputs: Vec<usize>,
}

impl Program {
    /// That of a rule, unless it is a black box, needs more than one term or does not fit in lanes. Its inputs are each
    /// operand's words, and its outputs are the result's, which is empty for a defect.
    pub fn of(rule: &Rule, shape: Shape) -> Option<Self> {
        let words = || {
            let run = rule.terms(&rule.variables(shape).0, shape, FIRST_CHOICE)?;
            let mut words = run.result.words.to_vec();
            if rule.is_interpreted() {
                let empty = rule.result.empty(run.result.width)?.as_terms();
                let is_kept = run.is_safe() & !rule.result.is_as_precise_symbolic(&run.result, &empty);
                words.iter_mut().zip(empty.words).for_each(|(word, empty)| *word = is_kept.select(*word, empty));
            }
            (run.bounds.is_empty() && run.choices.is_empty()).then_some(words)
        };
        // A term that is past the limits may still be quick to run natively.
        let program = contain(rule, || Self::record(&[], |_| words().unwrap_or_default())).ok()?;
        (!program.outputs.is_empty() && program.widest() <= u64::BITS).then_some(program)
    }

    /// Records what `function` does with inputs of these `widths`.
    pub fn record(widths: &[u32], function: impl FnOnce(&[Term]) -> Vec<Term> + Send) -> Self {
        let formulas: Vec<Formula> = scope(|| {
            let inputs: Vec<Term> = (0..).zip(widths).map(|(number, &width)| Term::variable(number, width)).collect();
            function(&inputs).into_iter().map(Formula::of).collect()
        });
        let (mut steps, mut numbers) = (Vec::new(), FxHashMap::default());
        let outputs = formulas.iter().map(|formula| {
            let mut values: Vec<usize> = Vec::new();
            for node in formula.nodes() {
                // A register does not know its width, so neither of these needs a step.
                values.push(if matches!(node.op, Op::Result | Op::ZExt) {
                    values[node.argument(0)]
                } else {
                    *numbers.entry(step(node, formula.nodes(), &values)).or_insert_with_key(|&step| {
                        steps.push(step);
                        steps.len() - 1
                    })
                });
            }
            values[values.len() - 1]
        });
        let outputs = outputs.collect();
        Self::allocate(steps, outputs)
    }

    /// The width of its widest word, which the lanes must hold.
    pub fn widest(&self) -> u32 {
        self.steps.iter().map(|(step, _)| step.width.max(step.from_width)).max().unwrap_or(0)
    }

    /// The number of primitives that a run applies.
    pub fn length(&self) -> usize {
        self.steps.len() - self.leaves
    }

    /// Turns the positions of values into registers. Each is used again after its last reading, to stay in the cache.
    fn allocate(steps: Vec<Step>, outputs: Vec<usize>) -> Self {
        let (leaves, inner): (Vec<_>, Vec<_>) = (0..steps.len()).partition(|&at| steps[at].op.arity() == 0);
        let mut last_reader = vec![None; steps.len()];
        for &at in &inner {
            steps[at].arguments.iter().for_each(|&argument| last_reader[argument] = Some(at));
        }
        leaves.iter().chain(&outputs).for_each(|&kept| last_reader[kept] = None);

        let (mut homes, mut free, mut registers) = (vec![0; steps.len()], Vec::new(), 0);
        let place = |&at: &usize| {
            for argument in steps[at].arguments {
                free.extend(last_reader[argument].take_if(|reader| *reader == at).map(|_| homes[argument]));
            }
            homes[at] = free.pop().unwrap_or(registers);
            registers = registers.max(homes[at] + 1);
            (Step { arguments: steps[at].arguments.map(|argument| homes[argument]), ..steps[at] }, homes[at])
        };
        let placed = leaves.iter().chain(&inner).map(place).collect();
        Self { steps: placed, leaves: leaves.len(), registers, outputs: outputs.iter().map(|&at| homes[at]).collect() }
    }
}

/// `values` has the position among the steps of each earlier one of `nodes`.
fn step(node: &Node, nodes: &[Node], values: &[usize]) -> Step {
    let first = node.arguments().next();
    let immediate = match node.op {
        Op::Shl | Op::LShr => Some(nodes[node.argument(1)]).filter(|it| it.op == Op::Const).map(|it| it.immediate),
        _ => Some(node.immediate),
    };
    Step {
        op: node.op,
        width: node.width,
        from_width: first.map_or(node.width, |at| nodes[at].width),
        immediate,
        arguments: [0, 1, 2].map(|index| node.arguments().nth(index).or(first).map_or(0, |at| values[at])),
    }
}
