//! Turns the text of `--command`, such as `./a.out --fast`, into a program that needs no build.

use std::env;
use std::ffi::OsString;
use std::path::Path;

use super::{python, Builder};
use crate::support::error::{fault, Result};
use crate::support::formats::shell;
use crate::support::process::{find_executable, Program};

/// `folder` is where the user typed the command.
pub fn ready_program(line: &str, folder: &Path, builder: &Builder) -> Result<Program> {
    let words = shell::split(line).map_err(|mistake| fault!(Usage, "--command {mistake}"))?;
    let Some((name, arguments)) = words.split_first() else {
        return Err(
            fault!(Usage, "--command is empty").next_step("give a program, such as ./a.out")
        );
    };
    let in_folder = Path::new(".").join(name);
    let executable = find_executable(name.as_ref(), folder)
        .or_else(|| find_executable(in_folder.as_os_str(), folder));
    let Some(mut executable) = executable else {
        return Err(fault!(Usage, "--command: there is no program `{name}`").next_step(
            "check its path and that it is executable, or give a source file with --solution",
        ));
    };

    // A confined shim could not read the user's settings.
    if builder.session.is_confined() {
        executable = python::interpreter::behind(executable, builder)?;
    }
    let mut program = Program::at(executable);
    for argument in arguments {
        let mut argument = OsString::from(argument);
        make_path_absolute(&mut argument, folder);
        program.arguments.push(argument);
    }
    // `java Main` names no file, and looks in the current folder unless it is told otherwise.
    if env::var_os("CLASSPATH").is_none() {
        program.environment.push(("CLASSPATH", folder.into()));
    }
    program.access = builder.access_of_ready(&program);
    Ok(program)
}

/// If an argument names a file or a folder in `folder`, replaces it with the absolute path. A
/// relative path would not work, since each run starts in an empty folder of its own.
pub fn make_path_absolute(argument: &mut OsString, folder: &Path) {
    let path = folder.join(&*argument);
    // In `java Main`, the word is a class even if there is also a file or a folder `Main`.
    if !argument.is_empty() && path.exists() && !is_class(&path) {
        *argument = path.into();
    }
}

fn is_class(path: &Path) -> bool {
    path.extension().is_none() && path.with_extension("class").is_file()
}
