//! The order in which a function's blocks are run.

use rustc_hash::FxHashSet;

use soundbits_llvm::ir::{BlockId, Function, Marker, Module, Op, ValueId};

/// How deeply loops may be nested in one function.
const DEEPEST_NEST: usize = 16;

/// Every edge leads to a later step, or back to the head of a loop that it is in.
pub enum Step {
    Block(BlockId),
    Loop { head: BlockId, body: Vec<Step> },
}

pub struct Plan {
    /// The blocks from which the function can return.
    pub steps: Vec<Step>,
    /// For each block, whether it is one of those. The others panic, trap or loop for ever.
    pub can_return: Vec<bool>,
    /// The allocas that are dead until their lifetime starts.
    pub scoped: FxHashSet<ValueId>,
}

impl Plan {
    /// # Errors
    /// With the construct that is not supported.
    pub fn of(module: &Module, function: &Function) -> Result<Self, String> {
        let blocks = (0..function.blocks.len() as u32).map(BlockId);
        let mut can_return = vec![false; function.blocks.len()];
        let mut pending: Vec<_> =
            blocks.filter(|&it| function.value(function.terminator(it)).op == Op::Return).collect();
        while let Some(block) = pending.pop() {
            if !std::mem::replace(&mut can_return[block.0 as usize], true) {
                pending.extend(predecessors(function, block));
            }
        }
        let is_speculatable = |id| {
            let Op::Call(Some(callee)) = function.value(id).op else { return false };
            let body = module.globals[callee.0 as usize].function.map(|body| module.functions[body].detail());
            body.is_some_and(|body| body.interface.markers.contains(&Marker::Speculatable))
        };
        if function.variables().any(is_speculatable) {
            return Err("a call of a `speculatable` function, which may run where it is not reached".into());
        }
        let starts_lifetime = |&id: &ValueId| match function.value(id).op {
            Op::Call(Some(callee)) => module.globals[callee.0 as usize].name.starts_with("llvm.lifetime.start"),
            _ => false,
        };
        let scoped = function.variables().filter(starts_lifetime).flat_map(|id| function.operands_of(id).last());
        let order = reverse_postorder(function, &can_return);
        let steps = nest(function, &order.iter().copied().collect(), &order, 0)?;
        Ok(Self { steps, can_return, scoped: scoped.copied().collect() })
    }
}

/// Nothing that is supported unwinds, so an `invoke` has one.
pub fn successors(function: &Function, block: BlockId) -> &[BlockId] {
    let all = function.successors(block);
    if matches!(function.value(function.terminator(block)).op, Op::Call(_)) { &all[..1] } else { all }
}

fn predecessors(function: &Function, block: BlockId) -> impl Iterator<Item = BlockId> {
    function.predecessors(block).iter().copied().filter(move |&from| successors(function, from).contains(&block))
}

fn reverse_postorder(function: &Function, is_wanted: &[bool]) -> Vec<BlockId> {
    let (mut order, mut unseen) = (Vec::new(), is_wanted.to_vec());
    let mut pending = vec![(BlockId(0), false)];
    while let Some((block, is_done)) = pending.pop() {
        if is_done {
            order.push(block);
        } else if std::mem::take(&mut unseen[block.0 as usize]) {
            pending.push((block, true));
            pending.extend(successors(function, block).iter().map(|&next| (next, false)));
        }
    }
    order.reverse();
    order
}

/// Gathers the loops among `blocks`, which are in reverse postorder, and are some of those that are `reached`.
fn nest(
    function: &Function,
    reached: &FxHashSet<BlockId>,
    blocks: &[BlockId],
    depth: usize,
) -> Result<Vec<Step>, String> {
    if depth > DEEPEST_NEST {
        return Err(format!("loops that are nested more than {DEEPEST_NEST} deep"));
    }
    let (mut steps, mut later) = (Vec::new(), FxHashSet::from_iter(blocks.iter().copied()));
    for (at, &head) in blocks.iter().enumerate() {
        let mut pending: Vec<_> = predecessors(function, head).filter(|from| later.contains(from)).collect();
        if !later.remove(&head) {
            continue;
        } else if pending.is_empty() {
            steps.push(Step::Block(head));
            continue;
        }
        let mut body = FxHashSet::default();
        while let Some(block) = pending.pop() {
            if block != head && reached.contains(&block) && body.insert(block) {
                later.remove(&block).then_some(()).ok_or("a jump into the middle of a loop")?;
                pending.extend(predecessors(function, block));
            }
        }
        let in_order = blocks[at..].iter().copied().filter(|block| body.contains(block)).take(body.len());
        steps.push(Step::Loop { head, body: nest(function, reached, &in_order.collect::<Vec<_>>(), depth + 1)? });
    }
    Ok(steps)
}
