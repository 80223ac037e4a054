//! The facts of the fixed point, and of the recursion with a depth limit.

use soundbits_analysis::{Fact, Options, analyze, explain};
use soundbits_domain::{Abstract, Word};
use soundbits_llvm::ir::ValueId;
use soundbits_llvm::read_bytes;

use super::{Subject, check, when};

/// The signed range, and what the other parts add to it.
fn describe(fact: Fact) -> String {
    let fact = match fact {
        Fact::Integer(fact) => fact,
        Fact::Float(fact) => return fact.class.to_string(),
        Fact::Empty => return "empty".into(),
        Fact::Unknown => return "unknown".into(),
    };
    let (range, width) = (fact.range(), fact.width());
    let [first, last] =
        [range.first(), range.last()].map(|end| if width == 1 { end.unsigned() as i128 } else { end.signed() });
    if range.is_constant() {
        return first.to_string();
    }
    let (pattern, low) = (fact.bits().to_string(), fact.bits().unknown().trailing_zeros().unsigned() as usize);
    let is_vast = range.span().unsigned() >> (width - 1) == 1;
    let power = fact.power_of_two();
    [
        if is_vast { "any".into() } else { format!("{first}..{last}") },
        when(low > 0, &format!(", ends {}", &pattern[pattern.len() - low..])).into(),
        when(fact.non_zero().holds() && (is_vast || range.contains(range.first().zero())), ", nonzero").into(),
        when(power.at_most_one_bit() && range.max().unsigned() > 2, ", one bit at most").into(),
    ]
    .concat()
}

fn fact(subject: &Subject, id: ValueId) -> Option<String> {
    Some(describe(subject.facts.of(id)))
}

#[test]
fn conditions_are_used() {
    check(include_str!("conditions.ll"), None, fact);
}

#[test]
fn values_are_related() {
    check(include_str!("relations.ll"), None, fact);
}

#[test]
fn floats_have_classes() {
    check(include_str!("floats.ll"), None, fact);
}

#[test]
fn facts_cross_calls() {
    check(include_str!("calls.ll"), None, fact);
}

#[test]
fn loops_are_bounded() {
    check(include_str!("loops.ll"), None, fact);
}

#[test]
fn operations_are_understood() {
    check(include_str!("operations.ll"), None, fact);
}

const CHAIN: &str = "define i8 @f(i8 %x) {
  %a = and i8 %x, 7
  %b = add i8 %a, 1
  %c = add i8 %b, 1
  %d = add i8 %c, 1
  ret i8 %d
}";
const LAST: ValueId = ValueId(4);

#[test]
fn a_depth_limit_hides_what_lies_beyond_it() {
    let module = read_bytes("chain.ll", CHAIN.as_bytes()).unwrap();
    let at = |depth| describe(analyze(&module, &Options { depth })[0].of(LAST));
    assert_eq!([Some(0), Some(3), Some(4), None].map(at), ["any", "any", "3..10", "3..10"]);
}

#[test]
fn an_explanation_goes_back_to_the_mask() {
    let module = read_bytes("chain.ll", CHAIN.as_bytes()).unwrap();
    let facts = &analyze(&module, &Options::default())[0];
    let within = |lines| explain(&module, (&module.functions[0], facts), LAST, &Options::default(), lines);
    let (steps, short) = (within(100), within(8));
    assert!(short.len() < steps.len() && short.iter().any(|step| step.is_cut));
    let rules = steps.iter().filter_map(|step| Some((step.depth, step.calls.first()?.rule)));
    let rules = rules.map(|(depth, rule)| format!("{depth} {rule}"));
    assert_eq!(Vec::from_iter(rules), ["0 product/add", "1 product/add", "2 product/add", "3 product/and"]);
}

#[test]
fn a_triple_gives_its_layout_to_a_module_that_has_none() {
    for (triple, offset) in [("x86_64-linux-gnu", 8), ("i386-linux-gnu", 4)] {
        let text = format!(
            "target triple = \"{triple}\"\ndefine i32 @f() {{
  %field = getelementptr {{i32, i64}}, ptr null, i32 0, i32 1
  %offset = ptrtoint ptr %field to i32 ; => {offset}\n  ret i32 %offset\n}}"
        );
        check(&text, None, fact);
    }
}

#[test]
fn what_lies_before_a_function_takes_its_alignment() {
    for (before, expected) in [
        ("", "0"),
        ("prefix i8 7", "0..63"),
        ("\"patchable-function-prefix\"=\"1\"", "0..60, ends 00"),
        ("!kcfi_type !{i32 7}", "0..60, ends 00"),
    ] {
        let header = if before.starts_with('"') { format!("{before} align 64") } else { format!("align 64 {before}") };
        let text = format!(
            "target datalayout = \"Fn32\"\ndefine i64 @f() {header} {{
  %address = ptrtoint ptr @f to i64\n  %low = and i64 %address, 63 ; => {expected}\n  ret i64 %low\n}}"
        );
        check(&text, None, fact);
    }
}
