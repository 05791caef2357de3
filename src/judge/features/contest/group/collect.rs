//! Finds the submissions in a folder that has `PERSON/PROBLEM.EXT`.

use std::path::{Path, PathBuf};

use super::{read_upload, Batch, Entry};
use crate::engine::build::Languages;
use crate::engine::contest::{
    is_persons_name, Contest, ContestProblem, LeadersResults, Record, Ruling, SubmissionId,
    SubmissionKind,
};
use crate::engine::verdict::Verdict;
use crate::engine::workspace::Solutions;
use crate::support::disk::files;
use crate::support::error::{fault, Result};
use crate::support::words::nearest;

pub struct Collector<'a> {
    pub contest: &'a Contest,
    pub results: &'a LeadersResults,
    pub languages: &'a Languages,
    pub solutions: &'a Solutions,
}

impl Collector<'_> {
    /// The files in `folder` that have not been judged as they are now.
    pub fn batch(&self, folder: &Path) -> Result<Batch> {
        if !folder.is_dir() {
            return Err(fault!(Usage, "is not a folder")
                .about(folder)
                .next_step("name one that has a folder for each person"));
        }
        // The contest's own folder has its settings, and each person's record and cases.
        let is_contests_own = files::is_same_file(folder, &self.contest.folder);
        let mut people = self.contest.people()?;
        people.extend(self.results.people().cloned());

        let mut batch = Batch::default();
        for persons_folder in visible_entries(folder)? {
            if is_contests_own && persons_folder.is_file() {
                continue;
            }
            let added = person_of(&persons_folder, &mut people).and_then(|person| {
                self.add_person(&mut batch, &person, &persons_folder, is_contests_own)
            });
            batch.left_out.extend(added.err());
        }
        Ok(batch)
    }

    fn add_person(
        &self,
        batch: &mut Batch,
        person: &str,
        folder: &Path,
        is_contests_own: bool,
    ) -> Result<()> {
        for path in visible_entries(folder)? {
            if is_contests_own && (path.is_dir() || path == Record::path_in(folder)) {
                continue;
            }
            let added = self.add_file(batch, person, path);
            batch.left_out.extend(added.err());
        }
        Ok(())
    }

    fn add_file(&self, batch: &mut Batch, person: &str, path: PathBuf) -> Result<()> {
        let problem = self.problem_of(&path)?;
        let upload = read_upload(&path, self.languages)?;
        if upload.text().trim().is_empty() || self.solutions.is_blank(&path) {
            batch.blank += 1;
            return Ok(());
        }
        let checksum = files::checksum(upload.text().as_bytes());
        let id = SubmissionId {
            kind: SubmissionKind::Collected,
            person: person.to_string(),
            problem: problem.name.clone(),
            file: format!("{}-{checksum:016x}.{}", problem.letter(), files::extension(&path)),
        };
        let earlier = self.earlier_ruling(&id);
        // An error of the judge is no verdict, so that file is judged again.
        let has_verdict =
            earlier.as_ref().is_some_and(|ruling| ruling.verdict != Verdict::JudgeError);
        if has_verdict || batch.entries.iter().any(|entry| entry.id == id) {
            batch.unchanged += 1;
            return Ok(());
        }
        self.contest.refuse_link(&id.copy_in(self.contest))?;
        let problem = problem.clone();
        batch.entries.push(Entry { id, problem, path, upload: Ok(upload), earlier });
        Ok(())
    }

    fn earlier_ruling(&self, id: &SubmissionId) -> Option<Ruling> {
        let mut collected = self.results.collected_from(&id.person).iter();
        let same =
            collected.find(|earlier| earlier.file == id.file && earlier.problem == id.problem)?;
        Some(same.ruling.clone())
    }

    fn problem_of(&self, path: &Path) -> Result<&ContestProblem> {
        let stem = files::stem(path);
        match (self.contest.problem_named(&stem), self.contest.problem_labelled(&stem)) {
            (Some(named), Some(labelled)) if named != labelled => {
                Err(fault!(Invalid, "could be problem {} or {}", named.label, labelled.label)
                    .about(path)
                    .next_step(format!("name it {} or {}", named.letter(), labelled.name)))
            }
            (Some(problem), _) | (_, Some(problem)) => Ok(problem),
            (None, None) => {
                let problems = &self.contest.problems;
                let names: Vec<&str> = problems.iter().map(|own| own.name.as_str()).collect();
                let next_step = match nearest(&stem, &names) {
                    Some(meant) => format!("did they mean {meant}?"),
                    None => {
                        format!("name it as in {}.cpp or {}.cpp", problems[0].letter(), names[0])
                    }
                };
                Err(fault!(Invalid, "is named for no problem of {}", self.contest.name)
                    .about(path)
                    .next_step(next_step))
            }
        }
    }
}

/// Leaves out `.git`, and what systems and editors leave behind.
fn visible_entries(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut paths = files::list(folder)?;
    paths.retain(|path| {
        let name = files::name(path);
        !name.starts_with('.') && name != "__MACOSX" && name != "__pycache__"
    });
    Ok(paths)
}

/// A name that differs from one of `people` only in letter case is that person's. A new one is added.
fn person_of(folder: &Path, people: &mut Vec<String>) -> Result<String> {
    let name = files::name(folder);
    if folder.is_symlink() {
        return Err(fault!(Invalid, "is a symbolic link, which is not followed").about(folder));
    }
    if !folder.is_dir() {
        return Err(fault!(Invalid, "is in no person's folder").about(folder));
    }
    if !is_persons_name(&name) {
        return Err(fault!(Invalid, "would not work as a person's name on every system")
            .about(folder)
            .next_step("rename it"));
    }
    if let Some(known) = people.iter().find(|person| person.eq_ignore_ascii_case(&name)) {
        return Ok(known.clone());
    }
    people.push(name.clone());
    Ok(name)
}
