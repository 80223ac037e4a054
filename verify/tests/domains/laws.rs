//! The laws of `Domain`, in each domain that a rule uses.

use std::collections::BTreeMap;

use soundbits_domain::{Bits128, Run, Word};
use soundbits_verify::measure::laws;
use soundbits_verify::rule::INTERVALS;
use soundbits_verify::rule::value::AnyDomain;
use soundbits_verify::{Rule, Trial, Value};

/// Calls `check` with each rule's trials and its results for them, at a narrow shape and a wide one.
fn for_each_rule(check: impl Fn(&Rule, &[(Trial, Bits128, Value)])) {
    for rule in Rule::shipped() {
        let shapes = || (3..=64).flat_map(|widest| rule.operation.signature.shapes(widest));
        for shape in [shapes().next(), rule.operation.signature.shapes(64).last()].into_iter().flatten() {
            let run = |trial: Trial| {
                let value = rule.operation.apply(&trial.inputs, shape).value;
                let result = rule.apply(&trial.operands, shape);
                (trial, value, result)
            };
            let trials: Vec<_> = Trial::all(&rule, shape, 0).take(12).map(run).collect();
            assert_eq!(trials.len(), 12, "{}", rule.name);
            check(&rule, &trials);
        }
    }
}

/// Each domain of operands, with each small width at which a rule takes it.
fn small_domains() -> impl Iterator<Item = (AnyDomain, u32)> {
    let mut domains = BTreeMap::new();
    let rules = Rule::shipped();
    let on_intervals = rules.iter().flat_map(|rule| INTERVALS.map(|name| rule.on_intervals(name))).flatten();
    for rule in on_intervals.chain(rules.clone()) {
        for shape in (1..=laws::WIDEST).flat_map(|widest| rule.operation.signature.shapes(widest)) {
            let sorts = rule.operands.iter().zip(rule.operation.signature.operands);
            domains.extend(sorts.map(|(&domain, size)| ((domain.name(), size.at(shape)), domain)));
        }
    }
    domains.into_iter().map(|((_, width), domain)| (domain, width))
}

#[test]
fn what_is_written_reads_back_as_the_same_words() {
    for_each_rule(|_, trials| {
        let mut values = trials.iter().flat_map(|(trial, _, result)| trial.operands.iter().chain([result]));
        values.try_for_each(laws::check_text).unwrap();
    });
}

#[test]
fn a_seed_picks_a_member_and_a_member_picks_itself() {
    for_each_rule(|rule, trials| {
        for (operand, &input) in trials.iter().flat_map(|(trial, ..)| trial.operands.iter().zip(&trial.inputs)) {
            assert_eq!(operand.member(input), Some(input), "{} {operand}", rule.name);
            for seed in [input.zero(), input.all_ones(), input.sign_bit(), !input] {
                assert!(operand.member(seed).is_none_or(|member| operand.contains(member)), "{operand} {seed}");
            }
        }
    });
}

#[test]
fn a_more_precise_element_scores_no_less() {
    for_each_rule(|_, trials| laws::check_order(&Vec::from_iter(trials.iter().map(|(.., result)| result))).unwrap());
}

#[test]
fn the_cover_of_a_run_is_as_precise_as_a_sound_result() {
    for_each_rule(|rule, trials| {
        for (trial, value, result) in trials {
            let run = Run { inputs: &trial.inputs, value: *value };
            assert!(result.admits(run) && rule.result.cover(&[run]).is_as_precise(result), "{} {trial:?}", rule.name);
        }
    });
}

#[test]
fn small_domains_keep_every_law() {
    small_domains().for_each(|(domain, width)| laws::check(domain, width).unwrap());
}
