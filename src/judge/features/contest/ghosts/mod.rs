//! Ghosts: the real contestants of a past contest, read from the file that it published.
//!
//! Each format has a reader, which gives the same [`Ghosts`]. No reader takes a team's totals from
//! the file. They are always worked out from its tries.

mod cache;
mod dat;
mod feed;
mod fit;
mod ranklist;
#[cfg(test)]
mod tests;

use std::fs::File;
use std::io::{BufRead, BufReader, Read};
use std::path::{Path, PathBuf};
use std::time::Duration;

pub use cache::GhostCache;

use super::standings::{Field, Scoring, Team, TeamKind, Try};
use crate::engine::contest::MOST_PROBLEMS;
use crate::support::disk::{files, text};
use crate::support::error::{fault, Error, FileContext, Result};
use crate::support::formats::json::Json;
use crate::support::formats::Mistake;
use crate::support::limits::Size;

const LARGEST_FILE: Size = Size::from_mib(1024);
/// A ranklist is held in memory as a whole, and the other formats are read line by line.
const LARGEST_RANKLIST: Size = Size::from_mib(128);
const LONGEST_LINE: Size = Size::from_mib(32);
const MOST_TEAMS: usize = 100_000;
const MOST_TRIES: usize = 2_000_000;
const LONGEST_TIME: Duration = Duration::from_secs(366 * 24 * 3600);
/// A file's format is told from this many bytes at its start.
const OPENING_BYTES: u64 = 1 << 20;

#[derive(Clone, Default)]
pub struct Ghosts {
    pub path: PathBuf,
    pub title: Option<String>,
    pub length: Option<Duration>,
    /// The time from which the real standings were frozen.
    pub frozen_from: Option<Duration>,
    pub scoring: Scoring,
    pub problems: Vec<GhostProblem>,
    pub field: Field,
}

#[derive(Clone)]
pub struct GhostProblem {
    pub label: String,
    /// Its title and its id, as far as the file gives them.
    names: Vec<String>,
    /// Where the file declares it.
    line: usize,
}

/// The result of reading a part of a file. The caller adds the path to a mistake.
type Parsed<T> = std::result::Result<T, Mistake>;

enum Format {
    Feed,
    Ranklist,
    Dat,
}

impl Ghosts {
    pub fn read(path: &Path) -> Result<Ghosts> {
        let located = |mistake| error_at(path, mistake);
        check_size(path, LARGEST_FILE)?;
        let ghosts = match format_of(path)? {
            Format::Feed => {
                let mut reader = feed::FeedReader::default();
                for_each_line(path, |number, line| reader.take_line(number, line))?;
                reader.finish().map_err(located)?
            }
            Format::Dat => {
                let mut reader = dat::DatReader::default();
                for_each_line(path, |number, line| reader.take_line(number, line))?;
                reader.finish().map_err(located)?
            }
            Format::Ranklist => {
                check_size(path, LARGEST_RANKLIST)?;
                ranklist::read(&text::read_small(path, LARGEST_RANKLIST)?).map_err(located)?
            }
        };
        if ghosts.problems.is_empty() {
            return Err(fault!(Invalid, "lists no problems").about(path).next_step(
                "ghosts come from an ICPC event feed in JSON, a Gym's .dat file or a \
                 .srk.json ranklist",
            ));
        }
        Ok(Ghosts { path: path.to_path_buf(), ..ghosts })
    }

    fn add_problem(&mut self, problem: GhostProblem) -> std::result::Result<usize, String> {
        check_count(self.problems.len(), MOST_PROBLEMS, "problems")?;
        self.problems.push(problem);
        Ok(self.problems.len() - 1)
    }

    fn add_team(&mut self, name: &str) -> std::result::Result<usize, String> {
        check_count(self.field.teams.len(), MOST_TEAMS, "teams")?;
        self.field.teams.push(Team { name: name.trim().to_string(), kind: TeamKind::Ghost });
        Ok(self.field.teams.len() - 1)
    }

    fn add_try(&mut self, attempt: Try) -> std::result::Result<(), String> {
        check_count(self.field.tries.len(), MOST_TRIES, "submissions")?;
        self.field.tries.push(attempt);
        Ok(())
    }

    /// `freeze` is how long before the end the standings were frozen.
    fn set_freeze(&mut self, freeze: Option<Duration>) {
        if let (Some(length), Some(freeze)) = (self.length, freeze) {
            if !freeze.is_zero() {
                self.frozen_from = Some(length.saturating_sub(freeze));
            }
        }
    }
}

/// Fails if there is no room for one more.
fn check_count(count: usize, most: usize, what: &str) -> std::result::Result<(), String> {
    if count >= most {
        return Err(format!("there are more than {most} {what}, which is the limit"));
    }
    Ok(())
}

/// So many of a unit. `None` if that is negative, or longer than any contest.
fn duration(amount: f64, unit: Duration) -> Option<Duration> {
    let milliseconds = (amount * unit.as_millis() as f64).round();
    if !(0.0..=LONGEST_TIME.as_millis() as f64).contains(&milliseconds) {
        return None;
    }
    Some(Duration::from_millis(milliseconds as u64))
}

fn error_at(path: &Path, mistake: Mistake) -> Error {
    fault!(Invalid, "{}", mistake.message).at_line(path, mistake.line)
}

fn check_size(path: &Path, limit: Size) -> Result<()> {
    let metadata = path.metadata().reading(path)?;
    if !metadata.is_file() || Size(metadata.len()) > limit {
        return Err(fault!(Unsupported, "must be a plain file of at most {limit}").about(path));
    }
    Ok(())
}

/// A feed often has no extension, so the contents decide. Each line of a feed is an object.
fn format_of(path: &Path) -> Result<Format> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(OPENING_BYTES).read_to_end(&mut bytes))
        .reading(path)?;
    if bytes.starts_with(b"\xff\xfe") || bytes.starts_with(b"\xfe\xff") {
        return Err(fault!(Invalid, "is UTF-16 text").about(path).next_step("save it as UTF-8"));
    }
    let opening = String::from_utf8_lossy(&bytes);
    let opening = opening.trim_start_matches('\u{feff}').trim_start();
    let first_line = opening.split(['\r', '\n']).next().unwrap_or_default();
    let is_event = Json::parse(first_line).is_ok_and(|object| *object.get("rows") == Json::Null);
    if files::extension(path) == "ndjson" || (opening.starts_with('{') && is_event) {
        Ok(Format::Feed)
    } else if opening.starts_with('{') || files::extension(path) == "json" {
        Ok(Format::Ranklist)
    } else {
        Ok(Format::Dat)
    }
}

/// Hands over each line that is not blank, with its number. What is not UTF-8 becomes replacement
/// marks.
fn for_each_line(
    path: &Path,
    mut take: impl FnMut(usize, &str) -> std::result::Result<(), String>,
) -> Result<()> {
    let mut reader = BufReader::new(File::open(path).reading(path)?);
    let mut bytes = Vec::new();
    for number in 1.. {
        bytes.clear();
        reader.by_ref().take(LONGEST_LINE.0 + 1).read_until(b'\n', &mut bytes).reading(path)?;
        if bytes.is_empty() {
            break;
        }
        if Size(bytes.len() as u64) > LONGEST_LINE {
            return Err(fault!(Unsupported, "this line is longer than {LONGEST_LINE}")
                .at_line(path, number));
        }
        let text = String::from_utf8_lossy(&bytes);
        // A CR alone ends a line too.
        let lines = text.trim_start_matches('\u{feff}').split('\r').map(str::trim);
        for line in lines.filter(|line| !line.is_empty()) {
            take(number, line).map_err(|message| error_at(path, Mistake::new(number, message)))?;
        }
    }
    Ok(())
}
