//! Notes the calls by contract that a symbolic run makes.

use std::cell::RefCell;

use soundbits_domain::{Abstract, Outcome, Word};
use soundbits_transfer::Shape;

use crate::Rule;
use crate::kernel::Obligation;
use crate::term::{Formula, Id, Term};

/// An obligation, and the calls that its result was built from.
pub(crate) struct Claim {
    pub name: String,
    /// A rule's operation, and the names of its operands' and its result's domains. A helper has none.
    pub operation: &'static str,
    pub domains: Vec<&'static str>,
    pub obligation: Obligation,
    /// The width of the first concrete input.
    pub input_width: u32,
    pub calls: Vec<Call>,
}

impl Claim {
    /// Runs `rule` again, with witnesses, to see which calls its `obligation` was built from.
    pub fn of(rule: &Rule, shape: Shape, obligation: Obligation) -> Self {
        let (mut operands, inputs) = Obligation::variables(rule, shape);
        operands.iter_mut().zip(&inputs).for_each(|(operand, &input)| operand.witness = Some(input));
        let (_, calls) = recorded(|| rule.apply_terms(&operands, shape));
        let domains = rule.operands.iter().chain([&rule.result]).map(|domain| domain.name()).collect();
        Self {
            name: rule.name.clone(),
            operation: rule.operation.name,
            domains,
            obligation,
            input_width: inputs[0].width(),
            calls,
        }
    }
}

/// One use of a helper.
pub(crate) struct Call {
    /// The helper's contract, over variables of its own.
    pub contract: Claim,
    /// What those variables are in this call: the operands' words, and then their witnesses.
    pub arguments: Vec<Term>,
    /// The meaning for those witnesses. The result stands for its value.
    pub outcome: Outcome<Term>,
}

impl Call {
    /// The words of the helper's result.
    pub fn result(&self) -> Vec<Id> {
        let arguments: Vec<Id> = self.arguments.iter().map(|argument| argument.0).collect();
        self.contract.obligation.result.iter().map(|&word| Formula::of(word).substitute(&arguments)).collect()
    }
}

thread_local! {
    static CALLS: RefCell<Option<Vec<Call>>> = const { RefCell::new(None) };
}

fn with_log<T>(log: Option<Vec<Call>>, run: impl FnOnce() -> T) -> (T, Vec<Call>) {
    struct Restore(Option<Vec<Call>>);
    impl Drop for Restore {
        fn drop(&mut self) {
            CALLS.set(self.0.take());
        }
    }
    let _outer = Restore(CALLS.replace(log));
    (run(), CALLS.take().unwrap_or_default())
}

/// What `run` gives, and the calls that it makes itself.
fn recorded<T>(run: impl FnOnce() -> T) -> (T, Vec<Call>) {
    with_log(Some(Vec::new()), run)
}

/// Runs a helper, whose own calls are no business of its caller.
pub(crate) fn call_unrecorded<T, R>(helper: &dyn Fn(T) -> R, operands: T) -> R {
    with_log(None, || helper(operands)).0
}

/// Notes the call, if calls are being recorded and every operand has a witness. Gives the result's.
pub(crate) fn note_call<A: Abstract<Term>, R: Abstract<Term>, const N: usize>(
    name: &str,
    meaning: &dyn Fn([A; N], [Term; N]) -> Outcome<Term>,
    rule: &dyn Fn([A; N]) -> R,
    operands: [A; N],
) -> Option<Term> {
    if CALLS.with_borrow(Option::is_none) || operands.iter().any(|operand| operand.witness().is_none()) {
        return None;
    }
    let witnesses = operands.map(|operand| operand.witness().unwrap());
    let mut arguments = Vec::new();
    let mut variable_for = |argument: Term| {
        arguments.push(argument);
        Term::variable(arguments.len() - 1, argument.width())
    };
    let general = operands.map(|operand| operand.map_words(&mut variable_for));
    let inputs = witnesses.map(variable_for);
    let general: [A; N] = std::array::from_fn(|index| general[index].with_witness(Some(inputs[index])));

    let (result, calls) = recorded(|| rule(general).map_words(Term::as_result));
    let ((general_outcome, outcome), _) = with_log(None, || (meaning(general, inputs), meaning(operands, witnesses)));
    let memberships = general.iter().zip(inputs).map(|(operand, input)| operand.contains(input));
    let contract = Claim {
        name: short_name(name),
        operation: "",
        domains: Vec::new(),
        obligation: Obligation::of_helper(memberships, general_outcome, result),
        input_width: inputs[0].width(),
        calls,
    };
    CALLS.with_borrow_mut(|calls| calls.get_or_insert_default().push(Call { contract, arguments, outcome }));
    Some(outcome.value)
}

/// `add` for `crate::add::add<Term>::{{closure}}`.
fn short_name(name: &str) -> String {
    let path = name.split(['<', '{']).next().unwrap_or(name);
    path.trim_end_matches(':').rsplit(':').next().unwrap_or(path).into()
}
