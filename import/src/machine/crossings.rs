//! Calls of functions that have a contract.
//!
//! The callee is run like any other. Only the words that go in and come out get a mark, which changes no value and keeps
//! the terms between them as they are in the contract's own proof. So a wrong border can only make a proof fail.

use std::ops::Range;
use std::rc::Rc;

use soundbits_domain::Boolean;

use super::{Machine, Run};
use crate::bytes::Byte;
use crate::folded::Inspect;
use crate::lane::{Contents, Lane};
use crate::state::State;

/// How far behind a pointer a word is looked for.
const REACH: u32 = 1024;

/// Where a word lies at a call.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Spot {
    /// The position of an argument. One past the last stands for the result.
    value: usize,
    lane: usize,
    /// Whether it is in the memory that the lane points at, and not in the lane.
    is_behind: bool,
    /// In bits.
    offset: u32,
    width: u32,
}

/// Where a function finds its operands' words, and leaves its result's.
#[derive(Clone)]
pub struct Border {
    pub function: usize,
    pub operands: Vec<Spot>,
    pub results: Vec<Spot>,
    /// How many arbitrary values its own rule takes before the call.
    pub choices_before: usize,
}

/// One call across a border.
pub struct Crossing<W: Inspect> {
    /// The border's position.
    pub border: usize,
    pub operands: Vec<Lane<W>>,
    pub results: Vec<Lane<W>>,
    pub is_reached: W::Bool,
    /// Those of the record that arose during the call.
    pub conditions: Range<usize>,
    pub first_choice: usize,
}

/// Every word at a call's start, every word at its end, and the number of its first arbitrary value.
pub type Survey<W> = (Vec<(Spot, W)>, Vec<(Spot, W)>, usize);

impl<W: Inspect> Machine<'_, W> {
    /// Runs the `body` of `callee`.
    pub(super) fn across(
        &mut self,
        state: &mut State<W>,
        callee: usize,
        mut values: Vec<Contents<W>>,
        body: impl FnOnce(&mut Self, &mut State<W>, &[Contents<W>]) -> Run<Contents<W>>,
    ) -> Run<Contents<W>> {
        if self.surveyed.take_if(|surveyed| *surveyed == callee).is_some() {
            let (before, first_choice) = (words(state, &values), self.record.choices.len());
            values.push(body(self, state, &values)?);
            self.record.survey = Some((before, words(state, &values), first_choice));
            return Ok(values.pop().expect("it was pushed"));
        }
        let borders = self.borders;
        let is_open = |at: &usize| borders[*at].operands.iter().all(|spot| spot.read(state, &values).is_some());
        let Some(border) = borders.iter().position(|it| it.function == callee).filter(is_open) else {
            return body(self, state, &values);
        };
        let operands = self.mark(state, &mut values, &borders[border].operands)?;
        let (first_condition, first_choice) = (self.record.conditions.len(), self.record.choices.len());
        // A contract's own proof has only the borders before it.
        let was_across = std::mem::replace(&mut self.is_across, true);
        self.borders = &borders[..border];
        values.push(body(self, state, &values)?);
        (self.borders, self.is_across) = (borders, was_across);
        let conditions = first_condition..self.record.conditions.len();
        let results = self.mark(state, &mut values, &borders[border].results)?;
        if !was_across && results.len() == borders[border].results.len() {
            let is_reached = state.is_reached();
            self.record.crossings.push(Crossing { border, operands, results, is_reached, conditions, first_choice });
        }
        Ok(values.pop().expect("it was pushed"))
    }

    fn mark(&mut self, state: &mut State<W>, values: &mut [Contents<W>], spots: &[Spot]) -> Run<Vec<Lane<W>>> {
        let mut marked = Vec::new();
        for (number, spot) in spots.iter().enumerate() {
            let Some(lane) = spot.read(state, values) else { continue };
            self.require_value(state, &lane, "a call by contract")?;
            let lane = Lane { bits: lane.bits.marked(number), is_poison: W::Bool::constant(false), ..lane };
            spot.write(state, values, lane);
            marked.push(lane);
        }
        Ok(marked)
    }
}

fn words<W: Inspect>(state: &State<W>, values: &[Contents<W>]) -> Vec<(Spot, W)> {
    let mut words = Vec::new();
    for (value, lanes) in values.iter().enumerate() {
        for (lane, whole) in lanes.iter().enumerate() {
            let is_behind = !whole.is_integer();
            for width in [64, 32, 16, 8] {
                let offsets = (0..if is_behind { 8 * REACH } else { whole.width() }).step_by(width as usize);
                let spots = offsets.map(|offset| Spot { value, lane, is_behind, offset, width });
                words.extend(spots.filter_map(|spot| Some((spot, spot.read(state, values)?.bits))));
            }
        }
    }
    words
}

impl Spot {
    /// The object and the bytes that it has in memory.
    fn place<W: Inspect>(self, state: &State<W>, pointer: &Lane<W>) -> Option<(u32, Range<usize>)> {
        let object = pointer.object.known()? as u32;
        let start = usize::try_from(pointer.bits.known()?).ok()?.checked_add(self.offset as usize / 8)?;
        let end = start.checked_add(self.width as usize / 8)?;
        (end <= state.objects.get(&object)?.bytes.len()).then_some((object, start..end))
    }

    /// The word, if it is an integer with all its bits set.
    fn read<W: Inspect>(self, state: &State<W>, values: &[Contents<W>]) -> Option<Lane<W>> {
        let whole = values.get(self.value)?.get(self.lane)?;
        let lane = if self.is_behind {
            let (object, range) = self.place(state, whole)?;
            let bytes = state.objects[&object].bytes.get(range);
            bytes.iter().all(|byte| byte.odd_width.is_none()).then(|| Byte::join(&bytes))?
        } else {
            (self.offset + self.width <= whole.width())
                .then(|| whole.rearranged(|it| it.extract(self.offset, self.width)))?
        };
        (lane.is_integer() && lane.unset.known() == Some(0)).then_some(lane)
    }

    /// Puts a word in the place of one that was [read](Self::read).
    fn write<W: Inspect>(self, state: &mut State<W>, values: &mut [Contents<W>], mut lane: Lane<W>) {
        let whole = values[self.value][self.lane];
        if self.is_behind {
            let (object, range) = self.place(state, &whole).expect("it was read");
            let object = Rc::make_mut(state.objects.get_mut(&object).expect("it was read"));
            return object.bytes.overwrite(range.start, W::Bool::constant(true), &Vec::from_iter(Byte::split(lane)));
        }
        let end = self.offset + self.width;
        if self.offset > 0 {
            lane = lane.concat(whole.rearranged(|bits| bits.trunc(self.offset)));
        }
        if end < whole.width() {
            lane = whole.rearranged(|bits| bits.extract(end, bits.width() - end)).concat(lane);
        }
        Rc::make_mut(&mut values[self.value])[self.lane] = lane;
    }
}
