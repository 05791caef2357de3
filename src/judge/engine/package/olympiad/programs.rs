//! Finds a task's programs by their names, and makes its graders.

use std::path::{Path, PathBuf};

use crate::engine::package::bare::may_be_program;
use crate::engine::package::bounds::Bounds;
use crate::engine::package::lookup::{file_at, is_compiled};
use crate::engine::package::Outline;
use crate::engine::problem::{Content, Grader, Part, Source, Standard};
use crate::support::disk::files;
use crate::support::disk::text::mentions;
use crate::support::error::{fault, Result};
use crate::support::process::find_executable;

/// The extensions of the files that a grader in any language may need beside it.
const HEADER_EXTENSIONS: [&str; 2] = ["h", "hpp"];

/// One of the task's own programs.
pub fn program(path: &Path) -> Source {
    Source { standard: Standard::NewestThatBuilds, may_be_script: true, ..Source::file(path) }
}

/// The files of one of a task's folders, such as `gen/`.
pub struct Programs<'a> {
    pub paths: Vec<PathBuf>,
    /// The extensions of the known languages.
    extensions: &'a [&'a str],
}

impl<'a> Programs<'a> {
    pub fn in_folder(folder: &Path, extensions: &'a [&'a str]) -> Result<Programs<'a>> {
        let paths = if folder.is_dir() { files::list(folder)? } else { Vec::new() };
        Ok(Programs { paths, extensions })
    }

    /// The programs with one of these stems: first those in known languages, then other sources,
    /// and last any compiled ones. So a compiled program is never chosen over its source.
    pub fn all_named(&self, stems: &[&str]) -> Vec<&PathBuf> {
        let mut found = Vec::new();
        for path in &self.paths {
            let has_stem = stems.iter().any(|stem| files::stem(path).eq_ignore_ascii_case(stem));
            if has_stem && may_be_program(path) {
                found.push(path);
            }
        }
        found.sort_by_key(|path| {
            let extension = files::extension(path);
            let rank = self.extensions.iter().position(|known| *known == extension);
            (is_compiled(path), rank.unwrap_or(usize::MAX))
        });
        found
    }

    /// The first of [`Programs::all_named`]. It is an error if that is compiled and cannot be run.
    pub fn named(&self, stems: &[&str]) -> Result<Option<Source>> {
        let Some(path) = self.all_named(stems).into_iter().next() else { return Ok(None) };
        if is_compiled(path) && find_executable(path.as_os_str(), Path::new("")).is_none() {
            return Err(fault!(Invalid, "has no source, and is not executable")
                .about(path)
                .next_step("put its source beside it, or make it executable"));
        }
        Ok(Some(program(path)))
    }

    /// The sources that are named for the task. In a folder of attachments, those are for the
    /// contestants to fill in.
    pub fn starters(&self, task_name: &str, bounds: &Bounds) -> Result<Vec<PathBuf>> {
        let mut starters = Vec::new();
        for path in self.sources_named(&[task_name]) {
            starters.extend(bounds.file(path.clone())?);
        }
        Ok(starters)
    }

    /// The sources with one of these stems.
    pub fn sources_named(&self, stems: &[&str]) -> Vec<&PathBuf> {
        let mut found = self.all_named(stems);
        found.retain(|path| !is_compiled(path));
        found
    }

    fn is_in_known_language(&self, path: &Path) -> bool {
        self.extensions.contains(&files::extension(path).as_str())
    }
}

/// A grader for each source in these folders that has one of the stems. Each comes with the headers
/// beside it, and knows the solution by the task's name. It is an error if there are graders, and
/// none is in a known language.
pub fn graders(folders: &[Programs], stems: &[&str], task_name: &str) -> Result<Vec<Grader>> {
    let mut graders = Vec::new();
    let mut in_unknown_language = None;
    for folder in folders {
        for entry in folder.sources_named(stems) {
            if folder.is_in_known_language(entry) {
                graders.push(grader(entry, &folder.paths, task_name));
            } else {
                in_unknown_language = Some(entry);
            }
        }
    }
    match in_unknown_language {
        Some(entry) if graders.is_empty() => {
            Err(fault!(Unsupported, "is in no known language, and the task has no other grader")
                .about(entry)
                .next_step("add its language in dojang.toml"))
        }
        _ => Ok(graders),
    }
}

fn grader(entry: &Path, beside: &[PathBuf], task_name: &str) -> Grader {
    let mut parts = vec![Part::file(entry)];
    for path in beside {
        if HEADER_EXTENSIONS.contains(&files::extension(path).as_str()) && path.is_file() {
            parts.push(Part::file(path));
        }
    }
    let has_usable_name = files::is_plain_file_name(task_name);
    Grader {
        language: Some(files::extension(entry)),
        parts,
        entry: Some(files::name(entry)),
        is_required: true,
        solution_name: if has_usable_name { Some(task_name.to_string()) } else { None },
        ..Grader::default()
    }
}

/// The files at these places inside `folder`. A word that is no such place is passed over, so a
/// generator's arguments may be given whole.
pub fn files_at(folder: &Path, places: &[String]) -> Vec<Part> {
    let mut parts = Vec::new();
    for place in places {
        let place = place.trim_start_matches("./");
        let Some(path) = file_at(folder, place) else { continue };
        let part = Part { place: place.to_string(), content: Content::File(path) };
        if !parts.contains(&part) {
            parts.push(part);
        }
    }
    parts
}

/// Whether a file of any of the outline's graders holds this text.
pub fn grader_mentions(outline: &Outline, text: &str) -> bool {
    let mut parts = outline.graders.iter().flat_map(|grader| &grader.parts);
    parts.any(|part| matches!(&part.content, Content::File(path) if mentions(path, text)))
}
