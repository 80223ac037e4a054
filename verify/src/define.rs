//! Makes single rules and operations, outside any table, from the instances of a generic function.

use std::sync::Arc;

use soundbits_domain::{Bits, MAX_WIDTH, Outcome};
use soundbits_transfer::Signature;
use soundbits_transfer::table::{Function, Transfer};

use crate::registry::Domains;
use crate::term::{self, Term};
use crate::{Known, Location, Operation, Rule};

impl Rule {
    /// Prefer `soundbits::rule!`, which checks the name and takes the function once.
    ///
    /// # Panics
    /// If the function takes another number of operands than the operation.
    #[doc(hidden)]
    #[track_caller]
    pub fn from_instances<N, S>(
        name: String,
        operation: Operation,
        native: impl Transfer<Bits, N>,
        symbolic: impl Transfer<Term, S>,
    ) -> Self {
        let mut domains = Domains(Vec::new());
        native.domains(&mut domains);
        let is_on_known_bits = domains.0.iter().all(|domain| domain.is_known_bits());
        let (result, operands) = (domains.0.pop().expect("a rule has a result"), domains.0);
        let (taken, due) = (operands.len(), operation.signature.operands.len());
        assert!(taken == due, "the function of {name} takes {taken} operands, and {} has {due}", operation.name);
        let on_known_bits = move |operands: &[Known], parameter| native.call_on_known_bits(operands, parameter);
        Self {
            compiled: None,
            name,
            operation,
            location: Some(Location::caller()),
            operands,
            result,
            is_known_wrong: false,
            native: Arc::new(move |operands, parameter| native.call(operands, parameter)),
            symbolic: Some(Arc::new(move |operands, parameter| symbolic.call(operands, parameter))),
            known_bits: is_on_known_bits.then(|| Arc::new(on_known_bits) as _),
        }
    }
}

impl Operation {
    /// Prefer `soundbits::operation!`, which checks the name and takes the function once.
    ///
    /// # Panics
    /// If the function takes another number of inputs than the signature has.
    #[doc(hidden)]
    #[track_caller]
    pub fn from_instances<N, S, F: Function<Bits, Outcome<Bits>, N>>(
        name: &'static str,
        signature: Signature,
        native: F,
        symbolic: impl Function<Term, Outcome<Term>, S>,
    ) -> Self {
        let due = signature.inputs().count();
        let taken = F::INPUTS.unwrap_or(due);
        assert!(taken == due, "the meaning of {name} takes {taken} inputs, and its signature has {due}");
        Self::new(name, signature, move |x, width| native.call(x, width), move |x, width| symbolic.call(x, width))
    }

    /// Whether the two have one signature, and at its widest shape are the same term.
    pub fn is_written_like(&self, other: &Self) -> bool {
        let is_alike_at = |shape| {
            let sizes = self.signature.inputs().enumerate();
            let inputs: Vec<_> = sizes.map(|(number, size)| Term::variable(number, size.at(shape))).collect();
            let [ours, theirs] = [self, other].map(|operation| operation.apply_symbolic(&inputs, shape));
            (ours.value, ours.defined) == (theirs.value, theirs.defined)
        };
        let widest = (1..=MAX_WIDTH).rev().flat_map(|width| self.signature.shapes(width)).next();
        self.signature == other.signature && term::scope(|| widest.is_none_or(is_alike_at))
    }
}
