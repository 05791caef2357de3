//! Tells a folder's format by the files that mark it.

use std::path::{Path, PathBuf};

use super::{kattis, library_checker, polygon, Outline};
use crate::engine::problem::Policy;
use crate::support::disk::files;
use crate::support::error::{fault, Error, Result};

pub struct Format {
    pub name: &'static str,
    mark: Mark,
    /// `None` for a format that is recognised only to be refused. The checkers of these formats
    /// always exit with 0, so read as a plain folder such a package would accept every output.
    loader: Option<Loader>,
}

/// What shows that a folder has a format.
enum Mark {
    /// The folder holds all of these files.
    Files(&'static [&'static str]),
    /// This function says so, given the paths in the folder.
    Layout(fn(&[PathBuf]) -> bool),
}

/// Takes the folder, and the extensions of the known languages.
type Loader = fn(&Path, &[&str]) -> Result<Outline>;

/// The first format that fits is taken, so those that are known only by their layout come last.
const FORMATS: [Format; 8] = [
    Format { name: "Kattis", mark: Mark::Files(&["problem.yaml"]), loader: Some(kattis::load) },
    Format { name: "Polygon", mark: Mark::Files(&["problem.xml"]), loader: Some(polygon::load) },
    Format {
        name: "Library Checker",
        mark: Mark::Files(&["info.toml", "hash.json"]),
        loader: Some(library_checker::load),
    },
    Format { name: "CMS (task.yaml)", mark: Mark::Files(&["task.yaml"]), loader: None },
    Format {
        name: "TPS (problem.json)",
        mark: Mark::Files(&["problem.json", "subtasks.json"]),
        loader: None,
    },
    Format { name: "DMOJ (init.yml)", mark: Mark::Files(&["init.yml"]), loader: None },
    Format {
        name: "stripped Polygon",
        mark: Mark::Layout(polygon::stripped::is_among),
        loader: Some(polygon::stripped::load),
    },
    Format { name: "Kattis", mark: Mark::Layout(kattis::has_layout), loader: Some(kattis::load) },
];

const ARCHIVE_EXTENSIONS: [&str; 7] = ["zip", "tar", "gz", "tgz", "xz", "7z", "rar"];

/// The folders at the top of a package that hold its cases.
const CASE_FOLDERS: [&str; 4] = ["data", "tests", "secret", "sample"];
/// How deep in a package a folder of cases may lie. `data/secret/group/part` has depth 4.
const DEEPEST_CASE_FOLDER: usize = 4;

impl Format {
    pub fn load(&self, folder: &Path, extensions: &[&str]) -> Result<Outline> {
        let Some(loader) = self.loader else {
            let name = self.name;
            return Err(fault!(
                Unsupported,
                "is a {name} package, and that format cannot be judged"
            )
            .about(folder)
            .next_step(
                "to wire it by hand, add a problem.toml with protocol = \"cms\", grader and \
                     [[groups]]",
            ));
        };
        let mut outline = loader(folder, extensions)?;
        outline.about.format = Some(self.name);
        outline.policy = Policy {
            has_inferred_rules: outline.policy.has_inferred_rules,
            states_comparison: !outline.is_comparison_assumed,
            ..Policy::PACKAGE
        };
        Ok(outline)
    }

    fn is_marked_by(&self, paths: &[PathBuf]) -> bool {
        match self.mark {
            Mark::Files(names) => names.iter().all(|name| files::named(paths, name).is_some()),
            Mark::Layout(fits) => fits(paths),
        }
    }
}

/// The format of a folder. `None` is our own format.
pub fn format_of(folder: &Path) -> Result<Option<&'static Format>> {
    if folder.is_file() {
        return Err(not_a_folder(folder));
    }
    Ok(marked_by(&files::list(folder)?))
}

fn not_a_folder(file: &Path) -> Error {
    if ARCHIVE_EXTENSIONS.contains(&files::extension(file).as_str()) {
        return fault!(Unsupported, "is an archive")
            .about(file)
            .next_step("unpack it first, and name the folder");
    }
    fault!(Usage, "is a file").about(file).next_step("name the folder that holds the cases")
}

/// The format of the folder that holds these paths. A `problem.toml` makes a folder our own,
/// whatever else it holds.
pub fn marked_by(paths: &[PathBuf]) -> Option<&'static Format> {
    if files::named(paths, "problem.toml").is_some() {
        return None;
    }
    FORMATS.iter().find(|format| format.is_marked_by(paths))
}

/// The package that a folder of cases lies in, such as `hello` for `hello/data/secret`.
pub fn package_around(folder: &Path) -> Option<(&Path, &'static Format)> {
    if folder.join("problem.toml").exists() {
        return None;
    }
    for ancestor in folder.ancestors().take(DEEPEST_CASE_FOLDER) {
        if !CASE_FOLDERS.iter().any(|name| ancestor.ends_with(name)) {
            continue;
        }
        let package = ancestor.parent()?;
        if let Ok(Some(format)) = format_of(package) {
            return Some((package, format));
        }
    }
    None
}

/// Every package at or under a folder. Links and hidden folders are not entered.
pub fn find_packages(folder: &Path) -> Result<Vec<PathBuf>> {
    if format_of(folder)?.is_some() {
        return Ok(vec![folder.to_path_buf()]);
    }
    let mut packages = Vec::new();
    for path in files::list(folder)? {
        let is_hidden = files::name(&path).starts_with('.');
        if path.is_dir() && !path.is_symlink() && !is_hidden {
            packages.extend(find_packages(&path)?);
        }
    }
    Ok(packages)
}
