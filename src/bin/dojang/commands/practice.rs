//! `dojang practice`

use std::path::{Path, PathBuf};

use super::context::Context;
use super::saves::{Watched, Which};
use super::subject::Subject;
use super::{Call, Judging, Target};
use crate::disk::files;
use crate::error::{fault, shown, Result};
use crate::grade::{Judge, Solution};
use crate::model::{Status, Verdict};
use crate::package::{Selection, Statement};
use crate::practice::{self, next_to_try, Event as Deed};
use crate::problem::Problem;
use crate::process::Session;
use crate::report::Event;
use crate::workspace::{shipped, template, Scope};

pub struct Practice {
    pub problem: Option<String>,
    pub language: Option<String>,
    pub hint: bool,
    pub restart: bool,
    pub judging: Judging,
    pub watch: bool,
}

impl Practice {
    pub fn run(self, call: &Call) -> Result<Status> {
        let session = Session::open()?;
        let (context, dojang) = (Context::load(call)?, &call.dojang);
        let get_problems = format!("`{dojang} init --problems` puts the shipped problems here");
        let workspace = context
            .workspace()
            .map_err(|_| fault!("there is no workspace here; {get_problems}"))?;
        let practice = practice::Practice { workspace };
        if self.hint && (self.restart || self.watch) {
            return Err(fault!("--hint only gives a hint; ask for it by itself"));
        }
        let Some(typed) = &self.problem else {
            if self.hint || self.restart || self.watch || self.language.is_some() {
                return Err(fault!(
                    "name the problem too, as in `{dojang} practice hanoi_count --hint`"
                ));
            }
            return overview(call, &practice, &get_problems);
        };
        let name = workspace.resolve(typed).map_err(|error| {
            match shipped::PROBLEMS.contains(&&**typed) {
                true => fault!("{typed} is not in this workspace; {get_problems}"),
                false => error,
            }
        })?;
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
            judge_attempt(
                context,
                &context.judge(&session, self.judging),
                &practice,
                &subject,
                &attempt,
            )
        })
    }

    /// The attempt in the language asked for, or else the newest, or else a blank one.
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
            _ => context.new_extension(self.language.as_deref())?.to_string(),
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

fn overview(call: &Call, practice: &practice::Practice, get_problems: &str) -> Result<Status> {
    let problems = practice.overview()?;
    if problems.is_empty() {
        call.reporter.note(&format!("No problems yet: {get_problems}."));
        return Ok(Status::Passed);
    }
    call.reporter.report(Event::Standings(&problems));
    if let Some(next) = next_to_try(&problems) {
        call.reporter.note(&format!("Next: `{} practice {next}`", call.dojang));
    }
    Ok(Status::Passed)
}

fn hint(call: &Call, practice: &practice::Practice, problem: &Problem) -> Result<Status> {
    let (hints, given) =
        (Statement::of(problem)?.hints, practice.history().standing(&problem.name)?.hints);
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

fn judge_attempt(
    context: &Context,
    judge: &Judge,
    practice: &practice::Practice,
    subject: &Subject,
    attempt: &Path,
) -> Result<Status> {
    let (reporter, dojang) = (context.reporter, &context.call.dojang);
    let problem = context.problem(subject)?;
    let name = &problem.name.clone();
    if template::is_blank(practice.workspace, attempt)? {
        let problem = judge.with_sample_answers(problem);
        let statement = &Statement::of(&problem)?;
        reporter.report(Event::Shown {
            problem: &problem,
            solution: None,
            statement,
            with_editorial: false,
        });
        reporter.note("");
        reporter.note(&format!("Write your solution in {}. `{dojang} practice {name}` judges it, and --hint gives a hint.", shown(attempt)));
        return Ok(Status::Passed);
    }
    let problem = judge.settle(problem)?;
    let outcome = context.judge_aloud(judge, &problem, subject.solution()?)?;
    let status = context.conclude(subject, &outcome);
    let Some(verdict) = outcome.verdict().filter(|_| status != Status::Fault) else {
        return Ok(status);
    };
    practice.history().record(name, Deed::Attempt(verdict, outcome.peak().cpu))?;
    if verdict == Verdict::Accepted {
        let shipped = context.solutions()?.trusted(name, None);
        let shipped =
            shipped.map(|path| judge.test(&problem, &Solution::file(&path), &())).transpose()?;
        let shipped =
            shipped.filter(|it| it.verdict() == Some(Verdict::Accepted)).map(|it| it.peak().cpu);
        let standing = &practice.history().standing(name)?;
        reporter.report(Event::Solved { standing, yours: outcome.peak().cpu, shipped });
        reporter.note(&format!(
            "Next: `{dojang} show {name} --editorial`, or `{dojang} practice` for another."
        ));
    }
    Ok(status)
}
