//! Hands the console's keys to a program that the user works with, such as a debugger.

use std::process::Command;

use super::win32::{self, Bool, FALSE, TRUE};
use crate::support::limits::Size;

/// The judge takes no notice of Ctrl-C while it does the work.
pub fn without_keyboard_interrupts<T>(work: impl FnOnce() -> T) -> T {
    // SAFETY: the handler is a plain function, which Windows calls on a thread of its own.
    unsafe { win32::SetConsoleCtrlHandler(swallow_keys, TRUE) };
    let result = work();
    // SAFETY: the call only removes that handler.
    unsafe { win32::SetConsoleCtrlHandler(swallow_keys, FALSE) };
    result
}

/// Windows calls the newest handler first, and the earlier ones only if this returns false.
extern "system" fn swallow_keys(event: u32) -> Bool {
    /// The only event below this one is Ctrl-C.
    const CTRL_BREAK_EVENT: u32 = 1;
    Bool::from(event <= CTRL_BREAK_EVENT)
}

/// There is nothing to do, since the linker writes the stack's size into the executable.
pub fn set_stack(_command: &mut Command, _stack: Size) {}
