//! Goes through TeX once, and writes Markdown for each character and command.
//!
//! Each `depth` counts the groups and commands that are open. From [`DEEPEST`] on, braces and
//! backslashes are copied as they are, which bounds the recursion.

use super::commands;
use crate::support::formats::scanner::Scanner;
use crate::support::formats::DEEPEST;

const PARAGRAPH_BREAK: &str = "\n\n";

pub fn convert_text(tex: &str) -> String {
    Converter { scanner: Scanner::new(tex), in_formula: false, in_table: false }.group(0)
}

/// Converts what stands between two dollar signs.
pub fn convert_formula(tex: &str) -> String {
    Converter { scanner: Scanner::new(tex), in_formula: true, in_table: false }.group(0)
}

struct Converter<'a> {
    scanner: Scanner<'a>,
    in_formula: bool,
    in_table: bool,
}

impl Converter<'_> {
    /// Converts up to the brace that closes the group, or at depth 0 to the end of the text.
    fn group(&mut self, depth: usize) -> String {
        let may_nest = depth < DEEPEST;
        let mut text = String::new();
        while let Some(c) = self.scanner.next_char() {
            match c {
                '}' if depth > 0 => break,
                '{' if may_nest => text += &self.group(depth + 1),
                '\\' if may_nest => text += &self.command(depth + 1),
                '^' | '_' if self.in_formula && may_nest => {
                    text.push(c);
                    text += &bracketed(self.argument(depth + 1));
                }
                '$' => {
                    // `$$` opens or closes a formula just as `$` does.
                    self.scanner.eat("$");
                    self.in_formula = !self.in_formula;
                }
                '%' => self.skip_comment(),
                '&' if self.in_table => text += " | ",
                '\n' if self.in_table => text.push(' '),
                '&' | '~' => text.push(' '),
                _ if self.in_formula => text.push(c),
                _ => text.push(self.ligature(c)),
            }
        }
        text
    }

    /// Outside a formula, TeX joins two single quotes into a double one, and `---` into a dash.
    fn ligature(&mut self, first: char) -> char {
        match first {
            '`' if self.scanner.eat("`") => '"',
            '\'' if self.scanner.eat("'") => '"',
            '-' if self.scanner.eat("--") => '—',
            _ => first,
        }
    }

    /// Converts what follows a backslash.
    fn command(&mut self, depth: usize) -> String {
        let name = self.scanner.take_while(|c| c.is_ascii_alphabetic());
        if name.is_empty() {
            return self.escaped_sign();
        }
        self.scanner.eat("*");
        if let Some(symbol) = commands::symbol(name) {
            return symbol.to_string();
        }
        if let Some(title) = commands::heading(name) {
            return heading(title);
        }
        if let Some(count) = commands::dropped_arguments(name) {
            self.skip_arguments(count, depth);
            return String::new();
        }
        match name {
            "section" | "subsection" | "subsubsection" | "paragraph" => {
                heading(&self.argument(depth))
            }
            "begin" => self.begin_environment(depth),
            "end" => self.end_environment(depth),
            "item" => "\n- ".to_string(),
            "frac" | "dfrac" => {
                let numerator = bracketed(self.argument(depth));
                let denominator = bracketed(self.argument(depth));
                format!("{numerator}/{denominator}")
            }
            "sqrt" if self.scanner.peek() == Some('{') => {
                format!("√{}", bracketed(self.argument(depth)))
            }
            // `\sqrt n`, or a root with an index: `\sqrt[3]{n}`.
            "sqrt" => "√".to_string(),
            "binom" => format!("C({}, {})", self.argument(depth), self.argument(depth)),
            "pmod" => format!("(mod {})", self.argument(depth)),
            "includegraphics" => format!("(picture: {})", self.argument(depth)),
            "verb" => self.inline_code(),
            _ if self.in_formula && !commands::is_style(name) => name.to_string(),
            _ => String::new(),
        }
    }

    /// Converts a backslash and a character that is not a letter, such as `\%`.
    fn escaped_sign(&mut self) -> String {
        let sign = self.scanner.next_char().unwrap_or(' ');
        match sign {
            '\\' if self.in_table => "\n| ".to_string(),
            '\\' => PARAGRAPH_BREAK.to_string(),
            '(' | '[' | ')' | ']' => {
                self.in_formula = matches!(sign, '(' | '[');
                " ".to_string()
            }
            // These are spaces of several widths.
            ',' | ';' | ':' | '!' => " ".to_string(),
            // These are a place to hyphenate, and two accents.
            '-' | '"' | '\'' => String::new(),
            _ => sign.to_string(),
        }
    }

    /// Reads what follows `\verb`: a text between two equal characters, as in `\verb|a_b|`.
    fn inline_code(&mut self) -> String {
        let Some(delimiter) = self.scanner.next_char() else { return String::new() };
        let code = self.scanner.take_while(|c| c != delimiter);
        self.scanner.next_char();
        code.to_string()
    }

    fn begin_environment(&mut self, depth: usize) -> String {
        match self.argument(depth).trim_end_matches('*') {
            "verbatim" | "lstlisting" => return self.code_block(),
            "tabular" => {
                self.skip_arguments(1, depth);
                self.in_table = true;
                return format!("{PARAGRAPH_BREAK}| ");
            }
            // The arguments are the title, the input and output files, and the two limits.
            "problem" => self.skip_arguments(5, depth),
            "wrapfigure" => self.skip_arguments(2, depth),
            "minipage" => self.skip_arguments(1, depth),
            "equation" | "align" | "displaymath" => self.in_formula = true,
            _ => self.skip_optional_argument(),
        }
        PARAGRAPH_BREAK.to_string()
    }

    fn end_environment(&mut self, depth: usize) -> String {
        if self.argument(depth) == "tabular" {
            self.in_table = false;
        }
        self.in_formula = false;
        PARAGRAPH_BREAK.to_string()
    }

    /// Copies everything up to the next `\end`, unchanged, into a Markdown block of code.
    fn code_block(&mut self) -> String {
        let rest = self.scanner.rest();
        let code = self.scanner.take(rest.find("\\end{").unwrap_or(rest.len()));
        format!("{PARAGRAPH_BREAK}```\n{}\n```\n", code.trim_matches('\n'))
    }

    /// Converts a command's next argument, which is a group, a command or one character.
    fn argument(&mut self, depth: usize) -> String {
        self.skip_optional_argument();
        self.scanner.take_while(char::is_whitespace);
        match self.scanner.next_char() {
            Some('{') if depth < DEEPEST => self.group(depth + 1),
            Some('\\') if depth < DEEPEST => self.command(depth + 1),
            Some(c) => c.to_string(),
            None => String::new(),
        }
    }

    fn skip_arguments(&mut self, count: usize, depth: usize) {
        for _ in 0..count {
            self.argument(depth);
        }
    }

    /// Passes an argument such as `[width=5cm]`. In a formula, a bracket is only a bracket.
    fn skip_optional_argument(&mut self) {
        if !self.in_formula && self.scanner.eat("[") {
            self.scanner.take_while(|c| c != ']');
            self.scanner.eat("]");
        }
    }

    /// A comment takes its line end with it.
    fn skip_comment(&mut self) {
        self.scanner.take_while(|c| c != '\n');
        self.scanner.eat("\n");
    }
}

fn heading(title: &str) -> String {
    format!("{PARAGRAPH_BREAK}## {title}{PARAGRAPH_BREAK}")
}

/// Puts brackets around a formula that is more than one number or name: `-9` stays, `i+1` does not.
fn bracketed(text: String) -> String {
    if text.trim_start_matches('-').chars().all(char::is_alphanumeric) {
        text
    } else {
        format!("({text})")
    }
}
