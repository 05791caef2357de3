//! A package's programs, each a file or a folder, and the files that it adds to every solution.

use std::cmp::Reverse;
use std::fs;
use std::path::{Path, PathBuf};

use super::Package;
use crate::engine::problem::{Content, Grader, Part, Source};
use crate::support::disk::files;
use crate::support::error::Result;

/// The format's names for the languages that are built in here.
const LANGUAGES: [(&str, &str); 7] = [
    ("c", "c"),
    ("cpp", "cpp"),
    ("python3", "py"),
    ("java", "java"),
    ("rust", "rs"),
    ("kotlin", "kt"),
    ("go", "go"),
];
const HEADERS: [&str; 3] = ["h", "hpp", "hh"];

impl Package<'_> {
    pub fn programs_in(&self, folder: &str) -> Result<Vec<Source>> {
        let paths = files::list(&self.folder.join(folder))?;
        paths.iter().filter_map(|path| self.program(path, None).transpose()).collect()
    }

    /// `None` for what is plainly no program. `entry` names the file where it starts.
    pub fn program(&self, path: &Path, entry: Option<&str>) -> Result<Option<Source>> {
        let is_note = |path: &Path| {
            let extension = files::extension(path);
            HEADERS.contains(&&*extension) || ["md", "txt", "yaml"].contains(&&*extension)
        };
        let constants = self.constants.clone();
        if files::name(path).starts_with('.') || !path.exists() {
            return Ok(None);
        } else if !path.is_dir() {
            return Ok((!is_note(path)).then(|| Source { constants, ..Source::file(path) }));
        }
        let mut listed = files::list(path)?;
        listed.retain(|path| !files::name(path).starts_with('.'));
        if matches!(&listed[..], [only] if only.is_dir() && !only.is_symlink()) {
            return self.program(&listed[0], entry);
        }
        let paths = sorted_under(path);
        let script =
            ["build", "run"].map(|name| path.join(name)).into_iter().find(|it| it.is_file());
        let has_scripts = script.is_some();
        let any = || paths.iter().find(|path| !is_note(path)).cloned();
        let Some(main) = script.or_else(|| self.main_among(&paths, entry)).or_else(any) else {
            return Ok(None);
        };
        let linked = paths.iter().filter(|it| **it != main).map(|it| part(it, path)).collect();
        let (origin, place) = (path.to_path_buf(), part(&main, path).place);
        Ok(Some(Source {
            origin,
            main,
            place,
            linked,
            constants,
            has_scripts,
            ..Source::default()
        }))
    }

    /// Of the language that has the most files, the one that looks most like a start.
    fn main_among(&self, paths: &[PathBuf], entry: Option<&str>) -> Option<PathBuf> {
        let rank = |path: &&PathBuf| {
            let (extension, stem) = (files::extension(path), files::stem(path).to_lowercase());
            let text = String::from_utf8_lossy(&fs::read(path).unwrap_or_default()).into_owned();
            Reverse((
                entry.is_some_and(|it| files::name(path) == it || files::stem(path) == it),
                paths.iter().filter(|other| files::extension(other) == extension).count(),
                [
                    stem == "__main__",
                    stem == "main",
                    text.contains("main("),
                    text.contains("__main__"),
                ],
            ))
        };
        paths.iter().filter(|path| self.is_source(path)).min_by_key(rank).cloned()
    }

    pub fn is_source(&self, path: &Path) -> bool {
        self.extensions.contains(&&*files::extension(path))
    }

    /// What `include/` copies over a solution.
    pub fn included_files(&self) -> Result<Vec<Grader>> {
        let mut graders = Vec::new();
        for folder in files::list(&self.folder.join("include"))? {
            let language = match LANGUAGES.iter().find(|(code, _)| folder.ends_with(code)) {
                Some((_, extension)) => Some(extension.to_string()),
                None if folder.ends_with("default") => None,
                None => continue,
            };
            let paths = sorted_under(&folder);
            let is_main = |path: &&PathBuf| {
                self.is_source(path)
                    && files::stem(path).trim_matches('_').eq_ignore_ascii_case("main")
            };
            let is_data = |path: &&PathBuf| {
                !self.is_source(path) && !HEADERS.contains(&&*files::extension(path))
            };
            graders.push(Grader {
                parts: paths.iter().map(|path| part(path, &folder)).collect(),
                entry: language
                    .as_ref()
                    .and(paths.iter().find(is_main))
                    .map(|it| part(it, &folder).place),
                data: paths.iter().filter(is_data).cloned().collect(),
                constants: self.constants.clone(),
                language,
                ..Grader::default()
            });
        }
        Ok(graders)
    }
}

fn sorted_under(folder: &Path) -> Vec<PathBuf> {
    let mut paths = files::all_under(folder);
    paths.retain(|path| path.is_file());
    paths.sort();
    paths
}

fn part(path: &Path, top: &Path) -> Part {
    let place = files::with_slashes(path.strip_prefix(top).unwrap_or(path));
    Part { place, content: Content::File(path.to_path_buf()) }
}
