//! Hides products and quotients from the solver, and adds the lemma instances that it turns out to
//! need: each spurious model is ruled out by an instance that it breaks.

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::goal::{Goal, Proof, Stuck};
use super::lemmas::{self, Lemma};
use super::prover::Prover;
use super::view::View;
use soundbits_kernel::term::{Formula, Id, Prop, Term};
use soundbits_kernel::{Fact, Failure, Method};

const MAX_ROUNDS: usize = 40;
/// The instances of one lemma that are tried against one model.
const MAX_CHOICES: usize = 2_000;
/// Enough for each pair among a few products.
const MAX_ORDER_FACTS: usize = 60;
/// The work that sharpening one model may take.
const MAX_NODE_EVALUATIONS: usize = 4_000_000;

/// The values of variables and hidden terms.
type Model = FxHashMap<Id, u128>;

struct Instance {
    lemma: &'static Lemma,
    operands: Vec<Term>,
    statement: Prop,
}

/// Proves `goal` by bit-blasting all of it but its products and quotients.
pub fn with_lemmas(prover: &Prover, mut goal: Goal) -> Proof {
    let hidden_by_caller = goal.opaque.clone();
    let own_terms = goal.view();
    goal.facts.extend(lemmas::truncations(prover, &own_terms)?);
    for _ in 0..MAX_ROUNDS {
        let all_terms =
            View::new(goal.facts.iter().map(|fact| fact.statement()).chain([goal.statement]), &hidden_by_caller);
        goal.opaque = hidden_by_caller.iter().copied().chain(all_terms.nonlinear()).collect();
        let model = match prover.step(&goal, Method::BitBlast) {
            Ok(theorem) => return Ok(theorem),
            Err(Failure::Model(model)) => model,
            Err(unknown) => return Err(goal.judge(unknown)),
        };
        let model = sharpened(&goal, all_terms.nonlinear().filter(|it| !hidden_by_caller.contains(it)), model);
        // Terms that lemmas brought in come second, or each lemma could breed another for ever.
        let broken =
            [&own_terms, &all_terms].into_iter().find_map(|terms| first_broken(lemmas::library(), terms, &model));
        let broken = broken.or_else(|| first_broken(lemmas::OF_MAGNITUDES.iter(), &own_terms, &model));
        match (goal.judge(Failure::Model(model)), broken) {
            (Stuck::Open(_), Some(instance)) => goal.facts.push(instance.lemma.at(prover, &instance.operands)?),
            (stuck, _) => return Err(stuck),
        }
    }
    Err(Stuck::Open(format!("{} needs more than {MAX_ROUNDS} lemma instances", goal.name)))
}

/// Proves `goal` in linear arithmetic, from the order of its products and quotients alone.
pub fn by_order(prover: &Prover, goal: &Goal) -> Proof {
    let terms = goal.view();
    let all = lemmas::ORDER.iter().flat_map(|lemma| instances(lemma, &terms)).take(MAX_ORDER_FACTS);
    let facts = all.map(|it| it.lemma.at(prover, &it.operands)).collect::<Result<Vec<_>, _>>()?;
    prover.by_long_shot(Method::IntegersAtAnyWidth(terms.widest()), &goal.clone().given(facts).hiding_products())
}

/// The model with as many bits of the `hidden` terms put right as leaves it a model. A lemma that it still breaks is
/// then about the bits that matter: one on trailing zeros is no use to a rule that claims leading zeros.
fn sharpened(goal: &Goal, hidden: impl Iterator<Item = Id>, mut model: Model) -> Model {
    let counterexample = Prop::all(goal.facts.iter().map(Fact::statement).chain([!goal.statement]));
    let (formula, leaves) = Formula::generalise(counterexample, |term| model.contains_key(&term));
    let mut values = values_of(&leaves, &model);
    let mut evaluations = MAX_NODE_EVALUATIONS / formula.nodes().len();
    for term in hidden {
        let Some(at) = leaves.iter().position(|&leaf| leaf == term) else { continue };
        let (own, arguments) = Formula::generalise(term, |it| it != term && model.contains_key(&it));
        let right = own.eval(&values_of(&arguments, &model));
        // Runs of bits, halved for as long as they cannot be put right at once.
        let mut runs = vec![(0, term.node().width)];
        while let Some((low, length)) = runs.pop().filter(|_| evaluations > 0) {
            let wrong = (values[at] ^ right) & u128::MAX >> (u128::BITS - length) << low;
            if wrong != 0 {
                (values[at], evaluations) = (values[at] ^ wrong, evaluations - 1);
                if formula.eval(&values) == 0 {
                    values[at] ^= wrong;
                    runs.extend(
                        [(low, length / 2), (low + length / 2, length - length / 2)].iter().filter(|_| length > 1),
                    );
                }
            }
        }
        model.insert(term, values[at]);
    }
    model
}

fn values_of(leaves: &[Id], model: &Model) -> Vec<u128> {
    leaves.iter().map(|leaf| model.get(leaf).copied().unwrap_or(0)).collect()
}

fn first_broken(among: impl Iterator<Item = &'static Lemma>, terms: &View, model: &Model) -> Option<Instance> {
    let is_broken = |instance: &Instance| {
        let (formula, leaves) = Formula::generalise(instance.statement, |term| model.contains_key(&term));
        formula.eval(&values_of(&leaves, model)) == 0
    };
    among.flat_map(|lemma| instances(lemma, terms)).find(is_broken)
}

/// One instance for each way to match the lemma's triggers with different terms of one width.
fn instances(lemma: &'static Lemma, terms: &View) -> impl Iterator<Item = Instance> + use<> {
    let matches = lemma.triggers.iter().map(|&trigger| terms.matches(trigger));
    let choices = matches.multi_cartesian_product().take(MAX_CHOICES);
    let fitting = choices.filter(|choice| {
        choice.iter().map(|(term, _)| term).all_unique() && choice.iter().map(|(term, _)| term.node().width).all_equal()
    });
    fitting.map(move |choice| {
        let operands: Vec<Term> = choice.into_iter().flat_map(|(_, operands)| operands).collect();
        Instance { lemma, statement: (lemma.statement)(&operands), operands }
    })
}
