//! The files that commands write. Each is checked before the work starts, and replaced whole or not at all.

use std::fmt::Display;
use std::fs::{self, File, Permissions};
use std::io::{self, ErrorKind, Write};
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use soundbits_reports::Stored;
use tempfile::NamedTempFile;

use super::interrupt;
use super::kind::Kind;
use crate::output::{ignore_closed_pipe, stream};

/// The `--json` option.
#[derive(Clone, clap::Args)]
pub struct JsonOption {
    /// Write the report as JSON to FILE, or with `-` to standard output in place of the tables
    #[arg(long, value_name = "FILE")]
    json: Option<PathBuf>,
}

impl JsonOption {
    /// Finds out, before the work starts, whether the report can be written.
    pub fn open(&self) -> Result<Destination> {
        self.json.as_deref().map_or(Ok(Destination::Nowhere), Destination::open)
    }

    pub fn path(&self) -> Option<&Path> {
        self.json.as_deref()
    }
}

/// Where a report goes.
pub enum Destination {
    Nowhere,
    StandardOutput,
    /// A device, a pipe or an inherited descriptor, which cannot be replaced.
    Stream(PathBuf, File),
    /// A regular file, present or not, and not a symbolic link.
    File(PathBuf),
}

impl Destination {
    pub fn open(path: &Path) -> Result<Self> {
        Self::classify(path).with_context(|| cannot_write(path))
    }

    fn classify(path: &Path) -> io::Result<Self> {
        if ["-", "/dev/stdout", "/dev/fd/1"].map(Path::new).contains(&path) {
            return Ok(Self::StandardOutput);
        }
        let is_descriptor = ["/dev/stderr", "/dev/fd", "/proc/self/fd"].iter().any(|start| path.starts_with(start));
        match File::options().append(true).open(path) {
            Ok(file) if is_descriptor || !file.metadata()?.is_file() => return Ok(Self::Stream(path.into(), file)),
            // A name that ends in a slash can only be a folder's.
            Err(error) if error.kind() != ErrorKind::NotFound || path.to_string_lossy().ends_with('/') => {
                return Err(error);
            }
            _ => {}
        }
        // A loop of links would have failed to open.
        let mut target = path.to_path_buf();
        while let Ok(link) = fs::read_link(&target) {
            target = folder_of(&target).join(link);
        }
        try_folder(folder_of(&target))?;
        Ok(Self::File(target))
    }

    /// Stores `report`, and prints `tables` unless the report has taken their place.
    pub fn deliver(self, report: &Stored, tables: impl Display, output: &mut dyn Write) -> Result<()> {
        let is_printed = matches!(self, Self::StandardOutput);
        // One failure must not lose the work both ways.
        let stored = self.store(report, output);
        if is_printed { stored } else { stored.and(stream(output, |output| write!(output, "{tables}"))) }
    }

    pub fn store(self, report: &Stored, output: &mut dyn Write) -> Result<()> {
        self.write(Kind::Report(report.command()), output, |out| report.write_json(out))
    }

    /// A file gets all that `write` writes, or stays as it was.
    pub fn write(
        self,
        kind: Kind,
        output: &mut dyn Write,
        write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> Result<()> {
        self.admit(kind)?;
        match self {
            Self::Nowhere => Ok(()),
            Self::StandardOutput => stream(output, write),
            Self::Stream(path, mut file) => ignore_closed_pipe(write(&mut file)).with_context(|| cannot_write(&path)),
            Self::File(path) => replace(&path, |mut file| write(&mut file)).with_context(|| cannot_write(&path)),
        }
    }

    /// Fails if writing here would replace a file of another kind.
    pub fn admit(&self, kind: Kind) -> Result<()> {
        let Some(file) = self.file() else { return Ok(()) };
        ensure!(
            kind.may_replace(file).with_context(|| cannot_write(file))?,
            "the output would replace {}, which is not {kind}: name another file, or remove that one",
            file.display()
        );
        Ok(())
    }

    /// Fails if writing here would replace `input`.
    pub fn spare(&self, input: &Path) -> Result<()> {
        ensure!(!self.replaces(input), "the output would replace {}", input.display());
        Ok(())
    }

    /// Whether it is the file at `input`, which for `-` is the one behind standard input.
    pub fn replaces(&self, input: &Path) -> bool {
        let input = if input == "-" { Path::new("/dev/stdin") } else { input };
        self.file().is_some_and(|file| real_path(file) == real_path(input))
    }

    /// The file that would be replaced.
    pub fn file(&self) -> Option<&Path> {
        if let Self::File(path) = self { Some(path) } else { None }
    }
}

fn replace(path: &Path, write: impl FnOnce(&File) -> io::Result<()>) -> io::Result<()> {
    interrupt::deferred(|| {
        let temporary = temporary_file_in(folder_of(path))?;
        let file = temporary.as_file();
        if let Ok(old) = fs::metadata(path) {
            file.set_permissions(old.permissions())?;
        }
        write(file)?;
        file.sync_all()?;
        temporary.persist(path)?;
        Ok(())
    })
}

fn try_folder(folder: &Path) -> io::Result<()> {
    interrupt::deferred(|| temporary_file_in(folder).map(drop))
}

/// It has the permissions of any new file, and goes away when it is dropped.
fn temporary_file_in(folder: &Path) -> io::Result<NamedTempFile> {
    let created =
        tempfile::Builder::new().prefix(".soundbits-").permissions(Permissions::from_mode(0o666)).tempfile_in(folder);
    // The error would name a file that the user never asked for.
    created.map_err(|error| match error.kind() {
        ErrorKind::NotFound => io::Error::other(format!("there is no folder {} to hold files", folder.display())),
        kind => kind.into(),
    })
}

/// Makes `folder` if need be, and checks that files can be made in it.
pub fn prepare_folder(folder: &Path) -> Result<()> {
    fs::create_dir_all(folder).and_then(|()| try_folder(folder)).with_context(|| cannot_write(folder))
}

/// One spelling for the file at `path`, present or not.
fn real_path(path: &Path) -> PathBuf {
    let absent = |_| fs::canonicalize(folder_of(path)).map(|folder| folder.join(path.file_name().unwrap_or_default()));
    fs::canonicalize(path).or_else(absent).unwrap_or_else(|_| path.into())
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

fn cannot_write(path: &Path) -> String {
    format!("cannot write to {}", path.display())
}
