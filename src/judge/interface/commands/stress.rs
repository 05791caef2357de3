//! `dojang stress`: runs a solution on generated inputs until one fails, or takes a case that it
//! fails. Then it shrinks that input, and saves it as a case.

use std::time::{Duration, SystemTime};

use super::context::Context;
use super::subject::Subject;
use super::{follow_up, load, settings, verdicts, Call, RunOptions, Target};
use crate::engine::data::misfit;
use crate::engine::grade::{Judge, Plan};
use crate::engine::problem::Problem;
use crate::engine::verdict::Status;
use crate::engine::workspace::Scope;
use crate::features::configure::Setting;
use crate::features::describe;
use crate::features::explain::Explainer;
use crate::features::stress::{
    self, FailingCase, Found, SearchOptions, SearchProgress, SearchResult, StressRefusal,
    StressSearch, StressTester, Trials, WrongReference, SEARCH_TIME,
};
use crate::interface::report::{shape, Conclusion, Event, StressFailure};
use crate::support::error::{fault, shown, Error};
use crate::support::process::Worker;

pub struct StressCommand {
    pub target: Target,
    pub options: RunOptions,
    /// The settings to keep in `problem.toml`.
    pub to_save: Vec<Setting>,
    pub seed: Option<u64>,
    pub runs: Option<usize>,
    pub time: Option<Duration>,
    pub max_size: Option<u32>,
}

/// What one run of the command works with.
struct Stressing<'a> {
    context: &'a Context<'a>,
    subject: &'a Subject<'a>,
    judge: &'a Judge<'a>,
    plan: &'a Plan<'a>,
    explainer: Explainer<'a>,
}

impl StressCommand {
    pub fn run(self, call: &Call) -> Result<Status, Error> {
        let session = call.open_session()?;
        let context = &Context::load(call)?;
        let subject = &Subject::one(context, &self.target, Scope::WithAttempts)?;
        let solution = subject.solution()?;
        settings::save(context, subject, &self.to_save)?;
        let problem = load::for_search(context, subject)?;
        let judge = &context.judge(&session, &self.options);
        let plan = &judge.plan(&problem, &self.options.plan)?;

        for validator in &problem.validators {
            if let Some(reason) = judge.reason_to_skip(&problem, &validator.source) {
                let path = shown(&validator.source.origin);
                call.reporter.warn(&format!("the validator {path} is not run: {reason}"));
            }
        }

        let stressing =
            Stressing { context, subject, judge, plan, explainer: Explainer::new(judge, solution) };
        let status = if self.options.plan.case_names.is_empty() {
            stressing.search(self.search_options(Some(SEARCH_TIME)))
        } else {
            stressing.shrink_case(self.search_options(None))
        };
        status.or_else(|refusal| report_refusal(context, subject, &problem, refusal))
    }

    fn search_options(&self, default_time: Option<Duration>) -> SearchOptions {
        // The default seed is below a million, so that a generator can read every seed of the run
        // with `atoi`.
        let fresh_seed = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().subsec_micros();
        let has_no_limit = self.time.is_none() && self.runs.is_none();
        SearchOptions {
            seed: self.seed.unwrap_or(fresh_seed.into()),
            runs: self.runs,
            time: if has_no_limit { default_time } else { self.time },
            max_size: self.max_size,
        }
    }
}

impl Stressing<'_> {
    fn search(&self, options: SearchOptions) -> Result<Status, StressRefusal> {
        let reporter = self.context.reporter;
        let solution = self.subject.solution()?;
        let tester = &StressTester::prepare(self.judge, self.plan, solution, options.time)?;
        // The number of runs has no bound, so only `--jobs` limits the number of workers.
        let mut workers = self.judge.workers(usize::MAX)?;
        let doubts = self.doubts(&tester.trials, &mut workers[0])?;

        let seed = options.seed;
        reporter.report(Event::Stressing { solution, tester, seed });
        let on_progress =
            &|progress: SearchProgress| reporter.report(Event::StressProgress(progress));
        let result = StressSearch { tester, options, on_progress }.run(&mut workers)?;
        Ok(self.conclude(&tester.trials, &mut workers[0], result, seed, doubts)?)
    }

    fn shrink_case(&self, options: SearchOptions) -> Result<Status, StressRefusal> {
        let reporter = self.context.reporter;
        let solution = self.subject.solution()?;
        let worker = &mut Worker::new(self.judge.builder.session)?;
        let mut case = FailingCase::prepare(self.judge, self.plan, solution, worker, &options)?;
        let doubts = self.doubts(&case.trials, worker)?;
        let on_progress =
            &|progress: SearchProgress| reporter.report(Event::StressProgress(progress));
        let result = case.shrink(worker, &options, on_progress)?;
        Ok(self.conclude(&case.trials, worker, result, options.seed, doubts)?)
    }

    /// Reasons to doubt the reference or the shape, which are not enough to refuse them.
    fn doubts(&self, trials: &Trials, worker: &mut Worker) -> Result<Vec<String>, StressRefusal> {
        let mut doubts = Vec::new();
        if let Some(mistake) = trials.check_reference(worker)? {
            doubts.push(format!("{}, so do not trust its answers", wrong_reference(&mistake)));
        }
        if let Some(written) = &trials.problem().shape {
            if let Some(misfit) = describe::misfit_of_all(trials.problem(), written)? {
                doubts.push(format!(
                    "no case fits the shape, so its inputs may be illegal: {}",
                    shape::misfit(&misfit)
                ));
            }
        }
        Ok(doubts)
    }

    fn conclude(
        &self,
        trials: &Trials,
        worker: &mut Worker,
        result: SearchResult,
        seed: u64,
        doubts: Vec<String>,
    ) -> Result<Status, Error> {
        let reporter = self.context.reporter;
        let stats = &result.stats;
        let Some(found) = result.found else {
            self.warn(&doubts);
            reporter.report(Event::Stressed { stats, seed, failure: None });
            return Ok(Status::Passed);
        };
        let failure = self.save_if_trusted(trials, worker, found)?;
        reporter.report(Event::Stressed { stats, seed, failure: Some(&failure) });
        // These come last, where they are read together with the verdict.
        self.warn(&doubts);
        if let Some(written) = &trials.problem().shape {
            if let Some(misfit) = misfit(written, &failure.counterexample.files.input)? {
                reporter.warn(&format!("this input does not fit the shape, at {misfit}"));
            }
        }
        Ok(match failure.conclusion {
            Conclusion::Saved { .. } => Status::Failed,
            Conclusion::Unconfirmed { .. } => Status::Fault,
        })
    }

    /// Explains the failure, and saves its input as a case unless that may be illegal.
    fn save_if_trusted(
        &self,
        trials: &Trials,
        worker: &mut Worker,
        found: Found,
    ) -> Result<StressFailure, Error> {
        let Stressing { context, subject, explainer, .. } = self;
        let Found { mut counterexample, first_length, untrusted_guess } = found;
        let conclusion = match untrusted_guess {
            Some(guess) => {
                stress::explain(trials, explainer, worker, &mut counterexample);
                let keep =
                    follow_up::keep_shape(context, subject, trials.problem(), &guess, "stress");
                Conclusion::Unconfirmed { guess, keep }
            }
            None => {
                let spare_folder = &load::spare_cases_folder(context, subject);
                let saved =
                    stress::save(trials, explainer, worker, &mut counterexample, spare_folder)?;
                let mut follow_up =
                    follow_up::for_saved(context, subject, [&saved.case.input], spare_folder);
                // The failing input has just been saved, so there is no need to suggest `dojang add`.
                follow_up.add = None;
                Conclusion::Saved { saved, follow_up }
            }
        };
        Ok(StressFailure { counterexample, first_length, conclusion })
    }

    fn warn(&self, doubts: &[String]) {
        for doubt in doubts {
            self.context.reporter.warn(doubt);
        }
    }
}

fn report_refusal(
    context: &Context,
    subject: &Subject,
    problem: &Problem,
    refusal: StressRefusal,
) -> Result<Status, Error> {
    match refusal {
        StressRefusal::Halted(halt) => verdicts::report_halt(context, subject, problem, halt),
        StressRefusal::NoGenerator { folder, reason } => {
            let file = match folder {
                Some(folder) => shown(&folder.join("gen.*")),
                None => "a program for --generator FILE".to_string(),
            };
            let why = shape::why_no_guess(reason);
            let next_step = format!(
                "describe the input, as in --shape 'n:1..100; a[n]:1..1e9', or write {file}, which \
                 prints one input for `gen SEED SIZE`"
            );
            Err(fault!(Usage, "there is no generator, and no shape can be guessed, since {why}")
                .next_step(next_step))
        }
        StressRefusal::SolutionIsReference => {
            Err(fault!(Usage, "the solution is its own reference, which would test nothing")
                .next_step("name another with --reference FILE"))
        }
        StressRefusal::WrongReference(mistake) => {
            Err(fault!(Program, "{}", wrong_reference(&mistake))
                .next_step("mend it, or name another with --reference FILE"))
        }
    }
}

fn wrong_reference(WrongReference { reference, result }: &WrongReference) -> String {
    format!("{reference} is itself wrong on {} ({})", result.name, result.message)
}
