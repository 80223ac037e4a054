//! Evaluates terms, sharing no code but floating point with the native words that it is checked against.

use soundbits_domain::{Bits, Word};

use super::{Formula, Node, Op};

impl Formula {
    /// The root's value when variable `n` is `variables[n]`. Truth values are 0 and 1.
    pub fn eval(&self, variables: &[u128]) -> u128 {
        self.eval_all(variables)[self.nodes().len() - 1]
    }

    /// Likewise, the value of each node.
    pub fn eval_all(&self, variables: &[u128]) -> Vec<u128> {
        let nodes = self.nodes();
        let mut values: Vec<u128> = Vec::with_capacity(nodes.len());
        for node in nodes {
            let value = match node.op {
                Op::Var => variables[node.immediate as usize],
                Op::Const => node.immediate.into(),
                _ => {
                    let value = |index| values[node.argument(index)];
                    apply(node, nodes[node.argument(0)].width, [value(0), value(1), value(2)])
                }
            };
            values.push(value & u128::MAX >> (128 - node.width.max(1)));
        }
        values
    }
}

/// The result may have junk above the node's width.
#[inline(always)]
fn apply(node: &Node, first_width: u32, [a, b, c]: [u128; 3]) -> u128 {
    let signed = |value: u128| (value << (128 - first_width)) as i128 >> (128 - first_width);
    let amount = b.min(128) as u32;
    let native = |value: u128| Bits::new(first_width, value as u64);
    match node.op {
        Op::Not => !a,
        Op::And => a & b,
        Op::Or => a | b,
        Op::Xor => a ^ b,
        Op::Neg => a.wrapping_neg(),
        Op::Add => a.wrapping_add(b),
        Op::Sub => a.wrapping_sub(b),
        Op::Mul => a.wrapping_mul(b),
        Op::MulHigh => (a << (128 - node.width)).carrying_mul(b, 0).1,
        Op::UDiv => a.checked_div(b).unwrap_or(u128::MAX),
        Op::URem => a.checked_rem(b).unwrap_or(a),
        Op::Shl => a.unbounded_shl(amount),
        Op::LShr => a.unbounded_shr(amount),
        Op::AShr => signed(a).unbounded_shr(amount) as u128,
        Op::Eq => (a == b).into(),
        Op::Ult => (a < b).into(),
        Op::Slt => (signed(a) < signed(b)).into(),
        Op::Ite => [c, b][a as usize],
        Op::ZExt | Op::Result => a,
        Op::SExt => signed(a) as u128,
        Op::Concat => a << (node.width - first_width) | b,
        Op::Extract => a >> node.immediate,
        Op::FloatAdd => native(a).float_add(native(b)).unsigned().into(),
        Op::FloatMul => native(a).float_mul(native(b)).unsigned().into(),
        Op::FloatSqrt => native(a).float_sqrt().unsigned().into(),
        Op::ToFloat => native(a).to_float(node.width).unsigned().into(),
        Op::Var | Op::Const => unreachable!("leaves have no arguments"),
    }
}
