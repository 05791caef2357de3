//! Starts a person's clock, once nothing stands in its way.

use std::env;
use std::fs::{self, File};
use std::path::Path;
use std::time::SystemTime;

use super::ghosts::Ghosts;
use crate::engine::build::Languages;
use crate::engine::contest::{
    is_persons_name, Contest, ContestProblem, LeadersResults, Roster, Sitting,
};
use crate::engine::grade::{error_without_details, Judge};
use crate::engine::problem::{Problem, Source};
use crate::engine::workspace::scaffold::Changes;
use crate::engine::workspace::settings;
use crate::engine::workspace::{template, Solutions, Workspace};
use crate::support::disk::files;
use crate::support::error::{fault, FileContext, Result};
use crate::support::process::{try_lock, Lock};

const LOGIN_VARIABLES: [&str; 3] = ["USER", "LOGNAME", "USERNAME"];

/// A start that is under way. No other can begin in the workspace meanwhile.
pub struct Start {
    pub sitting: Sitting,
    roster: Roster,
    _lock: File,
}

/// The text of a solution that is yet to be written.
pub struct BlankFile {
    extension: String,
    text: String,
}

impl Start {
    /// The person is the `chosen` one, or else the one that `dojang.toml` names, or else the one of
    /// the last start, or else the login name.
    pub fn begin(root: &Path, contest: &Contest, chosen: Option<&str>) -> Result<Start> {
        let lock = lock_starts(Roster::read(root)?.path()?)?;
        // Another start may have changed it before this one got the lock.
        let roster = Roster::read(root)?;
        let now = SystemTime::now();
        let running = Sitting::latest(root)?.filter(|sitting| sitting.is_running(now));
        let person = match (chosen, &running) {
            (Some(name), _) => name.to_string(),
            (None, Some(sitting)) => sitting.person.clone(),
            (None, None) => usual_person(root, &roster)?,
        };
        let sitting = Sitting::load(contest, &checked_person(contest, person)?)?;

        if let Some(other) = running.filter(|other| other.folder() != sitting.folder()) {
            return Err(fault!(
                Usage,
                "the clock of {} is running, for {}",
                other.contest.name,
                other.person
            )
            .next_step("one runs at a time, and `dojang contest end` stops it"));
        }
        if sitting.is_over(now) {
            return Err(fault!(Usage, "{} has already sat {}", sitting.person, contest.name)
                .next_step("to sit it again, take another name with --as"));
        }
        // Damaged ghosts are reported now, before the clock runs.
        Ghosts::of(contest)?;
        Ok(Start { sitting, roster, _lock: lock })
    }

    /// Writes the blank files, and then starts the clock unless it runs already.
    pub fn finish(
        self,
        blanks: Vec<(&ContestProblem, BlankFile)>,
        changes: &mut Changes,
    ) -> Result<Sitting> {
        let sitting = &self.sitting;
        for (problem, blank) in blanks {
            changes.create(sitting.solution_file(problem, &blank.extension), &blank.text)?;
        }
        self.roster.add(&sitting.contest.name, &sitting.person)?;
        if sitting.start().is_none() {
            sitting.record.add_start(SystemTime::now())?;
        }
        sitting.reloaded()
    }
}

/// Builds and generates all that judging a submission needs. Fails if none could be judged.
pub fn prepare(judge: &Judge, sitting: &Sitting, problem: &Problem) -> Result<()> {
    let prepared = judge
        .plan_submission(problem, sitting.contest.rules())
        .and_then(|plan| judge.warm_up(&plan));
    match sitting.start() {
        Some(_) => prepared.map_err(error_without_details),
        None => prepared,
    }
}

impl BlankFile {
    /// It is in another language if the problem has no grader for the wanted one.
    pub fn new(
        judge: &Judge,
        workspace: &Workspace,
        problem: &Problem,
        wanted: &str,
    ) -> Result<BlankFile> {
        let family = judge.builder.languages.get(wanted)?.family();
        let possible = problem.possible_language(family);
        let extension = if possible == family { wanted } else { possible };
        Ok(BlankFile {
            extension: extension.to_string(),
            text: template::blank_for(workspace, problem, extension)?,
        })
    }
}

/// Fails if this machine cannot run a solution with this extension.
pub fn check_language(judge: &Judge, extension: &str) -> Result<()> {
    let any_solution = Source::file(Path::new(&format!("a.{extension}")));
    match judge.builder.reason_it_cannot_run(&any_solution) {
        Some(reason) => {
            Err(fault!(Machine, "{reason}").next_step("install it, or choose another --lang"))
        }
        None => Ok(()),
    }
}

fn lock_starts(roster: &Path) -> Result<File> {
    let path = roster.with_extension("lock");
    fs::create_dir_all(path.with_file_name("")).writing(&path)?;
    let file = File::create(&path).writing(&path)?;
    // A file system that has no locks does not stop the start.
    if try_lock(&file, Lock::Exclusive).unwrap_or(true) {
        return Ok(file);
    }
    Err(fault!(Usage, "a contest is being started in another terminal").next_step("wait for that"))
}

/// The name under which the user takes part, unless they choose another.
pub fn usual_person(root: &Path, roster: &Roster) -> Result<String> {
    let remembered = roster.latest().map(|entry| entry.person.clone());
    let person = settings::user(root)?.or(remembered).or_else(login_name);
    person.ok_or_else(|| {
        fault!(Usage, "your login name is not known").next_step("give a name with --as")
    })
}

/// A container often sets none of the variables, but has a home folder that is named for its user.
fn login_name() -> Option<String> {
    let mut names: Vec<String> =
        LOGIN_VARIABLES.iter().filter_map(|variable| env::var(variable).ok()).collect();
    names.extend(env::var_os("HOME").map(|home| files::name(Path::new(&home))));
    names.into_iter().find(|name| !name.is_empty())
}

/// A person's name is also their folder's. If it differs from an earlier one only in letter case,
/// that one is meant.
fn checked_person(contest: &Contest, name: String) -> Result<String> {
    if !is_persons_name(&name) || contest.folder.join(&name).is_file() {
        return Err(fault!(Usage, "\"{name}\" would not work as the name of your folder")
            .next_step("give another name with --as"));
    }
    let mut people = contest.people()?;
    people.extend(LeadersResults::read(contest)?.people().cloned());
    let earlier = people.into_iter().find(|person| person.eq_ignore_ascii_case(&name));
    Ok(earlier.unwrap_or(name))
}

/// The language of a new sitting in which the user names none: the workspace's default, or else the
/// one that they last practised in.
pub fn usual_language(solutions: &Solutions, languages: &Languages) -> Option<String> {
    languages.default.clone().or_else(|| solutions.practice_language())
}
