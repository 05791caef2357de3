//! Finds the problem that a word on the command line refers to.
//!
//! Besides the name itself, in any letter case, the user may type the path of the problem's folder
//! or solution, which is what a shell completes. A letter stands for a problem of a contest.

use std::path::Path;

use super::{letters, track, Solutions};
use crate::support::disk::files;
use crate::support::error::{fault, Error, Result};
use crate::support::words::{nearest, suggest};

/// The name of the problem that `typed` refers to, in the workspace or else in the practice track.
pub fn any_problem(solutions: &Solutions, typed: &str) -> Result<String> {
    if let Some(name) = find_problem(solutions, typed)? {
        return Ok(name);
    }
    let wanted = name_in(typed);
    let on_track: Vec<&str> = track::problems().collect();
    if let Some(name) = on_track.iter().find(|name| name.eq_ignore_ascii_case(&wanted)) {
        return Ok(name.to_string());
    }
    let mut known = solutions.workspace().problem_names()?;
    // The track's many names would otherwise bury a short list of the user's own.
    if known.is_empty() || nearest(typed, &on_track).is_some() {
        known.extend(on_track.into_iter().map(String::from));
    }
    Err(no_such_problem(typed, &known))
}

/// The name of the problem that `typed` refers to, which must be in the workspace.
pub fn own_problem(solutions: &Solutions, typed: &str) -> Result<String> {
    match find_own_problem(solutions, typed)? {
        Some(name) => Ok(name),
        None => Err(no_such_problem(typed, &solutions.workspace().problem_names()?)),
    }
}

/// Like [`own_problem`], but gives `None` if there is no such problem. An ambiguous letter is still
/// an error, as `d` is in a contest that has D1 and D2.
pub fn find_own_problem(solutions: &Solutions, typed: &str) -> Result<Option<String>> {
    Ok(find_problem(solutions, typed)?.filter(|name| !solutions.workspace().borrows(name)))
}

/// A letter may also stand for a problem that a contest borrows from the track.
fn find_problem(solutions: &Solutions, typed: &str) -> Result<Option<String>> {
    if let Some(sitting) = solutions.running_sitting() {
        if let Some(problem) = sitting.contest.problem_labelled(typed) {
            return Ok(Some(problem.name.clone()));
        }
    }
    let names = solutions.workspace().problem_names()?;
    let wanted = name_in(typed);
    if let Some(name) = names.iter().find(|name| *name == typed || **name == wanted) {
        return Ok(Some(name.clone()));
    }
    if let Some(name) = names.iter().find(|name| name.eq_ignore_ascii_case(&wanted)) {
        return Ok(Some(name.clone()));
    }
    letters::problem_with_letter(solutions, &names, typed)
}

/// The problem's name in a path: `a` in `src/bin/a.rs` or in `testdata/a`. Text that is no existing
/// path is returned as it is.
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

fn no_such_problem(typed: &str, known: &[String]) -> Error {
    fault!(Usage, "there is no problem \"{typed}\"").next_step(suggest(typed, known))
}
