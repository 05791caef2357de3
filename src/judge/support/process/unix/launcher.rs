//! A launcher: the process that starts a program, waits for it, and kills what it leaves behind.
//!
//! A launcher runs one job at a time. It ends when its socket to the judge closes, however the judge
//! came to end. It has one thread, apart from the one that starts confined programs.

use std::io;
use std::os::fd::OwnedFd;
use std::os::unix::net::UnixStream;
use std::time::Instant;

use super::message::{self, ReceivedJob};
use super::monitor::RunMonitor;
use super::os::sandbox::{ConfinedRun, Sandbox};
use super::spawn::Spawner;
use super::sys::{self, Pid, ANY_CHILD};
use super::{channel, os, signals};
use crate::support::limits::{Size, Usage};
use crate::support::process::{RunEnding, SAMPLE_PERIOD};

pub struct Launcher {
    /// Jobs and orders arrive here, and replies leave.
    pub socket: UnixStream,
    /// Becomes readable when a child ends.
    pub child_ended: UnixStream,
    pub judge: Pid,
    pub tree: os::ProcessTree,
    spawner: Spawner,
}

/// Runs each job that arrives. It returns only with an error, such as a closed socket.
///
/// # Safety
///
/// The process must have one thread.
pub unsafe fn serve(socket: OwnedFd, judge: Pid) -> io::Result<()> {
    let footprint = os::Footprint::cut_mappings();
    os::adopt_orphans();
    // The received descriptor stays open across `exec`, so programs would inherit it. `try_clone`
    // makes a close-on-exec copy, and the original is dropped here.
    let socket = UnixStream::from(socket).try_clone()?;
    let mut launcher = Launcher {
        socket,
        child_ended: signals::notify_of_children()?,
        judge,
        tree: os::ProcessTree::default(),
        spawner: Spawner::new()?,
    };
    let mut sandbox = None;
    // Every run that ends before its first sample uses the same pages, so to drop those gains nothing.
    let mut may_have_grown = true;
    loop {
        let packet = channel::receive(&launcher.socket)?;
        // A packet that is no job is an order about a run that has already ended.
        let Some(job) = message::decode_job(&packet.bytes) else { continue };
        let prepared = prepare_sandbox(&mut sandbox, &job);
        if may_have_grown {
            footprint.keep_small();
        }
        let ending = prepared.and_then(|()| launcher.run(&job, packet.files, sandbox.as_ref()));
        may_have_grown = !ending.as_ref().is_ok_and(|ending| ending.usage.wall < SAMPLE_PERIOD);
        match ending {
            Ok(ending) => message::write_ending(&launcher.socket, ending)?,
            Err(error) => message::write_failure(&launcher.socket, &error)?,
        }
    }
}

/// A sandbox is made for the first confined job, and again when tracing is turned on or off.
fn prepare_sandbox(sandbox: &mut Option<Sandbox>, job: &ReceivedJob) -> io::Result<()> {
    let Some(confinement) = &job.confinement else { return Ok(()) };
    if sandbox.as_ref().map(Sandbox::traces) != Some(confinement.traces) {
        *sandbox = Some(Sandbox::new(confinement.traces)?);
    }
    Ok(())
}

impl Launcher {
    /// Runs a job until the program, and all that it has started, have ended.
    fn run(
        &mut self,
        job: &ReceivedJob,
        streams: Vec<OwnedFd>,
        sandbox: Option<&Sandbox>,
    ) -> io::Result<RunEnding> {
        os::stay_on_core(job.core);
        let written_before = written_by_children(job);
        let mut confined = ConfinedRun::of(job, sandbox);
        let started = Instant::now();
        // SAFETY: the caller of `serve` promises one thread, and the sandbox's thread only waits.
        let leader = unsafe { self.spawner.spawn(job, streams, sandbox) }?;

        self.tree.begin(leader);
        let watched = RunMonitor::new(self, job, leader, started, confined.as_mut()).watch();
        let leftovers = kill_leftovers(leader);
        let sampled = self.tree.finish();
        if let Some(error) = self.spawner.take_failure() {
            return Err(error);
        }

        // `wait4` is exact for the processes that somebody waited for. The samples also cover the
        // processes that nobody could wait for, and the memory that several held at once.
        let mut ending = watched?;
        ending.usage = add_usage(ending.usage, leftovers).peak(sampled);
        ending.usage.output = written_by_children(job).saturating_sub(written_before);
        if let Some(confined) = confined {
            ending.stopped_by = confined.final_limit(ending.stopped_by);
            if let Some(denial) = confined.last_denial() {
                message::write_denial(&self.socket, denial)?;
            }
        }
        Ok(ending)
    }
}

/// The bytes written by all the programs that this launcher has run. It is read only for a job with
/// a partner, because the judge counts any other job's output as it reads it.
fn written_by_children(job: &ReceivedJob) -> Size {
    if !job.has_partner {
        return Size(0);
    }
    os::written_by_children().unwrap_or_default()
}

/// Kills the program's process group, and then each process that had left the group. Returns the
/// CPU time of them all, and the memory of the largest.
fn kill_leftovers(leader: Pid) -> Usage {
    sys::kill_group(leader);
    let mut total = Usage::default();
    while let Some(usage) = reap_next_orphan() {
        total = add_usage(total, usage);
    }
    total
}

/// Reaps one of the orphans that the launcher has adopted, and returns `None` if none is left.
/// Killing an orphan makes its own children orphans, so later calls reach every descendant.
fn reap_next_orphan() -> Option<Usage> {
    // `try_wait` fails if the launcher has no child at all, which is the usual case.
    if let Some(reaped) = sys::try_wait(ANY_CHILD).ok()? {
        return Some(reaped.usage);
    }
    let orphans = os::children_of(sys::own_pid());
    if orphans.is_empty() {
        return None;
    }
    for orphan in orphans {
        sys::kill(orphan);
    }
    let reaped = sys::wait(ANY_CHILD).ok()?;
    Some(reaped.usage)
}

/// CPU times add up. Peaks of memory do not, since they need not have come at the same moment.
fn add_usage(first: Usage, second: Usage) -> Usage {
    Usage { cpu: first.cpu + second.cpu, ..first.peak(second) }
}
