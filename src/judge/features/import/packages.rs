//! Adds packages to the workspace as problems. A package is not copied: the problem gets a
//! `problem.toml` whose `package` key points at it.

use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};

use super::fingerprint::Fingerprint;
use super::moves::{self, LostProblem};
use super::ImportWarning;
use crate::engine::package::{self, LoadRequest, Settings};
use crate::engine::problem::Problem;
use crate::engine::workspace::names::{tidy, TakenNames};
use crate::engine::workspace::{scaffold, Workspace};
use crate::support::disk::files;
use crate::support::error::{FileContext, Result};

pub struct ImportedPackage {
    /// The name that the problem has in the workspace.
    pub name: String,
    pub problem: Problem,
    pub status: PackageStatus,
    pub warnings: Vec<ImportWarning>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum PackageStatus {
    New,
    /// A problem already pointed at the package.
    Kept,
    /// A problem pointed at the package's earlier place.
    Moved,
}

pub struct PackageImporter<'a> {
    workspace: &'a Workspace,
    /// The extensions of the known languages.
    extensions: Vec<&'a str>,
    taken: TakenNames,
    /// Each problem's name, by the real path of its package. A problem with no `package` key is
    /// listed by its own folder, since a package may lie in `testdata/` itself.
    names_by_path: HashMap<PathBuf, String>,
    /// The problems whose packages are no longer where `problem.toml` says.
    lost: Vec<LostProblem>,
}

/// The problem of the workspace that a package is, or is about to become.
struct TargetProblem {
    name: String,
    status: PackageStatus,
}

impl<'a> PackageImporter<'a> {
    pub fn new(workspace: &'a Workspace, extensions: Vec<&'a str>) -> Result<PackageImporter<'a>> {
        let mut names_by_path = HashMap::new();
        let mut lost = Vec::new();
        for name in workspace.problem_names()? {
            let folder = workspace.problem_folder(&name);
            let settings = package::settings_in(&folder).unwrap_or_default();
            let path = files::without_dots(&folder.join(settings.package.unwrap_or_default()));
            if let Ok(real_path) = path.canonicalize() {
                names_by_path.insert(real_path, name);
            } else {
                let fingerprint = Fingerprint::saved_in(&folder);
                lost.push(LostProblem { name, old_path: path, fingerprint });
            }
        }
        let taken = TakenNames::of(workspace)?;
        Ok(PackageImporter { workspace, extensions, taken, names_by_path, lost })
    }

    /// The packages at or under a path, which must exist.
    pub fn find(path: &Path) -> Result<Vec<PathBuf>> {
        fs::metadata(path).reading(path)?;
        package::find_packages(path)
    }

    /// Imports the package in `folder`. If it cannot be loaded, this fails and writes nothing.
    pub fn import(&mut self, folder: &Path, options: &Settings) -> Result<ImportedPackage> {
        let real_path = folder.canonicalize().reading(folder)?;
        let problem = match self.load(folder, options) {
            Ok(problem) => problem,
            Err(error) => {
                self.load_if_unknown_keys_are_allowed(folder, &real_path, options).ok_or(error)?
            }
        };
        let fingerprint = Fingerprint::of(&problem);

        let mut warnings = Vec::new();
        let TargetProblem { name, status } = match self.find_earlier(&real_path, &fingerprint) {
            Some(earlier) => earlier,
            None => {
                warnings.extend(self.lost_namesake(&real_path));
                TargetProblem { name: self.name_for(&real_path), status: PackageStatus::New }
            }
        };
        if let Some(missing) = &problem.about.missing_cases {
            warnings.push(ImportWarning::MissingCases(missing.clone()));
        }

        let problem_folder = self.workspace.problem_folder(&name);
        if status != PackageStatus::Kept {
            scaffold::point_at_package(&problem_folder, &real_path)?;
        }
        warnings.extend(record_import(&problem_folder, &real_path, &fingerprint, options)?);

        self.lost.retain(|lost| lost.name != name);
        self.names_by_path.insert(real_path, name.clone());
        Ok(ImportedPackage { name, problem, status, warnings })
    }

    fn load(&self, folder: &Path, options: &Settings) -> Result<Problem> {
        package::load(&LoadRequest {
            name: "",
            folder,
            cases_folder: None,
            added_cases: None,
            options,
            wants_cases: true,
            extensions: &self.extensions,
            trusted: None,
            beside: None,
        })
    }

    /// Loads a package and ignores its unknown keys, but only if the user chose that at an earlier
    /// import. The problem's `problem.toml` then says so.
    fn load_if_unknown_keys_are_allowed(
        &self,
        folder: &Path,
        real_path: &Path,
        options: &Settings,
    ) -> Option<Problem> {
        let lenient = Settings { ignore_unknown: Some(true), ..options.clone() };
        let problem = self.load(folder, &lenient).ok()?;
        let earlier = self.find_earlier(real_path, &Fingerprint::of(&problem))?;
        let settings = package::settings_in(&self.workspace.problem_folder(&earlier.name)).ok()?;
        if settings.ignore_unknown == Some(true) {
            Some(problem)
        } else {
            None
        }
    }

    /// The problem that this package was imported as before, at this path or at another.
    fn find_earlier(&self, package: &Path, fingerprint: &Fingerprint) -> Option<TargetProblem> {
        if let Some(name) = self.names_by_path.get(package) {
            return Some(TargetProblem { name: name.clone(), status: PackageStatus::Kept });
        }
        let index = moves::find_moved(&self.lost, package, fingerprint)?;
        Some(TargetProblem { name: self.lost[index].name.clone(), status: PackageStatus::Moved })
    }

    /// A warning if some problem has lost a package whose folder had the same name as this one's.
    fn lost_namesake(&self, package: &Path) -> Option<ImportWarning> {
        let lost =
            self.lost.iter().find(|lost| lost.old_path.file_name() == package.file_name())?;
        Some(ImportWarning::NamesakeIsLost {
            problem: lost.name.clone(),
            package: lost.old_path.clone(),
        })
    }

    /// The name of the package's folder. If that is taken, the name of the folder above comes
    /// first: `c2024_a`.
    fn name_for(&mut self, package: &Path) -> String {
        let mut name = tidy(&files::name(package));
        if self.taken.has(&name) {
            let above = files::name(package.parent().unwrap_or(package));
            name = tidy(&format!("{above}_{name}"));
        }
        self.taken.claim(&name)
    }
}

/// Saves the package's fingerprint in the problem's folder, and the choice to ignore unknown keys.
fn record_import(
    problem_folder: &Path,
    package: &Path,
    fingerprint: &Fingerprint,
    options: &Settings,
) -> Result<Option<ImportWarning>> {
    let ignores_unknown = options.ignore_unknown == Some(true);
    if files::is_same_file(problem_folder, package) {
        // The package lies in `testdata/` itself, and a package is never written to.
        return Ok(if ignores_unknown { Some(ImportWarning::SettingsNotSaved) } else { None });
    }
    if ignores_unknown {
        scaffold::set_keys(problem_folder, &[("ignore_unknown", "true".to_string())])?;
    }
    let earlier = Fingerprint::saved_in(problem_folder);
    fingerprint.save_in(problem_folder)?;
    if earlier.is_some_and(|earlier| earlier.has_lost_all_cases_in(fingerprint)) {
        return Ok(Some(ImportWarning::PackageReplaced));
    }
    Ok(None)
}
