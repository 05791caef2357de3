//! Names the fields as a statement would: `t` tests, `n` values in `a`, `q` queries from `l` to
//! `r`.

use super::layout::{Block, BlockId, BlockKind, Count, Field, Layout, Row, Statement, ROOT};
use super::properties::{Comparison, Domain, High, Properties, Range};

/// The name of each field. No two that are in scope together are the same.
pub fn names(layout: &Layout, properties: &Properties) -> Vec<String> {
    let mut naming = Naming {
        layout,
        properties,
        names: vec!["i".to_string(); layout.fields],
        taken: Vec::new(),
    };
    naming.name_block(ROOT);
    naming.names
}

struct Naming<'a> {
    layout: &'a Layout,
    properties: &'a Properties,
    names: Vec<String>,
    /// The names in scope.
    taken: Vec<String>,
}

impl Naming<'_> {
    fn name_block(&mut self, id: BlockId) {
        let block = &self.layout.blocks[id];
        let outer_names = self.taken.len();
        for statement in &block.body {
            match statement {
                Statement::Row(row) => {
                    for field in row.fields() {
                        self.assign(field, self.candidates(field, row, id));
                    }
                }
                Statement::Repeat(inner) => self.name_block(*inner),
                Statement::Text => {}
            }
            if block.kind == BlockKind::Choice {
                self.taken.truncate(outer_names);
            }
        }
        self.taken.truncate(outer_names);
    }

    /// Gives the field the first free name of `candidates`, or else the first of them with a number.
    fn assign(&mut self, field: Field, candidates: &[&str]) {
        let plain = candidates.iter().map(|name| name.to_string());
        let numbered = (2..).map(|number| format!("{}{number}", candidates[0]));
        let name =
            plain.chain(numbered).find(|name| !self.taken.contains(name)).unwrap_or_default();
        self.taken.push(name.clone());
        self.names[field] = name;
    }

    fn candidates(&self, field: Field, row: &Row, block: BlockId) -> &'static [&'static str] {
        let own = &self.properties.fields[field];
        let is_array = field == row.scalars.end;
        match own.domain {
            Domain::Keywords(_) if !is_array => &["op", "kind"],
            Domain::Word { .. } | Domain::Keywords(_) if is_array => &["w", "s"],
            Domain::Word { .. } => &["s", "t", "w"],
            Domain::Integer(Range { high: High::Position, .. }) => &["p"],
            Domain::Integer(range)
                if is_array && own.is_distinct && range.upper_bound().is_some() =>
            {
                &["p", "a", "b"]
            }
            _ if is_array => &["a", "b", "c", "d", "e", "f"],
            _ if self.is_size(field) => self.candidates_for_size(field, row),
            _ => self.candidates_for_value(field, row, block),
        }
    }

    fn is_size(&self, field: Field) -> bool {
        self.properties.is_size(field, self.layout)
    }

    fn candidates_for_size(&self, field: Field, row: &Row) -> &'static [&'static str] {
        let is_from_field = |count: Count| count.fields() == [field];
        let counted =
            self.layout.blocks.iter().rfind(|block| block.count().is_some_and(is_from_field));
        let is_only_a_count =
            !self.properties.is_length(field) && !self.properties.is_upper_bound(field);
        let has_n = self.taken.iter().any(|name| name == "n");

        // Single lines are as often the items of one test.
        let has_long_body = counted.is_some_and(Block::has_long_rounds);
        if self.layout.counts_tests(field) && is_only_a_count && has_long_body {
            return &["t"];
        }
        if row.array.is_some_and(is_from_field) && has_n {
            return &["k", "m", "len"];
        }
        let is_query = |statement: &Statement| match statement {
            Statement::Row(row) => {
                row.tag.is_some() || row.fields().any(|field| self.starts_interval(field))
            }
            _ => false,
        };
        if counted.is_some_and(|block| block.body.iter().all(is_query)) && has_n {
            return &["q", "m", "k"];
        }
        &["n", "m", "k", "q"]
    }

    fn candidates_for_value(
        &self,
        field: Field,
        row: &Row,
        block: BlockId,
    ) -> &'static [&'static str] {
        let column = field - row.scalars.start;
        let is_header =
            block == ROOT || (self.layout.blocks[block].body.len() > 1 && row.tag.is_none());
        let is_parameter = is_header && self.properties.range(field).is_some();
        let starts_long_row = column == 0 && row.scalars.len() > 1;
        let starts_input = field == self.layout.first_field();
        match (self.properties.graphs[block], column) {
            (Some(_), 0) => &["u"],
            (Some(_), 1) => &["v"],
            (Some(_), _) => &["w", "c", "d"],
            _ if self.starts_interval(field) => &["l", "a", "c"],
            _ if self.starts_interval(field - 1) => &["r", "b", "d"],
            _ if self.is_unequal_to_previous(field + 1) => &["u"],
            _ if self.is_unequal_to_previous(field) => &["v"],
            _ if is_parameter && starts_long_row && self.is_size(field + 1) => {
                &["n", "x", "y", "z"]
            }
            _ if is_parameter && starts_input && self.layout.counts().len() == 1 => &["n"],
            _ if is_parameter && column > 0 && self.is_size(field - 1) => &["k", "x", "y", "z"],
            _ if row.scalars.len() > 3 && !is_header => &["a", "b", "c", "d", "e", "f", "g", "h"],
            _ => &["x", "y", "z", "c", "d", "e", "f", "g", "h"],
        }
    }

    fn starts_interval(&self, field: Field) -> bool {
        matches!(self.comparison(field + 1), Some(Comparison::Less | Comparison::AtMost))
    }

    fn is_unequal_to_previous(&self, field: Field) -> bool {
        self.comparison(field) == Some(Comparison::Unequal)
    }

    fn comparison(&self, field: Field) -> Option<Comparison> {
        self.properties.fields.get(field)?.comparison
    }
}
