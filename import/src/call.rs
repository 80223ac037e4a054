//! Calls the imported function on known bits, as its binding says.

use std::rc::Rc;

use soundbits_domain::{Abstract, Bits128, Boolean, KnownBits, Operand, Packed, Word};
use soundbits_verify::rule::program::{Defect, DefectKind};

use super::Layout;
use super::binding::{Binding, Role};
use super::bytes::Byte;
use super::entry::Entry;
use super::folded::Inspect;
use super::lane::{Contents, Lane};
use super::machine::{Code, Machine, Run, Slot};
use super::prototype::Fields;
use super::state::{Object, State};
use soundbits_llvm::ir::Passing;

/// A function that stands for a rule.
pub struct Call {
    pub code: Code,
    pub function: usize,
    pub binding: Binding,
    pub layout: Layout,
    /// Of the result.
    pub width: u32,
}

impl Layout {
    /// The two fields for known bits that are not empty, once those are extended by zeros to `width`.
    fn encode<W: Word>(self, bits: KnownBits<W>, width: u32) -> [W; 2] {
        let (zeros, ones) = (bits.zeros(), bits.ones());
        match self {
            Self::ValueMask => [ones.zext(width), (!(zeros | ones)).zext(width)],
            Self::ZeroOne => [zeros.zext(width) | !ones.all_ones().zext(width), ones.zext(width)],
        }
    }

    /// What it calls the two fields.
    pub fn names(self) -> [&'static str; 2] {
        match self {
            Self::ValueMask => ["value", "mask"],
            Self::ZeroOne => ["zero", "one"],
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

impl Entry for Call {
    fn function(&self) -> (&Code, usize) {
        (&self.code, self.function)
    }

    fn results<W: Word>(&self, _: &[Packed<W>], fields: &[W]) -> Vec<Packed<W>> {
        vec![narrowed(self.layout.decode([fields[0], fields[1]]), self.width).pack()]
    }

    fn ill_formed(&self, fields: &[Bits128]) -> Option<Defect> {
        let ([first, second], names) = ([0, 1].map(|at| fields[at].unsigned()), self.layout.names());
        let what = match first & second {
            0 => "a bit above the result's width is known to be one".into(),
            both => format!("bit {} is set in both", both.trailing_zeros()),
        };
        KnownBits::unpack(&self.results(&[], fields)[0]).is_empty().then(|| {
            let description = format!("it returns {} {first:#x} and {} {second:#x}: {what}", names[0], names[1]);
            Defect { kind: DefectKind::IllFormed, description, location: None }
        })
    }

    /// The two fields of the result.
    fn call<W: Inspect>(&self, machine: &mut Machine<W>, operands: &[Packed<W>]) -> Run<Vec<Lane<W>>> {
        let Binding { roles, result: fields, passage, .. } = &self.binding;
        let parameters = &self.code.module.functions[self.function].detail().interface.parameters;
        let (state, mut operands) = (&mut State::new(), operands.iter());
        let mut arguments: Vec<Contents<W>> = Vec::new();
        for (&role, passings) in roles.iter().zip(&passage.parameters) {
            let mut next = || KnownBits::unpack(operands.next().expect("there is an operand for each role"));
            let (passings, width) = (&parameters[passings.clone()], self.slots(&parameters[passings.start])[0].width);
            match role {
                Role::Fixed(value) => arguments.push(Rc::new([Lane::constant(width, value as u64)])),
                Role::Amount(_) => arguments.push(Rc::new([Lane::of(next().ones().zext(64).trunc(width))])),
                Role::Operand { fields, is_copy } => {
                    let pair = self.layout.encode(next(), fields.bits).map(|field| Lane::of(field.zext(fields.stride)));
                    if self.slots(&passings[0])[0].is_pointer {
                        let bytes = pair.into_iter().flat_map(Byte::split).collect::<Vec<_>>().into();
                        let object = Object { bytes, is_writable: is_copy, ..room_for(fields, &passings[0]) };
                        arguments.push(Rc::new([machine.allocate(state, object, width)]));
                    } else {
                        arguments.extend(self.in_pieces(machine, state, pair, fields, passings));
                    }
                }
            }
        }
        let address = passage.result.map(|at| {
            let address =
                machine.allocate(state, room_for(*fields, &parameters[at]), self.slots(&parameters[at])[0].width);
            arguments.insert(at, Rc::new([address]));
            address
        });

        let mut pieces = machine.enter(state, self.function, arguments)?;
        if let Some(address) = address {
            let slots =
                [0, fields.stride.into()].map(|offset| Slot { offset, width: fields.stride, is_pointer: false });
            pieces = machine.load(state, address, &slots, fields.size(), 1)?;
        }
        let widened =
            |piece: &Lane<W>| Ok(machine.as_integer(*piece)?.rearranged(|it| it.zext(fields.span(it.width()))));
        let pieces = pieces.iter().map(widened).collect::<Run<Vec<_>>>()?;
        let whole = pieces.into_iter().reduce(|low, high| high.concat(low)).expect("it has a piece");
        // What a register holds past the pair's end is no part of it.
        machine.require_value(state, &whole.rearranged(|bits| bits.trunc(2 * fields.stride)), "the result")?;
        Ok([0, fields.stride].map(|low| whole.rearranged(|bits| bits.extract(low, fields.stride))).into())
    }
}

impl Call {
    /// The values of the parameters that hold a pair. Any bits above it are arbitrary.
    fn in_pieces<W: Inspect>(
        &self,
        machine: &mut Machine<W>,
        state: &State<W>,
        [first, second]: [Lane<W>; 2],
        fields: Fields,
        passings: &[Passing],
    ) -> Vec<Contents<W>> {
        let (slots, mut whole) = (Vec::from_iter(passings.iter().map(|it| self.slots(it))), second.concat(first));
        let (width, count) = (slots[0][0].width, slots.iter().map(Vec::len).sum::<usize>() as u32);
        while let padding @ 1.. = (fields.span(width) * count - whole.width()).min(64) {
            whole = Lane::of(machine.arbitrary(state, W::Bool::constant(true), padding)).concat(whole);
        }
        let mut pieces = (0..count).map(|at| match width == fields.bits {
            true => [first, second][at as usize].rearranged(|bits| bits.trunc(width)),
            false => whole.rearranged(|bits| bits.extract(at * width, width)),
        });
        slots.iter().map(|slots| pieces.by_ref().take(slots.len()).collect()).collect()
    }

    fn slots(&self, passing: &Passing) -> Vec<Slot> {
        self.code.slots(passing.ty).expect("the binding has read this type")
    }
}

/// Memory for a pair, aligned as the callee may expect.
fn room_for<W: Inspect>(fields: Fields, passing: &Passing) -> Object<W> {
    let by_type = passing.by_value().or(passing.result()).map_or(fields.size() / 2, |pointee| pointee.alignment);
    Object::uninitialised(fields.size(), passing.alignment().unwrap_or(by_type))
}

/// The low `width` bits of a result that holds them extended with zeros. It is empty unless it allows those zeros.
fn narrowed<W: Word>(result: KnownBits<W>, width: u32) -> KnownBits<W> {
    if width == result.width() {
        return result;
    }
    result.rearrange(|bits| bits.trunc(width)).only_if((result.ones() >> width).is_zero())
}
