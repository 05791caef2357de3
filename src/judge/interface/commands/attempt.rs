//! One round of `dojang practice`. While the learner's file is still the blank template, a round
//! shows the statement. After that, a round judges the file and gives advice.

use std::path::Path;

use super::context::Context;
use super::subject::Subject;
use super::{follow_up, load, verdicts};
use crate::engine::grade::{Judge, Outcome, Plan, PlanOptions};
use crate::engine::package::Statement;
use crate::engine::problem::{Problem, Source};
use crate::engine::verdict::{Status, Verdict};
use crate::engine::workspace::{template, track};
use crate::features::judging::AttemptLog;
use crate::features::practice::{coach, time_shipped_solution, Practice};
use crate::interface::report::Event;
use crate::support::error::{shown, Result};

pub struct Attempt<'a> {
    pub context: &'a Context<'a>,
    pub judge: &'a Judge<'a>,
    pub practice: &'a Practice<'a>,
    pub subject: &'a Subject<'a>,
    /// The learner's file.
    pub path: &'a Path,
    /// Whether `--watch` was given.
    pub is_watched: bool,
}

impl Attempt<'_> {
    pub fn show_or_judge(&self, options: &PlanOptions) -> Result<Status> {
        let problem = load::with_cases(self.context, self.subject)?;
        // Under `--watch`, a contest may have started since the last round.
        problem.refuse_if_sealed("it has no hints and no coach")?;
        if template::is_blank(self.practice.workspace, self.path)? {
            self.introduce(&problem)?;
            return Ok(Status::Passed);
        }
        let outcome = self.judge_with_coach(&problem, options, &self.practice.history())?;
        if outcome.verdict() == Some(Verdict::Accepted) {
            self.offer_next(&problem.name)?;
        }
        Ok(outcome.status())
    }

    pub fn judge_with_coach(
        &self,
        problem: &Problem,
        options: &PlanOptions,
        log: &dyn AttemptLog,
    ) -> Result<Outcome> {
        let context = self.context;
        let solution = self.subject.solution()?;
        let plan = &mut self.judge.plan(problem, options)?;
        coach::adapt_plan(self.judge, plan);
        let judged =
            verdicts::judge_and_report_cases(context, self.judge, plan, solution, Some(log))?;
        let outcome = &judged.outcome;

        let follow_up = &follow_up::commands(context, self.subject, None);
        match &coach::review(self.judge, plan, solution, outcome)? {
            Some(review) => context.reporter.report(Event::Reviewed { outcome, review, follow_up }),
            None => context.reporter.report(Event::Judged { outcome, follow_up }),
        }
        if let Some(error) = judged.record_error {
            return Err(error);
        }
        if outcome.verdict() == Some(Verdict::Accepted) {
            self.report_solved(plan, outcome)?;
        }
        Ok(judged.outcome)
    }

    /// Shows the statement. If the problem is the first of its stage, the stage's lesson comes
    /// first.
    fn introduce(&self, problem: &Problem) -> Result<()> {
        let reporter = self.context.reporter;
        let name = &problem.name;
        let statement = Statement::of(problem, &self.judge.sample_answers(problem))?;
        if let Some(stage) = track::stage_of(name) {
            if stage.problems[0] == name {
                let title = format!("Stage {}: {}", stage.number, stage.title);
                reporter.report(Event::Section { title: &title, markdown: &stage.lesson });
                reporter.note("");
            }
        }
        reporter.report(Event::Shown {
            problem,
            solution: None,
            statement: &statement,
            with_editorial: false,
        });
        reporter.note("");
        self.warn_of_missing_compiler(problem);

        let practice = format!("{} practice {name}", self.context.call.dojang);
        let judging = if self.is_watched {
            "Each save judges it".to_string()
        } else {
            format!("`{practice}` judges it")
        };
        reporter.note(&format!(
            "Write your solution in {}. {judging}, and `{practice} --hint` gives a hint.",
            shown(self.path)
        ));
        Ok(())
    }

    fn warn_of_missing_compiler(&self, problem: &Problem) {
        let builder = &self.judge.builder;
        let reporter = self.context.reporter;
        if let Some(reason) = builder.reason_it_cannot_run(&Source::file(self.path)) {
            reporter.warn(&format!(
                "{reason}, and your solution needs it; install it, or choose another --lang"
            ));
        } else if let Some(reason) =
            problem.programs().into_iter().find_map(|source| builder.reason_it_cannot_run(source))
        {
            reporter.warn(&format!(
                "{reason}, and this problem's own programs need it; install it before you start"
            ));
        }
    }

    fn report_solved(&self, plan: &Plan, outcome: &Outcome) -> Result<()> {
        let name = &plan.problem.name;
        let standing = self.practice.history().standing(name)?;
        let trusted = self.context.solutions()?.trusted(name, None)?;
        let shipped = time_shipped_solution(self.judge, plan, trusted.as_deref(), self.path)?;
        self.context.reporter.report(Event::Solved {
            standing: &standing,
            cpu: outcome.peak().cpu,
            shipped: shipped.as_ref(),
        });
        Ok(())
    }

    /// If the solved problem is the last of its stage, suggests further material.
    fn report_end_of_stage(&self, solved: &str) {
        let Some(stage) = track::stage_of(solved) else { return };
        if stage.problems.last() != Some(&solved) {
            return;
        }
        let reporter = self.context.reporter;
        reporter.note(&format!("That ends stage {}. For more: {}", stage.number, stage.more));
        if !stage.side_trips.is_empty() && self.practice.may_show_stages() {
            reporter.note(&format!("Side trips from here: {}.", stage.side_trips.join(", ")));
        }
    }

    fn offer_next(&self, solved: &str) -> Result<()> {
        let reporter = self.context.reporter;
        let dojang = &self.context.call.dojang;
        self.report_end_of_stage(solved);
        let next = if track::has(solved) { self.practice.next_on_track()? } else { None };
        let another = match next {
            Some(next) if self.is_watched => {
                format!("Ctrl-C and `{dojang} practice --next -w` for {next}")
            }
            Some(next) => format!("`{dojang} practice --next` for {next}"),
            None => format!("`{dojang} practice` for another"),
        };
        reporter.note(&format!("Next: `{dojang} show {solved} --editorial`, or {another}."));
        Ok(())
    }
}
