//! Hints that are confirmed by running the solution again, with one thing changed.

use super::rerunner::Rerunner;
use crate::engine::build::Traits;
use crate::engine::grade::{CaseResult, Hint, Speaker};
use crate::engine::verdict::Verdict;
use crate::support::limits::Size;

/// A hint if the solution fails only because the input does not end with a newline.
///
/// Such an input is judged as it is, since the online judge's input may lack the newline too. This
/// tries the same input with the newline added.
pub fn missing_newline(rerunner: &mut Rerunner, failure: &CaseResult) -> Option<Hint> {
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

/// The stack may grow to the memory limit, so a native program that recurses without end gets MLE.
///
/// To tell that from a large heap, the solution is run with a quarter of the stack. If it then
/// crashes when it has about that much memory, it was the stack that grew.
pub fn deep_recursion(
    traits: Traits,
    failure: &CaseResult,
    stack: Size,
    run_with_stack: impl FnOnce(Size) -> Option<CaseResult>,
) -> Option<Hint> {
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

/// A hint for an interactive solution that seems not to flush its output: both sides were waiting,
/// and the recorded conversation shows that it was the solution's turn to print.
pub fn unflushed(traits: Traits, failure: &CaseResult) -> Option<Hint> {
    let detail = failure.detail.as_ref()?;
    let solution_spoke_last =
        detail.conversation.last().is_some_and(|line| line.speaker == Speaker::Solution);
    if detail.was_waiting && detail.rerun_gave.is_none() && !solution_spoke_last {
        return Some(Hint::Unflushed { call: traits.flush_call });
    }
    None
}
