//! Calls of functions in the module, and of the intrinsics that compute no integer from others.

use std::rc::Rc;

use itertools::Itertools;
use soundbits_domain::Boolean;
use soundbits_verify::rule::program::DefectKind;

use super::{Machine, Run};
use crate::bytes::Byte;
use crate::folded::Inspect;
use crate::lane::{Contents, Lane, Site};
use crate::state::{Object, State};
use soundbits_llvm::ir::{BitScan, Flags, GlobalId, Op, ValueId};

/// How deeply calls may be nested, recursive ones included.
const DEEPEST_CALL: usize = 80;

/// These change no value, and may take what is none.
const HINTS: [&str; 6] = [
    "llvm.dbg.",
    "llvm.experimental.noalias.scope.decl",
    "llvm.donothing",
    "llvm.sideeffect",
    "llvm.fake.use",
    "llvm.pseudoprobe",
];

impl<W: Inspect> Machine<'_, W> {
    /// Runs the call at `self.site`.
    pub(super) fn call(&mut self, state: &mut State<W>, callee: Option<GlobalId>) -> Run<Contents<W>> {
        if let Some(scan) = self.detail().and_then(|detail| detail.bit_scan) {
            return self.scan(state, scan);
        }
        let callee =
            callee.ok_or_else(|| self.refuse("inline assembly, or a call through a pointer or of another type"))?;
        let global = &self.code.module.globals[callee.0 as usize];
        if HINTS.iter().any(|hint| global.name.starts_with(hint)) {
            self.begin_scopes(state);
            return self.framed(state, None, Vec::new(), |_, _, _| Ok(Rc::new([])));
        } else if global.function.is_none() && !global.name.starts_with("llvm.") {
            let bodiless =
                |it: &Self| format!("a call of {}, which has no body in this file", it.code.global_name(callee));
            return self.manage_heap(state, &global.name)?.ok_or_else(|| self.refuse(bodiless(self)));
        }
        let arguments = self.operands(state, self.site.value)?;
        match global.function {
            Some(body) => self.require_final(callee).and_then(|()| self.enter(state, body, arguments)),
            None => self.framed(state, None, arguments, |it, state, arguments| it.intrinsic(state, callee, arguments)),
        }
    }

    /// Runs a function that has a body.
    pub fn enter(&mut self, state: &mut State<W>, callee: usize, arguments: Vec<Contents<W>>) -> Run<Contents<W>> {
        let function = &self.code.module.functions[callee];
        if self.frames.len() >= DEEPEST_CALL {
            return Err(
                self.refuse(format!("recursion, or other calls that may be nested more than {DEEPEST_CALL} deep"))
            );
        } else if arguments.len() != function.arguments as usize {
            return Err(self.refuse("a call with a variable number of arguments"));
        }
        self.spend(function.values.len() / 64)?;
        self.record.functions.insert(callee);
        if self.is_too_deep(state, callee) {
            self.record.overruns.push((Site::of_recursion(callee), state.is_reached()));
            return self.no_result(state, callee);
        }
        self.framed(state, Some(callee), arguments, |machine, state, arguments| {
            machine.across(state, callee, arguments.to_vec(), |machine, state, arguments| {
                let mut values = Vec::from_iter(arguments.iter().cloned().map(Some));
                values.resize(function.values.len(), None);
                let objects = if W::IS_NATIVE { std::mem::take(&mut state.objects) } else { state.objects.clone() };
                let inside =
                    State { path: state.path.clone(), values, objects, written: state.written.clone(), ..State::new() };
                let call = std::mem::replace(&mut machine.site, Site { function: callee, value: ValueId(0) });
                let returned = machine.run_body(inside)?;
                machine.site = call;
                let Some((returned, result)) = returned else { return machine.no_result(state, callee) };
                (state.objects, state.written) = (returned.objects, returned.written);
                Ok(result)
            })
        })
    }

    /// If a callee never returns, a defect or an overrun says so, and the caller's path ends.
    fn no_result(&self, state: &mut State<W>, callee: usize) -> Run<Contents<W>> {
        state.assume(W::Bool::constant(false));
        let slots = self.slots(self.code.module.functions[callee].detail().interface.result.ty)?;
        Ok(slots.iter().map(|slot| Lane::constant(slot.width, 0)).collect())
    }

    /// A recursion is bounded as a loop is, and a call that every path makes is free too.
    fn is_too_deep(&mut self, state: &State<W>, callee: usize) -> bool {
        let calls = self.frames.iter().filter(|frame| frame.function == Some(callee)).map(|frame| frame.is_reached);
        let (site, depth) = (Site::of_recursion(callee), calls.clone().count() as u32 + 1);
        if depth == 1 {
            return false;
        }
        let open_depth = calls.chain([state.is_reached()]).dedup().count() as u32;
        self.record.rounds.entry(site).and_modify(|most| *most = depth.max(*most)).or_insert(depth);
        open_depth > self.bounds.get(&site).copied().unwrap_or(site.least_bound())
    }

    fn scan(&mut self, state: &mut State<W>, BitScan { is_reverse, has_fallback }: BitScan) -> Run<Contents<W>> {
        let arguments = self.function().operands_of(self.site.value);
        let (word, width) =
            (self.integer(state, arguments[0])?, self.slots(self.function().value(self.site.value).ty)?[0].width);
        self.require_value(state, &word, "a bit scan")?;
        let fallback = if has_fallback { self.integer(state, arguments[1])? } else { Lane::undef(width) };
        let top = word.bits.constant((word.width() - 1).into());
        let place = if is_reverse { top - word.bits.leading_zeros() } else { word.bits.trailing_zeros() };
        Ok(Rc::new([Lane::choose(word.bits.is_zero(), fallback, Lane::of(place.trunc(width)))]))
    }

    fn intrinsic(&mut self, state: &mut State<W>, callee: GlobalId, arguments: &[Contents<W>]) -> Run<Contents<W>> {
        let mut parts = self.code.module.globals[callee.0 as usize].name.split('.').skip(1);
        let name = [(); 2].map(|()| parts.next().unwrap_or_default());
        let (function, call) = (self.function(), self.detail().and_then(|detail| detail.call.as_ref()));
        let alignment = |at: usize| call.and_then(|call| call.parameters[at].alignment()).unwrap_or(1);
        let is_volatile = function.value(self.site.value).flags.contains(Flags::MAY_STOP);
        match (name, arguments) {
            (["trap" | "ubsantrap", _], _) => {
                self.require(state, W::Bool::constant(false), |machine| machine.defect(DefectKind::Panic, "it traps"))?;
            }
            // The answer for anything but a literal depends on the optimiser.
            (["is", "constant"], [_]) => {
                let is_literal = matches!(function.value(function.operands_of(self.site.value)[0]).op, Op::Constant(_));
                let answer = if is_literal { W::new(1, 1) } else { self.arbitrary(state, W::Bool::constant(true), 1) };
                return Ok(Rc::new([Lane::of(answer)]));
            }
            (["lifetime", edge], [.., pointer]) => {
                let object = pointer[0].object.known().and_then(|number| state.objects.get_mut(&(number as u32)));
                let object = object.ok_or_else(|| self.refuse("a lifetime marker on anything but one alloca"))?;
                let fresh = Object::uninitialised(object.bytes.len() as u64, object.alignment);
                *object = Rc::new(Object { is_alive: W::Bool::constant(edge == "start"), ..fresh });
                self.spend(object.bytes.len() / 16)?;
            }
            ([kind @ ("memcpy" | "memmove" | "memset"), form], [to, from, length, _]) if form != "element" => {
                let pointers = &arguments[..if kind == "memset" { 1 } else { 2 }];
                if is_volatile && !pointers.chunks(1).all(|pointer| self.is_local(state, pointer)) {
                    return Err(self.refuse("a volatile access to anything but a local variable"));
                }
                let (to, from, length) = (to[0], from[0], self.length(state, length[0], 1)?);
                let bytes = match kind {
                    _ if length == 0 => return Ok(Rc::new([])),
                    "memset" => vec![Byte::of(from); length as usize],
                    _ => self.read(state, &from, length, alignment(1))?,
                };
                if kind == "memcpy" {
                    let distance = (to.bits - from.bits).abs();
                    let overlaps =
                        to.object.equals(from.object) & !distance.is_zero() & distance.ult(distance.constant(length));
                    self.require_defined(state, !overlaps, "it copies between overlapping bytes")?;
                }
                self.write(state, &to, &bytes, alignment(0))?;
            }
            _ => return Err(self.refuse(format!("the intrinsic {}", self.code.global_name(callee)))),
        }
        Ok(Rc::new([]))
    }
}
