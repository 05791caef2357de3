//! Decides whether the best layout fits only by coincidence.
//!
//! A short input has many small numbers and few lines, so some number often counts the lines by
//! chance. `n,m; repeat 2*m { x,y }` fits this one:
//!
//! ```text
//! 1 2
//! 3 4
//! 7 1
//! 5 5
//! 0 0
//! ```
//!
//! Such a count does no harm where nothing else could end the input. Here the last line could. So
//! if the inputs look as if they end by themselves, the layout must end with a convincing count.

use super::facts::Facts;
use super::layout::{BlockKind, Count, Field, Statement, ROOT};
use super::properties::{Graph, Properties};
use super::sentinels;
use super::tokens::{Input, Line, Token};

/// Fewer lines that are alike are more often a fixed form, such as a and b on a line each.
const FEWEST_LINES_OF_A_LIST: usize = 4;

/// Whether the inputs more likely go on until a sentinel, or until the file ends.
pub fn is_coincidence(texts: &[&[u8]], facts: &Facts, properties: &Properties) -> bool {
    if ends_with_convincing_count(facts, properties) {
        return false;
    }
    if texts.iter().all(|text| sentinels::ends_input(&Input::new(text))) {
        return true;
    }
    matches!(texts, [only] if is_bare_list(&Input::new(only)))
}

/// Whether the lines are all alike, so that none looks like a header. A square is a board.
fn is_bare_list(input: &Input) -> bool {
    let lines = &input.lines;
    lines.len() >= FEWEST_LINES_OF_A_LIST
        && lines.iter().all(|&line| are_alike(line, lines[0]))
        && lines.iter().any(|line| line.cells() != lines.len())
}

/// Whether two lines have words in the same columns, and numbers in the others.
fn are_alike(first: Line, second: Line) -> bool {
    let is_word = |token| Token::new(token) == Token::Word;
    first.tokens().map(is_word).eq(second.tokens().map(is_word))
}

fn ends_with_convincing_count(facts: &Facts, properties: &Properties) -> bool {
    let is_convincing = |count| has_varied(count, facts) || is_leading(count, facts, properties);
    let id = match facts.layout.blocks[ROOT].body.last() {
        Some(&Statement::Repeat(id)) => id,
        Some(Statement::Row(row)) => return row.array.is_some_and(is_convincing),
        Some(Statement::Text) | None => return false,
    };
    let block = &facts.layout.blocks[id];
    let Some(count) = block.count() else {
        return false;
    };
    if block.kind == BlockKind::Choice {
        // Alternatives fit nearly any lines, so their count must also stand on the first line.
        return has_varied(count, facts) || (is_convincing(count) && is_in_header(count, facts));
    }
    is_convincing(count) || properties.graphs[id] == Some(Graph::Tree)
}

/// Whether the count came right for two different values, which chance seldom gives.
fn has_varied(count: Count, facts: &Facts) -> bool {
    count.fields().into_iter().any(|field| {
        let numbers = &facts.fields[field].numbers;
        numbers.least < numbers.greatest
    })
}

fn is_in_header(count: Count, facts: &Facts) -> bool {
    let header = facts.layout.rows()[0].1.fields();
    count.fields().iter().all(|field| header.contains(field))
}

/// Whether the count is a plain name where a statement would put it: the input starts with a size,
/// and only sizes come before the name on its line.
fn is_leading(count: Count, facts: &Facts, properties: &Properties) -> bool {
    let Some(field) = count.name() else {
        return false;
    };
    let is_size =
        |field| properties.is_count(field, facts.layout) || may_count_vertices(field, facts);
    let rows = facts.layout.rows();
    let own_row = rows.iter().find(|(_, row)| row.scalars.contains(&field));
    is_size(facts.layout.first_field())
        && own_row.is_some_and(|(_, row)| (row.scalars.start..field).all(is_size))
}

/// Whether the field bounds two neighbouring values in a block, as n bounds the ends of m edges.
fn may_count_vertices(field: Field, facts: &Facts) -> bool {
    let is_bounded = |other: Field| facts.fields[other].numbers.upper_bound(field).is_some();
    facts.layout.rows().into_iter().any(|(block, row)| {
        block != ROOT && !row.scalars.is_empty() && row.scalars.clone().take(2).all(is_bounded)
    })
}
