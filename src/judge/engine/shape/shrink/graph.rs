//! Drops vertices from a graph by contracting edges, which keeps a tree a tree and a connected
//! graph connected.

use std::collections::{HashMap, HashSet, VecDeque};
use std::ops::Range;

use crate::engine::shape::document::{Node, Row, Value};
use crate::engine::shape::expression::Scope;
use crate::engine::shape::syntax::Graph;

/// Merges each dropped vertex into the nearest that stays, its *representative*. `dropped` counts
/// from 0. The vertices keep their old numbers.
pub fn contract(rows: &mut Vec<Row>, graph: &Graph, dropped: &Range<i128>, scope: &Scope) {
    let Some(first) = graph.vertices.low.value(scope) else { return };
    let is_dropped = |vertex: i128| dropped.contains(&(vertex - first));
    let representatives = find_representatives(rows, &is_dropped);
    let representative_of = |vertex: i128| {
        if is_dropped(vertex) {
            representatives.get(&vertex).copied()
        } else {
            Some(vertex)
        }
    };

    let mut edges_so_far = HashSet::new();
    rows.retain_mut(|row| {
        let old = ends_of(row);
        let (Some(from), Some(to)) = (representative_of(old[0]), representative_of(old[1])) else {
            return false;
        };
        // An edge may have to ascend, as under `u<v`.
        let mut new = [from, to];
        if !graph.is_directed && (from < to) != (old[0] < old[1]) {
            new.reverse();
        }
        row.nodes[0] = Node::Single(Value::Number(new[0]));
        row.nodes[1] = Node::Single(Value::Number(new[1]));
        if !graph.is_directed {
            new.sort_unstable();
        }
        let has_collapsed = from == to && old[0] != old[1];
        !has_collapsed && (!graph.is_simple || edges_so_far.insert(new))
    });
}

/// A breadth-first search from the vertices that stay. A vertex that it does not reach gets no entry.
fn find_representatives(rows: &[Row], is_dropped: &dyn Fn(i128) -> bool) -> HashMap<i128, i128> {
    let mut dropped_neighbours: HashMap<i128, Vec<i128>> = HashMap::new();
    // Each entry is a dropped vertex, and a representative for it.
    let mut queue = VecDeque::new();
    for row in rows {
        let [from, to] = ends_of(row);
        for (near, far) in [(from, to), (to, from)] {
            match (is_dropped(near), is_dropped(far)) {
                (false, true) => queue.push_back((far, near)),
                (true, true) => dropped_neighbours.entry(near).or_default().push(far),
                (_, false) => {}
            }
        }
    }
    let mut representatives = HashMap::new();
    while let Some((vertex, representative)) = queue.pop_front() {
        representatives.entry(vertex).or_insert(representative);
        for next in dropped_neighbours.remove(&vertex).unwrap_or_default() {
            queue.push_back((next, representative));
        }
    }
    representatives
}

fn ends_of(row: &Row) -> [i128; 2] {
    [&row.nodes[0], &row.nodes[1]].map(|node| match node {
        Node::Single(vertex) => vertex.magnitude(),
        _ => unreachable!("the parser lets a graph's rows begin only with two fields"),
    })
}
