//! Loads a task in the Italian format of CMS, the Contest Management System.
//!
//! `task.yaml` holds the limits. The files in `sol/` and `check/` tell the kind of task. The cases are
//! stored in `input/` and `output/`, or `gen/GEN` says how to make them.

mod cases;
mod programs;
mod scoring;
mod script;
mod task_file;

use std::path::{Path, PathBuf};

use super::bounds::Bounds;
use super::olympiad::{self, path_in, Programs};
use super::translation::{self, KOREAN_STEMS};
use super::yaml_file::Yaml;
use super::Outline;
use crate::support::error::Result;
use script::Script;
use task_file::TaskFile;

const STATEMENT_FOLDERS: [&str; 2] = ["statement", "testo"];
/// A statement's file names, the most wanted first. A source is preferred to its PDF.
const STATEMENT_STEMS: [&str; 5] = ["english", "statement", "testo", "italian", "en"];
const STATEMENT_EXTENSIONS: [&str; 4] = ["md", "tex", "pdf", "html"];

/// What the parts of this loader share.
struct Task<'a> {
    folder: &'a Path,
    bounds: Bounds,
    /// The extensions of the known languages.
    extensions: &'a [&'a str],
    file: TaskFile<'a>,
    script: Script,
}

pub fn load(folder: &Path, extensions: &[&str]) -> Result<Outline> {
    let yaml = Yaml::read(&path_in(folder, task_file::NAME))?;
    let task = Task {
        folder,
        bounds: Bounds::of(folder)?,
        extensions,
        file: TaskFile::check(folder, &yaml)?,
        script: Script::read(folder)?,
    };

    let mut outline = olympiad::outline(folder);
    task.file.apply(&mut outline)?;
    programs::add(&task, &mut outline)?;
    cases::add(&task, &mut outline)?;
    if outline.about.missing_cases.is_none() {
        scoring::add(&task, &mut outline)?;
    }
    outline.about.statement = find_statement(&task, &STATEMENT_STEMS)?;
    outline.about.korean = find_statement(&task, &KOREAN_STEMS)?.map(translation::untitled);
    outline.about.starters = task.programs_in("att")?.starters(task.file.name, &task.bounds)?;
    Ok(outline)
}

impl Task<'_> {
    fn programs_in(&self, folder: &str) -> Result<Programs<'_>> {
        Programs::in_folder(&path_in(self.folder, folder), self.extensions)
    }
}

fn find_statement(task: &Task, stems: &[&str]) -> Result<Option<PathBuf>> {
    for extension in STATEMENT_EXTENSIONS {
        for folder in STATEMENT_FOLDERS {
            for stem in stems {
                let path = path_in(task.folder, &format!("{folder}/{stem}.{extension}"));
                if let Some(path) = task.bounds.file(path)? {
                    return Ok(Some(path));
                }
            }
        }
    }
    Ok(None)
}
