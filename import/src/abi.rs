//! Finds the source's parameters among the IR's. Every target passes them in order, so their sizes settle it.

use std::ops::Range;

use super::machine::Code;
use super::prototype::{Fields, Parameter, Prototype};
use soundbits_llvm::ir::{Integer, Interface, Passing};

/// Where the IR has each of the source's parameters, and the result.
#[derive(Clone, Debug)]
pub struct Passage {
    /// The IR's parameters that hold each of the source's: a pointer, or its pieces, the lowest first.
    pub parameters: Vec<Range<usize>>,
    /// The IR's parameter that points at the result, unless that is returned in pieces.
    pub result: Option<usize>,
}

impl Fields {
    /// The bits of the pair that a piece of this width stands for. A truth value that is passed alone sheds its padding.
    pub fn span(self, piece: u32) -> u32 {
        if piece == self.bits { self.stride } else { piece }
    }

    /// Whether these are its pieces: all alike, and the last one needed. That one may go on past the pair's end.
    fn is_cut_into(self, pieces: &[u32]) -> bool {
        let &[first, ..] = pieces else { return false };
        pieces.iter().all(|&piece| piece == first)
            && (first == self.bits || first.is_multiple_of(8))
            && pieces.len() as u32 == (2 * self.stride).div_ceil(self.span(first))
    }
}

/// `None` unless a target could have made this interface of `prototype`, with nothing left over.
pub fn passage(code: &Code, interface: &Interface, prototype: &Prototype) -> Option<Passage> {
    let all = &interface.parameters;
    let result = all.iter().position(|passing| passing.result().is_some());
    match result {
        Some(at) => all[at].result().filter(|pointee| pointee.size == prototype.result.size()).map(drop)?,
        None => prototype.result.is_cut_into(&pieces(code, &interface.result)?).then_some(())?,
    }
    let (mut parameters, mut next) = (Vec::new(), 0);
    for &parameter in &prototype.parameters {
        let start = next + usize::from(result == Some(next));
        let first = all.get(start)?;
        let is_pointer = code.slots(first.ty).is_ok_and(|slots| matches!(slots[..], [slot] if slot.is_pointer));
        let count = match parameter {
            Parameter::Integer(integer) => (pieces(code, first)? == [integer.bits]).then_some(1)?,
            Parameter::Reference(_) => (is_pointer && first.by_value().is_none()).then_some(1)?,
            Parameter::Pair(fields) if is_pointer => {
                first.by_value().is_none_or(|it| it.size == fields.size()).then_some(1)?
            }
            Parameter::Pair(fields) => {
                let pieces_of =
                    |count| all[start..][..count].iter().map(|it| pieces(code, it)).collect::<Option<Vec<_>>>();
                let is_whole = |&count: &usize| pieces_of(count).is_some_and(|it| fields.is_cut_into(&it.concat()));
                (1..=(all.len() - start).min(16)).find(is_whole)?
            }
        };
        next = start + count;
        parameters.push(start..next);
    }
    (next + usize::from(result == Some(next)) == all.len()).then_some(Passage { parameters, result })
}

/// The prototype of IR that has no other source, where a pair is two integers and nothing is packed.
/// `is_pair` says which of the source's parameters is one, given how many of the IR's are left.
pub fn literal(code: &Code, interface: &Interface, is_pair: impl Fn(usize, usize) -> bool) -> Option<Prototype> {
    let fields = |pieces: &[u32]| match *pieces {
        [bits @ ..=64, other] if bits == other => Some(Fields { bits, stride: bits }),
        _ => None,
    };
    let all: Vec<_> = interface.parameters.iter().map(|it| pieces(code, it)).collect::<Option<_>>()?;
    let (mut parameters, mut rest) = (Vec::new(), &all[..]);
    while let [first, others @ ..] = rest {
        let parameter;
        (parameter, rest) = match first[..] {
            [_] if is_pair(parameters.len(), rest.len()) => {
                (Parameter::Pair(fields(&rest.get(..2)?.concat())?), &others[1..])
            }
            [bits @ ..=64] => (Parameter::Integer(Integer { bits, is_signed: false }), others),
            _ => (Parameter::Pair(fields(first)?), others),
        };
        parameters.push(parameter);
    }
    Some(Prototype { parameters, result: fields(&pieces(code, &interface.result)?)? })
}

/// The widths of the integers in a value, unless it holds anything else.
fn pieces(code: &Code, passing: &Passing) -> Option<Vec<u32>> {
    code.slots(passing.ty).ok()?.iter().map(|slot| (!slot.is_pointer).then_some(slot.width)).collect()
}

/// As in `(i64, byval 16 bytes) -> {i64, i64}`.
pub fn describe(code: &Code, interface: &Interface) -> String {
    let describe = |passing: &Passing| {
        let names = code.slots(passing.ty).map(|slots| {
            Vec::from_iter(
                slots.iter().map(|slot| if slot.is_pointer { "ptr".into() } else { format!("i{}", slot.width) }),
            )
        });
        match (passing.by_value(), passing.result(), names.as_deref()) {
            (Some(pointee), ..) => format!("byval {} bytes", pointee.size),
            (_, Some(pointee), _) => format!("sret {} bytes", pointee.size),
            (.., Ok([])) => "void".into(),
            (.., Ok([one])) => one.clone(),
            (.., Ok(several)) => format!("{{{}}}", several.join(", ")),
            (.., Err(what)) => what.clone(),
        }
    };
    let parameters = Vec::from_iter(interface.parameters.iter().map(describe));
    format!("({}) -> {}", parameters.join(", "), describe(&interface.result))
}
