//! An interactive run: the solution and the interactor on one core, joined by two plain pipes.
//!
//! The judge stays out of the conversation, but keeps a spare writing end of the solution's stdout
//! until it has noted that the solution has ended. So a crash never reaches the interactor as an
//! end of file. If the interactor rejects, that is for what it was sent.
//!
//! Say that the solution prints a bad query, is told `-1`, and crashes on that. The interactor has
//! rejected by itself, so this is WA. Had the solution crashed with no bad query, the interactor
//! would still be waiting, and it would be RE.

mod blame;
mod transcript;
mod watch;

use std::fs::File;
use std::io;
use std::path::Path;
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

pub use transcript::Speaker;

use super::protocol::{HelperFiles, Judgement, Reply};
use super::tester::{Attempt, Pass};
use super::verdict::Finding;
use super::{CaseResult, Detail, Tester};
use crate::engine::build::Tool;
use crate::engine::data::CaseFiles;
use crate::engine::problem::{Case, Protocol};
use crate::engine::verdict::Verdict;
use crate::support::error::Result;
use crate::support::limits::{Limit, Limits, Size};
use crate::support::process::{self, cannot_start, Core, Job, Partner, Run, Worker};
use blame::{blame, Blame, First, InteractorEnd, SolutionEnd};
use transcript::Transcript;
use watch::{Notice, Watch};

/// How long an interactor gets to finish with what it was sent, once the solution has failed.
const GRACE: Duration = Duration::from_millis(400);
/// How much longer than the wall limit a conversation that keeps moving may spend in waiting.
const LEEWAY: Duration = Duration::from_secs(2);
/// An interactor that has written this much may be stuck on a full pipe.
const FLOOD: Size = Size(512 << 10);

/// The judge's own ends of the two pipes.
struct Ends {
    /// The spare writing end of the solution's stdout.
    spare: Option<File>,
    /// They keep a side from getting SIGPIPE, and are read once the other side has gone.
    from_solution: Option<File>,
    from_interactor: Option<File>,
}

impl Tester<'_> {
    /// `folder` is where the interactor runs.
    pub(super) fn converse(
        &self,
        worker: &mut Worker,
        pass: Pass,
        interactor: &Tool,
        protocol: Protocol,
        files: &HelperFiles,
        folder: &Path,
    ) -> Result<Attempt> {
        let session = worker.session;
        let (runner, second_runner) = worker.both_runners()?;
        let own_folder = self.lay_out(runner, pass.case, &files.input)?;
        let ((from_solution, spare), (from_interactor, to_solution)) =
            (process::pipe()?, process::pipe()?);
        let transcript = Transcript::keeping(if self.keeps_details { 2000 } else { 12 });
        let copy = |file: &File| file.try_clone().map_err(cannot_start);
        let stdout_of =
            |speaker, pipe| if pass.is_tapped { transcript.tap(speaker, pipe) } else { Ok(pipe) };

        // The wall limits are kept here, since one side's waiting may be the other's work.
        let core = Core::claim();
        let start = |runner, job: Job, stdout: File, stdin| {
            let partner = Some(Partner { pipe: &stdout, core: &core });
            let limits = Limits { wall: Limits::FOREVER, ..job.limits };
            process::Runner::start(runner, &Job { partner, limits, ..job }, stdin)
        };
        let (arguments, own_arguments) =
            (files.arguments(protocol, folder, &pass.case.arguments.interactor), pass.arguments());
        let stdout = stdout_of(Speaker::Interactor, to_solution)?;
        let theirs = start(
            second_runner,
            interactor.job(&arguments, folder),
            stdout,
            copy(&from_solution)?,
        )?;
        let job =
            Job { arguments: &own_arguments, ..Job::new(pass.program, &own_folder, pass.limits) };
        let ours = start(
            runner,
            job,
            stdout_of(Speaker::Solution, copy(&spare)?)?,
            copy(&from_interactor)?,
        )?;

        let is_scored = self.problem.groups.is_some();
        let read = |run: &Run| {
            Reply { tool: interactor, run, stdout: &[], folder, case: pass.case, is_scored }
                .read(protocol)
        };
        let (from_solution, from_interactor) = (Some(from_solution), Some(from_interactor));
        let ends = Ends { spare: Some(spare), from_solution, from_interactor };
        let (sender, notices) = mpsc::channel();
        let mut watch = Watch::new(session, notices, [ours.control(), theirs.control()]);
        let attempt = thread::scope(|scope| {
            for (speaker, running) in [(Speaker::Solution, ours), (Speaker::Interactor, theirs)] {
                let sender = sender.clone();
                let follow = move || {
                    let run = running
                        .follow(|sample| drop(sender.send(Notice::Sampled(speaker, sample))));
                    drop(sender.send(Notice::Ended(speaker, run)));
                };
                process::thread()
                    .spawn_scoped(scope, follow)
                    .map_err(|error| watch.abandon(cannot_start(error)))?;
            }
            referee(&mut watch, ends, pass.limits.wall, interactor, &read)
                .map_err(|error| watch.abandon(error))
        })?;
        Ok(Attempt {
            detail: Detail { conversation: transcript.finish(), ..Detail::default() },
            ..attempt
        })
    }

    /// Grades a case, and records all of its conversation.
    pub fn converse_aloud(
        &self,
        worker: &mut Worker,
        case: &Case,
        files: &CaseFiles,
    ) -> Result<CaseResult> {
        let tester = Tester { keeps_details: true, ..self.clone() };
        let mut result = tester.grade(worker, case, files)?;
        tester.add_transcript(worker, case, files, &mut result).map(|()| result)
    }

    /// Runs a case again with the judge in between, which would have slowed the run that
    /// counted. The conversation is kept only if this run fails in the same way.
    pub fn add_transcript(
        &self,
        worker: &mut Worker,
        case: &Case,
        files: &CaseFiles,
        result: &mut CaseResult,
    ) -> Result<()> {
        let Some(detail) = result.detail.as_mut().filter(|_| self.interactor.is_some()) else {
            return Ok(());
        };
        let mut pass = Pass { is_tapped: true, ..self.first_pass(case, files)? };
        let (cpu, brief) = (&mut pass.limits.cpu, Duration::from_secs(1));
        // An endless talk or a deadlock shows itself soon, and a long talk now costs more.
        *cpu = if result.verdict == Verdict::TimeLimit { brief.min(*cpu) } else { 8 * *cpu };
        if matches!(result.verdict, Verdict::TimeLimit | Verdict::JudgeError) {
            pass.limits.wall = pass.limits.wall.min(brief);
        }
        let (again, _) = self.run_passes(worker, pass)?;
        if again.verdict() == result.verdict {
            detail.conversation = again.detail.conversation;
        } else {
            detail.rerun_gave = Some(again.verdict());
        }
        Ok(())
    }
}

/// Waits for both sides to end, or ends them, and has [`blame`] say what counts.
fn referee(
    watch: &mut Watch,
    mut ends: Ends,
    patience: Duration,
    interactor: &Tool,
    read: &dyn Fn(&Run) -> Judgement,
) -> Result<Attempt> {
    use Speaker::{Interactor, Solution};
    let start = watch.now();
    let first = loop {
        match watch.step()? {
            Some(Solution) => break First::Solution,
            Some(Interactor) => break First::Interactor,
            None if watch.silence() > patience || watch.idle_since(start) > patience + LEEWAY => {
                break First::Neither
            }
            // A solution that closes its stdout and goes on means the interactor to see that.
            None if watch.solution_has_closed_stdout() => ends.spare = None,
            None => {}
        }
    };
    let (was_talking, before) = (watch.solution_is_active(), watch.sample(Interactor));
    // An interactor that is slow, and still answers, does not hang.
    let was_answering = before.written.is_some() && watch.silence() < GRACE.min(patience / 2);
    let saw_early_end = first == First::Interactor && ends.spare.is_none();
    match (first, watch.ended(Solution).cloned(), watch.ended(Interactor).map(read)) {
        (First::Neither, ..) => {
            watch.end(Solution)?;
            ends.hang_up(Solution)?;
            watch.wait_in_all(Interactor, GRACE)?;
        }
        (_, _, Some(judgement))
            if saw_early_end || matches!(judgement.finding, Finding::Right | Finding::Partial) =>
        {
            ends.hang_up(Interactor)?;
            watch.wait(Solution, patience)?;
        }
        (_, Some(run), _) if run.succeeded() => {
            ends.hang_up(Solution)?;
            watch.wait(Interactor, interactor.limits.wall)?;
        }
        (_, Some(run), _) if run.broken_limit().is_none() => watch.wait(Interactor, GRACE)?,
        _ => {}
    }
    let [by_itself, theirs_by_itself] =
        [Solution, Interactor].map(|side| watch.ended(side).is_some());
    let (mut run, theirs) = (watch.end(Solution)?, watch.end(Interactor)?);
    let judgement = read(&theirs);
    let solution_end = match () {
        _ if first == First::Neither || !by_itself => SolutionEnd::Stopped,
        _ if run.broken_limit().is_some() => SolutionEnd::OverLimit,
        _ if run.succeeded() => SolutionEnd::Clean,
        _ => SolutionEnd::Crashed,
    };
    let interactor_end = match judgement.finding {
        _ if !theirs_by_itself => {
            let sleeps = theirs.usage.cpu.saturating_sub(before.cpu) < GRACE / 3;
            InteractorEnd::Stopped {
                was_stuck: !was_answering && (sleeps || before.written > Some(FLOOD)),
            }
        }
        Finding::JudgeFailed if was_talking && theirs.broken_limit() == Some(Limit::Cpu) => {
            InteractorEnd::Exhausted
        }
        Finding::JudgeFailed => InteractorEnd::Broke,
        Finding::Wrong | Finding::Misformatted if saw_early_end => InteractorEnd::CutOff,
        Finding::Wrong | Finding::Misformatted => InteractorEnd::Rejected,
        Finding::Right | Finding::Partial | Finding::Unchecked => InteractorEnd::Accepted,
    };
    let blamed = blame(first, solution_end, interactor_end);
    if blamed == Blame::SolutionStalled {
        (run.stopped_by, run.limits.wall) = (run.stopped_by.or(Some(Limit::Wall)), patience);
    }
    let judgement = match blamed {
        Blame::Both | Blame::InteractorAlone => judgement,
        Blame::SolutionAlone | Blame::SolutionStalled => Judgement::new(Finding::Unchecked, ""),
        Blame::InteractorHangs => Judgement::blame(interactor, "hangs", &theirs),
    };
    Ok(Attempt {
        run,
        judgement,
        was_cut_short: blamed == Blame::InteractorAlone,
        detail: Detail::default(),
    })
}

impl Ends {
    /// Lets the other side see that this one has gone, and write on without getting stuck.
    fn hang_up(&mut self, gone: Speaker) -> Result<()> {
        self.spare = None;
        let unread = match gone {
            Speaker::Solution => self.from_interactor.take(),
            Speaker::Interactor => self.from_solution.take(),
        };
        let drain = move || unread.map(|mut pipe| io::copy(&mut pipe, &mut io::sink()));
        process::thread().spawn(drain).map(drop).map_err(cannot_start)
    }
}
