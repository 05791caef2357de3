//! Merges a solution and the libraries that it uses into one file.
//!
//! Each language has its own way: C and C++ inline text, Rust turns crates into modules and prunes
//! them, and Python embeds modules behind an importer. A C, C++ or Rust bundle is then checked by
//! the compiler, and `submit` runs every bundle on the problem's cases.
//!
//! In this folder, "the judge" is the online judge that will compile the bundle.

mod c;
mod interrupt;
mod python;
mod rust;
mod writer;

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use crate::engine::build::{go, java, local_files, Builder, Language};
use crate::engine::problem::{Merged, Source};
use crate::support::disk::{files, text};
use crate::support::error::{shown, Error, Result};
use crate::support::limits::Size;
use writer::CodeLayout;

/// This is far more than any judge accepts. The limit only stops a bundle that would grow for ever.
const LARGEST_BUNDLE: Size = Size::from_mib(16);

/// A comment with one of these words is a notice, which a licence may forbid us to remove.
const NOTICE_WORDS: [&str; 4] = ["copyright", "licen", "spdx", "©"];

pub struct BundleRequest<'a> {
    pub builder: &'a Builder<'a>,
    pub source: &'a Source,
    /// The names of the libraries that the judge provides. They are left out of the bundle.
    pub provided: &'a [String],
    /// In a bundle that is larger than this, the libraries lose their indentation and comments.
    pub compact_above: Size,
    /// Whether the judge builds with the macro `ONLINE_JUDGE` defined.
    pub defines_online_judge: bool,
}

/// The one file to submit, with what is needed to build it here and to warn the user.
#[derive(Default)]
pub struct Bundle {
    pub merged: Merged,
    /// The folders that hold this machine's copies of the provided libraries.
    pub search: Vec<PathBuf>,
    /// The headers that the bundle takes from a folder which the user has declared a system folder.
    pub system_headers: Vec<String>,
    /// The headers that the judge may need, and that could not be inlined.
    pub headers_left_out: Vec<String>,
}

/// How much of a bundle comes from one file.
pub struct FileShare {
    pub path: PathBuf,
    pub bytes: usize,
}

/// Why there is no bundle.
pub enum BundleFailure {
    /// The text says what cannot be bundled, and what to do about it.
    Refused(String),
    /// The text is what the compiler printed.
    DidNotCompile(String),
    Error(Error),
}

impl From<Error> for BundleFailure {
    fn from(error: Error) -> BundleFailure {
        BundleFailure::Error(error)
    }
}

type BundleResult<T> = std::result::Result<T, BundleFailure>;

/// Bundles a program in any language. One that uses no library is returned unchanged.
pub fn bundle(request: &BundleRequest) -> BundleResult<Bundle> {
    let language = request.builder.languages.of(request.source)?;
    let result = interrupt::interruptibly(|| match language.family() {
        "c" | "cpp" => c::bundle(request, language),
        "rs" => rust::bundle(request, language),
        "py" => python::bundle(request, language),
        "java" | "kt" | "go" => unchanged_unless_it_imports_a_package(request.source, language),
        _ => Ok(Bundle::unchanged(request.source)?),
    });
    request.builder.session.check_cancelled()?;
    result
}

/// Like [`bundle`], but refuses a bundle with a file that the sandbox denies the solution. A bundler
/// is not confined, and could otherwise read any file for it.
pub fn bundle_solution(request: &BundleRequest) -> BundleResult<Bundle> {
    let bundle = bundle(request)?;
    if !request.builder.session.is_confined() {
        return Ok(bundle);
    }
    let language = request.builder.languages.of(request.source)?;
    let mut readable = local_files::search_folders(language, &request.builder.folder).own;
    readable.extend_from_slice(&request.builder.languages.granted.reads);
    readable.push(request.source.main.clone());
    let bundled: BTreeSet<&PathBuf> =
        bundle.merged.origins.iter().map(|origin| &origin.file).collect();
    for file in bundled {
        if !readable.iter().any(|granted| files::holds(granted, file)) {
            let file = shown(file);
            return Err(BundleFailure::Refused(format!(
                "the sandbox does not let it read {file}; name that folder under [library] in dojang.toml"
            )));
        }
    }
    Ok(bundle)
}

/// One Java, Kotlin or Go file cannot hold a second package.
fn unchanged_unless_it_imports_a_package(
    source: &Source,
    language: &Language,
) -> BundleResult<Bundle> {
    let bundle = Bundle::unchanged(source)?;
    let text = &bundle.merged.text;
    let package = if language.family() == "go" {
        go::local_package(text, &source.main)
    } else {
        let mut folders = vec![source.main.with_file_name("")];
        folders.extend_from_slice(&language.library);
        java::local_package(text, &folders)
    };
    match package {
        Some(name) => Err(BundleFailure::Refused(format!(
            "it imports the package {name}, and a package cannot be bundled; paste its code in"
        ))),
        None => Ok(bundle),
    }
}

impl Bundle {
    /// The solution's own file, byte for byte.
    pub fn unchanged(source: &Source) -> Result<Bundle> {
        let text = text::read_verbatim(&source.main)?;
        Ok(Bundle::of(Merged { text, ..Merged::default() }))
    }

    fn of(merged: Merged) -> Bundle {
        Bundle { merged, ..Bundle::default() }
    }

    /// Wraps the bundle in a `Source`, which can be built in place of the solution.
    pub fn standing_for(&self, source: &Source) -> Source {
        Source {
            merged: Some(self.merged.clone().into()),
            place: format!("Main.{}", files::extension(&source.main)),
            search: self.search.clone(),
            ..Source::file(&source.main)
        }
    }

    /// The few files that take the most room in the bundle, the largest first.
    pub fn largest_files(&self) -> Vec<FileShare> {
        const MOST_LISTED: usize = 5;
        let mut bytes_by_file = BTreeMap::new();
        for (index, line) in self.merged.text.split_inclusive('\n').enumerate() {
            if let Some((path, _)) = self.merged.origin_of(index + 1) {
                *bytes_by_file.entry(path).or_insert(0) += line.len();
            }
        }
        let mut shares = Vec::new();
        for (path, bytes) in bytes_by_file {
            shares.push(FileShare { path: path.to_path_buf(), bytes });
        }
        shares.sort_by_key(|share| Reverse(share.bytes));
        shares.truncate(MOST_LISTED);
        shares
    }
}

impl BundleRequest<'_> {
    /// Whether the judge has a header, a module or a crate, such as `atcoder/dsu` or
    /// `numpy.linalg`.
    fn is_provided(&self, name: &str) -> bool {
        self.provided.iter().any(|library| {
            // The crate `ordered-float` is `ordered_float` in code.
            belongs_to(name, library) || belongs_to(name, &library.replace('-', "_"))
        })
    }

    /// Whether a bundle is small enough to keep the layout of its libraries.
    fn fits(&self, merged: &Merged) -> bool {
        Size(merged.text.len() as u64) <= self.compact_above
    }

    /// Writes the bundle with its original layout. If that is too large, writes it again compactly.
    fn write_to_fit(
        &self,
        write: impl Fn(CodeLayout) -> BundleResult<Merged>,
    ) -> BundleResult<Merged> {
        let readable = write(CodeLayout::Original)?;
        if self.fits(&readable) {
            return Ok(readable);
        }
        write(CodeLayout::Compact)
    }
}

/// Whether `name` is the library itself, or lies below it. `numpy.linalg` belongs to `numpy`, and
/// `numpy2` does not. A library may also be given as a folder, such as `atcoder/`.
fn belongs_to(name: &str, library: &str) -> bool {
    let Some(rest) = name.strip_prefix(library) else { return false };
    rest.is_empty() || rest.starts_with(['/', '.']) || library.ends_with('/')
}

/// Reads a source file, with LF line ends.
fn read(path: &Path) -> Result<String> {
    text::read_small(path, LARGEST_BUNDLE)
}

/// Whether a comment is a copyright or licence notice.
fn is_notice(comment: &str) -> bool {
    let comment = comment.to_lowercase();
    NOTICE_WORDS.iter().any(|word| comment.contains(word))
}
