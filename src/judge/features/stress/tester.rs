//! One try: generate an input, get its answer, and grade the solution on it.

use std::fs::File;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::counterexample::{Counterexample, InputKey};
use super::GeneratorArgs;
use crate::engine::build::{Role, Tool};
use crate::engine::data::{generate, Answer, CaseFiles, Validators};
use crate::engine::grade::{
    CaseResult, Excerpt, Halt, Judge, Plan, Solution, Tester, WarmReference,
};
use crate::engine::problem::{Case, Problem};
use crate::engine::verdict::Verdict;
use crate::features::explain::Explainer;
use crate::support::disk::{files, text};
use crate::support::error::{fault, Error, Result};
use crate::support::limits::Limit;
use crate::support::process::Worker;

/// The worker's scratch file that holds the answer of a warm run.
const WARM_ANSWER: &str = "warm.out";

/// A [`Tester`] together with the problem's generator and validators.
pub struct StressTester<'p> {
    pub tester: Tester<'p>,
    /// The same tester, but with a shorter time limit for the reference. It is used for every size
    /// but 1, so that one large input cannot use up the search's time.
    impatient_tester: Tester<'p>,
    /// A quicker way to the reference's answers, if its language has one.
    warm_reference: Option<WarmReference>,
    pub generator: Tool,
    validators: Validators,
    /// The comparison rules and the arguments that every generated input is judged with.
    case: Case,
}

/// Why a solution cannot be stress-tested.
pub enum StressRefusal {
    /// The problem has no generator. `folder` is where the user could put one, if there is such a
    /// place.
    NoGenerator {
        folder: Option<PathBuf>,
    },
    SolutionIsReference,
    /// The reference gets the samples wrong. This is its result on the first of them.
    WrongReference {
        reference: String,
        result: Box<CaseResult>,
    },
    Halted(Halt),
}

pub enum TryResult {
    /// The input was empty, or was not wanted.
    NotRun,
    ReferenceTooSlow,
    Passed(InputKey),
    /// The solution ended normally, and there is no reference to check its output by.
    Unchecked(InputKey),
    Failed(Box<Counterexample>),
}

impl<'p> StressTester<'p> {
    /// Builds the solution and the problem's programs. If the search is limited to `search_time`,
    /// the reference gets a quarter of that for one answer, or the solution's time limit if that is
    /// longer.
    pub fn prepare(
        judge: &Judge,
        plan: &'p Plan,
        solution: &Solution,
        search_time: Option<Duration>,
    ) -> std::result::Result<StressTester<'p>, StressRefusal> {
        let problem = plan.problem;
        let Some(generator) = &problem.generator else {
            return Err(StressRefusal::NoGenerator { folder: problem.about.cases_folder.clone() });
        };
        let tester = judge.prepare_with_reference(plan, solution)?;
        if is_its_own_reference(&tester, solution) {
            return Err(StressRefusal::SolutionIsReference);
        }
        let mut impatient_tester = tester.clone();
        if let (Some(reference), Some(time)) = (&mut impatient_tester.reference, search_time) {
            let patience = (time / 4).max(tester.solution.limits.cpu);
            reference.limits.cpu = reference.limits.cpu.min(patience);
            reference.limits.wall = reference.limits.wall.min(2 * reference.limits.cpu);
        }
        let case = problem.case_for_new_inputs();
        Ok(StressTester {
            warm_reference: WarmReference::of(&impatient_tester, &case),
            tester,
            impatient_tester,
            generator: judge.build_tool(plan, Role::Generator, generator)?,
            validators: judge.build_validators(plan)?,
            case,
        })
    }

    pub fn problem(&self) -> &Problem {
        self.tester.plan.problem
    }

    pub fn reference(&self) -> Option<&Tool> {
        self.tester.reference.as_ref()
    }

    pub fn try_input(&self, worker: &mut Worker, args: GeneratorArgs) -> Result<TryResult> {
        self.try_input_if(worker, args, &|_| true)
    }

    /// Generates an input, and runs the solution on it if the input `is_wanted`.
    pub fn try_input_if(
        &self,
        worker: &mut Worker,
        args: GeneratorArgs,
        is_wanted: &dyn Fn(&InputKey) -> bool,
    ) -> Result<TryResult> {
        let input = worker.file("stress.in");
        let words = [args.seed.to_string(), args.size.to_string()];
        let length = generate(&self.generator, worker, &words, &input)?;
        let key = InputKey::of(&input, length)?;
        if length == 0 || !is_wanted(&key) {
            return Ok(TryResult::NotRun);
        }
        let result = self.judge_input(worker, &input, args, key);
        // To save time, the validators run only after some program has failed. If the input is
        // illegal, the generator is to blame for that failure.
        if matches!(result, Ok(TryResult::Failed(_)) | Err(Error::Fault(_))) {
            self.check_input(worker, &input, args)?;
        }
        result
    }

    /// Fails with an error about the generator if the input is not legal.
    fn check_input(&self, worker: &mut Worker, input: &Path, args: GeneratorArgs) -> Result<()> {
        let generator = self.generator.name();
        let error = if text::read_through(input).is_err() {
            fault!(Program, "{generator} printed text that is not UTF-8").next_step("mend it")
        } else if let Some(reason) =
            self.validators.reason_to_reject(worker, input, &self.case.arguments)?
        {
            fault!(Program, "{generator} printed an input that the validator rejects ({reason})")
                .next_step("mend one of the two")
        } else {
            return Ok(());
        };
        Err(error.with_output(describe_input(b"", args, input)))
    }

    fn judge_input(
        &self,
        worker: &mut Worker,
        input: &Path,
        args: GeneratorArgs,
        key: InputKey,
    ) -> Result<TryResult> {
        let warm_result = self.grade_by_warm_answer(worker, input)?;
        if warm_result.as_ref().is_some_and(|result| result.verdict == Verdict::Accepted) {
            return Ok(TryResult::Passed(key));
        }
        let answer = self.answer_to(worker, input, args)?;
        if matches!(answer, Answer::ReferenceTooSlow) {
            return Ok(TryResult::ReferenceTooSlow);
        }
        let files = CaseFiles { input: input.to_path_buf(), answer };
        // A solution may fail only now and then, so it is not run again if the answer is the same.
        let result = match warm_result {
            Some(result) if self.confirms_warm_answer(worker, &files.answer) => result,
            _ => match self.tester.grade(worker, &self.case, &files) {
                Ok(result) => result,
                Err(error) => return Err(self.unreadable_answer(&files).unwrap_or(error)),
            },
        };
        match result.verdict {
            Verdict::Accepted => Ok(TryResult::Passed(key)),
            Verdict::Ran => Ok(TryResult::Unchecked(key)),
            Verdict::JudgeError => {
                let output = describe_input(&result.feedback, args, input);
                Err(fault!(Program, "{}", result.message).with_output(output))
            }
            _ => {
                let folder = worker.session.folder()?;
                let counterexample = Counterexample::keep(args, key, result, &files, folder)?;
                Ok(TryResult::Failed(Box::new(counterexample)))
            }
        }
    }

    /// The solution's result by the answer of a warm run, if there is one. Unless it is AC, it
    /// counts only once a cold run has given the same answer.
    fn grade_by_warm_answer(
        &self,
        worker: &mut Worker,
        input: &Path,
    ) -> Result<Option<CaseResult>> {
        let Some(warm_reference) = &self.warm_reference else { return Ok(None) };
        let answer = worker.file(WARM_ANSWER);
        if !warm_reference.ask(worker, input, &answer)? {
            return Ok(None);
        }
        let files = CaseFiles { input: input.to_path_buf(), answer: Answer::FromReference(answer) };
        // An error comes again with the cold answer, unless the warm one has caused it.
        Ok(self.tester.grade(worker, &self.case, &files).ok())
    }

    /// Whether a cold run's answer is that of the last warm run. If not, the warm runs end.
    fn confirms_warm_answer(&self, worker: &Worker, cold: &Answer) -> bool {
        let (Some(warm_reference), Some(cold)) = (&self.warm_reference, cold.path()) else {
            return false;
        };
        let is_same = text::are_same(cold, &worker.file(WARM_ANSWER)).unwrap_or(false);
        if !is_same {
            warm_reference.retire();
        }
        is_same
    }

    fn answer_to(&self, worker: &mut Worker, input: &Path, args: GeneratorArgs) -> Result<Answer> {
        let Some(reference) = self.reference() else { return Ok(Answer::None) };
        // At size 1 there is no smaller size to fall back on, so the reference gets its full time.
        let tester = if args.size == 1 { &self.tester } else { &self.impatient_tester };
        let answer = worker.file("stress.out");
        let run = tester.ask_reference(worker, &self.case, input, &answer)?;
        if matches!(run.broken_limit(), Some(Limit::Cpu | Limit::Wall | Limit::Memory)) {
            return Ok(Answer::ReferenceTooSlow);
        }
        if !run.succeeded() {
            return Err(fault!(Program, "{} failed: {}", reference.name(), run.describe_failure())
                .next_step("mend it")
                .with_output(describe_input(&run.stderr, args, input)));
        }
        Ok(Answer::FromReference(answer))
    }

    /// The error to give if grading failed because the reference's answer is not text.
    fn unreadable_answer(&self, files: &CaseFiles) -> Option<Error> {
        if text::read_through(files.answer.path()?).is_ok() {
            return None;
        }
        let reference = self.reference()?.name();
        Some(fault!(Program, "{reference} printed text that is not UTF-8").next_step("mend it"))
    }

    /// Looks for the cause of a failure, and adds it to the counterexample's result. If the cause
    /// is one test among many, which is a legal input and fails alone, this gives its files.
    pub fn explain(
        &self,
        explainer: &Explainer,
        worker: &mut Worker,
        counterexample: &mut Counterexample,
    ) -> Result<Option<CaseFiles>> {
        let Counterexample { result, files, .. } = counterexample;
        explainer.add_quick_hint(&self.tester, &self.case, result);
        let deadline = Explainer::deadline();
        explainer.investigate(&self.tester, worker, &self.case, files, result, deadline);

        let test = match result.detail.as_ref().and_then(|detail| detail.failing_test.as_ref()) {
            Some(test) if test.fails_alone => test.files.clone(),
            _ => return Ok(None),
        };
        if self.validators.reason_to_reject(worker, &test.input, &self.case.arguments)?.is_some() {
            return Ok(None);
        }
        Ok(Some(CaseFiles { input: test.input, answer: Answer::FromReference(test.answer) }))
    }
}

impl From<Halt> for StressRefusal {
    fn from(halt: Halt) -> StressRefusal {
        StressRefusal::Halted(halt)
    }
}

/// Whether the solution's output would be compared with nothing but its own output. A checker or an
/// interactor can find a failure even then.
fn is_its_own_reference(tester: &Tester, solution: &Solution) -> bool {
    let Some(origin) = solution.origin() else { return false };
    if tester.flow.interactor().is_some() {
        return false;
    }
    match &tester.reference {
        Some(reference) => {
            tester.flow.checker().is_none() && files::is_same_file(&reference.origin, origin)
        }
        // The declared reference was passed over, because it is the solution.
        None => {
            let mut declared =
                tester.plan.problem.references.iter().filter(|reference| reference.is_declared);
            declared.any(|reference| files::is_same_file(&reference.source.origin, origin))
        }
    }
}

/// What a failing program printed, and then the start of the input that it failed on.
fn describe_input(printed: &[u8], args: GeneratorArgs, input: &Path) -> String {
    let head = File::open(input).map(Excerpt::head).unwrap_or_default();
    let text = format!(
        "{}\nThe input, from seed {} and size {}:\n{}{}",
        String::from_utf8_lossy(printed).trim(),
        args.seed,
        args.size,
        String::from_utf8_lossy(&head.after).trim_end(),
        if head.cut_after { "…" } else { "" }
    );
    text.trim_start().to_string()
}
