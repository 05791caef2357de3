//! Adds packages to the workspace as problems. A package is not copied: the problem gets a
//! `problem.toml` whose `package` key points at it.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

use super::fingerprint::Fingerprint;
use super::moves::{self, LostProblem};
use super::naming::without_revision;
use super::ImportWarning;
use crate::engine::package::{self, FoundProblem, LoadRequest, Settings};
use crate::engine::problem::{Flow, Problem};
use crate::engine::workspace::names::{check_new, tidy, TakenNames};
use crate::engine::workspace::{keys, Workspace};
use crate::support::disk::files;
use crate::support::disk::zips::{self, Unpacker};
use crate::support::error::Result;
use crate::support::locale::Locale;

pub struct ImportedPackage {
    /// The name that the problem has in the workspace.
    pub name: String,
    pub problem: Problem,
    pub status: PackageStatus,
    /// Whether the package is itself the problem's folder, which must then not be written to.
    pub is_in_testdata: bool,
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
    unpacker: &'a Unpacker<'a>,
    taken: TakenNames,
    /// Each problem's name, by the real path of its package. A problem with no `package` key is
    /// listed by its own folder, since a package may lie in `testdata/` itself.
    names_by_path: HashMap<PathBuf, String>,
    /// The problems whose packages are no longer where `problem.toml` says.
    lost: Vec<LostProblem>,
    /// The zips in which [`PackageImporter::note_losses_in_zip`] has looked.
    examined_zips: HashSet<PathBuf>,
}

/// The problem of the workspace that a package is, or is about to become.
struct TargetProblem {
    name: String,
    status: PackageStatus,
}

impl<'a> PackageImporter<'a> {
    pub fn new(
        workspace: &'a Workspace,
        extensions: Vec<&'a str>,
        unpacker: &'a Unpacker,
    ) -> Result<PackageImporter<'a>> {
        let mut names_by_path = HashMap::new();
        let mut lost = Vec::new();
        for name in workspace.problem_names()? {
            let folder = workspace.problem_folder(&name);
            let settings = package::settings_in(&folder).unwrap_or_default();
            let path = files::without_dots(&folder.join(settings.package.unwrap_or_default()));
            if let Ok(real_path) = zips::real_path(&path) {
                names_by_path.insert(real_path, name);
            } else {
                let fingerprint = Fingerprint::saved_in(&folder);
                lost.push(LostProblem { name, old_path: path, fingerprint });
            }
        }
        let taken = TakenNames::of(workspace)?;
        Ok(PackageImporter {
            workspace,
            extensions,
            unpacker,
            taken,
            names_by_path,
            lost,
            examined_zips: HashSet::new(),
        })
    }

    /// Imports a package. If it cannot be loaded, this fails and writes nothing. A new problem gets
    /// `chosen_name`, or else the name of its folder.
    pub fn import(
        &mut self,
        found: &FoundProblem,
        chosen_name: Option<&str>,
        options: &Settings,
    ) -> Result<ImportedPackage> {
        let real_path = zips::real_path(&found.path)?;
        self.note_losses_in_zip(&real_path);
        let problem = match self.load(&found.path, options) {
            Ok(problem) => problem,
            Err(error) => self.load_as_before(&found.path, &real_path, options).ok_or(error)?,
        };
        let fingerprint = Fingerprint::of(&problem);

        let mut warnings = Vec::new();
        let TargetProblem { name, status } = match self.find_earlier(&real_path, &fingerprint) {
            Some(earlier) => earlier,
            None => {
                warnings.extend(self.lost_namesake(&real_path));
                let name = self.claim_name(found, chosen_name)?;
                TargetProblem { name, status: PackageStatus::New }
            }
        };
        if let Some(missing) = &problem.about.missing_cases {
            warnings.push(ImportWarning::MissingCases(missing.clone()));
        }
        if matches!(problem.flow, Flow::LacksInteractor) {
            warnings.push(ImportWarning::LacksInteractor);
        }

        let problem_folder = self.workspace.problem_folder(&name);
        if status != PackageStatus::Kept {
            keys::point_at_package(&problem_folder, &real_path)?;
        }
        let is_in_testdata = files::is_same_file(&problem_folder, &real_path);
        if !is_in_testdata {
            warnings.extend(save_fingerprint(&problem_folder, &fingerprint)?);
        } else if *options != Settings::default() {
            warnings.push(ImportWarning::SettingsNotSaved);
        }

        self.lost.retain(|lost| lost.name != name);
        self.names_by_path.insert(real_path, name.clone());
        Ok(ImportedPackage { name, problem, status, is_in_testdata, warnings })
    }

    fn load(&self, folder: &Path, options: &Settings) -> Result<Problem> {
        package::load_published(&LoadRequest {
            name: "",
            folder,
            cases_folder: None,
            added_cases: None,
            options,
            locale: Locale::English,
            wants_cases: true,
            extensions: &self.extensions,
            trusted: None,
            beside: None,
            unpacker: self.unpacker,
        })
    }

    /// A package may load only with an option such as `--ignore-unknown`. This loads it with those that
    /// were kept at an earlier import. To tell which problem it is, it is first loaded leniently.
    fn load_as_before(&self, path: &Path, real_path: &Path, options: &Settings) -> Option<Problem> {
        let mut lenient = Settings { ignore_unknown: Some(true), ..options.clone() };
        // Any comparison of the user's takes the place of a checker that cannot be run.
        lenient.tolerance.get_or_insert(0.0);
        let problem = self.load(path, &lenient).ok()?;
        let earlier = self.find_earlier(real_path, &Fingerprint::of(&problem))?;
        let kept = package::settings_in(&self.workspace.problem_folder(&earlier.name)).ok()?;
        self.load(path, &kept).ok()
    }

    /// A zip may have been replaced by one with other folders. Only unpacking it shows that, so it is
    /// looked into when a package that is not yet known comes from the same zip.
    fn note_losses_in_zip(&mut self, package: &Path) {
        let Some(zip) = zips::zip_holding(package) else { return };
        if self.names_by_path.contains_key(package) || !self.examined_zips.insert(zip.into()) {
            return;
        }
        self.names_by_path.retain(|path, name| {
            // A path that still opens may now have its package in a wrapping folder.
            let is_in_place =
                |opened: PathBuf| opened.exists() && zips::origin_of(&opened) == *path;
            if !path.starts_with(zip) || self.unpacker.open(path).map_or(true, is_in_place) {
                return true;
            }
            let fingerprint = Fingerprint::saved_in(&self.workspace.problem_folder(name));
            self.lost.push(LostProblem { name: name.clone(), old_path: path.clone(), fingerprint });
            false
        });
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

    /// If the package's own name is taken, the name of the folder above comes first: `c2024_a`.
    fn claim_name(&mut self, found: &FoundProblem, chosen_name: Option<&str>) -> Result<String> {
        if let Some(name) = chosen_name {
            check_new(self.workspace, name)?;
            return Ok(self.taken.claim(name));
        }
        let mut names = found.names().into_iter();
        let mut name = tidy(without_revision(&names.next().unwrap_or_default()));
        if self.taken.has(&name) {
            name = tidy(&format!("{}_{name}", names.next().unwrap_or_default()));
        }
        Ok(self.taken.claim(&name))
    }
}

fn save_fingerprint(
    problem_folder: &Path,
    fingerprint: &Fingerprint,
) -> Result<Option<ImportWarning>> {
    let earlier = Fingerprint::saved_in(problem_folder);
    fingerprint.save_in(problem_folder)?;
    if earlier.is_some_and(|earlier| earlier.has_lost_all_cases_in(fingerprint)) {
        return Ok(Some(ImportWarning::PackageReplaced));
    }
    Ok(None)
}
