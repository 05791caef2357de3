//! The reports of C and C++ programs: a sanitizer's, or the one line of a failed `assert`.
//!
//! A misused container and an uncaught exception only print a message and call `abort`. The address
//! sanitizer then reports the abort with a stack, so the cause comes before the report:
//!
//! ```text
//! Error: attempt to subscript container with out-of-bounds index 5, but
//! container only holds 5 elements.
//!
//! ==394==ERROR: AddressSanitizer: ABRT on unknown address 0x00000000018a
//!     #4 0x55ed0d67429c in std::vector<int>::operator[](unsigned long) /usr/include/vector:442
//!     #5 0x55ed0d664b7d in main /home/me/e.cpp:19
//! ```

use super::{bad_index, between, Backtrace, Frame, TOO_MUCH_MEMORY};

const UNDEFINED_BEHAVIOUR: &str = ": runtime error: ";
const ADDRESS_ERROR: &str = "ERROR: AddressSanitizer: ";

/// What the address sanitizer calls an error, and what a contestant calls it.
const ADDRESS_ERRORS: [(&str, &str); 13] = [
    ("heap-buffer-overflow", "out of the bounds of an array on the heap"),
    ("stack-buffer-", "out of the bounds of a local array"),
    ("dynamic-stack-buffer-overflow", "out of the bounds of a local array"),
    ("global-buffer-overflow", "out of the bounds of a global array"),
    ("heap-use-after-free", "use of memory that was freed, or moved when a vector grew"),
    ("stack-use-after-", "use of a local variable that no longer exists"),
    ("stack-overflow", "stack overflow"),
    ("attempting double-free", "memory is freed twice"),
    ("requested allocation size", TOO_MUCH_MEMORY),
    ("allocator is out of memory", TOO_MUCH_MEMORY),
    ("out of memory", TOO_MUCH_MEMORY),
    ("SEGV", "access through a bad pointer, or far outside an array"),
    ("FPE", "division by zero, or one that overflows"),
];

/// A part of the condition in one of the standard library's assertions, and what its failure means.
const LIBRARY_ASSERTIONS: [(&str, &str); 6] = [
    ("!this->empty()", "the container is empty"),
    ("!empty()", "the container is empty"),
    ("__pos <", "index out of range"),
    ("__n < this->size()", "index out of range"),
    ("_M_is_engaged()", "the optional is empty"),
    ("!= nullptr", "null pointer"),
];

pub fn read(stderr: &str) -> Option<Backtrace> {
    if let Some((before, report)) = stderr.rsplit_once(ADDRESS_ERROR) {
        return Some(Backtrace {
            cause: address_error(before, report),
            frames: first_stack(report),
        });
    }
    undefined_behaviour(stderr).or_else(|| failed_assert(stderr.trim_end().lines().last()?))
}

/// `e.cpp:23:19: runtime error: division by zero`, and then perhaps a stack.
fn undefined_behaviour(stderr: &str) -> Option<Backtrace> {
    let (before, report) = stderr.rsplit_once(UNDEFINED_BEHAVIOUR)?;
    let mut frames = Vec::from_iter(Frame::parse(before.lines().last()?));
    frames.extend(first_stack(report));
    Some(Backtrace { cause: shortened(report.lines().next()?), frames })
}

fn shortened(message: &str) -> String {
    let index = between(message, "index ", " out of bounds for type");
    match (index, between(message, "[", "]")) {
        (Some(index), Some(size)) if size.parse::<u64>().is_ok() => bad_index(index, size),
        _ => message.to_string(),
    }
}

/// Reads glibc's form, and the form of macOS and MinGW:
///
/// ```text
/// main: e.cpp:24: int main(): Assertion `n < 2' failed.
/// Assertion failed: (n < 2), function main, file e.cpp, line 24.
/// ```
fn failed_assert(line: &str) -> Option<Backtrace> {
    let frame = if let Some((before, _)) = line.split_once(": Assertion `") {
        before.split(": ").find_map(Frame::parse)?
    } else {
        let (_, rest) = line.split_once("Assertion failed: ")?;
        let (file, number) = rest.rsplit_once(", file ")?.1.rsplit_once(", line ")?;
        Frame { file: file.to_string(), line: number.trim_end_matches('.').parse().ok()? }
    };
    Some(Backtrace { cause: "assertion failed".to_string(), frames: vec![frame] })
}

/// `before` is all that the program printed before the sanitizer's report.
fn address_error(before: &str, report: &str) -> String {
    if report.starts_with("ABRT") {
        return reason_for_abort(before).unwrap_or_else(|| "aborted".to_string());
    }
    if report.starts_with("SEGV") && report.contains("address points to the zero page") {
        return "null pointer".to_string();
    }
    match ADDRESS_ERRORS.iter().find(|(name, _)| report.starts_with(name)) {
        Some((_, cause)) => cause.to_string(),
        None => report.split([' ', '\n', ':']).next().unwrap_or_default().to_string(),
    }
}

/// Only the last message counts, since the program's own debug prints come before it.
fn reason_for_abort(before: &str) -> Option<String> {
    let is_of_sanitizer = |line: &&str| line.starts_with("==") || line.contains("DEADLYSIGNAL");
    let lines: Vec<&str> = before.lines().filter(|line| !is_of_sanitizer(line)).collect();
    let text = lines.join("\n");
    let last = text.trim_end().lines().last()?;
    if let Some(condition) = between(last, ": Assertion '", "' failed") {
        return Some(library_assertion(condition));
    }
    if let Some(assertion) = failed_assert(last) {
        return Some(assertion.cause);
    }
    uncaught_exception(&text).or_else(|| misused_container(&text))
}

fn library_assertion(condition: &str) -> String {
    match LIBRARY_ASSERTIONS.iter().find(|(part, _)| condition.contains(part)) {
        Some((_, cause)) => cause.to_string(),
        None => format!("the library's check {condition} failed"),
    }
}

/// The first form is libstdc++'s, and the second is libc++'s:
///
/// ```text
/// terminate called after throwing an instance of 'std::out_of_range'
///   what():  map::at
/// libc++abi: terminating due to uncaught exception of type std::out_of_range: map::at
/// ```
fn uncaught_exception(text: &str) -> Option<String> {
    if let Some((_, rest)) = text.rsplit_once("uncaught exception of type ") {
        return Some(format!("uncaught {}", rest.lines().next()?));
    }
    let (_, rest) = text.rsplit_once("terminate called after throwing an instance of '")?;
    let (name, rest) = rest.split_once('\'')?;
    let Some((_, message)) = rest.split_once("what():") else {
        return Some(format!("uncaught {name}"));
    };
    let message = message.lines().next().unwrap_or_default().trim();
    // `at` says: `vector::_M_range_check: __n (which is 5) >= this->size() (which is 5)`.
    let index = between(message, "(which is ", ")");
    match (index, between(message, "size() (which is ", ")")) {
        (Some(index), Some(size)) => Some(bad_index(&signed(index), size)),
        _ => Some(format!("uncaught {name}: {message}")),
    }
}

/// An index of -1 has become 18446744073709551615 by the time that the library sees it.
fn signed(index: &str) -> String {
    match index.parse::<u64>() {
        Ok(unsigned) => (unsigned as i64).to_string(),
        Err(_) => index.to_string(),
    }
}

/// The message of libstdc++'s debug mode, which is wrapped over several lines.
fn misused_container(text: &str) -> Option<String> {
    let (before_objects, _) = text.rsplit_once("Objects involved in the operation")?;
    let (_, wrapped) = before_objects.rsplit_once("Error: ")?;
    let message = wrapped.split_whitespace().collect::<Vec<_>>().join(" ");
    let index = between(&message, "out-of-bounds index ", ",");
    if let (Some(index), Some(size)) = (index, between(&message, "only holds ", " ")) {
        return Some(bad_index(index, size));
    }
    if message.contains("in an empty container") {
        return Some("the container is empty".to_string());
    }
    Some(message.trim_end_matches('.').to_string())
}

/// Later stacks in a report show where the memory was allocated or freed.
pub fn first_stack(report: &str) -> Vec<Frame> {
    let is_frame = |line: &&str| line.trim_start().starts_with('#');
    let stack = report.lines().skip_while(|line| !is_frame(line)).take_while(is_frame);
    stack.flat_map(possible_frames).collect()
}

/// A frame ends with `FUNCTION FILE:LINE`, and both the function and the file may hold spaces. So
/// where the path is relative, each place at which it may start gives a frame. Those that are wrong
/// name no file.
fn possible_frames(line: &str) -> Vec<Frame> {
    if let Some(space) = line.find(" /") {
        return Vec::from_iter(Frame::parse(&line[space + 1..]));
    }
    line.match_indices(' ').filter_map(|(space, _)| Frame::parse(&line[space + 1..])).collect()
}
