//! The command of a server that runs a Python program on many inputs, and starts Python only once.
//!
//! To start Python takes about 20 ms, and to import numpy takes five times as long. To fork an
//! interpreter that has done both takes 1 or 2 ms. The server itself is `fork_server.py`.

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};

use super::module_logger::search_folders;
use super::modules::{imported_files, imports};
use crate::support::disk::files;
use crate::support::process::Program;

const SERVER: &str = include_str!("fork_server.py");

/// The packages that may be imported before the fork, because that reads no input and prints
/// nothing. Each run imports any other module for itself.
const SHARED_PACKAGES: &str =
    "array bisect cmath collections contextlib copy dataclasses datetime \
    decimal enum fractions functools graphlib heapq itertools math more_itertools networkx numbers \
    numpy operator pprint queue random re resource scipy sortedcontainers statistics string struct \
    threading typing";

/// The server for a command such as `python3 -B brute.py`. It is `None` for any other kind of
/// command, and where there is no `fork`.
pub fn for_program(program: &Program) -> Option<Program> {
    let (source, options) = program.arguments.split_last()?;
    let is_python = files::name(&program.executable).starts_with("python");
    if !cfg!(unix) || !is_python || !are_plain_options(options) {
        return None;
    }
    let mut arguments = options.to_vec();
    arguments.extend(["-c".into(), SERVER.into(), source.clone()]);
    for name in shared_modules(Path::new(source), &search_folders(program)) {
        arguments.push(name.into());
    }
    Some(Program { arguments, ..program.clone() })
}

/// Whether the words are options that mean the same in front of `-c` as in front of a file.
fn are_plain_options(options: &[OsString]) -> bool {
    let mut words = options.iter().map(|word| word.to_str());
    while let Some(word) = words.next() {
        match word {
            Some("-B" | "-E" | "-I" | "-O" | "-OO" | "-P" | "-S" | "-s" | "-u") => {}
            Some("-W" | "-X") if words.next().is_some() => {}
            _ => return false,
        }
    }
    true
}

/// The modules of [`SHARED_PACKAGES`] that the source imports, itself or through the user's files.
fn shared_modules(source: &Path, search: &[PathBuf]) -> BTreeSet<String> {
    let mut names = BTreeSet::new();
    let mut seen = BTreeSet::new();
    let mut unread = vec![source.to_path_buf()];
    while let Some(file) = unread.pop() {
        if !seen.insert(file.clone()) {
            continue;
        }
        let Ok(text) = fs::read_to_string(&file) else { continue };
        names.extend(imports(&text, "").into_iter().filter(|name| is_shared(name)));
        unread.extend(imported_files(&text, &file, search));
    }
    names
}

fn is_shared(module: &str) -> bool {
    let package = module.split('.').next().unwrap_or_default();
    SHARED_PACKAGES.split_whitespace().any(|shared| shared == package)
}
