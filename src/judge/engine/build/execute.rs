//! Runs a compiler, or a similar tool such as Cargo, under a compiler's limits.

use std::io::Read;
use std::time::{Duration, Instant};

use super::Builder;
use crate::support::error::Result;
use crate::support::limits::{Limits, Size};
use crate::support::process::{self, Access, Job, Program, Run, Runner};

const COMPILER_TIME: Duration = Duration::from_secs(300);
const COMPILER_MEMORY: Size = Size::from_mib(8192);
/// Somebody else's source may be written to keep a compiler busy, and must not hold up the rest.
const CONFINED_COMPILER_TIME: Duration = Duration::from_secs(60);
const CONFINED_COMPILER_MEMORY: Size = Size::from_mib(2048);
/// A compiler starts threads by the number of cores.
const COMPILER_TASKS: usize = 2048;
/// A large array may be in each of a compiler's temporary files.
const COMPILER_DISK: Size = Size::from_mib(2048);
pub const COMPILER_OUTPUT: Size = Size::from_mib(64);
const COMPILER_STACK: Size = Size::from_mib(64);

/// The variables by which compilers choose the folder for their temporary files.
pub const TEMPORARY_FOLDER_VARIABLES: [&str; 3] = ["TMPDIR", "TMP", "TEMP"];

/// A finished run of a compiler or a similar tool, with what it printed to stdout.
pub struct CapturedRun {
    pub run: Run,
    pub stdout: Vec<u8>,
}

/// Runs the program in the builder's folder. Its stdout is cut off at `stdout_limit`.
pub fn execute(builder: &Builder, mut program: Program, stdout_limit: Size) -> Result<CapturedRun> {
    let session = builder.session;
    // A compiler that is killed cannot remove its temporary files, so it gets a folder of the
    // session's for them.
    let temporary = session.folder()?;
    for name in TEMPORARY_FOLDER_VARIABLES {
        program.environment.push((name, temporary.clone().into()));
    }
    let access = Some(Access::to_write(&temporary));
    let job = Job { access, ..Job::new(&program, &builder.folder, compiler_limits(builder)) };

    let mut runner = Runner::new(session)?;
    let mut running = runner.start_without_input(&job)?;
    let mut stdout = Vec::new();
    let _ = running.by_ref().take(stdout_limit.0).read_to_end(&mut stdout);
    let run = running.finish()?;
    let _ = process::remove_folder(&temporary);
    Ok(CapturedRun { run, stdout })
}

fn compiler_limits(builder: &Builder) -> Limits {
    let mut limits = if builder.session.is_confined() {
        Limits::new(CONFINED_COMPILER_TIME, CONFINED_COMPILER_MEMORY, COMPILER_OUTPUT)
    } else {
        Limits::new(COMPILER_TIME, COMPILER_MEMORY, COMPILER_OUTPUT)
    };
    if let Some(deadline) = builder.deadline {
        limits.wall = deadline.saturating_duration_since(Instant::now());
        limits.cpu = limits.cpu.min(limits.wall);
    }
    Limits { stack: COMPILER_STACK, tasks: COMPILER_TASKS, disk: COMPILER_DISK, ..limits }
}
