//! Starts the manager and the copies of the solution, and has the referee follow them to their end.

use std::ffi::OsString;
use std::fs::File;
use std::sync::mpsc;
use std::thread;

use super::copies::Copies;
use super::link::{Link, Releaser};
use crate::engine::grade::decide::Finding;
use crate::engine::grade::excerpt::first_bytes;
use crate::engine::grade::flow::PreparedManager;
use crate::engine::grade::interactive::monitor::ConversationMonitor;
use crate::engine::grade::interactive::pipes::{Pipes, StandardStreams};
use crate::engine::grade::interactive::referee::Referee;
use crate::engine::grade::interactive::{forward_to_monitor, spawn, start, Speaker};
use crate::engine::grade::pass::{Pass, PassResult};
use crate::engine::grade::protocol::{cms, HelperFiles, Judgement};
use crate::support::disk::write;
use crate::support::error::{FileContext, Result};
use crate::support::process::{self, Core, Job, Run, Runner, Running, Worker};

/// A manager may read the input from this file, in place of stdin.
const INPUT_FILE: &str = "input.txt";

/// Which run of a case this is. In any but the first, the judge holds the FIFOs open.
#[derive(Clone, Copy, PartialEq)]
pub enum Attempt {
    First,
    /// The manager died of writing to a copy that had ended.
    AfterBrokenPipe,
    /// Both sides failed. All that is asked is whether the manager ends unprompted.
    ToSettleBlame,
}

pub struct Communication<'a> {
    pub pass: Pass<'a>,
    pub manager: &'a PreparedManager,
    pub files: &'a HelperFiles,
}

impl Communication<'_> {
    pub fn run(&self, worker: &mut Worker, attempt: Attempt) -> Result<PassResult> {
        let session = worker.session;
        let mut links = Vec::new();
        for index in 0..self.manager.wiring.copies {
            let link = Link::create(worker, index, self.manager.wiring)?;
            if attempt != Attempt::First {
                link.hide_endings()?;
            }
            links.push(link);
        }

        let core = Core::claim();
        let (copy_runners, manager_runner) = worker.several_runners(links.len())?;
        let manager = self.start_manager(manager_runner, &links, &core)?;
        let mut running_copies = Vec::new();
        for (runner, link) in copy_runners.into_iter().zip(&links) {
            running_copies.push(self.start_copy(runner, link, &core)?);
        }

        let (sender, notices) = mpsc::channel();
        let controls: Vec<_> = running_copies.iter().map(Running::control).collect();
        let copies = &Copies::new(controls.clone(), sender.clone());
        let releaser = &Releaser::default();
        let mut referee = Referee {
            monitor: ConversationMonitor::new(session, notices, controls, manager.control()),
            pipes: Pipes::none(),
            wall_limit: self.pass.limits.wall,
            interactor: &self.manager.tool,
            read_reply: &|run| self.read_reply(run, attempt),
        };
        let result = thread::scope(|scope| {
            let mut started = spawn(scope, || {
                forward_to_monitor(Speaker::Interactor, manager, &sender);
                releaser.release_until_finished(&links);
            });
            for (index, running) in running_copies.into_iter().enumerate() {
                let link = &links[index];
                let follow = move || {
                    if copies.follow(index, running) {
                        link.show_end_of_copy();
                    }
                    releaser.release_until_finished(std::slice::from_ref(link));
                };
                started = started.and_then(|()| spawn(scope, follow));
            }
            let result = referee.decide_or_stop(started);
            releaser.finish();
            result
        })?;
        process::check_disk_is_not_full(&worker.file(""))?;
        Ok(result)
    }

    fn start_manager<'r>(
        &self,
        runner: &'r mut Runner,
        links: &[Link],
        core: &Core,
    ) -> Result<Running<'r>> {
        let tool = &self.manager.tool;
        let HelperFiles { input, output, .. } = self.files;
        let folder = tool.fresh_folder(runner)?;
        write::copy_to_scratch(input, &folder.join(INPUT_FILE))?;

        let mut arguments: Vec<OsString> = links.iter().flat_map(Link::manager_arguments).collect();
        arguments.extend(self.pass.case.arguments.interactor.iter().map(OsString::from));
        let program = tool.program.ignoring_broken_pipes();
        let mut job = Job { program: &program, ..tool.job(&arguments, &folder) }.writing(output);
        for link in links {
            job = link.granted_to(job);
        }
        let streams = StandardStreams {
            stdin: File::open(input).reading(input)?,
            stdout: File::create(output).writing(output)?,
        };
        start(runner, job, streams, core)
    }

    fn start_copy<'r>(
        &self,
        runner: &'r mut Runner,
        link: &Link,
        core: &Core,
    ) -> Result<Running<'r>> {
        let folder = self.pass.fresh_folder(runner, &self.files.input)?;
        let mut arguments = link.copy_arguments();
        arguments.extend(self.pass.arguments());
        let program = link.connect(&self.pass.solution.program).ignoring_broken_pipes();
        let job = link.granted_to(Job { program: &program, ..self.pass.job(&arguments, &folder) });
        let streams =
            StandardStreams { stdin: process::null_device()?, stdout: process::null_device()? };
        start(runner, job, streams, core)
    }

    fn read_reply(&self, run: &Run, attempt: Attempt) -> Judgement {
        let tool = &self.manager.tool;
        if self.manager.gives_share {
            let stdout = File::open(&self.files.output).map(first_bytes).unwrap_or_default();
            return cms::read(tool, run, &stdout, self.pass.case.threshold);
        }
        if !run.succeeded() {
            return Judgement::failed(tool, run);
        }
        // A checker will judge what the manager printed. A rejection makes the referee stop at once.
        match attempt {
            Attempt::ToSettleBlame => Judgement::without_message(Finding::Wrong),
            Attempt::First | Attempt::AfterBrokenPipe => Judgement::without_message(Finding::Right),
        }
    }
}
