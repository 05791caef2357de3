//! The host: a process that does nothing but fork launchers, and tidy up after them.
//!
//! It is a copy of the judge from before the judge had threads or much memory, so each launcher
//! starts small. It ends when its socket to the judge closes, however the judge came to end.

use std::io::Write;
use std::os::unix::net::UnixStream;
use std::os::unix::process::parent_id;
use std::path::Path;

use super::sys::{self, Forked, Pid, Resource, ANY_CHILD};
use super::{channel, launcher, os, signals};

/// Forks a launcher for each socket that the judge sends.
///
/// # Safety
///
/// The process must have one thread.
pub unsafe fn serve(mut socket: UnixStream, scratch: &Path) -> ! {
    let judge = parent_id() as Pid;
    sys::start_new_session();
    signals::outlive_the_judge();
    sys::set_limit(Resource::CoreFile, os::NO_CORE_FILE);

    while let Ok(mut packet) = channel::receive(&socket) {
        reap_ended_launchers();
        // The judge waits for this byte before it closes its copy of the launcher's socket.
        let _ = socket.write_all(b"!");
        let Some(launcher_socket) = packet.files.pop() else { continue };
        // SAFETY: the caller promises that there is one thread, and the host starts no other.
        if let Ok(Forked::Child) = unsafe { sys::fork() } {
            drop(socket);
            // SAFETY: a forked child has one thread.
            let _ = unsafe { launcher::serve(launcher_socket, judge) };
            sys::exit_now(0);
        }
    }

    // Each launcher kills its program before it ends, and after that nothing uses the folder.
    while sys::wait(ANY_CHILD).is_ok() {}
    let _ = super::remove_folder(scratch);
    sys::exit_now(0)
}

fn reap_ended_launchers() {
    while let Ok(Some(_)) = sys::try_wait(ANY_CHILD) {}
}
