//! From the options and the current folder to problems, cases and solutions.

use std::path::{Path, PathBuf};

use super::Options;
use crate::build::{Builder, Languages};
use crate::disk::files;
use crate::error::{fault, shown, FileContext, Result};
use crate::grade::{Judge, Solution};
use crate::process::Session;
use crate::report::Console;
use crate::workspace::{cases, Case, Problem, Workspace};

pub struct Context<'a> {
    pub options: &'a Options,
    pub console: &'a Console,
    pub here: PathBuf,
    pub workspace: Option<Workspace>,
    pub languages: Languages,
}

/// What a command works on: a problem of the workspace, or else only what the options name.
pub type Subject = Option<String>;

/// A bare `a` is a problem's name, even beside a program of that name.
pub fn names_a_file(word: &str) -> bool {
    Path::new(word).extension().is_some() && Path::new(word).is_file()
}

impl<'a> Context<'a> {
    pub fn load(options: &'a Options, console: &'a Console) -> Result<Context<'a>> {
        let here = std::env::current_dir().reading(Path::new("."))?;
        let workspace = Workspace::find(&here);
        let languages =
            Languages::load(workspace.as_ref().map_or(&here, |workspace| &workspace.root))?;
        Ok(Context { options, console, here, workspace, languages })
    }

    pub fn root(&self) -> &Path {
        self.workspace.as_ref().map_or(&self.here, |workspace| &workspace.root)
    }

    pub fn workspace(&self) -> Result<&Workspace> {
        self.workspace.as_ref().ok_or_else(|| {
            fault!(
                "there is no testdata/ in {} or above it; make a workspace with `{} init`",
                self.here.display(),
                self.options.invocation
            )
        })
    }

    /// The problems that were named. With none named, and no option that points at one, all of them.
    pub fn subjects(&self) -> Result<Vec<Subject>> {
        let Options { arguments, solutions, data, .. } = self.options;
        if arguments.is_empty() && solutions.is_empty() && data.is_none() {
            let names = self.workspace()?.problem_names()?;
            if names.is_empty() {
                return Err(fault!(
                    "there is no problem in testdata/ yet; make one with `{} new NAME`",
                    self.options.invocation
                ));
            }
            return Ok(names.into_iter().map(Some).collect());
        }
        if arguments.len() <= 1 {
            return Ok(vec![self.subject()?]);
        }
        if !solutions.is_empty() || data.is_some() {
            return Err(fault!(
                "--solution, --command and --data are for one problem; name only one"
            ));
        }
        arguments.iter().map(|typed| self.one_of_several(typed).map(Some)).collect()
    }

    /// A file may stand for its problem only if it is the one that will be judged.
    fn one_of_several(&self, typed: &str) -> Result<String> {
        let workspace = self.workspace()?;
        let name = workspace.resolve(typed)?;
        let own = workspace.solution(&name, &self.languages.extensions())?;
        if names_a_file(typed) && !own.is_some_and(|own| files::is_same_file(&own, typed.as_ref()))
        {
            return Err(fault!(
                "{typed} is not the newest solution of {name} in src/bin; name it by itself"
            ));
        }
        Ok(name)
    }

    /// The one problem that was named, or that a solution's path or the current folder points at.
    pub fn subject(&self) -> Result<Subject> {
        let options = self.options;
        if let Some(typed) = options.arguments.first() {
            return self.workspace()?.resolve(typed).map(Some);
        }
        if options.data.is_some() || (options.generator.is_some() && !options.solutions.is_empty())
        {
            return Ok(None);
        }
        if self.workspace.is_none() && !options.solutions.is_empty() {
            return Err(fault!(
                "there is no workspace here, so name the folder of cases with --data DIR"
            ));
        }
        let workspace = self.workspace()?;
        let names = workspace.problem_names()?;
        let source = options.solutions.first().and_then(Solution::source);
        let holds = |name: &&String, path: &Path| path.starts_with(workspace.problem_folder(name));
        let of_source = names.iter().find(|name| {
            source.is_some_and(|source| files::stem(source) == **name || holds(name, source))
        });
        let only = names.first().filter(|_| names.len() == 1);
        let found = of_source.or(names.iter().find(|name| holds(name, &self.here))).or(only);
        found.cloned().map(Some).ok_or_else(|| {
            let usage = source.map_or(String::new(), |source| {
                format!(", as in `PROBLEM --solution {}`", shown(source))
            });
            fault!("name a problem{usage}; `{} list` shows them", options.invocation)
        })
    }

    /// The problem, with the options applied.
    pub fn problem(&self, subject: &Subject) -> Result<Problem> {
        let (options, extensions) = (self.options, self.languages.extensions());
        let mut problem = match (subject, &options.data) {
            (Some(name), _) => self.workspace()?.problem(name, &extensions)?,
            (None, Some(data)) => Problem::load(&shown(data), data, &extensions)?,
            (None, None) => {
                // Only `stress` makes use of this folder, to save what it finds.
                let stem = options
                    .solutions
                    .first()
                    .and_then(Solution::source)
                    .map_or("stress".to_string(), files::stem);
                let folder = self.here.join(format!("{stem}-cases"));
                Problem::load(&shown(&folder), &folder, &extensions)?
            }
        };
        for (key, value) in &options.settings {
            problem.settings.set(key, value).map_err(|mistake| fault!("{key} {mistake}"))?;
        }
        problem.cases_folder = options.data.clone().unwrap_or(problem.cases_folder);
        problem.checker = options.checker.clone().or(problem.checker);
        problem.interactor = options.interactor.clone().or(problem.interactor);
        problem.generator = options.generator.clone().or(problem.generator);
        problem.settings.reference = options.reference.clone().or(problem.settings.reference);
        Ok(problem)
    }

    /// The cases that `--case` selects, or all.
    pub fn cases(&self, problem: &Problem) -> Result<Vec<Case>> {
        let mut found = cases::find(&problem.cases_folder)?;
        found.answers_without_input.sort();
        for answer in &found.answers_without_input {
            self.console.warn(&format!("{} has no .in file, so it is not a case", shown(answer)));
        }
        found.select(&self.options.cases)
    }

    pub fn solution(&self, problem: &Problem) -> Result<Solution> {
        match (&self.options.solutions[..], problem.solution.as_deref()) {
            ([given], _) => Ok(given.clone()),
            ([], Some(own)) => Ok(Solution::Source(own.to_path_buf())),
            ([], None) if self.options.arguments.is_empty() && self.options.data.is_some() => {
                Err(fault!("name the solution to judge, with --solution FILE or --command CMD"))
            }
            ([], None) => Err(fault!(
                "there is no solution src/bin/{}.*; write one, or name one with --solution FILE",
                problem.name
            )),
            _ => Err(fault!(
                "give only one --solution or --command; `bench` is what compares several"
            )),
        }
    }

    /// The extension for a new solution.
    pub fn new_extension(&self) -> Result<&str> {
        Ok(&self
            .languages
            .get(self.options.language.as_ref().unwrap_or(&self.languages.default))?
            .extension)
    }

    pub fn judge<'s>(&'s self, session: &'s Session) -> Judge<'s> {
        let Options { jobs, debug, fail_fast, rebuild, .. } = *self.options;
        let builder = Builder {
            session,
            languages: &self.languages,
            folder: self.root().to_path_buf(),
            rebuild,
        };
        Judge {
            builder,
            progress: Box::new(|progress| self.console.progress(progress)),
            jobs: jobs.unwrap_or(1),
            debug,
            fail_fast,
        }
    }
}
