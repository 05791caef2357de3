//! `task.md`, which holds a statement in several languages, with placeholders such as `@{lang.en}`.

use super::LibraryCheckerPackage;
use crate::engine::problem::About;
use crate::support::disk::files;
use crate::support::error::Result;
use crate::support::formats::document::{with_plain_formulas, FormulasInCode};

const MARKDOWN_ESCAPES: [(&str, &str); 5] =
    [(r"\_", "_"), (r"\*", "*"), (r"\[", "["), (r"\]", "]"), (r"\\#", r"\#")];

pub fn add(package: &LibraryCheckerPackage, about: &mut About) -> Result<()> {
    let name = files::name(&package.real_folder);
    if let Some(title) = &package.info.title {
        about.title = Some(with_plain_formulas(title, FormulasInCode::Nowhere));
    }
    about.url = Some(format!("https://judge.yosupo.jp/problem/{name}"));
    about.statement = package.bounds.file(package.folder.join("task.md"))?;
    about.statement_filter = Some(in_english);
    about.formulas_in_code = FormulasInCode::Everywhere;
    for param in &package.info.params {
        let placeholder = format!("@{{param.{}}}", param.name);
        about.statement_values.push((placeholder, param.in_statement.clone()));
    }
    Ok(())
}

/// A line that ends in a placeholder: `## @{keyword.input}` has `## `, `keyword` and `input`.
struct Placeholder<'a> {
    before: &'a str,
    kind: &'a str,
    name: &'a str,
}

impl Placeholder<'_> {
    fn at_end_of(line: &str) -> Option<Placeholder<'_>> {
        let (before, rest) = line.split_once("@{")?;
        let (kind, name) = rest.strip_suffix('}')?.split_once('.')?;
        Some(Placeholder { before, kind, name })
    }
}

/// The English text as plain Markdown. The samples are left out, since they are shown after it.
fn in_english(markdown: &str) -> String {
    let mut text = String::new();
    let mut is_shown = true;
    for line in markdown.lines().map(str::trim_end) {
        let plain_line = match Placeholder::at_end_of(line) {
            Some(Placeholder { kind: "lang", name, .. }) => {
                is_shown = name == "en" || name == "end";
                continue;
            }
            Some(Placeholder { kind: "example", .. }) => continue,
            Some(Placeholder { kind: "keyword", name: "sample", .. }) => continue,
            Some(Placeholder { kind: "keyword", before, name }) => {
                format!("{before}{}", capitalised(name))
            }
            _ => with_unescaped_formulas(&line.replace("~~~", "```")),
        };
        if is_shown {
            text += &plain_line;
            text.push('\n');
        }
    }
    text
}

/// The site reads the Markdown before the formulas in it, so `$a\_i$` there means `$a_i$`.
fn with_unescaped_formulas(line: &str) -> String {
    let mut pieces: Vec<String> = line.split('$').map(String::from).collect();
    for formula in pieces.iter_mut().skip(1).step_by(2) {
        for (escaped, plain) in MARKDOWN_ESCAPES {
            *formula = formula.replace(escaped, plain);
        }
    }
    pieces.join("$")
}

fn capitalised(word: &str) -> String {
    let mut letters = word.chars();
    let Some(initial) = letters.next() else { return String::new() };
    format!("{}{}", initial.to_ascii_uppercase(), letters.as_str())
}
