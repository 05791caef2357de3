//! The practice history: one JSON object a line, only ever appended to.
//!
//! An event is one `write` to a file opened for appending, so two writers cannot mix their lines.
//! A crash can at worst cut the last line short, and a line that does not parse is passed over.

use std::collections::HashMap;
use std::fs::{self, File};
use std::io::{BufRead, BufReader, ErrorKind, Write};
use std::path::PathBuf;
use std::time::{Duration, SystemTime};

use crate::engine::verdict::Verdict;
use crate::support::error::{fault, shown, FileContext, Result};
use crate::support::formats::json::Json;

/// On every line, so that there is no header for two first writers to race over.
const VERSION: f64 = 1.0;

pub struct History {
    pub path: PathBuf,
}

pub enum Event {
    Start,
    Hint,
    Editorial,
    /// With the CPU time of its slowest case.
    Attempt(Verdict, Duration),
}

/// How one problem stands.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Standing {
    /// In seconds since 1970. This and all but `best_run` are of the latest start.
    pub started: Option<u64>,
    pub verdicts: Vec<String>,
    pub hints: usize,
    /// Whether the editorial was opened before it was solved.
    pub had_editorial: bool,
    pub time_to_solve: Option<Duration>,
    /// Of all starts.
    pub best_run: Option<Duration>,
}

impl History {
    pub fn record(&self, problem: &str, event: Event) -> Result<()> {
        let now = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs() as f64;
        let mut fields =
            vec![("version", VERSION.into()), ("time", now.into()), ("problem", problem.into())];
        match event {
            Event::Start => fields.push(("event", "start".into())),
            Event::Hint => fields.push(("event", "hint".into())),
            Event::Editorial => fields.push(("event", "editorial".into())),
            Event::Attempt(verdict, cpu) => {
                fields.extend([
                    ("event", "attempt".into()),
                    ("verdict", verdict.code().into()),
                    ("cpu_ms", (cpu.as_micros() as f64 / 1000.0).into()),
                ]);
            }
        }
        let was_cut =
            fs::read(&self.path).is_ok_and(|text| text.last().is_some_and(|&last| last != b'\n'));
        let line = format!("{}{}\n", if was_cut { "\n" } else { "" }, Json::object(fields));
        let append = || {
            fs::create_dir_all(self.path.with_file_name(""))?;
            let mut file = File::options().append(true).create(true).open(&self.path)?;
            file.write_all(line.as_bytes())?;
            file.sync_data()
        };
        append().writing(&self.path)
    }

    pub fn standing(&self, problem: &str) -> Result<Standing> {
        Ok(self.standings()?.remove(problem).unwrap_or_default())
    }

    pub fn standings(&self) -> Result<HashMap<String, Standing>> {
        let mut standings = HashMap::new();
        let file = match File::open(&self.path) {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(standings),
            file => file.reading(&self.path)?,
        };
        for (number, line) in (1..).zip(BufReader::new(file).split(b'\n')) {
            let Ok(record) = Json::parse(&String::from_utf8_lossy(&line.reading(&self.path)?))
            else {
                continue;
            };
            if record.get("version").number().is_some_and(|version| version > VERSION) {
                return Err(fault!(
                    "{}:{number}: this line is from a newer dojang; update this one",
                    shown(&self.path)
                ));
            }
            if let Some(problem) = record.get("problem").text() {
                standings
                    .entry(problem.to_string())
                    .or_insert_with(Standing::default)
                    .apply(&record);
            }
        }
        Ok(standings)
    }
}

impl Standing {
    pub fn is_under_way(&self) -> bool {
        self.started.is_some() && self.time_to_solve.is_none()
    }

    fn apply(&mut self, record: &Json) {
        let time = record.get("time").number().unwrap_or(0.0) as u64;
        match (record.get("event").text(), record.get("verdict").text()) {
            (Some("start"), _) => {
                *self =
                    Standing { started: Some(time), best_run: self.best_run, ..Standing::default() }
            }
            (Some("hint"), _) => self.hints += 1,
            (Some("editorial"), _) => self.had_editorial |= self.time_to_solve.is_none(),
            (Some("attempt"), Some(verdict)) => {
                self.verdicts.push(verdict.to_string());
                let started = *self.started.get_or_insert(time);
                if verdict == Verdict::Accepted.code() {
                    let cpu = Duration::from_micros(
                        (record.get("cpu_ms").number().unwrap_or(0.0) * 1000.0) as u64,
                    );
                    self.time_to_solve
                        .get_or_insert(Duration::from_secs(time.saturating_sub(started)));
                    self.best_run = Some(self.best_run.map_or(cpu, |best| best.min(cpu)));
                }
            }
            _ => {}
        }
    }
}
