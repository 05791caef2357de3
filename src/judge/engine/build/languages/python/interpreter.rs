//! Finds the interpreter behind a shim.
//!
//! With pyenv, asdf or mise, `python3` is a small program that picks a version by the current
//! folder and then starts it. Each case would be charged for that, and would get the version for
//! its own empty working folder. So we run the shim in the user's folder, and ask the interpreter
//! that it starts for its path.

use std::env;
use std::path::{Path, PathBuf};

use super::pyenv::RememberedChoice;
use crate::engine::build::{toolchain, Builder};
use crate::support::disk::files;
use crate::support::error::{fault, Result};
use crate::support::process::{Program, Run};

/// Prints the interpreter's path, and on a second line all that a script in front of it may have
/// set. It leaves out the variables that any shell or pyenv sets. Python 2 can run it too. It
/// is never confined, so it imports nothing from the current folder.
const DESCRIBE_YOURSELF: &str = "\
import sys
sys.path[:] = [folder for folder in sys.path if folder]
import os
def is_incidental(name):
    return name in ('PATH', 'PWD', 'OLDPWD', 'SHLVL', '_') or 'PYENV' in name
variables = sorted(item for item in os.environ.items() if not is_incidental(item[0]))
options = [getattr(sys, name, None) for name in ('flags', 'warnoptions', '_xoptions', 'path')]
is_unbuffered = getattr(sys.stdout, 'write_through', False)
text = '%s\\n%r' % (sys.executable, (variables, options, is_unbuffered))
os.write(1, text if str is bytes else text.encode('utf-8', 'replace'))
";

/// What a command's first word turns out to be.
enum Executable {
    /// It belongs to a version manager, and does nothing but pick an interpreter.
    Shim,
    /// It has an interpreter's name, but is a script or a link to another program.
    Wrapper,
    /// An interpreter, a virtual environment's link to one, or a program that is not Python at all.
    Other,
}

/// What an interpreter says of itself.
#[derive(PartialEq)]
struct Description {
    path: PathBuf,
    settings: String,
}

/// The program to start in place of `executable`. That is `executable` itself unless it is a shim.
pub fn behind(executable: PathBuf, builder: &Builder) -> Result<PathBuf> {
    let users_folder = env::current_dir().unwrap_or_else(|_| builder.folder.clone());
    match classify(&executable) {
        Executable::Shim => behind_shim(&executable, &users_folder, builder),
        Executable::Wrapper => behind_wrapper(executable, &users_folder, builder),
        Executable::Other => Ok(executable),
    }
}

fn classify(executable: &Path) -> Executable {
    if !is_named_python(executable) {
        return Executable::Other;
    }
    let target = executable.canonicalize().unwrap_or_else(|_| executable.to_path_buf());
    if toolchain::is_shim(executable) || toolchain::is_shim(&target) {
        Executable::Shim
    } else if toolchain::is_script(&target) || !is_named_python(&target) {
        Executable::Wrapper
    } else {
        Executable::Other
    }
}

fn is_named_python(path: &Path) -> bool {
    let name = files::name(path).to_lowercase();
    name.starts_with("python") || name.starts_with("pypy")
}

fn behind_shim(shim: &Path, folder: &Path, builder: &Builder) -> Result<PathBuf> {
    let remembered = RememberedChoice::of(shim, folder);
    if !builder.rebuild {
        if let Some(interpreter) = remembered.as_ref().and_then(RememberedChoice::read) {
            return Ok(interpreter);
        }
    }
    let (run, description) = ask(shim, folder, builder)?;
    if !run.succeeded() {
        return Err(fault!(Machine, "could not start Python ({})", run.describe_failure())
            .about(shim)
            .next_step("install the version that it asks for, or choose another")
            .with_output(String::from_utf8_lossy(&run.stderr).trim_end()));
    }
    let Some(description) = description else { return Ok(shim.to_path_buf()) };
    if let Some(remembered) = remembered {
        remembered.write(&description.path);
    }
    Ok(description.path)
}

/// The user may have written a wrapper to set an option or a variable. So it is left out only if
/// the interpreter describes itself in the same way without it.
fn behind_wrapper(wrapper: PathBuf, folder: &Path, builder: &Builder) -> Result<PathBuf> {
    let (_, Some(wrapped)) = ask(&wrapper, folder, builder)? else { return Ok(wrapper) };
    let (_, Some(direct)) = ask(&wrapped.path, folder, builder)? else { return Ok(wrapper) };
    if direct == wrapped {
        Ok(direct.path)
    } else {
        Ok(wrapper)
    }
}

/// Runs [`DESCRIBE_YOURSELF`]. The description is `None` if the program printed something else.
fn ask(executable: &Path, folder: &Path, builder: &Builder) -> Result<(Run, Option<Description>)> {
    let arguments = vec!["-c".into(), DESCRIBE_YOURSELF.into()];
    let program = Program { arguments, ..Program::at(executable.to_path_buf()) };
    let (run, stdout) = toolchain::ask(&program, folder, builder)?;
    Ok((run, parse_description(&stdout)))
}

fn parse_description(stdout: &str) -> Option<Description> {
    let (path, settings) = stdout.split_once('\n')?;
    let path = PathBuf::from(path.trim_end_matches('\r'));
    if !path.is_absolute() || !path.is_file() {
        return None;
    }
    Some(Description { path, settings: settings.to_string() })
}
