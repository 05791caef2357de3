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
use crate::features::practice::{coach, time_shipped_solution, Practice, Standing};
use crate::interface::report::{Event, ShownProblem};
use crate::support::disk::files;
use crate::support::error::{shown, Result};
use crate::support::locale::worded;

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

pub(super) fn refuse_if_sealed(problem: &Problem) -> Result<()> {
    problem.refuse_if_sealed("it has no hints and no coach")
}

impl Attempt<'_> {
    pub fn show_or_judge(&self, options: &PlanOptions) -> Result<Status> {
        let problem = load::with_cases(self.context, self.subject)?;
        // Under `--watch`, a contest may have started since the last round.
        refuse_if_sealed(&problem)?;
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

        let follow_up = &follow_up::commands(context, self.subject);
        match &coach::review(self.judge, plan, solution, outcome, context.locale)? {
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
        let locale = self.context.locale;
        let statement = Statement::of(problem, &self.judge.sample_answers(problem))?;
        let opened_stage = track::main_stage_of(name).filter(|stage| stage.problems[0] == name);
        if let Some(stage) = opened_stage {
            let language =
                self.context.learners_language(Some(&files::extension(self.path)), name)?;
            let lesson = &stage.lesson(locale, &language);
            reporter.report(Event::Taught { problem: name, stage, lesson });
            reporter.note("");
        }
        reporter.report(Event::Shown(&ShownProblem {
            problem,
            solution: None,
            statement: &statement,
            time_factors: self.judge.time_factors(problem),
            with_editorial: false,
            solution_to_read: None,
        }));
        reporter.note("");
        self.warn_of_missing_compiler(problem);
        reporter.note(&self.instructions(name, &statement, opened_stage.is_some()));
        Ok(())
    }

    fn instructions(&self, name: &str, statement: &Statement, has_shown_lesson: bool) -> String {
        let locale = self.context.locale;
        let dojang = &self.context.call.dojang;
        let practice = format!("{dojang} practice {name}");
        let path = shown(self.path);
        let mut text =
            worded!(locale, "Write your solution in {path}.", "{path} 파일에 코드를 작성하세요.");
        text += &if self.is_watched {
            worded!(locale, " Each save judges it.", " 저장할 때마다 채점합니다.")
        } else {
            worded!(locale, " `{practice}` judges it.", " `{practice}` 명령으로 채점합니다.")
        };
        if !statement.hints.is_empty() {
            text += &worded!(
                locale,
                " `{practice} --hint` gives a hint.",
                " 힌트는 `{practice} --hint`로 봅니다."
            );
        }
        if has_shown_lesson {
            text += &worded!(
                locale,
                " The lesson is above, and `{dojang} show {name} --lesson` shows it again.",
                " 위에 있는 강의는 `{dojang} show {name} --lesson`으로 다시 볼 수 있습니다."
            );
        }
        text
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
        let shipped = shipped.as_ref();
        let remarks = coach::remarks(self.judge, plan, self.subject.solution()?, outcome, shipped);
        self.context.reporter.report(Event::Solved {
            standing: &standing,
            cpu: outcome.peak().cpu,
            shipped,
            remarks: &remarks,
        });
        Ok(())
    }

    /// If the problem's whole stage is solved, suggests further material.
    fn report_end_of_stage(&self, solved: &str) -> Result<()> {
        let Some(stage) = track::main_stage_of(solved) else { return Ok(()) };
        let standings = self.practice.history().standings()?;
        let is_solved = |name: &&str| standings.get(*name).is_some_and(Standing::was_ever_solved);
        if !stage.problems.iter().all(is_solved) {
            return Ok(());
        }
        let reporter = self.context.reporter;
        let locale = self.context.locale;
        let number = stage.number;
        let more = stage.more_practice(locale);
        reporter.note(&worded!(
            locale,
            "That ends stage {number}. {more}",
            "{number}단계를 마쳤습니다. {more}"
        ));
        if !stage.side_trips.is_empty() && self.practice.may_show_stages() {
            let names = stage.side_trips.join(", ");
            reporter.note(&worded!(
                locale,
                "Side trips from here: {names}.",
                "이 단계의 선택 문제: {names}."
            ));
        }
        Ok(())
    }

    fn offer_next(&self, solved: &str) -> Result<()> {
        let locale = self.context.locale;
        let dojang = &self.context.call.dojang;
        self.report_end_of_stage(solved)?;
        let next = if track::has(solved) { self.practice.next_on_track()? } else { None };
        let another = match next {
            Some(next) if self.is_watched => worded!(
                locale,
                "Ctrl-C and `{dojang} practice --next -w` for {next}",
                "다음 문제({next})는 Ctrl-C 후 `{dojang} practice --next -w`"
            ),
            Some(next) => worded!(
                locale,
                "`{dojang} practice --next` for {next}",
                "다음 문제({next})는 `{dojang} practice --next`"
            ),
            None => worded!(
                locale,
                "`{dojang} practice` for another",
                "다른 문제는 `{dojang} practice`"
            ),
        };
        self.context.reporter.note(&worded!(
            locale,
            "Next: `{dojang} show {solved} --editorial`, or {another}.",
            "해설은 `{dojang} show {solved} --editorial`, {another}."
        ));
        Ok(())
    }
}
