//! Reads LLVM IR with LLVM's own library, which is loaded at run time, and converts it into [`crate::ir`].

mod api;
mod call;
mod codes;
mod constant;
mod function;
mod globals;
mod instruction;
mod library;
mod module;
mod names;
mod promises;
mod target;
mod types;

use std::path::Path;

pub use library::llvm_version;

use crate::ir::Module;

/// How deeply types and constants may be nested.
const MAX_NESTING: usize = 1000;

/// Why IR could not be read.
#[derive(Clone, Debug, thiserror::Error)]
pub enum ReadError {
    /// LLVM's library is missing or unsuitable. The text says what to install.
    #[error("{0}")]
    NoLlvm(String),
    /// The file cannot be read, or is not valid IR.
    #[error("{file}: {cause}")]
    #[expect(missing_docs, reason = "the names say it")]
    BadFile { file: String, cause: String },
}

/// Reads and verifies a file of IR, as text or as bitcode.
pub fn read(path: &Path) -> Result<Module, ReadError> {
    let file = path.display().to_string();
    let bytes =
        std::fs::read(path).map_err(|error| ReadError::BadFile { file: file.clone(), cause: error.to_string() })?;
    read_bytes(&file, &bytes)
}

/// Like [`read`], for IR in memory. Errors call it `name`.
pub fn read_bytes(name: &str, bytes: &[u8]) -> Result<Module, ReadError> {
    llvm_version()?;
    let context = api::new_context();
    let (mut parsed, mut error) = (None, None);
    context.parse(api::new_buffer(bytes.as_ptr(), bytes.len(), c"".as_ptr()), &mut parsed, &mut error);
    let is_valid = |module: &api::Module| {
        !module.verify(codes::verifier::RETURN_STATUS, &mut None).holds() || {
            module.strip_debug_info();
            !module.verify(codes::verifier::RETURN_STATUS, &mut error).holds()
        }
    };
    let converted = parsed.into_iter().find(is_valid).map(|parsed| module::convert(context, parsed));
    context.dispose();
    converted.ok_or_else(|| ReadError::BadFile { file: name.into(), cause: error.map_or(String::new(), |e| e.text()) })
}
