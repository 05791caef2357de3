//! The commands and the [`Rules`] for Go.

use std::fs;
use std::path::{Path, PathBuf};

use super::rules::{quoted, Arrangement, Rules, Traits};
use super::Language;
use crate::engine::build::stage::{StagingArea, MAIN_FILE};
use crate::engine::build::Purpose;
use crate::engine::problem::Merged;
use crate::support::disk::files;
use crate::support::limits::Size;
use crate::support::process::Program;

const CODEFORCES_GO: u32 = 32;

pub fn language() -> Language {
    Language::new("go", &Go, "go build -o {binary} {source}", "{binary}", "")
}

struct Go;

impl Rules for Go {
    /// The compiler runs in the workspace, so even a copy can import the packages of the user's
    /// module. In the module `contest`, `"contest/lib/dsu"` names the files in `lib/dsu/`.
    fn mentioned_files(&self, text: &str, file: &Path, _search: &[PathBuf]) -> Vec<PathBuf> {
        let mut manifests = file.ancestors().skip(1).map(|folder| folder.join("go.mod"));
        let Some(manifest) = manifests.find(|path| path.is_file()) else { return Vec::new() };
        let Some(module) = module_name(&manifest) else { return Vec::new() };

        let mut paths = Vec::new();
        for import in text.lines().flat_map(quoted) {
            let Ok(package) = Path::new(import).strip_prefix(&module) else { continue };
            let package_folder = manifest.with_file_name("").join(package);
            paths.extend(files::list(&package_folder).unwrap_or_default());
        }
        paths.retain(|path| files::extension(path) == "go");
        // The manifest picks the version of every other module.
        paths.push(manifest);
        paths
    }

    /// The compiler would skip a file named `a_test.go` or `a_windows.go`.
    fn depends_on_file_names(&self) -> bool {
        true
    }

    fn arrange(&self, stage: &mut StagingArea) -> Arrangement {
        // A grader's own file is often `main.go`.
        let is_started_by_grader = stage.entry != MAIN_FILE;
        let name = if is_started_by_grader { "solution.go" } else { "main.go" };
        stage.rename_main_file(name);
        stage.files.retain(|file| !file.is_alias);
        Arrangement::of(stage.sources(&["go"]).map(|file| &file.place))
    }

    fn toolchain_variables(&self) -> &'static [&'static str] {
        &["GOROOT", "GOTOOLCHAIN", "GOEXPERIMENT", "GOAMD64", "CGO_ENABLED"]
    }

    /// Tells the garbage collector the memory limit. It would otherwise let the heap grow to twice
    /// the live data. A tenth of the limit is left for what the runtime does not count.
    fn adjust_run_command(&self, program: &mut Program, purpose: Purpose) {
        let memory_limit = purpose.limits.memory;
        if memory_limit != Size::UNLIMITED {
            let heap_bytes = memory_limit.0 / 10 * 9;
            program.environment.push(("GOMEMLIMIT", heap_bytes.to_string().into()));
        }
    }

    fn traits(&self) -> Traits {
        Traits { flush_call: "writer.Flush()", has_native_stack: false, ..Traits::default() }
    }

    fn codeforces_id(&self, _language: &Language, _bundle: &Merged) -> Option<u32> {
        Some(CODEFORCES_GO)
    }
}

/// The name on the line `module NAME` of a `go.mod`.
fn module_name(manifest: &Path) -> Option<String> {
    for line in fs::read_to_string(manifest).ok()?.lines() {
        if let ["module", name, ..] = line.split_whitespace().collect::<Vec<_>>()[..] {
            return Some(name.trim_matches('"').to_string());
        }
    }
    None
}
