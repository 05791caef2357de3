//! One problem: its settings, and the programs in its folder.

use std::path::{Path, PathBuf};

use super::Settings;
use crate::disk::files;
use crate::error::{fault, shown, Result};
use crate::model::Verdict;
use crate::words::choose;

#[derive(Clone, Debug, Default)]
pub struct Problem {
    pub name: String,
    pub folder: PathBuf,
    /// The problem's folder, unless `--data` names another.
    pub cases_folder: PathBuf,
    pub settings: Settings,
    pub statement: Option<PathBuf>,
    /// The problem's own.
    pub solution: Option<PathBuf>,
    /// Whether that is an untouched template, whose output is no answer.
    pub solution_is_blank: bool,
    pub checker: Option<PathBuf>,
    pub interactor: Option<PathBuf>,
    pub generator: Option<PathBuf>,
    pub validator: Option<PathBuf>,
}

/// A folder under `submissions/`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Expected {
    Accepted,
    WrongAnswer,
    TimeLimitExceeded,
    RunTimeError,
}

impl Expected {
    const FOLDERS: [(&'static str, Expected); 4] = [
        ("accepted", Expected::Accepted),
        ("wrong_answer", Expected::WrongAnswer),
        ("time_limit_exceeded", Expected::TimeLimitExceeded),
        ("run_time_error", Expected::RunTimeError),
    ];

    pub fn folder(self) -> &'static str {
        Expected::FOLDERS[self as usize].0
    }

    /// The folder in which a verdict belongs.
    pub fn of(verdict: Verdict) -> Option<Expected> {
        match verdict {
            Verdict::Accepted => Some(Expected::Accepted),
            Verdict::WrongAnswer | Verdict::PresentationError => Some(Expected::WrongAnswer),
            Verdict::TimeLimit => Some(Expected::TimeLimitExceeded),
            Verdict::RuntimeError | Verdict::MemoryLimit | Verdict::OutputLimit => {
                Some(Expected::RunTimeError)
            }
            Verdict::CompileError | Verdict::JudgeError | Verdict::Ran => None,
        }
    }
}

impl Problem {
    /// `extensions` are those of the known languages.
    pub fn load(name: &str, folder: &Path, extensions: &[&str]) -> Result<Problem> {
        let paths = files::list(folder)?;
        let source = |stem: &str| files::sources_named(&paths, stem, extensions).into_iter().next();
        // To pass over a checker in an unknown language would give wrong verdicts without a word.
        let program = |stem: &str| {
            source(stem).or_else(|| paths.iter().find(|path| may_be_program(path, stem)).cloned())
        };
        Ok(Problem {
            name: name.to_string(),
            folder: folder.to_path_buf(),
            cases_folder: folder.to_path_buf(),
            settings: files::named(&paths, "problem.toml")
                .map(|path| Settings::read(path))
                .transpose()?
                .unwrap_or_default(),
            statement: files::named(&paths, "README.md").cloned(),
            solution: None,
            solution_is_blank: false,
            checker: program("checker"),
            interactor: program("interactor"),
            generator: source("gen").or_else(|| source("generator")),
            validator: source("validator"),
        })
    }

    /// What to say when it turns out to have none.
    pub fn lack_of_cases(&self) -> String {
        format!(
            "there is no .in file in {}; add a case with `dojang add`",
            shown(&self.cases_folder)
        )
    }

    pub fn is_interactive(&self) -> bool {
        self.settings.interactive || self.interactor.is_some()
    }

    /// The program that supplies missing answers. It is never the solution under test.
    pub fn reference(
        &self,
        under_test: Option<&Path>,
        extensions: &[&str],
    ) -> Result<Option<PathBuf>> {
        let named = self.settings.reference.as_ref().map(|path| self.folder.join(path));
        if let Some(missing) = named.as_ref().filter(|path| !path.is_file()) {
            return Err(fault!("the reference {} is not there; correct the path, or remove the key from problem.toml", shown(missing)));
        }
        let accepted = sources_in(&self.folder.join("submissions").join("accepted"), extensions)?;
        let own = self.solution.clone().filter(|_| !self.solution_is_blank);
        let mut candidates = named.into_iter().chain(own).chain(accepted);
        Ok(candidates
            .find(|path| !under_test.is_some_and(|solution| files::is_same_file(path, solution))))
    }

    /// The files under `submissions/`, accepted ones first.
    pub fn submissions(&self, extensions: &[&str]) -> Result<Vec<(Expected, PathBuf)>> {
        let mut submissions = Vec::new();
        for folder in
            files::list(&self.folder.join("submissions"))?.iter().filter(|path| path.is_dir())
        {
            let expected = choose(&files::name(folder), &Expected::FOLDERS)
                .map_err(|mistake| fault!("{}: the folder's name {mistake}", shown(folder)))?;
            submissions
                .extend(sources_in(folder, extensions)?.into_iter().map(|path| (expected, path)));
        }
        submissions.sort_by_key(|(expected, _)| *expected);
        Ok(submissions)
    }
}

fn may_be_program(path: &Path, stem: &str) -> bool {
    const NOT_PROGRAMS: [&str; 12] =
        ["in", "out", "ans", "md", "txt", "log", "h", "hpp", "o", "class", "bak", "orig"];
    path.file_stem().is_some_and(|found| found.eq_ignore_ascii_case(stem))
        && !NOT_PROGRAMS.contains(&&*files::extension(path))
        && path.is_file()
}

fn sources_in(folder: &Path, extensions: &[&str]) -> Result<Vec<PathBuf>> {
    let is_source = |path: &PathBuf| {
        extensions.contains(&&*files::extension(path)) && !files::name(path).starts_with('.')
    };
    Ok(files::list(folder)?.into_iter().filter(is_source).collect())
}
