//! Reads large operators, named functions, and the three ways to write `mod`.

use super::tokens::Token::Character;
use super::Reader;
use crate::support::formats::formula::font::Font;
use crate::support::formats::formula::tree::{Class, Limits, Mu, Node, THICK};

#[rustfmt::skip]
const FUNCTIONS: &[&str] = &[
    "log", "lg", "ln", "exp", "sin", "cos", "tan", "cot", "sec", "csc", "arcsin", "arccos",
    "arctan", "sinh", "cosh", "tanh", "coth", "tg", "ctg", "arctg", "arg", "deg", "dim", "hom",
    "ker",
];

/// The functions whose subscript goes under them in a display.
const FUNCTIONS_WITH_LIMITS: &[&str] = &[
    "max", "min", "gcd", "det", "lim", "limsup", "liminf", "sup", "inf", "Pr", "argmax", "argmin",
];

const BEFORE_MODULUS: Mu = 8;

pub fn large(sign: char) -> Node {
    let is_integral = ('∫'..='∮').contains(&sign);
    let limits = if is_integral { Limits::Never } else { Limits::InDisplay };
    Node::Operator(Box::new(Node::Symbol(sign, Class::Operator)), limits)
}

pub fn function(command: &str) -> Option<Node> {
    let limits = if FUNCTIONS.contains(&command) {
        Limits::Never
    } else if FUNCTIONS_WITH_LIMITS.contains(&command) {
        Limits::InDisplay
    } else {
        return None;
    };
    Some(Node::Operator(Box::new(upright(command)), limits))
}

/// `\bmod`
pub fn binary_mod() -> Node {
    Node::Group(vec![Node::Space(THICK), upright("mod"), Node::Space(THICK)])
}

/// `\mod`
pub fn trailing_mod() -> Node {
    Node::Group(vec![Node::Space(BEFORE_MODULUS), upright("mod"), Node::Space(THICK)])
}

fn upright(name: &str) -> Node {
    Node::Name(name.to_string(), Font::Roman)
}

impl Reader<'_> {
    /// Reads what follows `\operatorname`.
    pub(super) fn operator_name(&mut self) -> Option<Node> {
        let has_star = self.tokens.eat(Character('*'));
        let limits = if has_star { Limits::InDisplay } else { Limits::Never };
        Some(Node::Operator(Box::new(self.argument_in(Font::Roman)?), limits))
    }

    /// Reads the argument of `\pmod`.
    pub(super) fn bracketed_mod(&mut self) -> Option<Node> {
        Some(Node::Group(vec![
            Node::Space(BEFORE_MODULUS),
            Node::Symbol('(', Class::Open),
            upright("mod"),
            Node::Space(THICK),
            self.argument()?,
            Node::Symbol(')', Class::Close),
        ]))
    }
}
