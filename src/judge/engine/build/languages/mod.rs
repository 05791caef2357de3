//! The languages, each in a file of its own, and the changes that `dojang.toml` makes to them.

mod added;
mod c;
mod go;
pub mod java;
mod kotlin;
pub mod python;
mod python_modules;
mod rules;
mod rust;
mod scripts;

use std::path::{Path, PathBuf};

pub use rules::{Cause, Plan, Traits};

use crate::engine::problem::Source;
use crate::support::disk::{config, files};
use crate::support::error::{fault, shown, Result};
use crate::support::formats::toml::Value;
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
    /// Added to `build` last.
    pub flags: Vec<String>,
    /// The same, but only for the user's own solutions, and never for what is submitted.
    pub local_flags: Vec<String>,
    /// The folders of the user's libraries.
    pub library: Vec<PathBuf>,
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
        let mut library = Vec::new();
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
            [table, key] if table == "library" && key == "paths" => {
                let paths =
                    config::list(&entry.value).map_err(|mistake| format!("{key} {mistake}"))?;
                library =
                    paths.iter().map(|path| files::without_dots(&folder.join(path))).collect();
                let missing = paths.iter().find(|path| !folder.join(path).is_dir());
                missing.map_or(Ok(()), |path| {
                    Err(format!(
                        "there is no folder {path}; these paths start at this file's folder"
                    ))
                })
            }
            [table, key] if table == "library" => Err(config::unknown_key(key, &["paths"])),
            [table, ..] if table == "judges" => Ok(()),
            path => Err(config::unknown_key(
                &path[0],
                &["languages", "default_language", "library", "judges"],
            )),
        })?;
        languages.all.iter_mut().for_each(|language| language.library.clone_from(&library));
        for Language { extension, build, run, .. } in &languages.all {
            if run.is_empty() || !build.iter().chain(run).any(|word| word.contains("{source}")) {
                let fix = "needs a `run` command, and \"{source}\" in that or in `build`";
                return Err(fault!("{}: [languages.{extension}] {fix}", shown(path)));
            }
        }
        Ok(languages)
    }

    pub fn of(&self, source: &Source) -> Result<&Language> {
        match source.has_scripts {
            true => Ok(&self.scripts),
            false => {
                self.get(&source.language.clone().unwrap_or_else(|| files::extension(&source.main)))
            }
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
        let (flags, local_flags, library) = Default::default();
        Language {
            extension,
            family: "",
            rules,
            build,
            run,
            debug,
            flags,
            local_flags,
            library,
            time_factor: 1.0,
        }
    }

    /// Its usual extension: `cpp` for `cc`.
    pub fn family(&self) -> &str {
        if self.family.is_empty() {
            &self.extension
        } else {
            self.family
        }
    }

    fn set(&mut self, key: &str, value: &Value) -> std::result::Result<(), String> {
        let command = |value| config::command(value, &PLACEHOLDERS);
        let outcome = match key {
            "build" => command(value).map(|words| self.build = words),
            "run" => command(value).map(|words| self.run = words),
            "debug" => command(value).map(|words| self.debug = words),
            "flags" => command(value).map(|words| self.flags = words),
            "local_flags" => command(value).map(|words| self.local_flags = words),
            "time_factor" => config::within(value, 0.01, 100.0, "").map(|it| self.time_factor = it),
            _ => {
                return Err(config::unknown_key(
                    key,
                    &["build", "run", "debug", "flags", "local_flags", "time_factor"],
                ))
            }
        };
        outcome.map_err(|mistake| format!("{key} {mistake}"))
    }
}
