//! `dojang verify`

use super::context::Context;
use super::Options;
use crate::error::{Error, Result};
use crate::model::Status;
use crate::process::Session;
use crate::report::{self, json, Console};
use crate::verify::{verify, Verification};

pub fn run(options: &Options, console: &Console) -> Result<Status> {
    let session = Session::open()?;
    let context = Context::load(options, console)?;
    let judge = context.judge(&session);
    let mut verifications = Vec::new();
    for subject in context.subjects()? {
        let verification = match context
            .problem(&subject)
            .and_then(|problem| verify(&judge, &problem, &context.cases(&problem)?))
        {
            Err(Error::Cancelled) => return Err(Error::Cancelled),
            result => result.unwrap_or_else(|error| {
                Verification::unreadable(subject.as_deref().unwrap_or(""), &error)
            }),
        };
        if !verifications.is_empty() {
            console.say("");
        }
        report::verify::verification(console, &verification);
        verifications.push(verification);
    }
    let statuses: Vec<(&str, Status)> =
        verifications.iter().map(|each| (&*each.problem, each.status())).collect();
    if options.json {
        console.json(&json::problems(verifications.iter().map(json::verification)));
    }
    report::test::summary(console, &statuses);
    Ok(statuses.iter().map(|(_, status)| *status).max().unwrap_or(Status::Fault))
}
