//! Reads the commands that leave room, and TeX's lengths.

use super::tokens::Token::Character;
use super::Reader;
use crate::support::formats::formula::tree::{Mu, Node, MEDIUM, QUAD, THICK, THIN};

pub const BETWEEN_WORDS: Mu = 6;

/// A wider space is narrowed to this, which fits on any page.
const WIDEST: Mu = 20 * QUAD;

/// The width of a command such as `\quad`.
pub fn width(command: &str) -> Option<Mu> {
    let width = match command {
        "," | "thinspace" => THIN,
        ":" | ">" | "medspace" => MEDIUM,
        ";" | "thickspace" => THICK,
        "!" | "negthinspace" => -THIN,
        " " | "\t" | "\n" | "\r" | "\u{a0}" | "space" | "nobreakspace" => BETWEEN_WORDS,
        // A backslash at the very end is a `\ ` whose space was trimmed.
        "" => BETWEEN_WORDS,
        "enspace" | "enskip" => QUAD / 2,
        "quad" => QUAD,
        "qquad" => 2 * QUAD,
        _ => return None,
    };
    Some(width)
}

/// How many ems a unit has, in a font of ten points.
fn ems_of(unit: &str) -> Option<f32> {
    let ems = match unit {
        "em" => 1.0,
        "ex" => 0.43,
        "mu" => 1.0 / 18.0,
        "pt" | "px" => 0.1,
        "mm" => 0.285,
        "cm" => 2.85,
        "in" => 7.23,
        _ => return None,
    };
    Some(ems)
}

impl Reader<'_> {
    /// Reads what follows `\hspace` or `\kern`: a length, with or without braces.
    pub(super) fn measured_space(&mut self) -> Option<Node> {
        self.tokens.eat(Character('*'));
        self.tokens.skip_blanks();
        let has_braces = self.tokens.eat(Character('{'));
        let width = self.length()?;
        if has_braces {
            self.tokens.skip_blanks();
            self.tokens.expect(Character('}'))?;
        }
        Some(Node::Space(width))
    }

    /// Reads a length such as `-1.5em`.
    pub(super) fn length(&mut self) -> Option<Mu> {
        self.tokens.skip_blanks();
        let digits = self.tokens.characters_while(|c| c.is_ascii_digit() || "+-.".contains(c));
        let number: f32 = digits.parse().ok()?;
        self.tokens.skip_blanks();
        let unit = self.tokens.rest().get(..2)?;
        let ems = number * ems_of(unit)?;
        self.tokens.eat_text(unit);
        let width = (ems * QUAD as f32).round() as Mu;
        Some(width.clamp(-WIDEST, WIDEST))
    }
}
