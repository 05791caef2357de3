//! Follows the two sides of a run, on a clock that counts only time spent waiting.

use std::sync::mpsc::Receiver;
use std::time::{Duration, Instant};

use super::Speaker;
use crate::support::error::{Error, Result};
use crate::support::process::{Control, Run, Sample, Session};

const TICK: Duration = Duration::from_millis(20);
/// A longer gap between two ticks means that the judge itself was held up, as by Ctrl-Z.
const LONGEST_TICK: Duration = Duration::from_millis(200);

pub enum Notice {
    Sampled(Speaker, Sample),
    Ended(Speaker, Result<Run>),
}

#[derive(Clone, Copy, Default)]
pub struct Moment {
    elapsed: Duration,
    /// How long the two were ready to run, and kept from a processor.
    queued: Duration,
    interactor_cpu: Duration,
}

pub struct Watch<'a> {
    session: &'a Session,
    notices: Receiver<Notice>,
    controls: [Control; 2],
    samples: [Sample; 2],
    runs: [Option<Run>; 2],
    last_tick: Instant,
    elapsed: Duration,
    last_word: Moment,
    solution_last_ran: Duration,
    samples_with_stdout_closed: usize,
}

impl<'a> Watch<'a> {
    /// The controls are the solution's and then the interactor's.
    pub fn new(
        session: &'a Session,
        notices: Receiver<Notice>,
        controls: [Control; 2],
    ) -> Watch<'a> {
        Watch {
            session,
            notices,
            controls,
            samples: Default::default(),
            runs: [None, None],
            last_tick: Instant::now(),
            elapsed: Duration::ZERO,
            last_word: Moment::default(),
            solution_last_ran: Duration::ZERO,
            samples_with_stdout_closed: 0,
        }
    }

    /// Waits for a tick at most, and tells which side has ended meanwhile.
    pub fn step(&mut self) -> Result<Option<Speaker>> {
        let notice = self.notices.recv_timeout(TICK);
        self.elapsed += self.last_tick.elapsed().min(LONGEST_TICK);
        self.last_tick = Instant::now();
        self.session.check_cancelled()?;
        match notice {
            Ok(Notice::Ended(side, run)) => {
                self.runs[side as usize] = Some(run?);
                return Ok(Some(side));
            }
            Ok(Notice::Sampled(side, sample)) => self.note(side, sample),
            Err(_) => {}
        }
        Ok(None)
    }

    fn note(&mut self, side: Speaker, sample: Sample) {
        let earlier = std::mem::replace(&mut self.samples[side as usize], sample);
        // A system that does not count what is written never shows a silence.
        if sample.written.is_none() || sample.written > earlier.written {
            self.last_word = self.now();
        }
        if side == Speaker::Solution {
            if sample.cpu > earlier.cpu {
                self.solution_last_ran = self.elapsed;
            }
            self.samples_with_stdout_closed += usize::from(sample.has_closed_stdout);
        }
    }

    pub fn now(&self) -> Moment {
        let [ours, theirs] = self.samples;
        Moment {
            elapsed: self.elapsed,
            queued: ours.queued + theirs.queued,
            interactor_cpu: theirs.cpu,
        }
    }

    /// Neither a busy machine nor the interactor's own work is the solution's waiting.
    pub fn idle_since(&self, then: Moment) -> Duration {
        let work = self.now().interactor_cpu.saturating_sub(then.interactor_cpu);
        self.time_since(then).saturating_sub(work)
    }

    fn time_since(&self, then: Moment) -> Duration {
        let now = self.now();
        (now.elapsed - then.elapsed).saturating_sub(now.queued.saturating_sub(then.queued))
    }

    pub fn silence(&self) -> Duration {
        self.idle_since(self.last_word)
    }

    /// Whether the solution has run of late, and not only in starting up.
    pub fn solution_is_active(&self) -> bool {
        self.elapsed - self.solution_last_ran < self.elapsed / 4
    }

    /// One sample might only have caught it in the middle of exiting.
    pub fn solution_has_closed_stdout(&self) -> bool {
        self.samples_with_stdout_closed >= 3
    }

    pub fn sample(&self, side: Speaker) -> Sample {
        self.samples[side as usize]
    }

    pub fn ended(&self, side: Speaker) -> Option<&Run> {
        self.runs[side as usize].as_ref()
    }

    /// Gives a side so long to end, not counting the interactor's work.
    pub fn wait(&mut self, side: Speaker, time: Duration) -> Result<()> {
        let start = self.now();
        self.step_while(side, |watch| watch.idle_since(start) < time)
    }

    pub fn wait_in_all(&mut self, side: Speaker, time: Duration) -> Result<()> {
        let start = self.now();
        self.step_while(side, |watch| watch.time_since(start) < time)
    }

    /// Stops a side, unless it has ended.
    pub fn end(&mut self, side: Speaker) -> Result<Run> {
        if self.ended(side).is_none() {
            self.controls[side as usize].stop();
        }
        self.step_while(side, |_| true)?;
        self.ended(side).cloned().ok_or(Error::Cancelled)
    }

    /// Stops both sides, and hands the error on.
    pub fn abandon(&self, error: Error) -> Error {
        self.controls.iter().for_each(Control::stop);
        error
    }

    fn step_while(&mut self, side: Speaker, goes_on: impl Fn(&Watch) -> bool) -> Result<()> {
        while self.ended(side).is_none() && goes_on(self) {
            self.step()?;
        }
        Ok(())
    }
}
