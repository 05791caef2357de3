//! Chooses the edges of a graph, before its rows are written.
//!
//! The vertices are first numbered from 0. Each is joined to an earlier one, which makes a spanning
//! tree, and further edges are added at random. Where cycles are forbidden, every edge leads to a
//! higher number. At the end the vertices get their labels in random order, which hides all that.

use super::{Attempt, Failure, Generator, Pattern};
use crate::engine::shape::hash::QuickSet;
use crate::engine::shape::syntax::{Block, Graph, Part};

pub type Edge = [i128; 2];
/// A graph has at most twice [`LONGEST_SEQUENCE`](crate::engine::shape::LONGEST_SEQUENCE) vertices
/// with an edge, so their numbers fit.
type Pair = [u32; 2];

/// A graph's edges. It has none if the block's vertices may be chosen like any other values.
#[derive(Default)]
pub struct Edges {
    pairs: Vec<Pair>,
    /// The number `k` in a pair stands for the vertex `first + k * stride`.
    first: i128,
    stride: i128,
}

impl Edges {
    #[inline]
    pub fn get(&self, index: usize) -> Option<Edge> {
        Some(self.pairs.get(index)?.map(|vertex| self.first + i128::from(vertex) * self.stride))
    }
}

/// Which pairs of vertices may be edges.
#[derive(Clone, Copy)]
struct PairRules {
    allows_loops: bool,
    allows_repeats: bool,
    /// Whether an edge and its reverse are different edges.
    has_direction: bool,
}

impl<'s> Generator<'s> {
    pub(super) fn edges(&mut self, block: &Block, count: usize) -> Attempt<'s, Edges> {
        let Some(graph) = &block.graph else { return Ok(Edges::default()) };
        let labels = graph.vertices.bounds(&self.scope).ok_or(Failure::Unmet("the graph"))?;
        // Of a vast range, only as many vertices are numbered as the edges can reach.
        let vertices = labels.count().clamp(0, 2 * count as i128 + 1) as usize;
        let is_too_sparse = graph.is_connected && labels.count() > count as i128 + 1;
        let is_too_dense = graph.is_forest() && count >= vertices.max(1);
        if is_too_sparse || is_too_dense {
            return Err(Failure::Unmet(graph.words()));
        }
        if count == 0 {
            return Ok(Edges::default());
        }

        let is_regular = matches!(self.sample.pattern, Some(Pattern::Path | Pattern::Star));
        self.input.shows_pattern |= is_regular;
        let mut pairs = Vec::with_capacity(count);
        if graph.is_connected || graph.is_forest() || is_regular {
            pairs = self.spanning_tree(vertices);
            if !is_regular && count < pairs.len() {
                self.random.shuffle(&mut pairs);
            }
            pairs.truncate(count);
        }
        let rules = PairRules::of(block, graph, vertices, count);
        if count as u128 > rules.most_edges(vertices) {
            return Err(Failure::Unmet(graph.words()));
        }
        self.add_random_pairs(&mut pairs, vertices, count, rules);

        if is_regular {
            return Ok(Edges { pairs, first: labels.low, stride: 1 });
        }
        self.random.shuffle(&mut pairs);
        let stride = 1 + (labels.count() >> u32::BITS);
        let places = self.distinct_places(vertices, labels.count() / stride);
        let must_ascend = graph.is_directed && (graph.is_acyclic || graph.is_tree);
        let may_flip = !must_ascend && !rules.has_direction;
        for pair in &mut pairs {
            let first = if may_flip { self.random.below(2) } else { 0 };
            *pair = [places[pair[first] as usize], places[pair[1 - first] as usize]];
        }
        Ok(Edges { pairs, first: labels.low, stride })
    }

    /// `count` different numbers below `bound`, in random order.
    fn distinct_places(&mut self, count: usize, bound: i128) -> Vec<u32> {
        if count as i128 == bound {
            let mut places: Vec<u32> = (0..count as u32).collect();
            self.random.shuffle(&mut places);
            return places;
        }
        self.random.distinct(0, bound - 1, count).into_iter().map(|place| place as u32).collect()
    }

    fn spanning_tree(&mut self, vertices: usize) -> Vec<Pair> {
        // A parent is among this many vertices before its child. Few make a deep tree.
        let reach = match self.sample.pattern {
            Some(Pattern::Path) => 1,
            Some(_) => vertices,
            None => self.random.pick(&[2, vertices, vertices]),
        };
        let is_star = self.sample.pattern == Some(Pattern::Star);
        let mut pairs = Vec::with_capacity(vertices);
        for child in 1..vertices {
            let parent = if is_star { 0 } else { child - 1 - self.random.below(reach.min(child)) };
            pairs.push([parent as u32, child as u32]);
        }
        pairs
    }

    /// Unless the pairs have a direction, each has its lower vertex first.
    fn add_random_pairs(
        &mut self,
        pairs: &mut Vec<Pair>,
        vertices: usize,
        count: usize,
        rules: PairRules,
    ) {
        if pairs.len() == count {
            return;
        }
        let mut taken: QuickSet<Pair> = QuickSet::default();
        if !rules.allows_repeats {
            taken.reserve(count);
            taken.extend(pairs.iter());
        }
        // In a dense graph most random pairs would be taken, so the free ones are listed.
        if 2 * count as u128 > rules.most_edges(vertices) {
            let mut free = Vec::new();
            for from in 0..vertices {
                let first = if rules.has_direction { 0 } else { from + 1 };
                free.extend((first..vertices).map(|to| [from as u32, to as u32]));
            }
            free.retain(|pair| pair[0] != pair[1] && !taken.contains(pair));
            self.random.shuffle(&mut free);
            pairs.extend(&free[..count - pairs.len()]);
        }
        while pairs.len() < count {
            let mut pair = [self.random.below(vertices) as u32, self.random.below(vertices) as u32];
            if !rules.has_direction {
                pair.sort_unstable();
            }
            let is_allowed = rules.allows_loops || pair[0] != pair[1];
            if is_allowed && (rules.allows_repeats || taken.insert(pair)) {
                pairs.push(pair);
            }
        }
    }
}

impl PairRules {
    /// A condition on the vertices is most likely `u!=v` or `u<v`, and `distinct` most likely means
    /// that no edge repeats. Where the graph has room, the edges are chosen to meet those too.
    fn of(block: &Block, graph: &Graph, vertices: usize, count: usize) -> PairRules {
        let has_condition = block
            .bodies
            .iter()
            .any(|body| matches!(&body[1], Part::Field(second) if !second.conditions.is_empty()));
        let has_room = count <= vertices * vertices.saturating_sub(1) / 2;
        let forbids_repeats = graph.is_simple || (!block.rules.distinct.is_empty() && has_room);
        let forbids_loops = graph.is_acyclic || (has_condition && vertices > 1);
        PairRules {
            allows_loops: !forbids_repeats && !forbids_loops,
            allows_repeats: !forbids_repeats,
            has_direction: graph.is_directed && !graph.is_acyclic && !(has_condition && has_room),
        }
    }

    fn most_edges(self, vertices: usize) -> u128 {
        let ordered_pairs = vertices as u128 * vertices.saturating_sub(1) as u128;
        let has_any_edge = ordered_pairs > 0 || (self.allows_loops && vertices > 0);
        if self.allows_repeats && has_any_edge {
            u128::MAX
        } else if self.has_direction {
            ordered_pairs
        } else {
            ordered_pairs / 2
        }
    }
}
