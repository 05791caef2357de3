//! A Go panic, or a fatal error of Go's runtime. The first goroutine is the one that failed.
//!
//! ```text
//! panic: runtime error: index out of range [3] with length 1
//!
//! goroutine 1 [running]:
//! main.main()
//!     /home/me/main.go:3 +0x1d
//! ```

use super::{bad_index, between, Backtrace, Frame};

const HEADINGS: [&str; 2] = ["panic: ", "fatal error: "];

pub fn read(stderr: &str) -> Option<Backtrace> {
    let (before, goroutines) = stderr.split_once("\ngoroutine ")?;
    let message = before.lines().rev().find_map(message_in)?;
    let mut frames = Vec::new();
    for line in goroutines.lines().take_while(|line| !line.is_empty()) {
        if let Some(place) = line.strip_prefix('\t') {
            frames.extend(Frame::parse(place.split(" +0x").next()?));
        }
    }
    Some(Backtrace { cause: shortened(message), frames })
}

/// The program's own last line may be unfinished, so a heading need not start its line.
fn message_in(line: &str) -> Option<&str> {
    HEADINGS.iter().find_map(|heading| Some(line.split_once(heading)?.1))
}

fn shortened(message: &str) -> String {
    let index = between(message, "index out of range [", "]");
    match (index, message.split_once("] with length ")) {
        (Some(index), Some((_, size))) => bad_index(index, size),
        _ => message.trim_start_matches("runtime error: ").to_string(),
    }
}
