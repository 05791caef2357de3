//! Hints that are confirmed by running the solution again, with one thing changed.

use super::rerunner::Rerunner;
use super::{multi_test, Explainer};
use crate::engine::build::Traits;
use crate::engine::grade::{CaseResult, Hint, Speaker};
use crate::engine::verdict::Verdict;
use crate::support::limits::Size;

impl Explainer<'_> {
    /// Runs the usual build again, with one thing changed at a time.
    pub(super) fn try_changes(&self, rerunner: Rerunner, failure: &mut CaseResult) {
        // The line says where the solution crashed. The search for why goes on without it.
        let crash_line = failure.crash_line().cloned();
        failure.hint = failure.advice().cloned();
        // A pitfall may itself have a cause that another run shows, such as a missing newline.
        let mut pitfall = None;
        if matches!(failure.hint, Some(Hint::Pitfall(_))) {
            pitfall = failure.hint.take();
        }
        self.find_advice(rerunner, failure);
        failure.hint = Hint::join(crash_line, failure.hint.take().or(pitfall));
    }

    fn find_advice(&self, mut rerunner: Rerunner, failure: &mut CaseResult) {
        let Rerunner { tester, case, files, .. } = rerunner;
        if let Some(denied) = tester.find_denial(rerunner.worker, case, files, failure) {
            failure.hint = Some(denied);
        }
        if tester.was_conversation(failure) {
            let _ = tester.add_transcript(rerunner.worker, case, files, failure);
            // A communication is not recorded, so nothing shows which side spoke last.
            if failure.hint.is_none() && !tester.is_communication() {
                failure.hint = unflushed(self.traits(), failure);
            }
            return;
        }
        // In a multi-pass problem, a later pass depends on the earlier ones and cannot be run
        // alone.
        let is_later_pass = failure.detail.as_ref().is_some_and(|detail| detail.pass.is_some());
        if failure.hint.is_some() || is_later_pass {
            return;
        }
        failure.hint = missing_newline(&mut rerunner, failure);
        if failure.hint.is_none() {
            let stack = tester.solution.limits.stack;
            failure.hint =
                self.deep_recursion(failure, stack, |stack| rerunner.run_with_stack(stack));
        }
        if failure.hint.is_none() {
            // The input may hold many tests, of which only one fails.
            multi_test::isolate_failing_test(&mut rerunner, failure);
        }
    }

    /// The stack may grow to the memory limit, so a native program that recurses without end gets
    /// MLE.
    ///
    /// To tell that from a large heap, the solution is run with a quarter of the stack. If it then
    /// crashes when it has about that much memory, it was the stack that grew.
    pub fn deep_recursion(
        &self,
        failure: &CaseResult,
        stack: Size,
        run_with_stack: impl FnOnce(Size) -> Option<CaseResult>,
    ) -> Option<Hint> {
        let traits = self.traits();
        let quarter = stack.0 / 4;
        let could_be_stack = traits.has_native_stack
            && matches!(failure.verdict, Verdict::MemoryLimit | Verdict::RuntimeError)
            && failure.usage.memory > Size(3 * quarter);
        if !could_be_stack {
            return None;
        }
        let rerun = run_with_stack(Size(quarter))?;
        let filled_the_stack = (quarter / 2..2 * quarter).contains(&rerun.usage.memory.0);
        if rerun.verdict == Verdict::RuntimeError && filled_the_stack {
            return Some(Hint::DeepRecursion { advice: traits.recursion_advice });
        }
        None
    }
}

/// A hint if the solution fails only because the input does not end with a newline.
///
/// Such an input is judged as it is, since the online judge's input may lack the newline too. This
/// tries the same input with the newline added.
fn missing_newline(rerunner: &mut Rerunner, failure: &CaseResult) -> Option<Hint> {
    let input = failure.detail.as_ref()?.texts.input.whole()?;
    if input.is_empty() || input.ends_with('\n') {
        return None;
    }
    let answer = &rerunner.files.answer;
    if rerunner.run(&format!("{input}\n"), answer.clone())?.verdict.is_failure() {
        return None;
    }
    // A solution that fails at random may have passed by chance, so it must fail again without the
    // newline. There is no time to wait for a second TLE.
    if failure.verdict != Verdict::TimeLimit
        && !rerunner.run(input, answer.clone())?.verdict.is_failure()
    {
        return None;
    }
    Some(Hint::MissingNewline)
}

/// A hint for an interactive solution that seems not to flush its output: both sides were waiting,
/// and the recorded conversation shows that it was the solution's turn to print.
fn unflushed(traits: Traits, failure: &CaseResult) -> Option<Hint> {
    let detail = failure.detail.as_ref()?;
    let solution_spoke_last =
        detail.conversation.last().is_some_and(|line| line.speaker == Speaker::Solution);
    if detail.was_waiting && detail.rerun_gave.is_none() && !solution_spoke_last {
        return Some(Hint::Unflushed { call: traits.flush_call });
    }
    None
}
