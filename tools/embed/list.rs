//! Which files are shipped. A test holds the committed list against this.

use std::path::Path;
use std::{fs, io};

pub const PATH: &str = "src/judge/engine/workspace/shipped_files.rs";
/// Hidden files, `__pycache__`, and the cases that `stress` and `add` save.
const UNSHIPPED_PREFIXES: [&str; 4] = [".", "__", "stress_", "custom_"];

/// A problem is shipped if it has an editorial. Cases that a user adds to one are left out.
pub fn shipped_files(root: &Path) -> io::Result<Vec<String>> {
    let mut files = vec!["testdata/support.rs".to_string(), "testdata/track.md".to_string()];
    collect(root, "lessons".to_string(), &mut files)?;
    for name in names_in(&root.join("testdata"))? {
        let statement = fs::read_to_string(root.join("testdata").join(&name).join("README.md"));
        if statement.is_ok_and(|text| text.contains("\n## Editorial")) {
            files.push(format!("src/bin/{name}.rs"));
            collect(root, format!("testdata/{name}"), &mut files)?;
        }
    }
    Ok(files)
}

pub fn as_rust(files: &[String]) -> String {
    let lines: Vec<String> = files.iter().map(|path| format!("    {path:?},\n")).collect();
    format!("// Written by `cargo embed`.\nembed![\n{}]\n", lines.concat())
}

fn collect(root: &Path, path: String, files: &mut Vec<String>) -> io::Result<()> {
    if !root.join(&path).is_dir() {
        files.push(path);
        return Ok(());
    }
    for name in names_in(&root.join(&path))? {
        collect(root, format!("{path}/{name}"), files)?;
    }
    Ok(())
}

/// The sorted names in a folder, less those that are not shipped.
fn names_in(folder: &Path) -> io::Result<Vec<String>> {
    let mut names = Vec::new();
    for entry in folder.read_dir()? {
        let name = entry?.file_name().to_string_lossy().into_owned();
        if !UNSHIPPED_PREFIXES.iter().any(|prefix| name.starts_with(prefix)) {
            names.push(name);
        }
    }
    names.sort();
    Ok(names)
}
