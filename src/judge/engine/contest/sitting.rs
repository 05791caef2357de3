//! One person's part in a contest: their clock, and their files.
//!
//! No process keeps the clock. It is only the recorded start, so it survives a restart.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use super::{
    contests_folder, record, settings_file_in, Collected, Contest, ContestProblem, HandedIn,
    LeadersResults, Record, Roster, SubmissionId, SubmissionKind,
};
use crate::support::disk::files;
use crate::support::error::{Error, Result};

#[derive(Clone)]
pub struct Sitting {
    pub contest: Contest,
    pub person: String,
    pub record: Record,
    /// It is empty until [`Sitting::with_results`] fills it.
    pub collected: Vec<Collected>,
}

impl Sitting {
    pub fn load(contest: &Contest, person: &str) -> Result<Sitting> {
        let record = Record::read(&contest.folder.join(person))?;
        Ok(Sitting::new(contest.clone(), person, record))
    }

    fn new(contest: Contest, person: &str, record: Record) -> Sitting {
        Sitting { contest, person: person.to_string(), record, collected: Vec::new() }
    }

    /// For judging as any member's machine would. No person has this name, so it has no files.
    pub fn of_nobody(contest: &Contest) -> Sitting {
        Sitting::new(contest.clone(), ".nobody", Record::default())
    }

    /// Everybody who has a record or a collected file, with the leader's results. Also gives what is
    /// wrong with any of those, since one person's record must not spoil the others'.
    pub fn of_everybody(
        contest: &Contest,
        results: &LeadersResults,
    ) -> Result<(Vec<Sitting>, Vec<Error>)> {
        let mut people = contest.people()?;
        let recorded: HashSet<String> = people.iter().cloned().collect();
        people.extend(results.people().filter(|&person| !recorded.contains(person)).cloned());

        let mut sittings = Vec::new();
        let mut left_out = Vec::from_iter(results.damage());
        for person in people {
            let mut record = Record::default();
            if recorded.contains(&person) {
                match read_shared_record(contest, &person) {
                    Ok(shared) => record = shared,
                    Err(error) => left_out.push(error),
                }
            }
            if let Some(&line) = record.damaged_lines.first() {
                left_out.push(record::damaged_line(&record.path, line));
            }
            sittings.push(Sitting::new(contest.clone(), &person, record).with_results(results));
        }
        Ok((sittings, left_out))
    }

    /// Puts the leader's results in the place of the person's own, and adds their collected files.
    pub fn with_results(mut self, results: &LeadersResults) -> Sitting {
        for index in 0..self.record.submissions.len() {
            if let Some(ruling) = results.rejudged(&self.id_of(&self.record.submissions[index])) {
                self.record.submissions[index].ruling = Some(ruling.clone());
            }
        }
        self.collected = results.collected_from(&self.person).to_vec();
        self
    }

    pub fn id_of(&self, submission: &HandedIn) -> SubmissionId {
        SubmissionId {
            kind: SubmissionKind::Recorded,
            person: self.person.clone(),
            problem: submission.problem.clone(),
            file: submission.file.clone(),
        }
    }

    /// The sitting that this user started last in the workspace at `root`, unless it is deleted.
    pub fn latest(root: &Path) -> Result<Option<Sitting>> {
        // Every command asks this, and most workspaces have no contest.
        if !contests_folder(root).is_dir() {
            return Ok(None);
        }
        let roster = Roster::read(root)?;
        let Some(entry) = roster.latest() else { return Ok(None) };
        let folder = contests_folder(root).join(&entry.contest);
        let record = Record::read(&folder.join(&entry.person))?;
        if record.started.is_none() || settings_file_in(&folder).is_none() {
            return Ok(None);
        }
        match Contest::load(&folder) {
            Ok(contest) => Ok(Some(Sitting::new(contest, &entry.person, record))),
            Err(_) if record.ended.is_some() => Ok(None),
            // The clock may be running, and nothing tells which problems are sealed.
            Err(error) => Err(error),
        }
    }

    /// The sitting and the problem that a file is for: `contests/NAME/PERSON/a.EXT`, or any file in
    /// `contests/NAME/PERSON/a/`.
    pub fn holding(root: &Path, file: &Path) -> Result<Option<(Sitting, ContestProblem)>> {
        let file = files::without_dots(file);
        let Ok(inner) = file.strip_prefix(contests_folder(root)) else { return Ok(None) };
        let parts: Vec<&Path> = inner.iter().map(Path::new).collect();
        let [name, person, letter, ..] = parts[..] else { return Ok(None) };
        let folder = contests_folder(root).join(name);
        if settings_file_in(&folder).is_none() {
            return Ok(None);
        }
        let contest = Contest::load(&folder)?;
        let Some(problem) = contest.problem_labelled(&files::stem(letter)) else { return Ok(None) };
        Ok(Some((Sitting::load(&contest, &files::name(person))?, problem.clone())))
    }

    /// The same sitting, with what other terminals have recorded since it was loaded.
    pub fn reloaded(&self) -> Result<Sitting> {
        Sitting::load(&self.contest, &self.person)
    }

    pub fn folder(&self) -> PathBuf {
        self.contest.folder.join(&self.person)
    }

    pub fn solution_file(&self, problem: &ContestProblem, extension: &str) -> PathBuf {
        self.folder().join(format!("{}.{extension}", problem.letter()))
    }

    /// The folder for the person's own cases, reference, generator and shape.
    pub fn own_folder(&self, problem: &ContestProblem) -> PathBuf {
        self.folder().join(problem.letter())
    }

    pub fn copies_folder(&self) -> PathBuf {
        self.contest.copies_folder(&self.person)
    }

    /// The moment that is minute 0. `None` if the person has not started.
    pub fn start(&self) -> Option<SystemTime> {
        let own_start = self.record.started?;
        Some(self.contest.settings.start.unwrap_or(own_start))
    }

    /// When the clock stops or stopped. `None` if it runs until the person ends it.
    pub fn end(&self) -> Option<SystemTime> {
        let start = self.start()?;
        let deadline = self.contest.settings.length.map(|length| start + length);
        [deadline, self.record.ended].into_iter().flatten().min()
    }

    pub fn is_running(&self, now: SystemTime) -> bool {
        self.start().is_some() && self.end().map_or(true, |end| now < end)
    }

    pub fn is_over(&self, now: SystemTime) -> bool {
        self.start().is_some() && !self.is_running(now)
    }

    /// What the clock showed at a moment.
    pub fn clock_at(&self, moment: SystemTime) -> Duration {
        moment.duration_since(self.start().unwrap_or(moment)).unwrap_or_default()
    }

    pub fn time_left(&self, now: SystemTime) -> Option<Duration> {
        self.end()?.duration_since(now).ok()
    }

    /// Whether a submission was handed in while the clock ran, and so counts for the rank.
    pub fn counts(&self, submission: &HandedIn) -> bool {
        !submission.is_late && self.is_running(submission.time)
    }
}

fn read_shared_record(contest: &Contest, person: &str) -> Result<Record> {
    let folder = contest.folder.join(person);
    contest.refuse_link(&Record::path_in(&folder))?;
    Record::read(&folder)
}
