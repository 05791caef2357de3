//! Tells a folder's format by the files that mark it.

use std::path::{Path, PathBuf};

use super::Outline;
use crate::disk::files;
use crate::error::{fault, shown, Error, Result};

pub struct Format {
    pub name: &'static str,
    /// It has all of these files.
    marks: &'static [&'static str],
    pub load: fn(&Path, &[&str]) -> Result<Outline>,
}

const FORMATS: [Format; 6] = [
    Format { name: "Kattis", marks: &["problem.yaml"], load: refuse },
    Format { name: "Polygon", marks: &["problem.xml"], load: refuse },
    Format { name: "Library Checker", marks: &["info.toml", "hash.json"], load: refuse },
    Format { name: "CMS", marks: &["task.yaml"], load: refuse },
    Format { name: "TPS", marks: &["problem.json", "subtasks.json"], load: refuse },
    Format { name: "DMOJ", marks: &["init.yml"], load: refuse },
];

/// `None` is our own format, which a folder with a `problem.toml` has whatever else it holds.
pub fn of(folder: &Path) -> Result<Option<&'static Format>> {
    if folder.is_file() {
        return Err(match files::extension(folder).as_str() {
            "zip" | "tar" | "gz" | "tgz" | "xz" | "7z" | "rar" => {
                fault!("{} is an archive; unpack it first, and name the folder", shown(folder))
            }
            _ => fault!("{} is a file; name the folder that holds the cases", shown(folder)),
        });
    }
    Ok(marked_by(&files::list(folder)?))
}

pub fn marked_by(paths: &[PathBuf]) -> Option<&'static Format> {
    let has = |name: &&str| files::named(paths, name).is_some();
    FORMATS.iter().find(|format| format.marks.iter().all(has) && !has(&"problem.toml"))
}

/// Whether a folder brings rules of its own, and not only cases.
pub fn is_package(folder: &Path) -> bool {
    !matches!(of(folder), Ok(None))
}

/// Such a format's checker always exits 0, so by our rules it would accept everything.
fn refuse(folder: &Path, _extensions: &[&str]) -> Result<Outline> {
    Err(of(folder)?.map_or(Error::Cancelled, |Format { name, marks, .. }| {
        fault!(
            "{} is a {name} package, as its {} shows, and that format cannot be judged; to wire it \
             by hand, add a problem.toml with protocol = \"cms\", grader and [[groups]]",
            shown(folder),
            marks.join(" and ")
        )
    }))
}
