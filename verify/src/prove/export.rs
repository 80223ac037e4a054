//! Writes the queries behind a theorem, for other solvers to check.

use std::fmt::Write;
use std::path::Path;
use std::sync::Mutex;
use std::{fs, io};

use rustc_hash::FxHashSet;

use soundbits_kernel::Theorem;

/// Writes each theorem once: a rule's into the folder, and those that it rests on into `lemmas/`.
pub struct Exporter<'a> {
    folder: &'a Path,
    written: Mutex<FxHashSet<String>>,
}

impl<'a> Exporter<'a> {
    pub fn new(folder: &'a Path) -> io::Result<Self> {
        fs::create_dir_all(folder.join("lemmas"))?;
        Ok(Self { folder, written: Mutex::default() })
    }

    pub fn export(&self, name: &str, theorem: &Theorem) -> io::Result<()> {
        self.write(&format!("{}.smt2", plain(name)), theorem)
    }

    fn write(&self, file: &str, theorem: &Theorem) -> io::Result<()> {
        let (query, premises) = theorem.proof().expect("the kernel keeps proofs");
        let mut text = String::new();
        let mut listed = FxHashSet::default();
        for premise in premises {
            let hash = blake3::hash(&premise.statement().to_bytes()).to_hex();
            let premise_file = format!("lemmas/{}-{}.smt2", plain(premise.name()), &hash[..16]);
            if listed.insert(hash) {
                writeln!(text, "; assumes instances of {premise_file}").unwrap();
            }
            let is_new = self.written.lock().unwrap().insert(premise_file.clone());
            if is_new {
                self.write(&premise_file, premise)?;
            }
        }
        fs::write(self.folder.join(file), format!("{text}(set-info :status unsat)\n{}(check-sat)\n", query.script()))
    }
}

/// Keeps a name from leaving the folder or its comment line.
fn plain(name: &str) -> String {
    name.replace(|c: char| !c.is_ascii_alphanumeric() && !"-.@".contains(c), "_")
}
