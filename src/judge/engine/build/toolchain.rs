//! Tells which compiler really runs behind a wrapper script or a version manager's proxy.
//!
//! A proxy such as rustup's reads the user's settings and variables, which a confined program may
//! not. So it is asked unconfined, with no source in sight, and the compiler is then started directly.

use std::env;
use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::languages::Rules;
use super::stamp::Stamp;
use super::Builder;
use crate::support::disk::cache::{self, Digest};
use crate::support::disk::files;
use crate::support::error::Result;
use crate::support::limits::{Limits, Size};
use crate::support::process::{Job, Program, Run, Runner};

/// The limit is long because a proxy may first install the version that it picks.
const TIME_LIMIT: Duration = Duration::from_secs(300);
/// At most this many bytes of a script are searched for the name of a compiler.
pub const LONGEST_SCRIPT: u64 = 64 << 10;

/// A digest of the files and the variables that choose a language's compiler in `folder`. `commands`
/// holds the build command and the text of its scripts.
pub fn fingerprint(rules: &dyn Rules, commands: &str, folder: &Path) -> String {
    let mut digest = Digest::of(());
    for path in rules.toolchain_files(commands, folder) {
        digest = digest.and((Stamp::of(&path), path));
    }
    for name in rules.toolchain_variables() {
        digest = digest.and(env::var_os(name));
    }
    digest.to_hex()
}

pub fn is_script(path: &Path) -> bool {
    !script_text(path).is_empty()
}

/// The text of a file that starts with `#!`. It is empty for any other file. A newline stands in
/// place of the `#!`, so that the text can be appended to a command.
pub fn script_text(path: &Path) -> String {
    let Ok(mut file) = File::open(path) else { return String::new() };
    let mut start = [0; 2];
    if file.read_exact(&mut start).is_err() || &start != b"#!" {
        return String::new();
    }
    let mut text = b"\n".to_vec();
    let _ = file.take(LONGEST_SCRIPT).read_to_end(&mut text);
    String::from_utf8_lossy(&text).into_owned()
}

/// The folder in which Cargo or rustup keeps its files: the one in `variable`, or else the folder
/// `name` in the user's home.
pub fn home(variable: &str, name: &str) -> Option<PathBuf> {
    if let Some(home) = env::var_os(variable) {
        return Some(home.into());
    }
    let users_home = env::var_os(if cfg!(windows) { "USERPROFILE" } else { "HOME" })?;
    Some(Path::new(&users_home).join(name))
}

/// Runs a toolchain's program on a question of the judge's own. It is never confined.
pub fn ask(program: &Program, folder: &Path, builder: &Builder) -> Result<(Run, String)> {
    let mut limits = Limits::new(TIME_LIMIT, Size::UNLIMITED, Size::from_mib(16));
    limits.stack = Size::from_mib(64);
    let job = Job { access: None, ..Job::new(program, folder, limits) };

    let mut runner = Runner::new(builder.session)?;
    let mut running = runner.start_without_input(&job)?;
    let mut stdout = String::new();
    let _ = running.read_to_string(&mut stdout);
    Ok((running.finish()?, stdout))
}

/// Whether a program belongs to a version manager such as pyenv, asdf or mise.
pub fn is_shim(path: &Path) -> bool {
    path.parent().is_some_and(|folder| folder.ends_with("shims"))
}

/// The compiler to start. It is `executable` itself, unless that is a shim and the session is confined.
pub fn behind_shim(executable: PathBuf, question: &[&str], builder: &Builder) -> Result<PathBuf> {
    if !builder.session.is_confined() || !is_shim(&executable) {
        return Ok(executable);
    }
    behind_proxy(executable, question, builder)
}

/// The compiler of that name under the root which `proxy` prints when it is given `question`. It is
/// `proxy` itself if there is no such compiler.
fn behind_proxy(proxy: PathBuf, question: &[&str], builder: &Builder) -> Result<PathBuf> {
    let arguments = question.iter().map(Into::into).collect();
    let program = Program { arguments, ..Program::at(proxy.clone()) };
    let (_, root) = ask(&program, &builder.folder, builder)?;
    let compiler = Path::new(root.trim_end()).join("bin").join(files::name(&proxy));
    if compiler.is_absolute() && compiler.is_file() {
        Ok(compiler)
    } else {
        Ok(proxy)
    }
}

/// Like [`behind_shim`], for a proxy that chooses only by the language's toolchain files and
/// variables. It is asked again when one of those changes.
pub fn remembered_behind_proxy(
    proxy: PathBuf,
    question: &[&str],
    rules: &dyn Rules,
    builder: &Builder,
) -> Result<PathBuf> {
    if !builder.session.is_confined() {
        return Ok(proxy);
    }
    let no_commands = "";
    let choice = fingerprint(rules, no_commands, &builder.folder);
    let key = Digest::of((&proxy, Stamp::of_program(&proxy), &builder.folder, choice));
    let note = cache::folder("compilers")?.join(key.to_hex());
    let remembered = PathBuf::from(fs::read_to_string(&note).unwrap_or_default());
    if remembered.is_file() && !builder.rebuild {
        return Ok(remembered);
    }
    let compiler = behind_proxy(proxy.clone(), question, builder)?;
    if compiler != proxy {
        cache::write(&note, compiler.to_string_lossy().as_bytes())?;
    }
    Ok(compiler)
}
