//! `dojang show`: prints a problem's statement, limits and samples, or the lesson of its stage.

use super::context::Context;
use super::subject::Subject;
use super::{load, Call, RunOptions, Target};
use crate::engine::package::Statement;
use crate::engine::problem::Problem;
use crate::engine::verdict::Status;
use crate::engine::workspace::track::{self, TrackStage};
use crate::engine::workspace::Scope;
use crate::features::practice::reading::{self, SolutionToRead};
use crate::features::practice::{History, HistoryEvent};
use crate::interface::report::{error_message, Event, ShownProblem};
use crate::support::error::{fault, Result};

pub struct ShowCommand {
    pub target: Target,
    pub options: RunOptions,
    pub with_editorial: bool,
    pub wants_lesson: bool,
    /// The language of the code in the lesson or in the editorial.
    pub language: Option<String>,
}

impl ShowCommand {
    pub fn run(self, call: &Call) -> Result<Status> {
        if self.wants_lesson && self.with_editorial {
            return Err(fault!(Usage, "--lesson shows only the lesson")
                .next_step("ask for --editorial by itself"));
        }
        let session = call.open_session()?;
        let context = Context::load(call)?;
        let subject = Subject::one(&context, &self.target, Scope::Own)?;
        let problem = load::with_cases(&context, &subject)?;
        let language = context.learners_language(self.language.as_deref(), &problem.name)?;
        if self.wants_lesson {
            let stage = stage_to_teach(&problem)?;
            let lesson = &stage.lesson(context.locale, &language);
            call.reporter.report(Event::Taught { problem: &problem.name, stage, lesson });
            return Ok(Status::Passed);
        }
        if self.with_editorial {
            problem.refuse_if_sealed("its editorial is not shown")?;
        }

        let judge = context.judge(&session, &self.options);
        let statement = Statement::of(&problem, &judge.sample_answers(&problem))?;
        let mut solution_to_read = None;
        if self.with_editorial {
            record_editorial(&context, &subject);
            solution_to_read = editorials_solution(&context, &problem, &statement, &language);
        }
        call.reporter.report(Event::Shown(&ShownProblem {
            problem: &problem,
            solution: subject.source(),
            statement: &statement,
            time_factors: judge.time_factors(&problem),
            with_editorial: self.with_editorial,
            solution_to_read,
        }));
        Ok(Status::Passed)
    }
}

/// The stage whose lesson goes with a problem, or the reason why none is shown.
pub fn stage_to_teach(problem: &Problem) -> Result<&'static TrackStage> {
    problem.refuse_if_sealed("its lesson is not shown")?;
    let name = &problem.name;
    track::stage_of(name)
        .ok_or_else(|| fault!(Usage, "{name} is not on the track, so it has no lesson"))
}

/// The solution that ends a problem's editorial, if it has an editorial.
pub fn editorials_solution(
    context: &Context,
    problem: &Problem,
    statement: &Statement,
    language: &str,
) -> Option<SolutionToRead> {
    if statement.editorial.trim().is_empty() {
        return None;
    }
    reading::solution_to_read(problem, context.solutions().ok(), language, context.locale)
}

/// Notes in the practice history that the user has read the editorial. A failure is only a warning,
/// so that the editorial is still shown.
fn record_editorial(context: &Context, subject: &Subject) {
    let (Some(workspace), Some(name)) = (&context.workspace, &subject.name) else { return };
    if let Err(error) = History::of(workspace).record(name, HistoryEvent::Editorial) {
        context.reporter.warn(&error_message(&error));
    }
}
