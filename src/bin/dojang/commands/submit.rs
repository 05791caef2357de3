//! `dojang submit`

use std::path::Path;

use super::context::Context;
use super::subject::Subject;
use super::{Call, Judging, Target};
use crate::disk::files;
use crate::error::{fault, shown, Result};
use crate::grade::{Halt, Judge};
use crate::model::{Status, Verdict};
use crate::problem::Problem;
use crate::process::Session;
use crate::report::Event;
use crate::submit::{clipboard, oversize, Submission};
use crate::workspace::Scope;

pub struct Submit {
    pub target: Target,
    pub judging: Judging,
    pub print: bool,
    pub force: bool,
}

const HELD_BACK: &str = "Not copied. To submit it anyway, add --force.";

impl Submit {
    pub fn run(self, call: &Call) -> Result<Status> {
        let session = Session::open()?;
        let (mut context, reporter) = (Context::load(call)?, call.reporter);
        context.languages.forget_own_code();
        let subject = context.subject(&self.target, Scope::WithAttempts)?;
        let problem = context.problem(&subject)?;
        let path = subject
            .solution()?
            .origin()
            .ok_or_else(|| fault!("only a source file can be submitted"))?;
        let object = |objection: String| reporter.error(&format!("{}: {objection}", shown(path)));

        let is_oversize = oversize(path)?.map(object).is_some();
        if is_oversize && !self.force {
            reporter.note(HELD_BACK);
            return Ok(Status::Failed);
        }
        let (submission, url) =
            (Submission::isolate(path, &session.folder()?)?, problem.about.url.clone());
        let status = if is_oversize
            || submission.objection(&problem, &context.languages)?.map(object).is_some()
        {
            Status::Failed
        } else {
            let judge = context.judge(&session, self.judging);
            check(&context, &judge, &subject, &judge.settle(problem)?, &submission)?
        };
        if status != Status::Passed && !self.force {
            reporter.note(HELD_BACK);
            return Ok(status);
        }
        submission.warning().into_iter().for_each(|warning| reporter.warn(&warning));
        self.hand_over(call, &submission, path);
        if let Some(url) = url.filter(|url| !url.is_empty()) {
            reporter.note(&format!("Paste it at {url}"));
        }
        Ok(Status::Passed)
    }

    fn hand_over(&self, call: &Call, submission: &Submission, path: &Path) {
        if self.print {
            call.reporter.report(Event::Stdout(submission.text.as_bytes()));
        } else if clipboard::copy(&submission.text) {
            call.reporter.note(&format!("{} is on the clipboard.", shown(path)));
        } else {
            call.reporter.note(&format!(
                "There is no clipboard here ({}). The file to submit is",
                clipboard::remedy()
            ));
            call.reporter.note(&format!("  {}", path.display()));
        }
    }
}

fn check(
    context: &Context,
    judge: &Judge,
    subject: &Subject,
    problem: &Problem,
    submission: &Submission,
) -> Result<Status> {
    let mut outcome = context.judge_aloud(judge, problem, &submission.source.clone().into())?;
    if let Some(Halt::DidNotCompile(errors)) = &mut outcome.halt {
        *errors += "\nIt was built alone in an empty folder, as a judge builds it.";
    }
    let status = context.conclude(subject, &outcome);
    // With nothing to judge it by, that it builds is all that can be known. But if it is itself
    // what the problem trusts for its answers, the user may think that it has been checked.
    let origin = &submission.source.origin;
    let own =
        subject.name.as_ref().and_then(|name| context.solutions().ok()?.meant(name, Scope::Own));
    let is_trusted =
        problem.references.iter().any(|it| files::is_same_file(&it.source.origin, origin))
            && !own.is_some_and(|own| files::is_same_file(&own, origin));
    let is_unchecked = outcome.verdict() == Some(Verdict::Ran) && !is_trusted;
    if is_unchecked || matches!(outcome.halt, Some(Halt::NotJudged(_))) {
        context.reporter.warn("it builds, but no answer was checked");
        return Ok(Status::Passed);
    }
    Ok(status)
}
