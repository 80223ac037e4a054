//! Makes rules of the calls in one build.

use std::sync::{Arc, OnceLock};

use itertools::Itertools;
use rayon::prelude::*;
use soundbits_domain::KnownBitsDomain;
use soundbits_kernel::term;
use soundbits_transfer::Amounts;
use soundbits_verify::rule::value::{AnyDomain, domain};
use soundbits_verify::{Location, Rule};

use super::compiled::Compiled;
use super::domain::Domain;
use super::fact::Kind;
use super::meaning::Base;
use super::plan::{Call, Output};
use super::recoded::Recoded;
use super::requirement::Requirement;
use super::schema::Form;
use super::states::{States, operands_of};
use super::twin::{NoFlags, Twin};
use super::wrapped::{Asked, Reading, Wrapped};
use super::wrapper::symbol;
use super::{Loaded, ProjectError, ProjectRule};
use crate::amount::PlainAmount;
use crate::entry::{Contracts, Operands};
use crate::folded::Folded;
use crate::machine::{Border, Rounds, Spot};
use crate::program::{Interpreted, Watch, execute_all, reason, words};

/// One call, imported.
struct Imported {
    program: Arc<Compiled>,
    operands: Operands,
    rules: Vec<ProjectRule>,
}

impl States<'_> {
    /// Adds to `loaded` the rules that are `wanted` of the calls with these `numbers`. Any of the calls may be a contract.
    pub fn load(
        mut self,
        numbers: &[usize],
        wanted: &(dyn Fn(&Call, &str) -> bool + Sync),
        loaded: &mut Loaded,
    ) -> Result<(), ProjectError> {
        let calls = &self.project.plan.calls;
        let (by_contract, others): (Vec<_>, Vec<_>) =
            numbers.iter().copied().partition(|&at| calls[at].contract.is_some());
        for call in by_contract.iter().chain(&others).map(|&at| &calls[at]) {
            call.states().try_for_each(|instance| self.add(instance))?;
        }
        let (mut contracts, mut bounds, mut imports) = (Contracts::default(), Rounds::default(), Vec::new());
        for number in by_contract {
            let imported = self.import(number, &contracts, &bounds);
            if let Ok(imported) = &imported {
                let function = calls[number].contract.as_ref().expect("it has one");
                let error = |cause| {
                    self.project
                        .manifest
                        .error_at(function.line, format!("{} has no contract here: {cause}", function.text))
                };
                contracts.borders.push(self.border(number, imported, &contracts).map_err(error)?);
                contracts.rules.push(Arc::new(imported.rules[0].rule.clone()));
                bounds.clone_from(&imported.program.interpreted.bounds);
            }
            imports.push((number, imported));
        }
        imports.par_extend(others.into_par_iter().map(|number| (number, self.import(number, &contracts, &bounds))));
        imports.sort_by_key(|import| import.0);

        let programs = || imports.iter().filter_map(|(number, it)| Some((*number, &it.as_ref().ok()?.program)));
        let functions = programs().flat_map(|it| it.1.interpreted.functions.iter().copied());
        let machine_code = self.build.backend.compile(&self.build.code, functions, false)?;
        for (_, program) in programs() {
            let function = machine_code.function(&program.symbol)?;
            program.machine_code.get_or_init(|| function);
        }
        for (number, imported) in imports {
            let (call, is_wanted) = (&calls[number], |name: &String| wanted(&calls[number], name));
            match imported {
                Ok(imported) => loaded.rules.extend(imported.rules.into_iter().filter(|it| is_wanted(&it.rule.name))),
                Err(cause) => {
                    let names = call.rules.iter().map(|rule| rule.0.clone()).filter(is_wanted);
                    loaded.refused.extend(
                        names.map(|name| (name, format!("at width {}, not supported: {cause}", call.shape.width))),
                    );
                }
            }
        }
        Ok(())
    }

    fn import(&self, number: usize, contracts: &Contracts, bounds: &Rounds) -> Result<Imported, String> {
        let (call, manifest) = (&self.project.plan.calls[number], &self.project.manifest);
        let domains = call.operands.iter().map(|instance| self.domains[instance]).collect_vec();
        let results = match call.output {
            Output::Subsumption => vec![domains[1]],
            _ => call.results().iter().map(|result| self.domains[result]).collect(),
        };
        let reading = match call.output {
            Output::Answer => Reading::Answer,
            Output::Subsumption => Reading::Subsumption,
            _ => Reading::States(results.iter().map(|domain| domain.state).collect()),
        };
        let own = call.requires.as_ref().map(|it| {
            let formula = self
                .predicate(&symbol("requires", number), &domains)
                .map_err(|cause| format!("in `requires`, {cause}"))?;
            Ok::<_, String>((formula, it.text.clone()))
        });
        let (amount, own) = (self.amount(call), own.transpose()?);
        let precondition = (amount.is_some() || own.is_some()).then(|| Arc::new(Requirement { amount, own }) as _);
        let operands = Operands { precondition, ..operands_of(&domains) };
        let asked = self.asked(call, &domains);
        let wrapped = Wrapped { asked, ..self.wrapped(&symbol("call", number), &domains, reading, contracts.clone()) };
        let interpreted = Interpreted::new(wrapped, &operands, bounds.clone(), self.cache)?;
        let (symbol, backend, glue) = (symbol("call", number), self.build.backend.clone(), self.build.glue.clone());
        let program = Arc::new(Compiled { interpreted, symbol, backend, machine_code: OnceLock::new(), glue });

        let (known_bits, location) =
            (domain::<KnownBitsDomain>(), Location { file: manifest.shown.clone(), line: call.code.line });
        // A state that is one number cannot stand for all known bits.
        let is_exact = |domain: &&Domain| domain.state.facts.iter().any(|fact| fact.kind == Kind::Equal);
        let twins = |all: &[&Domain]| all.iter().map(|it| Some((it.state, it.state.twin?))).collect::<Option<Vec<_>>>();
        let twins = twins(&domains).zip(twins(&results)).filter(|_| {
            call.requires.is_none()
                && results.iter().all(|domain| !is_exact(domain))
                && domains.iter().positions(is_exact).all(|at| amount.is_some_and(|amount| amount.place == at))
        });
        let rule = |(at, (name, placed)): (usize, &(String, super::meaning::Placed))| {
            let operation = placed.clone().operation();
            let all = domains.iter().map(|&it| it as AnyDomain).chain([results.get(at).map_or(known_bits, |&it| it)]);
            let mut rule =
                Rule::of_program(name.clone(), operation.clone(), all.collect(), (program.clone(), at), call.shape);
            (rule.location, rule.precondition) = (Some(location.clone()), operands.precondition.clone());
            let parts = match results.get(at) {
                _ if call.output == Output::Subsumption => Vec::new(),
                _ if let Some((operands, results)) = twins.clone().filter(|_| operation.opcode.is_some()) => {
                    let result = results.get(at).map_or(known_bits, |result| result.1.domain());
                    let all = operands.iter().map(|operand| operand.1.domain()).chain([result]).collect();
                    let mode = operands.iter().position(|operand| operand.1 == Twin::FloatMode);
                    let no_flags = mode.map(|at| Arc::new(NoFlags(at)) as _);
                    let recoded = Arc::new(Recoded { program: program.clone(), operands, results });
                    let mut part = Rule::of_program(name.clone(), operation, all, (recoded, at), call.shape);
                    (part.location, part.precondition) =
                        (Some(location.clone()), amount.map(|amount| Arc::new(amount) as _).or(no_flags));
                    vec![part]
                }
                Some(result) => parts(&rule, result),
                None => vec![rule.clone()],
            };
            ProjectRule { rule, parts }
        };
        Ok(Imported { rules: call.rules.iter().enumerate().map(rule).collect(), program, operands })
    }

    fn asked(&self, call: &Call, operands: &[&Domain]) -> Asked {
        let results = call.results().into_iter().map(|result| &self.project.plan.schemas[result.0]);
        let results = results.filter(|schema| schema.has_predicates()).collect_vec();
        let may_be_empty =
            operands.iter().any(|it| it.state.may_be_empty || it.state.facts.iter().any(|it| it.kind == Kind::Empty));
        Asked {
            results: results.len(),
            takes_value: results.iter().any(|schema| schema.contains.is_some()),
            demands_invariant: may_be_empty || call.rules[0].1.meaning.is_partial(call.shape),
        }
    }

    /// A shift by a plain integer is only asked about the amounts that it is defined for.
    fn amount(&self, call: &Call) -> Option<PlainAmount> {
        let (place, Base::Shipped(opcode)) = (call.operands.len() - 1, &call.rules[0].1.meaning.base) else {
            return None;
        };
        let greatest = if opcode.amounts()? == Amounts::BelowWidth {
            u64::from(call.shape.width - 1)
        } else {
            u64::MAX >> (64 - call.shape.width)
        };
        matches!(self.project.plan.schemas[call.operands[place].0].form, Form::Integer)
            .then_some(PlainAmount { place, greatest })
    }

    /// Finds where the rule's own wrapper puts its operands for the function, and gets its result from.
    fn border(
        &self,
        number: usize,
        Imported { program, operands, .. }: &Imported,
        earlier: &Contracts,
    ) -> Result<Border, String> {
        let function = self.build.symbols.get(&symbol("contract", number)).and_then(|it| self.build.function(it));
        let function = function.ok_or("it has no body, or the rule's code does not call it")?;
        if earlier.borders.iter().any(|border| border.function == function) {
            return Err("it has another one already".into());
        }
        let Interpreted { entry, bounds, .. } = &program.interpreted;
        term::scope(|| {
            let (lanes, record) =
                execute_all((entry, bounds), operands, Watch { surveyed: Some(function), traced: None });
            let (results, (before, after, choices_before)) =
                (words(&lanes.map_err(reason)?), record.survey.ok_or("the rule's code does not call it")?);
            let given = operands.fill(|number, width| Folded::from(term::Term::variable(number, width)));
            let given =
                given.iter().flat_map(|operand| &operand.words[..operand.words.len() - 1]).copied().collect_vec();
            let operands = spots(&given, before)
                .ok_or("the rule's code must pass it each operand's fields as they are, in whole bytes")?;
            let Reading::States(states) = &entry.reading else { unreachable!("the plan has checked it") };
            let results = spots(&results[..states[0].fields.len()], after)
                .ok_or("the rule's code must give its result as it is, in whole bytes")?;
            Ok(Border { function, operands, results, choices_before })
        })
    }
}

/// A spot of its own for each word.
fn spots(words: &[Folded], mut found: Vec<(Spot, Folded)>) -> Option<Vec<Spot>> {
    words.iter().map(|word| Some(found.remove(found.iter().rposition(|it| it.1 == *word)?).0)).collect()
}

/// The rule as it is measured: each fact apart, with the fact's label after its name if there are several.
fn parts(rule: &Rule, result: &Domain) -> Vec<Rule> {
    let (whole, parts) = (Arc::new(rule.clone()), result.parts());
    let name = |label: &str| if parts.len() == 1 { rule.name.clone() } else { format!("{}:{label}", rule.name) };
    parts.iter().map(|(label, part)| whole.part(name(label), *part)).collect()
}
