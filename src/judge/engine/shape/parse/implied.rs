//! Works out what the rules imply for the counts before them, as `tree` implies `m=n-1`.

use super::conditions::last_named;
use crate::engine::shape::expression::Operator::{Add, Divide, Multiply, Subtract};
use crate::engine::shape::expression::{Condition, Expression, Relation};
use crate::engine::shape::range::Range;
use crate::engine::shape::syntax::{Graph, Part};

pub fn assign(parts: &mut [Part]) {
    for index in 0..parts.len() {
        let (earlier, rest) = parts.split_at_mut(index);
        for condition in implied_by(&rest[0]) {
            if let Some(field) = last_named(earlier, &condition.slots()) {
                field.implied.push(condition);
            }
        }
        if let Part::Block(block) = &mut rest[0] {
            for body in &mut block.bodies {
                assign(body);
            }
        }
    }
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
