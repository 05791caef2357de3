//! Finds the cases in a plain folder, where only the names of the files say what belongs together.
//! `walk` lists the files, `layouts` works out how they are named, and `pairs` gives each input its
//! answer.

mod layouts;
mod pairs;
mod programs;
mod walk;

use std::path::{Path, PathBuf};

pub use layouts::is_case_folder;
pub use programs::{judging_programs, may_be_program, JudgingProgram};
pub use walk::InnerPackages;

use crate::engine::problem::Case;
use crate::support::disk::{batch, files};
use crate::support::error::{shown, Result};
use walk::{ListedFile, Walk};

/// The cases, checkers and interactors in a folder and in the folders below it.
pub struct FolderScan {
    /// In natural order.
    pub cases: Vec<Case>,
    pub judging_programs: Vec<JudgingProgram>,
}

pub fn scan(
    folder: &Path,
    packages: InnerPackages,
    warnings: &mut Vec<String>,
) -> Result<FolderScan> {
    // An interrupted import may have left its changes to the folder half done.
    batch::finish(folder)?;
    let walk = Walk::through(folder, packages)?;
    let pairing = layouts::choose(&walk.files, warnings)?;
    for path in &pairing.lone_answers {
        warnings.push(format!("{} has no .in file, so it is not a case", shown(path)));
    }
    let mut cases = pairing.cases;
    for case in &mut cases {
        case.is_sample |= is_named_as_sample(&case.name);
    }
    sort_by_name(&mut cases);
    Ok(FolderScan { cases, judging_programs: walk.judging_programs })
}

/// The cases that are stored as files in a problem's own folder.
pub fn stored_cases(folder: &Path) -> Result<Vec<Case>> {
    Ok(scan(folder, InnerPackages::ReadAsPlainFolders, &mut Vec::new())?.cases)
}

/// The pairs of `NAME.in` and `NAME.out` or `NAME.ans` among `paths`. Each name gets the prefix.
pub fn cases_among(paths: &[PathBuf], prefix: &str) -> Result<Vec<Case>> {
    let mut listed = Vec::new();
    for path in paths {
        if has_case_extension(path) && !is_litter(&files::name(path)) && path.is_file() {
            listed.push(ListedFile::new(prefix, path.clone()));
        }
    }
    let mut cases = layouts::choose(&listed, &mut Vec::new())?.cases;
    sort_by_name(&mut cases);
    Ok(cases)
}

fn has_case_extension(path: &Path) -> bool {
    matches!(files::extension(path).as_str(), "in" | "out" | "ans")
}

/// Whether a system or an editor has left this file among the cases. macOS leaves `.DS_Store`, and
/// on foreign disks and in archives a `._1.in` beside each `1.in`. Emacs keeps `.#1.in` as a lock
/// while `1.in` has unsaved changes.
fn is_litter(name: &str) -> bool {
    name == ".DS_Store" || name.starts_with("._") || name.starts_with(".#")
}

fn sort_by_name(cases: &mut [Case]) {
    cases.sort_by(|a, b| files::natural_order(a.name.as_bytes(), b.name.as_bytes()));
}

fn is_named_as_sample(name: &str) -> bool {
    let name = name.to_lowercase();
    let mut words = name.split(|letter: char| !letter.is_alphabetic());
    let is_secret = name.split('/').any(|part| part == "secret");
    !is_secret && words.any(|word| word == "sample" || word == "samples")
}
