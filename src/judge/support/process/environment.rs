//! Keeps the settings in the user's shell away from programs, where they would change verdicts.
//!
//! With `PYTHONUNBUFFERED` a solution that never flushes passes, and in a German locale Java prints
//! `0,5`. The variables that find a compiler or a library stay, and so does any that is not listed.

use std::env;
use std::ffi::{OsStr, OsString};
use std::path::PathBuf;

use super::Access;

/// The variables that are removed. A name that ends with `*` is a prefix.
#[rustfmt::skip]
const SETTINGS: &[&str] = &[
    // Any program.
    "DEBUG", "LANG", "LANGUAGE", "LC_*", "POSIXLY_CORRECT",
    // C and C++.
    "_STDBUF_*", "STDBUF*", "MALLOC_*", "Malloc*", "GLIBC_TUNABLES", "GLIBCXX_*", "OMP_*",
    "ASAN_OPTIONS", "LSAN_OPTIONS", "UBSAN_OPTIONS",
    // Rust.
    "RUST_BACKTRACE", "RUST_LIB_BACKTRACE", "RUST_MIN_STACK",
    // Python.
    "PYTHON*", "PYPY_*",
    // Java and Kotlin.
    "_JAVA_OPTIONS", "JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "JDK_JAVAC_OPTIONS",
    // Go.
    "GOGC", "GOMEMLIMIT", "GOMAXPROCS", "GODEBUG", "GOTRACEBACK", "GOFLAGS", "GOOS", "GOARCH",
    // JavaScript, Ruby and Perl.
    "NODE_OPTIONS", "RUBYOPT", "PERL5OPT",
];

/// These match `PYTHON*`, but they stay, because Python finds its libraries through them.
const PYTHON_LIBRARY_VARIABLES: &[&str] =
    &["PYTHONPATH", "PYTHONHOME", "PYTHONUSERBASE", "PYTHONNOUSERSITE", "PYTHONPLATLIBDIR"];

const LOCALE: &str = if cfg!(target_os = "macos") { "en_US.UTF-8" } else { "C.UTF-8" };

/// The names and values of the environment that every program starts from.
pub fn variables() -> Vec<(OsString, OsString)> {
    let mut variables: Vec<_> = env::vars_os().filter(|(name, _)| !is_setting(name)).collect();
    variables.push(("LANG".into(), LOCALE.into()));
    variables
}

/// The whole environment of a confined program, apart from what the program itself adds. Its `PATH`
/// keeps the user's order, so that it finds the tools that it would find unconfined.
#[cfg_attr(windows, allow(dead_code))]
pub fn confined_variables(access: &Access) -> Vec<(OsString, OsString)> {
    let mut folders: Vec<PathBuf> =
        env::split_paths(&env::var_os("PATH").unwrap_or_default()).collect();
    folders.retain(|folder| access.readable().any(|readable| folder.starts_with(readable)));
    // The user's `PATH` may lead to a toolchain only through a proxy.
    folders.extend(access.reads.iter().filter(|path| path.ends_with("bin")).cloned());
    folders.extend(["/usr/bin".into(), "/bin".into()]);

    let mut variables = vec![
        ("LANG".into(), LOCALE.into()),
        ("PATH".into(), env::join_paths(folders).unwrap_or_default()),
    ];
    if let Some(own_folder) = access.writes.first() {
        variables.push(("HOME".into(), own_folder.into()));
        variables.push(("TMPDIR".into(), own_folder.into()));
    }
    for name in &access.variables {
        if let Some(value) = env::var_os(name) {
            variables.retain(|(other, _)| other != name.as_str());
            variables.push((name.into(), value));
        }
    }
    variables
}

fn is_setting(name: &OsStr) -> bool {
    let mut name = name.to_string_lossy().into_owned();
    // Windows ignores the letter case of a variable's name.
    if cfg!(windows) {
        name.make_ascii_uppercase();
    }
    if PYTHON_LIBRARY_VARIABLES.contains(&name.as_str()) {
        return false;
    }
    SETTINGS.iter().any(|pattern| matches_pattern(&name, pattern))
}

fn matches_pattern(name: &str, pattern: &str) -> bool {
    match pattern.strip_suffix('*') {
        Some(prefix) => name.starts_with(prefix),
        None => name == pattern,
    }
}
