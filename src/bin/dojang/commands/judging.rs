//! Judging one solution with the usual report, which several commands do.

use std::path::Path;

use super::context::Context;
use super::subject::Subject;
use crate::error::{shown, Result};
use crate::formats::shell::quote;
use crate::grade::{CaseResult, Halt, Judge, Observer, Outcome, Solution};
use crate::model::Status;
use crate::problem::Problem;
use crate::report::Event;
use crate::workspace::Scope;

impl Observer for Context<'_> {
    fn graded(&self, result: &CaseResult) {
        self.reporter.report(Event::Graded(result));
    }

    fn wants_transcript(&self) -> bool {
        self.reporter.wants_transcript()
    }
}

impl Context<'_> {
    /// Reports the heading and each case. [`Context::conclude`] reports the rest.
    pub fn judge_aloud(
        &self,
        judge: &Judge,
        problem: &Problem,
        solution: &Solution,
    ) -> Result<Outcome> {
        let limits = judge.limits(problem, solution);
        self.reporter.report(Event::Judging { problem, solution: &solution.label(), limits });
        judge.test(problem, solution, self)
    }

    pub fn conclude(&self, subject: &Subject, outcome: &Outcome) -> Status {
        let repeat = &|case: &str| self.command_to_repeat(subject, None, case);
        self.reporter.report(Event::Judged { outcome, repeat });
        outcome.status()
    }

    /// For a solution that never got as far as running.
    pub fn conclude_halted(
        &self,
        subject: &Subject,
        problem: &Problem,
        halt: Halt,
    ) -> Result<Status> {
        if let Halt::Error(error) = halt {
            return Err(error);
        }
        let outcome = Outcome::new(&problem.name, subject.solution()?.label());
        Ok(self.conclude(subject, &Outcome { halt: Some(halt), ..outcome }))
    }

    /// `data` is the folder of the case, if the user's own options would not find it.
    pub fn command_to_repeat(&self, subject: &Subject, data: Option<&Path>, case: &str) -> String {
        let option = |name: &str, path: &Path| format!("{name} {}", quote(&shown(path)));
        let is_only_one = |name: &String| {
            let meant = |scope| self.solutions().ok()?.meant(name, scope);
            [Scope::Own, Scope::WithAttempts]
                .into_iter()
                .all(|it| meant(it).as_deref() == subject.source())
        };
        let is_implied =
            !subject.target.solutions.is_empty() || subject.name.iter().all(is_only_one);
        let is_kept = |word: &&String| data.is_none() || !word.starts_with("--data ");

        let mut words = vec![self.call.dojang.clone(), "test".to_string()];
        words.extend(subject.name.as_deref().map(quote));
        words.extend(self.call.to_repeat.iter().filter(is_kept).cloned());
        words.extend(
            subject.source().filter(|_| !is_implied).map(|path| option("--solution", path)),
        );
        words.extend(data.map(|folder| option("--data", folder)));
        words.push(format!(
            "--case{}{}",
            if case.starts_with('-') { "=" } else { " " },
            quote(case)
        ));
        words.join(" ")
    }
}
