//! `dojang show`

use super::context::Context;
use super::Options;
use crate::error::Result;
use crate::model::Status;
use crate::report::{json, problems as report, Console};
use crate::workspace::Statement;

pub fn run(options: &Options, console: &Console) -> Result<Status> {
    let context = Context::load(options, console)?;
    let problem = context.problem(&context.subject()?)?;
    let (statement, cases) = (Statement::of(&problem)?, context.cases(&problem)?);
    if options.json {
        console.json(&json::problems([json::problem(
            &problem,
            &cases,
            Some((&statement, options.editorial)),
        )]));
    }
    report::statement(console, &problem, &statement, &cases)?;
    if options.editorial {
        console.say("");
        report::section(
            console,
            "Editorial",
            if statement.editorial.trim().is_empty() {
                "This problem has none."
            } else {
                &statement.editorial
            },
        );
    }
    Ok(Status::Passed)
}
