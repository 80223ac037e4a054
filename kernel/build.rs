//! Says what to install if there is no Z3, and lets programs find a Z3 that is not the system's.
//! Each package here that links Z3 has this script. It also tells sweeps whether their lanes will be vectorised.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs, io};

const FOLDER: &str = "Z3_LIBRARY_PATH_OVERRIDE";
const NO_CHECK: &str = "SOUNDBITS_NO_Z3_CHECK";

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-env-changed={FOLDER}\ncargo::rerun-if-env-changed={NO_CHECK}");
    println!("cargo::rustc-env=OPT_LEVEL={}", env::var("OPT_LEVEL").expect("cargo sets it"));
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets it"));
    let chosen = env::var_os(FOLDER).map(PathBuf::from);
    if let Some(folder) = &chosen {
        println!("cargo::rustc-link-arg=-Wl,-rpath,{}", folder.display());
    }
    match chosen.filter(|folder| folder.join("libz3.so").exists()) {
        Some(folder) => offer_to_cargo(&folder, &out.join("z3"))?,
        None if is_set(NO_CHECK) || is_set("DOCS_RS") || system_has_z3(&out) => {}
        None => {
            println!("cargo::error=soundbits needs the Z3 library, 4.8.12 or newer, and none was found.");
            println!("cargo::error=Install it (Debian, Ubuntu: libz3-dev), or run `make` in a checkout to fetch it.");
            println!("cargo::error=If the linker will find it some other way, set {NO_CHECK}=1.");
        }
    }
    Ok(())
}

fn is_set(variable: &str) -> bool {
    env::var_os(variable).is_some()
}

/// A run path does not reach the crates that depend on this one. But `cargo run` and `cargo test`
/// load libraries from the search paths that lie within the target folder.
fn offer_to_cargo(folder: &Path, link: &Path) -> io::Result<()> {
    if link.is_symlink() {
        fs::remove_file(link)?;
    }
    std::os::unix::fs::symlink(fs::canonicalize(folder)?, link)?;
    println!("cargo::rustc-link-search=native={}", link.display());
    Ok(())
}

/// Looks where the `z3-sys` crate will.
fn system_has_z3(out: &Path) -> bool {
    let succeeds = |command: &mut Command| command.output().is_ok_and(|output| output.status.success());
    let linker = env::var_os("RUSTC_LINKER").unwrap_or("cc".into());
    !is_set("Z3_NO_PKG_CONFIG") && succeeds(Command::new("pkg-config").args(["--exists", "z3"]))
        || succeeds(Command::new(linker).args(["-shared", "-lz3", "-o"]).arg(out.join("probe.so")))
}
