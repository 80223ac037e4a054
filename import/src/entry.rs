//! A way into compiled code.

use std::sync::Arc;

use soundbits_domain::{Bits128, Packed, Word};
use soundbits_kernel::term::{Prop, Term};
use soundbits_kernel::{Failure, Kernel, Method, Step};
use soundbits_verify::Rule;
use soundbits_verify::rule::Precondition;
use soundbits_verify::rule::program::Defect;
use soundbits_verify::rule::value::AnyDomain;

use super::folded::Inspect;
use super::lane::Lane;
use super::machine::{Border, Code, Machine, Run};

/// A function, and how it is given a rule's operands.
pub trait Entry: Send + Sync + 'static {
    fn function(&self) -> (&Code, usize);
    /// Calls it, and gives the words that it leaves. Each has a value, and at most 64 bits.
    fn call<W: Inspect>(&self, machine: &mut Machine<W>, operands: &[Packed<W>]) -> Run<Vec<Lane<W>>>;
    /// What those words stand for.
    fn results<W: Word>(&self, operands: &[Packed<W>], words: &[W]) -> Vec<Packed<W>>;
    /// What is wrong with them, if they stand for nothing.
    fn ill_formed(&self, words: &[Bits128]) -> Option<Defect>;

    /// Of the functions that it may call.
    fn contracts(&self) -> &Contracts {
        const NONE: &Contracts = &Contracts { borders: Vec::new(), rules: Vec::new() };
        NONE
    }
}

/// Functions that are rules themselves.
#[derive(Clone, Default)]
pub struct Contracts {
    pub borders: Vec<Border>,
    pub rules: Vec<Arc<Rule>>,
}

/// What an entry may be given.
#[derive(Clone)]
pub struct Operands {
    /// Each one's, with the width of its members.
    pub domains: Vec<(AnyDomain, u32)>,
    pub precondition: Option<Arc<dyn Precondition>>,
}

impl Operands {
    /// Made of `word(its number, its width)`.
    pub fn fill<W: Word>(&self, mut word: impl FnMut(usize, u32) -> W) -> Vec<Packed<W>> {
        let mut numbers = 0..;
        let mut next = |width| word(numbers.next().expect("there is no last number"), width);
        self.domains.iter().map(|&(domain, width)| domain.fill(width, &mut next)).collect()
    }

    /// Operands for which `goal`, which is about the most general ones, is false. With none it is proved.
    ///
    /// # Errors
    /// If the solver gives up, with its reason.
    pub fn breaking(&self, goal: Prop, kernel: &Kernel, budget: u32) -> Result<Option<Vec<Packed<Bits128>>>, String> {
        match kernel.derive(Step { name: "import", goal, facts: &[], opaque: &[], method: Method::BitBlast, budget }) {
            Ok(_) => Ok(None),
            Err(Failure::Unknown(why)) => Err(format!("the solver gave up: {why}")),
            Err(Failure::Model(model)) => {
                let value = |number, width| model.get(&Term::variable(number, width).0).copied().unwrap_or(0);
                Ok(Some(self.fill(|number, width| Bits128::from_u128(width, value(number, width)))))
            }
        }
    }

    /// That the most general operands may be given, by witnesses that are further variables.
    pub fn are_taken(&self) -> Prop {
        let operands = self.fill(Term::variable);
        let witnesses = operands.iter().map(|operand| operand.words.len()).sum::<usize>()..;
        let each = self.domains.iter().zip(&operands).zip(witnesses);
        let each = each
            .filter_map(|((&(domain, width), it), number)| domain.is_taken_symbolic(it, Term::variable(number, width)));
        Prop::all(each.chain(self.precondition.iter().map(|it| it.as_term(&operands))))
    }
}
