//! The primitives that a generic function calls, as a list of steps on registers.

use rustc_hash::FxHashMap;

use soundbits_domain::{KnownBits, MAX_WIDTH};
use soundbits_transfer::Shape;

use crate::Rule;
use crate::fault::contain;
use crate::term::{Formula, Node, Op, Term, scope};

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

impl Rule {
    /// The program of a rule on known bits, unless it is a black box or does not fit in lanes. Its inputs are each
    /// operand's zeros and ones, and its outputs are the result's.
    pub fn program(&self, shape: Shape) -> Option<Program> {
        let widths: Vec<u32> = self.operation.signature.operands.iter().flat_map(|size| [size.at(shape); 2]).collect();
        let rule = |words: &[Term]| {
            let operands: Vec<_> = words.chunks(2).map(|masks| KnownBits::from_masks(masks[0], masks[1])).collect();
            let result =
                if self.is_compiled() { self.total_term(shape) } else { self.apply_symbolic(&operands, shape) };
            result.map_or_else(Vec::new, |result| vec![result.zeros(), result.ones()])
        };
        let is_recordable =
            self.is_on_known_bits() && (!self.is_compiled() || scope(|| self.total_term(shape).is_some()));
        // A term that is past the limits may still be quick to run natively.
        let program = is_recordable.then(|| contain(self, || Program::record(&widths, rule)))?.ok()?;
        (!self.is_black_box() && program.widest() <= MAX_WIDTH).then_some(program)
    }
}

impl Program {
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
