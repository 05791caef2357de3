//! Gathers the first page and the lessons: the problems, each with its title and its mark.

use super::frame::frame;
use crate::engine::contest::contest_names;
use crate::engine::workspace::resolve;
use crate::engine::workspace::track::{self, TrackStage};
use crate::features::contest::UsersProgress;
use crate::features::practice::{next_to_try, Practice};
use crate::interface::commands::contest::overview::listing;
use crate::interface::commands::context::Context;
use crate::interface::commands::load;
use crate::interface::commands::show::stage_to_teach;
use crate::interface::report::page::home::{self, Home, ProblemEntry, StageEntry};
use crate::interface::report::page::{lesson, Mark};
use crate::support::browser::site::Response;
use crate::support::error::Result;

pub fn page(context: &Context) -> Result<Response> {
    let practice = Practice::new(context.solutions()?);
    let catalogue = Catalogue::read(context)?;
    let mut home = Home { next: None, stages: None, contests: Vec::new(), problems: Vec::new() };
    if practice.may_show_stages() {
        home.stages = Some(track::stages().iter().map(|stage| catalogue.stage(stage)).collect());
    }
    if context.running_sitting()?.is_none() {
        home.next = next_name(&practice)?.map(|name| catalogue.problem(&name));
    }
    for name in contest_names(context.root())? {
        let listing = listing(context, &name);
        home.contests.push((name, listing));
    }
    for name in context.workspace()?.problem_names()? {
        if !track::has(&name) && context.name_to_show(&name) == name {
            home.problems.push(catalogue.problem(&name));
        }
    }
    Ok(Response::page(&home::page(&frame(context, None)?, &home)))
}

/// `language` is the extension that the address names, if it names one.
pub fn lesson(context: &Context, typed: &str, language: Option<&str>) -> Result<Response> {
    let name = resolve::any_problem(context.solutions()?, typed)?;
    let stage = stage_to_teach(&load::settings_of(context, &name)?)?;
    let language = context.learners_language(language, &name)?;
    let mut problems = None;
    if Practice::new(context.solutions()?).may_show_stages() {
        problems = Some(Catalogue::read(context)?.stage(stage));
    }
    Ok(Response::page(&lesson::page(&frame(context, None)?, stage, &language, problems.as_ref())))
}

pub fn title_of(context: &Context, name: &str) -> Result<Option<String>> {
    // Loading a borrowed problem would unpack it.
    if context.workspace()?.borrows(name) {
        return Ok(track::title_of(name, context.locale).map(String::from));
    }
    Ok(load::settings_of(context, name)?.about.title)
}

/// The problem that is under way, or else the next of the track.
fn next_name(practice: &Practice) -> Result<Option<String>> {
    let mut under_way = practice.overview()?;
    under_way.retain(|row| row.standing.is_under_way());
    Ok(next_to_try(&under_way).or(practice.next_on_track()?).map(String::from))
}

/// What is read once for a whole list.
struct Catalogue<'a> {
    context: &'a Context<'a>,
    progress: UsersProgress,
}

impl<'a> Catalogue<'a> {
    fn read(context: &'a Context<'a>) -> Result<Catalogue<'a>> {
        Ok(Catalogue { context, progress: UsersProgress::read(context.workspace()?)? })
    }

    fn stage(&self, stage: &'static TrackStage) -> StageEntry {
        let entries = |names: &[&str]| names.iter().map(|name| self.problem(name)).collect();
        StageEntry {
            stage,
            problems: entries(&stage.problems),
            side_trips: entries(&stage.side_trips),
        }
    }

    fn problem(&self, name: &str) -> ProblemEntry {
        let (title, error) = match title_of(self.context, name) {
            Ok(title) => (title, None),
            Err(error) => (None, Some(error)),
        };
        ProblemEntry { name: name.to_string(), title, mark: self.mark(name), error }
    }

    fn mark(&self, name: &str) -> Mark {
        let name = name.to_lowercase();
        if self.progress.solved.contains(&name) {
            Mark::Solved
        } else if self.progress.tried.contains(&name) {
            Mark::Tried
        } else {
            Mark::New
        }
    }
}
