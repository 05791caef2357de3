//! Works out what a parsed shape leaves unsaid: which numbers are counts, and what the rules imply
//! for them.

use super::conditions::last_named;
use crate::engine::shape::expression::Operator::{Add, Divide, Multiply, Subtract};
use crate::engine::shape::expression::{Condition, Expression, Relation, Slot};
use crate::engine::shape::syntax::{all_fields, Block, Field, Graph, Kind, Part, Range, Role};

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
        let (earlier, rest) = parts.split_at_mut(index);
        for condition in implied_by(&rest[0]) {
            if let Some(field) = last_named(earlier, &condition.slots()) {
                field.implied.push(condition);
            }
        }
        let (part, later) = rest.split_at_mut(1);
        match &mut part[0] {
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

/// The conditions on a count without which the rules of `part` cannot be met.
fn implied_by(part: &Part) -> Vec<Condition> {
    let mut conditions = Vec::new();
    match part {
        Part::Field(field) if !field.rules.distinct.is_empty() && !field.depends_on_position() => {
            if let (Some(length), Some(range)) = (&field.length, field.range()) {
                conditions.push(condition(length, Relation::AtMost, size_of(range), "distinct"));
            }
        }
        Part::Block(block) => {
            if let Some(graph) = &block.graph {
                conditions = bounds_on_edges(&block.count, graph);
            }
        }
        _ => {}
    }
    conditions
}

fn bounds_on_edges(edges: &Expression, graph: &Graph) -> Vec<Condition> {
    let vertices = size_of(&graph.vertices);
    let in_a_tree = Expression::operation(Subtract, vertices.clone(), Expression::Number(1));
    let mut conditions = Vec::new();
    if graph.is_connected {
        conditions.push(condition(edges, Relation::AtLeast, in_a_tree.clone(), graph.words()));
    }
    if graph.is_forest() {
        conditions.push(condition(edges, Relation::AtMost, in_a_tree, graph.words()));
    } else if graph.is_simple {
        let mut pairs = Expression::operation(Multiply, vertices, in_a_tree);
        if !graph.is_directed || graph.is_acyclic {
            pairs = Expression::operation(Divide, pairs, Expression::Number(2));
        }
        conditions.push(condition(edges, Relation::AtMost, pairs, graph.words()));
    }
    conditions
}

/// How many numbers a range has.
fn size_of(range: &Range) -> Expression {
    let difference = Expression::operation(Subtract, range.high.clone(), range.low.clone());
    Expression::operation(Add, difference, Expression::Number(1))
}

fn condition(left: &Expression, relation: Relation, right: Expression, rule: &str) -> Condition {
    Condition { left: left.clone(), relation, right, text: rule.to_string() }
}
