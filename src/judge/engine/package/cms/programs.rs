//! Finds a task's programs, which also tell its kind. With a manager it is a communication task.

use super::Task;
use crate::engine::package::olympiad::{
    grader_mentions, graders, program, unsupported_kind, Programs,
};
use crate::engine::package::{bare, Outline};
use crate::engine::problem::{Validator, ValidatorCalling};
use crate::support::disk::text::mentions;
use crate::support::error::Result;

const OFFICIAL_SOLUTION: [&str; 2] = ["soluzione", "solution"];

pub fn add(task: &Task, outline: &mut Outline) -> Result<()> {
    let judging = judging_folder(task)?;
    if judging.named(&["controller"])?.is_some() {
        return Err(unsupported_kind(task.folder, "a controller's"));
    }
    let solutions = [task.programs_in("sol")?];
    if let Some(manager) = judging.named(&["manager"])? {
        outline.graders = graders(&solutions, &["stub"], task.file.name)?;
        let wiring = task.file.wiring(!outline.graders.is_empty())?;
        outline.flow.manager = Some(manager);
        outline.flow.copies = Some(wiring.copies);
        outline.flow.channel = Some(wiring.channel);
    } else {
        outline.graders = graders(&solutions, &["grader"], task.file.name)?;
        outline.flow.checker = judging.named(&["checker", "correttore"])?;
    }
    if !outline.flow.is_judged_by_program() {
        let unused = bare::judging_programs(&judging.paths);
        outline.warnings.extend(unused.iter().map(bare::JudgingProgram::unused_warning));
    }

    // The other solutions in `sol/` declare no verdict, so there is nothing to verify in them.
    for path in solutions[0].sources_named(&OFFICIAL_SOLUTION) {
        outline.add_official_solution(program(path), "accepted");
    }

    if outline.flow.manager.is_none()
        && task.file.names_no_files()
        && official_solution_lacks_files(outline)
    {
        outline.flow.streams.allows_standard = true;
        let assumption = "stdin and stdout are allowed too, since the official solution uses them";
        outline.about.assumptions.push(assumption.to_string());
    }

    // `cases.gen` names its own validators, and their arguments.
    if !task.script.is_for_task_maker {
        if let Some(source) = task.programs_in("gen")?.named(&["valida", "validator"])? {
            let calling = ValidatorCalling::WithPath;
            outline.validators.push(Validator { source, accepts_with: &[0], calling });
        }
    }
    Ok(())
}

/// Where `task.yaml` names no files, CMS requires `input.txt` and `output.txt`. But its tool `cmsMake`
/// also connects those to stdin and stdout, and some tasks were written for that alone.
fn official_solution_lacks_files(outline: &Outline) -> bool {
    let Some(official) = outline.references.first() else { return false };
    let is_mentioned =
        |name| mentions(&official.source.main, name) || grader_mentions(outline, name);
    !is_mentioned("input.txt") || !is_mentioned("output.txt")
}

/// The files of `check/`, and of `cor/` as it was once called.
fn judging_folder<'a>(task: &'a Task) -> Result<Programs<'a>> {
    let mut programs = task.programs_in("check")?;
    programs.paths.extend(task.programs_in("cor")?.paths);
    Ok(programs)
}
