//! Finds LLVM's shared library, and loads it once.
#![expect(unsafe_code, reason = "loads LLVM")]

use std::env;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::OnceLock;

use libloading::Library;

use super::{ReadError, api};

/// The environment variable that names the library.
const VARIABLE: &str = "SOUNDBITS_LLVM";

/// The major versions that the reader is tested with. Another may number or mean things differently.
const VERSIONS: RangeInclusive<u32> = 22..=23;

/// The version of the LLVM that reads IR, such as `22.1.8`. The first call loads it.
pub fn llvm_version() -> Result<&'static str, ReadError> {
    static LOADED: OnceLock<Result<String, String>> = OnceLock::new();
    LOADED.get_or_init(find).as_deref().map_err(|cause| ReadError::NoLlvm(cause.clone()))
}

fn find() -> Result<String, String> {
    let (oldest, newest) = VERSIONS.into_inner();
    let wanted = format!("{oldest} or {newest}");
    let advice = format!(
        "Install it (Debian and Ubuntu: `apt install libllvm{oldest}`; macOS: `brew install llvm@{oldest}`), or set \
         {VARIABLE} to the path of its shared library"
    );
    if let Some(path) = env::var_os(VARIABLE).filter(|path| !path.is_empty()) {
        return load(path.as_ref())
            .map_err(|cause| format!("{VARIABLE} does not name LLVM {wanted}: {cause}. {advice}"));
    }
    let in_toolchains = rust_toolchains().flat_map(in_toolchain);
    let found = VERSIONS.rev().flat_map(in_system).chain(in_toolchains).find_map(|path| load(&path).ok());
    found.ok_or_else(|| format!("reading IR needs LLVM {wanted}, which was not found. {advice}"))
}

fn in_system(major: u32) -> [PathBuf; 5] {
    [
        format!("libLLVM.so.{major}.1"),
        format!("libLLVM-{major}.so"),
        format!("/usr/lib/llvm-{major}/lib/libLLVM.so.1"),
        format!("/opt/homebrew/opt/llvm@{major}/lib/libLLVM.dylib"),
        format!("/usr/local/opt/llvm@{major}/lib/libLLVM.dylib"),
    ]
    .map(PathBuf::from)
}

/// The Rust toolchain that built this program, and then the default one.
fn rust_toolchains() -> impl Iterator<Item = PathBuf> {
    let builder = option_env!("CARGO").and_then(|cargo| Path::new(cargo).ancestors().nth(2)).map(PathBuf::from);
    let default = std::iter::once_with(|| {
        // Away from the input's folder, where a toolchain file could have rustup fetch or run anything.
        let output = Command::new("rustc")
            .args(["--print", "sysroot"])
            .current_dir("/")
            .env("RUSTUP_AUTO_INSTALL", "0")
            .output()
            .ok()?;
        Some(PathBuf::from(String::from_utf8(output.stdout).ok()?.trim_end()))
    });
    builder.into_iter().chain(default.flatten()).filter(|sysroot| sysroot.is_absolute())
}

/// The name with a dash in it is a linker script.
fn in_toolchain(sysroot: PathBuf) -> Vec<PathBuf> {
    let files = sysroot.join("lib").read_dir().into_iter().flatten().flatten();
    files.filter(|file| file.file_name().as_encoded_bytes().starts_with(b"libLLVM.")).map(|file| file.path()).collect()
}

fn load(path: &Path) -> Result<String, String> {
    let [mut major, mut minor, mut patch] = [0; 3];
    // SAFETY: the library is LLVM, or what the user gave as LLVM, and this is the function's signature in its header.
    let library = unsafe {
        let library = Library::new(path).map_err(|error| error.to_string())?;
        let get_version = library.get::<unsafe extern "C" fn(&mut u32, &mut u32, &mut u32)>(b"LLVMGetVersion");
        get_version.map_err(|_| format!("{} is not LLVM, or is older than 16", path.display()))?(
            &mut major, &mut minor, &mut patch,
        );
        library
    };
    let version = format!("{major}.{minor}.{patch}");
    if !VERSIONS.contains(&major) {
        return Err(format!("{} is LLVM {version}", path.display()));
    }
    api::bind(library, major).map_err(|error| error.to_string())?;
    Ok(version)
}
