//! Reads a block: its rows, and then the rules that tie them together.

use super::graph::{self, Edge};
use super::rules::{check_order, BrokenRule};
use super::{Fault, Read, Reader};
use crate::engine::shape::document::Row;
use crate::engine::shape::range::Bounds;
use crate::engine::shape::syntax::{Block, Part};

/// Rows with no token take no input, so only this bounds the time that they take.
const MOST_EMPTY_ROWS: usize = 10_000_000;

impl Reader<'_> {
    pub(super) fn block(&mut self, block: &Block) -> Read<Vec<Row>> {
        let count = self.count(&block.count)?;
        let outer_position = self.scope.position;
        let outer_keeps_nodes = self.keeps_nodes;
        self.keeps_nodes |= block.rules.compares();
        self.begin_totals(&block.rules);

        let mut rows = Vec::new();
        let vertices = self.vertices(block)?;
        let mut edges = Vec::new();
        // For each row that a rule may blame, the offset of its last token.
        let mut places = Vec::new();
        for position in 1..=count {
            self.scope.position = position;
            let row = self.row(block)?;
            if let Some(vertices) = vertices {
                edges.push(self.edge_at_start(&block.bodies[row.body], vertices));
            }
            if block.graph.is_some() || block.rules.compares() {
                places.push(self.tokens.start_of_last);
            }
            if self.keeps_nodes {
                rows.push(row);
            }
        }
        self.scope.position = outer_position;
        self.keeps_nodes = outer_keeps_nodes;

        self.check_totals(&block.rules)?;
        let mut broken = check_order(block, &rows).err();
        if let (Some(graph), Some(vertices), None) = (&block.graph, vertices, &broken) {
            broken = graph::check(graph, vertices.count().max(0) as usize, edges).err();
        }
        match broken {
            None => Ok(rows),
            Some(BrokenRule { row: None, cause }) => self.fail(cause),
            Some(BrokenRule { row: Some(row), cause }) => {
                Err(Box::new(Fault { at: places[row], cause }))
            }
        }
    }

    fn row(&mut self, block: &Block) -> Read<Row> {
        let start = self.tokens.offset();
        let row = match &block.bodies[..] {
            [only] => Row { body: 0, nodes: self.body(only)? },
            bodies => self.first_that_fits(bodies)?,
        };
        if self.tokens.offset() == start {
            self.empty_rows += 1;
            if self.empty_rows > MOST_EMPTY_ROWS {
                return self.fail(format!("more than {MOST_EMPTY_ROWS} rows are empty"));
            }
        }
        Ok(row)
    }

    /// If no body fits, the fault is that of the one which got furthest.
    fn first_that_fits(&mut self, bodies: &[Vec<Part>]) -> Read<Row> {
        let tokens = self.tokens;
        let totals = self.totals;
        let position = self.scope.position;
        let keeps_nodes = self.keeps_nodes;
        let first_token = self.tokens.next();

        let mut furthest: Option<Box<Fault>> = None;
        for (index, body) in bodies.iter().enumerate() {
            // Most choices differ in their first token. This spares the wording of a fault.
            if let Part::Literal(text) = &body[0] {
                if !text.is_empty() && text.as_bytes() != first_token {
                    continue;
                }
            }
            self.tokens = tokens;
            self.totals = totals;
            self.scope.position = position;
            self.keeps_nodes = keeps_nodes;
            match self.body(body) {
                Ok(nodes) => return Ok(Row { body: index, nodes }),
                Err(fault) if furthest.as_ref().is_some_and(|best| best.at >= fault.at) => {}
                Err(fault) => furthest = Some(fault),
            }
        }
        match furthest {
            Some(fault) => Err(fault),
            None => {
                self.fail(format!("no choice of the block begins with {}", self.found(first_token)))
            }
        }
    }

    /// `None` if the block is no graph.
    fn vertices(&self, block: &Block) -> Read<Option<Bounds>> {
        let Some(graph) = &block.graph else { return Ok(None) };
        match graph.vertices.bounds(&self.scope) {
            Some(vertices) if vertices.count() <= usize::MAX as i128 => Ok(Some(vertices)),
            _ => self.fail("the graph's vertices cannot be counted".to_string()),
        }
    }

    /// The first two fields of a body that has just been read.
    fn edge_at_start(&self, body: &[Part], vertices: Bounds) -> Edge {
        [&body[0], &body[1]].map(|part| match part {
            Part::Field(field) => (self.scope.values[field.slot] - vertices.low) as usize,
            _ => unreachable!("the parser lets a graph's rows begin only with two fields"),
        })
    }
}
