//! Reads a command for GCC or clang, to find the folders, headers, libraries and compilers in it.

use std::collections::BTreeSet;
use std::env;
use std::path::{Path, PathBuf};

use crate::engine::build::local_files::Folders;
use crate::support::process::find_executable;

/// Parts of a compiler's name that stand between hyphens, as in `x86_64-linux-gnu-g++-13`.
const COMPILER_NAMES: [&str; 6] = ["gcc", "g++", "clang", "clang++", "cc", "c++"];
/// On macOS `/usr/bin/g++` only starts one of these.
const APPLE_COMPILERS: [&str; 2] = [
    "/Library/Developer/CommandLineTools/usr/bin/clang",
    "/var/db/xcode_select_link/Toolchains/XcodeDefault.xctoolchain/usr/bin/clang",
];

pub fn search_folders(words: &[String], folder: &Path) -> Folders {
    let paths_of = |option| values_of(option, words).into_iter().map(|path| folder.join(path));
    Folders {
        own: paths_of("-iquote").chain(paths_of("-I")).collect(),
        system: paths_of("-isystem").chain(paths_of("-idirafter")).collect(),
    }
}

/// Every place where the header of an `-include` option may be.
pub fn forced_headers(words: &[String], folder: &Path, search: &[PathBuf]) -> Vec<PathBuf> {
    let mut paths = Vec::new();
    for name in [values_of("-include", words), values_of("--include=", words)].concat() {
        paths.push(folder.join(name));
        paths.extend(search.iter().map(|place| place.join(name)));
    }
    paths
}

/// Every place under an `-L` folder where the static library of an `-l` option may be.
pub fn libraries(words: &[String], folder: &Path) -> Vec<PathBuf> {
    let mut paths = Vec::new();
    for place in values_of("-L", words) {
        for name in values_of("-l", words) {
            paths.push(folder.join(place).join(format!("lib{name}.a")));
        }
    }
    paths
}

/// Removes the options that find the user's own headers. `-isystem` stays, since it names a library
/// that the online judge has too.
pub fn remove_library_options(words: &mut Vec<String>) {
    const OPTIONS: [&str; 3] = ["-I", "-iquote", "-include"];
    // Whether the word is the value of the option before it, as `lib` is in `-I lib`.
    let mut is_value = false;
    words.retain(|word| {
        let is_removed = is_value || OPTIONS.iter().any(|option| word.starts_with(option));
        is_value = OPTIONS.contains(&word.as_str());
        !is_removed
    });
}

/// The compilers that a command or a script names. A bare name counts in every folder of the `PATH`,
/// since the first `g++` there may only pass its work on to a later one, as ccache's does.
pub fn compilers_named(commands: &str, folder: &Path) -> Vec<PathBuf> {
    let is_separator = |c: char| c.is_whitespace() || "\"'=;(){}".contains(c);
    let names: BTreeSet<&str> =
        commands.split(is_separator).filter(|word| is_compiler(word)).collect();
    let search_path = env::var_os("PATH").unwrap_or_default();

    let mut found = BTreeSet::new();
    for name in names {
        for place in env::split_paths(&search_path) {
            found.extend(find_executable(place.join(name).as_os_str(), folder));
        }
        found.extend(find_executable(name.as_ref(), folder));
    }
    if cfg!(target_os = "macos") {
        found.extend(APPLE_COMPILERS.map(PathBuf::from));
    }
    found.into_iter().collect()
}

fn is_compiler(word: &str) -> bool {
    let name = word.rsplit(['/', '\\']).next().unwrap_or(word).trim_end_matches(".exe");
    !word.starts_with('-') && name.split('-').any(|part| COMPILER_NAMES.contains(&part))
}

/// The values of an option, which may be attached to it or be the next word: `-Ilib`, `-I lib`.
fn values_of<'a>(option: &str, words: &'a [String]) -> Vec<&'a str> {
    let mut values = Vec::new();
    for (index, word) in words.iter().enumerate() {
        match word.strip_prefix(option) {
            Some("") => values.extend(words.get(index + 1).map(String::as_str)),
            Some(attached) => values.push(attached),
            None => {}
        }
    }
    values
}
