//! Keeps the code that is pasted into the page. Each paste is a new file, `pasted/NAME_1.EXT` and so
//! on, in `practice/` or else in the folder of the running contest.

use std::path::PathBuf;

use crate::engine::contest::{ContestProblem, Sitting};
use crate::engine::workspace::Solutions;
use crate::support::disk::{files, write};
use crate::support::error::{fault, Result};
use crate::support::limits::Size;

const LARGEST_PASTE: Size = Size::from_mib(1);

/// Where one problem's pastes are kept.
pub struct Pastes {
    folder: PathBuf,
    /// In a contest this is the problem's letter, since a mock test keeps the name to itself.
    stem: String,
}

impl Pastes {
    pub fn of(solutions: &Solutions, problem: &str) -> Pastes {
        if let Some(sitting) = solutions.running_sitting() {
            if let Some(entry) = sitting.contest.problem_named(problem) {
                return Pastes::in_contest(sitting, entry);
            }
        }
        let folder = solutions.workspace().practice_folder().join("pasted");
        Pastes { folder, stem: problem.to_string() }
    }

    /// The newest paste for a problem. Once a contest is over, that may be one from the contest.
    pub fn newest(solutions: &Solutions, problem: &str) -> Result<Option<PathBuf>> {
        let mut pastes = vec![Pastes::of(solutions, problem).latest()?];
        if let Some((sitting, entry)) = solutions.place_in_latest_contest(problem) {
            pastes.push(Pastes::in_contest(sitting, entry).latest()?);
        }
        Ok(pastes.into_iter().flatten().max_by_key(|path| files::save_time(path)))
    }

    /// Those that were pasted while this clock ran.
    pub fn in_contest(sitting: &Sitting, problem: &ContestProblem) -> Pastes {
        Pastes { folder: Pastes::folder_in(sitting), stem: problem.letter() }
    }

    pub fn folder_in(sitting: &Sitting) -> PathBuf {
        sitting.folder().join("pasted")
    }

    /// Writes the code under the next number, and gives that path.
    pub fn keep(&self, code: &str, extension: &str) -> Result<PathBuf> {
        if code.trim().is_empty() {
            return Err(fault!(Usage, "the box is empty").next_step("paste your code into it"));
        }
        if code.len() as u64 > LARGEST_PASTE.0 {
            return Err(fault!(Unsupported, "the code is over {LARGEST_PASTE}")
                .next_step("save it as a file instead"));
        }
        // A browser sends every line end as CRLF.
        let code = code.replace("\r\n", "\n");
        let mut number = self.numbered()?.last().map_or(0, |(last, _)| *last);
        loop {
            number += 1;
            let path = self.folder.join(format!("{}_{number}.{extension}", self.stem));
            if write::create(&path, &code)? {
                return Ok(path);
            }
        }
    }

    pub fn latest(&self) -> Result<Option<PathBuf>> {
        Ok(self.numbered()?.pop().map(|(_, path)| path))
    }

    /// In the order of their numbers.
    fn numbered(&self) -> Result<Vec<(u64, PathBuf)>> {
        let start = format!("{}_", self.stem);
        let mut pastes = Vec::new();
        for path in files::list(&self.folder)? {
            let stem = files::stem(&path);
            if let Some(Ok(number)) = stem.strip_prefix(&start).map(str::parse::<u32>) {
                pastes.push((u64::from(number), path));
            }
        }
        pastes.sort();
        Ok(pastes)
    }
}
