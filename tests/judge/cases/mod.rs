//! Where cases come from: bare folders, other tools' files, compressed files and generators.

mod bare_folders;
mod cache;
mod compressed;
mod other_tools;

use crate::support::*;

/// A folder with a right solution `a.rs`, and these files.
fn lone_file_with(files: &[(&str, &str)]) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("a.rs", rust(DOUBLER));
    for (name, text) in files {
        sandbox.write(name, text);
    }
    sandbox
}
