//! Times several solutions to one problem, for comparison.
//!
//! The work is done in rounds, and the first round is a warm-up that is not timed. In each round,
//! every solution runs once through all the cases. A different solution goes first in each round,
//! so that other load on the machine slows all of them equally.

mod timing;

use std::path::Path;
use std::time::{Duration, Instant};

pub use timing::Timing;

use crate::engine::grade::{
    no_cases, CaseResult, FilesByCase, Halt, Judge, Plan, Solution, Tester,
};
use crate::engine::problem::{Problem, Source, Submission};
use crate::engine::verdict::{Status, Verdict};
use crate::support::disk::files;
use crate::support::error::Error;
use crate::support::process::Worker;

/// The number of timed rounds, unless the user gives one.
const USUAL_ROUNDS: usize = 15;
/// If the user gives no number, timing ends early once it has taken [`USUAL_TIME`], but never
/// before this many timed rounds.
const FEWEST_ROUNDS: usize = 3;
const USUAL_TIME: Duration = Duration::from_secs(10);
const WARM_UP_ROUND: usize = 0;

/// The solutions to time.
pub struct Lineup<'p> {
    pub solutions: Vec<Solution>,
    /// The accepted submissions that cannot run on this machine, each with the reason.
    pub skipped: Vec<(&'p Submission, String)>,
}

pub struct BenchResult {
    pub solution: Solution,
    pub timing: Result<Timing, NotRanked>,
}

/// Why a solution has no timing.
pub enum NotRanked {
    Halted(Halt),
    FailedCase(Box<CaseResult>),
}

/// A solution that is being timed.
struct Contender<'p> {
    tester: Tester<'p>,
    files: FilesByCase,
    timing: Timing,
}

/// The workspace's solution, the problem's accepted submissions and the solutions that the user
/// named, each only once.
pub fn lineup<'p>(
    judge: &Judge,
    problem: &'p Problem,
    own_solution: Option<&Path>,
    named: &[Solution],
) -> Lineup<'p> {
    let mut sources: Vec<Source> = own_solution.map(Source::file).into_iter().collect();
    let mut skipped = Vec::new();
    for submission in problem.submissions.iter().filter(|submission| submission.is_accepted) {
        match judge.reason_to_skip(problem, &submission.source) {
            Some(reason) => skipped.push((submission, reason)),
            None => sources.push(submission.source.clone()),
        }
    }
    // A file that the user named is timed in the way that it was named, and not a second time.
    for path in named.iter().filter_map(Solution::origin) {
        sources.retain(|source| !files::is_same_file(&source.origin, path));
    }
    let mut solutions: Vec<Solution> = sources.into_iter().map(Solution::from).collect();
    solutions.extend_from_slice(named);
    Lineup { solutions, skipped }
}

/// Times the solutions. The results come fastest first, and the solutions that failed come last.
///
/// `on_turn` is called before each solution's turn, with the number of the round. Round 0 is the
/// warm-up.
pub fn bench(
    judge: &Judge,
    plan: &Plan,
    solutions: Vec<Solution>,
    rounds: Option<usize>,
    on_turn: &dyn Fn(usize, &Solution),
) -> Result<Vec<BenchResult>, Error> {
    if plan.cases.is_empty() {
        return Err(no_cases(plan.problem));
    }
    let session = judge.builder.session;
    let mut worker = Worker::new(session)?;
    // A solution that fails is replaced by the reason, and takes no further turns.
    let mut contenders: Vec<Result<Contender, NotRanked>> = Vec::new();
    for solution in &solutions {
        contenders.push(Contender::prepare(judge, plan, solution).map_err(NotRanked::Halted));
    }

    let started = Instant::now();
    for round in 0..=rounds.unwrap_or(USUAL_ROUNDS) {
        if rounds.is_none() && round > FEWEST_ROUNDS && started.elapsed() > USUAL_TIME {
            break;
        }
        for turn in 0..contenders.len() {
            let index = (round + turn) % contenders.len();
            on_turn(round, &solutions[index]);
            if let Ok(contender) = &mut contenders[index] {
                match contender.run_cases(&mut worker) {
                    Ok(_) if round == WARM_UP_ROUND => {}
                    Ok(time) => contender.timing.rounds.push(time),
                    Err(reason) => contenders[index] = Err(reason),
                }
            }
            session.check_cancelled()?;
        }
    }

    let mut results = Vec::new();
    for (solution, contender) in solutions.into_iter().zip(contenders) {
        results.push(BenchResult { solution, timing: contender.map(|contender| contender.timing) });
    }
    results.sort_by_key(|result| match &result.timing {
        Ok(timing) => timing.median(),
        Err(_) => Duration::MAX,
    });
    Ok(results)
}

impl<'p> Contender<'p> {
    fn prepare(judge: &Judge, plan: &'p Plan, solution: &Solution) -> Result<Contender<'p>, Halt> {
        let tester = judge.prepare(plan, solution)?;
        let files = judge.files_with_answers(&tester)?;
        Ok(Contender { tester, files, timing: Timing::default() })
    }

    /// Runs each case once, and gives the CPU time of them all.
    fn run_cases(&mut self, worker: &mut Worker) -> Result<Duration, NotRanked> {
        let mut total = Duration::ZERO;
        for (id, case) in self.tester.plan.each_case() {
            // A repeated case is run only if its original is not among the chosen cases.
            let repeats_another =
                case.same_as.is_some_and(|original| self.files.contains_key(&original));
            if repeats_another {
                continue;
            }
            let result = self.tester.grade(worker, case, &self.files[&id]);
            let result = result.map_err(|error| NotRanked::Halted(Halt::Error(error)))?;
            if result.verdict.is_failure() {
                return Err(NotRanked::FailedCase(Box::new(result)));
            }
            total += result.usage.cpu;
            self.timing.memory = self.timing.memory.max(result.usage.memory);
            self.timing.has_unchecked_output |= result.verdict == Verdict::Ran;
        }
        Ok(total)
    }
}

impl NotRanked {
    pub fn verdict(&self) -> Option<Verdict> {
        match self {
            NotRanked::Halted(halt) => halt.verdict(),
            NotRanked::FailedCase(case) => Some(case.verdict),
        }
    }
}

impl BenchResult {
    pub fn status(&self) -> Status {
        match &self.timing {
            Ok(_) => Status::Passed,
            Err(NotRanked::Halted(halt)) => halt.status(),
            Err(NotRanked::FailedCase(case)) => case.verdict.status(),
        }
    }
}
