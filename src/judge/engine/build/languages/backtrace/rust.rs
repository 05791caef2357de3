//! A Rust panic. Only a checked build prints the frames after the message.
//!
//! ```text
//! thread 'main' panicked at src/a.rs:7:26:
//! index out of bounds: the len is 2 but the index is 2
//! stack backtrace:
//!    6: main::main
//!              at /home/me/src/a.rs:7:26
//! ```

use super::{bad_index, between, Backtrace, Frame};

const PANIC: &str = " panicked at ";
/// These are in the message of a panic that only passes on the panic of another thread.
const PASSED_ON: [&str; 2] = ["Any { .. }", "a scoped thread panicked"];

pub fn read(stderr: &str) -> Option<Backtrace> {
    let panics = stderr.split(PANIC).skip(1).filter_map(read_panic);
    panics.filter(|panic| !PASSED_ON.iter().any(|sign| panic.cause.contains(sign))).last()
}

fn read_panic(text: &str) -> Option<Backtrace> {
    let mut lines = text.lines();
    let first = lines.next()?;
    // Before Rust 1.73 the message came first: `'MESSAGE', src/a.rs:7:26`.
    let (message, place) = match first.strip_suffix(':') {
        Some(place) => (lines.next()?, place),
        None => first.strip_prefix('\'')?.rsplit_once("', ")?,
    };
    let mut frames = vec![Frame::parse(place)?];
    for line in lines {
        if let Some(place) = line.trim_start().strip_prefix("at ") {
            frames.extend(Frame::parse(place));
        }
    }
    Some(Backtrace { cause: shortened(message), frames })
}

fn shortened(message: &str) -> String {
    let size = between(message, "index out of bounds: the len is ", " ");
    match (message.split_once(" but the index is "), size) {
        (Some((_, index)), Some(size)) => bad_index(index, size),
        _ => message.to_string(),
    }
}
