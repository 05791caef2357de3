//! A run in progress, which is read like a file, and its result.

use std::io::{self, Read};
use std::path::PathBuf;

use super::{
    cannot_run, platform, Control, Denial, Exit, Job, RunEnding, RunEvent, Session, UsageSample,
};
use crate::support::error::Result;
use crate::support::limits::{Limit, Limits, Size, Usage};
use crate::support::words::seconds;

/// How many bytes are kept from the start of stderr, and how many from its end.
const STDERR_KEPT: usize = 16 << 10;
/// The size of the buffer for output that the caller does not read.
const BUFFER_SIZE: usize = 32 << 10;

/// A run that has ended.
#[derive(Clone, Debug)]
pub struct Run {
    pub exit: Exit,
    pub usage: Usage,
    pub limits: Limits,
    /// The limit for which the program was killed.
    pub stopped_by: Option<Limit>,
    /// If stderr was long, a line with `…` stands for its middle.
    pub stderr: Vec<u8>,
    /// The last thing that the sandbox denied it. Most denials are known only if the run was traced.
    pub denial: Option<Denial>,
}

impl Run {
    /// The limit that stopped the run, or else one that its final usage exceeds.
    pub fn broken_limit(&self) -> Option<Limit> {
        self.stopped_by.or(self.limits.exceeded_by(&self.usage))
    }

    pub fn succeeded(&self) -> bool {
        self.exit == Exit::SUCCESS && self.broken_limit().is_none()
    }

    /// Whether the run failed in any other way than by [`Control::stop`].
    pub fn failed_by_itself(&self) -> bool {
        let was_stopped = self.exit == platform::STOPPED && self.broken_limit().is_none();
        !self.succeeded() && !was_stopped
    }

    /// Says why the run did not succeed.
    pub fn describe_failure(&self) -> String {
        let limits = &self.limits;
        match self.broken_limit() {
            Some(Limit::Cpu) => format!("over {} of CPU time", seconds(limits.cpu)),
            Some(Limit::Wall) => format!("still waiting after {}", seconds(limits.wall)),
            Some(Limit::Memory) => format!("over {} of memory", limits.memory),
            Some(Limit::Output) => format!("over {} of output", limits.output),
            Some(Limit::Tasks) => {
                format!("over {} threads and processes, the sandbox's bound", limits.tasks)
            }
            Some(Limit::Disk) => {
                format!("over {} or {} files, the sandbox's bound", limits.disk, Limits::FILES)
            }
            None => self.exit.describe(),
        }
    }
}

/// A function that is given a program's output, piece by piece, as it arrives.
pub type Listener<'a> = &'a (dyn Fn(&[u8]) + Sync);

/// A run in progress. Reading it reads the program's stdout. A read never fails: whatever goes wrong
/// ends the stream, and [`Running::finish`] reports it.
pub struct Running<'a> {
    session: &'a Session,
    child: platform::Child,
    executable: PathBuf,
    limits: Limits,
    /// How much the program has written so far, other than to stderr.
    output: Size,
    stderr: KeptStderr,
    on_stderr: Option<Listener<'a>>,
    denial: Option<Denial>,
    /// It is `None` while the run goes on.
    ending: Option<Result<RunEnding>>,
}

/// What one step of a run has for the caller.
enum RunStep {
    /// This many bytes of stdout are in the buffer.
    Stdout {
        length: usize,
    },
    Sampled(UsageSample),
    Nothing,
}

impl<'a> Running<'a> {
    pub(super) fn new(session: &'a Session, child: platform::Child, job: &Job) -> Running<'a> {
        Running {
            session,
            child,
            executable: job.program.executable.clone(),
            limits: job.limits,
            output: Size(0),
            stderr: KeptStderr::default(),
            on_stderr: None,
            denial: None,
            ending: None,
        }
    }

    /// Hands stderr to `listener` as it arrives. It is kept for the [`Run`] all the same.
    pub fn on_stderr(&mut self, listener: Listener<'a>) {
        self.on_stderr = Some(listener);
    }

    pub fn control(&self) -> Control {
        self.child.control()
    }

    /// Does what [`Running::finish`] does, and hands over each sample of a job that has a partner.
    pub fn follow(mut self, on_sample: impl Fn(UsageSample)) -> Result<Run> {
        let mut buffer = [0; BUFFER_SIZE];
        while self.ending.is_none() {
            if let RunStep::Sampled(sample) = self.step(&mut buffer) {
                on_sample(sample);
            }
        }
        self.finish()
    }

    /// Waits for the end of the run, and drops any output that was not read.
    pub fn finish(mut self) -> Result<Run> {
        let ending = self.wait();
        self.session.check_cancelled()?;
        let RunEnding { exit, mut usage, stopped_by } = ending?;
        usage.output = self.output.max(self.without_stderr(usage.output));
        let stderr = std::mem::take(&mut self.stderr).into_bytes();
        Ok(Run { exit, usage, limits: self.limits, stopped_by, stderr, denial: self.denial.take() })
    }

    fn wait(&mut self) -> Result<RunEnding> {
        loop {
            if let Some(ending) = &self.ending {
                return ending.clone();
            }
            self.step(&mut [0; BUFFER_SIZE]);
        }
    }

    /// Waits for one event and handles it.
    fn step(&mut self, buffer: &mut [u8]) -> RunStep {
        if self.session.check_cancelled().is_err() {
            self.control().stop();
        }
        match self.child.next_event(buffer) {
            Ok(RunEvent::Stdout { length }) => return self.count_stdout(length),
            Ok(RunEvent::Sampled(sample)) => return self.count_written(sample),
            Ok(RunEvent::Stderr { length }) => self.keep_stderr(&buffer[..length]),
            Ok(RunEvent::Denied(denial)) => self.denial = Some(denial),
            Ok(RunEvent::Quiet) => {}
            Ok(RunEvent::Ended(ending)) => self.ending = Some(Ok(ending)),
            Err(error) => self.ending = Some(Err(cannot_run(&self.executable, error))),
        }
        RunStep::Nothing
    }

    /// Output past the limit stops the run, and is not handed to the caller.
    fn count_stdout(&mut self, length: usize) -> RunStep {
        self.output += Size(length as u64);
        if self.output > self.limits.output {
            self.control().stop();
            return RunStep::Nothing;
        }
        RunStep::Stdout { length }
    }

    /// The judge does not see what a program writes to its partner, so it uses the system's count.
    fn count_written(&mut self, mut sample: UsageSample) -> RunStep {
        if let Some(with_stderr) = sample.written {
            let written = self.without_stderr(with_stderr);
            sample.written = Some(written);
            self.output = self.output.max(written);
        }
        if self.output > self.limits.output {
            self.control().stop();
        }
        RunStep::Sampled(sample)
    }

    /// The system counts all that a program writes, but stderr does not count as output.
    fn without_stderr(&self, written: Size) -> Size {
        written.saturating_sub(self.stderr.full_length)
    }

    fn keep_stderr(&mut self, bytes: &[u8]) {
        if let Some(listener) = self.on_stderr {
            listener(bytes);
        }
        self.stderr.push(bytes);
    }
}

impl Read for Running<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        while self.ending.is_none() && !buffer.is_empty() {
            if let RunStep::Stdout { length } = self.step(buffer) {
                return Ok(length);
            }
        }
        Ok(0)
    }
}

impl Drop for Running<'_> {
    /// A run that is given up is killed, and its runner is left ready for the next.
    fn drop(&mut self) {
        if self.ending.is_none() {
            self.control().stop();
            let _ = self.wait();
        }
    }
}

/// The start and the end of a program's stderr, in bounded memory.
#[derive(Default)]
struct KeptStderr {
    bytes: Vec<u8>,
    /// The length of all of stderr, with the part that was dropped.
    full_length: Size,
}

impl KeptStderr {
    fn push(&mut self, bytes: &[u8]) {
        self.full_length += Size(bytes.len() as u64);
        self.bytes.extend_from_slice(bytes);
        if self.bytes.len() > 2 * STDERR_KEPT {
            let middle = STDERR_KEPT..self.bytes.len() - STDERR_KEPT;
            self.bytes.drain(middle);
        }
    }

    fn into_bytes(mut self) -> Vec<u8> {
        let has_dropped_middle = self.full_length.0 > self.bytes.len() as u64;
        if has_dropped_middle {
            self.bytes.splice(STDERR_KEPT..STDERR_KEPT, "\n…\n".bytes());
        }
        self.bytes
    }
}
