//! Parses `problem.toml`, which describes a problem in Dojang's own format. Its top-level keys
//! become [`Settings`]. Its tables are kept as they are written, and `own/` applies them to the
//! cases.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use super::Settings;
use crate::engine::shape::{Pattern, FULL_SIZE};
use crate::support::disk::config::{self, list, number_within, text, whole_number_within};
use crate::support::disk::files;
use crate::support::error;
use crate::support::formats::toml::{Entry, Value};
use crate::support::words::choose;

pub const PROBLEM_FILE: &str = "problem.toml";
const MOST_POINTS: f64 = 1e9;
const LARGEST_PLAIN_SEED: f64 = 1e15;

/// The contents of a `problem.toml`. The default value stands for a folder with no such file.
#[derive(Default)]
pub struct ProblemFile {
    pub path: PathBuf,
    pub settings: Settings,
    /// The table `[time_factor]`, whose keys are the extensions of languages.
    pub time_factors: BTreeMap<String, f64>,
    pub generated: Vec<GeneratedTable>,
    pub groups: Vec<GroupTable>,
}

/// One `[[generated]]` table.
#[derive(Default)]
pub struct GeneratedTable {
    /// The line of its first key.
    pub line: usize,
    pub name: String,
    pub command: Vec<String>,
    // These take a case from the shape, in the place of `command`.
    pub seed: Option<u64>,
    pub size: Option<u32>,
    pub pattern: Option<Pattern>,
}

/// One `[[groups]]` table.
#[derive(Default)]
pub struct GroupTable {
    /// The line of its first key.
    pub line: usize,
    pub name: String,
    pub points: Option<f64>,
    /// Names of cases, patterns for names, or folders of cases.
    pub cases: Vec<String>,
    pub scoring: Scoring,
    pub needs: Vec<String>,
}

/// A group's key `score`.
#[derive(Clone, Copy, Default)]
pub enum Scoring {
    /// The group scores what its worst case does.
    #[default]
    WorstCase,
    /// The cases share the points.
    EachCase,
}

/// The plain keys of a folder's `problem.toml`. Nothing else of the problem is read.
pub fn settings_in(folder: &Path) -> error::Result<Settings> {
    // The folder is listed only to find the file in another letter case, since it may be large.
    let usual = folder.join(PROBLEM_FILE);
    let paths = if usual.is_file() { vec![usual] } else { files::list(folder)? };
    Ok(ProblemFile::among(&paths)?.unwrap_or_default().settings)
}

impl ProblemFile {
    /// Reads the `problem.toml` among the files of a folder, if there is one.
    pub fn among(paths: &[PathBuf]) -> error::Result<Option<ProblemFile>> {
        let Some(path) = files::named(paths, PROBLEM_FILE) else { return Ok(None) };
        let mut file = ProblemFile { path: path.clone(), ..ProblemFile::default() };
        config::read(path, |entry| file.read_entry(entry))?;
        Ok(Some(file))
    }

    pub fn exists(&self) -> bool {
        self.path != Path::new("")
    }

    /// The error is a sentence that says what is wrong with the entry.
    fn read_entry(&mut self, entry: &Entry) -> Result<(), String> {
        let value = &entry.value;
        let line = entry.line;
        let path: Vec<&str> = entry.path.iter().map(String::as_str).collect();
        let (key, outcome) = match path[..] {
            [key] => {
                check_key(key, &Settings::KEYS)?;
                (key, self.settings.set(key, value))
            }
            ["time_factor", extension] => (extension, self.set_time_factor(extension, value)),
            ["generated", number, key] => {
                let new = GeneratedTable { line, ..GeneratedTable::default() };
                let table = table_at(&mut self.generated, number, new)?;
                check_key(key, &GeneratedTable::KEYS)?;
                (key, table.set(key, value))
            }
            ["groups", number, key] => {
                let new = GroupTable { line, ..GroupTable::default() };
                let table = table_at(&mut self.groups, number, new)?;
                check_key(key, &GroupTable::KEYS)?;
                (key, table.set(key, value))
            }
            _ => return Err(misplaced_table(path[0])),
        };
        outcome.map_err(|mistake| format!("{key} {mistake}"))
    }

    fn set_time_factor(&mut self, extension: &str, value: &Value) -> Result<(), String> {
        let factor = number_within(value, 0.01, 100.0)?;
        self.time_factors.insert(extension.trim_start_matches('.').to_string(), factor);
        Ok(())
    }
}

impl GeneratedTable {
    const KEYS: [&'static str; 5] = ["name", "command", "seed", "size", "pattern"];

    /// The error is the rest of a sentence that begins with the key.
    fn set(&mut self, key: &str, value: &Value) -> Result<(), String> {
        match key {
            "name" => self.name = text(value)?,
            "command" => self.command = list(value)?,
            "seed" => self.seed = Some(seed(value)?),
            "size" => self.size = Some(whole_number_within(value, 1.0, FULL_SIZE.into())? as u32),
            "pattern" => self.pattern = Some(choose(&text(value)?, &Pattern::ALL)?),
            _ => return Err("is not a known key".to_string()),
        }
        Ok(())
    }
}

/// A seed may also be in quotes, as in the JSON of `stress`, since a number cannot hold 64 bits.
fn seed(value: &Value) -> Result<u64, String> {
    match value {
        Value::Text(digits) => {
            digits.parse().map_err(|_| format!("cannot be \"{digits}\"; give a whole number"))
        }
        _ => whole_number_within(value, 0.0, LARGEST_PLAIN_SEED),
    }
}

impl GroupTable {
    const KEYS: [&'static str; 5] = ["name", "points", "cases", "score", "needs"];

    /// The error is the rest of a sentence that begins with the key.
    fn set(&mut self, key: &str, value: &Value) -> Result<(), String> {
        const SCORINGS: [(&str, Scoring); 2] =
            [("all", Scoring::WorstCase), ("each", Scoring::EachCase)];
        match key {
            "name" => self.name = text(value)?,
            "points" => self.points = Some(number_within(value, 0.0, MOST_POINTS)?),
            "cases" => self.cases = list(value)?,
            "score" => self.scoring = choose(&text(value)?, &SCORINGS)?,
            "needs" => self.needs = list(value)?,
            _ => return Err("is not a known key".to_string()),
        }
        Ok(())
    }
}

fn check_key(key: &str, known: &[&str]) -> Result<(), String> {
    if known.contains(&key) {
        Ok(())
    } else {
        Err(config::unknown_key(key, known))
    }
}

fn misplaced_table(name: &str) -> String {
    if name == "generated" || name == "groups" {
        format!("begin each of these with [[{name}]], in double brackets")
    } else {
        format!(
            "this file has no tables but [time_factor], [[generated]] and [[groups]]; \
             remove [{name}]"
        )
    }
}

/// The table at the index `number` in an array of tables such as `[[groups]]`. The keys arrive one
/// by one, so `new` is appended when the first key of a table arrives.
fn table_at<'a, T>(tables: &'a mut Vec<T>, number: &str, new: T) -> Result<&'a mut T, String> {
    let index: usize = number.parse().map_err(|_| "begin this table with double brackets")?;
    if index == tables.len() {
        tables.push(new);
    }
    tables.get_mut(index).ok_or("the table before this one is empty; remove it".to_string())
}
