//! Every value of every run is within its facts.

use std::collections::{HashMap, HashSet};

use soundbits_analysis::{Budget, Fact, Facts, Float, exact};
use soundbits_domain::{Abstract, Bits128, FloatClass, Product, Word};
use soundbits_llvm::ir::{BlockId, Module, ValueId};

use super::choices::Value;
use super::program::{Op, Scalar};
use super::run::Run;
use super::subject::{Counts, Subject, check_all};

const DEPTHS: [Option<u32>; 3] = [None, Some(2), Some(6)];

#[test]
fn facts_hold_in_every_run() {
    let least = [
        ("runs", 8000),
        ("runs that go round a loop", 800),
        ("runs that a call ends", 300),
        ("runs with undef", 300),
        ("runs with poison", 1000),
        ("facts that a run tested", 5000),
        ("facts about phis that a run tested", 200),
        ("facts about floats that a run tested", 150),
        ("empty values", 500),
    ];
    check_all(1000, &DEPTHS, &least, |subject, counts| {
        for (depth, facts) in DEPTHS.iter().zip(&subject.facts) {
            for (_, run) in &subject.runs {
                check(subject, facts, run).map_err(|fault| format!("with depth {depth:?}, {fault}"))?;
            }
        }
        count(subject, &subject.facts[0], counts);
        Ok(())
    });
}

#[test]
fn exact_facts_hold_in_every_run() {
    check_all(40, &[None], &[("exact facts that a run tested", 100)], |subject, counts| {
        let module = Module { functions: vec![subject.function.clone()], ..Module::default() };
        let bests =
            &exact(&module, &subject.facts, Budget { units: 30_000, ..Budget::default() }, &|_| ()).functions[0];
        let values = subject.runs.iter().flat_map(|(_, run)| &run.visits).flat_map(|visit| &visit.values);
        let mut tested = HashSet::<usize>::new();
        for (index, value) in values {
            let Some(best) = subject.ids[*index].and_then(|id| bests.get(&id)) else { continue };
            admits(best.fact, value).map_err(|fault| format!("%v{index} {fault}"))?;
            tested.extend(best.gain.is_any().then_some(*index));
        }
        counts.add("exact facts that a run tested", tested.len());
        Ok(())
    });
}

fn check(Subject { program, function, ids, .. }: &Subject, facts: &Facts, run: &Run) -> Result<(), String> {
    let (mut latest, mut from) = (HashMap::<ValueId, &Value>::new(), None);
    for visit in &run.visits {
        let block = BlockId(visit.block as u32);
        if !facts.is_reachable(block) {
            return Err(format!("%b{} is said to be dead", visit.block));
        }
        let edge = function.predecessors(block).iter().position(|&predecessor| Some(predecessor) == from);
        let named = || visit.values.iter().filter_map(|(index, value)| Some((*index, ids[*index]?, value)));
        let check_operand = |latest: &HashMap<ValueId, &Value>, user: ValueId, index: usize| {
            let operand = function.operands_of(user)[index];
            let holds = latest.get(&operand).map_or(Ok(()), |value| admits(facts.of_operand(user, index), value));
            holds.map_err(|fault| {
                format!("where %{} uses it, %{} {fault}", function.name_of(user), function.name_of(operand))
            })
        };
        let is_phi = |index: usize| program.variables[index].op == Op::Phi;
        for (_, id, _) in named().filter(|&(index, ..)| is_phi(index)) {
            check_operand(&latest, id, edge.expect("a phi has this edge"))?;
        }
        for (index, id, value) in named() {
            if !is_phi(index) {
                (0..function.operands_of(id).len()).try_for_each(|operand| check_operand(&latest, id, operand))?;
            }
            let is_aggregate = matches!(program.variables[index].ty.scalar, Scalar::Checked(_));
            let fault = match admits(facts.of(id), &value[..if is_aggregate { 1 } else { value.len() }]) {
                Err(fault) => fault,
                _ if has_undef(value) && !facts.may_be_undef(id) => "is undef".into(),
                _ if has_poison(value) && !facts.may_be_poison(id) => "is poison".into(),
                _ => {
                    latest.extend((!is_aggregate).then_some((id, value)));
                    continue;
                }
            };
            return Err(format!("%v{index} {fault}"));
        }
        let end = function.terminator(block);
        if run.returned.is_some() && function.successors(block).is_empty() {
            check_operand(&latest, end, 0)?;
        }
        from = Some(block);
    }
    Ok(())
}

fn admits(fact: Fact, lanes: &[Vec<Option<u128>>]) -> Result<(), String> {
    for &bits in lanes.iter().flatten().flatten() {
        let claim = match fact {
            Fact::Integer(fact) if !fact.contains(Bits128::from_u128(fact.width(), bits)) => fact.to_string(),
            Fact::Float(Float { constant: Some(only), .. }) if only.unsigned() != bits => only.to_string(),
            Fact::Float(Float { class, .. }) if !class.contains(Bits128::new(32, bits as u64)) => class.to_string(),
            Fact::Empty => "empty".into(),
            _ => continue,
        };
        return Err(format!("is {bits} ({bits:#b}), and is said to be {claim}"));
    }
    Ok(())
}

fn has_undef(value: &Value) -> bool {
    value.iter().any(|lane| lane.iter().flatten().count() > 1)
}

fn has_poison(value: &Value) -> bool {
    value.iter().any(|lane| lane.contains(&None))
}

fn count(Subject { program, ids, runs, .. }: &Subject, facts: &Facts, counts: &mut Counts) {
    let mut is_seen = vec![false; ids.len()];
    for (_, Run { visits, returned, .. }) in runs {
        counts.add("runs that a call ends", returned.is_none().into());
        let values = || visits.iter().flat_map(|visit| &visit.values).filter(|(index, _)| ids[*index].is_some());
        counts.add("runs that go round a loop", (visits.len() > program.blocks.len()).into());
        counts.add("runs with undef", values().any(|(_, value)| has_undef(value)).into());
        counts.add("runs with poison", values().any(|(_, value)| has_poison(value)).into());
        values().for_each(|(index, value)| is_seen[*index] |= !has_poison(value));
    }
    for (index, id) in ids.iter().enumerate().filter_map(|(index, id)| Some((index, (*id)?))) {
        let says_something = match facts.of(id) {
            Fact::Integer(fact) => fact.words != Product::<Bits128>::any(fact.width()).words,
            Fact::Float(fact) => fact.class.words != FloatClass::<Bits128>::any(32).words,
            Fact::Empty | Fact::Unknown => false,
        };
        let is_tested = says_something && is_seen[index];
        counts.add("facts that a run tested", is_tested.into());
        counts.add("facts about phis that a run tested", (is_tested && program.variables[index].op == Op::Phi).into());
        counts
            .add("facts about floats that a run tested", (is_tested && matches!(facts.of(id), Fact::Float(_))).into());
        counts.add("empty values", matches!(facts.of(id), Fact::Empty).into());
    }
}
