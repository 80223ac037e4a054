//! Evaluates terms, sharing no code but floating point with the native words that it is checked against.

use std::array;

use soundbits_domain::float::Primitive;
use soundbits_domain::{Bits, Word};

use super::{Formula, Node, Op};

impl Formula {
    /// The root's value when variable `n` is `variables[n]`. Truth values are 0 and 1.
    pub fn eval(&self, variables: &[u128]) -> u128 {
        self.eval_each([variables])[0]
    }

    /// Likewise for several sets of values at once, which is quicker than one by one.
    pub fn eval_each<const N: usize>(&self, variables: [&[u128]; N]) -> [u128; N] {
        self.values(variables)[self.nodes().len() - 1]
    }

    /// The value of each node when variable `n` is `variables[n]`.
    pub fn eval_all(&self, variables: &[u128]) -> Vec<u128> {
        self.values([variables]).into_flattened()
    }

    fn values<const N: usize>(&self, variables: [&[u128]; N]) -> Vec<[u128; N]> {
        let nodes = self.nodes();
        let mut values = Vec::with_capacity(nodes.len());
        for node in nodes {
            let mask = u128::MAX >> (128 - node.width.max(1));
            values.push(match node.op {
                Op::Var => variables.map(|variables| variables[node.immediate as usize] & mask),
                Op::Const => [node.immediate.into(); N],
                _ => {
                    let value = |index| &values[node.argument(index)];
                    apply(node, nodes[node.argument(0)].width, mask, [value(0), value(1), value(2)])
                }
            });
        }
        values
    }
}

#[inline(always)]
fn apply<const N: usize>(node: &Node, first_width: u32, mask: u128, [x, y, z]: [&[u128; N]; 3]) -> [u128; N] {
    macro_rules! each {
        (|$a:pat_param, $b:pat_param| $value:expr) => {
            array::from_fn(|lane| {
                let ($a, $b) = (x[lane], y[lane]);
                u128::from($value) & mask
            })
        };
    }
    let signed = |value: u128| (value << (128 - first_width)) as i128 >> (128 - first_width);
    let amount = |value: u128| value.min(128) as u32;
    let native = |value: u128| Bits::new(first_width, value as u64);
    match node.op {
        Op::Not => each!(|a, _| !a),
        Op::And => each!(|a, b| a & b),
        Op::Or => each!(|a, b| a | b),
        Op::Xor => each!(|a, b| a ^ b),
        Op::Neg => each!(|a, _| a.wrapping_neg()),
        Op::Add => each!(|a, b| a.wrapping_add(b)),
        Op::Sub => each!(|a, b| a.wrapping_sub(b)),
        Op::Mul => each!(|a, b| a.wrapping_mul(b)),
        Op::MulHigh => each!(|a, b| (a << (128 - node.width)).carrying_mul(b, 0).1),
        Op::UDiv => each!(|a, b| a.checked_div(b).unwrap_or(u128::MAX)),
        Op::URem => each!(|a, b| a.checked_rem(b).unwrap_or(a)),
        Op::Shl => each!(|a, b| a.unbounded_shl(amount(b))),
        Op::LShr => each!(|a, b| a.unbounded_shr(amount(b))),
        Op::AShr => each!(|a, b| signed(a).unbounded_shr(amount(b)) as u128),
        Op::Eq => each!(|a, b| a == b),
        Op::Ult => each!(|a, b| a < b),
        Op::Slt => each!(|a, b| signed(a) < signed(b)),
        Op::Ite => array::from_fn(|lane| [z, y][x[lane] as usize][lane]),
        Op::ZExt | Op::Result => *x,
        Op::SExt => each!(|a, _| signed(a) as u128),
        Op::Concat => each!(|a, b| a << (node.width - first_width) | b),
        Op::Extract => each!(|a, _| a >> node.immediate),
        Op::Float => array::from_fn(|lane| {
            let operands = [x, y, z].map(|operand| native(operand[lane]));
            Bits::float(Primitive::ALL[node.immediate as usize], operands, node.width).unsigned().into()
        }),
        Op::Var | Op::Const => unreachable!("leaves have no arguments"),
    }
}
