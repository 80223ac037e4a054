//! Opens a peer's library and calls into it. A library that breaks the header's promises in a way
//! that cannot be seen from here can do anything, like any other native code.
#![expect(unsafe_code, reason = "peers are foreign code")]

use std::ffi::{CStr, c_char, c_void};
use std::mem::ManuallyDrop;
use std::path::Path;

use soundbits_corpus::PerInput;
use soundbits_domain::{Bits, Packed};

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
    pub functions: Vec<(String, AnyFunction)>,
}

/// The two forms that a rule can take.
pub(super) enum AnyFunction {
    OnMasks(Function<abi::Apply>),
    OnWords(Function<abi::ApplyWords>),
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

impl Function<abi::ApplyWords> {
    pub fn call(self, operands: &[Packed<Bits>], width: u32) -> Words {
        let (converted, mut result) = (operands.iter().map(Element::from).collect::<PerInput<_>>(), Words::default());
        // SAFETY: the library stays loaded, and both arrays are as long as the header says.
        unsafe { (self.apply)(self.context, converted.as_ptr(), converted.len(), width, result.as_mut_ptr()) };
        result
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
        if version != ABI_VERSION {
            return Err(Problem::AbiVersion(version));
        }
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
            match (rule.apply, rule.apply_words) {
                (Some(apply), None) => Ok((operation, AnyFunction::OnMasks(Function { apply, context }))),
                (None, Some(apply)) => Ok((operation, AnyFunction::OnWords(Function { apply, context }))),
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
