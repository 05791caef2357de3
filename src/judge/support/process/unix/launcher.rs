//! The forked side: the host, which only forks launchers, and the launchers, which run programs.
//!
//! Both stay tiny and have one thread. Each ends when its socket to the judge closes, however the
//! judge came to end, and takes along what it has started.

use std::io::{self, Read, Write};
use std::os::fd::{AsFd, OwnedFd};
use std::os::unix::net::UnixStream;
use std::path::Path;
use std::time::{Duration, Instant};

use super::message::{self, Request};
use super::spawn::Spawner;
use super::sys::{self, Pid, Resource, ANY_CHILD};
use super::{channel, os, signals};
use crate::support::limits::{Limit, Size, Usage};
use crate::support::process::{Ending, Exit, Sample, SAMPLE_PERIOD};

/// # Safety
///
/// The process must have one thread.
pub unsafe fn host(mut socket: UnixStream, scratch: &Path) -> ! {
    let judge = std::os::unix::process::parent_id() as Pid;
    sys::start_new_session();
    signals::outlive_the_judge();
    sys::limit(Resource::CoreFile, os::NO_CORE_FILE);
    while let Ok((_, mut files)) = channel::receive(&socket) {
        while let Ok(Some(_)) = sys::try_wait(ANY_CHILD) {}
        let _ = socket.write_all(b"!");
        // SAFETY: the caller's promise, and the host starts no thread.
        if let (Some(line), Ok(None)) = (files.pop(), unsafe { sys::fork() }) {
            drop(socket);
            let _ = Launcher::new(line, judge).and_then(Launcher::serve);
            sys::exit_now(0);
        }
    }
    while sys::wait(ANY_CHILD).is_ok() {}
    let _ = std::fs::remove_dir_all(scratch);
    sys::exit_now(0)
}

struct Launcher {
    socket: UnixStream,
    /// Becomes readable when a child ends.
    child_ended: UnixStream,
    spawner: Spawner,
    family: os::Family,
    judge: Pid,
}

impl Launcher {
    fn new(line: OwnedFd, judge: Pid) -> io::Result<Launcher> {
        os::adopt_orphans();
        // Unlike the descriptor that was received, its clone is closed in the programs we start.
        let socket = UnixStream::from(line).try_clone()?;
        Ok(Launcher {
            socket,
            child_ended: signals::notify_of_children()?,
            spawner: Spawner::new()?,
            family: os::Family::default(),
            judge,
        })
    }

    fn serve(mut self) -> io::Result<()> {
        loop {
            let (bytes, streams) = channel::receive(&self.socket)?;
            // Anything else is an order about a run that has already ended.
            if let Some(request) = message::decode_job(&bytes) {
                let ending = self.run(&request, streams);
                message::write_ending(&self.socket, ending)?;
            }
        }
    }

    fn run(&mut self, request: &Request, streams: Vec<OwnedFd>) -> io::Result<Ending> {
        os::stay_on_core(request.core);
        let written = || request.has_partner.then(os::written_by_children).flatten();
        let written_before = written().unwrap_or_default();
        let started = Instant::now();
        // SAFETY: a launcher starts no thread.
        let pid = unsafe { self.spawner.spawn(request, streams) }?;
        let watched = self.watch(pid, request, started);
        let leftovers = kill_leftovers(pid);
        let (mut ending, sampled) = self.spawner.failure().map_or(watched, Err)?;
        // A sample also covers children that nobody waited for, and what several held at once.
        let usage = &mut ending.usage;
        usage.cpu = (usage.cpu + leftovers.cpu).max(sampled.cpu);
        usage.memory = usage.memory.max(leftovers.memory).max(sampled.memory);
        usage.output = Size(written().unwrap_or_default().0.saturating_sub(written_before.0));
        Ok(ending)
    }

    /// Gives the program's own ending, and the most that any sample of its family showed.
    fn watch(
        &mut self,
        pid: Pid,
        request: &Request,
        started: Instant,
    ) -> io::Result<(Ending, Usage)> {
        let limits = &request.limits;
        let (mut sampled, mut last_sample) = (Usage::default(), started);
        // While the judge has paused the clock, or is suspended by Ctrl-Z, time is not counted.
        let (mut pauses, mut paused) = (0, Duration::ZERO);
        let mut stopped_by = None;
        self.family.begin(pid);
        let (exit, usage) = loop {
            let [child_ended, has_order] =
                sys::readable([self.child_ended.as_fd(), self.socket.as_fd()], SAMPLE_PERIOD)?;
            if child_ended {
                let _ = self.child_ended.read(&mut [0; 64]);
            }
            if let Some(end) = sys::try_wait(pid)? {
                break end;
            }
            if last_sample.elapsed() >= SAMPLE_PERIOD {
                os::use_all_cores();
                let is_suspended = os::is_suspended(self.judge);
                if is_suspended || pauses > 0 {
                    paused += last_sample.elapsed();
                }
                last_sample = Instant::now();
                let sample = self.sample(request.has_partner && !is_suspended);
                sampled = sampled.peak(Usage { cpu: sample.cpu, memory: sample.memory, ..sampled });
                let is_idle =
                    !sample.is_ready && started.elapsed() > limits.wall + paused + sample.queued;
                stopped_by = limits.exceeded_by(&sampled).or(is_idle.then_some(Limit::Wall));
            }
            let order = has_order.then(|| channel::receive(&self.socket).unwrap_or_default().0);
            match order.as_deref() {
                Some(message::PAUSE_CLOCK) => pauses += 1,
                Some(message::RESUME_CLOCK) => pauses -= 1,
                _ => {}
            }
            if order.as_deref() == Some(message::STOP) || stopped_by.is_some() {
                sys::kill(-pid);
                sys::kill(pid);
                break sys::wait(pid)?.unwrap_or((Exit::SUCCESS, sampled));
            }
        };
        if exit == Exit::Crash(signals::SIGXFSZ) {
            stopped_by = Some(Limit::Output);
        }
        let usage = Usage { wall: started.elapsed(), ..usage };
        Ok((Ending { exit, usage, stopped_by }, sampled))
    }

    fn sample(&mut self, tells_the_judge: bool) -> Sample {
        let mut sample = self.family.sample();
        if tells_the_judge {
            sample.written = self.family.written();
            sample.has_closed_stdout = self.family.has_closed_stdout();
            let _ = message::write_sample(&self.socket, sample);
        }
        sample
    }
}

/// Kills the program's group, and then whatever has left the group and fallen to us. Gives the CPU
/// time of them all, and the size of the largest.
fn kill_leftovers(leader: Pid) -> Usage {
    sys::kill(-leader);
    let mut total = Usage::default();
    while let Ok(mut ended) = sys::try_wait(ANY_CHILD) {
        if ended.is_none() {
            let orphans = os::children_of(std::process::id() as Pid);
            if orphans.is_empty() {
                break;
            }
            orphans.into_iter().for_each(sys::kill);
            ended = sys::wait(ANY_CHILD).unwrap_or(None);
        }
        if let Some((_, usage)) = ended {
            total = Usage { cpu: total.cpu + usage.cpu, ..total.peak(usage) };
        }
    }
    total
}
