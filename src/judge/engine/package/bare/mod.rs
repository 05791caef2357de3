//! Finds the cases in a plain folder, where only the names of the files say what belongs together.
//! `walk` lists the files, `layouts` works out how they are named, and `pairs` gives each input its
//! answer.

mod layouts;
mod pairs;
mod programs;
mod walk;
mod zipped;

use std::path::{Path, PathBuf};

pub use layouts::is_case_folder;
pub use programs::{judging_programs, may_be_program, JudgingProgram, JudgingRole};
pub use walk::{InnerPackages, Walk};
pub use zipped::{is_unpacked_beside, unopened_zips_warning};

use super::folder_names::is_part;
use crate::engine::problem::Case;
use crate::support::disk::{batch, compressed, files};
use crate::support::error::{shown, Result};
use walk::ListedFile;

/// The cases, checkers and interactors in a folder and in the folders below it.
pub struct FolderScan {
    /// In natural order.
    pub cases: Vec<Case>,
    pub judging_programs: Vec<JudgingProgram>,
    /// The answers that have no input.
    pub lone_answers: Vec<PathBuf>,
    /// The zips, which a scan does not open.
    zips: Vec<PathBuf>,
}

pub fn scan(
    folder: &Path,
    packages: InnerPackages,
    warnings: &mut Vec<String>,
) -> Result<FolderScan> {
    // An interrupted import may have left its changes to the folder half done.
    batch::finish(folder)?;
    FolderScan::of(Walk::through(folder, packages)?, warnings)
}

impl FolderScan {
    pub fn of(walk: Walk, warnings: &mut Vec<String>) -> Result<FolderScan> {
        let pairing = layouts::choose(&walk.files, warnings)?;
        for path in &pairing.lone_answers {
            warnings.push(format!("{} has no .in file, so it is not a case", shown(path)));
        }
        let mut cases = pairing.cases;
        for case in &mut cases {
            case.is_sample |= is_named_as_sample(&case.name);
        }
        sort_by_name(&mut cases);
        Ok(FolderScan {
            cases,
            lone_answers: pairing.lone_answers,
            zips: walk.zips(),
            judging_programs: walk.judging_programs,
        })
    }

    /// A warning if the folder's cases, or some of them, seem to be in zips.
    pub fn warning_of_zips(&self) -> Option<String> {
        let mut zips = self.zips.clone();
        zips.retain(|zip| self.cases.is_empty() || is_part(zip));
        unopened_zips_warning(&zips)
    }
}

/// The cases among what one folder holds, in any layout. Of its folders, only such as `in` and `out`
/// are entered.
pub fn cases_directly_in(paths: &[PathBuf]) -> Result<Vec<Case>> {
    let mut listed = Vec::new();
    for path in paths {
        let name = files::name(path);
        if path.is_file() && !files::is_litter(&name) {
            listed.push(ListedFile::new("", path.clone()));
        } else if is_case_folder(&name) {
            let mut walk = Walk::passing_over(|_| false);
            walk.enter(path, &format!("{name}/"))?;
            listed.extend(walk.files);
        }
    }
    Ok(layouts::choose(&listed, &mut Vec::new())?.cases)
}

/// The cases that are stored as files in a problem's own folder.
pub fn stored_cases(folder: &Path) -> Result<Vec<Case>> {
    Ok(scan(folder, InnerPackages::ReadAsPlainFolders, &mut Vec::new())?.cases)
}

/// The pairs of `NAME.in` and `NAME.out` or `NAME.ans` among `paths`. Each name gets the prefix.
pub fn cases_among(paths: &[PathBuf], prefix: &str) -> Result<Vec<Case>> {
    let mut listed = Vec::new();
    for path in paths {
        if has_case_extension(path) && !files::is_litter(&files::name(path)) && path.is_file() {
            listed.push(ListedFile::new(prefix, path.clone()));
        }
    }
    let mut cases = layouts::choose(&listed, &mut Vec::new())?.cases;
    sort_by_name(&mut cases);
    Ok(cases)
}

fn has_case_extension(path: &Path) -> bool {
    matches!(files::extension(&compressed::plain_path(path)).as_str(), "in" | "out" | "ans")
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
