//! Evaluates terms, sharing no code but floating point with the native words that it is checked against.

use std::array;
use std::ops::{BitAnd, BitOr, BitXor, Not, Shl, Shr};

use ethnum::U256;
use soundbits_domain::float::Primitive;
use soundbits_domain::{Bits128, Word};

use super::{Formula, Node, Op};

impl Formula {
    /// The root's value when variable `n` is `variables[n]`. Truth values are 0 and 1, and of a word of more than 128 bits
    /// it is the low part.
    pub fn eval(&self, variables: &[u128]) -> u128 {
        self.eval_each([variables])[0]
    }

    /// Likewise for several sets of values at once, which is quicker than one by one.
    pub fn eval_each<const N: usize>(&self, variables: [&[u128]; N]) -> [u128; N] {
        self.low_values(variables)[self.nodes().len() - 1]
    }

    /// The value of each node when variable `n` is `variables[n]`.
    pub fn eval_all(&self, variables: &[u128]) -> Vec<u128> {
        self.low_values([variables]).into_flattened()
    }

    fn low_values<const N: usize>(&self, variables: [&[u128]; N]) -> Vec<[u128; N]> {
        let wide = || self.values::<U256, N>(variables).expect("no term is wider");
        self.values(variables).unwrap_or_else(|| wide().into_iter().map(|lanes| lanes.map(U256::low_bits)).collect())
    }

    /// `None` if a word does not fit the type.
    fn values<T: Number, const N: usize>(&self, variables: [&[u128]; N]) -> Option<Vec<[T; N]>> {
        let nodes = self.nodes();
        let mut values = Vec::with_capacity(nodes.len());
        for node in nodes {
            let mask = !T::from(0u128) >> T::BITS.checked_sub(node.width.max(1))?;
            values.push(match node.op {
                Op::Var => variables.map(|variables| T::from(variables[node.immediate as usize]) & mask),
                Op::Const => [u128::from(node.immediate).into(); N],
                _ => {
                    let value = |index| &values[node.argument(index)];
                    apply(node, nodes[node.argument(0)].width, mask, [value(0), value(1), value(2)])
                }
            });
        }
        Some(values)
    }
}

/// An unsigned integer whose arithmetic wraps.
trait Number:
    Copy
    + Ord
    + From<u128>
    + From<bool>
    + Not<Output = Self>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Shl<u32, Output = Self>
    + Shr<u32, Output = Self>
{
    const BITS: u32;

    fn low_bits(self) -> u128;
    fn plus(self, other: Self) -> Self;
    fn minus(self, other: Self) -> Self;
    fn times(self, other: Self) -> Self;
    fn quotient(self, other: Self) -> Option<Self>;
    fn remainder(self, other: Self) -> Option<Self>;

    /// By the schoolbook, on halves.
    fn high_product(self, other: Self) -> Self {
        let half = Self::BITS / 2;
        let low = |x: Self| x << half >> half;
        let middle = (self >> half).times(low(other)).plus(low(self).times(low(other)) >> half);
        let other_middle = low(self).times(other >> half).plus(low(middle));
        (self >> half).times(other >> half).plus(middle >> half).plus(other_middle >> half)
    }
}

macro_rules! numbers {
    ($($type:ident: $low:expr;)*) => {$(
        impl Number for $type {
            const BITS: u32 = $type::BITS;

            fn low_bits(self) -> u128 {
                $low(self)
            }

            fn plus(self, other: Self) -> Self {
                self.wrapping_add(other)
            }

            fn minus(self, other: Self) -> Self {
                self.wrapping_sub(other)
            }

            fn times(self, other: Self) -> Self {
                self.wrapping_mul(other)
            }

            fn quotient(self, other: Self) -> Option<Self> {
                self.checked_div(other)
            }

            fn remainder(self, other: Self) -> Option<Self> {
                self.checked_rem(other)
            }
        }
    )*};
}

numbers! {
    u128: u128::from;
    U256: U256::as_u128;
}

#[inline(always)]
fn apply<T: Number, const N: usize>(node: &Node, first_width: u32, mask: T, [x, y, z]: [&[T; N]; 3]) -> [T; N] {
    macro_rules! each {
        (|$a:pat_param, $b:pat_param| $value:expr) => {
            array::from_fn(|lane| {
                let ($a, $b) = (x[lane], y[lane]);
                Into::<T>::into($value) & mask
            })
        };
    }
    let zero = T::from(0u128);
    let sign = T::from(1u128) << (first_width.max(1) - 1);
    let amount = |value: T| (value < u128::from(T::BITS).into()).then(|| value.low_bits() as u32);
    let shifted_right = |value: T, by: T| amount(by).map_or(zero, |by| value >> by);
    let native = |value: T| Bits128::from_u128(first_width, value.low_bits());
    match node.op {
        Op::Not => each!(|a, _| !a),
        Op::And => each!(|a, b| a & b),
        Op::Or => each!(|a, b| a | b),
        Op::Xor => each!(|a, b| a ^ b),
        Op::Neg => each!(|a, _| zero.minus(a)),
        Op::Add => each!(|a, b| a.plus(b)),
        Op::Sub => each!(|a, b| a.minus(b)),
        Op::Mul => each!(|a, b| a.times(b)),
        Op::MulHigh => each!(|a, b| (a << (T::BITS - node.width)).high_product(b)),
        Op::UDiv => each!(|a, b| a.quotient(b).unwrap_or(mask)),
        Op::URem => each!(|a, b| a.remainder(b).unwrap_or(a)),
        Op::Shl => each!(|a, b| amount(b).map_or(zero, |by| a << by)),
        Op::LShr => each!(|a, b| shifted_right(a, b)),
        Op::AShr => each!(|a, b| if a < sign { shifted_right(a, b) } else { !shifted_right(a ^ mask, b) }),
        Op::Eq => each!(|a, b| a == b),
        Op::Ult => each!(|a, b| a < b),
        Op::Slt => each!(|a, b| a ^ sign < b ^ sign),
        Op::Ite => array::from_fn(|lane| if x[lane] == zero { z[lane] } else { y[lane] }),
        Op::ZExt | Op::Result => *x,
        Op::SExt => each!(|a, _| (a ^ sign).minus(sign)),
        Op::Concat => each!(|a, b| a << (node.width - first_width) | b),
        Op::Extract => each!(|a, _| a >> node.immediate as u32),
        Op::Float => array::from_fn(|lane| {
            let operands = [x, y, z].map(|operand| native(operand[lane]));
            Bits128::float(Primitive::ALL[node.immediate as usize], operands, node.width).unsigned().into()
        }),
        Op::Var | Op::Const => unreachable!("leaves have no arguments"),
    }
}
