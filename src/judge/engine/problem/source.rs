//! The files that make one program, and all else that is needed to build it. The program may be a
//! solution, or one of a problem's own programs.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::support::disk::files;
use crate::support::process::Access;

/// A program to build. A lone file is built where it is. A program with more parts is first copied
/// into a folder of its own, where each part has a *place*: its path inside that copy.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Source {
    /// The file or the folder by which reports name the program.
    pub origin: PathBuf,
    /// The main file, whose extension decides the language.
    pub main: PathBuf,
    /// The place of `main`.
    pub place: String,
    /// Other file names, without an extension, by which a grader may include or import `main`.
    pub aliases: Vec<String>,
    /// The program's other files.
    pub linked: Vec<Part>,
    /// The place of the part where the program starts, if that is not `main`.
    pub entry: Option<String>,
    /// More folders to look for headers in.
    pub search: Vec<PathBuf>,
    /// The usual extension of its language, where the extension of `main` would mislead: `cpp` for
    /// a Kattis package's `b.C`.
    pub language: Option<String>,
    pub standard: Standard,
    /// Files that the program finds in the folder where it runs.
    pub runtime_files: Vec<Part>,
    /// The name that this folder must have, if a program of the problem looks at it.
    pub folder_name: Option<String>,
    /// Placeholders such as `{{n}}`, each with the text that replaces it in every part.
    pub constants: Vec<(String, String)>,
    /// Whether the program is a folder with its own `build` and `run` scripts.
    pub has_scripts: bool,
    /// Whether its first line, and not only its extension, may say how it is run.
    pub may_be_script: bool,
    /// The macros that are defined for it, if it is in C or C++.
    pub macros: Vec<String>,
    /// If this is set, its text is built in place of `main`. It is built as a single file, as an
    /// online judge would build it.
    pub merged: Option<Arc<Merged>>,
    /// What the problem lets it read when it is confined. The judge sets this, and not a loader.
    pub access: Access,
}

/// The version of C or C++ to build with. Other languages ignore it.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Standard {
    /// The one in the language's build command.
    #[default]
    Configured,
    /// The one that the package declares, as `-std=` spells it: `gnu++17`.
    Declared(String),
    /// The package declares none, so the newest one under which the program builds is taken.
    NewestThatBuilds,
}

/// A solution and its libraries, as one file.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Merged {
    pub text: String,
    /// Where the lines of `text` came from, in order. It is empty if the text is the solution's own
    /// file.
    pub origins: Vec<Origin>,
    /// The crates that it leaves out, since the online judge has them.
    pub provided: Vec<String>,
    /// The edition of Rust that it needs.
    pub edition: Option<String>,
}

/// A run of lines in a bundle that come from one file. The bundle's line `from` is line `line` of
/// `file`. The run goes on until the next `Origin` starts.
#[derive(Clone, Debug, PartialEq)]
pub struct Origin {
    pub from: usize,
    pub file: PathBuf,
    pub line: usize,
}

impl Merged {
    /// Whether it is only the solution's own file, and uses no crate of the online judge.
    pub fn is_solution_alone(&self) -> bool {
        self.origins.is_empty() && self.provided.is_empty()
    }

    /// The file and the line that a line of the bundle came from.
    pub fn origin_of(&self, line: usize) -> Option<(&Path, usize)> {
        let started = self.origins.partition_point(|origin| origin.from <= line);
        let origin = self.origins[..started].last()?;
        Some((&origin.file, origin.line + line - origin.from))
    }
}

/// One more file of a program.
#[derive(Clone, Debug, PartialEq)]
pub struct Part {
    /// Its path inside the copy, with `/`.
    pub place: String,
    pub content: Content,
}

/// What a [`Part`] holds: a file on disk, or a text that the loader has made.
#[derive(Clone, Debug, PartialEq)]
pub enum Content {
    File(PathBuf),
    Text(String),
}

/// Files that a problem adds to each solution in one language. They may supply its `main`.
#[derive(Clone, Debug, Default)]
pub struct Grader {
    /// The extension of the language. A grader with `None` is for every language that has no grader
    /// of its own.
    pub language: Option<String>,
    pub parts: Vec<Part>,
    /// The place of the part where the program starts, if the grader supplies `main`.
    pub entry: Option<String>,
    /// More folders to look for headers in.
    pub search: Vec<PathBuf>,
    /// See [`Source::constants`].
    pub constants: Vec<(String, String)>,
    /// Whether a solution in another language cannot be judged.
    pub is_required: bool,
    /// One more file name, without an extension, by which it may include or import the solution.
    pub solution_name: Option<String>,
    /// Those of the parts that the solution also finds where it runs.
    pub runtime_files: Vec<Part>,
}

impl Source {
    pub fn file(path: &Path) -> Source {
        Source {
            origin: path.to_path_buf(),
            main: path.to_path_buf(),
            place: files::name(path),
            ..Source::default()
        }
    }

    /// This solution together with a grader's files. The grader can include or import the solution
    /// under the name `solution`, and under the file name of each path in `names`.
    pub fn with_grader(&self, grader: &Grader, names: [&Path; 2]) -> Source {
        let mut source = self.clone();
        let is_taken = |place: &str| grader.parts.iter().any(|part| part.place == place);
        if is_taken(&source.place) {
            source.place = format!("solution.{}", files::extension(&self.main));
        }
        source.linked.retain(|part| !is_taken(&part.place));
        source.linked.extend_from_slice(&grader.parts);
        source.runtime_files.extend_from_slice(&grader.runtime_files);
        source.aliases = vec!["solution".to_string()];
        source.aliases.extend(names.map(files::name));
        source.aliases.extend(grader.solution_name.clone());
        if grader.entry.is_some() {
            source.entry.clone_from(&grader.entry);
        }
        // The copy must still find the headers beside the solution. A bundle needs none.
        if self.merged.is_none() {
            if let Some(folder) = self.main.parent() {
                source.search.push(folder.to_path_buf());
            }
        }
        source.search.extend_from_slice(&grader.search);
        source.constants.extend_from_slice(&grader.constants);
        source
    }
}

impl Part {
    /// A file that keeps its name.
    pub fn file(path: &Path) -> Part {
        Part { place: files::name(path), content: Content::File(path.to_path_buf()) }
    }
}
