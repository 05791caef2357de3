//! Reads the validators' commands in `subtasks.json`. A case must pass the global validators, and
//! those of each subtask that it is in.

use super::json_file::JsonObject;
use super::Task;
use crate::engine::package::olympiad::{program, Subtask};
use crate::engine::package::Outline;
use crate::engine::problem::{CaseId, Validator, ValidatorCalling};
use crate::support::disk::files;
use crate::support::error::Result;
use crate::support::formats::shell;

pub fn add(
    task: &Task,
    subtasks_file: &JsonObject,
    subtasks: &[Subtask],
    outline: &mut Outline,
) -> Result<()> {
    let all_cases: Vec<CaseId> = (0..outline.cases.len()).collect();
    for command in subtasks_file.texts("global_validators")? {
        add_command(task, command, &all_cases, outline);
    }
    let declared = subtasks_file.object("subtasks")?;
    for subtask in subtasks {
        for command in subtasks_file.texts("subtask_sensitive_validators")? {
            let command = command.replace("{subtask}", &subtask.name);
            add_command(task, &command, &subtask.cases, outline);
        }
        for command in declared.object(&subtask.name)?.texts("validators")? {
            add_command(task, command, &subtask.cases, outline);
        }
    }
    Ok(())
}

/// TPS takes any shell command. Only one that starts with a file in `validator/` is run here.
fn add_command(task: &Task, command: &str, cases: &[CaseId], outline: &mut Outline) {
    let mut arguments = shell::split(command).unwrap_or_default();
    let name = if arguments.is_empty() { String::new() } else { arguments.remove(0) };
    let path = task.folder.join("validator").join(&name);
    if !files::is_plain_file_name(&name) || !path.is_file() {
        let warning = format!("the validator `{command}` is skipped: it is no file in validator/");
        if !outline.about.unusable.contains(&warning) {
            outline.about.unusable.push(warning);
        }
        return;
    }
    if !outline.validators.iter().any(|validator| validator.source.main == path) {
        let calling = ValidatorCalling::ForEachEntry;
        outline.validators.push(Validator { source: program(&path), accepts_with: &[0], calling });
    }
    let call = (Some(name), arguments);
    for &id in cases {
        let calls = &mut outline.cases[id].arguments.validators;
        if !calls.contains(&call) {
            calls.push(call.clone());
        }
    }
}
