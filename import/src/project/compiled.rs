//! One line of a project's code as a program: interpreted for proofs, and native for replays and measures.

use std::sync::{Arc, OnceLock};

use soundbits_domain::{Bits128, Packed, Word};
use soundbits_kernel::term::Term;
use soundbits_verify::Location;
use soundbits_verify::rule::program::{Halt, Program, Replayed, Terms};

use super::machine_code::{Backend, Function, MOST_WORDS};
use super::state::State;
use super::wrapped::{Reading, Wrapped};
use crate::entry::Entry;
use crate::lane::Lane;
use crate::program::{Interpreted, Watch, execute, words, zeros};

pub struct Compiled {
    pub interpreted: Interpreted<Wrapped>,
    /// Its wrapper's.
    pub symbol: String,
    pub backend: Arc<Backend>,
    /// It is built once it is known what the project's rules may call.
    pub machine_code: OnceLock<Function>,
    /// The files that get no blame: those that only call the project's code, and its libraries.
    pub glue: Arc<[String]>,
}

impl Compiled {
    fn inputs(&self, operands: &[Packed<Bits128>]) -> [u64; MOST_WORDS] {
        let mut inputs = [0; MOST_WORDS];
        inputs
            .iter_mut()
            .zip(self.interpreted.entry.inputs(operands))
            .for_each(|(input, word)| *input = word.unsigned() as u64);
        inputs
    }

    fn outputs(&self, function: Function, operands: &[Packed<Bits128>]) -> [u64; MOST_WORDS] {
        let mut outputs = [0; MOST_WORDS];
        function.call(&self.inputs(operands), &mut outputs);
        outputs
    }

    fn read(&self, operands: &[Packed<Bits128>], outputs: &[u64]) -> Vec<Packed<Bits128>> {
        let entry = &self.interpreted.entry;
        let words = entry.outputs().into_iter().map(|(at, width)| Bits128::new(width, outputs[at]));
        entry.results(operands, &Vec::from_iter(words))
    }
}

/// For each fact that keeps `actual` out, when the last of its wrong fields was made, if the project's code did that.
fn births(state: &State, lanes: &[Lane<Bits128>], actual: Bits128) -> Vec<Option<u32>> {
    let wrong = state.facts.iter().map(|fact| fact.wrong_fields(&words(lanes), actual)).filter(|it| !it.is_empty());
    wrong.map(|fields| fields.into_iter().filter_map(|at| lanes[at].birth.0).max()).collect()
}

impl Program for Compiled {
    fn run(&self, operands: &[Packed<Bits128>], choices: &[u128]) -> Result<Vec<Packed<Bits128>>, Halt> {
        self.interpreted.run(operands, choices)
    }

    fn terms(&self, operands: &[Packed<Term>], first_choice: usize) -> Terms<Vec<Packed<Term>>> {
        self.interpreted.terms(operands, first_choice)
    }

    /// A reduction spreads one wrong field to the others, so the oldest is to blame, and one that it was given is older.
    fn blame(&self, operands: &[Packed<Bits128>], result: usize, actual: Bits128) -> Option<Location> {
        let (Interpreted { entry, bounds, .. }, is_own) =
            (&self.interpreted, |file: &str| !self.glue.iter().any(|it| it == file));
        let (lanes, record) =
            execute((entry, bounds), operands, &zeros, Watch { traced: Some(&is_own), surveyed: None });
        let lanes = lanes.ok()?;
        let mut birth = lanes.iter().filter_map(|lane| lane.birth.0).max();
        if let Reading::States(states) = &entry.reading {
            let (state, start) = (states[result], states[..result].iter().map(|it| it.fields.len()).sum::<usize>());
            let mut fields = &lanes[start..][..state.fields.len()];
            birth = births(state, fields, actual).into_iter().flatten().min().or(birth);
            for call in record.crossings.iter().rev() {
                let is_alike = call.operands.iter().map(Lane::width).eq(fields.iter().map(Lane::width));
                if is_alike
                    && words(&call.results) == words(fields)
                    && !births(state, &call.operands, actual).is_empty()
                {
                    fields = &call.operands;
                    birth = births(state, fields, actual).into_iter().flatten().min().or(birth);
                }
            }
        }
        let born = birth.map(|at| record.births[at as usize]).or(record.births.last().copied());
        born.and_then(|site| entry.code.location(site)).or_else(|| {
            let sources =
                record.functions.iter().filter_map(|&it| entry.code.module.functions[it].detail().source.as_ref());
            sources.filter(|source| is_own(&source.0)).max_by_key(|source| source.1).map(crate::location)
        })
    }

    fn run_machine_code(&self, operands: &[Packed<Bits128>]) -> Option<Vec<Packed<Bits128>>> {
        Some(self.read(operands, &self.outputs(*self.machine_code.get()?, operands)))
    }

    fn caller(&self, cases: &[Vec<Packed<Bits128>>]) -> Option<Box<dyn Fn()>> {
        let Interpreted { entry, functions, .. } = &self.interpreted;
        let optimised = self.backend.compile(&entry.code, functions.iter().copied(), true).ok()?;
        let function = optimised.function(&self.symbol).ok()?;
        let cases = Vec::from_iter(cases.iter().map(|case| self.inputs(case)));
        Some(Box::new(move || {
            let mut outputs = [0; MOST_WORDS];
            cases.iter().for_each(|inputs| function.call(inputs, &mut outputs));
        }))
    }

    fn replay(&self, cases: &[Vec<Packed<Bits128>>]) -> Option<Replayed<Vec<Packed<Bits128>>>> {
        let function = *self.machine_code.get()?;
        let outputs =
            soundbits_llvm::isolated(|| Vec::from_iter(cases.iter().map(|it| self.outputs(function, it).to_vec())));
        Some(outputs.map(|all| cases.iter().zip(all).map(|(case, outputs)| self.read(case, &outputs)).collect()))
    }
}
