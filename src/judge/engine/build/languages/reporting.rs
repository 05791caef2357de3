//! How a language's compiler is asked which files it read.

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use crate::engine::build::local_files::Folders;

pub trait Reporting {
    /// How to make the compiler with these arguments report. `file` is a free path for the report.
    /// `None` if the arguments leave no way to ask.
    fn request(&self, arguments: &[OsString], file: &Path) -> Option<ReportRequest>;

    fn parse(&self, text: &str) -> Report;

    /// The names of the files whose existence a source file tests, without reading them.
    fn tested_names(&self, _contents: &[u8]) -> Vec<String> {
        Vec::new()
    }

    /// The existing files that were not `read`, and that could change the build merely by being
    /// there. An extra file in the list only costs a rebuild when it is created or removed.
    fn shadowing_files(
        &self,
        read: &[PathBuf],
        tested_names: &BTreeSet<String>,
        lookup: &HeaderLookup,
    ) -> BTreeSet<PathBuf>;

    /// The names of the files that a failed compiler says it could not find.
    fn missing_names(&self, _messages: &str) -> Vec<String> {
        Vec::new()
    }
}

pub enum ReportRequest {
    /// With these options added, the build also writes the report to this file.
    WhileCompiling { options: Vec<OsString>, file: PathBuf },
    /// A second run of the compiler, with only these arguments, prints the report.
    Afterwards { arguments: Vec<OsString> },
}

/// What a compiler says that it read.
#[derive(Debug, Default, PartialEq)]
pub struct Report {
    /// A relative path starts at the folder where the compiler ran.
    pub files: Vec<PathBuf>,
    /// The names of environment variables.
    pub variables: Vec<String>,
}

/// Where a compiler looks for the files that a source names.
pub struct HeaderLookup<'a> {
    pub reporting: &'a dyn Reporting,
    /// Where the compiler runs.
    pub folder: &'a Path,
    /// The folders that are searched besides the compiler's own.
    pub search: Folders,
}

impl HeaderLookup<'_> {
    /// Whether a file is in the workspace or in a folder that the user named. `path` is absolute.
    pub fn is_users(&self, path: &Path) -> bool {
        path.starts_with(self.folder) || self.search.all().any(|folder| path.starts_with(folder))
    }
}
