//! Patterns for names with slashes.

/// Whether a pattern matches a name, or a folder that the name lies in. `*` stands for anything
/// but a slash, and `{a,b}` for either word.
pub fn covers(pattern: &str, name: &str) -> bool {
    alternatives(pattern.trim_end_matches('/')).iter().any(|pattern| {
        let mut parts = name.split('/');
        pattern.split('/').all(|wanted| parts.next().is_some_and(|part| matches(wanted, part)))
    })
}

fn alternatives(pattern: &str) -> Vec<String> {
    /// Each pair of braces multiplies their number.
    const MOST: usize = 1000;
    let (mut done, mut open) = (Vec::new(), vec![pattern.to_string()]);
    while let Some(pattern) = open.pop().filter(|_| done.len() < MOST) {
        let innermost = pattern.split_once('}').and_then(|(a, b)| Some((a.rsplit_once('{')?, b)));
        match innermost {
            Some(((before, words), after)) => {
                open.extend(words.split(',').map(|word| format!("{before}{word}{after}")))
            }
            None => done.push(pattern),
        }
    }
    done
}

/// Between two stars the earliest match is never worse than a later one, so nothing is tried twice.
fn matches(pattern: &str, text: &str) -> bool {
    let Some((start, rest)) = pattern.split_once('*') else { return pattern == text };
    let (middle, end) = rest.rsplit_once('*').unwrap_or(("", rest));
    let inside = text.strip_prefix(start).and_then(|text| text.strip_suffix(end));
    let after = |text: &'_ str, piece: &str| text.find(piece).map(|at| at + piece.len());
    inside.is_some_and(|text| {
        middle.split('*').try_fold(0, |at, piece| Some(at + after(&text[at..], piece)?)).is_some()
    })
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
