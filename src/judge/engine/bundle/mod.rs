//! From a solution and the libraries that it uses to one file.
//!
//! Each language has its own way: C and C++ inline text, Rust turns crates into modules and prunes
//! them, and Python embeds modules behind an importer. None is trusted blindly. The preprocessor
//! or the type checker confirms the result, and `submit` judges it.

mod c;
mod python;
mod rust;
mod writer;

use std::path::{Path, PathBuf};

use crate::engine::build::{java, Builder};
use crate::engine::problem::{Merged, Source};
use crate::support::disk::{files, text};
use crate::support::error::{shown, Error, Result};
use crate::support::limits::Size;

/// Far more than any judge takes. It ends a runaway.
const LARGEST: Size = Size::from_mib(16);

pub struct Request<'a> {
    /// Its languages have the user's libraries, and no local flags.
    pub builder: &'a Builder<'a>,
    pub source: &'a Source,
    /// The libraries that the judge has, which are left out.
    pub provided: &'a [String],
    /// A larger bundle loses its libraries' indentation and comments.
    pub roomy_up_to: Size,
}

pub struct Bundle {
    pub merged: Merged,
    /// Where the local copies of the provided libraries are.
    pub search: Vec<PathBuf>,
    /// The headers that it takes from a folder which the user has called the system's.
    pub system_headers: Vec<String>,
}

pub enum Failure {
    /// What cannot be bundled, with the way out.
    Refused(String),
    /// With what the compiler said.
    DidNotCompile(String),
    Error(Error),
}

impl From<Error> for Failure {
    fn from(error: Error) -> Failure {
        Failure::Error(error)
    }
}

type Bundled<T> = std::result::Result<T, Failure>;

/// A solution that uses no library comes back as it is.
pub fn bundle(request: &Request) -> Bundled<Bundle> {
    let (source, languages) = (request.source, request.builder.languages);
    let language = languages.of(source)?;
    match language.family() {
        "c" | "cpp" => c::bundle(request, language),
        "rs" => rust::bundle(request, language),
        "py" => python::bundle(request, language),
        _ => {
            let bundle = Bundle::unchanged(source)?;
            let folders = [&[source.main.with_file_name("")], &language.library[..]].concat();
            match java::local_package(&bundle.merged.text, &folders) {
                Some(name) if matches!(language.family(), "java" | "kt") => Err(Failure::Refused(format!(
                    "it imports the package {name}, and a package cannot be bundled; paste its classes in"
                ))),
                _ => Ok(bundle),
            }
        }
    }
}

impl Bundle {
    pub fn unchanged(source: &Source) -> Result<Bundle> {
        let text = text::read_verbatim(&source.main)?;
        Ok(Bundle::of(Merged { text, ..Merged::default() }))
    }

    fn of(merged: Merged) -> Bundle {
        Bundle { merged, search: Vec::new(), system_headers: Vec::new() }
    }

    /// What to build in the place of the solution.
    pub fn standing_for(&self, source: &Source) -> Source {
        Source {
            merged: Some(self.merged.clone().into()),
            place: format!("Main.{}", files::extension(&source.main)),
            search: self.search.clone(),
            ..Source::file(&source.main)
        }
    }

    /// The files that take the most room, with how many bytes.
    pub fn largest_parts(&self) -> Vec<(String, usize)> {
        let mut sizes = std::collections::BTreeMap::new();
        for (number, line) in (1..).zip(self.merged.text.split_inclusive('\n')) {
            if let Some((path, _)) = self.merged.origin_of(number) {
                *sizes.entry(path).or_insert(0) += line.len();
            }
        }
        let mut parts = Vec::from_iter(sizes.into_iter().map(|(path, size)| (shown(path), size)));
        parts.sort_by_key(|(_, size)| std::cmp::Reverse(*size));
        parts.truncate(5);
        parts
    }
}

impl Request<'_> {
    /// `name` is a path such as `atcoder/dsu` or `numpy.linalg`.
    fn is_provided(&self, name: &str) -> bool {
        let covers = |library: &String| {
            let library = library.trim_end_matches('/');
            let rest = name.strip_prefix(library).or(name.strip_prefix(&library.replace('-', "_")));
            rest.is_some_and(|rest| rest.is_empty() || rest.starts_with(['/', '.']))
        };
        self.provided.iter().any(covers)
    }

    /// Has `write` make the bundle roomy or, if that is too large, compact.
    fn fit(&self, write: impl Fn(bool) -> Bundled<Merged>) -> Bundled<Merged> {
        match write(false)? {
            roomy if roomy.text.len() as u64 <= self.roomy_up_to.0 => Ok(roomy),
            _ => write(true),
        }
    }
}

/// A source file with LF line ends.
fn read(path: &Path) -> Result<String> {
    text::read_small(path, LARGEST)
}

/// Whether a comment must stay, since a licence may demand that.
fn is_notice(comment: &str) -> bool {
    let comment = comment.to_lowercase();
    ["copyright", "licen", "spdx", "©"].iter().any(|word| comment.contains(word))
}
