//! Which modules a tool loads while it runs. Only an interpreter that can be asked, as Python can,
//! writes to the log. For other languages it stays empty.
//!
//! The program adds a line for each module just before it reads the module's file. The line has the
//! file's size, its date in nanoseconds, and its path:
//!
//! ```text
//! 412 1735689600123456789 /home/kim/library/primes.py
//! ```
//!
//! If the file has another size or date later on, it was saved after the program had read it.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::UNIX_EPOCH;

use crate::engine::build::stamp::Stamp;
use crate::support::disk::cache;
use crate::support::error::{FileContext, Result};
use crate::support::process::Session;

#[derive(Clone, Debug)]
pub struct ModuleLog {
    /// The log of this tool's runs. It is removed when the session ends.
    path: PathBuf,
    /// The file in the cache that lists what any run of this build has loaded, a path on each line.
    history: PathBuf,
    /// An interpreter reads the main file anew in each run, so a save to it matters too.
    main: PathBuf,
    main_stamp: Option<Stamp>,
}

impl ModuleLog {
    pub fn start(session: &Session, build_fingerprint: &str, main: &Path) -> Result<ModuleLog> {
        let path = session.folder()?.join("modules");
        File::create(&path).writing(&path)?;
        Ok(ModuleLog {
            path,
            history: cache::folder("modules")?.join(build_fingerprint),
            main: main.to_path_buf(),
            main_stamp: Stamp::of(main),
        })
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// The modules in the log, in order of their paths. They are added to the history too.
    /// It is `None` if a file was saved after it was read, or if the log is damaged.
    pub fn loaded(&self) -> Option<Vec<PathBuf>> {
        if Stamp::of(&self.main) != self.main_stamp {
            return None;
        }
        let mut modules = BTreeSet::new();
        for line in fs::read_to_string(&self.path).ok()?.lines() {
            let path = line.splitn(3, ' ').nth(2)?;
            let module = PathBuf::from(path);
            if line_for(&module)? != line {
                return None;
            }
            modules.insert(module);
        }
        self.add_to_history(&modules).ok()?;
        Some(modules.into_iter().collect())
    }

    /// Like [`ModuleLog::loaded`], but with the modules that earlier judges saw.
    pub fn ever_loaded(&self) -> Option<Vec<PathBuf>> {
        let mut modules = self.read_history();
        modules.extend(self.loaded()?);
        Some(modules.into_iter().collect())
    }

    fn read_history(&self) -> BTreeSet<PathBuf> {
        let text = fs::read_to_string(&self.history).unwrap_or_default();
        text.lines().map(PathBuf::from).collect()
    }

    /// Lines are only ever appended, so two judges cannot undo each other's.
    fn add_to_history(&self, modules: &BTreeSet<PathBuf>) -> io::Result<()> {
        let mut new_lines = String::new();
        for module in modules.difference(&self.read_history()) {
            new_lines += &format!("{}\n", module.display());
        }
        if new_lines.is_empty() {
            return Ok(());
        }
        fs::create_dir_all(self.history.with_file_name(""))?;
        let mut history = File::options().append(true).create(true).open(&self.history)?;
        history.write_all(new_lines.as_bytes())
    }
}

/// The line that a program would log if it loaded the module now.
fn line_for(module: &Path) -> Option<String> {
    let metadata = module.metadata().ok()?;
    let date = metadata.modified().ok()?.duration_since(UNIX_EPOCH).ok()?;
    Some(format!("{} {} {}", metadata.len(), date.as_nanos(), module.display()))
}
