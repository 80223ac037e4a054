//! The laws of `Domain`, in each domain that a rule uses.

use std::collections::{BTreeMap, BTreeSet};

use itertools::Itertools;
use soundbits_domain::{Bits, Run, Word};
use soundbits_verify::value::AnyDomain;
use soundbits_verify::{Rule, Trial, Value};

use crate::words;

/// Calls `check` with each rule's trials and its results for them, at a narrow shape and a wide one.
fn for_each_rule(check: impl Fn(&Rule, &[(Trial, Bits, Value)])) {
    for rule in Rule::shipped() {
        let shapes = || (3..=64).flat_map(|widest| rule.operation.signature.shapes(widest));
        for shape in [shapes().next(), rule.operation.signature.shapes(64).last()].into_iter().flatten() {
            let run = |trial: Trial| {
                let value = rule.operation.apply(&trial.inputs, shape).value;
                let result = rule.apply_values(&trial.operands, shape);
                (trial, value, result)
            };
            let trials: Vec<_> = Trial::all(&rule, shape, 0).take(12).map(run).collect();
            assert_eq!(trials.len(), 12, "{}", rule.name);
            check(&rule, &trials);
        }
    }
}

/// Each domain of operands, with its elements at each width up to 3 at which a rule takes it.
fn small_domains() -> impl Iterator<Item = (AnyDomain, u32, Vec<Value>)> {
    let mut domains = BTreeMap::new();
    for rule in Rule::shipped() {
        for shape in (1..=3).flat_map(|widest| rule.operation.signature.shapes(widest)) {
            let sorts = rule.operands.iter().zip(rule.operation.signature.operands);
            domains.extend(sorts.map(|(&domain, size)| ((domain.name(), size.at(shape)), domain)));
        }
    }
    domains.into_iter().map(|((_, width), domain)| (domain, width, domain.all(width).collect()))
}

#[test]
fn what_is_written_reads_back_as_the_same_words() {
    let check = |value: &Value| {
        let text = value.to_string();
        assert!(!text.contains(|it: char| it.is_whitespace() || it == '#' || it == '~'), "{text}");
        assert_eq!(value.domain.parse(&text).as_ref(), Ok(value), "{}", value.domain.name());
    };
    for_each_rule(|_, trials| {
        trials.iter().flat_map(|(trial, _, result)| trial.operands.iter().chain([result])).for_each(check);
    });
    small_domains().for_each(|(_, _, all)| all.iter().for_each(check));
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
    let check = |values: &[&Value]| {
        for (a, b) in values.iter().cartesian_product(values) {
            assert!(a.is_as_precise(a) && (!a.is_as_precise(b) || a.score() >= b.score()), "{a} and {b}");
        }
    };
    for_each_rule(|_, trials| check(&Vec::from_iter(trials.iter().map(|(.., result)| result))));
    small_domains().for_each(|(_, _, all)| check(&Vec::from_iter(all.iter().step_by(1 + all.len() / 300))));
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
fn each_element_is_listed_once_and_has_a_member() {
    for (domain, width, all) in small_domains() {
        let texts = BTreeSet::from_iter(all.iter().map(Value::to_string));
        assert!(!all.is_empty() && texts.len() == all.len(), "{} at width {width}", domain.name());
        assert!(all.iter().all(|it| !it.is_empty() && words(width).any(|word| it.contains(word))), "{}", domain.name());
        assert!(domain.empty(width).is_none_or(|empty| !words(width).any(|word| empty.contains(word))));
    }
}

#[test]
fn a_cover_is_as_precise_as_any_element_that_admits_its_runs() {
    for (domain, width, all) in small_domains() {
        for values in words(width).powerset().skip(1) {
            let runs: Vec<_> = values.iter().map(|&value| Run { inputs: &[], value }).collect();
            let (cover, admits) = (domain.cover(&runs), |it: &Value| runs.iter().all(|&run| it.admits(run)));
            let mut sound = all.iter().filter(|it| admits(it)).peekable();
            assert!(admits(&cover) || sound.peek().is_none(), "{cover} for {values:?}");
            sound.for_each(|other| assert!(cover.is_as_precise(other), "{cover} and {other} for {values:?}"));
        }
    }
}
