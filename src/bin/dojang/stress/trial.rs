//! One try: generate an input, get its answer, and grade the solution on it.

use std::fs;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::Draw;
use crate::disk::text;
use crate::disk::write;
use crate::error::{fault, Error, FileContext, Result};
use crate::grade::{describe_failure, CaseResult, Excerpt, Grader, Helper, Worker};
use crate::model::{Limit, Limits, Verdict};
use crate::workspace::cases::{draft_copy, NewCase};
use crate::workspace::Case;

pub struct Trial {
    pub grader: Grader,
    /// The same, but with less patience for the reference.
    hasty: Grader,
    pub generator: Helper,
    validator: Option<Helper>,
}

/// Orders inputs from small to large: by length, and then as text, so that 64 comes before 99.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rank {
    pub length: u64,
    head: Vec<u8>,
}

pub enum Tried {
    /// The input was empty, or not wanted.
    NotRun,
    ReferenceTooSlow,
    Passed {
        rank: Rank,
        checked: bool,
    },
    Failed(Box<Failure>),
}

/// A failing input. Its files are removed with it.
pub struct Failure {
    pub draw: Draw,
    pub rank: Rank,
    pub result: CaseResult,
    folder: PathBuf,
}

impl Trial {
    /// With a `time` to spend, one slow answer from the reference may not take most of it.
    pub fn new(
        grader: Grader,
        generator: Helper,
        validator: Option<Helper>,
        time: Option<Duration>,
    ) -> Trial {
        let mut hasty = grader.clone();
        if let (Some(Helper { limits, .. }), Some(time)) = (&mut hasty.reference, time) {
            let cpu = limits.cpu.min((time / 4).max(grader.limits.cpu));
            *limits = Limits { cpu, wall: limits.wall.min(2 * cpu), ..*limits };
        }
        Trial { grader, hasty, generator, validator }
    }

    /// Refuses a reference that gets the samples wrong, since its answers would be saved as right.
    /// One that only crashes or is slow on them may be a sound brute force.
    pub fn vet_reference(&self, worker: &mut Worker, cases: &[Case]) -> Result<()> {
        const SAMPLES_TRIED: usize = 3;
        let Grader { reference: Some(reference), settings, .. } = &self.grader else {
            return Ok(());
        };
        // Unlike a solution, it need not use the problem's named files.
        if settings.input_file.is_some() || settings.output_file.is_some() {
            return Ok(());
        }
        let grader = Grader { solution: reference.program.clone(), ..self.grader.clone() };
        let mut mistake = None;
        for case in cases
            .iter()
            .filter(|case| case.is_sample() && case.answer.is_some())
            .take(SAMPLES_TRIED)
        {
            let result = grader.grade(worker, case)?;
            match result.verdict {
                Verdict::WrongAnswer | Verdict::PresentationError => {
                    mistake = mistake.or(Some(result))
                }
                _ => return Ok(()),
            }
        }
        mistake.map_or(Ok(()), |CaseResult { name, message, .. }| {
            Err(fault!("{} is itself wrong on {name} ({message}); mend it, or name another with --reference FILE", reference.name()))
        })
    }

    pub fn attempt(
        &self,
        worker: &mut Worker,
        draw: Draw,
        is_wanted: &dyn Fn(&Rank) -> bool,
    ) -> Result<Tried> {
        let case = Case { name: String::new(), input: worker.file("stress.in"), answer: None };
        let rank = generate(&self.generator, worker, draw, &case.input)?;
        if rank.length == 0 || !is_wanted(&rank) {
            return Ok(Tried::NotRun);
        }
        let tried = self.judge(worker, &case, draw, rank);
        // Only trouble pays for the validator: an illegal input clears whoever stumbled over it.
        if let Ok(Tried::Failed(_)) | Err(Error::Fault(_)) = tried {
            let blame = |what| {
                self.with_input(
                    format!("{} printed {what}", self.generator.name()),
                    draw,
                    &case.input,
                )
            };
            if text::read_through(&case.input).is_err() {
                return Err(blame("text that is not UTF-8; mend it".to_string()));
            }
            if let Some(reason) = self
                .validator
                .as_ref()
                .map(|it| it.objection(worker, &case.input))
                .transpose()?
                .flatten()
            {
                return Err(blame(format!(
                    "an input that the validator rejects ({reason}); mend one of the two"
                )));
            }
        }
        tried
    }

    fn judge(&self, worker: &mut Worker, case: &Case, draw: Draw, rank: Rank) -> Result<Tried> {
        let answer = worker.file("stress.out");
        let asked = if draw.size == 1 { &self.grader } else { &self.hasty }.ask_reference(
            worker,
            &case.input,
            &answer,
        )?;
        let result = match (asked, &self.grader.reference) {
            (Some(run), _)
                if matches!(run.broken_limit(), Some(Limit::Cpu | Limit::Wall | Limit::Memory)) =>
            {
                return Ok(Tried::ReferenceTooSlow);
            }
            (Some(run), Some(reference)) if !run.succeeded() => {
                let stderr = String::from_utf8_lossy(&run.stderr);
                let message = format!(
                    "{} failed: {}; mend it\n{}",
                    reference.name(),
                    describe_failure(&run),
                    stderr.trim()
                );
                return Err(self.with_input(message, draw, &case.input));
            }
            (Some(_), _) => self.grader.grade_answered(worker, case, answer.clone())?,
            (None, _) => self.grader.grade(worker, case)?,
        };
        match result.verdict {
            Verdict::JudgeError => {
                let said = result.detail.map(|detail| detail.helper_said).unwrap_or_default();
                Err(self.with_input(
                    format!("{}\n{}", result.message, String::from_utf8_lossy(&said).trim()),
                    draw,
                    &case.input,
                ))
            }
            verdict if verdict.is_failure() => {
                let failure = Failure { draw, rank, result, folder: worker.session.folder()? };
                let answer = self.grader.reference.is_some().then_some((&answer, "answer"));
                for (from, name) in [(&case.input, "input")].into_iter().chain(answer) {
                    fs::copy(from, failure.folder.join(name)).writing(&failure.folder)?;
                }
                Ok(Tried::Failed(Box::new(failure)))
            }
            verdict => Ok(Tried::Passed { rank, checked: verdict == Verdict::Accepted }),
        }
    }

    fn with_input(&self, message: String, Draw { seed, size }: Draw, input: &Path) -> Error {
        let head = fs::File::open(input).map(Excerpt::head).unwrap_or_default();
        let (text, more) =
            (String::from_utf8_lossy(&head.after), if head.cut_after { "…" } else { "" });
        fault!(
            "{}\nThe input, from seed {seed} and size {size}:\n{}{more}",
            message.trim_end(),
            text.trim_end()
        )
    }
}

/// Has the generator write an input to `path`.
pub fn generate(
    generator: &Helper,
    worker: &mut Worker,
    Draw { seed, size }: Draw,
    path: &Path,
) -> Result<Rank> {
    let folder = worker.runner.empty_folder()?;
    let arguments = [seed.to_string().into(), size.to_string().into()];
    let mut running = worker.runner.start_without_input(&generator.job(&arguments, &folder))?;
    let mut head = Vec::with_capacity(256);
    let _ = running.by_ref().take(4096).read_to_end(&mut head);
    let length = write::spool(&mut head.as_slice().chain(&mut running), &generator.source, path)?;
    let run = running.finish()?;
    if !run.succeeded() {
        let (name, stderr) = (generator.name(), String::from_utf8_lossy(&run.stderr));
        return Err(fault!(
            "{name} failed with the arguments {seed} {size}: {}; mend it\n{stderr}",
            describe_failure(&run)
        ));
    }
    Ok(Rank { length, head })
}

impl Failure {
    /// Saves it as the next free `stress_N`.
    pub fn save(&self, cases_folder: &Path) -> Result<Case> {
        let answer = Some(self.folder.join("answer")).filter(|answer| answer.exists());
        let answer = answer.map(|answer| draft_copy(&answer, cases_folder)).transpose()?;
        NewCase { input: draft_copy(&self.folder.join("input"), cases_folder)?, answer }
            .save_numbered(cases_folder, "stress")
    }
}

impl Drop for Failure {
    fn drop(&mut self) {
        let _ = fs::remove_dir_all(&self.folder);
    }
}
