//! Works out what each number means for the rest of the input: a value, a bound or a count.

use crate::engine::shape::expression::{Expression, Slot};
use crate::engine::shape::syntax::{all_fields, Block, Field, Kind, Part, Role};

/// A first line with one of these names is a count of tests, whatever the tests look like.
const NAMES_FOR_TESTS: [&str; 4] = ["t", "tc", "tt", "tests"];

pub fn assign(parts: &mut [Part]) {
    assign_in_body(parts);
    if let [Part::Field(first), Part::LineEnd, Part::Block(block)] = parts {
        if counts_tests(first, block) {
            first.role = Role::Tests;
        }
    }
}

fn assign_in_body(parts: &mut [Part]) {
    for index in 0..parts.len() {
        let (up_to_here, later) = parts.split_at_mut(index + 1);
        match &mut up_to_here[index] {
            Part::Field(field) => field.role = role_in(later, field.slot),
            Part::Block(block) => block.bodies.iter_mut().for_each(|body| assign_in_body(body)),
            Part::Literal(_) | Part::LineEnd => {}
        }
    }
}

/// The strongest role that a name has in `parts`.
fn role_in(parts: &[Part], slot: Slot) -> Role {
    let mut strongest = Role::Value;
    for part in parts {
        let role = match part {
            Part::Field(field) => role_in_field(field, slot),
            Part::Block(block) => role_in_block(block, slot),
            Part::Literal(_) | Part::LineEnd => Role::Value,
        };
        strongest = strongest.max(role);
    }
    strongest
}

fn role_in_field(field: &Field, slot: Slot) -> Role {
    if field.length.as_ref().is_some_and(|length| length.names(slot)) {
        return Role::Count;
    }
    match &field.kind {
        Kind::Word(word) if word.lengths().iter().any(|length| length.names(slot)) => Role::Count,
        Kind::Number(range) if range.high.names(slot) => Role::Bound,
        _ => Role::Value,
    }
}

fn role_in_block(block: &Block, slot: Slot) -> Role {
    let counts_vertices = block.graph.as_ref().is_some_and(|graph| graph.vertices.high.names(slot));
    if block.count.names(slot) || counts_vertices {
        return Role::Count;
    }
    block.bodies.iter().map(|body| role_in(body, slot)).max().unwrap_or(Role::Value)
}

/// `t; repeat t { x,y }` might as well be `t` points, so there the name decides.
fn counts_tests(first: &Field, block: &Block) -> bool {
    let is_unused_inside = block.bodies.iter().all(|body| role_in(body, first.slot) == Role::Value);
    let are_independent = !block.rules.compares() && block.graph.is_none() && is_unused_inside;
    if block.count != Expression::Name(first.slot) || !are_independent {
        return false;
    }
    let body = &block.bodies[0];
    let has_own_count = all_fields(body).iter().any(|field| field.role == Role::Count);
    let has_more_lines = body[..body.len() - 1].contains(&Part::LineEnd);
    NAMES_FOR_TESTS.contains(&first.name.to_lowercase().as_str())
        || (has_own_count && has_more_lines)
}
