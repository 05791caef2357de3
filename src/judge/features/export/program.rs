//! Gathers a program's files, so that it builds with nothing from outside its folder.

use std::fs;
use std::path::{Path, PathBuf};

use super::flatten::flatten;
use super::names;
use crate::engine::build::{local_files, Builder, Language};
use crate::engine::bundle::{bundle, BundleFailure, BundleRequest};
use crate::engine::problem::{Content, Source, Standard};
use crate::support::disk::files;
use crate::support::error::{fault, shown, Error, FileContext, Result};
use crate::support::limits::Size;

pub struct PackedProgram {
    /// The main file comes first.
    pub files: Vec<PackedFile>,
    /// The usual extension of its language.
    pub family: String,
    /// The compiler's options that change what the program means: its standard and its macros.
    pub options: Vec<String>,
    /// Whether it is built in the newest standard under which it builds.
    pub tries_standards: bool,
}

#[derive(Clone, PartialEq)]
pub struct PackedFile {
    pub place: String,
    pub bytes: Vec<u8>,
}

impl PackedProgram {
    /// A lone file that uses libraries is bundled. A program with several files keeps them.
    pub fn of(builder: &Builder, source: &Source) -> Result<PackedProgram> {
        let mut program = PackedProgram {
            files: vec![read(source, &source.place, &Content::File(source.main.clone()))?],
            family: source.language.clone().unwrap_or_else(|| files::extension(&source.main)),
            options: Vec::new(),
            tries_standards: source.standard == Standard::NewestThatBuilds,
        };
        for part in &source.linked {
            program.files.push(read(source, &part.place, &part.content)?);
        }
        // A language that is unknown here may be known to the other judge.
        if let Ok(language) = builder.languages.of(source) {
            program.family = language.family().to_string();
            program.options = options(language, source);
            program.add_libraries(builder, language, source)?;
        }
        if matches!(program.family.as_str(), "c" | "cpp") {
            flatten(&mut program.files);
        }
        if program.files.len() == 1 {
            program.files[0].place = names::legal(&files::name(&source.main));
        }
        for file in &program.files {
            if !file.place.split('/').all(names::is_legal) {
                let place = &file.place;
                return Err(fault!(Unsupported, "a package may have no file named {place}"));
            }
        }
        Ok(program)
    }

    pub fn main(&self) -> &PackedFile {
        &self.files[0]
    }

    fn add_libraries(
        &mut self,
        builder: &Builder,
        language: &Language,
        source: &Source,
    ) -> Result<()> {
        let libraries = local_files::scan(language, source, &builder.folder);
        let is_lone_file = source.linked.is_empty() && source.constants.is_empty();
        if !is_lone_file {
            return self.add_beside_main(&libraries);
        }
        // The scan does not find crates.
        if libraries.is_empty() && language.family() != "rs" {
            return Ok(());
        }
        let request = BundleRequest {
            builder,
            source,
            provided: &[],
            compact_above: Size::UNLIMITED,
            defines_online_judge: true,
        };
        let merged = match bundle(&request) {
            Ok(bundle) => bundle.merged,
            // Some headers cannot be inlined, and `testlib.h` is one.
            Err(BundleFailure::Refused(_)) if matches!(language.family(), "c" | "cpp") => {
                return self.add_beside_main(&libraries);
            }
            Err(failure) => return Err(bundle_error(failure)),
        };
        if let Some(edition) = merged.edition {
            self.options.retain(|option| !option.starts_with("--edition="));
            self.options.push(format!("--edition={edition}"));
        }
        self.files[0].bytes = merged.text.into_bytes();
        Ok(())
    }

    /// Adds libraries, each of which the program must name without a folder.
    fn add_beside_main(&mut self, libraries: &[PathBuf]) -> Result<()> {
        let from_outside =
            |library| fault!(Unsupported, "it uses {}, from outside its folder", shown(library));
        for library in libraries {
            let bytes = fs::read(library).reading(library)?;
            let file = PackedFile { place: files::name(library), bytes };
            match self.files.iter().find(|other| other.place == file.place) {
                Some(other) if *other == file => {}
                Some(_) => return Err(from_outside(library)),
                None => self.files.push(file),
            }
        }
        for library in libraries {
            if self.files.iter().any(|file| file.names_by_path(library)) {
                return Err(from_outside(library));
            }
        }
        Ok(())
    }
}

impl PackedFile {
    /// Whether it has a path such as `"../lib/a.h"` or `<lib/a.h>` that ends in the library's name.
    fn names_by_path(&self, library: &Path) -> bool {
        let text = String::from_utf8_lossy(&self.bytes);
        let name = files::name(library);
        text.contains(&format!("/{name}\"")) || text.contains(&format!("/{name}>"))
    }
}

/// The cause of an error that concerns only one program. Ctrl-C stays an error.
pub fn cause_of(error: Error) -> Result<String> {
    match error {
        Error::Fault(fault) if fault.place.is_none() => Ok(fault.cause),
        error => Err(error),
    }
}

fn bundle_error(failure: BundleFailure) -> Error {
    match failure {
        BundleFailure::Refused(reason) => fault!(Unsupported, "{reason}"),
        BundleFailure::DidNotCompile(_) => fault!(Program, "it does not compile as one file"),
        BundleFailure::Error(error) => error,
    }
}

/// Reads a file, and replaces the placeholders of the package's constants.
fn read(source: &Source, place: &str, content: &Content) -> Result<PackedFile> {
    let mut bytes = match content {
        Content::File(path) => fs::read(path).reading(path)?,
        Content::Text(text) => text.clone().into_bytes(),
    };
    if let Ok(text) = std::str::from_utf8(&bytes) {
        let mut text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n");
        for (placeholder, value) in &source.constants {
            text = text.replace(placeholder, value);
        }
        bytes = text.into_bytes();
    }
    Ok(PackedFile { place: place.to_string(), bytes })
}

fn options(language: &Language, source: &Source) -> Vec<String> {
    let mut options = Vec::new();
    let mut standard = None;
    let words = [language.build.as_slice(), &language.flags].concat();
    for (index, word) in words.iter().enumerate() {
        let value = words.get(index + 1).cloned().unwrap_or_default();
        match word.as_str() {
            "--edition" => standard = Some(format!("--edition={value}")),
            "--cfg" | "-D" => options.extend([word.clone(), value]),
            _ if word.starts_with("-std=") || word.starts_with("--edition=") => {
                standard = Some(word.clone());
            }
            _ if word.starts_with("-D") => options.push(word.clone()),
            _ => {}
        }
    }
    if matches!(language.family(), "c" | "cpp") {
        options.extend(source.macros.iter().map(|name| format!("-D{name}")));
        if let Standard::Declared(name) = &source.standard {
            standard = Some(format!("-std={name}"));
        }
    }
    options.extend(standard);
    options
}
