//! Analyses a whole module, and carries facts from returns to calls, and from calls to arguments.

use std::cmp::Reverse;
use std::sync::atomic::{AtomicUsize, Ordering};

use rustc_hash::FxHashMap;
use soundbits_llvm::ir::{Function, GlobalId, Module, Op, ValueId};

use crate::engine::{Given, Scalar, either};
use crate::{Analyzer, Fact, Facts, Options};

/// A fact crosses one call in each round. Every round's facts hold, so the last need not be a fixed point.
const ROUNDS: usize = 3;

/// The facts for each of the module's functions, found in parallel on the current rayon pool.
pub fn analyze(module: &Module, options: &Options) -> Vec<Facts> {
    let mut facts = vec![Facts::default(); module.functions.len()];
    run(module, options, (0..facts.len()).map(|index| (index, Given::default())).collect(), &mut facts);
    let calls = Calls::of(module);
    for _ in (0..ROUNDS).filter(|_| options.depth.is_none()) {
        let news = calls.news(&facts);
        if news.is_empty() {
            break;
        }
        run(module, options, news, &mut facts);
    }
    facts
}

fn run(module: &Module, options: &Options, mut queue: Vec<(usize, Given)>, facts: &mut [Facts]) {
    // The largest go first, so that the threads finish together.
    queue.sort_by_key(|&(index, _)| Reverse(module.functions[index].values.len()));
    let taken = AtomicUsize::new(0);
    let by_thread = rayon::broadcast(|_| {
        let mut analyzer = None;
        let next = std::iter::from_fn(|| queue.get(taken.fetch_add(1, Ordering::Relaxed)));
        let run = |(index, given): &(usize, Given)| {
            let analyzer = analyzer.get_or_insert_with(|| Analyzer::new(module, options));
            (*index, analyzer.run_with(&module.functions[*index], given.clone()))
        };
        next.map(run).collect::<Vec<_>>()
    });
    by_thread.into_iter().flatten().for_each(|(index, found)| facts[index] = found);
}

struct Calls<'a> {
    module: &'a Module,
    /// For each function whose body is the one that runs, the callers and their calls.
    sites: FxHashMap<GlobalId, Vec<(usize, ValueId)>>,
}

impl<'a> Calls<'a> {
    fn of(module: &'a Module) -> Self {
        let mut sites = FxHashMap::<_, Vec<_>>::default();
        for (index, function) in module.functions.iter().enumerate() {
            for id in function.variables() {
                if let Op::Call(Some(callee)) = function.value(id).op
                    && module.globals[callee.0 as usize].is_exact
                {
                    sites.entry(callee).or_default().push((index, id));
                }
            }
        }
        Self { module, sites }
    }

    /// The functions that have something to gain, each with all that it is now given.
    fn news(&self, facts: &[Facts]) -> Vec<(usize, Given)> {
        let (functions, mut news) = (&self.module.functions, FxHashMap::<usize, Given>::default());
        let mut offer = |index: usize, id: ValueId, fact: Option<Fact>| {
            if let Some(fact) = fact.filter(|&fact| adds_to(fact, facts[index].of(id))) {
                news.entry(index).or_insert_with(|| facts[index].given.clone()).insert(id, Scalar::of(fact));
            }
        };
        for (callee, sites) in &self.sites {
            let global = &self.module.globals[callee.0 as usize];
            let Some(index) = global.function else { continue };
            let function = &functions[index];
            let ends = facts[index].order().iter().map(|&block| function.terminator(block));
            let returns = ends.filter(|&end| function.value(end).op == Op::Return);
            let returned = joined(returns.map(|end| passed(function, &facts[index], end, 0)));
            sites.iter().for_each(|&(caller, call)| offer(caller, call, returned));
            // Any other mention may be a way to call it.
            for at in (0..function.arguments).filter(|_| global.mentions == Some(sites.len())) {
                let runs =
                    |&&(caller, call): &&(usize, _)| facts[caller].is_reachable(functions[caller].block_of(call));
                let passes =
                    |&(caller, call): &(usize, _)| passed(&functions[caller], &facts[caller], call, at as usize);
                offer(index, ValueId(at), joined(sites.iter().filter(runs).map(passes)));
            }
        }
        news.into_iter().collect()
    }
}

/// A pointer may stand for a copy of what it points to, so only numbers are followed.
fn passed(function: &Function, facts: &Facts, user: ValueId, index: usize) -> Fact {
    use soundbits_llvm::ir::Scalar::{Float, Integer};
    match function.operands_of(user).get(index).map(|&operand| function.value(operand).ty.scalar) {
        Some(Integer(_) | Float(_)) => facts.of_operand(user, index),
        _ => Fact::Unknown,
    }
}

/// What they share. That no value ever comes is kept to the function that shows it.
fn joined(mut facts: impl Iterator<Item = Fact>) -> Option<Fact> {
    let all =
        facts.try_fold(Fact::Empty, |all, fact| Some(either(all, fact)).filter(|it| !matches!(it, Fact::Unknown)));
    all.filter(|all| !matches!(all, Fact::Empty))
}

fn adds_to(fact: Fact, known: Fact) -> bool {
    let joined = either(fact, known);
    !matches!(known, Fact::Empty | Fact::Unknown) && Scalar::of(joined) != Scalar::of(fact)
}
