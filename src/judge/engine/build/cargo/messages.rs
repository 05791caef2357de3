//! What `cargo build --message-format=json` says that it built.

use std::path::{Path, PathBuf};

use super::json::{paths, text_field, texts};
use crate::support::disk::files;
use crate::support::formats::json::Json;

const LIBRARY_EXTENSIONS: [&str; 4] = ["rlib", "so", "dylib", "dll"];

#[derive(Default)]
pub struct Messages {
    pub libraries: Vec<BuiltLibrary>,
    pub script_runs: Vec<ScriptRun>,
}

pub struct BuiltLibrary {
    pub package_id: String,
    /// The file that `rustc` links.
    pub file: PathBuf,
    /// The folders that hold it and its metadata.
    pub folders: Vec<PathBuf>,
}

/// What a package's build script asked for.
pub struct ScriptRun {
    pub package_id: String,
    /// Each is `name` or `name="value"`.
    pub cfgs: Vec<String>,
    /// Where the linker looks for native libraries, as `-L` takes it.
    pub linked_paths: Vec<String>,
    pub out_dir: PathBuf,
}

impl Messages {
    /// A line that is not JSON is passed over, since a procedural macro may print anything.
    pub fn parse(stdout: &str) -> Messages {
        let mut messages = Messages::default();
        for message in stdout.lines().filter_map(|line| Json::parse(line).ok()) {
            match message.get("reason").text() {
                Some("compiler-artifact") => messages.libraries.extend(library_in(&message)),
                Some("build-script-executed") => messages.script_runs.push(ScriptRun {
                    package_id: text_field(&message, "package_id"),
                    cfgs: texts(message.get("cfgs")),
                    linked_paths: texts(message.get("linked_paths")),
                    out_dir: text_field(&message, "out_dir").into(),
                }),
                _ => {}
            }
        }
        messages
    }

    /// A crate is built twice if a build script uses it too. The copy that Cargo was asked for is
    /// then the one outside `deps`.
    pub fn library_of(&self, package_id: &str) -> Option<&BuiltLibrary> {
        let copies = self.libraries.iter().filter(|library| library.package_id == package_id);
        copies.min_by_key(|library| library.file.with_file_name("").ends_with("deps"))
    }

    pub fn script_run_of(&self, package_id: &str) -> Option<&ScriptRun> {
        self.script_runs.iter().find(|run| run.package_id == package_id)
    }
}

fn library_in(artifact: &Json) -> Option<BuiltLibrary> {
    let outputs = paths(artifact.get("filenames"));
    // A crate may be built in several forms at once, of which the `rlib` is the one to link.
    let file = LIBRARY_EXTENSIONS
        .iter()
        .find_map(|extension| outputs.iter().find(|path| files::extension(path) == *extension))?;
    Some(BuiltLibrary {
        package_id: text_field(artifact, "package_id"),
        file: file.clone(),
        folders: outputs.iter().filter_map(|path| path.parent()).map(Path::to_path_buf).collect(),
    })
}
