//! Finds the problems at or under a path, in zips too. Links and hidden folders are not entered.
//!
//! A package is known by its format. A problem that is only cases is known by the names of its
//! folders: cases in a *part*, such as `data` or `tests.zip`, belong to the folder above. So each
//! folder tells its parent whether it has cases, and the first folder that is no part is the problem.

mod findings;

use std::path::{Path, PathBuf};

pub use findings::FoundProblem;

use super::cases_only::{self, Holding};
use super::folder_names::{is_aside, is_part, plain_name};
use super::{bare, format, problem_file, settings_in};
use crate::support::disk::files;
use crate::support::disk::zips::{self, Unpacker};
use crate::support::error::{Error, Result};
use findings::{Findings, Kind};

/// Repositories keep copies of these tools, whose examples and tests look like problems.
const TOOLS: [&str; 5] =
    ["bapctools", "problem-package-format", "problemtools", "testdata_tools", "testlib"];

struct Search<'a> {
    unpacker: &'a Unpacker<'a>,
    /// Only packages are looked for in these.
    users_folders: &'a [PathBuf],
    findings: Findings,
}

/// Whether a folder that has been searched has cases that belong to no problem yet.
#[derive(PartialEq)]
enum Unclaimed {
    Nothing,
    /// They make a problem of the folder itself, or of a folder above it.
    Cases,
}

/// Cases in `users_folders` are the user's own, and are not found.
pub fn find_problems(
    top: &Path,
    users_folders: &[PathBuf],
    unpacker: &Unpacker,
) -> Result<Findings> {
    let top = &files::without_dots(top);
    let mut search = Search { unpacker, users_folders, findings: Findings::default() };
    let wants_cases = true;
    if search.enter(top, wants_cases)? == Unclaimed::Cases {
        search.add_cases(top)?;
    }
    let mut findings = search.findings;
    findings.pass_over_strays(&zips::origin_of(&unpacker.open(top)?));
    Ok(findings)
}

impl Search<'_> {
    /// Adds the problems under `path`. Unless `wants_cases` is set, only packages count.
    fn enter(&mut self, path: &Path, wants_cases: bool) -> Result<Unclaimed> {
        if files::extension(path) == "zip" {
            self.unpacker.release_unused();
        }
        let folder = self.unpacker.open(path)?;
        let origin = zips::origin_of(&folder);
        if format::format_of(&folder)?.is_some() {
            self.findings.add(origin, Kind::Package);
            return Ok(Unclaimed::Nothing);
        }
        let paths = files::list(&folder)?;
        let mut wants_cases = wants_cases && !self.users_folders.contains(&folder);
        if wants_cases && files::named(&paths, problem_file::PROBLEM_FILE).is_some() {
            wants_cases = false;
            if settings_in(&folder).is_ok_and(|settings| settings.package.is_none()) {
                self.findings.add(origin.clone(), Kind::Cases);
            }
        }
        let own_cases = if wants_cases { bare::cases_directly_in(&paths) } else { Ok(Vec::new()) };

        let count_before = self.findings.problems.len();
        let parts = self.enter_children(&origin, &paths, wants_cases)?;
        if self.findings.problems.len() == count_before {
            // Cases that cannot be paired count too, so that their import says what is wrong.
            let has_none = parts.is_empty() && own_cases.is_ok_and(|cases| cases.is_empty());
            return Ok(if has_none { Unclaimed::Nothing } else { Unclaimed::Cases });
        }
        // A folder of problems is not a problem, since it would have all their cases.
        for part in parts {
            self.add_cases(&part)?;
        }
        if own_cases.is_ok_and(|cases| cases.iter().any(|case| case.answer.is_some())) {
            self.findings.passed_over.push(origin);
        }
        Ok(Unclaimed::Nothing)
    }

    /// Returns the parts among the children that have cases.
    fn enter_children(
        &mut self,
        origin: &Path,
        paths: &[PathBuf],
        wants_cases: bool,
    ) -> Result<Vec<PathBuf>> {
        // The folder may be in a copy of a zip, which can be evicted while its children are searched.
        let mut children = Vec::new();
        for path in paths.iter().filter(|path| is_searched(path)) {
            children.extend(path.file_name().map(|name| origin.join(name)));
        }
        let mut parts = Vec::new();
        for child in children {
            let wants_cases = wants_cases && !is_aside(&plain_name(&child));
            let is_zip = files::extension(&child) == "zip";
            if is_zip && !wants_cases {
                continue;
            }
            match self.enter(&child, wants_cases) {
                // The files of such a zip may have any names, so it does not show its cases alone.
                Ok(Unclaimed::Nothing) if is_zip && bare::is_case_folder(&plain_name(&child)) => {
                    parts.push(child)
                }
                Ok(Unclaimed::Nothing) => {}
                Ok(Unclaimed::Cases) if is_part(&child) => parts.push(child),
                Ok(Unclaimed::Cases) => self.add_cases(&child)?,
                Err(error @ Error::Fault(_)) if is_zip => self.findings.errors.push(error),
                Err(error) => return Err(error),
            }
        }
        Ok(parts)
    }

    fn add_cases(&mut self, path: &Path) -> Result<()> {
        let kind = match cases_only::holding(path, self.unpacker) {
            Ok(Holding::Nothing) => return Ok(()),
            Ok(Holding::OnlySamples) => Kind::Samples,
            // The import will meet the same error, and report it.
            Ok(Holding::Problem) | Err(Error::Fault(_)) => Kind::Cases,
            Err(Error::Cancelled) => return Err(Error::Cancelled),
        };
        let path = zips::origin_of(&self.unpacker.open(path)?);
        self.findings.add(path, kind);
        Ok(())
    }
}

fn is_searched(path: &Path) -> bool {
    let name = files::name(path).to_lowercase();
    let is_tool = TOOLS.iter().any(|tool| name.starts_with(tool));
    // A zip from macOS repeats its folders in `__MACOSX`, where they look like packages.
    if is_tool || name.starts_with('.') || name == "__macosx" {
        return false;
    }
    if zips::is_zip(path) {
        return !bare::is_unpacked_beside(path);
    }
    path.is_dir() && !path.is_symlink()
}
