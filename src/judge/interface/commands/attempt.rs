//! Judging an attempt of `dojang practice`, with the coach.

use std::path::Path;
use std::time::Duration;

use super::context::Context;
use super::subject::Subject;
use crate::engine::grade::{Judge, Solution};
use crate::engine::package::Statement;
use crate::engine::problem::{Problem, Source};
use crate::engine::verdict::{Status, Verdict};
use crate::engine::workspace::{template, track};
use crate::features::practice::{coach, Event as Deed, Practice};
use crate::interface::report::Event;
use crate::support::disk::files;
use crate::support::error::{shown, Result};

pub struct Attempt<'a> {
    pub context: &'a Context<'a>,
    pub judge: Judge<'a>,
    pub practice: &'a Practice<'a>,
    pub subject: &'a Subject<'a>,
    pub path: &'a Path,
    pub is_watched: bool,
}

impl Attempt<'_> {
    pub fn judge(mut self) -> Result<Status> {
        let Attempt { context, subject, .. } = self;
        let problem = context.problem(subject)?;
        if template::is_blank(self.practice.workspace, self.path)? {
            return self.open(problem);
        }
        let problem = coach::from_small_to_large(&self.judge, self.judge.settle(problem)?);
        // A score needs the cases after a failure too.
        self.judge.fail_fast |= !self.judge.verbose && problem.scoring().is_none();
        let (judge, solution) = (&self.judge, subject.solution()?);
        let outcome = context.judge_aloud(judge, &problem, solution)?;
        let (status, commands) = (outcome.status(), &context.commands(subject, None));
        context.reporter.report(match &coach::review(judge, &problem, solution, &outcome)? {
            Some(review) => Event::Reviewed(&outcome, review, commands),
            None => Event::Judged(&outcome, commands),
        });
        let Some(verdict) = outcome.verdict().filter(|_| status != Status::Fault) else {
            return Ok(status);
        };
        let yours = outcome.peak().cpu;
        self.practice.history().record(&problem.name, Deed::Attempt(verdict, yours))?;
        if verdict == Verdict::Accepted {
            let standing = &self.practice.history().standing(&problem.name)?;
            let shipped = self.time_to_compare_with(&problem)?;
            context.reporter.report(Event::Solved { standing, yours, shipped });
            self.offer_next(&problem.name)?;
        }
        Ok(status)
    }

    /// Shows the lesson that the problem opens, its statement, and what is missing to judge it.
    fn open(&self, problem: Problem) -> Result<Status> {
        let (reporter, dojang) = (self.context.reporter, &self.context.call.dojang);
        let problem = &self.judge.with_sample_answers(problem);
        let (name, statement) = (&problem.name, &Statement::of(problem, &Default::default())?);
        if let Some(stage) = track::stage_of(name).filter(|stage| stage.problems[0] == name) {
            let title = &format!("Stage {}: {}", stage.number, stage.title);
            reporter.report(Event::Section { title, markdown: &stage.lesson });
            reporter.note("");
        }
        reporter.report(Event::Shown { problem, solution: None, statement, with_editorial: false });
        reporter.note("");
        let obstacle = |source: &Source| self.judge.builder.obstacle(source);
        if let Some(reason) = obstacle(&Source::file(self.path)) {
            reporter.warn(&format!(
                "{reason}, and your solution needs it; install it, or choose another --lang"
            ));
        } else if let Some(reason) = problem.programs().find_map(obstacle) {
            reporter.warn(&format!(
                "{reason}, and this problem's own programs need it; install it before you start"
            ));
        }
        let how = match self.is_watched {
            true => "Each save judges it".to_string(),
            false => format!("`{dojang} practice {name}` judges it"),
        };
        let (path, hint) = (shown(self.path), format!("`{dojang} practice {name} --hint`"));
        reporter.note(&format!("Write your solution in {path}. {how}, and {hint} gives a hint."));
        Ok(Status::Passed)
    }

    /// That of the problem's solution in the learner's language if it has one, with its extension.
    fn time_to_compare_with(&self, problem: &Problem) -> Result<Option<(String, Duration)>> {
        let own = self.context.trusted(&problem.name, None)?.map(|path| Source::file(&path));
        let accepted = problem.submissions.iter().filter(|it| it.is_accepted).map(|it| &it.source);
        let is_in_language =
            |it: &&Source| files::extension(&it.main) == files::extension(self.path);
        let Some(source) = own.iter().chain(accepted).find(is_in_language).or(own.as_ref()) else {
            return Ok(None);
        };
        let outcome = self.judge.test(problem, &Solution::from(source.clone()), &())?;
        let is_right = outcome.verdict() == Some(Verdict::Accepted);
        Ok(is_right.then(|| (files::extension(&source.main), outcome.peak().cpu)))
    }

    fn offer_next(&self, solved: &str) -> Result<()> {
        let (reporter, dojang) = (self.context.reporter, &self.context.call.dojang);
        if let Some(stage) =
            track::stage_of(solved).filter(|it| it.problems.last() == Some(&solved))
        {
            reporter.note(&format!("That ends stage {}. For more: {}", stage.number, stage.more));
            if !stage.side_trips.is_empty() {
                reporter.note(&format!("Side trips from here: {}.", stage.side_trips.join(", ")));
            }
        }
        let next = self.practice.next_on_track()?.filter(|_| track::has(solved));
        let another = match (next, self.is_watched) {
            (Some(next), true) => format!("Ctrl-C and `{dojang} practice --next -w` for {next}"),
            (Some(next), false) => format!("`{dojang} practice --next` for {next}"),
            (None, _) => format!("`{dojang} practice` for another"),
        };
        reporter.note(&format!("Next: `{dojang} show {solved} --editorial`, or {another}."));
        Ok(())
    }
}
