//! A block's lines seen as a graph, whose edges are their first two values.

use super::{intersect, EarlierFields};
use crate::engine::guess::layout::Field;

/// Larger values are not taken for vertices. It bounds the memory of the union-find.
const MOST_VERTICES: i128 = 1 << 22;

#[derive(Clone)]
pub struct Edges {
    /// In all graphs together.
    pub count: usize,
    /// No graph had a loop, or two edges between the same vertices. The other facts are kept up
    /// only while this holds.
    pub is_simple: bool,
    /// The earlier fields that were always one more than the edges of a spanning forest. If such a
    /// field is the number of vertices, every graph was connected. `None` until the first graph
    /// ends.
    spanned: Option<Vec<Field>>,
    edges: Vec<(u32, u32)>,
    /// The union-find. Between graphs, each vertex is its own parent.
    parents: Vec<u32>,
}

impl Default for Edges {
    fn default() -> Self {
        Edges { count: 0, is_simple: true, spanned: None, edges: Vec::new(), parents: Vec::new() }
    }
}

impl Edges {
    pub fn spans(&self, vertices: Field) -> bool {
        self.spanned.as_ref().is_some_and(|fields| fields.contains(&vertices))
    }

    pub(super) fn push(&mut self, from: Option<i128>, to: Option<i128>) {
        match (from, to) {
            (Some(from @ 0..=MOST_VERTICES), Some(to @ 0..=MOST_VERTICES))
                if self.is_simple && from != to =>
            {
                self.edges.push((from.min(to) as u32, from.max(to) as u32));
            }
            _ => self.is_simple = false,
        }
    }

    pub(super) fn merge(&mut self, other: &Edges) {
        self.count += other.count;
        self.is_simple &= other.is_simple;
        intersect(&mut self.spanned, &other.spanned);
    }

    pub(super) fn end(&mut self, earlier: EarlierFields) {
        if self.is_simple {
            self.edges.sort_unstable();
            self.is_simple = self.edges.windows(2).all(|pair| pair[0] != pair[1]);
            self.count += self.edges.len();

            let vertices = self.spanning_forest_size() + 1;
            let spanned = self.spanned.get_or_insert_with(|| earlier.fields.to_vec());
            spanned.retain(|&field| earlier.values[field] == Some(vertices));
        }
        self.edges.clear();
    }

    fn spanning_forest_size(&mut self) -> i128 {
        let last_vertex = self.edges.iter().map(|&(_, to)| to).max().unwrap_or(0);
        self.parents.extend(self.parents.len() as u32..=last_vertex);

        let mut size = 0;
        for &(from, to) in &self.edges {
            let from = root(&mut self.parents, from);
            let to = root(&mut self.parents, to);
            size += i128::from(from != to);
            self.parents[to as usize] = from;
        }
        for &(from, to) in &self.edges {
            self.parents[from as usize] = from;
            self.parents[to as usize] = to;
        }
        size
    }
}

fn root(parents: &mut [u32], mut vertex: u32) -> u32 {
    while parents[vertex as usize] != vertex {
        let grandparent = parents[parents[vertex as usize] as usize];
        parents[vertex as usize] = grandparent;
        vertex = grandparent;
    }
    vertex
}
