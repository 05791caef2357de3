//! A contest as it lies in the workspace, and the clock of whoever sits it.
//!
//! | path under `contests/NAME/` | holds |
//! |---|---|
//! | `contest.toml` | The problems and the rules. |
//! | `PERSON/a.EXT` | That person's solution to problem A. |
//! | `PERSON/a/` | Their own cases, reference, generator and shape for it. |
//! | `PERSON/submissions.jsonl` | Their [`Record`]. |
//! | `PERSON/submitted/` | A copy of each file, as it was handed in. |
//! | `results.jsonl` | The [`LeadersResults`]. |
//! | `.collected/PERSON/` | A copy of each file that the leader has collected. |
//!
//! A person writes only in their own folder, so a group can share the workspace through git.

mod labels;
mod record;
mod results;
mod roster;
mod ruling;
mod settings;
mod sitting;

use std::path::{Path, PathBuf};
use std::time::Duration;

pub use labels::{is_label, usual_label, MOST_PROBLEMS};
pub use record::{HandedIn, Record};
pub use results::{Collected, LeadersResults, SubmissionId, SubmissionKind};
pub use roster::Roster;
pub use ruling::{Ruling, SubtaskScore};
pub use settings::{ContestSettings, Rules, SETTINGS_FILE};
pub use sitting::Sitting;

use crate::support::disk::{config, files};
use crate::support::error::{fault, Result};
use crate::support::words::suggest;

pub const MINUTE: Duration = Duration::from_secs(60);

#[derive(Clone)]
pub struct Contest {
    pub name: String,
    pub folder: PathBuf,
    pub problems: Vec<ContestProblem>,
    pub settings: ContestSettings,
}

#[derive(Clone, Debug, PartialEq)]
pub struct ContestProblem {
    /// In upper case: `A`, or `D2`.
    pub label: String,
    /// The name of a problem of the workspace or of the track.
    pub name: String,
}

/// The folder of all the contests in the workspace at `root`.
pub fn contests_folder(root: &Path) -> PathBuf {
    root.join("contests")
}

/// The names of the workspace's contests, in natural order.
pub fn contest_names(root: &Path) -> Result<Vec<String>> {
    let mut names = Vec::new();
    for folder in files::list(&contests_folder(root))? {
        if settings_file_in(&folder).is_some() {
            names.push(files::name(&folder));
        }
    }
    Ok(names)
}

/// A folder is a contest if it has this file.
fn settings_file_in(folder: &Path) -> Option<PathBuf> {
    config::find(folder, SETTINGS_FILE)
}

/// Where the settings are, or where they should be.
pub fn settings_path(folder: &Path) -> PathBuf {
    settings_file_in(folder).unwrap_or_else(|| folder.join(SETTINGS_FILE))
}

/// The folder of the contest that the user has named: in any letter case, or by its path.
pub fn find_contest(root: &Path, typed: &str) -> Result<PathBuf> {
    let names = contest_names(root)?;
    let folder_of = |name: &String| contests_folder(root).join(name);
    let is_meant = |name: &&String| {
        name.eq_ignore_ascii_case(typed) || files::is_same_file(Path::new(typed), &folder_of(name))
    };
    if let Some(name) = names.iter().find(|name| *name == typed).or(names.iter().find(is_meant)) {
        return Ok(folder_of(name));
    }
    let error = fault!(Usage, "there is no contest \"{typed}\"");
    if names.is_empty() {
        return Err(error.next_step("make one with `dojang contest new`, or import one"));
    }
    Err(error.next_step(suggest(typed, &names)))
}

/// A person's name is also their folder's, on every member's system.
pub fn is_persons_name(name: &str) -> bool {
    files::is_plain_file_name(name) && !name.starts_with(['.', ' '])
}

impl Contest {
    pub fn load(folder: &Path) -> Result<Contest> {
        let path = settings_path(folder);
        let settings = ContestSettings::read(&path)?;
        let mut contest = Contest::new(folder, settings).map_err(|error| error.in_file(&path))?;
        contest.correct_letter_case();
        Ok(contest)
    }

    /// Fails if the settings contradict each other.
    pub fn new(folder: &Path, settings: ContestSettings) -> Result<Contest> {
        settings.check_times()?;
        Ok(Contest {
            name: files::name(folder),
            folder: folder.to_path_buf(),
            problems: labels::labelled(&settings.problems, &settings.labels)?,
            settings,
        })
    }

    /// Spells each problem as its folder does. The track's names are in lower case.
    fn correct_letter_case(&mut self) {
        let testdata = self.folder.with_file_name("").with_file_name("testdata");
        let mut folders = None;
        for problem in &mut self.problems {
            // Windows and macOS open a folder by any letter case, but give its true spelling.
            let found = testdata.join(&problem.name).canonicalize();
            if found.is_ok_and(|folder| folder.ends_with(&problem.name)) {
                continue;
            }
            let folders = folders.get_or_insert_with(|| files::list(&testdata).unwrap_or_default());
            problem.name = match files::named(folders, &problem.name) {
                Some(folder) => files::name(folder),
                None => problem.name.to_lowercase(),
            };
        }
    }

    pub fn title(&self) -> &str {
        self.settings.title.as_deref().unwrap_or(&self.name)
    }

    pub fn rules(&self) -> Rules {
        self.settings.rules.unwrap_or_default()
    }

    /// The problem that has this label, in any letter case.
    pub fn problem_labelled(&self, label: &str) -> Option<&ContestProblem> {
        Some(&self.problems[self.position_of_label(label)?])
    }

    pub fn position_of_label(&self, label: &str) -> Option<usize> {
        self.problems.iter().position(|problem| problem.label.eq_ignore_ascii_case(label))
    }

    pub fn problem_named(&self, name: &str) -> Option<&ContestProblem> {
        Some(&self.problems[self.position_of(name)?])
    }

    pub fn position_of(&self, name: &str) -> Option<usize> {
        self.problems.iter().position(|problem| problem.name.eq_ignore_ascii_case(name))
    }

    pub fn ghosts_file(&self) -> Option<PathBuf> {
        self.settings.ghosts.as_ref().map(|name| self.folder.join(name))
    }

    /// Where the copies of what a person has handed in are.
    pub fn copies_folder(&self, person: &str) -> PathBuf {
        self.folder.join(person).join("submitted")
    }

    /// Git carries symbolic links, so a member could have a path in the contest lead to any file.
    pub fn refuse_link(&self, path: &Path) -> Result<()> {
        let mut inside = path.ancestors().take_while(|&part| part != self.folder);
        match inside.find(|part| part.is_symlink()) {
            Some(link) => {
                Err(fault!(Invalid, "is a symbolic link, which is not followed").about(link))
            }
            None => Ok(()),
        }
    }

    /// The names of the people who have a record in the contest.
    pub fn people(&self) -> Result<Vec<String>> {
        let mut people = Vec::new();
        for folder in files::list(&self.folder)? {
            let name = files::name(&folder);
            if !name.starts_with('.') && Record::path_in(&folder).is_file() {
                people.push(name);
            }
        }
        Ok(people)
    }
}

impl ContestProblem {
    /// What the user types for it, and what its files are called: `a`.
    pub fn letter(&self) -> String {
        self.label.to_lowercase()
    }
}
