//! Visits the nodes of a document beside the parts of its shape, in order to change them.

use crate::engine::shape::document::{Node, Value};
use crate::engine::shape::expression::Scope;
use crate::engine::shape::syntax::{Field, Part};

/// Visits each part before what is inside it. The scope holds the values before that part, as the
/// visits have left them.
pub fn each_part(
    parts: &[Part],
    nodes: &mut [Node],
    scope: &mut Scope,
    visit: &mut dyn FnMut(&Part, &mut Node, &mut Scope),
) {
    for (part, node) in parts.iter().zip(nodes) {
        visit(part, node, scope);
        match (part, node) {
            (Part::Field(field), Node::Single(value)) => {
                scope.values[field.slot] = value.magnitude()
            }
            (Part::Block(block), Node::Block(rows)) => {
                let outer_position = scope.position;
                for (position, row) in (1..).zip(rows) {
                    scope.position = position;
                    each_part(&block.bodies[row.body], &mut row.nodes, scope, visit);
                }
                scope.position = outer_position;
            }
            _ => {}
        }
    }
}

/// Visits each single value, and each value of an array.
pub fn each_value(
    parts: &[Part],
    nodes: &mut [Node],
    scope: &mut Scope,
    visit: &mut dyn FnMut(&Field, &mut Value, &Scope),
) {
    each_part(parts, nodes, scope, &mut |part, node, scope| match (part, node) {
        (Part::Field(field), Node::Single(value)) => visit(field, value, scope),
        (Part::Field(field), Node::Array(values)) => {
            let outer_position = scope.position;
            for (position, value) in (1..).zip(values) {
                scope.position = position;
                visit(field, value, scope);
            }
            scope.position = outer_position;
        }
        _ => {}
    });
}

/// The place of one part in a document.
pub struct Site {
    /// For each block around it, the index of that block in its body, and the index of the row.
    rows: Vec<(usize, usize)>,
    /// The index of the part in its own body.
    part: usize,
}

/// The rest of a body, from one part on.
pub struct Tail<'s, 'n> {
    pub parts: &'s [Part],
    pub nodes: &'n mut [Node],
}

impl Site {
    /// The sites of the fields that are wanted, in the order of the input.
    pub fn all(parts: &[Part], nodes: &[Node], is_wanted: fn(&Field) -> bool) -> Vec<Site> {
        let mut sites = Vec::new();
        for (index, (part, node)) in parts.iter().zip(nodes).enumerate() {
            match (part, node) {
                (Part::Field(field), _) if is_wanted(field) => {
                    sites.push(Site { rows: Vec::new(), part: index })
                }
                (Part::Block(block), Node::Block(rows)) => {
                    for (row_index, row) in rows.iter().enumerate() {
                        for mut site in Site::all(&block.bodies[row.body], &row.nodes, is_wanted) {
                            site.rows.insert(0, (index, row_index));
                            sites.push(site);
                        }
                    }
                }
                _ => {}
            }
        }
        sites
    }

    /// Goes to the site, and fills the scope on the way. `None` if the document has no such site.
    pub fn open<'s, 'n>(&self, document: Tail<'s, 'n>, scope: &mut Scope) -> Option<Tail<'s, 'n>> {
        let mut body = document;
        for &(block_index, row_index) in &self.rows {
            let tail = body.skip(block_index, scope)?;
            let (Part::Block(block), Node::Block(rows)) = (&tail.parts[0], &mut tail.nodes[0])
            else {
                return None;
            };
            let row = rows.get_mut(row_index)?;
            scope.position = row_index as i128 + 1;
            body = Tail { parts: &block.bodies[row.body], nodes: &mut row.nodes };
        }
        body.skip(self.part, scope)
    }
}

impl<'s, 'n> Tail<'s, 'n> {
    /// Passes over some parts, whose values go into the scope. `None` if no part would be left.
    pub fn skip(self, count: usize, scope: &mut Scope) -> Option<Tail<'s, 'n>> {
        if count >= self.parts.len() {
            return None;
        }
        for (part, node) in self.parts.iter().zip(&self.nodes[..count]) {
            if let (Part::Field(field), Node::Single(value)) = (part, node) {
                scope.values[field.slot] = value.magnitude();
            }
        }
        Some(Tail { parts: &self.parts[count..], nodes: &mut self.nodes[count..] })
    }
}
