//! Finds a task's cases and subtasks. The cases are stored in `tests/`, where the file `mapping` puts
//! them in subtasks. A task that stores none has them made as `gen/data` says.

use std::collections::{BTreeMap, BTreeSet};

use super::gen_data::GenData;
use super::json_file::JsonObject;
use super::Task;
use crate::engine::package::olympiad::{
    files_at, for_each_line, program, Subtask, MOST_CASES, MOST_POINTS,
};
use crate::engine::package::Outline;
use crate::engine::problem::{Case, CaseInput, FramedInput, Source};
use crate::support::disk::{files, text};
use crate::support::error::{fault, Result};
use crate::support::limits::Size;

const LARGEST_FRAME: Size = Size::from_mib(1);
/// TPS prefers a script to a compiled generator of the same name, in this order.
const SCRIPT_EXTENSIONS: [&str; 2] = ["sh", "py"];
/// No generator needs these files while it runs.
const BUILD_EXTENSIONS: [&str; 4] = ["cpp", "h", "o", "exe"];
const SAMPLES_SUBTASK: &str = "samples";

/// A subtask whose cases are known only by their names.
pub struct ListedSubtask {
    pub name: String,
    pub points: f64,
    pub case_names: BTreeSet<String>,
}

/// Adds the cases, and returns the subtasks in order.
pub fn add(task: &Task, subtasks_file: &JsonObject, outline: &mut Outline) -> Result<Vec<Subtask>> {
    let tests = task.folder.join("tests");
    let stores_cases = files::list(&tests)?.iter().any(|path| files::extension(path) == "in");
    if stores_cases && tests.join("mapping").is_file() {
        let subtasks = listed_subtasks(subtasks_file, read_mapping(task)?)?;
        return add_listed(subtasks, |name| stored_case(task, name), outline);
    }

    let script = task.folder.join("gen").join("data");
    if !script.is_file() {
        return Err(fault!(Unsupported, "has neither tests/mapping with its cases, nor gen/data")
            .about(task.folder)
            .next_step("make the cases with `tps gen` first"));
    }
    let data = GenData::read(&script)?;
    let subtasks = listed_subtasks(subtasks_file, data.subtasks())?;
    let maker = CaseMaker::new(task)?;
    let find = |name: &str| match stored_case(task, name)? {
        Some(case) => Ok(Some(case)),
        None => maker.case(name, &data.commands[name]),
    };
    add_listed(subtasks, find, outline)
}

/// Each line of the file has the name of a subtask, and that of one of its cases.
fn read_mapping(task: &Task) -> Result<BTreeMap<String, BTreeSet<String>>> {
    let path = task.folder.join("tests").join("mapping");
    let mut cases_by_subtask: BTreeMap<String, BTreeSet<String>> = BTreeMap::new();
    for_each_line(&path, |line| {
        match line.split_whitespace().collect::<Vec<_>>()[..] {
            [] => {}
            [subtask, case] => {
                cases_by_subtask.entry(subtask.to_string()).or_default().insert(case.to_string());
            }
            _ => return Err("must name a subtask and a case".to_string()),
        }
        Ok(())
    })?;
    Ok(cases_by_subtask)
}

fn listed_subtasks(
    subtasks_file: &JsonObject,
    mut cases_by_subtask: BTreeMap<String, BTreeSet<String>>,
) -> Result<Vec<ListedSubtask>> {
    let declared = subtasks_file.object("subtasks")?;
    let mut indexed = Vec::new();
    for name in declared.keys() {
        let fields = declared.object(name)?;
        let subtask = ListedSubtask {
            name: name.to_string(),
            points: fields.number_within("score", 0.0, MOST_POINTS)?,
            case_names: cases_by_subtask.remove(name).unwrap_or_default(),
        };
        indexed.push((fields.get("index").number().unwrap_or(f64::MAX), subtask));
    }
    if indexed.is_empty() {
        return Err(subtasks_file.invalid("subtasks", "must have at least one subtask"));
    }
    if let Some(name) = cases_by_subtask.keys().next() {
        return Err(subtasks_file.invalid("subtasks", &format!("lacks {name}, which has cases")));
    }
    indexed.sort_by(|a, b| a.0.total_cmp(&b.0));
    Ok(indexed.into_iter().map(|(_, subtask)| subtask).collect())
}

/// Adds every case of these subtasks once, in the order of their names, as TPS runs them. `find`
/// gives `None` for a case whose input the task lacks.
pub fn add_listed(
    listed: Vec<ListedSubtask>,
    find: impl Fn(&str) -> Result<Option<Case>>,
    outline: &mut Outline,
) -> Result<Vec<Subtask>> {
    let names: BTreeSet<&String> = listed.iter().flat_map(|subtask| &subtask.case_names).collect();
    if names.len() > MOST_CASES {
        return Err(fault!(Unsupported, "has over {MOST_CASES} cases").about(&outline.about.folder));
    }
    let mut ids = BTreeMap::new();
    let mut incomplete_names = Vec::new();
    for name in names {
        match find(name)? {
            Some(case) if case.answer.is_some() || !outline.references.is_empty() => {
                ids.insert(name, outline.cases.len());
                outline.cases.push(Case { may_be_binary: true, ..case });
            }
            _ => incomplete_names.push(name.clone()),
        }
    }
    outline.set_incomplete_cases(&incomplete_names);

    let mut subtasks = Vec::new();
    for ListedSubtask { name, points, case_names } in &listed {
        let cases: Vec<_> = case_names.iter().filter_map(|case| ids.get(case).copied()).collect();
        if name == SAMPLES_SUBTASK {
            for &id in &cases {
                outline.cases[id].is_sample = true;
            }
        }
        subtasks.push(Subtask { name: name.clone(), points: *points, cases });
    }
    Ok(subtasks)
}

pub(super) fn stored_case(task: &Task, name: &str) -> Result<Option<Case>> {
    let stored =
        |extension| task.bounds.file(task.folder.join("tests").join(format!("{name}.{extension}")));
    let Some(input) = stored("in")? else { return Ok(None) };
    Ok(Some(Case::new(name.to_string(), CaseInput::File(input), stored("out")?)))
}

/// Turns the commands of `gen/data` into cases.
struct CaseMaker<'a> {
    task: &'a Task<'a>,
    /// `gen/input.header` and `gen/input.footer`, which go around every input. A grader often
    /// expects a secret word there.
    header: String,
    footer: String,
}

impl<'a> CaseMaker<'a> {
    fn new(task: &'a Task) -> Result<CaseMaker<'a>> {
        let read = |name| match task.bounds.file(task.folder.join("gen").join(name))? {
            Some(path) => text::read_small(&path, LARGEST_FRAME),
            None => Ok(String::new()),
        };
        Ok(CaseMaker { task, header: read("input.header")?, footer: read("input.footer")? })
    }

    fn case(&self, name: &str, command: &[String]) -> Result<Option<Case>> {
        let Some(mut input) = self.input(command)? else { return Ok(None) };
        if !self.header.is_empty() || !self.footer.is_empty() {
            let framed =
                FramedInput { header: self.header.clone(), input, footer: self.footer.clone() };
            input = CaseInput::Framed(Box::new(framed));
        }
        Ok(Some(Case::new(name.to_string(), input, None)))
    }

    /// A command runs in `gen/`.
    fn input(&self, command: &[String]) -> Result<Option<CaseInput>> {
        let folder = self.task.folder.join("gen");
        let copied = match command {
            [verb, path] if verb == "copy" => folder.join(path),
            [verb, name] if verb == "manual" => folder.join("manual").join(name),
            [stem, arguments @ ..] => {
                let generator = self.generator(stem, arguments)?;
                return Ok(Some(CaseInput::Generated(Box::new(generator), arguments.to_vec())));
            }
            [] => return Ok(None),
        };
        Ok(self.task.bounds.file(copied)?.map(CaseInput::File))
    }

    /// It runs in a scratch folder, with copies of the data and the scripts that lie in `gen/`.
    fn generator(&self, stem: &str, arguments: &[String]) -> Result<Source> {
        let programs = self.task.programs_in("gen")?;
        let candidates = programs.all_named(&[stem]);
        let script = SCRIPT_EXTENSIONS
            .iter()
            .find_map(|wanted| candidates.iter().find(|path| files::extension(path) == *wanted));
        let Some(path) = script.or(candidates.first()) else {
            return Err(self.task.lacks(&format!("the generator {stem}, which gen/data names")));
        };
        let mut places = arguments.to_vec();
        for path in &programs.paths {
            let is_script_of_cases = files::stem(path) == "data";
            if !is_script_of_cases && !BUILD_EXTENSIONS.contains(&files::extension(path).as_str()) {
                places.push(files::name(path));
            }
        }
        let runtime_files = files_at(&self.task.folder.join("gen"), &places);
        Ok(Source { runtime_files, ..program(path) })
    }
}
