//! The manual's pages, as their fenced blocks.

use std::fs;
use std::path::{Path, PathBuf};

pub fn repository() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap()
}

/// Every file under `folder`, from the repository's root, but for hidden ones and build output.
pub fn files(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(repository().join(folder)).unwrap().map(Result::unwrap);
    let kept = entries.filter(|it| it.file_name() != "target" && !it.file_name().to_string_lossy().starts_with('.'));
    let expand = |entry: fs::DirEntry| {
        let path = folder.join(entry.file_name());
        if entry.path().is_dir() { files(&path) } else { vec![path] }
    };
    kept.flat_map(expand).collect()
}

pub struct Page {
    /// From the repository's root.
    #[allow(dead_code, reason = "the guides' tests share this file")]
    pub path: PathBuf,
    pub blocks: Vec<Block>,
}

pub struct Block {
    /// `PAGE:LINE`.
    pub place: String,
    /// The words after the opening fence: a language, and then marks.
    words: Vec<String>,
    pub text: String,
}

impl Page {
    pub fn all() -> Vec<Self> {
        let paths = files(Path::new("docs")).into_iter().filter(|path| path.extension().is_some_and(|it| it == "md"));
        let read = |path: PathBuf| Self::parse(&path, &fs::read_to_string(repository().join(&path)).unwrap());
        paths.chain(["README.md".into()]).map(read).collect()
    }

    pub fn parse(path: &Path, markdown: &str) -> Self {
        let (mut blocks, mut lines) = (Vec::new(), markdown.lines().zip(1..));
        while let Some((opening, number)) = lines.find(|(line, _)| line.trim_start().starts_with("```")) {
            let words = opening.trim_start().trim_start_matches('`');
            let fence = opening.strip_suffix(words).unwrap();
            let indent = fence.trim_end_matches('`');
            let body = lines.by_ref().map(|(line, _)| line).take_while(|line| line.trim() != fence.trim());
            blocks.push(Block {
                place: format!("{}:{number}", path.display()),
                words: words.split([' ', ',']).filter(|word| !word.is_empty()).map(String::from).collect(),
                text: body.map(|line| format!("{}\n", line.strip_prefix(indent).unwrap_or(line))).collect(),
            });
        }
        Self { path: path.into(), blocks }
    }
}

impl Block {
    pub fn has(&self, word: &str) -> bool {
        self.words.iter().any(|it| it == word)
    }

    /// The value of each mark `key=VALUE`.
    pub fn values(&self, key: &str) -> impl Iterator<Item = &str> {
        self.words.iter().filter_map(move |word| word.strip_prefix(key)?.strip_prefix('='))
    }
}
