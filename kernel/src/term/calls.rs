//! Notes the calls by contract that a symbolic run makes. The notes are hints for a search, and no theorem rests on them.

use std::cell::RefCell;

use soundbits_domain::contract::{Arguments, Hint};
use soundbits_domain::{Abstract, Outcome, Word};

use super::{Prop, Term};

/// One use of a helper.
pub struct Call {
    /// What the helper promises.
    pub contract: Contract,
    /// What the contract's variables are in this call: the operands' words, and then their witnesses.
    pub arguments: Vec<Term>,
    /// The meaning for those witnesses. The result stands for its value.
    pub outcome: Outcome<Term>,
}

/// That a helper is sound, over variables of its own.
pub struct Contract {
    /// The helper's.
    pub name: String,
    /// How it is best proved.
    pub hint: Hint,
    /// The operands contain the concrete inputs, and those have a defined outcome.
    pub hypothesis: Prop,
    /// The result contains the outcome.
    pub conclusion: Prop,
    /// What the meaning gives for the inputs.
    pub outcome: Outcome<Term>,
    /// The words of the result.
    pub result: Vec<Term>,
    /// The width of the first input.
    pub input_width: u32,
    /// Those that the helper makes itself.
    pub calls: Vec<Call>,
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
pub fn recorded<T>(run: impl FnOnce() -> T) -> (T, Vec<Call>) {
    with_log(Some(Vec::new()), run)
}

/// Runs a helper, whose own calls are no business of its caller.
pub(super) fn call_unrecorded<T, R>(helper: &dyn Fn(T) -> R, operands: T) -> R {
    with_log(None, || helper(operands)).0
}

/// Notes the call, if calls are being recorded and every operand has a witness. Gives the result's.
pub(super) fn note_call<A: Arguments<Term, N>, R: Abstract<Term>, const N: usize>(
    (name, hint): (&str, Hint),
    meaning: &dyn Fn(A, [Term; N]) -> Outcome<Term>,
    rule: &dyn Fn(A) -> R,
    operands: A,
) -> Option<Term> {
    if CALLS.with_borrow(Option::is_none) || operands.witnesses().contains(&None) {
        return None;
    }
    let witnesses = operands.witnesses().map(Option::unwrap);
    let mut arguments = Vec::new();
    let mut variable_for = |argument: Term| {
        arguments.push(argument);
        Term::variable(arguments.len() - 1, argument.width())
    };
    let general = operands.map_words(&mut variable_for);
    let inputs = witnesses.map(variable_for);
    let general = general.with_witnesses(inputs);

    let (result, calls) = recorded(|| rule(general).map_words(Term::as_result));
    let ((general_outcome, outcome), _) = with_log(None, || (meaning(general, inputs), meaning(operands, witnesses)));
    let memberships = general.contain(inputs).into_iter();
    let mut words = Vec::new();
    result.map_words(|word| {
        words.push(word);
        word
    });
    let conclusion = result.contains(general_outcome.value);
    let contract = Contract {
        name: short_name(name),
        hint,
        hypothesis: Prop::all(memberships.chain([general_outcome.defined])),
        conclusion,
        outcome: general_outcome,
        result: words,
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
