//! Chooses the facts that rule out the spurious models so far.
//!
//! A model of "leading zeros add up" may have a zero factor, and so break the lemma on trailing zeros too. The next has
//! other factors, and the lemma on lengths rules out both. So the first is dropped, before it has cost a proof.

use std::cmp::Reverse;

use itertools::Itertools;
use soundbits_kernel::Fact;
use soundbits_kernel::term::{Id, Prop};

use super::instances::{Instance, Templates, Test, instances};
use super::skewed::{Model, Skewed};
use super::walk::Walk;
use crate::prove::goal::Goal;
use crate::prove::lemmas::{self, Lemma};
use crate::prove::view::View;

/// The neighbours of a model that are kept with it.
const NEIGHBOURS: usize = 4;
/// Where no fact helps, so many are tried for a real counterexample.
const LAST_NEIGHBOURS: usize = 200;

/// What may be assumed, to be proved only if it turns out to be needed.
#[derive(Clone, PartialEq)]
pub enum Assumption {
    Lemma(Instance),
    Bound(Prop),
}

impl Assumption {
    pub fn name(&self) -> &'static str {
        if let Self::Lemma(instance) = self { instance.lemma.name } else { "a bound" }
    }

    pub fn instance(&self) -> Option<Instance> {
        if let Self::Lemma(instance) = self { Some(instance.clone()) } else { None }
    }

    pub fn statement(&self) -> Prop {
        match self {
            Self::Lemma(instance) => instance.statement(),
            Self::Bound(statement) => *statement,
        }
    }
}

pub struct Chooser {
    /// The goal's terms, before any fact brought in more.
    own_terms: View,
    free: Vec<Id>,
    only_arithmetic: bool,
    is_signed: bool,
    templates: Templates,
    /// Guesses that no run has broken.
    bounds: Vec<Prop>,
    pub chosen: Vec<Assumption>,
    /// One that is chosen again stays, so the search ends.
    dropped: Vec<Assumption>,
    models: Vec<Model>,
}

/// A point, and the values of the terms there.
struct Sample {
    point: Vec<u128>,
    values: Vec<u128>,
}

/// An assumption that can be evaluated.
enum Check {
    Lemma(Test),
    /// At this position.
    Bound(usize),
}

impl Check {
    fn is_broken(&self, sample: &Sample) -> bool {
        match self {
            Self::Lemma(test) => test.is_broken(&sample.point, &sample.values),
            Self::Bound(position) => sample.values[*position] == 0,
        }
    }
}

impl Chooser {
    pub fn new(goal: &Goal, only_arithmetic: bool, bounds: Vec<Prop>) -> Self {
        let (own_terms, free, (templates, chosen, dropped, models)) =
            (goal.view(), goal.opaque.clone(), Default::default());
        let is_signed = lemmas::is_signed(&View::new([goal.statement], &goal.opaque));
        Self { own_terms, free, only_arithmetic, is_signed, templates, bounds, chosen, dropped, models }
    }

    pub fn take_back(&mut self, bound: Prop) {
        self.bounds.retain(|&other| other != bound);
        self.chosen.retain(|other| *other != Assumption::Bound(bound));
    }

    /// Makes the choice rule out this model of `goal` too, and tells whether it could. It also gives a model that is as
    /// near to a real counterexample as could be found.
    pub fn rule_out(&mut self, goal: &Goal, model: &Model) -> (bool, Model) {
        let assumed = goal.facts.iter().map(Fact::statement).chain(self.chosen.iter().map(Assumption::statement));
        let counterexample = Prop::all(assumed.chain([!goal.statement]));
        let earlier = self.dropped.iter().map(Assumption::statement).chain(self.bounds.iter().copied());
        let terms = Skewed::new(&earlier.chain([counterexample]).collect_vec(), &self.free);
        let sample = |point: Vec<u128>| Sample { values: terms.values(&point), point };
        let mut walk = Walk::new(&terms, counterexample, terms.point(model));
        walk.sharpen();
        let first = sample(walk.point.clone());
        if terms.corrected(&first.point) == first.point {
            return (false, terms.model(&first.point));
        }
        let mut candidates = self.broken(counterexample, &terms, &first);
        let count = match candidates.len() {
            0 => LAST_NEIGHBOURS,
            1 if self.bounds.is_empty() => 0,
            _ => NEIGHBOURS,
        };
        let new = [first].into_iter().chain((0..count).map(|_| sample(walk.leg()))).collect_vec();
        let real_runs = new.iter().map(|it| sample(terms.corrected(&it.point))).collect_vec();
        if let Some(run) = real_runs.iter().find(|run| run.values[terms.position(counterexample)] == 1) {
            return (false, terms.model(&run.point));
        }
        let holds = |bound: &Prop, run: &Sample| run.values[terms.position(*bound)] == 1;
        self.bounds.retain(|bound| real_runs.iter().all(|run| holds(bound, run)));
        let bounds = self.bounds.iter().filter(|bound| !holds(bound, &new[0])).map(|&bound| Assumption::Bound(bound));
        candidates.extend(bounds);

        let doubt = terms.model(&new[0].point);
        let old = self.models.iter().map(|model| sample(terms.point(model))).collect_vec();
        let samples = old.iter().chain(new.iter().take(1 + NEIGHBOURS)).collect_vec();
        self.models.extend(samples[old.len()..].iter().map(|it| terms.model(&it.point)));
        (self.choose(candidates, &samples, &terms), doubt)
    }

    /// Adds the candidate that rules out the most, and drops what that makes needless.
    fn choose(&mut self, candidates: Vec<Assumption>, samples: &[&Sample], terms: &Skewed) -> bool {
        let is_late = self.chosen.len() + self.dropped.len() >= 2;
        let mut ruled_out = |assumption: &Assumption| {
            let check = match assumption {
                Assumption::Lemma(instance) => Check::Lemma(self.templates.test(instance, terms)),
                Assumption::Bound(statement) => Check::Bound(terms.position(*statement)),
            };
            let weight = match &check {
                // The solver can make a new product wrong to match, so such a lemma rules out less than it seems to.
                Check::Lemma(test) if test.brings_in_products => 1,
                // Where two lemmas have not sufficed, sizes are the better way.
                Check::Bound(_) if is_late => 12,
                _ => 4,
            };
            (samples.iter().positions(|sample| check.is_broken(sample)).collect_vec(), weight)
        };
        let scored = candidates.into_iter().map(|candidate| (ruled_out(&candidate), candidate));
        let Some(((newest, _), best)) = scored.min_by_key(|((ruled_out, weight), _)| Reverse(ruled_out.len() * weight))
        else {
            return false;
        };
        let mut covers = self.chosen.iter().map(|it| ruled_out(it).0).chain([newest]).collect_vec();
        for at in (0..self.chosen.len()).rev() {
            let by_another = |sample: &usize| covers.iter().filter(|cover| cover.contains(sample)).count() > 1;
            if covers[at].iter().all(by_another) && !self.dropped.contains(&self.chosen[at]) {
                covers.remove(at);
                self.dropped.push(self.chosen.remove(at));
            }
        }
        self.chosen.push(best);
        true
    }

    /// Terms that lemmas brought in come second, or each lemma could breed another for ever.
    fn broken(&mut self, counterexample: Prop, terms: &Skewed, sample: &Sample) -> Vec<Assumption> {
        let Self { own_terms, free, only_arithmetic, is_signed, templates, chosen, .. } = self;
        let mut among = |lemmas: &mut dyn Iterator<Item = &'static Lemma>, view: &View| {
            let is_broken = |instance: &Instance| {
                let test = templates.test(instance, terms);
                (test.is_arithmetic() || !*only_arithmetic) && test.is_broken(&sample.point, &sample.values)
            };
            let all =
                lemmas.flat_map(|lemma| instances(lemma, view)).unique_by(|it| (it.lemma.name, it.operands.clone()));
            // One that is assumed already only seems broken, where it has a product that the caller has hidden.
            let new = all.filter(is_broken).map(Assumption::Lemma).filter(|it| !chosen.contains(it));
            Some(new.collect_vec()).filter(|all| !all.is_empty())
        };
        let library = || lemmas::library().chain(lemmas::SIGNED.iter().filter(|_| *is_signed));
        among(&mut library(), own_terms)
            .or_else(|| among(&mut library(), &View::new([counterexample], free)))
            .or_else(|| among(&mut lemmas::LAST_RESORT.iter(), own_terms))
            .unwrap_or_default()
    }
}
