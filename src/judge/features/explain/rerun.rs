//! Hints that one more run confirms.

use super::crash::too_deep;
use super::probe::Probe;
use crate::engine::grade::{CaseResult, Speaker};
use crate::engine::verdict::Verdict;
use crate::support::limits::Size;

/// The judged run gets the input as it is, since the online judge's may well be the same.
pub fn missing_newline(probe: &mut Probe, result: &CaseResult) -> Option<String> {
    let input = result
        .detail
        .as_ref()?
        .texts
        .input
        .whole()
        .filter(|it| !it.is_empty() && !it.ends_with('\n'))?;
    let mut verdict_on =
        |input: &str| probe.run(input, probe.files.answer.clone(), None).map(|it| it.verdict);
    // A solution that fails at random might pass a second time anyway.
    let is_cured = !verdict_on(&format!("{input}\n"))?.is_failure()
        && (result.verdict == Verdict::TimeLimit || verdict_on(input)?.is_failure());
    is_cured.then(|| {
        "the input lacks its last newline, and with one the solution passes; do not count on it"
            .into()
    })
}

/// The stack may grow to the memory limit, so a native program that recurses without end is MLE.
/// It is the stack that grows if, given a small one, the program crashes when it has about that.
pub fn deep_recursion(probe: &mut Probe, language: &str, result: &CaseResult) -> Option<String> {
    let stack = Size(probe.tester.limits.stack.0 / 4);
    let is_large =
        result.usage.memory > Size(3 * stack.0) && !matches!(language, "py" | "java" | "kt" | "go");
    let input = result.detail.as_ref()?.texts.input.whole().filter(|_| is_large)?;
    matches!(result.verdict, Verdict::MemoryLimit | Verdict::RuntimeError).then_some(())?;
    let again = probe.run(input, probe.files.answer.clone(), Some(stack))?;
    (again.verdict == Verdict::RuntimeError
        && (stack.0 / 2..2 * stack.0).contains(&again.usage.memory.0))
    .then(|| too_deep(language))
}

/// Both sides wait, and it is the solution's turn.
pub fn unflushed(language: &str, result: &CaseResult) -> Option<String> {
    let detail = result
        .detail
        .as_ref()
        .filter(|detail| detail.was_waiting && detail.rerun_gave.is_none())?;
    let remedy = match language {
        "py" => "print(…, flush=True)",
        "c" => "fflush(stdout)",
        "java" | "kt" => "flush() on your writer",
        "rs" => "out.flush()",
        "go" => "writer.Flush()",
        "cpp" | "cc" | "cxx" | "c++" => "endl, or fflush(stdout) after printf",
        _ => "your language's call for that",
    };
    (detail.conversation.last().map(|(speaker, _)| *speaker) != Some(Speaker::Solution))
        .then(|| format!("both sides wait, and the solution has sent nothing since it last read; flush each query with {remedy}"))
}
