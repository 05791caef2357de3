//! Gives a confined build a cache of its own that already has the usual packages.
//!
//! Since Go 1.20 the standard library is compiled into the build cache, which takes 15 seconds. A
//! confined build may share no cache. So the packages are compiled once, with no source in sight, and
//! each build gets a copy.

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};

use crate::engine::build::execute::CapturedRun;
use crate::engine::build::languages::rules::CompilerRunner;
use crate::engine::build::stamp::Stamp;
use crate::engine::build::Builder;
use crate::support::disk::cache::{self, Digest};
use crate::support::disk::{files, write};
use crate::support::error::{FileContext, Result};
use crate::support::process::{remove_folder, unique_word, Program};
use crate::support::sync::Mutex;

/// Any other package is compiled by the build that imports it.
const USUAL_PACKAGES: &str = "bufio bytes container/heap container/list fmt math math/big \
                              math/bits math/rand os sort strconv strings";

/// Builds that start together wait for the first to compile the packages.
static COMPILING: Mutex<()> = Mutex::new(());

pub fn run_with_own_cache(
    go: Program,
    builder: &Builder,
    run: &CompilerRunner,
) -> Result<CapturedRun> {
    let original = compiled_packages(&go, run)?;
    let own_cache = builder.session.folder()?;
    for file in files::all_under(&original) {
        write::copy_to_scratch(&file, &own_cache.join(files::relative(&file, &original)))?;
    }
    let captured = run(with_cache(go, &own_cache));
    let _ = remove_folder(&own_cache);
    captured
}

/// The folder of the compiled packages. It does not exist if they could not be compiled.
fn compiled_packages(go: &Program, run: &CompilerRunner) -> Result<PathBuf> {
    let key = Digest::of((&go.executable, Stamp::of_program(&go.executable)));
    let folder = cache::folder("go")?.join(key.to_hex());
    let _only_compiler = COMPILING.lock();
    if folder.is_dir() {
        return Ok(folder);
    }
    let draft = folder.with_extension(unique_word());
    fs::create_dir_all(&draft).writing(&draft).map_err(cache::advise)?;
    let mut arguments = vec![OsString::from("build")];
    arguments.extend(USUAL_PACKAGES.split_whitespace().map(OsString::from));
    let compiled = run(with_cache(Program { arguments, ..go.clone() }, &draft));
    if compiled.as_ref().is_ok_and(|captured| captured.run.succeeded()) {
        // This fails if another judge has been quicker, and its folder is as good.
        let _ = fs::rename(&draft, &folder);
    }
    let _ = remove_folder(&draft);
    compiled.map(|_| folder)
}

fn with_cache(mut go: Program, folder: &Path) -> Program {
    go.environment.push(("GOCACHE", folder.into()));
    go.access.writes.push(folder.to_path_buf());
    go
}
