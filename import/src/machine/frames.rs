//! What the attributes on both sides of a call demand of it, whatever is called.

use std::ops::Range;
use std::rc::Rc;

use soundbits_domain::Boolean;

use super::class::Class;
use super::{Machine, Run};
use crate::folded::Inspect;
use crate::lane::{Contents, Lane, Site};
use crate::state::{Object, State};
use soundbits_llvm::ir::{Access, Interface, Marker, Passing, Pointee, Scalar};

/// A call that is under way.
pub struct Frame<'a, W: Inspect> {
    /// Unless it is an intrinsic.
    pub function: Option<usize>,
    /// The instruction that made it.
    pub call: Site,
    pub is_reached: W::Bool,
    /// No other call has it.
    pub epoch: u32,
    /// Objects from this number on are its own.
    pub first_local: u32,
    /// It may access no object from this number up to its own.
    pub first_forbidden: u32,
    /// What it may do to the other objects, apart from what it does through its arguments.
    pub other_memory: Access,
    /// The guards of its arguments.
    pub guards: Range<u32>,
    /// What the call's metadata say of each access.
    pub classes: Vec<Class<'a, W>>,
    may_recur: bool,
}

impl<'a, W: Inspect> Machine<'a, W> {
    /// Runs `body` as the call at `self.site`, of `function` or else of an intrinsic.
    pub(super) fn framed(
        &mut self,
        state: &mut State<W>,
        function: Option<usize>,
        mut arguments: Vec<Contents<W>>,
        body: impl FnOnce(&mut Self, &mut State<W>, &[Contents<W>]) -> Run<Contents<W>>,
    ) -> Run<Contents<W>> {
        let caller = self.detail().and_then(|detail| detail.call.as_deref());
        let callee = function.map(|function| &self.code.module.functions[function].detail().interface);
        let sides = Vec::from_iter(caller.into_iter().chain(callee));
        let markers = || sides.iter().flat_map(|side| &side.markers);
        self.refuse_unknown(markers().chain(sides.iter().flat_map(|side| side.passings()).flat_map(|it| &it.markers)))?;
        if let Some(what) = caller.zip(callee).and_then(|(caller, callee)| mismatch(caller, callee)) {
            return Err(self.refuse(format!("a call that differs from its callee in {what}")));
        }

        let (through_arguments, other_memory) =
            markers().fold((Access::ANY, Access::ANY), |all, marker| match *marker {
                Marker::Memory { arguments, other } => (all.0 & arguments, all.1 & other),
                _ => all,
            });
        let is_spoilt = |lanes: &[Lane<W>]| lanes.iter().fold(W::Bool::constant(false), |any, it| any | it.is_spoilt());
        let was_spoilt = markers().any(|it| *it == Marker::SpoilsNothing).then(|| is_spoilt(&arguments.concat()));
        let (first_local, first_guard) = (self.last_object + 1, self.guards.len() as u32 + 1);
        for (at, argument) in arguments.iter_mut().enumerate() {
            let passings = Vec::from_iter(sides.iter().map(|side| &side.parameters[at]));
            let is_copied = self.copy_if_by_value(state, argument, passings[0])?;
            for passing in &passings {
                *argument = self.keep_promises(state, Rc::clone(argument), &passing.markers, "a `noundef` argument")?;
            }
            if let Scalar::Pointer(_) = passings[0].ty.scalar {
                let limit =
                    markers().any(|it| matches!(it, Marker::Memory { .. }) && !is_copied).then_some(through_arguments);
                let markers = Vec::from_iter(passings.iter().flat_map(|passing| &passing.markers));
                *argument = argument.iter().map(|&lane| self.guard(lane, &markers, limit, first_local)).collect();
            }
        }

        self.last_epoch += 1;
        let is_tail = markers().any(|marker| *marker == Marker::Tail);
        let frame = Frame {
            call: self.site,
            function,
            is_reached: state.is_reached(),
            epoch: self.last_epoch,
            first_local,
            first_forbidden: self.frames.last().filter(|_| is_tail).map_or(first_local, |caller| caller.first_local),
            other_memory,
            guards: first_guard..self.guards.len() as u32 + 1,
            classes: self.classes(state),
            may_recur: markers().all(|marker| *marker != Marker::NoRecurse),
        };
        let cycle = self.frames.iter().skip_while(|earlier| earlier.function != function);
        let may_recur = cycle.clone().next().is_none() || cycle.chain([&frame]).all(|frame| frame.may_recur);
        self.require_defined(state, W::Bool::constant(may_recur), "a `norecurse` function recurses")?;

        self.frames.push(frame);
        let mut result = body(self, state, &arguments)?;
        let frame = self.frames.pop().expect("it was pushed");
        state.objects.split_off(&first_local);
        self.history.forget(&frame);
        self.end_guards(state, frame.guards)?;

        let may_return = markers().all(|marker| *marker != Marker::NoReturn);
        self.require_defined(state, W::Bool::constant(may_return), "a `noreturn` function returns")?;
        if let Some(was_spoilt) = was_spoilt {
            let what = "a `nocreateundeforpoison` function creates one of them";
            self.require_defined(state, is_spoilt(&result).implies(was_spoilt), what)?;
        }
        for side in sides {
            if let Some(at) = side.parameters.iter().position(|it| it.markers.contains(&Marker::Returned)) {
                result = self.same_as(state, &result, &arguments[at])?;
            }
            result = self.keep_promises(state, result, &side.result.markers, "the result")?;
        }
        Ok(result)
    }

    fn copy_if_by_value(&mut self, state: &mut State<W>, argument: &mut Contents<W>, passing: &Passing) -> Run<bool> {
        let Some(Pointee { size, alignment }) = passing.by_value() else { return Ok(false) };
        let size = self.length(state, Lane::constant(64, 1), size)?;
        let bytes = self.read(state, &argument[0], size, passing.alignment().unwrap_or(1))?;
        let copy = Object { bytes: bytes.into(), ..Object::uninitialised(0, passing.alignment().unwrap_or(alignment)) };
        *argument = Rc::new([self.allocate(state, copy, argument[0].width())]);
        Ok(true)
    }

    /// A `returned` argument may take the place of the result, so the result is no better than either.
    fn same_as(&mut self, state: &State<W>, result: &[Lane<W>], argument: &[Lane<W>]) -> Run<Contents<W>> {
        if result.len() != argument.len() {
            return Err(self.refuse("a `returned` argument of another type than the result"));
        }
        let both = |(result, argument): (&Lane<W>, &Lane<W>)| {
            let both = Lane { unset: result.unset | argument.unset, ..result.poisoned_if(argument.is_poison) };
            let is_same =
                ((result.bits ^ argument.bits) & !both.unset).is_zero() & result.object.equals(argument.object);
            self.require_defined(state, both.is_poison | is_same, "a `returned` argument is not returned")
                .map(|()| both)
        };
        result.iter().zip(argument).map(both).collect()
    }
}

/// What the two sides disagree on, if the callee would not find its arguments, or the caller the result.
fn mismatch(caller: &Interface, callee: &Interface) -> Option<&'static str> {
    let convention = |passing: &Passing| {
        let words = passing.markers.iter().filter_map(|marker| match marker {
            Marker::Convention(word) => Some((word.clone(), 0)),
            Marker::ByValue(pointee) => Some((format!("byval {:?}", passing.alignment()), pointee.size)),
            Marker::Result(_) => Some(("sret".into(), 0)),
            _ => None,
        });
        Vec::from_iter(words)
    };
    if caller.convention != callee.convention {
        Some("its calling convention")
    } else {
        let is_alike = caller.passings().map(convention).eq(callee.passings().map(convention));
        (!is_alike).then_some("an attribute that says how a value is passed, such as `byval` or `signext`")
    }
}
