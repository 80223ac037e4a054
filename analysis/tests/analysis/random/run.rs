//! Runs a program on random inputs.

use rand::{RngExt, SeedableRng};

use super::arithmetic::{cast, compare, division_traps, integer, offset, overflowing};
use super::choices::{Lane, Value, Void, lane, require, selected, settled, strict};
use super::floats::Setting;
use super::numbers::{Random, number, pick};
use super::program::{Exit, Literal, OBJECT_BYTES, Op, Operand, Program, Promise, Scalar, Type, Variable, ones};

const MOST_BLOCKS: usize = 600;

/// A run with no undefined behaviour.
pub struct Run {
    pub visits: Vec<Visit>,
    /// There is none if a call did not return.
    pub returned: Option<Value>,
    /// Whether a freeze had a choice, which it may make otherwise after a valid change to the program.
    pub has_free_freeze: bool,
}

pub struct Visit {
    pub block: usize,
    /// Each variable that got a value, in order. The arguments get theirs in the entry.
    pub values: Vec<(usize, Value)>,
}

struct Object {
    address: u128,
    /// An alloca has none.
    content: Option<[u8; OBJECT_BYTES]>,
}

struct Machine<'a> {
    program: &'a Program,
    random: Random,
    values: Vec<Value>,
    /// The globals come first.
    objects: Vec<Object>,
    denormals: [&'static str; 2],
    has_free_freeze: bool,
}

/// Each instruction has random numbers of its own, so that a change to one leaves the others' choices alone.
pub fn run(program: &Program, seed: u64) -> Result<Run, Void> {
    let (mut random, values) = (Random::seed_from_u64(seed), vec![Vec::new(); program.variables.len()]);
    let denormals = program
        .denormals
        .map(|it| if it == "dynamic" { pick(&mut random, &["ieee", "preserve-sign", "positive-zero"]) } else { it });
    let mut machine = Machine { program, random, values, objects: Vec::new(), denormals, has_free_freeze: false };
    for global in &program.globals {
        let content =
            global.content.unwrap_or_else(|| [(); OBJECT_BYTES].map(|()| machine.number(Type::integer(8)) as u8));
        machine.allocate(global.aligned, Some(content));
    }
    let (mut visits, mut from, mut at) = (Vec::<Visit>::new(), 0, 0);
    while visits.len() < MOST_BLOCKS {
        let (block, mut values) = (&program.blocks[at], Vec::new());
        let edge = block.predecessors.iter().position(|&predecessor| predecessor == from).unwrap_or(0);
        let before = |index: usize| (at == 0).then_some(index);
        let (mut has_stopped, mut stored) = (false, 0);
        for index in program.arguments().filter_map(before).chain(block.variables.iter().copied()) {
            let variable = &program.variables[index];
            // Phis read all their operands before any of them changes.
            if variable.op != Op::Phi {
                machine.store(&values[std::mem::replace(&mut stored, values.len())..]);
            }
            machine.random = Random::seed_from_u64(seed ^ (index as u64) << 40 ^ (visits.len() as u64) << 52);
            has_stopped = variable.op == (Op::Call { always_returns: false }) && machine.random.random_ratio(1, 4);
            if has_stopped {
                break;
            }
            values.push((index, machine.execute(variable, edge)?));
        }
        machine.store(&values[stored..]);
        visits.push(Visit { block: at, values });
        machine.random = Random::seed_from_u64(!seed);
        let has_free_freeze = machine.has_free_freeze;
        let successor = match &block.exit {
            _ if has_stopped => return Ok(Run { visits, returned: None, has_free_freeze }),
            Exit::Return(value) => return Ok(Run { visits, returned: Some(machine.read(value)?), has_free_freeze }),
            Exit::Unreachable => return Err(Void::UndefinedBehaviour),
            Exit::Jump => 0,
            Exit::Branch(condition) => usize::from(settled(&machine.read(condition)?[0])? == 0),
            Exit::Switch(value, cases) => {
                let value = settled(&machine.read(value)?[0])?;
                cases.iter().position(|&case| case == value).map_or(0, |index| index + 1)
            }
        };
        (from, at) = (at, block.successors[successor]);
    }
    Err(Void::TooLong)
}

impl Machine<'_> {
    fn store(&mut self, values: &[(usize, Value)]) {
        values.iter().for_each(|(index, value)| self.values[*index].clone_from(value));
    }

    fn number(&mut self, ty: Type) -> u128 {
        number(&mut self.random, ty, &self.program.favourites)
    }

    fn undef(&mut self, ty: Type) -> Result<Lane, Void> {
        let first = self.number(ty);
        let other = self.number(ty);
        lane([first, if other == first { first ^ 1 } else { other }].map(Some))
    }

    /// Each object is in a part of memory of its own, which may be the top.
    fn allocate(&mut self, aligned: u32, content: Option<[u8; OBJECT_BYTES]>) -> u128 {
        let part = (self.objects.len() as u128 + 1) << 32;
        let address = (self.random.random::<u128>() & (0xffff << 48 | ones(31)) | part) >> aligned << aligned;
        self.objects.push(Object { address, content });
        address
    }

    /// An object's end counts as in it.
    fn object_at(&self, address: u128) -> Option<&Object> {
        self.objects.iter().find(|object| address.wrapping_sub(object.address) <= OBJECT_BYTES as u128)
    }

    fn read(&mut self, operand: &Operand) -> Result<Value, Void> {
        match operand {
            Operand::Variable(index) => Ok(self.values[*index].clone()),
            Operand::Global(index) => Ok(vec![vec![Some(self.objects[*index].address)]]),
            Operand::Literal(ty, lanes) => {
                let lane = |literal: &Literal| match *literal {
                    Literal::Bits(bits) => Ok(vec![Some(bits)]),
                    Literal::Poison => Ok(vec![None]),
                    Literal::Undef => self.undef(*ty),
                };
                lanes.iter().map(lane).collect()
            }
        }
    }

    /// What a caller or a callee gives: mostly something that keeps the promise.
    fn input(&mut self, Variable { ty, promise, .. }: &Variable) -> Result<Lane, Void> {
        let bits = match self.random.random_range(0..32) {
            0 if !promise.is_noundef => return Ok(vec![None]),
            1 | 2 if !promise.is_noundef => return self.undef(*ty),
            3 => self.number(*ty),
            4..16 if *ty == Type::POINTER => self.objects[0].address >> promise.aligned << promise.aligned,
            _ => {
                let bits = self.number(*ty) >> promise.aligned << promise.aligned;
                let moved_in =
                    |&(low, end): &(u128, u128)| low.wrapping_add(bits % (end.wrapping_sub(low) & ones(ty.width())));
                promise.ranges.first().filter(|_| !keeps(promise, *ty, bits)).map_or(bits, moved_in)
            }
        };
        Ok(vec![Some(bits & ones(ty.width()))])
    }

    fn execute(&mut self, variable: &Variable, edge: usize) -> Result<Value, Void> {
        let Variable { op, ty, flags, operands, promise, flipped } = variable;
        let operands = if *op == Op::Phi { &operands[edge..=edge] } else { operands };
        let inputs = operands.iter().map(|operand| self.read(operand)).collect::<Result<Vec<_>, _>>()?;
        let lanes = if matches!(ty.scalar, Scalar::Checked(_)) { 2 } else { ty.lanes };
        let finish = |at| {
            let found = self.lane(variable, &inputs, at)?;
            let mut setting = Setting { flags, denormals: self.denormals, random: &mut self.random };
            let mut kept = |bits| match ty.scalar {
                Scalar::Float => setting.flagged(bits),
                _ => keeps(promise, *ty, bits).then_some(bits),
            };
            let found = lane(found.into_iter().map(|choice| choice.and_then(&mut kept).map(|bits| bits ^ flipped)))?;
            require(!promise.is_noundef || settled(&found).is_ok()).map(|()| found)
        };
        (0..lanes).map(finish).collect()
    }

    /// Lane `at` of the result.
    fn lane(&mut self, variable: &Variable, inputs: &[Value], at: usize) -> Result<Lane, Void> {
        let Variable { op, ty, flags, operands, .. } = variable;
        let width_of = |index: usize| self.program.type_of(&operands[index]).width();
        let alike: Vec<&Lane> = inputs.iter().map(|input| &input[at % input.len()]).collect();
        match *op {
            Op::Argument | Op::Call { .. } => self.input(variable),
            Op::Float(name) | Op::FloatCompare(name) => {
                // The same choices for every undef, so that a refinement of an operand gives one of the result.
                let (denormals, random) = (self.denormals, &self.random);
                strict(&alike, |them| {
                    let mut setting = Setting { flags, denormals, random: &mut random.clone() };
                    if *op == Op::Float(name) {
                        setting.compute(name, them, ty.width())
                    } else {
                        setting.compare(name, them)
                    }
                })
            }
            Op::Intrinsic(name) if name.ends_with("with.overflow") => strict(&alike, |them| {
                let (value, overflows) = overflowing(&name[1..4], ty.width(), them[0], them[1]);
                Some(if at == 0 { value } else { overflows[usize::from(name.starts_with('s'))].into() })
            }),
            Op::Compare(name) | Op::Intrinsic(name @ ("ucmp" | "scmp")) => {
                strict(&alike, |them| Some(compare(name, flags, width_of(0), them[0], them[1])? & ones(ty.width())))
            }
            Op::Plain(name) | Op::Intrinsic(name) => {
                if name.ends_with("div") || name.ends_with("rem") {
                    let mut pairs = itertools::iproduct!(alike[0], alike[1]);
                    require(!pairs.any(|(&x, &y)| division_traps(name, ty.width(), x, y)))?;
                }
                strict(&alike, |them| integer(name, flags, ty.width(), them))
            }
            Op::Cast("bitcast") if inputs[0].len() != ty.lanes => {
                let all = |them: &[u128]| them.iter().rfold(0, |high, low| high << width_of(0) | low);
                strict(&Vec::from_iter(&inputs[0]), |them| {
                    Some(all(them) >> (at as u32 * ty.width()) & ones(ty.width()))
                })
            }
            Op::Cast(name) => strict(&alike, |them| cast(name, flags, width_of(0), ty.width(), them[0])),
            Op::Reduce(name) => inputs[0][1..].iter().try_fold(inputs[0][0].clone(), |so_far, next| {
                strict(&[&so_far, next], |them| integer(name, &[], ty.width(), them))
            }),
            Op::Select => selected(alike[0], |condition| Some(alike[2 - condition as usize])),
            Op::Freeze => {
                self.has_free_freeze |= settled(alike[0]).is_err();
                Ok(vec![pick(&mut self.random, alike[0]).or_else(|| Some(self.number(*ty)))])
            }
            Op::Phi => Ok(alike[0].clone()),
            Op::Assume => require(settled(alike[0])? == 1).map(|()| Vec::new()),
            Op::AssumeAligned(bits) => require(settled(alike[0])? & ones(bits) == 0).map(|()| Vec::new()),
            Op::Alloca(aligned) => Ok(vec![Some(self.allocate(aligned, None))]),
            Op::Offset { stride } => strict(&alike, |them| {
                let address = offset(flags, them[0], width_of(1), them[1], stride)?;
                let home = |address| self.object_at(address).map(|object| object.address);
                let is_in_bounds = address == them[0] || home(address).is_some() && home(address) == home(them[0]);
                (is_in_bounds || !flags.contains(&"inbounds")).then_some(address)
            }),
            Op::Load { aligned } => self.load(*ty, aligned, settled(alike[0])?, at),
            Op::Field(field) => Ok(inputs[0][field].clone()),
            Op::Extract => selected(alike[1], |index| inputs[0].get(usize::try_from(index).ok()?)),
            Op::Insert => selected(alike[2], |index| {
                (index < ty.lanes as u128).then(|| if index == at as u128 { alike[1] } else { alike[0] })
            }),
            Op::Shuffle => selected(alike[2], |index| inputs[..2].iter().flatten().nth(index as usize)),
        }
    }

    fn load(&mut self, ty: Type, aligned: u32, address: u128, at: usize) -> Result<Lane, Void> {
        let object = self.object_at(address).ok_or(Void::UndefinedBehaviour)?;
        let (start, size) = ((address - object.address) as usize, ty.width() as usize / 8);
        require(address & ones(aligned) == 0 && start + size * ty.lanes <= OBJECT_BYTES)?;
        let Some(content) = object.content else { return self.undef(ty) };
        Ok(vec![Some(content[start + at * size..][..size].iter().rfold(0, |high, &low| high << 8 | u128::from(low)))])
    }
}

fn keeps(promise: &Promise, ty: Type, bits: u128) -> bool {
    let above = |word: u128, low: u128| word.wrapping_sub(low) & ones(ty.width());
    let is_in_range = promise.ranges.iter().any(|&(low, end)| above(bits, low) < above(end, low));
    (is_in_range || promise.ranges.is_empty())
        && bits & ones(promise.aligned) == 0
        && (bits != 0 || !promise.is_non_null)
}
