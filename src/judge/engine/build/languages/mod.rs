//! The languages, each in a file of its own, and the changes that `dojang.toml` makes to them.

mod added;
pub mod backtrace;
mod c;
mod first_line;
pub mod go;
mod habits;
pub mod java;
pub mod jvm;
mod kotlin;
pub mod last_words;
pub mod pitfall;
pub mod python;
mod reporting;
mod rules;
mod rust;
mod scripts;
mod settings;
mod stack_dump;
pub mod text;

use std::path::{Path, PathBuf};

pub use c::MakeRules;
pub use habits::slow_calls::{CallCost, SlowCall};
pub use habits::traps::{Trap, TrapAt};
pub use reporting::{HeaderLookup, Report, ReportRequest, Reporting};
pub use rules::{Arrangement, Cause, Debugging, Rules, Traits, DEBUG_STACK};
pub use stack_dump::StackDumps;

use crate::engine::problem::Source;
use crate::support::disk::config;
use crate::support::disk::files;
use crate::support::error::{fault, Result};
use crate::support::process::Access;
use first_line::ScriptLanguages;

pub struct Language {
    pub extension: String,
    /// The usual extension, for a language that has several.
    family: Option<&'static str>,
    pub rules: &'static dyn Rules,
    /// Empty if there is nothing to build.
    pub build: Vec<String>,
    pub run: Vec<String>,
    /// Added to `build` under `--debug`.
    pub debug: Vec<String>,
    /// Added to `build` last.
    pub flags: Vec<String>,
    /// Like `flags`, but only for the user's own solutions, and never for what is submitted.
    pub local_flags: Vec<String>,
    /// The folders of the user's libraries.
    pub library: Vec<PathBuf>,
    /// Time limits are multiplied by this.
    pub time_factor: f64,
}

pub struct Languages {
    all: Vec<Language>,
    /// Builds and runs a package's program that brings its own `build` and `run` scripts.
    scripts: Language,
    by_first_line: ScriptLanguages,
    /// The extension for new solutions, if `dojang.toml` names one.
    pub default: Option<String>,
    /// What every confined program may use.
    pub granted: Access,
}

fn built_in() -> Vec<Language> {
    let mut all = vec![rust::language()];
    all.extend(c::languages());
    all.extend([python::language(), java::language(), kotlin::language(), go::language()]);
    all
}

/// The rules for a file, by its extension. `dojang.toml` changes a language's commands but never its
/// rules, so no settings are needed.
pub fn rules_for(file: &Path) -> &'static dyn Rules {
    let extension = files::extension(file);
    match built_in().into_iter().find(|language| language.extension == extension) {
        Some(language) => language.rules,
        None => added::language(&extension).rules,
    }
}

impl Languages {
    /// The built-in table, with the `dojang.toml` of that folder applied.
    pub fn load(folder: &Path) -> Result<Languages> {
        let mut languages = Languages {
            all: built_in(),
            scripts: scripts::language(),
            by_first_line: ScriptLanguages::new(),
            default: None,
            granted: Access::default(),
        };
        if let Some(path) = config::find(folder, config::WORKSPACE_FILE) {
            settings::apply(&path, &mut languages)?;
        }
        Ok(languages)
    }

    pub fn of(&self, source: &Source) -> Result<&Language> {
        if source.has_scripts {
            return Ok(&self.scripts);
        }
        if source.may_be_script {
            if let Some(language) = self.by_first_line.of(&source.main) {
                // `dojang.toml` may say how to run it, as under `[languages.py2]`.
                return Ok(self.get(&language.extension).unwrap_or(language));
            }
        }
        match &source.language {
            Some(extension) => self.get(extension),
            None => self.get(&files::extension(&source.main)),
        }
    }

    pub fn extensions(&self) -> Vec<&str> {
        self.all.iter().map(|language| language.extension.as_str()).collect()
    }

    /// One extension for each language: `cpp`, and not `cc` too.
    pub fn for_menu(&self) -> Vec<&str> {
        let usual = self.all.iter().filter(|language| language.family() == language.extension);
        usual.map(|language| language.extension.as_str()).collect()
    }

    /// The extension for a new file: that of the chosen language, or else of the default one.
    pub fn for_new_file(&self, chosen: Option<&str>) -> Result<&str> {
        let extension = chosen.or(self.default.as_deref()).unwrap_or("rs");
        Ok(&self.get(extension)?.extension)
    }

    pub fn get(&self, extension: &str) -> Result<&Language> {
        let extension = extension.trim_start_matches('.').to_lowercase();
        if let Some(language) = self.all.iter().find(|language| language.extension == extension) {
            return Ok(language);
        }
        let choices = self.extensions().join(", ");
        Err(fault!(Usage, "no language has the extension \"{extension}\"")
            .next_step(format!("use one of {choices}, or add it in dojang.toml")))
    }
}

impl Language {
    /// A language that has no commands yet.
    fn new(extension: &str, rules: &'static dyn Rules) -> Language {
        Language {
            extension: extension.to_string(),
            family: None,
            rules,
            build: Vec::new(),
            run: Vec::new(),
            debug: Vec::new(),
            flags: Vec::new(),
            local_flags: Vec::new(),
            library: Vec::new(),
            time_factor: 1.0,
        }
    }

    fn built_by(self, command: &str) -> Language {
        Language { build: split_at_spaces(command), ..self }
    }

    fn run_by(self, command: &str) -> Language {
        Language { run: split_at_spaces(command), ..self }
    }

    fn with_debug_options(self, options: &str) -> Language {
        Language { debug: split_at_spaces(options), ..self }
    }

    /// The language's usual extension: `cpp` for `cc`.
    pub fn family(&self) -> &str {
        self.family.unwrap_or(&self.extension)
    }
}

fn split_at_spaces(command: &str) -> Vec<String> {
    command.split_whitespace().map(String::from).collect()
}
