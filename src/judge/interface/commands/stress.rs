//! `dojang stress`: runs a solution on generated inputs until one fails, then shrinks that input
//! and saves it as a case.

use std::time::{Duration, SystemTime};

use super::context::Context;
use super::subject::Subject;
use super::{follow_up, load, verdicts, Call, RunOptions, Target};
use crate::engine::problem::Problem;
use crate::engine::verdict::Status;
use crate::engine::workspace::Scope;
use crate::features::explain::Explainer;
use crate::features::stress::{self, SearchOptions, StressRefusal, StressSearch, StressTester};
use crate::interface::report::{Event, StressFailure};
use crate::support::error::{fault, shown, Result};
use crate::support::process::Session;

const DEFAULT_TIME: Duration = Duration::from_secs(10);
const DEFAULT_MAX_SIZE: u32 = 100;

pub struct StressCommand {
    pub target: Target,
    pub options: RunOptions,
    pub seed: Option<u64>,
    pub runs: Option<usize>,
    pub time: Option<Duration>,
    pub max_size: Option<u32>,
}

impl StressCommand {
    pub fn run(self, call: &Call) -> Result<Status> {
        let session = Session::open()?;
        let context = Context::load(call)?;
        let reporter = call.reporter;
        let subject = Subject::one(&context, &self.target, Scope::WithAttempts)?;
        // A folder of cases that does not exist yet is made when the first failure is saved.
        let problem = match &self.target.data {
            Some(folder) if !folder.exists() => load::without_cases(&context, &subject)?,
            _ => load::with_cases(&context, &subject)?,
        };
        let solution = subject.solution()?;
        let judge = context.judge(&session, &self.options);
        let plan = judge.plan(&problem, &self.options.plan)?;

        let options = self.search_options();
        let seed = options.seed;
        let tester = match StressTester::prepare(&judge, &plan, solution, options.time) {
            Ok(tester) => tester,
            Err(refusal) => return report_refusal(&context, &subject, &problem, refusal),
        };
        // The number of runs has no bound, so only `--jobs` limits the number of workers.
        let mut workers = judge.workers(usize::MAX)?;
        if let Err(refusal) = tester.check_reference(&mut workers[0]) {
            return report_refusal(&context, &subject, &problem, refusal);
        }

        reporter.report(Event::Stressing { solution, tester: &tester, seed });
        let on_progress =
            &|progress: stress::SearchProgress| reporter.report(Event::StressProgress(progress));
        let result = StressSearch { tester: &tester, options, on_progress }.run(&mut workers)?;
        let stats = &result.stats;
        let Some(mut counterexample) = result.counterexample else {
            reporter.report(Event::Stressed { stats, seed, failure: None });
            return Ok(Status::Passed);
        };

        let spare_folder = load::spare_cases_folder(&context, &subject);
        let explainer = Explainer::new(&judge, solution);
        let saved =
            stress::save(&tester, &explainer, &mut workers[0], &mut counterexample, &spare_folder)?;
        let other_cases = if saved.case.input.starts_with(&spare_folder) {
            Some(spare_folder.as_path())
        } else {
            None
        };
        let mut follow_up = follow_up::commands(&context, &subject, other_cases);
        // The failing input has just been saved, so there is no need to suggest `dojang add`.
        follow_up.add = None;
        let failure = StressFailure {
            counterexample: &counterexample,
            first_length: result.first_length,
            saved: &saved,
            follow_up: &follow_up,
        };
        reporter.report(Event::Stressed { stats, seed, failure: Some(&failure) });
        Ok(Status::Failed)
    }

    fn search_options(&self) -> SearchOptions {
        // The default seed is below a million, so that a generator can read every seed of the run
        // with `atoi`.
        let fresh_seed = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().subsec_micros();
        let has_no_limit = self.time.is_none() && self.runs.is_none();
        let time = if has_no_limit { Some(DEFAULT_TIME) } else { self.time };
        SearchOptions {
            seed: self.seed.unwrap_or(fresh_seed.into()),
            runs: self.runs,
            time,
            max_size: self.max_size.unwrap_or(DEFAULT_MAX_SIZE),
        }
    }
}

fn report_refusal(
    context: &Context,
    subject: &Subject,
    problem: &Problem,
    refusal: StressRefusal,
) -> Result<Status> {
    match refusal {
        StressRefusal::Halted(halt) => verdicts::report_halt(context, subject, problem, halt),
        StressRefusal::NoGenerator { folder } => {
            let file = match folder {
                Some(folder) => shown(&folder.join("gen.*")),
                None => "a program".to_string(),
            };
            Err(fault!(Usage, "there is no generator").next_step(format!(
                "write {file}, which prints one input for `gen SEED SIZE`, and name any other with --generator FILE"
            )))
        }
        StressRefusal::SolutionIsReference => {
            Err(fault!(Usage, "the solution is its own reference, which would test nothing")
                .next_step("name another with --reference FILE"))
        }
        StressRefusal::WrongReference { reference, result } => Err(fault!(
            Program,
            "{reference} is itself wrong on {} ({})",
            result.name,
            result.message
        )
        .next_step("mend it, or name another with --reference FILE")),
    }
}
