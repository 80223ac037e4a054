//! Guesses the bounds that a rule has worked out for the operation's result.
//!
//! A rule on bits often goes by sizes: it multiplies the operands' extremes, and keeps the leading bits that the two
//! products share. That the result lies between them is arithmetic, and the rest is bits. Each is easy in its own theory.

use itertools::Itertools;
use soundbits_domain::{Boolean, Word};
use soundbits_kernel::term::{Id, Op, Prop, Term};

use crate::prove::goal::Goal;
use crate::prove::liveness::Liveness;
use crate::prove::view::{View, is_nonlinear};

const MOST_GUESSES: usize = 40;

/// Statements with the goal's premise, the outermost first. Only those on the rule's own products are worth a proof.
pub fn guesses(goal: &Goal, value: Term) -> Vec<Prop> {
    let (premise, conclusion) = goal.sides();
    let view = View::new([conclusion], &[&goal.opaque[..], &[value.0]].concat());
    let computed = view.depending_on(is_nonlinear);
    // A helper's contract says all that is needed of its bounds.
    if computed.is_empty() || !view.is_small() || goal.opaque.iter().any(|term| term.node().op == Op::Result) {
        return Vec::new();
    }
    let (liveness, from_value) = (Liveness::of(&[conclusion.0], &[value.0]), view.depending_on(|it| it == value.0));
    let is_word = |word: &Term| word.width() == value.width();
    let mut guesses = Vec::new();
    for &term in view.terms().iter().rev().filter(|term| computed.contains(term) && !from_value.contains(term)) {
        let (node, arguments) = (term.node(), Vec::from_iter(term.arguments().map(Term)));
        // Code may skip the work for ends that are equal or zero, and the bound holds there too.
        let is_shortcut = |turn: Prop| {
            let test = View::new([turn], &Vec::from_iter(term.arguments().chain([term])));
            test.terms().iter().all(|it| matches!(it.node().op, Op::Eq | Op::Not | Op::Const))
        };
        let is_used = Prop::all(liveness.turns(term).filter(|&turn| !is_shortcut(turn)));
        let facts = match (node.op, &arguments[..]) {
            (Op::Xor, &[first, last]) if is_word(&first) => vec![is_between(value, [first, last])],
            // Its leading bits are counted or smeared.
            (Op::Extract | Op::LShr, &[word, ..]) if is_word(&word) => vec![value.ule(word), (!value).ule(word)],
            (Op::Ite, _) if value.width() == 1 && computed.contains(&arguments[0].0) => {
                let sides = [Prop(arguments[0].0), !Prop(arguments[0].0)];
                sides.iter().flat_map(|side| [value.bit(0), !value.bit(0)].map(|bit| side.implies(bit))).collect()
            }
            _ => continue,
        };
        // Sizes cannot follow a test that counts bits, so the bound is then only for products that fit.
        let products = View::new([Prop(term)], &[]).matches(|x, y| x * y);
        let fit = products.iter().map(|&(_, [x, y])| x.mul_high(y).is_zero());
        let is_used = if View::new([is_used], &[]).counts().is_empty() { is_used } else { is_used & Prop::all(fit) };
        guesses.extend(facts.into_iter().map(|fact| (fact, (premise & is_used).implies(fact))));
    }
    guesses.into_iter().unique_by(|&(fact, _)| Id::from(fact)).map(|(_, guess)| guess).take(MOST_GUESSES).collect()
}

/// In either order, unsigned or signed. Each way, it has the leading bits that the ends share.
fn is_between(value: Term, [first, last]: [Term; 2]) -> Prop {
    let within = |low: Term, high: Term| low.ule(value) & value.ule(high) | low.sle(value) & value.sle(high);
    within(first, last) | within(last, first)
}
