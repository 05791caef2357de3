//! Recognises a folder's format by the files in it, and calls the loader of that format. A new
//! format needs one row in [`FORMATS`].

use std::path::{Path, PathBuf};

use super::{cms, kattis, library_checker, polygon, problem_file, tps, Outline};
use crate::support::disk::files;
use crate::support::error::{fault, Error, Result};

pub struct Format {
    pub name: &'static str,
    marker: Marker,
    /// `None` for a format that is recognised only to be refused. The checkers of these formats
    /// always exit with 0, so read as a plain folder such a package would accept every output.
    loader: Option<LoadFunction>,
}

/// What shows that a folder has a format.
enum Marker {
    /// The folder holds all of these files.
    Files(&'static [&'static str]),
    /// The function returns true when it is given the paths in the folder.
    Layout(fn(&[PathBuf]) -> bool),
}

/// A format's loader. It takes the package's folder and the extensions of the known languages, and
/// starts from [`Outline::of_package`].
type LoadFunction = fn(&Path, &[&str]) -> Result<Outline>;

/// The first format that fits is taken, so those that are known only by their layout come last.
const FORMATS: [Format; 10] = [
    Format { name: "Kattis", marker: Marker::Files(&["problem.yaml"]), loader: Some(kattis::load) },
    Format {
        name: "Polygon",
        marker: Marker::Files(&["problem.xml"]),
        loader: Some(polygon::load),
    },
    Format {
        name: "Library Checker",
        marker: Marker::Files(&["info.toml", "hash.json"]),
        loader: Some(library_checker::load),
    },
    Format { name: "CMS", marker: Marker::Files(&["task.yaml"]), loader: Some(cms::load) },
    Format {
        name: "TPS",
        marker: Marker::Files(&["problem.json", "subtasks.json"]),
        loader: Some(tps::load),
    },
    Format {
        name: "exported TPS",
        marker: Marker::Files(&["problem.json", "subtasks", "tests"]),
        loader: Some(tps::exported::load),
    },
    Format {
        name: "task-maker (task.yaml.orig)",
        marker: Marker::Files(&["task.yaml.orig"]),
        loader: None,
    },
    Format { name: "DMOJ (init.yml)", marker: Marker::Files(&["init.yml"]), loader: None },
    Format {
        name: "stripped Polygon",
        marker: Marker::Layout(polygon::stripped::has_layout),
        loader: Some(polygon::stripped::load),
    },
    Format {
        name: "Kattis",
        marker: Marker::Layout(kattis::has_layout),
        loader: Some(kattis::load),
    },
];

const ARCHIVE_EXTENSIONS: [&str; 8] = ["tar", "gz", "tgz", "bz2", "xz", "zst", "7z", "rar"];

/// The folders at the top of a package that hold its cases.
const CASE_FOLDERS: [&str; 4] = ["data", "tests", "secret", "sample"];
/// How deep in a package a folder of cases may lie. `data/secret/group/part` has depth 4.
const DEEPEST_CASE_FOLDER: usize = 4;

impl Format {
    pub fn load(&self, folder: &Path, extensions: &[&str]) -> Result<Outline> {
        let Some(loader) = self.loader else {
            let advice =
                "to wire it by hand, add a problem.toml with protocol = \"cms\", grader and \
                          [[groups]]";
            let name = self.name;
            let error =
                fault!(Unsupported, "is a {name} package, and that format cannot be judged");
            return Err(error.about(folder).next_step(advice));
        };
        let mut outline = loader(folder, extensions)?;
        outline.about.format = Some(self.name);
        Ok(outline)
    }

    fn is_marked_by(&self, paths: &[PathBuf]) -> bool {
        match self.marker {
            Marker::Files(names) => names.iter().all(|name| files::named(paths, name).is_some()),
            Marker::Layout(fits) => fits(paths),
        }
    }
}

/// The package format of a folder. `None` is Dojang's own format, which includes any plain folder.
pub fn format_of(folder: &Path) -> Result<Option<&'static Format>> {
    if folder.is_file() {
        return Err(not_a_folder(folder));
    }
    Ok(marked_by(&files::list(folder)?))
}

fn not_a_folder(file: &Path) -> Error {
    if ARCHIVE_EXTENSIONS.contains(&files::extension(file).as_str()) {
        return fault!(Unsupported, "is an archive, and only a zip is read")
            .about(file)
            .next_step("unpack it first, and name the folder");
    }
    fault!(Usage, "is a file").about(file).next_step("name the folder that holds the cases")
}

/// The package format of the folder that holds these paths. A folder with a `problem.toml` is
/// always in Dojang's own format, so it gives `None`.
pub fn marked_by(paths: &[PathBuf]) -> Option<&'static Format> {
    if files::named(paths, problem_file::PROBLEM_FILE).is_some() {
        return None;
    }
    FORMATS.iter().find(|format| format.is_marked_by(paths))
}

/// The package that a folder of cases lies in, such as `hello` for `hello/data/secret`.
pub fn package_around(folder: &Path) -> Option<(&Path, &'static Format)> {
    if folder.join(problem_file::PROBLEM_FILE).exists() {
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
