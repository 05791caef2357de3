//! Decides the calls that a filter cannot, since it knows neither the run's processes nor its files.
//!
//! A call about a process goes on if that process is in the run. A [`FileChange`] is made here if the
//! file is in one of the run's own folders.

use std::os::fd::BorrowedFd;

use super::calls::*;
use super::errno::{EACCES, ENOMEM, EPERM, ESRCH};
use super::file_change::{Attribute, FileChange};
use super::filter::RLIMIT_CORE;
use super::request::{Decision, Request};
use super::trace;
use crate::support::limits::{Limits, Size};
use crate::support::process::platform::sys::Pid;
use crate::support::process::{Access, Denial};

extern "C" {
    fn getpgid(pid: Pid) -> Pid;
}

pub struct Supervisor<'a> {
    access: &'a Access,
    limits: Limits,
    /// How much shared memory the run has asked for in all. It may keep that with no page mapped.
    shared_memory: Size,
    last_denial: Option<Denial>,
}

impl Supervisor<'_> {
    pub fn new(access: &Access, limits: Limits) -> Supervisor<'_> {
        Supervisor { access, limits, shared_memory: Size(0), last_denial: None }
    }

    /// Call it when the listener is readable. The run is the process group `group`.
    pub fn answer_next(&mut self, listener: BorrowedFd, group: Pid) {
        if let Some(request) = Request::receive(listener) {
            request.answer(listener, self.decide(&request, listener, group));
        }
    }

    pub fn last_denial(&self) -> Option<&Denial> {
        self.last_denial.as_ref()
    }

    fn decide(&mut self, request: &Request, listener: BorrowedFd, group: Pid) -> Decision {
        match request.call() {
            CHMOD | FCHMOD | FCHMODAT | UTIMENSAT | TRUNCATE => {
                match FileChange::asked_for_by(request) {
                    // What was read from a caller that has gone on may be about anything.
                    Ok(_) if !request.is_still_waiting(listener) => Decision::Fail(EPERM),
                    Ok(change) => self.decide_about_file(change),
                    Err(error) => Decision::Done(Err(error)),
                }
            }
            PRLIMIT64 if sets_core_limit(request) => Decision::Done(Ok(())),
            KILL if request.int(0) == -group => Decision::Continue,
            KILL | TKILL | TGKILL | RT_SIGQUEUEINFO | RT_TGSIGQUEUEINFO | PRLIMIT64
            | SCHED_SETPARAM | SCHED_SETSCHEDULER | SCHED_SETAFFINITY | SCHED_SETATTR => {
                self.decide_about_process(request.int(0), group)
            }
            SETPRIORITY => self.decide_about_process(request.int(1), group),
            MMAP => self.decide_about_shared_memory(Size(request.arguments[1])),
            SOCKET => {
                self.note(trace::socket_denial(request));
                Decision::Fail(EACCES)
            }
            // Any other call is only traced, and Landlock decides it.
            _ => {
                self.note(trace::file_denial(request, self.access));
                Decision::Continue
            }
        }
    }

    fn note(&mut self, denial: Option<Denial>) {
        if denial.is_some() {
            self.last_denial = denial;
        }
    }

    /// The id 0 stands for the caller, or for its group.
    fn decide_about_process(&mut self, target: Pid, group: Pid) -> Decision {
        if target == 0 {
            return Decision::Continue;
        }
        if target > 0 {
            // SAFETY: the call takes no pointers.
            match unsafe { getpgid(target) } {
                -1 => return Decision::Fail(ESRCH),
                its_group if its_group == group => return Decision::Continue,
                _ => {}
            }
        }
        self.last_denial = Some(Denial::OtherProcess);
        Decision::Fail(EPERM)
    }

    fn decide_about_shared_memory(&mut self, wanted: Size) -> Decision {
        if self.shared_memory + wanted > self.limits.memory {
            return Decision::Fail(ENOMEM);
        }
        self.shared_memory += wanted;
        Decision::Continue
    }

    fn decide_about_file(&mut self, change: FileChange) -> Decision {
        if matches!(change.to, Attribute::Length(length) if length > self.limits.disk) {
            return Decision::Fail(EPERM);
        }
        for writable in &self.access.writes {
            let Ok(folder) = writable.canonicalize() else { continue };
            if !folder.is_dir() || !change.real_path.starts_with(&folder) {
                continue;
            }
            // The date of the folder itself tells the judge whether anything was put there.
            if change.real_path == folder {
                return Decision::Done(Ok(()));
            }
            return Decision::Done(change.make());
        }
        self.last_denial = Some(Denial::Write(change.real_path));
        Decision::Fail(EPERM)
    }
}

/// The call is `prlimit64(pid, resource, new_limit, old_limit)`.
fn sets_core_limit(request: &Request) -> bool {
    let [_pid, resource, new_limit, ..] = request.arguments;
    resource as u32 == RLIMIT_CORE && new_limit != 0
}
