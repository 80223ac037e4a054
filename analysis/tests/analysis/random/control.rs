//! Generates branches and loops.

use itertools::Itertools;
use rand::RngExt;

use super::builder::Builder;
use super::program::{Exit, Op, Operand, Program, Type, Variable};

/// The blocks that `continue` and `break` go to, in each enclosing loop.
type Escapes<'a> = &'a [usize];

pub fn generate(seed: u64) -> Program {
    let mut builder = Builder::new(seed);
    for ty in builder.types.clone().into_iter().skip(1) {
        let promise = builder.promise(ty, 1);
        builder.add(Variable { promise, ..Variable::new(Op::Argument, ty, Vec::new()) });
    }
    let depth = builder.pick(&[0, 1, 1, 1, 2, 2, 3]);
    builder.instructions(4);
    builder.region(depth, &[]);
    builder.instructions(4);
    builder.give_back();
    builder.finish()
}

impl Builder {
    fn region(&mut self, depth: u32, escapes: Escapes) {
        self.instructions(3);
        let Some(depth) = depth.checked_sub(1) else { return };
        for _ in 0..self.pick(&[1, 1, 2]) {
            match self.random.random_range(0..12) {
                0..3 => self.fork(depth, escapes),
                3 => self.switch(depth, escapes),
                4..6 => self.guard(escapes),
                6 => self.tangle(depth, escapes),
                _ => self.repeat(depth, escapes),
            }
            self.instructions(2);
        }
    }

    fn give_back(&mut self) {
        let value = self.operand(self.program.result);
        self.leave(Exit::Return(value), &[]);
    }

    fn branch(&mut self, condition: Operand, [first, second]: [usize; 2]) {
        let successors = self.pick(&[[first, second], [second, first]]);
        self.leave(Exit::Branch(condition), &successors);
    }

    /// Enters a block, and gives it some phis.
    fn join(&mut self, block: usize) {
        self.enter(block);
        if !self.program.blocks[block].predecessors.is_empty() {
            for _ in 0..self.pick(&[0, 1, 1, 2]) {
                let ty = if self.chance(0.15) { Type::BIT } else { self.any_type() };
                self.phi(ty);
            }
        }
    }

    /// Fills each of the `arms`, which goes on to a later one or to the `end`.
    fn arms(&mut self, arms: &[usize], end: usize, depth: u32, escapes: Escapes) {
        for (index, &arm) in arms.iter().enumerate() {
            self.join(arm);
            self.revisit();
            self.region(depth, escapes);
            let next = arms.get(index + 1).copied().filter(|_| self.chance(0.15));
            self.leave(Exit::Jump, &[next.unwrap_or(end)]);
        }
        self.join(end);
    }

    fn fork(&mut self, depth: u32, escapes: Escapes) {
        let (condition, end) = (self.condition(1), self.new_block());
        let arms = (0..self.pick(&[1, 2])).map(|_| self.new_block()).collect_vec();
        let other = if self.chance(0.05) { arms[0] } else { *arms.get(1).unwrap_or(&end) };
        self.branch(condition, [arms[0], other]);
        self.arms(&arms, end, depth, escapes);
    }

    fn switch(&mut self, depth: u32, escapes: Escapes) {
        let (ty, blocks) = (self.integer_type(), [(); 3].map(|()| self.new_block()));
        let (value, cases) =
            (self.operand(ty), (0..self.pick(&[1, 2, 4, 8])).map(|_| self.number(ty)).unique().collect_vec());
        let successors = (0..=cases.len()).map(|_| self.pick(&blocks)).collect_vec();
        self.leave(Exit::Switch(value, cases), &successors);
        self.arms(&blocks[..2], blocks[2], depth, escapes);
    }

    /// Leaves a loop's body or the function early.
    fn guard(&mut self, escapes: Escapes) {
        let (condition, [out, on]) = (self.condition(1), [(); 2].map(|()| self.new_block()));
        self.branch(condition, [out, on]);
        self.enter(out);
        self.instructions(2);
        if !escapes.is_empty() && self.chance(0.8) {
            let to = self.pick(escapes);
            self.leave(Exit::Jump, &[to]);
        } else if self.chance(0.85) {
            self.give_back();
        }
        self.enter(on);
        self.revisit();
    }

    /// A loop with two ways in.
    fn tangle(&mut self, depth: u32, escapes: Escapes) {
        let (condition, [first, second, end]) = (self.condition(1), [(); 3].map(|()| self.new_block()));
        self.branch(condition, [first, second]);
        for (head, other) in [(first, second), (second, first)] {
            self.join(head);
            self.region(depth.min(1), escapes);
            let condition = if self.chance(0.5) { self.call(Type::BIT) } else { self.condition(1) };
            self.branch(condition, [other, end]);
        }
        self.join(end);
    }

    /// A loop with a counter, and other variables that step with it. It is tested at the top, the bottom or both.
    fn repeat(&mut self, depth: u32, escapes: Escapes) {
        let types = [self.types[0], self.any_type(), self.any_type()];
        let types = &types[..self.pick(&[1, 2, 2, 3])];
        let starts =
            types.iter().map(|&ty| if self.chance(0.6) { self.literal(ty) } else { self.operand(ty) }).collect_vec();
        let steps = types.iter().map(|&ty| self.step(ty)).collect_vec();
        let bound = self.bound(&starts[0], &steps[0]);
        let [head, latch, end] = [(); 3].map(|()| self.new_block());
        if self.chance(0.3) {
            let is_entered = self.compare(vec![starts[0].clone(), bound.clone()]);
            self.branch(is_entered, [head, end]);
        } else {
            self.leave(Exit::Jump, &[head]);
        }

        self.enter(head);
        let phis = types.iter().map(|&ty| self.phi(ty)).collect_vec();
        phis.iter().zip(starts).for_each(|(phi, start)| self.feed(phi, start));
        let early = self.chance(0.3).then(|| self.advance(&phis[0], &steps[0]));
        let (tests_top, tests_bottom) = self.pick(&[(true, false), (false, true), (false, true), (true, true)]);
        if tests_top {
            let body = self.new_block();
            self.test([&phis[0], early.as_ref().unwrap_or(&phis[0])], &bound, [body, end]);
            self.enter(body);
        }
        let depth = self.pick(&[0, depth]);
        self.region(depth, &[escapes, &[latch, end]].concat());
        self.leave(Exit::Jump, &[latch]);

        self.join(latch);
        let mut early = early.into_iter();
        let nexts = phis.iter().zip(&steps).map(|(phi, step)| early.next().unwrap_or_else(|| self.advance(phi, step)));
        let nexts = nexts.collect_vec();
        phis.iter().zip(&nexts).for_each(|(phi, next)| self.feed(phi, next.clone()));
        if self.chance(0.1) {
            let (condition, on) = (self.condition(1), self.new_block());
            self.branch(condition, [head, on]);
            self.enter(on);
        }
        if tests_bottom {
            self.test([&phis[0], &nexts[0]], &bound, [head, end]);
        } else {
            self.leave(Exit::Jump, &[head]);
        }
        self.join(end);
    }

    fn step(&mut self, ty: Type) -> Operand {
        match self.random.random_range(0..10) {
            _ if ty == Type::POINTER => Operand::constant(Type::integer(64), self.pick(&[1, 2, u128::MAX])),
            0 => self.operand(ty),
            1 => self.literal(ty),
            _ => Operand::constant(ty, self.pick(&[1, 1, 1, 1, -1, -1, 2, -2, 3, 4, -4_i128]) as u128),
        }
    }

    /// Often a few steps from the start, or nearly, so that a wide counter gets there too.
    fn bound(&mut self, start: &Operand, step: &Operand) -> Operand {
        let ty = self.program.type_of(start);
        if self.chance(0.5) {
            return self.second_operand(start);
        }
        let (count, miss) = (self.random.random_range(1..20), self.pick(&[0, 0, 0, 1]));
        let [count, miss] = [count, miss].map(|bits| Operand::constant(ty, bits));
        let mut plain = |name, lhs, rhs| self.add(Variable::new(Op::Plain(name), ty, vec![lhs, rhs]));
        let distance = plain("mul", step.clone(), count);
        let distance = plain("add", distance, miss);
        plain("add", start.clone(), distance)
    }

    fn advance(&mut self, phi: &Operand, step: &Operand) -> Operand {
        let ty = self.program.type_of(phi);
        if ty == Type::POINTER {
            let stride = self.pick(&[1, 4, 6]);
            return self.emit(Op::Offset { stride }, ty, vec![phi.clone(), step.clone()]);
        }
        let name = match self.random.random_range(0..10) {
            _ if ty != ty.with_width(ty.width()) => {
                let name = self.pick(&["fadd", "fsub", "fmul"]);
                return self.emit(Op::Float(name), ty, vec![phi.clone(), step.clone()]);
            }
            0 => return self.operand(ty),
            1..3 => self.pick(&["mul", "shl", "lshr", "ashr", "and", "or", "xor", "udiv"]),
            3 => "sub",
            _ => "add",
        };
        let [lhs, rhs] = if self.chance(0.1) { [step, phi] } else { [phi, step] };
        self.binary(name, lhs, rhs)
    }

    /// Compares the counter, from before or after its step, with the bound.
    fn test(&mut self, counters: [&Operand; 2], bound: &Operand, successors: [usize; 2]) {
        let counter = self.pick(&counters).clone();
        let mut pair = vec![counter, bound.clone()];
        match self.random.random_range(0..12) {
            0 => pair[1] = self.operand(self.types[0]),
            1 => pair.reverse(),
            2 => {
                let ty = self.integer_type();
                pair = pair.into_iter().map(|value| self.resized(value, ty)).collect();
            }
            _ => {}
        }
        if self.chance(0.3) {
            let (predicate, [on, out]) = (self.pick(&["ne", "eq"]), successors);
            let condition = self.emit(Op::Compare(predicate), Type::BIT, pair);
            return self.leave(Exit::Branch(condition), &if predicate == "ne" { [on, out] } else { [out, on] });
        }
        let mut condition = self.compare(pair);
        if self.chance(0.2) {
            let other = if self.chance(0.5) { self.call(Type::BIT) } else { self.condition(1) };
            condition = self.combine(condition, other);
        }
        self.branch(condition, successors);
    }
}
