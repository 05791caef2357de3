//! Where a solution's imports are looked for, with the folders that its code adds to `sys.path`.
//!
//! A folder is often computed, as in `sys.path.append(str(Path(__file__).parent / "lib"))`. So the
//! interpreter is asked: `added_folders.py` runs those statements, and not the rest of the file.

use std::collections::HashSet;
use std::ffi::OsString;
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use crate::engine::build::python::{locate, Located};
use crate::engine::build::{local_files, Language, Purpose};
use crate::engine::bundle::{Bundle, BundleFailure, BundleRequest, BundleResult};
use crate::engine::problem::Merged;
use crate::support::disk::files;
use crate::support::formats::lex::{self, Kind};
use crate::support::limits::{Limits, Size};
use crate::support::process::{Job, Runner};

const SCRIPT: &str = include_str!("added_folders.py");
const SCRIPT_TIME_LIMIT: Duration = Duration::from_secs(10);
const SCRIPT_MEMORY_LIMIT: Size = Size::from_mib(1024);
const SCRIPT_OUTPUT_LIMIT: Size = Size::from_mib(1);

/// The functions of Python's library that run a file which is named by its path.
const LOADERS: [&str; 4] =
    ["spec_from_file_location", "SourceFileLoader", "load_source", "run_path"];

#[derive(Default)]
pub struct SearchPath {
    /// The folders that Python searches before its installed modules.
    front: Vec<PathBuf>,
    /// The folders that Python searches after its installed modules.
    back: Vec<PathBuf>,
    /// The names of the installed modules. They are known once a file has changed `sys.path`.
    installed: HashSet<String>,
    /// The first statement that uses `sys.path`.
    pub first_change: Option<PathChange>,
    /// A statement that adds something to `sys.path` in which we cannot look for modules.
    pub unknown_change: Option<PathChange>,
}

pub struct PathChange {
    pub file: PathBuf,
    pub line: usize,
}

impl SearchPath {
    pub fn new(request: &BundleRequest, language: &Language) -> SearchPath {
        let mut front = vec![request.source.main.with_file_name("")];
        front.extend(local_files::search_folders(language, &request.builder.folder).own);
        SearchPath { front, ..SearchPath::default() }
    }

    pub fn locate(&self, name: &str) -> Option<Located> {
        // An appended folder's `heapq.py` does not hide the standard `heapq`.
        if self.back.is_empty() || self.is_installed(name) {
            return locate(name, &self.front);
        }
        locate(name, &[&self.front[..], &self.back].concat())
    }

    pub fn is_installed(&self, name: &str) -> bool {
        let top_level = name.split('.').next().unwrap_or(name);
        self.installed.contains(top_level)
    }

    /// Adds the folders that the statements on these lines of `file` add.
    pub fn follow_changes(
        &mut self,
        request: &BundleRequest,
        file: &Path,
        lines: &[usize],
    ) -> BundleResult<()> {
        let change_at = |line| Some(PathChange { file: file.to_path_buf(), line });
        if self.first_change.is_none() {
            self.first_change = change_at(lines[0]);
        }
        // The opening comment of `added_folders.py` describes its output.
        for fact in run_script(request, file, lines)?.lines() {
            let Some((kind, value)) = fact.split_once('\t') else { continue };
            match kind {
                // A zip file is on the path, and modules are only looked for in folders.
                "front" | "back" if Path::new(value).is_file() => {
                    self.unknown_change = change_at(lines[0]);
                }
                "front" => {
                    let mut front = possible_folders(value, request);
                    front.append(&mut self.front);
                    self.front = front;
                }
                "back" => self.back.extend(possible_folders(value, request)),
                "unknown" => self.unknown_change = change_at(value.parse().unwrap_or(lines[0])),
                "installed" => {
                    self.installed.insert(value.to_string());
                }
                _ => {}
            }
        }
        Ok(())
    }
}

/// The folders that an entry of `sys.path` may mean. A relative entry starts where the user runs
/// the solution, which is its own folder or the workspace.
fn possible_folders(entry: &str, request: &BundleRequest) -> Vec<PathBuf> {
    let starts = [request.source.main.with_file_name(""), request.builder.folder.clone()];
    let mut folders = Vec::new();
    for start in starts {
        let folder = files::without_dots(&start.join(entry));
        if folder.is_dir() && !folders.contains(&folder) {
            folders.push(folder);
        }
    }
    folders
}

/// Returns what `added_folders.py` prints.
fn run_script(request: &BundleRequest, file: &Path, lines: &[usize]) -> BundleResult<String> {
    // Built as a bundle, the script sees none of the user's libraries.
    let script = Bundle::of(Merged { text: SCRIPT.to_string(), ..Merged::default() });
    let limits = Limits::new(SCRIPT_TIME_LIMIT, SCRIPT_MEMORY_LIMIT, SCRIPT_OUTPUT_LIMIT);
    let purpose = Purpose { limits, debug: false, is_tool: false, is_users: false };
    let build = request.builder.build(&script.standing_for(request.source), purpose, &|| {})?;
    let program = build.map_err(BundleFailure::DidNotCompile)?.program;

    let mut arguments = vec![OsString::from(file)];
    arguments.extend(lines.iter().map(|line| OsString::from(line.to_string())));
    let folder = request.builder.session.folder()?;
    let job = Job { arguments: &arguments, ..Job::new(&program, &folder, limits) }.reading(file);
    let mut runner = Runner::new(request.builder.session)?;
    let mut running = runner.start_without_input(&job)?;
    let mut printed = io::read_to_string(&mut running).unwrap_or_default();
    if !running.finish()?.succeeded() {
        printed += &format!("\nunknown\t{}", lines[0]);
    }
    Ok(printed)
}

/// The numbers of the lines that use `sys.path`, under whatever name the file has imported it.
pub fn lines_using_sys_path(text: &str) -> Vec<usize> {
    let mut tokens = lex::python::tokens(text);
    tokens.retain(|token| token.is_code() || token.kind == Kind::Newline);
    let mut names_of_sys = vec!["sys"];
    let mut names_of_path = Vec::new();
    let mut has_path_by_star = false;
    let mut lines = Vec::new();
    for statement in tokens.split(|token| matches!(token.text, "\n" | ";")) {
        let words: Vec<&str> = statement.iter().map(|token| token.text).collect();
        if let ["from", "sys", "import", imported @ ..] = &words[..] {
            has_path_by_star |= imported.contains(&"*");
            if imported.contains(&"path") {
                names_of_path.push(alias_of("path", imported).unwrap_or("path"));
            }
            continue;
        }
        // `from sys import *` brings in `path` too, but a solution may then assign a list of its
        // own to that name.
        if words.starts_with(&["path", "="]) {
            has_path_by_star = false;
        }
        if words.contains(&"import") {
            names_of_sys.extend(alias_of("sys", &words));
        }
        for (at, token) in statement.iter().enumerate() {
            let is_use = match words[at..] {
                [module, ".", "path", ..] if names_of_sys.contains(&module) => true,
                // This is the end of `__import__("sys").path`.
                ["'sys'" | "\"sys\"", ")", ".", "path", ..] => true,
                ["addsitedir", "(", ..] => true,
                // A bare `path` counts after `from sys import path`, but `os.path` does not.
                [name, ..] => {
                    let means_sys_path =
                        names_of_path.contains(&name) || (has_path_by_star && name == "path");
                    means_sys_path && !words[..at].ends_with(&["."])
                }
                [] => false,
            };
            if is_use {
                lines.push(token.line);
            }
        }
    }
    lines.dedup();
    lines
}

/// Whether the code changes its working folder, which moves every relative entry of `sys.path`.
pub fn changes_working_folder(text: &str) -> bool {
    lex::python::tokens(text).iter().any(|token| token.text == "chdir")
}

/// Finds the `b` of `name as b` among the words of an import.
fn alias_of<'a>(name: &str, words: &[&'a str]) -> Option<&'a str> {
    let renaming = words.windows(3).find(|three| three[0] == name && three[1] == "as")?;
    Some(renaming[2])
}

/// The file that the code runs with no `import`, as in `exec(open("lib.py").read())`.
pub fn file_loaded_by_path(text: &str) -> Option<&str> {
    let tokens = lex::python::tokens(text);
    let has_word = |word: &str| tokens.iter().any(|token| token.text == word);
    let executes_file = has_word("exec") && (has_word("open") || has_word("read_text"));
    if !executes_file && !LOADERS.into_iter().any(has_word) {
        return None;
    }
    let literals = tokens.iter().filter(|token| token.kind == Kind::Literal);
    let mut contents = literals.map(|literal| literal.text.trim_matches(['"', '\'']));
    // The extension alone, which the importer in a bundle contains, names no file.
    contents.find(|content| content.ends_with(".py") && *content != ".py")
}
