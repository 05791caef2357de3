//! Judges the solution on one new input: gets the reference's answer, and grades by it.

use std::path::Path;
use std::time::Duration;

use super::StressRefusal;
use crate::engine::build::Tool;
use crate::engine::data::{check_printed_text, Answer, CaseFiles, Validators};
use crate::engine::grade::{CaseResult, Judge, Plan, Solution, Tester, WarmReference};
use crate::engine::problem::{Case, Problem};
use crate::engine::verdict::Verdict;
use crate::support::disk::{files, text};
use crate::support::error::{fault, Error, Result};
use crate::support::limits::Limit;
use crate::support::process::{Run, Worker};
use crate::support::sync::Mutex;

/// The worker's scratch file that holds the answer of a warm run.
const WARM_ANSWER: &str = "warm.out";
/// On a longer input, a warm run saves little, and one that is given up wastes much.
const LONGEST_WARM_INPUT: u64 = 8 << 10;
/// What [`ReferenceTime::Brief`] allows beyond the reference's quickest run, which is mostly its
/// start.
const BRIEF_TIME: Duration = Duration::from_millis(250);

/// A [`Tester`] for inputs that are none of the problem's cases.
pub struct Trials<'p> {
    pub tester: Tester<'p>,
    /// The reference's time under [`ReferenceTime::Usual`].
    usual_reference_time: Duration,
    /// The CPU time of the reference's quickest cold run so far.
    quickest_answer: Mutex<Option<Duration>>,
    /// A quicker way to the reference's answers, if its language has one.
    warm_reference: Option<WarmReference>,
    validators: Validators,
    /// The comparison rules and the arguments that every input is judged with.
    pub(super) case: Case,
}

/// How long the reference may take.
#[derive(Clone, Copy, PartialEq)]
pub enum ReferenceTime {
    /// Its own time limit.
    Full,
    /// So little that one large input cannot use up the search's time.
    Usual,
    /// Less still, for an input that a brute force is not expected to manage.
    Brief,
}

pub enum Trial {
    Passed,
    /// The solution ended normally, and there is no reference to check its output by.
    Unchecked,
    /// The files are the worker's, and the next trial writes over them.
    Failed(Box<CaseResult>, CaseFiles),
    ReferenceTooSlow,
    /// The reference or the checker failed. The error's output is what that program printed.
    Broken(Error),
}

impl<'p> Trials<'p> {
    /// Builds the solution and the problem's programs. If the search is limited to `search_time`,
    /// the reference gets a quarter of that for one answer, or the solution's time limit if that is
    /// longer.
    pub fn prepare(
        judge: &Judge,
        plan: &'p Plan,
        solution: &Solution,
        case: Case,
        search_time: Option<Duration>,
    ) -> std::result::Result<Trials<'p>, StressRefusal> {
        let tester = judge.prepare_with_reference(plan, solution)?;
        if is_its_own_reference(&tester, solution) {
            return Err(StressRefusal::SolutionIsReference);
        }
        let share_of_search = search_time.map_or(Duration::MAX, |time| time / 4);
        Ok(Trials {
            usual_reference_time: share_of_search.max(tester.solution.limits.cpu),
            quickest_answer: Mutex::default(),
            warm_reference: WarmReference::of(&tester, &case),
            validators: judge.build_validators(plan)?,
            tester,
            case,
        })
    }

    pub fn problem(&self) -> &'p Problem {
        self.tester.plan.problem
    }

    pub fn reference(&self) -> Option<&Tool> {
        self.tester.reference.as_ref()
    }

    /// Whether an input that the validators accept is known to be legal. A package may share its
    /// rules out among several, so that holds only if all of them can run here.
    pub fn trusts_validators(&self) -> bool {
        let running = self.validators.programs.len();
        running > 0 && running == self.problem().validators.len()
    }

    /// Why a validator rejects the input. `None` if they all accept it, or if there are none.
    pub fn reason_to_reject(&self, worker: &mut Worker, input: &Path) -> Result<Option<String>> {
        self.validators.reason_to_reject(worker, input, &self.case.arguments)
    }

    pub fn judge(
        &self,
        worker: &mut Worker,
        input: &Path,
        reference_time: ReferenceTime,
    ) -> Result<Trial> {
        let warm_result = self.grade_by_warm_answer(worker, input)?;
        if warm_result.as_ref().is_some_and(|result| result.verdict == Verdict::Accepted) {
            return Ok(Trial::Passed);
        }
        let answer = match self.answer_to(worker, input, reference_time)? {
            Answer::ReferenceTooSlow => return Ok(Trial::ReferenceTooSlow),
            Answer::Failed(run) => return Ok(Trial::Broken(self.reference_failed(&run))),
            answer => answer,
        };
        let files = CaseFiles { input: input.to_path_buf(), answer };
        // A solution may fail only now and then, so it is not run again if the answer is the same.
        let result = match warm_result {
            Some(result) if self.confirms_warm_answer(worker, &files.answer) => result,
            _ => match self.tester.grade(worker, &self.case, &files) {
                Ok(result) => result,
                Err(error) => {
                    return self.unreadable_answer(&files).map(Trial::Broken).ok_or(error)
                }
            },
        };
        Ok(match result.verdict {
            Verdict::Accepted => Trial::Passed,
            Verdict::Ran => Trial::Unchecked,
            Verdict::JudgeError => {
                let feedback = String::from_utf8_lossy(&result.feedback);
                Trial::Broken(fault!(Program, "{}", result.message).with_output(feedback))
            }
            _ => Trial::Failed(Box::new(result), files),
        })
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
        let is_short = input.metadata().is_ok_and(|metadata| metadata.len() <= LONGEST_WARM_INPUT);
        if !is_short || !warm_reference.ask(worker, input, &answer)? {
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

    /// A cold run of the reference.
    pub(super) fn answer_to(
        &self,
        worker: &mut Worker,
        input: &Path,
        reference_time: ReferenceTime,
    ) -> Result<Answer> {
        let mut tester = self.tester.clone();
        let Some(reference) = &mut tester.reference else { return Ok(Answer::None) };
        let limits = &mut reference.limits;
        if reference_time != ReferenceTime::Full && self.usual_reference_time < limits.cpu {
            limits.cpu = self.usual_reference_time;
            limits.wall = limits.wall.min(2 * limits.cpu);
        }
        if reference_time == ReferenceTime::Brief {
            limits.cpu =
                limits.cpu.min(BRIEF_TIME + self.quickest_answer.lock().unwrap_or_default());
        }
        let answer = worker.file("stress.out");
        let run = tester.ask_reference(worker, &self.case, input, &answer)?;
        if run.succeeded() {
            let mut quickest = self.quickest_answer.lock();
            *quickest = Some(run.usage.cpu.min(quickest.unwrap_or(Duration::MAX)));
        }
        Ok(match run.broken_limit() {
            Some(Limit::Cpu | Limit::Wall | Limit::Memory) => Answer::ReferenceTooSlow,
            _ if run.succeeded() => Answer::FromReference(answer),
            _ => Answer::Failed(Box::new(run)),
        })
    }

    fn reference_failed(&self, run: &Run) -> Error {
        let name = self.reference().map(Tool::name).unwrap_or_default();
        fault!(Program, "{name} failed: {}", run.describe_failure())
            .next_step("mend it")
            .with_output(String::from_utf8_lossy(&run.stderr))
    }

    /// The error to give if grading failed because the reference's answer is not text.
    fn unreadable_answer(&self, files: &CaseFiles) -> Option<Error> {
        check_printed_text(&self.reference()?.name(), files.answer.path()?).err()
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
