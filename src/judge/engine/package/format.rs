//! Tells a folder's format by the files that mark it.

use std::path::{Path, PathBuf};

use super::{kattis, library_checker, polygon, Outline};
use crate::engine::problem::Policy;
use crate::support::disk::files;
use crate::support::error::{fault, shown, Result};

pub struct Format {
    pub name: &'static str,
    /// Given what a folder holds.
    is_marked: fn(&[PathBuf]) -> bool,
    /// None for one that we only recognise. Its checker always exits 0, so by our rules it would
    /// accept everything.
    loader: Option<Loader>,
}

/// Takes the folder, and the extensions of the known languages.
type Loader = fn(&Path, &[&str]) -> Result<Outline>;

#[rustfmt::skip]
const FORMATS: [Format; 7] = [
    Format { name: "Kattis", is_marked: |it| has(it, &["problem.yaml"]), loader: Some(kattis::load) },
    Format { name: "Polygon", is_marked: |it| has(it, &["problem.xml"]), loader: Some(polygon::load) },
    Format { name: "Library Checker", is_marked: |it| has(it, &["info.toml", "hash.json"]), loader: Some(library_checker::load) },
    Format { name: "CMS (task.yaml)", is_marked: |it| has(it, &["task.yaml"]), loader: None },
    Format { name: "TPS (problem.json)", is_marked: |it| has(it, &["problem.json", "subtasks.json"]), loader: None },
    Format { name: "DMOJ (init.yml)", is_marked: |it| has(it, &["init.yml"]), loader: None },
    Format { name: "stripped Polygon", is_marked: polygon::stripped::is_among, loader: Some(polygon::stripped::load) },
];

fn has(paths: &[PathBuf], names: &[&str]) -> bool {
    names.iter().all(|name| files::named(paths, name).is_some())
}

impl Format {
    pub fn load(&self, folder: &Path, extensions: &[&str]) -> Result<Outline> {
        let loader = self.loader.ok_or_else(|| {
            fault!(
                "{} is a {} package, and that format cannot be judged; to wire it by hand, add a \
                 problem.toml with protocol = \"cms\", grader and [[groups]]",
                shown(folder),
                self.name
            )
        })?;
        let mut outline = loader(folder, extensions)?;
        outline.about.format = Some(self.name);
        outline.policy =
            Policy { has_inferred_rules: outline.policy.has_inferred_rules, ..Policy::PACKAGE };
        Ok(outline)
    }
}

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
    FORMATS.iter().find(|format| (format.is_marked)(paths) && !has(paths, &["problem.toml"]))
}

/// The package that a folder of cases lies in, such as `hello` for `hello/data/secret`.
pub fn around(folder: &Path) -> Option<(&Path, &'static Format)> {
    let cases = folder.ancestors().take(4).find(|it| it.ends_with("data") || it.ends_with("tests"));
    let package = cases.filter(|_| !folder.join("problem.toml").exists())?.parent()?;
    Some((package, of(package).ok()??))
}

/// Every package at or under a folder. Links and hidden folders are not entered.
pub fn find_packages(folder: &Path) -> Result<Vec<PathBuf>> {
    if of(folder)?.is_some() {
        return Ok(vec![folder.to_path_buf()]);
    }
    let mut found = Vec::new();
    for path in files::list(folder)? {
        if !files::name(&path).starts_with('.')
            && path.symlink_metadata().is_ok_and(|it| it.is_dir())
        {
            found.extend(find_packages(&path)?);
        }
    }
    Ok(found)
}
