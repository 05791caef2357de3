//! `dojang bundle`

use super::context::Context;
use super::subject::Selection;
use super::{Call, Judging, Target};
use crate::engine::verdict::Status;
use crate::engine::workspace::Scope;
use crate::features::submit::{Site, Upload};
use crate::interface::report::{self, Event};
use crate::support::error::{fault, Result};
use crate::support::process::Session;

pub struct Bundle {
    pub target: Target,
    pub judging: Judging,
    /// The judge's host, in place of the problem's.
    pub judge: Option<String>,
    pub force: bool,
}

impl Bundle {
    pub fn run(self, call: &Call) -> Result<Status> {
        let session = Session::open()?;
        let (context, target) = (Context::load(call)?, &self.target);
        let subject = context.subject_or_lone_file(target, Scope::WithAttempts)?;
        let path = subject.solution()?.origin().ok_or_else(|| fault!("name a source file"))?;
        let problem = subject
            .name
            .as_ref()
            .map(|_| context.load_problem(&subject, Selection::Nothing))
            .transpose()?;
        let url = self
            .judge
            .map(|host| format!("https://{host}"))
            .or(problem.as_ref().and_then(|it| it.about.url.clone()));
        let site = Site::at(&url.unwrap_or_default(), context.root())?;

        let builder = context.judge(&session, self.judging).builder;
        let submission = match Upload::prepare(&builder, path, &site, problem.as_ref())? {
            Ok(submission) => submission,
            Err(failure) => return context.object(path, failure),
        };
        if let Err(failure) = submission.check(&site, None) {
            let status = context.object(path, failure)?;
            if !self.force {
                return Ok(status);
            }
        }
        report::submit::warnings(call.reporter, &submission.warnings(&site));
        call.reporter.report(Event::Stdout(submission.text().as_bytes()));
        Ok(Status::Passed)
    }
}
