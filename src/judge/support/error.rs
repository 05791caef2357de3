//! Why the judge could not do its work. A solution that fails gets a verdict, never an error.

use std::path::Path;
use std::{env, fmt, io};

pub type Result<T> = std::result::Result<T, Error>;

#[derive(Clone, Debug, PartialEq)]
pub enum Error {
    /// Ctrl-C, or a save under `--watch`, ended the work.
    Cancelled,
    /// What went wrong, where, and what to do next.
    Fault(String),
}

/// An [`Error::Fault`] with a formatted message.
macro_rules! fault {
    ($($message:tt)*) => { $crate::support::error::Error::Fault(format!($($message)*)) };
}
pub(crate) use fault;

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Error::Cancelled => f.write_str("interrupted"),
            Error::Fault(message) => f.write_str(message),
        }
    }
}

/// Adds the path and the next step to a failed file operation.
pub trait FileContext<T> {
    fn reading(self, path: &Path) -> Result<T>;
    fn writing(self, path: &Path) -> Result<T>;
}

impl<T> FileContext<T> for io::Result<T> {
    fn reading(self, path: &Path) -> Result<T> {
        self.map_err(|error| match error.kind() {
            io::ErrorKind::InvalidData if path.ends_with("a.out") => fault!(
                "{} is not UTF-8 text, but is taken for the answer to a.in; if it is a program, rename one of the two",
                shown(path)
            ),
            io::ErrorKind::InvalidData => fault!(
                "{} is not UTF-8 text; open it in an editor and save it with the encoding UTF-8",
                shown(path)
            ),
            _ => fault!("cannot read {}: {error}; check the path and its permissions", shown(path)),
        })
    }

    fn writing(self, path: &Path) -> Result<T> {
        self.map_err(|error| {
            fault!(
                "cannot write {}: {error}; check that the folder is writable and its disk has room",
                shown(path)
            )
        })
    }
}

/// A path as the user would type it from the current folder.
pub fn shown(path: &Path) -> String {
    let here = env::current_dir().unwrap_or_default();
    match path.strip_prefix(here).unwrap_or(path) {
        relative if relative.as_os_str().is_empty() => ".".to_string(),
        relative => relative.display().to_string(),
    }
}
