//! Orders two values by linear arithmetic over the whole numbers that they, and the values around them, stand for.
//!
//! From `i < n` and `j = (i - 1) / 2`, with `i` above zero, come `2j <= i - 1` and then `j < n`. [`steps`] has what each
//! instruction adds, which a test proves at every width, and [`linear`] adds those up to a contradiction.

mod linear;
pub mod steps;
mod system;

use soundbits_domain::{Bits128, Word};
use soundbits_llvm::ir::{Flags, Predicate};

pub use self::steps::Step;
use self::system::System;
use super::scalar::exactly;
use super::store::{FactId, Store};
use crate::Fact;

/// The whole numbers are 128 bits wide, and must have room for multiples of a word.
pub const WIDEST_ORDERED: u32 = 64;
pub const MOST_MEMBERS: usize = 32;
pub const MOST_RELATIONS: usize = 12;

/// Its node has an operand for each member, and then one for each relation, which holds if that is true.
#[derive(Default)]
pub struct Problem {
    pub members: arrayvec::ArrayVec<Member, MOST_MEMBERS>,
    pub relations: arrayvec::ArrayVec<Relation, MOST_RELATIONS>,
    /// The members that are to be ordered.
    pub sides: [u8; 2],
    /// How many of the members those are computed from.
    pub of_sides: usize,
}

/// An integer or an address.
#[derive(Clone, Copy)]
pub struct Member {
    pub width: u8,
    /// How it is computed from earlier members. A step that takes one has it twice.
    pub step: Option<(Step, Flags, [u8; 2])>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Relation {
    pub predicate: Predicate,
    pub sides: [u8; 2],
}

impl Store {
    /// Which of -1, 0 and 1 the first side can be: below, equal to or above the second.
    pub fn order(&mut self, problem: &Problem, is_signed: bool, facts: impl Iterator<Item = FactId>) -> FactId {
        let facts: arrayvec::ArrayVec<_, { MOST_MEMBERS + MOST_RELATIONS }> =
            facts.map(|fact| self.shared(fact)).collect();
        let (members, guards) = facts.split_at(problem.members.len());
        if members.contains(&FactId::EMPTY) {
            return FactId::EMPTY;
        }
        // A guard with no value may yet become true, or may be poison. It is not relied on.
        let relations = problem.relations.iter().zip(guards).filter(|(_, guard)| **guard == FactId::TRUE);
        let system = System::new(problem, members.iter().map(|&fact| self.scalar(fact)), relations.map(|it| *it.0));
        let possible = system.orders(problem.sides, is_signed);
        (0..3).filter(|&at| possible[at]).fold(FactId::EMPTY, |all, at| {
            let one = self.add(Fact::Integer(exactly(Bits128::new(2, at as u64 + 3))));
            self.join(all, one)
        })
    }
}
