//! A rule whose states are just known bits, as a rule on soundbits' own. It can then be swept, and set against ours.

use std::sync::Arc;

use soundbits_domain::{Abstract, Bits128, KnownBits, Operand, Packed, Word};
use soundbits_kernel::term::Term;
use soundbits_verify::Location;
use soundbits_verify::rule::program::{Halt, Program, Replayed, Terms};

use super::estimate::Estimate;
use super::state::{Evaluate, State};

pub struct Recoded {
    pub program: Arc<dyn Program>,
    /// Each is [known bits](State::as_known_bits).
    pub operands: Vec<&'static State>,
    /// Likewise, or none for an answer, which is known bits already.
    pub results: Vec<&'static State>,
}

impl Recoded {
    fn encode<W: Word>(&self, operands: &[Packed<W>]) -> Vec<Packed<W>> {
        let encode = |(state, operand): (&&State, &Packed<W>)| {
            let mut words =
                Vec::from_iter(state.fields.iter().map(|it| it.width).chain([1]).map(|width| W::new(width, 0)));
            state.facts[0].set_known_bits(&mut words, KnownBits::unpack(operand));
            Packed { words: words.into_iter().collect(), ..operand.clone() }
        };
        self.operands.iter().zip(operands).map(encode).collect()
    }

    fn decode<W: Evaluate>(&self, mut results: Vec<Packed<W>>) -> Vec<Packed<W>> {
        for (state, result) in self.results.iter().zip(&mut results) {
            let Estimate::Bits(bits) = state.facts[0].estimate(&result.words) else { unreachable!("it is known bits") };
            let is_tight = state.fields.iter().all(|field| field.width == bits.width());
            *result = if is_tight { bits } else { bits.only_if(state.is_well_formed(&result.words)) }.pack();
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

    fn replay(&self, cases: &[Vec<Packed<Bits128>>]) -> Option<Replayed<Vec<Packed<Bits128>>>> {
        let replayed = self.program.replay(&Vec::from_iter(cases.iter().map(|case| self.encode(case))))?;
        Some(replayed.map(|all| all.into_iter().map(|results| self.decode(results)).collect()))
    }
}
