//! Tells which problem a word of the command line, a source file or the current folder belongs to.

use std::path::Path;

use super::context::Context;
use crate::engine::contest::Sitting;
use crate::engine::workspace::{resolve, Workspace};
use crate::support::disk::files;
use crate::support::error::{fault, Result};

/// Whether an argument names a source file and not a problem. A word with no extension always names
/// a problem, even if a compiled program has the same name.
pub fn names_a_file(word: &str) -> bool {
    let path = Path::new(word);
    path.extension().is_some() && path.is_file()
}

/// The problem that a word of the command line refers to. The word may be the path of a solution.
pub fn problem_of_argument(context: &Context, typed: &str) -> Result<String> {
    if names_a_file(typed) {
        let workspace = context.workspace()?;
        let path = context.here.join(typed);
        if let Some((_, problem)) = Sitting::holding(&workspace.root, &path)? {
            return Ok(problem.name);
        }
        if let Some(name) = problem_holding(workspace, &workspace.problem_names()?, &path) {
            return Ok(name);
        }
    }
    let found = context.solutions().and_then(|solutions| resolve::any_problem(solutions, typed));
    if found.is_err() && is_missing_source(context, typed) {
        return Err(fault!(Usage, "there is no file {typed}").next_step("check the path"));
    }
    found
}

fn is_missing_source(context: &Context, typed: &str) -> bool {
    let path = Path::new(typed);
    context.languages.extensions().contains(&files::extension(path).as_str()) && !path.exists()
}

/// Infers the problem when the command line names none. The first rule that applies decides:
///
/// 1. The problem that the source file belongs to.
/// 2. During a contest, the problem whose letter is the file's name.
/// 3. Outside a contest, the workspace's only problem.
/// 4. The problem whose folder contains the current folder.
pub fn infer_problem(context: &Context, source: Option<&Path>) -> Result<Option<String>> {
    let Some(workspace) = &context.workspace else { return Ok(None) };
    let names = workspace.problem_names()?;
    let sitting = context.running_sitting()?;
    if let Some(source) = source {
        if let Some((_, problem)) = Sitting::holding(&workspace.root, source)? {
            return Ok(Some(problem.name));
        }
        if let Some(name) = problem_of_source(workspace, &names, source) {
            return Ok(Some(name));
        }
        if let Some(problem) =
            sitting.and_then(|sitting| sitting.contest.problem_labelled(&files::stem(source)))
        {
            return Ok(Some(problem.name.clone()));
        }
    }
    if let (None, [only]) = (sitting, &names[..]) {
        return Ok(Some(only.clone()));
    }
    Ok(problem_holding(workspace, &names, &context.here))
}

/// The problem whose folder contains the file, or else the problem that the file is named after.
/// So `testdata/b/a.cpp` is a solution to `b`, even if there is a problem `a`.
fn problem_of_source(workspace: &Workspace, names: &[String], source: &Path) -> Option<String> {
    if let Some(name) = problem_holding(workspace, names, source) {
        return Some(name);
    }
    // A borrowed problem has no folder here. Only an attempt counts as named after one, because any
    // other `maze.cpp` may have nothing to do with the track's `maze`.
    let stem = files::stem(source);
    let is_attempt = files::without_dots(source).starts_with(workspace.practice_folder());
    if is_attempt && workspace.borrows(&stem) {
        return Some(stem);
    }
    if names.contains(&stem) {
        return Some(stem);
    }
    names.iter().find(|name| name.eq_ignore_ascii_case(&stem)).cloned()
}

/// The problem, among `names`, whose folder contains a path.
fn problem_holding(workspace: &Workspace, names: &[String], path: &Path) -> Option<String> {
    // As it is typed, `testdata/a/../b/main.cpp` starts with the folder of `a`.
    let path = files::without_dots(path);
    names.iter().find(|name| path.starts_with(workspace.problem_folder(name))).cloned()
}
