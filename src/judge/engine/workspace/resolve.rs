//! From what the user typed to the name of a problem.
//!
//! Besides the name itself, in any letter case, the user may type the path of the problem's folder
//! or solution, which is what a shell completes. A letter stands for a problem of a contest.

use std::path::Path;

use super::{letters, track, Solutions};
use crate::support::disk::files;
use crate::support::error::{fault, Error, Result};
use crate::support::words::suggest;

/// One of the workspace's problems, or else one of the track.
pub fn any_problem(solutions: &Solutions, typed: &str) -> Result<String> {
    if let Some(name) = find_own_problem(solutions, typed)? {
        return Ok(name);
    }
    let meant = name_in(typed);
    match track::problems().find(|name| name.eq_ignore_ascii_case(&meant)) {
        Some(name) => Ok(name.to_string()),
        None => Err(no_such_problem(solutions, typed)),
    }
}

/// One of the workspace's problems.
pub fn own_problem(solutions: &Solutions, typed: &str) -> Result<String> {
    find_own_problem(solutions, typed)?.ok_or_else(|| no_such_problem(solutions, typed))
}

/// It is an error if a letter could stand for a problem that is split in parts, such as D1 and D2.
pub fn find_own_problem(solutions: &Solutions, typed: &str) -> Result<Option<String>> {
    let names = solutions.workspace().problem_names()?;
    let meant = name_in(typed);
    let exact = names.iter().find(|name| *name == typed || **name == meant);
    match exact.or_else(|| names.iter().find(|name| name.eq_ignore_ascii_case(&meant))) {
        Some(name) => Ok(Some(name.clone())),
        None => letters::problem_with_letter(solutions, &names, typed),
    }
}

/// The name that a path stands for. Any other text stands for itself.
fn name_in(typed: &str) -> String {
    let path = Path::new(typed);
    if path.is_file() {
        files::stem(path)
    } else if path.is_dir() {
        files::name(path)
    } else {
        typed.to_string()
    }
}

fn no_such_problem(solutions: &Solutions, typed: &str) -> Error {
    let names = solutions.workspace().problem_names().unwrap_or_default();
    fault!(Usage, "there is no problem \"{typed}\"").next_step(suggest(typed, &names))
}
