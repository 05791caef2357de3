//! `dojang new`: creates a problem and its solution from templates, or adds files to a problem that
//! exists.

use std::path::Path;

use super::context::Context;
use super::{load, Call};
use crate::engine::contest::{ContestProblem, Sitting};
use crate::engine::verdict::Status;
use crate::engine::workspace::scaffold::{self, Changes};
use crate::engine::workspace::template::{self, Template};
use crate::engine::workspace::{names, resolve, Scope};
use crate::interface::report::Event;
use crate::support::disk::files;
use crate::support::error::{fault, Result};
use crate::support::words::choose;

pub struct NewCommand {
    pub problem: Option<String>,
    pub language: Option<String>,
    /// Whether the problem must already exist.
    pub existing: bool,
    /// The values of `--with`: the helper programs to create, such as a checker or a generator. One
    /// value may name several, separated by commas.
    pub with: Vec<String>,
}

impl NewCommand {
    pub fn run(self, call: &Call) -> Result<Status> {
        let context = Context::load(call)?;
        let dojang = &call.dojang;
        let solutions = context.solutions()?;
        let Some(typed) = &self.problem else {
            return Err(fault!(Usage, "name the problem, as in `{dojang} new boj1000`"));
        };
        let helpers = self.helpers()?;
        let meant = resolve::any_problem(solutions, typed).ok();
        if let Some((sitting, entry)) = context.contest_of(meant.as_deref())? {
            return self.add_in_contest(&context, sitting, entry, &helpers);
        }
        let known = if self.existing {
            Some(resolve::own_problem(solutions, typed)?)
        } else {
            resolve::find_own_problem(solutions, typed)?
        };

        let mut changes = Changes::default();
        let mut next = match &known {
            Some(name) if self.existing || !helpers.is_empty() => {
                self.add_to_problem(&context, name, &helpers, &mut changes)?;
                format!("Next: `{dojang} test {name} --watch`.")
            }
            // The typed name is a short form of an existing problem, such as `a` for `cf1234a`. A
            // new problem named `a` would take that short form over.
            Some(name) if !name.eq_ignore_ascii_case(typed) => {
                return Err(fault!(Usage, "\"{typed}\" already stands for {name}").next_step(
                    "add --existing if you mean that problem, or give a new problem a longer name",
                ));
            }
            _ => {
                self.make_problem(&context, typed, &helpers, &mut changes)?;
                format!("Next: `{dojang} add {typed}` to paste a case, then `{dojang} test {typed} --watch`.")
            }
        };
        if helpers.contains(&Template::Generator) || helpers.contains(&Template::Reference) {
            let name = known.as_ref().unwrap_or(typed);
            let files = if changes.created.len() == 1 { "it" } else { "those" };
            next = format!("Next: fit {files} to the problem, then `{dojang} stress {name}`.");
        }
        call.reporter.report(Event::Changed(&changes));
        call.reporter.note(&next);
        Ok(Status::Passed)
    }

    fn helpers(&self) -> Result<Vec<Template>> {
        let mut helpers = Vec::new();
        for name in self.with.iter().flat_map(|list| list.split(',')) {
            let helper = choose(name, &Template::HELPERS)
                .map_err(|mistake| fault!(Usage, "--with {mistake}"))?;
            helpers.push(helper);
        }
        Ok(helpers)
    }

    fn make_problem(
        &self,
        context: &Context,
        name: &str,
        helpers: &[Template],
        changes: &mut Changes,
    ) -> Result<()> {
        let workspace = context.workspace()?;
        let extension = context.languages.for_new_file(self.language.as_deref())?;
        names::check_new(workspace, name)?;
        scaffold::add_problem(workspace, name, &scaffold::blank_settings(name), changes)?;
        add_solution(context, name, extension, changes)?;
        scaffold::add_statement(workspace, name, changes)?;
        add_helpers(context, name, &workspace.problem_folder(name), helpers, extension, changes)
    }

    /// Adds the helpers or, if none is asked for, a solution. A helper is in the language of the
    /// problem's solution, unless the user names another.
    fn add_to_problem(
        &self,
        context: &Context,
        name: &str,
        helpers: &[Template],
        changes: &mut Changes,
    ) -> Result<()> {
        if helpers.is_empty() {
            let extension = context.languages.for_new_file(self.language.as_deref())?;
            return add_solution(context, name, extension, changes);
        }
        let folder = context.workspace()?.problem_folder(name);
        add_helpers(context, name, &folder, helpers, self.helper_language(context, name)?, changes)
    }

    /// While the clock runs, new files go into the contestant's own folder.
    fn add_in_contest(
        &self,
        context: &Context,
        sitting: &Sitting,
        entry: &ContestProblem,
        helpers: &[Template],
    ) -> Result<Status> {
        let letter = entry.letter();
        let changes_rules =
            helpers.iter().any(|helper| matches!(helper, Template::Checker | Template::Interactor));
        if changes_rules || (helpers.is_empty() && !self.existing) {
            return Err(fault!(
                Usage,
                "that is problem {} of {}, which is running",
                entry.label,
                sitting.contest.name
            )
            .next_step(
                "you can add a solution with --existing, or use --with generator,reference",
            ));
        }
        let extension = self.helper_language(context, &entry.name)?;
        let mut changes = Changes::default();
        let mut next = "stress";
        if helpers.is_empty() {
            let text = template::blank_for(
                context.workspace()?,
                &load::sealed(context, sitting, entry)?,
                extension,
            )?;
            changes.create(sitting.solution_file(entry, extension), &text)?;
            next = "test";
        }
        let name = context.name_to_show(&entry.name);
        add_helpers(context, &name, &sitting.own_folder(entry), helpers, extension, &mut changes)?;
        context.reporter.report(Event::Changed(&changes));
        context
            .reporter
            .note(&format!("Next: fill it in, then `{} {next} {letter}`.", context.call.dojang));
        Ok(Status::Passed)
    }

    fn helper_language<'a>(&self, context: &'a Context, name: &str) -> Result<&'a str> {
        let solution = context.solutions()?.meant(name, Scope::WithAttempts);
        let solution_language = solution.as_deref().map(files::extension);
        context.languages.for_new_file(self.language.as_deref().or(solution_language.as_deref()))
    }
}

/// Fails if the solution's file exists. `changes` must hold no kept file yet.
fn add_solution(
    context: &Context,
    name: &str,
    extension: &str,
    changes: &mut Changes,
) -> Result<()> {
    scaffold::add_solution(context.workspace()?, name, extension, changes)?;
    match changes.kept.first() {
        Some(path) => Err(fault!(Usage, "is already there")
            .about(path)
            .next_step("edit it, or choose another --lang")),
        None => Ok(()),
    }
}

fn add_helpers(
    context: &Context,
    name: &str,
    folder: &Path,
    helpers: &[Template],
    extension: &str,
    changes: &mut Changes,
) -> Result<()> {
    let known_extensions = context.languages.extensions();
    for &helper in helpers {
        scaffold::add_helper(
            context.workspace()?,
            name,
            folder,
            helper,
            extension,
            &known_extensions,
            changes,
        )?;
    }
    Ok(())
}
