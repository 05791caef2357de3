//! Gathers the cases of a folder and of its zips of cases, and the files that lie near them.

use std::path::{Path, PathBuf};

use crate::engine::package::bare::{self, FolderScan, JudgingProgram, Walk};
use crate::engine::package::bounds::Bounds;
use crate::engine::package::folder_names::{is_aside, is_part, names_samples, plain_name};
use crate::engine::package::lookup::place_in;
use crate::engine::problem::Case;
use crate::support::disk::files;
use crate::support::disk::zips::{self, Unpacker};
use crate::support::error::Result;

pub struct Contents {
    pub cases: Vec<Case>,
    /// The answers that have no input.
    pub lone_answers: Vec<PathBuf>,
    /// The checkers and interactors among the cases, and in the folders that the cases are part of.
    pub judging_programs: Vec<JudgingProgram>,
    /// All the files in those same places.
    pub paths: Vec<PathBuf>,
    /// The folders that the cases are part of, the nearest first.
    pub folders_around: Vec<PathBuf>,
    /// The zips that were not opened, since their names are not those of cases.
    pub other_zips: Vec<PathBuf>,
    pub warnings: Vec<String>,
}

impl Contents {
    /// `path` may lead into a zip.
    pub fn of(path: &Path, unpacker: &Unpacker) -> Result<Contents> {
        let folder = unpacker.open(path)?;
        let mut walk = Walk::passing_over(is_aside);
        walk.enter(&folder, "")?;
        check_bounds(&folder, &walk)?;

        let (mut zips, other_zips): (Vec<PathBuf>, Vec<PathBuf>) =
            walk.zips().into_iter().partition(|zip| is_part_of(&folder, zip));
        drop_repeated_halves(&mut zips);
        for zip in zips {
            let prefix = format!("{}/", place_in(&folder, &zip.with_extension("")));
            walk.enter(&unpacker.open(&zip)?, &prefix)?;
        }

        let mut paths: Vec<PathBuf> = walk.files.iter().map(|file| file.path.clone()).collect();
        paths.extend(files::all_under(&folder.join("attachments")));
        let mut warnings = Vec::new();
        let FolderScan { mut cases, mut judging_programs, lone_answers, .. } =
            FolderScan::of(walk, &mut warnings)?;
        drop_stray_inputs(&folder, &mut cases);

        let folders_around = folders_around(path, unpacker)?;
        for around in &folders_around {
            let beside = files::list(around).unwrap_or_default();
            judging_programs.extend(bare::judging_programs(&beside));
            paths.extend(beside);
        }
        judging_programs.sort();
        judging_programs.dedup();
        Ok(Contents {
            cases,
            lone_answers,
            judging_programs,
            paths,
            folders_around,
            other_zips,
            warnings,
        })
    }
}

fn check_bounds(folder: &Path, walk: &Walk) -> Result<()> {
    let bounds = Bounds::of(folder)?;
    for file in walk.files.iter().filter(|file| file.is_input_or_answer()) {
        bounds.resolve(&file.path)?;
    }
    Ok(())
}

/// Whether each step from `folder` down to `path` leads to a part.
fn is_part_of(folder: &Path, path: &Path) -> bool {
    path.ancestors().take_while(|step| *step != folder).all(is_part)
}

/// Beside a zip of whole cases, `inputs.zip` and `outputs.zip` only repeat it.
fn drop_repeated_halves(zips: &mut Vec<PathBuf>) {
    let holds_halves = |zip: &Path| bare::is_case_folder(&plain_name(zip));
    let holds_all = |zip: &Path| !holds_halves(zip) && !names_samples(&plain_name(zip));
    if zips.iter().any(|zip| holds_all(zip)) {
        zips.retain(|zip| !holds_halves(zip));
    }
}

/// Drops the inputs with no answer that lie in a folder such as `opens`, which is not one of cases.
fn drop_stray_inputs(folder: &Path, cases: &mut Vec<Case>) {
    let is_in_place = |case: &Case| {
        let path = folder.join(&case.name);
        path.parent().is_some_and(|parent| is_part_of(folder, parent))
    };
    let folder_of = |case: &Case| Path::new(&case.name).with_file_name("");
    let mut kept_folders = Vec::new();
    for case in cases.iter().filter(|case| case.answer.is_some() || is_in_place(case)) {
        kept_folders.push(folder_of(case));
    }
    kept_folders.dedup();
    if !kept_folders.is_empty() {
        cases.retain(|case| kept_folders.contains(&folder_of(case)));
    }
}

/// For `maze/generated/tests.zip`, these are `maze/generated` and `maze`.
fn folders_around(path: &Path, unpacker: &Unpacker) -> Result<Vec<PathBuf>> {
    let mut folders = Vec::new();
    let mut inner = zips::origin_of(&unpacker.open(path)?);
    while let Some(parent) = inner.parent() {
        let folder = unpacker.open(parent)?;
        let is_wrapper = folder == unpacker.open(&inner)?;
        if !is_wrapper && !is_part(&inner) {
            break;
        }
        folders.push(folder);
        inner.pop();
    }
    Ok(folders)
}
