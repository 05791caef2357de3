//! The commands and the rules for Go.

mod standard_library;

use std::fs;
use std::path::{Path, PathBuf};

use super::backtrace::{self, Backtrace};
use super::rules::{
    Arrangement, BuildRules, CompilerRunner, Debugging, HintRules, RunRules, SubmitRules, Traits,
};
use super::Language;
use crate::engine::build::execute::CapturedRun;
use crate::engine::build::stage::StagingArea;
use crate::engine::build::{toolchain, Builder, Purpose};
use crate::engine::problem::Merged;
use crate::support::disk::files;
use crate::support::error::Result;
use crate::support::formats::lex;
use crate::support::limits::Size;
use crate::support::locale::Phrase;
use crate::support::process::Program;

const CODEFORCES_GO: u32 = 32;

pub(super) fn language() -> Language {
    Language::new("go", &Go).built_by("go build -o {binary} {source}").run_by("{binary}")
}

struct Go;

impl BuildRules for Go {
    /// The compiler runs in the workspace, so even a copy can import the packages of the user's
    /// module.
    fn mentioned_files(&self, text: &str, file: &Path, _search: &[PathBuf]) -> Vec<PathBuf> {
        let Some(module) = Module::around(file) else { return Vec::new() };
        let mut paths = Vec::new();
        for import in imports(text) {
            if let Some(folder) = module.package_folder(import) {
                paths.extend(files::list(&folder).unwrap_or_default());
            }
        }
        paths.retain(|path| files::extension(path) == "go");
        // The manifest picks the version of every other module.
        paths.push(module.manifest);
        paths
    }

    /// The compiler would skip a file named `a_test.go` or `a_windows.go`.
    fn depends_on_file_names(&self) -> bool {
        true
    }

    fn arrange(&self, stage: &mut StagingArea) -> Arrangement {
        // A grader's own file is often `main.go`.
        let name = if stage.is_started_by_grader() { "solution.go" } else { "main.go" };
        stage.rename_main_file(name);
        // An alias is a copy of the solution under a name that a grader imports. Go imports
        // packages, and never files.
        stage.files.retain(|file| !file.is_alias);
        Arrangement::of(stage.sources(&["go"]).map(|file| &file.place))
    }

    fn toolchain_variables(&self) -> &'static [&'static str] {
        &["GOROOT", "GOTOOLCHAIN", "GOEXPERIMENT", "GOAMD64", "CGO_ENABLED"]
    }

    /// The compiler fails if it finds one of these above its folder and cannot read it.
    fn files_for_compiler(&self, folder: &Path) -> Vec<PathBuf> {
        let mut paths = Vec::new();
        for above in folder.ancestors() {
            paths.extend(["go.mod", "go.sum", "go.work"].map(|name| above.join(name)));
        }
        paths
    }

    fn real_executable(&self, executable: PathBuf, builder: &Builder) -> Result<PathBuf> {
        if !executable.ends_with("go") {
            return Ok(executable);
        }
        toolchain::behind_shim(executable, &["env", "GOROOT"], builder)
    }

    fn run_compiler(
        &self,
        compiler: Program,
        builder: &Builder,
        run: &CompilerRunner,
    ) -> Result<CapturedRun> {
        if builder.session.is_confined() && compiler.executable.ends_with("go") {
            return standard_library::run_with_own_cache(compiler, builder, run);
        }
        run(compiler)
    }
}

impl RunRules for Go {
    /// Tells the garbage collector the memory limit. It would otherwise let the heap grow to twice
    /// the live data. A tenth of the limit is left for what the runtime does not count.
    fn adjust_run_command(&self, program: &mut Program, purpose: Purpose) {
        let memory_limit = purpose.limits.memory;
        if memory_limit != Size::UNLIMITED {
            let heap_bytes = memory_limit.0 / 10 * 9;
            program.environment.push(("GOMEMLIMIT", heap_bytes.to_string().into()));
        }
    }

    fn backtrace(&self, stderr: &str) -> Option<Backtrace> {
        backtrace::go::read(stderr)
    }

    fn debugging(&self) -> Debugging {
        Debugging::OwnWay("use Delve: `dlv debug FILE -r INPUT`")
    }

    fn traits(&self) -> Traits {
        Traits {
            flush_call: Phrase::code("writer.Flush()"),
            has_native_stack: false,
            ..Traits::default()
        }
    }
}

impl HintRules for Go {}

impl SubmitRules for Go {
    fn codeforces_id(&self, _language: &Language, _bundle: &Merged) -> Option<u32> {
        Some(CODEFORCES_GO)
    }
}

/// The first package of the user's own module that the source in `file` imports.
pub fn local_package(text: &str, file: &Path) -> Option<String> {
    let module = Module::around(file)?;
    let import = imports(text).into_iter().find(|path| module.package_folder(path).is_some())?;
    Some(import.to_string())
}

/// The import paths of a source. They are the only strings before its first declaration.
fn imports(text: &str) -> Vec<&str> {
    const DECLARATIONS: [&str; 4] = ["const", "func", "type", "var"];
    let mut paths = Vec::new();
    for token in lex::go::tokens(text) {
        if DECLARATIONS.contains(&token.text) {
            break;
        }
        if token.kind == lex::Kind::Literal {
            paths.push(token.text.trim_matches(['"', '`']));
        }
    }
    paths
}

/// A folder of the user's that has a `go.mod`.
struct Module {
    name: String,
    manifest: PathBuf,
}

impl Module {
    /// The module of the nearest `go.mod` beside or above a file.
    fn around(file: &Path) -> Option<Module> {
        let mut manifests = file.ancestors().skip(1).map(|folder| folder.join("go.mod"));
        let manifest = manifests.find(|path| path.is_file())?;
        Some(Module { name: module_name(&manifest)?, manifest })
    }

    /// In the module `contest`, the import `contest/lib/dsu` names the folder `lib/dsu/`. `None`
    /// if the import is not one of this module's packages.
    fn package_folder(&self, import: &str) -> Option<PathBuf> {
        let package = Path::new(import).strip_prefix(&self.name).ok()?;
        let folder = self.manifest.with_file_name("").join(package);
        // A module that is called `math` does not own the standard `math/big`.
        folder.is_dir().then_some(folder)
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
