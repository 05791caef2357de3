//! From source files, or a typed command, to a program that can be run.

mod cache;
mod command;
mod compile;
mod diagnostics;
mod languages;
pub mod local_files;
mod recipe;
mod stage;
mod tool;

use std::fs;
use std::path::PathBuf;

pub use command::ready_program;
pub use languages::{java, Language, Languages};
pub use tool::Tool;

use crate::disk::files;
use crate::error::{fault, shown, FileContext, Result};
use crate::model::Limits;
use crate::problem::Source;
use crate::process::{find_executable, Program, Session};
use cache::Cache;
use recipe::Recipe;

#[derive(Clone)]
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
    /// Whether it is one of the problem's own programs.
    pub is_helper: bool,
}

pub struct Built {
    pub program: Program,
    pub warnings: String,
    /// Changes whenever the program may. There is none for one that came ready to run.
    pub fingerprint: Option<String>,
}

/// A program, or what the compiler said against it.
pub type Build = std::result::Result<Built, String>;

impl Builder<'_> {
    /// Calls `on_compile` before it starts a compiler, which a cached build does not need.
    pub fn build(&self, source: &Source, purpose: Purpose, on_compile: &dyn Fn()) -> Result<Build> {
        let main = &source.main;
        if !main.metadata().reading(main)?.is_file() {
            return Err(fault!("{} is not a file; name the source file itself", shown(main)));
        }
        let language =
            match (self.languages.of(source), find_executable(main.as_os_str(), &self.folder)) {
                (Ok(language), _) => language,
                (Err(_), Some(executable)) => {
                    let program = Program::at(executable);
                    return Ok(Ok(Built { program, warnings: String::new(), fingerprint: None }));
                }
                (Err(error), None) => return Err(fault!("{}: {error}", shown(main))),
            };
        let recipe = || Recipe::new(language, source, purpose, &self.folder);
        let for_here = |said: &str| diagnostics::relative_to_here(said, &self.folder);
        let (recipe, recipe_now) = (recipe()?, recipe);
        let key = recipe.key()?;
        let built = |folder: &std::path::Path, warnings: &str| -> Result<Built> {
            let program = recipe.program(folder)?;
            let fingerprint = Some(format!("{key} {:?}", language.run));
            Ok(Built { program, warnings: for_here(warnings), fingerprint })
        };
        if !recipe.needs_building() {
            return built(&self.folder, "").map(Ok);
        }

        let cache = Cache::open()?;
        let cached = cache.find(&key).filter(|_| !self.rebuild);
        if let Some(Ok(built)) = cached.map(|(folder, warnings)| built(&folder, &warnings)) {
            return Ok(Ok(built));
        }
        on_compile();
        let entry = cache.begin(&key)?;
        match compile::run(self.session, &recipe, &entry.folder)? {
            Err(errors) => Ok(Err(for_here(&errors))),
            Ok(warnings) => {
                let mut built = built(&entry.folder, &warnings)?;
                // If a file was saved meanwhile, there is no telling which version was compiled.
                let is_reusable = recipe_now()?.key()? == key;
                built.fingerprint = built.fingerprint.filter(|_| is_reusable);
                entry.keep(&warnings, is_reusable)?;
                Ok(Ok(built))
            }
        }
    }

    /// Why this machine cannot run a program, if it cannot.
    pub fn obstacle(&self, source: &Source) -> Option<String> {
        let Ok(language) = self.languages.of(source) else {
            return Some(format!(
                "its language (.{}) is not known",
                files::extension(&source.main)
            ));
        };
        let programs = [&language.build, &language.run].map(|command| command.first());
        let is_missing = |name: &&String| {
            !name.contains('{') && find_executable(name.as_ref(), &self.folder).is_none()
        };
        match programs.into_iter().flatten().find(is_missing) {
            Some(name) => Some(format!("`{name}` is not installed")),
            None => {
                language.rules.obstacle(&String::from_utf8_lossy(&fs::read(&source.main).ok()?))
            }
        }
    }
}
