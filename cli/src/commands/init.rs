//! `soundbits init`

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context as _, Error, Result, ensure};
use soundbits_import::project::{MANIFEST, first_manifest};
use soundbits_reports::Status;

use super::context::Context;

/// The first of these that matches any file gives the sources.
const USUAL_SOURCES: [&str; 8] = ["src/lib.rs", "*.c", "src/*.c", "*.cpp", "src/*.cpp", "*.cc", "src/*.cc", "*.rs"];
/// The state's type may be in one of these.
const USUAL_HEADERS: [&str; 4] = ["*.h", "src/*.h", "*.hpp", "src/*.hpp"];

#[derive(clap::Args)]
pub struct Init {
    /// The files that hold the analysis [default: those here or in src]
    #[arg(value_name = "SOURCE")]
    sources: Vec<PathBuf>,
}

impl Init {
    pub fn run(mut self, context: Context) -> Result<Status> {
        ensure!(!Path::new(MANIFEST).exists(), "there is a {MANIFEST} here already: edit it, or move it away");
        for pattern in USUAL_SOURCES {
            if self.sources.is_empty() {
                self.sources = glob::glob(pattern)?.collect::<Result<_, _>>()?;
            }
        }
        let read = |path: &PathBuf| {
            let text = fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
            Ok((path.display().to_string(), String::from_utf8_lossy(&text).into_owned()))
        };
        let (sources, folder) = (self.sources.iter().map(read).collect::<Result<Vec<_>>>()?, std::env::current_dir()?);
        let name = folder.file_name().unwrap_or_default().to_string_lossy();
        let headers = USUAL_HEADERS.into_iter().flat_map(glob::glob).flatten().flatten();
        let headers = Vec::from_iter(headers.filter_map(|path| Some(read(&path).ok()?.1)));
        let manifest = first_manifest(&name, &sources, &headers).map_err(Error::msg)?;
        let written = File::create_new(MANIFEST).and_then(|mut file| file.write_all(manifest.as_bytes()));
        written.with_context(|| format!("cannot write {MANIFEST}"))?;
        writeln!(
            context.output,
            "wrote {MANIFEST}: check its guesses, and then run `{} prove --project .`",
            context.program
        )?;
        Ok(Status::Holds)
    }
}
