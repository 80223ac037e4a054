//! `precision` and `compare` against brute force, which never asks a domain for a cover or a member.

use itertools::Itertools;
use soundbits_domain::{Bits128, Packed, Run, Word};
use soundbits_kernel::Cache;
use soundbits_transfer::Shape;
use soundbits_verify::measure::best::bracket;
use soundbits_verify::measure::compare::{self, CompareError, Counts, NeverWorse};
use soundbits_verify::measure::precision::{self, Measurement, Method, Options, Totals};
use soundbits_verify::{Rule, Trial, Value};

use crate::words;

/// The widest shape at which brute force is quick, for a rule outside known bits.
fn small_shape(rule: &Rule) -> Option<Shape> {
    let signature = rule.operation.signature;
    let is_small = |&shape: &Shape| {
        let input_bits: u32 = signature.inputs().map(|size| size.at(shape)).sum();
        input_bits <= 8 && every_case(rule, shape).nth(400).is_none()
    };
    [2, 1]
        .into_iter()
        .flat_map(|widest| signature.shapes(widest))
        .find(is_small)
        .filter(|_| !rule.is_within("known-bits"))
}

/// A rule from each such domain, `add` if it has one, with its small shape.
fn one_of_each_domain() -> Vec<(Rule, Shape)> {
    let mut rules = Rule::shipped();
    rules.sort_by_key(|rule| (rule.operation.name != "add", rule.operands.len() != 2));
    let small = rules.into_iter().filter_map(|rule| small_shape(&rule).map(|shape| (rule, shape)));
    small.unique_by(|(rule, _)| rule.parsed_name().domain.to_owned()).collect()
}

/// The elements of the result's domain, or if it lists none, all words of a result's widths.
fn every_result(rule: &Rule, shape: Shape) -> Vec<Value> {
    let listed = Vec::from_iter(rule.result.all(rule.operation.signature.result.at(shape)));
    if !listed.is_empty() {
        return listed;
    }
    let Value { domain, packed } = rule.apply(&Trial::all(rule, shape, 0).next().unwrap().operands, shape);
    let value = |words: Vec<Bits128>| Value { domain, packed: Packed { words: words.into_iter().collect(), ..packed } };
    packed.words.iter().map(|word| words(word.width())).multi_cartesian_product().map(value).collect()
}

/// Rules that always give the element that says the least, and one that says the most.
fn vague_and_rash(rule: &Rule, shape: Shape) -> [Rule; 2] {
    let (least, most) = every_result(rule, shape).into_iter().minmax_by_key(Value::score).into_option().unwrap();
    [least, most].map(|result| rule.black_box_variant("test", move |_, _| result.packed.clone()))
}

fn every_case(rule: &Rule, shape: Shape) -> impl Iterator<Item = Vec<Value>> {
    let sorts = rule.operands.iter().zip(rule.operation.signature.operands);
    sorts.map(|(domain, size)| Vec::from_iter(domain.all(size.at(shape)))).multi_cartesian_product()
}

/// Whether a result is sound for `operands`, unless they have no defined result.
fn judge(rule: &Rule, operands: &[Value], shape: Shape) -> Option<impl Fn(&Value) -> bool + use<>> {
    let inputs = rule.operation.signature.inputs().map(|size| words(size.at(shape))).multi_cartesian_product();
    let run = |inputs: Vec<Bits128>| (rule.operation.apply(&inputs, shape).value, inputs);
    let runs: Vec<_> = inputs.filter(|inputs| rule.is_in_scope(operands, inputs, shape)).map(run).collect();
    (!runs.is_empty()).then_some(move |result: &Value| {
        runs.iter().all(|(value, inputs)| result.admits(Run { inputs, value: *value }))
    })
}

fn brute_force(rule: &Rule, shape: Shape, cases: impl Iterator<Item = Vec<Value>>) -> Totals {
    let results = every_result(rule, shape);
    let mut totals = Totals::default();
    for operands in cases {
        let Some(is_sound) = judge(rule, &operands, shape) else { continue };
        let (result, sound) = (rule.apply(&operands, shape), results.iter().filter(|it| is_sound(it)));
        let best = sound.clone().map(Value::score).max().unwrap();
        totals += Totals {
            cases: 1,
            exact_cases: (is_sound(&result) && sound.clone().all(|other| result.is_as_precise(other))).into(),
            unsound_cases: (!is_sound(&result)).into(),
            best_bits: best.into(),
            missed_bits: best.saturating_sub(result.score()).into(),
            unsettled_bits: 0,
            unsettled_cases: 0,
        };
    }
    totals
}

fn measure(rule: &Rule, shape: Shape, options: &Options) -> Measurement {
    let all = precision::measure(std::slice::from_ref(rule), &[shape.widest()], Cache::in_memory(), options, &|_| ());
    all.unwrap().into_iter().find(|measurement| measurement.shape == shape).unwrap()
}

fn sweep(rule: &Rule, shape: Shape) -> Measurement {
    let found = measure(rule, shape, &Options { exhaustive: true, ..Options::default() });
    assert_eq!(found.totals, brute_force(rule, shape, every_case(rule, shape)), "{}", rule.name);
    found
}

#[test]
fn a_sweep_of_any_rule_equals_brute_force() {
    for rule in Rule::shipped() {
        if let Some(shape) = small_shape(&rule) {
            assert_eq!(sweep(&rule, shape).unsound, None, "{}", rule.name);
        }
    }
}

#[test]
fn a_sweep_shows_up_vague_and_rash_rules() {
    for (rule, shape) in one_of_each_domain() {
        let [vague, rash] = vague_and_rash(&rule, shape);
        for miss in sweep(&vague, shape).worst {
            assert!(miss.best.is_settled() && judge(&rule, &miss.operands, shape).unwrap()(&miss.best.bound.unwrap()));
            assert!(miss.best.witnesses.iter().all(|it| rule.is_in_scope(&miss.operands, &it.inputs, shape)));
        }
        let found = sweep(&rash, shape);
        assert_eq!(found.unsound.is_some(), found.totals.unsound_cases > 0, "{}", rule.name);
        assert!(found.unsound.is_none_or(|wrong| rash.is_refuted_by(&wrong.operands, &wrong.inputs, shape)));
    }
}

#[test]
fn sampled_figures_bound_the_true_ones() {
    let (shape, options) = (Shape::of(7), Options { samples: 8, solver_cases: 250, ..Options::default() });
    let is_listed = |rule: &Rule| (1..300).contains(&rule.result.all(4).take(300).count());
    for (rule, _) in one_of_each_domain().into_iter().filter(|(rule, _)| is_listed(rule)) {
        for rule in [vague_and_rash(&rule, shape)[0].clone(), rule] {
            let Measurement { method, totals: found, .. } = measure(&rule, shape, &options);
            let truth = brute_force(&rule, shape, Trial::all(&rule, shape, 0).take(8).map(|trial| trial.operands));
            let holds = |low: u64, truth| (low..=low + found.unsettled_bits).contains(&truth);
            assert_eq!((method, found.cases, found.unsound_cases), (Method::Sampled(options.sampler), 8, 0));
            assert!(found.exact_cases <= truth.exact_cases, "{}: {found:?} {truth:?}", rule.name);
            assert!(holds(found.best_bits, truth.best_bits), "{}: {found:?} {truth:?}", rule.name);
            assert!(holds(found.missed_bits, truth.missed_bits), "{}: {found:?} {truth:?}", rule.name);
        }
    }
}

#[test]
fn a_wide_wrong_result_is_shown_to_be() {
    let shape = Shape::of(20);
    for (rule, _) in one_of_each_domain() {
        let trials: Vec<_> = Trial::all(&rule, shape, 0).take(50).collect();
        let results = trials.iter().map(|trial| rule.apply(&trial.operands, shape));
        let result = results.max_by_key(Value::score).unwrap();
        let rash = rule.black_box_variant("test", move |_, _| result.packed.clone());
        for Trial { operands, .. } in
            trials.iter().filter(|it| rash.is_refuted_by(&it.operands, &it.inputs, shape)).take(1)
        {
            let found = bracket(&rash, operands, shape, None);
            let run = found.excluded_by(&rash.apply(operands, shape)).expect(&rule.name);
            assert!(rash.is_refuted_by(operands, &run.inputs, shape), "{}", rule.name);
        }
    }
}

fn compare(rules: [&Rule; 2], width: u32) -> Result<compare::Comparison, CompareError> {
    let options = compare::Options { samples: 30, timed: false, ..compare::Options::default() };
    compare::compare(rules, &[width], Cache::in_memory(), &options, &|_| ())
}

#[test]
fn a_comparison_equals_brute_force() {
    for (rule, shape) in one_of_each_domain() {
        for other in vague_and_rash(&rule, shape) {
            let mut counts = Counts::default();
            for operands in every_case(&rule, shape) {
                let Some(is_sound) = judge(&rule, &operands, shape) else { continue };
                let [ours, theirs] = [&rule, &other].map(|rule| rule.apply(&operands, shape));
                *match (ours.is_as_precise(&theirs), theirs.is_as_precise(&ours)) {
                    _ if !is_sound(&theirs) => &mut counts.unsound,
                    (true, true) => &mut counts.ties,
                    (false, false) => &mut counts.incomparable,
                    (_, second) => &mut counts.wins[usize::from(second)],
                } += 1;
            }
            let found = compare([&rule, &other], shape.widest()).unwrap();
            assert_eq!(
                (found.rows[0].counts, found.unsound[1].is_some()),
                (counts, counts.unsound > 0),
                "{}",
                rule.name
            );
        }
    }
}

#[test]
fn a_rule_is_proved_never_worse_than_itself_and_not_compared_with_another_domain() {
    for (rule, _) in &one_of_each_domain() {
        let row = compare([rule, rule], 7).unwrap().rows.remove(0);
        assert_eq!((row.counts.ties, row.never_worse), (30, [NeverWorse::Proved, NeverWorse::Proved]), "{}", rule.name);
        if let Some(other) = Rule::known_bits().iter().find(|other| other.operation.name == rule.operation.name) {
            assert!(matches!(compare([rule, other], 2), Err(CompareError::DifferentDomains(..))), "{}", rule.name);
        }
    }
}
