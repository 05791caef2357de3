//! An interactive run: the solution and the interactor on one core, joined by two plain pipes.
//!
//! The judge stays out of the conversation, but keeps a spare writing end of the solution's stdout
//! until it has noted that the solution has ended. So a crash never reaches the interactor as an
//! end of file. If the interactor rejects, it does so for what it was sent.
//!
//! Say that the solution prints a bad query, is told `-1`, and crashes on that. The interactor has
//! rejected by itself, so this is WA. Had the solution crashed with no bad query, the interactor
//! would still be waiting to read, and it would be RE.

mod blame;
mod communication;
mod monitor;
mod pipes;
mod referee;
mod transcript;

use std::sync::mpsc::{self, Sender};
use std::thread;

pub use communication::communicate;
pub use transcript::{Speaker, SpokenLine};

use super::flow::PreparedHelper;
use super::pass::{Pass, PassResult};
use super::protocol::{FeedbackFolder, HelperFiles, Reply};
use crate::support::error::Result;
use crate::support::limits::Limits;
use crate::support::process::{
    self, cannot_start, Core, Job, Partner, Run, Runner, Running, Worker,
};
use monitor::{ConversationMonitor, Notice};
use pipes::{Pipes, StandardStreams};
use referee::Referee;
use transcript::Transcript;

/// Runs the solution and the interactor together, until both have ended.
pub fn converse(
    worker: &mut Worker,
    pass: Pass,
    interactor: &PreparedHelper,
    files: &HelperFiles,
    feedback: &FeedbackFolder,
) -> Result<PassResult> {
    let session = worker.session;
    let (solution_runner, interactor_runner) = worker.both_runners()?;
    let solution_folder = pass.fresh_folder(solution_runner, &files.input)?;
    let solution_arguments = pass.arguments();
    let interactor_arguments =
        files.arguments(interactor.protocol, feedback, &pass.case.arguments.interactor);

    let transcript = pass.recorded_lines.map(Transcript::keeping);
    let (pipes, solution_streams, interactor_streams) = Pipes::open(transcript.as_ref())?;
    let core = Core::claim();
    let interactor_job =
        files.granted_to(interactor.tool.job(&interactor_arguments, &feedback.path));
    let running_interactor = start(interactor_runner, interactor_job, interactor_streams, &core)?;
    let solution_job = pass.job(&solution_arguments, &solution_folder);
    let running_solution = start(solution_runner, solution_job, solution_streams, &core)?;

    let (sender, notices) = mpsc::channel();
    let read_reply = |run: &Run| {
        Reply { helper: interactor, run, stdout: &[], feedback, case: pass.case }.read()
    };
    let mut referee = Referee {
        monitor: ConversationMonitor::new(
            session,
            notices,
            vec![running_solution.control()],
            running_interactor.control(),
        ),
        pipes,
        wall_limit: pass.limits.wall,
        interactor: &interactor.tool,
        read_reply: &read_reply,
    };
    let mut result = thread::scope(|scope| {
        let follow_solution = || forward_to_monitor(Speaker::Solution, running_solution, &sender);
        let follow_interactor =
            || forward_to_monitor(Speaker::Interactor, running_interactor, &sender);
        let started = spawn(scope, follow_solution).and(spawn(scope, follow_interactor));
        referee.decide_or_stop(started)
    })?;
    // The relays end when the last writing end of their pipes is closed.
    drop(referee);
    process::check_disk_is_not_full(&worker.file(""))?;
    if let Some(transcript) = transcript {
        result.detail.conversation = transcript.finish();
    }
    Ok(result)
}

/// Starts one side with no wall limit. The referee enforces that limit instead, because a side
/// must not be charged for waiting while the other side works.
fn start<'r>(
    runner: &'r mut Runner,
    job: Job,
    streams: StandardStreams,
    core: &Core,
) -> Result<Running<'r>> {
    let stdout = streams.stdout;
    let job = Job {
        partner: Some(Partner { pipe: &stdout, core }),
        limits: Limits { wall: Limits::FOREVER, ..job.limits },
        ..job
    };
    runner.start(&job, streams.stdin)
}

fn spawn<'scope>(
    scope: &'scope thread::Scope<'scope, '_>,
    work: impl FnOnce() + Send + 'scope,
) -> Result<()> {
    process::thread().spawn_scoped(scope, work).map_err(cannot_start)?;
    Ok(())
}

/// Sends the monitor each measurement of one side, and then its finished run.
fn forward_to_monitor(side: Speaker, running: Running, monitor: &Sender<Notice>) {
    // A send fails only if the monitor has gone, and then nobody needs the notice.
    let run = running.follow(|sample| {
        let _ = monitor.send(Notice::Sampled(side, sample));
    });
    let _ = monitor.send(Notice::Ended(side, run));
}
