//! Compiles a project with its wrappers to IR.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::sync::Arc;

use itertools::Itertools;
use rayon::prelude::*;
use regex::{Captures, Regex};
use soundbits_llvm::ir::Source as Place;
use soundbits_llvm::{Input, Stub};

use super::language::{Language, PREFIX};
use super::machine_code::Backend;
use super::manifest::Text;
use super::plan::is_wanted;
use super::wrapper::{Source, symbol};
use super::{Project, ProjectError};
use crate::machine::Code;

/// What the compilers call their standard input.
const UNNAMED: [&str; 2] = ["<stdin>", "<anon>"];

/// Each stub, with the manifest's name for the function that it replaces.
type Stubs<'a> = Vec<(Stub, &'a Text)>;

/// The project as it is with one list of flags.
pub struct Build {
    pub code: Arc<Code>,
    /// The symbol of each label's function.
    pub symbols: BTreeMap<String, String>,
    /// The files in its debug information that are not the project's own code.
    pub glue: Arc<[String]>,
    pub backend: Arc<Backend>,
}

impl Build {
    /// With the wrappers for the calls of these `numbers`.
    pub fn of(project: &Project, flags: &[String], numbers: &[usize]) -> Result<Self, ProjectError> {
        let (source, stubs) = project.source(numbers)?;
        let compile = |text: &str| {
            let bitcode = project.toolchain.compile(text, flags, &project.workspace);
            Ok(Input::new("the project's IR", &bitcode.map_err(|error| project.reworded(error, &source))?[..])?)
        };
        let linked = &project.manifest.contents.linked;
        let others = linked.par_iter().map(|it| compile(&project.included(it, &project.root)?));
        let (own, others) = rayon::join(|| compile(&source.text), || others.collect::<Vec<_>>());
        let others = others.into_iter().collect::<Result<Vec<_>, ProjectError>>()?;
        let linked = own?.link(&others, PREFIX, &stubs.iter().map(|it| it.0.clone()).collect_vec())?;
        if let Some((label, cause)) = linked.misfits.first() {
            let (_, function) = stubs.iter().find(|it| it.0.function == *label).expect("it is one of them");
            return Err(project
                .manifest
                .error(function, format!("{} cannot be replaced: {cause}", function.get_ref())));
        }
        let mut module = Input::new("the project's IR", &linked.bitcode[..])?.read_in_detail()?;
        let mut files = BTreeSet::new();
        for detail in module.functions.iter_mut().filter_map(|function| function.detail.as_mut()) {
            let places = detail.instructions.values_mut().map(|it| &mut it.source).chain([&mut detail.source]);
            for place in places.flatten() {
                project.relocate(place, &source);
                files.insert(place.0.as_str());
            }
        }
        let glue = files.into_iter().filter(|file| !project.owns(file)).map(String::from).collect();
        let (toolchain, workspace) = (project.toolchain.clone(), project.workspace.clone());
        let backend = Arc::new(Backend { bitcode: linked.bitcode, toolchain, workspace });
        let build = Self { code: Arc::new(Code::new(module)), symbols: linked.symbols, glue, backend };
        let lost = "the compiler left this rule's code out: check the `flags`, and what the sources leave open";
        match numbers.iter().find(|&&number| build.function(&symbol("call", number)).is_none()) {
            Some(&number) => Err(project.manifest.error_at(project.plan.calls[number].code.line, lost)),
            None => Ok(build),
        }
    }

    /// The position of the function of this symbol, if it has a body.
    pub fn function(&self, symbol: &str) -> Option<usize> {
        self.code.module.globals.iter().find(|global| global.name == symbol)?.function
    }
}

impl Project {
    /// What brings in the file at this path from `folder`.
    fn included(&self, path: &Text, folder: &std::path::Path) -> Result<String, ProjectError> {
        let file = folder.join(path.get_ref());
        let name = file.to_str().filter(|name| !name.contains(|it: char| it == '"' || it == '\\' || it.is_control()));
        match name {
            Some(name) if file.is_file() => Ok(self.toolchain.language.include(name)),
            Some(_) => Err(self.manifest.error(path, format!("there is no file {}", file.display()))),
            None => {
                Err(self.manifest.error(path, "a source's path has no quote, no backslash and no control character"))
            }
        }
    }

    /// With the wrappers for the calls of these `numbers`.
    fn source(&self, numbers: &[usize]) -> Result<(Source<'_>, Stubs<'_>), ProjectError> {
        let (manifest, language) = (&self.manifest, self.toolchain.language);
        let includes = manifest.contents.sources.get_ref().iter().map(|it| Ok((it, self.included(it, &self.root)?)));
        let mut includes = includes.collect::<Result<Vec<_>, ProjectError>>()?;
        // A crate's root cannot be included, so the wrappers follow its text.
        let root = (language == Language::Rust).then(|| self.root.join(includes.remove(0).0.get_ref()));
        let own = root.map(|root| fs::read_to_string(&root).map_err(ProjectError::file("read", root))).transpose()?;
        let mut source = Source::new(language, &self.plan.schemas, &own.unwrap_or_default());
        for helpers in manifest.contents.helpers.iter() {
            includes.push((helpers, self.included(helpers, &manifest.folder)?));
        }
        includes.iter().for_each(|(path, line)| source.line(manifest.line(path), line));
        source.prelude();

        let (mut stubs, mut labels) = (Vec::new(), 0..);
        let mut label = |function: &Text| {
            let name = symbol("stub", labels.next().expect("there is no last number"));
            source.label(&name, &manifest.snippet(function));
            name
        };
        for entry in manifest.contents.stubs.iter().filter(|it| is_wanted(it.when.as_ref(), &self.flags)) {
            let by = entry.by.as_ref().map(&mut label);
            stubs.extend(entry.functions.iter().map(|it| (Stub { function: label(it), by: by.clone() }, it)));
        }
        numbers.iter().flat_map(|&number| self.plan.calls[number].states()).unique().for_each(|it| source.state(it));
        numbers.iter().for_each(|&number| source.call(number, &self.plan.calls[number]));
        Ok((source, stubs))
    }

    /// Whether a file, as it is shown, is under the root or beside a source, and is more than glue.
    fn owns(&self, file: &str) -> bool {
        let (contents, path) = (&self.manifest.contents, self.root.join(file));
        let sources = contents.sources.get_ref().iter().chain(&contents.linked).map(|it| self.root.join(it.get_ref()));
        let mut folders = sources.filter_map(|source| Some(source.parent()?.to_owned())).chain([self.root.clone()]);
        let is_glue = file == self.manifest.shown || contents.helpers.iter().any(|it| it.get_ref() == file);
        let is_of_a_library = contents.library.iter().any(|it| path.starts_with(self.root.join(it.get_ref())));
        !is_glue && !is_of_a_library && path.is_file() && folders.any(|folder| path.starts_with(folder))
    }

    /// Gives a wrapper's line as the manifest's, and a file by its path from the project's root.
    fn relocate(&self, (file, line): &mut Place, source: &Source) {
        let contents = &self.manifest.contents;
        if UNNAMED.contains(&file.as_str()) {
            match source.origins.get((*line as usize).wrapping_sub(1)).copied().flatten() {
                Some(origin) => (*file, *line) = (self.manifest.shown.clone(), origin as u32),
                None => file.clone_from(contents.sources.get_ref()[0].get_ref()),
            }
            return;
        }
        let path = self.toolchain.folder.join(&*file);
        // Rust's own library has relative paths too.
        if self.toolchain.language == Language::Rust && !path.exists() {
            return;
        }
        let helpers = contents.helpers.as_ref().filter(|it| path.ends_with(it.get_ref()) && path.file_name().is_some());
        if let Some(shown) =
            path.strip_prefix(&self.root).ok().and_then(|it| it.to_str()).or(helpers.map(|it| it.get_ref().as_str()))
        {
            *file = shown.into();
        }
    }

    /// The compiler's complaint, with the places that the user knows.
    fn reworded(&self, error: ProjectError, source: &Source) -> ProjectError {
        let ProjectError::Tool(said) = error else { return error };
        let place = |found: &Captures| {
            let mut place = (found[1].to_owned(), found[2].parse().unwrap_or(0));
            self.relocate(&mut place, source);
            format!("{}:{}:", place.0, place.1)
        };
        let places = Regex::new(r"(?m)^([^:\n]+):([0-9]+):[0-9]+:").expect("it is valid");
        ProjectError::Tool(places.replace_all(&said, place).lines().unique().join("\n"))
    }
}
