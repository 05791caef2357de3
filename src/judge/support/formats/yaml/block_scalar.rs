//! Texts that are written as indented lines below a `|`, which keeps the lines, or a `>`, which
//! folds them.

use super::layout::{self, indentation, SPACES};
use super::scalar::folded;
use crate::support::formats::scanner::Scanner;
use crate::support::formats::Parsed;

/// The line that opens the text, such as `|`, `>-` or `|2+`.
struct Header {
    is_folded: bool,
    chomping: Chomping,
    /// How much further than its key or dash the text is indented, if a digit says so.
    extra_indent: Option<usize>,
}

/// What becomes of the line ends after the last line of text.
#[derive(PartialEq)]
enum Chomping {
    /// `-` drops them all.
    Strip,
    /// By default, one is kept.
    Clip,
    /// `+` keeps them all.
    Keep,
}

/// Reads from the `|` or `>` to the start of the first line that is not part of the text.
pub fn read(scanner: &mut Scanner, min_indent: usize) -> Parsed<String> {
    let header = header(scanner)?;
    let indent = match header.extra_indent {
        Some(extra) => min_indent.saturating_sub(1) + extra,
        None => detect_indent(*scanner, min_indent)?,
    };
    Ok(join(&take_lines(scanner, indent), &header))
}

fn header(scanner: &mut Scanner) -> Parsed<Header> {
    let is_folded = scanner.next_char() == Some('>');
    let mut header = Header { is_folded, chomping: Chomping::Clip, extra_indent: None };
    loop {
        match scanner.peek() {
            Some('-') if header.chomping == Chomping::Clip => header.chomping = Chomping::Strip,
            Some('+') if header.chomping == Chomping::Clip => header.chomping = Chomping::Keep,
            Some(digit @ '1'..='9') if header.extra_indent.is_none() => {
                header.extra_indent = Some(digit as usize - '0' as usize);
            }
            _ => break,
        }
        scanner.next_char();
    }
    if !layout::skip_to_line_end(scanner) {
        return Err(scanner.mistake("start the text on the line below | or >, or add quotes"));
    }
    scanner.eat("\n");
    Ok(header)
}

/// The first line that is not blank sets the indentation of them all.
fn detect_indent(mut ahead: Scanner, min_indent: usize) -> Parsed<usize> {
    let blank_lines = ahead.take_while(|c| c == ' ' || c == '\n');
    let longest_blank = blank_lines.split('\n').map(str::len).max().unwrap_or(0);
    let indent = ahead.line_so_far().len();
    if indent < min_indent || layout::is_at_document_end(&ahead) {
        // The text has only blank lines, and their spaces are all indentation.
        return Ok(longest_blank.max(min_indent));
    }
    if longest_blank > indent {
        return Err(ahead.mistake("a blank line above has more spaces than this line; remove them"));
    }
    Ok(indent)
}

/// The lines of the text, without their indentation and their line ends.
fn take_lines<'a>(scanner: &mut Scanner<'a>, indent: usize) -> Vec<&'a str> {
    let mut lines = Vec::new();
    while !layout::is_at_document_end(scanner) {
        let mut ahead = *scanner;
        let line = ahead.take_while(|c| c != '\n');
        let spaces = indentation(line);
        if spaces >= indent {
            lines.push(&line[indent..]);
        } else if spaces == line.len() {
            lines.push("");
        } else {
            break;
        }
        ahead.eat("\n");
        *scanner = ahead;
    }
    lines
}

/// Joins the lines into the text, folding them and ending them as the header says.
fn join(lines: &[&str], header: &Header) -> String {
    let mut text = String::new();
    // The line ends that have been passed since the last line of text, and are not yet written.
    let mut line_ends = 0;
    let mut previous_can_fold = false;
    for line in lines {
        if !line.is_empty() {
            // A line that is indented further than the rest is never folded into its neighbours.
            let can_fold = header.is_folded && !line.starts_with(SPACES);
            if can_fold && previous_can_fold {
                text += &folded(line_ends);
            } else {
                text += &"\n".repeat(line_ends);
            }
            text += line;
            line_ends = 0;
            previous_can_fold = can_fold;
        }
        line_ends += 1;
    }
    match header.chomping {
        Chomping::Keep => text + &"\n".repeat(line_ends),
        Chomping::Clip if !text.is_empty() => text + "\n",
        Chomping::Clip | Chomping::Strip => text,
    }
}
