//! What the integers would need to know of the bits, to see that a value is on the arcs that the code makes.

use itertools::Itertools;
use soundbits_domain::{Boolean, Word};
use soundbits_kernel::term::{Id, Op, Prop, Term};

use super::survey::{Survey, Target};
use crate::prove::liveness::Liveness;
use crate::prove::view::{View, is_bitwise, is_nonlinear, literal};

/// The paths that are followed to the parts of one arc.
const MOST_PATHS: usize = 24;

/// That all the `claims` hold where the `guard` does. One is of no use without the others.
pub struct Guess {
    pub guard: Prop,
    pub claims: Vec<Prop>,
    /// The words of which the claims say all that is needed.
    pub bounds: Vec<Term>,
}

/// The guesses for `fact` that no run breaks.
pub fn likely(survey: &Survey, fact: Prop, opaque: &[Id]) -> Vec<Guess> {
    let whole = View::new([fact], opaque);
    let bits = whole.terms().iter().copied().filter(|&it| is_bitwise(it) || is_nonlinear(it));
    let hidden = bits.chain(opaque.iter().copied()).collect_vec();
    let (view, liveness, mut guesses) = (View::new([fact], &hidden), Liveness::of(&[fact.0], &hidden), Vec::new());
    for &term in view.terms().iter().filter(|&&it| survey.is_abstract(it) && !survey.is_on_arcs(it)) {
        let guard = Prop::all(liveness.turns(term));
        match (term.node().op, &term.arguments().map(Term).collect_vec()[..]) {
            // The size of an arc from one bound to another.
            (Op::Sub, &[high, low]) if !survey.is_a_sum(high) && !survey.is_a_sum(low) => {
                let between = |it: Term| [vec![low.ule(it), it.ule(high)], vec![low.sle(it), it.sle(high)]];
                let claims = survey.targets_for(term).flat_map(between);
                guesses.extend(claims.map(|claims| Guess { guard, claims, bounds: vec![low, high] }));
            }
            // An arc that starts just past a constant.
            (Op::Add, &[word, step]) if literal(step.0) == Some(1) => {
                let claims = survey.witnesses_for(term).map(|it| vec![it.equals(word)]);
                guesses.extend(claims.map(|claims| Guess { guard, claims, bounds: Vec::new() }));
            }
            _ => {}
        }
    }
    // A callee's result may hold the same value in another form.
    for value in survey.targets.iter().map(|it| it.value).filter(|_| !opaque.is_empty()) {
        let claims = survey.witnesses_for(value.0).filter(|&it| it != value).map(|it| vec![value.equals(it)]);
        guesses.extend(claims.map(|claims| Guess { guard: Prop::constant(true), claims, bounds: Vec::new() }));
    }
    let is_in_view = |word: Term| view.terms().iter().any(|it| it.arguments().contains(&unmarked(word).0));
    for &target in survey.targets.iter().filter(|it| is_in_view(it.size) && it.size.width() == it.base.width()) {
        for (path, arc) in paths(survey, target, Vec::new(), opaque).into_iter().take(MOST_PATHS) {
            let guard = Prop::all(path);
            guesses.extend(on_arc(survey, arc).into_iter().map(|claims| Guess { guard, claims, bounds: Vec::new() }));
        }
    }
    survey.likely(guesses, |guess| guess.guard.implies(Prop::all(guess.claims.iter().copied())))
}

/// What the `arc` is on each way through the choices that are made on bits or on bounds.
fn paths(survey: &Survey, arc: Target, taken: Vec<Prop>, opaque: &[Id]) -> Vec<(Vec<Prop>, Target)> {
    let [base, size] = [arc.base, arc.size].map(|word| on_path(&taken, word, opaque));
    let test_of =
        |word: Term| word.0.arguments().next().filter(|_| word.0.node().op == Op::Ite && !opaque.contains(&word.0));
    // A bound may be a choice too, but then the base is not chosen with it.
    let is_a_fork = |&test: &Id| {
        let has_literal = size.0.arguments().any(|arm| literal(arm).is_some());
        !survey.is_on_arcs(test) && (has_literal || test_of(base) == Some(test)) && 1 << taken.len() < MOST_PATHS
    };
    match test_of(size).filter(is_a_fork).map(Prop) {
        Some(test) => [test, !test].map(|turn| paths(survey, arc, [&taken[..], &[turn]].concat(), opaque)).concat(),
        None => vec![(taken, Target { base, size, ..arc })],
    }
}

/// Ways for the value to be on an arc whose size is no difference of two bounds.
fn on_arc(survey: &Survey, Target { value, base, size }: Target) -> Vec<Vec<Prop>> {
    let whole = |word: Term| word.0.arguments().next().filter(|_| word.0.node().op == Op::Extract).map(Term);
    match (literal(base.0), literal(size.0)) {
        (_, Some(size)) if size.count_ones() == value.width() => Vec::new(),
        // The facts on a word and on its low half can share one proof.
        (_, Some(0)) => {
            let wide = whole(value).zip(whole(base)).filter(|(value, base)| value.width() == base.width());
            wide.into_iter().chain([(value, base)]).map(|(value, base)| vec![value.equals(base)]).collect()
        }
        (_, Some(_)) => vec![vec![(value - base).ule(size)]],
        (Some(0), None) => vec![vec![value.ule(size)]],
        _ if let (Op::Neg, Some(low)) = (size.0.node().op, size.0.arguments().next()) => {
            vec![vec![Term(low).sle(value), value.sle(value.zero())]]
        }
        // The arc is an operand's.
        _ if base.0.node().op == Op::Var => {
            survey.witnesses_for(base.0).filter(|&it| it != value).map(|it| vec![value.equals(it)]).collect()
        }
        _ => Vec::new(),
    }
}

fn unmarked(word: Term) -> Term {
    word.0.arguments().next().filter(|_| word.0.node().op == Op::Result).map_or(word, |it| unmarked(Term(it)))
}

/// What `word` is once these turns are taken.
fn on_path(path: &[Prop], word: Term, opaque: &[Id]) -> Term {
    let word = unmarked(word);
    match word.0.arguments().collect_array().filter(|_| !opaque.contains(&word.0)) {
        Some([test, then, _]) if path.contains(&Prop(test)) => on_path(path, Term(then), opaque),
        Some([test, _, otherwise]) if path.contains(&!Prop(test)) => on_path(path, Term(otherwise), opaque),
        _ => word,
    }
}
