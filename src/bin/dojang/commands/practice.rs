//! `dojang practice`

use std::path::Path;

use super::context::{Context, Subject};
use super::judging::{judge_aloud, path_option};
use super::{watch, Options};
use crate::disk::files;
use crate::error::{fault, shown, Result};
use crate::grade::Solution;
use crate::model::{Status, Verdict};
use crate::practice::{next_to_try, Event, Practice};
use crate::process::Session;
use crate::report::{self, Console};
use crate::workspace::{scaffold, shipped, Problem, Statement};

pub fn run(options: &Options, console: &Console) -> Result<Status> {
    let session = Session::open()?;
    let context = Context::load(options, console)?;
    let get_problems =
        format!("`{} init --problems` puts the shipped problems here", options.invocation);
    let workspace = context
        .workspace
        .as_ref()
        .ok_or_else(|| fault!("there is no workspace here; {get_problems}"))?;
    let practice = Practice { workspace };
    let Some(typed) = options.arguments.first() else {
        if options.hint || options.restart || options.watch || options.language.is_some() {
            return Err(fault!(
                "name the problem too, as in `{} practice hanoi_count --hint`",
                options.invocation
            ));
        }
        return overview(&context, &practice, &get_problems);
    };
    let is_shipped = shipped::PROBLEMS.contains(&typed.as_str());
    let subject = context.subject().map_err(|error| {
        if is_shipped {
            fault!("{typed} is not in this workspace; {get_problems}")
        } else {
            error
        }
    })?;
    let problem = context.problem(&subject)?;
    if options.hint {
        return hint(&context, &practice, &problem);
    }
    let attempt = find_or_begin(&context, &practice, &problem)?;
    watch::each_save(
        &context,
        &session,
        &|| vec![subject.clone()],
        std::slice::from_ref(&attempt),
        |context| judge_attempt(context, &session, &practice, &subject, &attempt),
    )
}

fn overview(context: &Context, practice: &Practice, get_problems: &str) -> Result<Status> {
    let problems = practice.overview()?;
    if problems.is_empty() {
        context.console.say(&format!("No problems yet: {get_problems}."));
        return Ok(Status::Passed);
    }
    report::practice::overview(context.console, &problems);
    if let Some(next) = next_to_try(&problems) {
        context.console.say(&format!("Next: `{} practice {next}`", context.options.invocation));
    }
    Ok(Status::Passed)
}

fn hint(context: &Context, practice: &Practice, problem: &Problem) -> Result<Status> {
    let (hints, given) =
        (Statement::of(problem)?.hints, practice.history().standing(&problem.name)?.hints);
    match hints.get(given) {
        Some(hint) => {
            practice.history().record(&problem.name, Event::Hint)?;
            report::problems::section(
                context.console,
                &format!("Hint {} of {}", given + 1, hints.len()),
                hint,
            );
        }
        None if hints.is_empty() => context.console.say("This problem has no hints."),
        None => context.console.say(&format!(
            "No more hints. `{} show {} --editorial` has them all, and the rest.",
            context.options.invocation, problem.name
        )),
    }
    Ok(Status::Passed)
}

/// The attempt in the language asked for, or else the newest, or else a blank one.
fn find_or_begin(
    context: &Context,
    practice: &Practice,
    problem: &Problem,
) -> Result<std::path::PathBuf> {
    let standing = practice.history().standing(&problem.name)?;
    let attempts = practice.attempts(&problem.name, &context.languages.extensions())?;
    let extension = match attempts.first() {
        Some(newest) if context.options.language.is_none() => files::extension(newest),
        _ => context.new_extension()?.to_string(),
    };
    if context.options.restart {
        for attempt in &attempts {
            context.console.say(&format!(
                "Kept the earlier attempt as {}.",
                shown(&practice.put_away(attempt)?)
            ));
        }
    } else if let Some(attempt) =
        attempts.iter().find(|attempt| files::extension(attempt) == extension)
    {
        return Ok(attempt.clone());
    }
    if context.options.restart || !standing.is_under_way() {
        practice.history().record(&problem.name, Event::Start)?;
    }
    practice.create_blank(&problem.name, &extension)
}

fn judge_attempt(
    context: &Context,
    session: &Session,
    practice: &Practice,
    subject: &Subject,
    attempt: &Path,
) -> Result<Status> {
    let (console, dojang) = (context.console, &context.options.invocation);
    let problem = context.problem(subject)?;
    let (name, cases) = (&problem.name, context.cases(&problem)?);
    if scaffold::is_blank(practice.workspace, attempt)? {
        report::problems::statement(console, &problem, &Statement::of(&problem)?, &cases)?;
        console.say("");
        console.say(&format!("Write your solution in {}. `{dojang} practice {name}` judges it, and --hint gives a hint.", shown(attempt)));
        return Ok(Status::Passed);
    }
    let (judge, solution) = (context.judge(session), Solution::Source(attempt.to_path_buf()));
    let outcome = judge_aloud(context, &judge, &problem, &solution, &solution.label(), &cases)?;
    let status = context.conclude(subject, &outcome, &[path_option("--solution", attempt)]);
    let Some(verdict) = outcome.verdict().filter(|_| status != Status::Fault) else {
        return Ok(status);
    };
    practice.history().record(name, Event::Attempt(verdict, outcome.peak().cpu))?;
    if verdict == Verdict::Accepted {
        let own = problem
            .solution
            .as_deref()
            .map(|own| judge.test(&problem, &Solution::Source(own.to_path_buf()), &cases, &|_| {}))
            .transpose()?;
        let own_time =
            own.filter(|own| own.verdict() == Some(Verdict::Accepted)).map(|own| own.peak().cpu);
        report::practice::solved(
            console,
            &practice.history().standing(name)?,
            outcome.peak().cpu,
            own_time,
        );
        console.say(&format!(
            "Next: `{dojang} show {name} --editorial`, or `{dojang} practice` for another."
        ));
    }
    Ok(status)
}
