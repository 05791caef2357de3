//! A language that `dojang.toml` adds, of which the judge knows only the commands.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use super::rules::{BuildRules, HintRules, RunRules, SubmitRules};
use super::text::words;
use super::Language;
use crate::support::disk::files;

/// The extensions of programs and of cases, which a source never includes.
const NOT_SOURCES: [&str; 5] = ["", "in", "out", "ans", "txt"];

pub fn language(extension: &str) -> Language {
    Language::new(extension, &Added)
}

struct Added;

impl BuildRules for Added {
    /// The language's syntax is unknown, so this is any file in the same folder whose stem is a word
    /// of the text.
    fn mentioned_files(&self, text: &str, file: &Path, _search: &[PathBuf]) -> Vec<PathBuf> {
        let mentioned: BTreeSet<String> = words(text).map(str::to_lowercase).collect();
        let mut paths = files::list(file.parent().unwrap_or(file)).unwrap_or_default();
        paths.retain(|path| {
            !NOT_SOURCES.contains(&files::extension(path).as_str())
                && mentioned.contains(&files::stem(path).to_lowercase())
        });
        paths
    }
}

impl RunRules for Added {}

impl HintRules for Added {}

impl SubmitRules for Added {}
