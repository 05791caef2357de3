//! `dojang stress`

use std::time::{Duration, SystemTime};

use super::context::Context;
use super::{Call, Judging, Target};
use crate::engine::verdict::Status;
use crate::engine::workspace::{scaffold, Scope};
use crate::features::explain::Explainer;
use crate::features::stress::{self, Plan, Trial};
use crate::interface::report::{Event, Saved};
use crate::support::error::Result;
use crate::support::process::Session;

const DEFAULT_TIME: Duration = Duration::from_secs(10);

pub struct Stress {
    pub target: Target,
    pub judging: Judging,
    pub seed: Option<u64>,
    pub runs: Option<usize>,
    pub time: Option<Duration>,
    pub max_size: Option<u32>,
}

impl Stress {
    pub fn run(self, call: &Call) -> Result<Status> {
        let session = Session::open()?;
        let (context, reporter) = (Context::load(call)?, call.reporter);
        let (subject, judge) = (
            context.subject(&self.target, Scope::WithAttempts)?,
            context.judge(&session, self.judging),
        );
        let (problem, solution) = (context.problem_to_add_to(&subject)?, subject.solution()?);
        let (problem, plan) = (judge.settle(problem)?, self.plan());
        let trial = match Trial::prepare(&judge, &problem, solution, plan.time) {
            Ok(trial) => trial,
            Err(halt) => return context.conclude_halted(&subject, &problem, halt),
        };
        let (mut workers, seed) = (judge.workers(usize::MAX)?, plan.seed);
        trial.vet_reference(&mut workers[0])?;
        reporter.report(Event::Stressing { solution: &solution.label(), trial: &trial, seed });
        let search = stress::Stress {
            trial,
            plan,
            on_progress: &|stage| reporter.report(Event::StressStage(stage)),
        };
        let mut findings = search.run(&mut workers)?;
        let Some((failure, _)) = &mut findings.failure else {
            reporter.report(Event::Stressed { findings: &findings, seed, saved: None });
            return Ok(Status::Passed);
        };

        let spare = context.folder_for_findings(&subject);
        let folder = problem.about.cases_folder.as_ref().unwrap_or(&spare);
        if problem.about.cases_folder.is_none() {
            scaffold::point_at_package(folder, &problem.about.folder)?;
        }
        let saved = stress::save(&failure.files(), folder)?;
        // The failure stands even if this is cut short.
        let lone = search
            .trial
            .explain(&Explainer::new(solution), &mut workers[0], failure)
            .ok()
            .flatten();
        let lone = lone.map(|files| stress::save(&files, folder)).transpose()?;
        let commands = &context.commands(&subject, (*folder == spare).then_some(folder));
        let saved = Some(Saved { case: &saved, lone: lone.as_ref(), commands });
        reporter.report(Event::Stressed { findings: &findings, seed, saved });
        Ok(Status::Failed)
    }

    fn plan(&self) -> Plan {
        // Small, so that a generator can read every seed of the run with `atoi`.
        let fresh_seed = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().subsec_micros();
        Plan {
            seed: self.seed.unwrap_or(fresh_seed.into()),
            runs: self.runs,
            time: self.time.or(self.runs.is_none().then_some(DEFAULT_TIME)),
            max_size: self.max_size.unwrap_or(100),
        }
    }
}
