//! Precompiled headers, which make a build with `bits/stdc++.h` about three times as fast.
//!
//! What is precompiled is the source's own [`opening`]: its directives up to that header. So a
//! pragma or a macro that changes the header's meaning is part of it. The compiler is made to read
//! the precompiled opening first, and then the unchanged source, where the header's guards leave
//! nothing to do. The opening is thus read twice, and [`maker`] has the preprocessor confirm that
//! this changes nothing.
//!
//! Making one takes seconds, so a process of its own does that, and builds go without it meanwhile.

mod maker;
mod opening;

use std::ffi::OsString;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;

pub use maker::make;

use super::execute::TEMPORARY_FOLDER_VARIABLES;
use super::inputs::FilesRead;
use super::key;
use super::languages::HeaderLookup;
use super::local_files::Folders;
use super::recipe::Recipe;
use super::stamp::Stamp;
use crate::support::disk::cache::{self, Digest};
use crate::support::disk::files;
use crate::support::process::{self, Program};
use opening::Opening;

/// The first argument with which Dojang starts itself to make a precompiled header.
pub const HIDDEN_COMMAND: &str = "--precompile";

// Each precompiled header has a folder with these files.
/// The text of the opening.
const HEADER: &str = "opening.hpp";
/// GCC and clang both look for this beside a header that is forced in.
const COMPILED: &str = "opening.hpp.gch";
/// Puts back the macros that precompiling has changed.
const CORRECTIONS: &str = "corrections.hpp";
/// Holds a line with the [`digest_of_stamps`], and then the files that were read. It is written
/// last, so it marks the header as finished. Its date tells when the header was last used.
const SEAL: &str = "seal";
/// A lock file, which exists while the header is being made.
const LOCK: &str = "claim";
/// Says why the header was not made, if it failed or would have changed the program.
const REFUSAL: &str = "refusal";

/// After this long, a lock or a refusal no longer keeps a build from trying again.
const RETRY_AFTER: Duration = Duration::from_secs(600);
/// What a compiler's errors mention if a precompiled header may have caused them.
const BLAME_SIGNS: [&str; 7] =
    ["PCH", ".gch", "precompiled", "AST file", "internal compiler error", HEADER, CORRECTIONS];

/// One precompiled header in the cache, and all that is needed to make it.
pub struct Precompiled<'a> {
    folder: PathBuf,
    opening: String,
    /// The build's command, with no source and no output.
    compiler: Program,
    lookup: HeaderLookup<'a>,
    /// The folders that the build searches and `compiler` does not.
    folders_of_program: Vec<PathBuf>,
}

impl<'a> Precompiled<'a> {
    /// The precompiled header for a build with these `options` added, or `None` if that build cannot
    /// use any. The header may not have been made yet.
    pub fn of(recipe: &Recipe<'a>, options: &[OsString], built: &Path) -> Option<Precompiled<'a>> {
        let is_plain_build = recipe.sources(built).len() == 1 && recipe.extra_flags.is_empty();
        if !recipe.language.rules.precompiles_headers() || !is_plain_build {
            return None;
        }
        // A header is made unconfined, from the source's own lines, and other builds then use it.
        if recipe.builder.session.is_confined() {
            return None;
        }
        let mut compiler = compiler_of_headers(recipe)?;
        compiler.arguments.extend_from_slice(options);
        let Opening { text, folders_of_headers } = Opening::of(recipe, built)?;

        let key = Digest::of((key::of_compiler(recipe, &compiler), &text));
        let mut search = recipe.configured_folders();
        search.own.extend(folders_of_headers);
        let reporting = recipe.language.rules.reporting()?;
        Some(Precompiled {
            folder: cache::folder("headers").ok()?.join(key.to_hex()),
            opening: text,
            compiler,
            lookup: HeaderLookup { reporting, folder: recipe.folder, search },
            folders_of_program: recipe.folders_of_program(built),
        })
    }

    /// The files that went into the header. The result is `None` if the header is missing or damaged,
    /// or if one of those files has changed.
    pub fn ready(&self) -> Option<FilesRead> {
        let seal = fs::read_to_string(self.folder.join(SEAL)).ok()?;
        let (stamps, read) = seal.split_once('\n')?;
        let read = FilesRead::from_text(read)?;
        if stamps != digest_of_stamps(&self.folder) || !read.are_current(&self.lookup) {
            return None;
        }
        cache::touch(&self.folder.join(SEAL));
        Some(read)
    }

    /// Whether the program has a header of its own in place of one that was precompiled.
    pub fn is_shadowed_by_the_program(&self, read: &FilesRead) -> bool {
        if self.folders_of_program.is_empty() {
            return false;
        }
        let mut search = self.lookup.search.clone();
        search.own.extend_from_slice(&self.folders_of_program);
        read.shadowing_files(&HeaderLookup { search, ..self.lookup })
            != read.shadowing_files(&self.lookup)
    }

    /// The compiler options that load the header.
    pub fn options(&self) -> Vec<OsString> {
        options_to_use(&self.folder)
    }

    /// Whether a file is in this header's folder.
    pub fn owns(&self, path: &Path) -> bool {
        self.lookup.folder.join(path).starts_with(&self.folder)
    }

    /// Whether a build may have failed because of a precompiled header, and not because of the
    /// source.
    pub fn may_be_blamed(messages: &str) -> bool {
        BLAME_SIGNS.iter().any(|sign| messages.contains(sign))
    }

    pub fn discard(&self) {
        let _ = fs::remove_file(self.folder.join(SEAL));
    }

    /// Starts a background process that makes the header, unless one is at work or was lately
    /// refused. A failure only costs time, so it is ignored.
    pub fn start_making(&self) {
        if is_recent(&self.folder.join(REFUSAL)) || self.lock().is_err() {
            return;
        }
        if self.start_maker().is_err() {
            let _ = fs::remove_file(self.folder.join(LOCK));
        }
    }

    /// Creates the lock file. This fails if another process holds it.
    fn lock(&self) -> io::Result<File> {
        let lock = self.folder.join(LOCK);
        if lock.exists() && !is_recent(&lock) {
            fs::remove_file(&lock)?;
        }
        fs::create_dir_all(&self.folder)?;
        File::options().write(true).create_new(true).open(lock)
    }

    /// The arguments are those that [`make`] reads.
    fn start_maker(&self) -> io::Result<()> {
        self.discard();
        fs::write(self.folder.join(HEADER), &self.opening)?;
        let Folders { own, system } = &self.lookup.search;
        let mut command = Command::new(std::env::current_exe()?);
        command.arg(HIDDEN_COMMAND).arg(&self.folder);
        for folders in [own, system] {
            command.arg(std::env::join_paths(folders).map_err(io::Error::other)?);
        }
        command.arg(&self.compiler.executable).args(&self.compiler.arguments);

        command.current_dir(self.lookup.folder);
        command.envs(self.compiler.environment.iter().cloned());
        for name in TEMPORARY_FOLDER_VARIABLES {
            command.env(name, &self.folder);
        }
        command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null());
        process::detach(&mut command);
        let mut child = command.spawn()?;
        process::thread().spawn(move || child.wait())?;
        Ok(())
    }
}

/// The build's command without its source, its output and its `-x`. `None` unless it is a plain
/// command for GCC or clang.
fn compiler_of_headers(recipe: &Recipe) -> Option<Program> {
    let mut compiler = recipe.compiler_without_source().ok()?;
    let name = files::name(&compiler.executable);
    if !name.contains("++") && !name.contains("gcc") {
        return None;
    }
    for word in &compiler.arguments {
        // A header that is forced in would come before the opening. A file of options may force one.
        let word = word.to_string_lossy();
        if word.contains("-include") || word.contains("-imacros") || word.starts_with('@') {
            return None;
        }
    }
    if !remove_option(&mut compiler.arguments, "-o") {
        return None;
    }
    remove_option(&mut compiler.arguments, "-x");
    Some(compiler)
}

/// Removes an option with the word after it, and tells whether it was there.
fn remove_option(arguments: &mut Vec<OsString>, option: &str) -> bool {
    let Some(index) = arguments.windows(2).position(|pair| pair[0] == option) else { return false };
    arguments.drain(index..index + 2);
    true
}

fn options_to_use(folder: &Path) -> Vec<OsString> {
    let mut options = Vec::new();
    for name in [HEADER, CORRECTIONS] {
        options.extend(["-include".into(), folder.join(name).into()]);
    }
    options
}

/// Changes if one of the finished files is damaged or lost.
fn digest_of_stamps(folder: &Path) -> String {
    let stamps = [HEADER, COMPILED, CORRECTIONS].map(|name| Stamp::of_program(&folder.join(name)));
    Digest::of(stamps).to_hex()
}

fn is_recent(path: &Path) -> bool {
    let Some(modified) = files::modified(path) else { return false };
    modified.elapsed().unwrap_or_default() < RETRY_AFTER
}
