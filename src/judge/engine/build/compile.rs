//! Runs a compiler, and tells a fault in the source from a fault in the machine.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, BufReader, Read};
use std::path::Path;
use std::time::Duration;

use super::languages::Cause;
use super::precompiled::Precompiled;
use super::recipe::Recipe;
use super::{diagnostics, Builder};
use crate::support::error::{fault, shown, Result};
use crate::support::limits::{Limits, Size};
use crate::support::process::{Exit, Job, Program, Run, Runner, Session};

/// What compilers say when the source is not to blame.
const MACHINE_FAULTS: [&str; 16] = [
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
    "rustup could not choose",
    "xcode-select",
    "Unable to locate a Java Runtime",
    "failed to initialize build cache",
];

/// Gives the compiler's warnings, or its errors.
pub fn run(
    builder: &Builder,
    recipe: &Recipe,
    built: &Path,
) -> Result<std::result::Result<String, String>> {
    if recipe.is_copied {
        recipe.stage.write(built)?;
    }
    let Some(mut compiler) = recipe.compiler(built)? else { return Ok(Ok(String::new())) };
    match recipe.linkage.as_ref().map(|it| it.build(builder, recipe.purpose.debug)).transpose()? {
        Some(Err(errors)) => return Ok(Err(errors)),
        options => compiler.arguments.extend(options.into_iter().flatten().flatten()),
    }
    let compile = |more: &[OsString]| {
        let arguments = [&compiler.arguments, more].concat();
        let run = |program| execute(builder.session, program, recipe.folder, Size(32 << 10));
        recipe.language.rules.run_compiler(Program { arguments, ..compiler.clone() }, &run)
    };
    let header = Precompiled::of(recipe);
    let (run, mut said) = match header.as_ref().and_then(|header| Some((header, header.options()?)))
    {
        None => compile(&[])?,
        Some((header, options)) => match compile(&options)? {
            (run, _)
                if !run.succeeded()
                    && Precompiled::may_be_blamed(&String::from_utf8_lossy(&run.stderr)) =>
            {
                let without = compile(&[])?;
                if without.0.succeeded() {
                    header.discard();
                }
                without
            }
            with => with,
        },
    };
    if let Some(header) = header.filter(|it| recipe.purpose.is_users && it.options().is_none()) {
        let _ = header.start_making(recipe.folder);
    }
    let had_room = run.succeeded() || (has_room(built) && has_room(&builder.session.folder()?));

    said.extend(&run.stderr);
    let mut said = diagnostics::name_the_originals(&String::from_utf8_lossy(&said), recipe, built);
    match recipe.language.rules.diagnose(&said).filter(|_| !run.succeeded()) {
        Some(Cause::Machine(remedy)) => return Err(fault!("{remedy}\n{said}")),
        Some(Cause::Source(remedy)) => said += remedy,
        None => {}
    }
    // A shell or a shim exits with 126 or 127 when it cannot find the real compiler, Windows with 9009.
    let compiler_broke = matches!(run.exit, Exit::Crash(_) | Exit::Code(126 | 127 | 9009));
    if run.succeeded() {
        Ok(Ok(said))
    } else if run.broken_limit().is_some() {
        Ok(Err(format!("{said}the compiler passed its limits of 5 minutes and 8 GiB")))
    } else if compiler_broke || !had_room || blames_the_machine(&said) {
        Err(fault!(
            "{} could not build {} ({}); check its installation, its options and the free disk space\n{said}",
            shown(&compiler.executable),
            shown(&recipe.source.origin),
            run.exit.describe()
        ))
    } else {
        Ok(Err(said))
    }
}

/// Runs a compiler or the like, and gives so much of its stdout.
pub fn execute(
    session: &Session,
    mut program: Program,
    folder: &Path,
    most: Size,
) -> Result<(Run, Vec<u8>)> {
    // A compiler that is killed cannot remove its temporary files, so they go with the session.
    let temporary = session.folder()?;
    program
        .environment
        .extend(["TMPDIR", "TMP", "TEMP"].map(|name| (name, temporary.clone().into())));
    let limits = Limits::new(Duration::from_secs(300), Size::from_mib(8192), Size::from_mib(64));
    let job = Job::new(&program, folder, Limits { stack: Size::from_mib(64), ..limits });

    let mut runner = Runner::new(session)?;
    let mut running = runner.start_without_input(&job)?;
    let mut said = Vec::new();
    let _ = running.by_ref().take(most.0).read_to_end(&mut said);
    let run = running.finish()?;
    let _ = fs::remove_dir_all(temporary);
    Ok((run, said))
}

pub fn blames_the_machine(said: &str) -> bool {
    MACHINE_FAULTS.iter().any(|sign| said.contains(sign))
}

/// On a full disk a linker may just crash, or complain in any language, and then remove what it
/// wrote. So this writes as much as a large build does.
fn has_room(folder: &Path) -> bool {
    let mut zeros = BufReader::with_capacity(256 << 10, io::repeat(0).take(Size::from_mib(16).0));
    let probe = folder.join("room");
    let fits = File::create(&probe).and_then(|mut file| io::copy(&mut zeros, &mut file)).is_ok();
    let _ = fs::remove_file(probe);
    fits
}
