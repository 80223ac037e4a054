//! The manifests that soundbits brings for well-known source trees.

use std::fs;
use std::path::{Path, PathBuf};

use super::workspace::Workspace;
use super::{MANIFEST, ProjectError};

pub struct Shipped {
    pub title: &'static str,
    /// Its folder in the repository.
    pub folder: &'static str,
    /// A file that only such a tree has.
    landmark: &'static str,
    files: [(&'static str, &'static str); 3],
}

macro_rules! shipped {
    ($title:literal, $folder:literal, $helpers:literal, $landmark:literal) => {
        Shipped { title: $title, folder: $folder, landmark: $landmark, files: shipped!($folder: "soundbits.toml" $helpers "configure.sh") }
    };
    ($folder:literal: $($file:literal)*) => { [$(($file, include_str!(concat!("../../../", $folder, "/", $file)))),*] };
}

pub const SHIPPED: [Shipped; 3] = [
    shipped!("Linux", "projects/linux", "helpers.c", "kernel/bpf/verifier.c"),
    shipped!("LLVM", "projects/llvm", "helpers.h", "llvm/lib/Support/KnownBits.cpp"),
    shipped!("QEMU", "projects/qemu", "helpers.c", "tcg/optimize.c"),
];

impl Shipped {
    pub fn for_tree(tree: &Path) -> Option<&'static Self> {
        SHIPPED.iter().find(|shipped| tree.join(shipped.landmark).is_file())
    }

    /// Writes its files where the compiler can read them, and gives the manifest's path.
    pub fn unpack(&self, workspace: &Workspace) -> Result<PathBuf, ProjectError> {
        let folder = workspace.file(self.files.map(|(_, text)| text.as_bytes()), "project", |folder| {
            let write = || self.files.iter().try_for_each(|(name, text)| fs::write(folder.join(name), text));
            fs::create_dir(folder).and_then(|()| write()).map_err(ProjectError::file("write", folder))
        })?;
        Ok(folder.join(MANIFEST))
    }
}
