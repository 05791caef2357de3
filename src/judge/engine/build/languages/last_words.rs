//! Recognises what a language's runtime prints to stderr when a program crashes.
//!
//! These are looked for in any program's stderr, since a ready program's language is not known.

use super::backtrace::jvm::JVM_EXCEPTION;

/// A Python traceback starts with this, and its last line is the exception.
const TRACEBACK: &str = "Traceback (most recent call last)";

/// After one of these, the runtime exits with 1 or 2. A checker uses the same statuses for WA and
/// PE, so only this text shows that the checker has crashed.
const CRASH_SIGNS: [&str; 7] = [
    TRACEBACK,
    JVM_EXCEPTION,
    "\ngoroutine ",
    "Error: Could not find or load main class",
    "Error: Main method",
    "Error: Unable to initialize main class",
    "Error: LinkageError",
];

const STACK_OVERFLOW_SIGNS: [&str; 5] = [
    "RecursionError",
    "StackOverflowError",
    "has overflowed its stack",
    "stack overflow",
    "stack-overflow",
];

const MISSING_FILE_SIGNS: [&str; 4] =
    ["FileNotFound", "NoSuchFile", "kind: NotFound", "o such file or directory"];

/// The message for a case on which [`shows_full_heap`] holds.
pub const FULL_HEAP_MESSAGE: &str = "the heap is full (OutOfMemoryError)";

pub fn shows_crash(stderr: &str) -> bool {
    CRASH_SIGNS.iter().any(|sign| stderr.contains(sign))
}

pub fn shows_stack_overflow(stderr: &str) -> bool {
    STACK_OVERFLOW_SIGNS.iter().any(|sign| stderr.contains(sign))
}

pub fn shows_missing_file(stderr: &str) -> bool {
    MISSING_FILE_SIGNS.iter().any(|sign| stderr.contains(sign))
}

/// The module that Python could not import. Python 3 puts its name in quotes.
pub fn missing_module(stderr: &str) -> Option<&str> {
    let (_, name) = stderr.trim_end().lines().last()?.split_once("Error: No module named ")?;
    Some(name.trim_matches('\''))
}

/// Whether a JVM ran out of heap. It exits with 0 if that happened in a thread other than `main`.
pub fn shows_full_heap(stderr: &str, exited_with_0: bool) -> bool {
    let thread_died = !exited_with_0 || stderr.contains(JVM_EXCEPTION);
    thread_died && stderr.contains("java.lang.OutOfMemoryError")
}

/// The last line in which a runtime says why the program died.
pub fn exception(stderr: &str) -> Option<String> {
    let lines: Vec<&str> = stderr.lines().map(str::trim).filter(|line| !line.is_empty()).collect();
    if stderr.contains(TRACEBACK) {
        return lines.last().map(|line| line.to_string());
    }
    for (index, line) in lines.iter().enumerate().rev() {
        // Rust gives the place on one line, and the message on the next.
        if line.contains("panicked at ") {
            return Some(lines.get(index + 1).unwrap_or(&"").to_string());
        }
        if let Some(exception) = exception_in_line(line) {
            return Some(exception.trim().to_string());
        }
    }
    None
}

fn exception_in_line(line: &str) -> Option<&str> {
    if let Some((_, rest)) = line.split_once(JVM_EXCEPTION) {
        if let Some((_thread, exception)) = rest.split_once("\" ") {
            return Some(exception);
        }
    }
    // An uncaught C++ exception, and then a sanitizer's or Go's report.
    for prefix in ["what():", "runtime error:"] {
        if let Some((_, exception)) = line.split_once(prefix) {
            return Some(exception);
        }
    }
    if let Some(go_panic) = line.strip_prefix("panic: ") {
        return Some(go_panic);
    }
    line.find("Assertion").map(|start| &line[start..])
}
