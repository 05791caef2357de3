//! How a language's sources become a program, and what that depends on.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use crate::engine::build::compile::CompilerRun;
use crate::engine::build::execute::CapturedRun;
use crate::engine::build::languages::Reporting;
use crate::engine::build::local_files::Folders;
use crate::engine::build::stage::StagingArea;
use crate::engine::build::{Builder, Linkage, Purpose};
use crate::engine::problem::{Source, Standard};
use crate::support::error::Result;
use crate::support::process::Program;

/// Runs a compiler to its end.
pub type CompilerRunner<'a> = dyn Fn(Program) -> Result<CapturedRun> + 'a;

/// Builds the program with these options added.
pub type CompileWith<'a> = dyn Fn(&[OsString]) -> Result<CompilerRun> + 'a;

pub trait BuildRules {
    /// How the compiler is asked which files it read, if it can tell.
    fn reporting(&self) -> Option<&dyn Reporting> {
        None
    }

    /// The paths that the text of `file` may include or import, for when there is no report from a
    /// compiler. They need not exist.
    fn mentioned_files(&self, _text: &str, _file: &Path, _search: &[PathBuf]) -> Vec<PathBuf> {
        Vec::new()
    }

    /// Whether even a lone file is built in a copy, since its name matters to the compiler.
    fn depends_on_file_names(&self) -> bool {
        false
    }

    /// Whether a source builds only if the compiler is given its absolute path.
    fn needs_absolute_path(&self, _text: &[u8]) -> bool {
        false
    }

    /// Names the files of a copy as the compiler wants them, and picks those to hand to it.
    fn arrange(&self, stage: &mut StagingArea) -> Arrangement {
        Arrangement::entry_alone(stage)
    }

    /// Whether a build failed because the linker found no definition of some name.
    fn lacks_a_definition(&self, _messages: &str) -> bool {
        false
    }

    /// Added to the build command. `search` holds more folders to find headers in.
    fn build_options(&self, _purpose: Purpose, _search: &[PathBuf]) -> Vec<OsString> {
        Vec::new()
    }

    /// Changes the build command to suit the package that the source belongs to. The user's `flags`
    /// will follow the command.
    fn adapt_to_package(
        &self,
        _build: &mut Vec<String>,
        _flags: &[String],
        _source: &Source,
        _linkage: Option<&Linkage>,
    ) {
    }

    /// Builds under the version of the language that a package asks for, and gives the run that
    /// decides the outcome.
    fn compile_with_standard(
        &self,
        _standard: &Standard,
        compile: &CompileWith,
    ) -> Result<CompilerRun> {
        compile(&[])
    }

    /// The folders of libraries that the options of a build command name. It runs in `folder`.
    fn folders_in_command(&self, _words: &[String], _folder: &Path) -> Folders {
        Folders::default()
    }

    /// The paths that the options of a build command may stand for without spelling them out, as
    /// `-lfoo` does. They need not exist.
    fn files_in_command(
        &self,
        _words: &[String],
        _folder: &Path,
        _search: &[PathBuf],
    ) -> Vec<PathBuf> {
        Vec::new()
    }

    /// The files that decide which compiler really runs behind a proxy or a wrapper. `commands` holds
    /// the build command and the text of its scripts. The files need not exist.
    fn toolchain_files(&self, _commands: &str, _folder: &Path) -> Vec<PathBuf> {
        Vec::new()
    }

    /// The environment variables that change which compiler runs, or what it makes.
    fn toolchain_variables(&self) -> &'static [&'static str] {
        &[]
    }

    /// The programs on the `PATH` that the compiler starts. A confined one is granted their toolchains.
    fn programs_for_compiler(&self) -> &'static [&'static str] {
        &[]
    }

    /// What else a confined compiler that runs in `folder` must be able to read.
    fn files_for_compiler(&self, _folder: &Path) -> Vec<PathBuf> {
        Vec::new()
    }

    /// Removes the options with which a build command finds the user's libraries. A bundle must build
    /// without them.
    fn remove_library_options(&self, _build: &mut Vec<String>) {}

    /// Whether the headers at the start of a source are worth precompiling.
    fn precompiles_headers(&self) -> bool {
        false
    }

    /// Whether the language's libraries come from a `Cargo.toml`.
    fn has_crates(&self) -> bool {
        false
    }

    /// The environment variable that lists more folders of libraries, such as `PYTHONPATH`.
    fn search_variable(&self) -> Option<&'static str> {
        None
    }

    /// More variables that name folders of the user's headers. Only the compiler reads them.
    fn header_variables(&self) -> &'static [&'static str] {
        &[]
    }

    /// [`BuildRules::search_variable`] and [`BuildRules::header_variables`] together.
    fn all_search_variables(&self) -> Vec<&'static str> {
        let mut names = Vec::from_iter(self.search_variable());
        names.extend(self.header_variables());
        names
    }

    /// The program to start in place of one that a command names, where that is only a shim.
    fn real_executable(&self, executable: PathBuf, _builder: &Builder) -> Result<PathBuf> {
        Ok(executable)
    }

    /// Has `run` start the compiler. A language may add options that only make the compiler faster.
    fn run_compiler(
        &self,
        compiler: Program,
        _builder: &Builder,
        run: &CompilerRunner,
    ) -> Result<CapturedRun> {
        run(compiler)
    }

    /// The cause of a failed build, for the cases in which the compiler's messages do not explain it.
    fn diagnose(&self, _messages: &str) -> Option<Cause> {
        None
    }

    /// Why a source cannot run under this language's usual commands.
    fn reason_it_cannot_run(&self, _text: &str) -> Option<String> {
        None
    }
}

/// Which files of a stage the commands are given.
pub struct Arrangement {
    /// What `{source}` stands for in the build command, as places in the stage.
    pub sources: Vec<String>,
    /// The sources that another one seems to include. They are added if the linker misses them.
    pub left_out: Vec<String>,
    /// What `{class}` stands for. A language that knows of no classes gets the usual name, `Main`.
    pub class: String,
}

impl Arrangement {
    pub fn of<'a>(places: impl IntoIterator<Item = &'a String>) -> Arrangement {
        Arrangement {
            sources: places.into_iter().cloned().collect(),
            left_out: Vec::new(),
            class: "Main".to_string(),
        }
    }

    pub fn entry_alone(stage: &StagingArea) -> Arrangement {
        Arrangement::of([&stage.files[stage.entry].place])
    }
}

/// What is to blame for a failed build. Each variant holds the remedy.
pub enum Cause {
    Source(&'static str),
    Machine(&'static str),
}
