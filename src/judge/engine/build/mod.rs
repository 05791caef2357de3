//! Turns source files, or a typed command, into a program that can be run.
//!
//! [`Builder::build`] is the entry point. It makes a [`recipe`] from the source and its language,
//! looks in the [`cache`], and has [`compile`] run the compiler if no build is found.
//!
//! A cached build is found in two steps. Its [`key`] covers what is known before the compiler runs:
//! the command, the compiler, the environment and the source. Its [`inputs`] are the other files
//! that the compiler said it had read. The build is reused if those are unchanged too.

mod access;
mod blame;
mod cache;
mod cargo;
mod command;
mod compile;
mod diagnostics;
mod eviction;
mod execute;
mod inputs;
mod key;
mod languages;
pub mod local_files;
mod path_list;
mod placeholders;
pub mod precompiled;
mod recipe;
pub mod rust_names;
mod source_map;
mod stage;
mod stamp;
mod tool;
mod toolchain;
mod watch;

use std::fs;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant, SystemTime};

pub use access::holds_home;
pub use cargo::{Graph, Linkage};
pub use command::ready_program;
pub use languages::backtrace::{Backtrace, Frame};
pub use languages::pitfall::{CrashEvidence, Pitfall};
pub use languages::{
    go, java, last_words, python, rules_for, CallCost, Debugging, Language, Languages, SlowCall,
    StackDumps, Traits, Trap, DEBUG_STACK,
};
pub use source_map::{SourceLine, SourceMap};
pub use tool::{copy_parts, Role, Tool};
pub use watch::files_to_watch;

use crate::engine::problem::Source;
use crate::support::disk::files;
use crate::support::error::{fault, FileContext, Result};
use crate::support::limits::{Limits, Size};
use crate::support::process::{find_executable, Access, Program, Session};
use cache::{BuildCache, CachedBuild};
use compile::Compilation;
use inputs::BuildInputs;
use recipe::Recipe;

#[derive(Clone)]
pub struct Builder<'s> {
    pub session: &'s Session,
    pub languages: &'s Languages,
    /// Where compilers run, and so what relative paths in `dojang.toml` mean.
    pub folder: PathBuf,
    /// Whether to build even what the cache already has.
    pub rebuild: bool,
    /// When compilers are stopped, for a build that is not worth a long wait.
    pub deadline: Option<Instant>,
    /// Added to each build command after the user's flags.
    pub extra_flags: Vec<String>,
}

/// What a program is being built for.
#[derive(Clone, Copy)]
pub struct Purpose {
    pub limits: Limits,
    /// Whether to build with sanitizers and other checks.
    pub debug: bool,
    /// Whether the program belongs to the problem, as a checker or a generator does.
    pub is_tool: bool,
    /// Whether the program is the user's own solution, and so gets the local flags.
    pub is_users: bool,
}

pub struct Built {
    pub program: Program,
    pub warnings: String,
    /// A digest that changes whenever the program may have changed. It is `None` for a program that
    /// came ready to run, and for a program whose files were saved while it was being built.
    pub fingerprint: Option<String>,
    /// All that its compiler or the program itself may read when they are confined.
    pub access: Access,
}

/// A result, or the compiler's errors about the user's code.
pub type Compiled<T> = std::result::Result<T, String>;

pub type Build = Compiled<Built>;

impl Builder<'_> {
    /// Calls `on_compile` before it starts a compiler, which a cached build does not need.
    pub fn build(&self, source: &Source, purpose: Purpose, on_compile: &dyn Fn()) -> Result<Build> {
        let main = &source.main;
        if !main.metadata().reading(main)?.is_file() {
            let error = fault!(Usage, "is not a file").about(main);
            return Err(error.next_step("name the source file itself"));
        }
        let language = match self.languages.of(source) {
            Ok(language) => language,
            Err(unknown_language) => {
                // A file in no known language may be an executable, which needs no build.
                let Some(executable) = find_executable(main.as_os_str(), &self.folder) else {
                    return Err(unknown_language.in_file(main));
                };
                return Ok(Ok(self.ready_to_run(executable, source)));
            }
        };
        self.build_recipe(&Recipe::new(self, language, source, purpose)?, on_compile)
    }

    fn ready_to_run(&self, executable: PathBuf, source: &Source) -> Built {
        let mut program = Program::at(executable);
        program.access = self.access_of_ready(&program);
        program.access.add(&source.access);
        let access = program.access.clone();
        Built { program, warnings: String::new(), fingerprint: None, access }
    }

    fn build_recipe(&self, recipe: &Recipe, on_compile: &dyn Fn()) -> Result<Build> {
        let key = key::of(recipe)?;
        if !recipe.needs_building() {
            let inputs = BuildInputs::scan(recipe);
            let no_warnings = "";
            let built = Built::in_folder(&self.folder, recipe, &key, no_warnings, Some(&inputs))?;
            return Ok(Ok(built));
        }

        let cache = BuildCache::open(self.session)?;
        if let Some(cached) = self.find_current(&cache, &key, recipe) {
            // If the program in the cache cannot be started, it is built again.
            let CachedBuild { folder, text, inputs } = cached;
            if let Ok(built) = Built::in_folder(&folder, recipe, &key, &text, Some(&inputs)) {
                return Ok(Ok(built));
            }
        }

        on_compile();
        let pending = cache.begin(&key)?;
        let started = SystemTime::now();
        let compilation = compile::run(recipe, pending.folder())?;
        // This is for `--watch`. A failed build counts too, since saving a header may mend it.
        watch::note_needed_files(recipe, &compilation, started);
        if !compilation.succeeded {
            return Ok(Err(diagnostics::relative_to_here(&compilation.messages, &self.folder)));
        }
        let inputs = inputs_if_unchanged(recipe, &key, &compilation, pending.folder(), started)?;
        let built = Built::in_folder(
            pending.folder(),
            recipe,
            &key,
            &compilation.messages,
            inputs.as_ref(),
        )?;
        pending.keep(&compilation.messages, inputs.as_ref())?;
        Ok(Ok(built))
    }

    /// Runs the compiler with more flags, to learn something about a source. `summarise` is given
    /// the path of the compiler's output, and only the text that it returns is cached.
    pub fn probe(
        &self,
        source: &Source,
        flags: &[String],
        summarise: &dyn Fn(&Path) -> String,
    ) -> Result<Compiled<String>> {
        // The program is never run, so the limits only fill the placeholders of the build command.
        let limits = Limits::new(Duration::ZERO, Size::from_mib(256), Size(0));
        let purpose = Purpose { limits, debug: false, is_tool: false, is_users: false };
        let mut recipe = Recipe::new(self, self.languages.of(source)?, source, purpose)?;
        recipe.extra_flags = flags;

        let cache = BuildCache::open(self.session)?;
        let key = key::of(&recipe)?;
        if let Some(cached) = self.find_current(&cache, &key, &recipe) {
            return Ok(Ok(cached.text));
        }

        let scratch = self.session.folder()?;
        let started = SystemTime::now();
        let compilation = compile::run(&recipe, &scratch)?;
        if !compilation.succeeded {
            return Ok(Err(diagnostics::relative_to_here(&compilation.messages, &self.folder)));
        }
        let summary = summarise(&placeholders::binary_in(&scratch));
        if let Some(inputs) = inputs_if_unchanged(&recipe, &key, &compilation, &scratch, started)? {
            cache.begin(&key)?.keep(&summary, Some(&inputs))?;
        }
        Ok(Ok(summary))
    }

    fn find_current(&self, cache: &BuildCache, key: &str, recipe: &Recipe) -> Option<CachedBuild> {
        if self.rebuild {
            return None;
        }
        cache.find(key, |inputs| inputs.are_current(recipe))
    }

    /// Why this machine cannot run a program, if it cannot.
    pub fn reason_it_cannot_run(&self, source: &Source) -> Option<String> {
        let Ok(language) = self.languages.of(source) else {
            let extension = source.language.clone().unwrap_or(files::extension(&source.main));
            return Some(format!("its language (.{extension}) is not known"));
        };
        for name in [language.build.first(), language.run.first()].into_iter().flatten() {
            let is_placeholder = name.contains('{');
            if !is_placeholder && find_executable(name.as_ref(), &self.folder).is_none() {
                return Some(format!("`{name}` is not installed"));
            }
        }
        let text = fs::read(&source.main).ok()?;
        language.rules.reason_it_cannot_run(&String::from_utf8_lossy(&text))
    }
}

impl Built {
    /// The program whose files are in `folder`. It has a fingerprint only if its `inputs` are known.
    fn in_folder(
        folder: &Path,
        recipe: &Recipe,
        key: &str,
        warnings: &str,
        inputs: Option<&BuildInputs>,
    ) -> Result<Built> {
        let program = recipe.program(folder)?;
        let fingerprint =
            inputs.map(|inputs| key::fingerprint(key, inputs, recipe, &program, folder));
        let warnings = diagnostics::relative_to_here(warnings, recipe.folder);
        let mut access = program.access.clone();
        if recipe.builder.session.is_confined() {
            if let Some(compiler) = recipe.compiler(folder)? {
                access.add(&compiler.access);
            }
        }
        Ok(Built { program, warnings, fingerprint, access })
    }
}

/// The inputs of a build that began at `started`. `None` if a file has been saved since then,
/// because there is no telling which version of it the compiler read.
fn inputs_if_unchanged(
    recipe: &Recipe,
    key: &str,
    compilation: &Compilation,
    built: &Path,
    started: SystemTime,
) -> Result<Option<BuildInputs>> {
    if recipe.stage.has_changed() || key::of(recipe)? != key {
        return Ok(None);
    }
    Ok(BuildInputs::of_build(recipe, compilation, built, started))
}
