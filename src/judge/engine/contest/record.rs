//! One person's record of a contest: when they started and ended, and what they handed in.
//!
//! It is a journal. A submission takes two lines, so that it is safe before it is judged:
//!
//! ```text
//! {"version": 1, "event": "submit", "time_ms": 1799056860000, "problem": "maze", "file": "1-a.py"}
//! {"version": 1, "event": "result", "file": "1-a.py", "verdict": "WA"}
//! ```
//!
//! The name of the copy identifies a submission. If an event is repeated, the first line counts.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use super::ruling::{ruling_fields, ruling_in, Ruling};
use crate::engine::verdict::Verdict;
use crate::support::disk::files::is_plain_file_name;
use crate::support::disk::journal::Journal;
use crate::support::error::{fault, Error, Result};
use crate::support::formats::json::Json;
use crate::support::limits::Size;

const VERSION: usize = 1;
const LARGEST_RECORD: Size = Size::from_mib(4);
/// The last millisecond of the year 9999.
const LATEST_TIME_MS: f64 = 253_402_300_799_999.0;

#[derive(Clone, Default)]
pub struct Record {
    pub path: PathBuf,
    pub started: Option<SystemTime>,
    /// When the person ended the contest early, if they did.
    pub ended: Option<SystemTime>,
    /// In the order in which they were handed in.
    pub submissions: Vec<HandedIn>,
    /// The numbers of the lines that could not be understood, such as one that a crash cut short.
    pub damaged_lines: Vec<usize>,
}

/// One submission.
#[derive(Clone)]
pub struct HandedIn {
    /// The name of its copy.
    pub file: String,
    pub problem: String,
    pub time: SystemTime,
    /// Whether the clock had stopped by then.
    pub is_late: bool,
    /// `None` until it has been judged.
    pub ruling: Option<Ruling>,
}

impl Record {
    pub fn path_in(persons_folder: &Path) -> PathBuf {
        persons_folder.join("submissions.jsonl")
    }

    /// A person who has not started has an empty record.
    pub fn read(persons_folder: &Path) -> Result<Record> {
        let path = Record::path_in(persons_folder);
        check_size(&path, LARGEST_RECORD)?;
        let mut record = Record { path, ..Record::default() };
        let mut positions = HashMap::new();
        for entry in record.journal().read()? {
            if record.apply(&entry.value, &mut positions).is_none() {
                record.damaged_lines.push(entry.line);
            }
        }
        // Two terminals may write their lines in the other order.
        record.submissions.sort_by_key(|submission| submission.time);
        Ok(record)
    }

    pub fn add_start(&self, time: SystemTime) -> Result<()> {
        self.journal().append(vec![("event", "start".into()), ("time_ms", milliseconds(time))])
    }

    pub fn add_end(&self, time: SystemTime) -> Result<()> {
        self.journal().append(vec![("event", "end".into()), ("time_ms", milliseconds(time))])
    }

    /// Its ruling is not written. [`Record::add_ruling`] does that.
    pub fn add_submission(&self, submission: &HandedIn) -> Result<()> {
        let mut fields = vec![
            ("event", "submit".into()),
            ("time_ms", milliseconds(submission.time)),
            ("problem", submission.problem.as_str().into()),
            ("file", submission.file.as_str().into()),
        ];
        if submission.is_late {
            fields.push(("late", Json::Flag(true)));
        }
        self.journal().append(fields)
    }

    pub fn add_ruling(&self, file: &str, ruling: &Ruling) -> Result<()> {
        let mut fields = vec![("event", "result".into()), ("file", file.into())];
        fields.extend(ruling_fields(ruling));
        self.journal().append(fields)
    }

    pub fn submission(&self, file: &str) -> Option<&HandedIn> {
        self.submissions.iter().find(|submission| submission.file == file)
    }

    /// Whether every submission has its ruling.
    pub fn is_all_judged(&self) -> bool {
        self.submissions.iter().all(|submission| submission.ruling.is_some())
    }

    fn journal(&self) -> Journal<'_> {
        Journal { path: &self.path, version: VERSION }
    }

    /// Takes in one line. `None` if the line lacks something that its event needs. `positions` has
    /// the index of each submission so far, by the name of its copy.
    fn apply(&mut self, line: &Json, positions: &mut HashMap<String, usize>) -> Option<()> {
        match line.get("event").text()? {
            "start" => self.started = self.started.or(Some(time_in(line)?)),
            "end" => self.ended = self.ended.or(Some(time_in(line)?)),
            "submit" => {
                let submission = submission_in(line)?;
                if !positions.contains_key(&submission.file) {
                    positions.insert(submission.file.clone(), self.submissions.len());
                    self.submissions.push(submission);
                }
            }
            "result" => {
                let file = line.get("file").text()?;
                let judged = &mut self.submissions[*positions.get(file)?];
                judged.ruling.get_or_insert(ruling_in(line)?);
            }
            // A later release may add events that this one can do without.
            _ => {}
        }
        Some(())
    }
}

impl HandedIn {
    pub fn verdict(&self) -> Option<Verdict> {
        self.ruling.as_ref().map(|ruling| ruling.verdict)
    }
}

/// A journal may be anybody's, and it is read into memory whole. It need not exist.
pub(super) fn check_size(journal: &Path, largest: Size) -> Result<()> {
    if journal.metadata().is_ok_and(|metadata| Size(metadata.len()) > largest) {
        return Err(fault!(Unsupported, "is larger than {largest}").about(journal));
    }
    Ok(())
}

pub(super) fn damaged_line(path: &Path, line: usize) -> Error {
    fault!(Invalid, "this line is damaged, and is left out").at_line(path, line)
}

fn milliseconds(time: SystemTime) -> Json {
    let since_1970 = time.duration_since(SystemTime::UNIX_EPOCH).unwrap_or_default();
    Json::Number(since_1970.as_millis() as f64)
}

fn time_in(line: &Json) -> Option<SystemTime> {
    let milliseconds = line.get("time_ms").number()?;
    if !(0.0..=LATEST_TIME_MS).contains(&milliseconds) {
        return None;
    }
    Some(SystemTime::UNIX_EPOCH + Duration::from_millis(milliseconds as u64))
}

fn submission_in(line: &Json) -> Option<HandedIn> {
    Some(HandedIn {
        file: line.get("file").text().filter(|name| is_plain_file_name(name))?.to_string(),
        problem: line.get("problem").text()?.to_string(),
        time: time_in(line)?,
        is_late: line.get("late").flag() == Some(true),
        ruling: None,
    })
}
