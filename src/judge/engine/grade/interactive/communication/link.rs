//! The two FIFOs between the manager and one copy of the solution, and how each side is told of them.
//!
//! ```text
//! manager  from_0 to_0  from_1 to_1        the FIFOs of each copy, in order
//! copy 1   to_1 from_1  1                  its own FIFOs, and its index if there are several
//! ```

use std::ffi::OsString;
use std::fs::File;
use std::time::Duration;

use crate::engine::problem::{Channel, Wiring};
use crate::support::error::Result;
use crate::support::process::{Fifo, Job, Program, Worker};
use crate::support::sync::{Condvar, Mutex};

/// How long the FIFOs of a program that has ended are left alone, and then held open, in turns.
const RELEASE_PERIOD: Duration = Duration::from_millis(10);

pub struct Link {
    index: usize,
    wiring: Wiring,
    from_copy: Fifo,
    to_copy: Fifo,
    /// A third FIFO, which carries nothing: see [`Program::redirected`].
    unused: Fifo,
    /// The ends that the judge holds, to hide from each side that the other has ended.
    held_ends: Mutex<Vec<File>>,
}

impl Link {
    pub fn create(worker: &Worker, index: usize, wiring: Wiring) -> Result<Link> {
        let fifo = |name: &str| Fifo::create(worker.file(&format!("{name}_{index}")));
        Ok(Link {
            index,
            wiring,
            from_copy: fifo("from_solution")?,
            to_copy: fifo("to_solution")?,
            unused: fifo("unused")?,
            held_ends: Mutex::default(),
        })
    }

    pub fn manager_arguments(&self) -> [OsString; 2] {
        [self.from_copy.path.clone().into(), self.to_copy.path.clone().into()]
    }

    pub fn copy_arguments(&self) -> Vec<OsString> {
        let mut arguments: Vec<OsString> = Vec::new();
        if self.wiring.channel == Channel::Fifos {
            arguments.push(self.to_copy.path.clone().into());
            arguments.push(self.from_copy.path.clone().into());
        }
        if self.wiring.copies > 1 {
            arguments.push(self.index.to_string().into());
        }
        arguments
    }

    /// A copy is granted only its own link, so it cannot reach another copy but through the manager.
    pub fn granted_to<'j>(&self, job: Job<'j>) -> Job<'j> {
        job.writing(&self.from_copy.path).writing(&self.to_copy.path).reading(&self.unused.path)
    }

    /// The command that starts the copy.
    pub fn connect(&self, solution: &Program) -> Program {
        match self.wiring.channel {
            Channel::Fifos => solution.clone(),
            Channel::Stdio => solution.redirected(&self.to_copy, &self.from_copy, &self.unused),
        }
    }

    /// From now on neither side gets an end of file, or a broken pipe.
    pub fn hide_endings(&self) -> Result<()> {
        self.held_ends.lock().extend(self.hold_open()?);
        Ok(())
    }

    /// Lets the manager see that the copy has ended after all. The judge keeps reading ends, since a
    /// FIFO that nobody has open loses what is in it.
    pub fn show_end_of_copy(&self) {
        let mut held_ends = self.held_ends.lock();
        if !held_ends.is_empty() {
            // This does not block, since the judge's writing ends are still open.
            let paths = [&self.from_copy.path, &self.to_copy.path];
            *held_ends = paths.into_iter().flat_map(File::open).collect();
        }
    }

    fn hold_open(&self) -> Result<[File; 2]> {
        Ok([self.from_copy.hold_open()?, self.to_copy.hold_open()?])
    }
}

/// Stands in for a program that has ended, perhaps before it opened its FIFOs. The other side would
/// wait for ever in opening them. So the judge opens and closes them again and again, which lets
/// that side through to an end of file.
#[derive(Default)]
pub struct Releaser {
    is_finished: Mutex<bool>,
    has_finished: Condvar,
}

impl Releaser {
    pub fn release_until_finished(&self, links: &[Link]) {
        while !self.wait_one_period() {
            let _held: Vec<_> = links.iter().map(Link::hold_open).collect();
            self.wait_one_period();
        }
    }

    /// Call it once every program has ended.
    pub fn finish(&self) {
        *self.is_finished.lock() = true;
        self.has_finished.notify_all();
    }

    /// Returns whether every program has ended, which also ends the wait.
    fn wait_one_period(&self) -> bool {
        let is_finished = self.is_finished.lock();
        *self.has_finished.wait_timeout_while(is_finished, RELEASE_PERIOD, |finished| !*finished)
    }
}
