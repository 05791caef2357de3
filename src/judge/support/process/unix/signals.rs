//! Signals: those that the judge and its launchers get, and those that end a solution.

use std::ffi::{c_int, c_void};
use std::io;
use std::os::fd::IntoRawFd;
use std::os::unix::net::UnixStream;
use std::sync::atomic::{AtomicI32, Ordering::SeqCst};

use super::os::{SIGBUS, SIGCHLD};
use crate::support::process::session::INTERRUPTED;

pub const SIGXFSZ: c_int = 25;
const SIGPIPE: c_int = 13;
const SIG_IGN: usize = 1;
/// Hang-up, Ctrl-C, Ctrl-\ and `kill`.
const INTERRUPTS: [c_int; 4] = [1, 2, 3, 15];

/// With no signal caught, the interrupt came from a reader of the report that went away.
static INTERRUPTED_BY: AtomicI32 = AtomicI32::new(SIGPIPE);
static CHILD_ENDED: AtomicI32 = AtomicI32::new(-1);

type Handler = Option<extern "C" fn(c_int)>;

extern "C" {
    fn signal(number: c_int, handler: usize) -> usize;
    fn raise(number: c_int) -> c_int;
    fn write(fd: c_int, bytes: *const c_void, count: usize) -> isize;
}

/// `None` restores the default.
fn handle(number: c_int, handler: Handler) {
    // SAFETY: every handler in this file makes only calls that are safe inside one.
    unsafe { signal(number, handler.map_or(0, |handler| handler as usize)) };
}

/// The first interrupt asks the judge to wind up. A second ends it at once. A signal that the
/// caller ignores, as `nohup` does, stays ignored.
pub fn catch_interrupts() {
    extern "C" fn note(number: c_int) {
        INTERRUPTED_BY.store(number, SeqCst);
        INTERRUPTED.store(true, SeqCst);
        handle(number, None);
    }
    for number in INTERRUPTS {
        // SAFETY: `SIG_IGN` is a value that `signal` knows.
        let was_ignored = unsafe { signal(number, SIG_IGN) } == SIG_IGN;
        if !was_ignored {
            handle(number, Some(note));
        }
    }
}

/// Dies of the signal that was caught, so that a shell loop around the judge stops too.
pub fn end_as_interrupted() -> ! {
    let number = INTERRUPTED_BY.load(SeqCst);
    handle(number, None);
    // SAFETY: it takes no pointers.
    unsafe { raise(number) };
    std::process::exit(128 + number)
}

/// Uses a handler that does nothing, since an ignored signal would stay ignored in a solution.
pub fn outlive_the_judge() {
    extern "C" fn carry_on(_: c_int) {}
    for number in INTERRUPTS.into_iter().chain([SIGPIPE]) {
        handle(number, Some(carry_on));
    }
    handle(SIGCHLD, None);
}

/// A socket that gets a byte whenever a child of this process ends.
pub fn notify_of_children() -> io::Result<UnixStream> {
    extern "C" fn notify(_: c_int) {
        // SAFETY: the pointer is to one readable byte.
        unsafe { write(CHILD_ENDED.load(SeqCst), b"!".as_ptr().cast(), 1) };
    }
    let (reader, writer) = UnixStream::pair()?;
    writer.set_nonblocking(true)?;
    CHILD_ENDED.store(writer.into_raw_fd(), SeqCst);
    handle(SIGCHLD, Some(notify));
    Ok(reader)
}

pub fn describe_crash(number: c_int) -> String {
    let words = match number {
        1 => "hang-up (SIGHUP)",
        2 => "interrupted (SIGINT)",
        4 => "illegal instruction (SIGILL), often a missing return",
        5 => "trap (SIGTRAP)",
        6 => "aborted (SIGABRT)",
        SIGBUS => "bus error (SIGBUS)",
        8 => "arithmetic error (SIGFPE), such as a division by zero",
        9 => "killed (SIGKILL)",
        11 => "segmentation fault (SIGSEGV)",
        SIGPIPE => "broken pipe (SIGPIPE)",
        14 => "alarm (SIGALRM)",
        15 => "terminated (SIGTERM)",
        _ => return format!("killed by signal {number}"),
    };
    words.to_string()
}
