//! Branches and loops.

use std::collections::BTreeMap;

use soundbits_domain::Boolean;
use soundbits_verify::rule::program::DefectKind;

use super::{Machine, Run, Stop};
use crate::folded::Inspect;
use crate::lane::{Contents, Site};
use crate::plan::{Plan, Step, successors};
use crate::state::State;
use soundbits_llvm::ir::{BlockId, Op, ValueId};

/// Where a returning state waits. It has one value, which is the result.
const RETURNED: BlockId = BlockId(u32::MAX);
/// A native loop is watched for a state that comes back once it has taken this many rounds.
const LONG_LOOP: u32 = 128;

/// The states that wait at each block of one call, with its phis done.
type Waiting<W> = BTreeMap<BlockId, Vec<State<W>>>;

impl<'a, W: Inspect> Machine<'a, W> {
    /// Runs the function of `self.site`. Gives the state in which it returns, unless it never does.
    pub(super) fn run_body(&mut self, state: State<W>) -> Run<Option<(State<W>, Contents<W>)>> {
        let plan = self.plan()?;
        if !plan.can_return[0] {
            return self.require(&state, W::Bool::constant(false), |it| it.dead_end(BlockId(0))).map(|()| None);
        }
        let mut waiting = Waiting::from([(BlockId(0), vec![state])]);
        self.run_steps(&plan.steps, &mut waiting)?;
        let returned = State::merge(waiting.remove(&RETURNED).unwrap_or_default());
        assert!(waiting.is_empty(), "a path was left behind");
        Ok(returned.map(|mut state| {
            let result = state.values.pop().flatten().expect("a returning state has its result");
            (state, result)
        }))
    }

    pub(super) fn plan(&self) -> Run<&'a Plan> {
        let plan = self.code.plans[self.site.function].get_or_init(|| Plan::of(&self.code.module, self.function()));
        plan.as_ref().map_err(|what| self.refuse(what))
    }

    fn run_steps(&mut self, steps: &[Step], waiting: &mut Waiting<W>) -> Run<()> {
        for step in steps {
            let (Step::Block(first) | Step::Loop { head: first, .. }) = *step;
            match (self.take(first, waiting)?, step) {
                (None, _) => {}
                (Some(state), Step::Block(_)) => self.run_block(first, state, waiting)?,
                (Some(state), Step::Loop { body, .. }) => self.run_loop(first, body, state, waiting)?,
            }
        }
        Ok(())
    }

    fn take(&mut self, block: BlockId, waiting: &mut Waiting<W>) -> Run<Option<State<W>>> {
        let Some(mut states) = waiting.remove(&block) else { return Ok(None) };
        if states.len() == 1 {
            return Ok(states.pop());
        }
        // Merging is work too, though a value takes far less of it than an instruction.
        self.spend(states.iter().map(|state| state.values.len() / 64 + state.scopes.len() / 16).sum())?;
        Ok(State::merge(states))
    }

    fn run_loop(&mut self, head: BlockId, body: &[Step], first: State<W>, outside: &mut Waiting<W>) -> Run<()> {
        let function = self.function();
        let site = Site { value: function.terminator(head), ..self.site };
        let (mut waiting, mut next) = (Waiting::new(), Some(first));
        let (mut rounds, mut open_rounds, mut was_reached, mut earlier) = (0, 0, None, None);
        while let Some(state) = next {
            rounds += 1;
            if W::IS_NATIVE {
                if earlier.as_ref().is_some_and(|earlier| state.repeats(earlier)) {
                    self.site = site;
                    return Err(Stop::Defect(
                        self.defect(DefectKind::EndlessLoop, "a loop comes back to the same state"),
                    ));
                } else if rounds >= LONG_LOOP && rounds.is_power_of_two() {
                    earlier = Some(state.clone());
                }
            } else {
                // A round that every path takes is free, so a loop with a fixed count needs no bound.
                let is_reached = Some(state.is_reached());
                open_rounds += u32::from(std::mem::replace(&mut was_reached, is_reached) != is_reached);
                if open_rounds > self.bounds.get(&site).copied().unwrap_or(site.least_bound()) {
                    self.record.overruns.push((site, state.is_reached()));
                    break;
                }
            }
            self.run_block(head, state, &mut waiting)?;
            self.run_steps(body, &mut waiting)?;
            next = self.take(head, &mut waiting)?;
        }
        let most = self.record.rounds.entry(site).or_default();
        *most = rounds.max(*most);

        while let Some(&exit) = waiting.keys().next() {
            let state = self.take(exit, &mut waiting)?.expect("a state waits there");
            outside.entry(exit).or_default().push(state);
        }
        Ok(())
    }

    fn phis(&self, block: BlockId) -> impl Iterator<Item = ValueId> + Clone + use<'a, W> {
        let function = self.function();
        function.instructions(block).take_while(move |&id| function.value(id).op == Op::Phi)
    }

    fn run_block(&mut self, block: BlockId, mut state: State<W>, waiting: &mut Waiting<W>) -> Run<()> {
        let function = self.function();
        self.spend(function.instructions(block).count())?;
        self.record.blocks.extend((self.frames.len() == 1).then_some(block));
        for id in function.instructions(block) {
            self.site.value = id;
            self.refuse_unknown(self.markers())?;
            match function.value(id).op {
                Op::Phi | Op::Branch | Op::Switch => {}
                Op::Return => {
                    state.values = vec![Some(self.operands(&mut state, id)?.concat().into())];
                    waiting.entry(RETURNED).or_default().push(state);
                    return Ok(());
                }
                _ => state.values[id.0 as usize] = Some(self.instruction(&mut state)?),
            }
            if W::decided(state.is_reached()) == Some(false) {
                return Ok(());
            }
        }
        let edges = self.edges(block, &mut state)?;
        let can_return = &self.plan()?.can_return;
        let (mut open, dead): (Vec<_>, Vec<_>) = edges.into_iter().partition(|edge| can_return[edge.1.0 as usize]);
        for (is_taken, target) in dead {
            self.require(&state, !is_taken, |machine| machine.dead_end(target))?;
        }
        // The last edge is taken if no other is, or else there was a defect.
        let Some((_, last)) = open.pop() else { return Ok(()) };
        for (is_taken, target) in open {
            let mut fork = state.clone();
            fork.assume(is_taken);
            state.assume(!is_taken);
            self.follow(block, target, fork, waiting)?;
        }
        self.follow(block, last, state, waiting)
    }

    /// The successors that may come next, each with its condition. Exactly one of those holds.
    fn edges(&mut self, block: BlockId, state: &mut State<W>) -> Run<Vec<(W::Bool, BlockId)>> {
        let (function, always) = (self.function(), W::Bool::constant(true));
        let (op, targets) = (function.value(self.site.value).op, successors(function, block));
        let (Op::Branch | Op::Switch, [subject, cases @ ..]) = (op, function.operands_of(self.site.value)) else {
            return Ok(vec![(always, targets[0])]);
        };
        let subject = self.integer(state, *subject)?;
        self.require_value(state, &subject, "a branch")?;
        let (mut edges, default) = match op {
            Op::Branch => (vec![(subject.bits.bit(0), targets[0])], targets[1]),
            _ => (Vec::new(), targets[0]),
        };
        self.spend(cases.len())?;
        for (&case, &target) in cases.iter().zip(&targets[1..]) {
            edges.push((subject.bits.equals(self.integer(state, case)?.bits), target));
        }
        edges.push((edges.iter().fold(always, |none, edge| none & !edge.0), default));
        edges.retain(|edge| W::decided(edge.0) != Some(false));
        Ok(edges)
    }

    fn follow(&mut self, from: BlockId, to: BlockId, mut state: State<W>, waiting: &mut Waiting<W>) -> Run<()> {
        let function = self.function();
        let edge = function.predecessors(to).iter().position(|&block| block == from).expect("it is a predecessor");
        let incoming = self.phis(to).map(|phi| self.operand(&mut state, function.operands_of(phi)[edge]));
        let incoming = incoming.collect::<Run<Vec<_>>>()?;
        for (phi, value) in self.phis(to).zip(incoming) {
            state.values[phi.0 as usize] = Some(value);
        }
        waiting.entry(to).or_default().push(state);
        Ok(())
    }
}
