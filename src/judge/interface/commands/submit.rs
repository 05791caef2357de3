//! `dojang submit`: bundles a solution and judges the bundle. If it passes, the command copies it
//! to the clipboard, prints it, or sends it to the online judge. In a contest it is handed in there.

use std::path::Path;

use super::context::Context;
use super::subject::Subject;
use super::{contest, load, verdicts, Call, RunOptions, Target};
use crate::engine::grade::{Halt, Judge, Outcome, Solution};
use crate::engine::problem::Problem;
use crate::engine::verdict::{Status, Verdict};
use crate::engine::workspace::Scope;
use crate::features::submit::{clipboard, send, Site, Upload};
use crate::interface::report::{self, Event, Reporter};
use crate::support::disk::{cache, files};
use crate::support::error::{fault, shown, Result};
use crate::support::process::Session;

pub struct SubmitCommand {
    pub target: Target,
    pub options: RunOptions,
    pub print: bool,
    pub send: bool,
    /// The port on which the browser extension asks for the file.
    pub port: Option<u16>,
    /// Whether to submit the file even if it fails the checks.
    pub force: bool,
}

impl SubmitCommand {
    pub fn run(self, call: &Call) -> Result<Status> {
        let session = call.open_session()?;
        let context = Context::load(call)?;
        let subject = Subject::one(&context, &self.target, Scope::WithAttempts)?;
        let judge = context.judge(&session, &self.options);
        if let Some(path) = subject.source() {
            contest::submit::check_file(&context, &subject, path)?;
        }
        match context.contest_of(subject.name.as_deref())? {
            Some((sitting, entry)) => {
                self.refuse_options_in_contest()?;
                let path = source_of(&subject)?;
                if self.target.solutions.is_empty() {
                    contest::submit::refuse_if_paste_is_newer(sitting, entry, path)?;
                }
                contest::submit::hand_in(&context, &judge, sitting, entry, path)
            }
            None => self.check_and_hand_over(&context, &judge, &subject),
        }
    }

    fn check_and_hand_over(
        &self,
        context: &Context,
        judge: &Judge,
        subject: &Subject,
    ) -> Result<Status> {
        let reporter = context.reporter;
        let problem = load::with_cases(context, subject)?;
        let path = source_of(subject)?;
        // An empty address is on no judge, so it gives a site with the default rules.
        let url = problem.about.url.as_deref().unwrap_or_default();
        if self.send && (self.print || url.is_empty()) {
            return Err(fault!(
                Usage,
                "--send needs the problem's `url` in its problem.toml, and no --print"
            ));
        }
        let site = Site::at(url, context.root())?;

        let past_contest = contest::submit::followed_up(context, subject, path)?;
        let upload = match Upload::prepare(&judge.builder, path, &site, Some(&problem))? {
            Ok(upload) => Some(upload),
            Err(refusal) => {
                report::submit::refusal(reporter, path, refusal);
                None
            }
        };
        if let (Some(place), Some(upload)) = (&past_contest, &upload) {
            if let Some(status) = contest::submit::finish_in_time(context, judge, place, upload)? {
                return Ok(status);
            }
        }
        let status = match &upload {
            Some(upload) => self.check(context, judge, subject, &problem, &site, upload)?,
            None => Status::Failed,
        };
        // A past contest's problem that has no address has no judge to hand the file to.
        if past_contest.is_some() && url.is_empty() && !self.print {
            return Ok(status);
        }
        if status != Status::Passed && !self.force {
            let verb = if self.send { "sent" } else { "copied" };
            reporter.note(&format!("Not {verb}. To submit it anyway, add --force."));
            return Ok(status);
        }

        // With `--force`, a solution that could not be bundled is submitted as it is.
        let upload = match upload {
            Some(upload) => upload,
            None => Upload::unbundled(path)?,
        };
        report::submit::warnings(reporter, &upload.warnings(&site));
        if self.send && self.try_to_send(context, judge.builder.session, &upload, &site, url)? {
            return Ok(Status::Passed);
        }
        if self.print {
            reporter.report(Event::Stdout(upload.text().as_bytes()));
        } else {
            copy(reporter, &upload, path)?;
        }
        if !url.is_empty() {
            reporter.note(&format!("Paste it at {url}"));
        }
        Ok(Status::Passed)
    }

    fn refuse_options_in_contest(&self) -> Result<()> {
        if self.print || self.send {
            return Err(fault!(Usage, "while your clock runs, submit hands nothing over")
                .next_step("leave out --print and --send"));
        }
        if self.target.changes_rules() {
            return Err(fault!(
                Usage,
                "a submission is judged by the contest's cases, limits and rules"
            )
            .next_step("leave out the options that change them"));
        }
        Ok(())
    }

    /// Checks the file as the online judge will, and reports how that went.
    fn check(
        &self,
        context: &Context,
        judge: &Judge,
        subject: &Subject,
        problem: &Problem,
        site: &Site,
        upload: &Upload,
    ) -> Result<Status> {
        if let Err(refusal) = upload.check(site, Some(problem)) {
            report::submit::refusal(context.reporter, &upload.source.origin, refusal);
            return Ok(Status::Failed);
        }
        let plan = judge.plan(problem, &self.options.plan)?;
        let solution = Solution::from(upload.source.clone());
        let mut outcome =
            verdicts::judge_and_report_cases(context, judge, &plan, &solution, None)?.outcome;
        if let Some(Halt::DidNotCompile(errors)) = &mut outcome.halt {
            *errors += "\nIt was built alone in an empty folder, as a judge builds it.";
        }
        let status = verdicts::report_outcome(context, subject, &outcome);
        if let Some(place) = contest::submit::followed_up(context, subject, &upload.source.origin)?
        {
            contest::submit::record_late(context, &place, upload, &plan, &outcome)?;
        }
        if could_not_be_checked(context, subject, problem, &outcome) {
            context.reporter.warn("it builds, but no answer was checked");
            return Ok(Status::Passed);
        }
        Ok(status)
    }

    /// Sends the file with the site's `send` command, or else through the browser extension.
    /// Returns whether the file was sent. If it was not, a warning has been reported.
    fn try_to_send(
        &self,
        context: &Context,
        session: &Session,
        upload: &Upload,
        site: &Site,
        url: &str,
    ) -> Result<bool> {
        let reporter = context.reporter;
        let host = &site.host;
        if let Some(program) = site.send.first() {
            reporter.note(&format!("Sending it to {host} with {program}."));
            let file = upload.save_in(&session.folder()?)?;
            let exit = send::by_command(site, url, &file, context.root())?;
            if !exit.success() {
                return Err(fault!(Machine, "{program} ended with {exit}")
                    .next_step("see what it said above"));
            }
            reporter.note(&format!("{program} ended with {exit}."));
            return Ok(true);
        }

        let language = context.languages.of(&upload.source)?;
        let Some(document) = send::for_browser(site, url, upload, language) else {
            reporter.warn(&format!(
                "not sent: there is no `send` under [judges.\"{host}\"] in dojang.toml"
            ));
            return Ok(false);
        };
        reporter.note("Offering it to the cph-submit extension.");
        let was_taken = send::by_browser(&document, self.port.unwrap_or(send::PORT))?;
        session.check_cancelled()?;
        if was_taken {
            reporter.note("The extension took it. Its verdict will be in the browser.");
        } else {
            reporter.warn("not sent: nothing asked for it; is the browser open with cph-submit, and cph closed?");
        }
        Ok(was_taken)
    }
}

/// Copies the file to the clipboard. If there is no clipboard, reports the file's path instead.
fn copy(reporter: &dyn Reporter, upload: &Upload, path: &Path) -> Result<()> {
    match clipboard::copy(upload.text()) {
        Ok(()) if upload.is_bundled() => {
            reporter.note(&format!("{}, with its libraries, is on the clipboard.", shown(path)))
        }
        Ok(()) => reporter.note(&format!("{} is on the clipboard.", shown(path))),
        // A bundle is not the user's file, so it must be saved before its path can be shown.
        Err(cause) if upload.is_bundled() => {
            let folder = cache::folder("bundles")?.join(cache::Digest::of(upload.text()).to_hex());
            report::submit::no_clipboard(reporter, cause, &upload.save_in(&folder)?);
        }
        Err(cause) => report::submit::no_clipboard(reporter, cause, path),
    }
    Ok(())
}

fn source_of<'a>(subject: &'a Subject) -> Result<&'a Path> {
    subject.solution()?.origin().ok_or_else(|| fault!(Usage, "only a source file can be submitted"))
}

/// Whether the solution could not be checked, because the problem has no cases, no answers or no
/// interactor. Such a solution is still submitted, since building it is the only possible check.
///
/// There is one exception. If the file is the problem's own reference, and is not the usual
/// solution in `src/bin`, the user may wrongly believe that it has been checked. The result is then
/// false, so that the file is not submitted.
fn could_not_be_checked(
    context: &Context,
    subject: &Subject,
    problem: &Problem,
    outcome: &Outcome,
) -> bool {
    if matches!(outcome.halt, Some(Halt::NotJudged(_))) {
        return true;
    }
    let is_solution =
        |path: &Path| subject.source().is_some_and(|source| files::is_same_file(path, source));
    let is_reference =
        problem.references.iter().any(|reference| is_solution(&reference.source.origin));
    let is_usual_solution = subject.own_solution(context).is_some_and(|own| is_solution(&own));
    outcome.verdict() == Some(Verdict::Ran) && (is_usual_solution || !is_reference)
}
