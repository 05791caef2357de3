//! Remembers each text that a solution was made from, so that the solution is still known to be blank
//! after the user has changed their template.

use std::fs;
use std::path::PathBuf;

use crate::engine::workspace::Workspace;
use crate::support::disk::cache::{self, Digest};
use crate::support::disk::{files, write};
use crate::support::error::{FileContext, Result};

/// The cache's folder for each version of the user's template that a solution was made from.
fn history_folder(workspace: &Workspace, extension: &str) -> Result<PathBuf> {
    let root = workspace.root.canonicalize().reading(&workspace.root)?;
    Ok(cache::folder("templates")?.join(Digest::of((root, extension)).to_hex()))
}

/// A failure is ignored, since a solution must be made even where the cache cannot be written.
pub fn remember(workspace: &Workspace, extension: &str, template: &str) {
    if let Ok(folder) = history_folder(workspace, extension) {
        let _ = write::create(&folder.join(Digest::of(template).to_hex()), template);
    }
}

pub fn earlier_templates(workspace: &Workspace, extension: &str) -> Vec<String> {
    let Ok(folder) = history_folder(workspace, extension) else { return Vec::new() };
    let paths = files::list(&folder).unwrap_or_default();
    paths.iter().filter_map(|path| fs::read_to_string(path).ok()).collect()
}
