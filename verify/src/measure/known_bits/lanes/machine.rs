//! Applies a program's steps to columns of lanes, with the best instructions that the processor has.

use soundbits_domain::float::Primitive;
use soundbits_domain::{Boolean, Word};

use super::program::Step;
use super::{Block, Instructions, LANES, Lane, Lanes, Program, Truths};
use soundbits_kernel::term::{BOOL, Op};

/// Enough to repay looking up a step, and to hold a sweep's row of 3^6 cases.
const BLOCKS: usize = 729usize.div_ceil(LANES);

/// One value in each of many cases.
#[derive(Clone, Copy)]
#[repr(align(32))]
pub struct Column<T>(pub [Block<T>; BLOCKS]);

impl<T: Lane> Column<T> {
    /// The same value in every case.
    pub fn filled(value: T) -> Self {
        Self([[value; LANES]; BLOCKS])
    }

    /// The values, in order.
    #[inline]
    pub fn cells(&self) -> &[T] {
        self.0.as_flattened()
    }

    /// Likewise.
    #[inline]
    pub fn cells_mut(&mut self) -> &mut [T] {
        self.0.as_flattened_mut()
    }
}

/// A program, and the registers for running it on lanes of `T`.
pub struct Machine<'a, T> {
    program: &'a Program,
    instructions: Instructions,
    registers: Vec<Column<T>>,
}

impl<'a, T: Lane> Machine<'a, T> {
    /// # Panics
    /// If the program has a word that is wider than `T`.
    pub fn new(program: &'a Program, instructions: Instructions) -> Self {
        assert!(program.widest() <= T::BITS, "the lanes are too narrow");
        let mut registers = vec![Column::filled(T::zero()); program.registers];
        for (Step { width, immediate, .. }, home) in &program.steps[..program.leaves] {
            let value = immediate.unwrap_or(0);
            registers[*home] = Column::filled(if *width == BOOL { T::all_if(value == 1) } else { T::wrap(value) });
        }
        Self { program, instructions, registers }
    }

    /// Runs every case. `fill` gets the number and the column of each input that is read.
    pub fn run(&mut self, mut fill: impl FnMut(usize, &mut Column<T>)) {
        let (leaves, steps) = self.program.steps.split_at(self.program.leaves);
        for (step, home) in leaves.iter().filter(|(step, _)| step.op == Op::Var) {
            fill(step.immediate.unwrap_or(0) as usize, &mut self.registers[*home]);
        }
        self.instructions.run(
            #[inline(always)]
            || apply(steps, &mut self.registers),
        );
    }

    /// One of the last run's outputs.
    pub fn output(&self, index: usize) -> &Column<T> {
        &self.registers[self.program.outputs[index]]
    }
}

#[inline(always)]
fn apply<T: Lane>(steps: &[(Step, usize)], registers: &mut [Column<T>]) {
    for &(Step { op, width, from_width, immediate, arguments: [a, b, c] }, home) in steps {
        // The logical operators take a truth value as a word that fills its lane.
        let [width, from_width] = [width, from_width].map(|width| if width == BOOL { T::BITS } else { width });
        let number = immediate.unwrap_or(0).min(T::BITS.into()) as u32;
        // A macro, since a closure that is not inlined would lose the instructions that were chosen.
        macro_rules! each {
            (|$x:pat_param, $y:pat_param $(, $z:ident)?| $result:expr) => {
                for block in 0..BLOCKS {
                    let ($x, $y) = (Lanes::of(from_width, registers[a].0[block]), registers[b].0[block]);
                    $(let $z = registers[c].0[block];)?
                    registers[home].0[block] = $result;
                }
            };
        }
        let word = |values| Lanes::<T>::of(from_width, values);
        match op {
            Op::Not => each!(|x, _| (!x).values()),
            Op::And => each!(|x, y| (x & word(y)).values()),
            Op::Or => each!(|x, y| (x | word(y)).values()),
            Op::Xor => each!(|x, y| (x ^ word(y)).values()),
            Op::Neg => each!(|x, _| (-x).values()),
            Op::Add => each!(|x, y| (x + word(y)).values()),
            Op::Sub => each!(|x, y| (x - word(y)).values()),
            Op::Mul => each!(|x, y| (x * word(y)).values()),
            Op::MulHigh => each!(|x, y| x.mul_high(word(y)).values()),
            Op::UDiv => each!(|x, y| x.udiv(word(y)).values()),
            Op::URem => each!(|x, y| x.urem(word(y)).values()),
            Op::Shl if immediate.is_some() => each!(|x, _| (x << number).values()),
            Op::LShr if immediate.is_some() => each!(|x, _| (x >> number).values()),
            Op::Shl => each!(|x, y| (x << word(y)).values()),
            Op::LShr => each!(|x, y| (x >> word(y)).values()),
            Op::AShr => each!(|x, y| x.ashr(word(y)).values()),
            Op::Eq => each!(|x, y| x.equals(word(y)).0),
            Op::Ult => each!(|x, y| x.ult(word(y)).0),
            Op::Slt => each!(|x, y| x.slt(word(y)).0),
            Op::Ite => each!(|x, y, z| Truths(x.values()).select(word(y), word(z)).values()),
            Op::SExt => each!(|x, _| x.sext(width).values()),
            Op::Extract => each!(|x, _| x.extract(number, width).values()),
            Op::Concat => each!(|x, y| x.concat(Lanes::of(width - from_width, y)).values()),
            Op::Float => {
                let primitive = Primitive::ALL[immediate.unwrap_or(0) as usize];
                each!(|x, y, z| Lanes::float(primitive, [x, word(y), word(z)], width).values())
            }
            Op::Var | Op::Const | Op::ZExt | Op::Result => unreachable!("{op:?} takes no step"),
        }
    }
}
