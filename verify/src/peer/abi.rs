//! The types of `peers/soundbits_peer.h`, which documents them.

use std::array;
use std::ffi::{c_char, c_void};

use soundbits_domain::{Abstract, Bits128, MAX_WORDS, Packed};

use crate::Known;

/// The latest version of the interface. This build speaks all of them.
pub const ABI_VERSION: u32 = 2;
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
pub(super) type Words<T> = [T; 12];
const _: () = assert!(MAX_WORDS <= size_of::<Words<u8>>());

/// A word as `N` limbs, low first: a `uint64_t` or a `struct soundbits_wide_word`.
pub(super) type Limbs<const N: usize> = [u64; N];

pub(super) fn number<const N: usize>(limbs: Limbs<N>) -> u128 {
    limbs.into_iter().rfold(0, |high, limb| high << u64::BITS | u128::from(limb))
}

#[repr(C)]
pub(super) struct Element<const N: usize> {
    words: Words<Limbs<N>>,
    width: u32,
}

impl<const N: usize> From<&Packed<Bits128>> for Element<N> {
    fn from(packed: &Packed<Bits128>) -> Self {
        let limbs = |word: &Bits128| array::from_fn(|limb| (word.unsigned() >> (limb as u32 * u64::BITS)) as u64);
        Self { words: array::from_fn(|index| packed.words.get(index).map_or([0; N], limbs)), width: packed.width }
    }
}

/// Its first argument is a rule's context for one limb, and the rule itself for two.
pub(super) type ApplyWords<const N: usize> =
    unsafe extern "C" fn(*const c_void, *const Element<N>, usize, u32, *mut Limbs<N>);
pub(super) type Apply = unsafe extern "C" fn(*const c_void, *const Operand, usize, u32) -> Masks;

#[repr(C)]
pub(super) struct Rule {
    pub operation: *const c_char,
    pub apply: Option<Apply>,
    pub context: *const c_void,
    pub apply_words: Option<ApplyWords<1>>,
}

/// The members that every version has.
#[repr(C)]
pub(super) struct Peer {
    pub abi_version: u32,
    pub name: *const c_char,
    pub version: *const c_char,
    pub rules: *const Rule,
    pub rule_count: usize,
}

/// Since version 2.
#[repr(C)]
pub(super) struct WidePeer {
    pub peer: Peer,
    pub apply_wide: Option<ApplyWords<2>>,
}
