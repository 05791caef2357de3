//! A tool: one of a problem's own programs, such as a checker or a generator, built and ready to run.
//!
//! What a tool produces is cached by the tool's fingerprint, which covers its build and the files
//! that it reads while it runs.

mod module_log;
mod read_files;

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::{fmt, fs};

use super::{Builder, Built};
use crate::engine::problem::{Content, Part, Source};
use crate::support::disk::cache::Digest;
use crate::support::disk::write;
use crate::support::error::{shown, FileContext, Result};
use crate::support::limits::Limits;
use crate::support::process::{Job, Program, Runner};
use module_log::ModuleLog;

/// What a program does for its problem.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Checker,
    Interactor,
    Manager,
    Reference,
    Generator,
    Validator,
    /// It computes a group's score from its members' scores. Kattis calls it a grader.
    Scorer,
}

#[derive(Clone, Debug)]
pub struct Tool {
    pub role: Role,
    /// The file or folder that reports name.
    pub origin: PathBuf,
    pub program: Program,
    /// The command of a server that runs the program on many inputs. Only a reference may have one.
    pub fork_server: Option<Program>,
    pub limits: Limits,
    /// The files that are copied into the folder where the tool runs.
    pub runtime_files: Vec<Part>,
    /// See [`Source::folder_name`].
    folder_name: Option<String>,
    /// A digest of the build and of the command that runs it. A program that came ready to run has
    /// no fingerprint and no module log.
    build_fingerprint: Option<String>,
    module_log: Option<ModuleLog>,
}

impl Tool {
    pub fn new(
        builder: &Builder,
        role: Role,
        source: &Source,
        built: Built,
        limits: Limits,
    ) -> Result<Tool> {
        let mut program = built.program;
        let mut build_fingerprint = None;
        let mut module_log = None;
        if let Some(fingerprint) = built.fingerprint {
            // Two copies of one script may load different modules, each from its own folder.
            let fingerprint = Digest::of(fingerprint).and(&source.origin).to_hex();
            let log = ModuleLog::start(builder.session, &fingerprint, &source.main)?;
            builder.languages.of(source)?.rules.log_loaded_modules(&mut program, log.path())?;
            program.access.reads.push(log.path().with_file_name(""));
            program.access.writes.push(log.path().to_path_buf());
            build_fingerprint = Some(fingerprint);
            module_log = Some(log);
        }
        // A server opens its inputs by their paths, which a confined one may not.
        let may_have_server =
            role == Role::Reference && source.linked.is_empty() && !builder.session.is_confined();
        let fork_server = match builder.languages.of(source) {
            Ok(language) if may_have_server => language.rules.fork_server(&program),
            _ => None,
        };
        Ok(Tool {
            role,
            origin: source.origin.clone(),
            program,
            fork_server,
            limits,
            runtime_files: source.runtime_files.clone(),
            folder_name: source.folder_name.clone(),
            build_fingerprint,
            module_log,
        })
    }

    /// Changes whenever what the program does may change. It counts each module that the program
    /// has ever been seen to load, and a run may add to those. So look a result up by the
    /// fingerprint before the runs, and store it by the fingerprint after them.
    ///
    /// It is `None` whenever [`Tool::loaded_modules`] is, and then nothing may be stored.
    pub fn fingerprint(&self) -> Option<String> {
        let log = self.module_log.as_ref()?;
        let fingerprint = self.fingerprint_with(&log.ever_loaded()?);
        // Checking last also catches a module that was saved while the fingerprint was computed.
        log.loaded()?;
        Some(fingerprint)
    }

    /// A digest of the build, the program's runtime files and `read_files`, as they are now.
    pub fn fingerprint_with(&self, read_files: &[PathBuf]) -> String {
        let mut digest = Digest::of(&self.build_fingerprint);
        for part in &self.runtime_files {
            digest = digest.and(&part.place);
            digest = match &part.content {
                Content::File(path) => digest.and(read_files::version(path)),
                Content::Text(text) => digest.and(text),
            };
        }
        for path in read_files {
            digest = digest.and(path).and(read_files::version(path));
        }
        digest.to_hex()
    }

    /// The modules that this tool's runs have loaded so far.
    ///
    /// It is `None` if there is no telling which code ran: the program came ready to run, or one of
    /// its files has been saved since it was read.
    pub fn loaded_modules(&self) -> Option<Vec<PathBuf>> {
        self.module_log.as_ref()?.loaded()
    }

    /// The files that the program may open because `arguments` name them.
    pub fn files_named_by(&self, arguments: &[String]) -> Vec<PathBuf> {
        let own_folder = self.origin.with_file_name("");
        arguments.iter().flat_map(|argument| read_files::named_by(argument, &own_folder)).collect()
    }

    /// The runner's working folder, with nothing in it but the program's runtime files.
    pub fn fresh_folder(&self, runner: &mut Runner) -> Result<PathBuf> {
        let mut folder = runner.empty_folder()?;
        if let Some(name) = &self.folder_name {
            folder.push(name);
            fs::create_dir(&folder).writing(&folder)?;
        }
        copy_parts(&self.runtime_files, &folder)?;
        Ok(folder)
    }

    pub fn job<'a>(&'a self, arguments: &'a [OsString], folder: &'a Path) -> Job<'a> {
        Job { arguments, ..Job::new(&self.program, folder, self.limits) }
    }

    /// What messages call it: `the checker testdata/a/checker.cpp`.
    pub fn name(&self) -> String {
        format!("the {} {}", self.role, shown(&self.origin))
    }
}

/// Puts each part at its place in a folder.
pub fn copy_parts(parts: &[Part], folder: &Path) -> Result<()> {
    for part in parts {
        let copy = folder.join(&part.place);
        match &part.content {
            Content::File(path) => write::copy_to_scratch(path, &copy)?,
            Content::Text(text) => {
                fs::create_dir_all(copy.with_file_name("")).writing(&copy)?;
                fs::write(&copy, text).writing(&copy)?;
            }
        }
    }
    Ok(())
}

impl fmt::Display for Role {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Role::Checker => "checker",
            Role::Interactor => "interactor",
            Role::Manager => "manager",
            Role::Reference => "reference",
            Role::Generator => "generator",
            Role::Validator => "validator",
            Role::Scorer => "grader",
        })
    }
}
