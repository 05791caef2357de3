//! Starts, limits, measures and ends programs. All of the judge's `unsafe` code is in here.
//!
//! # Theory of operation
//!
//! A [`Session`] is opened once, before the judge has threads or much memory. It owns a scratch
//! folder, and there is a [`Runner`] for each program that may run at a time.
//!
//! **Starting.** On Unix a runner is a small *launcher* process, which gets the command and its
//! three streams over a socket. Launchers are forked by the *host*, a process that the session forks
//! when it opens. The launcher is the program's parent for two reasons: Linux counts a parent's
//! memory into the child's peak, and a launcher outlives a judge that is killed. The program leads a
//! new process group. On Windows the judge starts the program suspended, puts it in a job object and
//! resumes it.
//!
//! **Watching.** The end of a run is an event. Besides that, a monitor samples CPU time and memory
//! every 10 ms. The samples stop a runaway, and they cover what the system leaves out of its final
//! figures, such as a child that nobody could wait for. Meanwhile the caller reads the program's
//! stdout through [`Running`], which counts it against the output limit and keeps the start and the
//! end of stderr. A program with a [`Partner`] writes straight to its partner, and the caller gets the
//! monitor's samples instead.
//!
//! **Interrupting.** A job may have an [`Interruption`], which the monitor sends once as a signal. The
//! program's runtime answers by printing where the program is. Windows has no such signals.
//!
//! **Ending.** When the program ends or is stopped, everything that it started is killed, and only
//! then is the end reported. So all output is in the pipes by then, and no child can hold them
//! open. If the judge goes away, its sockets or its job handles close, which has the same effect. On macOS,
//! a process that has left the program's process group is not found, and lives on.
//!
//! **Confining.** In a confined session each job may use only what its [`Access`] and its program's
//! grant. `sandbox.rs` has that policy, and `unix/linux/sandbox/` enforces it.
//!
//! A [`Server`] is a run that lasts, and answers many requests.

mod environment;
mod fifo;
mod foreground;
mod job;
mod lock;
mod pool;
mod program;
mod running;
mod sandbox;
mod server;
mod session;
mod stdin;
mod worker;

#[cfg_attr(unix, path = "unix/mod.rs")]
#[cfg_attr(windows, path = "windows/mod.rs")]
mod platform;

use std::fs::{File, OpenOptions};
use std::io;
use std::path::Path;
use std::time::Duration;

pub use fifo::Fifo;
pub use foreground::run_in_foreground;
pub use job::{Interruption, Job, Partner, Signal};
pub use lock::{try_lock, Lock};
pub use platform::{
    detach, end_as_interrupted, has_unread_bytes, prepare_terminal, remove_folder,
    stack_linker_argument, terminal_size, Control, Core, END_OF_INPUT, HAS_FIFOS, PYTHON,
    SANITIZERS,
};
pub use pool::{both, cores_for, in_order, on_all_cores};
pub use program::{find_executable, Program};
pub use running::{Listener, Run, Running};
pub use sandbox::{mentions_denial, Access, Denial, SYSTEM_PATHS};
pub use server::Server;
pub use session::{cannot_start, thread, unique_word, Session};
pub use stdin::UserStdin;
pub use worker::{check_disk_is_not_full, Runner, Worker};

use crate::support::error::{fault, shown, Error, FileContext, Result};
use crate::support::limits::{Limit, Size, Usage};

/// How often the monitor of a run takes a sample.
const SAMPLE_PERIOD: Duration = Duration::from_millis(10);

/// How a program ended.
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

/// What a program and its descendants have used so far, and what they are doing now.
#[derive(Clone, Copy, Debug, Default)]
#[cfg_attr(windows, allow(dead_code))]
pub struct UsageSample {
    pub cpu: Duration,
    pub memory: Size,
    /// How long the program was ready to run, but had to wait for a core.
    pub queued: Duration,
    /// Whether the program is running or is waiting for a core now. A wait is added to `queued`
    /// only when it is over. Only the monitor uses this field: it is not sent to the judge.
    pub is_ready: bool,
    /// How much the program has written. Only Linux tells this. The monitor's count includes stderr,
    /// which [`Running`] subtracts before the caller sees the sample.
    pub written: Option<Size>,
    /// Whether the program has closed its stdout and lives on. Only Linux tells this.
    pub has_closed_stdout: bool,
    /// How many threads and processes it has. Only the monitor uses this field, and only on Linux.
    #[cfg_attr(target_os = "macos", allow(dead_code))]
    pub tasks: usize,
}

/// Makes a pipe with a large buffer.
pub fn pipe() -> Result<Pipe> {
    platform::large_pipe()
        .map_err(|error| fault!(Machine, "cannot make a pipe: {error}").next_step("use a lower -j"))
}

/// A file that is empty to read, and that discards what is written to it.
pub fn null_device() -> Result<File> {
    let path = Path::new(platform::NULL_DEVICE);
    OpenOptions::new().read(true).write(true).open(path).reading(path)
}

pub struct Pipe {
    pub reader: File,
    pub writer: File,
}

/// The compiler that is to pass an argument on to the linker.
#[derive(Clone, Copy, PartialEq)]
pub enum LinkerDriver {
    CCompiler,
    Rustc,
}

fn cannot_run(executable: &Path, error: io::Error) -> Error {
    let next_step = if platform::is_shortage(&error) {
        "close some programs, or use a lower -j"
    } else {
        "check that it is a program for this machine"
    };
    fault!(Machine, "cannot run {}: {error}", shown(executable)).next_step(next_step)
}

/// What a platform knows when a run is over.
#[derive(Clone, Copy)]
struct RunEnding {
    exit: Exit,
    /// Its `output` is zero unless the job has a partner, and then it includes stderr.
    usage: Usage,
    /// The limit for which the monitor killed the program.
    stopped_by: Option<Limit>,
}

/// What a platform reports while a run goes on.
enum RunEvent {
    /// This many bytes of stdout have been put into the caller's buffer.
    Stdout {
        length: usize,
    },
    /// This many bytes of stderr have been put into the caller's buffer.
    Stderr {
        length: usize,
    },
    /// Nothing has happened for a sample period.
    Quiet,
    /// The monitor has taken a sample. Only a job with a partner has this event.
    Sampled(UsageSample),
    /// The last thing that a confined run is known to have been denied. It comes just before the end.
    #[cfg_attr(windows, allow(dead_code))]
    Denied(Denial),
    Ended(RunEnding),
}
