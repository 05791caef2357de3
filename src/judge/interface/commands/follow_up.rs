//! Writes the commands that a report suggests: to repeat a case, and to add one.

use std::path::Path;

use super::context::{Context, TypedOption};
use super::subject::Subject;
use crate::engine::workspace::Scope;
use crate::interface::report::FollowUp;
use crate::support::error::shown;
use crate::support::formats::shell::quote;

/// `other_cases` is the folder of the case to repeat, if the user's own options would not find it.
pub fn commands(context: &Context, subject: &Subject, other_cases: Option<&Path>) -> FollowUp {
    FollowUp {
        test: test_command(context, subject, other_cases),
        add: Some(add_command(context, subject)),
    }
}

fn test_command(context: &Context, subject: &Subject, other_cases: Option<&Path>) -> String {
    let mut options = context.call.options_to_repeat.clone();
    if let Some(source) = subject.source() {
        if subject.target.solutions.is_empty() && !name_implies_solution(context, subject) {
            options.push(path_option("--solution", source));
        }
    }
    if let Some(folder) = other_cases {
        options.retain(|option| option.name != "--data");
        options.push(path_option("--data", folder));
    }
    spell(context, "test", subject.name.as_deref(), &options)
}

fn add_command(context: &Context, subject: &Subject) -> String {
    let name = subject.name.as_deref();
    match (name, &subject.target.data) {
        (_, Some(data)) => spell(context, "add", name, &[path_option("--data", data)]),
        (Some(_), None) => spell(context, "add", name, &[]),
        (None, None) => spell(context, "add", subject.source().map(shown).as_deref(), &[]),
    }
}

/// Whether the problem's name alone leads every command to the subject's solution.
fn name_implies_solution(context: &Context, subject: &Subject) -> bool {
    let (Some(name), Ok(solutions)) = (&subject.name, context.solutions()) else { return false };
    let leads_to_it = |scope| solutions.meant(name, scope).as_deref() == subject.source();
    leads_to_it(Scope::Own) && leads_to_it(Scope::WithAttempts)
}

fn path_option(name: &'static str, path: &Path) -> TypedOption {
    TypedOption { name, value: Some(shown(path)) }
}

/// A command line, quoted for a shell.
fn spell(
    context: &Context,
    command: &str,
    argument: Option<&str>,
    options: &[TypedOption],
) -> String {
    let mut words = vec![context.call.dojang.clone(), command.to_string()];
    words.extend(argument.map(quote));
    for option in options {
        words.push(option.name.to_string());
        words.extend(option.value.as_deref().map(quote));
    }
    words.join(" ")
}
