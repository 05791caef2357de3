//! Stands in for `linux/sandbox/` on macOS. No [`Sandbox`] can be made, so nothing else is ever called.

use std::convert::Infallible;
use std::io;
use std::os::fd::BorrowedFd;

use super::ProcessTree;
use crate::support::limits::Limit;
use crate::support::process::platform::message::ReceivedJob;
use crate::support::process::platform::sys::Pid;
use crate::support::process::{Access, Denial, UsageSample};

pub enum Sandbox {}

pub enum Entrance {}

pub struct ConfinedRun<'a>(&'a Infallible);

pub fn reason_it_cannot_confine() -> Option<String> {
    Some("the sandbox needs Linux".to_string())
}

impl Sandbox {
    pub fn new(_traces: bool) -> io::Result<Sandbox> {
        Err(io::ErrorKind::Unsupported.into())
    }

    pub fn traces(&self) -> bool {
        match *self {}
    }

    pub fn entrance(&self, _access: &Access, _stdin: BorrowedFd) -> io::Result<Entrance> {
        match *self {}
    }

    pub fn start(&self, _start_child: &(dyn Fn() -> io::Result<Pid> + Sync)) -> io::Result<Pid> {
        match *self {}
    }
}

impl Entrance {
    pub fn enter(&self) -> io::Result<()> {
        match *self {}
    }
}

impl<'a> ConfinedRun<'a> {
    pub fn of(_job: &'a ReceivedJob, sandbox: Option<&'a Sandbox>) -> Option<ConfinedRun<'a>> {
        match *sandbox? {}
    }

    pub fn waiting_calls(&self) -> BorrowedFd<'a> {
        match *self.0 {}
    }

    pub fn answer_call(&mut self, _leader: Pid) {}

    pub fn last_denial(&self) -> Option<&Denial> {
        None
    }

    pub fn exceeded_bound(&mut self, _sample: &UsageSample, _tree: &ProcessTree) -> Option<Limit> {
        None
    }

    pub fn final_limit(&self, stopped_by: Option<Limit>) -> Option<Limit> {
        stopped_by
    }
}
