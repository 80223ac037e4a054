//! A rule whose states all have a [twin](super::twin), as a rule on those domains.

use std::sync::Arc;

use soundbits_domain::{Bits128, Packed, Word};
use soundbits_kernel::term::Term;
use soundbits_verify::Location;
use soundbits_verify::rule::program::{Halt, Program, Replayed, Terms};

use super::state::{Evaluate, State};
use super::twin::Twin;

pub struct Recoded {
    pub program: Arc<dyn Program>,
    pub operands: Vec<(&'static State, Twin)>,
    /// An answer has none, since it is known bits already.
    pub results: Vec<(&'static State, Twin)>,
}

impl Recoded {
    fn encode<W: Word>(&self, operands: &[Packed<W>]) -> Vec<Packed<W>> {
        let encode = |(&(state, twin), operand): (&(&State, Twin), &Packed<W>)| Packed {
            words: twin.encode(state, operand).into_iter().collect(),
            ..operand.clone()
        };
        self.operands.iter().zip(operands).map(encode).collect()
    }

    fn decode<W: Evaluate>(&self, mut results: Vec<Packed<W>>) -> Vec<Packed<W>> {
        for (&(state, twin), result) in self.results.iter().zip(&mut results) {
            *result = twin.decode(state, &result.words);
        }
        results
    }
}

impl Program for Recoded {
    fn run(&self, operands: &[Packed<Bits128>], choices: &[u128]) -> Result<Vec<Packed<Bits128>>, Halt> {
        self.program.run(&self.encode(operands), choices).map(|results| self.decode(results))
    }

    fn terms(&self, operands: &[Packed<Term>], first_choice: usize) -> Terms<Vec<Packed<Term>>> {
        let terms = self.program.terms(&self.encode(operands), first_choice);
        Terms { result: self.decode(terms.result), ..terms }
    }

    fn blame(&self, operands: &[Packed<Bits128>], result: usize, actual: Bits128) -> Option<Location> {
        self.program.blame(&self.encode(operands), result, actual)
    }

    fn run_machine_code(&self, operands: &[Packed<Bits128>]) -> Option<Vec<Packed<Bits128>>> {
        self.program.run_machine_code(&self.encode(operands)).map(|results| self.decode(results))
    }

    fn caller(&self, cases: &[Vec<Packed<Bits128>>]) -> Option<Box<dyn Fn()>> {
        self.program.caller(&Vec::from_iter(cases.iter().map(|case| self.encode(case))))
    }

    fn replay(&self, cases: &[Vec<Packed<Bits128>>]) -> Option<Replayed<Vec<Packed<Bits128>>>> {
        let replayed = self.program.replay(&Vec::from_iter(cases.iter().map(|case| self.encode(case))))?;
        Some(replayed.map(|all| all.into_iter().map(|results| self.decode(results)).collect()))
    }
}
