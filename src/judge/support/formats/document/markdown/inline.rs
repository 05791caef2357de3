//! Hands the tokens of a paragraph to the builder.

use super::dollars::{self, Piece};
use super::emphasis::{self, Run};
use super::tokens::{self, Token};
use super::{FormulasInCode, Reader};
use crate::support::formats::document::{Image, Mark};
use crate::support::formats::formula::Placement;

impl Reader<'_> {
    pub(super) fn inline(&mut self, text: &str) {
        let mut tokens = tokens::of(text);
        self.turn_placeholders_into_text(&mut tokens);
        emphasis::pair(&mut tokens);
        let mut link = None;
        for token in tokens {
            match token {
                Token::Text(text) => self.builder.text(text),
                Token::Character(character) => self.builder.verbatim(&character.to_string()),
                Token::Code(code) => self.code_span(code),
                Token::Formula(found) => self.formula(found.source, found.placement),
                Token::Run(run) => self.run(run),
                Token::LinkStart(address) => {
                    if let Some(mark) = Mark::link(address) {
                        self.builder.add_mark(mark.clone());
                        link.get_or_insert(mark);
                    }
                }
                Token::LinkEnd { path_to_show } => {
                    if let Some(mark) = link.take() {
                        self.builder.remove_mark(&mark);
                    }
                    if let Some(path) = path_to_show {
                        self.builder.text(&format!(" ({path})"));
                    }
                }
                Token::Address(address) => match Mark::link(address) {
                    Some(mark) => self.builder.marked(mark, address),
                    None => self.builder.text(&format!("<{address}>")),
                },
                Token::Image { name, description } => self.builder.image(Image {
                    name: name.to_string(),
                    description: description.replace('\n', " "),
                    ..Image::default()
                }),
                Token::Footnote(label) => self.cite_footnote(label),
                Token::Tag { tag, .. } => self.elements.apply(&tag, &mut self.builder),
                Token::LineBreak => self.builder.line_break(),
            }
        }
    }

    fn turn_placeholders_into_text(&mut self, tokens: &mut [Token]) {
        self.tags.start_paragraph();
        for token in tokens {
            if let Token::Tag { tag, written } = token {
                if !self.tags.accept(tag) {
                    *token = Token::Text(written);
                }
            }
        }
    }

    fn run(&mut self, run: Run) {
        for mark in &run.closes {
            self.builder.remove_mark(mark);
        }
        self.builder.verbatim(&run.sign.to_string().repeat(run.unpaired));
        for mark in run.opens.into_iter().rev() {
            self.builder.add_mark(mark);
        }
    }

    fn code_span(&mut self, code: &str) {
        let is_added = self.builder.add_mark(Mark::Code);
        self.code(&code.replace('\n', " "));
        if is_added {
            self.builder.remove_mark(&Mark::Code);
        }
    }

    /// Adds one line of code.
    pub(super) fn code(&mut self, code: &str) {
        let may_have_formulas = match self.formulas_in_code {
            FormulasInCode::Nowhere => false,
            FormulasInCode::InSpans => !self.builder.is_in_code(),
            FormulasInCode::Everywhere => true,
        };
        // A piece of a map, such as `$.$`, has no name or number in it.
        if !may_have_formulas || !code.contains(char::is_alphanumeric) {
            return self.builder.verbatim(code);
        }
        for piece in dollars::pieces(code) {
            match piece {
                Piece::Text(text) => self.builder.verbatim(text),
                Piece::Formula(source) => self.formula(source, Placement::Inline),
            }
        }
    }
}
