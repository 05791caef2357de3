//! The judge's own stdin.

use std::io::{self, BufRead, IsTerminal, Read};
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::sync::Arc;

use crate::support::error::{fault, Result};

/// A terminal silently drops what a line holds past this, its end included.
const LONGEST_LINE: usize = if cfg!(target_os = "macos") { 1024 } else { 4096 };

/// Notices a line that the terminal has cut short. Being no plain `Stdin`, it also keeps `io::copy`
/// from using `splice`, which holds a pipe's lock while it waits for a typist.
#[derive(Clone)]
pub struct Input {
    is_terminal: bool,
    was_cut: Arc<AtomicBool>,
}

impl Input {
    pub fn open() -> Input {
        Input { is_terminal: io::stdin().is_terminal(), was_cut: Arc::default() }
    }

    /// Call this after reading. To stop sooner would leave the rest of a paste for the shell to run.
    pub fn check_whole(&self) -> Result<()> {
        if self.was_cut.load(SeqCst) {
            return Err(fault!(
                "the terminal cut a line at {} bytes; save the text in a file, and give that instead",
                LONGEST_LINE - 1
            ));
        }
        Ok(())
    }
}

impl Read for Input {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let mut stdin = io::stdin().lock();
        // A terminal hands over one line at a time, and stdin's buffer has room for the longest.
        let mut line = stdin.fill_buf()?;
        self.was_cut.fetch_or(self.is_terminal && line.len() >= LONGEST_LINE, SeqCst);
        let length = line.read(buffer)?;
        stdin.consume(length);
        Ok(length)
    }
}
