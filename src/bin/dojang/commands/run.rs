//! `dojang run`

use std::io::{self, IsTerminal};

use super::context::{Context, Subject};
use super::{watch, Options};
use crate::error::{fault, Result};
use crate::grade::Worker;
use crate::model::Status;
use crate::process::Session;
use crate::report::{test as report, Console};

pub fn run(options: &Options, console: &Console) -> Result<Status> {
    let session = Session::open()?;
    let context = Context::load(options, console)?;
    if options.cases.len() > 1 || (options.watch && options.cases.is_empty()) {
        return Err(fault!("run takes one --case, and needs it for --watch"));
    }
    let needs_no_problem =
        options.arguments.is_empty() && options.cases.is_empty() && !options.solutions.is_empty();
    let subject =
        context.subject().or_else(|error| needs_no_problem.then_some(None).ok_or(error))?;
    watch::each_save(&context, &session, &|| vec![subject.clone()], &[], |context| {
        run_once(context, &session, &subject)
    })
}

fn run_once(context: &Context, session: &Session, subject: &Subject) -> Result<Status> {
    let console = context.console;
    let problem = context.problem(subject)?;
    let solution = context.solution(&problem)?;
    let case = if context.options.cases.is_empty() { None } else { context.cases(&problem)?.pop() };
    let grader = match context.judge(session).prepare_solution(&problem, &solution) {
        Ok(grader) => grader,
        Err(halt) => return context.conclude_halted(&problem, &solution, halt),
    };
    console.clear_status();
    if case.is_none() && io::stdin().is_terminal() {
        console.say(&format!(
            "Running {}. Type the input; {} ends it.",
            solution.label(),
            crate::process::END_OF_INPUT
        ));
    }
    let input = case.as_ref().map(|case| &*case.input);
    let result = grader.run_freely(
        &mut Worker::new(session)?,
        input,
        &|bytes| console.pass_on(true, bytes),
        &|bytes| console.pass_on(false, bytes),
    )?;
    report::usage(console, &result);
    Ok(result.verdict.status())
}
