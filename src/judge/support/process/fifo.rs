//! Named pipes, and the commands that connect a program to them.
//!
//! Opening one end of a FIFO blocks until the other end is opened too. So the judge never opens a
//! single end. A small shell script does that for the program, and then becomes the program.

use std::ffi::OsString;
use std::fs::{self, File, OpenOptions};
use std::path::{Path, PathBuf};

use super::{platform, Program};
use crate::support::error::{FileContext, Result};

const SHELL: &str = "/bin/sh";

/// A signal that is ignored stays ignored after `exec`.
const IGNORE_BROKEN_PIPES: &str = r#"trap '' PIPE; exec "$@""#;

/// The other side may open the two FIFOs in either order. So while the shell waits at one, a
/// subshell waits at the other. It keeps that end open, by blocking on a FIFO that nobody opens,
/// until the shell has both.
const REDIRECT_STREAMS: &str = r#"
(exec 3>"$2" 4<"$3") &
exec <"$1" >"$2"
kill $!
wait 2>/dev/null
shift 3
exec "$@""#;

pub struct Fifo {
    pub path: PathBuf,
}

impl Fifo {
    pub fn create(path: PathBuf) -> Result<Fifo> {
        platform::create_fifo(&path).writing(&path)?;
        Ok(Fifo { path })
    }

    /// Opens both ends at once, which never blocks. While the file is open, no program blocks in
    /// opening the FIFO, and none sees an end of file or a broken pipe.
    pub fn hold_open(&self) -> Result<File> {
        OpenOptions::new().read(true).write(true).open(&self.path).writing(&self.path)
    }
}

impl Drop for Fifo {
    fn drop(&mut self) {
        let _ = fs::remove_file(&self.path);
    }
}

impl Program {
    /// The same program, but a write to a pipe that nobody reads fails and does not kill it.
    pub fn ignoring_broken_pipes(&self) -> Program {
        self.started_by_script(IGNORE_BROKEN_PIPES, &[])
    }

    /// The same program, with FIFOs as its stdin and stdout. No program may open the FIFO `unused`.
    pub fn redirected(&self, stdin: &Fifo, stdout: &Fifo, unused: &Fifo) -> Program {
        self.started_by_script(REDIRECT_STREAMS, &[&stdin.path, &stdout.path, &unused.path])
    }

    /// The script's arguments are the paths, and then the program's command.
    fn started_by_script(&self, script: &str, paths: &[&Path]) -> Program {
        let mut arguments: Vec<OsString> = vec!["-c".into(), script.into(), "sh".into()];
        arguments.extend(paths.iter().map(OsString::from));
        arguments.push(self.executable.clone().into());
        arguments.extend_from_slice(&self.arguments);
        Program { executable: SHELL.into(), arguments, ..self.clone() }
    }
}
