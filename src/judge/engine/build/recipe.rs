//! A language's commands, made concrete for one program.

use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};

use super::languages::{Language, Plan, PLACEHOLDERS};
use super::stage::Stage;
use super::{command, local_files, Builder, Linkage, Purpose};
use crate::engine::problem::{Source, Standard};
use crate::support::disk::cache::Digest;
use crate::support::disk::files;
use crate::support::error::{fault, shown, FileContext, Result};
use crate::support::limits::Size;
use crate::support::process::{find_executable, Program};

pub struct Recipe<'a> {
    pub language: &'a Language,
    pub source: &'a Source,
    pub stage: Stage,
    /// Whether it is built in a copy of its files.
    pub is_copied: bool,
    plan: Plan,
    pub purpose: Purpose,
    /// Where the compiler runs.
    pub folder: &'a Path,
    /// The crates that it uses.
    pub linkage: Option<Linkage>,
    /// Added to the build command after all else.
    pub more_flags: &'a [String],
    builder: &'a Builder<'a>,
}

impl<'a> Recipe<'a> {
    pub fn new(
        builder: &'a Builder,
        language: &'a Language,
        source: &'a Source,
        purpose: Purpose,
    ) -> Result<Recipe<'a>> {
        let mut stage = Stage::read(source)?;
        let is_copied = stage.files.len() > 1
            || !source.constants.is_empty()
            || source.merged.is_some()
            || (language.rules.minds_names() && !language.build.is_empty());
        let plan =
            if is_copied { language.rules.arrange(&mut stage) } else { Plan::entry_alone(&stage) };
        let (linkage, folder) = (Linkage::of(language, source, Some(builder))?, &builder.folder);
        Ok(Recipe {
            language,
            source,
            stage,
            is_copied,
            plan,
            purpose,
            folder,
            linkage,
            more_flags: &[],
            builder,
        })
    }

    pub fn needs_building(&self) -> bool {
        self.is_copied || !self.language.build.is_empty()
    }

    /// A digest of everything that goes into the build.
    pub fn key(&self) -> Result<String> {
        let compiler = self.compiler(Path::new(""))?;
        let mut digest = Digest::of(compiler.map(|Program { executable, arguments, .. }| {
            (files::modified(&executable), executable, arguments)
        }));
        for file in &self.stage.files {
            digest = digest.and((&file.place, &file.text));
        }
        digest = digest.and(self.linkage.as_ref().map(Linkage::fingerprint));
        let of_crates = self.linkage.iter().flat_map(Linkage::files);
        for input in local_files::of_source(self.language, self.source, self.folder)
            .into_iter()
            .chain(of_crates)
        {
            digest = digest.and((&input, fs::read(&input).reading(&input)?));
        }
        Ok(digest.to_hex())
    }

    /// The command that builds into the folder `built`, if the language has one.
    pub fn compiler(&self, built: &Path) -> Result<Option<Program>> {
        let Language { build, rules, .. } = self.language;
        if build.is_empty() {
            return Ok(None);
        }
        let sources = self.plan.sources.iter().map(|place| {
            let path = self.path_of(place, built);
            // A short path makes short diagnostics, but must not look like an option.
            let short = path.strip_prefix(self.folder).ok().filter(|_| !self.is_copied);
            short.filter(|it| !it.to_string_lossy().starts_with(['-', '@'])).unwrap_or(&path).into()
        });
        let mut words = self.expand(&self.build_command(), &Vec::from_iter(sources), built);
        words.extend(rules.build_options(self.purpose, &self.search(built)));
        let mut compiler = self.locate(words)?;
        if self.source.merged.is_some() {
            for name in rules.search_variable().iter().chain(rules.header_variables()) {
                compiler.environment.push((name, OsString::new()));
            }
        }
        Ok(Some(compiler))
    }

    /// The same command for a header, with nothing in it that is particular to this build.
    pub fn compiler_of_header(&self, header: &str) -> Option<Program> {
        let mut words = self.expand(&self.build_command(), &[header.into()], Path::new(""));
        let library = self.language.library.iter().filter(|_| self.source.merged.is_none());
        words.extend(
            self.language.rules.build_options(self.purpose, &Vec::from_iter(library.cloned())),
        );
        let is_plain = self.plan.sources.len() == 1
            && self.more_flags.is_empty()
            && words.iter().any(|word| word == "-o");
        self.locate(words).ok().filter(|_| is_plain)
    }

    fn build_command(&self) -> Vec<String> {
        let (Language { build, debug, flags, local_flags, rules, .. }, merged) =
            (self.language, &self.source.merged);
        let mut words = build.clone();
        // rustc takes only one edition: that of the flags, or else that of the solution's package.
        let added = [
            (debug, self.purpose.debug),
            (flags, true),
            (local_flags, self.purpose.is_users && merged.is_none()),
        ];
        let added = Vec::from_iter(
            added.into_iter().filter(|(_, applies)| *applies).flat_map(|(words, _)| words.clone()),
        );
        let edition = merged
            .as_ref()
            .and_then(|it| it.edition.as_ref())
            .or(self.linkage.as_ref().map(|it| &it.graph.edition));
        match (
            words.iter().position(|word| word == "--edition").filter(|at| at + 1 < words.len()),
            edition,
        ) {
            (Some(at), _) if added.iter().any(|word| word.starts_with("--edition")) => {
                drop(words.drain(at..at + 2))
            }
            (Some(at), Some(edition)) => words[at + 1].clone_from(edition),
            _ => {}
        }
        words.extend(added);
        if let Standard::Declared(standard) = &self.source.standard {
            words.push(format!("-std={standard}"));
        }
        if merged.is_some() {
            rules.forget_own_code(&mut words);
        }
        [&words, self.more_flags].concat()
    }

    /// The command that runs what was built into the folder `built`.
    pub fn program(&self, built: &Path) -> Result<Program> {
        let entry = self.path_of(&self.stage.files[self.stage.entry].place, built);
        let mut program = self.locate(self.expand(&self.language.run, &[entry], built))?;
        let written = program.arguments.iter_mut().zip(&self.language.run[1..]);
        // A class is no path, although a folder of cases may well have its name.
        for (argument, _) in written.filter(|(_, word)| *word != "{class}") {
            command::anchor(argument, self.folder);
        }
        if let Some(name) = self.language.rules.search_variable() {
            let own = local_files::search_folders(self.language, self.folder).own.into_iter();
            let folders =
                own.filter(|_| self.source.merged.is_none()).chain(self.source.search.clone());
            program.environment.push((name, std::env::join_paths(folders).unwrap_or_default()));
        }
        self.language.rules.tune(&mut program, self.purpose);
        program.environment.extend(self.purpose.debug.then(|| ("DEBUG", "1".into())));
        Ok(program)
    }

    fn path_of(&self, place: &str, built: &Path) -> PathBuf {
        if self.is_copied {
            built.join(place)
        } else {
            self.source.main.clone()
        }
    }

    /// A copy still finds the headers that lie beside its original.
    fn search(&self, built: &Path) -> Vec<PathBuf> {
        let beside_copy = built.join(&self.stage.files[0].place).with_file_name("");
        let of_copy = [beside_copy, built.to_path_buf()].into_iter().filter(|_| self.is_copied);
        let beside = self.is_copied.then(|| self.source.main.with_file_name(""));
        let is_alone = self.source.merged.is_some();
        let library = self.language.library.iter().filter(|_| !is_alone);
        of_copy
            .chain(beside.filter(|_| !is_alone))
            .chain(self.source.search.iter().chain(library).cloned())
            .collect()
    }

    /// A word that is only `{source}` becomes all of the sources. Within a word it is the first.
    fn expand(&self, words: &[String], sources: &[PathBuf], built: &Path) -> Vec<OsString> {
        /// About what a JVM needs besides its heap, once its compiler has been at work.
        const JVM_MIB: u64 = 48;
        let [memory, stack] =
            [self.purpose.limits.memory, self.purpose.limits.stack].map(|size| size.mib() as u64);
        let heap = if self.purpose.limits.memory == Size::UNLIMITED {
            4096
        } else {
            memory.saturating_sub(JVM_MIB).max(16)
        };
        let values: [OsString; 7] = [
            sources.first().cloned().unwrap_or_default().into(),
            built.join(format!("main{EXE_SUFFIX}")).into(),
            built.into(),
            self.plan.class.clone().into(),
            heap.to_string().into(),
            (heap / 3).to_string().into(),
            stack.clamp(1, 1024).to_string().into(),
        ];
        let expand_word = |mut rest: &str| {
            if rest == "{source}" {
                return sources.iter().map(OsString::from).collect();
            }
            let mut word = OsString::new();
            while let Some(first) = rest.chars().next() {
                let found =
                    PLACEHOLDERS.iter().zip(&values).find(|(name, _)| rest.starts_with(**name));
                let (literal, after) =
                    rest.split_at(found.map_or(first.len_utf8(), |(name, _)| name.len()));
                word.push(found.map_or(literal.as_ref(), |(_, value)| value.as_os_str()));
                rest = after;
            }
            vec![word]
        };
        words.iter().flat_map(|word| expand_word(word)).collect()
    }

    fn locate(&self, mut words: Vec<OsString>) -> Result<Program> {
        let name = words.remove(0);
        let executable = find_executable(&name, self.folder).ok_or_else(|| {
            fault!(
                "{} needs `{}`, which was not found; install it, or name another program under [languages.{}] in dojang.toml",
                shown(&self.source.origin),
                name.to_string_lossy(),
                self.language.extension
            )
        })?;
        let executable = self.language.rules.real_executable(executable, self.builder)?;
        Ok(Program { arguments: words, ..Program::at(executable) })
    }
}
