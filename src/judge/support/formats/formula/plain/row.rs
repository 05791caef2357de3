//! Joins the pieces of a row. It keeps the author's spaces, and adds those that a reader needs.

use super::block::{self, Block};
use super::piece::{self, Gap, Piece, Shape};
use super::Room;
use crate::support::formats::formula::tree::Class;

pub fn join(pieces: &[Piece], room: Room) -> String {
    let mut row = Block::default();
    for (index, piece) in pieces.iter().enumerate() {
        let previous = index.checked_sub(1).map(|index| &pieces[index]);
        let next = pieces.get(index + 1);
        if previous.is_some() {
            row.append(space_before(pieces, index, room));
        }
        let enclosed = match piece.class {
            Class::Open => next,
            Class::Close => previous,
            _ => None,
        };
        let height = enclosed.map_or(1, |enclosed| enclosed.text.lines().count());
        if height > 1 {
            row.append(&block::tall_bracket(&piece.text, piece.class, height));
        } else if needs_brackets(previous, piece, next) {
            row.append(&format!("({})", piece.text));
        } else {
            row.append(&piece.text);
        }
    }
    row.into_text()
}

/// Makes one piece of several. Gives `None` if there are none.
pub fn merge(mut pieces: Vec<Piece>, room: Room) -> Option<Piece> {
    if pieces.len() <= 1 {
        return pieces.pop();
    }
    let whole = Piece::new(join(&pieces, room), piece::shape_of(&pieces));
    Some(Piece { gap: pieces[0].gap, ..whole })
}

fn space_before(pieces: &[Piece], index: usize, room: Room) -> &'static str {
    let left = &pieces[index - 1];
    let right = &pieces[index];
    if right.gap == Gap::Wide {
        return "  ";
    }
    let is_inside_bracket = left.class == Class::Open || right.class == Class::Close;
    if is_inside_bracket && right.gap < Gap::Words {
        return "";
    }
    if right.gap >= Gap::Space || would_run_together(left, right) {
        return " ";
    }
    if room == Room::Script || right.class == Class::Punctuation || right.text.starts_with(']') {
        return "";
    }
    let is_spaced = if left.class == Class::Binary && right.class != Class::Relation {
        is_spaced_sign(pieces, index - 1)
    } else {
        right.gap == Gap::Blank
            || is_spaced_sign(pieces, index - 1)
            || is_spaced_sign(pieces, index)
    };
    if is_spaced {
        " "
    } else {
        ""
    }
}

fn would_run_together(left: &Piece, right: &Piece) -> bool {
    if left.class == Class::Operator {
        return match right.class {
            Class::Close | Class::Punctuation | Class::Relation => false,
            Class::Open => left.is_large_operator(),
            _ => true,
        };
    }
    if right.class == Class::Operator {
        return left.class.ends_operand();
    }
    if left.shape == Shape::Root && right.text.starts_with(['(', '!']) {
        return left.is_open_ended();
    }
    if right.text.starts_with(char::is_alphanumeric) && left.is_open_ended() {
        return true;
    }
    is_mixed_number(left, right)
}

/// Whether the piece is a sign between two operands that gets a space on each side.
fn is_spaced_sign(pieces: &[Piece], index: usize) -> bool {
    if index == 0 || index + 1 == pieces.len() {
        return false;
    }
    let previous = &pieces[index - 1];
    let sign = &pieces[index];
    // Signs such as `<=` and `!=` are two pieces, and stay as they were typed.
    let is_half_of_sign = previous.text == "!" || pieces[index + 1].class == Class::Relation;
    match sign.class {
        _ if !previous.class.ends_operand() => false,
        // The space after it may only end its command, as in `2\cdot x`.
        Class::Binary => sign.gap != Gap::None && pieces[index + 1].class != Class::Relation,
        Class::Relation => sign.text != ":" && !is_half_of_sign,
        _ => false,
    }
}

/// Whether the two pieces are like `1` and `1/2`, which together are one and a half.
fn is_mixed_number(whole: &Piece, part: &Piece) -> bool {
    part.shape == Shape::Fraction
        && whole.text.chars().all(|c| c.is_ascii_digit())
        && part.text.chars().all(|c| c.is_ascii_digit() || c == '/')
}

/// A fraction needs brackets beside anything that binds as tightly as its slash: `(1/2)x`.
fn needs_brackets(previous: Option<&Piece>, piece: &Piece, next: Option<&Piece>) -> bool {
    if piece.shape != Shape::Fraction {
        return false;
    }
    let is_bound_before = previous.is_some_and(|previous| {
        let starts_operand = previous.class == Class::Open || previous.is_large_operator();
        let is_apart = piece.gap >= Gap::Words || is_mixed_number(previous, piece);
        !starts_operand && !is_apart && !separates(previous)
    });
    let is_bound_after = next.is_some_and(|next| {
        let ends_operand = next.class == Class::Close || next.text == ".";
        let is_apart = next.gap >= Gap::Words;
        !ends_operand && !is_apart && !separates(next)
    });
    is_bound_before || is_bound_after
}

fn separates(piece: &Piece) -> bool {
    let divides = piece.text == "÷" || piece.text == ":";
    matches!(piece.class, Class::Binary | Class::Relation | Class::Punctuation) && !divides
}
