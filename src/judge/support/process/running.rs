//! A run in progress, read like a file, and its result.

use std::io::{self, Read};
use std::path::PathBuf;

use super::{cannot_run, platform, Control, Ending, Event, Exit, Job, Sample, Session};
use crate::support::error::Result;
use crate::support::limits::{Limit, Limits, Size, Usage};
use crate::support::words::seconds;

/// How much is kept of each end of stderr.
const STDERR_KEPT: usize = 16 << 10;

#[derive(Clone, Debug)]
pub struct Run {
    pub exit: Exit,
    pub usage: Usage,
    pub limits: Limits,
    /// The limit for which it was killed.
    pub stopped_by: Option<Limit>,
    pub stderr: Vec<u8>,
}

impl Run {
    /// The limit that stopped the run, or else one that it turned out to have passed.
    pub fn broken_limit(&self) -> Option<Limit> {
        self.stopped_by.or(self.limits.exceeded_by(&self.usage))
    }

    pub fn succeeded(&self) -> bool {
        self.exit == Exit::SUCCESS && self.broken_limit().is_none()
    }

    /// Why it did not succeed.
    pub fn describe_failure(&self) -> String {
        let Limits { cpu, wall, memory, output, .. } = self.limits;
        match self.broken_limit() {
            Some(Limit::Cpu) => format!("over {} of CPU time", seconds(cpu)),
            Some(Limit::Wall) => format!("still waiting after {}", seconds(wall)),
            Some(Limit::Memory) => format!("over {memory} of memory"),
            Some(Limit::Output) => format!("over {output} of output"),
            None => self.exit.describe(),
        }
    }
}

/// Reads the program's stdout. Reading never fails: whatever goes wrong ends the stream, and
/// [`Running::finish`] tells of it.
pub struct Running<'a> {
    session: &'a Session,
    child: platform::Child<'a>,
    executable: PathBuf,
    limits: Limits,
    output: Size,
    stderr: Vec<u8>,
    stderr_length: u64,
    on_stderr: Option<Listener<'a>>,
    sample: Option<Sample>,
    ending: Option<Result<Ending>>,
}

pub type Listener<'a> = &'a (dyn Fn(&[u8]) + Sync);

impl<'a> Running<'a> {
    pub(super) fn new(session: &'a Session, child: platform::Child<'a>, job: &Job) -> Running<'a> {
        Running {
            session,
            child,
            executable: job.program.executable.clone(),
            limits: job.limits,
            output: Size(0),
            stderr: Vec::new(),
            stderr_length: 0,
            on_stderr: None,
            sample: None,
            ending: None,
        }
    }

    /// Also hands over stderr as it arrives.
    pub fn on_stderr(&mut self, listener: Listener<'a>) {
        self.on_stderr = Some(listener);
    }

    pub fn control(&self) -> Control {
        self.child.control()
    }

    /// As [`Running::finish`], and hands over each sample of a job that has a partner.
    pub fn follow(mut self, on_sample: impl Fn(Sample)) -> Result<Run> {
        let mut buffer = [0; 32 << 10];
        while self.ending.is_none() {
            self.step(&mut buffer);
            self.sample.take().into_iter().for_each(&on_sample);
        }
        self.finish()
    }

    /// Waits for the end, and drops any output that was not read.
    pub fn finish(mut self) -> Result<Run> {
        let ending = self.wait();
        self.session.check_cancelled()?;
        let Ending { exit, usage, stopped_by } = ending?;
        let mut stderr = std::mem::take(&mut self.stderr);
        if self.stderr_length > stderr.len() as u64 {
            stderr.splice(STDERR_KEPT..STDERR_KEPT, "\n…\n".bytes());
        }
        Ok(Run {
            exit,
            usage: Usage { output: self.output.max(self.less_stderr(usage.output)), ..usage },
            limits: self.limits,
            stopped_by,
            stderr,
        })
    }

    fn wait(&mut self) -> Result<Ending> {
        loop {
            match &self.ending {
                Some(ending) => return ending.clone(),
                None => self.step(&mut [0; 32 << 10]),
            };
        }
    }

    /// Handles one event, and returns how many bytes of stdout it put into the buffer.
    fn step(&mut self, buffer: &mut [u8]) -> usize {
        if self.session.check_cancelled().is_err() {
            self.child.control().stop();
        }
        match self.child.next_event(buffer) {
            Ok(Event::Stdout(length)) => {
                self.output.0 += length as u64;
                if self.output <= self.limits.output {
                    return length;
                }
                self.child.control().stop();
            }
            Ok(Event::Stderr(length)) => self.keep_stderr(&buffer[..length]),
            Ok(Event::Quiet) => {}
            Ok(Event::Sampled(sample)) => {
                let written = sample.written.map(|written| self.less_stderr(written));
                self.output = self.output.max(written.unwrap_or_default());
                if self.output > self.limits.output {
                    self.child.control().stop();
                }
                self.sample = Some(Sample { written, ..sample });
            }
            Ok(Event::Ended(ending)) => self.ending = Some(Ok(ending)),
            Err(error) => self.ending = Some(Err(cannot_run(&self.executable, error))),
        }
        0
    }

    /// The system counts all that a program writes, and the judge has read what went to stderr.
    fn less_stderr(&self, written: Size) -> Size {
        Size(written.0.saturating_sub(self.stderr_length))
    }

    fn keep_stderr(&mut self, bytes: &[u8]) {
        if let Some(listener) = self.on_stderr {
            listener(bytes);
        }
        self.stderr_length += bytes.len() as u64;
        self.stderr.extend_from_slice(bytes);
        if self.stderr.len() > 2 * STDERR_KEPT {
            self.stderr.drain(STDERR_KEPT..self.stderr.len() - STDERR_KEPT);
        }
    }
}

impl Read for Running<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let mut length = 0;
        while length == 0 && self.ending.is_none() && !buffer.is_empty() {
            length = self.step(buffer);
        }
        Ok(length)
    }
}

impl Drop for Running<'_> {
    /// A run that is given up is killed, and its runner is left ready for the next.
    fn drop(&mut self) {
        if self.ending.is_none() {
            self.child.control().stop();
            let _ = self.wait();
        }
    }
}
