//! Finds the cases in a folder that says nothing about them.

mod layouts;
mod pairs;

use std::fs;
use std::path::{Path, PathBuf};

use super::format;
use crate::engine::problem::Case;
use crate::support::disk::{batch, files};
use crate::support::error::{fault, shown, FileContext, Result};
use pairs::Found;

/// A file, and its path from the top folder with `/`.
type Listed = (String, PathBuf);

/// The cases in natural order. A folder that `is_declared` ours may also hold packages.
pub fn find(folder: &Path, is_declared: bool, warnings: &mut Vec<String>) -> Result<Vec<Case>> {
    batch::finish(folder)?;
    let mut walk = Walk { is_declared, ..Walk::default() };
    walk.enter(folder, "")?;
    let Found { mut cases, lone_answers } = layouts::choose(&walk.files, warnings)?;
    warnings.extend(
        lone_answers
            .iter()
            .map(|path| format!("{} has no .in file, so it is not a case", shown(path))),
    );
    cases.iter_mut().for_each(|case| case.is_sample |= is_sample(&case.name));
    cases.sort_by(|a, b| files::natural_order(a.name.as_bytes(), b.name.as_bytes()));
    Ok(cases)
}

/// The cases that are files in a folder of ours.
pub fn stored_cases(folder: &Path) -> Result<Vec<Case>> {
    find(folder, true, &mut Vec::new())
}

/// The cases among some files, in the usual layout. Their names get a prefix.
pub fn among(paths: &[PathBuf], prefix: &str) -> Result<Vec<Case>> {
    let is_case = |path: &&PathBuf| {
        matches!(&*files::extension(path), "in" | "out" | "ans") && path.is_file()
    };
    let listed = paths
        .iter()
        .filter(is_case)
        .map(|path| (format!("{prefix}{}", files::name(path)), path.clone()));
    let mut cases = layouts::choose(&Vec::from_iter(listed), &mut Vec::new())?.cases;
    cases.sort_by(|a, b| files::natural_order(a.name.as_bytes(), b.name.as_bytes()));
    Ok(cases)
}

fn is_sample(name: &str) -> bool {
    let name = name.to_lowercase();
    name.split(|c: char| !c.is_alphabetic()).any(|word| matches!(word, "sample" | "samples"))
        && !name.split('/').any(|part| part == "secret")
}

#[derive(Default)]
struct Walk {
    is_declared: bool,
    /// The real paths of the folders that we are in, so that a link to one ends there.
    above: Vec<PathBuf>,
    files: Vec<Listed>,
}

impl Walk {
    fn enter(&mut self, folder: &Path, prefix: &str) -> Result<()> {
        let real = folder.canonicalize().reading(folder)?;
        if self.above.contains(&real) {
            return Ok(());
        }
        let (mut paths, mut folders) = (Vec::new(), Vec::new());
        for entry in fs::read_dir(folder).reading(folder)? {
            let entry = entry.reading(folder)?;
            let (path, kind) = (entry.path(), entry.file_type().reading(folder)?);
            let name = files::name(&path);
            // macOS leaves a `._` file beside each real one on foreign disks and in archives.
            if name.starts_with("._")
                || name == ".git"
                || (prefix.is_empty() && name == "submissions")
            {
                continue;
            }
            if kind.is_dir() || (kind.is_symlink() && path.is_dir()) {
                folders.push((name, path));
            } else if kind.is_file() || path.is_file() {
                paths.push(path);
            } else if matches!(files::extension(&path).as_str(), "in" | "out" | "ans") {
                return Err(fault!("{} is not a plain file; mend or remove it", shown(&path)));
            }
        }
        if let Some(format) = format::marked_by(&paths).filter(|_| !self.is_declared) {
            return Err(fault!(
                "{} is a {} package, with rules of its own; name it by itself, or use `dojang import`",
                shown(folder),
                format.name
            ));
        }
        self.files
            .extend(paths.into_iter().map(|it| (format!("{prefix}{}", files::name(&it)), it)));
        self.above.push(real);
        for (name, path) in folders {
            self.enter(&path, &format!("{prefix}{name}/"))?;
        }
        self.above.pop();
        Ok(())
    }
}
