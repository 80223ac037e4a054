//! The instances of lemmas at a goal's terms. There are thousands, so they are evaluated without being built.

use std::rc::Rc;

use itertools::Itertools;
use rustc_hash::FxHashMap;
use soundbits_domain::Word;
use soundbits_kernel::Fact;
use soundbits_kernel::term::{Formula, Id, Op, Prop, Term};

use super::skewed::{Leaf, Skewed};
use crate::prove::goal::Stuck;
use crate::prove::lemmas::{COMMUTES, Lemma};
use crate::prove::prover::Prover;
use crate::prove::view::View;

/// The instances of one lemma that are tried against one model.
const MAX_CHOICES: usize = 2_000;

#[derive(Clone)]
pub struct Instance {
    pub lemma: &'static Lemma,
    pub operands: Vec<Term>,
    /// The factors of a product that the instance has in the other order.
    swapped: Option<[Term; 2]>,
}

impl PartialEq for Instance {
    fn eq(&self, other: &Self) -> bool {
        (self.lemma.name, &self.operands) == (other.lemma.name, &other.operands)
    }
}

impl Instance {
    /// What its facts say.
    pub fn statement(&self) -> Prop {
        let commuted = self.swapped.iter().map(|factors| (COMMUTES.statement)(factors));
        Prop::all(commuted.chain([(self.lemma.statement)(&self.operands)]))
    }

    pub fn facts(&self, prover: &Prover) -> Result<Vec<Fact>, Stuck> {
        let commuted = self.swapped.iter().map(|factors| COMMUTES.at(prover, factors));
        commuted.chain([self.lemma.at(prover, &self.operands)]).collect()
    }
}

/// One instance for each way to match the lemma's triggers with different terms of one width. Where there are two, the last
/// that is a product is taken in either order.
pub fn instances(lemma: &'static Lemma, terms: &View) -> impl Iterator<Item = Instance> + use<> {
    let matches = lemma.triggers.iter().map(|&trigger| terms.matches(trigger));
    let choices = matches.multi_cartesian_product().take(MAX_CHOICES);
    let fitting = choices.filter(|choice| {
        choice.iter().map(|(term, _)| term).all_unique() && choice.iter().map(|(term, _)| term.node().width).all_equal()
    });
    fitting.flat_map(move |choice| {
        let operands = Vec::from_iter(choice.iter().flat_map(|&(_, operands)| operands));
        let swapped = match choice[..] {
            [first, (product, [u, v])] if is_product(first) && is_product((product, [u, v])) && u != v => {
                Some(Instance { lemma, operands: [first.1, [v, u]].concat(), swapped: Some([u, v]) })
            }
            [(product, [u, v]), second] if is_product((product, [u, v])) && u != v => {
                Some(Instance { lemma, operands: [[v, u], second.1].concat(), swapped: Some([u, v]) })
            }
            _ => None,
        };
        [Instance { lemma, operands, swapped: None }].into_iter().chain(swapped)
    })
}

fn is_product((term, factors): (Id, [Term; 2])) -> bool {
    matches!(term.node().op, Op::Mul | Op::MulHigh) && term.arguments().map(Term).eq(factors)
}

/// A lemma's statement about variables.
struct Template {
    terms: Skewed,
    statement: usize,
    /// Each leaf's term.
    leaves: Vec<Formula>,
    is_arithmetic: bool,
}

/// The templates so far, by a lemma's name and its operands' widths.
#[derive(Default)]
pub struct Templates(FxHashMap<(&'static str, Vec<u32>), Rc<Template>>);

impl Templates {
    /// Ready to tell where, among the points of `goal`, the `instance` is false.
    pub fn test(&mut self, instance: &Instance, goal: &Skewed) -> Test {
        let widths = Vec::from_iter(instance.operands.iter().map(|operand| operand.width()));
        let template = self.0.entry((instance.lemma.name, widths)).or_insert_with_key(|(_, widths)| {
            let variables = Vec::from_iter(widths.iter().enumerate().map(|(at, &width)| Term::variable(at, width)));
            let statement: Prop = (instance.lemma.statement)(&variables);
            let (terms, is_arithmetic) = (Skewed::new(&[statement], &[]), View::new([statement], &[]).is_about_sizes());
            let leaves = terms.leaves.iter().map(|leaf| Formula::of(leaf.term())).collect();
            Rc::new(Template { statement: terms.position(statement), terms, leaves, is_arithmetic })
        });
        let operands = Vec::from_iter(instance.operands.iter().map(|operand| operand.0));
        let mut brings_in_products = false;
        let source = |(leaf, formula): (&Leaf, &Formula)| {
            let term = formula.substitute(&operands);
            let Leaf::Error(_) = leaf else { return Source::Value(goal.position(term)) };
            let error_of = |term: Id| goal.leaves.iter().position(|&leaf| leaf == Leaf::Error(term));
            let (node, reversed) = (term.node(), Vec::from_iter(term.arguments().rev()));
            let is_swapped = instance.swapped.is_some_and(|factors| factors.map(Id::from) == reversed[..]);
            let commuted = || is_swapped.then(|| error_of(Id::new(node.op, node.width, 0, &reversed)))?;
            let is_akin = |leaf: &Leaf| leaf.term().arguments().eq(term.arguments());
            brings_in_products |= !is_swapped && !goal.leaves.iter().any(is_akin);
            commuted().or_else(|| error_of(term)).map_or(Source::Right, Source::Error)
        };
        let sources = template.terms.leaves.iter().zip(&template.leaves).map(source).collect();
        Test { template: Rc::clone(template), sources, brings_in_products }
    }
}

/// Where a template's leaf gets its value.
enum Source {
    /// From the goal's term at this position.
    Value(usize),
    /// From this coordinate of the goal's point.
    Error(usize),
    /// It is the error of a product that the goal lacks.
    Right,
}

pub struct Test {
    template: Rc<Template>,
    sources: Vec<Source>,
    /// Whether it has a product or a quotient of operands that the goal has none of.
    pub brings_in_products: bool,
}

impl Test {
    pub fn is_arithmetic(&self) -> bool {
        self.template.is_arithmetic
    }

    /// At a point of the goal, where its terms have these values.
    pub fn is_broken(&self, point: &[u128], values: &[u128]) -> bool {
        let own = self.sources.iter().map(|source| match *source {
            Source::Value(position) => values[position],
            Source::Error(at) => point[at],
            Source::Right => 0,
        });
        self.template.terms.values(&own.collect_vec())[self.template.statement] == 0
    }
}
