//! The same figures, member by member and bit by bit.

use soundbits_domain::{Abstract, Bits, Native, Word};
use soundbits_transfer::Shape;
use soundbits_verify::measure::best::Bracket;
use soundbits_verify::measure::precision::{Measurement, Totals};
use soundbits_verify::rule::Runs;
use soundbits_verify::{Known, Operation, Rule, Value};

/// Every way to take one item from each list.
pub fn product<T: Clone>(lists: impl Iterator<Item = Vec<T>>) -> Vec<Vec<T>> {
    lists.fold(vec![Vec::new()], |starts, list| {
        starts
            .iter()
            .flat_map(|start| list.iter().map(move |item| [start, std::slice::from_ref(item)].concat()))
            .collect()
    })
}

pub fn all_operands(operation: &Operation, shape: Shape) -> Vec<Vec<Known>> {
    product(operation.signature.operands.iter().map(|size| Known::all(size.at(shape)).collect()))
}

pub fn best(operation: &Operation, operands: &[Known], shape: Shape) -> Known {
    let choice = operation.signature.choices.first().map(|size| Known::any(size.at(shape)));
    let members = product(operands.iter().copied().chain(choice).map(|input| input.members().collect()));
    let outcomes = members.iter().map(|inputs| Bits::apply(operation, inputs, shape)).filter(|outcome| outcome.defined);
    let none = Known::empty(operation.signature.result.at(shape));
    outcomes.map(|outcome| Known::constant(outcome.value)).fold(none, Known::join)
}

/// The totals over `cases`, and what each sound one misses, most first.
fn totals(rule: &Rule, cases: &[Vec<Known>], shape: Shape) -> (Totals, Vec<u32>) {
    let (mut totals, mut misses) = (Totals::default(), Vec::new());
    for operands in cases {
        let (best, result) = (best(&rule.operation, operands, shape), rule.apply(operands, shape));
        if best.is_empty() {
            continue;
        }
        let fixed: Vec<_> = (0..best.width()).filter(|&bit| best.known().bit(bit)).collect();
        let missed = fixed.iter().filter(|&&bit| result.unknown().bit(bit)).count();
        totals.cases += 1;
        totals.exact_cases += u64::from(result == best);
        totals.unsound_cases += u64::from(!best.is_within(result));
        totals.best_bits += fixed.len() as u64;
        totals.missed_bits += missed as u64;
        misses.extend((missed > 0 && best.is_within(result)).then_some(missed as u32));
    }
    misses.sort_by(|a, b| b.cmp(a));
    (totals, misses)
}

/// That `best` is settled at `expected`, and that its witnesses are real runs on members which show that.
pub fn check_best(operation: &Operation, operands: &[Known], shape: Shape, best: &Bracket, expected: Known) {
    let ends = [&best.seen, &best.bound].map(|end| end.as_ref().and_then(Value::typed));
    assert_eq!(
        ends,
        [Some(expected).filter(|it| !it.is_empty()), Some(expected)],
        "{} of {operands:?}",
        operation.name
    );
    for witness in &best.witnesses {
        let is_member = |at: usize| operands[at].contains(witness.inputs[at].convert());
        assert!((0..operands.len()).all(|at| is_member(at) || !operation.signature.reads(at, &witness.inputs)));
        let outcome = operation.apply(&witness.inputs, shape);
        assert!(outcome.defined && outcome.value == witness.value);
    }
    let values = best.witnesses.iter().map(|witness| Known::constant(witness.value.convert()));
    assert_eq!(values.fold(Known::empty(expected.width()), Known::join), expected);
}

pub fn check_unsound(rule: &Rule, measurement: &Measurement) {
    let found = measurement.unsound.as_ref().expect("the rule is unsound");
    assert!(rule.is_refuted_by(&found.operands, &found.inputs, measurement.shape));
    assert_eq!(found.claimed, rule.apply(&found.operands, found.shape));
    assert_eq!(found.actual, rule.operation.apply(&found.inputs, found.shape).value);
    let (claimed, wrong_bit) = (found.claimed.typed::<_, Known>().unwrap(), found.wrong_bit().unwrap());
    let opposite: Bits = if found.actual.bit(wrong_bit) { claimed.zeros() } else { claimed.ones() };
    assert!(opposite.bit(wrong_bit));
}

/// That `measurement` is all that brute force finds on `cases`.
pub fn check(rule: &Rule, measurement: &Measurement, cases: &[Vec<Known>]) {
    let shape = measurement.shape;
    let (totals, misses) = totals(rule, cases, shape);
    assert_eq!(measurement.totals, totals, "{} at {shape:?}", rule.name);
    assert!(measurement.worst.iter().map(|miss| miss.missed()).eq(misses.into_iter().take(3)));
    for miss in &measurement.worst {
        let operands = Vec::from_iter(miss.operands.iter().filter_map(Value::typed::<_, Known>));
        assert_eq!(miss.result.typed::<_, Known>(), Some(rule.apply(&operands, shape)));
        check_best(&rule.operation, &operands, shape, &miss.best, best(&rule.operation, &operands, shape));
    }
    if totals.unsound_cases > 0 {
        check_unsound(rule, measurement);
    } else {
        assert_eq!(measurement.unsound, None);
    }
}
