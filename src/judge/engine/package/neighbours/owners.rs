//! Tells which solution a case is for, where several solutions share a folder.

use std::path::{Path, PathBuf};

use crate::engine::problem::Case;
use crate::support::disk::files;

/// The stems of a folder's solutions, in lower case.
pub struct Owners {
    all: Vec<String>,
    /// The solution that is being judged.
    own: String,
}

impl Owners {
    /// `paths` are the files of the folder that holds `source`.
    pub fn among(paths: &[PathBuf], source: &Path, extensions: &[&str]) -> Owners {
        let mut all = Vec::new();
        for path in paths {
            if extensions.contains(&files::extension(path).as_str()) {
                all.push(files::stem(path).to_lowercase());
            }
        }
        Owners { all, own: files::stem(source).to_lowercase() }
    }

    pub fn is_for_this_solution(&self, case: &Case) -> bool {
        self.of(case).is_some_and(|owner| owner == self.own)
    }

    pub fn is_for_another_solution(&self, case: &Case) -> bool {
        self.of(case).is_some_and(|owner| owner != self.own)
    }

    fn of(&self, case: &Case) -> Option<String> {
        let name = case.name.rsplit('/').next().unwrap_or_default().to_lowercase();
        owner_of(&name, &self.all).map(String::from)
    }
}

/// The stem of the solution that a case is named after: `b` for `b_1` and `b2`, and `sum` for
/// `sum.large`. `None` if the case is for any solution.
fn owner_of<'a>(case: &'a str, solutions: &'a [String]) -> Option<&'a str> {
    let named = solutions.iter().filter(|stem| starts_with_word(case, stem));
    if let Some(longest) = named.max_by_key(|stem| stem.len()) {
        return Some(longest);
    }
    // A contest's letter, such as `b` or `d2`, names a solution even if its file does not exist yet.
    let (start, _) = case.split_once('_')?;
    match start.trim_end_matches(char::is_numeric).as_bytes() {
        [letter] if letter.is_ascii_alphabetic() => Some(start),
        _ => None,
    }
}

fn starts_with_word(text: &str, word: &str) -> bool {
    text.strip_prefix(word).is_some_and(|rest| !rest.starts_with(char::is_alphabetic))
}
