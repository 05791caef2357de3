//! Shows the copies of a solution to the monitor as one program.
//!
//! Their CPU times add up, and the sum must be within the time limit. Each copy has the whole memory
//! limit. The solution has ended when every copy has, and a copy that fails ends the others.

use std::sync::mpsc::Sender;

use crate::engine::grade::interactive::monitor::Notice;
use crate::engine::grade::interactive::Speaker;
use crate::support::error::Result;
use crate::support::limits::{Size, Usage};
use crate::support::process::{Control, Run, Running, UsageSample};
use crate::support::sync::Mutex;

pub struct Copies {
    controls: Vec<Control>,
    monitor: Sender<Notice>,
    observations: Mutex<Observations>,
}

struct Observations {
    /// The latest sample of each copy.
    samples: Vec<UsageSample>,
    /// The runs that have ended, in the order in which they did.
    runs: Vec<Result<Run>>,
}

impl Copies {
    pub fn new(controls: Vec<Control>, monitor: Sender<Notice>) -> Copies {
        let samples = vec![UsageSample::default(); controls.len()];
        Copies {
            controls,
            monitor,
            observations: Mutex::new(Observations { samples, runs: Vec::new() }),
        }
    }

    /// Waits until the copy has ended, and returns whether it succeeded.
    pub fn follow(&self, index: usize, running: Running) -> bool {
        let run = running.follow(|sample| {
            let mut observations = self.observations.lock();
            observations.samples[index] = sample;
            self.tell(Notice::Sampled(Speaker::Solution, total_of(&observations.samples)));
        });
        let succeeded = run.as_ref().is_ok_and(Run::succeeded);
        if !succeeded {
            self.controls.iter().for_each(Control::stop);
        }
        let mut observations = self.observations.lock();
        observations.runs.push(run);
        if observations.runs.len() == self.controls.len() {
            let runs: Result<Vec<Run>> = observations.runs.drain(..).collect();
            self.tell(Notice::Ended(Speaker::Solution, runs.map(as_one_run)));
        }
        succeeded
    }

    /// Sending fails only if the monitor has gone, and then nobody needs the notice.
    fn tell(&self, notice: Notice) {
        let _ = self.monitor.send(notice);
    }
}

fn total_of(samples: &[UsageSample]) -> UsageSample {
    let mut total = UsageSample::default();
    for sample in samples {
        total.cpu += sample.cpu;
        // The copies wait for one core, and so their waits overlap.
        total.queued = total.queued.max(sample.queued);
        if let Some(written) = sample.written {
            total.written = Some(total.written.unwrap_or(Size(0)) + written);
        }
    }
    total
}

/// The run of the copy that did worst, with the usage of them all. There is at least one run.
fn as_one_run(mut runs: Vec<Run>) -> Run {
    let mut usage = Usage::default();
    for run in &runs {
        usage = Usage { cpu: usage.cpu + run.usage.cpu, ..usage.peak(run.usage) };
    }
    // A copy may crash only because another was stopped at a limit. The judge stops a copy only
    // because another has failed. So those come later in this order.
    let worst = runs
        .iter()
        .position(|run| run.broken_limit().is_some())
        .or_else(|| runs.iter().position(Run::failed_by_itself))
        .or_else(|| runs.iter().position(|run| !run.succeeded()));
    Run { usage, ..runs.swap_remove(worst.unwrap_or(0)) }
}
