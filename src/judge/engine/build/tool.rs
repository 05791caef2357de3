//! One of a problem's own programs, built.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::{fmt, fs};

use super::{Builder, Built};
use crate::engine::problem::{Content, Part, Source};
use crate::support::error::{shown, FileContext, Result};
use crate::support::limits::Limits;
use crate::support::process::{Job, Program, Runner};

/// What a program does for its problem.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Checker,
    Interactor,
    Reference,
    Generator,
    Validator,
    /// It computes a group's score from its members' scores. Kattis calls it a grader.
    Scorer,
}

#[derive(Clone, Debug)]
pub struct Tool {
    pub role: Role,
    pub origin: PathBuf,
    pub program: Program,
    pub limits: Limits,
    runtime_files: Vec<Part>,
    fingerprint: Option<String>,
}

impl Tool {
    pub fn new(
        _builder: &Builder,
        role: Role,
        source: &Source,
        built: Built,
        limits: Limits,
    ) -> Result<Tool> {
        Ok(Tool {
            role,
            origin: source.origin.clone(),
            program: built.program,
            limits,
            runtime_files: source.runtime_files.clone(),
            fingerprint: built.fingerprint,
        })
    }

    /// Changes whenever what the program does may change. A program that came ready to run has none.
    pub fn fingerprint(&self) -> Option<String> {
        self.fingerprint.clone()
    }

    /// The runner's working folder, with nothing in it but the files that the program expects there.
    pub fn fresh_folder(&self, runner: &mut Runner) -> Result<PathBuf> {
        let folder = runner.empty_folder()?;
        copy_parts(&self.runtime_files, &folder)?;
        Ok(folder)
    }

    pub fn job<'a>(&'a self, arguments: &'a [OsString], folder: &'a Path) -> Job<'a> {
        Job { arguments, ..Job::new(&self.program, folder, self.limits) }
    }

    /// `the checker testdata/a/checker.cpp`.
    pub fn name(&self) -> String {
        format!("the {} {}", self.role, shown(&self.origin))
    }
}

/// Puts each part at its place in a folder.
pub fn copy_parts(parts: &[Part], folder: &Path) -> Result<()> {
    for part in parts {
        let copy = folder.join(&part.place);
        fs::create_dir_all(copy.with_file_name("")).writing(&copy)?;
        match &part.content {
            Content::File(path) => fs::copy(path, &copy).map(drop).writing(&copy)?,
            Content::Text(text) => fs::write(&copy, text).writing(&copy)?,
        }
    }
    Ok(())
}

impl fmt::Display for Role {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Role::Checker => "checker",
            Role::Interactor => "interactor",
            Role::Reference => "reference",
            Role::Generator => "generator",
            Role::Validator => "validator",
            Role::Scorer => "grader",
        })
    }
}
