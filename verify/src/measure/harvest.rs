//! Operands that rules met in real programs, as cases for any rule of the same operation.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use rand::SeedableRng;
use rand::seq::SliceRandom;
use rustc_hash::FxHashMap;
use soundbits_corpus::Random;
use soundbits_domain::{Bits128, Domain, Interval, Operand, Product, ProductDomain, Range, RangeDomain};
use soundbits_transfer::Shape;

use super::any_domain::defined_inputs;
use crate::rule::INTERVALS;
use crate::rule::value::{self, AnyDomain};
use crate::{Rule, Trial, Value};

/// How often each rule met each list of operands.
#[derive(Clone, Debug, Default)]
pub struct Harvest {
    calls: BTreeMap<(&'static str, Shape), Vec<Met>>,
}

#[derive(Clone, Debug)]
struct Met {
    /// The first part of the rule's name.
    domain: String,
    operands: Vec<Value>,
    count: u64,
}

impl Harvest {
    /// Notes that `rule` met the `operands` of its signature at `shape`, `count` times.
    pub fn add(&mut self, rule: &Rule, shape: Shape, operands: Vec<Value>, count: u64) {
        let met = Met { domain: rule.parsed_name().domain.into(), operands, count };
        self.calls.entry((rule.operation.name, shape)).or_default().push(met);
    }

    /// Whether there is anything to try `rule` on at `shape`.
    pub fn serves(&self, rule: &Rule, shape: Shape) -> bool {
        self.operands_for(rule, shape).next().is_some()
    }

    /// How many cases that is at most.
    pub(crate) fn size(&self, rule: &Rule, shape: Shape) -> usize {
        self.operands_for(rule, shape).count()
    }

    /// Each case for `rule` that has a defined result, with its count, the most frequent first.
    pub(crate) fn cases(&self, rule: &Rule, shape: Shape) -> Vec<(Trial, u64)> {
        let (mut cases, mut places) = (Vec::<(Vec<Value>, u64)>::new(), FxHashMap::default());
        for (operands, count) in self.operands_for(rule, shape) {
            let words: Vec<u128> =
                operands.iter().flat_map(|it| &it.packed.words).map(|word| word.unsigned()).collect();
            let place = *places.entry(words).or_insert_with(|| {
                cases.push((operands, 0));
                cases.len() - 1
            });
            cases[place].1 += count;
        }
        cases.sort_by_key(|&(_, count)| Reverse(count));
        let with_inputs = |(operands, count): (Vec<Value>, u64)| {
            Some((Trial { inputs: defined_inputs(rule, shape, &operands)?, operands }, count))
        };
        cases.into_iter().filter_map(with_inputs).collect()
    }

    /// `number` cases to time `rule` on, each about as often as its count says.
    pub fn in_proportion(&self, rule: &Rule, shape: Shape, number: u64) -> Vec<Trial> {
        let cases = self.cases(rule, shape);
        let total: u64 = cases.iter().map(|(_, count)| count).sum();
        let (mut chosen, mut passed) = (Vec::new(), 0);
        for (case, count) in cases {
            passed += count;
            chosen.resize((passed * number / total.max(1)) as usize, case);
        }
        chosen.shuffle(&mut Random::seed_from_u64(0));
        chosen
    }

    /// What the operation met in the rule's own domain, and the rule's part of what it met in the product.
    fn operands_for(&self, rule: &Rule, shape: Shape) -> impl Iterator<Item = (Vec<Value>, u64)> {
        let calls = self.calls.get(&(rule.operation.name, shape)).into_iter().flatten();
        // A program's name may start with its own word for a domain.
        let own =
            rule.operands.last().filter(|_| rule.is_interpreted()).map_or(rule.parsed_name().domain, |it| it.name());
        let is_related = move |met: &&Met| {
            met.domain == own
                || met.domain == ProductDomain::NAME
                || met.domain == RangeDomain::NAME && INTERVALS.contains(&own)
        };
        calls.filter(is_related).filter(|met| met.operands.len() == rule.operands.len()).filter_map(|met| {
            let parts = met.operands.iter().zip(&rule.operands).map(|(operand, &domain)| part(operand, domain));
            Some((parts.collect::<Option<Vec<_>>>().filter(|parts| rule.takes(parts))?, met.count))
        })
    }
}

/// `value` if it is of `domain`, or else its part that is. An interval goes around a range.
pub fn part(value: &Value, domain: AnyDomain) -> Option<Value> {
    if INTERVALS.contains(&domain.name()) && value.domain.name() != domain.name() {
        let range: Range<Bits128> = part(value, value::domain::<RangeDomain>())?.typed()?;
        let intervals = [Value::of(Interval::<_, false>::around(range)), Value::of(Interval::<_, true>::around(range))];
        return intervals.into_iter().find(|it| it.domain.name() == domain.name());
    }
    if value.domain.name() != ProductDomain::NAME || domain.name() == ProductDomain::NAME {
        return (value.domain.name() == domain.name()).then(|| value.clone());
    }
    let product = Product::<Bits128>::unpack(&value.packed);
    let parts = [
        Value::of(product.bits()),
        Value::of(product.range()),
        Value::of(product.sign_bits()),
        Value::of(product.non_zero()),
        Value::of(product.power_of_two()),
    ];
    parts.into_iter().find(|part| part.domain.name() == domain.name())
}
