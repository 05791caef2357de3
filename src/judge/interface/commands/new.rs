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

/// Writes the files that one command asks for, and keeps a list of them.
struct Scaffolder<'a> {
    context: &'a Context<'a>,
    language: Option<&'a str>,
    helpers: Vec<Template>,
    changes: Changes,
}

impl NewCommand {
    pub fn run(self, call: &Call) -> Result<Status> {
        let context = Context::load(call)?;
        let solutions = context.solutions()?;
        let Some(typed) = &self.problem else {
            return Err(fault!(Usage, "name the problem, as in `{} new boj1000`", call.dojang));
        };
        let mut scaffolder = Scaffolder {
            context: &context,
            language: self.language.as_deref(),
            helpers: self.helpers()?,
            changes: Changes::default(),
        };
        let meant = resolve::any_problem(solutions, typed).ok();
        let next_step = match context.contest_of(meant.as_deref())? {
            Some((sitting, entry)) => self.write_in_contest(&mut scaffolder, sitting, entry)?,
            None => self.write_in_workspace(&mut scaffolder, typed)?,
        };
        call.reporter.report(Event::Changed(&scaffolder.changes));
        call.reporter.note(&format!("Next: {next_step}."));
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

    /// Gives what the user should do next.
    fn write_in_workspace(&self, scaffolder: &mut Scaffolder, typed: &str) -> Result<String> {
        let context = scaffolder.context;
        let dojang = &context.call.dojang;
        let known = if self.existing {
            Some(resolve::own_problem(context.solutions()?, typed)?)
        } else {
            resolve::find_own_problem(context.solutions()?, typed)?
        };
        let next_step = match &known {
            Some(name) if self.existing || !scaffolder.helpers.is_empty() => {
                scaffolder.add_to_problem(name)?;
                format!("`{dojang} test {name} --watch`")
            }
            // The typed name is a short form of an existing problem, such as `a` for `cf1234a`. A
            // new problem named `a` would take that short form over.
            Some(name) if !name.eq_ignore_ascii_case(typed) => {
                return Err(fault!(Usage, "\"{typed}\" already stands for {name}").next_step(
                    "add --existing if you mean that problem, or give a new problem a longer name",
                ));
            }
            _ => {
                scaffolder.make_problem(typed)?;
                format!(
                    "`{dojang} add {typed}` to paste a case, then `{dojang} test {typed} --watch`"
                )
            }
        };
        if scaffolder.writes_any([Template::Generator, Template::Reference]) {
            let name = known.as_deref().unwrap_or(typed);
            let files = if scaffolder.changes.created.len() == 1 { "it" } else { "those" };
            return Ok(format!("fit {files} to the problem, then `{dojang} stress {name}`"));
        }
        Ok(next_step)
    }

    /// Gives what the user should do next.
    fn write_in_contest(
        &self,
        scaffolder: &mut Scaffolder,
        sitting: &Sitting,
        entry: &ContestProblem,
    ) -> Result<String> {
        let wants_solution = scaffolder.helpers.is_empty();
        let changes_rules = scaffolder.writes_any([Template::Checker, Template::Interactor]);
        if changes_rules || (wants_solution && !self.existing) {
            let label = &entry.label;
            let contest = &sitting.contest.name;
            return Err(fault!(Usage, "that is problem {label} of {contest}, which is running")
                .next_step(
                    "you can add a solution with --existing, or use --with generator,reference",
                ));
        }
        scaffolder.add_in_contest(sitting, entry)?;
        let dojang = &scaffolder.context.call.dojang;
        let command = if wants_solution { "test" } else { "stress" };
        Ok(format!("fill it in, then `{dojang} {command} {}`", entry.letter()))
    }
}

impl<'a> Scaffolder<'a> {
    fn writes_any(&self, helpers: [Template; 2]) -> bool {
        helpers.iter().any(|helper| self.helpers.contains(helper))
    }

    fn make_problem(&mut self, name: &str) -> Result<()> {
        let workspace = self.context.workspace()?;
        let extension = self.context.languages.for_new_file(self.language)?;
        names::check_new(workspace, name)?;
        scaffold::add_problem(workspace, name, &scaffold::blank_settings(name), &mut self.changes)?;
        self.add_solution(name, extension)?;
        scaffold::add_statement(workspace, name, &mut self.changes)?;
        self.add_helpers(name, &workspace.problem_folder(name), extension)
    }

    /// Adds the helpers or, if none is asked for, a solution.
    fn add_to_problem(&mut self, name: &str) -> Result<()> {
        let context = self.context;
        if self.helpers.is_empty() {
            return self.add_solution(name, context.languages.for_new_file(self.language)?);
        }
        let extension = self.extension_like_solution(name)?;
        self.add_helpers(name, &context.workspace()?.problem_folder(name), extension)
    }

    /// Like [`Scaffolder::add_to_problem`], but the files go into the contestant's own folder.
    fn add_in_contest(&mut self, sitting: &Sitting, entry: &ContestProblem) -> Result<()> {
        let context = self.context;
        let extension = self.extension_like_solution(&entry.name)?;
        if self.helpers.is_empty() {
            let problem = load::sealed(context, sitting, entry)?;
            let text = template::blank_for(context.workspace()?, &problem, extension)?;
            return self.changes.create(sitting.solution_file(entry, extension), &text);
        }
        self.add_helpers(&context.name_to_show(&entry.name), &sitting.own_folder(entry), extension)
    }

    /// That of the problem's solution, unless the user names another language.
    fn extension_like_solution(&self, name: &str) -> Result<&'a str> {
        let solution = self.context.solutions()?.meant(name, Scope::WithAttempts);
        let solution_language = solution.as_deref().map(files::extension);
        self.context.languages.for_new_file(self.language.or(solution_language.as_deref()))
    }

    /// Fails if the solution's file exists. No file must have been kept yet.
    fn add_solution(&mut self, name: &str, extension: &str) -> Result<()> {
        scaffold::add_solution(self.context.workspace()?, name, extension, &mut self.changes)?;
        match self.changes.kept.first() {
            Some(path) => Err(fault!(Usage, "is already there")
                .about(path)
                .next_step("edit it, or choose another --lang")),
            None => Ok(()),
        }
    }

    fn add_helpers(&mut self, name: &str, folder: &Path, extension: &str) -> Result<()> {
        let workspace = self.context.workspace()?;
        let known = self.context.languages.extensions();
        let changes = &mut self.changes;
        for &helper in &self.helpers {
            scaffold::add_helper(workspace, name, folder, helper, extension, &known, changes)?;
        }
        Ok(())
    }
}
