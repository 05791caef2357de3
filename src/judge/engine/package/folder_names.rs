//! What a folder is for, as far as its name tells. A zip counts as a folder.

use std::path::Path;

use crate::support::disk::files;

/// The words of which a name for a problem's cases is made, as in `judge_data` or `tc.zip`.
#[rustfmt::skip]
const CASES_WORDS: [&str; 31] = [
    "big", "case", "cases", "data", "example", "examples", "generated", "hidden", "in", "input",
    "inputs", "io", "judge", "judgedata", "judges", "large", "official", "out", "output", "outputs",
    "private", "public", "sample", "samples", "secret", "small", "tc", "test", "testcases",
    "testdata", "tests",
];
/// Only with one of these words may such a name have a number. `subtask2` is part of a problem, but
/// `tests (2).zip` is a second download.
const GROUP_WORDS: [&str; 6] = ["batch", "group", "set", "sub", "subtask", "testset"];

/// The first words of folders whose cases, if they have any, are not the judges' own.
#[rustfmt::skip]
const ASIDE_WORDS: [&str; 12] = [
    "attachments", "gen", "generators", "manual", "scripts", "solution", "solutions", "statement",
    "submissions", "tools", "validator", "validators",
];

/// Whether a folder holds some or all of the cases of the folder above it, and so is no problem of its
/// own. For the folder `maze`, these are such names as `data`, `subtask1` and `maze-tests.zip`.
pub fn is_part(path: &Path) -> bool {
    let parent = path.parent().unwrap_or(path);
    let name = plain_name(path).to_lowercase();
    let is_numbered = name.contains(|symbol: char| symbol.is_ascii_digit());
    if parent.ends_with("data/secret") || (parent.ends_with("secret") && is_numbered) {
        return true;
    }

    let parent_name = plain_name(parent).to_lowercase();
    let rest = match name.strip_prefix(&parent_name) {
        Some("") => return !name.is_empty(),
        Some(rest) if !rest.starts_with(char::is_alphanumeric) => rest,
        _ => &name,
    };
    let mut words: Vec<&str> = words(rest).collect();
    let word_count = words.len();
    words.retain(|word| !GROUP_WORDS.contains(word));
    let names_group = words.len() < word_count;
    let may_be_part = names_group || (word_count > 0 && !rest.contains(char::is_numeric));
    may_be_part && words.iter().all(|word| CASES_WORDS.contains(word))
}

/// Whether a folder holds what went into making a problem, as `solutions` and `manual_tests` do.
pub fn is_aside(name: &str) -> bool {
    let name = name.to_lowercase();
    let mut words = words(&name);
    let is_so_called = words.next().is_some_and(|first| ASIDE_WORDS.contains(&first));
    is_so_called && words.all(|word| CASES_WORDS.contains(&word))
}

/// Whether a path leads through a folder of samples. A problem may itself be called `sample_sort`.
pub fn lies_among_samples(path: &Path) -> bool {
    let folders = if is_part(path) { path } else { path.parent().unwrap_or(path) };
    names_samples(&folders.to_string_lossy())
}

pub fn names_samples(text: &str) -> bool {
    let text = text.to_lowercase();
    let words: Vec<&str> = words(&text).collect();
    ["sample", "samples", "example", "examples"].iter().any(|word| words.contains(word))
}

/// The name of a folder, or that of a zip without `.zip`.
pub fn plain_name(path: &Path) -> String {
    if files::extension(path) == "zip" {
        files::stem(path)
    } else {
        files::name(path)
    }
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|symbol: char| !symbol.is_alphabetic()).filter(|word| !word.is_empty())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_tells_a_part_of_a_problem_from_a_problem() {
        for path in [
            "maze/data",
            "maze/Test Data.zip",
            "maze/maze.zip",
            "maze/maze-tests",
            "maze/subtask2",
            "maze/test_set_1",
            "maze/secret/g1",
            "maze/data/secret/trees",
        ] {
            assert!(is_part(Path::new(path)), "{path}");
        }
        for path in [
            "cses/1068",
            "cses/cses_1068_tests.zip",
            "downloads/tests (2).zip",
            "round/test2",
            "round/group_project",
            "a/a1",
            "secret/maze",
        ] {
            assert!(!is_part(Path::new(path)), "{path}");
        }
    }
}
