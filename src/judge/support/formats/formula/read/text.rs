//! Reads the text inside a formula, as in `\text{if $n$ is odd}`.

use std::mem;

use super::tokens::Token::{self, Character, Command};
use super::{accents, commands, spaces, Reader};
use crate::support::formats::formula::font::Font;
use crate::support::formats::formula::symbols;
use crate::support::formats::formula::tree::{Node, QUAD};

/// What TeX joins into one character, except in a typewriter font. Longer ones come first.
const LIGATURES: [(&str, char); 5] =
    [("---", '—'), ("--", '–'), ("``", '“'), ("''", '”'), ("`", '‘')];

impl Reader<'_> {
    pub(super) fn text_argument(&mut self, font: Font) -> Option<Node> {
        self.tokens.skip_blanks();
        match self.tokens.next()? {
            Character('{') => self.text_group(font),
            Character(letter) if letter.is_alphanumeric() => {
                Some(Node::Text(letter.to_string(), font))
            }
            _ => None,
        }
    }

    /// Reads a text argument, and marks it with the accent of this name.
    pub(super) fn accented_text(&mut self, accent: &str, font: Font) -> Option<Node> {
        Some(Node::Accented(Box::new(self.text_argument(font)?), accents::find(accent)?))
    }

    /// Reads what follows `\verb`: a text between two equal characters.
    pub(super) fn verbatim(&mut self) -> Option<Node> {
        let Character(delimiter) = self.tokens.next()? else { return None };
        let code = self.tokens.characters_while(|c| c != delimiter && !c.is_control());
        self.tokens.expect(Character(delimiter))?;
        Some(Node::Text(code.to_string(), Font::Typewriter))
    }

    /// Reads the argument of `\tag`, which labels an equation.
    pub(super) fn tag(&mut self) -> Option<Node> {
        Some(Node::Group(vec![
            Node::Space(2 * QUAD),
            Node::Text("(".to_string(), Font::Roman),
            self.text_argument(Font::Roman)?,
            Node::Text(")".to_string(), Font::Roman),
        ]))
    }

    /// Reads text up to and with the brace that closes it.
    fn text_group(&mut self, font: Font) -> Option<Node> {
        self.nested(|reader| {
            reader.font = font;
            let mut nodes = Vec::new();
            while !reader.tokens.eat(Character('}')) {
                let next = reader.text_piece()?;
                match (nodes.last_mut(), &next) {
                    (Some(Node::Text(text, font)), Node::Text(more, next_font))
                        if font == next_font =>
                    {
                        *text += more;
                    }
                    _ => nodes.push(next),
                }
            }
            Some(Node::Group(nodes))
        })
    }

    fn text_piece(&mut self) -> Option<Node> {
        if self.tokens.skip_blanks() {
            return Some(self.text_of(' '));
        }
        if self.font != Font::Typewriter {
            for (typed, joined) in LIGATURES {
                if self.tokens.eat_text(typed) {
                    return Some(self.text_of(joined));
                }
            }
        }
        match self.tokens.next()? {
            Character('{') => self.text_group(self.font),
            Character('$') => self.formula_in_text(Character('$')),
            Character('~') => Some(self.text_of(' ')),
            Character('%') => None,
            Character(character) => Some(self.text_of(character)),
            Command("(") => self.formula_in_text(Command(")")),
            Command(command) => self.text_command(command),
        }
    }

    fn text_command(&mut self, command: &str) -> Option<Node> {
        if command.starts_with(|c: char| c.is_ascii_alphabetic()) {
            self.tokens.skip_blanks();
        }
        if let Some((sign, _)) = symbols::of_command(command) {
            return Some(self.text_of(sign));
        }
        if let Some(font) = Font::of_text_command(command, self.font) {
            return self.text_argument(font);
        }
        if let Some(font) = Font::of_switch(command) {
            self.font = font;
            return Some(Node::Blank);
        }
        if commands::is_ignored(command) {
            return Some(Node::Blank);
        }
        match command {
            " " => Some(self.text_of(' ')),
            "^" | "~" if self.tokens.eat_text("{}") => {
                Some(Node::Text(command.to_string(), self.font))
            }
            "`" => self.letter_with('\u{300}'),
            "'" => self.letter_with('\u{301}'),
            "^" => self.letter_with('\u{302}'),
            "~" => self.letter_with('\u{303}'),
            "\"" => self.letter_with('\u{308}'),
            "underline" => self.accented_text("underline", self.font),
            "color" | "textcolor" => {
                let colour = self.tokens.raw_argument()?;
                self.tokens.expect(Character('{'))?;
                Some(commands::coloured(self.text_group(self.font)?, colour))
            }
            "hspace" => self.measured_space(),
            _ => spaces::width(command).map(Node::Space),
        }
    }

    /// Reads the letter of `\'e` or `\'{e}`.
    fn letter_with(&mut self, combining: char) -> Option<Node> {
        let has_braces = self.tokens.eat(Character('{'));
        let Character(letter @ ('a'..='z' | 'A'..='Z')) = self.tokens.next()? else { return None };
        if has_braces {
            self.tokens.expect(Character('}'))?;
        }
        Some(Node::Text(format!("{letter}{combining}"), self.font))
    }

    fn formula_in_text(&mut self, closing: Token) -> Option<Node> {
        let text_font = mem::replace(&mut self.font, Font::Math);
        let nodes = self.list_until(closing)?;
        self.font = text_font;
        Some(Node::Group(nodes))
    }

    fn text_of(&self, character: char) -> Node {
        Node::Text(character.to_string(), self.font)
    }
}
