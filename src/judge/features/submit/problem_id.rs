//! Finds the judge's own name for a problem in the problem's address.

use super::known_judges::{CODEFORCES, KATTIS};
use crate::support::formats::url;

/// The id is usually the last part of the path. It is empty if the address has no path.
pub fn problem_id(url: &str) -> String {
    let parts = path_parts(url);
    if CODEFORCES.serves(url) {
        // Problem A of contest 1234 is `1234A`.
        if let [.., contest, "problem", index] | [.., contest, index] = parts[..] {
            return format!("{contest}{index}");
        }
    }
    let id = match parts[..] {
        // These are DOMjudge's pages for a statement. Older versions call the page `text`.
        [.., "problems", id, "text" | "statement"] => id,
        // On Kattis, a language or a tab may follow the id.
        [.., "problems", id, _] if KATTIS.serves(url) => id,
        [.., last] => last,
        [] => "",
    };
    id.to_string()
}

/// The parts between the slashes, without the host, the query and the fragment.
fn path_parts(url: &str) -> Vec<&str> {
    let address = url.split(['?', '#']).next().unwrap_or_default();
    let (_host, path) = url::split(address).unwrap_or_default();
    path.split('/').filter(|part| !part.is_empty()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_address_gives_the_judges_own_id() {
        for (url, id) in [
            ("https://open.kattis.com/contests/x/problems/hello?tab=1", "hello"),
            ("https://open.kattis.com/problems/hello/en", "hello"),
            ("https://open.kattis.com/problems/text", "text"),
            ("https://cses.fi/problemset/task/1068/", "1068"),
            ("https://codeforces.com/contest/1234/problem/B2", "1234B2"),
            ("https://codeforces.com/problemset/problem/4/A", "4A"),
            ("https://judge.example/team/problems/7/text", "7"),
            ("https://judge.example/domjudge/public/problems/hello/statement/", "hello"),
            ("https://judge.example/team/problems/7/text?next=/a/b#top", "7"),
            ("https://judge.example", ""),
        ] {
            assert_eq!(problem_id(url), id, "{url}");
        }
    }
}
