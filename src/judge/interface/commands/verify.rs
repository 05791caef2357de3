//! `dojang verify`: checks a problem itself. Its inputs must be valid, and each of its example
//! submissions must get the verdict that it is filed under.

use super::context::Context;
use super::subject::Subject;
use super::{load, Call, RunOptions, Target};
use crate::engine::grade::Judge;
use crate::engine::verdict::Status;
use crate::engine::workspace::Scope;
use crate::features::verify::{verify, Verification};
use crate::interface::report::{Event, SummaryRow};
use crate::support::error::{shown, Error, Result};
use crate::support::words::count;

pub struct VerifyCommand {
    pub target: Target,
    pub options: RunOptions,
}

impl VerifyCommand {
    pub fn run(self, call: &Call) -> Result<Status> {
        let session = call.open_session()?;
        let context = Context::load(call)?;
        let judge = context.judge(&session, &self.options);
        let mut rows = Vec::new();
        let mut sealed = 0;
        for subject in Subject::several(&context, &self.target, Scope::Own)? {
            if self.target.is_empty() && context.contest_of(subject.name.as_deref())?.is_some() {
                sealed += 1;
                continue;
            }
            let verification = match self.verify_one(&context, &judge, &subject) {
                Ok(verification) => verification,
                Err(Error::Cancelled) => return Err(Error::Cancelled),
                Err(error) => {
                    let verification = Verification::failed(
                        &subject.name_to_show(&context).unwrap_or_default(),
                        error,
                    );
                    call.reporter
                        .report(Event::Verified { verification: &verification, plan: None });
                    verification
                }
            };
            let solution = subject.source().map(shown).unwrap_or_default();
            rows.push(SummaryRow {
                status: verification.status(),
                problem: verification.problem,
                solution,
            });
        }
        if sealed > 0 {
            call.reporter
                .warn(&format!("left out {} of the running contest", count(sealed, "problem")));
        }
        call.reporter.report(Event::Summary { rows: &rows, untouched: 0 });
        Ok(rows.iter().map(|row| row.status).max().unwrap_or(Status::Fault))
    }

    fn verify_one(
        &self,
        context: &Context,
        judge: &Judge,
        subject: &Subject,
    ) -> Result<Verification> {
        let problem = load::with_cases(context, subject)?;
        problem.refuse_if_sealed("it cannot be verified")?;
        let plan = judge.plan(&problem, &self.options.plan)?;
        // `import` may leave a blank solution, which says nothing about the package.
        let is_left_by_import = problem.policy.has_foreign_submissions && subject.is_blank(context);
        let own_solution = if is_left_by_import { None } else { subject.source() };
        let verification = verify(judge, &plan, own_solution)?;
        context.reporter.report(Event::Verified { verification: &verification, plan: Some(&plan) });
        Ok(verification)
    }
}
