//! Loads a task of TPS, the IOI's Task Preparation System. This file reads a task as its setters keep
//! it, and `exported` reads the package that `tps export` makes of one for CMS.

mod cases;
mod communication;
pub mod exported;
mod gen_data;
mod json_file;
mod solutions;
mod statement;
mod validators;

use std::path::Path;
use std::time::Duration;

use super::bounds::Bounds;
use super::olympiad::{
    self, graders, path_in, top_group_by_worst_cases, unsupported_kind, Programs,
};
use super::{Outline, Settings};
use crate::engine::problem::{Source, TimeLimit};
use crate::support::error::{fault, Error, Result};
use crate::support::limits::Size;
use json_file::JsonObject;

/// What the parts of this loader share.
struct Task<'a> {
    folder: &'a Path,
    bounds: Bounds,
    /// The extensions of the known languages.
    extensions: &'a [&'a str],
    /// The contents of `problem.json`.
    problem: JsonObject,
}

pub fn load(folder: &Path, extensions: &[&str]) -> Result<Outline> {
    let task = Task::open(folder, extensions)?;
    let problem = &task.problem;
    let is_communication = task.is_communication("type")?;
    let mut outline = task.outline()?;
    outline.about.title = problem.get("title").text().map(String::from);
    let mib = problem.number_within("memory_limit", 1.0, Settings::MOST_MIB)?;
    outline.limits.memory = Size::from_mib(mib as u64);

    if problem.flag("has_grader")?.unwrap_or(true) {
        add_graders(&task, &mut outline)?;
    }
    let subtasks_file = task.read("subtasks.json")?;
    solutions::add_model(&task, &mut outline)?;
    let subtasks = cases::add(&task, &subtasks_file, &mut outline)?;
    if problem.flag("has_manager")?.unwrap_or(is_communication) {
        communication::add(&task, &mut outline)?;
    } else if problem.flag("has_checker")?.unwrap_or(true) {
        outline.flow.checker = Some(task.required_program("checker", "checker")?);
    }
    solutions::add_submissions(&task, &subtasks, &mut outline)?;
    validators::add(&task, &subtasks_file, &subtasks, &mut outline)?;
    outline.groups = Some(top_group_by_worst_cases(&subtasks));
    statement::add(&task, &mut outline.about)?;
    Ok(outline)
}

/// Each language has a folder of its own, such as `grader/cpp/`.
fn add_graders(task: &Task, outline: &mut Outline) -> Result<()> {
    let stem = task.problem.get("grader_name").text().unwrap_or("grader");
    let mut folders = Vec::new();
    for path in task.programs_in("grader")?.paths {
        folders.push(Programs::in_folder(&path, task.extensions)?);
    }
    outline.graders = graders(&folders, &[stem], task.problem.text("name")?)?;
    if outline.graders.is_empty() {
        return Err(task.lacks(&format!("grader/cpp/{stem}.cpp")));
    }
    Ok(())
}

impl<'a> Task<'a> {
    fn open(folder: &'a Path, extensions: &'a [&'a str]) -> Result<Task<'a>> {
        let problem = JsonObject::read(&path_in(folder, "problem.json"))?;
        Ok(Task { folder, bounds: Bounds::of(folder)?, extensions, problem })
    }

    fn read(&self, name: &str) -> Result<JsonObject> {
        JsonObject::read(&path_in(self.folder, name))
    }

    /// Reads the task's type from this key. It is an error unless that is batch or communication.
    fn is_communication(&self, key: &str) -> Result<bool> {
        match self.problem.text(key)?.to_lowercase().as_str() {
            "batch" => Ok(false),
            "communication" => Ok(true),
            "outputonly" => Err(unsupported_kind(self.folder, "an output-only")),
            _ => Err(unsupported_kind(self.folder, &format!("a {}", self.problem.text(key)?))),
        }
    }

    /// An outline with the task's time limit.
    fn outline(&self) -> Result<Outline> {
        let mut outline = olympiad::outline(self.folder);
        let least = Settings::LEAST_SECONDS;
        let seconds = self.problem.number_within("time_limit", least, Settings::MOST_SECONDS)?;
        outline.limits.time = TimeLimit::Stated(Duration::from_secs_f64(seconds));
        Ok(outline)
    }

    fn programs_in(&self, folder: &str) -> Result<Programs<'a>> {
        Programs::in_folder(&path_in(self.folder, folder), self.extensions)
    }

    fn required_program(&self, folder: &str, stem: &str) -> Result<Source> {
        let found = self.programs_in(folder)?.named(&[stem])?;
        found.ok_or_else(|| self.lacks(&format!("{folder}/{stem}.cpp")))
    }

    fn lacks(&self, place: &str) -> Error {
        fault!(Invalid, "lacks {place}").about(self.folder)
    }
}
