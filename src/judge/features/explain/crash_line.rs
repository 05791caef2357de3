//! Finds the line of the user's own code at which a run crashed, from the run's stderr.

use crate::engine::build::{last_words, Backtrace, SourceLine, SourceMap};
use crate::engine::grade::CrashLine;

/// The innermost frame in the solution's own file. If the crash was in a library of the user's, that
/// line is kept too. With no frame in the solution, the library's line has to do.
pub fn find(map: &SourceMap, backtrace: &Backtrace) -> Option<CrashLine> {
    let mut lines = backtrace.frames.iter().filter_map(|frame| map.line_of(frame));
    let crash_at = |line, callee| CrashLine {
        line,
        callee,
        cause: backtrace.cause.clone(),
        may_be_another_fault: false,
    };
    if last_words::shows_stack_overflow(&backtrace.cause) {
        return Some(crash_at(recursive_call(lines)?, None));
    }
    let innermost = lines.next()?;
    if map.is_in_solution(&innermost) {
        return Some(crash_at(innermost, None));
    }
    match lines.find(|line| map.is_in_solution(line)) {
        Some(caller) => Some(crash_at(caller, Some(innermost))),
        None => Some(crash_at(innermost, None)),
    }
}

/// The stack runs out at whichever line happens to be running, which says nothing. The first line
/// that is on the stack twice is a part of the recursion.
fn recursive_call(lines: impl Iterator<Item = SourceLine>) -> Option<SourceLine> {
    let mut seen = Vec::new();
    for line in lines {
        if seen.contains(&line) {
            return Some(line);
        }
        seen.push(line);
    }
    None
}
