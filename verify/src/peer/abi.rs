//! The types of `peers/soundbits_peer.h`, which documents them.

use std::ffi::{c_char, c_void};

use soundbits_domain::{Abstract, Bits, MAX_WORDS, Packed};

use crate::Known;

/// The version of the interface that this build speaks.
pub const ABI_VERSION: u32 = 1;
pub(super) const ENTRY_POINT: &str = "soundbits_get_peer";

#[repr(C)]
#[derive(Clone, Copy, Default)]
pub(super) struct Masks {
    pub zeros: u64,
    pub ones: u64,
}

/// An operand as a peer reads it: `struct soundbits_operand`.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct Operand {
    masks: Masks,
    width: u32,
}

/// Peers need no notion of an empty value: they are told that nothing is known, which is sound.
impl From<Known> for Operand {
    fn from(known: Known) -> Self {
        let masks = Masks { zeros: known.zeros().unsigned(), ones: known.ones().unsigned() };
        Self { masks: if known.is_empty() { Masks::default() } else { masks }, width: known.width() }
    }
}

/// `SOUNDBITS_MAX_WORDS` of them. Every domain's must fit.
pub(super) type Words = [u64; 12];
const _: () = assert!(MAX_WORDS <= size_of::<Words>() / size_of::<u64>());

#[repr(C)]
pub(super) struct Element {
    words: Words,
    width: u32,
}

impl From<&Packed<Bits>> for Element {
    fn from(packed: &Packed<Bits>) -> Self {
        let words = std::array::from_fn(|index| packed.words.get(index).map_or(0, |word| word.unsigned()));
        Self { words, width: packed.width }
    }
}

pub(super) type ApplyWords = unsafe extern "C" fn(*const c_void, *const Element, usize, u32, *mut u64);
pub(super) type Apply = unsafe extern "C" fn(*const c_void, *const Operand, usize, u32) -> Masks;

#[repr(C)]
pub(super) struct Rule {
    pub operation: *const c_char,
    pub apply: Option<Apply>,
    pub context: *const c_void,
    pub apply_words: Option<ApplyWords>,
}

#[repr(C)]
pub(super) struct Peer {
    pub abi_version: u32,
    pub name: *const c_char,
    pub version: *const c_char,
    pub rules: *const Rule,
    pub rule_count: usize,
}
