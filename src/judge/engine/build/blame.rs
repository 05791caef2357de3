//! Tells a fault in the source, which is CE, from a fault in the machine, which is an error.

use std::fs::{self, File};
use std::io::{self, BufReader, Read};
use std::path::Path;

use super::diagnostics;
use super::languages::Cause;
use super::recipe::Recipe;
use crate::support::error::{fault, shown, Result};
use crate::support::limits::Size;
use crate::support::process::{mentions_denial, Exit, Program, Run};

/// Phrases in a compiler's messages which show that the source is not to blame.
const MACHINE_FAULTS: [&str; 17] = [
    "No space left on device",
    "no space left on device",
    "Disk quota exceeded",
    "not enough space on the disk",
    "File size limit exceeded",
    "Killed signal terminated program",
    "ld terminated with signal",
    "fatal error: cannot execute",
    "error: linker `",
    "cannot find -l",
    "unrecognized command-line option",
    "unrecognized command line option",
    "' in '-std=",
    "rustup could not choose",
    "xcode-select",
    "Unable to locate a Java Runtime",
    "failed to initialize build cache",
];

/// The statuses with which a shell or a shim says that it cannot find or start the real compiler.
/// Unix uses 126 and 127, and Windows uses 9009.
const NOT_STARTED: [i32; 3] = [126, 127, 9009];

const DENIED: &str = "The sandbox lets a build read only its own source, its toolchain and the \
                      system's files. `read` under [sandbox] in dojang.toml grants more.";

/// Roughly how many bytes a large build writes to the disk.
const LARGE_BUILD: Size = Size::from_mib(16);

/// The text of the CE for a compiler that failed, or an error if the source is not to blame.
pub fn source_errors(
    recipe: &Recipe,
    compiler: &Program,
    run: &Run,
    mut messages: String,
    built: &Path,
) -> Result<String> {
    match recipe.language.rules.diagnose(&messages) {
        Some(Cause::Machine(remedy)) => {
            return Err(fault!(Machine, "{remedy}").with_output(messages))
        }
        Some(Cause::Source(remedy)) => messages += remedy,
        None => {}
    }
    if run.broken_limit().is_some() {
        return Ok(format!("{messages}the compiler was stopped: {}", run.describe_failure()));
    }
    if recipe.builder.session.is_confined() && mentions_denial(&messages) {
        messages += DENIED;
    }

    let compiler_broke = match run.exit {
        Exit::Code(status) => NOT_STARTED.contains(&status),
        Exit::Crash(_) => true,
    };
    let disk_has_room = has_room(built) && has_room(&recipe.builder.session.folder()?);
    // Somebody else's source can have a compiler quote any of the phrases.
    let may_be_quoted =
        recipe.builder.session.is_confined() && diagnostics::points_at_a_line(&messages);
    let is_machines_fault = blames_the_machine(&messages) && !may_be_quoted;
    if !compiler_broke && disk_has_room && !is_machines_fault {
        return Ok(messages);
    }
    let compiler = shown(&compiler.executable);
    let source = shown(&recipe.source.origin);
    let error = fault!(Machine, "{compiler} could not build {source} ({})", run.exit.describe());
    Err(error
        .next_step("check its installation, its options and the free disk space")
        .with_output(messages))
}

pub fn blames_the_machine(messages: &str) -> bool {
    MACHINE_FAULTS.iter().any(|sign| messages.contains(sign))
}

/// On a full disk a linker may just crash, or complain in any language, and then remove what it
/// wrote. So the only sure test for a full disk is to write a file as large as a build.
fn has_room(folder: &Path) -> bool {
    const BUFFER_BYTES: usize = 256 << 10;
    let mut zeros = BufReader::with_capacity(BUFFER_BYTES, io::repeat(0).take(LARGE_BUILD.0));
    let trial = folder.join("room");
    let was_written =
        File::create(&trial).and_then(|mut file| io::copy(&mut zeros, &mut file)).is_ok();
    let _ = fs::remove_file(trial);
    was_written
}
