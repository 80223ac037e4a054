//! Opens a peer's library and calls into it. A library that breaks the header's promises in a way
//! that cannot be seen from here can do anything, like any other native code.
#![expect(unsafe_code, reason = "peers are foreign code")]

use std::ffi::{CStr, c_char, c_void};
use std::mem::ManuallyDrop;
use std::path::Path;
use std::{array, ptr};

use soundbits_corpus::PerInput;
use soundbits_domain::{Bits128, Packed};

use super::Problem;
use super::abi::{self, ABI_VERSION, ENTRY_POINT, Element, Masks, Operand, Words};
use crate::Known;

/// Ten for each operation. A larger count is more likely a stray value than the length of an array.
const MOST_RULES: usize = 4096;
const LONGEST_TEXT: usize = 128;

/// What a library says of itself.
pub(super) struct Description {
    pub name: String,
    pub version: String,
    pub functions: Vec<(String, AnyFunction, Option<WideFunction>)>,
}

/// A rule above 64 bits.
pub(super) type WideFunction = Function<abi::ApplyWords<2>>;

/// The two forms that a rule can take.
pub(super) enum AnyFunction {
    OnMasks(Function<abi::Apply>),
    OnWords(Function<abi::ApplyWords<1>>),
}

/// One of a library's rules.
#[derive(Clone, Copy)]
pub(super) struct Function<F> {
    apply: F,
    context: *const c_void,
}

// SAFETY: the header requires a rule to work from many threads at once.
unsafe impl<F: Send> Send for Function<F> {}
// SAFETY: as for `Send`.
unsafe impl<F: Sync> Sync for Function<F> {}

impl<const N: usize> Function<abi::ApplyWords<N>> {
    pub fn call(self, operands: &[Packed<Bits128>], width: u32) -> Words<u128> {
        let converted: PerInput<_> = operands.iter().map(Element::from).collect();
        let mut result: Words<_> = array::from_fn(|_| [0; N]);
        // SAFETY: the library stays loaded, and both arrays are as long as the header says.
        unsafe { (self.apply)(self.context, converted.as_ptr(), converted.len(), width, result.as_mut_ptr()) };
        result.map(abi::number)
    }
}

impl Function<abi::Apply> {
    pub fn call(self, operands: &[Known], width: u32) -> Masks {
        let mut converted = [Operand::default(); 3];
        for (index, &operand) in operands.iter().enumerate() {
            converted[index] = operand.into();
        }
        // SAFETY: the library stays loaded, and the array holds this many operands.
        unsafe { (self.apply)(self.context, converted.as_ptr(), operands.len(), width) }
    }
}

pub(super) fn open(path: &Path) -> Result<Description, Problem> {
    // The loader would look for a bare file name in the system's folders, and not in this one.
    let path = Path::new(".").join(path);
    // SAFETY: running this library's code is what the caller asked for.
    let library = unsafe { libloading::Library::new(&path) }.map_err(|error| Problem::Unloadable(error.to_string()))?;
    // It is never unloaded, as worker threads may still have its thread-local data to destroy.
    let library = ManuallyDrop::new(library);
    // SAFETY: the header gives the symbol's type, and says that all it points to lasts until exit.
    // Only the first member is read until the version says that the rest has our layout.
    unsafe {
        let get_peer = library.get::<unsafe extern "C" fn() -> *const abi::Peer>(ENTRY_POINT.as_bytes());
        let peer = get_peer.map_err(|_| Problem::NoEntryPoint)?();
        let &version = peer.cast::<u32>().as_ref().ok_or(Problem::Missing("description"))?;
        if !(1..=ABI_VERSION).contains(&version) {
            return Err(Problem::AbiVersion(version));
        }
        let apply_wide = if version >= 2 { (*peer.cast::<abi::WidePeer>()).apply_wide } else { None };
        let peer = &*peer;
        if peer.rules.is_null() || peer.rule_count == 0 {
            return Err(Problem::Missing("rules"));
        }
        if peer.rule_count > MOST_RULES {
            return Err(Problem::PastLimit { most: MOST_RULES, of: "rules" });
        }
        let functions = std::slice::from_raw_parts(peer.rules, peer.rule_count).iter().map(|rule| {
            let operation = text(rule.operation, "operation for one of its rules")?;
            let context = rule.context;
            let wide = apply_wide.map(|apply| Function { apply, context: ptr::from_ref(rule).cast() });
            match (rule.apply, rule.apply_words) {
                (Some(apply), None) => Ok((operation, AnyFunction::OnMasks(Function { apply, context }), wide)),
                (None, Some(apply)) => Ok((operation, AnyFunction::OnWords(Function { apply, context }), wide)),
                (None, None) => Err(Problem::NoFunction(operation)),
                (Some(_), Some(_)) => Err(Problem::TwoFunctions(operation)),
            }
        });
        let (name, version) = (text(peer.name, "name")?, text(peer.version, "version")?);
        Ok(Description { name, version, functions: functions.collect::<Result<_, _>>()? })
    }
}

/// # Safety
/// `pointer` is null or a C string.
unsafe fn text(pointer: *const c_char, what: &'static str) -> Result<String, Problem> {
    if pointer.is_null() {
        return Err(Problem::Missing(what));
    }
    // SAFETY: the caller's promise.
    let text = unsafe { CStr::from_ptr(pointer) };
    if text.count_bytes() > LONGEST_TEXT {
        return Err(Problem::PastLimit { most: LONGEST_TEXT, of: "bytes in a name or a version" });
    }
    Ok(text.to_string_lossy().into())
}
