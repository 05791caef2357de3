//! Starts, limits, measures and ends programs. All `unsafe` and all platform code is in here.
//!
//! # Theory of operation
//!
//! A [`Session`] is opened once, before the judge has threads or much memory. It owns a scratch
//! folder, and there is a [`Runner`] for each program that may run at a time.
//!
//! **Starting.** On Unix a runner is a small *launcher* process, which gets the command and its
//! three streams over a socket. It is the program's parent because Linux counts a parent's memory
//! into the child's peak, and because it outlives a judge that is killed. The program leads a new
//! process group. On Windows the judge starts it suspended, puts it in a job object and resumes it.
//!
//! **Watching.** The end of a run is an event. Besides that, a monitor samples CPU time and memory
//! every 10 ms, only to stop a runaway: the final figures come from the system once it has ended.
//! Meanwhile the caller pulls the program's stdout through [`Running`], which counts it against the
//! output limit and keeps the two ends of stderr. A program with a [`Partner`] writes straight to
//! that, and the caller gets the monitor's samples instead.
//!
//! **Ending.** When the program ends or is stopped, everything that it started is killed, and only
//! then is the end reported. So all output is in the pipes by then, and no child can hold them
//! open. If the judge goes away, its sockets or its job handles close, which has the same effect.

mod environment;
mod input;
mod pool;
mod program;
mod running;
mod session;
mod worker;

#[cfg_attr(unix, path = "unix/mod.rs")]
#[cfg_attr(windows, path = "windows/mod.rs")]
mod platform;

use std::ffi::OsString;
use std::fs::File;
use std::path::Path;
use std::time::Duration;

pub use input::Input;
pub use platform::{
    detach, end_as_interrupted, prepare_terminal, stack_linker_argument, terminal_size, Control,
    Core, END_OF_INPUT, PYTHON, SANITIZERS,
};
pub use pool::{cores_for, in_order, on_all_cores};
pub use program::{find_executable, Program};
pub use running::{Listener, Run, Running};
pub use session::{cannot_start, thread, unique_word, Session};
pub use worker::{Runner, Worker};

use crate::support::error::{fault, shown, Error, Result};
use crate::support::limits::{Limit, Limits, Size, Usage};

const SAMPLE_PERIOD: Duration = Duration::from_millis(10);

/// One run to be made.
pub struct Job<'a> {
    pub program: &'a Program,
    /// Added after the program's own.
    pub arguments: &'a [OsString],
    pub folder: &'a Path,
    pub limits: Limits,
    /// No file that it writes may grow past this, where the system can enforce that.
    pub largest_file: Size,
    pub partner: Option<Partner<'a>>,
}

/// Joins a program to another, with nothing in between.
#[derive(Clone, Copy)]
#[cfg_attr(windows, allow(dead_code))]
pub struct Partner<'a> {
    /// Becomes the program's stdout.
    pub pipe: &'a File,
    /// Both run here. Two programs that take turns are seven times as fast on one core as on two.
    pub core: &'a Core,
}

impl<'a> Job<'a> {
    pub fn new(program: &'a Program, folder: &'a Path, limits: Limits) -> Job<'a> {
        Job {
            program,
            arguments: &[],
            folder,
            limits,
            largest_file: Size::UNLIMITED,
            partner: None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exit {
    Code(i32),
    /// A signal, or on Windows the code of an exception.
    Crash(i32),
}

impl Exit {
    pub const SUCCESS: Exit = Exit::Code(0);

    pub fn describe(self) -> String {
        match self {
            Exit::Code(code) => format!("exit status {code}"),
            Exit::Crash(cause) => platform::describe_crash(cause),
        }
    }
}

/// How far a run has come, with all that it has started.
#[derive(Clone, Copy, Debug, Default)]
#[cfg_attr(windows, allow(dead_code))]
pub struct Sample {
    pub cpu: Duration,
    pub memory: Size,
    /// How long it was ready to run, but kept from a processor.
    pub queued: Duration,
    /// Whether it is so now. That wait is added to `queued` only when it is over.
    pub is_ready: bool,
    /// What it has written, other than to stderr. Only Linux tells this, and the next.
    pub written: Option<Size>,
    pub has_closed_stdout: bool,
}

/// The reading and the writing end of a roomy pipe.
pub fn pipe() -> Result<(File, File)> {
    platform::pipe().map_err(|error| fault!("cannot make a pipe: {error}; use a lower -j"))
}

fn cannot_run(executable: &Path, error: std::io::Error) -> Error {
    fault!("cannot run {}: {error}; check that it is a program for this machine", shown(executable))
}

/// What a platform knows when a run is over.
#[derive(Clone, Copy)]
struct Ending {
    exit: Exit,
    usage: Usage,
    stopped_by: Option<Limit>,
}

/// What a platform reports while a run goes on. The lengths refer to the caller's buffer.
enum Event {
    Stdout(usize),
    Stderr(usize),
    /// Nothing has happened for a sample period.
    Quiet,
    /// Only for a job with a partner.
    Sampled(Sample),
    Ended(Ending),
}
