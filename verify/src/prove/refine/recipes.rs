//! The lemma instances that a goal needed at one width, which are tried first at the next. Widths that assume the same can
//! also share their query.

use std::sync::Mutex;

use rustc_hash::FxHashMap;
use soundbits_kernel::Fact;

use super::instances::{Instance, instances};
use crate::prove::goal::Goal;
use crate::prove::lemmas::Lemma;
use crate::prove::view::View;

/// Each lemma, with the position of its instance among those at the goal's terms and at the instances before it.
type Recipe = Vec<(&'static Lemma, usize)>;

/// By a goal's name and its number of products.
#[derive(Default)]
pub struct Recipes(Mutex<FxHashMap<(String, usize), Recipe>>);

impl Recipes {
    pub fn recall(&self, goal: &Goal) -> Vec<Instance> {
        let (recipe, mut found) = (self.0.lock().unwrap().get(&key(goal)).cloned(), Vec::new());
        for (lemma, position) in recipe.into_iter().flatten() {
            found.extend(instances(lemma, &terms(goal, &found)).nth(position));
        }
        found
    }

    pub fn keep(&self, goal: &Goal, needed: &[Instance]) {
        let step = |(at, instance): (usize, &Instance)| {
            Some((
                instance.lemma,
                instances(instance.lemma, &terms(goal, &needed[..at])).position(|it| it == *instance)?,
            ))
        };
        if let Some(recipe) = needed.iter().enumerate().map(step).collect() {
            self.0.lock().unwrap().insert(key(goal), recipe);
        }
    }
}

fn key(goal: &Goal) -> (String, usize) {
    (goal.name.clone(), goal.view().nonlinear().count())
}

fn terms(goal: &Goal, earlier: &[Instance]) -> View {
    let assumed = earlier.iter().map(Instance::statement).chain(goal.facts.iter().map(Fact::statement));
    View::new(assumed.chain([goal.statement]), &goal.opaque)
}
