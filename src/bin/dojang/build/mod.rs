//! From a source file, or a typed command, to a program that can be run.

mod cache;
mod command;
mod compile;
pub mod java;
mod language;
pub mod local_files;
mod recipe;

use std::path::{Path, PathBuf};

pub use command::ready_program;
pub use language::Languages;

use crate::disk::files;
use crate::error::{fault, shown, FileContext, Result};
use crate::model::Limits;
use crate::process::{find_executable, Program, Session};
use cache::Cache;
use recipe::Recipe;

pub struct Builder<'s> {
    pub session: &'s Session,
    pub languages: &'s Languages,
    /// Where compilers run, and so what relative paths in `dojang.toml` mean.
    pub folder: PathBuf,
    /// Whether to pass over the cache.
    pub rebuild: bool,
}

/// What a program is being built for.
#[derive(Clone, Copy)]
pub struct Purpose {
    pub limits: Limits,
    pub debug: bool,
}

pub enum Build {
    Ready {
        program: Program,
        warnings: String,
    },
    /// With what the compiler said.
    Failed(String),
}

impl Builder<'_> {
    /// Calls `on_compile` before it starts a compiler, which a cached build does not need.
    pub fn build(&self, source: &Path, purpose: Purpose, on_compile: &dyn Fn()) -> Result<Build> {
        if !source.metadata().reading(source)?.is_file() {
            return Err(fault!("{} is not a file; name the source file itself", shown(source)));
        }
        let language = match (
            self.languages.get(&files::extension(source)),
            find_executable(source.as_os_str(), &self.folder),
        ) {
            (Ok(language), _) => language,
            (Err(_), Some(executable)) => {
                let program =
                    Program { executable, arguments: Vec::new(), environment: Vec::new() };
                return Ok(Build::Ready { program, warnings: String::new() });
            }
            (Err(error), None) => return Err(fault!("{}: {error}", shown(source))),
        };
        let recipe = Recipe::new(language, source, purpose, &self.folder)?;
        if !recipe.needs_building() {
            return Ok(Build::Ready {
                program: recipe.program(&self.folder)?,
                warnings: String::new(),
            });
        }

        let cache = Cache::open()?;
        let key = recipe.key()?;
        if let Some((folder, warnings)) = cache.find(&key).filter(|_| !self.rebuild) {
            if let Ok(program) = recipe.program(&folder) {
                return Ok(Build::Ready { program, warnings });
            }
        }
        on_compile();
        let entry = cache.begin(&key)?;
        match compile::run(self.session, &recipe, &entry.folder)? {
            Err(errors) => Ok(Build::Failed(errors)),
            Ok(warnings) => {
                let program = recipe.program(&entry.folder)?;
                // If a file was saved meanwhile, there is no telling which version was compiled.
                let is_reusable =
                    Recipe::new(language, source, purpose, &self.folder)?.key()? == key;
                entry.keep(&warnings, is_reusable)?;
                Ok(Build::Ready { program, warnings })
            }
        }
    }
}
