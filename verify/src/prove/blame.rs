//! Turns a helper's counterexample into its caller's.

use itertools::Itertools;
use soundbits_domain::{Bits128, Boolean, Word};
use soundbits_kernel::term::{Prop, Term};
use soundbits_kernel::{Failure, Method};

use super::claim::Claim;
use super::goal::{Goal, Stuck};
use super::prover::{LONG_SHOT, Prover};

impl Prover {
    /// Looks for operands on which `claim` calls the `helper` with these `values`, and is false for that.
    pub(super) fn blame(&self, claim: &Claim, helper: &Claim, values: &[u128]) -> Stuck {
        let value = |at: usize| values.get(at).copied().unwrap_or(0);
        let calls =
            claim.calls.iter().filter(|call| call.contract.obligation.statement() == helper.obligation.statement());
        let arguments = calls.map(|call| &call.arguments).unique().collect_vec();
        let is_passed = |arguments: &[Term]| {
            Prop::all(
                arguments.iter().enumerate().map(|(at, argument)| argument.equals(argument.wide_constant(value(at)))),
            )
        };
        let whole = Goal::new(&claim.name, claim.obligation.statement());
        for passed in arguments.iter().map(|arguments| is_passed(arguments)) {
            // Any operands that lead there may do, and are far easier to find than those that are sure to.
            let reaches = Goal::new(&claim.name, !(passed & claim.obligation.hypothesis)).hiding_products();
            for goal in [reaches, Goal::new(&claim.name, passed.implies(whole.statement))] {
                if let Err(model @ Failure::Model(_)) =
                    self.step_within(&goal, Method::BitBlast, self.budget / LONG_SHOT)
                    && let refuted @ Stuck::False(_) = whole.judge(model)
                {
                    return refuted;
                }
            }
        }
        let shown =
            arguments[0].iter().enumerate().map(|(at, argument)| Bits128::from_u128(argument.width(), value(at)));
        let words = shown.map(|word| format!("{:#x}", word.unsigned())).join(", ");
        Stuck::Open(format!(
            "{} breaks its contract where its operands' words and then its inputs are {words}",
            helper.name
        ))
    }
}
