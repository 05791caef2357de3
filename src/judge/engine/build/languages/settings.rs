//! The keys of `dojang.toml` that change or add a language, or grant its programs more in the sandbox.

use std::env;
use std::path::{Path, PathBuf};

use super::{added, Language, Languages};
use crate::engine::build::placeholders;
use crate::support::disk::config::{self, Checked};
use crate::support::disk::files;
use crate::support::error::{fault, Result};
use crate::support::formats::toml::{Entry, Value};

const TOP_KEYS: [&str; 7] =
    ["languages", "default_language", "library", "sandbox", "judges", "user", "locale"];
const LANGUAGE_KEYS: [&str; 6] = ["build", "run", "debug", "flags", "local_flags", "time_factor"];
const SMALLEST_TIME_FACTOR: f64 = 0.01;
const LARGEST_TIME_FACTOR: f64 = 100.0;

/// Applies the `dojang.toml` at `path`.
pub fn apply(path: &Path, languages: &mut Languages) -> Result<()> {
    let folder = path.with_file_name("");
    let mut library = Vec::new();
    config::read(path, |entry| apply_entry(entry, &folder, languages, &mut library))?;

    for language in &mut languages.all {
        language.library.clone_from(&library);
        let mut words = language.build.iter().chain(&language.run);
        if language.run.is_empty() || !words.any(|word| word.contains("{source}")) {
            let needs = "needs a `run` command, and \"{source}\" in that or in `build`";
            return Err(fault!(Invalid, "[languages.{}] {needs}", language.extension).in_file(path));
        }
    }
    Ok(())
}

fn apply_entry(
    entry: &Entry,
    folder: &Path,
    languages: &mut Languages,
    library: &mut Vec<PathBuf>,
) -> Checked<()> {
    let keys: Vec<&str> = entry.path.iter().map(String::as_str).collect();
    match keys.as_slice() {
        [key @ "default_language"] => {
            languages.default = Some(named(key, config::text(&entry.value))?);
        }
        ["languages", extension, key] => set(find_or_add(languages, extension), key, &entry.value)?,
        ["languages", ..] => return Err("put this under a line such as [languages.cpp]".into()),
        ["library", "paths"] => *library = library_folders(&entry.value, folder)?,
        ["library", key] => return Err(config::unknown_key(key, &["paths"])),
        ["sandbox", "read"] => languages.granted.reads = granted_paths(&entry.value, folder)?,
        ["sandbox", key @ "variables"] => {
            languages.granted.variables = named(key, config::list(&entry.value))?;
        }
        ["sandbox", key] => return Err(config::unknown_key(key, &["read", "variables"])),
        // `submit` reads the first of these, and `workspace/settings.rs` the others.
        ["judges", ..] | ["user" | "locale"] => {}
        _ => return Err(config::unknown_key(keys[0], &TOP_KEYS)),
    }
    Ok(())
}

fn find_or_add<'a>(languages: &'a mut Languages, extension: &str) -> &'a mut Language {
    let extension = extension.trim_start_matches('.');
    let index = match languages.all.iter().position(|language| language.extension == extension) {
        Some(index) => index,
        None => {
            languages.all.push(added::language(extension));
            languages.all.len() - 1
        }
    };
    &mut languages.all[index]
}

fn set(language: &mut Language, key: &str, value: &Value) -> Checked<()> {
    let command = || named(key, config::command(value, &placeholders::NAMES));
    match key {
        "build" => language.build = command()?,
        "run" => language.run = command()?,
        "debug" => language.debug = command()?,
        "flags" => language.flags = command()?,
        "local_flags" => language.local_flags = command()?,
        "time_factor" => {
            let factor = config::number_within(value, SMALLEST_TIME_FACTOR, LARGEST_TIME_FACTOR);
            language.time_factor = named(key, factor)?;
        }
        _ => return Err(config::unknown_key(key, &LANGUAGE_KEYS)),
    }
    Ok(())
}

fn library_folders(value: &Value, folder: &Path) -> Checked<Vec<PathBuf>> {
    let mut folders = Vec::new();
    for path in named("paths", config::list(value))? {
        let library = folder.join(&path);
        if !library.is_dir() {
            return Err(format!(
                "there is no folder {path}; these paths start at this file's folder"
            ));
        }
        folders.push(files::without_dots(&library));
    }
    Ok(folders)
}

/// A path need not exist, since a group shares this file and its members' machines differ.
fn granted_paths(value: &Value, folder: &Path) -> Checked<Vec<PathBuf>> {
    let home = PathBuf::from(env::var_os("HOME").unwrap_or_default());
    let mut paths = Vec::new();
    for text in named("read", config::list(value))? {
        let path = match Path::new(&text).strip_prefix("~") {
            Ok(in_home) => home.join(in_home),
            Err(_) => PathBuf::from(&text),
        };
        paths.push(folder.join(path));
    }
    Ok(paths)
}

/// Puts the key's name in front of the mistake in its value.
fn named<T>(key: &str, value: Checked<T>) -> Checked<T> {
    value.map_err(|mistake| format!("{key} {mistake}"))
}
