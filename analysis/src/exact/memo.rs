//! Solves each expression once, however many values have it.

use super::expression::Expression;
use super::solve::{self, Bracket};
use super::summary::Summary;
use rustc_hash::FxHashMap;
use std::hash::Hash;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex, OnceLock};

/// Answers each question once, whichever function asks.
#[derive(Default)]
pub struct Solver {
    pub units: u32,
    pub brackets: Memo<Expression, Bracket>,
    pub implications: Memo<(Expression, Summary), bool>,
    pub queries: AtomicU64,
}

impl Solver {
    pub fn solve(&self, expression: Expression) -> Bracket {
        self.brackets.get(expression, |expression| self.counted(solve::solve(expression, self.units)))
    }

    pub fn implies(&self, expression: Expression, claim: Summary) -> bool {
        self.implications.get((expression, claim), |(it, claim)| self.counted(solve::implies(it, *claim, self.units)))
    }

    pub fn counted<T>(&self, (answer, queries): (T, u32)) -> T {
        self.queries.fetch_add(queries.into(), Ordering::Relaxed);
        answer
    }
}

pub struct Memo<K, V>(Mutex<FxHashMap<Arc<K>, Arc<OnceLock<V>>>>);

impl<K, V> Default for Memo<K, V> {
    fn default() -> Self {
        Self(Mutex::default())
    }
}

impl<K: Eq + Hash, V: Copy> Memo<K, V> {
    /// A thread that wants what another is finding waits for it.
    pub fn get(&self, key: K, find: impl FnOnce(&K) -> V) -> V {
        let key = Arc::new(key);
        let cell =
            Arc::clone(self.0.lock().expect("no search runs under the lock").entry(Arc::clone(&key)).or_default());
        *cell.get_or_init(|| find(&key))
    }
}
