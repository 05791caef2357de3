//! What is on disk: the workspace, its problems, their cases, and the templates for new ones.

pub mod cases;
pub mod names;
mod problem;
pub mod scaffold;
mod settings;
pub mod shipped;
mod statement;
pub mod watch;

use std::path::{Path, PathBuf};

pub use cases::Case;
pub use problem::{Expected, Problem};
pub use settings::Settings;
pub use statement::Statement;

use crate::disk::files;
use crate::error::{fault, Result};
use crate::words::suggest;

/// A folder that holds `testdata/`.
#[derive(Clone, Debug)]
pub struct Workspace {
    pub root: PathBuf,
}

impl Workspace {
    /// The nearest one, from `folder` upward.
    pub fn find(folder: &Path) -> Option<Workspace> {
        let root = folder.ancestors().find(|root| root.join("testdata").is_dir())?;
        Some(Workspace { root: root.to_path_buf() })
    }

    pub fn problem_folder(&self, name: &str) -> PathBuf {
        self.root.join("testdata").join(name)
    }

    pub fn solutions_folder(&self) -> PathBuf {
        self.root.join("src").join("bin")
    }

    /// In natural order.
    pub fn problem_names(&self) -> Result<Vec<String>> {
        let folders =
            files::list(&self.root.join("testdata"))?.into_iter().filter(|path| path.is_dir());
        Ok(folders
            .map(|folder| files::name(&folder))
            .filter(|name| !name.starts_with('.'))
            .collect())
    }

    /// Also takes another letter case, and the path of a problem's folder or solution, which is
    /// what a shell completes.
    pub fn resolve(&self, typed: &str) -> Result<String> {
        let names = self.problem_names()?;
        let path = Path::new(typed);
        let meant = if path.is_file() {
            files::stem(path)
        } else if path.is_dir() {
            files::name(path)
        } else {
            typed.into()
        };
        let found = names.iter().find(|name| *name == typed || **name == meant);
        match found.or(names.iter().find(|name| name.eq_ignore_ascii_case(&meant))) {
            Some(name) => Ok(name.clone()),
            None => Err(fault!("there is no problem \"{typed}\"; {}", suggest(typed, &names))),
        }
    }

    /// `extensions` are those of the known languages.
    pub fn problem(&self, name: &str, extensions: &[&str]) -> Result<Problem> {
        let mut problem = Problem::load(name, &self.problem_folder(name), extensions)?;
        problem.solution = self.solution(name, extensions)?;
        problem.solution_is_blank = problem
            .solution
            .as_deref()
            .is_some_and(|own| scaffold::is_blank(self, own).unwrap_or(false));
        Ok(problem)
    }

    /// The one that is judged.
    pub fn solution(&self, name: &str, extensions: &[&str]) -> Result<Option<PathBuf>> {
        Ok(self.solutions(name, extensions)?.into_iter().next())
    }

    /// The files `src/bin/<name>.*`, the newest first.
    pub fn solutions(&self, name: &str, extensions: &[&str]) -> Result<Vec<PathBuf>> {
        Ok(files::sources_named(&files::list(&self.solutions_folder())?, name, extensions))
    }
}
