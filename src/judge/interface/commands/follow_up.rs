//! Builds the commands that a report suggests after a failure, such as `dojang test …` to repeat
//! the case, and `dojang add …` to save an input as a case.

use std::path::{Path, PathBuf};

use super::context::Context;
use super::subject::Subject;
use super::TypedOption;
use crate::engine::problem::Problem;
use crate::engine::shape::Shape;
use crate::engine::workspace::Scope;
use crate::features::stress::Shrinkable;
use crate::interface::report::FollowUp;
use crate::support::error::shown;
use crate::support::formats::shell::quote;

pub fn commands(context: &Context, subject: &Subject) -> FollowUp {
    commands_with(context, subject, options_to_repeat(context, subject))
}

/// The commands for failures that have just been saved as these `inputs`. The user's own options
/// would not find a case in the spare folder, so the commands then name that.
pub fn for_saved<'a>(
    context: &Context,
    subject: &Subject,
    inputs: impl IntoIterator<Item = &'a PathBuf>,
    spare_folder: &Path,
) -> FollowUp {
    let mut options = options_to_repeat(context, subject);
    if inputs.into_iter().any(|input| input.starts_with(spare_folder)) {
        options.retain(|option| option.name != "--data");
        options.push(path_option("--data", spare_folder));
    }
    commands_with(context, subject, options)
}

fn commands_with(context: &Context, subject: &Subject, mut options: Vec<TypedOption>) -> FollowUp {
    let name = subject.name_to_show(context);
    let name = name.as_deref();
    let test = command_line(context, "test", name, &options);
    // A shape changes no verdict, but it decides how a case is shrunk.
    if let Some(shape) = &subject.target.settings.shape {
        options.push(TypedOption { name: "--shape", value: Some(shape.to_string()) });
    }
    FollowUp {
        test,
        add: Some(command_on_problem(context, subject, "add")),
        stress: command_line(context, "stress", name, &options),
        shrinkable: Shrinkable::default(),
    }
}

/// The command that makes a guess the problem's shape. A package is never written to, so there it
/// is `command` again, with that shape.
pub fn keep_shape(
    context: &Context,
    subject: &Subject,
    problem: &Problem,
    guess: &Shape,
    command: &str,
) -> String {
    let guess = quote(&guess.to_string());
    if problem.about.cases_folder.is_none() {
        let options = options_to_repeat(context, subject);
        let again =
            command_line(context, command, subject.name_to_show(context).as_deref(), &options);
        return format!("{again} --shape {guess}");
    }
    format!("{} --save --shape {guess}", command_on_problem(context, subject, "shape"))
}

fn options_to_repeat(context: &Context, subject: &Subject) -> Vec<TypedOption> {
    let mut options = context.call.options_to_repeat.clone();
    if let Some(source) = subject.source() {
        if subject.target.solutions.is_empty() && !name_implies_solution(context, subject) {
            options.push(path_option("--solution", source));
        }
    }
    options
}

/// A command that is about the problem, whatever the solution is.
fn command_on_problem(context: &Context, subject: &Subject, command: &str) -> String {
    let name = subject.name_to_show(context);
    let name = name.as_deref();
    if let Some(data) = &subject.target.data {
        return command_line(context, command, name, &[path_option("--data", data)]);
    }
    // A solution outside any problem is identified by its path.
    let source = subject.source().map(shown);
    command_line(context, command, name.or(source.as_deref()), &[])
}

/// Whether every command would choose the subject's solution from the problem's name alone, so that
/// `--solution` can be left out.
fn name_implies_solution(context: &Context, subject: &Subject) -> bool {
    let (Some(name), Ok(solutions)) = (&subject.name, context.solutions()) else { return false };
    let leads_to_it = |scope| solutions.meant(name, scope).as_deref() == subject.source();
    leads_to_it(Scope::Own) && leads_to_it(Scope::WithAttempts)
}

fn path_option(name: &'static str, path: &Path) -> TypedOption {
    TypedOption { name, value: Some(shown(path)) }
}

/// A command line, quoted for a shell.
fn command_line(
    context: &Context,
    command: &str,
    argument: Option<&str>,
    options: &[TypedOption],
) -> String {
    let mut words = vec![context.call.dojang.clone(), command.to_string()];
    if let Some(argument) = argument {
        words.push(quote(argument));
    }
    for option in options {
        words.push(option.name.to_string());
        if let Some(value) = &option.value {
            words.push(quote(value));
        }
    }
    words.join(" ")
}
