//! What can be wrong with a peer.

use std::path::PathBuf;

use super::abi::{ABI_VERSION, ENTRY_POINT};
use crate::{Known, Value};

/// A library that is not a well-behaved peer.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the peer {} {problem}", path.display())]
pub struct PeerError {
    /// The library.
    pub path: PathBuf,
    /// What is wrong with it.
    pub problem: Problem,
}

/// What is wrong with a library. Each message follows the library's name.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "the messages say it")]
pub enum Problem {
    #[error("cannot be loaded: {0}")]
    Unloadable(String),
    #[error("does not export {ENTRY_POINT}, which peers/soundbits_peer.h declares")]
    NoEntryPoint,
    #[error("was built for version {0} of the peer interface, and this program has 1 to {ABI_VERSION}")]
    AbiVersion(u32),
    #[error("gives no {0}")]
    Missing(&'static str),
    #[error("has more than {most} {of}")]
    PastLimit { most: usize, of: &'static str },
    #[error("has the name {0:?}: use a small letter, then small letters, digits and hyphens")]
    BadName(String),
    #[error("has the name {0:?}, which another variant has already")]
    NameTaken(String),
    #[error("has the version {0:?}: use one line of text")]
    BadVersion(String),
    #[error("has a rule for {0:?}, which is not an operation")]
    UnknownOperation(String),
    #[error("has two rules for {0}")]
    Duplicate(String),
    #[error("has no function in its rule for {0}")]
    NoFunction(String),
    #[error("has two functions in its rule for {0}: leave apply or apply_words null")]
    TwoFunctions(String),
    #[error("has apply in its rule for {0}, which is not on known bits: use apply_words")]
    NotOnKnownBits(String),
    #[error("gave {words:x?} for {rule} on {operands:?}, and the result's words have {widths:?} bits")]
    WideWord { rule: String, operands: Vec<Value>, words: Vec<u128>, widths: Vec<u32> },
    #[error("set bits above the {width}-bit result of {operation} on {operands:?}: zeros {zeros:#x}, ones {ones:#x}")]
    AboveWidth { operation: &'static str, operands: Vec<Known>, width: u32, zeros: u64, ones: u64 },
}
