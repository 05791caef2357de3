//! The two files that DOMjudge adds to a package: `.timelimit` and `domjudge-problem.ini`.

use std::path::PathBuf;
use std::time::Duration;

use super::limits::{StatedLimit, SECONDS};
use super::KattisPackage;
use crate::engine::package::Outline;
use crate::support::disk::text;
use crate::support::error::{fault, Error, Result};
use crate::support::limits::Size;

const LARGEST_FILE: Size = Size(64 * 1024);

const KEYS: [&str; 11] = [
    "name",
    "timelimit",
    "special_run",
    "special_compare",
    // The rest are for the scoreboard and the jury's pages, and change no verdict.
    "allow_submit",
    "allow_judge",
    "points",
    "color",
    "externalid",
    "short-name",
    "probid",
];

/// Reads `.timelimit`, which holds a number of seconds.
pub fn read_timelimit_file(package: &KattisPackage) -> Result<Option<StatedLimit>> {
    let Some(file) = package.top_file(".timelimit")? else {
        return Ok(None);
    };
    let text = text::read_small(&file, LARGEST_FILE)?;
    let Some(line) = text.lines().find(|line| !line.trim().is_empty()) else {
        return Ok(None);
    };
    let time = parse_seconds(line).map_err(|error| error.in_file(&file))?;
    Ok(Some(StatedLimit { time, file }))
}

fn parse_seconds(text: &str) -> Result<Duration> {
    match text.trim().trim_matches(['"', '\'']).parse() {
        Ok(seconds) if SECONDS.contains(&seconds) => Ok(Duration::from_secs_f64(seconds)),
        _ => Err(fault!(Invalid, "the time limit is no number of seconds")
            .next_step("write one such as 2.5")),
    }
}

/// The contents of `domjudge-problem.ini`, which are empty if there is no such file.
#[derive(Default)]
pub struct ProblemIni {
    path: PathBuf,
    entries: Vec<IniEntry>,
}

struct IniEntry {
    /// In lower case.
    key: String,
    value: String,
    line: usize,
}

impl ProblemIni {
    pub fn read(package: &KattisPackage) -> Result<ProblemIni> {
        let Some(path) = package.top_file("domjudge-problem.ini")? else {
            return Ok(ProblemIni::default());
        };
        let text = text::read_small(&path, LARGEST_FILE)?;
        let mut lines = text.lines().zip(1..);
        let mut entries = Vec::new();
        while let Some((text, line)) = lines.next() {
            let text = text.trim();
            let is_comment_or_section = text.starts_with([';', '#', '[']);
            if text.is_empty() || is_comment_or_section {
                continue;
            }
            let Some((key, rest)) = text.split_once('=') else {
                return Err(fault!(Invalid, "this line has no `=`")
                    .at_line(&path, line)
                    .next_step("write it as key = value"));
            };
            let later_lines = lines.by_ref().map(|(text, _)| text);
            let Some(value) = read_value(rest.trim(), later_lines) else {
                return Err(fault!(Invalid, "this quote is never closed").at_line(&path, line));
            };
            entries.push(IniEntry { key: key.trim().to_lowercase(), value, line });
        }
        Ok(ProblemIni { path, entries })
    }

    /// The last entry with this key. `None` if there is no such entry, or its value is empty.
    fn get(&self, key: &str) -> Option<&IniEntry> {
        let entry = self.entries.iter().rfind(|entry| entry.key == key)?;
        if entry.value.is_empty() {
            return None;
        }
        Some(entry)
    }

    pub fn name(&self) -> Option<String> {
        self.get("name").map(|entry| entry.value.clone())
    }

    pub fn time_limit(&self) -> Result<Option<StatedLimit>> {
        let Some(entry) = self.get("timelimit") else {
            return Ok(None);
        };
        let time =
            parse_seconds(&entry.value).map_err(|error| error.at_line(&self.path, entry.line))?;
        Ok(Some(StatedLimit { time, file: self.path.clone() }))
    }

    /// Warns of unknown keys, and notes a program that this file names and the package lacks.
    ///
    /// `special_compare` and `special_run` name programs in the database of the contest's server.
    /// When a package has an output validator, DOMjudge runs the validator in their place.
    pub fn report_unsupported_keys(&self, outline: &mut Outline) {
        for entry in self.entries.iter().filter(|entry| !KEYS.contains(&entry.key.as_str())) {
            let error = fault!(Unsupported, "{} is not a known key", entry.key);
            outline.warn_instead_of_failing(
                &error.at_line(&self.path, entry.line),
                "DOMjudge ignores it too",
            );
        }
        if let Some(error) = self.special_program("special_compare", "compare") {
            let advice = "give --checker with its source, or else --compare or --tolerance";
            outline.flow.absent_checker = Some(error.next_step(advice));
        }
        if let Some(error) = self.special_program("special_run", "run") {
            let advice = "if it is an interactor, give --interactor with its source";
            outline.flow.absent_interactor = Some(error.next_step(advice));
        }
    }

    /// The error for a key that names another program than DOMjudge's default one.
    fn special_program(&self, key: &str, default_program: &str) -> Option<Error> {
        let entry = self.get(key)?;
        if entry.value == default_program {
            return None;
        }
        let program = &entry.value;
        let error =
            fault!(Unsupported, "{key} names \"{program}\", a program on DOMjudge's server");
        Some(error.at_line(&self.path, entry.line))
    }
}

/// Reads what follows an `=`. A plain value ends at a `;`, which starts a comment. A quoted value
/// may go on over later lines. `None` if its closing quote is missing.
fn read_value<'a>(start: &str, mut later_lines: impl Iterator<Item = &'a str>) -> Option<String> {
    let quote = match start.chars().next() {
        Some('"') => '"',
        Some('\'') => '\'',
        _ => {
            let before_comment = start.split(';').next().unwrap_or_default();
            return Some(before_comment.trim().to_string());
        }
    };
    let mut text = start[1..].to_string();
    loop {
        if let Some(end) = closing_quote(&text, quote) {
            return Some(text[..end].replace("\\\"", "\"").trim().to_string());
        }
        text.push('\n');
        text.push_str(later_lines.next()?);
    }
}

/// The index of the first quote that has no backslash before it.
fn closing_quote(text: &str, quote: char) -> Option<usize> {
    let mut indices = text.match_indices(quote).map(|(index, _)| index);
    indices.find(|&index| !text[..index].ends_with('\\'))
}
