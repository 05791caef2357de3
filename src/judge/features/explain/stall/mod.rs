//! Explains a TLE: what the solution was doing, and at which line.
//!
//! No run can show that a loop never ends. So a loop is called endless only if the input is too
//! small for even a brute force to be slow (see [`tiny`]), and the hint says "probably".

mod sampler;
mod tiny;

use std::time::Duration;

use super::Explainer;
use crate::engine::data::CaseFiles;
use crate::engine::grade::{CaseResult, Hint, Progress, Tester};
use crate::engine::problem::Case;
use crate::engine::verdict::Verdict;
use crate::support::process::Worker;
use sampler::{commonest_line, StackSample, StackSampler};

/// When the last run is interrupted. By the earliest, any runtime has started.
const EARLIEST_MOMENT: Duration = Duration::from_millis(700);
const LATEST_MOMENT: Duration = Duration::from_secs(3);
/// A reference that needs longer shows that the input is not as easy as it looks. Starting a JVM
/// takes less.
const QUICK_REFERENCE: Duration = Duration::from_millis(300);
/// An output is far too long if it has this many bytes more than twice the answer.
const SURPLUS_OUTPUT: u64 = 64 << 10;

/// What a solution was doing when its time ran out.
#[derive(Clone, Copy, PartialEq)]
enum Activity {
    Computing,
    /// It had printed far more than the answer.
    Printing,
    /// It was stopped for its wall time, and not for its CPU time.
    Waiting,
}

impl Explainer<'_> {
    /// A hint for a case that got TLE. It is `None` for any other failure, for an interactive one,
    /// and if nothing is learnt. `tester` should have the reference, if the problem has one.
    pub fn explain_stall(
        &self,
        tester: &Tester,
        worker: &mut Worker,
        case: &Case,
        files: &CaseFiles,
        failure: &CaseResult,
    ) -> Option<Hint> {
        let detail = failure.detail.as_ref()?;
        // The solution could not be run alone in a conversation, or in a later pass.
        let ran_alone = !tester.was_conversation(failure) && !tester.is_communication();
        if failure.verdict != Verdict::TimeLimit || !ran_alone || detail.pass.is_some() {
            return None;
        }
        (self.judge.progress)(Progress::Interrupting(&failure.name));
        let activity = activity(tester, case, files, failure, detail.was_waiting);
        let is_tiny = detail.texts.input.whole().is_some_and(tiny::is_tiny);
        // A large input takes a while to read, and an early sample would find the solution still
        // at that.
        let last_moment = if is_tiny {
            EARLIEST_MOMENT
        } else {
            tester.solution.limits.cpu.clamp(EARLIEST_MOMENT, LATEST_MOMENT)
        };
        let is_waiting = activity == Activity::Waiting;
        let sampler = StackSampler { explainer: self, tester, case, files, is_waiting };
        let samples = sampler.samples(last_moment).unwrap_or_default();
        let at = commonest_line(&samples);
        match activity {
            Activity::Waiting => Some(Hint::WaitsAt { at: at? }),
            Activity::Printing => Some(Hint::KeepsPrinting { at }),
            Activity::Computing => {
                let seems_endless = is_tiny
                    && !samples.iter().any(StackSample::speaks_against_a_loop)
                    && is_quick_for_reference(tester, worker, case, files);
                if seems_endless {
                    Some(Hint::EndlessLoop { at })
                } else {
                    Some(Hint::SlowAt { at: at? })
                }
            }
        }
    }
}

fn activity(
    tester: &Tester,
    case: &Case,
    files: &CaseFiles,
    failure: &CaseResult,
    was_waiting: bool,
) -> Activity {
    if was_waiting {
        return Activity::Waiting;
    }
    // A checker may accept an output that is much longer than the answer.
    if let (Some(_), Some(answer)) = (tester.comparison(case), files.answer.path()) {
        let printed = failure.usage.output.0;
        if answer.metadata().is_ok_and(|answer| printed > 2 * answer.len() + SURPLUS_OUTPUT) {
            return Activity::Printing;
        }
    }
    Activity::Computing
}

/// With no reference, the input alone has to decide.
fn is_quick_for_reference(
    tester: &Tester,
    worker: &mut Worker,
    case: &Case,
    files: &CaseFiles,
) -> bool {
    let mut tester = tester.clone();
    let Some(reference) = &mut tester.reference else { return true };
    reference.limits.cpu = QUICK_REFERENCE;
    let answer = worker.file("rerun.out");
    tester.ask_reference(worker, case, &files.input, &answer).is_ok_and(|run| run.succeeded())
}
