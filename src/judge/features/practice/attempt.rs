//! Finds or makes the file in which a learner works on a problem.

use std::fs;
use std::path::{Path, PathBuf};

use super::{HistoryEvent, Practice};
use crate::engine::build::Languages;
use crate::engine::problem::Problem;
use crate::engine::workspace::{template, Solutions};
use crate::support::disk::{files, write};
use crate::support::error::{fault, FileContext, Result};

/// The file that the learner is to work in.
pub struct OpenedAttempt {
    pub path: PathBuf,
    /// The paths to which a restart has moved the earlier attempts.
    pub archived: Vec<PathBuf>,
}

impl Practice<'_> {
    /// Finds the learner's attempt at a problem, or else makes a blank one.
    ///
    /// Its language is that of [`preferred_extension`]. If `restarts` is set, the existing attempts
    /// are archived first, so that a blank one is always made.
    pub fn open_attempt(
        &self,
        problem: &Problem,
        language: Option<&str>,
        restarts: bool,
        solutions: &Solutions,
        languages: &Languages,
    ) -> Result<OpenedAttempt> {
        let name = &problem.name;
        let is_under_way = self.history().standing(name)?.is_under_way();
        let attempts = solutions.attempts(name);
        let mut extension = preferred_extension(language, name, Some(solutions), languages)?;
        if language.is_some() {
            check_for_grader(problem, languages.get(extension)?.family())?;
        } else if attempts.is_empty() {
            extension = problem.possible_language(extension);
        }

        let in_that_language = attempts.iter().find(|path| files::extension(path) == extension);
        let mut archived = Vec::new();
        if restarts {
            for attempt in &attempts {
                archived.push(self.archive(attempt)?);
            }
        } else if let Some(path) = in_that_language {
            return Ok(OpenedAttempt { path: path.clone(), archived });
        }
        // An attempt in a second language goes on with the same clock, hints and verdicts.
        if restarts || !is_under_way {
            self.history().record(name, HistoryEvent::Start)?;
        }
        let path = self.workspace.practice_folder().join(format!("{name}.{extension}"));
        write::create(&path, template::blank_for(self.workspace, problem, extension)?)?;
        Ok(OpenedAttempt { path, archived })
    }

    /// Moves an attempt into `practice/earlier/`, under the first number that is free.
    fn archive(&self, attempt: &Path) -> Result<PathBuf> {
        let text = fs::read(attempt).reading(attempt)?;
        let folder = self.workspace.practice_folder().join("earlier");
        let stem = files::stem(attempt);
        let extension = files::extension(attempt);
        let mut number = 1;
        loop {
            let kept = folder.join(format!("{stem}_{number}.{extension}"));
            if write::create(&kept, &text)? {
                fs::remove_file(attempt).writing(attempt)?;
                return Ok(kept);
            }
            number += 1;
        }
    }
}

/// The extension of the `chosen` language, or else that of the problem's newest attempt, or else of
/// the language that was last practised in.
pub fn preferred_extension<'a>(
    chosen: Option<&str>,
    problem: &str,
    solutions: Option<&Solutions>,
    languages: &'a Languages,
) -> Result<&'a str> {
    let practised = solutions.and_then(|solutions| match solutions.attempts(problem).first() {
        Some(newest) => Some(files::extension(newest)),
        None => solutions.practice_language(),
    });
    languages.for_new_file(chosen.or(practised.as_deref()))
}

fn check_for_grader(problem: &Problem, language: &str) -> Result<()> {
    let required = problem.required_languages();
    if !problem.needs_packaged_grader() || required.contains(&language) {
        return Ok(());
    }
    Err(fault!(Usage, "{} has no grader for .{language}", problem.name)
        .next_step(format!("practise it in {}", required.join(" or "))))
}
