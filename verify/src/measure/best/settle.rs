//! Best results on request.

use soundbits_kernel::Cache;
use soundbits_transfer::Shape;

use super::bracket::Bracket;
use super::case::{Case, Effort};
use super::proofs::Proofs;
use crate::measure::accelerators::engine_for;
use crate::{Rule, Trial, Value};

/// The solver's allowance for one query.
const BUDGET: u32 = 10_000_000;

/// The best result for `operands`, which are as for [`Rule::eval`], or bounds on it. The rule itself is not believed,
/// and if its result is wrong, a run that shows so is looked for.
///
/// With a `cache`, a case that runs alone do not settle first has the operation's shipped rule proved at this width, or
/// finds the proof there, and is then searched with that rule's help.
pub fn bracket(rule: &Rule, operands: &[Value], shape: Shape, cache: Option<Cache>) -> Bracket {
    settle(Case { rule, shape, operands, proved: &[] }, cache, Effort::Thorough)
}

/// [`bracket`] with few queries, for one of a report's many counterexamples. A result that they do
/// not settle is mostly a range that each further query would only widen a little.
pub fn brief_bracket(rule: &Rule, operands: &[Value], shape: Shape) -> Bracket {
    settle(Case { rule, shape, operands, proved: &[] }, None, Effort::Brief)
}

fn settle(case: Case, cache: Option<Cache>, effort: Effort) -> Bracket {
    let (Case { rule, shape, .. }, engine) = (case, engine_for(case.rule));
    let (proofs, proved);
    let mut search = engine.search(case);
    search.explore(effort);
    if let Some(cache) = cache.filter(|_| !search.is_settled()) {
        proofs = Proofs::for_default(rule, shape, cache);
        proved = proofs.proved(rule, None, shape);
        search = engine.search(Case { proved: &proved, ..case });
        search.explore(effort);
    }
    search.ask_solver(effort, BUDGET);
    search.finish()
}

/// Bounds on the best result, by the quick means alone.
pub fn quick_bracket(rule: &Rule, shape: Shape, proved: &[&Rule], trial: &Trial) -> Bracket {
    let mut search = engine_for(rule).search(Case { rule, shape, operands: &trial.operands, proved });
    search.start_from(&trial.inputs);
    search.explore(Effort::Quick);
    search.finish()
}

/// Bounds on the best result. They are narrowed only if the `proved` rules do not bear all the `claims` out.
pub fn check(rule: &Rule, shape: Shape, proved: &[&Rule], trial: &Trial, claims: &[Value]) -> Bracket {
    let mut search = engine_for(rule).search(Case { rule, shape, operands: &trial.operands, proved });
    search.start_from(&trial.inputs);
    if !claims.iter().all(|claim| search.bears_out(claim)) {
        search.explore(Effort::Quick);
    }
    search.finish()
}
