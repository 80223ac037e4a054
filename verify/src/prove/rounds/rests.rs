//! The bits of an operand that are left, in a loop that takes one set bit after another.

use itertools::{Itertools, iproduct};
use rustc_hash::FxHashMap;
use soundbits_domain::Word;
use soundbits_kernel::term::{Op, Term};
use soundbits_kernel::{Fact, Method};

use super::invariant::computed;
use super::is_a_loop;
use super::runs::Runs;
use crate::prove::goal::{Goal, Stuck, as_it_stands};
use crate::prove::prover::Prover;

#[derive(Clone)]
pub struct Rests {
    /// Which operand's they are.
    pub side: usize,
    pub is_descending: bool,
    /// Its known ones, its greatest member or its unknown bits, and then the rule's word after each round.
    pub words: Vec<Term>,
}

impl Rests {
    pub fn guess(runs: &Runs) -> Option<Self> {
        // Of words with the same values the first goes on, unless paths merge after it.
        let (merges, others): (Vec<_>, Vec<_>) = runs.words.iter().partition(|it| it.word.0.node().op == Op::Ite);
        let by_values = FxHashMap::from_iter(others.into_iter().rev().chain(merges).map(|it| (&it.values, it.word)));
        iproduct!([1, 0], 0..3, [false, true]).find_map(|(side, kind, is_descending)| {
            let [ones, greatest, _] = runs.operands()[side];
            let mut rests = Self { side, is_descending, words: vec![[ones, greatest, ones ^ greatest][kind]] };
            let wanted = std::iter::successors(Some(rests.words[0]), |&rest| Some(rests.after(rest)));
            let wanted = runs.values(&wanted.take(runs.width as usize).collect_vec());
            rests.words.extend(wanted[1..].iter().map_while(|values| by_values.get(values).copied()));
            is_a_loop(0..rests.words.len() as u32, runs.width).then_some(rests)
        })
    }

    pub fn after(&self, rest: Term) -> Term {
        if self.is_descending { rest ^ rest.highest_one() } else { rest & (rest - rest.one()) }
    }

    /// That the last word has at most the places that its rounds have not cleared, one each.
    pub fn run_out(&self, prover: &Prover) -> Result<Option<Fact>, Stuck> {
        let mut known = None;
        for (round, &[before, rest]) in (1..).zip(self.words.array_windows()) {
            let all = rest.all_ones();
            let is_cleared = (rest & !if self.is_descending { all >> round } else { all << round }).is_zero();
            let goal = Goal::new("the bits run out", is_cleared).given(known).hiding(computed([before]));
            known = Some(as_it_stands(&prover.by(Method::BitBlast, &goal)?));
        }
        Ok(known)
    }
}
