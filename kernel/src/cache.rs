//! The set of things already proved, as a file of hashes.
//!
//! An entry is the hash and nothing else, so damage can lose entries but cannot forge one. Entries
//! are only appended, a line in one write, so runs can share the file and can be killed.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::Path;
use std::sync::{Arc, Mutex, MutexGuard, OnceLock};

use rustc_hash::FxHashSet;

use super::solver_version;

pub(crate) type Key = blake3::Hash;

/// The source of all that stands between a statement and its theorem.
const TRUSTED_SOURCE: [&str; 13] = [
    include_str!("term/calls.rs"),
    include_str!("term/eval.rs"),
    include_str!("term/sorts.rs"),
    include_str!("term/graph.rs"),
    include_str!("term/formula.rs"),
    include_str!("term/word.rs"),
    include_str!("answer.rs"),
    include_str!("bit_vectors.rs"),
    include_str!("cache.rs"),
    include_str!("integers.rs"),
    include_str!("memory.rs"),
    include_str!("solver.rs"),
    include_str!("theorem.rs"),
];

/// What has been proved by this very prover and solver. Its clones share that.
#[derive(Clone)]
pub struct Cache {
    prover: Key,
    /// The file as it was opened. It is parsed on first use, since many runs look nothing up.
    stored: Arc<Vec<u8>>,
    keys: Arc<OnceLock<Mutex<FxHashSet<Key>>>>,
    file: Option<Arc<File>>,
}

impl Cache {
    /// A cache that starts empty and is not saved.
    pub fn in_memory() -> Self {
        let mut prover = blake3::Hasher::new();
        for part in TRUSTED_SOURCE.into_iter().chain([solver_version()]) {
            prover.update(blake3::hash(part.as_bytes()).as_bytes());
        }
        Self { prover: prover.finalize(), stored: Arc::default(), keys: Arc::default(), file: None }
    }

    /// The cache in `folder`, which is made if need be.
    pub fn open(folder: &Path) -> io::Result<Self> {
        let (cache, mut stored) = (Self::in_memory(), Vec::new());
        fs::create_dir_all(folder)?;
        let path = folder.join(format!("{}.proved", &cache.prover.to_hex()[..16]));
        let mut file = File::options().read(true).append(true).create(true).open(path)?;
        file.read_to_end(&mut stored)?;
        Ok(Self { stored: stored.into(), file: Some(file.into()), ..cache })
    }

    /// Keeps a caller's own `note` for later runs. No theorem rests on one.
    pub fn note(&self, note: &[u8]) {
        self.insert(self.key("note", note));
    }

    /// Whether `note` was kept.
    pub fn has_note(&self, note: &[u8]) -> bool {
        self.contains(&self.key("note", note))
    }

    fn keys(&self) -> MutexGuard<'_, FxHashSet<Key>> {
        let stored = self.stored.split(|&byte| byte == b'\n').filter_map(|line| Key::from_hex(line).ok());
        self.keys.get_or_init(|| Mutex::new(stored.collect())).lock().unwrap()
    }

    pub(crate) fn key(&self, kind: &str, content: &[u8]) -> Key {
        let mut hasher = blake3::Hasher::new_keyed(self.prover.as_bytes());
        hasher.update(kind.as_bytes()).update(b"\0").update(content).finalize()
    }

    pub(crate) fn contains(&self, key: &Key) -> bool {
        self.keys().contains(key)
    }

    pub(crate) fn insert(&self, key: Key) {
        let is_new = self.keys().insert(key);
        if let (true, Some(mut file)) = (is_new, self.file.as_deref()) {
            // The leading newline ends a torn entry. An entry that cannot be written only costs time.
            let _ = file.write_all(format!("\n{}", key.to_hex()).as_bytes());
        }
    }
}
