//! Puts the facts about each value into the report's terms.

use std::borrow::Cow;
use std::collections::BTreeMap;

use soundbits_analysis::{Bests, Demands, Fact, Facts, Float, simplifications};
use soundbits_domain::Abstract;
use soundbits_domain::kind::{ZERO, minus};
use soundbits_llvm::ir::{Function, Module, Op, Scalar, ValueId, VectorLength};
use soundbits_reports::analyze::{self as report, Interval, Kind, Name, Pattern};

use super::findings::simplification;

/// A report has a symbol for each bit, and LLVM allows integers of millions.
const WIDEST_LISTED: u32 = 1024;

/// All that was found in one function.
#[derive(Clone, Copy)]
pub struct Found<'a> {
    pub module: &'a Module,
    pub function: &'a Function,
    pub facts: &'a Facts,
    pub demands: &'a Demands,
    pub bests: Option<&'a Bests>,
}

pub fn facts(fact: Fact, width: u32) -> report::Facts {
    let nothing = report::Facts::only(Pattern::unknown(width));
    match fact {
        Fact::Integer(fact) if !fact.is_empty() => {
            let (width, bits, range, power) = (fact.width(), fact.bits(), fact.range(), fact.power_of_two());
            let non_zero = fact.non_zero().holds() || power.non_zero().holds();
            report::Facts {
                known_bits: Pattern::Bits { width, known: bits.known().unsigned(), ones: bits.ones().unsigned() },
                sign_bits: fact.sign_bits().count().unsigned() as u32,
                non_zero,
                power_of_two: power.at_most_one_bit() && non_zero,
                power_of_two_or_zero: power.at_most_one_bit(),
                range: Some(Interval { width, first: range.first().unsigned(), last: range.last().unsigned() }),
                ..nothing
            }
        }
        Fact::Float(Float { class, .. }) => report::Facts {
            never_negative_zero: Some(!class.kinds().has(minus(ZERO))),
            float_class: Some(class.to_string().into()),
            ..nothing
        },
        Fact::Integer(_) | Fact::Empty => report::Facts::only(Pattern::Empty),
        Fact::Unknown => nothing,
    }
}

impl<'a> Found<'a> {
    pub fn report(self) -> report::Function {
        let Self { function, facts, demands, bests, .. } = self;
        let mut values = Vec::with_capacity(function.variables().filter_map(|id| self.shape(id)).count());
        values.extend(function.variables().filter_map(|id| self.value(id)));
        let found = simplifications(function, facts, demands, bests).into_iter();
        let simplifications = found.map(|found| simplification(self.module, function, found)).collect();
        report::Function { name: function.name.clone(), file: None, values, simplifications }
    }

    /// The kind and the width of a value that a report lists.
    fn shape(self, id: ValueId) -> Option<(Kind, u32)> {
        match self.function.value(id).ty.scalar {
            _ if self.is_passed_over(id) => None,
            Scalar::Integer(width @ ..=WIDEST_LISTED) => Some((Kind::Integer, width)),
            Scalar::Pointer(width) => Some((Kind::Pointer, width)),
            Scalar::Float(width) => Some((Kind::Float, width)),
            _ => None,
        }
    }

    /// The analysis looks at an address only if some integer depends on it.
    fn is_passed_over(self, id: ValueId) -> bool {
        let is_pointer = matches!(self.function.value(id).ty.scalar, Scalar::Pointer(_));
        self.function.name_of(id).is_empty() || is_pointer && matches!(self.facts.of(id), Fact::Unknown)
    }

    fn value(self, id: ValueId) -> Option<report::Value> {
        let (kind, width) = self.shape(id)?;
        let by_rules = facts(self.facts.of(id), width);
        let best = self.bests.and_then(|bests| bests.get(&id));
        let best_facts = best.filter(|best| best.gain.is_any()).map(|best| facts(best.fact, width));
        let is_empty = by_rules.known_bits == Pattern::Empty;
        let demanded = self.demands.of(self.function, id).filter(|_| !is_empty);
        let (facts, by_rules) = match best_facts {
            Some(best) => (best, Some(Box::new(by_rules))),
            None => (by_rules, None),
        };
        Some(report::Value {
            name: self.function.name_of(id).into(),
            kind,
            width,
            vector: self.function.value(id).ty.lanes != VectorLength::None,
            facts,
            demanded_bits: demanded.map(|mask| Pattern::mask(width, mask.unsigned())),
            drops_flags: self.demands.drops_flags(id),
            not_understood: self.obstacle(id).is_some(),
            exact: best.map(|best| report::Search { settled: best.is_settled, cut: best.is_cut, by_rules }),
        })
    }

    /// Counts the values by what keeps each from being understood.
    pub fn count_not_understood(self, counts: &mut BTreeMap<String, u64>) {
        for obstacle in self.function.variables().filter_map(|id| self.obstacle(id)) {
            match counts.get_mut(&*obstacle) {
                Some(count) => *count += 1,
                None => drop(counts.insert(obstacle.into_owned(), 1)),
            }
        }
    }

    /// What keeps a value from being understood, if anything does.
    fn obstacle(self, id: ValueId) -> Option<Cow<'a, str>> {
        let (function, value) = (self.function, self.function.value(id));
        let is_wide = |&id: &ValueId| matches!(function.value(id).ty.scalar, Scalar::Integer(65..));
        Some(Cow::Borrowed(match value.op {
            _ if self.is_passed_over(id) => return None,
            _ if is_wide(&id) => "integer over 128 bits",
            _ if value.ty.scalar == Scalar::Other => "other type",
            Op::Argument => return None,
            _ if self.facts.is_understood(id) => return None,
            Op::Other(name) => &function.other_names[name as usize],
            Op::Call(callee) => match callee.map(|callee| &self.module.globals[callee.0 as usize].name) {
                Some(name) if name.starts_with("llvm.") => {
                    return Some(format!("call {}", &Name('@', name).to_string()[1..]).into());
                }
                _ => "call",
            },
            Op::Load => "load",
            _ if function.operands_of(id).iter().any(is_wide) => "operand over 128 bits",
            _ if matches!(value.ty.scalar, Scalar::Aggregate(_)) => "struct or array",
            op => return Some(mnemonic(op).into()),
        }))
    }
}

/// The name of an operation that the analysis knows.
pub fn mnemonic(op: Op) -> String {
    let name = match op {
        Op::Binary(binary) => format!("{binary:?}"),
        Op::Cast(cast) => format!("{cast:?}"),
        Op::Intrinsic(intrinsic) => format!("{intrinsic:?}"),
        Op::Compare(_) => "icmp".into(),
        Op::Return => "ret".into(),
        Op::Call(_) | Op::Other(_) => "call".into(),
        Op::Alloca(_) => "alloca".into(),
        Op::Offset => "getelementptr".into(),
        Op::Shuffle => "shufflevector".into(),
        Op::Float(float) => format!("{float:?}"),
        op => format!("{op:?}"),
    };
    name.to_lowercase()
}
