//! Times solutions side by side.
//!
//! After a warm-up round, each round runs every solution once through all the cases, starting with
//! another one each time. So whatever else the machine is doing falls on all of them alike.

use std::time::{Duration, Instant};

use crate::engine::data::CaseFiles;
use crate::engine::grade::{lack_of_cases, Halt, Judge, Solution, Tester};
use crate::engine::problem::{Case, Problem};
use crate::engine::verdict::{Status, Verdict};
use crate::support::error::{Error, Result};
use crate::support::limits::Size;
use crate::support::process::Worker;

/// Unless the number is given: so many rounds, but no more than the fewest once the time is spent.
const ROUNDS: usize = 15;
const FEWEST_ROUNDS: usize = 3;
const TIME: Duration = Duration::from_secs(10);

pub struct Entrant {
    pub label: String,
    pub is_file: bool,
    pub result: std::result::Result<Timing, Disqualified>,
}

#[derive(Default)]
pub struct Timing {
    /// The CPU time of each round, over all cases, in rising order.
    pub rounds: Vec<Duration>,
    pub memory: Size,
    /// Whether some case had no answer to check the output with.
    pub unchecked: bool,
}

pub struct Disqualified {
    pub verdict: Option<Verdict>,
    pub message: String,
}

struct Lane<'p> {
    tester: Tester<'p>,
    files: Vec<CaseFiles>,
    timing: Timing,
}

/// The fastest comes first, and those that failed last.
pub fn bench(
    judge: &Judge,
    problem: &Problem,
    solutions: &[Solution],
    rounds: Option<usize>,
    on_run: &dyn Fn(usize, &str),
) -> Result<Vec<Entrant>> {
    if problem.listed.is_empty() {
        return Err(crate::support::error::fault!("{}", lack_of_cases(problem)));
    }
    let session = judge.builder.session;
    let worker = &mut Worker::new(session)?;
    let mut lanes: Vec<_> = solutions
        .iter()
        .map(|solution| Lane::new(judge, problem, solution).map_err(Disqualified::from))
        .collect();
    let started = Instant::now();
    for round in 0..=rounds.unwrap_or(ROUNDS) {
        if rounds.is_none() && round > FEWEST_ROUNDS && started.elapsed() > TIME {
            break;
        }
        for index in (0..lanes.len()).map(|turn| (turn + round) % solutions.len()) {
            on_run(round, &solutions[index].label());
            if let Ok(Err(disqualified)) =
                lanes[index].as_mut().map(|lane| lane.run(worker, round > 0))
            {
                lanes[index] = Err(disqualified);
            }
            session.check_cancelled()?;
        }
    }
    let mut entrants: Vec<Entrant> = solutions
        .iter()
        .zip(lanes)
        .map(|(solution, lane)| Entrant {
            label: solution.label(),
            is_file: solution.origin().is_some(),
            result: lane.map(|lane| lane.timing),
        })
        .collect();
    entrants.sort_by_key(|entrant| entrant.result.as_ref().map_or(Duration::MAX, Timing::median));
    Ok(entrants)
}

impl<'p> Lane<'p> {
    fn new(
        judge: &Judge,
        problem: &'p Problem,
        solution: &Solution,
    ) -> std::result::Result<Lane<'p>, Halt> {
        let lacks_answers = problem.listed_cases().any(|case| case.answer.is_none());
        let tester = judge.prepare(problem, solution, lacks_answers)?;
        Ok(Lane { files: judge.files(problem, Some(&tester))?, tester, timing: Timing::default() })
    }

    fn run(
        &mut self,
        worker: &mut Worker,
        is_timed: bool,
    ) -> std::result::Result<(), Disqualified> {
        let mut total = Duration::ZERO;
        let problem = self.tester.problem;
        let is_repeat = |case: &Case| case.same_as.is_some_and(|id| problem.listed.contains(&id));
        for (case, files) in
            problem.listed_cases().zip(&self.files).filter(|(it, _)| !is_repeat(it))
        {
            let result = self
                .tester
                .grade(worker, case, files)
                .map_err(|error: Error| Disqualified::from(Halt::Error(error)))?;
            if result.verdict.is_failure() {
                return Err(Disqualified {
                    verdict: Some(result.verdict),
                    message: format!("on {}: {}", case.name, result.message),
                });
            }
            total += result.usage.cpu;
            self.timing.memory = self.timing.memory.max(result.usage.memory);
            self.timing.unchecked |= result.verdict == Verdict::Ran;
        }
        if is_timed {
            let rounds = &mut self.timing.rounds;
            rounds.insert(rounds.partition_point(|&time| time < total), total);
        }
        Ok(())
    }
}

impl Timing {
    pub fn median(&self) -> Duration {
        median(&self.rounds)
    }

    /// The median distance of a round from the median.
    pub fn spread(&self) -> Duration {
        let middle = self.median();
        let mut distances: Vec<Duration> =
            self.rounds.iter().map(|&time| time.max(middle) - time.min(middle)).collect();
        distances.sort();
        median(&distances)
    }

    pub fn ratio_to(&self, fastest: &Timing) -> f64 {
        let [ours, theirs] = [self, fastest]
            .map(|timing| timing.median().max(Duration::from_micros(1)).as_secs_f64());
        ours / theirs
    }
}

fn median(sorted: &[Duration]) -> Duration {
    match sorted.len() {
        0 => Duration::ZERO,
        length => (sorted[(length - 1) / 2] + sorted[length / 2]) / 2,
    }
}

impl From<Halt> for Disqualified {
    fn from(halt: Halt) -> Disqualified {
        Disqualified { verdict: halt.verdict(), message: halt.message() }
    }
}

impl Entrant {
    pub fn status(&self) -> Status {
        self.result
            .as_ref()
            .err()
            .map_or(Status::Passed, |failed| failed.verdict.map_or(Status::Fault, Verdict::status))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_slow_round_moves_neither_the_median_nor_the_spread() {
        let timing = Timing {
            rounds: [10, 12, 14, 900].map(Duration::from_millis).into(),
            ..Timing::default()
        };
        assert_eq!([timing.median(), timing.spread()], [13, 2].map(Duration::from_millis));
    }
}
