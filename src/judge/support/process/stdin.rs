//! The judge's own stdin.

use std::io::{self, BufRead, IsTerminal, Read};
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::sync::Arc;

use crate::support::error::{fault, Result};

/// The most bytes that a terminal takes in one line, with the line end. It silently drops the rest.
const LONGEST_LINE: usize = if cfg!(target_os = "macos") { 1024 } else { 4096 };

/// Reads stdin, and notices a line that the terminal has cut short.
///
/// From a plain `Stdin`, `io::copy` would use `splice`. That holds the lock of the program's pipe while
/// it waits for the user to type, and so blocks the program. Through this wrapper, `io::copy` uses
/// plain reads and writes.
#[derive(Clone)]
pub struct UserStdin {
    is_terminal: bool,
    /// Clones share this flag, since one thread reads and another checks.
    was_cut: Arc<AtomicBool>,
}

impl UserStdin {
    pub fn open() -> UserStdin {
        UserStdin { is_terminal: io::stdin().is_terminal(), was_cut: Arc::default() }
    }

    /// Fails if a line was cut. Call it after all has been read: stopping at the cut would leave the
    /// rest of a pasted text for the shell to run.
    pub fn check_whole(&self) -> Result<()> {
        if self.was_cut.load(SeqCst) {
            return Err(fault!(
                Unsupported,
                "the terminal cut a line at {} bytes",
                LONGEST_LINE - 1
            )
            .next_step("save the text in a file, and give that instead"));
        }
        Ok(())
    }
}

impl Read for UserStdin {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let mut stdin = io::stdin().lock();
        // A terminal hands over one line at a time, and stdin's buffer has room for the longest.
        let mut line = stdin.fill_buf()?;
        if self.is_terminal && line.len() >= LONGEST_LINE {
            self.was_cut.store(true, SeqCst);
        }
        let length = line.read(buffer)?;
        stdin.consume(length);
        Ok(length)
    }
}
