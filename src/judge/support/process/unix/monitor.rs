//! Watches one run from inside its launcher, and stops it at a limit or on the judge's order.

use std::io::{self, Read};
use std::os::fd::AsFd;
use std::time::{Duration, Instant};

use super::launcher::Launcher;
use super::message::{self, Order, ReceivedJob};
use super::os::sandbox::ConfinedRun;
use super::sys::{self, Pid, Reaped};
use super::{channel, os, signals};
use crate::support::limits::{Limit, Usage};
use crate::support::process::{Exit, Interruption, RunEnding, UsageSample};

/// A server's forks share their pages with it, and to count those takes a sample about 1 ms.
const SERVER_SAMPLE_PERIOD: Duration = Duration::from_millis(100);

pub struct RunMonitor<'a, 'c> {
    launcher: &'a mut Launcher,
    job: &'a ReceivedJob<'a>,
    /// The program's own process, which leads its process group.
    leader: Pid,
    started: Instant,
    last_sampled: Instant,
    /// How many orders to pause the wall clock are in force.
    pauses: u32,
    /// The wall time that does not count: the clock was paused, or Ctrl-Z had suspended the judge.
    paused: Duration,
    /// The job's interruption, until it has been sent.
    interruption: Option<Interruption>,
    confined: Option<&'a mut ConfinedRun<'c>>,
}

impl<'a, 'c> RunMonitor<'a, 'c> {
    pub fn new(
        launcher: &'a mut Launcher,
        job: &'a ReceivedJob<'a>,
        leader: Pid,
        started: Instant,
        confined: Option<&'a mut ConfinedRun<'c>>,
    ) -> RunMonitor<'a, 'c> {
        RunMonitor {
            launcher,
            job,
            leader,
            started,
            last_sampled: started,
            pauses: 0,
            paused: Duration::ZERO,
            interruption: job.interruption,
            confined,
        }
    }

    /// Waits until the program's own process has ended. The usage in the ending is that of this
    /// process, and of the children that it waited for.
    pub fn watch(mut self) -> io::Result<RunEnding> {
        loop {
            let period = if self.job.is_server {
                SERVER_SAMPLE_PERIOD
            } else {
                self.launcher.tree.sample_period()
            };
            let [has_child_ended, has_order] = self.wait_and_supervise(period)?;
            if has_child_ended {
                // The bytes only served to wake the launcher.
                let _ = self.launcher.child_ended.read(&mut [0; 64]);
            }
            if let Some(reaped) = sys::try_wait(self.leader)? {
                return Ok(self.ending(reaped, None));
            }
            if self.last_sampled.elapsed() >= period {
                let sample = self.take_sample();
                if let Some(limit) = self.exceeded_limit(&sample) {
                    return self.stop(Some(limit));
                }
                self.interrupt_if_due(&sample);
            }
            if has_order {
                match self.receive_order() {
                    Order::Stop => return self.stop(None),
                    Order::PauseClock => self.pauses += 1,
                    Order::ResumeClock => self.pauses = self.pauses.saturating_sub(1),
                }
            }
        }
    }

    /// Tells whether a child has ended, and whether an order has come. A system call that waits for
    /// the supervisor ends the wait too, and is answered here.
    fn wait_and_supervise(&mut self, period: Duration) -> io::Result<[bool; 2]> {
        let child_ended = self.launcher.child_ended.as_fd();
        let orders = self.launcher.socket.as_fd();
        let Some(confined) = &mut self.confined else {
            return sys::readable([child_ended, orders], period);
        };
        let [has_child_ended, has_order, has_call] =
            sys::readable([child_ended, orders, confined.waiting_calls()], period)?;
        if has_call {
            confined.answer_call(self.leader);
        }
        Ok([has_child_ended, has_order])
    }

    fn take_sample(&mut self) -> UsageSample {
        // The launcher shares the judge's core only until the first sample, to make short runs fast.
        os::use_all_cores();
        let is_judge_suspended = os::is_suspended(self.launcher.judge);
        if is_judge_suspended || self.pauses > 0 {
            self.paused += self.last_sampled.elapsed();
        }
        self.last_sampled = Instant::now();

        let tree = &mut self.launcher.tree;
        let mut sample = tree.sample();
        // A suspended judge reads nothing, and its socket would fill up.
        if self.job.has_partner && !is_judge_suspended {
            sample.written = tree.written();
            sample.has_closed_stdout = tree.has_closed_stdout();
            let _ = message::write_sample(&self.launcher.socket, sample);
        }
        sample
    }

    fn exceeded_limit(&mut self, sample: &UsageSample) -> Option<Limit> {
        let limits = &self.job.limits;
        let usage = Usage { cpu: sample.cpu, memory: sample.memory, ..Usage::default() };
        if let Some(limit) = limits.exceeded_by(&usage) {
            return Some(limit);
        }
        if let Some(confined) = &mut self.confined {
            if let Some(limit) = confined.exceeded_bound(sample, &self.launcher.tree) {
                return Some(limit);
            }
        }
        // The wall limit is for a program that sleeps or blocks. Waiting for a core is not its fault.
        let allowed_wall = limits.wall + self.paused + sample.queued;
        if !sample.is_ready && self.started.elapsed() > allowed_wall {
            return Some(Limit::Wall);
        }
        None
    }

    fn interrupt_if_due(&mut self, sample: &UsageSample) {
        let Some(Interruption { signal, after, counts_waiting }) = self.interruption else {
            return;
        };
        let has_waited = !sample.is_ready && self.started.elapsed() > after + sample.queued;
        if sample.cpu >= after || (counts_waiting && has_waited) {
            // A handler sees only the stack of the thread that takes the signal.
            sys::signal(os::busy_thread(self.leader), signals::number_of(signal));
            self.interruption = None;
        }
    }

    /// A closed socket means that the judge is gone, which counts as an order to stop.
    fn receive_order(&self) -> Order {
        match channel::receive(&self.launcher.socket) {
            Ok(packet) => Order::decode(&packet.bytes).unwrap_or(Order::Stop),
            Err(_) => Order::Stop,
        }
    }

    fn stop(&self, stopped_by: Option<Limit>) -> io::Result<RunEnding> {
        sys::kill_group(self.leader);
        // The leader may have moved to another group.
        sys::kill(self.leader);
        let reaped = sys::wait(self.leader)?;
        Ok(self.ending(reaped, stopped_by))
    }

    fn ending(&self, reaped: Reaped, mut stopped_by: Option<Limit>) -> RunEnding {
        // The system sends this signal to a program that writes past `largest_file`.
        if reaped.exit == Exit::Crash(signals::SIGXFSZ) {
            stopped_by = Some(Limit::Output);
        }
        let usage = Usage { wall: self.started.elapsed(), ..reaped.usage };
        RunEnding { exit: reaped.exit, usage, stopped_by }
    }
}
