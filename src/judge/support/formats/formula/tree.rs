//! A formula after it has been read.

use std::collections::BTreeSet;

use super::font::Font;
use crate::support::formats::Alignment;

/// A width in TeX's math units.
pub type Mu = i32;

/// The width of `\quad`, which is one em.
pub const QUAD: Mu = 18;
pub const THIN: Mu = 3;
pub const MEDIUM: Mu = 4;
pub const THICK: Mu = 5;

#[derive(Clone, Debug, PartialEq)]
pub enum Node {
    /// White space in the source. TeX ignores it, but it makes plain text easier to read.
    Blank,
    Space(Mu),
    Number(String, Font),
    /// One letter, or a word that is set as one, such as `max` or `\mathrm{dist}`.
    Name(String, Font),
    Text(String, Font),
    Symbol(char, Class),
    /// A bracket after `\left` or `\big`, for example.
    Delimiter(char, Class, Height),
    Group(Vec<Node>),
    /// What is spaced as another class than its own, as by `\mathrel`.
    Classed(Box<Node>, Class),
    /// A large sign such as `\sum`, or a named function.
    Operator(Box<Node>, Limits),
    Scripts(Box<Scripts>),
    Fraction(Box<Fraction>),
    Root {
        index: Option<Box<Node>>,
        radicand: Box<Node>,
    },
    Accented(Box<Node>, &'static Accent),
    Styled(Box<Node>, Style),
    Coloured(Box<Node>, &'static str),
    /// What takes its room, but is not drawn.
    Phantom(Box<Node>),
    Table(Box<Table>),
}

/// TeX's classes of atoms, which decide the space between two neighbours.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Class {
    Ordinary,
    Operator,
    Binary,
    Relation,
    Open,
    Close,
    Punctuation,
    Inner,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Height {
    /// As tall as the rest of its group.
    Stretched,
    Ems(f32),
}

/// When scripts go under and over their base, and not beside it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Limits {
    Never,
    InDisplay,
    Always,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Style {
    Display,
    Text,
    Script,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Scripts {
    pub base: Node,
    pub below: Option<Node>,
    pub above: Option<Node>,
    /// How many primes stand before the superscript.
    pub primes: usize,
    pub limits: Limits,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Fraction {
    pub numerator: Node,
    pub denominator: Node,
    pub kind: FractionKind,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum FractionKind {
    Quotient,
    Binomial,
    /// One thing over another with no bar, as by `\atop`.
    Stack,
}

/// A mark over, under or around a part of a formula.
#[derive(Debug, PartialEq)]
pub struct Accent {
    pub command: &'static str,
    pub drawing: Drawing,
    /// The combining character that stands for it in plain text.
    pub combining: Option<char>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Drawing {
    Over(char),
    WideOver(char),
    WideUnder(char),
    /// Lines that the style sheet draws for this class.
    Lines(&'static str),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Table {
    pub layout: Layout,
    pub rows: Vec<Vec<Node>>,
    /// The indices of the rows that have a line above them. One past the last row counts too.
    pub row_rules: BTreeSet<usize>,
    /// The indices of the columns that have a line on their left. One past the last counts too.
    pub column_rules: BTreeSet<usize>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Layout {
    Matrix,
    Cases,
    /// Pairs of columns that meet, as the two sides of equations do.
    Aligned,
    /// Centred equations.
    Gathered,
    /// Lines that are close together, as under a sum.
    Stack,
    Array(Vec<Alignment>),
}

impl Node {
    pub fn empty() -> Node {
        Node::Group(Vec::new())
    }

    /// Takes the braces off a group of one node.
    pub fn ungrouped(self) -> Node {
        match self {
            Node::Group(mut nodes) if nodes.len() == 1 => nodes.remove(0),
            node => node,
        }
    }

    pub fn class(&self) -> Class {
        match self {
            Node::Symbol(_, class) | Node::Delimiter(_, class, _) | Node::Classed(_, class) => {
                *class
            }
            Node::Operator(..) => Class::Operator,
            Node::Scripts(scripts) => scripts.base.class(),
            _ => Class::Ordinary,
        }
    }
}

impl Class {
    /// Whether a sign such as `-` is binary after an atom of this class.
    pub fn ends_operand(self) -> bool {
        matches!(self, Class::Ordinary | Class::Close | Class::Inner)
    }
}

impl Scripts {
    pub fn on(base: Node, limits: Limits) -> Scripts {
        Scripts { base, below: None, above: None, primes: 0, limits }
    }
}

impl Table {
    pub fn new(layout: Layout) -> Table {
        Table {
            layout,
            rows: Vec::new(),
            row_rules: BTreeSet::new(),
            column_rules: BTreeSet::new(),
        }
    }

    pub fn alignment(&self, column: usize) -> Alignment {
        match &self.layout {
            Layout::Matrix | Layout::Gathered | Layout::Stack => Alignment::Center,
            Layout::Aligned if column % 2 == 0 => Alignment::Right,
            Layout::Aligned | Layout::Cases => Alignment::Left,
            Layout::Array(columns) => columns.get(column).copied().unwrap_or(Alignment::Center),
        }
    }
}
