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
use std::time::Duration;

pub use communication::communicate;
pub use transcript::{Speaker, SpokenLine};

use super::flow::{PreparedFlow, PreparedHelper};
use super::pass::{Pass, PassResult};
use super::protocol::{FeedbackFolder, HelperFiles, Reply};
use super::{CaseResult, Tester};
use crate::engine::data::CaseFiles;
use crate::engine::problem::Case;
use crate::engine::verdict::Verdict;
use crate::support::error::Result;
use crate::support::limits::Limits;
use crate::support::process::{
    self, cannot_start, Core, Job, Partner, Run, Runner, Running, Worker,
};
use monitor::{ConversationMonitor, Notice};
use pipes::{Pipes, StandardStreams};
use referee::Referee;
use transcript::Transcript;

/// How many of a conversation's last lines are kept: for a failure, and when every case is revealed.
const LINES_FOR_A_FAILURE: usize = 12;
const LINES_IN_FULL: usize = 2000;

/// Relaying every line makes a long conversation up to this many times slower.
const RELAY_SLOWDOWN: u32 = 8;
/// An endless conversation or a deadlock shows itself within this time.
const TIME_TO_SHOW_A_STALL: Duration = Duration::from_secs(1);

impl Tester<'_> {
    /// Grades a case, and records all of its conversation.
    pub fn grade_with_transcript(
        &self,
        worker: &mut Worker,
        case: &Case,
        files: &CaseFiles,
    ) -> Result<CaseResult> {
        let tester = Tester { keeps_details: true, ..self.clone() };
        let mut result = tester.grade(worker, case, files)?;
        tester.add_transcript(worker, case, files, &mut result)?;
        Ok(result)
    }

    /// Runs an interactive case again to record its conversation. Recording is slow, so the run
    /// that gave the verdict was not recorded. The conversation is kept only if the second run gets
    /// the same verdict. For a case that has no interactor, this does nothing.
    pub fn add_transcript(
        &self,
        worker: &mut Worker,
        case: &Case,
        files: &CaseFiles,
        result: &mut CaseResult,
    ) -> Result<()> {
        if !matches!(self.flow, PreparedFlow::Interact { .. }) || !self.was_conversation(result) {
            return Ok(());
        }
        let Some(detail) = &mut result.detail else { return Ok(()) };
        let mut pass = self.first_pass(case, files)?;
        pass.recorded_lines =
            Some(if self.keeps_details { LINES_IN_FULL } else { LINES_FOR_A_FAILURE });
        if result.verdict == Verdict::TimeLimit {
            pass.limits.cpu = pass.limits.cpu.min(TIME_TO_SHOW_A_STALL);
        } else {
            pass.limits.cpu *= RELAY_SLOWDOWN;
        }
        if matches!(result.verdict, Verdict::TimeLimit | Verdict::JudgeError) {
            pass.limits.wall = pass.limits.wall.min(TIME_TO_SHOW_A_STALL);
        }
        let rerun = self.run_passes(worker, pass)?.last;
        if rerun.verdict() != result.verdict {
            detail.rerun_gave = Some(rerun.verdict());
        } else if rerun.detail.pass == detail.pass {
            detail.conversation = rerun.detail.conversation;
        }
        Ok(())
    }
}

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
        let started = spawn(scope, || report(Speaker::Solution, running_solution, &sender))
            .and(spawn(scope, || report(Speaker::Interactor, running_interactor, &sender)));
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
fn report(side: Speaker, running: Running, monitor: &Sender<Notice>) {
    // A send fails only if the monitor has gone, and then nobody needs the notice.
    let run = running.follow(|sample| {
        let _ = monitor.send(Notice::Sampled(side, sample));
    });
    let _ = monitor.send(Notice::Ended(side, run));
}
