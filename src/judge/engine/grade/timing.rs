//! What only running a package's own submissions can tell: its time limit, and whether we have
//! understood it.

use std::fs;
use std::path::Path;
use std::time::Duration;

use super::{CaseResult, Judge, Observer, Progress};
use crate::engine::problem::{
    Check, Comparison, Flow, Helper, Mode, Problem, ProblemLimits, Submission, TimeLimit,
};
use crate::engine::verdict::Verdict;
use crate::support::disk::cache::{self, Digest};
use crate::support::disk::files;
use crate::support::disk::write::Draft;
use crate::support::error::{fault, Result};

/// A submission that takes longer on one case is left out.
const PATIENCE: Duration = Duration::from_secs(60);

impl Judge<'_> {
    /// Makes a problem ready to judge by.
    pub fn settle(&self, problem: Problem) -> Result<Problem> {
        let problem = self.with_time_limit(problem)?;
        if problem.policy.has_inferred_rules {
            self.try_own_solution(&problem)?;
        }
        Ok(problem)
    }

    /// Rules that were only inferred are trusted once the package's own solution passes by them.
    fn try_own_solution(&self, problem: &Problem) -> Result<()> {
        let Some(own) = problem.submissions.first() else { return Ok(()) };
        let key = Digest::of((key(problem, &[own]), format!("{:?}", problem.flow))).to_hex();
        let mark = cache::folder("understood")?.join(key);
        if mark.exists() && !self.builder.rebuild {
            return Ok(());
        }
        let (plain, mut trial) = self.patient(problem);
        trial.listed = (0..trial.cases.len()).collect();
        let outcome =
            Judge { fail_fast: true, ..plain }.test(&trial, &own.source.clone().into(), &())?;
        match (&outcome.halt, outcome.first_failure()) {
            (Some(halt), _) => Err(fault!("{} cannot be judged: {}", problem.name, halt.message())),
            (None, Some(case)) => Err(fault!(
                "{} is not understood: its own solution {} gets {} on {}, so it needs rules that its files do not show\n{}",
                problem.name, own.label, case.verdict.code(), case.name, case.message
            )),
            (None, None) => Draft::of(&mark, b"").and_then(|it| it.replace(&mark)).map_err(cache::advise),
        }
    }

    /// A quiet judge, and the problem with ample time and no groups.
    fn patient(&self, problem: &Problem) -> (Judge<'_>, Problem) {
        let progress = Box::new(|progress: Progress| match progress {
            Progress::Warnings(_) | Progress::Running { .. } => {}
            progress => (self.progress)(progress),
        });
        let (builder, case_cache) = (self.builder.clone(), Default::default());
        let limits = ProblemLimits { time: TimeLimit::Stated(PATIENCE), ..problem.limits.clone() };
        (
            Judge {
                builder,
                case_cache,
                progress,
                jobs: self.jobs,
                debug: false,
                fail_fast: false,
                verbose: false,
            },
            Problem { limits, groups: None, ..problem.clone() },
        )
    }

    /// The same problem, with a time limit that is known. The measurement is made once, and kept
    /// until a case or a submission changes.
    pub fn with_time_limit(&self, problem: Problem) -> Result<Problem> {
        let TimeLimit::Derived { multiplier, resolution } = problem.limits.time else {
            return Ok(problem);
        };
        let submissions = self.timed_submissions(&problem);
        let path = cache::folder("times")?.join(key(&problem, &submissions));
        let kept = fs::read_to_string(&path).ok().filter(|_| !self.builder.rebuild);
        let slowest = match kept.and_then(|micros| micros.parse().ok()) {
            Some(micros) => Duration::from_micros(micros),
            None => {
                let slowest = self.slowest_run(&problem, &submissions)?;
                let draft = Draft::of(&path, slowest.as_micros().to_string().as_bytes());
                draft.and_then(|draft| draft.replace(&path)).map_err(cache::advise)?;
                slowest
            }
        };
        let steps = (slowest.as_secs_f64() * multiplier / resolution.as_secs_f64()).ceil().max(1.0);
        let time = TimeLimit::Measured(resolution.mul_f64(steps));
        Ok(Problem { limits: ProblemLimits { time, ..problem.limits }, ..problem })
    }

    /// Those that can run here. A language that is slower here than in the contest counts only
    /// if there is no other.
    fn timed_submissions<'p>(&self, problem: &'p Problem) -> Vec<&'p Submission> {
        let is_timed = |it: &&Submission| {
            !it.timed_cases.is_empty() && self.builder.obstacle(&it.source).is_none()
        };
        let is_slower_here = |it: &&Submission| {
            self.builder.languages.of(&it.source).is_ok_and(|it| it.rules.is_slower_here(&it.run))
        };
        let (slower, others): (Vec<_>, Vec<_>) =
            problem.submissions.iter().filter(is_timed).partition(is_slower_here);
        if others.iter().any(|submission| submission.is_accepted) {
            others
        } else {
            [others, slower].concat()
        }
    }

    fn slowest_run(&self, problem: &Problem, submissions: &[&Submission]) -> Result<Duration> {
        let (plain, mut trial) = self.patient(problem);
        // Only times count here, and a checker can take longer than all the runs.
        if let Flow::Batch(streams, Check::Program(Helper { passes: 1, .. })) = &problem.flow {
            trial.flow = Flow::Batch(streams.clone(), Check::Compare(Comparison::by(Mode::Tokens)));
        }
        plain.build_ahead(&trial, &Vec::from_iter(submissions.iter().map(|it| &it.source)));
        let (mut slowest, mut trouble) = (None, None);
        for submission in submissions {
            (self.progress)(Progress::Timing(&submission.label));
            trial.listed.clone_from(&submission.timed_cases);
            let outcome = plain.test(&trial, &submission.source.clone().into(), &UntilSlow)?;
            let is_timed = |case: &&CaseResult| {
                !matches!(case.verdict, Verdict::TimeLimit | Verdict::JudgeError)
            };
            slowest =
                slowest.max(outcome.cases.iter().filter(is_timed).map(|case| case.usage.cpu).max());
            trouble = trouble.or(outcome.halt.map(|halt| halt.message()));
            trouble = trouble.or(outcome.cases.first().map(|case| case.message.clone()));
        }
        slowest.ok_or_else(|| {
            fault!(
                "{} states no time limit, and has no accepted submission that runs here to work one out from; give --time-limit SECONDS\n{}",
                problem.name,
                trouble.unwrap_or_default()
            )
        })
    }
}

struct UntilSlow;

impl Observer for UntilSlow {
    fn has_seen_enough(&self, results: &[CaseResult]) -> bool {
        results.last().is_some_and(|case| case.verdict == Verdict::TimeLimit)
    }
}

fn key(problem: &Problem, submissions: &[&Submission]) -> String {
    let stamp = |path: &Path| {
        (path.to_path_buf(), path.metadata().ok().map(|it| it.len()), files::modified(path))
    };
    let sources = submissions.iter().map(|it| (stamp(&it.source.main), &it.timed_cases));
    let inputs = problem.cases.iter().filter_map(|case| case.input_file()).map(stamp);
    Digest::of((Vec::from_iter(sources), Vec::from_iter(inputs))).to_hex()
}
