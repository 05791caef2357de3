//! `dojang bundle`: prints a solution and the library code that it uses as one source file.

use super::context::Context;
use super::subject::Subject;
use super::{load, Call, RunOptions, Target};
use crate::engine::verdict::Status;
use crate::features::submit::{Site, Upload};
use crate::interface::report::{self, Event};
use crate::support::error::{fault, Result};

pub struct BundleCommand {
    pub target: Target,
    pub options: RunOptions,
    /// The online judge to bundle for, as a host or an address. By default it is the problem's URL.
    pub judge: Option<String>,
    /// Whether to print the bundle even if the online judge would refuse it.
    pub force: bool,
}

impl BundleCommand {
    pub fn run(self, call: &Call) -> Result<Status> {
        let session = call.open_session()?;
        let context = Context::load(call)?;
        let subject = Subject::one_or_lone_solution(&context, &self.target)?;
        let path =
            subject.solution()?.origin().ok_or_else(|| fault!(Usage, "name a source file"))?;
        let problem = match subject.name {
            Some(_) => Some(load::without_cases(&context, &subject)?),
            None => None,
        };
        let url = match &self.judge {
            Some(address) if address.contains("://") => Some(address.clone()),
            Some(host) => Some(format!("https://{host}")),
            None => problem.as_ref().and_then(|problem| problem.about.url.clone()),
        };
        // An empty address is on no judge, so it gives a site with the default rules.
        let site = Site::at(&url.unwrap_or_default(), context.root())?;

        let builder = context.judge(&session, &self.options).builder;
        let upload = match Upload::prepare(&builder, path, &site, problem.as_ref())? {
            Ok(upload) => upload,
            Err(refusal) => {
                report::submit::refusal(call.reporter, path, refusal);
                return Ok(Status::Failed);
            }
        };
        if let Err(refusal) = upload.check(&site, None) {
            report::submit::refusal(call.reporter, path, refusal);
            if !self.force {
                return Ok(Status::Failed);
            }
        }
        report::submit::warnings(call.reporter, &upload.warnings(&site));
        call.reporter.report(Event::Stdout(upload.text().as_bytes()));
        Ok(Status::Passed)
    }
}
