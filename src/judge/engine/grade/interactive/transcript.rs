//! The last lines of a conversation, recorded by relaying it.

use std::collections::VecDeque;
use std::fs::File;
use std::io::{Read, Write};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use crate::support::error::Result;
use crate::support::process::{self, cannot_start};

const LONGEST_LINE: usize = 400;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Speaker {
    Solution,
    Interactor,
}

type Lines = VecDeque<(Speaker, Vec<u8>)>;

pub struct Transcript {
    lines: Arc<Mutex<Lines>>,
    most: usize,
}

impl Transcript {
    pub fn keeping(most: usize) -> Transcript {
        Transcript { lines: Arc::default(), most }
    }

    /// A pipe to write to in place of `listener`. What goes in is recorded, and then passed on.
    pub fn tap(&self, speaker: Speaker, mut listener: File) -> Result<File> {
        let ((mut reader, writer), lines) = (process::pipe()?, Arc::clone(&self.lines));
        let most = self.most;
        let relay = move || {
            let mut buffer = [0; 16 << 10];
            while let Ok(length @ 1..) = reader.read(&mut buffer) {
                let bytes = &buffer[..length];
                record(
                    &mut lines.lock().unwrap_or_else(PoisonError::into_inner),
                    most,
                    speaker,
                    bytes,
                );
                let _ = listener.write_all(bytes);
            }
        };
        process::thread().spawn(relay).map(|_| writer).map_err(cannot_start)
    }

    /// Gives the relays a moment to read what is left in their pipes.
    pub fn finish(self) -> Vec<(Speaker, Vec<u8>)> {
        let started = Instant::now();
        while Arc::strong_count(&self.lines) > 1 && started.elapsed() < Duration::from_secs(1) {
            std::thread::sleep(Duration::from_millis(1));
        }
        let lines = self.lines.lock().unwrap_or_else(PoisonError::into_inner);
        lines.iter().cloned().collect()
    }
}

fn record(lines: &mut Lines, most: usize, speaker: Speaker, bytes: &[u8]) {
    for piece in bytes.split_inclusive(|&byte| byte == b'\n') {
        if !lines.back().is_some_and(|(last, line)| *last == speaker && !line.ends_with(b"\n")) {
            lines.drain(..lines.len().saturating_sub(most - 1));
            lines.push_back((speaker, Vec::new()));
        }
        if let Some((_, line)) = lines.back_mut() {
            line.extend_from_slice(piece);
            line.drain(LONGEST_LINE.min(line.len() - 1)..line.len() - 1);
        }
    }
}
