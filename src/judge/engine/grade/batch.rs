//! Runs a solution that reads one input and writes one output, with no interactor.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use super::compare::compare;
use super::decide::{ExitRule, Finding};
use super::excerpt::Recorder;
use super::pass::{OpenInput, Pass, PassResult};
use super::protocol::{HelperFiles, Judgement};
use super::{Detail, Difference, Text};
use crate::engine::problem::Comparison;
use crate::support::disk::{text, write};
use crate::support::error::{FileContext, Result};
use crate::support::limits::Size;
use crate::support::process::{self, Run, Running, Worker};

/// Runs the solution, and compares its output with the answer as the output arrives.
pub fn run_and_compare(worker: &mut Worker, pass: Pass, rules: Comparison) -> Result<PassResult> {
    let input = pass.open_input(worker)?;
    let mut judgement = Judgement::new(Finding::Unchecked, "no answer to compare with");
    let mut detail = Detail::default();
    let compare_output = |output: &mut dyn Read| {
        let mut output = Recorder::new(output);
        if let Some(answer) = pass.answer {
            (judgement, detail.difference) = compare_with(answer, &mut output, rules)?;
        }
        detail.texts.output = Some(output.finish());
        Ok(())
    };
    let run = run(worker, pass, input, |_| {}, compare_output)?;

    // A run that crashed or was stopped leaves its output unfinished. The place where that output
    // ends is not a mistake worth showing.
    let breaks_off = detail.difference.as_ref().is_some_and(|found| found.output.after.is_empty());
    if breaks_off && !run.succeeded() {
        detail.difference = None;
    }
    explain_empty_output_file(&mut judgement, pass, &run);
    Ok(PassResult { run, judgement, exit_rule: ExitRule::Counts, detail })
}

fn compare_with(
    answer_path: &Path,
    output: &mut impl Read,
    rules: Comparison,
) -> Result<(Judgement, Option<Difference>)> {
    let mut answer = text::open(answer_path)?;
    let Some(found) = compare(&mut answer, output, rules).reading(answer_path)? else {
        return Ok((Judgement::without_message(Finding::Right), None));
    };
    // The rest of the answer is read too. If it is not UTF-8, the problem is at fault.
    io::copy(&mut answer, &mut io::sink()).reading(answer_path)?;
    let finding = if found.is_layout_only && !rules.layout_is_wrong {
        Finding::Misformatted
    } else {
        Finding::Wrong
    };
    let judgement = Judgement::new(finding, found.describe());
    Ok((judgement, Some(Difference { answer: found.answer, output: found.output })))
}

/// Runs the solution, and saves its output for a checker. The judgement is `Right` until the
/// caller replaces it with the checker's.
pub fn run_and_save(worker: &mut Worker, pass: Pass, files: &HelperFiles) -> Result<PassResult> {
    let input = OpenInput::unchanged(&files.input)?;
    let save_output = |output: &mut dyn Read| {
        write::spool(output, &files.output, &files.output)?;
        Ok(())
    };
    let run = run(worker, pass, input, |_| {}, save_output)?;
    let mut detail = Detail::default();
    detail.texts.output = Some(Text::read(File::open(&files.output).reading(&files.output)?));
    let judgement = Judgement::without_message(Finding::Right);
    Ok(PassResult { run, judgement, exit_rule: ExitRule::Counts, detail })
}

/// Runs the solution. `on_start` sees the run as soon as it has started.
///
/// `read_output` reads the solution's stdout while the solution runs. If the problem names an output
/// file, `read_output` reads that file instead, after the run.
pub fn run<'w>(
    worker: &'w mut Worker,
    pass: Pass,
    input: OpenInput,
    on_start: impl FnOnce(&mut Running<'w>),
    read_output: impl FnOnce(&mut dyn Read) -> Result<()>,
) -> Result<Run> {
    let saved_stdout = worker.file("stdout");
    let folder = pass.fresh_folder(&mut worker.runner, &input.path)?;
    let arguments = pass.arguments();
    let mut job = pass.job(&arguments, &folder);
    if pass.streams.output_file.is_some() {
        // One byte more than the limit, so that exceeding the limit can be seen.
        job.largest_file = Size(pass.limits.output.0 + 1);
    }
    let mut running = if pass.streams.input_file.is_none() || pass.streams.allows_standard {
        worker.runner.start(&job, input.file)?
    } else {
        worker.runner.start_without_input(&job)?
    };
    on_start(&mut running);
    let Some(output_name) = &pass.streams.output_file else {
        read_output(&mut running)?;
        return running.finish();
    };

    if pass.streams.allows_standard {
        write::spool(&mut running, &saved_stdout, &saved_stdout)?;
    }
    let mut run = running.finish()?;
    process::check_disk_is_not_full(&folder)?;
    let mut output = folder.join(output_name);
    if pass.streams.allows_standard && !output.exists() {
        output = saved_stdout;
    }
    match open_output(&output)? {
        Some(mut file) => {
            run.usage.output = Size(file.metadata().reading(&output)?.len());
            read_output(&mut file)?;
        }
        None => {
            run.usage.output = Size(0);
            read_output(&mut io::empty())?;
        }
    }
    Ok(run)
}

/// `None` if the solution has left no file there that can be read.
fn open_output(path: &Path) -> Result<Option<File>> {
    if !path.is_file() {
        return Ok(None);
    }
    match File::open(path) {
        Err(error) if error.kind() == io::ErrorKind::PermissionDenied => Ok(None),
        opened => opened.map(Some).reading(path),
    }
}

/// Replaces the message of a rejection, if the problem's output file is missing or empty.
pub fn explain_empty_output_file(judgement: &mut Judgement, pass: Pass, run: &Run) {
    let Some(name) = &pass.streams.output_file else { return };
    let is_rejected = matches!(judgement.finding, Finding::Wrong | Finding::Misformatted);
    if is_rejected && run.usage.output == Size(0) && !pass.streams.allows_standard {
        judgement.message = format!("it wrote nothing to {name}");
    }
}
