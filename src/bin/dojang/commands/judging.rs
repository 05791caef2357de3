//! Judging one solution with the usual report, which several commands do.

use super::context::{Context, Subject};
use crate::error::{shown, Result};
use crate::formats::shell::quote;
use crate::grade::{Halt, Judge, Outcome, Solution};
use crate::model::Status;
use crate::report::test::{conclude, CaseTable};
use crate::workspace::{Case, Problem};

/// Prints the heading and a line for each case. [`Context::conclude`] prints the rest.
pub fn judge_aloud(
    context: &Context,
    judge: &Judge,
    problem: &Problem,
    solution: &Solution,
    label: &str,
    cases: &[Case],
) -> Result<Outcome> {
    let table = CaseTable::begin(
        context.console,
        &problem.name,
        label,
        &judge.limits(&problem.settings, solution),
        cases,
    );
    let outcome = judge.test(problem, solution, cases, &|result| table.row(result))?;
    Ok(Outcome { solution: label.to_string(), ..outcome })
}

impl Context<'_> {
    /// `extra` are options that the command to repeat a case needs, besides the user's own.
    pub fn conclude(&self, subject: &Subject, outcome: &Outcome, extra: &[String]) -> Status {
        conclude(self.console, outcome, &|case| self.command_to_repeat(subject, extra, case));
        outcome.status()
    }

    /// For a solution that never got as far as running.
    pub fn conclude_halted(
        &self,
        problem: &Problem,
        solution: &Solution,
        halt: Halt,
    ) -> Result<Status> {
        match halt {
            Halt::Error(error) => Err(error),
            halt => {
                let outcome =
                    Outcome { solution: solution.label(), ..Outcome::halted(&problem.name, halt) };
                if self.options.json {
                    self.console.json(&crate::report::json::problems([
                        crate::report::json::outcome(&outcome),
                    ]));
                }
                Ok(self.conclude(&None, &outcome, &[]))
            }
        }
    }

    pub fn command_to_repeat(&self, subject: &Subject, extra: &[String], case: &str) -> String {
        let start = [self.options.invocation.clone(), "test".to_string()]
            .into_iter()
            .chain(subject.as_deref().map(quote));
        let case = if case.starts_with('-') {
            format!("--case={}", quote(case))
        } else {
            format!("--case {}", quote(case))
        };
        start
            .chain(self.options.to_repeat.iter().chain(extra).cloned())
            .chain([case])
            .collect::<Vec<_>>()
            .join(" ")
    }
}

/// An option with a path, as it would be typed.
pub fn path_option(name: &str, path: &std::path::Path) -> String {
    format!("{name} {}", quote(&shown(path)))
}
