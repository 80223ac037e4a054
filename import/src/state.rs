//! The state on one path through a function, and how paths are merged.

use std::collections::BTreeMap;
use std::rc::Rc;

use soundbits_domain::Boolean;

use super::bytes::Bytes;
use super::folded::Inspect;
use super::lane::{Contents, Lane};

/// An alloca, an allocation, or what a parameter points at.
#[derive(Clone, PartialEq)]
pub struct Object<W: Inspect> {
    pub bytes: Bytes<W>,
    pub alignment: u64,
    /// False outside its lifetime.
    pub is_alive: W::Bool,
    pub is_writable: bool,
}

impl<W: Inspect> Object<W> {
    pub fn uninitialised(size: u64, alignment: u64) -> Self {
        let bytes = Bytes::uninitialised(size as usize);
        Self { bytes, alignment, is_alive: W::Bool::constant(true), is_writable: true }
    }
}

/// One branch that was taken.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Turn<B> {
    condition: B,
    /// That this one and all before it were taken.
    so_far: B,
}

/// No two states that exist together are reached for the same operands.
#[derive(Clone)]
pub struct State<W: Inspect> {
    /// The branches that could have gone either way. A native run has none.
    pub path: Vec<Turn<W::Bool>>,
    /// By each value's number.
    pub values: Vec<Option<Contents<W>>>,
    /// By each object's number, which is never used again.
    pub objects: BTreeMap<u32, Rc<Object<W>>>,
    /// By a guard that watches for writes, and an object: for each byte, whether it was written through that guard.
    pub written: BTreeMap<(u32, u32), Rc<Vec<W::Bool>>>,
    /// By the number of each scope that has begun in this call: the epoch at which it last did.
    pub scopes: BTreeMap<u32, W>,
}

impl<W: Inspect> State<W> {
    pub fn new() -> Self {
        let (path, values, objects, written, scopes) = Default::default();
        Self { path, values, objects, written, scopes }
    }

    /// Whether a run computes the same from both. Epochs never come back, and change no value.
    pub fn repeats(&self, earlier: &Self) -> bool {
        self.values == earlier.values && self.objects == earlier.objects && self.written == earlier.written
    }

    /// Zero if the scope has not begun.
    pub fn epoch_of(&self, scope: u32) -> W {
        self.scopes.get(&scope).copied().unwrap_or_else(|| W::new(32, 0))
    }

    pub fn is_reached(&self) -> W::Bool {
        self.path.last().map_or_else(|| W::Bool::constant(true), |turn| turn.so_far)
    }

    pub fn assume(&mut self, condition: W::Bool) {
        if W::decided(condition) != Some(true) {
            self.path.push(Turn { condition, so_far: self.is_reached() & condition });
        }
    }

    /// One state that is each of `states` where that is reached. Those that parted last are merged first, so a value
    /// depends on no more conditions than the source suggests.
    pub fn merge(mut states: Vec<Self>) -> Option<Self> {
        states.sort_by(|a, b| a.path.cmp(&b.path));
        let mut merged: Vec<Self> = Vec::with_capacity(states.len());
        for next in states.into_iter().map(Some).chain([None]) {
            while let [.., before, last] = &merged[..]
                && next.as_ref().is_none_or(|next| before.shared_turns(last) >= last.shared_turns(next))
            {
                let last = merged.pop()?;
                merged.last_mut()?.absorb(&last);
            }
            merged.extend(next);
        }
        merged.pop()
    }

    fn shared_turns(&self, other: &Self) -> usize {
        self.path.iter().zip(&other.path).take_while(|(ours, theirs)| ours == theirs).count()
    }

    fn absorb(&mut self, other: &Self) {
        let shared = self.shared_turns(other);
        let all =
            |turns: &[Turn<W::Bool>]| turns.iter().fold(W::Bool::constant(true), |all, turn| all & turn.condition);
        let (is_other, is_either) = match (&self.path[shared..], &other.path[shared..]) {
            ([ours, our_rest @ ..], [theirs, their_rest @ ..]) if ours.condition == !theirs.condition => {
                (theirs.condition, theirs.condition.select(all(their_rest), all(our_rest)))
            }
            // Either side's turns tell them apart. Those of an early way out of a loop say nothing of later rounds.
            (ours, theirs) if ours.last() < theirs.last() => (!all(ours), all(theirs) | all(ours)),
            (ours, theirs) => (all(theirs), all(theirs) | all(ours)),
        };
        self.path.truncate(shared);
        self.assume(is_either);

        // What only one state has is used only where that state is reached.
        for (ours, theirs) in self.values.iter_mut().zip(&other.values) {
            match (&*ours, theirs) {
                (Some(old), Some(new)) if !Rc::ptr_eq(old, new) => {
                    *ours = Some(old.iter().zip(&**new).map(|(&old, &new)| Lane::choose(is_other, new, old)).collect());
                }
                (None, _) => ours.clone_from(theirs),
                _ => {}
            }
        }
        for (&number, theirs) in &other.objects {
            let ours = self.objects.entry(number).or_insert_with(|| Rc::clone(theirs));
            if !Rc::ptr_eq(ours, theirs) {
                let ours = Rc::make_mut(ours);
                ours.is_alive = is_other.select(theirs.is_alive, ours.is_alive);
                ours.bytes.merge(is_other, &theirs.bytes);
            }
        }
        let epoch = |&scope: &u32| (scope, is_other.select(other.epoch_of(scope), self.epoch_of(scope)));
        self.scopes = self.scopes.keys().chain(other.scopes.keys()).map(epoch).collect();
        let never = W::Bool::constant(false);
        for (&key, theirs) in &other.written {
            self.written.entry(key).or_insert_with(|| vec![never; theirs.len()].into());
        }
        for (key, ours) in &mut self.written {
            let theirs = other.written.get(key);
            if !theirs.is_some_and(|theirs| Rc::ptr_eq(ours, theirs)) {
                for (at, ours) in Rc::make_mut(ours).iter_mut().enumerate() {
                    *ours = is_other.select(theirs.map_or(never, |theirs| theirs[at]), *ours);
                }
            }
        }
    }
}
