//! Works out which problem and which solution the user means.
//!
//! A [`Target`] is what the command line says, and it may say nothing. A [`Subject`] is one problem
//! with its solution, after the gaps have been filled from the workspace and the current folder.

use std::path::{Path, PathBuf};

use super::context::Context;
use super::inference::{infer_problem, names_a_file, problem_of_argument};
use super::Target;
use crate::engine::grade::Solution;
use crate::engine::workspace::{loose_file_saved_last, Scope};
use crate::support::error::{fault, Result};

/// One problem to work on, with its solution.
pub struct Subject<'t> {
    pub target: &'t Target,
    /// The name of a problem in the workspace. If it is `None`, the cases are in the `--data`
    /// folder or next to the solution.
    pub name: Option<String>,
    /// It is `None` if the problem has no solution, or if the options name several.
    pub solution: Option<Solution>,
}

impl<'t> Subject<'t> {
    /// The problems that the command line names. If it names nothing, the result is every problem,
    /// each with its solution in `src/bin`.
    pub fn several(
        context: &Context,
        target: &'t Target,
        scope: Scope,
    ) -> Result<Vec<Subject<'t>>> {
        if target.is_empty() {
            return Subject::all(context, target);
        }
        if target.problems.len() <= 1 {
            return Ok(vec![Subject::one(context, target, scope)?]);
        }
        if !target.solutions.is_empty() || target.data.is_some() {
            return Err(fault!(Usage, "--solution, --command and --data are for one problem")
                .next_step("name only one"));
        }
        let mut subjects = Vec::new();
        for typed in &target.problems {
            let name = problem_of_argument(context, typed)?;
            if names_a_file(typed) {
                subjects.push(Subject::with_file(target, &name, &context.here.join(typed)));
            } else {
                subjects.push(Subject::named(context, target, &name, scope)?);
            }
        }
        Ok(subjects)
    }

    fn all(context: &Context, target: &'t Target) -> Result<Vec<Subject<'t>>> {
        let names = context.solutions()?.names_with_running_contest()?;
        if names.is_empty() {
            return Err(fault!(Usage, "there is no problem in testdata/ yet")
                .next_step(format!("make one with `{} new NAME`", context.call.dojang)));
        }
        names.iter().map(|name| Subject::named(context, target, name, Scope::Own)).collect()
    }

    /// The one problem that a command should work on. The first rule that applies decides:
    ///
    /// 1. The problem that the command line names.
    /// 2. No problem, if `--data` supplies the cases, or `--generator` does for a named solution.
    /// 3. The problem that the solution's path or the current folder implies.
    /// 4. No problem, if a source file is named. Its cases are then looked for next to it. The same
    ///    goes for a `--command` whose inputs come from `--shape`.
    /// 5. The problem whose solution was saved last.
    pub fn one(context: &Context, target: &'t Target, scope: Scope) -> Result<Subject<'t>> {
        if let Some(typed) = target.problems.first() {
            let name = problem_of_argument(context, typed)?;
            return Subject::named(context, target, &name, scope);
        }
        let has_solution = !target.solutions.is_empty();
        if target.data.is_some() || (has_solution && target.settings.generator.is_some()) {
            return Ok(Subject::unnamed(target));
        }
        if let Some(name) = infer_problem(context, target.first_source_file())? {
            return Subject::named(context, target, &name, scope);
        }
        if target.first_source_file().is_some() || (has_solution && target.settings.shape.is_some())
        {
            return Ok(Subject::unnamed(target));
        }
        if has_solution && context.workspace.is_none() {
            return Err(fault!(
                Usage,
                "there is no workspace here, so name the folder of cases with --data DIR"
            ));
        }
        if !has_solution {
            if let Some(subject) = Subject::saved_last(context, target, scope)? {
                let label = subject.solution()?.label();
                context.reporter.note(&format!("Taking {label}, which was saved last."));
                return Ok(subject);
            }
        }
        // If there is no workspace, that error is more useful than the one below.
        context.workspace()?;
        Err(fault!(Usage, "name a problem")
            .next_step(format!("`{} list` shows them", context.call.dojang)))
    }

    /// Like [`Subject::one`], for a command that needs no cases. A named solution is then accepted
    /// even if no problem can be found for it.
    pub fn one_or_lone_solution(context: &Context, target: &'t Target) -> Result<Subject<'t>> {
        let names_only_solution = target.problems.is_empty() && !target.solutions.is_empty();
        match Subject::one(context, target, Scope::WithAttempts) {
            Err(_) if names_only_solution => Ok(Subject::unnamed(target)),
            subject => subject,
        }
    }

    /// A problem of the workspace. Its solution is the one that the command line names, or else the
    /// problem's own.
    pub fn named(
        context: &Context,
        target: &'t Target,
        name: &str,
        scope: Scope,
    ) -> Result<Subject<'t>> {
        let mut subject = Subject::unnamed(target);
        subject.name = Some(name.to_string());
        if target.solutions.is_empty() {
            subject.solution =
                context.solutions()?.meant(name, scope).map(|path| Solution::file(&path));
        }
        Ok(subject)
    }

    /// A problem of the workspace, with a file that the caller has chosen as its solution.
    pub fn with_file(target: &'t Target, name: &str, path: &Path) -> Subject<'t> {
        Subject { target, name: Some(name.to_string()), solution: Some(Solution::file(path)) }
    }

    /// A subject that is not a problem of the workspace, and has only what the options name.
    pub fn unnamed(target: &'t Target) -> Subject<'t> {
        let solution = match &target.solutions[..] {
            [only] => Some(only.clone()),
            _ => None,
        };
        Subject { target, name: None, solution }
    }

    /// The solution that was saved last in the workspace. Outside a workspace, it is the source
    /// file that was saved last in the current folder.
    pub fn saved_last(
        context: &Context,
        target: &'t Target,
        scope: Scope,
    ) -> Result<Option<Subject<'t>>> {
        if context.workspace.is_none() {
            let path = loose_file_saved_last(&context.here, &context.languages.extensions());
            return Ok(path.map(|path| Subject {
                target,
                name: None,
                solution: Some(Solution::file(&path)),
            }));
        }
        let solutions = context.solutions()?;
        let saved = solutions.saved_last(&solutions.names_with_borrowed()?, scope);
        Ok(saved.map(|saved| Subject::with_file(target, &saved.problem, &saved.path)))
    }

    /// The solution, for a command that needs exactly one.
    pub fn solution(&self) -> Result<&Solution> {
        if let Some(solution) = &self.solution {
            return Ok(solution);
        }
        if self.target.solutions.len() > 1 {
            return Err(fault!(Usage, "give only one --solution or --command")
                .next_step("`bench` is what compares several"));
        }
        Err(match &self.name {
            Some(name) => fault!(Usage, "there is no solution src/bin/{name}.*")
                .next_step("write one, or name one with --solution FILE"),
            None => {
                fault!(Usage, "name the solution to judge, with --solution FILE or --command CMD")
            }
        })
    }

    pub fn name_to_show(&self, context: &Context) -> Option<String> {
        self.name.as_ref().map(|name| context.name_to_show(name))
    }

    /// The solution's source file, if it has one.
    pub fn source(&self) -> Option<&Path> {
        self.solution.as_ref()?.origin()
    }

    /// Whether the solution is still just its template.
    pub fn is_blank(&self, context: &Context) -> bool {
        match (self.source(), context.solutions()) {
            (Some(path), Ok(solutions)) => solutions.is_blank(path),
            _ => false,
        }
    }

    /// The problem's solution in `src/bin`, even if the command line names a different solution.
    pub fn own_solution(&self, context: &Context) -> Option<PathBuf> {
        context.solutions().ok()?.meant(self.name.as_ref()?, Scope::Own)
    }
}
