//! `dojang list`: lists the workspace's problems, or some of them.

use std::path::Path;

use super::context::Context;
use super::subject::Subject;
use super::{load, Call, Target};
use crate::engine::contest::{contest_names, contests_folder, Contest};
use crate::engine::verdict::Status;
use crate::engine::workspace::Scope;
use crate::features::contest::UsersProgress;
use crate::interface::report::{Event, Listing};
use crate::support::error::Result;

pub struct ListCommand {
    /// A part of a problem's name, of its title, or of the name of a contest that has it.
    pub text: Option<String>,
    pub only_unsolved: bool,
}

impl ListCommand {
    pub fn run(self, call: &Call) -> Result<Status> {
        let context = Context::load(call)?;
        let in_contests = self.problems_of_contests(&context)?;
        let no_options = Target::default();
        let mut listings = Vec::new();
        for name in mock_letters_last(&context, self.candidates(&context, &in_contests)?) {
            let subject = Subject::named(&context, &no_options, &name, Scope::Own)?;
            let listing = Listing {
                name: context.name_to_show(&name),
                problem: load::quietly(&context, &subject),
                solution: subject.source().map(Path::to_path_buf),
            };
            if self.finds(&listing) || in_contests.contains(&name) {
                listings.push(listing);
            }
        }
        call.reporter.report(Event::Listed(&listings));
        if listings.is_empty() {
            call.reporter.note(&self.why_none(&context)?);
        }
        let all_load = listings.iter().all(|listing| listing.problem.is_ok());
        Ok(if all_load { Status::Passed } else { Status::Fault })
    }

    /// A search also finds the problems that are borrowed from the track, if they are in use.
    fn candidates(&self, context: &Context, in_contests: &[String]) -> Result<Vec<String>> {
        let workspace = context.workspace()?;
        if self.text.is_none() && !self.only_unsolved {
            return context.solutions()?.names_with_running_contest();
        }
        let mut names = context.solutions()?.names_with_borrowed()?;
        for name in in_contests {
            if workspace.borrows(name) && !names.contains(name) {
                names.push(name.clone());
            }
        }
        if self.only_unsolved {
            let solved = UsersProgress::read(workspace)?.solved;
            names.retain(|name| !solved.contains(&name.to_lowercase()));
        }
        Ok(names)
    }

    /// The problems of the contests whose names match. A mock test keeps its problems to itself
    /// until it has been started.
    fn problems_of_contests(&self, context: &Context) -> Result<Vec<String>> {
        let mut names = Vec::new();
        if self.text.is_none() {
            return Ok(names);
        }
        for name in contest_names(context.root())?.iter().filter(|name| self.matches(name)) {
            let contest = Contest::load(&contests_folder(context.root()).join(name))?;
            if !contest.settings.is_mock || !contest.people()?.is_empty() {
                names.extend(contest.problems.into_iter().map(|problem| problem.name));
            }
        }
        Ok(names)
    }

    fn finds(&self, listing: &Listing) -> bool {
        let title = match &listing.problem {
            Ok(problem) => problem.about.title.as_deref().unwrap_or_default(),
            Err(_) => "",
        };
        self.matches(&listing.name) || self.matches(title)
    }

    fn matches(&self, name: &str) -> bool {
        self.text.as_ref().map_or(true, |text| name.to_lowercase().contains(&text.to_lowercase()))
    }

    fn why_none(&self, context: &Context) -> Result<String> {
        let dojang = &context.call.dojang;
        let unsolved = if self.only_unsolved { "unsolved " } else { "" };
        if let Some(text) = &self.text {
            return Ok(format!("No {unsolved}problem matches \"{text}\"."));
        }
        if self.only_unsolved && !context.solutions()?.names_with_borrowed()?.is_empty() {
            return Ok("Every problem is solved.".to_string());
        }
        Ok(format!(
            "No problems yet. Get some with `{dojang} listen`, `{dojang} new NAME` or \
             `{dojang} init --problems`."
        ))
    }
}

/// In a running mock test, a letter's place among the names would tell its problem's name.
fn mock_letters_last(context: &Context, names: Vec<String>) -> Vec<String> {
    let (mut named, mut lettered): (Vec<String>, Vec<String>) =
        names.into_iter().partition(|name| context.name_to_show(name) == *name);
    lettered.sort_by_cached_key(|name| context.name_to_show(name));
    named.extend(lettered);
    named
}
