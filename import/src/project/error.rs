//! Why a project cannot be loaded.

use std::path::PathBuf;

use soundbits_llvm::ReadError;

/// Why a project cannot be loaded. A single rule that cannot be is [refused](super::Loaded::refused) instead.
#[derive(Debug, thiserror::Error)]
#[expect(missing_docs, reason = "the messages say it")]
pub enum ProjectError {
    #[error("{} is no manifest, has no soundbits.toml, and is no source tree of {known}. `soundbits init` writes one", path.display())]
    NoManifest { path: PathBuf, known: String },
    #[error("{file}:{line}: {cause}")]
    Manifest { file: String, line: usize, cause: String },
    #[error("cannot {action} {}: {cause}", path.display())]
    File { action: &'static str, path: PathBuf, cause: std::io::Error },
    #[error("{0}")]
    Tool(String),
    #[error(transparent)]
    Read(#[from] ReadError),
}

impl ProjectError {
    pub(super) fn file(action: &'static str, path: impl Into<PathBuf>) -> impl FnOnce(std::io::Error) -> Self {
        move |cause| Self::File { action, path: path.into(), cause }
    }
}

/// As in `: did you mean "add"?`, if one of the `names` is near.
pub fn suggestion<'a>(text: &str, names: impl IntoIterator<Item = &'a str>) -> String {
    let distances = names.into_iter().map(|name| (strsim::osa_distance(&text.to_lowercase(), name), name));
    let nearest = distances.min().filter(|&(distance, _)| distance <= (text.len() / 3).max(1));
    nearest.map(|(_, name)| format!(": did you mean {name:?}?")).unwrap_or_default()
}
