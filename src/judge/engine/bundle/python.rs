//! Python: each module that is imported goes in as text, behind a small importer. So every module
//! keeps its own namespace, and runs when it would have run.

use std::collections::BTreeMap;
use std::path::PathBuf;

use super::writer::Writer;
use super::{read, Bundle, Bundled, Failure, Request};
use crate::engine::build::python::{imports, locate, Located};
use crate::engine::build::{local_files, Language};
use crate::support::disk::files;
use crate::support::error::shown;
use crate::support::formats::lex::{self, Kind};

/// It stands where Python would look at the disk: after the built-in and the frozen modules.
const IMPORTER: &str = "\
def _install(modules):
    import sys
    from importlib.machinery import ModuleSpec

    class Importer:
        def find_spec(self, name, path=None, target=None):
            if name in modules:
                return ModuleSpec(name, self, is_package=modules[name][0])

        def create_module(self, spec):
            return None

        def exec_module(self, module):
            is_package, source = modules[module.__name__]
            module.__file__ = module.__name__.replace('.', '/') + '/__init__' * is_package + '.py'
            exec(compile(source, module.__file__, 'exec'), module.__dict__)

    sys.meta_path.insert(2, Importer())

";

struct Module {
    /// None for a package that is only a folder.
    path: Option<PathBuf>,
    text: String,
    is_package: bool,
}

pub fn bundle(request: &Request, language: &Language) -> Bundled<Bundle> {
    let (main, folder) = (&request.source.main, &request.builder.folder);
    let roots =
        [vec![main.with_file_name("")], local_files::search_folders(language, folder).own].concat();
    let text = read(main)?;
    let (mut modules, mut search) = (BTreeMap::new(), Vec::new());
    let mut wanted = imports(&text, "");
    while let Some(name) = wanted.pop() {
        let Some(Located { root, path, is_package }) =
            locate(&name, &roots).filter(|_| !modules.contains_key(&name))
        else {
            continue;
        };
        if request.is_provided(&name) {
            search.extend((!search.contains(&root)).then_some(root));
            continue;
        } else if path.is_file() && files::extension(&path) != "py" {
            return Err(Failure::Refused(format!(
                "it imports {name}, and {} is a C extension, which cannot be bundled; if the judge has it, list it under `provides` in dojang.toml",
                shown(&path)
            )));
        }
        let path = Some(path).filter(|path| path.is_file());
        let text = path.as_deref().map(read).transpose()?.unwrap_or_default();
        let parent = name.rsplit_once('.').map_or("", |(parent, _)| parent);
        wanted.extend(imports(&text, if is_package { &name } else { parent }));
        modules.insert(name, Module { path, text, is_package });
    }
    // A mere folder loses to a standard module of its name, unless something in it is used.
    let files: Vec<String> = modules
        .iter()
        .filter(|(_, it)| it.path.is_some())
        .map(|(name, _)| format!("{name}."))
        .collect();
    modules.retain(|name, _| files.iter().any(|it| it.starts_with(&format!("{name}."))));
    if modules.is_empty() {
        return Ok(Bundle { search, ..Bundle::unchanged(request.source)? });
    }

    let (opening, rest) = text.split_at(end_of_opening(&text));
    let merged = request.fit(|is_compact| {
        let mut writer = Writer::default();
        writer.locate(main, 1);
        writer.push(opening);
        writer.heading("#", "the libraries; the solution is at the end");
        writer.push(IMPORTER);
        writer.line("_install({");
        for (name, Module { path, text, is_package }) in &modules {
            writer.locate(path.as_ref().unwrap_or(main), 0);
            writer
                .line(&format!("'{name}': ({}, '''\\", if *is_package { "True" } else { "False" }));
            let text = if is_compact { compacted(text) } else { text.clone() };
            writer.push(&text.replace('\\', r"\\").replace("'''", r"\'\'\'"));
            writer.line("'''),");
        }
        writer.line("})\ndel _install\n");
        writer.heading("#", &format!("the solution, {}", files::name(main)));
        writer.locate(main, 1 + opening.matches('\n').count());
        writer.push(rest);
        Ok(writer.merged)
    })?;
    Ok(Bundle { search, ..Bundle::of(merged) })
}

/// The length of what must stay first: a `#!` line, a docstring and `from __future__`.
fn end_of_opening(text: &str) -> usize {
    let (mut end, mut depth, mut words) = (0, 0, Vec::new());
    for token in lex::python::tokens(text) {
        depth += i32::from(token.text == "(") - i32::from(token.text == ")");
        words.extend(token.is_code().then_some(token));
        if token.kind == Kind::Newline && depth == 0 {
            match std::mem::take(&mut words)[..] {
                [] if token.line > 1 || !text.starts_with("#!") => {}
                [] => end = token.offset + 1,
                [only] if only.kind == Kind::Literal => end = token.offset + 1,
                [_, second, ..] if second.text == "__future__" => end = token.offset + 1,
                _ => break,
            }
        }
    }
    end
}

/// One space for each four of indentation, and no comments but notices. No line moves.
fn compacted(text: &str) -> String {
    let tokens = lex::python::tokens(text);
    let has_notice = tokens.iter().any(|it| it.kind == Kind::Comment && super::is_notice(it.text));
    let (mut compact, mut levels, mut depth) = (String::new(), vec![0], 0);
    for line in tokens.split_inclusive(|token| token.kind == Kind::Newline) {
        let indent = if line[0].kind == Kind::Space && !line[0].text.starts_with('\\') {
            line[0].text.len()
        } else {
            0
        };
        if depth == 0 && line.iter().any(|token| token.is_code()) {
            levels.retain(|&level| level < indent);
            compact += &" ".repeat(levels.len());
            levels.push(indent);
        }
        for token in &line[usize::from(indent > 0)..] {
            if token.kind == Kind::Sign {
                depth +=
                    i32::from("([{".contains(token.text)) - i32::from(")]}".contains(token.text));
            }
            compact += if token.kind == Kind::Comment && !has_notice { "" } else { token.text };
        }
    }
    compact
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn compact_code_keeps_its_blocks_and_its_strings() {
        let text =
            "def f(a,\n      b):\n    if a:  # c\n        return '''\n    x'''\n\n    return b\n";
        assert_eq!(
            compacted(text),
            "def f(a,\nb):\n if a:  \n  return '''\n    x'''\n\n return b\n"
        );
    }
}
