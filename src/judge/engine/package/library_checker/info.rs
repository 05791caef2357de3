//! `info.toml`, which describes a problem of Library Checker.

use std::collections::BTreeMap;
use std::path::Path;
use std::time::Duration;

use crate::engine::package::settings;
use crate::engine::verdict::Verdict::{self, *};
use crate::support::disk::config::{self, flag, number_within, text};
use crate::support::error;
use crate::support::formats::toml::{Entry, Value};
use crate::support::words::choose;

pub const FILE_NAME: &str = "info.toml";
const MOST_CASES_OF_A_GENERATOR: f64 = 10_000.0;
const UNKNOWN_KEY: &str = "is not a known key";
/// Keys that are ignored where they do not belong, as the repository's own script ignores them.
/// Some files have the key `wrong`, or a test's key in a solution's table, or a solution's key in a
/// test's table.
const KEYS_WITHOUT_EFFECT: [&str; 7] =
    ["wrong", "number", "expect", "allow_wa", "allow_tle", "allow_re", "function"];

/// The site's verdicts, and those of ours that each stands for.
const VERDICTS: [(&str, &[Verdict]); 3] = [
    ("WA", &[WrongAnswer, PresentationError]),
    ("TLE", &[TimeLimit]),
    ("RE", &[RuntimeError, MemoryLimit, OutputLimit]),
];

#[derive(Default)]
pub struct Info {
    pub title: Option<String>,
    pub time_limit: Option<Duration>,
    pub checker: Option<String>,
    pub verifier: Option<String>,
    pub params: Vec<Param>,
    /// The key of each table is its index in the file.
    pub tests: BTreeMap<usize, TestTable>,
    pub solutions: BTreeMap<usize, SolutionTable>,
}

/// A constant of the problem, such as `N_MAX`.
pub struct Param {
    pub name: String,
    pub in_statement: String,
    in_cpp: String,
}

/// One `[[tests]]` table.
#[derive(Default)]
pub struct TestTable {
    /// The file of a generator, such as `random.cpp`. A name such as `example.in` stands for stored
    /// inputs.
    pub name: String,
    pub count: usize,
}

/// One `[[solutions]]` table.
#[derive(Default)]
pub struct SolutionTable {
    pub name: String,
    /// The failures that the solution may have.
    pub allowed: Vec<Verdict>,
    /// If this is not empty, the solution must get one of these failures.
    pub expected: Vec<Verdict>,
    /// Whether it is only a function, and the problem's grader supplies `main`.
    pub uses_grader: bool,
}

impl Info {
    pub fn read(folder: &Path) -> error::Result<Info> {
        let mut info = Info::default();
        config::read(&folder.join(FILE_NAME), |entry| {
            info.read_entry(entry).map_err(|mistake| format!("{} {mistake}", entry.raw_key))
        })?;
        Ok(info)
    }

    /// The text of `params.h`, which the problem's programs include.
    pub fn params_header(&self) -> String {
        let mut header = String::new();
        for Param { name, in_cpp, .. } in &self.params {
            header += &format!("#define {name} {in_cpp}\n");
        }
        header
    }

    /// The error is the rest of a sentence that begins with the entry's key.
    fn read_entry(&mut self, entry: &Entry) -> Result<(), String> {
        let value = &entry.value;
        let path: Vec<&str> = entry.path.iter().map(String::as_str).collect();
        let index = |number: &str| number.parse::<usize>().unwrap_or(0);
        match path[..] {
            ["title"] => self.title = Some(text(value)?),
            ["checker"] => self.checker = Some(text(value)?),
            ["verifier"] => self.verifier = Some(text(value)?),
            ["timelimit"] => self.time_limit = Some(settings::time_limit(value)?),
            ["forum"] => {}
            ["params", _] => self.params.push(Param::read(entry)?),
            ["tests", number, key] => {
                self.tests.entry(index(number)).or_default().set(key, value)?
            }
            ["solutions", number, key] => {
                self.solutions.entry(index(number)).or_default().set(key, value)?;
            }
            _ => return Err(UNKNOWN_KEY.to_string()),
        }
        Ok(())
    }
}

impl Param {
    fn read(entry: &Entry) -> Result<Param, String> {
        let name = entry.raw_key.clone();
        if let Value::Text(text) = &entry.value {
            return Ok(Param { name, in_statement: text.clone(), in_cpp: format!("\"{text}\"") });
        }
        // A number is copied as it is written, since a float cannot hold every 64-bit integer.
        let digits = entry.raw_value.replace('_', "");
        let in_cpp = if digits.parse::<i128>().is_ok() {
            format!("(long long){digits}")
        } else {
            config::number(&entry.value)?;
            digits.clone()
        };
        Ok(Param { name, in_statement: digits, in_cpp })
    }
}

impl TestTable {
    fn set(&mut self, key: &str, value: &Value) -> Result<(), String> {
        match key {
            "name" => self.name = text(value)?,
            "number" => self.count = number_within(value, 0.0, MOST_CASES_OF_A_GENERATOR)? as usize,
            _ if KEYS_WITHOUT_EFFECT.contains(&key) => {}
            _ => return Err(UNKNOWN_KEY.to_string()),
        }
        Ok(())
    }
}

impl SolutionTable {
    fn set(&mut self, key: &str, value: &Value) -> Result<(), String> {
        match key {
            "name" => self.name = text(value)?,
            "expect" => self.expected = choose(&text(value)?, &VERDICTS)?.to_vec(),
            "allow_wa" | "allow_tle" | "allow_re" => {
                if flag(value)? {
                    // `allow_wa` allows the verdict `WA`.
                    let code = key.trim_start_matches("allow_").to_uppercase();
                    self.allowed.extend(choose(&code, &VERDICTS)?);
                }
            }
            "function" => self.uses_grader = flag(value)?,
            _ if KEYS_WITHOUT_EFFECT.contains(&key) => {}
            _ => return Err(UNKNOWN_KEY.to_string()),
        }
        Ok(())
    }
}
