//! Judging one solution with the usual report, which several commands do.

use std::path::Path;

use super::context::Context;
use super::subject::Subject;
use crate::engine::data::CaseFiles;
use crate::engine::grade::{CaseResult, Halt, Judge, Observer, Outcome, Solution, Tester};
use crate::engine::problem::{Case, Problem};
use crate::engine::verdict::Status;
use crate::engine::workspace::Scope;
use crate::features::explain::{self, Explainer};
use crate::interface::report::{Commands, Event, Reporter};
use crate::support::error::{shown, Result};
use crate::support::formats::shell::quote;
use crate::support::process::Worker;

/// Reports each case, and has the failures explained.
struct Narrator<'a> {
    reporter: &'a dyn Reporter,
    explainer: Explainer,
}

impl Observer for Narrator<'_> {
    fn examine(&self, tester: &Tester, case: &Case, result: &mut CaseResult) {
        self.explainer.read(tester, case, result);
    }

    fn graded(&self, result: &CaseResult) {
        self.explainer.consider(result);
        self.reporter.report(Event::Graded(result));
    }

    fn conclude(
        &self,
        tester: &Tester,
        worker: &mut Worker,
        files: &[CaseFiles],
        outcome: &mut Outcome,
    ) {
        self.explainer.conclude(tester, worker, files, outcome);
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
        self.reporter.report(Event::Judging {
            problem,
            solution: &solution.label(),
            limits,
            is_verbose: judge.verbose,
        });
        let narrator = Narrator { reporter: self.reporter, explainer: Explainer::new(solution) };
        let outcome = judge.test(problem, solution, &narrator)?;
        let unbuilt =
            solution.origin().filter(|_| matches!(outcome.halt, Some(Halt::DidNotCompile(_))));
        Ok(Outcome { hint: unbuilt.and_then(explain::of_compile_error), ..outcome })
    }

    pub fn conclude(&self, subject: &Subject, outcome: &Outcome) -> Status {
        self.reporter.report(Event::Judged(outcome, &self.commands(subject, None)));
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
    pub fn commands(&self, subject: &Subject, data: Option<&Path>) -> Commands {
        let option = |name: &str, path: &Path| format!("{name} {}", quote(&shown(path)));
        let is_only_one = |name: &String| {
            let meant = |scope| self.solutions().ok()?.meant(name, scope);
            [Scope::Own, Scope::WithAttempts]
                .into_iter()
                .all(|it| meant(it).as_deref() == subject.source())
        };
        let is_implied =
            !subject.target.solutions.is_empty() || subject.name.as_ref().is_some_and(is_only_one);
        let is_kept = |word: &&String| data.is_none() || !word.starts_with("--data ");

        let mut words = vec![self.call.dojang.clone(), "test".to_string()];
        words.extend(subject.name.as_deref().map(quote));
        words.extend(self.call.to_repeat.iter().filter(is_kept).cloned());
        words.extend(
            subject.source().filter(|_| !is_implied).map(|path| option("--solution", path)),
        );
        words.extend(data.map(|folder| option("--data", folder)));
        let place = match (&subject.name, &subject.target.data) {
            (name, Some(data)) => Vec::from_iter(
                name.as_deref().map(quote).into_iter().chain([option("--data", data)]),
            )
            .join(" "),
            (Some(name), None) => quote(name),
            (None, None) => quote(&subject.source().map(shown).unwrap_or_default()),
        };
        Commands { test: words.join(" "), add: format!("{} add {place}", self.call.dojang) }
    }
}
