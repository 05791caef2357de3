//! How a communication task's solution is connected to its manager.
//!
//! TPS has changed that from version to version, and `problem.json` does not say which it is. But a
//! task carries the script that runs it, so the script's own command lines are read.

use std::fs;

use super::Task;
use crate::engine::package::olympiad::grader_mentions;
use crate::engine::package::Outline;
use crate::engine::problem::{Channel, Wiring};
use crate::support::error::Result;

/// The script's name now, and in the first version.
const RUN_SCRIPTS: [&str; 2] = ["run.judge.communication.sh", "run.judge.sh"];
/// The first version had no such script, and always ran the checker.
const CHECK_SCRIPT: &str = "check_test.sh";

/// The outline must have its cases and its graders.
pub fn add(task: &Task, outline: &mut Outline) -> Result<()> {
    let problem = &task.problem;
    outline.flow.manager = Some(task.required_program("grader", "manager")?);
    let mut copies = 1;
    if problem.has("num_processes") {
        copies = problem.number_within("num_processes", 1.0, Wiring::MOST_COPIES as f64)? as usize;
    }
    outline.flow.copies = Some(copies);

    let templates = task.folder.join("scripts").join("templates");
    let bytes = RUN_SCRIPTS.iter().find_map(|name| fs::read(templates.join(name)).ok());
    let script = String::from_utf8_lossy(&bytes.unwrap_or_default()).into_owned();
    let mut code: Vec<&str> = script.lines().collect();
    code.retain(|line| !line.trim_start().starts_with('#'));
    match code.iter().find(|line| line.contains("exec.sh") && names_fifo(line)) {
        Some(command) => follow_script(&code, command, copies, outline),
        None => infer_channel(outline),
    }

    let checks_by_default = !templates.join(CHECK_SCRIPT).is_file()
        && task.programs_in("checker")?.named(&["checker"])?.is_some();
    if problem.flag("has_checker")?.unwrap_or(checks_by_default) {
        outline.flow.checker = Some(task.required_program("checker", "checker")?);
    }
    Ok(())
}

/// `command` is the line of the script that starts the solution.
fn follow_script(code: &[&str], command: &str, copies: usize, outline: &mut Outline) {
    let (arguments, _redirections) = command.split_once('<').unwrap_or((command, ""));
    let passes_log = code.iter().any(|line| line.contains("manager_log"));
    outline.flow.channel =
        Some(if names_fifo(arguments) { Channel::Fifos } else { Channel::Stdio });
    for case in &mut outline.cases {
        // The judge itself gives an index only to each of several copies.
        if copies == 1 && arguments.contains("\"$i\"") {
            case.arguments.solution.push("0".to_string());
        }
        if passes_log {
            case.arguments.interactor.push("manager.log".to_string());
        }
    }
}

/// Whether a part of the script has the variable for the FIFO that leads to the solution.
fn names_fifo(code: &str) -> bool {
    code.contains("mgr2sol") || code.contains("m2g")
}

/// A stub that opens files is taken to open the FIFOs. The guess is trusted only once the task's
/// own solution has passed.
pub fn infer_channel(outline: &mut Outline) {
    const WAYS_TO_OPEN: [&str; 4] = ["open(", "open (", "fstream ", "FileInputStream"];
    let opens_files = WAYS_TO_OPEN.iter().any(|way| grader_mentions(outline, way));
    let (channel, assumption) = if opens_files {
        (Channel::Fifos, "the stub is assumed to open FIFOs")
    } else {
        (Channel::Stdio, "the solution is assumed to use stdin and stdout")
    };
    outline.flow.channel = Some(channel);
    outline.about.assumptions.push(assumption.to_string());
    outline.policy.has_inferred_rules = true;
}
