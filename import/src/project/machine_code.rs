//! Compiles the wrappers to machine code, and calls them.
#![expect(unsafe_code, reason = "a project's code is foreign")]

use std::collections::BTreeSet;
use std::fs;
use std::sync::Arc;

use libloading::Library;
use soundbits_llvm::Input;

use super::ProjectError;
use super::toolchain::Toolchain;
use super::workspace::Workspace;
use crate::machine::Code;

/// More than any wrapper reads or writes.
pub const MOST_WORDS: usize = 48;

#[derive(Clone, Copy)]
pub struct Function(unsafe extern "C" fn(*const u64, *mut u64));

/// It is never unloaded, since its functions may be called until the program ends.
pub struct MachineCode(&'static Library);

/// A build's IR, with what makes machine code of it.
pub struct Backend {
    pub bitcode: Vec<u8>,
    pub toolchain: Arc<Toolchain>,
    pub workspace: Arc<Workspace>,
}

impl Backend {
    /// Only the `functions` of `code` that a run may enter are compiled, since the rest may need a kernel around them.
    pub fn compile(
        &self,
        code: &Code,
        functions: impl Iterator<Item = usize>,
        is_optimised: bool,
    ) -> Result<MachineCode, ProjectError> {
        let kept = BTreeSet::from_iter(functions.map(|at| code.module.functions[at].name.clone()));
        let level = [u8::from(is_optimised)];
        let key = [&self.bitcode[..], &level].into_iter().chain(kept.iter().map(String::as_bytes));
        let path = self.workspace.file(key, "so", |library| {
            let object = library.with_extension("o");
            let bytes = Input::new("the project's IR", &self.bitcode[..])?.object_file(&kept, is_optimised)?;
            fs::write(&object, bytes).map_err(ProjectError::file("write", &object))?;
            self.toolchain.link(&object, library)
        })?;
        // SAFETY: it was linked from the wrappers and what they call, with no constructor.
        let library = unsafe { Library::new(path) };
        let library = library.map_err(|error| {
            ProjectError::Tool(format!("the project's code cannot be run on this machine: {error}"))
        })?;
        Ok(MachineCode(Box::leak(Box::new(library))))
    }
}

impl MachineCode {
    pub fn function(&self, symbol: &str) -> Result<Function, ProjectError> {
        // SAFETY: every wrapper has this type.
        let function = unsafe { self.0.get(symbol.as_bytes()) };
        Ok(Function(*function.map_err(|error| ProjectError::Tool(error.to_string()))?))
    }
}

impl Function {
    /// The code must have no defect for these `inputs`, or else the process must be one that may crash.
    pub fn call(self, inputs: &[u64; MOST_WORDS], outputs: &mut [u64; MOST_WORDS]) {
        // SAFETY: both arrays are long enough, and the interpreter has found that the code keeps to its own memory.
        unsafe { (self.0)(inputs.as_ptr(), outputs.as_mut_ptr()) };
    }
}
