//! Reads LLVM IR with LLVM's own library, which is loaded at run time, and converts it into [`crate::ir`].

mod api;
mod attributes;
mod bit_scan;
mod call;
mod child;
mod codes;
mod constant;
mod debug_info;
mod detail;
mod edit;
mod error;
mod function;
mod globals;
mod instruction;
mod kinds;
mod library;
mod listing;
mod metadata;
mod module;
mod names;
mod parse;
mod printer;
mod promises;
mod shared;
mod target;
mod text;
mod types;

use std::fs::File;
use std::io::Read;
use std::path::Path;

use serde::{Deserialize, Serialize};

pub use child::isolated;
pub use edit::{Linked, Stub};
pub use error::{Place, ReadError};
pub use library::llvm_version;
pub use listing::{Line, Listing};

use crate::ir::Module;

const MAX_INPUT_BYTES: u64 = 512 << 20;

#[derive(Serialize, Deserialize)]
struct Problem {
    place: Place,
    cause: String,
}

impl Problem {
    fn new(place: Place, cause: impl ToString) -> Self {
        Self { place, cause: cause.to_string() }
    }

    fn in_file(self, name: &str) -> ReadError {
        ReadError::BadFile { file: name.into(), place: self.place, cause: self.cause }
    }
}

/// Reads and verifies a file of IR, as text or as bitcode.
pub fn read(path: &Path) -> Result<Module, ReadError> {
    Input::open(path)?.read()
}

/// Like [`read`], for IR in memory. Errors call it `name`.
pub fn read_bytes(name: &str, bytes: &[u8]) -> Result<Module, ReadError> {
    Input::new(name, bytes)?.read()
}

/// The bytes of a module, which LLVM has yet to see.
pub struct Input {
    name: String,
    /// With a zero after them, which LLVM's parser needs.
    terminated: Vec<u8>,
}

impl Input {
    /// A file's bytes.
    pub fn open(path: &Path) -> Result<Self, ReadError> {
        let name = path.display().to_string();
        let file = File::open(path).map_err(|error| Problem::new(Place::File, error).in_file(&name))?;
        check_size(&name, file.metadata().map_or(0, |metadata| metadata.len()))?;
        Self::new(&name, file)
    }

    /// All of `source`. Errors call it `name`.
    pub fn new(name: &str, source: impl Read) -> Result<Self, ReadError> {
        let mut bytes = Vec::new();
        let read = source.take(MAX_INPUT_BYTES + 1).read_to_end(&mut bytes);
        check_size(name, read.map_err(|error| Problem::new(Place::File, error).in_file(name))? as u64)?;
        bytes.push(0);
        Ok(Self { name: name.into(), terminated: bytes })
    }

    /// Parses, verifies and converts it.
    pub fn read(self) -> Result<Module, ReadError> {
        self.convert(false, false).map(|(module, _)| module)
    }

    /// Like [`read`](Self::read), and prints it too.
    pub fn read_with_listing(self) -> Result<(Module, Listing), ReadError> {
        let (module, text) = self.convert(true, false)?;
        let listing = Listing::new(text, &module);
        Ok((module, listing))
    }

    /// Like [`read`](Self::read), with each function's [`Detail`](crate::ir::Detail). An `invoke` is then a call that
    /// ends its block, and a constant integer of 65 to 128 bits has its two halves for elements, low first.
    pub fn read_in_detail(self) -> Result<Module, ReadError> {
        self.convert(false, true).map(|(module, _)| module)
    }

    fn convert(self, is_printed: bool, is_detailed: bool) -> Result<(Module, String), ReadError> {
        let bytes = self.terminated.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&self.terminated);
        if !parse::is_bitcode(bytes) {
            text::check(bytes).map_err(|problem| problem.in_file(&self.name))?;
        }
        llvm_version()?;
        // Many times what real IR takes.
        let size = bytes.len() as u64;
        let limits = child::Limits { bytes: (1 << 30) + 256 * size, cpu_seconds: 20 + size / 200_000 };
        let converted = child::run(limits, || {
            let context = api::new_context();
            let module = parse::parse(context, bytes)?;
            let text = if is_printed { module.print().text() } else { String::new() };
            Ok((module::convert(context, module, is_detailed), text))
        });
        let failed = |cause: String| Err(Problem::new(Place::File, parse::shortened(&cause)));
        converted.unwrap_or_else(failed).map_err(|problem| self.mistaken().unwrap_or(problem).in_file(&self.name))
    }

    /// If what could not be read seems to come from before or after the IR: what it is, and how to get IR.
    fn mistaken(&self) -> Option<Problem> {
        let is_compiled = [&b"\x7fELF"[..], b"!<arch>", b"\xcf\xfa\xed\xfe"].map(|it| self.terminated.starts_with(it));
        let (clang, rustc) = ("`clang -g -S -emit-llvm`", "`rustc -g --crate-type lib --emit llvm-ir`");
        let (what, compiler) = match Path::new(&self.name).extension().and_then(|it| it.to_str()) {
            _ if is_compiled.contains(&true) => ("machine code", format!("{clang} or {rustc}")),
            Some("o" | "obj" | "a" | "lib" | "so" | "dll" | "exe" | "s") => {
                ("machine code", format!("{clang} or {rustc}"))
            }
            Some("c" | "h" | "i" | "cc" | "cpp" | "cxx" | "hpp") => ("C or C++", clang.into()),
            Some("rs") => ("Rust", rustc.into()),
            _ => return None,
        };
        Some(Problem::new(
            Place::File,
            format!("it is {what}, and not LLVM IR. Make IR from the source with {compiler}"),
        ))
    }
}

fn check_size(name: &str, bytes: u64) -> Result<(), ReadError> {
    if bytes > MAX_INPUT_BYTES {
        return Err(
            Problem::new(Place::File, format!("a module has at most {} MiB", MAX_INPUT_BYTES >> 20)).in_file(name)
        );
    }
    Ok(())
}
