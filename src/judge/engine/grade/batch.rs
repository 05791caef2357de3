//! A run that reads an input and writes an output, which is then compared or checked.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;

use super::compare::compare;
use super::excerpt::Recorder;
use super::protocol::{self, HelperFiles, Judgement, Reply};
use super::tester::{Attempt, Pass};
use super::verdict::Finding;
use super::{Detail, Excerpt, Tester, Text, Texts};
use crate::engine::build::Tool;
use crate::engine::data::CaseFiles;
use crate::engine::problem::{Case, Check, Comparison, Flow, Mode, Protocol};
use crate::support::disk::{text, write};
use crate::support::error::{FileContext, Result};
use crate::support::limits::Size;
use crate::support::process::{self, Job, Run, Running, Worker};

impl Tester<'_> {
    /// How a case's output is compared, unless a program judges it.
    pub fn comparison(&self, case: &Case) -> Option<Comparison> {
        let Flow::Batch(_, Check::Compare(usual)) = self.problem.flow else { return None };
        Some(case.comparison.unwrap_or(usual))
    }

    /// Compares the output with the answer as it arrives.
    pub(super) fn compare(&self, worker: &mut Worker, pass: Pass) -> Result<Attempt> {
        let rules = self.comparison(pass.case).unwrap_or(Comparison::by(Mode::Lines));
        let inspect = |source: &mut dyn Read| {
            let (mut output, mut detail) =
                (Recorder { source, text: Text::default() }, Detail::default());
            let mut judgement = Judgement::new(Finding::Unchecked, "no answer to compare with");
            if let Some(path) = pass.answer {
                let mut answer = text::open(path)?;
                judgement = Judgement::new(Finding::Right, "");
                if let Some(difference) = compare(&mut answer, &mut output, rules).reading(path)? {
                    // An answer that turns out not to be UTF-8 is the problem's fault, wherever that shows.
                    io::copy(&mut answer, &mut io::sink()).reading(path)?;
                    let is_layout = difference.in_layout && !rules.layout_is_wrong;
                    let finding = if is_layout { Finding::Misformatted } else { Finding::Wrong };
                    judgement = Judgement::new(finding, difference.describe());
                    detail.difference = Some((difference.answer, difference.output));
                }
            }
            detail.texts.output = Some(output.finish());
            Ok((judgement, detail))
        };
        let input = pass.open_input(worker)?;
        let (run, (judgement, mut detail)) =
            self.run_batch(worker, pass, input, |_| {}, inspect)?;
        // Where the output of a run that was stopped breaks off, nothing is wrong.
        detail.difference =
            detail.difference.filter(|(_, output)| run.succeeded() || !output.after.is_empty());
        Ok(Attempt {
            judgement: self.mind_missing_file(judgement, &run),
            run,
            was_cut_short: false,
            detail,
        })
    }

    /// Keeps the output for a checker.
    pub(super) fn capture(
        &self,
        worker: &mut Worker,
        pass: Pass,
        files: &HelperFiles,
    ) -> Result<Attempt> {
        let input = (File::open(&files.input).reading(&files.input)?, files.input.clone());
        let keep = |output: &mut dyn Read| write::spool(output, &files.output, &files.output);
        let (run, _) = self.run_batch(worker, pass, input, |_| {}, keep)?;
        let output = File::open(&files.output).map(Text::read).reading(&files.output)?;
        let detail = Detail {
            texts: Texts { output: Some(output), ..Texts::default() },
            ..Detail::default()
        };
        Ok(Attempt {
            run,
            judgement: Judgement::new(Finding::Right, ""),
            was_cut_short: false,
            detail,
        })
    }

    pub(super) fn check(
        &self,
        worker: &mut Worker,
        checker: &Tool,
        protocol: Protocol,
        case: &Case,
        files: &HelperFiles,
        folder: &Path,
    ) -> Result<Judgement> {
        let arguments = files.arguments(protocol, folder, &case.arguments.checker);
        let output = File::open(&files.output).reading(&files.output)?;
        let mut running =
            worker.both_runners()?.1.start(&checker.job(&arguments, folder), output)?;
        let stdout = Excerpt::head(&mut running).after;
        let run = running.finish()?;
        let is_scored = self.problem.groups.is_some();
        Ok(Reply { tool: checker, run: &run, stdout: &stdout, folder, case, is_scored }
            .read(protocol))
    }

    /// A reason to doubt that a case was rightly accepted. A package's programs are taken on trust.
    pub(super) fn doubt(
        &self,
        worker: &mut Worker,
        case: &Case,
        files: &CaseFiles,
    ) -> Result<Option<String>> {
        const NONSENSE: &[u8] = b"-918273645 this is no answer\n?\n";
        if !self.problem.policy.doubts_checker {
            return Ok(None);
        }
        let pass = self.first_pass(case, files)?;
        match (&self.problem.flow, &self.checker, &self.interactor) {
            (Flow::Batch(_, Check::Program(helper)), Some(checker), _) => {
                let (files, folder) =
                    (pass.copies(worker)?, worker.both_runners()?.1.empty_folder()?);
                fs::write(&files.output, NONSENSE).writing(&files.output)?;
                let judgement =
                    self.check(worker, checker, helper.protocol, case, &files, &folder)?;
                let is_final = protocol::next_pass(helper.protocol, &folder).is_none();
                Ok((judgement.finding == Finding::Right && is_final).then(|| {
                    format!(
                        "{} also accepts nonsense on {}; check its protocol",
                        checker.name(),
                        case.name
                    )
                }))
            }
            (Flow::Interactive(helper, None), _, Some(interactor)) => {
                let has_text = |path: &Path| path.metadata().is_ok_and(|it| it.len() > 0);
                let is_unread = helper.protocol != Protocol::Kattis
                    && pass.answer.is_some_and(has_text)
                    && has_text(&worker.file("output"));
                Ok(is_unread.then(|| {
                    format!("{} wrote an output, and nothing checked it against the answer; add a checker", interactor.name())
                }))
            }
            _ => Ok(None),
        }
    }

    /// Runs the solution, and lets `inspect` read its output: stdout as it comes, or else the
    /// named file. `on_start` sees the run first.
    pub(super) fn run_batch<'w, T>(
        &self,
        worker: &'w mut Worker,
        pass: Pass,
        (stdin, input): (File, std::path::PathBuf),
        on_start: impl FnOnce(&mut Running<'w>),
        inspect: impl FnOnce(&mut dyn Read) -> Result<T>,
    ) -> Result<(Run, T)> {
        let streams = self.problem.flow.streams();
        let folder = self.lay_out(&mut worker.runner, pass.case, &input)?;
        let arguments = pass.arguments();
        let mut job = Job { arguments: &arguments, ..Job::new(pass.program, &folder, pass.limits) };
        if streams.output_file.is_some() {
            job.largest_file = Size(pass.limits.output.0 + 1);
        }
        let mut running = match streams.input_file {
            Some(_) => worker.runner.start_without_input(&job)?,
            None => worker.runner.start(&job, stdin)?,
        };
        on_start(&mut running);
        let Some(name) = streams.output_file else {
            let seen = inspect(&mut running)?;
            return Ok((running.finish()?, seen));
        };
        let mut run = running.finish()?;
        // A solution cannot be blamed for a file that the disk had no room for.
        fs::write(folder.join(process::unique_word()), [0; 4096]).writing(&folder)?;
        let written = folder.join(name);
        let size = written.metadata().ok().filter(fs::Metadata::is_file).map(|it| Size(it.len()));
        run.usage.output = size.unwrap_or_default();
        let seen = match size {
            Some(_) => inspect(&mut File::open(&written).reading(&written)?),
            None => inspect(&mut io::empty()),
        };
        Ok((run, seen?))
    }

    pub(super) fn mind_missing_file(&self, judgement: Judgement, run: &Run) -> Judgement {
        match (self.problem.flow.streams().output_file, judgement.finding) {
            (Some(name), Finding::Wrong | Finding::Misformatted) if run.usage.output == Size(0) => {
                Judgement { message: format!("it wrote nothing to {name}"), ..judgement }
            }
            _ => judgement,
        }
    }
}
