//! The operations that move facts between lanes.

use super::operation::Operation;
use super::store::{FactId, Store};
use soundbits_llvm::ir::{Binary, Cast, Flags, Scalar, VectorLength};

/// A longer vector has one fact for all its lanes.
const MOST_LANES: u32 = 256;

/// The number of lanes, if each has a fact of its own.
pub fn tracked(lanes: VectorLength) -> Option<u16> {
    match lanes {
        VectorLength::Fixed(count @ 1..=MOST_LANES) => Some(count as u16),
        _ => None,
    }
}

/// A `bitcast` between integer lanes of two widths, of which one is a multiple of the other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Recast {
    pub from: u8,
    pub to: u8,
    /// How many lanes the result has.
    pub count: u16,
    pub is_big_endian: bool,
}

impl Store {
    pub fn recast(&mut self, vector: FactId, Recast { from, to, count, is_big_endian }: Recast) -> FactId {
        let (narrow, wide) = (from.min(to), from.max(to));
        let parts = usize::from(wide / narrow);
        let shifted = |store: &mut Self, op, word, part: usize| {
            let place = if is_big_endian { parts - 1 - part } else { part } * usize::from(narrow);
            let amount = store.constant(Scalar::Integer(wide.into()), place as u128);
            store.apply(Operation::Binary(op, Flags::empty()), [word, amount, word])
        };
        let resize = Operation::Cast(if from < to { Cast::Zext } else { Cast::Trunc }, Flags::empty(), to);
        let lane = |at: usize| {
            if from > to {
                let whole = self.lane(vector, at / parts);
                let piece = shifted(self, Binary::Ashr, whole, at % parts);
                return self.apply(resize, [piece; 3]);
            }
            (0..parts).fold(self.constant(Scalar::Integer(to.into()), 0), |so_far, part| {
                let piece = self.apply(resize, [self.lane(vector, at * parts + part); 3]);
                let piece = shifted(self, Binary::Shl, piece, part);
                self.apply(Operation::Binary(Binary::Or, Flags::empty()), [so_far, piece, so_far])
            })
        };
        let lanes: Vec<FactId> = (0..count.into()).map(lane).collect();
        self.add_lanes(&lanes)
    }

    pub fn elements(&mut self, lanes: &[FactId]) -> FactId {
        match tracked(VectorLength::Fixed(lanes.len() as u32)) {
            Some(_) => self.add_lanes(lanes),
            None => lanes.iter().fold(FactId::EMPTY, |all, &lane| self.join(all, lane)),
        }
    }

    /// What is shared by the lanes that `index` can pick, among those of `vectors` in turn.
    pub fn extract(&mut self, vectors: &[FactId], count: Option<u16>, index: FactId) -> FactId {
        let Some(count) = count.map(usize::from) else {
            let picks_first = self.scalar(index).constant() == Some(0);
            let picked = if picks_first { &vectors[..1] } else { vectors };
            return picked.iter().fold(FactId::EMPTY, |all, &vector| self.join(all, vector));
        };
        let (index, total) = (*self.scalar(index), (count * vectors.len()) as u128);
        let candidates = index.constant().map_or(0..total, |only| only..only.saturating_add(1).min(total));
        candidates.filter(|&at| index.admits(at)).fold(FactId::EMPTY, |all, at| {
            let lane = self.lane(vectors[at as usize / count], at as usize % count);
            self.join(all, lane)
        })
    }

    pub fn insert(&mut self, [vector, element, index]: [FactId; 3], count: Option<u16>) -> FactId {
        let Some(count) = count else { return self.join(vector, element) };
        let index = *self.scalar(index);
        let lane = |at: u16| match (self.lane(vector, at.into()), index.constant()) {
            (old, Some(only)) => {
                if only == u128::from(at) {
                    element
                } else {
                    old
                }
            }
            (old, None) => {
                if index.admits(at.into()) {
                    self.join(old, element)
                } else {
                    old
                }
            }
        };
        let lanes: Vec<FactId> = (0..count).map(lane).collect();
        self.add_lanes(&lanes)
    }

    /// `count` is the number of lanes in each source.
    pub fn shuffle(&mut self, [lhs, rhs, mask]: [FactId; 3], count: Option<u16>) -> FactId {
        let indices = self.lanes(mask).unwrap_or_else(|| [mask].into());
        let lanes: Vec<FactId> = indices.iter().map(|&index| self.extract(&[lhs, rhs], count, index)).collect();
        self.add_lanes(&lanes)
    }

    pub fn reduce(&mut self, operation: Operation, vector: FactId, count: u16) -> FactId {
        (1..count.into())
            .fold(self.lane(vector, 0), |so_far, at| self.apply(operation, [so_far, self.lane(vector, at), so_far]))
    }
}
