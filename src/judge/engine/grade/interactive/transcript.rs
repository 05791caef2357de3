//! Records the last lines of a conversation. A thread relays each side's output and keeps a copy.

use std::collections::VecDeque;
use std::fs::File;
use std::io::{Read, Write};
use std::sync::Arc;
use std::time::{Duration, Instant};

use crate::support::error::Result;
use crate::support::process::{self, cannot_start, Pipe};
use crate::support::sync::Mutex;

const CHUNK_SIZE: usize = 16 << 10;
/// A longer line is cut to this many bytes. Its last byte is kept too, since that may be its line end.
const LONGEST_LINE: usize = 400;
/// How long the relays get to read what is left in their pipes, once both programs have ended.
const TIME_TO_DRAIN: Duration = Duration::from_secs(1);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Speaker {
    Solution,
    Interactor,
}

#[derive(Clone, Debug)]
pub struct SpokenLine {
    pub speaker: Speaker,
    /// With its line end, if it had one.
    pub text: Vec<u8>,
}

pub struct Transcript {
    /// Each relay thread holds a reference to this until its pipe ends.
    log: Arc<Mutex<Log>>,
}

struct Log {
    lines: VecDeque<SpokenLine>,
    max_lines: usize,
}

impl Transcript {
    pub fn keeping(max_lines: usize) -> Transcript {
        Transcript { log: Arc::new(Mutex::new(Log { lines: VecDeque::new(), max_lines })) }
    }

    /// Returns a pipe for the speaker to write to. What the speaker writes is recorded, and then
    /// passed on to `listener`.
    pub fn relay(&self, speaker: Speaker, mut listener: File) -> Result<File> {
        let Pipe { mut reader, writer } = process::pipe()?;
        let log = Arc::clone(&self.log);
        let relay = move || {
            let mut buffer = [0; CHUNK_SIZE];
            while let Ok(length @ 1..) = reader.read(&mut buffer) {
                let bytes = &buffer[..length];
                log.lock().record(speaker, bytes);
                let _ = listener.write_all(bytes);
            }
        };
        process::thread().spawn(relay).map_err(cannot_start)?;
        Ok(writer)
    }

    /// Waits briefly for the relay threads to end, and returns the lines.
    pub fn finish(self) -> Vec<SpokenLine> {
        let started = Instant::now();
        while Arc::strong_count(&self.log) > 1 && started.elapsed() < TIME_TO_DRAIN {
            std::thread::sleep(Duration::from_millis(1));
        }
        let log = self.log.lock();
        log.lines.iter().cloned().collect()
    }
}

impl Log {
    /// The bytes may begin or end in the middle of a line.
    fn record(&mut self, speaker: Speaker, bytes: &[u8]) {
        for piece in bytes.split_inclusive(|&byte| byte == b'\n') {
            let mut line = self.take_unfinished_line(speaker).unwrap_or_default();
            line.extend_from_slice(piece);
            if line.len() > LONGEST_LINE {
                line.drain(LONGEST_LINE..line.len() - 1);
            }
            self.lines.push_back(SpokenLine { speaker, text: line });
            if self.lines.len() > self.max_lines {
                self.lines.pop_front();
            }
        }
    }

    fn take_unfinished_line(&mut self, speaker: Speaker) -> Option<Vec<u8>> {
        let last = self.lines.back()?;
        if last.speaker != speaker || last.text.ends_with(b"\n") {
            return None;
        }
        self.lines.pop_back().map(|line| line.text)
    }
}
