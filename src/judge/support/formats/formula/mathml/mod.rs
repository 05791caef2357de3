//! Writes a formula as MathML Core, which is the part of MathML that every browser draws.
//!
//! What Core lacks is left to classes of the style sheet, since the page allows no inline style:
//!
//! | for | classes |
//! |---|---|
//! | fonts | `bold`, `italic`, `sans-serif`, `typewriter` |
//! | lines | `overline`, `underline`, `boxed`, `cancel` |
//! | tables | `aligned`, `stack` |
//! | cells | `left`, `right`, `rule-above`, `rule-below`, `rule-left`, `rule-right` |

mod row;
mod table;
mod token;

use super::tree::{Accent, Drawing, Fraction, FractionKind, Height, Limits, Node, Scripts, Style};
use super::Placement;
use crate::support::formats::html::{element, Element, Html};

pub fn formula(nodes: &[Node], placement: Placement) -> Html {
    let math = match placement {
        Placement::Inline => element("math").children(row::children(nodes, Style::Text)),
        Placement::Display => element("math")
            .attribute("display", "block")
            .children(row::children(nodes, Style::Display)),
    };
    math.into()
}

/// Each node is one element, since a fraction or a script counts its children.
fn write(node: &Node, style: Style) -> Element {
    match node {
        Node::Blank => element("mrow"),
        Node::Space(width) => token::space(*width),
        Node::Number(digits, font) => token::number(digits, *font),
        Node::Name(name, font) => token::name(name, *font),
        Node::Text(text, font) => token::text(text, *font),
        Node::Symbol(sign, _) => token::unspaced_sign(*sign, None),
        Node::Delimiter(sign, _, height) => token::unspaced_sign(*sign, Some(*height)),
        Node::Group(nodes) => row::group(nodes, style),
        Node::Classed(inner, _) | Node::Operator(inner, _) => write(inner, style),
        Node::Scripts(scripts) => write_scripts(scripts, style),
        Node::Fraction(fraction) => write_fraction(fraction, style),
        Node::Root { index: None, radicand } => element("msqrt").child(write(radicand, style)),
        Node::Root { index: Some(index), radicand } => {
            element("mroot").child(write(radicand, style)).child(write(index, Style::Script))
        }
        Node::Accented(base, accent) => write_accent(write(base, style), accent),
        Node::Styled(inner, style) => element("mstyle")
            .attribute("displaystyle", *style == Style::Display)
            .attribute("scriptlevel", u8::from(*style == Style::Script))
            .child(write(inner, *style)),
        Node::Coloured(inner, colour) => {
            element("mstyle").attribute("mathcolor", colour).child(write(inner, style))
        }
        Node::Phantom(inner) => element("mphantom").child(write(inner, style)),
        Node::Table(table) => table::write(table, style),
    }
}

fn write_scripts(scripts: &Scripts, style: Style) -> Element {
    let has_limits = match scripts.limits {
        Limits::Never => false,
        Limits::InDisplay => style == Style::Display,
        Limits::Always => true,
    };
    let mut base = write(&scripts.base, style);
    // Fonts draw a prime small and raised, so as a superscript it would be too small and too high.
    if scripts.primes > 0 {
        base = element("mrow").child(base).child(token::primes(scripts.primes));
    }
    let tag = match (&scripts.below, &scripts.above) {
        (None, None) => return base,
        (Some(_), None) if has_limits => "munder",
        (None, Some(_)) if has_limits => "mover",
        (Some(_), Some(_)) if has_limits => "munderover",
        (Some(_), None) => "msub",
        (None, Some(_)) => "msup",
        (Some(_), Some(_)) => "msubsup",
    };
    let both = scripts.below.iter().chain(&scripts.above);
    element(tag).child(base).children(both.map(|script| write(script, Style::Script)))
}

fn write_fraction(fraction: &Fraction, style: Style) -> Element {
    let smaller = if style == Style::Display { Style::Text } else { Style::Script };
    let stack = element("mfrac")
        .child(write(&fraction.numerator, smaller))
        .child(write(&fraction.denominator, smaller));
    match fraction.kind {
        FractionKind::Quotient => stack,
        FractionKind::Stack => stack.attribute("linethickness", 0),
        FractionKind::Binomial => element("mrow")
            .child(token::unspaced_sign('(', Some(Height::Stretched)))
            .child(stack.attribute("linethickness", 0))
            .child(token::unspaced_sign(')', Some(Height::Stretched))),
    }
}

fn write_accent(base: Element, accent: &Accent) -> Element {
    let (tag, attribute, mark, is_wide) = match accent.drawing {
        Drawing::Over(mark) => ("mover", "accent", mark, false),
        Drawing::WideOver(mark) => ("mover", "accent", mark, true),
        Drawing::WideUnder(mark) => ("munder", "accentunder", mark, true),
        Drawing::Lines(class) => return element("mrow").class(class).child(base),
    };
    let mut sign = element("mo").attribute("stretchy", is_wide).text(mark.to_string());
    // Chromium draws the combining arrow beside its base, so `\vec` is a whole arrow made small.
    if accent.drawing == Drawing::Over('→') {
        sign = sign.attribute("mathsize", "65%");
    }
    element(tag).attribute(attribute, true).child(base).child(sign)
}
