//! A command that is ready to run from any folder.

use std::env;
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};

#[derive(Clone, Debug)]
pub struct Program {
    /// An absolute path.
    pub executable: PathBuf,
    pub arguments: Vec<OsString>,
    /// Set on top of the judge's own environment.
    pub environment: Vec<(&'static str, OsString)>,
}

impl Program {
    pub fn at(executable: PathBuf) -> Program {
        Program { executable, arguments: Vec::new(), environment: Vec::new() }
    }
}

/// Finds a program as a shell in `folder` would: by its path if it has one, else on the `PATH`.
pub fn find_executable(name: &OsStr, folder: &Path) -> Option<PathBuf> {
    let places = match Path::new(name).components().count() {
        1 => env::split_paths(&env::var_os("PATH")?).collect(),
        _ => vec![PathBuf::new()],
    };
    places.iter().find_map(|place| super::platform::executable_at(&folder.join(place).join(name)))
}
