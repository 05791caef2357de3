//! A language's commands, made concrete for one source file.

use std::collections::hash_map::DefaultHasher;
use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;
use std::fs;
use std::hash::{Hash, Hasher};
use std::path::{Path, PathBuf};

use super::language::{Kind, Language, PLACEHOLDERS};
use super::{command, java, local_files, Purpose};
use crate::disk::files;
use crate::error::{fault, shown, FileContext, Result};
use crate::model::Size;
use crate::process::{find_executable, stack_linker_argument, Program};

/// Far above what any judge takes, and small enough to hash on every run.
const LARGEST_SOURCE: Size = Size::from_mib(16);

pub struct Recipe<'a> {
    language: &'a Language,
    pub source: &'a Path,
    text: Vec<u8>,
    purpose: Purpose,
    /// Where the compiler runs.
    pub folder: &'a Path,
    /// For a compiler that cares what the file is called: the name of the copy that it gets.
    copy_name: Option<String>,
    main_class: String,
}

impl<'a> Recipe<'a> {
    pub fn new(
        language: &'a Language,
        source: &'a Path,
        purpose: Purpose,
        folder: &'a Path,
    ) -> Result<Recipe<'a>> {
        if source.metadata().reading(source)?.len() > LARGEST_SOURCE.0 {
            return Err(fault!(
                "{} is over {LARGEST_SOURCE}, which is too large for a source file",
                shown(source)
            ));
        }
        let text = fs::read(source).reading(source)?;
        let (copy_name, main_class) = match language.kind {
            _ if language.build.is_empty() => (None, "Main".to_string()),
            Kind::Java => {
                let classes = java::Classes::of(&String::from_utf8_lossy(&text));
                (Some(format!("{}.java", classes.file)), classes.main)
            }
            Kind::Kotlin => (Some("Main.kt".to_string()), "MainKt".to_string()),
            Kind::Go => (Some("main.go".to_string()), String::new()),
            _ => (None, "Main".to_string()),
        };
        Ok(Recipe { language, source, text, purpose, folder, copy_name, main_class })
    }

    pub fn needs_building(&self) -> bool {
        !self.language.build.is_empty()
    }

    /// A digest of everything that goes into the build.
    pub fn key(&self) -> Result<String> {
        let compiler = self.compiler(Path::new(""))?;

        let mut hashers = [DefaultHasher::new(), DefaultHasher::new()];
        hashers[1].write_u8(1);
        for hasher in &mut hashers {
            (
                &compiler.executable,
                files::modified(&compiler.executable),
                &compiler.arguments,
                &self.text,
            )
                .hash(hasher);
        }
        for input in local_files::of(self.language, self.source, self.folder) {
            let contents = fs::read(&input).reading(&input)?;
            hashers.iter_mut().for_each(|hasher| (&input, &contents).hash(hasher));
        }
        Ok(format!("{:016x}{:016x}", hashers[0].finish(), hashers[1].finish()))
    }

    /// Makes the copy that the compiler needs, if any, and returns its path.
    pub fn stage(&self, built: &Path) -> Result<Option<PathBuf>> {
        let Some(copy) = self.copy_name.as_ref().map(|name| built.join(name)) else {
            return Ok(None);
        };
        fs::write(&copy, self.text.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&self.text))
            .writing(&copy)?;
        Ok(Some(copy))
    }

    /// The command that builds into the folder `built`.
    pub fn compiler(&self, built: &Path) -> Result<Program> {
        let mut words = self.language.build.clone();
        if self.purpose.debug {
            words.extend_from_slice(&self.language.debug);
        }
        let stack = |for_rustc| stack_linker_argument(self.purpose.limits.stack, for_rustc);
        words.extend(match self.language.kind {
            Kind::Rust => stack(true).map(|argument| format!("-Clink-arg={argument}")),
            Kind::C => stack(false),
            _ => None,
        });
        // A short path makes short diagnostics, but must not look like an option.
        let short = self
            .source
            .strip_prefix(self.folder)
            .ok()
            .filter(|path| !path.to_string_lossy().starts_with(['-', '@']));
        self.locate(self.expand(&words, short.unwrap_or(self.source), built))
    }

    /// The command that runs what was built into the folder `built`.
    pub fn program(&self, built: &Path) -> Result<Program> {
        let mut program = self.locate(self.expand(&self.language.run, self.source, built))?;
        let written = program.arguments.iter_mut().zip(&self.language.run[1..]);
        // A class is no path, although a folder of cases may well have its name.
        for (argument, _) in written.filter(|(_, word)| *word != "{class}") {
            command::anchor(argument, self.folder);
        }
        if self.language.kind == Kind::Rust {
            // Left to the user's shell, a backtrace's time and memory could turn RE into TLE or MLE.
            let backtrace = if self.purpose.debug { "1" } else { "0" };
            program.environment.push(("RUST_BACKTRACE", backtrace.into()));
        }
        if self.purpose.debug {
            match self.language.kind {
                Kind::C => program.environment.push(("ASAN_OPTIONS", "detect_leaks=0".into())),
                Kind::Java | Kind::Kotlin if files::stem(&program.executable) == "java" => {
                    program.arguments.splice(..0, ["-ea".into(), "-DDEBUG=true".into()]);
                }
                _ => {}
            }
            program.environment.push(("DEBUG", "1".into()));
        }
        Ok(program)
    }

    fn expand(&self, words: &[String], source: &Path, built: &Path) -> Vec<OsString> {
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
            self.copy_name.as_ref().map_or(source.to_path_buf(), |name| built.join(name)).into(),
            built.join(format!("main{EXE_SUFFIX}")).into(),
            built.into(),
            self.main_class.clone().into(),
            heap.to_string().into(),
            (heap / 3).to_string().into(),
            stack.clamp(1, 1024).to_string().into(),
        ];
        let expand_word = |mut rest: &str| {
            let mut word = OsString::new();
            while let Some(first) = rest.chars().next() {
                let found =
                    PLACEHOLDERS.iter().zip(&values).find(|(name, _)| rest.starts_with(**name));
                let (literal, after) =
                    rest.split_at(found.map_or(first.len_utf8(), |(name, _)| name.len()));
                word.push(found.map_or(literal.as_ref(), |(_, value)| value.as_os_str()));
                rest = after;
            }
            word
        };
        words.iter().map(|word| expand_word(word)).collect()
    }

    fn locate(&self, mut words: Vec<OsString>) -> Result<Program> {
        let name = words.remove(0);
        let executable = find_executable(&name, self.folder).ok_or_else(|| {
            fault!(
                "{} needs `{}`, which was not found; install it, or name another program under [languages.{}] in dojang.toml",
                shown(self.source),
                name.to_string_lossy(),
                self.language.extension
            )
        })?;
        Ok(Program { executable, arguments: words, environment: Vec::new() })
    }
}
