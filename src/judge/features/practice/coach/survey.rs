//! Runs an attempt on the small cases that judging did not reach, since it stops at a failure.

use std::time::{Duration, Instant};

use super::resemblance::WrongOutput;
use super::Evidence;
use crate::engine::grade::{CaseResult, Judge, Outcome, Tester};
use crate::engine::verdict::Verdict;
use crate::support::process::Worker;

const LARGEST_INPUT: u64 = 4 << 10;
/// A short input such as `14` may still take long. The survey ends at such a case.
const TIME_FOR_CASE: Duration = Duration::from_secs(1);
const TIME_FOR_ALL: Duration = Duration::from_secs(4);
/// Failing fewer cases than this says little, even if they are all that there is.
const FEWEST_TO_GENERALISE: usize = 5;

#[derive(Default)]
pub struct Survey {
    pub failures: Vec<CaseResult>,
    /// One for each failure, or else none: only a compared output has one right form.
    pub wrong_outputs: Vec<WrongOutput>,
    passed: usize,
    is_cut_short: bool,
}

impl Survey {
    pub fn of_small_cases(judge: &Judge, evidence: &Evidence, outcome: &Outcome) -> Survey {
        let mut survey = Survey::default();
        let mut tester = evidence.tester.clone();
        let limits = &mut tester.solution.limits;
        limits.cpu = limits.cpu.min(TIME_FOR_CASE);
        survey.is_cut_short = survey.run(judge, &tester, evidence, outcome).is_none();
        if tester.flow.checker().is_none() {
            let outputs = survey.failures.iter().map(WrongOutput::of);
            survey.wrong_outputs = outputs.collect::<Option<_>>().unwrap_or_default();
        }
        survey
    }

    pub fn fails_all(&self) -> bool {
        !self.is_cut_short && self.passed == 0 && self.failures.len() >= FEWEST_TO_GENERALISE
    }

    /// `None` if a small case is left without a result.
    fn run(
        &mut self,
        judge: &Judge,
        tester: &Tester,
        evidence: &Evidence,
        outcome: &Outcome,
    ) -> Option<()> {
        let mut worker = Worker::new(judge.builder.session).ok()?;
        let deadline = Instant::now() + TIME_FOR_ALL;
        for (id, case) in tester.plan.each_case() {
            let files = &evidence.files[&id];
            if files.input.metadata().ok()?.len() > LARGEST_INPUT {
                continue;
            }
            if outcome.cases.iter().any(|run| run.id == id && run.verdict == Verdict::Accepted) {
                self.passed += 1;
                continue;
            }
            if Instant::now() > deadline {
                return None;
            }
            let result = tester.grade(&mut worker, case, files).ok()?;
            match result.verdict {
                Verdict::Accepted => self.passed += 1,
                Verdict::TimeLimit | Verdict::JudgeError | Verdict::Ran => return None,
                _ => self.failures.push(result),
            }
        }
        Some(())
    }
}
