//! An uncaught exception in Java or Kotlin. Its frames name files without their folders.
//!
//! ```text
//! Exception in thread "main" java.util.NoSuchElementException
//!     at java.base/java.util.Scanner.next(Scanner.java:1594)
//!     at Main.main(Main.java:6)
//! ```

use super::{bad_index, between, Backtrace, Frame};

/// The JVM starts an uncaught exception with this, followed by the thread's name in quotes.
pub const JVM_EXCEPTION: &str = "Exception in thread \"";
const CAUSE: &str = "\nCaused by: ";
/// The frames of these packages are left out, since the user's file may have the name of one of theirs.
const RUNTIME_PACKAGES: [&str; 5] = ["java.", "javax.", "jdk.", "sun.", "kotlin."];

pub fn read(stderr: &str) -> Option<Backtrace> {
    let (_, report) = stderr.rsplit_once(JVM_EXCEPTION)?;
    let (_thread, report) = report.split_once("\" ")?;
    // An exception that wraps another comes first, and the other is the one that happened.
    let exceptions: Vec<&str> = report.split(CAUSE).collect();
    let cause = shortened(exceptions.last()?.lines().next()?);
    let mut frames = Vec::new();
    for exception in exceptions.iter().rev() {
        frames.extend(exception.lines().filter_map(read_frame));
    }
    Some(Backtrace { cause, frames })
}

pub fn read_frame(line: &str) -> Option<Frame> {
    let (method, place) = line.strip_prefix("\tat ")?.rsplit_once('(')?;
    if RUNTIME_PACKAGES.iter().any(|package| method.starts_with(package)) {
        return None;
    }
    Frame::parse(place.strip_suffix(')')?)
}

fn shortened(exception: &str) -> String {
    let index = between(exception, "Exception: Index ", " out of bounds for length ");
    if let (Some(index), Some((_, size))) = (index, exception.rsplit_once(' ')) {
        return bad_index(index, size);
    }
    exception.trim_start_matches("java.lang.").trim_start_matches("java.util.").to_string()
}
