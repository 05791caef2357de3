//! Starts, limits, measures and ends programs. All `unsafe` and all platform code is in here.
//!
//! # Theory of operation
//!
//! A [`Session`] is opened once, before the judge has threads or much memory. It owns a scratch
//! folder, and hands out a [`Runner`] for each program that may run at a time.
//!
//! **Starting.** On Unix a runner is a small *launcher* process, which gets the command and its
//! three streams over a socket. It is the program's parent because Linux counts a parent's memory
//! into the child's peak, and because it outlives a judge that is killed. The program leads a new
//! process group. On Windows the judge starts it suspended, puts it in a job object and resumes it.
//!
//! **Watching.** The end of a run is an event. Besides that, a monitor samples CPU time and memory
//! every 10 ms, only to stop a runaway: the final figures come from the system once it has ended.
//! Meanwhile the caller pulls the program's stdout through [`Running`], which counts it against the
//! output limit and keeps the two ends of stderr.
//!
//! **Ending.** When the program ends or is stopped, everything that it started is killed, and only
//! then is the end reported. So all output is in the pipes by then, and no child can hold them
//! open. If the judge goes away, its sockets or its job handles close, which has the same effect.

mod input;
mod program;
mod running;
mod session;

#[cfg_attr(unix, path = "unix/mod.rs")]
#[cfg_attr(windows, path = "windows/mod.rs")]
mod platform;

use std::ffi::OsString;
use std::path::Path;
use std::time::Duration;

pub use input::Input;
pub use platform::{
    end_as_interrupted, pipe, prepare_terminal, stack_linker_argument, terminal_width, Stopper,
    END_OF_INPUT, PYTHON, SANITIZERS,
};
pub use program::{find_executable, Program};
pub use running::{Listener, Run, Running};
pub use session::{unique_word, Runner, Session};

use crate::model::{Limit, Limits, Size, Usage};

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
}

impl<'a> Job<'a> {
    pub fn new(program: &'a Program, folder: &'a Path, limits: Limits) -> Job<'a> {
        Job { program, arguments: &[], folder, limits, largest_file: Size::UNLIMITED }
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
    Ended(Ending),
}
