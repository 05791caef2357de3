//! Reads brackets that are taller than usual: `\left( .. \right)`, and `\big(` with its kin.

use super::tokens::Token::{Character, Command};
use super::Reader;
use crate::support::formats::formula::symbols;
use crate::support::formats::formula::tree::{Class, Height, Node};

/// What stands for no bracket, as in `\right.`.
pub const NO_DELIMITER: char = '.';

const SIZES: [(&str, f32); 4] = [("bigg", 2.4), ("Bigg", 3.0), ("big", 1.2), ("Big", 1.8)];

/// Puts brackets around `body` that are as tall as it is.
pub fn fenced(opening: char, body: Vec<Node>, closing: char) -> Node {
    let mut nodes = Vec::new();
    if opening != NO_DELIMITER {
        nodes.push(Node::Delimiter(opening, Class::Open, Height::Stretched));
    }
    nodes.extend(body);
    if closing != NO_DELIMITER {
        nodes.push(Node::Delimiter(closing, Class::Close, Height::Stretched));
    }
    Node::Group(nodes)
}

/// The height of a command such as `\bigl`, and the class that its last letter asks for.
pub fn size(command: &str) -> Option<(Height, Option<Class>)> {
    let &(prefix, ems) = SIZES.iter().find(|(prefix, _)| command.starts_with(prefix))?;
    let class = match &command[prefix.len()..] {
        "" => None,
        "l" => Some(Class::Open),
        "r" => Some(Class::Close),
        "m" => Some(Class::Relation),
        _ => return None,
    };
    Some((Height::Ems(ems), class))
}

impl Reader<'_> {
    /// Reads what follows `\left`, up to and with the delimiter after `\right`.
    pub(super) fn left_and_right(&mut self) -> Option<Node> {
        let opening = self.delimiter()?;
        let body = self.list_until(Command("right"))?;
        Some(fenced(opening, body, self.delimiter()?))
    }

    /// Reads the delimiter after `\big` or `\middle`. With no `class` given, it keeps its own.
    pub(super) fn sized_delimiter(&mut self, height: Height, class: Option<Class>) -> Option<Node> {
        let sign = self.delimiter()?;
        if sign == NO_DELIMITER {
            return Some(Node::empty());
        }
        Some(Node::Delimiter(sign, class.unwrap_or(symbols::class_of(sign)), height))
    }

    fn delimiter(&mut self) -> Option<char> {
        self.tokens.skip_blanks();
        let has_braces = self.tokens.eat(Character('{'));
        let sign = match self.tokens.next()? {
            Character('{' | '}') => return None,
            Character(sign) => sign,
            Command(command) => symbols::of_command(command)?.0,
        };
        if has_braces {
            self.tokens.expect(Character('}'))?;
        }
        match sign {
            '<' => Some('⟨'),
            '>' => Some('⟩'),
            _ if sign == NO_DELIMITER || symbols::is_delimiter(sign) => Some(sign),
            _ => None,
        }
    }
}
