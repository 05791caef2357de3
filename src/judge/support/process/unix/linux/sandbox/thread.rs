//! The thread of a launcher that starts confined programs.
//!
//! Capabilities and seccomp filters belong to a thread, and a child inherits them. So this thread
//! gives up its capabilities and installs the filter once, and no run pays for compiling it. The
//! launcher's main thread stays free to measure, supervise and kill.

use std::ffi::{c_int, c_ulong};
use std::os::fd::OwnedFd;
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::{io, mem, ptr, thread};

use super::bpf::Filter;
use super::calls::{self, syscall};
use crate::support::process::platform::os::prctl;
use crate::support::process::platform::sys::{retry, Pid};

/// The stack holds that of a starting child too, which is 32 KiB.
const STACK_SIZE: usize = 256 << 10;

/// C's `sigset_t`.
type SignalSet = [u64; 16];

extern "C" {
    fn pthread_sigmask(how: c_int, signals: *const SignalSet, earlier: *mut SignalSet) -> c_int;
}

type Start<'a> = &'a (dyn Fn() -> io::Result<Pid> + Sync);

pub struct ConfinedThread {
    /// Where the calls arrive that the filter leaves to the supervisor.
    pub listener: OwnedFd,
    starts: SyncSender<Start<'static>>,
    children: Receiver<io::Result<Pid>>,
}

impl ConfinedThread {
    pub fn spawn(filter: Filter) -> io::Result<ConfinedThread> {
        let (send_listener, listener) = mpsc::sync_channel(1);
        let (starts, received_starts) = mpsc::sync_channel::<Start>(1);
        let (send_child, children) = mpsc::sync_channel(1);
        thread::Builder::new().stack_size(STACK_SIZE).spawn(move || {
            // The main thread is the one that waits for signals.
            set_blocked_signals([u64::MAX; 16]);
            let _ = send_listener.send(give_up_privileges().and_then(|()| filter.install()));
            for start in received_starts {
                let _ = send_child.send(start());
            }
        })?;
        let listener = listener.recv().map_err(io::Error::other)??;
        Ok(ConfinedThread { listener, starts, children })
    }

    /// Calls `start` on the thread, and waits for its result.
    pub fn run(&self, start: Start) -> io::Result<Pid> {
        // SAFETY: the thread is done with the closure once it has replied or has ended, and this
        // function waits for that.
        let start = unsafe { mem::transmute::<Start, Start<'static>>(start) };
        self.starts.send(start).map_err(|_| io::ErrorKind::BrokenPipe)?;
        self.children.recv().map_err(io::Error::other)?
    }
}

/// A child of the thread calls this, since it has inherited the thread's blocked signals.
pub fn unblock_signals() {
    set_blocked_signals([0; 16]);
}

fn set_blocked_signals(signals: SignalSet) {
    const SIG_SETMASK: c_int = 2;
    // SAFETY: the set is as large as C's, and the earlier one is not asked for.
    unsafe { pthread_sigmask(SIG_SETMASK, &signals, ptr::null_mut()) };
}

/// Root would get its capabilities back at `exec`, but `NO_NEW_PRIVS` forbids that.
fn give_up_privileges() -> io::Result<()> {
    const PR_CAPBSET_DROP: c_int = 24;
    const PR_SET_NO_NEW_PRIVS: c_int = 38;
    const CAPABILITY_VERSION_3: u32 = 0x2008_0522;
    const THIS_THREAD: u32 = 0;
    const ON: c_ulong = 1;
    const UNUSED: c_ulong = 0;

    // Only root may shrink the bounding set, and only up to the last capability that there is.
    let mut capability: c_ulong = 0;
    // SAFETY: the call takes no pointers.
    while unsafe { prctl(PR_CAPBSET_DROP, capability) } == 0 {
        capability += 1;
    }
    let mut header = [CAPABILITY_VERSION_3, THIS_THREAD];
    // The effective, permitted and inheritable sets, for two words of capabilities.
    let none = [0u32; 6];
    // SAFETY: both arrays have the layout of this version's structs.
    retry(|| unsafe { syscall(calls::CAPSET, header.as_mut_ptr(), none.as_ptr()) })?;
    // SAFETY: the call takes no pointers.
    retry(|| unsafe { prctl(PR_SET_NO_NEW_PRIVS, ON, UNUSED, UNUSED, UNUSED) })?;
    Ok(())
}
