//! The Windows console: Ctrl-C, escape sequences and the width.

use std::io;
use std::os::windows::io::{AsRawHandle, RawHandle};
use std::sync::atomic::Ordering::SeqCst;
use std::time::Duration;

use crate::support::process::session::INTERRUPTED;

#[link(name = "kernel32")]
extern "system" {
    fn SetConsoleCtrlHandler(handler: extern "system" fn(u32) -> i32, add: i32) -> i32;
    fn SetHandleInformation(handle: RawHandle, mask: u32, flags: u32) -> i32;
    fn GetConsoleMode(console: RawHandle, mode: *mut u32) -> i32;
    fn SetConsoleMode(console: RawHandle, mode: u32) -> i32;
    fn GetConsoleScreenBufferInfo(console: RawHandle, info: *mut [i16; 11]) -> i32;
}

/// The first interrupt asks the judge to wind up. A second ends it at once.
pub fn catch_interrupts() {
    extern "system" fn note(event: u32) -> i32 {
        const CTRL_CLOSE_EVENT: u32 = 2;
        let first = !INTERRUPTED.swap(true, SeqCst);
        if event >= CTRL_CLOSE_EVENT {
            // The process is ended when this returns, so leave the main thread time to tidy up.
            std::thread::sleep(Duration::from_secs(3));
        }
        i32::from(first)
    }
    // SAFETY: the handler is a plain function, which Windows calls on a thread of its own.
    unsafe { SetConsoleCtrlHandler(note, 1) };
}

pub fn end_as_interrupted() -> ! {
    std::process::exit(130)
}

/// Turns on escape sequences, and tells whether the terminal takes them.
pub fn prepare_terminal() -> bool {
    const VIRTUAL_TERMINAL_PROCESSING: u32 = 0x4;
    streams().into_iter().all(|stream| {
        let mut mode = 0;
        // SAFETY: the pointer is to a live number. A stream that is no console needs no setting.
        unsafe {
            GetConsoleMode(stream, &mut mode) == 0
                || SetConsoleMode(stream, mode | VIRTUAL_TERMINAL_PROCESSING) != 0
        }
    })
}

/// In columns and rows.
pub fn terminal_size() -> Option<(usize, usize)> {
    streams().into_iter().find_map(|stream| {
        let mut info = [0; 11];
        // SAFETY: `CONSOLE_SCREEN_BUFFER_INFO` is eleven 16-bit numbers.
        let is_console = unsafe { GetConsoleScreenBufferInfo(stream, &mut info) } != 0;
        let [.., left, top, right, bottom, _, _] = info;
        is_console
            .then(|| (usize::from(right.abs_diff(left)) + 1, usize::from(bottom.abs_diff(top)) + 1))
    })
}

/// Lets a command outlive the judge and its console, and yield to every other program.
pub fn detach(command: &mut std::process::Command) {
    const HANDLE_FLAG_INHERIT: u32 = 1;
    const NO_WINDOW_NEW_GROUP_LOW_PRIORITY: u32 = 0x0800_0000 | 0x200 | 0x4000;
    for stream in streams().into_iter().chain([io::stdin().as_raw_handle()]) {
        // SAFETY: it takes only a handle. A child would otherwise hold our streams open.
        unsafe { SetHandleInformation(stream, HANDLE_FLAG_INHERIT, 0) };
    }
    std::os::windows::process::CommandExt::creation_flags(
        command,
        NO_WINDOW_NEW_GROUP_LOW_PRIORITY,
    );
}

fn streams() -> [RawHandle; 2] {
    [io::stdout().as_raw_handle(), io::stderr().as_raw_handle()]
}
