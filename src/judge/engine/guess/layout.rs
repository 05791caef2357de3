//! A layout is a shape without its ranges: it says how many lines there are, and how many tokens
//! each has.

use std::ops::Range;
use std::sync::Arc;

/// The number of a scalar, of an array, or of a block's position `i`. They count up in the order of
/// their making.
pub type Field = usize;

/// An index into [`Layout::blocks`].
pub type BlockId = usize;

/// The block that is the whole input.
pub const ROOT: BlockId = 0;

#[derive(Clone)]
pub struct Layout {
    pub blocks: Vec<Block>,
    /// How many fields there are.
    pub fields: usize,
}

#[derive(Clone)]
pub struct Block {
    pub parent: Option<BlockId>,
    pub end: End,
    pub position: Field,
    pub body: Vec<Statement>,
    pub kind: BlockKind,
}

#[derive(Clone, Copy, PartialEq)]
pub enum BlockKind {
    /// The search may still add to the body.
    Open,
    Closed,
    /// The body is rows with tags, and each round reads one of them.
    Choice,
}

/// What ends a block. A shape can say only the first; the others are there to be recognised and
/// refused.
#[derive(Clone, Copy, PartialEq)]
pub enum End {
    After(Count),
    Sentinel,
    File,
}

#[derive(Clone)]
pub enum Statement {
    Row(Row),
    Repeat(BlockId),
    /// A line of free text, which is also there to be refused.
    Text,
}

/// One line: perhaps a literal tag, then some scalars, then perhaps an array.
#[derive(Clone)]
pub struct Row {
    pub tag: Option<Arc<str>>,
    pub scalars: Range<Field>,
    /// The length of the array, whose field is `scalars.end`.
    pub array: Option<Count>,
}

/// The length of an array, or the number of rounds of a block.
#[derive(Clone, Copy, PartialEq)]
pub enum Count {
    Fixed(i128),
    /// `factor*n+offset`
    Linear {
        field: Field,
        factor: i128,
        offset: i128,
    },
    Sum(Field, Field),
    Product(Field, Field),
    /// `2^n+offset`
    PowerOfTwo {
        field: Field,
        offset: i128,
    },
    /// `n*(n-1)/2`
    Pairs(Field),
    /// `n-i+offset`, the rows of a triangle.
    Remaining {
        field: Field,
        position: Field,
        offset: i128,
    },
}

impl Layout {
    pub fn empty() -> Layout {
        let end = End::After(Count::Fixed(1));
        let root =
            Block { parent: None, end, position: 0, body: Vec::new(), kind: BlockKind::Open };
        Layout { blocks: vec![root], fields: 1 }
    }

    /// Every row, with the block that holds it.
    pub fn rows(&self) -> Vec<(BlockId, &Row)> {
        let mut rows = Vec::new();
        for (id, block) in self.blocks.iter().enumerate() {
            for statement in &block.body {
                if let Statement::Row(row) = statement {
                    rows.push((id, row));
                }
            }
        }
        rows.sort_by_key(|(_, row)| row.scalars.start);
        rows
    }

    /// The field that follows the root's position.
    pub fn first_field(&self) -> Field {
        self.blocks[ROOT].position + 1
    }

    /// The counts of all blocks and arrays.
    pub fn counts(&self) -> Vec<Count> {
        let mut counts: Vec<Count> = self.blocks.iter().filter_map(Block::count).collect();
        counts.extend(self.rows().iter().filter_map(|(_, row)| row.array));
        counts
    }

    pub fn is_counting(&self, field: Field) -> bool {
        self.counts().iter().any(|count| count.fields().contains(&field))
    }

    pub fn is_position(&self, field: Field) -> bool {
        self.blocks.iter().any(|block| block.position == field)
    }

    pub fn has_text(&self) -> bool {
        let mut statements = self.blocks.iter().flat_map(|block| &block.body);
        statements.any(|statement| matches!(statement, Statement::Text))
    }

    pub fn is_tests(&self, block: BlockId) -> bool {
        self.tests().is_some_and(|tests| tests.position == self.blocks[block].position)
    }

    /// Whether the block is the tests, and each has several statements. Single lines are as often
    /// the items of one test.
    pub fn is_long_tests(&self, block: BlockId) -> bool {
        self.is_tests(block) && self.blocks[block].has_long_rounds()
    }

    /// Whether the field is the lone number that counts the tests.
    pub fn counts_tests(&self, field: Field) -> bool {
        self.tests().is_some_and(|tests| tests.count() == Some(Count::of(field)))
    }

    /// The block of tests, if the input is a lone number and then that many rounds.
    pub fn tests(&self) -> Option<&Block> {
        let [Statement::Row(row), Statement::Repeat(id)] = self.blocks[ROOT].body.as_slice() else {
            return None;
        };
        let block = &self.blocks[*id];
        let is_alone = row.scalars.len() == 1 && row.array.is_none();
        if !is_alone || block.count() != Some(Count::of(row.scalars.start)) {
            return None;
        }
        Some(block)
    }
}

impl Block {
    pub fn count(&self) -> Option<Count> {
        match self.end {
            End::After(count) => Some(count),
            End::Sentinel | End::File => None,
        }
    }

    /// Whether each round has several statements.
    pub fn has_long_rounds(&self) -> bool {
        self.body.len() > 1 && self.kind != BlockKind::Choice
    }

    /// The body, if it is one line of scalars, as in a list of edges.
    pub fn only_scalars(&self) -> Option<Range<Field>> {
        match self.body.as_slice() {
            [Statement::Row(Row { tag: None, scalars, array: None })] if self.parent.is_some() => {
                Some(scalars.clone())
            }
            _ => None,
        }
    }
}

impl Row {
    /// How many tokens come before the scalars.
    pub fn tags(&self) -> usize {
        usize::from(self.tag.is_some())
    }

    pub fn fields(&self) -> Range<Field> {
        self.scalars.start..self.scalars.end + usize::from(self.array.is_some())
    }
}

impl Count {
    pub fn of(field: Field) -> Count {
        Count::Linear { field, factor: 1, offset: 0 }
    }

    pub fn one_less_than(field: Field) -> Count {
        Count::Linear { field, factor: 1, offset: -1 }
    }

    /// The field, if the count is that field as it stands.
    pub fn name(self) -> Option<Field> {
        match self {
            Count::Linear { field, factor: 1, offset: 0 } => Some(field),
            _ => None,
        }
    }

    pub fn fields(self) -> Vec<Field> {
        match self {
            Count::Fixed(_) => Vec::new(),
            Count::Linear { field, .. } | Count::PowerOfTwo { field, .. } | Count::Pairs(field) => {
                vec![field]
            }
            Count::Sum(first, second) | Count::Product(first, second) => vec![first, second],
            Count::Remaining { field, position, .. } => vec![field, position],
        }
    }

    /// `None` if a field is not a natural number, or if the result is negative or huge.
    pub fn evaluate(self, values: &[Option<i128>]) -> Option<usize> {
        let value_of = |field: Field| values[field].filter(|value| (0..1 << 31).contains(value));
        let count = match self {
            Count::Fixed(count) => count,
            Count::Linear { field, factor, offset } => factor * value_of(field)? + offset,
            Count::Sum(first, second) => value_of(first)? + value_of(second)?,
            Count::Product(first, second) => value_of(first)? * value_of(second)?,
            Count::PowerOfTwo { field, offset } => (1 << value_of(field)?.min(100)) + offset,
            Count::Pairs(field) => value_of(field)? * (value_of(field)? - 1) / 2,
            Count::Remaining { field, position, offset } => {
                value_of(field)? - value_of(position)? + offset
            }
        };
        usize::try_from(count).ok()
    }
}
