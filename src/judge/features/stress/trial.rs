//! One try: generate an input, get its answer, and grade the solution on it.

use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use super::Draw;
use crate::engine::build::Tool;
use crate::engine::data::{generate, Answer, CaseFiles, Validation};
use crate::engine::grade::{CaseResult, Excerpt, Halt, Judge, LoneTest, Solution, Tester};
use crate::engine::problem::{Case, CaseInput, Problem, Streams};
use crate::engine::verdict::Verdict;
use crate::features::explain::Explainer;
use crate::support::disk::{files, text};
use crate::support::error::{fault, shown, Error, FileContext, Result};
use crate::support::limits::{Limit, Limits};
use crate::support::process::Worker;

pub struct Trial<'p> {
    pub tester: Tester<'p>,
    /// The same, but with less patience for the reference.
    hasty: Tester<'p>,
    pub generator: Tool,
    validation: Validation,
    /// What is known of every generated case. It has the arguments of the problem's last one.
    case: Case,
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

impl<'p> Trial<'p> {
    /// With a `time` to spend, one slow answer from the reference may not take most of it.
    pub fn prepare(
        judge: &Judge,
        problem: &'p Problem,
        solution: &Solution,
        time: Option<Duration>,
    ) -> std::result::Result<Trial<'p>, Halt> {
        let generator = problem.generator.as_ref().ok_or_else(|| {
            let file = problem.about.cases_folder.as_ref().map_or("a program".to_string(), |it| shown(&it.join("gen.*")));
            fault!("there is no generator; write {file}, which prints one input for `gen SEED SIZE`, and name any other with --generator FILE")
        })?;
        let tester = judge.prepare(problem, solution, true)?;
        let is_solution =
            |path: &Path| solution.origin().is_some_and(|it| files::is_same_file(it, path));
        let is_own_reference = match &tester.reference {
            Some(reference) => is_solution(&reference.origin) && tester.checker.is_none(),
            None => {
                problem.references.iter().any(|it| it.is_declared && is_solution(&it.source.origin))
            }
        };
        if is_own_reference && tester.interactor.is_none() {
            return Err(fault!("the solution is its own reference, which would test nothing; name another with --reference FILE").into());
        }
        let mut hasty = tester.clone();
        if let (Some(Tool { limits, .. }), Some(time)) = (&mut hasty.reference, time) {
            let cpu = limits.cpu.min((time / 4).max(tester.limits.cpu));
            *limits = Limits { cpu, wall: limits.wall.min(2 * cpu), ..*limits };
        }
        let unnamed = Case::new(String::new(), CaseInput::File(PathBuf::new()), None);
        let case = match problem
            .cases
            .iter()
            .rfind(|case| case.comparison.is_some() || case.arguments != unnamed.arguments)
        {
            Some(last) => {
                Case { arguments: last.arguments.clone(), comparison: last.comparison, ..unnamed }
            }
            None => unnamed,
        };
        let (generator, (validation, _)) = (
            judge.tool(crate::engine::build::Role::Generator, generator, problem)?,
            judge.validation(problem)?,
        );
        Ok(Trial { tester, hasty, generator, validation, case })
    }

    /// Refuses a reference that gets the samples wrong, since its answers would be saved as right.
    /// One that only crashes or is slow on them may be a sound brute force.
    pub fn vet_reference(&self, worker: &mut Worker) -> Result<()> {
        const SAMPLES_TRIED: usize = 3;
        let Tester { reference: Some(reference), problem, .. } = &self.tester else {
            return Ok(());
        };
        // Unlike a solution, it need not use the problem's named files.
        if problem.flow.streams() != Streams::default() {
            return Ok(());
        }
        let tester = Tester { program: reference.program.clone(), ..self.tester.clone() };
        let samples = problem.cases.iter().filter(|case| case.is_sample).filter_map(|case| {
            Some((
                case,
                CaseFiles {
                    input: case.input_file()?.into(),
                    answer: Answer::Stored(case.answer.clone()?),
                },
            ))
        });
        let mut mistake = None;
        for (case, files) in samples.take(SAMPLES_TRIED) {
            let result = tester.grade(worker, case, &files)?;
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
        let input = worker.file("stress.in");
        let length = generate(
            &self.generator,
            worker,
            &[draw.seed.to_string(), draw.size.to_string()],
            &input,
        )?;
        let mut head = Vec::with_capacity(256);
        File::open(&input)
            .and_then(|file| file.take(4096).read_to_end(&mut head))
            .reading(&input)?;
        let rank = Rank { length, head };
        if rank.length == 0 || !is_wanted(&rank) {
            return Ok(Tried::NotRun);
        }
        let tried = self.judge(worker, &input, draw, rank);
        // Only trouble pays for the validator: an illegal input clears whoever stumbled over it.
        if let Ok(Tried::Failed(_)) | Err(Error::Fault(_)) = tried {
            let blame = |what| {
                self.with_input(format!("{} printed {what}", self.generator.name()), draw, &input)
            };
            if text::read_through(&input).is_err() {
                return Err(blame("text that is not UTF-8; mend it".to_string()));
            }
            if let Some(reason) = self.validation.objection(worker, &input, &self.case.arguments)? {
                return Err(blame(format!(
                    "an input that the validator rejects ({reason}); mend one of the two"
                )));
            }
        }
        tried
    }

    fn judge(&self, worker: &mut Worker, input: &Path, draw: Draw, rank: Rank) -> Result<Tried> {
        let answer = worker.file("stress.out");
        let (tester, reference) =
            (if draw.size == 1 { &self.tester } else { &self.hasty }, &self.tester.reference);
        let asked =
            reference.as_ref().map(|_| tester.ask_reference(worker, &self.case, input, &answer));
        let answer = match (asked.transpose()?, reference) {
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
                    run.describe_failure(),
                    stderr.trim()
                );
                return Err(self.with_input(message, draw, input));
            }
            (Some(_), _) => Answer::FromReference(answer),
            (None, _) => Answer::None,
        };
        let files = CaseFiles { input: input.to_path_buf(), answer };
        let result =
            self.tester.grade(worker, &self.case, &files).map_err(|error| {
                match reference.as_ref().filter(|_| {
                    files.answer.path().is_some_and(|it| text::read_through(it).is_err())
                }) {
                    Some(reference) => {
                        fault!("{} printed text that is not UTF-8; mend it", reference.name())
                    }
                    None => error,
                }
            })?;
        match result.verdict {
            Verdict::JudgeError => {
                let said = result.said;
                Err(self.with_input(
                    format!("{}\n{}", result.message, String::from_utf8_lossy(&said).trim()),
                    draw,
                    input,
                ))
            }
            verdict if verdict.is_failure() => {
                let failure = Failure { draw, rank, result, folder: worker.session.folder()? };
                let answer = files.answer.path().map(|path| (path, "answer"));
                for (from, name) in [(input, "input")].into_iter().chain(answer) {
                    fs::copy(from, failure.folder.join(name)).writing(&failure.folder)?;
                }
                Ok(Tried::Failed(Box::new(failure)))
            }
            verdict => Ok(Tried::Passed { rank, checked: verdict == Verdict::Accepted }),
        }
    }

    /// Looks for the failure's cause. If that is one test among many, and it makes a legal input
    /// that fails alone, this gives it as a case.
    pub fn explain(
        &self,
        explainer: &Explainer,
        worker: &mut Worker,
        failure: &mut Failure,
    ) -> Result<Option<CaseFiles>> {
        explainer.read(&self.tester, &self.case, &mut failure.result);
        explainer.investigate(
            &self.tester,
            worker,
            (&self.case, &failure.files()),
            &mut failure.result,
            Instant::now(),
        );
        let lone = failure.result.detail.as_ref().and_then(|detail| detail.lone_test.as_ref());
        let Some(LoneTest { files: [input, answer], .. }) = lone.filter(|test| test.fails_alone)
        else {
            return Ok(None);
        };
        let is_legal = self.validation.objection(worker, input, &self.case.arguments)?.is_none();
        Ok(is_legal.then(|| CaseFiles {
            input: input.clone(),
            answer: Answer::FromReference(answer.clone()),
        }))
    }

    fn with_input(&self, message: String, Draw { seed, size }: Draw, input: &Path) -> Error {
        let head = File::open(input).map(Excerpt::head).unwrap_or_default();
        let (text, more) =
            (String::from_utf8_lossy(&head.after), if head.cut_after { "…" } else { "" });
        fault!(
            "{}\nThe input, from seed {seed} and size {size}:\n{}{more}",
            message.trim_end(),
            text.trim_end()
        )
    }
}

impl Failure {
    pub fn files(&self) -> CaseFiles {
        let answer = Some(self.folder.join("answer")).filter(|answer| answer.exists());
        CaseFiles {
            input: self.folder.join("input"),
            answer: answer.map_or(Answer::None, Answer::FromReference),
        }
    }
}

impl Drop for Failure {
    fn drop(&mut self) {
        let _ = fs::remove_dir_all(&self.folder);
    }
}
