//! Gathers what the inputs show about each field and block of a layout. It reads every token once,
//! and decides nothing.

mod edges;
mod numbers;
mod sequences;
mod words;

pub use edges::Edges;
pub use numbers::{Numbers, Order, UpperBound};
pub use sequences::Sequences;
pub use words::Words;

use super::layout::{BlockId, Field, Layout, Row};
use super::tokens::{Input, Line, Token};
use super::walk::{Scope, Visitor, Walk};

/// The number of classes that [`class_of`] tells apart.
const CLASSES: usize = 9;

pub struct Facts<'a> {
    pub layout: &'a Layout,
    pub fields: Vec<FieldFacts>,
    /// For each block, its lines as the edges of a graph.
    pub edges: Vec<Edges>,
    /// For each field, the block that is one line of scalars and starts with it.
    list_started_by: Vec<Option<BlockId>>,
}

#[derive(Clone, Default)]
pub struct FieldFacts {
    pub tokens: usize,
    /// How many tokens were of each class.
    pub classes: [usize; CLASSES],
    pub numbers: Numbers,
    pub words: Words,
    /// How a scalar compared with the one before it on its line.
    pub order: Order,
    /// The values of an array, or of a block with one value on each line.
    pub sequences: Sequences,
}

impl<'a> Facts<'a> {
    pub fn new(layout: &'a Layout) -> Self {
        let mut list_started_by = vec![None; layout.fields];
        for (id, block) in layout.blocks.iter().enumerate() {
            if let Some(scalars) = block.only_scalars() {
                list_started_by[scalars.start] = Some(id);
            }
        }
        let fields = vec![FieldFacts::default(); layout.fields];
        Facts {
            layout,
            fields,
            edges: vec![Edges::default(); layout.blocks.len()],
            list_started_by,
        }
    }

    /// Returns whether the layout fits the input. If it does not, the facts are of no further use.
    pub fn learn(&mut self, input: &Input) -> bool {
        let fits = Walk::new(self.layout, input).run(self).is_ok();
        for field in &mut self.fields {
            field.numbers.end_input();
        }
        fits
    }

    /// Adds the facts of other inputs.
    pub fn merge(&mut self, other: &Facts) {
        for (field, other) in self.fields.iter_mut().zip(&other.fields) {
            field.merge(other);
        }
        for (edges, other) in self.edges.iter_mut().zip(&other.edges) {
            edges.merge(other);
        }
    }

    fn record_list(&mut self, block: BlockId, row: &Row, scope: &Scope) {
        let first = row.scalars.start;
        if row.scalars.len() == 1 {
            self.fields[first].sequences.push(scope.values[first]);
        } else {
            self.edges[block].push(scope.values[first], scope.values[first + 1]);
        }
    }
}

impl Visitor for Facts<'_> {
    fn row(&mut self, row: &Row, line: Line, scope: &Scope) {
        let mut tokens = line.tokens().skip(row.tags());
        let outer_fields = scope.visible.len() - row.scalars.len();
        for (index, field) in row.scalars.clone().enumerate() {
            let earlier = EarlierFields {
                fields: &scope.visible[..outer_fields + index],
                values: &scope.values,
            };
            self.fields[field].record(tokens.by_ref().take(1), earlier, false);
            if index > 0 {
                self.fields[field].order.record(scope.values[field - 1], scope.values[field]);
            }
        }

        if row.array.is_some() {
            self.fields[row.scalars.end].record(tokens, EarlierFields::all_in(scope), true);
        } else if row.tag.is_none() {
            if let Some(block) = self.list_started_by[row.scalars.start] {
                self.record_list(block, row, scope);
            }
        }
    }

    fn block_end(&mut self, block: BlockId, scope: &Scope) {
        match self.layout.blocks[block].only_scalars() {
            Some(scalars) if scalars.len() == 1 => self.fields[scalars.start].sequences.end(),
            Some(_) => self.edges[block].end(EarlierFields::all_in(scope)),
            None => {}
        }
    }
}

/// The fields that a token may depend on, with their present values.
#[derive(Clone, Copy)]
struct EarlierFields<'a> {
    fields: &'a [Field],
    values: &'a [Option<i128>],
}

impl EarlierFields<'_> {
    fn all_in(scope: &Scope) -> EarlierFields<'_> {
        EarlierFields { fields: &scope.visible, values: &scope.values }
    }
}

impl FieldFacts {
    pub fn is_integer(&self) -> bool {
        self.is_number() && self.numbers.decimal_digits == 0
    }

    pub fn is_number(&self) -> bool {
        self.numbers.count == self.tokens
    }

    fn merge(&mut self, other: &FieldFacts) {
        self.tokens += other.tokens;
        add_counts(&mut self.classes, &other.classes);
        self.numbers.merge(&other.numbers);
        self.words.merge(&other.words);
        self.order.merge(other.order);
        self.sequences.merge(&other.sequences);
    }

    /// Records a scalar, or a whole array. Comparisons with earlier fields are made once for all of
    /// its tokens.
    fn record<'a>(
        &mut self,
        tokens: impl Iterator<Item = &'a [u8]>,
        earlier: EarlierFields,
        is_array: bool,
    ) {
        let mut greatest = None;
        let mut shortest = usize::MAX;
        let mut longest = 0;
        for text in tokens {
            let token = Token::new(text);
            self.tokens += 1;
            self.classes[class_of(token, text)] += 1;
            self.numbers.record(token);
            self.words.record(text);
            shortest = shortest.min(text.len());
            longest = longest.max(text.len());

            let value = if let Token::Integer(value) = token { Some(value) } else { None };
            greatest = greatest.max(value);
            if is_array {
                self.sequences.push(value);
            }
        }

        if is_array {
            self.sequences.end();
        }
        if let Some(greatest) = greatest {
            self.numbers.compare(greatest, earlier);
        }
        if longest > 0 {
            self.words.compare(shortest..=longest, earlier);
        }
    }
}

fn add_counts(counts: &mut [usize], others: &[usize]) {
    for (count, other) in counts.iter_mut().zip(others) {
        *count += other;
    }
}

/// Keeps the fields that are in both lists. `None` stands for every field, as nothing has been
/// ruled out yet.
fn intersect(fields: &mut Option<Vec<Field>>, others: &Option<Vec<Field>>) {
    if let Some(others) = others {
        fields.get_or_insert_with(|| others.clone()).retain(|field| others.contains(field));
    }
}

/// Tokens of one field tend to be of one class: the same kind, and about the same size.
fn class_of(token: Token, text: &[u8]) -> usize {
    match token {
        Token::Integer(..=-1) => 0,
        Token::Integer(0..=1) => 1,
        Token::Integer(2..=9) => 2,
        Token::Integer(10..=99) => 3,
        Token::Integer(100..=9999) => 4,
        Token::Integer(_) => 5,
        Token::Decimal { .. } => 6,
        Token::Word if text.len() == 1 => 7,
        Token::Word => 8,
    }
}
