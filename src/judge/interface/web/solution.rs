//! Which of the user's files a problem's page is about, and which one Submit hands in.

use std::path::PathBuf;

use crate::engine::contest::{ContestProblem, Sitting};
use crate::engine::problem::Problem;
use crate::engine::workspace::{shipped, Scope, Solutions};
use crate::features::practice::pasted::Pastes;
use crate::interface::commands::context::Context;
use crate::interface::report::page::solution::{SolutionFile, SolutionState};
use crate::interface::report::page::{address, LanguageChoice};
use crate::support::disk::files;
use crate::support::error::Result;

/// The file that a command would mean, unless a paste is newer. A shipped solution is not the user's.
pub fn latest(context: &Context, name: &str) -> Result<SolutionFile> {
    let solutions = context.solutions()?;
    let edited = file_for_editor(solutions, name);
    if let Some(paste) = Pastes::newest(solutions, name)? {
        if files::save_time(&paste) > edited.path().and_then(files::save_time) {
            return Ok(SolutionFile::Pasted(paste));
        }
    }
    Ok(edited)
}

/// The file that a command would mean, if anything is written in it. Or else the newest blank one.
fn file_for_editor(solutions: &Solutions, name: &str) -> SolutionFile {
    let meant = solutions.meant(name, Scope::WithAttempts);
    let meant = meant.filter(|path| !shipped::is_as_shipped(path));
    if let Some(path) = &meant {
        if !solutions.is_blank(path) {
            return SolutionFile::Written(path.clone());
        }
    }
    let mut attempt = None;
    if !solutions.is_sealed(name) {
        attempt = solutions.attempts(name).into_iter().next();
    }
    match attempt.or(meant) {
        Some(path) => SolutionFile::Blank(path),
        None => SolutionFile::Missing,
    }
}

/// While the clock runs, this is the file that the problem's page is about. Afterwards that page
/// may be about the problem's own solution in `src/bin`, which is not the contestant's work.
pub fn file_to_submit(
    context: &Context,
    sitting: &Sitting,
    entry: &ContestProblem,
) -> Result<Option<PathBuf>> {
    let solutions = context.solutions()?;
    let on_page = latest(context, &entry.name)?.to_judge().map(PathBuf::from);
    if solutions.is_sealed(&entry.name) {
        return Ok(on_page);
    }
    let mut candidates = files_in(context, sitting, entry)?;
    candidates.retain(|path| !solutions.is_blank(path));
    candidates.extend(Pastes::in_contest(sitting, entry).latest()?);
    candidates.extend(on_page.filter(|path| solutions.is_attempt(path)));
    Ok(candidates.into_iter().max_by_key(|path| files::save_time(path)))
}

/// The problem's files in the person's folder, in any language.
pub fn files_in(
    context: &Context,
    sitting: &Sitting,
    entry: &ContestProblem,
) -> Result<Vec<PathBuf>> {
    let paths = files::list(&sitting.folder())?;
    Ok(files::sources_named(&paths, &entry.letter(), &context.languages.extensions()))
}

pub fn state(context: &Context, name: &str, problem: &Problem) -> Result<SolutionState> {
    let solutions = context.solutions()?;
    let file = latest(context, name)?;
    let usual = match file.path() {
        Some(path) => Some(files::extension(path)),
        None => solutions.practice_language(),
    };
    let mut languages = language_choice(context, usual.as_deref())?;
    if problem.needs_packaged_grader() {
        languages
            .all
            .retain(|extension| problem.required_languages().contains(&extension.as_str()));
        languages.usual = problem.possible_language(&languages.usual).to_string();
    }
    let page = address::problem(&context.name_to_show(name));
    let mut may_submit_late = false;
    if let Some((sitting, entry)) = solutions.place_in_latest_contest(name) {
        may_submit_late = file_to_submit(context, sitting, entry)?.as_deref() == file.to_judge();
    }
    Ok(SolutionState {
        locale: context.locale,
        page,
        may_submit_late,
        lacks_inputs: problem.shape.is_none() && problem.generator.is_none(),
        file,
        languages,
        has_attempt: !solutions.attempts(name).is_empty(),
        is_in_contest: solutions.is_sealed(name),
    })
}

/// With no `usual` language, the workspace's default is chosen.
pub fn language_choice(context: &Context, usual: Option<&str>) -> Result<LanguageChoice> {
    let languages = &context.languages;
    Ok(LanguageChoice {
        all: languages.for_menu().into_iter().map(String::from).collect(),
        usual: languages.for_new_file(usual)?.to_string(),
    })
}
