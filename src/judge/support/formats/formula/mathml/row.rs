//! Spaces a row of atoms as TeX does.
//!
//! A browser's own rules would space the minus of `a = -1`, the bars of `2|x|` and the plus of
//! `a_{i+1}`, and leave no room in `n \log n`. So every space is written out.

use std::mem;

use super::{token, write};
use crate::support::formats::formula::tree::{Class, Mu, Node, Style, MEDIUM, THICK, THIN};
use crate::support::formats::html::{element, Element};

/// One element for all of `nodes`.
pub fn group(nodes: &[Node], style: Style) -> Element {
    let mut children = children(nodes, style);
    let is_one_sign = matches!(nodes, [Node::Symbol(..) | Node::Delimiter(..)]);
    if children.len() == 1 && !is_one_sign {
        return children.remove(0);
    }
    element("mrow").children(children)
}

pub fn children(nodes: &[Node], style: Style) -> Vec<Element> {
    let mut atoms = Vec::new();
    // The gap before each atom, and then the one after the last.
    let mut gaps = vec![0];
    for node in nodes {
        match node {
            Node::Blank => {}
            Node::Space(width) => gaps[atoms.len()] += width,
            _ => {
                atoms.push(node);
                gaps.push(0);
            }
        }
    }
    for (index, pair) in classes(&atoms).windows(2).enumerate() {
        gaps[index + 1] += gap_between(pair[0], pair[1], style);
    }

    let mut children = Vec::new();
    for (index, atom) in atoms.iter().enumerate() {
        let before = gaps[index];
        let (sign, height) = match atom {
            Node::Symbol(sign, _) => (*sign, None),
            Node::Delimiter(sign, _, height) => (*sign, Some(*height)),
            _ => {
                push_space(&mut children, before);
                children.push(write(atom, style));
                continue;
            }
        };
        let after = mem::take(&mut gaps[index + 1]);
        children.push(token::sign(sign, height, before, after));
    }
    push_space(&mut children, gaps[atoms.len()]);
    children
}

fn push_space(children: &mut Vec<Element>, width: Mu) {
    if width > 0 {
        children.push(token::space(width));
    }
}

/// The atoms' classes. A binary sign that lacks an operand on either side is ordinary.
fn classes(atoms: &[&Node]) -> Vec<Class> {
    let mut classes: Vec<Class> = Vec::new();
    for (index, atom) in atoms.iter().enumerate() {
        let follows_operand = classes.last().is_some_and(|class| class.ends_operand());
        let next = atoms.get(index + 1).map(|next| next.class());
        let precedes_operand =
            !matches!(next, None | Some(Class::Relation | Class::Close | Class::Punctuation));
        match atom.class() {
            Class::Binary if !follows_operand || !precedes_operand => classes.push(Class::Ordinary),
            class => classes.push(class),
        }
    }
    classes
}

/// The table in chapter 18 of The TeXbook.
fn gap_between(left: Class, right: Class, style: Style) -> Mu {
    use Class::*;
    match (left, right) {
        (Operator, Ordinary | Operator) | (Ordinary | Close | Inner, Operator) => THIN,
        _ if style == Style::Script => 0,
        (Punctuation, _) | (Inner, Punctuation) => THIN,
        (Open, _) | (_, Close | Punctuation) | (Relation, Relation) => 0,
        (Relation, _) | (_, Relation) => THICK,
        (Binary, _) | (_, Binary) => MEDIUM,
        (Inner, _) | (_, Inner) => THIN,
        _ => 0,
    }
}
