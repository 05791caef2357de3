//! A command that is ready to run from any folder.

use std::env;
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};

use super::platform::executable_at;
use super::Access;

#[derive(Clone, Debug, PartialEq)]
pub struct Program {
    /// An absolute path.
    pub executable: PathBuf,
    pub arguments: Vec<OsString>,
    /// The variables that are added to the environment that every program starts from.
    pub environment: Vec<(&'static str, OsString)>,
    /// What it needs in every run, if it is confined: its own files, and its toolchain's.
    pub access: Access,
}

impl Program {
    pub fn at(executable: PathBuf) -> Program {
        Program {
            executable,
            arguments: Vec::new(),
            environment: Vec::new(),
            access: Access::default(),
        }
    }
}

/// Finds a program as a shell in `folder` would: by its path if it has one, else on the `PATH`.
pub fn find_executable(name: &OsStr, folder: &Path) -> Option<PathBuf> {
    let is_bare_name = Path::new(name).components().count() == 1;
    if !is_bare_name {
        return executable_at(&folder.join(name));
    }
    let search_path = env::var_os("PATH")?;
    // An entry of the `PATH` may be relative.
    env::split_paths(&search_path).find_map(|entry| executable_at(&folder.join(entry).join(name)))
}
