//! The forked side: the host, which only forks launchers, and the launchers, which run programs.
//!
//! Both stay tiny and have one thread. Each ends when its socket to the judge closes, however the
//! judge came to end, and takes along what it has started.

use std::io::{self, Read};
use std::os::fd::{AsFd, OwnedFd};
use std::os::unix::net::UnixStream;
use std::path::Path;
use std::time::{Duration, Instant};

use super::message::{self, Request};
use super::spawn::Spawner;
use super::sys::{self, Pid, Resource, ANY_CHILD};
use super::{channel, os, signals};
use crate::model::{Limit, Limits, Usage};
use crate::process::{Ending, Exit, SAMPLE_PERIOD};

pub fn host(socket: UnixStream, scratch: &Path) -> ! {
    let judge = std::os::unix::process::parent_id() as Pid;
    sys::start_new_session();
    signals::outlive_the_judge();
    sys::limit(Resource::CoreFile, os::NO_CORE_FILE);
    while let Ok((_, mut files)) = channel::receive(&socket) {
        while let Ok(Some(_)) = sys::try_wait(ANY_CHILD) {}
        if let (Some(line), Ok(None)) = (files.pop(), sys::fork()) {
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
            judge,
        })
    }

    fn serve(mut self) -> io::Result<()> {
        loop {
            let (bytes, streams) = channel::receive(&self.socket)?;
            // An empty message asks to stop a run, and that run has already ended.
            if let Some(request) = message::decode_job(&bytes) {
                let ending = self.run(&request, streams);
                message::write_ending(&self.socket, ending)?;
            }
        }
    }

    fn run(&mut self, request: &Request, streams: Vec<OwnedFd>) -> io::Result<Ending> {
        os::stay_on_core(request.core);
        let started = Instant::now();
        let pid = self.spawner.spawn(request, streams)?;
        let ending = self.watch(pid, &request.limits, started);
        kill_leftovers(pid);
        self.spawner.failure().map_or(ending, Err)
    }

    fn watch(&mut self, pid: Pid, limits: &Limits, started: Instant) -> io::Result<Ending> {
        let mut sampled = Usage::default();
        let mut last_sample = started;
        let mut suspended = Duration::ZERO;
        let mut stopped_by = None;
        let (exit, usage) = loop {
            let [child_ended, told_to_stop] =
                sys::readable([self.child_ended.as_fd(), self.socket.as_fd()], SAMPLE_PERIOD)?;
            if child_ended {
                let _ = self.child_ended.read(&mut [0; 64]);
            }
            if let Some(end) = sys::try_wait(pid)? {
                break end;
            }
            if last_sample.elapsed() >= SAMPLE_PERIOD {
                // After Ctrl-Z nobody reads the program's output, so it may wait through no fault of its own.
                if os::is_suspended(self.judge) {
                    suspended += last_sample.elapsed();
                }
                last_sample = Instant::now();
                sampled = sampled.peak(os::sample(pid));
                let waited = started.elapsed().saturating_sub(suspended);
                let idle = waited > limits.wall && waited > limits.wall + os::time_queued(pid);
                stopped_by = limits.passed_by(&sampled).or(idle.then_some(Limit::Wall));
            }
            if told_to_stop || stopped_by.is_some() {
                sys::kill(-pid);
                sys::kill(pid);
                break sys::wait(pid)?.unwrap_or((Exit::SUCCESS, sampled));
            }
        };
        if exit == Exit::Crash(signals::SIGXFSZ) {
            stopped_by = Some(Limit::Output);
        }
        // A sample also covers children that were killed before their parent could wait for them.
        let usage = if stopped_by.is_some() { usage.peak(sampled) } else { usage };
        Ok(Ending { exit, usage: Usage { wall: started.elapsed(), ..usage }, stopped_by })
    }
}

/// Kills the program's group, and then whatever has left the group and fallen to us.
fn kill_leftovers(leader: Pid) {
    sys::kill(-leader);
    while let Ok(ended) = sys::try_wait(ANY_CHILD) {
        if ended.is_none() {
            let orphans = os::children_of(std::process::id() as Pid);
            if orphans.is_empty() {
                return;
            }
            orphans.into_iter().for_each(sys::kill);
            let _ = sys::wait(ANY_CHILD);
        }
    }
}
