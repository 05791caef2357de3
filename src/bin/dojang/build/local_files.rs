//! The user's own headers and modules that a source file draws in.
//!
//! This reads the text, and does not ask the compiler, so that it costs no process and works with
//! any build command. It errs towards too many files: one too many costs a rebuild, and one too
//! few a verdict on old code.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::{env, fs};

use super::language::{Kind, Language};
use crate::disk::files;

/// `folder` is where the compiler runs. The source itself is not in the result.
pub fn of(language: &Language, source: &Path, folder: &Path) -> Vec<PathBuf> {
    let search = search_folders(language, folder);
    let mut found = reachable(language, source, &search);
    for named in named_in_the_command(language, folder, &search) {
        found.extend(reachable(language, &named, &search));
        found.push(named);
    }
    found
}

/// A script of the workspace that the build runs, or a file that it forces in.
fn named_in_the_command(language: &Language, folder: &Path, search: &[PathBuf]) -> Vec<PathBuf> {
    let Some((program, arguments)) = language.build.split_first() else { return Vec::new() };
    let script = Some(folder.join(program)).filter(|path| path.starts_with(folder));
    let names = arguments.iter().map(|word| {
        ["--include=", "-include", "@"]
            .iter()
            .find_map(|sign| word.strip_prefix(sign))
            .unwrap_or(word)
    });
    let places = || [folder].into_iter().chain(search.iter().map(PathBuf::as_path));
    let paths = names.flat_map(|name| places().map(move |place| place.join(name)));
    paths.chain(script).filter(|path| path.is_file()).collect()
}

/// `search` is where headers are looked for, besides next to the file that names them.
pub fn reachable(language: &Language, source: &Path, search: &[PathBuf]) -> Vec<PathBuf> {
    let mut found = BTreeSet::new();
    let mut unread = vec![source.to_path_buf()];
    while let Some(file) = unread.pop() {
        let text = fs::read(&file).unwrap_or_default();
        let text = String::from_utf8_lossy(&text);
        let beside = file.parent().unwrap_or(&file);
        let candidates = match language.kind {
            Kind::C => headers(&text, beside, search),
            Kind::Rust => modules(&text, beside, &file.with_extension("")),
            Kind::Python => imports(&text, beside),
            // These are built from a copy, alone.
            Kind::Java | Kind::Kotlin | Kind::Go => Vec::new(),
            Kind::Added => neighbours(&text, beside),
        };
        for path in candidates.into_iter().filter(|path| path.is_file()) {
            if path.canonicalize().is_ok_and(|real| found.insert(real)) {
                unread.push(path);
            }
        }
    }
    found.into_iter().filter(|path| !files::is_same_file(path, source)).collect()
}

fn search_folders(language: &Language, folder: &Path) -> Vec<PathBuf> {
    let mut folders = Vec::new();
    for (index, word) in language.build.iter().enumerate() {
        match ["-I", "-iquote", "-isystem"].iter().find_map(|option| word.strip_prefix(option)) {
            Some("") => folders.extend(language.build.get(index + 1).map(PathBuf::from)),
            attached => folders.extend(attached.map(PathBuf::from)),
        }
    }
    for value in
        ["CPATH", "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH"].into_iter().filter_map(env::var_os)
    {
        folders.extend(env::split_paths(&value));
    }
    folders.into_iter().map(|path| folder.join(path)).collect()
}

/// A `#define` can hold a header's name too.
fn headers(text: &str, beside: &Path, search: &[PathBuf]) -> Vec<PathBuf> {
    let mut paths = Vec::new();
    let names_header =
        |line: &&str| line.contains('#') && (line.contains("include") || line.contains(".h"));
    for line in text.lines().filter(names_header) {
        paths.extend(quoted(line).map(|name| beside.join(name)));
        let angled = line.split_once('<').and_then(|(_, rest)| rest.split('>').next());
        paths.extend(
            quoted(line)
                .chain(angled)
                .flat_map(|name| search.iter().map(move |folder| folder.join(name))),
        );
    }
    paths
}

/// `below` is where the modules of a file that is not the crate's root are.
fn modules(text: &str, beside: &Path, below: &Path) -> Vec<PathBuf> {
    let mut paths = Vec::new();
    for sign in ["[path", ", path =", "include!", "include_str!", "include_bytes!"] {
        let names = text
            .match_indices(sign)
            .filter_map(|(at, _)| quoted(text[at..].split([';', ']']).next()?).next());
        paths.extend(names.map(|name| beside.join(name)));
    }
    let words: Vec<&str> = words(text).collect();
    for name in words.windows(2).filter(|pair| pair[0] == "mod").map(|pair| pair[1]) {
        for module in [beside.join(name), below.join(name)] {
            paths.push(module.with_extension("rs"));
            paths.extend(files::under(&module, &["rs"]));
        }
    }
    paths
}

fn imports(text: &str, beside: &Path) -> Vec<PathBuf> {
    let lines = text.lines().map(str::trim_start);
    let statements = lines.filter_map(|line| {
        line.strip_prefix("import ").or(line.strip_prefix("from ")?.split(' ').next())
    });
    let modules = statements.flat_map(words).map(|name| beside.join(name));
    modules
        .flat_map(|module| {
            files::under(&module, &["py"]).into_iter().chain([module.with_extension("py")])
        })
        .collect()
}

/// In a language that we do not know, any file beside it whose stem the text mentions.
fn neighbours(text: &str, beside: &Path) -> Vec<PathBuf> {
    let mentioned: BTreeSet<String> = words(text).map(str::to_lowercase).collect();
    let is_mentioned = |path: &PathBuf| {
        path.extension().is_some() && mentioned.contains(&files::stem(path).to_lowercase())
    };
    let is_data =
        |path: &PathBuf| matches!(files::extension(path).as_str(), "in" | "out" | "ans" | "txt");
    files::list(beside)
        .unwrap_or_default()
        .into_iter()
        .filter(|path| is_mentioned(path) && !is_data(path))
        .collect()
}

fn quoted(text: &str) -> impl Iterator<Item = &str> {
    text.split('"').skip(1).step_by(2)
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric() && c != '_').filter(|word| !word.is_empty())
}
