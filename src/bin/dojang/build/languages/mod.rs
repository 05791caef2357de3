//! The languages, each in a file of its own, and the changes that `dojang.toml` makes to them.

mod added;
mod c;
mod go;
pub mod java;
mod kotlin;
mod python;
mod rules;
mod rust;
mod scripts;

use std::path::Path;

pub use rules::{Cause, Plan};

use crate::disk::{config, files};
use crate::error::{fault, shown, Result};
use crate::formats::toml::Value;
use crate::problem::Source;
use crate::words::suggest;
use rules::Rules;

pub const PLACEHOLDERS: [&str; 7] =
    ["{source}", "{binary}", "{dir}", "{class}", "{heap_mib}", "{initial_heap_mib}", "{stack_mib}"];

pub struct Language {
    pub extension: String,
    /// The usual extension of a language that has several, or else empty.
    family: &'static str,
    pub rules: &'static dyn Rules,
    /// Empty if there is nothing to build.
    pub build: Vec<String>,
    pub run: Vec<String>,
    /// Added to `build` under `--debug`.
    pub debug: Vec<String>,
    pub time_factor: f64,
}

pub struct Languages {
    all: Vec<Language>,
    scripts: Language,
    /// The extension for new solutions.
    pub default: String,
}

fn built_in() -> Vec<Language> {
    let others = [python::language(), java::language(), kotlin::language(), go::language()];
    [rust::language()].into_iter().chain(c::languages()).chain(others).collect()
}

impl Languages {
    /// The built-in table, with the `dojang.toml` of that folder applied.
    pub fn load(folder: &Path) -> Result<Languages> {
        let mut languages =
            Languages { all: built_in(), scripts: scripts::language(), default: "rs".to_string() };
        let paths = files::list(folder).unwrap_or_default();
        let Some(path) = files::named(&paths, "dojang.toml") else { return Ok(languages) };
        config::read(path, |entry| match &entry.path[..] {
            [key] if key == "default_language" => {
                languages.default =
                    config::text(&entry.value).map_err(|mistake| format!("{key} {mistake}"))?;
                Ok(())
            }
            [table, extension, key] if table == "languages" => {
                languages.entry(extension).set(key, &entry.value)
            }
            [table, ..] if table == "languages" => {
                Err("put this under a line such as [languages.cpp]".into())
            }
            path => Err(config::unknown_key(&path[0], &["languages", "default_language"])),
        })?;
        for Language { extension, build, run, .. } in &languages.all {
            if run.is_empty() || !build.iter().chain(run).any(|word| word.contains("{source}")) {
                let fix = "needs a `run` command, and \"{source}\" in that or in `build`";
                return Err(fault!("{}: [languages.{extension}] {fix}", shown(path)));
            }
        }
        Ok(languages)
    }

    /// Keeps builds from finding the user's own code, which an online judge will not have.
    pub fn forget_own_code(&mut self) {
        self.all.iter_mut().for_each(|it| it.rules.forget_own_code(&mut it.build));
    }

    pub fn of(&self, source: &Source) -> Result<&Language> {
        match source.has_scripts {
            true => Ok(&self.scripts),
            false => self.get(&files::extension(&source.main)),
        }
    }

    pub fn extensions(&self) -> Vec<&str> {
        self.all.iter().map(|language| language.extension.as_str()).collect()
    }

    pub fn get(&self, extension: &str) -> Result<&Language> {
        let extension = extension.trim_start_matches('.').to_lowercase();
        self.all.iter().find(|language| language.extension == extension).ok_or_else(|| {
            let choices = self.extensions().join(", ");
            fault!("no language has the extension \"{extension}\"; use one of {choices}, or add it in dojang.toml")
        })
    }

    fn entry(&mut self, extension: &str) -> &mut Language {
        let extension = extension.trim_start_matches('.');
        let known = self.all.iter().position(|language| language.extension == extension);
        let index = known.unwrap_or_else(|| {
            self.all.push(added::language(extension));
            self.all.len() - 1
        });
        &mut self.all[index]
    }
}

impl Language {
    /// The commands are split at spaces.
    fn new(
        extension: &str,
        rules: &'static dyn Rules,
        build: &str,
        run: &str,
        debug: &str,
    ) -> Language {
        let [build, run, debug] =
            [build, run, debug].map(|line| line.split_whitespace().map(String::from).collect());
        let extension = extension.to_string();
        Language { extension, family: "", rules, build, run, debug, time_factor: 1.0 }
    }

    /// Whether the two are one language, as `cc` and `cpp` are.
    pub fn is_akin_to(&self, other: &Language) -> bool {
        self.extension == other.extension
            || (self.family == other.family && !self.family.is_empty())
    }

    fn set(&mut self, key: &str, value: &Value) -> std::result::Result<(), String> {
        let outcome = match key {
            "build" => command(value).map(|words| self.build = words),
            "run" => command(value).map(|words| self.run = words),
            "debug" => command(value).map(|words| self.debug = words),
            "time_factor" => config::within(value, 0.01, 100.0, "").map(|it| self.time_factor = it),
            _ => return Err(config::unknown_key(key, &["build", "run", "debug", "time_factor"])),
        };
        outcome.map_err(|mistake| format!("{key} {mistake}"))
    }
}

/// Refuses what looks like a placeholder and is none. A shell's `${name}` passes.
fn command(value: &Value) -> std::result::Result<Vec<String>, String> {
    let words = config::list(value)?;
    for word in &words {
        for (start, _) in
            word.match_indices('{').filter(|(start, _)| !word[..*start].ends_with('$'))
        {
            let name = word[start + 1..]
                .split(|c: char| !c.is_ascii_lowercase() && c != '_')
                .next()
                .unwrap_or("");
            let placeholder = format!("{{{name}}}");
            if !name.is_empty()
                && word[start..].starts_with(&placeholder)
                && !PLACEHOLDERS.contains(&&*placeholder)
            {
                return Err(format!(
                    "has the unknown placeholder {placeholder}; {}",
                    suggest(&placeholder, &PLACEHOLDERS)
                ));
            }
        }
    }
    Ok(words)
}
