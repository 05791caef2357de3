//! `--command`: a program that is ready, with its arguments.

use std::ffi::OsString;
use std::path::Path;

use crate::support::error::{fault, Result};
use crate::support::formats::shell;
use crate::support::process::{find_executable, Program};

/// `folder` is where the user typed the command.
pub fn ready_program(line: &str, folder: &Path) -> Result<Program> {
    let words = shell::split(line).map_err(|mistake| fault!("--command {mistake}"))?;
    let (name, arguments) = words
        .split_first()
        .ok_or_else(|| fault!("--command is empty; give a program, such as ./a.out"))?;
    let executable = find_executable(name.as_ref(), folder)
        .or_else(|| find_executable(Path::new(".").join(name).as_os_str(), folder))
        .ok_or_else(|| fault!("--command: there is no program `{name}`; check its path and that it is executable, or give a source file with --solution"))?;
    let mut arguments: Vec<OsString> = arguments.iter().map(OsString::from).collect();
    arguments.iter_mut().for_each(|argument| anchor(argument, folder));
    // `java Main` names no file, and looks in the current folder unless it is told otherwise.
    let class_path = std::env::var_os("CLASSPATH").is_none().then(|| ("CLASSPATH", folder.into()));
    Ok(Program { executable, arguments, environment: class_path.into_iter().collect() })
}

/// Makes an argument that names something in `folder` absolute, since a run has a folder of its own.
pub fn anchor(argument: &mut OsString, folder: &Path) {
    let path = folder.join(&*argument);
    // In `java Main`, the word is a class even if there is also a file or a folder `Main`.
    if !argument.is_empty() && path.exists() && !is_class(&path) {
        *argument = path.into();
    }
}

fn is_class(path: &Path) -> bool {
    path.extension().is_none() && path.with_extension("class").is_file()
}
