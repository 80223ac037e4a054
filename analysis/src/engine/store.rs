//! Keeps each fact once, and remembers the results of recent operations. Programs repeat both a great deal.

use std::hash::BuildHasher;
use std::rc::Rc;

use rustc_hash::{FxBuildHasher, FxHashMap};
use soundbits_domain::{Bits, Bits128, FloatClass, MAX_WIDTH, Native, Word};

use super::operation::Operation;
use super::rules::{Integer, Rules};
use super::scalar::{Scalar, exactly};
use crate::{Fact, Float};
use soundbits_llvm::ir;

const REMEMBERED: usize = 1 << 14;
/// Marks a position among the vectors.
const VECTOR: u32 = 1 << 31;

/// The entries of `bytes` bytes that start at `first`, and at each multiple of `stride` from there.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Column {
    pub global: ir::GlobalId,
    pub first: u64,
    pub stride: u64,
    pub bytes: usize,
}

/// A fact. That of a scalar also stands for a vector with it in every lane.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct FactId(u32);

impl FactId {
    pub const EMPTY: Self = Self(0);
    pub const UNKNOWN: Self = Self(1);
    pub const FALSE: Self = Self(2);
    pub const TRUE: Self = Self(3);

    /// Its position among the scalars' facts, if its lanes are alike.
    pub fn index(self) -> Option<usize> {
        (self.0 & VECTOR == 0).then_some(self.0 as usize)
    }
}

pub struct Store {
    pub rules: Rules,
    /// What the entries of constant tables share.
    pub columns: FxHashMap<Column, FactId>,
    scalars: Vec<Scalar>,
    scalar_ids: FxHashMap<Scalar, FactId>,
    vectors: Vec<Rc<[FactId]>>,
    vector_ids: FxHashMap<Rc<[FactId]>, FactId>,
    any_integer: Vec<FactId>,
    recent: Vec<((Operation, [FactId; 3]), FactId)>,
}

impl Store {
    pub fn new() -> Self {
        let blank = ((Operation::Join, [FactId::EMPTY; 3]), FactId::EMPTY);
        let mut store = Self {
            rules: Rules::new(None),
            columns: FxHashMap::default(),
            scalars: Vec::new(),
            scalar_ids: FxHashMap::default(),
            vectors: Vec::new(),
            vector_ids: FxHashMap::default(),
            any_integer: Vec::new(),
            recent: vec![blank; REMEMBERED],
        };
        let [no, yes] = [0, 1].map(|bit| Fact::Integer(exactly(Bits128::new(1, bit))));
        let first = [Fact::Empty, Fact::Unknown, no, yes].map(|fact| store.add(fact));
        assert_eq!(first, [FactId::EMPTY, FactId::UNKNOWN, FactId::FALSE, FactId::TRUE]);
        store.any_integer =
            (1..=MAX_WIDTH).map(|width| store.add(Fact::Integer(Integer::<Bits128>::any(width)))).collect();
        store
    }

    /// How many facts there are.
    pub fn len(&self) -> usize {
        self.scalars.len() + self.vectors.len()
    }

    pub fn add<N: Native>(&mut self, fact: Fact<N>) -> FactId {
        *self.scalar_ids.entry(Scalar::of(fact)).or_insert_with_key(|&scalar| {
            self.scalars.push(scalar);
            FactId(self.scalars.len() as u32 - 1)
        })
    }

    /// The vector with these lanes, of which there is at least one.
    pub fn add_lanes(&mut self, lanes: &[FactId]) -> FactId {
        if lanes.iter().all(|&lane| lane == lanes[0]) {
            return lanes[0];
        }
        *self.vector_ids.entry(lanes.into()).or_insert_with_key(|lanes| {
            self.vectors.push(Rc::clone(lanes));
            FactId(VECTOR | (self.vectors.len() as u32 - 1))
        })
    }

    /// What holds of any value of the type.
    #[inline]
    pub fn any(&mut self, ty: ir::Scalar) -> FactId {
        match ty {
            _ if let Some(width) = ty.word_width() => self.any_integer[width as usize - 1],
            ir::Scalar::Float(width) => self.add(Fact::from(FloatClass::<Bits>::any(width))),
            _ => FactId::UNKNOWN,
        }
    }

    pub fn constant(&mut self, ty: ir::Scalar, bits: u128) -> FactId {
        match ty {
            _ if let Some(width) = ty.word_width() => self.add(Fact::Integer(exactly(Bits128::from_u128(width, bits)))),
            ir::Scalar::Float(width) => self.add(Fact::Float(Float::exactly(Bits128::from_u128(width, bits)))),
            _ => FactId::UNKNOWN,
        }
    }

    /// # Panics
    /// If its lanes differ.
    #[inline]
    pub fn scalar(&self, id: FactId) -> &Scalar {
        &self.scalars[id.0 as usize]
    }

    /// Its lanes, if they differ.
    pub fn lanes(&self, id: FactId) -> Option<Rc<[FactId]>> {
        id.index().is_none().then(|| Rc::clone(&self.vectors[(id.0 & !VECTOR) as usize]))
    }

    pub fn lane(&self, id: FactId, index: usize) -> FactId {
        if id.index().is_some() { id } else { self.vectors[(id.0 & !VECTOR) as usize][index] }
    }

    /// What all its lanes share.
    #[inline]
    pub fn shared(&mut self, id: FactId) -> FactId {
        self.lanes(id).map_or(id, |lanes| lanes.iter().fold(FactId::EMPTY, |all, &lane| self.join(all, lane)))
    }

    #[inline]
    pub fn join(&mut self, a: FactId, b: FactId) -> FactId {
        match (a, b) {
            (FactId::EMPTY, other) | (other, FactId::EMPTY) => other,
            _ if a == b => a,
            _ => self.apply(Operation::Join, [a, b, a]),
        }
    }

    #[inline]
    pub fn meet(&mut self, older: FactId, newer: FactId) -> FactId {
        match (older, newer) {
            (FactId::UNKNOWN, other) | (other, FactId::UNKNOWN) => other,
            _ if older == newer => older,
            _ => self.apply(Operation::MEET, [older, newer, older]),
        }
    }

    /// The operation, lane by lane. Operands that it does not take repeat the first.
    #[inline]
    pub fn apply(&mut self, operation: Operation, operands: [FactId; 3]) -> FactId {
        let key = (operation, operands);
        let slot = FxBuildHasher.hash_one(key) as usize % REMEMBERED;
        if self.recent[slot].0 != key || self.rules.log.is_some() {
            self.recent[slot] = (key, self.compute(operation, operands));
        }
        self.recent[slot].1
    }

    #[inline(never)]
    fn compute(&mut self, operation: Operation, operands: [FactId; 3]) -> FactId {
        if let Some(count) = operands.iter().find_map(|&operand| Some(self.lanes(operand)?.len())) {
            let lane = |index| self.apply(operation, operands.map(|operand| self.lane(operand, index)));
            let lanes: Vec<FactId> = (0..count).map(lane).collect();
            return self.add_lanes(&lanes);
        }
        match (operation, operands) {
            (Operation::Select, [FactId::TRUE, taken, _] | [FactId::FALSE, _, taken]) => taken,
            (Operation::Select, [FactId::EMPTY, ..]) => FactId::EMPTY,
            (Operation::Select, [_, FactId::EMPTY, other] | [_, other, FactId::EMPTY])
            | (Operation::Join | Operation::Widen, [FactId::EMPTY, other, _] | [other, FactId::EMPTY, _]) => other,
            _ if operands.contains(&FactId::EMPTY) => FactId::EMPTY,
            _ if operation.gives_wide_result() || operands.iter().any(|&it| self.scalar(it).is_wide()) => {
                self.compute_on::<Bits128>(operation, operands)
            }
            _ => self.compute_on::<Bits>(operation, operands),
        }
    }

    fn compute_on<N: Native>(&mut self, operation: Operation, operands: [FactId; 3]) -> FactId {
        let result = self.rules.on::<N>().compute(operation, operands.map(|operand| self.scalar(operand).expand_to()));
        self.add(result)
    }
}
