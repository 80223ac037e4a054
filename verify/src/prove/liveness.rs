//! The condition under which a term can affect a result: that of the paths on which the code computes it.

use rustc_hash::FxHashMap;
use soundbits_kernel::term::{Id, Op, Prop};

use super::view::View;

/// For each term, the turns that are taken on every way from a root to it.
pub struct Liveness(FxHashMap<Id, Vec<Prop>>);

impl Liveness {
    pub fn of(roots: &[Id], opaque: &[Id]) -> Self {
        let mut turns = FxHashMap::from_iter(roots.iter().map(|&root| (root, Vec::<Prop>::new())));
        for &term in View::new(roots.iter().copied().map(Prop), opaque).terms().iter().rev() {
            let (own, arguments) = (turns[&term].clone(), Vec::from_iter(term.arguments()));
            for (at, &argument) in arguments.iter().enumerate().filter(|(_, it)| it.node().op != Op::Const) {
                let condition = Prop(arguments[0]);
                let turn = (term.node().op == Op::Ite && at > 0).then(|| if at == 1 { condition } else { !condition });
                let way = || own.iter().copied().chain(turn);
                let known = turns.entry(argument).or_insert_with(|| way().collect());
                known.retain(|&earlier| way().any(|it| it == earlier));
            }
            for argument in arguments {
                turns.entry(argument).or_default();
            }
        }
        Self(turns)
    }

    /// The conditions that hold wherever any of the `terms` matters. `None` if none of them ever does.
    pub fn common_turns(&self, terms: &[Id]) -> Option<Vec<Prop>> {
        let mut each = terms.iter().filter_map(|term| self.0.get(term));
        let first = each.next()?.iter().copied();
        Some(first.filter(|turn| each.clone().all(|turns| turns.contains(turn))).collect())
    }

    /// The conditions that hold wherever `term` matters.
    pub fn turns(&self, term: Id) -> impl Iterator<Item = Prop> {
        self.0.get(&term).into_iter().flatten().copied()
    }
}
