//! Precision figures against brute force, with rules that are best, imprecise and unsound.

mod best;
mod brute;
mod sampled;
mod swept;

use soundbits_kernel::Cache;
use soundbits_verify::measure::precision::{Measurement, Options, measure};
use soundbits_verify::{Known, Rule};

fn shipped(name: &str) -> Rule {
    Rule::known_bits().into_iter().find(|rule| rule.name == format!("known-bits/{name}")).unwrap()
}

/// A black box that passes a shipped rule's operands and result through `change`.
fn altered(name: &str, change: impl Fn(&[Known], Known) -> Known + Send + Sync + 'static) -> Rule {
    let rule = shipped(name);
    let operation = rule.operation.clone();
    Rule::black_box(&operation, "altered", move |operands, width| {
        change(operands, rule.apply(operands, soundbits_transfer::Shape::of(width)))
    })
}

fn run(rules: &[Rule], widths: &[u32], options: &Options) -> Vec<Measurement> {
    measure(rules, widths, Cache::in_memory(), options, &|_| ()).unwrap()
}

fn run_one(rule: &Rule, width: u32, options: &Options) -> Measurement {
    run(std::slice::from_ref(rule), &[width], options).remove(0)
}
