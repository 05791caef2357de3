//! Hands the terminal's keys to a program that the user works with, such as a debugger.

use std::ffi::c_int;
use std::os::unix::process::CommandExt;
use std::process::Command;

use super::sys::{self, Resource};
use crate::support::limits::Size;

/// `SIGINT` and `SIGQUIT`, which Ctrl-C and Ctrl-\ send to every program in the foreground.
const KEYBOARD_SIGNALS: [c_int; 2] = [2, 3];

extern "C" {
    fn signal(number: c_int, handler: usize) -> usize;
}

/// The judge takes no notice of Ctrl-C while it does the work.
pub fn without_keyboard_interrupts<T>(work: impl FnOnce() -> T) -> T {
    // A child would inherit an ignored signal, but `exec` removes a handler.
    extern "C" fn do_nothing(_number: c_int) {}
    let handler: extern "C" fn(c_int) = do_nothing;
    // SAFETY: the handler makes no calls.
    let earlier = KEYBOARD_SIGNALS.map(|number| unsafe { signal(number, handler as usize) });
    let result = work();
    for (number, handler) in KEYBOARD_SIGNALS.into_iter().zip(earlier) {
        // SAFETY: the handler is one that `signal` returned.
        unsafe { signal(number, handler) };
    }
    result
}

/// Gives a stack of this size to the command, and to the programs that it starts.
pub fn set_stack(command: &mut Command, stack: Size) {
    let before_exec = move || {
        sys::set_limit(Resource::Stack, stack.0);
        Ok(())
    };
    // SAFETY: the call allocates nothing, so it may be made between a fork and an exec.
    unsafe { command.pre_exec(before_exec) };
}
