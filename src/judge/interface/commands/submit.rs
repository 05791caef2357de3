//! `dojang submit`

use std::path::Path;

use super::context::Context;
use super::subject::Subject;
use super::{Call, Judging, Target};
use crate::engine::grade::{Halt, Judge};
use crate::engine::problem::Problem;
use crate::engine::verdict::{Status, Verdict};
use crate::engine::workspace::Scope;
use crate::features::submit::{clipboard, send, Site, SubmitRefusal, Upload};
use crate::interface::report::{self, Event};
use crate::support::disk::{cache, files};
use crate::support::error::{fault, shown, Result};
use crate::support::process::Session;

pub struct Submit {
    pub target: Target,
    pub judging: Judging,
    pub print: bool,
    pub send: bool,
    /// Where the browser extension asks.
    pub port: Option<u16>,
    pub force: bool,
}

impl Submit {
    pub fn run(self, call: &Call) -> Result<Status> {
        let session = Session::open()?;
        let (context, reporter) = (Context::load(call)?, call.reporter);
        let subject = context.subject(&self.target, Scope::WithAttempts)?;
        let problem = context.problem(&subject)?;
        let path = subject
            .solution()?
            .origin()
            .ok_or_else(|| fault!("only a source file can be submitted"))?;
        let url = problem.about.url.clone().unwrap_or_default();
        if self.send && (self.print || url.is_empty()) {
            return Err(fault!(
                "--send needs the problem's `url` in its problem.toml, and no --print"
            ));
        }
        let (site, judge) =
            (Site::at(&url, context.root())?, context.judge(&session, self.judging));

        let (submission, status) =
            match Upload::prepare(&judge.builder, path, &site, Some(&problem))? {
                Ok(submission) => {
                    let status = match submission.check(&site, Some(&problem)) {
                        Ok(()) => {
                            check(&context, &judge, &subject, &judge.settle(problem)?, &submission)?
                        }
                        Err(failure) => context.object(path, failure)?,
                    };
                    (Some(submission), status)
                }
                Err(failure) => (None, context.object(path, failure)?),
            };
        if status != Status::Passed && !self.force {
            let verb = if self.send { "sent" } else { "copied" };
            reporter.note(&format!("Not {verb}. To submit it anyway, add --force."));
            return Ok(status);
        }
        let submission = submission.map_or_else(|| Upload::unbundled(path), Ok)?;
        report::submit::warnings(reporter, &submission.warnings(&site));
        if let Some(status) = self
            .send
            .then(|| self.send(&context, &session, &submission, &site, &url))
            .transpose()?
            .flatten()
        {
            return Ok(status);
        }
        self.hand_over(call, &submission, path)?;
        if !url.is_empty() {
            reporter.note(&format!("Paste it at {url}"));
        }
        Ok(Status::Passed)
    }

    /// `None` if there was no way to.
    fn send(
        &self,
        context: &Context,
        session: &Session,
        submission: &Upload,
        site: &Site,
        url: &str,
    ) -> Result<Option<Status>> {
        let (reporter, host) = (context.reporter, &site.host);
        if let Some(program) = site.send.first() {
            reporter.note(&format!("Sending it to {host} with {program}."));
            let exit = send::by_command(
                site,
                url,
                &submission.save_in(&session.folder()?)?,
                context.root(),
            )?;
            return match exit.success() {
                true => {
                    reporter.note(&format!("{program} ended with {exit}."));
                    Ok(Some(Status::Passed))
                }
                false => Err(fault!("{program} ended with {exit}; see what it said above")),
            };
        }
        let language = context.languages.of(&submission.source)?;
        let Some(document) = send::for_browser(site, url, submission, language) else {
            reporter.warn(&format!(
                "not sent: there is no `send` under [judges.\"{host}\"] in dojang.toml"
            ));
            return Ok(None);
        };
        reporter.note("Offering it to the cph-submit extension.");
        let is_taken = send::by_browser(&document, self.port.unwrap_or(send::PORT))?;
        session.check_cancelled()?;
        match is_taken {
            true => reporter.note("The extension took it. Its verdict will be in the browser."),
            false => reporter.warn("not sent: nothing asked for it; is the browser open with cph-submit, and cph closed?"),
        }
        Ok(is_taken.then_some(Status::Passed))
    }

    fn hand_over(&self, call: &Call, submission: &Upload, path: &Path) -> Result<()> {
        if self.print {
            call.reporter.report(Event::Stdout(submission.text().as_bytes()));
        } else if let Err(cause) = clipboard::copy(submission.text()) {
            let folder =
                cache::folder("bundles")?.join(cache::Digest::of(submission.text()).to_hex());
            let file =
                if submission.is_bundled() { submission.save_in(&folder)? } else { path.into() };
            report::submit::no_clipboard(call.reporter, cause, &file);
        } else {
            let with = if submission.is_bundled() { ", with its libraries," } else { "" };
            call.reporter.note(&format!("{}{with} is on the clipboard.", shown(path)));
        }
        Ok(())
    }
}

impl Context<'_> {
    /// Reports why a file is not fit to submit.
    pub(super) fn object(&self, path: &Path, refusal: SubmitRefusal) -> Result<Status> {
        report::submit::refusal(self.reporter, path, refusal);
        Ok(Status::Failed)
    }
}

fn check(
    context: &Context,
    judge: &Judge,
    subject: &Subject,
    problem: &Problem,
    submission: &Upload,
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
