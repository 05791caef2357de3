//! `dojang run`

use std::io::{self, IsTerminal};

use super::context::Context;
use super::saves::{Watched, Which};
use super::subject::Selection;
use super::subject::Subject;
use super::{Call, Judging, Target};
use crate::engine::data::{Answer, CaseFiles};
use crate::engine::grade::{CaseResult, Halt, Judge, Solution};
use crate::engine::problem::{Case, CaseInput, Problem};
use crate::engine::verdict::Status;
use crate::engine::workspace::Scope;
use crate::interface::report::Event;
use crate::support::disk::write;
use crate::support::error::{fault, Result};
use crate::support::process::{Input, Session, Worker, END_OF_INPUT};

pub struct Run {
    pub target: Target,
    pub judging: Judging,
    pub watch: bool,
}

impl Run {
    pub fn run(self, call: &Call) -> Result<Status> {
        let session = Session::open()?;
        let (context, target) = (Context::load(call)?, &self.target);
        if target.cases.len() > 1 || (self.watch && target.cases.is_empty()) {
            return Err(fault!("run takes one --case, and needs it for --watch"));
        }
        let first = context.subject_or_lone_file(target, Scope::WithAttempts)?;
        let name = first.name;
        let watched = self
            .watch
            .then(|| Watched { target, which: Which::Named(Vec::from_iter(name.clone())) });
        context.each_save(&session, watched, |context| {
            let subject = context.subject_named(target, name.clone(), Scope::WithAttempts)?;
            let subject =
                Subject { solution: subject.solution.or(first.solution.clone()), ..subject };
            let judge = context.judge(&session, self.judging);
            let problem = judge.with_time_limit(match target.cases[..] {
                [] => context.load_problem(&subject, Selection::Nothing)?,
                _ => context.problem(&subject)?,
            })?;
            match run_once(context, &judge, &subject, &problem) {
                Err(halt) => context.conclude_halted(&subject, &problem, halt),
                Ok(result) => {
                    context.reporter.report(Event::Ran(&result));
                    Ok(result.verdict.status())
                }
            }
        })
    }
}

fn run_once(
    context: &Context,
    judge: &Judge,
    subject: &Subject,
    problem: &Problem,
) -> std::result::Result<CaseResult, Halt> {
    let (reporter, solution) = (context.reporter, subject.solution()?);
    if subject.target.settings.interactor.is_some() {
        return converse(judge, problem, solution);
    }
    let tester = judge.prepare_solution(problem, solution)?;
    let case = problem.listed_cases().next();
    let files = case.map(|_| judge.files(problem, None)).transpose()?.unwrap_or_default();
    if case.is_none() && io::stdin().is_terminal() {
        reporter.note(&format!(
            "Running {}. Type the input; {END_OF_INPUT} ends it.",
            solution.label()
        ));
    } else if subject.target.solutions.is_empty() {
        reporter.note(&format!("Running {}.", solution.label()));
    }
    Ok(tester.run_freely(
        &mut Worker::new(judge.builder.session)?,
        case.zip(files.first().map(|files| &*files.input)),
        &|bytes| reporter.report(Event::Stdout(bytes)),
        &|bytes| reporter.report(Event::Stderr(bytes)),
    )?)
}

/// With no case, stdin is the interactor's input.
fn converse(
    judge: &Judge,
    problem: &Problem,
    solution: &Solution,
) -> std::result::Result<CaseResult, Halt> {
    let (tester, mut worker) =
        (judge.prepare(problem, solution, false)?, Worker::new(judge.builder.session)?);
    let Some(case) = problem.listed_cases().next() else {
        let input = worker.file("typed.in");
        write::spool(&mut Input::open(), "the input".as_ref(), &input)?;
        let case = Case::new(String::new(), CaseInput::File(input.clone()), None);
        return Ok(tester.converse_aloud(
            &mut worker,
            &case,
            &CaseFiles { input, answer: Answer::None },
        )?);
    };
    Ok(tester.converse_aloud(&mut worker, case, &judge.files(problem, None)?[0])?)
}
