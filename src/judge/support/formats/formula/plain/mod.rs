//! Writes a formula as plain text, with the brackets that keep its meaning on one line.
//!
//! The tree is first flattened into pieces, since braces are not drawn: `2{\frac{x}{3}}` needs
//! the same brackets as `2\frac{x}{3}`. Then `row` joins the pieces, and adds spaces and brackets.

mod block;
mod notation;
mod piece;
mod row;
mod scripts;
mod table;

pub use scripts::{subscript_text, superscript_text};

use super::tree::{Class, Node, QUAD};
use piece::{Gap, Piece, Shape};

/// How much room a part of a formula has.
#[derive(Clone, Copy, PartialEq)]
enum Room {
    /// A table takes several lines.
    Lines,
    OneLine,
    /// One line, with no spaces but those that keep two things apart.
    Script,
}

pub fn formula(nodes: &[Node]) -> String {
    let mut flattener = Flattener::new(Room::Lines);
    for node in nodes {
        flattener.add(node);
    }
    let mut text = row::join(&flattener.pieces, Room::Lines);
    // A space that was asked for at either end keeps the formula apart from its sentence.
    let first_gap = flattener.pieces.first().map(|piece| piece.gap);
    if !text.contains('\n') {
        if first_gap >= Some(Gap::Space) {
            text.insert(0, ' ');
        }
        if flattener.gap >= Gap::Space {
            text.push(' ');
        }
    }
    text
}

fn pieces_of(node: &Node, room: Room) -> Vec<Piece> {
    let mut flattener = Flattener::new(room);
    flattener.add(node);
    flattener.pieces
}

fn text_of(node: &Node, room: Room) -> String {
    row::join(&pieces_of(node, room), room)
}

struct Flattener {
    room: Room,
    pieces: Vec<Piece>,
    /// What has been seen since the last piece.
    gap: Gap,
}

impl Flattener {
    fn new(room: Room) -> Flattener {
        Flattener { room, pieces: Vec::new(), gap: Gap::None }
    }

    fn add(&mut self, node: &Node) {
        let inner_room = if self.room == Room::Script { Room::Script } else { Room::OneLine };
        match node {
            Node::Blank => self.widen_gap(Gap::Blank),
            Node::Space(width) if *width >= QUAD => self.widen_gap(Gap::Wide),
            Node::Space(width) if *width > 0 => self.widen_gap(Gap::Space),
            Node::Space(_) => {}
            Node::Phantom(_) => self.widen_gap(Gap::Space),
            Node::Number(text, font) | Node::Name(text, font) => {
                self.push(Piece::new(font.spell(text), Shape::Simple));
            }
            Node::Text(text, font) => self.add_text(&font.spell(text)),
            Node::Symbol(sign, class) | Node::Delimiter(sign, class, _) => {
                let sign = notation::sign(*sign).to_string();
                self.push(Piece { class: *class, ..Piece::new(sign, Shape::Simple) });
            }
            Node::Group(nodes) => nodes.iter().for_each(|node| self.add(node)),
            Node::Styled(inner, _) | Node::Coloured(inner, _) => self.add(inner),
            Node::Classed(inner, _) | Node::Operator(inner, _) => self.add_as(inner, node.class()),
            Node::Scripts(scripts) => self.add_scripts(scripts),
            Node::Fraction(fraction) => self.push(notation::fraction(fraction, inner_room)),
            Node::Root { index, radicand } => {
                self.push(notation::root(index.as_deref(), radicand, inner_room));
            }
            Node::Accented(base, accent) => self.push(notation::accented(base, accent, inner_room)),
            Node::Table(table) => self.add_table(table),
        }
    }

    /// The spaces at the ends of a text become gaps, so that none is doubled.
    fn add_text(&mut self, text: &str) {
        if text.starts_with(' ') {
            self.widen_gap(Gap::Words);
        }
        let words = text.trim_matches(' ');
        if !words.is_empty() {
            let shape = if words.chars().all(char::is_alphanumeric) {
                Shape::Simple
            } else {
                Shape::Compound
            };
            self.push(Piece::new(words.to_string(), shape));
        }
        if text.ends_with(' ') {
            self.widen_gap(Gap::Words);
        }
    }

    /// Adds a node as one piece of the given class, as `\mathrel` and `\operatorname` ask.
    fn add_as(&mut self, node: &Node, class: Class) {
        let start = self.pieces.len();
        self.add(node);
        let parts = self.pieces.split_off(start);
        if let Some(whole) = row::merge(parts, self.room) {
            self.pieces.push(Piece { class, ..whole });
        }
    }

    fn push(&mut self, piece: Piece) {
        self.pieces.push(Piece { gap: self.gap, ..piece });
        self.gap = Gap::None;
    }

    fn widen_gap(&mut self, gap: Gap) {
        self.gap = self.gap.max(gap);
    }
}
