//! The results that a group's leader has judged on their own machine. They win over the members' own.
//!
//! Only the leader writes this journal, so it never conflicts with a record. Of several lines about
//! one submission, the last counts.
//!
//! ```text
//! {"version": 1, "event": "collect", "person": "kim", "problem": "maze", "file": "a-8c3f….py", "verdict": "AC"}
//! {"version": 1, "event": "rejudge", "person": "lee", "problem": "maze", "file": "1-a.cpp", "verdict": "WA"}
//! ```

use std::collections::{BTreeMap, HashMap};
use std::path::PathBuf;

use super::ruling::{ruling_fields, ruling_in, Ruling};
use super::{is_persons_name, record, Contest};
use crate::support::disk::files::is_plain_file_name;
use crate::support::disk::journal::Journal;
use crate::support::error::{Error, Result};
use crate::support::formats::json::Json;
use crate::support::limits::Size;

const VERSION: usize = 1;
const LARGEST_FILE: Size = Size::from_mib(64);
/// No person's folder can have this name.
const COPIES_FOLDER: &str = ".collected";

pub struct LeadersResults {
    path: PathBuf,
    /// Each person's collected files, in the order in which they were first judged.
    collected: BTreeMap<String, Vec<Collected>>,
    rejudged: HashMap<SubmissionId, Ruling>,
    /// The number of the first line that could not be understood.
    damaged_line: Option<usize>,
}

/// A file that the leader has collected. It has no time.
#[derive(Clone)]
pub struct Collected {
    pub problem: String,
    /// The name of its copy, which has a checksum of the text in it.
    pub file: String,
    pub ruling: Ruling,
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct SubmissionId {
    pub kind: SubmissionKind,
    pub person: String,
    pub problem: String,
    /// The name of its copy.
    pub file: String,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum SubmissionKind {
    Collected,
    /// It is in the person's own record.
    Recorded,
}

impl LeadersResults {
    pub fn read(contest: &Contest) -> Result<LeadersResults> {
        let path = contest.folder.join("results.jsonl");
        contest.refuse_link(&path)?;
        record::check_size(&path, LARGEST_FILE)?;
        let mut results = LeadersResults {
            path,
            collected: BTreeMap::new(),
            rejudged: HashMap::new(),
            damaged_line: None,
        };
        for entry in results.journal().read()? {
            if results.apply(&entry.value).is_none() {
                results.damaged_line.get_or_insert(entry.line);
            }
        }
        Ok(results)
    }

    pub fn add(&self, id: &SubmissionId, ruling: &Ruling) -> Result<()> {
        let event = match id.kind {
            SubmissionKind::Collected => "collect",
            SubmissionKind::Recorded => "rejudge",
        };
        let mut fields = vec![
            ("event", event.into()),
            ("person", id.person.as_str().into()),
            ("problem", id.problem.as_str().into()),
            ("file", id.file.as_str().into()),
        ];
        fields.extend(ruling_fields(ruling));
        self.journal().append(fields)
    }

    /// Those who have a collected file.
    pub fn people(&self) -> impl Iterator<Item = &String> {
        self.collected.keys()
    }

    pub fn collected_from(&self, person: &str) -> &[Collected] {
        self.collected.get(person).map(Vec::as_slice).unwrap_or_default()
    }

    pub fn rejudged(&self, id: &SubmissionId) -> Option<&Ruling> {
        self.rejudged.get(id)
    }

    pub fn damage(&self) -> Option<Error> {
        Some(record::damaged_line(&self.path, self.damaged_line?))
    }

    fn journal(&self) -> Journal<'_> {
        Journal { path: &self.path, version: VERSION }
    }

    /// Takes in one line. `None` if the line lacks something, or has a name that could be a path.
    fn apply(&mut self, line: &Json) -> Option<()> {
        let kind = match line.get("event").text()? {
            "collect" => SubmissionKind::Collected,
            "rejudge" => SubmissionKind::Recorded,
            // A later release may add events that this one can do without.
            _ => return Some(()),
        };
        let person = line.get("person").text().filter(|name| is_persons_name(name))?.to_string();
        let problem = line.get("problem").text()?.to_string();
        let file = line.get("file").text().filter(|name| is_plain_file_name(name))?.to_string();
        let ruling = ruling_in(line)?;
        if kind == SubmissionKind::Recorded {
            self.rejudged.insert(SubmissionId { kind, person, problem, file }, ruling);
            return Some(());
        }
        let files = self.collected.entry(person).or_default();
        match files.iter_mut().find(|earlier| earlier.file == file && earlier.problem == problem) {
            Some(earlier) => earlier.ruling = ruling,
            None => files.push(Collected { problem, file, ruling }),
        }
        Some(())
    }
}

impl SubmissionId {
    /// Where the submission's copy is.
    pub fn copy_in(&self, contest: &Contest) -> PathBuf {
        let folder = match self.kind {
            SubmissionKind::Collected => contest.folder.join(COPIES_FOLDER).join(&self.person),
            SubmissionKind::Recorded => contest.copies_folder(&self.person),
        };
        folder.join(&self.file)
    }
}
