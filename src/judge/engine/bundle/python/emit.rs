//! Writes a Python bundle: the importer, the modules as strings, and then the solution.

use std::collections::BTreeMap;
use std::path::Path;

use super::modules::PythonModule;
use crate::engine::bundle::is_notice;
use crate::engine::bundle::writer::{CodeLayout, Writer};
use crate::engine::problem::Merged;
use crate::support::disk::files;
use crate::support::formats::lex::{self, Kind, Token};

/// The importer goes third in `sys.meta_path`: after the finders of the built-in and the frozen
/// modules, and before the finder that looks at the disk.
///
/// A package with no `__init__.py` has the source `None`. As in Python, it gives way to an
/// installed module, so that a folder with `math/gcd.py` does not hide the standard `math`.
const IMPORTER: &str = "\
def _install(modules):
    import sys
    from importlib.machinery import ModuleSpec, PathFinder

    class Importer:
        def find_spec(self, name, path=None, target=None):
            if name not in modules:
                return None
            is_package, source = modules[name]
            installed = source is None and PathFinder.find_spec(name, path)
            if installed and installed.has_location:
                return installed
            return ModuleSpec(name, self, is_package=is_package)

        def create_module(self, spec):
            return None

        def exec_module(self, module):
            is_package, source = modules[module.__name__]
            module.__file__ = module.__name__.replace('.', '/') + '/__init__' * is_package + '.py'
            exec(compile(source or '', module.__file__, 'exec'), module.__dict__)

    sys.meta_path.insert(2, Importer())

";

/// Writes the bundle. `solution` is the text of the file at the path `main`.
pub fn write(
    main: &Path,
    solution: &str,
    modules: &BTreeMap<String, PythonModule>,
    layout: CodeLayout,
) -> Merged {
    let (opening, rest) = solution.split_at(end_of_opening(solution));
    let mut writer = Writer::default();
    writer.locate(main, 1);
    writer.push(opening);

    writer.heading("#", "the libraries; the solution is at the end");
    writer.push(IMPORTER);
    writer.line("_install({");
    for (name, module) in modules {
        // The line that opens the string counts as line 0, so the module's text starts at line 1.
        writer.locate(module.path.as_deref().unwrap_or(main), 0);
        if module.path.is_none() {
            writer.line(&format!("'{name}': (True, None),"));
            continue;
        }
        let is_package = if module.is_package { "True" } else { "False" };
        writer.line(&format!("'{name}': ({is_package}, '''\\"));
        let text = match layout {
            CodeLayout::Original => module.text.clone(),
            CodeLayout::Compact => compacted(&module.text),
        };
        writer.push(&text.replace('\\', r"\\").replace("'''", r"\'\'\'"));
        writer.line("'''),");
    }
    writer.line("})\ndel _install\n");

    writer.heading("#", &format!("the solution, {}", files::name(main)));
    writer.locate(main, 1 + opening.matches('\n').count());
    writer.push(rest);
    writer.merged
}

/// The length in bytes of the lines that must stay first in a file, above our importer. Those are a
/// `#!` line, a docstring, and imports `from __future__`.
fn end_of_opening(text: &str) -> usize {
    let mut end = 0;
    let mut open_brackets = 0;
    let mut statement = Vec::new();
    for token in lex::python::tokens(text) {
        open_brackets += bracket_change(&token);
        if token.is_code() {
            statement.push(token);
        }
        if token.kind != Kind::Newline || open_brackets != 0 {
            continue;
        }
        let must_stay_first = match statement[..] {
            [] => token.line == 1 && text.starts_with("#!"),
            [only] => only.kind == Kind::Literal,
            [_, second, ..] => second.text == "__future__",
        };
        if must_stay_first {
            end = token.offset + 1;
        } else if !statement.is_empty() {
            break;
        }
        statement.clear();
    }
    end
}

/// Indents each level by one space, and removes the comments of a module that has no notice. Every
/// line keeps its number.
fn compacted(text: &str) -> String {
    let tokens = lex::python::tokens(text);
    let keeps_comments =
        tokens.iter().any(|token| token.kind == Kind::Comment && is_notice(token.text));
    let mut compact = String::new();
    // The original indentation of each block that is open, the outermost first.
    let mut block_indents = vec![0];
    let mut open_brackets = 0;
    for line in tokens.split_inclusive(|token| token.kind == Kind::Newline) {
        let (indent, rest) = split_indent(line);
        // Between brackets, indentation means nothing.
        if open_brackets == 0 && rest.iter().any(Token::is_code) {
            block_indents.retain(|&outer| outer < indent);
            compact += &" ".repeat(block_indents.len());
            block_indents.push(indent);
        }
        for token in rest {
            open_brackets += bracket_change(token);
            if keeps_comments || token.kind != Kind::Comment {
                compact += token.text;
            }
        }
    }
    compact
}

/// The width of a line's indentation, and the tokens after it.
fn split_indent<'a>(line: &'a [Token<'a>]) -> (usize, &'a [Token<'a>]) {
    match line {
        // A backslash that joins two lines is also a `Space` token, but it is not indentation.
        [first, rest @ ..] if first.kind == Kind::Space && !first.text.starts_with('\\') => {
            (first.text.len(), rest)
        }
        _ => (0, line),
    }
}

/// How a token changes the number of open brackets.
fn bracket_change(token: &Token) -> i32 {
    match token.text {
        "(" | "[" | "{" => 1,
        ")" | "]" | "}" => -1,
        _ => 0,
    }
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
