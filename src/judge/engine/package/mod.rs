//! From a folder to a [`Problem`]. Each format has one loader, and nothing else knows the format.
//!
//! A loader fills an [`Outline`]. The keys of `problem.toml` and then the user's options are
//! applied to that, and only then does it become a problem.

mod bare;
mod bounds;
mod described;
mod format;
mod kattis;
mod library_checker;
mod neighbours;
mod outline;
mod own;
mod polygon;
mod problem_file;
mod settings;
mod statement;

use std::path::{Path, PathBuf};

pub use bare::stored_cases;
pub use format::find_packages;
pub use problem_file::settings_in;
pub use settings::Settings;
pub use statement::Statement;

use crate::engine::problem::Problem;
use crate::support::disk::files;
use crate::support::error::Result;
use outline::Outline;

pub struct LoadRequest<'a> {
    pub name: &'a str,
    pub folder: &'a Path,
    /// Where the cases are, if they are not the problem's own.
    pub cases_folder: Option<&'a Path>,
    /// Where new cases go, if not among the problem's own. Those there are judged too.
    pub added_cases: Option<PathBuf>,
    pub options: &'a Settings,
    /// Otherwise the cases are not even looked for, so that a broken one is not in the way.
    pub wants_cases: bool,
    /// Those of the known languages.
    pub extensions: &'a [&'a str],
    /// A solution from outside the folder that can be trusted for missing answers.
    pub trusted: Option<PathBuf>,
    /// A source file whose neighbours are cases too. The folder then need not exist.
    pub beside: Option<&'a Path>,
}

pub fn load(request: &LoadRequest) -> Result<Problem> {
    let named = request.cases_folder.unwrap_or(request.folder);
    let mut outline = match (foreign(named, request.extensions)?, request.cases_folder) {
        (Some(outline), _) => outline,
        (None, Some(cases)) => match format::of(request.folder)? {
            Some(format) => {
                own::with_cases_of(cases, format.load(request.folder, request.extensions)?)?
            }
            None => own::load(request)?,
        },
        (None, None) => own::load(request)?,
    };
    if let Some(source) = request.beside.filter(|_| request.wants_cases) {
        neighbours::add(source, request.extensions, &mut outline)?;
    }
    if let (Some(folder), None) = (&request.added_cases, request.cases_folder) {
        if folder.is_dir() && request.wants_cases {
            let found = bare::find(folder, false, &mut outline.warnings)?;
            outline.add_cases(found);
        }
        outline.about.cases_folder = Some(folder.clone());
    }
    outline.apply_options(request.options);
    if !request.wants_cases {
        outline.listed = Some(Vec::new());
    }
    outline.finish(request.name)
}

/// A package, or the part of one that a folder of its cases is.
fn foreign(folder: &Path, extensions: &[&str]) -> Result<Option<Outline>> {
    let folder = &files::without_dots(folder);
    match (format::of(folder)?, format::around(folder)) {
        (Some(format), _) => format.load(folder, extensions).map(Some),
        (None, Some((package, format))) => {
            let part = files::with_slashes(folder.strip_prefix(package).unwrap_or(folder));
            Ok(format.load(package, extensions)?.narrowed_to(&format!("{part}/")))
        }
        (None, None) => Ok(None),
    }
}
