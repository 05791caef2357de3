//! Finds a task's statement, and the samples and the files to fill in that were given to the contestants.

use std::path::PathBuf;

use super::Task;
use crate::engine::package::lookup::first_by_extension;
use crate::engine::package::olympiad::Programs;
use crate::engine::package::translation::{self, KOREAN_STEMS};
use crate::engine::problem::{About, SampleFile, SamplePart, SampleTitle};
use crate::support::disk::files;
use crate::support::error::Result;

const STATEMENT_FOLDERS: [&str; 2] = ["statement", "statements"];
const STATEMENT_EXTENSIONS: [&str; 4] = ["md", "tex", "pdf", "html"];
const SAMPLE_FOLDERS: [&str; 2] = ["public/examples", "public/samples"];

pub fn add(task: &Task, about: &mut About) -> Result<()> {
    let mut candidates = Vec::new();
    for folder in STATEMENT_FOLDERS {
        candidates.extend(files::list(&task.folder.join(folder))?);
    }
    // A main file has one of these names. A translation or a header has another.
    let main_stems = ["index", "statement", "en", "en_US", &files::name(task.folder)];
    candidates.sort_by_key(|path| !main_stems.contains(&files::stem(path).as_str()));
    about.statement = easiest_to_show(task, &candidates)?;
    candidates.retain(|path| KOREAN_STEMS.contains(&files::stem(path).as_str()));
    about.korean = easiest_to_show(task, &candidates)?.map(translation::untitled);

    if let Some(name) = task.problem.get("name").text() {
        for folder in task.programs_in("public")?.paths {
            let attachments = Programs::in_folder(&folder, task.extensions)?;
            about.starters.extend(attachments.starters(name, &task.bounds)?);
        }
    }

    // The judge's own copies of the samples may hold the grader's secret words.
    for folder in SAMPLE_FOLDERS {
        for path in files::list(&task.folder.join(folder))? {
            let part = match files::extension(&path).as_str() {
                "in" => SamplePart::Input,
                "out" => SamplePart::Answer,
                _ => continue,
            };
            let title = SampleTitle::new(&files::stem(&path), part);
            about.samples.extend(task.bounds.file(path)?.map(|path| SampleFile { title, path }));
        }
    }
    Ok(())
}

fn easiest_to_show(task: &Task, candidates: &[PathBuf]) -> Result<Option<PathBuf>> {
    match first_by_extension(candidates, &STATEMENT_EXTENSIONS) {
        Some(path) => task.bounds.file(path),
        None => Ok(None),
    }
}
