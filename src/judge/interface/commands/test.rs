//! `dojang test`

use super::context::Context;
use super::saves::{Watched, Which};
use super::subject::Selection;
use super::subject::Subject;
use super::{Call, Judging, Target};
use crate::engine::grade::{Halt, Judge, Outcome};
use crate::engine::package::settings_in;
use crate::engine::verdict::Status;
use crate::engine::workspace::{scaffold, Scope};
use crate::interface::report::Event;
use crate::support::error::{fault, shown, Error, Result};
use crate::support::process::Session;

pub struct Test {
    pub target: Target,
    pub judging: Judging,
    pub watch: bool,
    /// Keys for `problem.toml`, with their values in TOML.
    pub to_save: Vec<(String, String)>,
}

impl Test {
    pub fn run(self, call: &Call) -> Result<Status> {
        let session = Session::open()?;
        let context = Context::load(call)?;
        let subjects = context.subjects(&self.target, Scope::WithAttempts)?;
        if !self.to_save.is_empty() {
            context.save_settings(&subjects, &self.to_save)?;
        }
        let named = Which::Named(subjects.into_iter().filter_map(|it| it.name).collect());
        let which = if self.target.is_all() { Which::All } else { named };
        let watched = self.watch.then_some(Watched { target: &self.target, which });
        context.each_save(&session, watched, |context| {
            self.test_all(context, &context.judge(&session, self.judging))
        })
    }

    fn test_all(&self, context: &Context, judge: &Judge) -> Result<Status> {
        let subjects = context.subjects(&self.target, Scope::WithAttempts)?;
        let mut statuses = Vec::new();
        for subject in &subjects {
            let outcome = match self.test_one(context, judge, subject) {
                Err(Error::Cancelled) => return Err(Error::Cancelled),
                Err(error) => {
                    Outcome::halted(subject.name.as_deref().unwrap_or(""), Halt::Error(error))
                }
                Ok(outcome) => outcome,
            };
            let status = context.conclude(subject, &outcome);
            if !matches!(outcome.halt, Some(Halt::Skipped(_))) {
                statuses.push((outcome.problem, status));
            }
            if self.judging.fail_fast && status != Status::Passed {
                break;
            }
        }
        let worst = statuses.iter().map(|(_, status)| *status).max();
        let worst = worst.ok_or_else(|| {
            fault!("nothing was judged, since no problem has a solution in src/bin")
        })?;
        if subjects.len() > 1 {
            context.reporter.report(Event::Summary(&statuses));
        }
        Ok(worst)
    }

    fn test_one(&self, context: &Context, judge: &Judge, subject: &Subject) -> Result<Outcome> {
        if subject.solution.is_none() && self.target.is_all() {
            let problem = context.load_problem(subject, Selection::Nothing)?;
            return Ok(Outcome::halted(
                &problem.name,
                Halt::Skipped("it has no solution in src/bin".into()),
            ));
        }
        let (problem, solution) = (context.problem(subject)?, subject.solution()?);
        context.judge_aloud(judge, &judge.settle(problem)?, solution)
    }
}

impl Context<'_> {
    fn save_settings(&self, subjects: &[Subject], keys: &[(String, String)]) -> Result<()> {
        let [subject] = subjects else { return Err(fault!("--save is for one problem; name it")) };
        if subject
            .name
            .as_ref()
            .zip(self.workspace.as_ref())
            .is_some_and(|(it, own)| own.borrows(it))
        {
            return Err(fault!(
                "a problem of the track keeps its settings; `{} init --problems` gives you a copy",
                self.call.dojang
            ));
        }
        let about = self.load_problem(subject, Selection::Nothing)?.about;
        let own = subject
            .name
            .as_ref()
            .and_then(|name| Some(self.workspace.as_ref()?.problem_folder(name)));
        let folder = own.filter(|_| about.cases_folder.is_some()).or(about.cases_folder);
        let folder = folder.ok_or_else(|| {
            fault!("a package is never written to; `import` it, and --save there")
        })?;
        let mut keys = Vec::from_iter(keys.iter().map(|(key, value)| (&**key, value.clone())));
        // A `compare` in the file would win over the tolerance.
        if keys.iter().any(|(key, _)| *key == "tolerance")
            && settings_in(&folder)?.compare.is_some()
        {
            keys.push(("compare", "\"float\"".to_string()));
        }
        scaffold::set_keys(&folder, &keys)?;
        let lines = Vec::from_iter(keys.iter().map(|(key, value)| format!("{key} = {value}")));
        self.reporter.note(&format!(
            "Saved {} in {}.",
            lines.join(", "),
            shown(&folder.join("problem.toml"))
        ));
        Ok(())
    }
}
