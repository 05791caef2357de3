//! `dojang list`

use super::context::Context;
use super::Options;
use crate::error::Result;
use crate::model::Status;
use crate::report::{json, problems as report, Console};
use crate::workspace::cases;

pub fn run(options: &Options, console: &Console) -> Result<Status> {
    let context = Context::load(options, console)?;
    let names = context.workspace()?.problem_names()?;
    let load = |name: &String| -> Result<_> {
        let problem = context.problem(&Some(name.clone()))?;
        let cases = cases::find(&problem.folder)?.all;
        Ok((problem, cases))
    };
    let problems: Vec<_> = names.iter().map(load).collect();
    if options.json {
        console.json(&json::problems(names.iter().zip(&problems).map(
            |(name, loaded)| match loaded {
                Ok((problem, cases)) => json::problem(problem, cases, None),
                Err(error) => json::unreadable_problem(name, &error.to_string()),
            },
        )));
    }
    report::list(console, problems.iter().flatten());
    if names.is_empty() {
        let dojang = &options.invocation;
        console.say(&format!("No problems yet. Get some with `{dojang} listen`, `{dojang} new NAME` or `{dojang} init --problems`."));
    }
    let errors = problems.iter().filter_map(|loaded| loaded.as_ref().err());
    errors.clone().for_each(|error| console.error(&error.to_string()));
    Ok(if errors.count() == 0 { Status::Passed } else { Status::Fault })
}
