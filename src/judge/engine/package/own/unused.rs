//! Warns of each checker or interactor that lies near a problem's cases and is not used. Without
//! its checker, a right solution may get WA.

use std::path::{Path, PathBuf};

use crate::engine::package::bare::{self, JudgingProgram};
use crate::engine::package::lookup::is_compiled;
use crate::engine::package::outline::FlowOutline;
use crate::engine::package::{neighbours, LoadRequest, Outline, Settings};
use crate::support::disk::files;

/// The usual names for a folder of cases. Problem setters put the checker beside such a folder.
const CASES_FOLDERS: [&str; 9] =
    ["cases", "data", "sample", "samples", "secret", "test", "test_cases", "testcases", "tests"];

/// The judging programs that lie outside the folder of cases: around a lone source file, or beside
/// a folder such as `tests/`.
pub fn beside_cases(request: &LoadRequest, outline: &Outline) -> Vec<JudgingProgram> {
    if let Some(source) = request.beside {
        let mut found = in_folders(&neighbours::folders_beside(source));
        // The solution itself may be called `checkers.cpp`.
        found.retain(|program| !files::is_same_file(&program.path, source));
        return found;
    }

    let cases_folder = files::without_dots(request.cases_folder.unwrap_or(request.folder));
    // For `a/data/secret`, this collects `a/data` and `a`.
    let mut parents = Vec::new();
    let mut folder = cases_folder.as_path();
    while let Some(parent) = folder.parent() {
        if !CASES_FOLDERS.contains(&files::name(folder).to_lowercase().as_str()) {
            break;
        }
        parents.push(parent.to_path_buf());
        folder = parent;
    }
    let mut found = in_folders(&parents);
    found.retain(|program| !program.role.is_filled_in(&outline.flow));
    found
}

/// A folder that cannot be listed is skipped, since the search is only for a warning.
fn in_folders(folders: &[PathBuf]) -> Vec<JudgingProgram> {
    let mut found = Vec::new();
    for folder in folders {
        found.extend(bare::judging_programs(&files::list(folder).unwrap_or_default()));
    }
    found
}

/// Warns of each program that neither the problem nor the user's options use.
pub fn warn(mut found: Vec<JudgingProgram>, options: &Settings, outline: &mut Outline) {
    if found.is_empty() {
        return;
    }
    found.sort();
    found.dedup_by(|a, b| a.path == b.path);
    let used = programs_in_use(options, &outline.flow);
    for program in &found {
        let path = &program.path;
        let is_used = used.iter().any(|other| files::is_same_file(other, path));
        let is_only_compiled = found.iter().any(|source| is_compiled_from(path, &source.path));
        if !is_used && !is_only_compiled && !is_part_of_package(path, outline) {
            outline.warnings.push(program.unused_warning());
        }
    }
}

fn programs_in_use(options: &Settings, flow: &FlowOutline) -> Vec<PathBuf> {
    let mut used = Vec::new();
    for source in [&flow.checker, &flow.interactor, &flow.manager].into_iter().flatten() {
        used.push(source.main.clone());
    }
    for path in [&options.checker, &options.interactor].into_iter().flatten() {
        used.push(path.clone());
    }
    used
}

/// Whether `binary` is like `check` or `check.exe`, and `source` like `check.cpp` beside it.
fn is_compiled_from(binary: &Path, source: &Path) -> bool {
    is_compiled(binary)
        && !is_compiled(source)
        && binary.with_extension("") == source.with_extension("")
}

/// The package's loader has already warned of the package's own unused files.
fn is_part_of_package(path: &Path, outline: &Outline) -> bool {
    outline.about.format.is_some() && path.starts_with(&outline.about.folder)
}
