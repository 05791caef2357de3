//! Compiles a recipe, and has the compiler report the files that it read.

use std::ffi::OsString;
use std::fs;
use std::path::Path;

use super::execute::{execute, CapturedRun, COMPILER_OUTPUT};
use super::inputs::FilesRead;
use super::languages::{Report, ReportRequest, Reporting};
use super::precompiled::Precompiled;
use super::recipe::Recipe;
use super::{blame, diagnostics, local_files, placeholders};
use crate::support::error::Result;
use crate::support::limits::Size;
use crate::support::process::{Program, Run};

/// How much of a compiler's stdout is shown.
const LONGEST_MESSAGES: Size = Size(32 << 10);
/// The report's name in the build's folder.
const REPORT: &str = ".report";

/// The result of compiling: a success, or a mistake in the source. A fault of the machine, such as a
/// full disk, is an error instead.
#[derive(Default)]
pub struct Compilation {
    pub succeeded: bool,
    /// The compiler's warnings and errors.
    pub messages: String,
    /// `None` if the compiler did not say what it read.
    pub report: Option<Report>,
    /// What went into the precompiled header, if one was used.
    pub precompiled: Option<FilesRead>,
}

/// One run of the compiler. A build may need several, with different options.
pub struct CompilerRun {
    pub run: Run,
    /// The compiler's stdout, followed by its stderr.
    pub messages: String,
    report: Option<Report>,
    precompiled: Option<FilesRead>,
}

/// Builds into the folder `built`.
pub fn run(recipe: &Recipe, built: &Path) -> Result<Compilation> {
    if recipe.is_copied {
        recipe.stage.write(built)?;
    }
    let Some(mut program) = recipe.compiler(built)? else {
        return Ok(Compilation { succeeded: true, ..Compilation::default() });
    };
    if let Some(linkage) = &recipe.linkage {
        match linkage.build(recipe.builder, recipe.purpose.debug)? {
            Ok(options) => program.arguments.extend(options),
            Err(errors) => return Ok(Compilation { messages: errors, ..Compilation::default() }),
        }
    }

    let compiler = Compiler { recipe, program, built };
    let compile = |options: &[OsString]| compiler.run_with_precompiled_header(options);
    let mut deciding =
        recipe.language.rules.compile_with_standard(&recipe.source.standard, &compile)?;
    if let Some(linked) = run_with_every_source(recipe, built, &deciding)? {
        deciding = linked;
    }

    let succeeded = deciding.run.succeeded();
    let mut messages = diagnostics::name_the_originals(&deciding.messages, recipe, built);
    if !succeeded {
        messages = blame::source_errors(recipe, &compiler.program, &deciding.run, messages, built)?;
    }
    Ok(Compilation {
        succeeded,
        messages,
        report: deciding.report,
        precompiled: deciding.precompiled,
    })
}

/// A source is left out of the `first` run if another seems to include it. If that run then lacks a
/// definition, this tries again with every source. It is `None` if the first run stands.
fn run_with_every_source(
    recipe: &Recipe,
    built: &Path,
    first: &CompilerRun,
) -> Result<Option<CompilerRun>> {
    let rules = recipe.language.rules;
    if first.run.succeeded() || !rules.lacks_a_definition(&first.messages) {
        return Ok(None);
    }
    let Some(program) = recipe.compiler_with_every_source(built)? else { return Ok(None) };
    let compiler = Compiler { recipe, program, built };
    // A precompiled header suits one source, and would be forced into all of them.
    let compile = |options: &[OsString]| compiler.run_with_report(options);
    let second = rules.compile_with_standard(&recipe.source.standard, &compile)?;
    // If the source was included after all, the second run only adds errors about duplicates.
    let is_duplicated = ["multiple definition", "duplicate symbol"]
        .iter()
        .any(|sign| second.messages.contains(sign));
    if is_duplicated {
        return Ok(None);
    }
    Ok(Some(second))
}

struct Compiler<'a> {
    recipe: &'a Recipe<'a>,
    program: Program,
    built: &'a Path,
}

impl Compiler<'_> {
    /// Uses a precompiled header if one is ready, and otherwise has one made for the next build.
    fn run_with_precompiled_header(&self, options: &[OsString]) -> Result<CompilerRun> {
        let Some(header) = Precompiled::of(self.recipe, options, self.built) else {
            return self.run_with_report(options);
        };
        if self.recipe.builder.rebuild {
            header.discard();
        }
        let Some(ready) = header.ready() else {
            let without_header = self.run_with_report(options)?;
            // Only the user's solution is edited and built again and again.
            if self.recipe.purpose.is_users {
                header.start_making();
            }
            return Ok(without_header);
        };
        if header.is_shadowed_by_the_program(&ready) {
            return self.run_with_report(options);
        }

        let mut with_header = self.run_with_report(&[options, &header.options()].concat())?;
        if with_header.run.succeeded() || !Precompiled::may_be_blamed(&with_header.messages) {
            // The header's own files come and go with the cache, so the build must not depend on
            // them. `ready` lists what went into them.
            if let Some(report) = &mut with_header.report {
                report.files.retain(|path| !header.owns(path));
            }
            with_header.precompiled = Some(ready);
            return Ok(with_header);
        }
        // The precompiled header may have caused the failure. A build without it shows if it did.
        let without_header = self.run_with_report(options)?;
        if without_header.run.succeeded() {
            header.discard();
        }
        Ok(without_header)
    }

    /// Compiles, and asks the compiler which files it read if there is a way to ask.
    fn run_with_report(&self, options: &[OsString]) -> Result<CompilerRun> {
        let arguments = [&self.program.arguments, options].concat();
        let Some(reporting) = self.recipe.language.rules.reporting() else {
            return self.run_once(arguments);
        };
        match reporting.request(&arguments, &self.built.join(REPORT)) {
            None => self.run_once(arguments),
            Some(ReportRequest::Afterwards { arguments: listing }) => {
                let mut compiled = self.run_once(arguments)?;
                if compiled.run.succeeded() {
                    compiled.report = self.ask_afterwards(reporting, listing)?;
                }
                Ok(compiled)
            }
            Some(ReportRequest::WhileCompiling { options, file }) => {
                let mut compiled = self.run_once([arguments.as_slice(), &options].concat())?;
                let text = fs::read(self.recipe.folder.join(file)).unwrap_or_default();
                let _ = fs::remove_file(self.built.join(REPORT));
                compiled.report = self.parse_report(reporting, text);
                // With no options of ours, the report is one that the user's command asks for.
                if !options.is_empty() && self.may_have_refused_to_report(&compiled) {
                    return self.run_once(arguments);
                }
                Ok(compiled)
            }
        }
    }

    /// Runs the compiler once more, only to have it print the report.
    fn ask_afterwards(
        &self,
        reporting: &dyn Reporting,
        arguments: Vec<OsString>,
    ) -> Result<Option<Report>> {
        let program = Program { arguments, ..self.program.clone() };
        let CapturedRun { run, stdout } = execute(self.recipe.builder, program, COMPILER_OUTPUT)?;
        if !run.succeeded() {
            return Ok(None);
        }
        Ok(self.parse_report(reporting, stdout))
    }

    /// `None` unless the report names every source. A wrapper that runs the compiler twice, or on a
    /// file of its own, leaves a report about something else.
    fn parse_report(&self, reporting: &dyn Reporting, text: Vec<u8>) -> Option<Report> {
        let mut report = reporting.parse(&String::from_utf8(text).ok()?);
        let Recipe { language, source, folder, .. } = *self.recipe;
        for source in self.recipe.sources(self.built) {
            let source = folder.join(source);
            if !report.files.iter().any(|path| folder.join(path) == source) {
                return None;
            }
        }
        report.files.extend(local_files::precompiled_by_the_user(language, source, folder));
        Some(report)
    }

    /// A wrapper script or an unusual compiler may not know the options that ask for a report. It
    /// then fails without pointing at a line of code, or takes them for the name of its output.
    fn may_have_refused_to_report(&self, compiled: &CompilerRun) -> bool {
        if compiled.report.is_some() || compiled.run.broken_limit().is_some() {
            return false;
        }
        if compiled.run.succeeded() {
            let makes_binary = self.recipe.language.build.iter().any(|word| word == "{binary}");
            return makes_binary && !placeholders::binary_in(self.built).exists();
        }
        !diagnostics::points_at_a_line(&compiled.messages)
    }

    fn run_once(&self, arguments: Vec<OsString>) -> Result<CompilerRun> {
        let Recipe { builder, language, .. } = *self.recipe;
        let start = |program| execute(builder, program, LONGEST_MESSAGES);
        let program = Program { arguments, ..self.program.clone() };
        let CapturedRun { run, stdout: mut output } =
            language.rules.run_compiler(program, builder, &start)?;
        output.extend(&run.stderr);
        let messages = String::from_utf8_lossy(&output).into_owned();
        Ok(CompilerRun { run, messages, report: None, precompiled: None })
    }
}
