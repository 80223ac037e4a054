//! Calls a wrapper, and reads the words that it leaves.

use std::rc::Rc;
use std::sync::Arc;

use soundbits_domain::{Bits, Boolean, KnownBits, Operand, Packed, Word};
use soundbits_verify::rule::program::{Defect, DefectKind};

use super::fact::Number;
use super::state::State;
use crate::bytes::Byte;
use crate::entry::{Contracts, Entry};
use crate::folded::Inspect;
use crate::lane::Lane;
use crate::machine::{Code, Machine, Run, Slot};
use crate::state::{self, Object};

pub struct Wrapped {
    pub code: Arc<Code>,
    pub function: usize,
    pub operands: Vec<&'static State>,
    pub reading: Reading,
    pub contracts: Contracts,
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

    pub fn output_widths(&self) -> Vec<u32> {
        match &self.reading {
            Reading::States(states) => states.iter().flat_map(|state| &state.fields).map(|field| field.width).collect(),
            Reading::Answer | Reading::Subsumption => vec![64],
            Reading::Words(count) => vec![64; *count],
        }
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
        let (state, widths) = (&mut state::State::new(), self.output_widths());
        let (bytes, size) =
            (Vec::from_iter(self.inputs(operands).map(Lane::of).flat_map(Byte::split)), 8 * widths.len() as u64);
        let inputs = machine.allocate(state, Object { bytes: bytes.into(), ..Object::uninitialised(0, 8) }, 64);
        let outputs = machine.allocate(state, Object::uninitialised(size, 8), 64);
        machine.enter(state, self.function, vec![Rc::new([inputs]), Rc::new([outputs])])?;
        let slots = Vec::from_iter((0..size / 8).map(|at| Slot { offset: 64 * at, width: 64, is_pointer: false }));
        let lanes = machine.load(state, outputs, &slots, size, 8)?;
        let word = |(lane, width): (&Lane<W>, u32)| {
            let lane = machine.as_integer(*lane)?.rearranged(|bits| bits.trunc(width));
            machine.require_value(state, &lane, "the result").map(|()| lane)
        };
        lanes.iter().zip(widths).map(word).collect()
    }

    fn results<W: Word>(&self, operands: &[Packed<W>], words: &[W]) -> Vec<Packed<W>> {
        let (first, mut rest) = (words[0], words.iter().copied());
        let packed =
            |words: &mut dyn Iterator<Item = W>, width| Packed { words: words.collect(), width, witness: None };
        match &self.reading {
            Reading::States(states) => Vec::from_iter(
                states
                    .iter()
                    .map(|it| packed(&mut rest.by_ref().take(it.fields.len()).chain([W::new(1, 0)]), it.width)),
            ),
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

    fn ill_formed(&self, words: &[Bits]) -> Option<Defect> {
        (matches!(self.reading, Reading::Answer) && words[0].signed() > 1).then(|| Defect {
            kind: DefectKind::IllFormed,
            description: format!("it answers {}, and an answer is 1, 0, or negative for unknown", words[0].signed()),
            location: None,
        })
    }
}
