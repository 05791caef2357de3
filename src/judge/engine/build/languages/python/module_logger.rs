//! Has a Python program log the modules that it loads.
//!
//! Python imports a module named `sitecustomize` as it starts, if it finds one. So ours goes first
//! on `PYTHONPATH`, and the program's command stays as the user wrote it.

use std::path::{Path, PathBuf};
use std::{env, fs};

use super::SEARCH_VARIABLE;
use crate::support::error::{fault, FileContext, Result};
use crate::support::process::Program;

const STARTER: &str = include_str!("sitecustomize.py");
const LOGGER: &str = include_str!("dojang_logger.py");
const LOG_VARIABLE: &str = "DOJANG_MODULE_LOG";

/// The logger is written beside `log`, whose folder must hold no other Python file.
pub fn install(program: &mut Program, log: &Path) -> Result<()> {
    let logger_folder = log.with_file_name("");
    fs::write(logger_folder.join("sitecustomize.py"), STARTER).writing(&logger_folder)?;
    fs::write(logger_folder.join("dojang_logger.py"), LOGGER).writing(&logger_folder)?;

    let mut search = vec![logger_folder.clone()];
    search.extend(search_folders(program));
    let search = env::join_paths(search).map_err(|_| {
        fault!(Machine, "cannot be put on {SEARCH_VARIABLE}")
            .about(&logger_folder)
            .next_step("set TMPDIR to a folder with a plainer name")
    })?;
    program.environment.retain(|(name, _)| *name != SEARCH_VARIABLE);
    program.environment.push((SEARCH_VARIABLE, search));
    program.environment.push((LOG_VARIABLE, log.into()));
    Ok(())
}

/// The folders on the program's `PYTHONPATH`.
pub fn search_folders(program: &Program) -> Vec<PathBuf> {
    match program.environment.iter().find(|(name, _)| *name == SEARCH_VARIABLE) {
        Some((_, folders)) if !folders.is_empty() => env::split_paths(folders).collect(),
        _ => Vec::new(),
    }
}
