//! What only running a package's own submissions can tell: its time limit, and whether the judge
//! has understood its rules.
//!
//! Both take long to find out, so each result is kept as a [`CachedCalibration`].

mod cached;

use std::time::Duration;

use super::{CaseResult, Halt, Judge, Observer, Plan, Progress, Solution, StopRule, Unobserved};
use crate::engine::data::CaseCache;
use crate::engine::problem::{CaseId, Problem, Source, Submission};
use crate::engine::verdict::Verdict;
use crate::support::error::{fault, Result};
use cached::CachedCalibration;

/// What running the timed submissions has shown.
struct Timing {
    /// The longest CPU time of one case.
    slowest: Duration,
    /// Whether some run exceeded the memory limit or the output limit.
    met_size_limit: bool,
}

impl Judge<'_> {
    /// The most CPU time that any submission which must not time out takes on one case.
    pub(super) fn slowest_submission(&self, problem: &Problem) -> Result<Duration> {
        let submissions = self.timed_submissions(problem);
        let mut plan = Plan::with_ample_time(problem, Vec::new());
        // Only times count here, and a checker can take longer than all the runs together.
        plan.runs_checker = false;

        let calibration = CachedCalibration::new(self, "times", &plan, &submissions)?;
        // If the memory or the output limit ended a run, the time holds only under those limits.
        // It is then stored with this suffix. A time with another suffix fails to parse.
        let suffix = format!(" under {:?}", (problem.limits.memory, problem.limits.output));
        if let Some(stored) = calibration.read() {
            if let Ok(micros) = stored.strip_suffix(&suffix).unwrap_or(&stored).parse() {
                return Ok(Duration::from_micros(micros));
            }
        }
        let timing = self.quiet().measure(plan.clone(), &submissions)?;
        let mut result = timing.slowest.as_micros().to_string();
        if timing.met_size_limit {
            result += &suffix;
        }
        calibration.write(&result)?;
        Ok(timing.slowest)
    }

    /// Rules that were only inferred are trusted once the package's own solution passes by them.
    pub(super) fn confirm_inferred_rules(&self, problem: &Problem) -> Result<()> {
        let Some(own) = problem.submissions.first() else { return Ok(()) };
        // A case that the user has added may lack its answer or have a wrong one. That says nothing
        // about the package's rules.
        let mut cases: Vec<CaseId> = (0..problem.cases.len()).collect();
        cases.retain(|&id| !problem.cases[id].is_users);
        if cases.is_empty() {
            return Ok(());
        }
        let mut plan = Plan::with_ample_time(problem, cases);
        plan.stop_rule = StopRule::AtFirstFailure;

        let submissions = [own];
        let calibration = CachedCalibration::new(self, "understood", &plan, &submissions)?;
        if calibration.read().is_some() {
            return Ok(());
        }
        let outcome = self.quiet().test(&plan, &Solution::from(own.source.clone()), &Unobserved)?;
        let name = &problem.name;
        if let Some(halt) = outcome.halt.clone() {
            return Err(halt.into_error());
        }
        if let Some(case) = outcome.first_failure() {
            let error = fault!(
                Unsupported,
                "{name} is not understood: its own solution {} gets {} on {}, so it needs rules \
                 that its files do not show",
                own.label,
                case.verdict.code(),
                case.name
            );
            return Err(error.with_output(&case.message));
        }
        calibration.write("confirmed")
    }

    /// The submissions that set the time limit and can run here. Some languages are slower here
    /// than in the contest, such as CPython in place of PyPy. Submissions in those languages count
    /// only if no accepted submission is in another language.
    fn timed_submissions<'p>(&self, problem: &'p Problem) -> Vec<&'p Submission> {
        let mut timed = Vec::new();
        let mut slower_here = Vec::new();
        for submission in &problem.submissions {
            let source = &submission.source;
            if submission.timed_cases.is_empty()
                || self.builder.reason_it_cannot_run(source).is_some()
            {
                continue;
            }
            let language = self.builder.languages.of(source);
            if language.is_ok_and(|language| language.rules.is_slower_here(&language.run)) {
                slower_here.push(submission);
            } else {
                timed.push(submission);
            }
        }
        if !timed.iter().any(|submission| submission.is_accepted) {
            timed.extend(slower_here);
        }
        timed
    }

    /// Runs each submission on its timed cases.
    fn measure(&self, mut plan: Plan, submissions: &[&Submission]) -> Result<Timing> {
        let sources: Vec<&Source> = submissions.iter().map(|timed| &timed.source).collect();
        self.build_ahead(&plan, &sources);

        let mut slowest = Duration::ZERO;
        let mut has_any_run_finished = false;
        let mut met_size_limit = false;
        let mut first_halt = None;
        let mut first_message = None;
        for submission in submissions {
            (self.progress)(Progress::Timing(&submission.label));
            plan.cases.clone_from(&submission.timed_cases);
            let solution = Solution::from(submission.source.clone());
            let outcome = self.test(&plan, &solution, &StopAtTimeout)?;
            for case in &outcome.cases {
                met_size_limit |=
                    matches!(case.verdict, Verdict::MemoryLimit | Verdict::OutputLimit);
                match case.verdict {
                    Verdict::TimeLimit | Verdict::JudgeError => {
                        first_message.get_or_insert_with(|| case.message.clone());
                    }
                    // Such a run needs at least this time. It cannot set a limit alone, since a
                    // script that lacks a module here dies at once on every case.
                    Verdict::RuntimeError | Verdict::MemoryLimit | Verdict::OutputLimit => {
                        first_message.get_or_insert_with(|| case.message.clone());
                        slowest = slowest.max(case.usage.cpu);
                    }
                    _ => {
                        has_any_run_finished = true;
                        slowest = slowest.max(case.usage.cpu);
                    }
                }
            }
            first_halt = first_halt.or(outcome.halt);
        }
        if has_any_run_finished {
            return Ok(Timing { slowest, met_size_limit });
        }
        let trouble = match first_halt {
            Some(Halt::DidNotCompile(compiler_output)) => compiler_output,
            // No time limit that the user could give would mend this.
            Some(halt) => return Err(halt.into_error()),
            None => first_message.unwrap_or_default(),
        };
        let error = fault!(
            Unsupported,
            "{} states no time limit, and has no accepted submission that runs here to work one \
             out from",
            plan.problem.name
        );
        let next_step = "give --time-limit SECONDS; `dojang test` keeps it if you add --save";
        Err(error.next_step(next_step).with_output(trouble))
    }

    /// A judge that shows neither the cases nor the warnings of a package's own solutions.
    fn quiet(&self) -> Judge<'_> {
        let progress = |progress: Progress| match progress {
            Progress::Warnings(_) | Progress::Running { .. } => {}
            other => (self.progress)(other),
        };
        Judge {
            builder: self.builder.clone(),
            case_cache: CaseCache::default(),
            progress: Box::new(progress),
            jobs: self.jobs,
        }
    }
}

/// Gives up on a submission at its first timeout, since each timeout costs the whole ample limit.
struct StopAtTimeout;

impl Observer for StopAtTimeout {
    fn should_stop(&self, results: &[CaseResult]) -> bool {
        results.last().is_some_and(|case| case.verdict == Verdict::TimeLimit)
    }
}
