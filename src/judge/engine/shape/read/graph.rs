//! Checks `simple`, `connected`, `acyclic` and `tree`.

use super::rules::{first_repeat, BrokenRule};
use crate::engine::shape::syntax::Graph;

/// Two vertices, counted from 0.
pub type Edge = [usize; 2];

pub fn check(graph: &Graph, vertices: usize, mut edges: Vec<Edge>) -> Result<(), BrokenRule> {
    let is_sparse = vertices / 4 > edges.len();
    let indexed_vertices = if is_sparse { renumber_used(&mut edges) } else { vertices };
    if graph.is_simple {
        check_simple(graph, &edges)?;
    }
    if graph.is_forest() || graph.is_connected {
        let mut components = Components::new(indexed_vertices);
        let mut joins = 0;
        for (row, &[from, to]) in edges.iter().enumerate() {
            if components.join(from, to) {
                joins += 1;
            } else if graph.is_forest() {
                return Err(BrokenRule::at_row(row, "this edge closes a cycle"));
            }
        }
        let parts = vertices - joins;
        if graph.is_connected && parts > 1 {
            let cause = format!("the graph is not connected: it has {parts} parts");
            return Err(BrokenRule::whole(cause));
        }
    }
    if graph.is_acyclic && graph.is_directed && has_directed_cycle(indexed_vertices, &edges) {
        return Err(BrokenRule::whole("the graph has a cycle"));
    }
    Ok(())
}

/// Gives numbers only to the vertices that have an edge, and says how many those are.
fn renumber_used(edges: &mut [Edge]) -> usize {
    let mut used = edges.concat();
    used.sort_unstable();
    used.dedup();
    for vertex in edges.iter_mut().flatten() {
        *vertex = used.partition_point(|other| other < vertex);
    }
    used.len()
}

fn check_simple(graph: &Graph, edges: &[Edge]) -> Result<(), BrokenRule> {
    if let Some(row) = edges.iter().position(|[from, to]| from == to) {
        return Err(BrokenRule::at_row(row, "this edge is a loop, and the graph must be simple"));
    }
    let mut pairs = edges.to_vec();
    if !graph.is_directed {
        pairs.iter_mut().for_each(|pair| pair.sort_unstable());
    }
    match first_repeat(&pairs) {
        Some(row) => {
            Err(BrokenRule::at_row(row, "this edge is repeated, and the graph must be simple"))
        }
        None => Ok(()),
    }
}

/// Kahn's algorithm: with no cycle, every vertex can be removed once no edge leads to it.
fn has_directed_cycle(vertices: usize, edges: &[Edge]) -> bool {
    let mut successors = vec![Vec::new(); vertices];
    let mut incoming = vec![0_usize; vertices];
    for &[from, to] in edges {
        successors[from].push(to);
        incoming[to] += 1;
    }
    let mut free: Vec<usize> = (0..vertices).filter(|&vertex| incoming[vertex] == 0).collect();
    let mut removed = 0;
    while let Some(vertex) = free.pop() {
        removed += 1;
        for &next in &successors[vertex] {
            incoming[next] -= 1;
            if incoming[next] == 0 {
                free.push(next);
            }
        }
    }
    removed < vertices
}

/// A disjoint-set forest, with path halving.
struct Components {
    parents: Vec<usize>,
}

impl Components {
    fn new(vertices: usize) -> Components {
        Components { parents: (0..vertices).collect() }
    }

    fn root(&mut self, mut vertex: usize) -> usize {
        while self.parents[vertex] != vertex {
            self.parents[vertex] = self.parents[self.parents[vertex]];
            vertex = self.parents[vertex];
        }
        vertex
    }

    /// The result is false if the two were joined already.
    fn join(&mut self, first: usize, second: usize) -> bool {
        let first = self.root(first);
        let second = self.root(second);
        self.parents[first] = second;
        first != second
    }
}
