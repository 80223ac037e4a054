//! Keeps a program well formed while it grows, and picks operands from what is in scope.

use itertools::Itertools;
use rand::{RngExt, SeedableRng};

use super::numbers::{Random, number, pick};
use super::program::{
    Block, Exit, Global, Literal, Op, Operand, Program, Promise, Scalar, Type, Variable, ones, signed,
};

const WIDTHS: [u32; 19] = [2, 3, 3, 4, 4, 5, 8, 8, 8, 8, 16, 32, 32, 33, 64, 64, 65, 128, 128];
/// Too wide to be analysed.
const HUGE: u32 = 80;

pub struct Builder {
    pub program: Program,
    pub random: Random,
    /// The block that grows.
    pub at: usize,
    /// For each block, the variables whose definitions dominate its end so far.
    scopes: Vec<Vec<usize>>,
    /// PerInput types, so that values meet. The first is the most common.
    pub types: Vec<Type>,
    /// Chances that differ between programs, since each of them spoils runs.
    flag_chance: f64,
    undef_chance: f64,
    pub noundef_chance: f64,
}

impl Builder {
    pub fn new(seed: u64) -> Self {
        let mut random = Random::seed_from_u64(seed);
        let main = Type::integer(pick(&mut random, &WIDTHS));
        let mut types = vec![main; 3];
        let extras = [
            (0.6, Type::integer(pick(&mut random, &WIDTHS))),
            (0.2, Type::BIT),
            (0.05, Type::integer(HUGE)),
            (0.15, Type { lanes: random.random_range(2..=4), ..main }),
            (0.15, Type::POINTER),
            (0.2, Type::of(Scalar::Float)),
        ];
        types.extend(extras.into_iter().filter(|&(chance, _)| random.random_bool(chance)).flat_map(|(_, ty)| [ty; 2]));
        let favourites = Vec::from([(); 3].map(|()| number(&mut random, main, &[10, 100])));
        let table_bits: u8 = random.random();
        let table = std::array::from_fn(|index| random.random::<u8>() & (table_bits | index as u8));
        let globals = [None, Some(table)].map(|content| Global { aligned: random.random_range(0..5), content }).into();
        Self {
            program: Program {
                variables: Vec::new(),
                blocks: vec![Block::default()],
                globals,
                result: main,
                favourites,
                denormals: [(); 2]
                    .map(|()| pick(&mut random, &["ieee", "ieee", "preserve-sign", "positive-zero", "dynamic"])),
                has_neighbours: random.random_bool(0.3),
            },
            at: 0,
            scopes: vec![Vec::new()],
            types,
            flag_chance: pick(&mut random, &[0.0, 0.15, 0.4]),
            undef_chance: pick(&mut random, &[0.0, 0.0, 0.0, 0.1]),
            noundef_chance: pick(&mut random, &[0.0, 0.5, 1.0]),
            random,
        }
    }

    pub fn pick<T: Clone>(&mut self, items: &[T]) -> T {
        pick(&mut self.random, items)
    }

    pub fn chance(&mut self, chance: f64) -> bool {
        self.random.random_bool(chance)
    }

    pub fn any_type(&mut self) -> Type {
        pick(&mut self.random, &self.types)
    }

    /// One that is no vector.
    pub fn integer_type(&mut self) -> Type {
        Type::integer(self.any_type().width())
    }

    pub fn number(&mut self, ty: Type) -> u128 {
        number(&mut self.random, ty, &self.program.favourites)
    }

    pub fn literal(&mut self, ty: Type) -> Operand {
        let (shared, is_splat) = (self.number(ty), self.chance(0.5));
        let lane = |_| match self.chance(self.undef_chance) {
            true => self.pick(&[Literal::Undef, Literal::Undef, Literal::Poison]),
            false => Literal::Bits(if is_splat { shared } else { self.number(ty) }),
        };
        Operand::Literal(ty, (0..ty.lanes).map(lane).collect())
    }

    /// Mostly a variable, and mostly a recent one.
    pub fn operand(&mut self, ty: Type) -> Operand {
        let mut fitting =
            self.scopes[self.at].iter().copied().filter(|&it| self.program.variables[it].ty == ty).collect_vec();
        if self.chance(0.6) {
            fitting.drain(..fitting.len().saturating_sub(3));
        }
        match fitting.is_empty() || self.chance(0.05 + self.undef_chance) {
            true if ty == Type::POINTER && self.chance(0.7) => Operand::Global(self.pick(&[0, 1])),
            true => self.literal(ty),
            false => Operand::Variable(self.pick(&fitting)),
        }
    }

    /// To go with `first`, which it may be.
    pub fn second_operand(&mut self, first: &Operand) -> Operand {
        let ty = self.program.type_of(first);
        match self.random.random_range(0..16) {
            0 => first.clone(),
            1..9 => self.literal(ty),
            _ => self.operand(ty),
        }
    }

    /// The operands of the last `icmp` in scope.
    pub fn last_compared(&self) -> Option<Vec<Operand>> {
        let in_scope = self.scopes[self.at].iter().map(|&index| &self.program.variables[index]);
        let last = in_scope.rev().find(|variable| matches!(variable.op, Op::Compare(_)))?;
        Some(last.operands.clone())
    }

    pub fn promise(&mut self, ty: Type, most_ranges: usize) -> Promise {
        let mut promise =
            Promise { is_noundef: ty != Type::VOID && self.chance(self.noundef_chance), ..Promise::default() };
        match ty.scalar {
            Scalar::Integer(width) if self.chance(0.3) => {
                let ends = (0..2 * self.random.random_range(1..=most_ranges)).map(|_| self.number(ty)).unique();
                let ends = ends.sorted_by_key(|&end| signed(end, width));
                promise.ranges = ends.tuples().collect();
                if let [(low, end)] = promise.ranges[..] {
                    promise.ranges = vec![self.pick(&[(low, end), (end, low)])];
                }
            }
            Scalar::Pointer => (promise.aligned, promise.is_non_null) = (self.pick(&[0, 1, 2, 4]), self.chance(0.3)),
            _ => {}
        }
        promise
    }

    pub fn add(&mut self, variable: Variable) -> Operand {
        let index = self.program.variables.len();
        if variable.op != Op::Argument {
            self.program.blocks[self.at].variables.push(index);
        }
        self.program.variables.push(variable);
        self.scopes[self.at].push(index);
        Operand::Variable(index)
    }

    /// With some of the flags that the operation can have.
    pub fn emit(&mut self, op: Op, ty: Type, operands: Vec<Operand>) -> Operand {
        let possible: &[&str] = match op {
            Op::Plain("add" | "sub" | "mul" | "shl") | Op::Cast("trunc") => &["nuw", "nsw"],
            Op::Plain("udiv" | "sdiv" | "lshr" | "ashr") => &["exact"],
            Op::Plain("or") => &["disjoint"],
            Op::Cast("zext" | "uitofp") => &["nneg"],
            Op::Compare(_) => &["samesign"],
            Op::Offset { .. } => &["inbounds", "nusw", "nuw"],
            Op::Float(_) | Op::Select | Op::Phi if ty.scalar == Scalar::Float => &["nsz", "nnan", "ninf"],
            Op::FloatCompare(_) => &["nnan", "ninf"],
            _ => &[],
        };
        let flags = possible.iter().copied().filter(|_| self.chance(self.flag_chance)).collect();
        self.add(Variable { flags, ..Variable::new(op, ty, operands) })
    }

    pub fn binary(&mut self, name: &'static str, lhs: &Operand, rhs: &Operand) -> Operand {
        self.emit(Op::Plain(name), self.program.type_of(lhs), vec![lhs.clone(), rhs.clone()])
    }

    pub fn not(&mut self, value: &Operand) -> Operand {
        let ty = self.program.type_of(value);
        self.binary("xor", value, &Operand::constant(ty, ones(ty.width())))
    }

    pub fn new_block(&mut self) -> usize {
        self.program.blocks.push(Block::default());
        self.scopes.push(Vec::new());
        self.program.blocks.len() - 1
    }

    pub fn leave(&mut self, exit: Exit, successors: &[usize]) {
        successors.iter().for_each(|&to| self.program.blocks[to].predecessors.push(self.at));
        let block = &mut self.program.blocks[self.at];
        (block.exit, block.successors) = (exit, successors.to_vec());
    }

    /// Goes on in `block`. An edge that is added later must come from a block that has all of its scope.
    pub fn enter(&mut self, block: usize) {
        let mut scopes = self.program.blocks[block].predecessors.iter().map(|&from| &self.scopes[from]);
        let first = scopes.next().cloned().unwrap_or_else(|| self.scopes[self.at].clone());
        self.scopes[block] = first.into_iter().filter(|it| scopes.clone().all(|scope| scope.contains(it))).collect();
        self.at = block;
    }

    /// Its operands are chosen by [`feed`](Self::feed), or else by [`finish`](Self::finish).
    pub fn phi(&mut self, ty: Type) -> Operand {
        self.emit(Op::Phi, ty, Vec::new())
    }

    /// Gives the operand for the next of a phi's edges.
    pub fn feed(&mut self, phi: &Operand, operand: Operand) {
        let &Operand::Variable(index) = phi else { unreachable!("a phi is a variable") };
        self.program.variables[index].operands.push(operand);
    }

    pub fn finish(mut self) -> Program {
        for Block { variables, predecessors, .. } in self.program.blocks.clone() {
            for index in variables {
                let Variable { op: Op::Phi, ty, mut operands, .. } = self.program.variables[index].clone() else {
                    break;
                };
                for &from in &predecessors[operands.len()..] {
                    self.at = from;
                    let twin = predecessors[..operands.len()].iter().position(|&other| other == from);
                    operands.push(match twin {
                        Some(edge) => operands[edge].clone(),
                        None if self.chance(0.25) => self.literal(ty),
                        None => self.operand(ty),
                    });
                }
                self.program.variables[index].operands = operands;
            }
        }
        self.program
    }
}
