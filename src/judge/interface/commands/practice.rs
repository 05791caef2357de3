//! `dojang practice`

use std::path::PathBuf;

use super::attempt::Attempt;
use super::context::Context;
use super::saves::{Watched, Which};
use super::subject::Selection;
use super::subject::Subject;
use super::{Call, Judging, Target};
use crate::engine::grade::Solution;
use crate::engine::package::Statement;
use crate::engine::problem::Problem;
use crate::engine::verdict::Status;
use crate::engine::workspace::{track, Scope};
use crate::features::practice::{self, next_to_try, Event as Deed};
use crate::interface::report::Event;
use crate::support::disk::files;
use crate::support::error::{fault, shown, Result};
use crate::support::process::Session;

pub struct Practice {
    pub problem: Option<String>,
    pub language: Option<String>,
    pub next: bool,
    pub hint: bool,
    pub restart: bool,
    pub judging: Judging,
    pub watch: bool,
}

impl Practice {
    pub fn run(self, call: &Call) -> Result<Status> {
        let session = Session::open()?;
        let (context, dojang) = (Context::load(call)?, &call.dojang);
        let workspace = context.workspace()?;
        let practice = practice::Practice { workspace };
        if self.hint && (self.restart || self.watch) {
            return Err(fault!("--hint only gives a hint; ask for it by itself"));
        }
        let name = match (&self.problem, self.next) {
            (Some(_), true) => return Err(fault!("--next chooses the problem; name none with it")),
            (Some(typed), false) => workspace.resolve(typed)?,
            (None, true) => match practice.next_on_track()? {
                Some(name) => name.to_string(),
                None => {
                    call.reporter.note("You have solved the whole track.");
                    return Ok(Status::Passed);
                }
            },
            _ if self.hint || self.restart || self.watch || self.language.is_some() => {
                return Err(fault!(
                    "name the problem too, or let `{dojang} practice --next` choose"
                ));
            }
            _ => return overview(call, &practice),
        };
        let mut target = Target::default();
        let subject = context.subject_named(&target, Some(name.clone()), Scope::Own)?;
        let problem = context.load_problem(&subject, Selection::Nothing)?;
        if self.hint {
            return hint(call, &practice, &problem);
        }
        let attempt = self.find_or_begin(&context, &practice, &name)?;
        target.solutions.push(Solution::file(&attempt));
        let watched = self
            .watch
            .then(|| Watched { target: &target, which: Which::Named(vec![name.clone()]) });
        let no_options = Target::default();
        context.each_save(&session, watched, |context| {
            let subject = Subject {
                target: &no_options,
                name: Some(name.clone()),
                solution: Some(Solution::file(&attempt)),
            };
            let (judge, subject) = (context.judge(&session, self.judging), &subject);
            let (practice, path, is_watched) = (&practice, &attempt, self.watch);
            Attempt { context, judge, practice, subject, path, is_watched }.judge()
        })
    }

    /// The attempt in the language asked for, or else the newest, or else a blank one in the
    /// language that was last practised in.
    fn find_or_begin(
        &self,
        context: &Context,
        practice: &practice::Practice,
        name: &str,
    ) -> Result<PathBuf> {
        let standing = practice.history().standing(name)?;
        let attempts = context.solutions()?.attempts(name);
        let extension = match attempts.first() {
            Some(newest) if self.language.is_none() => files::extension(newest),
            _ => {
                let language = self.language.clone().or(context.solutions()?.practice_language());
                context.new_extension(language.as_deref())?.to_string()
            }
        };
        if self.restart {
            for attempt in &attempts {
                context.reporter.note(&format!(
                    "Kept the earlier attempt as {}.",
                    shown(&practice.put_away(attempt)?)
                ));
            }
        } else if let Some(attempt) = attempts.iter().find(|it| files::extension(it) == extension) {
            return Ok(attempt.clone());
        }
        if self.restart || !standing.is_under_way() {
            practice.history().record(name, Deed::Start)?;
        }
        practice.create_blank(name, &extension)
    }
}

fn overview(call: &Call, practice: &practice::Practice) -> Result<Status> {
    let (problems, dojang) = (practice.overview()?, &call.dojang);
    call.reporter.report(Event::Standings(&problems));
    if let Some(next) = next_to_try(&problems).filter(|name| !track::has(name)) {
        call.reporter.note(&format!("Next: `{dojang} practice {next}`"));
    } else if let Some(next) = practice.next_on_track()? {
        let is_new = problems.iter().all(|(_, standing)| standing.started.is_none());
        let language =
            if is_new { "; add --lang py, cpp or java to choose a language" } else { "" };
        call.reporter.note(&format!("Next: `{dojang} practice {next}`, or --next{language}"));
    }
    Ok(Status::Passed)
}

fn hint(call: &Call, practice: &practice::Practice, problem: &Problem) -> Result<Status> {
    let (hints, given) = (
        Statement::of(problem, &Default::default())?.hints,
        practice.history().standing(&problem.name)?.hints,
    );
    match hints.get(given) {
        Some(markdown) => {
            practice.history().record(&problem.name, Deed::Hint)?;
            let title = &format!("Hint {} of {}", given + 1, hints.len());
            call.reporter.report(Event::Section { title, markdown });
        }
        None if hints.is_empty() => call.reporter.note("This problem has no hints."),
        None => call.reporter.note(&format!(
            "No more hints. `{} show {} --editorial` has them all, and the rest.",
            call.dojang, problem.name
        )),
    }
    Ok(Status::Passed)
}
