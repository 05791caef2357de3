//! Matches the names of cases and files against patterns such as `secret/*-easy`.

/// Each pair of braces multiplies the number of a pattern's alternatives, so those after this many
/// are ignored.
const MAX_ALTERNATIVES: usize = 1000;

/// Whether a pattern matches a name, or a folder that the name lies in. `*` stands for anything
/// but a slash, and `{a,b}` for either word.
pub fn covers(pattern: &str, name: &str) -> bool {
    let alternatives = expand_braces(pattern.trim_end_matches('/'));
    alternatives.iter().any(|alternative| matches_leading_parts(alternative, name))
}

/// `x{a,b}` gives `xa` and `xb`.
fn expand_braces(pattern: &str) -> Vec<String> {
    let mut expanded = Vec::new();
    let mut pending = vec![pattern.to_string()];
    while expanded.len() < MAX_ALTERNATIVES {
        let Some(pattern) = pending.pop() else { break };
        match expand_innermost_braces(&pattern) {
            Some(alternatives) => pending.extend(alternatives),
            None => expanded.push(pattern),
        }
    }
    expanded
}

/// Expands the pair of braces that closes first. `None` if the pattern has no pair.
fn expand_innermost_braces(pattern: &str) -> Option<Vec<String>> {
    let (up_to_closing, after) = pattern.split_once('}')?;
    let (before, words) = up_to_closing.rsplit_once('{')?;
    Some(words.split(',').map(|word| format!("{before}{word}{after}")).collect())
}

/// Whether each part of the pattern, between its slashes, matches that part of the name.
fn matches_leading_parts(pattern: &str, name: &str) -> bool {
    let mut name_parts = name.split('/');
    for pattern_part in pattern.split('/') {
        let Some(name_part) = name_parts.next() else { return false };
        if !matches_part(pattern_part, name_part) {
            return false;
        }
    }
    true
}

/// `a*b*c*d` matches a text that starts with `a`, ends with `d`, and has `b` and then `c` between.
fn matches_part(pattern: &str, text: &str) -> bool {
    let Some((prefix, after_first_star)) = pattern.split_once('*') else { return pattern == text };
    let (middle, suffix) = after_first_star.rsplit_once('*').unwrap_or(("", after_first_star));
    let Some(after_prefix) = text.strip_prefix(prefix) else { return false };
    let Some(mut rest) = after_prefix.strip_suffix(suffix) else { return false };
    // The earliest match of a piece is never worse than a later one, so nothing is tried twice.
    for piece in middle.split('*') {
        let Some((_, after_piece)) = rest.split_once(piece) else { return false };
        rest = after_piece;
    }
    true
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_star_stays_within_a_name_and_a_folder_covers_what_it_holds() {
        for (pattern, name, expected) in [
            ("sample_*", "sample_1", true),
            ("small", "small/a/1", true),
            ("small", "smaller/1", false),
            ("*-easy", "secret/1-easy", false),
            ("secret/*-easy", "secret/1-easy", true),
            ("a*b*c", "acbc", true),
            ("ab*ba", "aba", false),
            ("x/{a,b{1,2}}.py", "x/b2.py", true),
            ("{a,b}", "c", false),
        ] {
            assert_eq!(covers(pattern, name), expected, "{pattern} {name}");
        }
    }
}
