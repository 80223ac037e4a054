//! Asks the compiled wrappers what a state's fields are, and turns the project's predicates into formulas.

use std::collections::BTreeMap;

use itertools::Itertools;
use soundbits_domain::{Bits128, Boolean, FloatClass, Packed, Word};
use soundbits_kernel::term::{self, Formula, Prop, Term};
use soundbits_kernel::{Cache, Kernel};
use soundbits_verify::Value;
use soundbits_verify::prove::DEFAULT_BUDGET;
use soundbits_verify::rule::program::{FIRST_CHOICE, Halt, Program};

use super::build::Build;
use super::domain::Domain;
use super::fact::Kind;
use super::plan::Instance;
use super::schema::{Form, Schema};
use super::state::{Evaluate, State, all};
use super::twin::Twin;
use super::wrapped::{Asked, Reading, Wrapped};
use super::wrapper::state_symbol;
use super::{Project, ProjectError};
use crate::entry::{Contracts, Operands};
use crate::folded::Folded;
use crate::machine::Rounds;
use crate::program::{Interpreted, Watch, execute, reason, words, zeros};

/// A truth value about a wrapper's operands and outputs.
type Said<'a> = dyn Fn(&[Packed<Term>], &[Term]) -> Prop + Sync + 'a;

pub struct States<'a> {
    pub project: &'a Project,
    pub build: &'a Build,
    pub cache: &'a Cache,
    pub domains: BTreeMap<Instance, &'static Domain>,
}

pub fn operands_of(domains: &[&'static Domain]) -> Operands {
    Operands { domains: domains.iter().map(|&domain| (domain as _, domain.state.width)).collect(), precondition: None }
}

/// Values that some state must hold: the ends of both orders, a float of each class, or each way to treat denormals.
fn telling_values(state: &State) -> Vec<Bits128> {
    let (ones, has) = (Bits128::new(state.width, u64::MAX), |kind| state.facts.iter().any(|fact| fact.kind == kind));
    if has(Kind::Denormals) {
        (0..3).cartesian_product(0..3).map(|(output, input)| ones.constant(output << 2 | input)).collect()
    } else if has(Kind::FloatClass) {
        FloatClass::<Bits128>::any(state.width).parts().filter_map(|class| Value::of(class).member(ones)).collect()
    } else {
        vec![ones.zero(), ones.one(), ones, ones.sign_bit(), !ones.sign_bit()]
    }
}

impl States<'_> {
    pub fn wrapped(
        &self,
        symbol: &str,
        operands: &[&'static Domain],
        reading: Reading,
        contracts: Contracts,
    ) -> Wrapped {
        let (code, function) = (self.build.code.clone(), self.build.function(symbol).expect("it was written"));
        let operands = operands.iter().map(|domain| domain.state).collect();
        Wrapped { code, function, operands, reading, contracts, asked: Asked::default() }
    }

    fn constant(&self, width: u32) -> Result<&'static Domain, ProjectError> {
        Ok(Domain::of(Schema::constant().state(&self.project.manifest, width, &[])?.leak()))
    }

    pub fn add(&mut self, instance @ (schema, width): Instance) -> Result<(), ProjectError> {
        if self.domains.contains_key(&instance) {
            return Ok(());
        }
        let (manifest, schema) = (&self.project.manifest, &self.project.plan.schemas[schema]);
        let members = if let Form::Members { .. } = schema.form { self.members(instance)? } else { Vec::new() };
        let mut state = schema.state(manifest, width, &members)?;
        let so_far = |state: &State| Domain::of(state.clone().leak());
        let blame =
            |line, what: &'static str| move |cause| manifest.error_at(line, format!("{what} cannot be used: {cause}"));
        if let Form::Made { make, .. } = &schema.form {
            let (count, unchecked, blame) = (state.fields.len(), so_far(&state), blame(make.line, "`make`"));
            // The words are a state only if it reads back as them.
            let is_same = |given: &[Packed<Term>], read: &[Term]| {
                let fields = given[0].words[..count].iter().zip_eq(&read[..count]);
                all(fields.map(|(&a, &b)| Folded::from(a).equals(Folded::from(b).trunc(a.width())))).prop()
            };
            let settles =
                |_: &[Packed<Term>], read: &[Term]| all((0..count).map(|at| read[at].equals(read[count + at])));
            let getters = state_symbol("getters", instance);
            let [settles, is_same] =
                self.formulas(&getters, &[unchecked], 2 * count, [&settles, &is_same]).map_err(blame)?;
            let drifts = |words: &[Term], any| unchecked.state.is_given(words, any) & !Term::satisfy(words, &settles);
            if let Some(case) = self.case_of(unchecked, drifts).map_err(blame)? {
                return Err(blame(format!("the getters do not give back what it is given, as for {case}")));
            }
            state.invariants.extend((is_same.variable_count() > 0 || is_same.eval(&[]) == 0).then_some(is_same));
            // Two getters that read one field would leave only the states with one member.
            let (made, is_exact) = (so_far(&state), state.facts.iter().any(|fact| fact.kind == Kind::Equal));
            let holds_two =
                |words: &[Term], any: Term| all([any.zero(), any.one()].map(|it| made.state.has_member(words, it)));
            if !is_exact && self.case_of(made, holds_two).map_err(blame)?.is_none() {
                return Err(blame("no state that the getters give back holds both 0 and 1".into()));
            }
        }
        if let Some(invariant) = &schema.invariant {
            let formula = self.predicate(&state_symbol("invariant", instance), &[so_far(&state)]);
            state.invariants.push(formula.map_err(blame(invariant.line, "the invariant"))?);
        }
        if let Some(contains) = &schema.contains {
            let formula = self.predicate(&state_symbol("contains", instance), &[so_far(&state), self.constant(width)?]);
            state.contains = Some(formula.map_err(blame(contains.line, "`contains`"))?);
        }
        state.twin = Twin::of(&state).filter(|&twin| self.has_all_of(&state, twin));
        let domain = Domain::of(state.leak());
        // What no state holds would be left out of every claim.
        let has_predicates = schema.has_predicates() || matches!(schema.form, Form::Made { .. });
        for value in telling_values(domain.state).into_iter().filter(|_| has_predicates) {
            let holds_it =
                |words: &[Term], any: Term| domain.state.has_member(words, any.wide_constant(value.unsigned()));
            if self.case_of(domain, holds_it).map_err(blame(schema.line, "the state"))?.is_none() {
                let (number, advice) =
                    (value.signed(), schema.contains.as_ref().map(|_| ". `x` is unsigned, and has 64 bits"));
                let cause = format!(
                    "at width {width}, no state {} was found that holds {number}{}",
                    schema.name,
                    advice.unwrap_or("")
                );
                return Err(manifest.error_at(schema.contains.as_ref().map_or(schema.line, |it| it.line), cause));
            }
        }
        self.domains.insert(instance, domain);
        Ok(())
    }

    /// Whether it is proved that each element of `twin` that a rule may be given is a state.
    fn has_all_of(&self, state: &State, twin: Twin) -> bool {
        let (kernel, domain) = (Kernel::new(self.cache.clone()), twin.domain());
        let operands = Operands { domains: vec![(domain, state.width)], precondition: None };
        state.invariants.is_empty()
            || term::scope(|| {
                let element = operands.fill(Term::variable).remove(0);
                let has_member = domain.contains_symbolic(&element, Term::variable(element.words.len(), state.width));
                let is_given = has_member | Prop::constant(state.may_be_empty);
                let goal = is_given.implies(state.is_well_formed(&twin.encode(state, &element)));
                matches!(operands.breaking(goal, &kernel, DEFAULT_BUDGET), Ok(None))
            })
    }

    /// Words for which something `holds` with some value, unless it is proved that there are none.
    fn case_of(
        &self,
        domain: &'static Domain,
        holds: impl Fn(&[Term], Term) -> Prop + Sync,
    ) -> Result<Option<Value>, String> {
        let (kernel, operands) = (Kernel::new(self.cache.clone()), operands_of(&[domain]));
        term::scope(|| {
            let words = operands.fill(Term::variable).remove(0).words;
            let goal = !holds(&words, Term::variable(words.len(), domain.state.width));
            Ok(operands.breaking(goal, &kernel, DEFAULT_BUDGET)?.map(|case| domain.value(&case[0].words)))
        })
    }

    /// The width and the sign of each member, from what it keeps of each bit.
    fn members(&self, instance: Instance) -> Result<Vec<(u32, bool)>, ProjectError> {
        let (manifest, schema) = (&self.project.manifest, &self.project.plan.schemas[instance.0]);
        let reading = Reading::Words(2 * schema.fields.len());
        let probe =
            self.wrapped(&state_symbol("probe", instance), &[self.constant(64)?], reading, Contracts::default());
        let kept = |word: u64| {
            let operand = Packed {
                words: [Bits128::new(64, word), Bits128::new(1, 0)].into_iter().collect(),
                width: 64,
                witness: None,
            };
            let lanes = execute((&probe, &Rounds::default()), &[operand], &zeros, Watch::default()).0;
            let error =
                |stop| manifest.error_at(schema.line, format!("its fields cannot be set and read: {}", reason(stop)));
            Ok(words(&lanes.map_err(error)?).into_iter().map(Bits128::unsigned).collect_vec())
        };
        let (of_all, of_each) =
            (kept(u64::MAX)?, (0..64).map(|bit| kept(1 << bit)).collect::<Result<Vec<_>, ProjectError>>()?);
        let member = |at: usize| {
            let is_signed = of_all[2 * at + 1] != 0;
            let plain = (0..64).take_while(|&bit| of_each[bit][2 * at..][..2] == [1 << bit, 0]).count() as u32;
            let width = plain + u32::from(is_signed);
            let is_integer = (1..=64).contains(&width)
                && of_all[2 * at] == u128::from(u64::MAX) >> if is_signed { 0 } else { 64 - width };
            let error = || manifest.error_at(schema.line_of(at), format!("{} is no integer", schema.fields[at]));
            is_integer.then_some((width, is_signed)).ok_or_else(error)
        };
        (0..schema.fields.len()).map(member).collect()
    }

    /// The truth value that the wrapper of this symbol gives.
    pub fn predicate(&self, symbol: &str, operands: &[&'static Domain]) -> Result<Formula, String> {
        self.formulas(symbol, operands, 1, [&|_, outputs| !outputs[0].is_zero()]).map(|[only]| only)
    }

    /// What is `said` of a wrapper's operands and its outputs, of which there are so many. The wrapper is proved to have
    /// no defect, since the formulas would mean nothing there.
    fn formulas<const N: usize>(
        &self,
        symbol: &str,
        domains: &[&'static Domain],
        outputs: usize,
        said: [&Said; N],
    ) -> Result<[Formula; N], String> {
        let (wrapped, operands) =
            (self.wrapped(symbol, domains, Reading::Words(outputs), Contracts::default()), operands_of(domains));
        let (program, kernel) =
            (Interpreted::new(wrapped, &operands, Rounds::default(), self.cache)?, Kernel::new(self.cache.clone()));
        term::scope(|| {
            let variables = operands.fill(Term::variable);
            let terms = program.terms(&variables, FIRST_CHOICE);
            let outputs = terms.result.iter().map(|it| it.words[0]).collect_vec();
            let formulas = said.map(|said| Formula::of(said(&variables, &outputs)));
            if formulas.iter().any(|formula| formula.variable_count() > FIRST_CHOICE) {
                return Err("it depends on an arbitrary value".into());
            }
            let is_safe = terms.can_fail().then(|| operands.are_taken().implies(terms.is_safe()));
            let unsafe_case = is_safe.map_or(Ok(None), |goal| operands.breaking(goal, &kernel, DEFAULT_BUDGET));
            match unsafe_case.map_err(|why| format!("it was not proved free of undefined behaviour: {why}"))? {
                None => Ok(formulas),
                Some(case) => {
                    let shown =
                        domains.iter().zip(&case).map(|(domain, operand)| domain.value(&operand.words)).join(" and ");
                    Err(match program.run(&case, &[]) {
                        Err(Halt::Defect(defect)) => format!("for {shown} it has {defect}"),
                        _ => format!("for {shown} it was not shown to end"),
                    })
                }
            }
        })
    }
}
