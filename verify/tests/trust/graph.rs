//! A rule's term graph as a program that can be changed, and run on either kind of word.

use soundbits_domain::float::Primitive;
use soundbits_domain::{Boolean, KnownBits, Operand, Word};
use soundbits_kernel::term::{BOOL, Formula, Node, Op, scope};
use soundbits_transfer::Shape;
use soundbits_verify::Rule;

/// Operators that can stand in for each other. A mutant takes the next one in its group.
const ALIKE: [&[Op]; 8] = [
    &[Op::And, Op::Or, Op::Xor],
    &[Op::Add, Op::Sub],
    &[Op::Mul, Op::MulHigh],
    &[Op::UDiv, Op::URem],
    &[Op::Shl, Op::LShr, Op::AShr],
    &[Op::Eq, Op::Ult, Op::Slt],
    &[Op::ZExt, Op::SExt],
    &[Op::Neg, Op::Not, Op::Result],
];

/// A node, and its position.
pub type Change = (usize, Node);

pub struct Graph {
    pub shape: Shape,
    /// The last one joins the result's two masks, and is not run.
    nodes: Vec<Node>,
}

impl Graph {
    pub fn of(rule: &Rule, shape: Shape) -> Self {
        let formula = scope(|| {
            let result = KnownBits::unpack(&rule.terms(&rule.variables(shape).0, shape, 0).unwrap().result);
            Formula::of(result.zeros().concat(result.ones()))
        });
        Self { shape, nodes: formula.nodes().to_vec() }
    }

    /// Another operator for each that has one, the lowest and the highest bit of each constant
    /// flipped, and each extraction moved by one place.
    pub fn changes(&self) -> Vec<Change> {
        let alternatives = |node: Node| -> Vec<Node> {
            let changed = |op, immediate| {
                let mut changed = node;
                (changed.op, changed.immediate) = (op, immediate);
                changed
            };
            let with = |immediate| changed(node.op, immediate);
            match node.op {
                Op::Const if node.width <= 1 => vec![with(node.immediate ^ 1)],
                Op::Const => vec![with(node.immediate ^ 1), with(node.immediate ^ 1 << (node.width - 1))],
                Op::Extract if node.immediate > 0 => vec![with(node.immediate - 1)],
                Op::Extract if node.width < self.nodes[node.argument(0)].width => vec![with(1)],
                op => {
                    let next =
                        |group: &&[Op]| Some(group[(group.iter().position(|&own| own == op)? + 1) % group.len()]);
                    ALIKE.iter().filter_map(next).map(|op| changed(op, 0)).collect()
                }
            }
        };
        let nodes = self.nodes.iter().enumerate();
        nodes.flat_map(|(at, &node)| alternatives(node).into_iter().map(move |node| (at, node))).collect()
    }

    pub fn run<W: Word>(&self, change: Option<Change>, operands: &[KnownBits<W>]) -> KnownBits<W> {
        // A node's value is in the half that fits its sort.
        let (no_word, no_truth) = (W::new(1, 0), W::Bool::constant(false));
        let mut values = vec![(no_word, no_truth); self.nodes.len()];
        let (root, nodes) = self.nodes.split_last().unwrap();
        for (at, node) in nodes.iter().enumerate() {
            let node = change.as_ref().filter(|change| change.0 == at).map_or(node, |change| &change.1);
            let arguments = [values[node.argument(0)], values[node.argument(1)], values[node.argument(2)]];
            match node.width {
                BOOL => values[at].1 = truth(node, arguments),
                _ => values[at].0 = word(node, arguments, operands),
            }
        }
        KnownBits::from_masks(values[root.argument(0)].0, values[root.argument(1)].0)
    }
}

#[inline(always)]
fn truth<W: Word>(node: &Node, [(x, p), (y, q), (_, r)]: [(W, W::Bool); 3]) -> W::Bool {
    match node.op {
        Op::Const => W::Bool::constant(node.immediate == 1),
        Op::Result => p,
        Op::Not => !p,
        Op::And => p & q,
        Op::Or => p | q,
        Op::Xor => p ^ q,
        Op::Ite => p.select(q, r),
        Op::Eq => x.equals(y),
        Op::Ult => x.ult(y),
        Op::Slt => x.slt(y),
        op => unreachable!("{op:?} gives no truth value"),
    }
}

#[inline(always)]
fn word<W: Word>(node: &Node, [(x, p), (y, _), (z, _)]: [(W, W::Bool); 3], operands: &[KnownBits<W>]) -> W {
    let number = node.immediate as usize;
    match node.op {
        Op::Var => [KnownBits::zeros, KnownBits::ones][number % 2](operands[number / 2]),
        Op::Const => W::new(node.width, node.immediate),
        Op::Result => x,
        Op::Not => !x,
        Op::Neg => -x,
        Op::And => x & y,
        Op::Or => x | y,
        Op::Xor => x ^ y,
        Op::Add => x + y,
        Op::Sub => x - y,
        Op::Mul => x * y,
        Op::MulHigh => x.mul_high(y),
        Op::UDiv => x.udiv(y),
        Op::URem => x.urem(y),
        Op::Shl => x << y,
        Op::LShr => x >> y,
        Op::AShr => x.ashr(y),
        Op::Ite => p.select(y, z),
        Op::ZExt => x.zext(node.width),
        Op::SExt => x.sext(node.width),
        Op::Extract => x.extract(number as u32, node.width),
        Op::Concat => x.concat(y),
        Op::Float => W::float(Primitive::ALL[number], [x, y, z], node.width),
        Op::Eq | Op::Ult | Op::Slt => unreachable!("a comparison gives no word"),
    }
}
