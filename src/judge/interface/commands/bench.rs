//! `dojang bench`: times a problem's accepted solutions against each other.

use super::context::Context;
use super::subject::Subject;
use super::{load, Call, RunOptions, Target};
use crate::engine::grade::Solution;
use crate::engine::verdict::Status;
use crate::engine::workspace::Scope;
use crate::features::bench::{bench, lineup, BenchResult};
use crate::interface::report::Event;
use crate::support::error::{fault, Result};

pub struct BenchCommand {
    pub target: Target,
    pub options: RunOptions,
    pub rounds: Option<usize>,
}

impl BenchCommand {
    pub fn run(self, call: &Call) -> Result<Status> {
        let session = call.open_session()?;
        let context = Context::load(call)?;
        let subject = Subject::one(&context, &self.target, Scope::Own)?;
        let problem = load::with_cases(&context, &subject)?;
        let judge = context.judge(&session, &self.options);
        let plan = judge.plan(&problem, &self.options.plan)?;

        let own_solution = subject.own_solution(&context);
        let lineup = lineup(&judge, &problem, own_solution.as_deref(), &self.target.solutions);
        for (submission, reason) in &lineup.skipped {
            call.reporter.warn(&format!("{} is skipped: {reason}", submission.label));
        }
        if lineup.solutions.is_empty() {
            return Err(fault!(Usage, "{} has no solution to time", problem.name)
                .next_step("name some with --solution FILE"));
        }

        let on_turn =
            |round, solution: &Solution| call.reporter.report(Event::BenchTurn { round, solution });
        let results = bench(&judge, &plan, lineup.solutions, self.rounds, &on_turn)?;
        call.reporter.report(Event::Benched { plan: &plan, results: &results });
        Ok(results.iter().map(BenchResult::status).max().unwrap_or(Status::Fault))
    }
}
