//! Loads the package that `tps export` makes for CMS, which is how the IOI publishes its tasks.
//!
//! All the cases are stored, each subtask has a file in `subtasks/`, and the graders of all languages
//! share `graders/` with the manager. The solutions have lost their verdicts for each subtask, so only
//! the model solution is verified.

use std::path::{Path, PathBuf};

use super::cases::{add_listed, stored_case, ListedSubtask};
use super::communication::infer_channel;
use super::json_file::JsonObject;
use super::solutions::MODEL_SOLUTION;
use super::{statement, Task};
use crate::engine::package::olympiad::{graders, program, top_group_by_worst_cases, MOST_POINTS};
use crate::engine::package::{Outline, Settings};
use crate::engine::problem::{Channel, Wiring};
use crate::support::disk::files;
use crate::support::error::Result;
use crate::support::formats::json::Json;
use crate::support::limits::{Size, BYTES_PER_MIB};

const PARAMETERS: &str = "task_type_params";

pub fn load(folder: &Path, extensions: &[&str]) -> Result<Outline> {
    let task = Task::open(folder, extensions)?;
    let problem = &task.problem;
    let is_communication = task.is_communication("task_type")?;
    let mut outline = task.outline()?;
    outline.about.title = problem.get("name").text().map(String::from);
    let most_bytes = Settings::MOST_MIB * BYTES_PER_MIB;
    outline.limits.memory =
        Size(problem.number_within("memory_limit", BYTES_PER_MIB, most_bytes)? as u64);

    let folders = [task.programs_in("graders")?];
    outline.graders = graders(&folders, &["grader", "stub"], problem.text("code")?)?;
    for path in task.programs_in(&format!("solutions/{MODEL_SOLUTION}"))?.paths {
        outline.add_official_solution(program(&path), "accepted");
    }
    outline.flow.checker = task.programs_in("checker")?.named(&["checker"])?;
    if is_communication {
        add_manager(&task, &mut outline)?;
    } else {
        check_for_named_files(problem)?;
    }

    let listed = listed_subtasks(&task)?;
    let subtasks = add_listed(listed, |name| stored_case(&task, name), &mut outline)?;
    outline.groups = Some(top_group_by_worst_cases(&subtasks));
    statement::add(&task, &mut outline.about)?;
    Ok(outline)
}

/// The parameters are a list such as `[2, "stub", "fifo_io"]`. In an older package they are an
/// object, which gives only the number of copies.
fn add_manager(task: &Task, outline: &mut Outline) -> Result<()> {
    let problem = &task.problem;
    outline.flow.manager = Some(task.required_program("graders", "manager")?);
    let copies = if let [copies, _stub, channel] = problem.get(PARAMETERS).items() {
        let is_stdio = channel.text() == Some("std_io");
        outline.flow.channel = Some(if is_stdio { Channel::Stdio } else { Channel::Fifos });
        copies.clone()
    } else {
        infer_channel(outline);
        problem.object(PARAMETERS)?.get("task_type_parameters_Communication_num_processes").clone()
    };
    outline.flow.copies = match copies {
        Json::Null => None,
        Json::Number(count) if (1.0..=Wiring::MOST_COPIES as f64).contains(&count) => {
            Some(count as usize)
        }
        _ => return Err(problem.invalid(PARAMETERS, "has no usable number of processes")),
    };
    Ok(())
}

/// TPS itself always uses stdin and stdout, but a package may have been edited to name files.
fn check_for_named_files(problem: &JsonObject) -> Result<()> {
    let is_name = |value: &Json| value.text().is_some_and(|name| !name.is_empty());
    let names_files = if let [_grader, names, _checker] = problem.get(PARAMETERS).items() {
        names.items().iter().any(is_name)
    } else {
        let parameters = problem.object(PARAMETERS)?;
        parameters.keys().iter().any(|key| key.ends_with("file") && is_name(parameters.get(key)))
    };
    if names_files {
        return Err(
            problem.invalid(PARAMETERS, "names the solution's files, which TPS does not do")
        );
    }
    Ok(())
}

/// A subtask's file has a name such as `01-small.json`.
fn listed_subtasks(task: &Task) -> Result<Vec<ListedSubtask>> {
    let mut subtasks: Vec<ListedSubtask> = Vec::new();
    for path in subtask_files(&task.folder.join("subtasks")) {
        let fields = JsonObject::read(&path)?;
        let stem = files::stem(&path);
        let name = match stem.split_once('-') {
            Some((_index, name)) if subtasks.iter().all(|other| other.name != name) => name,
            _ => &stem,
        };
        subtasks.push(ListedSubtask {
            name: name.to_string(),
            points: fields.number_within("score", 0.0, MOST_POINTS)?,
            case_names: fields.texts("testcases")?.into_iter().map(String::from).collect(),
        });
    }
    if subtasks.is_empty() {
        return Err(task.lacks("the files of subtasks/"));
    }
    Ok(subtasks)
}

/// In the order of their names, which is that of the subtasks.
fn subtask_files(folder: &Path) -> Vec<PathBuf> {
    let mut paths = files::under(folder, &["json"]);
    paths
        .sort_by(|a, b| files::natural_order(files::name(a).as_bytes(), files::name(b).as_bytes()));
    paths
}

#[cfg(test)]
mod tests {
    use std::{env, fs};

    use super::*;
    use crate::support::process::unique_word;

    #[test]
    fn subtasks_come_in_the_order_of_their_numbers() {
        let folder = env::temp_dir().join(unique_word());
        fs::create_dir(&folder).unwrap();
        for stem in ["3-c", "10-f", "1-a", "9-e", "2-b", "4-d"] {
            fs::write(folder.join(format!("{stem}.json")), "{}").unwrap();
        }
        let stems: Vec<String> =
            subtask_files(&folder).iter().map(|path| files::stem(path)).collect();
        fs::remove_dir_all(&folder).unwrap();
        assert_eq!(stems, ["1-a", "2-b", "3-c", "4-d", "9-e", "10-f"]);
    }
}
