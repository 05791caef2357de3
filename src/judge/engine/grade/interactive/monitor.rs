//! Follows the two sides of an interactive run, and measures how long they have been waiting.
//!
//! Plain elapsed time would give TLE on a busy machine. So the monitor subtracts the time in which
//! a side was ready to run and had no processor. *Idle* time also leaves out the interactor's work.

use std::sync::mpsc::Receiver;
use std::time::{Duration, Instant};

use super::Speaker;
use crate::support::error::Result;
use crate::support::process::{Control, Run, Session, UsageSample};

/// The longest that the monitor waits for a notice before it looks at the clock again.
const TICK: Duration = Duration::from_millis(20);
/// A longer gap between two ticks means that the judge itself was held up, as by Ctrl-Z.
const LONGEST_TICK: Duration = Duration::from_millis(200);
/// How many samples must show a closed stdout. A single sample may have been taken just as the
/// solution was exiting.
const SAMPLES_TO_BE_SURE: usize = 3;

/// What the thread that follows one side sends to the monitor.
pub enum Notice {
    Sampled(Speaker, UsageSample),
    Ended(Speaker, Result<Run>),
}

/// A reading of the monitor's clocks.
#[derive(Clone, Copy, Default)]
pub struct Moment {
    elapsed: Duration,
    /// How long the two sides have been ready to run, but kept from a processor.
    queued: Duration,
    interactor_cpu: Duration,
}

struct Side {
    /// A solution that runs as several copies has one for each.
    controls: Vec<Control>,
    latest_sample: UsageSample,
    /// The whole run, once this side has ended.
    run: Option<Run>,
}

impl Side {
    fn stop(&self) {
        self.controls.iter().for_each(Control::stop);
    }
}

pub struct ConversationMonitor<'a> {
    session: &'a Session,
    notices: Receiver<Notice>,
    solution: Side,
    interactor: Side,
    last_tick: Instant,
    elapsed: Duration,
    /// When either side last wrote to the other.
    last_write: Moment,
    /// The value of `elapsed` when the solution last used the CPU.
    solution_last_ran: Duration,
    samples_with_stdout_closed: usize,
}

impl<'a> ConversationMonitor<'a> {
    pub fn new(
        session: &'a Session,
        notices: Receiver<Notice>,
        solution: Vec<Control>,
        interactor: Control,
    ) -> ConversationMonitor<'a> {
        let side = |controls| Side { controls, latest_sample: UsageSample::default(), run: None };
        ConversationMonitor {
            session,
            notices,
            solution: side(solution),
            interactor: side(vec![interactor]),
            last_tick: Instant::now(),
            elapsed: Duration::ZERO,
            last_write: Moment::default(),
            solution_last_ran: Duration::ZERO,
            samples_with_stdout_closed: 0,
        }
    }

    /// Waits for one tick at most, and tells which side has ended meanwhile.
    pub fn step(&mut self) -> Result<Option<Speaker>> {
        let notice = self.notices.recv_timeout(TICK);
        self.elapsed += self.last_tick.elapsed().min(LONGEST_TICK);
        self.last_tick = Instant::now();
        self.session.check_cancelled()?;
        match notice {
            Ok(Notice::Ended(speaker, run)) => {
                self.side_mut(speaker).run = Some(run?);
                return Ok(Some(speaker));
            }
            Ok(Notice::Sampled(speaker, sample)) => self.take_sample(speaker, sample),
            // No notice came within the tick.
            Err(_) => {}
        }
        Ok(None)
    }

    fn take_sample(&mut self, speaker: Speaker, sample: UsageSample) {
        let earlier = std::mem::replace(&mut self.side_mut(speaker).latest_sample, sample);
        // Some systems do not count the bytes written. There, every sample counts as a write.
        if sample.written.is_none() || sample.written > earlier.written {
            self.last_write = self.now();
        }
        if speaker == Speaker::Solution && sample.cpu > earlier.cpu {
            self.solution_last_ran = self.elapsed;
        }
        if speaker == Speaker::Solution && sample.has_closed_stdout {
            self.samples_with_stdout_closed += 1;
        }
    }

    pub fn now(&self) -> Moment {
        Moment {
            elapsed: self.elapsed,
            queued: self.solution.latest_sample.queued + self.interactor.latest_sample.queued,
            interactor_cpu: self.interactor.latest_sample.cpu,
        }
    }

    /// The time since a moment, less the time spent waiting for a processor.
    fn time_since(&self, then: Moment) -> Duration {
        let now = self.now();
        let queued = now.queued.saturating_sub(then.queued);
        (now.elapsed - then.elapsed).saturating_sub(queued)
    }

    /// The time since a moment, less the waits for a processor and the interactor's CPU time.
    pub fn idle_since(&self, then: Moment) -> Duration {
        let work = self.now().interactor_cpu.saturating_sub(then.interactor_cpu);
        self.time_since(then).saturating_sub(work)
    }

    /// The idle time since either side last wrote.
    pub fn silence(&self) -> Duration {
        self.idle_since(self.last_write)
    }

    /// Whether the solution has used the CPU in the last quarter of the run so far.
    pub fn solution_is_active(&self) -> bool {
        self.elapsed - self.solution_last_ran < self.elapsed / 4
    }

    pub fn solution_has_closed_stdout(&self) -> bool {
        self.samples_with_stdout_closed >= SAMPLES_TO_BE_SURE
    }

    pub fn sample(&self, speaker: Speaker) -> UsageSample {
        self.side(speaker).latest_sample
    }

    /// The run of a side that has ended.
    pub fn ended(&self, speaker: Speaker) -> Option<&Run> {
        self.side(speaker).run.as_ref()
    }

    /// Waits until a side has ended, for `time` at most.
    pub fn wait(&mut self, speaker: Speaker, time: Duration) -> Result<()> {
        let start = self.now();
        while self.ended(speaker).is_none() && self.time_since(start) < time {
            self.step()?;
        }
        Ok(())
    }

    /// Waits until a side has ended, for `time` at most. The interactor's work does not count.
    pub fn wait_while_idle(&mut self, speaker: Speaker, time: Duration) -> Result<()> {
        let start = self.now();
        while self.ended(speaker).is_none() && self.idle_since(start) < time {
            self.step()?;
        }
        Ok(())
    }

    /// Stops a side unless it has ended, and returns its run.
    pub fn end(&mut self, speaker: Speaker) -> Result<Run> {
        if self.ended(speaker).is_none() {
            self.side(speaker).stop();
        }
        loop {
            if let Some(run) = self.ended(speaker) {
                return Ok(run.clone());
            }
            self.step()?;
        }
    }

    /// Stops both sides, and does not wait for them.
    pub fn stop_both(&self) {
        self.solution.stop();
        self.interactor.stop();
    }

    fn side(&self, speaker: Speaker) -> &Side {
        match speaker {
            Speaker::Solution => &self.solution,
            Speaker::Interactor => &self.interactor,
        }
    }

    fn side_mut(&mut self, speaker: Speaker) -> &mut Side {
        match speaker {
            Speaker::Solution => &mut self.solution,
            Speaker::Interactor => &mut self.interactor,
        }
    }
}
