//! The Windows console: Ctrl-C, escape sequences and the window's size.

use std::os::windows::io::{AsRawHandle, RawHandle};
use std::os::windows::process::CommandExt;
use std::process::{self, Command};
use std::sync::atomic::Ordering::SeqCst;
use std::time::Duration;
use std::{io, thread};

use super::win32::{self, Bool, ScreenBufferInfo, FALSE, TRUE};
use crate::support::process::session::INTERRUPTED;

/// The first interrupt asks the judge to tidy up and end. A second ends it at once.
pub fn catch_interrupts() {
    // SAFETY: the handler is a plain function, which Windows calls on a thread of its own.
    unsafe { win32::SetConsoleCtrlHandler(on_interrupt, TRUE) };
}

/// Returns whether the event has been handled. If it has not, Windows ends the process.
extern "system" fn on_interrupt(event: u32) -> Bool {
    /// The events from this one up are a closed window, a log-off and a shutdown.
    const CTRL_CLOSE_EVENT: u32 = 2;
    const TIME_TO_TIDY_UP: Duration = Duration::from_secs(3);

    let was_interrupted = INTERRUPTED.swap(true, SeqCst);
    if event >= CTRL_CLOSE_EVENT {
        // After these events Windows ends the process as soon as the handler returns.
        thread::sleep(TIME_TO_TIDY_UP);
    }
    Bool::from(!was_interrupted)
}

pub fn end_as_interrupted() -> ! {
    /// The status that a Unix shell gives for Ctrl-C.
    const INTERRUPTED_STATUS: i32 = 130;
    process::exit(INTERRUPTED_STATUS)
}

/// Turns on escape sequences, and returns whether the terminal takes them.
pub fn prepare_terminal() -> bool {
    output_streams().into_iter().all(enable_escape_sequences)
}

fn enable_escape_sequences(stream: RawHandle) -> bool {
    const VIRTUAL_TERMINAL_PROCESSING: u32 = 0x4;
    let mut mode = 0;
    // SAFETY: the pointer is to a live number.
    let is_console = unsafe { win32::GetConsoleMode(stream, &mut mode) } != FALSE;
    if !is_console {
        // A file or a pipe needs no setting.
        return true;
    }
    // SAFETY: the call takes only a handle and a number.
    unsafe { win32::SetConsoleMode(stream, mode | VIRTUAL_TERMINAL_PROCESSING) != FALSE }
}

/// The columns and the rows of the console behind stdout or stderr, if either is a console.
pub fn terminal_size() -> Option<(usize, usize)> {
    for stream in output_streams() {
        let mut info = ScreenBufferInfo::default();
        // SAFETY: the pointer is to a live value of the type that Windows expects.
        let is_console = unsafe { win32::GetConsoleScreenBufferInfo(stream, &mut info) } != FALSE;
        if is_console {
            let columns = usize::from(info.right.abs_diff(info.left)) + 1;
            let rows = usize::from(info.bottom.abs_diff(info.top)) + 1;
            return Some((columns, rows));
        }
    }
    None
}

/// Lets a command outlive the judge and its console, and gives it a low priority.
pub fn detach(command: &mut Command) {
    const HANDLE_FLAG_INHERIT: u32 = 1;
    const CREATE_NEW_PROCESS_GROUP: u32 = 0x200;
    const BELOW_NORMAL_PRIORITY_CLASS: u32 = 0x4000;
    const CREATE_NO_WINDOW: u32 = 0x0800_0000;

    // If the command inherited the judge's streams, it would hold them open after the judge ended.
    let [stdout, stderr] = output_streams();
    for stream in [io::stdin().as_raw_handle(), stdout, stderr] {
        // SAFETY: the call takes only a handle and two numbers.
        unsafe { win32::SetHandleInformation(stream, HANDLE_FLAG_INHERIT, 0) };
    }
    command
        .creation_flags(CREATE_NO_WINDOW | CREATE_NEW_PROCESS_GROUP | BELOW_NORMAL_PRIORITY_CLASS);
}

fn output_streams() -> [RawHandle; 2] {
    [io::stdout().as_raw_handle(), io::stderr().as_raw_handle()]
}
