//! Why the judge could not do its work. A solution that fails gets a verdict, never an error.
//!
//! An error is a value with a kind, a place, a cause and a next step. `report/error.rs` joins those
//! into a message:
//!
//! ```text
//! testdata/a/problem.toml:3: unknown key "timelimit"; did you mean "time_limit"?
//! └──────── place ────────┘  └─────── cause ───────┘  └─────── next step ──────┘
//! ```

use std::path::{Path, PathBuf};
use std::{env, io};

pub type Result<T> = std::result::Result<T, Error>;

#[derive(Clone, Debug, PartialEq)]
pub enum Error {
    /// Ctrl-C, or a save under `--watch`, ended the work.
    Cancelled,
    /// Any other error. It is boxed to keep `Result` small.
    Fault(Box<Fault>),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Fault {
    pub kind: ErrorKind,
    pub place: Option<Place>,
    /// What went wrong, in lower case and with no full stop.
    pub cause: String,
    /// What the user can do about it.
    pub next_step: Option<String>,
    /// What a compiler or another program printed. It is shown below the message.
    pub output: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ErrorKind {
    /// The command line asks for something that cannot be done, or that is not there.
    Usage,
    /// A problem, a package or a settings file has a mistake in it.
    Invalid,
    /// The input may be valid, but it needs a feature that the judge lacks, or it exceeds a limit.
    Unsupported,
    /// One of the problem's own programs failed.
    Program,
    /// The machine lacks a tool or a resource.
    Machine,
    /// A file could not be read.
    Read,
    /// A file could not be written.
    Write,
}

/// The file that an error is about.
#[derive(Clone, Debug, PartialEq)]
pub enum Place {
    /// The path is the subject of the sentence: `a.zip is an archive`.
    Subject(PathBuf),
    /// The cause follows a colon: `problem.toml: the grader is not there`.
    File(PathBuf),
    /// The cause follows a line number: `problem.toml:3: unknown key`.
    Line(PathBuf, usize),
}

/// Makes an [`Error`] from an [`ErrorKind`] and a formatted cause: `fault!(Invalid, "there is no
/// group {name}")`.
macro_rules! fault {
    ($kind:ident, $($cause:tt)*) => {
        $crate::support::error::Error::new(
            $crate::support::error::ErrorKind::$kind,
            format!($($cause)*),
        )
    };
}
pub(crate) use fault;

impl Error {
    pub fn new(kind: ErrorKind, cause: impl Into<String>) -> Error {
        let fault = Fault {
            kind,
            place: None,
            cause: cause.into(),
            next_step: None,
            output: String::new(),
        };
        Error::Fault(Box::new(fault))
    }

    /// Makes `path` the subject of the cause. See [`Place::Subject`].
    pub fn about(self, path: &Path) -> Error {
        self.change(|fault| fault.place = Some(Place::Subject(path.to_path_buf())))
    }

    pub fn in_file(self, path: &Path) -> Error {
        self.change(|fault| fault.place = Some(Place::File(path.to_path_buf())))
    }

    pub fn at_line(self, path: &Path, line: usize) -> Error {
        self.change(|fault| fault.place = Some(Place::Line(path.to_path_buf(), line)))
    }

    /// Sets the next step, in place of any that the error had.
    pub fn next_step(self, step: impl Into<String>) -> Error {
        self.change(|fault| fault.next_step = Some(step.into()))
    }

    pub fn with_output(self, output: impl Into<String>) -> Error {
        self.change(|fault| fault.output = output.into())
    }

    fn change(mut self, edit: impl FnOnce(&mut Fault)) -> Error {
        if let Error::Fault(fault) = &mut self {
            edit(fault);
        }
        self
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
            io::ErrorKind::InvalidData => not_text(path),
            _ => fault!(Read, "{error}")
                .in_file(path)
                .next_step("check the path and its permissions"),
        })
    }

    fn writing(self, path: &Path) -> Result<T> {
        self.map_err(|error| {
            fault!(Write, "{error}")
                .in_file(path)
                .next_step("check that the folder is writable and its disk has room")
        })
    }
}

fn not_text(path: &Path) -> Error {
    // `a.out` is both a compiler's default output and the name of the answer to a case `a`.
    if path.ends_with("a.out") {
        return fault!(Invalid, "is not UTF-8 text, but is taken for the answer to a.in")
            .about(path)
            .next_step("if it is a program, rename one of the two");
    }
    fault!(Invalid, "is not UTF-8 text")
        .about(path)
        .next_step("open it in an editor and save it with the encoding UTF-8")
}

/// Like [`shown`], for a message. Somebody else's file name must not add a line to the report.
pub fn on_one_line(path: &Path) -> String {
    shown(path).replace('\n', "\\n")
}

/// A path as the user would type it from the current folder.
pub fn shown(path: &Path) -> String {
    let here = env::current_dir().unwrap_or_default();
    let relative = path.strip_prefix(here).unwrap_or(path);
    if relative.as_os_str().is_empty() {
        ".".to_string()
    } else {
        relative.display().to_string()
    }
}
