//! Where a project is built: in the cache, or in a folder that goes away.

use std::fs;
use std::path::{Path, PathBuf};

use tempfile::TempDir;

use super::ProjectError;

pub struct Workspace {
    folder: PathBuf,
    _temporary: Option<TempDir>,
}

impl Workspace {
    /// Trouble with the cache only costs time.
    pub fn new(cache: Option<&Path>) -> Result<Self, ProjectError> {
        let folder = cache.and_then(|cache| std::path::absolute(cache.join("projects")).ok());
        if let Some(folder) = folder.filter(|it| fs::create_dir_all(it).is_ok() && TempDir::new_in(it).is_ok()) {
            return Ok(Self { folder, _temporary: None });
        }
        let temporary = TempDir::new().map_err(ProjectError::file("write in", std::env::temp_dir()))?;
        Ok(Self { folder: temporary.path().into(), _temporary: Some(temporary) })
    }

    pub fn scratch(&self) -> Result<TempDir, ProjectError> {
        TempDir::new_in(&self.folder).map_err(ProjectError::file("write in", &self.folder))
    }

    fn place<'a>(&self, key: impl IntoIterator<Item = &'a [u8]>, extension: &str) -> PathBuf {
        let mut hasher = blake3::Hasher::new();
        key.into_iter().for_each(|part| _ = hasher.update(blake3::hash(part).as_bytes()));
        self.folder.join(format!("{}.{extension}", &hasher.finalize().to_hex()[..32]))
    }

    /// The file for `key`. Unless it is there, `make` writes it, and it gets its name once it is whole.
    pub fn file<'a>(
        &self,
        key: impl IntoIterator<Item = &'a [u8]>,
        extension: &str,
        make: impl FnOnce(&Path) -> Result<(), ProjectError>,
    ) -> Result<PathBuf, ProjectError> {
        let place = self.place(key, extension);
        if !place.exists() {
            let scratch = self.scratch()?;
            let file = scratch.path().join("output");
            make(&file)?;
            // Another run may have put the same there meanwhile.
            let renamed = fs::rename(file, &place).or_else(|error| if place.exists() { Ok(()) } else { Err(error) });
            renamed.map_err(ProjectError::file("write", &place))?;
        }
        Ok(place)
    }

    /// A folder that lasts for as long as the cache does.
    pub fn folder(&self, key: &[u8]) -> Result<PathBuf, ProjectError> {
        let place = self.place([key], "d");
        fs::create_dir_all(&place).map_err(ProjectError::file("write", &place))?;
        Ok(place)
    }
}
