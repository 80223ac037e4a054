//! Hides products and quotients from the solver, and adds the facts that it turns out to need: each spurious model is
//! ruled out by one that it breaks.

mod bounds;
mod cases;
mod choice;
mod counts;
mod implied;
mod instances;
mod recipes;
mod sizes;
mod skewed;
mod walk;

use itertools::Itertools;
use soundbits_domain::Boolean;
use soundbits_kernel::term::{Prop, Term};
use soundbits_kernel::{Fact, Failure, Method, Theorem};

use self::choice::{Assumption, Chooser};
use self::instances::{Instance, instances};
pub use self::recipes::Recipes;
pub use self::skewed::Model;
use super::goal::{Goal, Proof, Stuck};
use super::lemmas;
use super::prover::{LINEAR_SHOT, Prover};

const MAX_ROUNDS: usize = 60;
/// Enough for each pair among a few products.
const MAX_ORDER_FACTS: usize = 60;

/// What the solver reasons about.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Theory {
    Bits,
    /// Linear arithmetic. Only lemmas on sizes are of use.
    Integers,
}

/// One search for the facts that a goal needs.
pub struct Refinement<'a> {
    prover: &'a Prover,
    goal: Goal,
    theory: Theory,
    /// Guessed bounds on the operation's result.
    bounds: Vec<Prop>,
    /// The operation's result, if the goal's conclusion is about one.
    value: Option<Term>,
    /// What stood in the way of a proof.
    pub doubt: Option<Doubt>,
}

/// A wrong result that could not be ruled out.
pub struct Doubt {
    pub model: Model,
    /// If not, no fact rules it out.
    pub is_out_of_budget: bool,
}

/// Proves `goal` by bit-blasting all of it but its products and quotients.
pub fn with_lemmas(prover: &Prover, goal: Goal) -> Proof {
    Refinement::new(prover, goal).prove()
}

impl<'a> Refinement<'a> {
    pub fn new(prover: &'a Prover, goal: Goal) -> Self {
        Self { prover, goal, theory: Theory::Bits, bounds: Vec::new(), value: None, doubt: None }
    }

    /// Says that the goal's conclusion is about this `value`, which the rule may have put between bounds.
    pub fn about(self, value: Term) -> Self {
        let bounds = bounds::guesses(&self.goal, value);
        Self { bounds, value: Some(value), ..self }
    }

    pub fn prove(&mut self) -> Proof {
        let has_products = self.goal.view().nonlinear().next().is_some();
        self.goal.facts.extend(lemmas::truncations(self.prover, &self.goal.view())?);
        let recipes =
            (has_products && self.prover.shares_early && self.theory == Theory::Bits).then_some(&self.prover.recipes);
        let recalled = recipes.map(|recipes| recipes.recall(&self.goal)).filter(|it| !it.is_empty());
        let by_recipe = recalled.map_or(Err(Stuck::Open(String::new())), |it| self.search(it, None));
        match by_recipe {
            Err(Stuck::Open(_)) => self.search(Vec::new(), recipes),
            settled => settled,
        }
    }

    /// Tries the instances of `start`, or with none, looks for some. Those that it needed are kept in `recipes`.
    fn search(&mut self, start: Vec<Instance>, recipes: Option<&Recipes>) -> Proof {
        let rounds = if start.is_empty() { MAX_ROUNDS } else { 1 };
        let mut chooser = Chooser::new(&self.goal, self.theory == Theory::Integers, self.bounds.clone());
        chooser.chosen.extend(start.into_iter().map(Assumption::Lemma));
        for _ in 0..rounds {
            // Other widths may have come upon the same lemmas in another order.
            let assumed = Vec::from_iter(chooser.chosen.iter().sorted_by_key(|it| it.name()).cloned());
            let model = match self.step(&assumed) {
                Ok(theorem) if assumed.is_empty() => return Ok(theorem),
                Ok(theorem) => match self.facts(&assumed, &mut chooser)? {
                    Some(facts) => {
                        let needed = chooser.chosen.iter().map(Assumption::instance).collect::<Option<Vec<_>>>();
                        recipes.zip(needed).inspect(|(recipes, needed)| recipes.keep(&self.goal, needed));
                        return self.conclude(&theorem, facts);
                    }
                    None => continue,
                },
                Err(Failure::Model(model)) => model,
                Err(unknown) => return Err(self.goal.judge(unknown)),
            };
            let (is_ruled_out, model) = chooser.rule_out(&self.goal, &model);
            self.doubt = Some(Doubt { model: model.clone(), is_out_of_budget: false });
            match self.goal.judge(Failure::Model(model)) {
                Stuck::Open(_) if is_ruled_out => {}
                stuck => return Err(stuck),
            }
        }
        Err(Stuck::Open(format!("{MAX_ROUNDS} facts about its products and quotients were not enough")))
    }

    /// That the goal follows from the assumptions.
    fn step(&mut self, assumed: &[Assumption]) -> Result<Theorem, Failure> {
        log::debug!("assuming {}", assumed.iter().map(Assumption::name).join(", "));
        let given = assumed.iter().map(Assumption::statement).reduce(|all, next| all & next);
        let statement = given.map_or(self.goal.statement, |given| given.implies(self.goal.statement));
        let goal = Goal { statement, ..self.goal.clone() }.hiding_products();
        match self.theory {
            Theory::Bits => {
                counts::step(self.prover, &goal, self.goal.sides()).or_else(|failure| match (&failure, self.value) {
                    (Failure::Unknown(_), Some(value)) => self.by_cases(&goal, value, failure),
                    _ => Err(failure),
                })
            }
            Theory::Integers => self.prover.step_within(&goal, Method::Integers, self.prover.budget / LINEAR_SHOT),
        }
    }

    /// For a `goal` that ran out of budget. If a case does too, any wrong `value` in that case is the doubt.
    fn by_cases(&mut self, goal: &Goal, value: Term, whole: Failure) -> Result<Theorem, Failure> {
        match cases::prove(self.prover, goal, self.goal.sides().1) {
            Ok(theorem) => Ok(theorem),
            Err(cases::Open { failure: model @ Failure::Model(_), .. }) => Err(model),
            Err(cases::Open { case, .. }) => {
                let any = Goal::new(&goal.name, case.implies(self.goal.statement)).hiding([value]).hiding_products();
                if let Err(Failure::Model(model)) = self.prover.step_within(&any, Method::BitBlast, self.prover.budget)
                {
                    self.doubt = Some(Doubt { model, is_out_of_budget: true });
                }
                Err(whole)
            }
        }
    }

    /// Proves the assumptions, or gives `None` and takes back a bound that has no proof.
    fn facts(&self, assumed: &[Assumption], chooser: &mut Chooser) -> Result<Option<Vec<Fact>>, Stuck> {
        let mut facts = Vec::new();
        for assumption in assumed {
            match *assumption {
                Assumption::Lemma(ref instance) => facts.extend(instance.facts(self.prover)?),
                Assumption::Bound(bound) => {
                    match self.goal.helped_by(by_sizes(self.prover, Goal::new("a bound", bound))) {
                        Ok(fact) => facts.push(fact),
                        Err(Stuck::Open(_)) => {
                            chooser.take_back(bound);
                            return Ok(None);
                        }
                        Err(counterexample) => return Err(counterexample),
                    }
                }
            }
        }
        Ok(Some(facts))
    }

    fn conclude(&self, implication: &Theorem, facts: Vec<Fact>) -> Proof {
        let parts = Vec::from_iter(facts.iter().map(Fact::statement).chain([self.goal.statement]));
        let goal =
            Goal::new(&self.goal.name, self.goal.statement).given(facts).given([lemmas::as_it_stands(implication)]);
        let concluded = self.prover.step_within(&goal.clone().hiding(parts), Method::BitBlast, self.prover.budget);
        concluded.map_err(|failure| goal.judge(failure))
    }
}

/// Proves `goal` in linear arithmetic, with all that is about single bits hidden.
pub fn by_sizes(prover: &Prover, goal: Goal) -> Proof {
    Refinement { theory: Theory::Integers, ..Refinement::new(prover, sizes::abstracted(prover, goal)?) }.prove()
}

/// Proves `goal` in linear arithmetic, from the order of its products and quotients alone.
pub fn by_order(prover: &Prover, goal: &Goal) -> Proof {
    let (terms, mut facts) = (goal.view(), Vec::new());
    for instance in lemmas::ORDER.iter().flat_map(|lemma| instances(lemma, &terms)).take(MAX_ORDER_FACTS) {
        facts.extend(instance.facts(prover)?);
    }
    prover.by_long_shot(Method::IntegersAtAnyWidth(terms.widest()), &goal.clone().given(facts).hiding_products())
}
