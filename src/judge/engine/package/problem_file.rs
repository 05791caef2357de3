//! `problem.toml`: its plain keys, and its tables.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use super::Settings;
use crate::support::disk::config::{self, list, text, within};
use crate::support::disk::files;
use crate::support::error::{fault, shown, Error, Result};
use crate::support::formats::toml::Entry;
use crate::support::words::choose;

#[derive(Default)]
pub struct ProblemFile {
    pub path: PathBuf,
    pub settings: Settings,
    pub time_factors: BTreeMap<String, f64>,
    pub generated: Vec<Generated>,
    pub groups: Vec<GroupTable>,
}

#[derive(Default)]
pub struct Generated {
    pub line: usize,
    pub name: String,
    pub command: Vec<String>,
}

#[derive(Default)]
pub struct GroupTable {
    pub line: usize,
    pub name: String,
    pub points: Option<f64>,
    pub cases: Vec<String>,
    /// Whether the cases share the points. Otherwise the worst decides.
    pub each_scores: bool,
    pub needs: Vec<String>,
}

/// The plain keys of a folder's `problem.toml`, which is all that is read of the problem.
pub fn settings_in(folder: &Path) -> Result<Settings> {
    let usual = [folder.join("problem.toml")];
    let paths = if usual[0].is_file() { usual.to_vec() } else { files::list(folder)? };
    Ok(ProblemFile::among(&paths)?.unwrap_or_default().settings)
}

impl ProblemFile {
    pub fn among(paths: &[PathBuf]) -> Result<Option<ProblemFile>> {
        let Some(path) = files::named(paths, "problem.toml") else { return Ok(None) };
        let mut file = ProblemFile { path: path.clone(), ..ProblemFile::default() };
        config::read(path, |entry| file.take(entry))?;
        Ok(Some(file))
    }

    pub fn mistake(&self, line: usize, message: String) -> Error {
        fault!("{}:{line}: {message}", shown(&self.path))
    }

    fn take(&mut self, Entry { path, value, line, .. }: &Entry) -> std::result::Result<(), String> {
        let path: Vec<&str> = path.iter().map(String::as_str).collect();
        let taken = match path[..] {
            [key] if Settings::KEYS.contains(&key) => self.settings.set(key, value),
            [key] => return Err(config::unknown_key(key, &Settings::KEYS)),
            ["time_factor", extension] => within(value, 0.01, 100.0, "").map(|factor| {
                self.time_factors.insert(extension.trim_start_matches('.').to_string(), factor);
            }),
            ["generated", number, key] => {
                let new = Generated { line: *line, ..Generated::default() };
                let table = nth(&mut self.generated, number, new)?;
                match key {
                    "name" => text(value).map(|name| table.name = name),
                    "command" => list(value).map(|words| table.command = words),
                    _ => return Err(config::unknown_key(key, &["name", "command"])),
                }
            }
            ["groups", number, key] => {
                let new = GroupTable { line: *line, ..GroupTable::default() };
                let table = nth(&mut self.groups, number, new)?;
                match key {
                    "name" => text(value).map(|name| table.name = name),
                    "points" => within(value, 0.0, 1e9, "").map(|it| table.points = Some(it)),
                    "cases" => list(value).map(|patterns| table.cases = patterns),
                    "needs" => list(value).map(|names| table.needs = names),
                    "score" => text(value)
                        .and_then(|word| choose(&word, &[("all", false), ("each", true)]))
                        .map(|each| table.each_scores = each),
                    _ => {
                        let known = ["name", "points", "cases", "score", "needs"];
                        return Err(config::unknown_key(key, &known));
                    }
                }
            }
            [table @ ("generated" | "groups"), ..] => {
                return Err(format!("begin each of these with [[{table}]], in double brackets"))
            }
            _ => {
                return Err(format!(
                    "this file has no tables but [time_factor], [[generated]] and [[groups]]; remove [{}]",
                    path[0]
                ))
            }
        };
        taken.map_err(|mistake| format!("{} {mistake}", path[path.len() - 1]))
    }
}

/// The table of that number in an array, which is `new` if this is its first key.
fn nth<'a, T>(
    tables: &'a mut Vec<T>,
    number: &str,
    new: T,
) -> std::result::Result<&'a mut T, String> {
    let index: usize = number.parse().map_err(|_| "begin this table with double brackets")?;
    if index == tables.len() {
        tables.push(new);
    }
    tables.get_mut(index).ok_or("the table before this one is empty; remove it".to_string())
}
