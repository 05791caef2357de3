//! Gathers a problem's hints, its editorial and the next problem, and opens them for the buttons.

use std::collections::HashMap;

use super::home;
use super::server::Server;
use crate::engine::package::Statement;
use crate::engine::problem::Problem;
use crate::engine::workspace::track;
use crate::features::practice::{HistoryEvent, Practice};
use crate::interface::commands::context::Context;
use crate::interface::commands::load;
use crate::interface::commands::show::editorials_solution;
use crate::interface::report::learning;
use crate::interface::report::page::guidance::{self, Guidance, NextProblem};
use crate::interface::report::page::{address, Update};
use crate::support::error::{fault, Result};

/// `None` while a contest seals the problem.
pub fn load(context: &Context, name: &str) -> Result<Option<Guidance>> {
    let problem = load::settings_of(context, name)?;
    if problem.seal.is_some() {
        return Ok(None);
    }
    let statement = Statement::of(&problem, &HashMap::new())?;
    Ok(Some(gather(context, &problem, &statement)?))
}

pub fn gather(context: &Context, problem: &Problem, statement: &Statement) -> Result<Guidance> {
    let name = &problem.name;
    let practice = Practice::new(context.solutions()?);
    let standing = practice.history().standing(name)?;
    let mut next = None;
    if standing.time_to_solve.is_some() && track::has(name) {
        next = practice.next_on_track()?.map(|next| next_problem(context, next));
    }
    let locale = context.locale;
    let language = context.learners_language(None, name)?;
    let solution = editorials_solution(context, problem, statement, &language);
    Ok(Guidance {
        locale,
        page: address::problem(name),
        hints: statement.hints.clone(),
        editorial: learning::with_solution(&statement.editorial, solution.as_ref(), locale),
        standing,
        next,
    })
}

fn next_problem(context: &Context, name: &'static str) -> NextProblem {
    NextProblem { name, title: home::title_of(context, name).unwrap_or_default() }
}

/// The address names the hint, so that a second click opens no further one.
pub fn open_hint(
    server: &Server,
    context: &Context,
    name: &str,
    number: &str,
) -> Result<Vec<Update>> {
    let guidance = unless_sealed(context, name)?;
    let next = guidance.standing.hints + 1;
    if number == next.to_string() {
        Practice::new(context.solutions()?).take_hint(name, guidance.hints.len())?;
    }
    show(server, context, name, guidance::hint_id(number.parse().unwrap_or(next)))
}

pub fn open_editorial(server: &Server, context: &Context, name: &str) -> Result<Vec<Update>> {
    unless_sealed(context, name)?;
    Practice::new(context.solutions()?).history().record(name, HistoryEvent::Editorial)?;
    show(server, context, name, guidance::EDITORIAL_ID.to_string())
}

fn unless_sealed(context: &Context, name: &str) -> Result<Guidance> {
    load(context, name)?.ok_or_else(|| {
        fault!(Usage, "it has no hints while the contest runs")
            .next_step("they open when your time is up")
    })
}

/// Every open page gets the updates. The one that asked also moves its focus to the id `focus`.
fn show(server: &Server, context: &Context, name: &str, focus: String) -> Result<Vec<Update>> {
    let mut updates = guidance::updates(&unless_sealed(context, name)?);
    server.problem_topic(context, name)?.board.apply_all(updates.clone());
    updates.push(Update::Focus(focus));
    Ok(updates)
}
