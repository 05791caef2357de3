//! A task's score type. `task.yaml` may state it. Otherwise the subtasks of the script are scored by
//! their worst cases, and a task with no subtasks divides its points among its cases.

use super::script::subtask_name;
use super::Task;
use crate::engine::package::olympiad::{
    top_group, top_group_by_worst_cases, Subtask, MOST_CASES, MOST_POINTS,
};
use crate::engine::package::yaml_file::Field;
use crate::engine::package::Outline;
use crate::engine::problem::{Case, CaseId, Group};
use crate::support::error::{fault, Result};
use crate::support::formats::regex::Regex;

const DEFAULT_TOTAL: f64 = 100.0;

/// The outline must have every case of the task.
pub fn add(task: &Task, outline: &mut Outline) -> Result<()> {
    let top = task.file.top;
    let group = match (top.get("score_type"), top.get("score_type_parameters")) {
        (Some(kind), Some(parameters)) if task.file.states_scoring() => {
            stated(kind, parameters, &mut outline.cases)?
        }
        (kind, parameters) => {
            check_that_script_decides(task, kind, parameters)?;
            by_script(task, outline.cases.len())?
        }
    };
    outline.groups = Some(group);
    Ok(())
}

/// CMS ignores a score type that is stated only in part, and task-maker does not. So the task is
/// refused unless the two agree.
fn check_that_script_decides(
    task: &Task,
    kind: Option<Field>,
    parameters: Option<Field>,
) -> Result<()> {
    if task.script.has_dependencies {
        let error =
            fault!(Unsupported, "has STDEP, which needs score_type_parameters in task.yaml");
        return Err(error.about(&task.script.path).next_step("have task-maker write that file"));
    }
    if let Some(parameters) = parameters {
        return Err(parameters.invalid("needs score_type and n_input too"));
    }
    let Some(kind) = kind else { return Ok(()) };
    let is_implied = match kind.text()? {
        "Sum" | "sum" => task.script.subtasks.is_empty(),
        "GroupMin" | "Min" | "min" => !task.script.subtasks.is_empty(),
        _ => false,
    };
    if !is_implied {
        return Err(kind.invalid("needs score_type_parameters and n_input too"));
    }
    Ok(())
}

fn by_script(task: &Task, case_count: usize) -> Result<Group> {
    let subtasks = &task.script.subtasks;
    if !subtasks.is_empty() {
        return Ok(top_group_by_worst_cases(subtasks));
    }
    let total = match task.file.top.get("total_value") {
        Some(field) => field.number_within(0.0, MOST_POINTS)?,
        None => DEFAULT_TOTAL,
    };
    Ok(sum_of_all(case_count, total))
}

fn sum_of_all(case_count: usize, points: f64) -> Group {
    Subtask { name: String::new(), points, cases: (0..case_count).collect() }.scored_by_sum()
}

fn stated(kind: Field, parameters: Field, cases: &mut [Case]) -> Result<Group> {
    let score: fn(&Subtask) -> Group = match kind.text()? {
        "Sum" => {
            let worth_of_case = parameters.number_within(0.0, MOST_POINTS)?;
            return Ok(sum_of_all(cases.len(), worth_of_case * cases.len() as f64));
        }
        "GroupMin" | "GroupThreshold" => Subtask::scored_by_worst_case,
        "GroupMul" => Subtask::scored_by_product,
        other => return Err(kind.unsupported(&format!("{other} is not one that CMS comes with"))),
    };
    let mut groups = Vec::new();
    let mut selector = CaseSelector { counted: 0 };
    for (index, field) in parameters.items()?.into_iter().enumerate() {
        let row = Row::of(field)?;
        let subtask = Subtask {
            name: subtask_name(index),
            points: row.points.number_within(0.0, MOST_POINTS)?,
            cases: selector.select(row.cases, cases)?,
        };
        if kind.text()? == "GroupThreshold" {
            let threshold = row.threshold.ok_or_else(|| field.invalid("lacks a threshold"))?;
            set_threshold(threshold, &subtask.cases, cases)?;
        }
        groups.push(score(&subtask));
    }
    Ok(top_group(groups))
}

/// The parameters of one subtask.
struct Row<'a> {
    points: Field<'a>,
    cases: Field<'a>,
    threshold: Option<Field<'a>>,
}

impl<'a> Row<'a> {
    /// A row is a list such as `[30, 5]`, or a map with the keys `max_score` and `testcases`.
    fn of(field: Field<'a>) -> Result<Row<'a>> {
        let [points, cases, threshold] = if field.is_map() {
            ["max_score", "testcases", "threshold"].map(|key| field.get(key))
        } else {
            let items = field.items()?;
            [0, 1, 2].map(|index| items.get(index).copied())
        };
        match (points, cases) {
            (Some(points), Some(cases)) => Ok(Row { points, cases, threshold }),
            _ => Err(field.invalid("must give each subtask its points and its cases")),
        }
    }
}

struct CaseSelector {
    /// How many cases the subtasks so far have taken by a count.
    counted: usize,
}

impl CaseSelector {
    /// The field is a list of names, a count of the next cases, or a regular expression. A name
    /// below 100 begins with 0, and a count does not.
    fn select(&mut self, field: Field, cases: &[Case]) -> Result<Vec<CaseId>> {
        if let Ok(names) = field.items() {
            return names.into_iter().map(|name| find_case(name, cases)).collect();
        }
        let text = field.text()?;
        if !text.starts_with('0') && text.parse::<usize>().is_ok() {
            let first = self.counted;
            self.counted += field.whole_number_within(1, MOST_CASES)?;
            if self.counted > cases.len() {
                return Err(field.invalid("counts more cases than n_input"));
            }
            return Ok((first..self.counted).collect());
        }
        let Some(regex) = Regex::parse(text) else {
            return Err(field.unsupported(&format!("has \"{text}\", which is not understood")));
        };
        let mut ids: Vec<CaseId> = (0..cases.len()).collect();
        ids.retain(|&id| regex.matches_start_of(&cases[id].name));
        if ids.is_empty() {
            return Err(field.invalid(&format!("has \"{text}\", which matches no case")));
        }
        Ok(ids)
    }
}

fn find_case(field: Field, cases: &[Case]) -> Result<CaseId> {
    let name = field.text()?;
    let found = cases.iter().position(|case| case.name == name);
    found.ok_or_else(|| field.invalid(&format!("has \"{name}\", which is no case")))
}

/// A case has one verdict, so it can have only one threshold.
fn set_threshold(field: Field, ids: &[CaseId], cases: &mut [Case]) -> Result<()> {
    let threshold = field.non_negative_number()?;
    for &id in ids {
        let case = &mut cases[id];
        if case.threshold.is_some_and(|earlier| earlier != threshold) {
            return Err(field.unsupported(&format!("gives the case {} two thresholds", case.name)));
        }
        case.threshold = Some(threshold);
    }
    Ok(())
}
