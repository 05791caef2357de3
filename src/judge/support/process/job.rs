//! What a caller asks of one run.

use std::ffi::OsString;
use std::fs::File;
use std::path::Path;
use std::time::Duration;

use super::{Access, Core, Program};
use crate::support::limits::{Limits, Size};

/// One run to be made.
pub struct Job<'a> {
    pub program: &'a Program,
    /// These follow the program's own arguments.
    pub arguments: &'a [OsString],
    /// The working folder.
    pub folder: &'a Path,
    pub limits: Limits,
    /// No file that the program writes may grow past this, where the system can enforce that.
    pub largest_file: Size,
    pub partner: Option<Partner<'a>>,
    /// Whether the program is a [`super::Server`]. Its usage is not reported, so fewer samples
    /// will do.
    #[cfg_attr(windows, allow(dead_code))]
    pub is_server: bool,
    #[cfg_attr(windows, allow(dead_code))]
    pub interruption: Option<Interruption>,
    /// What this run may use if it is confined, besides what its program may always use. With `None`
    /// it is never confined, and so it must not involve any code of a solution or a problem.
    pub access: Option<Access>,
}

/// The other side of an interactive run. The program writes to it directly, and not through the judge.
#[derive(Clone, Copy)]
#[cfg_attr(windows, allow(dead_code))]
pub struct Partner<'a> {
    /// The pipe that becomes the program's stdout.
    pub pipe: &'a File,
    /// The core that both programs run on. Two programs that take turns are seven times as fast on
    /// one core as on two.
    pub core: &'a Core,
}

/// A signal that the program is sent once, if it runs for long enough. Its limits apply as usual.
///
/// Its stdout is dropped. A write to a pipe wakes the judge, which on a busy machine takes the
/// program's core, so the signal would mostly find the program at a print.
#[derive(Clone, Copy)]
#[cfg_attr(windows, allow(dead_code))]
pub struct Interruption {
    pub signal: Signal,
    /// In CPU time, so that a busy machine does not move the moment.
    pub after: Duration,
    /// Whether wall time counts too, for a program that is known to wait.
    pub counts_waiting: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Signal {
    Quit,
    Abort,
}

impl<'a> Job<'a> {
    pub fn new(program: &'a Program, folder: &'a Path, limits: Limits) -> Job<'a> {
        Job {
            program,
            arguments: &[],
            folder,
            limits,
            largest_file: Size::UNLIMITED,
            partner: None,
            is_server: false,
            interruption: None,
            access: Some(Access::to_write(folder)),
        }
    }

    pub fn reading(self, path: &Path) -> Job<'a> {
        self.granting(Access { reads: vec![path.to_path_buf()], ..Access::default() })
    }

    pub fn writing(self, path: &Path) -> Job<'a> {
        self.granting(Access::to_write(path))
    }

    fn granting(mut self, more: Access) -> Job<'a> {
        if let Some(access) = &mut self.access {
            access.add(&more);
        }
        self
    }
}
