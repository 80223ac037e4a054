//! Calls a wrapper, and reads the words that it leaves.

use std::rc::Rc;
use std::sync::Arc;

use itertools::Itertools;
use soundbits_domain::{Bits128, Boolean, KnownBits, Operand, Packed, Word};
use soundbits_verify::rule::program::{Defect, DefectKind};

use super::fact::{Field, Number};
use super::state::State;
use crate::bytes::Byte;
use crate::entry::{Contracts, Entry};
use crate::folded::Inspect;
use crate::lane::Lane;
use crate::machine::{Code, Machine, Run, Slot};
use crate::program::words;
use crate::state::{self, Object};

pub struct Wrapped {
    pub code: Arc<Code>,
    pub function: usize,
    pub operands: Vec<&'static State>,
    pub reading: Reading,
    pub contracts: Contracts,
    pub asked: Asked,
}

/// What a wrapper asks the project's predicates of its results.
#[derive(Clone, Copy, Default)]
pub struct Asked {
    /// The number of results that have any.
    pub results: usize,
    /// Whether one has `contains`, which is asked about any value.
    pub takes_value: bool,
    /// Whether a result may have no member to hold. Where it has one, that implies its invariant.
    pub demands_invariant: bool,
}

/// What a wrapper's outputs are.
pub enum Reading {
    /// The fields of each.
    States(Vec<&'static State>),
    /// 1, 0 or a negative number, which stands for one known bit or none.
    Answer,
    /// Whether the first operand has every member of the second. If so it is a result for the second, and else that is.
    Subsumption,
    /// So many, as they are.
    Words(usize),
}

impl Wrapped {
    /// Each field, extended as its type says.
    pub fn inputs<W: Word>(&self, operands: &[Packed<W>]) -> impl Iterator<Item = W> {
        let fields =
            self.operands.iter().zip(operands).flat_map(|(state, operand)| state.fields.iter().zip(&operand.words));
        fields.map(|(field, &word)| Number { word, is_signed: field.is_signed }.resized(64))
    }

    /// The results' fields, each with whether it is [narrowed](State::narrowed).
    fn fields(&self) -> impl Iterator<Item = (&Field, bool)> {
        let states = if let Reading::States(states) = &self.reading { &states[..] } else { &[] };
        states.iter().flat_map(|it| it.fields.iter().enumerate().map(|(at, field)| (field, it.narrowed.contains(&at))))
    }

    /// For each word that is read, its position among the outputs and its width. After the fields, those that are
    /// narrowed come again, whole.
    pub fn outputs(&self) -> Vec<(usize, u32)> {
        match &self.reading {
            Reading::States(_) => {
                let whole = self.fields().positions(|field| field.1).map(|at| (at, 64));
                self.fields().map(|field| field.0.width).enumerate().chain(whole).collect()
            }
            Reading::Answer | Reading::Subsumption => vec![(0, 64)],
            Reading::Words(count) => (0..*count).map(|at| (at, 64)).collect(),
        }
    }

    /// Each narrowed field, with its whole word and whether that fits it.
    fn whole_fields<W: Word>(&self, words: &[W]) -> impl Iterator<Item = (&Field, W, W::Bool)> {
        self.fields().filter(|field| field.1).zip(&words[self.fields().count()..]).map(|((field, _), &whole)| {
            let cut = Number { word: whole.trunc(field.width), is_signed: field.is_signed };
            (field, whole, cut.resized(64).equals(whole))
        })
    }
}

impl Entry for Wrapped {
    fn function(&self) -> (&Code, usize) {
        (&self.code, self.function)
    }

    fn contracts(&self) -> &Contracts {
        &self.contracts
    }

    fn call<W: Inspect>(&self, machine: &mut Machine<W>, operands: &[Packed<W>]) -> Run<Vec<Lane<W>>> {
        let (state, read) = (&mut state::State::new(), self.outputs());
        let value = machine.arbitrary(state, W::Bool::constant(self.asked.takes_value), 64);
        let bytes = Vec::from_iter(self.inputs(operands).chain([value]).map(Lane::of).flat_map(Byte::split));
        let count = read.iter().map(|&(at, _)| at + 1).max().unwrap_or(0);
        let size = 8 * (count + 2 * self.asked.results) as u64;
        let inputs = machine.allocate(state, Object { bytes: bytes.into(), ..Object::uninitialised(0, 8) }, 64);
        let outputs = machine.allocate(state, Object::uninitialised(size, 8), 64);
        machine.enter(state, self.function, vec![Rc::new([inputs]), Rc::new([outputs])])?;
        let slots = Vec::from_iter((0..size / 8).map(|at| Slot { offset: 64 * at, width: 64, is_pointer: false }));
        let lanes = machine.load(state, outputs, &slots, size, 8)?;
        let mut word = |(at, width): (usize, u32)| {
            let lane = machine.as_integer(lanes[at])?.rearranged(|bits| bits.trunc(width));
            machine.require_value(state, &lane, "the result").map(|()| lane)
        };
        let results = read.into_iter().map(&mut word).collect::<Run<Vec<_>>>()?;
        let answers = (count..lanes.len()).map(|at| word((at, 1))).collect::<Run<Vec<_>>>()?;
        for (meets, agrees) in answers.iter().map(|lane| lane.bits.bit(0)).tuples() {
            let unlisted = "`invariant` or `contains` depends on a part of it that is none of the state's fields";
            machine.require_of_result(state, agrees, unlisted)?;
            if self.asked.demands_invariant {
                machine.require_of_result(state, meets, "it breaks the invariant")?;
            }
        }
        if let (Reading::States(states), true) = (&self.reading, self.asked.demands_invariant) {
            for (own, result) in states.iter().zip(self.results(operands, &words(&results))) {
                own.fit(&result.words)
                    .try_for_each(|fits| machine.require_of_result(state, fits, "it breaks `fits`"))?;
            }
        }
        Ok(results)
    }

    fn results<W: Word>(&self, operands: &[Packed<W>], words: &[W]) -> Vec<Packed<W>> {
        let (first, mut rest) = (words[0], words.iter().copied());
        let packed =
            |words: &mut dyn Iterator<Item = W>, width| Packed { words: words.collect(), width, witness: None };
        match &self.reading {
            Reading::States(states) => {
                let fit = self.whole_fields(words).map(|field| field.2).reduce(|all, next| all & next);
                let void = fit.map_or(W::new(1, 0), |fit| W::from_bool(!fit));
                let each = |it: &&State| packed(&mut rest.by_ref().take(it.fields.len()).chain([void]), it.width);
                states.iter().map(each).collect()
            }
            Reading::Answer => {
                let is_no = first.is_zero() | first.one().slt(first);
                vec![KnownBits::from_masks(W::from_bool(is_no), W::from_bool(first.zero().slt(first))).pack()]
            }
            Reading::Subsumption => {
                let mut either =
                    operands[0].words.iter().zip(&operands[1].words).map(|(&a, &b)| first.is_zero().select(b, a));
                vec![packed(&mut either, operands[1].width)]
            }
            Reading::Words(_) => rest.map(|word| packed(&mut [word].into_iter(), 64)).collect(),
        }
    }

    fn ill_formed(&self, words: &[Bits128]) -> Option<Defect> {
        let description = match (&self.reading, words[0].signed()) {
            (Reading::Answer, answer @ 2..) => {
                format!("it answers {answer}, and an answer is 1, 0, or negative for unknown")
            }
            _ => {
                let (Field { name, width, is_signed }, whole, _) = self.whole_fields(words).find(|field| !field.2)?;
                let sort = if *is_signed { "a signed" } else { "an unsigned" };
                format!("{name} is {}, which does not fit {sort} number of {width} bits", whole.signed())
            }
        };
        Some(Defect { kind: DefectKind::IllFormed, description, location: None })
    }
}
