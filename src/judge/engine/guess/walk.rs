//! Reads an input by a layout, which may be unfinished.

use super::layout::{Block, BlockId, BlockKind, End, Field, Layout, Row, Statement, ROOT};
use super::prose::may_be_text;
use super::sentinels::is_sentinel;
use super::tokens::{integer, Input, Line};

/// Why a walk did not reach the end of the input.
#[derive(Clone, Copy, PartialEq)]
pub enum Stop {
    Misfit,
    /// The layout does not say yet what comes next in this block.
    Gap(BlockId),
}

/// The scalars and positions that a line may refer to.
pub struct Scope {
    pub visible: Vec<Field>,
    /// The latest value of each field, if that was an integer.
    pub values: Vec<Option<i128>>,
}

pub trait Visitor {
    /// The row's own scalars are the last in `scope`.
    fn row(&mut self, _row: &Row, _line: Line, _scope: &Scope) {}
    fn block_end(&mut self, _block: BlockId, _scope: &Scope) {}
}

impl Visitor for () {}

/// A round of a block.
pub struct Frame {
    pub block: BlockId,
    /// The index of the round's first line.
    pub start: usize,
    pub rounds_left: usize,
}

pub struct Walk<'a> {
    pub layout: &'a Layout,
    input: &'a Input<'a>,
    /// The index of the next line.
    pub at: usize,
    pub scope: Scope,
    /// The blocks that are under way, outermost first.
    pub frames: Vec<Frame>,
    /// Rounds that read nothing. Each needs a blank line, which keeps the walk linear in the input.
    empty_rounds: usize,
}

impl<'a> Walk<'a> {
    pub fn new(layout: &'a Layout, input: &'a Input) -> Self {
        let scope = Scope { visible: Vec::new(), values: vec![None; layout.fields] };
        Walk { layout, input, at: 0, scope, frames: Vec::new(), empty_rounds: 0 }
    }

    pub fn run(&mut self, visitor: &mut impl Visitor) -> Result<(), Stop> {
        self.body(ROOT, visitor)?;
        require(self.rest().is_empty())
    }

    pub fn rest(&self) -> &'a [Line<'a>] {
        &self.input.lines[self.at..]
    }

    fn next_line(&self) -> Result<Line<'a>, Stop> {
        self.rest().first().copied().ok_or(Stop::Misfit)
    }

    fn repeat(&mut self, id: BlockId, visitor: &mut impl Visitor) -> Result<(), Stop> {
        let block = &self.layout.blocks[id];
        let rounds = match block.count() {
            Some(count) => count.evaluate(&self.scope.values).ok_or(Stop::Misfit)?,
            None => usize::MAX,
        };
        let outer_fields = self.scope.visible.len();
        for round in 0..rounds {
            if self.reached_end(block) {
                self.at = self.input.lines.len();
                break;
            }
            let start = self.at;
            self.declare(block.position, Some(round as i128 + 1));
            self.frames.push(Frame { block: id, start, rounds_left: rounds - round - 1 });
            self.body(id, visitor)?;
            self.frames.pop();
            self.scope.visible.truncate(outer_fields);
            self.empty_rounds += usize::from(self.at == start);
            require(self.empty_rounds <= self.input.blank_lines + 1)?;
        }
        visitor.block_end(id, &self.scope);
        Ok(())
    }

    fn reached_end(&self, block: &Block) -> bool {
        match block.end {
            End::After(_) => false,
            End::Sentinel => matches!(self.rest(), [last] if is_sentinel(*last)),
            End::File => self.rest().is_empty(),
        }
    }

    fn body(&mut self, id: BlockId, visitor: &mut impl Visitor) -> Result<(), Stop> {
        let block = &self.layout.blocks[id];
        if block.kind == BlockKind::Choice {
            let row = alternative(block, self.next_line()?).ok_or(Stop::Gap(id))?;
            return self.row(row, visitor);
        }
        for statement in &block.body {
            match statement {
                Statement::Row(row) => self.row(row, visitor)?,
                Statement::Repeat(inner) => self.repeat(*inner, visitor)?,
                Statement::Text => {
                    require(may_be_text(self.next_line()?))?;
                    self.at += 1;
                }
            }
        }
        if block.kind == BlockKind::Open {
            return Err(Stop::Gap(id));
        }
        Ok(())
    }

    fn row(&mut self, row: &Row, visitor: &mut impl Visitor) -> Result<(), Stop> {
        let tags = row.tags();
        if !row.scalars.is_empty() {
            let tokens = self.next_line()?.tokens().skip(tags);
            for (field, token) in row.scalars.clone().zip(tokens) {
                self.declare(field, integer(token));
            }
        }

        let mut width = tags + row.scalars.len();
        if let Some(count) = row.array {
            width += count.evaluate(&self.scope.values).ok_or(Stop::Misfit)?;
        }
        if width > 0 {
            let line = self.next_line()?;
            require(line.width == width)?;
            visitor.row(row, line, &self.scope);
            self.at += 1;
        }
        Ok(())
    }

    fn declare(&mut self, field: Field, value: Option<i128>) {
        self.scope.visible.push(field);
        self.scope.values[field] = value;
    }
}

fn alternative<'a>(choice: &'a Block, line: Line) -> Option<&'a Row> {
    let tag = line.first_token();
    choice.body.iter().find_map(|statement| match statement {
        Statement::Row(row) if row.tag.as_deref().map(str::as_bytes) == Some(tag) => Some(row),
        _ => None,
    })
}

fn require(fits: bool) -> Result<(), Stop> {
    if fits {
        Ok(())
    } else {
        Err(Stop::Misfit)
    }
}
