//! Recognises a block of edges as a tree, or as a simple graph.

use super::pairs::{allow_two_values, shared_range, Comparison};
use super::ranges::{High, Range};
use super::Properties;
use crate::engine::guess::facts::Facts;
use crate::engine::guess::layout::{BlockId, Count, Field};

const LEAST_TREE_EDGES: usize = 3;
const LEAST_GRAPH_EDGES: usize = 5;

#[derive(Clone, Copy, PartialEq)]
pub enum Graph {
    Tree,
    Simple,
    SimpleConnected,
}

pub fn recognise(properties: &mut Properties, facts: &Facts) {
    for (id, block) in facts.layout.blocks.iter().enumerate() {
        let Some(scalars) = block.only_scalars().filter(|scalars| scalars.len() >= 2) else {
            continue;
        };
        let ends = [scalars.start, scalars.start + 1];
        if !facts.edges[id].is_simple {
            continue;
        }
        properties.graphs[id] = match block.count() {
            Some(Count::Linear { field, factor: 1, offset: -1 }) => {
                recognise_tree(id, ends, field, properties, facts)
            }
            Some(Count::Linear { field, factor: 1, offset: 0 }) => {
                recognise_simple_graph(id, ends, field, properties, facts)
            }
            _ => None,
        };
    }
}

fn recognise_tree(
    id: BlockId,
    ends: [Field; 2],
    vertices: Field,
    properties: &mut Properties,
    facts: &Facts,
) -> Option<Graph> {
    let range = shared_range(ends, vertices, properties, facts)?;
    let edges = &facts.edges[id];
    if !is_vertex_set(range) || !edges.spans(vertices) || edges.count < LEAST_TREE_EDGES {
        return None;
    }
    properties.set_range(ends[0], range);
    properties.set_range(ends[1], range);
    // One vertex is a tree too, but most problems leave it out.
    allow_two_values(range, properties, facts);
    Some(Graph::Tree)
}

fn recognise_simple_graph(
    id: BlockId,
    ends: [Field; 2],
    count: Field,
    properties: &mut Properties,
    facts: &Facts,
) -> Option<Graph> {
    let range = properties.range(ends[0])?;
    let vertices = range.upper_bound()?;
    let edges = &facts.edges[id];
    if properties.range(ends[1])? != range
        || !is_vertex_set(range)
        || edges.count < LEAST_GRAPH_EDGES
    {
        return None;
    }

    // The count's new range is in terms of the vertices, so both must be read equally often, and
    // the vertices first.
    let is_header =
        |scalars: &std::ops::Range<Field>| scalars.contains(&vertices) && scalars.contains(&count);
    if vertices >= count || !facts.layout.rows().iter().any(|(_, row)| is_header(&row.scalars)) {
        return None;
    }
    let Range { low, high: High::Number(most_edges) } = properties.range(count)? else {
        return None;
    };
    let High::Number(most_vertices) = properties.range(vertices)?.high else {
        return None;
    };
    if low > 1 || (low == 1 && !allow_two_values(range, properties, facts)) {
        return None;
    }

    let is_connected = edges.spans(vertices);
    // Pairs that always rise may be intervals, not edges. With `u<v`, an input is legal on either
    // reading.
    if !is_connected && facts.fields[ends[1]].order.greater == 0 {
        properties.fields[ends[1]].comparison = Some(Comparison::Less);
    }
    let most = if is_connected { most_edges.max(most_vertices) } else { most_edges };
    properties.set_range(count, Range { low, high: High::Edges { most, vertices, is_connected } });
    Some(if is_connected { Graph::SimpleConnected } else { Graph::Simple })
}

/// Whether the range is 1..n or 0..n-1.
fn is_vertex_set(range: Range) -> bool {
    matches!(range.high, High::Field { is_strict, .. } if range.low == i128::from(!is_strict))
}
