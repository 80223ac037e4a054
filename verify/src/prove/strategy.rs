//! The order in which the ways to prove a claim are tried.

use rustc_hash::FxHashSet;
use soundbits_domain::{Outcome, Word};

use super::claim::{Call, Claim, Subject};
use super::goal::{Goal, Proof, Stuck, or_else};
use super::obligation::{Obligation, Property};
use super::prover::{LONG_SHOT, Prover};
use super::refine::Refinement;
use super::view::conjuncts;
use super::{lemmas, refine, rounds};
use crate::Rule;
use soundbits_kernel::{Fact, Method, Theorem};

/// Up to this width a small query, taken whole, is quicker than any cleverness.
const TINY_WIDTH: u32 = 3;
/// But with more terms than this, its helpers' contracts are quicker still.
const TINY_TERMS: usize = 300;
/// Up to this width, so is a query of any size that has more products than this.
const FEW_VALUES_WIDTH: u32 = 4;
const MANY_PRODUCTS: usize = 8;
/// Above this width, a whole query with a product in it hardly ever ends.
const HOPELESS_WIDTH: u32 = 12;
/// With more calls than this, the witnesses' arithmetic slows the solver.
const MAX_VISIBLE_WITNESSES: usize = 3;

impl Prover {
    /// Searches for a proof of any claim.
    pub fn establish(&self, claim: &Claim) -> Proof {
        match &claim.subject {
            Subject::Function => self.as_a_meet(claim).unwrap_or_else(|| self.by_helpers(claim)),
            // Its callers need the same proof.
            Subject::Program(run) => self.once(claim.obligation.statement(), || self.part_by_part(claim, run)),
            Subject::Pair(results) => self.by_stages(claim, results),
        }
    }

    /// Proves the meet of some rules from their own proofs, if the claim is of one.
    fn as_a_meet(&self, claim: &Claim) -> Option<Proof> {
        let (rule, shape) = claim.rule.as_ref().filter(|(rule, _)| !rule.met.is_empty())?;
        let whole = Goal::new(&claim.name, claim.obligation.statement()).hiding([claim.obligation.outcome.value]);
        let add = |goal: Goal, part: &Rule| {
            let own = Obligation::of(part, Property::Sound, *shape).expect("the meet has terms");
            let words = own.result.clone();
            let fact = goal.helped_by(self.establish(&Claim::of(part, Property::Sound, *shape, own)))?;
            Ok(goal.given([fact]).hiding(words))
        };
        Some(rule.met.iter().try_fold(whole, add).and_then(|goal| self.by(Method::BitBlast, &goal.hiding_products())))
    }

    /// Proves the claim from its helpers' contracts, or else from their code.
    fn by_helpers(&self, claim: &Claim) -> Proof {
        let whole = Goal::new(&claim.name, claim.obligation.statement());
        // A rule that states its own contract is proved once, for itself and for its callers.
        if let [Call { contract, .. }] = &claim.calls[..]
            && contract.obligation.statement() == whole.statement
        {
            return self.once(whole.statement, || self.establish(contract));
        }
        let view = whole.view();
        if let Some(settled @ (Ok(_) | Err(Stuck::False(_)))) = lemmas::fused::prove(self, &whole, &view) {
            return settled;
        }
        if view.widest() <= TINY_WIDTH
            && view.is_small()
            && (claim.calls.is_empty() || view.terms().len() <= TINY_TERMS)
        {
            return self.by(Method::BitBlast, &whole);
        }
        // Each round of lemmas tries all pairs of products, and a circuit has few values to try.
        if claim.calls.is_empty() && claim.input_width <= FEW_VALUES_WIDTH && view.nonlinear().count() > MANY_PRODUCTS {
            return self.by(Method::BitBlast, &whole);
        }
        let mut proof = match lemmas::derivation_of(claim) {
            Some(derive) => derive(self, claim),
            None => self.by_contracts(claim),
        };
        // A caller may need more of a helper than its contract says.
        if !claim.calls.is_empty() && (view.is_small() || view.nonlinear().next().is_none()) {
            proof = or_else(proof, || self.discharge(whole.clone()));
        }
        match (view.nonlinear().next(), view.widest()) {
            (None, _) => proof,
            (_, ..=HOPELESS_WIDTH) => or_else(proof, || self.by(Method::BitBlast, &whole)),
            _ => or_else(proof, || self.by_long_shot(Method::BitBlast, &whole)),
        }
    }

    /// The helper's contract, as a fact about this call.
    /// If the helper breaks it, the `claim` of the caller may be false too.
    pub fn contract(&self, claim: &Claim, Call { contract, arguments, .. }: &Call) -> Result<Fact, Stuck> {
        match self.once(contract.obligation.statement(), || self.establish(contract)) {
            Ok(theorem) => Ok(theorem.at(arguments.iter().copied())),
            Err(Stuck::False(values)) => Err(self.blame(claim, contract, &values)),
            Err(open) => Err(open),
        }
    }

    fn by_contracts(&self, claim: &Claim) -> Proof {
        let mut goal = Goal::new(&claim.name, claim.obligation.statement());
        let mut seen = FxHashSet::default();
        for call in &claim.calls {
            let fact = self.contract(claim, call)?;
            if seen.insert(fact.statement()) {
                goal = goal.given([fact]).hiding(call.result());
            }
        }
        if let Some(theorem) =
            self.for_any_operation(claim, &goal).or_else(|| lemmas::by_rewriting(self, claim, &goal).ok())
        {
            return Ok(theorem);
        }
        if claim.calls.len() > MAX_VISIBLE_WITNESSES
            && let Ok(theorem) = self.by_identity(claim, &goal)
        {
            return Ok(theorem);
        }
        // No query over the integers serves two pairs of widths, but a wide form does.
        let widths = [claim.input_width, claim.obligation.outcome.value.width()];
        if widths[0] != widths[1] && !widths.contains(&1) && goal.view().nonlinear().next().is_none() {
            return or_else(self.by(Method::BitBlast, &goal), || self.discharge(goal.clone()));
        }
        if claim.calls.is_empty() { self.of_own_code(claim, goal) } else { self.discharge_for(goal, Some(claim)) }
    }

    /// Proves that the claim's result is right, with no contract to go by.
    pub fn of_own_code(&self, claim: &Claim, goal: Goal) -> Proof {
        match rounds::prove(self, claim, &goal) {
            None | Some(Err(Stuck::Open(_))) => self.discharge_for(goal, Some(claim)),
            Some(settled) => settled,
        }
    }

    /// For a rule that calls helpers for its own operation, as a case split or a meet does. It may be
    /// right whatever the operation is, and then rules and widths that are alike share one query.
    fn for_any_operation(&self, claim: &Claim, goal: &Goal) -> Option<Theorem> {
        let Outcome { value, defined } = claim.obligation.outcome;
        let cases = Vec::from_iter(claim.calls.iter().filter(|call| call.outcome.value == value));
        let any_value = cases.first().map(|_| goal.clone().hiding([value]))?;
        let on_magnitudes = match cases.len() > MAX_VISIBLE_WITNESSES {
            true => Some(any_value.clone().hiding(conjuncts(defined.0))),
            false => (!goal.view().is_arithmetic()).then(|| any_value.clone()),
        };
        let by_integers = on_magnitudes.filter(|goal| goal.view().is_arithmetic()).and_then(|goal| {
            let budget = self.budget / if cases.len() > MAX_VISIBLE_WITNESSES { 1 } else { LONG_SHOT };
            self.step_within(&goal, Method::IntegersAtAnyWidth(goal.view().widest()), budget).ok()
        });
        let are_all_cases = cases.len() == claim.calls.len() && cases.iter().all(|it| it.outcome.defined == defined);
        let by_bits = || self.by(Method::BitBlast, &any_value.hiding([defined]).hiding_products()).ok();
        by_integers.or_else(|| are_all_cases.then(by_bits)?)
    }

    /// For a long chain of calls. The contracts show that the result contains the last witness,
    /// whatever the witnesses are, and that leaves an identity between concrete terms.
    fn by_identity(&self, claim: &Claim, goal: &Goal) -> Proof {
        let (value, last) = (claim.obligation.outcome.value, claim.calls[claim.calls.len() - 1].outcome.value);
        if last == value || last.width() != value.width() {
            return Err(Stuck::Open("the last call does not give the result".into()));
        }
        let identity = lemmas::identity(self, &claim.name, last.equals(value))?;
        let witnesses = claim.calls.iter().map(|call| call.outcome.value).chain([value]);
        self.by(Method::BitBlast, &goal.clone().given([identity]).hiding(witnesses))
    }

    /// Proves a goal that needs no more contracts.
    pub fn discharge(&self, goal: Goal) -> Proof {
        self.discharge_for(goal, None)
    }

    /// Likewise, and if the goal says that a `claim`'s result is right, explains a failure in that claim's terms.
    fn discharge_for(&self, goal: Goal, claim: Option<&Claim>) -> Proof {
        let (view, values) = (goal.view(), claim.map(|claim| claim.obligation.outcome.value));
        let has_products = view.nonlinear().next().is_some();
        let for_its_kind = lemmas::divisibility::prove(self, &goal).or_else(|| lemmas::counts::prove(self, &goal));
        let by_integers = || match has_products {
            true if is_solver_old() => refine::by_order(self, &goal),
            _ => self.by_integers(&goal),
        };
        let mut proof = for_its_kind.unwrap_or(Err(Stuck::Open(String::new())));
        if view.is_arithmetic() {
            proof = or_else(proof, by_integers);
        }
        // A result on sizes is best proved on sizes, even if the rule looks at some bits on the way.
        if has_products && claim.is_some_and(|claim| claim.calls.is_empty() && claim.is_on_sizes()) {
            proof = or_else(proof, || refine::by_sizes(self, goal.clone()));
        }
        if !matches!(proof, Err(Stuck::Open(_))) {
            return proof;
        }
        let mut refinement = values.into_iter().fold(Refinement::new(self, goal.clone()), Refinement::about);
        proof = refinement.prove().map_err(|stuck| match (stuck, claim.zip(refinement.doubt.as_ref())) {
            (Stuck::Open(_), Some((claim, doubt))) => Stuck::Open(claim.explain(doubt)),
            (stuck, _) => stuck,
        });
        if view.is_arithmetic() && has_products && is_solver_old() {
            proof = or_else(proof, || self.by_integers(&goal));
        }
        proof
    }
}

/// Debian 12's Z3 4.8.12 can spend minutes on a few products of integers, and counts little of that work.
fn is_solver_old() -> bool {
    let numbers = soundbits_kernel::solver_version().split([' ', '.']).filter_map(|part| part.parse::<u32>().ok());
    numbers.lt([4, 13])
}
