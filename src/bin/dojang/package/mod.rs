//! From a folder to a [`Problem`]. Each format has one loader, and nothing else knows the format.
//!
//! A loader fills an [`Outline`]. The keys of `problem.toml` and then the user's options are
//! applied to that, and only then does it become a problem.

mod bare;
mod format;
mod outline;
mod own;
mod problem_file;
mod settings;
mod statement;

use std::path::{Path, PathBuf};

pub use bare::stored_cases;
pub use format::is_package;
pub use problem_file::settings_in;
pub use settings::Settings;
pub use statement::Statement;

use crate::error::Result;
use crate::problem::Problem;
use outline::Outline;

pub struct Request<'a> {
    pub name: &'a str,
    pub folder: &'a Path,
    /// Where the cases are, if they are not the problem's own.
    pub cases_folder: Option<&'a Path>,
    pub options: &'a Settings,
    pub selection: Selection<'a>,
    /// Those of the known languages.
    pub extensions: &'a [&'a str],
    /// A solution from outside the folder that can be trusted for missing answers.
    pub trusted: Option<PathBuf>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Selection<'a> {
    /// The cases of these names, or all if there are none.
    Named(&'a [String]),
    /// The cases are not even looked for, so that a broken one is not in the way.
    Nothing,
}

pub fn load(request: &Request) -> Result<Problem> {
    let mut outline = match request.cases_folder.filter(|folder| is_package(folder)) {
        Some(folder) => {
            outline_of(&Request { folder, cases_folder: None, trusted: None, ..*request })
        }
        None => outline_of(request),
    }?;
    outline.apply_options(request.options);
    outline.finish(request.name, request.selection)
}

fn outline_of(request: &Request) -> Result<Outline> {
    match format::of(request.folder)? {
        Some(format) => (format.load)(request.folder, request.extensions),
        None => own::load(request),
    }
}
