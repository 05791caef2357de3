//! Runs a case that crashed again on the checked build, whose report names the line.
//!
//! The checked build is not the program that crashed. It stops at the first fault that it sees, and
//! the usual build may have got past that one. Its line is marked when that is possible.

use std::time::{Duration, Instant};

use super::Explainer;
use crate::engine::build::last_words;
use crate::engine::grade::{BuiltSolution, CaseResult, CrashLine, Hint, Plan, Progress};
use crate::engine::verdict::Verdict;
use crate::support::error::Result;
use crate::support::formats::lex;
use crate::support::limits::{Limits, Size};

pub const TIME_TO_BUILD: Duration = Duration::from_secs(30);
/// For each case. A checked build can be twenty times as slow as the usual one.
const TIME_TO_RUN: Duration = Duration::from_secs(5);
/// What the sanitizers may use, on top of twice the usual limit.
const EXTRA_MEMORY: Size = Size::from_mib(1024);

/// Parts of the causes that end a checked build, and that the usual build often survives.
#[rustfmt::skip]
const SURVIVABLE: [&str; 9] = [
    "signed integer overflow", "negation of", "shift", "with overflow", "misaligned",
    "not a valid value", "passing zero to", "null pointer passed as argument", "variable length array",
];

/// Gives a failure the line at which it crashed, unless it has that already. `rerun` runs the
/// checked build on the failure's input.
pub fn add_crash_line(
    explainer: &Explainer,
    plan: &Plan,
    failure: &mut CaseResult,
    rerun: impl FnOnce(BuiltSolution) -> Result<CaseResult>,
) {
    if !is_worth_a_rerun(explainer, plan, failure) {
        return;
    }
    let judge = explainer.judge;
    (judge.progress)(Progress::Rerunning(&failure.name));
    let Some(mut checked) = checked_build(explainer, plan) else { return };
    let usual_limits = judge.limits(plan, explainer.solution);
    checked.limits = limits_for(failure, usual_limits, checked.limits);
    let Ok(rerun) = rerun(checked) else { return };
    let Some(mut crash) = explainer.crash_line_of(plan, &rerun) else { return };
    if !agrees_with(&crash, failure, usual_limits) {
        return;
    }
    crash.may_be_another_fault =
        failure.crash_line().is_none() && may_be_another_fault(&crash, &explainer.source_text());
    let advice = if last_words::shows_stack_overflow(&crash.cause) {
        Some(Hint::DeepRecursion { advice: explainer.traits().recursion_advice })
    } else {
        failure.advice().cloned()
    };
    failure.hint = Hint::join(Some(crash), advice);
}

fn is_worth_a_rerun(explainer: &Explainer, plan: &Plan, failure: &CaseResult) -> bool {
    let traits = explainer.traits();
    if plan.debug || !traits.checked_build_names_lines {
        return false;
    }
    if let Some(crash) = failure.crash_line() {
        let map = explainer.source_map(plan);
        return map.is_some_and(|map| !map.is_in_solution(&crash.line));
    }
    if is_deep_recursion(failure) {
        // A runtime that reports the overflow itself does so without frames, in any build.
        return !last_words::shows_stack_overflow(&failure.stderr());
    }
    // A program that chose to exit has not crashed, so any fault that is found would be another.
    let has_report = explainer.backtrace_of(failure).is_some();
    failure.verdict == Verdict::RuntimeError && (has_report || !failure.exited_by_itself())
}

/// It is built once at most, even if that fails.
fn checked_build(explainer: &Explainer, plan: &Plan) -> Option<BuiltSolution> {
    let build = || {
        let deadline = Instant::now() + TIME_TO_BUILD;
        explainer.judge.build_checked(plan, explainer.solution, deadline).ok()
    };
    explainer.checked_build.get_or_init(build).clone()
}

fn limits_for(failure: &CaseResult, usual: Limits, checked: Limits) -> Limits {
    // A recursion that filled the usual stack might fit into the checked build's larger one.
    let stack = if is_deep_recursion(failure) { usual.stack } else { checked.stack };
    let memory = memory_with_sanitizers(usual.memory);
    Limits { cpu: TIME_TO_RUN, wall: TIME_TO_RUN, stack, memory, ..checked }
}

/// The memory limit for a build with sanitizers.
pub fn memory_with_sanitizers(usual: Size) -> Size {
    usual + usual + EXTRA_MEMORY
}

/// Whether the checked build's crash fits what is known of the first one.
fn agrees_with(crash: &CrashLine, failure: &CaseResult, usual: Limits) -> bool {
    if let Some(known) = failure.crash_line() {
        return known.innermost() == crash.innermost() && known.cause == crash.cause;
    }
    let is_overflow = last_words::shows_stack_overflow(&crash.cause);
    if is_deep_recursion(failure) {
        return is_overflow;
    }
    // The checked build's larger frames can overflow a stack that the usual build hardly used.
    !is_overflow || failure.usage.memory.0 > usual.stack.0 / 2
}

/// Code under `#ifdef DEBUG` runs only in the checked build, and may do anything.
fn may_be_another_fault(crash: &CrashLine, source: &str) -> bool {
    let mut words = source.split(|character| !lex::is_word_part(character));
    words.any(|word| word == "DEBUG" || word.starts_with("debug_assert"))
        || SURVIVABLE.iter().any(|part| crash.cause.contains(part))
}

fn is_deep_recursion(failure: &CaseResult) -> bool {
    matches!(failure.advice(), Some(Hint::DeepRecursion { .. }))
}
