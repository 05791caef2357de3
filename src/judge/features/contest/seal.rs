//! Loads a contest's problem together with what the contestant has made for it.

use std::path::{Path, PathBuf};

use crate::engine::contest::{ContestProblem, Sitting};
use crate::engine::package::{self, LoadRequest};
use crate::engine::problem::{Problem, SealTerms};
use crate::engine::workspace::Workspace;
use crate::support::disk::{files, zips};
use crate::support::error::{fault, Result};

/// The problem while the clock runs.
pub fn load(
    request: &LoadRequest,
    workspace: &Workspace,
    sitting: &Sitting,
    entry: &ContestProblem,
) -> Result<Problem> {
    let problem = package::load(request)?;
    let own = package::load_own_files(&sitting.own_folder(entry), request)?;
    // The problem's folder is the user's only if it points at a package.
    let mut users_folders = vec![workspace.problem_folder(&entry.name)];
    users_folders.extend(workspace.added_cases_folder(&entry.name));
    users_folders.extend(request.cases_folder.map(Path::to_path_buf));
    let contest = &sitting.contest;
    let letter = contest.settings.is_mock.then(|| entry.letter());
    Ok(problem.sealed(SealTerms { contest: contest.name.clone(), letter, users_folders }, own))
}

/// The problem with no seal. A solution that was written in a contest keeps its folder of cases
/// there, and also the shape, the generator and the reference if the problem has none.
pub fn load_opened(
    request: &LoadRequest,
    workspace: &Workspace,
    solution: &Path,
) -> Result<Problem> {
    let mut problem = package::load(request)?;
    let held = Sitting::holding(&workspace.root, solution)?;
    let Some((sitting, entry)) = held.filter(|(_, entry)| entry.name == request.name) else {
        return Ok(problem);
    };
    let own = package::load_own_files(&sitting.own_folder(&entry), request)?;
    problem.about.cases_folder = Some(own.folder);
    problem.shape = problem.shape.or(own.shape);
    problem.generator = problem.generator.or(own.generator);
    if problem.references.is_empty() {
        problem.references.extend(own.reference);
    }
    Ok(problem.with_own_cases(own.cases))
}

/// Refuses a path that holds one of the contest's problems, or lies inside one.
pub fn refuse_way_in(workspace: &Workspace, sitting: &Sitting, cases: &Path) -> Result<()> {
    let Ok(real_cases) = zips::real_path(cases) else { return Ok(()) };
    for entry in &sitting.contest.problems {
        for folder in real_folders_of(workspace, &entry.name) {
            if real_cases.starts_with(&folder) || folder.starts_with(&real_cases) {
                return Err(fault!(
                    Usage,
                    "leads to cases that are sealed while {} runs",
                    sitting.contest.name
                )
                .about(cases)
                .next_step(format!("`dojang test {}` runs the samples", entry.letter())));
            }
        }
    }
    Ok(())
}

/// The real paths of a problem's folder, and of the package that it points at.
fn real_folders_of(workspace: &Workspace, problem: &str) -> Vec<PathBuf> {
    let folder = workspace.problem_folder(problem);
    let package = package::settings_in(&folder).ok().and_then(|settings| settings.package);
    let mut folders = vec![folder.clone()];
    folders.extend(package.map(|path| files::without_dots(&folder.join(path))));
    folders.iter().filter_map(|folder| zips::real_path(folder).ok()).collect()
}
