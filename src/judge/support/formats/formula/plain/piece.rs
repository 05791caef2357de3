//! One part of a row as text, with what decides its spaces and its brackets.

use crate::support::formats::formula::tree::Class;

pub struct Piece {
    pub text: String,
    pub class: Class,
    pub shape: Shape,
    /// What stands between it and the piece before it.
    pub gap: Gap,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Shape {
    /// One number, name or sign, or something that ends in its own bracket, such as `C(n, k)`.
    Simple,
    /// `a_i`
    Subscripted,
    /// `a²` or `a^q`
    Superscripted,
    /// `√x`
    Root,
    /// `a/b`
    Fraction,
    /// Anything else that has several parts, such as a phrase or a table.
    Compound,
}

/// From the narrowest to the widest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Gap {
    None,
    /// White space in the source.
    Blank,
    /// A command such as `\,`.
    Space,
    /// A space at the end of a text.
    Words,
    /// `\quad`, or more.
    Wide,
}

impl Piece {
    pub fn new(text: String, shape: Shape) -> Piece {
        Piece { text, class: Class::Ordinary, shape, gap: Gap::None }
    }

    /// Whether it is a sign such as `∑`, and not a name such as `max`.
    pub fn is_large_operator(&self) -> bool {
        self.class == Class::Operator && !self.text.starts_with(char::is_alphabetic)
    }

    /// Whether a letter directly after it would be read as a part of it: `a_i` and then `b`.
    pub fn is_open_ended(&self) -> bool {
        let Some(last) = self.text.chars().last() else { return false };
        match self.shape {
            Shape::Subscripted | Shape::Root => last != ')',
            Shape::Superscripted => last != ')' && self.text.contains('^'),
            _ => false,
        }
    }
}

/// The pieces that are in no bracket, or `None` if the brackets do not pair up.
pub fn outside_brackets(pieces: &[Piece]) -> Option<Vec<&Piece>> {
    let mut outside = Vec::new();
    let mut depth: usize = 0;
    for piece in pieces {
        if piece.class == Class::Close {
            depth = depth.checked_sub(1)?;
        }
        if depth == 0 {
            outside.push(piece);
        }
        if piece.class == Class::Open {
            depth += 1;
        }
    }
    (depth == 0).then_some(outside)
}

/// The shape of the pieces taken together. With one pair of brackets around all, they are as one.
pub fn shape_of(pieces: &[Piece]) -> Shape {
    match outside_brackets(pieces).as_deref() {
        Some([only]) => only.shape,
        Some([first, last]) if first.class == Class::Open => last.shape,
        // A factorial binds as a power does.
        Some([only, last]) if only.shape == Shape::Simple && last.text == "!" => {
            Shape::Superscripted
        }
        _ => Shape::Compound,
    }
}
