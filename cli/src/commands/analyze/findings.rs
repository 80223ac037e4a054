//! Puts the simplifications and the shortfalls into the report's terms.

use soundbits_analysis::{Exact, Finding, Ground, Replacement, Simplification};
use soundbits_llvm::ir::{Function, Module};
use soundbits_reports::analyze::{self as report, Name};

use super::describe::mnemonic;
use super::spelling::{constant, operand};

pub fn simplification(module: &Module, function: &Function, found: Simplification) -> report::Simplification {
    let name = subject(function, found);
    let block = || Name('%', function.name_of_block(function.block_of(found.value)));
    let user = || match function.name_of(found.value) {
        "" => format!("the {} in {}", mnemonic(function.value(found.value).op), block()),
        name => Name('%', name).to_string(),
    };
    let replacement = match found.replacement {
        Replacement::Constant(bits) => constant(bits),
        Replacement::Value(id) => operand(module, function, id),
        Replacement::Zext(id) => format!("zext {}", operand(module, function, id)),
        Replacement::Jump(block) => format!("br label {}", Name('%', function.name_of_block(block))),
        Replacement::Poison => "poison".into(),
        Replacement::Unreachable(_) => "unreachable".into(),
    };
    report::Simplification {
        kind: match found.kind {
            Finding::Constant => report::Finding::Constant,
            Finding::Use(_) => report::Finding::ConstantAtUse,
            Finding::Comparison => report::Finding::DecidedComparison,
            Finding::Branch => report::Finding::DecidedBranch,
            Finding::Mask => report::Finding::RedundantMask,
            Finding::Extension => report::Finding::RedundantExtension,
            Finding::Poison => report::Finding::Poison,
            Finding::Dead => report::Finding::DeadBlock,
        },
        name: name.into(),
        replacement: replacement.into(),
        ground: match found.ground {
            Ground::Facts => report::Ground::Facts,
            Ground::Exact => report::Ground::Exact,
            Ground::Flag => report::Ground::Flag,
            Ground::Demand => report::Ground::Demand,
        },
        rule: found.rule.map(|rule| rule.to_string().into()),
        drops_flags: found.drops_flags,
        user: matches!(found.kind, Finding::Use(_)).then(|| user().into()),
        worth: Some(found.worth),
        source: function
            .place_of(found.value)
            .map(|(file, line)| format!("{}:{line}", module.files[file as usize]).into()),
    }
}

/// The name of the value or the block that it is listed under.
pub fn subject(function: &Function, found: Simplification) -> &str {
    match found.kind {
        Finding::Branch | Finding::Dead => function.name_of_block(function.block_of(found.value)),
        Finding::Use(at) => function.name_of(function.operands_of(found.value)[at as usize]),
        _ => function.name_of(found.value),
    }
}

pub fn exact(module: &Module, exact: &Exact) -> report::Exact {
    let bests = || exact.functions.iter().flat_map(|bests| bests.values());
    let shortfalls = exact.shortfalls.iter().map(|shortfall| {
        let (loss, function) = (shortfall.loss, &module.functions[shortfall.example.0]);
        let others = [
            (loss.range, "range"),
            (loss.sign_bits, "sign-bits"),
            (loss.non_zero, "non-zero"),
            (loss.power_of_two, "power-of-two"),
            (loss.emptiness, "empty"),
        ];
        report::Shortfall {
            pattern: shortfall.pattern.clone(),
            count: shortfall.count,
            missed_bits: loss.bits,
            also_missed: others.into_iter().filter(|other| other.0).map(|other| other.1.into()).collect(),
            function: function.name.clone(),
            value: function.name_of(shortfall.example.1).into(),
        }
    });
    report::Exact {
        values: bests().count() as u64,
        improved: bests().filter(|best| best.gain.is_any()).count() as u64,
        unsettled: bests().filter(|best| !best.is_settled).count() as u64,
        cut: bests().filter(|best| best.is_cut).count() as u64,
        queries: exact.queries,
        shortfalls: shortfalls.collect(),
    }
}
