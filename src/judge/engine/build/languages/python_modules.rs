//! Which modules a Python file imports, and where they are.

use std::path::{Path, PathBuf};

use crate::support::disk::files;
use crate::support::formats::lex::{self, Kind};

pub struct Located {
    /// The folder of libraries that it is in.
    pub root: PathBuf,
    /// Its source, its C extension, or the folder of a package that has no `__init__.py`.
    pub path: PathBuf,
    pub is_package: bool,
}

/// Every dotted name that may be a module which the text imports, parents included. `package` is
/// the one that it is in.
pub fn imports(text: &str, package: &str) -> Vec<String> {
    let (mut tokens, mut names, mut depth) = (lex::python::tokens(text), Vec::new(), 0);
    tokens.retain(|token| {
        depth += i32::from(token.text == "(") - i32::from(token.text == ")");
        token.is_code() || (token.kind == Kind::Newline && depth <= 0)
    });
    let words: Vec<&str> = tokens.iter().map(|token| token.text).collect();
    let literal = |word: &str| {
        word.strip_prefix(['"', '\'']).map(|it| it.trim_end_matches(['"', '\'']).to_string())
    };
    for statement in words.split(|word| matches!(*word, "\n" | ";" | ":")) {
        let (from, listed) = match (statement, statement.iter().position(|word| *word == "import"))
        {
            (["import", listed @ ..], _) => (String::new(), listed),
            (["from", ..], Some(at)) => {
                (absolute(&statement[1..at].concat(), package), &statement[at + 1..])
            }
            // `from package import *` imports the modules that this names.
            (["__all__", rest @ ..], _) => {
                names.extend(
                    rest.iter().filter_map(|it| literal(it)).map(|it| format!("{package}.{it}")),
                );
                continue;
            }
            _ => {
                let calls = statement
                    .windows(3)
                    .filter(|it| matches!(it[0], "import_module" | "__import__"));
                names.extend(
                    calls.filter_map(|call| literal(call[2])).map(|it| absolute(&it, package)),
                );
                continue;
            }
        };
        for item in listed.split(|word| *word == ",") {
            let parts = item
                .iter()
                .take_while(|word| **word != "as")
                .filter(|word| !"()*".contains(**word));
            names.push(format!("{from}.{}", String::from_iter(parts.copied())));
        }
    }
    let names = names.iter().map(|name| name.trim_matches('.'));
    let with_parents = |name: &str| {
        Vec::from_iter(
            name.match_indices('.').map(|(at, _)| &name[..at]).chain([name]).map(String::from),
        )
    };
    let is_name = |name: &String| {
        name.split('.').all(|it| !it.is_empty() && it.chars().all(lex::is_word_part))
    };
    names.flat_map(with_parents).filter(is_name).collect()
}

/// In `a.b`, the name `..c` means `a.c`.
fn absolute(name: &str, package: &str) -> String {
    let rest = name.trim_start_matches('.');
    match name.len() - rest.len() {
        0 => name.to_string(),
        dots => format!("{}.{rest}", package.rsplitn(dots, '.').last().unwrap_or_default())
            .trim_end_matches('.')
            .to_string(),
    }
}

/// As Python does it: code in any of the folders wins over a folder that only has the name.
pub fn locate(name: &str, roots: &[PathBuf]) -> Option<Located> {
    let mut places: Vec<(&PathBuf, PathBuf)> =
        roots.iter().map(|root| (root, root.clone())).collect();
    let mut found = None;
    for part in name.split('.') {
        let mut candidates: Vec<_> = places
            .iter()
            .filter_map(|(root, folder)| Some((*root, module_in(folder, part)?)))
            .collect();
        if let Some(code) = candidates.iter().find(|(_, path)| path.is_file()) {
            candidates = vec![code.clone()];
        }
        places = candidates
            .iter()
            .flat_map(|(root, path)| folders_of(path).into_iter().map(|it| (*root, it)))
            .collect();
        let (root, path) = candidates.into_iter().next()?;
        found = Some(Located { root: root.clone(), path, is_package: !places.is_empty() });
    }
    found
}

fn module_in(folder: &Path, name: &str) -> Option<PathBuf> {
    let sources = [folder.join(name).join("__init__.py"), folder.join(format!("{name}.py"))];
    let is_extension = |path: &PathBuf| {
        matches!(&*files::extension(path), "so" | "pyd")
            && files::name(path).split('.').next() == Some(name)
    };
    (sources.into_iter().find(|path| path.is_file()))
        .or_else(|| folder.read_dir().ok()?.flatten().map(|entry| entry.path()).find(is_extension))
        .or(Some(folder.join(name)).filter(|path| path.is_dir()))
}

/// Where a package's modules are. One that extends its `__path__` may have them in any subfolder.
fn folders_of(module: &Path) -> Vec<PathBuf> {
    if !module.ends_with("__init__.py") {
        return Vec::from_iter(module.is_dir().then(|| module.to_path_buf()));
    }
    let folder = module.with_file_name("");
    let is_extended = std::fs::read_to_string(module).is_ok_and(|text| text.contains("__path__"));
    let below = files::list(&folder)
        .unwrap_or_default()
        .into_iter()
        .filter(|it| is_extended && it.is_dir());
    [folder.clone()].into_iter().chain(below).collect()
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
