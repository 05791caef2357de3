//! A program that stays running, and answers one request after another.
//!
//! A request is written to its stdin. Its last argument is a random *mark*. It ends each reply by
//! writing the mark to both stderr and stdout, followed by `+` for a success or `-` for a failure.
//! Its first reply comes unasked, and says that it is ready.
//!
//! A server is one long run of a [`Runner`] of its own. So its limits cover its whole life and all
//! its children, and it ends with the judge as any other run does.

use std::fs::File;
use std::io::Write;
use std::time::{Duration, Instant};

use super::{pipe, platform, unique_word, Job, Program, RunEvent, Runner, Session};
use crate::support::limits::Limits;

/// The most bytes that a reply may have, in both streams together.
const LONGEST_REPLY: usize = 16 << 20;
const BUFFER_SIZE: usize = 32 << 10;

pub struct Server<'s> {
    pub program: Program,
    /// How long it took to become ready.
    pub start_time: Duration,
    session: &'s Session,
    child: platform::Child,
    has_ended: bool,
    requests: File,
    mark: String,
    /// The run lasts only as long as its runner.
    _runner: Runner<'s>,
}

/// What a server wrote for one request, without the marks.
pub struct Reply {
    pub succeeded: bool,
    pub stdout: Vec<u8>,
    pub stderr: Vec<u8>,
}

impl<'s> Server<'s> {
    /// Starts the program, and waits until it is ready. The result is `None` if it is not ready
    /// within `patience`, or if it prints anything else first.
    pub fn start(
        session: &'s Session,
        program: &Program,
        limits: Limits,
        patience: Duration,
    ) -> Option<Server<'s>> {
        let started = Instant::now();
        let mut runner = Runner::new(session).ok()?;
        let folder = runner.empty_folder().ok()?;
        let stdin = pipe().ok()?;
        let mark = unique_word();
        let arguments = [mark.clone().into()];
        let job =
            Job { arguments: &arguments, is_server: true, ..Job::new(program, &folder, limits) };
        let mut server = Server {
            program: program.clone(),
            start_time: Duration::ZERO,
            session,
            child: runner.start_child(&job, stdin.reader).ok()?,
            has_ended: false,
            requests: stdin.writer,
            mark,
            _runner: runner,
        };
        let greeting = server.read_reply(patience)?;
        if !greeting.succeeded || !greeting.stdout.is_empty() {
            return None;
        }
        server.start_time = started.elapsed();
        Some(server)
    }

    /// The result is `None` if the server has ended, if its reply is too late or too long, or if
    /// the work is cancelled. The server must then be dropped, which kills it.
    pub fn ask(&mut self, request: &[u8], patience: Duration) -> Option<Reply> {
        self.requests.write_all(request).ok()?;
        self.read_reply(patience)
    }

    fn read_reply(&mut self, patience: Duration) -> Option<Reply> {
        let started = Instant::now();
        let mut stdout = Vec::new();
        let mut stderr = Vec::new();
        let mut buffer = [0; BUFFER_SIZE];
        while !(self.is_complete(&stdout) && self.is_complete(&stderr)) {
            self.session.check_cancelled().ok()?;
            if started.elapsed() > patience || stdout.len() + stderr.len() > LONGEST_REPLY {
                return None;
            }
            match self.next_event(&mut buffer)? {
                RunEvent::Stdout { length } => stdout.extend_from_slice(&buffer[..length]),
                RunEvent::Stderr { length } => stderr.extend_from_slice(&buffer[..length]),
                _ => {}
            }
        }
        let succeeded = stdout.ends_with(b"+");
        for stream in [&mut stdout, &mut stderr] {
            stream.truncate(stream.len() - self.mark.len() - 1);
        }
        Some(Reply { succeeded, stdout, stderr })
    }

    /// Whether a stream ends with the mark and one more byte.
    fn is_complete(&self, stream: &[u8]) -> bool {
        stream.split_last().is_some_and(|(_, before)| before.ends_with(self.mark.as_bytes()))
    }

    /// The result is `None` once the run has ended.
    fn next_event(&mut self, buffer: &mut [u8]) -> Option<RunEvent> {
        if self.has_ended {
            return None;
        }
        match self.child.next_event(buffer) {
            Ok(RunEvent::Ended(_)) | Err(_) => {
                self.has_ended = true;
                None
            }
            Ok(event) => Some(event),
        }
    }
}

impl Drop for Server<'_> {
    /// Waits for the end, so that a runaway does not compete with the next run.
    fn drop(&mut self) {
        self.child.control().stop();
        let mut buffer = [0; BUFFER_SIZE];
        while self.next_event(&mut buffer).is_some() {}
    }
}
