//! Finds a task's cases. Case 7 is named `007`, and is stored as `input/input7.txt` and
//! `output/output7.txt`. An input that is not stored is made as `gen/GEN` says, and the official
//! solution gives each answer that is not stored.

use std::path::{Path, PathBuf};

use super::script::Recipe;
use super::{Task, STATEMENT_FOLDERS};
use crate::engine::package::olympiad::{files_at, path_in, MOST_CASES};
use crate::engine::package::Outline;
use crate::engine::problem::{Case, CaseInput, Source};
use crate::support::disk::files;
use crate::support::error::{fault, Error, Result};

const TEXT_EXTENSIONS: [&str; 3] = ["tex", "txt", "in"];

pub fn add(task: &Task, outline: &mut Outline) -> Result<()> {
    let generator = generator(task)?;
    let can_lack_answers = outline.flow.manager.is_some() || !outline.references.is_empty();
    let mut incomplete_names = Vec::new();
    for number in 0..case_count(task)? {
        match case(task, number, generator.as_ref())? {
            Some(case) if case.answer.is_some() || can_lack_answers => outline.cases.push(case),
            _ => incomplete_names.push(name_of(number)),
        }
    }
    if outline.cases.is_empty() {
        return Err(no_cases(task, can_lack_answers));
    }
    outline.set_incomplete_cases(&incomplete_names);
    Ok(())
}

fn name_of(number: usize) -> String {
    format!("{number:03}")
}

/// `n_input`, or else the number of cases in the script, or else as many as the stored inputs show.
fn case_count(task: &Task) -> Result<usize> {
    let in_script = task.script.cases.len();
    match task.file.case_count()? {
        // CMS does not read the script of a task that states its own scoring.
        Some(stated) if in_script == 0 || stated == in_script || task.file.states_scoring() => {
            Ok(stated)
        }
        Some(stated) => Err(fault!(Invalid, "has {in_script} cases, and n_input is {stated}")
            .about(&task.script.path)),
        None if in_script > 0 => Ok(in_script),
        None => {
            let inputs = files::list(&path_in(task.folder, "input"))?;
            let last = inputs.iter().filter_map(|path| number_of_input(path)).max();
            Ok(last.map_or(0, |number| number.min(MOST_CASES) + 1))
        }
    }
}

fn number_of_input(path: &Path) -> Option<usize> {
    files::name(path).to_lowercase().strip_prefix("input")?.strip_suffix(".txt")?.parse().ok()
}

/// The generator is meant to run in the task's folder, which is never written to. So it runs in a
/// folder of the same name, with copies of the files that it may want: those that its arguments name,
/// and the texts of `gen/` and of the statement, from which some generators take the samples.
fn generator(task: &Task) -> Result<Option<Source>> {
    let Some(mut source) = task.programs_in("gen")?.named(&["generatore", "generator"])? else {
        return Ok(None);
    };
    let mut places = Vec::new();
    for recipe in &task.script.cases {
        if let Recipe::Generate(arguments) = recipe {
            places.extend_from_slice(arguments);
        }
    }
    for folder in STATEMENT_FOLDERS.into_iter().chain(["gen"]) {
        for path in files::under(&task.folder.join(folder), &TEXT_EXTENSIONS) {
            places.push(files::with_slashes(&files::relative(&path, task.folder)));
        }
    }
    source.runtime_files = files_at(task.folder, &places);
    source.folder_name = task.folder.file_name().map(|name| name.to_string_lossy().into_owned());
    Ok(Some(source))
}

/// `None` if the input is not stored and cannot be made.
fn case(task: &Task, number: usize, generator: Option<&Source>) -> Result<Option<Case>> {
    let recipe = task.script.cases.get(number);
    let name = name_of(number);
    let mut case = if let Some(input) = stored(task, "input", number)? {
        Case::new(name, CaseInput::File(input), stored(task, "output", number)?)
    } else {
        // A stored answer is not used, since the generator may make another input on this machine.
        let Some(input) = made_input(task, recipe, generator)? else { return Ok(None) };
        Case::new(name, input, None)
    };

    // A grader that must read fast may take its input in binary.
    case.may_be_binary = true;

    let subtasks = &task.script.subtasks;
    let subtask = subtasks.iter().position(|subtask| subtask.cases.contains(&number));
    if let Some(index) = subtask {
        case.arguments.validators = vec![(None, vec![(index + 1).to_string()])];
    }
    let is_in_examples = subtask == Some(0) && subtasks[0].points == 0.0;
    case.is_sample = is_in_examples || recipe.is_some_and(copies_from_statement);
    Ok(Some(case))
}

/// `kind` is `input` or `output`.
fn stored(task: &Task, kind: &str, number: usize) -> Result<Option<PathBuf>> {
    task.bounds.file(path_in(task.folder, &format!("{kind}/{kind}{number}.txt")))
}

fn made_input(
    task: &Task,
    recipe: Option<&Recipe>,
    generator: Option<&Source>,
) -> Result<Option<CaseInput>> {
    if task.script.is_for_task_maker {
        return Ok(None);
    }
    match (recipe, generator) {
        (Some(Recipe::Copy(path)), _) => {
            Ok(task.bounds.file(task.folder.join(path))?.map(CaseInput::File))
        }
        (Some(Recipe::Generate(arguments)), Some(generator)) => {
            Ok(Some(CaseInput::Generated(Box::new(generator.clone()), arguments.clone())))
        }
        _ => Ok(None),
    }
}

fn copies_from_statement(recipe: &Recipe) -> bool {
    let Recipe::Copy(path) = recipe else { return false };
    STATEMENT_FOLDERS.iter().any(|folder| path.split('/').next() == Some(folder))
}

fn no_cases(task: &Task, can_lack_answers: bool) -> Error {
    let error = if task.script.is_for_task_maker {
        fault!(Unsupported, "has no cases in input/, and gen/cases.gen cannot be run")
            .next_step("make them with task-maker first")
    } else if can_lack_answers {
        fault!(Invalid, "has no cases in input/, and no gen/GEN with a generator to make them")
    } else {
        fault!(Invalid, "has no answers in output/, and no sol/solution to give them")
    };
    error.about(task.folder)
}
