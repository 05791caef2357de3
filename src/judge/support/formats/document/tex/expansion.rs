//! The first pass over TeX. It removes definitions, expands the statement's own macros,
//! and puts in the files of `\input`. Formulas get the same treatment as text.
//!
//! A macro that passes a bound stays as it was written, so the reader shows its name. A definition
//! holds to the end of the text, even if it was made inside braces.

use super::conditions::Conditions;
use super::definition::{append, Definition};
use super::macros::Macros;
use super::skipping::{skip_verbatim, without_comments};
use super::{syntax, TexFiles};
use crate::support::formats::scanner::Scanner;
use crate::support::formats::DEEPEST;

/// How many bytes all expansions and files together may produce. A step counts as some bytes too.
const MOST_BYTES: usize = 2 << 20;
const BYTES_PER_STEP: usize = 16;
/// The most that one use of a macro may produce, with all the macros inside it.
const MOST_BYTES_PER_USE: usize = 64 << 10;
const MOST_FILES: usize = 64;

/// An expansion has passed a bound.
struct TooLarge;

pub struct Expander<'a> {
    files: &'a dyn TexFiles,
    files_read: usize,
    macros: Macros,
    conditions: Conditions,
    output: String,
    bytes_spent: usize,
    /// While a macro is being expanded, how high `bytes_spent` may go.
    limit_of_use: Option<usize>,
}

impl<'a> Expander<'a> {
    pub fn new(files: &'a dyn TexFiles) -> Expander<'a> {
        Expander {
            files,
            files_read: 0,
            macros: Macros::default(),
            conditions: Conditions::default(),
            output: String::new(),
            bytes_spent: 0,
            limit_of_use: None,
        }
    }

    /// What this text defines holds for the texts after it too.
    pub fn expand(&mut self, tex: &str) -> String {
        // Only the inside of a macro can fail.
        let _ = self.text(tex, 0);
        std::mem::take(&mut self.output)
    }

    fn text(&mut self, tex: &str, depth: usize) -> Result<(), TooLarge> {
        let mut scanner = Scanner::new(tex);
        loop {
            append(&mut self.output, scanner.take_while(|c| c != '\\'));
            let start = scanner.offset();
            if !scanner.eat("\\") {
                return Ok(());
            }
            let output_length = self.output.len();
            if let Err(error) = self.command(&mut scanner, depth) {
                if self.limit_of_use.is_some() {
                    return Err(error);
                }
                self.output.truncate(output_length);
                self.output += scanner.since(start);
            }
        }
    }

    fn command(&mut self, scanner: &mut Scanner, depth: usize) -> Result<(), TooLarge> {
        let start = scanner.offset() - 1;
        let name = syntax::command_name(scanner);
        // A definition that TeX might skip is shown, and not made.
        if self.conditions.is_in_doubt() {
            if Macros::default().define(name, scanner) {
                self.output += scanner.since(start);
                return Ok(());
            }
        } else if self.macros.define(name, scanner) {
            return Ok(());
        }
        let mut after_name = *scanner;
        let key = match name {
            "begin" | "end" => format!("{name}{{{}}}", syntax::environment_name(&mut after_name)),
            _ => name.to_string(),
        };
        if let Some(definition) = self.macros.get(&key) {
            *scanner = after_name;
            return self.use_macro(&definition, scanner, depth);
        }
        if self.conditions.follow(name, scanner) {
            return Ok(());
        }
        match name {
            "input" | "include" => return self.input(scanner, depth),
            "tikz" if depth < DEEPEST => return self.inline_drawing(scanner, depth),
            _ => {
                skip_verbatim(name, scanner);
                let written = scanner.since(start);
                self.output += self.macros.original_of(name).unwrap_or(written);
            }
        }
        Ok(())
    }

    fn use_macro(
        &mut self,
        definition: &Definition,
        scanner: &mut Scanner,
        depth: usize,
    ) -> Result<(), TooLarge> {
        let outer_limit = self.limit_of_use;
        let limit = outer_limit.unwrap_or(MOST_BYTES.min(self.bytes_spent + MOST_BYTES_PER_USE));
        let Some(text) = definition.apply(scanner, limit.saturating_sub(self.bytes_spent)) else {
            self.bytes_spent = self.bytes_spent.max(limit);
            return Err(TooLarge);
        };
        self.bytes_spent += BYTES_PER_STEP + definition.body.len().max(text.len());
        if depth >= DEEPEST || self.bytes_spent > limit {
            return Err(TooLarge);
        }
        self.limit_of_use = Some(limit);
        let result = self.text(&text, depth + 1);
        self.limit_of_use = outer_limit;
        result
    }

    /// A `\tikz` with one node, such as a number in a circle, becomes the node's text. That may
    /// stand in a formula too.
    fn inline_drawing(&mut self, scanner: &mut Scanner, depth: usize) -> Result<(), TooLarge> {
        syntax::option(scanner);
        let Some(drawing) = syntax::group(scanner) else {
            self.output += "\\tikz ";
            return Ok(());
        };
        let mut node = Scanner::new(drawing.trim().trim_end_matches(';'));
        if node.eat("\\node") {
            syntax::option(&mut node);
            node.take_while(|c| c != '{');
            let text = syntax::argument(&mut node);
            if node.is_at_end() {
                return self.text(&format!("\\mbox{{{text}}}"), depth + 1);
            }
        }
        self.output += "\\tikz{}";
        Ok(())
    }

    /// A file that is not read leaves its `\input` in the text.
    fn input(&mut self, scanner: &mut Scanner, depth: usize) -> Result<(), TooLarge> {
        syntax::skip_spaces(scanner);
        let name = syntax::group(scanner)
            .unwrap_or_else(|| scanner.take_while(|c| !c.is_whitespace() && c != '}'));
        self.files_read += 1;
        if self.files_read > MOST_FILES || depth >= DEEPEST || self.bytes_spent > MOST_BYTES {
            return Err(TooLarge);
        }
        let Some(tex) = self.files.text(name.trim()) else {
            self.output += &format!("\\input{{{name}}}");
            return Ok(());
        };
        self.bytes_spent += tex.len();
        self.text(&without_comments(&tex), depth + 1)
    }
}
