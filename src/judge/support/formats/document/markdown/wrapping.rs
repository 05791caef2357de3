//! Tells a block from a sentence that was wrapped just before a `-`, `+`, `*`, `>`, `#` or `1.`.

use super::lines;

/// Whether the first of `rest` goes on with the sentence of `previous`, though it starts as a block
/// does. Inside a list, a lone `-` or `*` is more often an inner list.
pub fn goes_on(previous: &str, rest: &[&str], is_nested: bool) -> bool {
    let Some((line, later)) = rest.split_first() else { return false };
    if !previous.ends_with(|c: char| c.is_ascii_alphanumeric() || ",)]".contains(c)) {
        return false;
    }
    if let Some((level, text)) = lines::heading(line) {
        return level == 1 && text.starts_with(|c: char| c.is_lowercase() || "=(".contains(c));
    }
    match marker(line) {
        None => false,
        Some(sign) if is_nested && sign != '+' => false,
        Some(_) => !has_marker(later),
    }
}

/// The first character of an item or a quote.
fn marker(line: &str) -> Option<char> {
    if lines::Item::started_by(line).is_none() && lines::quoted(line).is_none() {
        return None;
    }
    line.trim_start().chars().next()
}

/// Whether an item or a quote comes before the next paragraph.
fn has_marker(later: &[&str]) -> bool {
    let mut follows_blank = false;
    for line in later {
        if marker(line).is_some() {
            return true;
        }
        if follows_blank && !lines::is_blank(line) {
            return lines::indent(line) > 0;
        }
        follows_blank = lines::is_blank(line);
    }
    false
}
