//! What each command does outside a formula.

use super::accents::Accent;
use super::{syntax, vocabulary, Reader};
use crate::support::formats::document::builder::Container;
use crate::support::formats::document::{CellLayout, Mark, Samples};
use crate::support::formats::formula::Placement;
use crate::support::formats::scanner::Scanner;

/// The level of `\section`. The problem's title has level 1.
pub const SECTION_LEVEL: usize = 2;

impl Reader<'_> {
    /// Reads what follows a backslash.
    pub(super) fn command(&mut self, scanner: &mut Scanner) {
        let name = syntax::command_name(scanner);
        let is_known = self.structure(name, scanner)
            || self.special_text(name, scanner)
            || self.listed_command(name, scanner);
        if !is_known {
            self.unknown_command(name, scanner);
        }
    }

    /// Returns whether the command is one that starts a block or a part of one.
    fn structure(&mut self, name: &str, scanner: &mut Scanner) -> bool {
        match name {
            "begin" => self.environment(scanner),
            "section" | "chapter" => self.section(SECTION_LEVEL, scanner),
            "subsection" => self.section(SECTION_LEVEL + 1, scanner),
            "subsubsection" | "paragraph" => self.section(SECTION_LEVEL + 2, scanner),
            "item" => self.item(scanner),
            "setcounter" | "addtocounter" | "stepcounter" => self.change_counter(name, scanner),
            "caption" | "subcaption" => self.caption(scanner),
            "captionof" => {
                syntax::argument(scanner);
                self.caption(scanner);
            }
            "includegraphics" => self.picture(scanner),
            "illustration" => self.illustration(scanner),
            "tikz" => self.inline_drawing(scanner),
            "footnote" => self.footnote(scanner),
            "footnotemark" => self.footnote_mark(scanner),
            "footnotetext" => self.footnote_text(scanner),
            "exmp" | "exmpfile" if self.samples == Samples::LeaveOut => {
                syntax::skip_arguments(scanner, 2);
            }
            "exmp" => self.example(scanner),
            "exmpfile" => {
                let input = syntax::argument(scanner);
                let output = syntax::argument(scanner);
                self.builder.omission(&format!("an example is in {input} and {output}"));
                self.builder.line_break();
            }
            "epigraph" => {
                let depth = self.builder.open(Container::Quote);
                self.group(syntax::argument(scanner));
                self.builder.end_paragraph();
                self.marked_group(Mark::Emphasis, syntax::argument(scanner));
                self.builder.close_to(depth);
            }
            "\\" | "newline" | "linebreak" => {
                syntax::skip_row_spacing(scanner);
                self.builder.line_break();
            }
            "[" => self.builder.formula(syntax::until(scanner, "\\]"), Placement::Display),
            _ => return false,
        }
        true
    }

    /// Returns whether the command is one that gives text by a rule of its own.
    fn special_text(&mut self, name: &str, scanner: &mut Scanner) -> bool {
        match name {
            "(" => self.builder.formula(syntax::until(scanner, "\\)"), Placement::Inline),
            "ensuremath" => self.builder.formula(syntax::argument(scanner), Placement::Inline),
            "verb" | "lstinline" => {
                if name == "lstinline" {
                    syntax::option(scanner);
                }
                self.builder.marked(Mark::Typewriter, syntax::delimited_code(scanner));
            }
            "url" | "href" => self.link(name, scanner),
            "enquote" => {
                self.builder.verbatim("“");
                self.group(syntax::argument(scanner));
                self.builder.verbatim("”");
            }
            "char" | "symbol" => return self.character_by_code(scanner),
            "label" => self.references.define(syntax::argument(scanner)),
            "ref" | "eqref" | "autoref" | "cref" | "Cref" => self.reference(name, scanner),
            "input" | "include" | "lstinputlisting" | "verbatiminput" => {
                syntax::option(scanner);
                let file = syntax::argument(scanner);
                self.builder.omission(&format!("the file {file} is left out here"));
            }
            "graphicspath" => syntax::skip_arguments(scanner, 1),
            "hspace" | "phantom" | "hphantom" => {
                scanner.eat("*");
                syntax::argument(scanner);
                self.builder.text(" ");
            }
            "rm" | "normalfont" | "rmfamily" | "upshape" => self.builder.set_marks(Vec::new()),
            "," => self.builder.verbatim("\u{202f}"),
            " " | "\n" | "\t" | ";" | ":" | "" => self.builder.text(" "),
            "%" | "$" | "&" | "#" | "_" | "{" | "}" => self.builder.verbatim(name),
            _ => return false,
        }
        true
    }

    /// Returns whether the command is in one of the tables.
    fn listed_command(&mut self, name: &str, scanner: &mut Scanner) -> bool {
        if let Some(mark) = vocabulary::mark_of_argument(name) {
            self.marked_group(mark, syntax::argument(scanner));
        } else if let Some(mark) = vocabulary::mark_of_group(name) {
            // Polygon's manual has `\bf{word}`, for that word alone.
            if scanner.peek() == Some('{') {
                self.marked_group(mark, syntax::argument(scanner));
            } else {
                self.builder.add_mark(mark);
                syntax::skip_spaces(scanner);
            }
        } else if let Some(accent) = Accent::of(name) {
            let letter = syntax::argument(scanner);
            match accent.on(letter) {
                Some(text) => self.builder.verbatim(&text),
                None => self.source(&format!("\\{name}{{{letter}}}")),
            }
        } else if let Some(symbol) = vocabulary::symbol(name) {
            self.builder.verbatim(symbol);
            // TeX drops the space after any command. Here only a letter or a sign in code does so.
            let is_letter = name.len() <= 2 && symbol.chars().all(char::is_alphabetic);
            if is_letter || self.builder.has_mark(&Mark::Typewriter) {
                syntax::skip_spaces(scanner);
            }
        } else if let Some(title) = vocabulary::section_title(name) {
            self.contained_group(Container::Heading(SECTION_LEVEL), title);
        } else if let Some(count) = vocabulary::arguments_before_content(name) {
            scanner.eat("*");
            syntax::skip_arguments(scanner, count);
            syntax::skip_options(scanner);
            self.group(syntax::argument(scanner));
        } else if let Some(count) = vocabulary::dropped_arguments(name) {
            scanner.eat("*");
            syntax::option(scanner);
            syntax::skip_arguments(scanner, count);
        } else if vocabulary::is_space(name) {
            self.builder.text(" ");
        } else if vocabulary::ends_paragraph(name) {
            self.builder.end_paragraph();
        } else {
            return vocabulary::is_layout(name);
        }
        true
    }

    /// Shows the name and the braces, and reads what is in them.
    fn unknown_command(&mut self, name: &str, scanner: &mut Scanner) {
        self.source(&format!("\\{name}"));
        while scanner.eat("{") {
            self.source("{");
            self.group(syntax::until(scanner, "}"));
            self.source("}");
        }
    }

    fn section(&mut self, level: usize, scanner: &mut Scanner) {
        scanner.eat("*");
        syntax::option(scanner);
        self.contained_group(Container::Heading(level), syntax::argument(scanner));
    }

    /// Polygon's `\exmp{input}{output}`.
    fn example(&mut self, scanner: &mut Scanner) {
        let depth = self.builder.open(Container::Table);
        for title in ["Input", "Output"] {
            self.builder.start_cell(CellLayout { is_header: true, ..CellLayout::default() });
            self.builder.text(title);
        }
        self.builder.start_row();
        for _ in 0..2 {
            self.builder.start_cell(CellLayout::default());
            self.builder.code(&unescaped(syntax::argument(scanner)));
        }
        self.builder.close_to(depth);
    }

    fn link(&mut self, command: &str, scanner: &mut Scanner) {
        let address = unescaped(syntax::argument(scanner));
        match (command, Mark::link(&address)) {
            ("href", Some(link)) => self.marked_group(link, syntax::argument(scanner)),
            ("href", None) => self.group(syntax::argument(scanner)),
            (_, link) => self.builder.marked(link.unwrap_or(Mark::Typewriter), &address),
        }
    }

    /// Reads the rest of `\char92`, ``\char`\\`` or `\symbol{92}`. Returns whether it is one of them.
    fn character_by_code(&mut self, scanner: &mut Scanner) -> bool {
        let mut ahead = *scanner;
        let has_brace = ahead.eat("{");
        ahead.eat(" ");
        let character = if ahead.eat("`") {
            ahead.eat("\\");
            ahead.next_char()
        } else {
            let code = ahead.take_while(|c| c.is_ascii_digit());
            code.parse::<u8>().ok().map(char::from).filter(char::is_ascii_punctuation)
        };
        let Some(character) = character else { return false };
        ahead.eat(if has_brace { "}" } else { " " });
        *scanner = ahead;
        self.builder.verbatim(&character.to_string());
        true
    }
}

/// Takes the backslash off each sign that TeX would otherwise act on.
fn unescaped(tex: &str) -> String {
    let mut text = tex.to_string();
    for sign in ["#", "%", "&", "_", "$", "{", "}"] {
        text = text.replace(&format!("\\{sign}"), sign);
    }
    text
}
