//! Says in the user's terms what was not proved of a result, and what to try.

use itertools::Itertools;
use soundbits_domain::{Bits128, Run, Word};
use soundbits_kernel::term::{Formula, Op, Term};

use super::claim::Claim;
use super::refine::{Doubt, Model};
use crate::Trial;

/// The width up to which a query is decided with its products in it.
const DECIDED_WHOLE: u32 = 10;

/// How an explanation starts.
pub const NOT_PROVED: &str = "not proved:";

impl Claim {
    /// The claim's result is one that the `doubt`'s model contradicts, and nothing ruled that model out.
    pub fn explain(&self, Doubt { model, is_out_of_budget }: &Doubt) -> String {
        let value = value_in(model, self.obligation.outcome.value);
        let variables = variables_in(model, Formula::of(self.obligation.statement()).variable_count());
        let advice = match (is_out_of_budget, self.calls.is_empty()) {
            (true, _) => {
                "The solver ran out of budget: raise --budget, or move this case into a function of its own".into()
            }
            (false, true) => format!(
                "What is known of products and quotients does not give that: prove it at up to {DECIDED_WHOLE} bits, or \
                 reach that fact from bounds, counts or rows"
            ),
            (false, false) => {
                let helpers = self.calls.iter().map(|call| &call.contract.name).unique().join(", ");
                format!(
                    "The contracts of {helpers} do not give that: check their meanings, and the witnesses that they get"
                )
            }
        };
        let Some((rule, shape)) = &self.rule else {
            let words = variables.iter().map(|word| format!("{word:#x}")).join(", ");
            let (name, value) = (&self.name, value.unsigned());
            return format!(
                "{NOT_PROVED} that the helper {name} holds {value:#x} where its operands' words and inputs are {words}. {advice}"
            );
        };
        let Trial { operands, inputs } = Trial::from_variables(rule, *shape, &variables);
        // The rule's own products may be wrong in the model too, and then so are its result and its path.
        let real = rule.apply_without_terms(&operands, *shape);
        let mut claimed = real.clone();
        claimed.packed.words = self.obligation.result.iter().map(|&word| value_in(model, word)).collect();
        let is_denied = !claimed.admits(Run { inputs: &inputs, value });
        let fact =
            match claimed.domain.wrong_bit(&claimed.packed, value).filter(|&bit| is_denied && bit < value.width()) {
                Some(bit) => format!("bit {bit} of the result is {}", u8::from(!value.bit(bit))),
                None if is_denied => match claimed.domain.broken_facts(&claimed.packed, value).first() {
                    Some(fact) => format!("the result keeps to {fact}"),
                    None => format!("the result is not {}", value.unsigned()),
                },
                None => "the result is right".into(),
            };
        let gives = match rule.path(&operands) {
            _ if claimed != real => format!("if its own products or quotients lead it to {claimed}"),
            Some(path) => format!("where it gives {claimed} by way of {path}"),
            None => format!("where it gives {claimed}"),
        };
        format!("{NOT_PROVED} that {fact} for operands such as {}, {gives}. {advice}", operands.iter().join(" and "))
    }
}

fn value_in(model: &Model, term: Term) -> Bits128 {
    let (formula, leaves) = Formula::generalise(term, |it| model.contains_key(&it));
    let values = leaves.iter().map(|leaf| model.get(leaf).copied().unwrap_or(0)).collect_vec();
    Bits128::from_u128(term.width(), formula.eval(&values))
}

fn variables_in(model: &Model, count: usize) -> Vec<u128> {
    let mut values = vec![0; count];
    for (node, &value) in model.iter().map(|(term, value)| (term.node(), value)).filter(|(node, _)| node.op == Op::Var)
    {
        values.get_mut(node.immediate as usize).into_iter().for_each(|slot| *slot = value);
    }
    values
}
