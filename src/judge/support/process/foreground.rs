//! Runs a program that the user works with in the terminal, such as a debugger. It has no launcher,
//! and is neither limited nor measured.

use std::path::Path;
use std::process::{Command, ExitStatus};
use std::thread;
use std::time::Duration;

use super::{cannot_run, platform, Program, Session};
use crate::support::error::{Error, Result};
use crate::support::limits::Size;

const POLL_PERIOD: Duration = Duration::from_millis(20);

/// Ctrl-C belongs to the program until it ends. Any other request to end the judge, such as `kill`,
/// ends the program too.
pub fn run_in_foreground(program: &Program, folder: &Path, stack: Size) -> Result<ExitStatus> {
    let mut command = Command::new(&program.executable);
    command.args(&program.arguments).envs(program.environment.clone()).current_dir(folder);
    platform::set_stack(&mut command, stack);
    let failed = |error| cannot_run(&program.executable, error);
    platform::without_keyboard_interrupts(|| {
        let mut child = command.spawn().map_err(failed)?;
        while !Session::interrupted() {
            if let Some(status) = child.try_wait().map_err(failed)? {
                return Ok(status);
            }
            thread::sleep(POLL_PERIOD);
        }
        let _ = child.kill();
        let _ = child.wait();
        Err(Error::Cancelled)
    })
}
