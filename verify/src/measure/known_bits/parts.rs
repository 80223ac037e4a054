//! The search for one case's best known bits.

use soundbits_corpus::PerInput;
use soundbits_domain::{Bits128, Native};

use super::best::Best;
use super::search::{Extent, MaskSearch, with_choice};
use crate::measure::best::{Bracket, Case, CaseSearch, Effort, Search};
use crate::rule::Runs;
use crate::{Known, Rule, Value};

const QUICK: Extent = Extent { splits: 1024, enumerated_bits: 18 };
const THOROUGH: Extent = Extent { splits: 20_000, enumerated_bits: 22 };

/// The searches of sets of inputs that together give every result.
pub(super) struct Parts<'a, N: Runs> {
    searches: Vec<MaskSearch<'a, N>>,
    width: u32,
}

impl<'a, N: Runs> Parts<'a, N> {
    /// There is one set, unless the operation picks among its operands and one is empty, or they are not its own two.
    pub fn new(Case { rule: Rule { operation, .. }, shape, operands, proved }: Case<'a>) -> Self {
        let operands: Vec<Known<N>> = operands.iter().filter_map(Value::typed).collect();
        let (signature, unread) = (operation.signature, Known::constant(N::new(shape.width, 0)));
        let bit = |value| Known::constant(N::new(1, value));
        let is_whole = operands.len() == signature.operands.len() && !operands.iter().any(|it| it.is_empty());
        let sets = match (signature.selector, &operands[..]) {
            _ if is_whole => vec![with_choice(signature, &operands, shape)],
            _ if signature.folds => {
                operands.iter().map(|&taken| PerInput::from_iter([taken, unread, bit(1)])).collect()
            }
            (Some(_), &[condition, then, otherwise]) => vec![
                PerInput::from_iter([condition.meet(bit(1)), then, unread]),
                PerInput::from_iter([condition.meet(bit(0)), unread, otherwise]),
            ],
            _ => Vec::new(),
        };
        let sets = sets.into_iter().filter(|inputs| !inputs.iter().any(|input| input.is_empty()));
        let searches = sets.map(|inputs| MaskSearch::new(operation, shape, proved, inputs)).collect();
        Self { searches, width: signature.result.at(shape) }
    }
}

impl<N: Runs> CaseSearch for Parts<'_, N> {
    fn start_from(&mut self, inputs: &[Bits128]) {
        self.searches[0].try_member(&PerInput::from_iter(inputs.iter().map(|input| input.convert())));
    }

    fn explore(&mut self, effort: Effort) {
        self.searches.iter_mut().for_each(|it| it.settle(if effort == Effort::Quick { QUICK } else { THOROUGH }));
    }

    /// Each answer settles a bit, so there are few.
    fn ask_solver(&mut self, _: Effort, budget: u32) {
        self.searches.iter_mut().for_each(|search| search.close_in(u32::MAX, budget));
    }

    fn is_settled(&self) -> bool {
        self.searches.iter().all(MaskSearch::is_settled)
    }

    fn bears_out(&self, result: &Value) -> bool {
        result.typed().is_some_and(|result| self.searches.iter().all(|search| search.best.bound.is_within(result)))
    }

    fn finish(self: Box<Self>) -> Bracket {
        let none = || Best { seen: Known::empty(self.width), bound: Known::empty(self.width), witnesses: Vec::new() };
        self.searches.into_iter().map(|search| search.best).reduce(Best::join).unwrap_or_else(none).into()
    }
}
