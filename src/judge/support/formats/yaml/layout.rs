//! What lies between values: spaces, comments, line ends, indentation and document markers.

use crate::support::formats::scanner::Scanner;
use crate::support::formats::Mistake;

/// YAML has no other spaces: a no-break space, for example, is text.
pub const SPACES: [char; 2] = [' ', '\t'];
/// The indicators that end a plain scalar between brackets.
pub const FLOW_INDICATORS: [char; 5] = [',', '[', ']', '{', '}'];

pub fn is_space_or_line_end(c: char) -> bool {
    c == '\n' || SPACES.contains(&c)
}

pub fn skip_spaces<'a>(scanner: &mut Scanner<'a>) -> &'a str {
    scanner.take_while(|c| SPACES.contains(&c))
}

/// Passes spaces and a comment, and returns whether the line ends there.
pub fn skip_to_line_end(scanner: &mut Scanner) -> bool {
    skip_spaces(scanner);
    if scanner.eat("#") {
        scanner.take_while(|c| c != '\n');
    }
    scanner.peek() == Some('\n')
}

/// Passes spaces, comments and line ends.
pub fn skip_to_content(scanner: &mut Scanner) {
    while skip_to_line_end(scanner) {
        scanner.eat("\n");
    }
}

/// Whether `indicator` comes next as a word of its own, as the dash does in `- 1` and not in `-1`.
pub fn is_at_indicator(scanner: &Scanner, indicator: &str) -> bool {
    scanner
        .rest()
        .strip_prefix(indicator)
        .is_some_and(|after| after.starts_with(is_space_or_line_end))
}

/// Passes `indicator` if it comes next as a word of its own, and returns whether it did.
pub fn eat_indicator(scanner: &mut Scanner, indicator: &str) -> bool {
    is_at_indicator(scanner, indicator) && scanner.eat(indicator)
}

/// `---` and `...` are markers only at the very start of a line.
pub fn is_at_marker(scanner: &Scanner, marker: &str) -> bool {
    scanner.line_so_far().is_empty() && is_at_indicator(scanner, marker)
}

pub fn is_at_document_end(scanner: &Scanner) -> bool {
    scanner.is_at_end() || is_at_marker(scanner, "---") || is_at_marker(scanner, "...")
}

pub fn is_first_on_line(scanner: &Scanner) -> bool {
    scanner.line_so_far().chars().all(|c| SPACES.contains(&c))
}

/// How many spaces `line` starts with. A tab never counts as indentation.
pub fn indentation(line: &str) -> usize {
    line.len() - line.trim_start_matches(' ').len()
}

/// The mistake for a line that belongs to no list or map that is open.
pub fn misplaced_line(scanner: &Scanner) -> Mistake {
    if scanner.line_so_far().contains('\t') {
        return scanner.mistake("this line is indented with a tab; use spaces");
    }
    scanner.mistake("this line fits nothing above it; check its indentation")
}
