//! What the Submit buttons do. They hand a file in to a contest as `dojang submit` does, and never
//! copy it or send it anywhere. After the end it is a late submission.

use std::fs;
use std::path::PathBuf;
use std::sync::Arc;

use super::receipts::{Offer, OpenReceipt};
use crate::engine::contest::{ContestProblem, Sitting};
use crate::engine::workspace::Scope;
use crate::features::practice::pasted::Pastes;
use crate::interface::commands::contest::submit;
use crate::interface::commands::context::Context;
use crate::interface::commands::subject::Subject;
use crate::interface::commands::{RunOptions, Target};
use crate::interface::web::server::Server;
use crate::interface::web::{solution, Topic};
use crate::support::disk::files;
use crate::support::error::{fault, shown, FileContext, Result};

/// The contest that a problem's page submits to. Its clock may have stopped a moment ago.
pub fn contest_of<'c>(
    context: &'c Context,
    problem: &str,
) -> Result<(&'c Sitting, &'c ContestProblem)> {
    context.solutions()?.place_in_latest_contest(problem).ok_or_else(|| {
        fault!(Usage, "this problem is not in your latest contest").next_step("load the page again")
    })
}

/// `named_file` is the file that the page has named, if its form tells.
pub fn file(
    server: &Arc<Server>,
    context: &Context,
    sitting: &Sitting,
    entry: &ContestProblem,
    named_file: Option<&str>,
) -> Result<()> {
    refuse_during_another(context, sitting)?;
    let Some(path) = solution::file_to_submit(context, sitting, entry)? else {
        return Err(fault!(Usage, "{} has no solution yet, so nothing was submitted", entry.label)
            .next_step("write its file, or paste code on its page"));
    };
    if named_file.is_some_and(|named| named != shown(&path)) {
        return Err(fault!(Usage, "is newer than the file that the page named")
            .about(&path)
            .next_step("nothing was submitted; look again, and press Submit"));
    }
    let offer = offer(sitting, entry, &files::extension(&path), fs::read(&path).reading(&path)?);
    match OpenReceipt::for_offer(server, topics(server, context, sitting, entry)?, offer)? {
        Some(receipt) => hand_in(receipt, sitting, entry, path),
        None => Ok(()),
    }
}

/// Keeps the code as a new file, and submits that.
pub fn paste(
    server: &Arc<Server>,
    context: &Context,
    problem: &str,
    code: &str,
    extension: &str,
) -> Result<()> {
    let (sitting, entry) = contest_of(context, problem)?;
    let offer = offer(sitting, entry, extension, code.replace("\r\n", "\n").into_bytes());
    let topics = topics(server, context, sitting, entry)?;
    let Some(receipt) = OpenReceipt::for_offer(server, topics, offer)? else { return Ok(()) };
    let path = Pastes::of(context.solutions()?, problem).keep(code, extension)?;
    hand_in(receipt, sitting, entry, path)
}

/// Judges what a crash or Ctrl-C has left without a result, in the background.
pub fn judge_abandoned(server: &Arc<Server>, sitting: &Sitting) -> Result<()> {
    if sitting.record.is_all_judged() {
        return Ok(());
    }
    let topic = server.contest_topic(&sitting.contest, Some(sitting));
    let sitting = sitting.clone();
    OpenReceipt::for_abandoned(server, topic).run(move |call, _| {
        submit::judge_abandoned(&Context::load(call)?, &sitting, &RunOptions::default())
    })
}

/// A late submission would try code on cases that the running contest may have sealed.
fn refuse_during_another(context: &Context, sitting: &Sitting) -> Result<()> {
    match context.running_sitting()? {
        Some(running) if running.folder() != sitting.folder() => {
            Err(fault!(Usage, "the clock of {} is running", running.contest.name)
                .next_step("submit this when that contest is over"))
        }
        _ => Ok(()),
    }
}

fn offer(sitting: &Sitting, entry: &ContestProblem, extension: &str, code: Vec<u8>) -> Offer {
    Offer {
        sitting_folder: sitting.folder(),
        problem: entry.name.clone(),
        extension: extension.to_string(),
        code,
    }
}

/// The pages that show the receipt. The clock may stop before the verdict comes, so these include
/// the problem's page as it is afterwards.
fn topics(
    server: &Server,
    context: &Context,
    sitting: &Sitting,
    entry: &ContestProblem,
) -> Result<Vec<Arc<Topic>>> {
    let name = &entry.name;
    let mut topics =
        vec![server.contest_topic(&sitting.contest, Some(sitting)), server.unsealed_topic(name)];
    if context.solutions()?.is_sealed(name) {
        topics.push(server.problem_topic(context, name)?);
    }
    Ok(topics)
}

fn hand_in(
    receipt: OpenReceipt,
    sitting: &Sitting,
    entry: &ContestProblem,
    path: PathBuf,
) -> Result<()> {
    let sitting = sitting.clone();
    let entry = entry.clone();
    receipt.run(move |call, reporter| {
        let context = Context::load(call)?;
        // The submission's time is read here, before anything is built.
        context.solutions()?;
        reporter.busy(&format!("Submitting {} for {}.", shown(&path), entry.label));
        let target = Target::default();
        let subject = Subject::named(&context, &target, &entry.name, Scope::WithAttempts)?;
        submit::check_file(&context, &subject, &path)?;
        let session = call.open_session()?;
        let judge = context.judge(&session, &RunOptions::default());
        submit::hand_in(&context, &judge, &sitting.reloaded()?, &entry, &path).map(drop)
    })
}
