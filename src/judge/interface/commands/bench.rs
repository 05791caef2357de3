//! `dojang bench`

use super::context::Context;
use super::{Call, Judging, Target};
use crate::engine::grade::Solution;
use crate::engine::problem::Source;
use crate::engine::verdict::Status;
use crate::engine::workspace::Scope;
use crate::features::bench::{bench, Entrant};
use crate::interface::report::Event;
use crate::support::disk::files;
use crate::support::error::{fault, Result};
use crate::support::process::Session;

pub struct Bench {
    pub target: Target,
    pub judging: Judging,
    pub rounds: Option<usize>,
}

impl Bench {
    pub fn run(self, call: &Call) -> Result<Status> {
        let session = Session::open()?;
        let context = Context::load(call)?;
        let (subject, judge) =
            (context.subject(&self.target, Scope::Own)?, context.judge(&session, self.judging));
        let problem = judge.settle(context.problem(&subject)?)?;

        let given = &self.target.solutions;
        let own = subject
            .name
            .as_ref()
            .and_then(|name| context.solutions().ok()?.meant(name, Scope::Own));
        let accepted = problem.submissions.iter().filter(|it| it.is_accepted).filter(|it| {
            let obstacle = judge.reason_to_skip(&problem, &it.source);
            obstacle
                .map(|reason| call.reporter.warn(&format!("{} is skipped: {reason}", it.label)))
                .is_none()
        });
        let sources = own
            .as_deref()
            .map(Source::file)
            .into_iter()
            .chain(accepted.map(|it| it.source.clone()));
        let is_given = |it: &Source| {
            given
                .iter()
                .filter_map(Solution::origin)
                .any(|path| files::is_same_file(path, &it.origin))
        };
        let solutions: Vec<Solution> =
            sources.filter(|it| !is_given(it)).map(Solution::from).chain(given.clone()).collect();
        if solutions.is_empty() {
            return Err(fault!(
                "{} has no solution to time; name some with --solution FILE",
                problem.name
            ));
        }

        let on_run =
            |round, solution: &str| call.reporter.report(Event::BenchRound { round, solution });
        let entrants = bench(&judge, &problem, &solutions, self.rounds, &on_run)?;
        call.reporter.report(Event::Benched(&problem, &entrants));
        Ok(entrants.iter().map(Entrant::status).max().unwrap_or(Status::Fault))
    }
}
