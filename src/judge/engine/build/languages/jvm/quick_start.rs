//! Makes `javac` and `kotlinc` take half as long on a small file, by options for their own JVM.
//!
//! Such a build is spent on loading the compiler's classes and on compiling them to machine code.
//! A [`ClassArchive`] saves the loading, and [`SHORT_RUN_OPTIONS`] cut the compiling. Neither
//! changes the class files that are built.
//!
//! If the JVM cannot run with these options, the compiler is run again without them.

use std::ffi::OsString;

use super::class_archive::ClassArchive;
use crate::engine::build::execute::CapturedRun;
use crate::engine::build::languages::rules::CompilerRunner;
use crate::engine::build::Builder;
use crate::support::disk::files;
use crate::support::error::Result;
use crate::support::process::{Exit, Program, Run};

const SHORT_RUN_OPTIONS: [&str; 6] = [
    // Java 8 lacks `-Xlog`, and no version before 13 can write an archive as it exits.
    "-XX:+IgnoreUnrecognizedVMOptions",
    // The JVM would print warnings about the archive among the compiler's own.
    "-Xlog:disable",
    // A JVM that crashes would leave `hs_err_pid123.log` in the user's folder.
    "-XX:+SuppressFatalErrorMessage",
    "-XX:+UseSerialGC",
    // Only C1 is used, which is the quicker of the two just-in-time compilers.
    "-XX:TieredStopAtLevel=1",
    // With the usual 8 MiB, garbage is collected several times.
    "-Xms128m",
];
/// The one option for the JVM in the built-in build commands.
const BUILT_IN_JVM_OPTION: &str = "-J-XX:-UsePerfData";

pub fn run_javac(javac: Program, builder: &Builder, run: &CompilerRunner) -> Result<CapturedRun> {
    if files::stem(&javac.executable) != "javac" || has_users_jvm_options(&javac) {
        return run(javac);
    }
    // All builds share the archive, and the build that writes it could put anything there.
    if builder.session.is_confined() {
        return run_without_archive(javac, run);
    }
    if let Some(archive) = ClassArchive::for_compiler(&javac.executable) {
        let attempt = run(with_jvm_options(&javac, archive.jvm_options()))?;
        if attempt.run.succeeded() {
            archive.keep();
        }
        if is_conclusive(&attempt.run) {
            return Ok(attempt);
        }
    }
    // A JDK that has no archive of its own classes refuses to start when it is asked for ours.
    run_without_archive(javac, run)
}

/// An archive would save `kotlinc` only a tenth more, and would take 80 MB and seconds to write.
pub fn run_kotlinc(
    mut kotlinc: Program,
    builder: &Builder,
    run: &CompilerRunner,
) -> Result<CapturedRun> {
    if files::stem(&kotlinc.executable) != "kotlinc" || has_users_jvm_options(&kotlinc) {
        return run(kotlinc);
    }
    // It unpacks a library as it starts, and a JVM takes no notice of `TMPDIR`.
    if builder.session.is_confined() {
        let temporary = builder.session.folder()?;
        let mut option = OsString::from("-J-Djava.io.tmpdir=");
        option.push(&temporary);
        kotlinc.arguments.insert(0, option);
        kotlinc.access.writes.push(temporary);
    }
    run_without_archive(kotlinc, run)
}

fn run_without_archive(compiler: Program, run: &CompilerRunner) -> Result<CapturedRun> {
    let attempt = run(with_jvm_options(&compiler, Vec::new()))?;
    if is_conclusive(&attempt.run) {
        return Ok(attempt);
    }
    run(compiler)
}

/// Our options might conflict with the user's: a JVM refuses to start with two collectors.
fn has_users_jvm_options(compiler: &Program) -> bool {
    let mut arguments = compiler.arguments.iter().map(|argument| argument.to_string_lossy());
    arguments.any(|argument| argument.starts_with("-J") && argument != BUILT_IN_JVM_OPTION)
}

/// The compiler hands to its JVM each option that starts with `-J`.
fn with_jvm_options(compiler: &Program, archive_options: Vec<OsString>) -> Program {
    let mut arguments = Vec::new();
    for option in SHORT_RUN_OPTIONS.map(OsString::from).into_iter().chain(archive_options) {
        let mut argument = OsString::from("-J");
        argument.push(option);
        arguments.push(argument);
    }
    arguments.extend_from_slice(&compiler.arguments);
    Program { arguments, ..compiler.clone() }
}

/// Whether the result is the compiler's own, and cannot be due to our options. The status is 1 both
/// for a mistake in the source and for a JVM that cannot start, but only a mistake has a place such
/// as `Main.java:3`.
fn is_conclusive(attempt: &Run) -> bool {
    let stderr = String::from_utf8_lossy(&attempt.stderr);
    let names_a_place = stderr.contains(".java:") || stderr.contains(".kt:");
    let blames_the_source = attempt.exit == Exit::Code(1) && names_a_place;
    attempt.succeeded() || blames_the_source || attempt.broken_limit().is_some()
}
