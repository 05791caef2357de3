//! From source files, or a typed command, to a program that can be run.

mod cache;
mod cargo;
mod command;
mod compile;
mod diagnostics;
mod languages;
pub mod local_files;
pub mod precompiled;
mod recipe;
mod stage;
mod tool;

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

pub use cargo::{Graph, Linkage};
pub use command::ready_program;
pub use languages::{java, python, Language, Languages, Traits};
pub use tool::{copy_parts, Role, Tool};

use crate::engine::problem::Source;
use crate::support::disk::files;
use crate::support::error::{fault, shown, FileContext, Result};
use crate::support::limits::{Limits, Size};
use crate::support::process::{find_executable, Program, Session};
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
    /// Whether it is the user's own solution, and so gets the local flags.
    pub is_users: bool,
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
        let recipe = || Recipe::new(self, language, source, purpose);
        let for_here = |said: &str| diagnostics::relative_to_here(said, &self.folder);
        let (recipe, recipe_now) = (recipe()?, recipe);
        let key = recipe.key()?;
        let built = |folder: &Path, warnings: &str| -> Result<Built> {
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
        match compile::run(self, &recipe, &entry.folder)? {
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

    /// Runs the compiler with more flags, to learn something of a source. `summarise` is given the
    /// folder of its results, and only what that makes of them is cached.
    pub fn probe(
        &self,
        source: &Source,
        flags: &[String],
        summarise: &dyn Fn(&Path) -> String,
    ) -> Result<std::result::Result<String, String>> {
        let limits = Limits::new(Duration::ZERO, Size::from_mib(256), Size(0));
        let purpose = Purpose { limits, debug: false, is_helper: false, is_users: false };
        let recipe = || -> Result<Recipe> {
            let mut recipe = Recipe::new(self, self.languages.of(source)?, source, purpose)?;
            recipe.more_flags = flags;
            Ok(recipe)
        };
        let (cache, key) = (Cache::open()?, recipe()?.key()?);
        if let Some((_, summary)) = cache.find(&key).filter(|_| !self.rebuild) {
            return Ok(Ok(summary));
        }
        let scratch = self.session.folder()?;
        if let Err(errors) = compile::run(self, &recipe()?, &scratch)? {
            return Ok(Err(diagnostics::relative_to_here(&errors, &self.folder)));
        }
        let summary = summarise(&scratch);
        cache.begin(&key)?.keep(&summary, recipe()?.key()? == key)?;
        Ok(Ok(summary))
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

/// The headers, modules and crates that a solution draws in. `folder` is where its compiler runs.
/// This is asked many times a second, so it starts no process.
pub fn files_to_watch(languages: &Languages, solution: &Path, folder: &Path) -> Vec<PathBuf> {
    let source = Source::file(solution);
    let Ok(language) = languages.of(&source) else { return Vec::new() };
    let mut paths = local_files::of_source(language, &source, folder);
    if let Ok(Some(linkage)) = Linkage::of(language, &source, None) {
        paths.extend(linkage.files());
    }
    paths
}
