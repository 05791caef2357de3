//! `dojang verify`

use super::context::Context;
use super::{Call, Judging, Target};
use crate::engine::problem::{Source, Submission};
use crate::engine::verdict::{Status, Verdict};
use crate::engine::workspace::Scope;
use crate::features::verify::{verify, Verification};
use crate::interface::report::Event;
use crate::support::error::{shown, Error, Result};
use crate::support::process::Session;

pub struct Verify {
    pub target: Target,
    pub judging: Judging,
}

impl Verify {
    pub fn run(self, call: &Call) -> Result<Status> {
        let session = Session::open()?;
        let context = Context::load(call)?;
        let judge = context.judge(&session, self.judging);
        let mut statuses = Vec::new();
        for subject in context.subjects(&self.target, Scope::Own)? {
            let problem = context.problem(&subject).and_then(|problem| judge.settle(problem));
            let verified = problem.clone().and_then(|problem| {
                // An import leaves a blank solution, which is none of the package's submissions.
                let is_own = |path: &&_| {
                    !problem.policy.has_foreign_submissions
                        || context.solutions().is_ok_and(|it| !it.is_blank(path))
                };
                let own = subject.source().filter(is_own);
                let own = own.map(|it| {
                    Submission::new(
                        shown(it),
                        Source::file(it),
                        "accepted",
                        &[Verdict::Accepted],
                        &[],
                    )
                });
                verify(&judge, &problem, own)
            });
            let verification = match verified {
                Err(Error::Cancelled) => return Err(Error::Cancelled),
                Err(error) => {
                    Verification::unreadable(subject.name.as_deref().unwrap_or(""), &error)
                }
                Ok(verification) => verification,
            };
            call.reporter.report(Event::Verified(&verification, problem.as_ref().ok()));
            statuses.push((verification.problem.clone(), verification.status()));
        }
        call.reporter.report(Event::Summary(&statuses));
        Ok(statuses.iter().map(|(_, status)| *status).max().unwrap_or(Status::Fault))
    }
}
