//! `dojang contest collect` and `dojang contest rejudge`: judge other people's submissions here.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use super::{named, named_or_latest, no_contest_named};
use crate::engine::contest::{Contest, ContestProblem, LeadersResults, Sitting};
use crate::engine::grade::{error_without_details, Judge, Plan};
use crate::engine::problem::Problem;
use crate::engine::verdict::Status;
use crate::features::contest::group::collect::Collector;
use crate::features::contest::group::marking::{Mark, Marker, Task};
use crate::features::contest::group::{rejudge, Batch};
use crate::interface::commands::context::Context;
use crate::interface::commands::{load, Call, RunOptions};
use crate::interface::report::{BatchKind, ContestEvent, Event, MarkedBatch};
use crate::support::error::{fault, Error, Result};
use crate::support::process::Session;

pub struct CollectCommand {
    pub name: Option<String>,
    pub folder: Option<PathBuf>,
    pub options: RunOptions,
}

pub struct RejudgeCommand {
    pub name: Option<String>,
    pub options: RunOptions,
}

impl CollectCommand {
    pub fn run(self, call: &Call) -> Result<Status> {
        let session = call.open_session_for_others()?;
        let context = Context::load(call)?;
        let Some(name) = &self.name else { return Err(no_contest_named(&context)) };
        let contest = named(&context, name)?;
        let Some(folder) = &self.folder else {
            return Err(fault!(Usage, "name the folder that has everybody's files")
                .next_step("it holds PERSON/PROBLEM.EXT, as in kim/a.py"));
        };
        let folder = context.here.join(folder);
        let results = LeadersResults::read(&contest)?;
        let collector = Collector {
            contest: &contest,
            results: &results,
            languages: &context.languages,
            solutions: context.solutions()?,
        };
        let batch = collector.batch(&folder)?;
        let leader = Leader { context: &context, contest: &contest, kind: BatchKind::Collect };
        leader.judge(&session, &self.options, &results, &batch, &folder)
    }
}

impl RejudgeCommand {
    pub fn run(self, call: &Call) -> Result<Status> {
        let session = call.open_session_for_others()?;
        let context = Context::load(call)?;
        let contest = named_or_latest(&context, self.name.as_deref())?;
        let results = LeadersResults::read(&contest)?;
        let batch = rejudge::batch(&contest, &results, &context.languages)?;
        let leader = Leader { context: &context, contest: &contest, kind: BatchKind::Rejudge };
        leader.judge(&session, &self.options, &results, &batch, &contest.folder)
    }
}

/// What the two commands do alike, once they have their submissions.
struct Leader<'a> {
    context: &'a Context<'a>,
    contest: &'a Contest,
    kind: BatchKind,
}

impl Leader<'_> {
    /// `sources` is the folder that the submissions were read from.
    fn judge(
        &self,
        session: &Session,
        options: &RunOptions,
        results: &LeadersResults,
        batch: &Batch,
        sources: &Path,
    ) -> Result<Status> {
        let usual_judge = self.context.judge(session, options);
        let judge = Judge { progress: Box::new(|_| {}), jobs: 1, ..usual_judge };
        judge.check_unreadable(sources, "the other people's files")?;
        let marker = Marker { judge: &judge, contest: self.contest, results, jobs: options.jobs };
        self.report(ContestEvent::LeftOut(&batch.left_out));

        let problems = self.load_problems(batch);
        let plans = self.prepare(&marker, &problems)?;
        let mut tasks = Vec::new();
        for entry in &batch.entries {
            if let Some(plan) = plans.get(entry.problem.label.as_str()) {
                tasks.push(Task { entry, plan });
            }
        }

        let total = tasks.len();
        let kind = self.kind;
        let reporter = self.context.reporter;
        self.report(ContestEvent::Marking { done: 0, total });
        let on_mark = |index: usize, mark: &Mark| {
            let entry = tasks[index].entry;
            reporter.report(Event::Contest(ContestEvent::Marked { batch, entry, mark, kind }));
            reporter.report(Event::Contest(ContestEvent::Marking { done: index + 1, total }));
        };
        let marks = marker.judge_all(&tasks, &on_mark)?;

        let marked = MarkedBatch {
            contest: self.contest,
            kind,
            batch,
            marks: tasks.iter().map(|task| task.entry).zip(&marks).collect(),
            is_confined: session.is_confined(),
        };
        self.report(ContestEvent::MarkedAll(&marked));
        let dojang = &self.context.call.dojang;
        reporter.note(&format!("Next: `{dojang} contest standings {}`.", self.contest.name));
        Ok(if marked.unjudged() == 0 { Status::Passed } else { Status::Fault })
    }

    /// The problems that have a submission, as a member's own `submit` sees them.
    fn load_problems(&self, batch: &Batch) -> Vec<(&ContestProblem, Result<Problem>)> {
        let onlooker = Sitting::of_nobody(self.contest);
        let mut problems = Vec::new();
        for problem in &self.contest.problems {
            if batch.entries.iter().any(|entry| entry.problem == *problem) {
                problems.push((problem, load::sealed(self.context, &onlooker, problem)));
            }
        }
        problems
    }

    /// The plans by their problems' labels. A problem that cannot be judged is named, and gets none.
    fn prepare<'p>(
        &self,
        marker: &Marker,
        problems: &'p [(&ContestProblem, Result<Problem>)],
    ) -> Result<HashMap<&'p str, Plan<'p>>> {
        let mut plans = HashMap::new();
        for (index, (problem, loaded)) in problems.iter().enumerate() {
            let label = &problem.label;
            self.report(ContestEvent::Preparing { label, index, total: problems.len() });
            // The leader may be sitting the contest too.
            let is_sealed = self.context.contest_of(Some(&problem.name))?.is_some();
            let loaded = loaded.as_ref().map_err(Clone::clone);
            match loaded.and_then(|loaded| marker.prepare(loaded, is_sealed)) {
                Ok(plan) => {
                    plans.insert(label.as_str(), plan);
                }
                Err(Error::Cancelled) => return Err(Error::Cancelled),
                Err(error) => {
                    let error = if is_sealed { error_without_details(error) } else { error };
                    self.report(ContestEvent::Unfit { problem, error: &error });
                }
            }
        }
        Ok(plans)
    }

    fn report(&self, event: ContestEvent) {
        self.context.reporter.report(Event::Contest(event));
    }
}
