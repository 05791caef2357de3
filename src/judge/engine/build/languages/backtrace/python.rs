//! A Python traceback, which has its innermost frame last.
//!
//! ```text
//! Traceback (most recent call last):
//!   File "/home/me/a.py", line 3, in <module>
//!     print(a[5])
//! IndexError: list index out of range
//! ```

use super::{Backtrace, Frame};

const HEADING: &str = "Traceback (most recent call last):";

/// Of a chain of exceptions, the last is the one that nothing caught.
pub fn read(stderr: &str) -> Option<Backtrace> {
    let (_, traceback) = stderr.rsplit_once(HEADING)?;
    let mut frames = Vec::new();
    for line in traceback.lines() {
        if !line.is_empty() && !line.starts_with(' ') {
            frames.reverse();
            return Some(Backtrace { cause: line.to_string(), frames });
        }
        frames.extend(read_frame(line));
    }
    None
}

fn read_frame(line: &str) -> Option<Frame> {
    let (file, rest) = line.strip_prefix("  File \"")?.rsplit_once("\", line ")?;
    let number = rest.split(',').next()?;
    Some(Frame { file: file.to_string(), line: number.parse().ok()? })
}
