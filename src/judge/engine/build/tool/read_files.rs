//! The files that a tool reads while it runs, and how to tell that one has changed.

use std::fs;
use std::path::{Path, PathBuf};

use crate::engine::build::stamp::Stamp;
use crate::support::disk::cache::Digest;
use crate::support::limits::Size;

/// A larger file is known by its [`Stamp`], since to read it for every case would be slow.
const LARGEST_FILE_READ: Size = Size::from_mib(4);
/// The files under these folders are known by their stamps too. One installed library may load
/// hundreds.
const INSTALLED_LIBRARIES: [&str; 2] = ["site-packages", "dist-packages"];
/// No more of a folder is listed, so that an argument such as `/usr` cannot stall the judge.
const MOST_PATHS_LISTED: usize = 10_000;

/// A digest that changes when the file does. It is `None` if the file cannot be read.
pub fn version(path: &Path) -> Option<String> {
    let metadata = path.metadata().ok()?;
    let is_installed = path.iter().any(|part| INSTALLED_LIBRARIES.iter().any(|name| part == *name));
    if is_installed || metadata.len() > LARGEST_FILE_READ.0 {
        return Some(Digest::of(Stamp::from_metadata(&metadata)).to_hex());
    }
    Some(Digest::of(fs::read(path).ok()?).to_hex())
}

/// The files that an argument names, as in `words.txt`, `--words=words.txt` or `/data/maps`. A
/// relative path starts at `own_folder`, which is where a script would look for its files.
pub fn named_by(argument: &str, own_folder: &Path) -> Vec<PathBuf> {
    let mut names = vec![argument];
    if let Some((_option, value)) = argument.split_once('=') {
        names.push(value);
    }
    let mut files = Vec::new();
    for name in names {
        // `.`, `..` and `/` have no file name. To a generator they are most likely a grid's cells.
        if Path::new(name).file_name().is_some() {
            files.extend(files_at(own_folder.join(name)));
        }
    }
    files
}

/// The file at `top`, or the files in and under that folder, in order of their paths.
fn files_at(top: PathBuf) -> Vec<PathBuf> {
    let mut paths = vec![top];
    let mut next = 0;
    while next < paths.len() && paths.len() < MOST_PATHS_LISTED {
        if let Ok(entries) = fs::read_dir(&paths[next]) {
            paths.extend(entries.flatten().map(|entry| entry.path()));
        }
        next += 1;
    }
    paths.retain(|path| path.is_file());
    paths.sort();
    paths
}
