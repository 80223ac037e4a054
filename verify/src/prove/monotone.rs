//! Decides whether a rule is monotone: operands with more members never give a result that says more.

use rand::SeedableRng;
use soundbits_corpus::{Random, Sampler};
use soundbits_domain::{Bits128, Boolean, DemandedDomain, Domain, ExactDomain, Packed, Word};
use soundbits_kernel::Method;
use soundbits_kernel::term::{Formula, Prop, Term};
use soundbits_transfer::Shape;

use super::finding::{Lapse, Verdict};
use super::goal::{Goal, Stuck, or_else};
use super::obligation::{Obligation, Property};
use super::options::Options;
use super::prover::Prover;
use super::testing;
use super::verdict::{Decided, FIRST_CASES, check_agreement};
use crate::rule::program::{FIRST_CHOICE, Terms};
use crate::{Rule, Trial, Value};

/// Cases that are tried on a rule that has no proof.
const MORE_CASES: usize = 4_000;
/// Up to this width, bits are quicker than integers.
const NARROW: u32 = 8;

pub fn decide(prover: &Prover, rule: &Rule, shape: Shape, options: &Options) -> Decided {
    let search =
        |cases| Trial::all(rule, shape, options.seed).take(cases).find_map(|it| lapse_within(rule, shape, &it));
    let otherwise = |verdict| (search(MORE_CASES).map_or(verdict, Verdict::Lapses), Vec::new());
    let Some(sound) = Obligation::of(rule, Property::Sound, shape) else {
        return otherwise(Verdict::Tested(Trial::all(rule, shape, options.seed).take(MORE_CASES).count() as u64));
    };
    if let Some(lapse) = search(FIRST_CASES) {
        return (Verdict::Lapses(lapse), Vec::new());
    }
    let mut trials = Vec::from_iter(Trial::all(rule, shape, options.seed).take(FIRST_CASES));
    testing::keep_bounded(rule, shape, &mut trials);
    // An unsound rule may be monotone, and the check takes the statement to hold.
    let agreeing = Obligation { conclusion: Prop::constant(true), ..sound.clone() };
    if let Err(reason) = check_agreement(rule, shape, &agreeing, &trials) {
        return otherwise(Verdict::Undecided(reason));
    }
    let Some((statement, wider)) = statement(rule, shape, sound.hypothesis) else {
        return otherwise(Verdict::Undecided(
            "its operands' domain does not say when one value is within another".into(),
        ));
    };
    let formula = Formula::of(statement);
    if options.emit_smt.is_none() && prover.kernel.recalls(&formula) {
        return (Verdict::Proved, Vec::new());
    }
    // A contract says nothing of how two results compare, so the rule is taken whole.
    let goal = Goal::new(&format!("{} is monotone", rule.name), statement);
    let by_bits = || prover.by(Method::BitBlast, &goal);
    let is_for_integers = shape.widest() > NARROW && goal.view().is_arithmetic();
    match if is_for_integers { or_else(prover.by_integers(&goal), by_bits) } else { by_bits() } {
        Ok(theorem) => {
            assert!(*theorem.statement() == formula, "the search proved something else");
            prover.kernel.remember(&theorem);
            (Verdict::Proved, vec![("-monotone", theorem)])
        }
        Err(Stuck::False(model)) => {
            let wider =
                wider.iter().zip(&rule.operands).map(|(it, &domain)| Value { domain, packed: in_model(it, &model) });
            match lapse(rule, shape, &Trial::from_variables(rule, shape, &model).operands, &Vec::from_iter(wider)) {
                Some(lapse) => (Verdict::Lapses(lapse), Vec::new()),
                None => {
                    otherwise(Verdict::Undecided("its term has a counterexample that its native runs do not".into()))
                }
            }
        }
        Err(Stuck::Open(reason)) => otherwise(Verdict::Undecided(reason)),
    }
}

/// That under the `hypothesis` of soundness, any run that the result admits is admitted by that for any wider operands. It gives those too.
fn statement(rule: &Rule, shape: Shape, hypothesis: Prop) -> Option<(Prop, Vec<Packed<Term>>)> {
    let (operands, inputs) = rule.variables(shape);
    let run = rule.terms(&operands, shape, FIRST_CHOICE)?;
    let mut numbers = FIRST_CHOICE + run.choices.len()..;
    let mut variable = |width| Term::variable(numbers.next().unwrap(), width);
    let ((wider, any_inputs), any_value) = (rule.fill(shape, &mut variable), variable(run.result.width));
    let wider_run = rule.terms(&wider, shape, numbers.start)?;
    let is_narrower = |at: usize| {
        let (domain, ours, theirs) = (rule.operands[at], &operands[at], &wider[at]);
        if is_demand(rule, at) {
            return Some(demands_no_more(ours, theirs));
        }
        let keeps_input =
            domain.contains_symbolic(ours, inputs[at]).implies(domain.contains_symbolic(theirs, inputs[at]));
        Some(domain.is_within_symbolic(ours, theirs)? & keeps_input)
    };
    let are_within = (0..operands.len()).map(is_narrower).collect::<Option<Vec<_>>>()?;
    let given = Prop::all(are_within.into_iter().chain([hypothesis]).chain(rule.assumption(&wider, &inputs)));
    let [admits, wider_admits] =
        [&run, &wider_run].map(|run| rule.result.admits_symbolic(&run.result, &any_inputs, any_value));
    let are_safe = [&run, &wider_run].into_iter().filter(|run| run.can_fail()).map(Terms::is_safe);
    Some((given.implies(Prop::all(are_safe.chain([admits.implies(wider_admits)]))), wider))
}

/// A backward analysis iterates on the demand, which grows by having more bits and not more members.
fn is_demand(rule: &Rule, at: usize) -> bool {
    at == 0 && rule.is_within(DemandedDomain::<2>::NAME) && rule.operands[at].name() == ExactDomain::NAME
}

fn demands_no_more<W: Word>(ours: &Packed<W>, theirs: &Packed<W>) -> W::Bool {
    (ours.words[0] & !theirs.words[0]).is_zero()
}

/// The values of an element's variables.
pub fn in_model(element: &Packed<Term>, model: &[u128]) -> Packed<Bits128> {
    let value = |word: &Term| {
        Bits128::from_u128(word.width(), model.get(word.0.node().immediate as usize).copied().unwrap_or(0))
    };
    Packed { words: element.words.iter().map(value).collect(), width: element.width, witness: None }
}

fn lapse(rule: &Rule, shape: Shape, operands: &[Value], wider: &[Value]) -> Option<Box<Lapse>> {
    let is_narrower = |at: usize| match is_demand(rule, at) {
        true => demands_no_more(&operands[at].packed, &wider[at].packed),
        false => operands[at].is_within(&wider[at]),
    };
    let is_case = (0..operands.len()).all(is_narrower) && rule.takes(operands) && rule.takes(wider);
    let [result, better]: [Value; 2] = is_case.then(|| [operands, wider].map(|it| rule.apply(it, shape)))?;
    (!result.is_within(&better))
        .then(|| Lapse { operands: operands.to_vec(), result, better, wider: wider.to_vec() }.into())
}

/// Narrows one operand at a time to the cover of its input and another member.
fn lapse_within(rule: &Rule, shape: Shape, Trial { operands: wider, inputs }: &Trial) -> Option<Box<Lapse>> {
    let random = &mut Random::seed_from_u64(0);
    (0..wider.len()).find_map(|at| {
        let (other, mut operands) =
            (wider[at].member(Sampler::Varied.value(inputs[at].width(), random))?, wider.clone());
        operands[at] = wider[at].domain.covering(&[inputs[at], other]);
        rule.is_in_scope(&operands, inputs, shape).then(|| lapse(rule, shape, &operands, wider))?
    })
}
