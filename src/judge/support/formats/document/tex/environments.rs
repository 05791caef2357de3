//! What each environment does.

use super::commands::SECTION_LEVEL;
use super::{syntax, vocabulary, Reader};
use crate::support::formats::document::builder::Container;
use crate::support::formats::document::Position;
use crate::support::formats::formula::Placement;
use crate::support::formats::scanner::Scanner;

/// Polygon's `problem` has a title, the input and output files, and the two limits.
const PROBLEM_ARGUMENTS: usize = 5;

impl Reader<'_> {
    /// Reads what follows `\begin`, up to and with its `\end`.
    pub(super) fn environment(&mut self, scanner: &mut Scanner) {
        let full_name = syntax::environment_name(scanner);
        let name = full_name.trim_end_matches('*');
        let body = syntax::environment_body(scanner, full_name);
        if vocabulary::is_verbatim(name) {
            self.verbatim(name, body);
        } else if vocabulary::is_drawing(name) {
            self.drawing();
        } else if vocabulary::is_formula(name) {
            self.display_formula(full_name, body);
        } else if !self.text_environment(name, Scanner::new(body)) {
            self.source(&format!("\\begin{{{full_name}}}"));
            self.group(body);
            self.source(&format!("\\end{{{full_name}}}"));
        }
    }

    /// Returns whether the environment is known.
    fn text_environment(&mut self, name: &str, mut body: Scanner) -> bool {
        let options = syntax::option(&mut body).unwrap_or_default();
        match name {
            "Input" | "Output" | "Interaction" => {
                self.contained_group(Container::Heading(SECTION_LEVEL), name);
                self.paragraphs(body.rest());
            }
            "problem" => {
                for _ in 0..PROBLEM_ARGUMENTS {
                    syntax::group(&mut body);
                }
                self.paragraphs(body.rest());
            }
            "itemize" | "description" | "compactitem" => self.bullet_list(body.rest()),
            "enumerate" | "compactenum" => self.numbered_list(options, body.rest()),
            "list" => {
                syntax::skip_arguments(&mut body, 2);
                self.bullet_list(body.rest());
            }
            "tabular" | "tabularx" | "tabulary" | "longtable" => self.table(body),
            "center" | "figure" => {
                self.contained_group(Container::Figure(Position::Centered), body.rest());
            }
            "table" => {
                self.references.is_in_table = true;
                self.contained_group(Container::Figure(Position::Centered), body.rest());
                self.references.is_in_table = false;
            }
            "wrapfigure" | "wraptable" => {
                syntax::skip_arguments(&mut body, 1);
                self.narrow_box(Container::Figure(Position::Aside), body);
            }
            "subfigure" => self.narrow_box(Container::Figure(Position::Centered), body),
            "minipage" => self.narrow_box(Container::Plain, body),
            "solution" => self.builder.omission("the solution is left out here"),
            "math" => self.builder.formula(body.rest(), Placement::Inline),
            _ if vocabulary::is_quote(name) => self.contained_group(Container::Quote, body.rest()),
            _ => {
                let Some(count) = vocabulary::arguments_of_plain_environment(name) else {
                    return false;
                };
                syntax::skip_arguments(&mut body, count);
                self.paragraphs(body.rest());
            }
        }
        true
    }

    fn paragraphs(&mut self, tex: &str) {
        self.builder.end_paragraph();
        self.group(tex);
        self.builder.end_paragraph();
    }

    fn verbatim(&mut self, name: &str, body: &str) {
        let mut code = Scanner::new(body);
        match name {
            "comment" => return,
            "verbatim" => {}
            "minted" => syntax::skip_arguments(&mut code, 1),
            _ => {
                syntax::option(&mut code);
            }
        }
        self.builder.code(code.rest());
    }

    fn display_formula(&mut self, name: &str, body: &str) {
        if matches!(name, "equation" | "equation*" | "displaymath") {
            self.builder.formula(body, Placement::Display);
        } else {
            let source = format!("\\begin{{{name}}}{body}\\end{{{name}}}");
            self.builder.formula(&source, Placement::Display);
        }
    }
}
