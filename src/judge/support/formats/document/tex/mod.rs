//! Reads a statement in LaTeX, as Kattis, BAPCtools, Polygon and the olympiads write it.
//!
//! [`expansion`] first removes the statement's own macros. The reader then takes each group and each
//! environment as a slice of the text, and reads that in turn. A command that it does not know is
//! shown as it was written, and so is all that lies deeper than [`DEEPEST`].

mod accents;
mod commands;
mod conditions;
mod definition;
mod environments;
mod expansion;
mod label;
mod lists;
mod macros;
mod pictures;
mod references;
mod skipping;
mod syntax;
mod table;
mod vocabulary;

pub use expansion::Expander;

use super::builder::{Builder, Container};
use super::{Document, Mark, Samples};
use crate::support::formats::formula::Placement;
use crate::support::formats::scanner::Scanner;
use crate::support::formats::DEEPEST;
use lists::Lists;
use pictures::Pictures;
use references::References;

/// What TeX joins into one character, the longest first.
const LIGATURES: [(&str, &str); 9] = [
    ("---", "—"),
    ("\"---", "—"),
    ("--", "–"),
    ("``", "“"),
    ("''", "”"),
    ("<<", "«"),
    (">>", "»"),
    ("`", "‘"),
    ("'", "’"),
];
const SPECIAL_SIGNS: &str = "\\{}$~\n-`'\"<>";

/// The files around a statement. Each name is a path from the statement's folder.
pub trait TexFiles {
    /// The text that `\input` reads. The name may lack `.tex`.
    fn text(&self, name: &str) -> Option<String>;
    fn has_picture(&self, name: &str) -> bool;
    /// The statement as a PDF, which has the drawings that the reader leaves out.
    fn pdf_name(&self) -> Option<String>;
}

/// For TeX that stands alone, such as a title.
pub struct NoFiles;

impl TexFiles for NoFiles {
    fn text(&self, _name: &str) -> Option<String> {
        None
    }

    fn has_picture(&self, _name: &str) -> bool {
        false
    }

    fn pdf_name(&self) -> Option<String> {
        None
    }
}

struct Reader<'a> {
    builder: Builder,
    pictures: Pictures<'a>,
    references: References,
    lists: Lists,
    samples: Samples,
    /// How many groups and environments are being read inside each other.
    depth: usize,
}

pub fn read(tex: &str, files: &dyn TexFiles, samples: Samples) -> Document {
    let expanded = Expander::new(files).expand(&skipping::without_comments(tex));
    let mut reader = Reader::run(&expanded, files, samples, References::default());
    // A `\ref` may come before its `\label`, so such a text is read twice, as LaTeX does.
    if reader.references.are_used() {
        reader = Reader::run(&expanded, files, samples, reader.references.for_second_run());
    }
    reader.builder.finish()
}

impl<'a> Reader<'a> {
    fn run(
        tex: &str,
        files: &'a dyn TexFiles,
        samples: Samples,
        references: References,
    ) -> Reader<'a> {
        let pictures = Pictures::new(files, tex);
        let mut reader = Reader {
            builder: Builder::new(),
            pictures,
            references,
            lists: Lists::default(),
            samples,
            depth: 0,
        };
        match tex.split_once("\\begin{document}") {
            Some((_preamble, rest)) => {
                reader.group(syntax::environment_body(&mut Scanner::new(rest), "document"));
            }
            None => reader.group(tex),
        }
        reader
    }

    /// Reads a text whose changes of font end with it.
    fn group(&mut self, tex: &str) {
        if self.depth == DEEPEST {
            return self.source(tex);
        }
        let marks = self.builder.marks();
        self.depth += 1;
        let mut scanner = Scanner::new(tex);
        while !scanner.is_at_end() {
            self.step(&mut scanner);
        }
        self.depth -= 1;
        self.builder.set_marks(marks);
    }

    fn marked_group(&mut self, mark: Mark, tex: &str) {
        let marks = self.builder.marks();
        self.builder.add_mark(mark);
        self.group(tex);
        self.builder.set_marks(marks);
    }

    fn contained_group(&mut self, container: Container, tex: &str) {
        let depth = self.builder.open(container);
        self.group(tex);
        self.builder.close_to(depth);
    }

    /// Shows TeX as it was written.
    fn source(&mut self, tex: &str) {
        self.builder.marked(Mark::Source, &tex.replace('\n', " "));
    }

    /// Reads one command, group, formula or run of text.
    fn step(&mut self, scanner: &mut Scanner) {
        if scanner.eat("\\") {
            self.command(scanner);
        } else if scanner.eat("{") {
            self.group(syntax::until(scanner, "}"));
        } else if scanner.eat("$$") {
            self.builder.formula(syntax::until(scanner, "$$"), Placement::Display);
        } else if scanner.eat("$") {
            self.builder.formula(syntax::until(scanner, "$"), Placement::Inline);
        } else if scanner.eat("~") {
            self.builder.verbatim("\u{a0}");
        } else if scanner.eat("\n") {
            if scanner.take_while(|c| c.is_ascii_whitespace()).contains('\n') {
                self.builder.end_paragraph();
            } else {
                self.builder.text(" ");
            }
        } else if !scanner.eat("}") {
            self.words(scanner);
        }
    }

    fn words(&mut self, scanner: &mut Scanner) {
        let words = scanner.take_while(|c| !SPECIAL_SIGNS.contains(c));
        if !words.is_empty() {
            return self.builder.text(words);
        }
        // A typewriter font has no ligatures, and `--` in an output is two hyphens.
        let is_code = self.builder.has_mark(&Mark::Typewriter);
        // The one in `Ann's` stays as a keyboard has it, so that a search finds the word.
        let after_quote = scanner.rest().strip_prefix('\'').unwrap_or_default();
        let is_apostrophe = after_quote.starts_with(char::is_alphabetic);
        if !is_code && !is_apostrophe {
            for (written, joined) in LIGATURES {
                if scanner.eat(written) {
                    return self.builder.verbatim(joined);
                }
            }
        }
        self.builder.verbatim(scanner.take(1));
    }
}
