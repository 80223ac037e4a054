//! Finds values that an expression takes, by running it. A run shows what is not a fact, and never what is one.

use rand::{RngExt, SeedableRng};
use soundbits_corpus::{Random, Sampler};
use soundbits_domain::{Abstract, Bits128, Domain, Product, ProductDomain, Word};

use super::expression::{At, Choice, Expression, Kind};
use super::inverse::operand_for;
use super::summary::{End, Summary};
use soundbits_llvm::ir::Op;
use soundbits_llvm::meaning::Evaluated;

/// How many broken constraints one try may mend.
const REPAIRS: usize = 3;

/// A local search, which pushes a wanted value down through the operations to a variable. That idea is from Niemetz,
/// Preiner and Biere's propagation-based search for bit-vectors.
pub struct Runs<'a> {
    expression: &'a Expression,
    /// The least summary of the root's values so far.
    pub seen: Summary,
    choices: Vec<Choice<Bits128>>,
    run: Vec<Evaluated<Bits128>>,
    /// For each end, the choices that reached furthest.
    records: [Vec<Choice<Bits128>>; 4],
    /// The nodes that have a choice, and what is known of each.
    open: Vec<(At, Product<Bits128>)>,
    random: Random,
}

impl<'a> Runs<'a> {
    pub fn new(expression: &'a Expression) -> Self {
        let nodes = &expression.nodes;
        let choices = nodes.iter().map(|node| Choice { word: Bits128::new(node.width, 0), is_poison: false }).collect();
        let is_open = |&at: &At| matches!(nodes[at].kind, Kind::Variable | Kind::Freeze) || nodes[at].may_be_poison;
        Self {
            expression,
            seen: Summary::empty(expression.width()),
            choices,
            run: Vec::new(),
            records: Default::default(),
            open: (0..nodes.len()).filter(is_open).map(|at| (at, expression.fact_of(at))).collect(),
            random: Random::seed_from_u64(0),
        }
    }

    /// Aims at what `bound` allows and has not been seen, until `is_enough` or `patience` tries in a row find nothing.
    pub fn explore(&mut self, bound: Summary, patience: u32, is_enough: impl Fn(Summary) -> bool) {
        let mut left = patience;
        // Progress can be slow but steady, so there is a limit on all the tries too.
        for _ in 0..16 * patience {
            if left == 0 || is_enough(self.seen) {
                return;
            }
            self.change(bound);
            left = if self.mend_and_note() { patience } else { left - 1 };
        }
    }

    /// Runs the expression on these choices, and says whether that showed something new.
    pub fn replay(&mut self, choices: Vec<Choice<Bits128>>) -> bool {
        self.choices = choices;
        self.evaluate();
        self.expression.admits(&self.run) && self.note()
    }

    fn evaluate(&mut self) {
        self.expression.evaluate(&self.choices, &mut self.run);
    }

    fn note(&mut self) -> bool {
        let (before, word) = (self.seen, self.run[self.expression.root()].value);
        self.seen = before.with(word);
        // A tie moves the record too, which lets the search wander along a plateau.
        for end in End::ALL.into_iter().filter(|&end| self.seen.end(end) == word) {
            self.records[end as usize].clone_from(&self.choices);
        }
        self.seen != before
    }

    fn change(&mut self, bound: Summary) {
        let (root, seen) = (self.expression.root(), self.seen);
        let first = self.random.random_range(0..4);
        let open_end = (first..first + 4).map(|index| End::ALL[index % 4]).find(|&end| seen.end(end) != bound.end(end));
        let end = open_end.unwrap_or(End::ALL[first]);
        let way = self.random.random_range(0..8);
        if seen.is_empty() || way == 0 {
            return (0..self.open.len()).for_each(|index| self.redraw(index));
        }
        // At times the last try goes on, as a goal may need several variables to change.
        if self.random.random_ratio(2, 3) {
            self.choices.clone_from(&self.records[end as usize]);
        }
        if way == 1 && !self.open.is_empty() {
            let index = self.random.random_range(0..self.open.len());
            return self.redraw(index);
        }
        self.evaluate();
        let (word, unseen) = (self.run[root].value, seen.bits.known() & bound.bits.unknown());
        let (reached, limit) = (seen.reaches[end as usize], bound.reaches[end as usize]);
        let shift = self.random.random_range(0..word.width());
        match way {
            2 => {
                let at = self.random.random_range(0..=root);
                let word = self.run[at].value;
                let step = word.one() << (shift % word.width());
                let nearby = [word + step, word - step, word ^ step][self.random.random_range(0..3)];
                self.steer(at, nearby);
            }
            3 if !unseen.is_zero() => self.steer(root, word & !unseen | !seen.bits.ones() & unseen),
            4 if !unseen.is_zero() => self.steer(root, word ^ (unseen >> shift << shift).lowest_one()),
            5 => self.steer(root, end.reach(reached + ((limit - reached) >> shift).umax(word.one()))),
            _ => self.steer(root, bound.end(end)),
        }
    }

    fn redraw(&mut self, index: usize) {
        let (at, fact) = self.open[index];
        let word = self.member(fact);
        self.choices[at] = Choice { word, is_poison: self.random.random_ratio(1, 16) };
    }

    /// A word that is likely to be a member, and often one at an edge.
    fn member(&mut self, fact: Product<Bits128>) -> Bits128 {
        let (range, way) = (fact.range(), self.random.random_range(0..8));
        let seed = match way {
            0..4 => [range.min(), range.max(), range.signed_min(), range.signed_max()][way],
            _ => Sampler::ALL[way % 3].value(fact.width(), &mut self.random),
        };
        ProductDomain::member(fact, seed).unwrap_or(seed)
    }

    /// Changes one choice, in the hope that the node then has the `wanted` value. The run must be up to date.
    fn steer(&mut self, mut at: At, mut wanted: Bits128) {
        let nodes = &self.expression.nodes;
        loop {
            let node = &nodes[at];
            self.choices[at] = Choice { word: wanted, is_poison: false };
            let mut movable = node.operands().enumerate().filter(|&(_, at)| nodes[at].constant().is_none());
            let count = node.operands().filter(|&at| nodes[at].constant().is_none()).count();
            let Some((mut index, _)) = movable.nth(self.random.random_range(0..count.max(1))) else { return };
            let words = node.operands.map(|at| self.run[At::from(at)].value);
            if matches!(node.kind, Kind::Apply(Op::Select, _)) && index > 0 {
                index = if words[0].is_zero() { 2 } else { 1 };
            }
            at = node.operands[index].into();
            let inverse = operand_for(node.kind, words, index, wanted, &mut self.random);
            wanted = inverse.unwrap_or_else(|| self.member(self.expression.fact_of(at)));
        }
    }

    fn mend_and_note(&mut self) -> bool {
        for _ in 0..=REPAIRS {
            self.evaluate();
            let (expression, run) = (self.expression, &self.run);
            if expression.admits(run) {
                return self.note();
            }
            let Some(broken) = expression.constraints.iter().find(|constraint| !constraint.holds(run)) else { break };
            let (word, fact) = (run[broken.node].value, broken.fact(run[broken.node].value.width()));
            let nearby = ProductDomain::member(fact, word).filter(|_| self.random.random());
            let wanted = nearby.unwrap_or_else(|| self.member(fact));
            self.steer(broken.node, wanted);
        }
        false
    }
}
