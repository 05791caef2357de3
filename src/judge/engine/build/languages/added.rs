//! A language that `dojang.toml` adds, of which the judge knows only the commands.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use super::rules::{words, Rules};
use super::Language;
use crate::support::disk::files;

pub fn language(extension: &str) -> Language {
    Language::new(extension, &Added, "", "", "")
}

struct Added;

impl Rules for Added {
    /// Any file beside it whose stem the text mentions.
    fn mentioned(&self, text: &str, file: &Path, _search: &[PathBuf]) -> Vec<PathBuf> {
        let mentioned: BTreeSet<String> = words(text).map(str::to_lowercase).collect();
        let mut paths = files::list(file.parent().unwrap_or(file)).unwrap_or_default();
        paths.retain(|path| {
            !matches!(files::extension(path).as_str(), "" | "in" | "out" | "ans" | "txt")
                && mentioned.contains(&files::stem(path).to_lowercase())
        });
        paths
    }
}
