//! Writes on one line what TeX draws on several: fractions, roots and accents.

use super::piece::{self, Gap, Piece, Shape};
use super::{pieces_of, row, text_of, Room};
use crate::support::columns;
use crate::support::formats::formula::tree::{
    Accent, Class, Drawing, Fraction, FractionKind, Node,
};

/// The form of a sign that most terminals have.
pub fn sign(sign: char) -> char {
    match sign {
        '∣' => '|',
        '∼' => '~',
        '′' => '\'',
        '⋯' => '…',
        _ => sign,
    }
}

pub fn fraction(fraction: &Fraction, room: Room) -> Piece {
    let numerator = pieces_of(&fraction.numerator, room);
    let denominator = pieces_of(&fraction.denominator, room);
    let mut upper = row::join(&numerator, room);
    let mut lower = row::join(&denominator, room);
    match fraction.kind {
        FractionKind::Binomial => Piece::new(format!("C({upper}, {lower})"), Shape::Simple),
        FractionKind::Stack => Piece::new(format!("{upper}; {lower}"), Shape::Compound),
        FractionKind::Quotient => {
            if !is_product(&numerator) {
                upper = format!("({upper})");
            }
            if matches!(piece::shape_of(&denominator), Shape::Fraction | Shape::Compound) {
                lower = format!("({lower})");
            }
            Piece::new(format!("{upper}/{lower}"), Shape::Fraction)
        }
    }
}

/// Whether the pieces are only factors side by side, as in `2n(n+1)`.
fn is_product(pieces: &[Piece]) -> bool {
    let Some(factors) = piece::outside_brackets(pieces) else { return false };
    let has_spaces = factors.iter().any(|factor| factor.gap >= Gap::Space);
    !factors.is_empty() && !has_spaces && factors.into_iter().all(is_factor)
}

fn is_factor(piece: &Piece) -> bool {
    match piece.class {
        Class::Open | Class::Close => true,
        Class::Ordinary => match piece.shape {
            Shape::Fraction | Shape::Compound => false,
            Shape::Root => true,
            // TeX counts `/`, `%` and `&` as ordinary too.
            _ => piece.text == "!" || piece.text.starts_with(char::is_alphanumeric),
        },
        _ => false,
    }
}

pub fn root(index: Option<&Node>, radicand: &Node, room: Room) -> Piece {
    let pieces = pieces_of(radicand, room);
    let text = row::join(&pieces, room);
    let index = index.map(|index| text_of(index, room));
    let sign = match index.as_deref() {
        None | Some("" | "2") => '√',
        Some("3") => '∛',
        Some("4") => '∜',
        // A raised index would be read as a power of what stands before it.
        Some(index) => return Piece::new(format!("root({index}, {text})"), Shape::Root),
    };
    match piece::shape_of(&pieces) {
        Shape::Simple | Shape::Subscripted => Piece::new(format!("{sign}{text}"), Shape::Root),
        _ => Piece::new(format!("{sign}({text})"), Shape::Root),
    }
}

/// A line goes on every character, and another mark only on a lone one. The rest is written by its
/// name: `vec(AB)`.
pub fn accented(base: &Node, accent: &Accent, room: Room) -> Piece {
    let pieces = pieces_of(base, room);
    let text = row::join(&pieces, room);
    let is_line = matches!(accent.drawing, Drawing::Lines(_));
    let has_marks = text.chars().any(|character| columns::char_width(character) == 0);
    let can_combine = !has_marks && (is_line || text.chars().count() == 1);
    match accent.combining {
        Some(mark) if can_combine => {
            let marked = text.chars().flat_map(|character| [character, mark]).collect();
            Piece::new(marked, piece::shape_of(&pieces))
        }
        _ => Piece::new(format!("{}({text})", accent.command), Shape::Simple),
    }
}
