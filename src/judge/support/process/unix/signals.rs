//! Signals: those that the judge and its launchers get, and those that end a solution.

use std::ffi::{c_int, c_void};
use std::io;
use std::os::fd::IntoRawFd;
use std::os::unix::net::UnixStream;
use std::sync::atomic::{AtomicI32, Ordering::SeqCst};

use super::os::{SIGBUS, SIGCHLD};
use crate::support::process::session::INTERRUPTED;
use crate::support::process::Signal;

// These numbers are the same on Linux and on macOS.
const SIGHUP: c_int = 1;
const SIGINT: c_int = 2;
const SIGQUIT: c_int = 3;
const SIGILL: c_int = 4;
const SIGTRAP: c_int = 5;
const SIGABRT: c_int = 6;
const SIGFPE: c_int = 8;
pub const SIGKILL: c_int = 9;
const SIGSEGV: c_int = 11;
const SIGPIPE: c_int = 13;
const SIGALRM: c_int = 14;
const SIGTERM: c_int = 15;
pub const SIGXFSZ: c_int = 25;

const SIG_DFL: usize = 0;
const SIG_IGN: usize = 1;

/// The signals that ask the judge to end: a closed terminal, Ctrl-C, Ctrl-\ and `kill`.
const INTERRUPTS: [c_int; 4] = [SIGHUP, SIGINT, SIGQUIT, SIGTERM];
/// Ctrl-C and Ctrl-\ send these to every program in the foreground.
const KEYBOARD_SIGNALS: [c_int; 2] = [SIGINT, SIGQUIT];

/// The signal that interrupted the judge. If none was caught, the judge was interrupted because the
/// reader of its report went away, and `SIGPIPE` stands for that.
static INTERRUPTED_BY: AtomicI32 = AtomicI32::new(SIGPIPE);
/// The socket that a launcher's handler of `SIGCHLD` writes to.
static CHILD_ENDED_WRITER: AtomicI32 = AtomicI32::new(-1);

extern "C" {
    fn signal(number: c_int, handler: usize) -> usize;
    fn raise(number: c_int) -> c_int;
    fn write(descriptor: c_int, bytes: *const c_void, count: usize) -> isize;
}

/// The first interrupt asks the judge to tidy up and end. The same signal a second time ends it at
/// once. A signal that the judge's parent had set to be ignored, as `nohup` does, stays ignored.
pub fn catch_interrupts() {
    extern "C" fn on_interrupt(number: c_int) {
        INTERRUPTED_BY.store(number, SeqCst);
        INTERRUPTED.store(true, SeqCst);
        restore_default(number);
    }
    for number in INTERRUPTS {
        // SAFETY: `SIG_IGN` is a value that `signal` knows.
        let earlier_handler = unsafe { signal(number, SIG_IGN) };
        if earlier_handler != SIG_IGN {
            set_handler(number, on_interrupt);
        }
    }
}

/// Dies of the signal that was caught, so that a shell loop around the judge stops too.
pub fn end_as_interrupted() -> ! {
    let number = INTERRUPTED_BY.load(SeqCst);
    restore_default(number);
    // SAFETY: the call takes no pointers.
    unsafe { raise(number) };
    // `raise` returns only if the signal is blocked. A shell gives this status for such a signal.
    std::process::exit(128 + number)
}

/// Lets the host and the launchers survive the signals that end the judge, so that they can tidy up.
pub fn outlive_the_judge() {
    for number in INTERRUPTS {
        set_handler(number, do_nothing);
    }
    set_handler(SIGPIPE, do_nothing);
    // If the judge's parent ignored this signal, the host could not wait for its launchers.
    restore_default(SIGCHLD);
}

/// The judge takes no notice of Ctrl-C while it does the work.
pub fn without_keyboard_interrupts<T>(work: impl FnOnce() -> T) -> T {
    let earlier = KEYBOARD_SIGNALS.map(|number| set_handler(number, do_nothing));
    let result = work();
    for (number, handler) in KEYBOARD_SIGNALS.into_iter().zip(earlier) {
        // SAFETY: the handler is one that `signal` returned.
        unsafe { signal(number, handler) };
    }
    result
}

/// Stands in for `SIG_IGN`. A program would inherit that, but `exec` removes a handler.
extern "C" fn do_nothing(_number: c_int) {}

/// Returns a socket that gets a byte whenever a child of this process ends.
pub fn notify_of_children() -> io::Result<UnixStream> {
    extern "C" fn on_child_ended(_number: c_int) {
        // SAFETY: the pointer is to one readable byte.
        unsafe { write(CHILD_ENDED_WRITER.load(SeqCst), b"!".as_ptr().cast(), 1) };
    }
    let (reader, writer) = UnixStream::pair()?;
    writer.set_nonblocking(true)?;
    CHILD_ENDED_WRITER.store(writer.into_raw_fd(), SeqCst);
    set_handler(SIGCHLD, on_child_ended);
    Ok(reader)
}

/// Returns the earlier handler.
fn set_handler(number: c_int, handler: extern "C" fn(c_int)) -> usize {
    // SAFETY: every handler in this file makes only calls that are safe inside a handler.
    unsafe { signal(number, handler as usize) }
}

fn restore_default(number: c_int) {
    // SAFETY: `SIG_DFL` is a value that `signal` knows.
    unsafe { signal(number, SIG_DFL) };
}

pub fn number_of(signal: Signal) -> c_int {
    match signal {
        Signal::Quit => SIGQUIT,
        Signal::Abort => SIGABRT,
    }
}

/// Names the signal that ended a program.
pub fn describe_crash(number: c_int) -> String {
    let description = match number {
        SIGHUP => "hang-up (SIGHUP)",
        SIGINT => "interrupted (SIGINT)",
        SIGILL => "illegal instruction (SIGILL), often a missing return",
        SIGTRAP => "trap (SIGTRAP)",
        SIGABRT => "aborted (SIGABRT)",
        SIGBUS => "bus error (SIGBUS)",
        SIGFPE => "arithmetic error (SIGFPE), such as a division by zero",
        SIGKILL => "killed (SIGKILL)",
        SIGSEGV => "segmentation fault (SIGSEGV)",
        SIGPIPE => "broken pipe (SIGPIPE)",
        SIGALRM => "alarm (SIGALRM)",
        SIGTERM => "terminated (SIGTERM)",
        _ => return format!("killed by signal {number}"),
    };
    description.to_string()
}
