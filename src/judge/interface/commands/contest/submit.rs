//! What `dojang submit` does for a problem of a contest: it records the submission. While the clock
//! runs it also tells no more than the real contest would.

use std::path::Path;
use std::time::SystemTime;

use crate::engine::contest::{ContestProblem, Sitting};
use crate::engine::grade::{Judge, Outcome, Plan};
use crate::engine::problem::Problem;
use crate::engine::verdict::Status;
use crate::features::contest::submission::{self, Claim, Judgement};
use crate::features::practice::pasted::Pastes;
use crate::features::submit::Upload;
use crate::interface::commands::context::Context;
use crate::interface::commands::subject::Subject;
use crate::interface::commands::{load, RunOptions};
use crate::interface::report::{self, ContestEvent, Event};
use crate::support::disk::files;
use crate::support::error::{fault, shown, Result};
use crate::support::formats::shell::quote;

/// Submits a file to a contest, and tells only its verdict. Its time is that at which the command
/// began, so it is late if the clock had stopped by then.
pub fn hand_in(
    context: &Context,
    judge: &Judge,
    sitting: &Sitting,
    entry: &ContestProblem,
    path: &Path,
) -> Result<Status> {
    let solutions = context.solutions()?;
    if solutions.is_blank(path) {
        return Err(fault!(Usage, "is still blank, so it was not submitted").about(path));
    }
    let problem = load::sealed(context, sitting, entry);
    let upload = match submission::bundle(judge, path, problem.as_ref().ok())? {
        Ok(upload) => upload,
        Err(refusal) => {
            report::submit::refusal(context.reporter, path, refusal);
            context.reporter.note("It was not submitted, and costs nothing.");
            return Ok(Status::Failed);
        }
    };

    let mut abandoned = submission::claim_abandoned(sitting)?;
    let claim = match take_same(&mut abandoned, entry, &upload) {
        Some(claim) => claim,
        None => submission::hand_in(sitting, entry, &upload, solutions.now())?,
    };
    judge_copies(context, judge, sitting, abandoned)?;
    let problem = problem.as_ref().map_err(Clone::clone);
    judge_claim(context, judge, sitting, &claim, problem, Some(&upload))
}

/// Judges what was abandoned before the contest ended. If `upload` is one of those submissions, this
/// gives its status, and it is not to be submitted again.
pub fn finish_in_time(
    context: &Context,
    judge: &Judge,
    (sitting, entry): &(Sitting, ContestProblem),
    upload: &Upload,
) -> Result<Option<Status>> {
    let mut abandoned = submission::claim_abandoned(sitting)?;
    let same = take_same(&mut abandoned, entry, upload);
    judge_copies(context, judge, sitting, abandoned)?;
    let Some(claim) = same else { return Ok(None) };
    Ok(Some(judge_copy(context, judge, sitting, &claim)?))
}

/// Whoever presses Ctrl-C and then submits the same file again means one submission.
fn take_same(abandoned: &mut Vec<Claim>, entry: &ContestProblem, upload: &Upload) -> Option<Claim> {
    let index = abandoned.iter().position(|claim| claim.is_same_as(entry, upload))?;
    Some(abandoned.remove(index))
}

/// The page would submit the paste, so a user who names no file may mean either.
pub fn refuse_if_paste_is_newer(
    sitting: &Sitting,
    entry: &ContestProblem,
    file: &Path,
) -> Result<()> {
    match Pastes::in_contest(sitting, entry).latest()? {
        Some(paste) if files::save_time(&paste) > files::save_time(file) => Err(fault!(
            Usage,
            "was pasted after you saved {}, so nothing was submitted",
            shown(file)
        )
        .about(&paste)
        .next_step("name the one that you mean with --solution")),
        _ => Ok(()),
    }
}

/// Refuses a contest's file that would be recorded for another problem, or not at all.
pub fn check_file(context: &Context, subject: &Subject, file: &Path) -> Result<()> {
    let Some((holder, entry)) = Sitting::holding(context.root(), file)? else { return Ok(()) };
    let contest = &holder.contest.name;
    if subject.name.as_ref().is_some_and(|name| *name != entry.name) {
        return Err(fault!(Usage, "is the file for problem {} of {contest}", entry.label)
            .about(file)
            .next_step("submit it for that problem, or copy it"));
    }
    // The workspace has been moved or copied, so this user is not known to be that person.
    if holder.is_running(SystemTime::now()) && context.contest_of(Some(&entry.name))?.is_none() {
        let start = format!(
            "{} contest start {contest} --as {}",
            context.call.dojang,
            quote(&holder.person)
        );
        return Err(fault!(Usage, "is from a clock that is running, but not here")
            .about(file)
            .next_step(format!("if it is yours, go on with `{start}`")));
    }
    Ok(())
}

/// Judges the submissions that a crash or Ctrl-C has left without a result.
pub fn judge_abandoned(context: &Context, sitting: &Sitting, options: &RunOptions) -> Result<()> {
    if sitting.record.is_all_judged() {
        return Ok(());
    }
    let session = context.call.open_session()?;
    let judge = context.judge(&session, options);
    judge_copies(context, &judge, sitting, submission::claim_abandoned(sitting)?)
}

/// The finished contest in which a submission is to be recorded as late, if there is one.
pub fn followed_up(
    context: &Context,
    subject: &Subject,
    file: &Path,
) -> Result<Option<(Sitting, ContestProblem)>> {
    match &subject.name {
        Some(name) if !subject.target.changes_rules() => {
            submission::followed_up(context.solutions()?, name, file)
        }
        _ => Ok(None),
    }
}

/// Records a submission that has been judged in the usual way, unless it got no verdict.
pub fn record_late(
    context: &Context,
    (sitting, entry): &(Sitting, ContestProblem),
    upload: &Upload,
    plan: &Plan,
    outcome: &Outcome,
) -> Result<()> {
    if outcome.status() == Status::Fault {
        return Ok(());
    }
    let claim = submission::hand_in(sitting, entry, upload, context.solutions()?.now())?;
    claim.record(sitting, &Judgement::of(outcome.clone(), plan.groups.as_ref()).ruling)?;
    context.reporter.note(&format!(
        "Recorded in {} as a late submission to {}, which changes no rank.",
        sitting.contest.name, entry.label
    ));
    Ok(())
}

fn judge_copies(
    context: &Context,
    judge: &Judge,
    sitting: &Sitting,
    claims: Vec<Claim>,
) -> Result<()> {
    for claim in claims {
        judge_copy(context, judge, sitting, &claim)?;
    }
    Ok(())
}

fn judge_copy(
    context: &Context,
    judge: &Judge,
    sitting: &Sitting,
    claim: &Claim,
) -> Result<Status> {
    let problem = load::sealed(context, sitting, &claim.problem);
    judge_claim(context, judge, sitting, claim, problem.as_ref().map_err(Clone::clone), None)
}

fn judge_claim(
    context: &Context,
    judge: &Judge,
    sitting: &Sitting,
    claim: &Claim,
    problem: Result<&Problem>,
    upload: Option<&Upload>,
) -> Result<Status> {
    let file = upload.map(|upload| upload.source.origin.as_path());
    context.reporter.report(Event::Contest(ContestEvent::Judging { sitting, claim, file }));
    let judgement = &claim.judge(judge, sitting, problem, upload)?;
    let sitting = &sitting.reloaded()?;
    context.reporter.report(Event::Contest(ContestEvent::Judged {
        sitting,
        claim,
        judgement,
        now: SystemTime::now(),
    }));
    Ok(judgement.ruling.verdict.status())
}
