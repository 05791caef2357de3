//! `dojang submit`

use super::context::Context;
use super::judging::judge_aloud;
use super::Options;
use crate::error::{fault, shown, Result};
use crate::grade::{Halt, Solution};
use crate::model::{Status, Verdict};
use crate::process::Session;
use crate::report::Console;
use crate::submit::{clipboard, Submission};

pub fn run(options: &Options, console: &Console) -> Result<Status> {
    let session = Session::open()?;
    let mut context = Context::load(options, console)?;
    context.languages.forget_own_headers();
    let subject = context.subject()?;
    let mut problem = context.problem(&subject)?;
    let solution = context.solution(&problem)?;
    let source = solution.source().ok_or_else(|| fault!("only a source file can be submitted"))?;
    let submission = Submission::isolate(source, &session.folder()?)?;
    // The copy is another file, so the original must not be taken for its reference.
    problem.settings.reference =
        problem.reference(Some(source), &context.languages.extensions())?;
    problem.solution = None;

    let status = if let Some(objection) = submission.objection(&context.languages)? {
        console.error(&format!("{}: {objection}", shown(source)));
        Status::Failed
    } else {
        let copy = Solution::Source(submission.copy.clone());
        let mut outcome = judge_aloud(
            &context,
            &context.judge(&session),
            &problem,
            &copy,
            &shown(source),
            &context.cases(&problem)?,
        )?;
        if let Some(Halt::DidNotCompile(errors)) = &mut outcome.halt {
            *errors = errors.replace(&shown(&submission.copy), &shown(source))
                + "\nIt was built alone in an empty folder, as a judge builds it.";
        }
        let status = context.conclude(&subject, &outcome, &[]);
        // With nothing to judge it by, that it builds is all that can be known.
        let is_untested = matches!(outcome.halt, Some(Halt::NotJudged(_)))
            || outcome.verdict() == Some(Verdict::Ran);
        if is_untested {
            console.warn("it builds, but no answer was checked");
            Status::Passed
        } else {
            status
        }
    };
    if status != Status::Passed && !options.force {
        console.say("Not copied. To submit it anyway, add --force.");
        return Ok(status);
    }

    submission.warning().into_iter().for_each(|warning| console.warn(&warning));
    if options.print {
        console.pass_on(true, submission.text.as_bytes());
    } else if clipboard::copy(&submission.text) {
        console.say(&format!("{} is on the clipboard.", shown(source)));
    } else {
        console.say(
            "There is no clipboard here (that takes wl-copy, xclip or xsel). The file to submit is",
        );
        console.say(&format!("  {}", source.display()));
    }
    if let Some(url) = problem.settings.url.filter(|url| !url.is_empty()) {
        console.say(&format!("Paste it at {url}"));
    }
    Ok(Status::Passed)
}
