//! Calls the natively compiled wrappers.
#![expect(unsafe_code, reason = "a project's code is foreign")]

use std::path::Path;

use libloading::Library;

use super::ProjectError;

/// More than any wrapper reads or writes.
pub const MOST_WORDS: usize = 48;

#[derive(Clone, Copy)]
pub struct Function(unsafe extern "C" fn(*const u64, *mut u64));

/// It is never unloaded, since its functions may be called until the program ends.
pub struct MachineCode(&'static Library);

impl MachineCode {
    pub fn load(path: &Path) -> Result<Self, ProjectError> {
        // SAFETY: it was linked from the wrappers and what they call, with no constructor.
        let library = unsafe { Library::new(path) };
        let library = library.map_err(|error| {
            ProjectError::Tool(format!("the project's code cannot be run on this machine: {error}"))
        })?;
        Ok(Self(Box::leak(Box::new(library))))
    }

    pub fn function(&self, symbol: &str) -> Result<Function, ProjectError> {
        // SAFETY: every wrapper has this type.
        let function = unsafe { self.0.get(symbol.as_bytes()) };
        Ok(Function(*function.map_err(|error| ProjectError::Tool(error.to_string()))?))
    }
}

impl Function {
    /// The code must have no defect for these `inputs`, or else the process must be one that may crash.
    pub fn call(self, inputs: &[u64; MOST_WORDS]) -> [u64; MOST_WORDS] {
        let mut outputs = [0; MOST_WORDS];
        // SAFETY: both arrays are long enough, and the interpreter has found that the code keeps to its own memory.
        unsafe { (self.0)(inputs.as_ptr(), outputs.as_mut_ptr()) };
        outputs
    }
}
