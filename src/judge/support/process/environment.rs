//! Keeps the settings in the user's shell away from programs, where they would change verdicts.
//!
//! With `PYTHONUNBUFFERED` a solution that never flushes passes, and in a German locale Java prints
//! `0,5`. What finds a compiler or a library stays, and so does every variable that is not listed.

use std::env;
use std::ffi::{OsStr, OsString};

/// A name that ends with `*` is a prefix.
#[rustfmt::skip]
const SETTINGS: [&str; 35] = [
    "DEBUG", "LANG", "LANGUAGE", "LC_*", "POSIXLY_CORRECT",
    "_STDBUF_*", "STDBUF*", "MALLOC_*", "Malloc*", "GLIBC_TUNABLES", "GLIBCXX_*", "OMP_*",
    "ASAN_OPTIONS", "LSAN_OPTIONS", "UBSAN_OPTIONS",
    "RUST_BACKTRACE", "RUST_LIB_BACKTRACE", "RUST_MIN_STACK",
    "PYTHON*", "PYPY_*",
    "_JAVA_OPTIONS", "JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "JDK_JAVAC_OPTIONS",
    "GOGC", "GOMEMLIMIT", "GOMAXPROCS", "GODEBUG", "GOTRACEBACK", "GOFLAGS", "GOOS", "GOARCH",
    "NODE_OPTIONS", "RUBYOPT", "PERL5OPT",
];
const FIND_PYTHONS_LIBRARIES: [&str; 5] =
    ["PYTHONPATH", "PYTHONHOME", "PYTHONUSERBASE", "PYTHONNOUSERSITE", "PYTHONPLATLIBDIR"];
const LOCALE: &str = if cfg!(target_os = "macos") { "en_US.UTF-8" } else { "C.UTF-8" };

/// The environment that every program starts from.
pub fn variables() -> impl Iterator<Item = (OsString, OsString)> {
    env::vars_os().filter(|(name, _)| !is_setting(name)).chain([("LANG".into(), LOCALE.into())])
}

fn is_setting(name: &OsStr) -> bool {
    let name = name.to_string_lossy();
    let matches = |pattern: &&str| match pattern.strip_suffix('*') {
        Some(prefix) => name.starts_with(prefix),
        None => name == **pattern,
    };
    SETTINGS.iter().any(matches) && !FIND_PYTHONS_LIBRARIES.contains(&&*name)
}
