//! Attributes, with `cfg(test)` and `cfg(feature)` settled. Other conditions are left to the judge.

use std::ops::Range;

use super::file::File;
use crate::support::formats::DEEPEST;

/// These change nothing in the program.
const DROPPED: [&str; 11] = [
    "doc",
    "allow",
    "warn",
    "deny",
    "forbid",
    "expect",
    "must_use",
    "deprecated",
    "path",
    "rustfmt",
    "clippy",
];

#[derive(Default)]
pub struct Attributes {
    /// What stands between the brackets of each that applies.
    all: Vec<Range<usize>>,
    /// Whether a condition is false, or the item is a test.
    pub is_disabled: bool,
}

impl Attributes {
    /// Reads those at the start of a range, and moves its start past them.
    pub fn read(
        file: &File,
        range: &mut Range<usize>,
        is_inner: bool,
        features: &[String],
    ) -> Attributes {
        let (mut attributes, open) = (Attributes::default(), 1 + usize::from(is_inner));
        while range.start < range.end
            && file.text(range.start) == "#"
            && file.text(range.start + open) == "["
        {
            let mut unread = vec![file.inside(range.start + open)];
            range.start = file.skip(range.start + open);
            while let Some(attribute) = unread.pop() {
                let name = file.text(attribute.start);
                let mut parts = if name.starts_with("cfg") {
                    file.parts(file.inside(attribute.start + 1))
                } else {
                    Vec::new()
                };
                match (name, parts.first().and_then(|it| holds(file, it.start, features, 0))) {
                    ("test" | "bench", _) | ("cfg", Some(false)) => attributes.is_disabled = true,
                    ("cfg_attr", Some(true)) => unread.extend(parts.drain(1..).rev()),
                    (_, Some(_)) => {}
                    (_, None) => attributes.all.push(attribute),
                }
            }
        }
        attributes
    }

    /// The place of the one with that name.
    pub fn find(&self, file: &File, name: &str) -> Option<usize> {
        let is_it = |at: &usize| {
            file.text(*at) == name || (file.text(*at) == "unsafe" && file.text(at + 2) == name)
        };
        self.all.iter().map(|range| range.start).find(is_it)
    }

    pub fn kept<'a>(&'a self, file: &'a File) -> impl Iterator<Item = Range<usize>> + 'a {
        self.all.iter().filter(|range| !DROPPED.contains(&file.text(range.start))).cloned()
    }
}

/// Whether a condition holds, if that is known.
fn holds(file: &File, at: usize, features: &[String], depth: usize) -> Option<bool> {
    let each = || -> Vec<_> {
        let parts = file.parts(file.inside(at + 1)).into_iter();
        parts.map(|part| holds(file, part.start, features, depth + 1)).collect()
    };
    match file.text(at) {
        "test" | "doc" | "doctest" | "docsrs" => Some(false),
        "feature" => Some(features.iter().any(|it| Some(&**it) == file.string(at + 2))),
        _ if depth > DEEPEST => None,
        "not" => each().pop()?.map(|it| !it),
        word @ ("all" | "any") => {
            let (parts, decisive) = (each(), word == "any");
            let is_known = parts.contains(&Some(decisive)) || !parts.contains(&None);
            is_known.then(|| parts.contains(&Some(decisive)) == decisive)
        }
        _ => None,
    }
}
