//! From the arguments and the current folder to problems and solutions.

use std::path::{Path, PathBuf};

use super::context::Context;
use crate::engine::grade::Solution;
use crate::engine::package::{self, LoadRequest, Settings};
use crate::engine::problem::Problem;
use crate::engine::workspace::template::Role;
use crate::engine::workspace::Scope;
use crate::support::disk::files;
use crate::support::error::{fault, shown, Result};

/// What the user pointed a command at. Every path is absolute.
#[derive(Default)]
pub struct Target {
    /// As they were typed.
    pub problems: Vec<String>,
    pub solutions: Vec<Solution>,
    pub data: Option<PathBuf>,
    pub cases: Vec<String>,
    /// These win over the problem's own.
    pub settings: Settings,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Selection<'a> {
    /// The cases of these names, or all if there are none.
    Named(&'a [String]),
    /// The cases are not even looked for, so that a broken one is not in the way.
    Nothing,
}

/// One problem to work on.
pub struct Subject<'a> {
    pub target: &'a Target,
    /// `None` if it is no problem of the workspace, but only what the options name.
    pub name: Option<String>,
    /// The solution, unless there is none or the options name several.
    pub solution: Option<Solution>,
}

/// A bare `a` is a problem's name, even beside a program of that name.
pub fn names_a_file(word: &str) -> bool {
    Path::new(word).extension().is_some() && Path::new(word).is_file()
}

impl Target {
    /// Whether nothing points at one problem.
    pub fn is_all(&self) -> bool {
        self.problems.is_empty() && self.solutions.is_empty() && self.data.is_none()
    }
}

impl Context<'_> {
    /// The problems that were named, or else all of them with their solutions in `src/bin`.
    pub fn subjects<'t>(&self, target: &'t Target, scope: Scope) -> Result<Vec<Subject<'t>>> {
        if target.is_all() {
            let names = self.workspace()?.problem_names()?;
            if names.is_empty() {
                let dojang = &self.call.dojang;
                return Err(fault!(
                    "there is no problem in testdata/ yet; make one with `{dojang} new NAME`"
                ));
            }
            return names
                .into_iter()
                .map(|name| self.subject_named(target, Some(name), Scope::Own))
                .collect();
        }
        if target.problems.len() <= 1 {
            return Ok(vec![self.subject(target, scope)?]);
        }
        if !target.solutions.is_empty() || target.data.is_some() {
            return Err(fault!(
                "--solution, --command and --data are for one problem; name only one"
            ));
        }
        let one = |typed: &String| {
            let subject =
                self.subject_named(target, Some(self.workspace()?.resolve(typed)?), scope)?;
            let named = names_a_file(typed).then(|| Solution::file(&self.here.join(typed)));
            Ok(Subject { solution: named.or(subject.solution), ..subject })
        };
        target.problems.iter().map(one).collect()
    }

    /// The one problem that was named, or that a solution's path or the current folder points at,
    /// or else the one that was worked on last.
    pub fn subject<'t>(&self, target: &'t Target, scope: Scope) -> Result<Subject<'t>> {
        let name = match target.problems.first() {
            Some(typed) => Some(self.workspace()?.resolve(typed)?),
            None if target.data.is_some() => None,
            None if target.settings.generator.is_some() && !target.solutions.is_empty() => None,
            None if target.solutions.first().and_then(Solution::origin).is_some() => {
                self.problem_around(target)?
            }
            None if self.workspace.is_none() && !target.solutions.is_empty() => {
                return Err(fault!(
                    "there is no workspace here, so name the folder of cases with --data DIR"
                ))
            }
            None => match self.problem_around(target)? {
                None => return self.subject_saved_last(target, scope),
                name => name,
            },
        };
        self.subject_named(target, name, scope)
    }

    /// As [`Context::subject`], but a file that is named needs no problem.
    pub fn subject_or_lone_file<'t>(
        &self,
        target: &'t Target,
        scope: Scope,
    ) -> Result<Subject<'t>> {
        let is_lone =
            target.problems.is_empty() && target.cases.is_empty() && !target.solutions.is_empty();
        match self.subject(target, scope) {
            Err(_) if is_lone => self.subject_named(target, None, scope),
            subject => subject,
        }
    }

    pub fn subject_named<'t>(
        &self,
        target: &'t Target,
        name: Option<String>,
        scope: Scope,
    ) -> Result<Subject<'t>> {
        let solution = match (&target.solutions[..], &name) {
            ([given], _) => Some(given.clone()),
            ([], Some(name)) => self.solutions()?.meant(name, scope).as_deref().map(Solution::file),
            _ => None,
        };
        Ok(Subject { target, name, solution })
    }

    /// The problem that a solution's path or the current folder points at, or the only one.
    fn problem_around(&self, target: &Target) -> Result<Option<String>> {
        let Some(workspace) = &self.workspace else { return Ok(None) };
        let names = workspace.problem_names()?;
        let source = target.solutions.first().and_then(Solution::origin);
        let attempted = source.filter(|it| it.starts_with(workspace.practice_folder()));
        if let Some(name) = attempted.map(files::stem).filter(|name| workspace.borrows(name)) {
            return Ok(Some(name));
        }
        let holds = |name: &&String, path: &Path| path.starts_with(workspace.problem_folder(name));
        let is_of_source =
            |name: &&String| source.is_some_and(|it| files::stem(it) == **name || holds(name, it));
        let only = names.first().filter(|_| names.len() == 1);
        let here = || names.iter().find(|name| holds(name, &self.here));
        Ok(names.iter().find(is_of_source).or_else(here).or(only).cloned())
    }

    fn subject_saved_last<'t>(&self, target: &'t Target, scope: Scope) -> Result<Subject<'t>> {
        let Some(subject) = self.saved_last(target, scope)?.filter(|_| target.solutions.is_empty())
        else {
            self.workspace()?;
            return Err(fault!("name a problem; `{} list` shows them", self.call.dojang));
        };
        self.reporter
            .note(&format!("Taking {}, which was saved last.", subject.solution()?.label()));
        Ok(subject)
    }

    /// The solution that was saved last: of the workspace or, with none, of the current folder.
    pub fn saved_last<'t>(&self, target: &'t Target, scope: Scope) -> Result<Option<Subject<'t>>> {
        let found = match &self.workspace {
            Some(workspace) => self
                .solutions()?
                .saved_last(&workspace.names_in_use()?, scope)
                .map(|(name, path)| (Some(name), path)),
            None => self.loose_file_saved_last().map(|path| (None, path)),
        };
        Ok(found.map(|(name, path)| Subject {
            target,
            name,
            solution: Some(Solution::file(&path)),
        }))
    }

    pub fn loose_file_saved_last(&self) -> Option<PathBuf> {
        let (extensions, paths) = (self.languages.extensions(), files::list(&self.here).ok()?);
        let is_solution = |path: &PathBuf| {
            let (stem, helpers) = (files::stem(path), Role::HELPERS.map(|(_, role)| role.stem()));
            extensions.contains(&&*files::extension(path))
                && !stem.starts_with('.')
                && !helpers.contains(&&*stem)
                && path.is_file()
        };
        paths.into_iter().filter(is_solution).max_by_key(|path| files::modified(path))
    }

    pub fn is_blank(&self, subject: &Subject) -> bool {
        subject.source().is_some_and(|path| self.solutions().is_ok_and(|it| it.is_blank(path)))
    }

    /// The problem with the cases that `--case` selects. What its loader passed over is reported.
    pub fn problem(&self, subject: &Subject) -> Result<Problem> {
        let problem = self.load_problem(subject, Selection::Named(&subject.target.cases))?;
        problem.warnings.iter().for_each(|warning| self.reporter.warn(warning));
        Ok(problem)
    }

    /// The problem with its cases, if its folder is there yet.
    pub fn problem_to_add_to(&self, subject: &Subject) -> Result<Problem> {
        match subject.target.data.as_ref().filter(|folder| !folder.exists()) {
            Some(_) => self.load_problem(subject, Selection::Nothing),
            None => self.problem(subject),
        }
    }

    pub fn load_problem(&self, subject: &Subject, selection: Selection) -> Result<Problem> {
        let Subject { target, name, solution } = subject;
        let under_test = solution.as_ref().and_then(Solution::origin);
        let (folder, cases_folder, trusted) = match (name, &target.data) {
            (Some(name), data) => {
                let folder = self.workspace()?.home_of(name)?.problem_folder(name);
                (folder, data.as_deref(), self.trusted(name, under_test)?)
            }
            (None, Some(data)) => (data.clone(), None, None),
            (None, None) => (self.folder_for_findings(subject), None, None),
        };
        let is_loose = name.is_none() && target.data.is_none();
        let beside = under_test.filter(|_| is_loose);
        let is_unmade = is_loose && beside.is_none() && !folder.exists();
        let mut problem = package::load(&LoadRequest {
            name: &name.clone().or(beside.map(files::stem)).unwrap_or_else(|| shown(&folder)),
            beside,
            folder: &folder,
            cases_folder,
            added_cases: name.as_ref().and_then(|name| self.workspace.as_ref()?.added_cases(name)),
            options: &target.settings,
            wants_cases: !is_unmade && selection != Selection::Nothing,
            extensions: &self.languages.extensions(),
            trusted,
        })?;
        if let (Selection::Named(names), false) = (selection, is_unmade) {
            problem.listed = problem.cases_named(names)?;
        }
        Ok(problem)
    }

    /// The solution in `src/bin` that can give a problem's answers.
    pub fn trusted(&self, name: &str, under_test: Option<&Path>) -> Result<Option<PathBuf>> {
        let workspace = self.workspace()?;
        Ok(match workspace.borrows(name) {
            true => Some(workspace.home_of(name)?.solutions_folder().join(format!("{name}.rs"))),
            false => self.solutions()?.trusted(name, under_test),
        })
    }

    /// Where `stress` saves a case, when the problem has no folder for it.
    pub fn folder_for_findings(&self, subject: &Subject) -> PathBuf {
        let source = subject.solution.as_ref().and_then(Solution::origin);
        let name = format!("{}-cases", source.map_or("stress".to_string(), files::stem));
        source
            .map(|it| it.with_file_name(&name))
            .filter(|it| it.is_dir())
            .unwrap_or(self.here.join(name))
    }
}

impl Subject<'_> {
    pub fn solution(&self) -> Result<&Solution> {
        self.solution.as_ref().ok_or_else(|| match &self.name {
            _ if self.target.solutions.len() > 1 => {
                fault!("give only one --solution or --command; `bench` is what compares several")
            }
            Some(name) => fault!("there is no solution src/bin/{name}.*; write one, or name one with --solution FILE"),
            None => fault!("name the solution to judge, with --solution FILE or --command CMD"),
        })
    }

    pub fn source(&self) -> Option<&Path> {
        self.solution.as_ref()?.origin()
    }
}
