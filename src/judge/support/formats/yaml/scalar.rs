//! Plain and quoted scalars.
//!
//! Either may go on over several lines, which are then folded: the spaces around a line end are
//! dropped, one line end becomes a space, and each blank line becomes a newline.
//!
//! ```text
//! title: one
//!   two          is "one two\nthree"
//!
//!   three
//! ```

use super::layout::{self, is_space_or_line_end, FLOW_INDICATORS, SPACES};
use super::properties::NodeContent;
use crate::support::formats::scanner::Scanner;
use crate::support::formats::{Mistake, Parsed};

/// No plain scalar starts with one of these, or with one of the [`FLOW_INDICATORS`].
const RESERVED_INDICATORS: [char; 9] = ['#', '&', '*', '!', '|', '>', '%', '@', '`'];

/// Where a scalar stands, which decides where a plain one ends.
#[derive(Clone, Copy, PartialEq)]
pub enum ScalarContext {
    /// Before the colon of `key: value`, where it must fit on one line.
    Key,
    /// Outside brackets, where it goes on in every line that is indented far enough.
    Block { min_indent: usize },
    /// Between brackets.
    Flow,
}

pub fn read(scanner: &mut Scanner, context: ScalarContext) -> Parsed<NodeContent> {
    match scanner.peek() {
        Some(quote @ ('"' | '\'')) => quoted(scanner, quote).map(NodeContent::Quoted),
        _ => plain(scanner, context).map(NodeContent::Plain),
    }
}

fn plain(scanner: &mut Scanner, context: ScalarContext) -> Parsed<String> {
    if !can_start_plain(scanner, context) {
        let sign = scanner.peek().unwrap_or_default();
        return Err(scanner.mistake(format!("a text that starts with {sign} needs quotes")));
    }
    let mut text = plain_line(scanner, context).to_string();
    loop {
        let mut ahead = *scanner;
        let line_ends = skip_line_ends(&mut ahead);
        if line_ends == 0 || !continues_plain(&ahead, context) {
            return Ok(text);
        }
        *scanner = ahead;
        text += &folded(line_ends);
        text += plain_line(scanner, context);
    }
}

fn can_start_plain(scanner: &Scanner, context: ScalarContext) -> bool {
    let rest = scanner.rest();
    if let Some(after) = rest.strip_prefix(['-', '?', ':']) {
        return !starts_with_separator(after, context);
    }
    !rest.starts_with(RESERVED_INDICATORS) && !rest.starts_with(FLOW_INDICATORS)
}

/// Whether the line whose first content comes next is a part of the plain scalar above it.
fn continues_plain(scanner: &Scanner, context: ScalarContext) -> bool {
    if scanner.peek() == Some('#') || is_at_end_of_plain(scanner, context) {
        return false;
    }
    match context {
        ScalarContext::Key => false,
        ScalarContext::Block { min_indent } => {
            layout::indentation(scanner.line_so_far()) >= min_indent
        }
        ScalarContext::Flow => true,
    }
}

/// Reads the part of a plain scalar that is on this line, and stops before any spaces after it.
fn plain_line<'a>(scanner: &mut Scanner<'a>, context: ScalarContext) -> &'a str {
    let start = scanner.offset();
    loop {
        let mut ahead = *scanner;
        let spaces = layout::skip_spaces(&mut ahead);
        let is_comment = !spaces.is_empty() && ahead.peek() == Some('#');
        let is_bracket =
            context == ScalarContext::Flow && ahead.rest().starts_with(FLOW_INDICATORS);
        if is_comment || is_bracket || is_at_end_of_plain(&ahead, context) {
            return scanner.since(start);
        }
        ahead.next_char();
        *scanner = ahead;
    }
}

/// Whether the end of the line or of the document comes next, or the colon after a key, or the
/// comma or the bracket after an item.
pub fn is_at_end_of_plain(scanner: &Scanner, context: ScalarContext) -> bool {
    match scanner.peek() {
        Some('\n') => true,
        Some(':') => starts_with_separator(&scanner.rest()[1..], context),
        Some(',' | ']' | '}') => context == ScalarContext::Flow,
        _ => layout::is_at_document_end(scanner),
    }
}

/// A `:`, `-` or `?` is an indicator only if a separator follows it. In `http://a` the colon is text.
fn starts_with_separator(text: &str, context: ScalarContext) -> bool {
    text.starts_with(is_space_or_line_end)
        || (context == ScalarContext::Flow && text.starts_with(FLOW_INDICATORS))
}

/// Reads a scalar in single or double quotes. Between single quotes, `''` is the only escape.
fn quoted(scanner: &mut Scanner, quote: char) -> Parsed<String> {
    let first_line = scanner.line();
    scanner.next_char();
    let mut text = String::new();
    while !layout::is_at_document_end(scanner) {
        if scanner.rest().starts_with(is_space_or_line_end) {
            text += &white_space(scanner);
        } else if quote == '"' && scanner.eat("\\") {
            text += &escape(scanner)?;
        } else if quote == '\'' && scanner.eat("''") {
            text.push('\'');
        } else if scanner.peek() == Some(quote) {
            scanner.next_char();
            return Ok(text);
        } else {
            text.extend(scanner.next_char());
        }
    }
    Err(Mistake::new(first_line, format!("close the text with {quote}")))
}

/// Reads a run of spaces and line ends between quotes, and returns what it stands for.
fn white_space(scanner: &mut Scanner) -> String {
    let start = scanner.offset();
    match skip_line_ends(scanner) {
        0 => scanner.since(start).to_string(),
        line_ends => folded(line_ends),
    }
}

/// Reads what follows a backslash, and returns what it stands for.
fn escape(scanner: &mut Scanner) -> Parsed<String> {
    // A backslash joins the next line to its own with no space between them.
    if scanner.peek() == Some('\n') {
        let blank_lines = skip_line_ends(scanner) - 1;
        return Ok("\n".repeat(blank_lines));
    }
    match escaped_char(scanner) {
        Some(character) => Ok(character.to_string()),
        None => Err(scanner.mistake("unknown escape; use 'single quotes'")),
    }
}

/// YAML has the escapes of JSON, and these.
fn escaped_char(scanner: &mut Scanner) -> Option<char> {
    if scanner.eat("x") {
        return char::from_u32(scanner.hex(2)?);
    }
    let character = match scanner.peek()? {
        space if SPACES.contains(&space) => space,
        '0' => '\0',
        'a' => '\x07',
        'v' => '\x0b',
        'e' => '\x1b',
        'N' => '\u{85}',
        '_' => '\u{a0}',
        'L' => '\u{2028}',
        'P' => '\u{2029}',
        _ => return scanner.escape(),
    };
    scanner.next_char();
    Some(character)
}

/// Passes spaces and line ends, and returns the number of line ends.
fn skip_line_ends(scanner: &mut Scanner) -> usize {
    scanner.take_while(is_space_or_line_end).matches('\n').count()
}

/// What one or more line ends in a row stand for in a folded text.
pub fn folded(line_ends: usize) -> String {
    if line_ends == 1 {
        " ".to_string()
    } else {
        "\n".repeat(line_ends - 1)
    }
}
