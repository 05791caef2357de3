//! Writes a line of C or C++ either as it stands, or without its indentation and comments.

use crate::engine::bundle::is_notice;
use crate::engine::bundle::writer::{CodeLayout, Writer};
use crate::support::formats::directives::Line;
use crate::support::formats::lex::{Kind, Token};

/// A comment line is kept if its block of comments has a notice within this many lines of it.
const LONGEST_NOTICE_LINES: usize = 60;

pub fn write_line(writer: &mut Writer, tokens: &[Token], layout: CodeLayout) {
    match layout {
        CodeLayout::Original => {
            for token in tokens {
                writer.push(token.text);
            }
        }
        CodeLayout::Compact => write_compact_line(writer, tokens),
    }
}

/// Writes only the code, with at most one space between two tokens.
fn write_compact_line(writer: &mut Writer, tokens: &[Token]) {
    let mut has_written_code = false;
    let mut needs_space = false;
    for token in tokens {
        // A backslash that joins two lines may stand in the middle of a word, so it is no space.
        let joins_lines = token.text.starts_with('\\');
        if token.is_code() {
            if needs_space {
                writer.push(" ");
            }
            writer.push(token.text);
            has_written_code = true;
            needs_space = false;
        } else if token.kind == Kind::Newline {
            writer.push("\n");
        } else if has_written_code && !joins_lines {
            needs_space = true;
        }
    }
}

pub fn has_code(line: &Line) -> bool {
    line.tokens.iter().any(Token::is_code)
}

pub fn is_blank(line: &Line) -> bool {
    line.tokens.iter().all(|token| matches!(token.kind, Kind::Space | Kind::Newline))
}

/// Whether a line has a copyright or licence notice, or is in a block of comments with a notice.
pub fn is_in_notice(lines: &[Line], index: usize) -> bool {
    let is_comment = |line: &&Line| !has_code(line) && !is_blank(line);
    let above = lines[..=index].iter().rev().take(LONGEST_NOTICE_LINES).take_while(is_comment);
    let below = lines[index..].iter().take(LONGEST_NOTICE_LINES).take_while(is_comment);
    has_notice(&lines[index]) || above.chain(below).any(has_notice)
}

fn has_notice(line: &Line) -> bool {
    line.tokens.iter().any(|token| token.kind == Kind::Comment && is_notice(token.text))
}
