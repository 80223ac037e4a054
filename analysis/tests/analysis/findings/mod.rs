//! Facts, demanded bits, simplifications and exact facts. In the IR, an instruction's `; =>` says what is expected.

mod enumerated;
mod facts;

use soundbits_analysis::{
    Budget, Exact, Fact, Facts, Options, Replacement, analyze, demanded_bits, exact, simplifications,
};
use soundbits_domain::KnownBits;
use soundbits_llvm::ir::{Function, Module, ValueId};
use soundbits_llvm::read_bytes;

/// One function, analysed.
struct Subject<'a> {
    position: usize,
    function: &'a Function,
    facts: &'a Facts,
    exact: &'a Exact,
}

fn analysed(text: &str, budget: Option<Budget>) -> (Module, Vec<Facts>, Exact) {
    let module = read_bytes("test.ll", text.as_bytes()).unwrap_or_else(|error| panic!("{error}\n{text}"));
    let facts = analyze(&module, &Options::default());
    let exact = budget.map(|budget| exact(&module, &facts, budget, &|_| ())).unwrap_or_default();
    (module, facts, exact)
}

/// Each indented line of `text` that is no comment is one instruction.
fn check(text: &str, budget: Option<Budget>, describe: impl Fn(&Subject, ValueId) -> Option<String>) {
    let (module, facts, exact) = analysed(text, budget);
    let mut lines = text.lines().filter(|line| line.starts_with("  ") && !line.starts_with("  ;"));
    let mut wrong = String::new();
    for (position, (function, facts)) in module.functions.iter().zip(&facts).enumerate() {
        for (id, line) in function.variables().skip(function.arguments as usize).zip(&mut lines) {
            let Some((_, expected)) = line.split_once("; => ") else { continue };
            let found = describe(&Subject { position, function, facts, exact: &exact }, id).unwrap_or("none".into());
            if found != expected {
                wrong += &format!("@{}: {line}\n    but found {found}\n", function.name);
            }
        }
    }
    assert!(wrong.is_empty() && lines.next().is_none(), "{wrong}");
}

fn when(condition: bool, text: &str) -> &str {
    if condition { text } else { "" }
}

fn simplification(&Subject { position, function, facts, exact }: &Subject, id: ValueId) -> Option<String> {
    let all = simplifications(function, facts, &demanded_bits(function, facts), exact.functions.get(position));
    let found = all.into_iter().find(|found| found.value == id)?;
    let replacement = match found.replacement {
        Replacement::Constant(bits) => bits.unsigned().to_string(),
        Replacement::Value(id) => format!("%{}", function.name_of(id)),
        Replacement::Zext(id) => format!("zext %{}", function.name_of(id)),
        Replacement::Jump(block) => format!("br %{}", function.name_of_block(block)),
        Replacement::Poison => "poison".into(),
        Replacement::Unreachable(_) => "unreachable".into(),
    };
    Some(format!("{:?} {replacement} by {:?}{}", found.kind, found.ground, when(found.drops_flags, ", drop flags")))
}

/// The exact fact if it is better than the plain one, and the pattern if the value is its example.
fn best(subject: &Subject, id: ValueId) -> Option<String> {
    let best = subject.exact.functions[subject.position].get(&id)?;
    let fact = match best.fact {
        _ if !best.gain.is_any() => "plain".into(),
        Fact::Integer(fact) => fact.to_string(),
        _ => "empty".into(),
    };
    let blamed = subject.exact.shortfalls.iter().find(|shortfall| shortfall.example == (subject.position, id));
    let blamed =
        blamed.map_or(String::new(), |it| format!(" | {} times, {} bits: {}", it.count, it.loss.bits, it.pattern));
    Some(format!("{fact}{}{}{blamed}", when(!best.is_settled, " unsettled"), when(best.is_cut, " cut")))
}

#[test]
fn demanded_bits_are_as_listed() {
    check(include_str!("demanded.ll"), None, |subject, id| {
        let demands = demanded_bits(subject.function, subject.facts);
        let mask = KnownBits::constant(demands.of(subject.function, id)?);
        Some(format!("{mask}{}", when(demands.drops_flags(id), ", drop flags")))
    });
}

#[test]
fn simplifications_are_as_listed() {
    check(include_str!("simplified.ll"), Some(Budget::default()), simplification);
}

#[test]
fn exact_facts_and_their_patterns_are_as_listed() {
    check(include_str!("exact.ll"), Some(Budget::default()), best);
}

#[test]
fn what_the_budget_does_not_reach_is_not_called_best() {
    let padded = |expected| {
        format!(
            "define i32 @f(i32 noundef %a) {{\n  %neg = sub i32 0, %a\n  %pad = and i32 %neg, 7
  %r = add i32 %a, %pad ; => {expected}\n  ret i32 %r\n}}"
        )
    };
    check(&padded("plain unsettled"), Some(Budget { units: 0, ..Budget::default() }), best);
    check(&padded("plain unsettled"), Some(Budget { units: 10, ..Budget::default() }), best);
    check(&padded("plain cut"), Some(Budget { size: 2, ..Budget::default() }), best);
}
