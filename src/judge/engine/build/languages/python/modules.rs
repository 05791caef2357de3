//! Which modules a Python file imports, and where they are. This reads the text and runs nothing.

use std::fs;
use std::path::{Path, PathBuf};

use crate::support::disk::files;
use crate::support::formats::lex::{self, Kind};

const PACKAGE_FILE: &str = "__init__.py";
/// A module of a package may import from its own folder, and from the two folders above that.
const ENCLOSING_FOLDERS_SEARCHED: usize = 3;

/// Where a module was found.
pub struct Located {
    /// The folder of libraries that it is in.
    pub root: PathBuf,
    /// Its source, its C extension, or the folder of a package that has no `__init__.py`.
    pub path: PathBuf,
    pub is_package: bool,
}

/// The user's modules that the text of `file` may import. `search` holds the folders of libraries.
pub fn imported_files(text: &str, file: &Path, search: &[PathBuf]) -> Vec<PathBuf> {
    let enclosing_folders = file.ancestors().skip(1).take(ENCLOSING_FOLDERS_SEARCHED);
    let mut roots: Vec<PathBuf> = enclosing_folders.map(PathBuf::from).collect();
    roots.extend_from_slice(search);
    // The file's package is not known. A relative import is found through the roots above.
    let package = "";
    let names = imports(text, package);
    names.iter().filter_map(|name| locate(name, &roots)).map(|module| module.path).collect()
}

/// Every dotted name that may be a module which the text imports, each after its parents.
/// `package` is the package that the text is in.
///
/// `from a import b` gives `a` and `a.b`, although `b` may turn out to be only a function.
pub fn imports(text: &str, package: &str) -> Vec<String> {
    let words = words_of(text);
    let mut names = Vec::new();
    for statement in words.split(|word| matches!(*word, "\n" | ";" | ":")) {
        for name in imported_by(statement, package) {
            names.extend(with_parents(name.trim_matches('.')));
        }
    }
    names.retain(|name| is_dotted_name(name));
    names
}

/// The tokens of the code, with each line break that is not inside parentheses.
fn words_of(text: &str) -> Vec<&str> {
    let mut words = Vec::new();
    let mut open_parentheses = 0;
    for token in lex::python::tokens(text) {
        match token.text {
            "(" => open_parentheses += 1,
            ")" => open_parentheses -= 1,
            _ => {}
        }
        if token.is_code() || (token.kind == Kind::Newline && open_parentheses <= 0) {
            words.push(token.text);
        }
    }
    words
}

/// The names may have a stray dot at either end.
fn imported_by(statement: &[&str], package: &str) -> Vec<String> {
    let import_keyword = statement.iter().position(|word| *word == "import");
    match (statement, import_keyword) {
        (["import", list @ ..], _) => listed_names("", list),
        (["from", ..], Some(keyword)) => {
            let parent = absolute(&statement[1..keyword].concat(), package);
            listed_names(&parent, &statement[keyword + 1..])
        }
        // `from package import *` imports the modules that the package's `__all__` names.
        (["__all__", rest @ ..], _) => {
            let members = rest.iter().filter_map(|word| string_contents(word));
            members.map(|member| format!("{package}.{member}")).collect()
        }
        _ => imported_by_calls(statement, package),
    }
}

/// With the parent `p`, the list `(a as b, c.d)` gives `p.a` and `p.c.d`.
fn listed_names(parent: &str, list: &[&str]) -> Vec<String> {
    let mut names = Vec::new();
    for item in list.split(|word| *word == ",") {
        let before_alias = item.iter().copied().take_while(|word| *word != "as");
        let name: String = before_alias.filter(|word| !matches!(*word, "(" | ")" | "*")).collect();
        names.push(format!("{parent}.{name}"));
    }
    names
}

/// Finds calls such as `import_module("a")`.
fn imported_by_calls(statement: &[&str], package: &str) -> Vec<String> {
    let mut names = Vec::new();
    for window in statement.windows(3) {
        let ["import_module" | "__import__", _parenthesis, argument] = window else { continue };
        if let Some(name) = string_contents(argument) {
            names.push(absolute(name, package));
        }
    }
    names
}

/// Whether the text imports a module whose name it works out while it runs, as
/// `import_module(name)` does. [`imports`] cannot list such a module.
pub fn imports_by_computed_name(text: &str) -> bool {
    for window in words_of(text).windows(4) {
        let ["import_module" | "__import__", "(", argument, next] = window else { continue };
        let is_plain_string = string_contents(argument).is_some() && matches!(*next, ")" | ",");
        if !is_plain_string {
            return true;
        }
    }
    false
}

/// What is between the quotes, if the word is a string.
fn string_contents(word: &str) -> Option<&str> {
    const QUOTES: [char; 2] = ['"', '\''];
    Some(word.strip_prefix(QUOTES)?.trim_end_matches(QUOTES))
}

/// Resolves a relative name. In the package `a.b`, `.c` means `a.b.c`, and `..c` means `a.c`.
fn absolute(name: &str, package: &str) -> String {
    let rest = name.trim_start_matches('.');
    let leading_dots = name.len() - rest.len();
    if leading_dots == 0 {
        return name.to_string();
    }
    // Each dot after the first takes one part off the end of the package's name.
    let parent = package.rsplitn(leading_dots, '.').last().unwrap_or_default();
    format!("{parent}.{rest}").trim_end_matches('.').to_string()
}

/// `a.b.c` gives `a`, `a.b` and `a.b.c`.
fn with_parents(name: &str) -> Vec<String> {
    let mut names = Vec::new();
    for (dot, _) in name.match_indices('.') {
        names.push(name[..dot].to_string());
    }
    names.push(name.to_string());
    names
}

fn is_dotted_name(name: &str) -> bool {
    name.split('.').all(|part| !part.is_empty() && part.chars().all(lex::is_word_part))
}

/// A file or a folder, with the folder of libraries that it is under.
struct RootedPath<'a> {
    root: &'a Path,
    path: PathBuf,
}

/// Finds a module under the folders `roots`, one part of its dotted name at a time.
pub fn locate(name: &str, roots: &[PathBuf]) -> Option<Located> {
    let mut folders: Vec<RootedPath> =
        roots.iter().map(|root| RootedPath { root, path: root.clone() }).collect();
    let mut located = None;
    for part in name.split('.') {
        let found = find_in_folders(&folders, part);
        folders = Vec::new();
        for module in &found {
            for path in submodule_folders(&module.path) {
                folders.push(RootedPath { root: module.root, path });
            }
        }
        let first = found.into_iter().next()?;
        let is_package = !folders.is_empty();
        located = Some(Located { root: first.root.to_path_buf(), path: first.path, is_package });
    }
    located
}

/// As in Python, the first file of code wins. If there is none, all the folders of that name
/// together make a namespace package.
fn find_in_folders<'a>(folders: &[RootedPath<'a>], name: &str) -> Vec<RootedPath<'a>> {
    let mut namespace = Vec::new();
    for folder in folders {
        if let Some(path) = code_of_module(&folder.path, name) {
            return vec![RootedPath { root: folder.root, path }];
        }
        let path = folder.path.join(name);
        if path.is_dir() {
            namespace.push(RootedPath { root: folder.root, path });
        }
    }
    namespace
}

/// A package's `__init__.py`, a source file, or a C extension.
fn code_of_module(folder: &Path, name: &str) -> Option<PathBuf> {
    for source in [folder.join(name).join(PACKAGE_FILE), folder.join(format!("{name}.py"))] {
        if source.is_file() {
            return Some(source);
        }
    }
    let mut paths = folder.read_dir().ok()?.flatten().map(|entry| entry.path());
    paths.find(|path| is_c_extension(path, name))
}

/// The module `fast` may be in `fast.cpython-312-x86_64-linux-gnu.so`.
fn is_c_extension(path: &Path, module: &str) -> bool {
    matches!(files::extension(path).as_str(), "so" | "pyd")
        && files::name(path).split('.').next() == Some(module)
}

/// Where a package's modules are. There are none for a module that is not a package.
fn submodule_folders(module: &Path) -> Vec<PathBuf> {
    if module.is_dir() {
        return vec![module.to_path_buf()];
    }
    if !module.ends_with(PACKAGE_FILE) {
        return Vec::new();
    }
    let package_folder = module.with_file_name("");
    let mut folders = vec![package_folder.clone()];
    // A package that extends its `__path__` may have modules in any of its subfolders.
    if fs::read_to_string(module).is_ok_and(|text| text.contains("__path__")) {
        let entries = files::list(&package_folder).unwrap_or_default();
        folders.extend(entries.into_iter().filter(|path| path.is_dir()));
    }
    folders
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_form_of_import_is_followed() {
        for (text, names) in [
            ("import a.b as c, d", "a a.b d"),
            ("if x: from a import (b,\n  c as d); y = 'import z'", "a a.b a a.c"),
            ("from ..e import *  # import z", "p p.e"),
            ("from . import f", "p p.q p.q.f"),
            ("m = importlib.import_module('g')", "g"),
        ] {
            assert_eq!(imports(text, "p.q").join(" "), names, "{text}");
        }
    }
}
