//! A recipe: the commands that build and run one program.
//!
//! A [`Language`] has only templates, such as `g++ -o {binary} {source}`. A recipe fills them in for
//! one source, and adds the user's flags and libraries. Many methods take `built`, the folder that
//! receives the build, because that folder is chosen only after the cache has been searched.

use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use super::languages::{Arrangement, HeaderLookup, Language, Reporting};
use super::local_files::{self, Folders};
use super::placeholders::Placeholders;
use super::stage::{StagingArea, MAIN_FILE};
use super::{command, path_list, Builder, Linkage, Purpose};
use crate::engine::problem::Source;
use crate::support::error::{fault, Result};
use crate::support::process::{find_executable, Program};

pub struct Recipe<'a> {
    pub builder: &'a Builder<'a>,
    pub language: &'a Language,
    pub source: &'a Source,
    pub stage: StagingArea,
    /// Whether the stage's files are written into the build's folder and compiled there. If not, the
    /// compiler reads the user's own file.
    pub is_copied: bool,
    arrangement: Arrangement,
    pub purpose: Purpose,
    /// Where the compiler runs.
    pub folder: &'a Path,
    /// The Cargo package that a Rust source belongs to.
    pub linkage: Option<Linkage>,
    /// Added to the build command after the user's flags.
    pub extra_flags: &'a [String],
}

impl<'a> Recipe<'a> {
    pub fn new(
        builder: &'a Builder,
        language: &'a Language,
        source: &'a Source,
        purpose: Purpose,
    ) -> Result<Recipe<'a>> {
        let mut stage = StagingArea::read(source)?;
        let is_copied = stage.files.len() > 1
            || !source.constants.is_empty()
            || source.merged.is_some()
            || (language.rules.depends_on_file_names() && !language.build.is_empty());
        let arrangement = if is_copied {
            language.rules.arrange(&mut stage)
        } else {
            Arrangement::entry_alone(&stage)
        };
        Ok(Recipe {
            builder,
            language,
            source,
            stage,
            is_copied,
            arrangement,
            purpose,
            folder: &builder.folder,
            linkage: Linkage::of(language, source, Some(builder))?,
            extra_flags: &builder.extra_flags,
        })
    }

    pub fn needs_building(&self) -> bool {
        self.is_copied || !self.language.build.is_empty()
    }

    /// A bundle is built as an online judge would build it, with none of the user's other files.
    fn is_bundle(&self) -> bool {
        self.source.merged.is_some()
    }

    /// The command that builds into the folder `built`, if the language has one.
    pub fn compiler(&self, built: &Path) -> Result<Option<Program>> {
        if self.language.build.is_empty() {
            return Ok(None);
        }
        Ok(Some(self.compiler_for(&self.sources(built), built, &self.header_folders(built))?))
    }

    /// Like [`Recipe::compiler`], but also with the sources that another one seems to include. It is
    /// `None` if there are no such sources.
    pub fn compiler_with_every_source(&self, built: &Path) -> Result<Option<Program>> {
        if self.arrangement.left_out.is_empty() {
            return Ok(None);
        }
        let mut sources = self.sources(built);
        sources.extend(self.arrangement.left_out.iter().map(|place| built.join(place)));
        Ok(Some(self.compiler_for(&sources, built, &self.header_folders(built))?))
    }

    fn header_folders(&self, built: &Path) -> Vec<PathBuf> {
        [self.folders_of_program(built), self.library().to_vec()].concat()
    }

    /// The build command with no source, and with nothing else that is particular to this program.
    pub fn compiler_without_source(&self) -> Result<Program> {
        self.compiler_for(&[], Path::new(""), self.library())
    }

    fn compiler_for(
        &self,
        sources: &[PathBuf],
        built: &Path,
        search: &[PathBuf],
    ) -> Result<Program> {
        let rules = self.language.rules;
        let mut words = self.placeholders(sources, built).expand(&self.build_command());
        words.extend(rules.build_options(self.purpose, search));
        let mut compiler = self.locate(words)?;
        compiler.access = self.compiler_access(&compiler.executable, built);
        if self.is_bundle() {
            // A bundle must not find the user's headers through the environment either.
            for name in rules.all_search_variables() {
                compiler.environment.push((name, OsString::new()));
            }
        }
        Ok(compiler)
    }

    /// The files that are handed to the compiler.
    pub fn sources(&self, built: &Path) -> Vec<PathBuf> {
        if self.is_copied {
            return self.arrangement.sources.iter().map(|place| built.join(place)).collect();
        }
        if self.language.rules.needs_absolute_path(&self.stage.main_file().text) {
            return vec![self.source.main.clone()];
        }
        // A short path makes short diagnostics, but it must not look like an option.
        match self.source.main.strip_prefix(self.folder) {
            Ok(short) if !short.to_string_lossy().starts_with(['-', '@']) => vec![short.into()],
            _ => vec![self.source.main.clone()],
        }
    }

    fn build_command(&self) -> Vec<String> {
        let language = self.language;
        let mut flags = Vec::new();
        if self.purpose.debug {
            flags.extend_from_slice(&language.debug);
        }
        flags.extend_from_slice(&language.flags);
        if self.purpose.is_users && !self.is_bundle() {
            flags.extend_from_slice(&language.local_flags);
        }

        let mut words = language.build.clone();
        language.rules.adapt_to_package(&mut words, &flags, self.source, self.linkage.as_ref());
        words.extend(flags);
        if self.is_bundle() {
            language.rules.remove_library_options(&mut words);
        }
        words.extend_from_slice(self.extra_flags);
        words
    }

    /// The words of the command that runs what was built into the folder `built`.
    pub fn run_command(&self, built: &Path) -> Vec<OsString> {
        let entry = self.path_of(self.stage.entry, built);
        self.placeholders(&[entry], built).expand(&self.language.run)
    }

    /// The program that was built into the folder `built`.
    pub fn program(&self, built: &Path) -> Result<Program> {
        let mut built = built.to_path_buf();
        if self.language.rules.has_class_path() {
            built = path_list::without_separator(&built, self.builder.session)?;
        }
        let mut program = self.locate(self.run_command(&built))?;
        program.access = self.program_access(&program.executable, &built);
        for (argument, written) in program.arguments.iter_mut().zip(&self.language.run[1..]) {
            // A class is not a path, although a folder of cases may well have its name.
            if written != "{class}" {
                command::make_path_absolute(argument, self.folder);
            }
        }
        if let Some(name) = self.language.rules.search_variable() {
            program.environment.push((name, self.search_path()?));
        }
        self.language.rules.adjust_run_command(&mut program, self.purpose);
        if self.purpose.debug {
            program.environment.push(("DEBUG", "1".into()));
        }
        Ok(program)
    }

    /// The files that a command's arguments name, as `sh run.sh {source}` names a script.
    pub fn files_named_in(&self, command: &[String]) -> Vec<PathBuf> {
        let paths = command.iter().skip(1).map(|word| self.folder.join(word));
        paths.filter(|path| path.is_file()).collect()
    }

    /// The folders in which the running program looks for modules, joined like a `PATH`.
    fn search_path(&self) -> Result<OsString> {
        let mut folders = Vec::new();
        for folder in self.configured_folders().own.iter().chain(&self.source.search) {
            folders.push(path_list::without_separator(folder, self.builder.session)?);
        }
        Ok(env::join_paths(folders).unwrap_or_default())
    }

    /// Where the stage's file with that index is while the program is built and run.
    pub fn path_of(&self, index: usize, built: &Path) -> PathBuf {
        if self.is_copied {
            built.join(&self.stage.files[index].place)
        } else {
            self.source.main.clone()
        }
    }

    /// Where this build looks for headers, apart from the copy of its own files.
    pub fn lookup(&self, reporting: &'a dyn Reporting) -> HeaderLookup<'a> {
        let mut search = self.configured_folders();
        search.own.extend_from_slice(&self.source.search);
        if !self.is_bundle() {
            search.own.push(self.source.main.with_file_name(""));
        }
        HeaderLookup { reporting, folder: self.folder, search }
    }

    /// The folders of headers that come from `dojang.toml` and from the environment.
    pub fn configured_folders(&self) -> Folders {
        local_files::configured_folders(self.language, self.source, self.folder)
    }

    /// The folders of headers that only this program has. A copy still finds the headers that lie
    /// beside its original.
    pub fn folders_of_program(&self, built: &Path) -> Vec<PathBuf> {
        let mut folders = Vec::new();
        if self.is_copied {
            folders.push(self.path_of(MAIN_FILE, built).with_file_name(""));
            folders.push(built.to_path_buf());
            if !self.is_bundle() {
                folders.push(self.source.main.with_file_name(""));
            }
        }
        folders.extend_from_slice(&self.source.search);
        folders
    }

    fn library(&self) -> &[PathBuf] {
        if self.is_bundle() {
            return &[];
        }
        &self.language.library
    }

    fn placeholders<'p>(&'p self, sources: &'p [PathBuf], built: &'p Path) -> Placeholders<'p> {
        Placeholders { sources, built, class: &self.arrangement.class, limits: self.purpose.limits }
    }

    /// Finds the program that a command starts with.
    fn locate(&self, mut words: Vec<OsString>) -> Result<Program> {
        let name = words.remove(0);
        let Some(executable) = find_executable(&name, self.folder) else {
            let error = fault!(Machine, "needs `{}`, which was not found", name.to_string_lossy());
            let table = format!("[languages.{}]", self.language.extension);
            return Err(error.about(&self.source.origin).next_step(format!(
                "install it, or name another program under {table} in dojang.toml"
            )));
        };
        let executable = self.language.rules.real_executable(executable, self.builder)?;
        Ok(Program { arguments: words, ..Program::at(executable) })
    }
}
