//! Calls the imported function on known bits, as its binding says.

use std::rc::Rc;

use soundbits_domain::{Abstract, Boolean, KnownBits, Word};

use super::Layout;
use super::abi::{Binding, Form};
use super::folded::Inspect;
use super::lane::{Lane, Lanes, Site};
use super::machine::{Code, Machine, Record, Rounds, Run, Slot};
use super::state::{Byte, Object, State};
use super::wide::Wide;
use crate::ir::{Passing, ValueId};

/// A function that stands for a rule.
pub struct Entry {
    pub code: Code,
    pub function: usize,
    pub binding: Binding,
    pub layout: Layout,
}

impl Layout {
    /// The two fields for known bits that are not empty.
    fn encode<W: Word>(self, bits: KnownBits<W>) -> [W; 2] {
        match self {
            Self::ValueMask => [bits.ones(), bits.unknown()],
            Self::ZeroOne => [bits.zeros(), bits.ones()],
        }
    }

    /// A bit that is set in both fields is a conflict in either layout.
    pub fn decode<W: Word>(self, [first, second]: [W; 2]) -> KnownBits<W> {
        match self {
            Self::ValueMask => KnownBits::from_masks(!(first ^ second), first),
            Self::ZeroOne => KnownBits::from_masks(first, second),
        }
    }
}

impl Entry {
    /// The two fields of the result.
    pub fn call<W: Inspect>(
        &self,
        operands: &[KnownBits<W>],
        bounds: &Rounds,
        choose: &dyn Fn(usize, u32) -> W,
    ) -> (Run<[W; 2]>, Record<W>) {
        let mut machine = Machine::new(&self.code, Site { function: self.function, value: ValueId(0) }, bounds, choose);
        (self.call_on(&mut machine, operands), machine.record)
    }

    fn call_on<W: Inspect>(&self, machine: &mut Machine<W>, operands: &[KnownBits<W>]) -> Run<[W; 2]> {
        let parameters = &self.code.module.functions[self.function].detail().parameters;
        let (state, mut operands) = (&mut State::new(), operands.iter());
        let mut arguments: Vec<Lanes<W>> = Vec::new();
        if let (Form::Indirect(field), Some(pointee)) =
            (self.binding.result, parameters.first().and_then(|it| it.result))
        {
            let object = Object::uninitialised((field / 4).into(), pointee.alignment);
            arguments.push(Rc::new([machine.allocate(state, object, self.slots(&parameters[0])[0].width)]));
        }
        for &form in &self.binding.parameters {
            let passing = &parameters[arguments.len()];
            let slots = self.slots(passing);
            let mut next = || *operands.next().expect("there is an operand for each form");
            let mut fields = |width: u32| {
                let operand = next();
                let above = !operand.ones().all_ones().zext(width);
                self.layout.encode(operand.rearrange(|bits| bits.zext(width)).with_zeros(above)).map(Lane::of)
            };
            match form {
                Form::Fixed(value) => arguments.push(Rc::new([Lane::constant(slots[0].width, value as u64)])),
                Form::Amount => arguments.push(Rc::new([Lane::of(next().ones().zext(64).trunc(slots[0].width))])),
                Form::Split(field) => arguments.extend(fields(field).map(|lane| Rc::from([lane]))),
                Form::Packed(field) => {
                    let ([first, second], width) = (fields(field), slots[0].width);
                    let mut whole = second.concat(first);
                    if let padding @ 1.. = width * slots.len() as u32 - 2 * field {
                        whole = Lane::of(machine.arbitrary(state, W::Bool::constant(true), padding)).concat(whole);
                    }
                    let piece = |at| whole.rearranged(|bits| bits.extract(at * width, width));
                    arguments.push((0..slots.len() as u32).map(piece).collect());
                }
                Form::Indirect(field) => {
                    let alignment = passing.promise.as_ref().map(|it| it.aligned_bits).filter(|&bits| bits > 0);
                    let object = Object {
                        bytes: fields(field).into_iter().flat_map(Byte::split).collect(),
                        is_writable: passing.is_exclusive,
                        ..Object::uninitialised(0, alignment.map_or((field / 8).into(), |bits| 1 << bits))
                    };
                    arguments.push(Rc::new([machine.allocate(state, object, slots[0].width)]));
                }
            }
        }

        let (address, field) = (arguments[0][0], self.binding.result.field().expect("the result is a pair"));
        let mut result = machine.enter(state, self.function, arguments)?;
        if let Form::Indirect(_) = self.binding.result {
            let slots = [0, field.into()].map(|offset| Slot { offset, width: field, is_pointer: false });
            result = machine.load(state, address, &slots, 1)?;
        }
        for &lane in result.iter() {
            machine.require_value(state, &machine.as_integer(lane)?, "the result")?;
        }
        let whole = result.iter().map(|lane| lane.bits).reduce(|low, high| high.concat(low)).expect("it has a lane");
        Ok([0, field].map(|low| Wide::extract(whole, low, field).low))
    }

    fn slots(&self, passing: &Passing) -> Vec<Slot> {
        self.code.slots(passing.ty).expect("the binding has read this type")
    }
}

/// The low `width` bits of a result that holds them extended with zeros. It is empty unless it allows those zeros.
pub fn narrowed<W: Word>(result: KnownBits<W>, width: u32) -> KnownBits<W> {
    if width == result.width() {
        return result;
    }
    result.rearrange(|bits| bits.trunc(width)).only_if((result.ones() >> width).is_zero())
}
