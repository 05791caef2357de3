//! The two ways to send a file: the judge's own client, and the browser.

use std::path::Path;
use std::process::{Command, ExitStatus};

use super::Site;
use crate::support::browser::{self, Server};
use crate::support::error::{fault, Result};
use crate::support::formats::json::Json;
use crate::support::formats::url;
use crate::support::process::find_executable;

/// Where cph-submit asks.
pub const PORT: u16 = 27121;

/// Runs the `send` command in `folder`, with our own streams, since a client may ask a question.
pub fn by_command(site: &Site, url: &str, file: &Path, folder: &Path) -> Result<ExitStatus> {
    let (id, file) = (problem_id(url), file.to_string_lossy());
    let wants_id = site.send.iter().any(|word| word.contains("{id}"));
    if wants_id && (id.is_empty() || id.starts_with('-')) {
        return Err(fault!("the problem's url {url} gives no id for the send command; correct it"));
    }
    let fill = |word: &String| {
        let values = [("file}", &*file), ("id}", &id), ("url}", url)];
        let piece = |rest: &str| {
            let known = values
                .iter()
                .find_map(|(name, value)| Some(format!("{value}{}", rest.strip_prefix(name)?)));
            known.unwrap_or(format!("{{{rest}"))
        };
        let (start, rest) =
            word.split_once('{').map_or((&**word, None), |(start, rest)| (start, Some(rest)));
        start.to_string()
            + &rest.into_iter().flat_map(|it| it.split('{')).map(piece).collect::<String>()
    };
    let name = &site.send[0];
    let program = find_executable(name.as_ref(), folder).ok_or_else(|| {
        fault!("the send command `{name}` was not found; install it, or correct dojang.toml")
    })?;
    let status =
        Command::new(program).args(site.send[1..].iter().map(fill)).current_dir(folder).status();
    status.map_err(|error| fault!("cannot run the send command `{name}`: {error}"))
}

/// What cph-submit is to be told, if it knows the judge and the language. It would open
/// Codeforces's form for any other judge.
pub fn for_browser(url: &str, text: &str, family: &str, edition: Option<&str>) -> Option<Json> {
    let is_codeforces = url::is_on(url, "codeforces.com");
    // These are Codeforces's numbers, which the extension also maps to the languages of CSES.
    let language = match family {
        _ if !is_codeforces && !url::is_on(url, "cses.fi") => return None,
        "c" => 43,
        "cpp" => 89,
        "py" => 70,
        "java" => 87,
        "rs" if edition == Some("2024") => 98,
        "rs" => 75,
        "kt" if is_codeforces => 88,
        "go" if is_codeforces => 32,
        _ => return None,
    };
    Some(Json::object([
        ("empty", Json::Flag(false)),
        ("url", url.into()),
        ("problemName", problem_id(url).into()),
        ("sourceCode", text.into()),
        ("languageId", f64::from(language).into()),
    ]))
}

/// Tells whether the extension took it.
pub fn by_browser(document: &Json, port: u16) -> Result<bool> {
    // If the port is taken, that may be by `dojang listen`, which hands an offer over too.
    let _server = Server::start(&[port]);
    browser::offer::make(port, &document.to_string())
}

/// The judge's own name for a problem: the end of its address, and on Codeforces `1234A`.
fn problem_id(url: &str) -> String {
    let path = url::split(url).unwrap_or_default().1.split(['?', '#']).next().unwrap_or_default();
    let parts: Vec<&str> = path.split('/').filter(|part| !part.is_empty()).collect();
    match parts[..] {
        [.., contest, "problem", index] | [.., contest, index]
            if url::is_on(url, "codeforces.com") =>
        {
            format!("{contest}{index}")
        }
        [.., "problems", id, _] if url::is_on(url, "kattis.com") => id.to_string(),
        _ => parts.last().unwrap_or(&"").to_string(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_address_gives_the_judges_own_id() {
        for (url, id) in [
            ("https://open.kattis.com/contests/x/problems/hello?tab=1", "hello"),
            ("https://cses.fi/problemset/task/1068/", "1068"),
            ("https://codeforces.com/contest/1234/problem/B2", "1234B2"),
            ("https://codeforces.com/problemset/problem/4/A", "4A"),
            ("https://judge.example", ""),
        ] {
            assert_eq!(problem_id(url), id);
        }
    }
}
