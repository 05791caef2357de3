//! From the arguments and the current folder to the problems and the solutions that are meant.

use std::path::{Path, PathBuf};

use super::context::Context;
use crate::engine::grade::Solution;
use crate::engine::package::Settings;
use crate::engine::workspace::{loose_file_saved_last, resolve, Scope};
use crate::support::disk::files;
use crate::support::error::{fault, Result};

/// What the user pointed a command at. Every path is absolute.
#[derive(Default)]
pub struct Target {
    /// The names of problems, as they were typed.
    pub problems: Vec<String>,
    pub solutions: Vec<Solution>,
    /// The folder of cases, or the package.
    pub data: Option<PathBuf>,
    /// These win over the problem's own settings.
    pub settings: Settings,
}

/// One problem to work on, with its solution.
pub struct Subject<'t> {
    pub target: &'t Target,
    /// The name of one of the workspace's problems. With none, the options say where the cases are,
    /// or the cases lie beside the solution.
    pub name: Option<String>,
    /// It is `None` if the problem has no solution, or if the options name several.
    pub solution: Option<Solution>,
}

/// A word with no extension is a problem's name, even beside a compiled program of that name.
pub fn names_a_file(word: &str) -> bool {
    let path = Path::new(word);
    path.extension().is_some() && path.is_file()
}

impl Target {
    /// Whether the user pointed at nothing, which for some commands means every problem.
    pub fn is_empty(&self) -> bool {
        self.problems.is_empty() && self.solutions.is_empty() && self.data.is_none()
    }

    fn first_source_file(&self) -> Option<&Path> {
        self.solutions.first()?.origin()
    }
}

impl<'t> Subject<'t> {
    /// The problems that were named, or else all of them with their solutions in `src/bin`.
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
            let name = resolve::any_problem(context.solutions()?, typed)?;
            let mut subject = Subject::named(context, target, &name, scope)?;
            if names_a_file(typed) {
                subject.solution = Some(Solution::file(&context.here.join(typed)));
            }
            subjects.push(subject);
        }
        Ok(subjects)
    }

    fn all(context: &Context, target: &'t Target) -> Result<Vec<Subject<'t>>> {
        let names = context.workspace()?.problem_names()?;
        if names.is_empty() {
            return Err(fault!(Usage, "there is no problem in testdata/ yet")
                .next_step(format!("make one with `{} new NAME`", context.call.dojang)));
        }
        names.iter().map(|name| Subject::named(context, target, name, Scope::Own)).collect()
    }

    /// The problem that was named. Otherwise it is the one that the solution's path or the current
    /// folder points at, or else the one whose solution was saved last.
    pub fn one(context: &Context, target: &'t Target, scope: Scope) -> Result<Subject<'t>> {
        if let Some(typed) = target.problems.first() {
            let name = resolve::any_problem(context.solutions()?, typed)?;
            return Subject::named(context, target, &name, scope);
        }
        let has_solution = !target.solutions.is_empty();
        if target.data.is_some() || (has_solution && target.settings.generator.is_some()) {
            return Ok(Subject::unnamed(target));
        }
        if let Some(name) = problem_around(context, target.first_source_file())? {
            return Subject::named(context, target, &name, scope);
        }
        if target.first_source_file().is_some() {
            return Ok(Subject::unnamed(target));
        }
        if has_solution && context.workspace.is_none() {
            return Err(fault!(
                Usage,
                "there is no workspace here, so name the folder of cases with --data DIR"
            ));
        }
        match Subject::saved_last(context, target, scope)? {
            Some(subject) if !has_solution => {
                context.reporter.note(&format!(
                    "Taking {}, which was saved last.",
                    subject.solution()?.label()
                ));
                Ok(subject)
            }
            _ => {
                // If there is no workspace, that is the better thing to say.
                context.workspace()?;
                Err(fault!(Usage, "name a problem")
                    .next_step(format!("`{} list` shows them", context.call.dojang)))
            }
        }
    }

    /// As [`Subject::one`], for a command that needs no cases. A solution then needs no problem.
    pub fn one_or_lone_solution(context: &Context, target: &'t Target) -> Result<Subject<'t>> {
        let names_only_solution = target.problems.is_empty() && !target.solutions.is_empty();
        match Subject::one(context, target, Scope::WithAttempts) {
            Err(_) if names_only_solution => Ok(Subject::unnamed(target)),
            subject => subject,
        }
    }

    /// A problem of the workspace, with the solution that was named or else with its own.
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

    /// Only what the options name.
    pub fn unnamed(target: &'t Target) -> Subject<'t> {
        let solution = match &target.solutions[..] {
            [only] => Some(only.clone()),
            _ => None,
        };
        Subject { target, name: None, solution }
    }

    /// The solution that was saved last in the workspace or, with none, in the current folder.
    pub fn saved_last(
        context: &Context,
        target: &'t Target,
        scope: Scope,
    ) -> Result<Option<Subject<'t>>> {
        let Some(workspace) = &context.workspace else {
            let path = loose_file_saved_last(&context.here, &context.languages.extensions());
            return Ok(path.map(|path| Subject {
                target,
                name: None,
                solution: Some(Solution::file(&path)),
            }));
        };
        let saved = context.solutions()?.saved_last(&workspace.names_in_use()?, scope);
        Ok(saved.map(|saved| Subject {
            target,
            name: Some(saved.problem),
            solution: Some(Solution::file(&saved.path)),
        }))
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

    /// The solution in `src/bin`, whichever solution the user named.
    pub fn own_solution(&self, context: &Context) -> Option<PathBuf> {
        context.solutions().ok()?.meant(self.name.as_ref()?, Scope::Own)
    }
}

/// The problem that a source file is named after or lies in. Otherwise it is the problem whose
/// folder is the current one, or else the workspace's only problem.
fn problem_around(context: &Context, source: Option<&Path>) -> Result<Option<String>> {
    let Some(workspace) = &context.workspace else { return Ok(None) };
    let names = workspace.problem_names()?;
    let holds = |name: &str, path: &Path| path.starts_with(workspace.problem_folder(name));
    if let Some(source) = source {
        let stem = files::stem(source);
        if source.starts_with(workspace.practice_folder()) && workspace.borrows(&stem) {
            return Ok(Some(stem));
        }
        if let Some(name) = names.iter().find(|name| **name == stem || holds(name, source)) {
            return Ok(Some(name.clone()));
        }
    }
    if let [only] = &names[..] {
        return Ok(Some(only.clone()));
    }
    Ok(names.into_iter().find(|name| holds(name, &context.here)))
}
