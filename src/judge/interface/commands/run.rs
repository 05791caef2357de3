//! `dojang run`: runs a solution on stdin or on one case, and shows its output, time and memory.
//! The output is not compared with an answer. With `--debugger`, a debugger runs it instead.

use std::io::{self, IsTerminal};
use std::path::Path;

use super::context::Context;
use super::subject::Subject;
use super::{load, verdicts, watching, Call, RunOptions, Target};
use crate::engine::data::{Answer, CaseFiles};
use crate::engine::grade::{
    run_unjudged, CaseLayout, Halt, Hint, Judge, Plan, Solution, UnjudgedInput,
};
use crate::engine::problem::{Case, Flow};
use crate::engine::verdict::Status;
use crate::engine::workspace::Scope;
use crate::features::explain::{Debugger, Explainer, StderrTail};
use crate::features::watch::WatchedProblems;
use crate::interface::report::{self, Event};
use crate::support::disk::write;
use crate::support::error::{fault, Error};
use crate::support::process::{Session, UserStdin, Worker, END_OF_INPUT};

pub struct RunCommand {
    pub target: Target,
    pub options: RunOptions,
    pub watch: bool,
    pub debugger: bool,
}

impl RunCommand {
    pub fn run(self, call: &Call) -> Result<Status, Error> {
        let session = call.open_session()?;
        let context = Context::load(call)?;
        if self.debugger {
            return self.debug(&context, &session);
        }
        // `--watch` needs a case, because stdin can be read only once.
        let subject = match self.options.plan.case_names.len() {
            0 if !self.watch => Subject::one_or_lone_solution(&context, &self.target)?,
            1 => Subject::one(&context, &self.target, Scope::WithAttempts)?,
            _ => return Err(fault!(Usage, "run takes one --case, and needs it for --watch")),
        };
        if !self.watch {
            return self.run_once(&context, &session, &subject);
        }
        let problems = WatchedProblems::Named(subject.name.iter().cloned().collect());
        let list = watching::watch_list(&context, &self.target, problems);
        watching::repeat(&context, &session, &list, |context| {
            let Some(name) = &subject.name else {
                return self.run_once(context, &session, &subject);
            };
            // The solution is looked up again, because the user may have saved one in another language.
            let current = Subject::named(context, &self.target, name, Scope::WithAttempts)?;
            self.run_once(context, &session, &current)
        })
    }

    /// Opens a debugger on the checked build, with the one case as its input.
    fn debug(&self, context: &Context, session: &Session) -> Result<Status, Error> {
        if self.watch {
            return Err(fault!(Usage, "--debugger cannot be used with --watch")
                .next_step("leave one of them out"));
        }
        if session.is_confined() {
            return Err(fault!(Usage, "a debugger cannot run in the sandbox")
                .next_step("use `test --debug --sandbox`, which names the line of a crash"));
        }
        if self.options.plan.case_names.len() != 1 {
            return Err(needs_one_case());
        }
        let subject = Subject::one(context, &self.target, Scope::WithAttempts)?;
        let problem = load::with_cases(context, &subject)?;
        if !matches!(problem.flow, Flow::Batch(..)) {
            return Err(fault!(Usage, "--debugger cannot run an interactive problem")
                .next_step("use `test --debug`, which names the line of a crash"));
        }
        let solution = subject.solution()?;
        let Some(source) = solution.source() else {
            return Err(fault!(Usage, "--debugger needs a source file to build")
                .next_step("name one with --solution, in place of --command"));
        };
        let judge = context.judge(session, &self.options);
        let debugger = Debugger::find(&judge.builder, source)?;
        let mut plan = judge.plan_unjudged(&problem, &self.options.plan)?;
        plan.debug = true;
        match open_debugger(context, &judge, &plan, solution, &debugger) {
            Ok(()) => Ok(Status::Passed),
            Err(halt) => verdicts::report_halt(context, &subject, &problem, halt),
        }
    }

    fn run_once(
        &self,
        context: &Context,
        session: &Session,
        subject: &Subject,
    ) -> Result<Status, Error> {
        let problem = if self.options.plan.case_names.is_empty() {
            load::without_cases(context, subject)?
        } else {
            load::with_cases(context, subject)?
        };
        let judge = context.judge(session, &self.options);
        let plan = judge.plan_unjudged(&problem, &self.options.plan)?;
        let solution = subject.solution()?;
        let status = if self.target.settings.interactor.is_some() {
            run_with_interactor(context, &judge, &plan, solution)
        } else {
            self.run_alone(context, &judge, &plan, solution)
        };
        status.or_else(|halt| verdicts::report_halt(context, subject, &problem, halt))
    }

    /// Runs the solution without an interactor. The input is the plan's case if the plan has one,
    /// and otherwise stdin.
    fn run_alone(
        &self,
        context: &Context,
        judge: &Judge,
        plan: &Plan,
        solution: &Solution,
    ) -> Result<Status, Halt> {
        if let Flow::Communication(..) = plan.problem.flow {
            let error =
                fault!(Usage, "a communication task's solution cannot run without its manager")
                    .next_step(format!("use `{} test --case NAME`", context.call.dojang));
            return Err(Halt::NotJudged(error));
        }
        let reporter = context.reporter;
        let explainer = Explainer::new(judge, solution);
        let built = judge.build_solution(plan, solution)?;
        let case = first_case(judge, plan)?;
        let label = solution.label();
        if case.is_none() && io::stdin().is_terminal() {
            reporter.note(&format!("Running {label}. Type the input; {END_OF_INPUT} ends it."));
        } else if self.target.solutions.is_empty() {
            // The user has named no solution, and should see which one was chosen.
            reporter.note(&format!("Running {label}."));
        }
        let input = match &case {
            Some((case, files)) => UnjudgedInput::Case(case, &files.input),
            None => UnjudgedInput::Stdin,
        };
        let mut worker = Worker::new(judge.builder.session)?;
        let on_stdout = |bytes: &[u8]| reporter.report(Event::Stdout(bytes));
        let stderr = StderrTail::default();
        let on_stderr = |bytes: &[u8]| {
            reporter.report(Event::Stderr(bytes));
            stderr.push(bytes);
        };
        let mut run =
            run_unjudged(&mut worker, plan.problem, &built, input, &on_stdout, &on_stderr)?;
        reporter.report(Event::Ran(&run));

        let status = run.verdict.status();
        stderr.add_to(&mut run);
        let hint = explainer.explain_unjudged(plan, &mut worker, case.as_ref(), run);
        report_hint(context, judge, hint)?;
        Ok(status)
    }
}

fn open_debugger(
    context: &Context,
    judge: &Judge,
    plan: &Plan,
    solution: &Solution,
    debugger: &Debugger,
) -> Result<(), Halt> {
    let built = judge.build_solution(plan, solution)?;
    let (case, files) = first_case(judge, plan)?.ok_or_else(needs_one_case)?;
    let mut worker = Worker::new(judge.builder.session)?;
    let layout = CaseLayout::make(&mut worker, plan.problem, &built, case, &files.input)?;
    context.reporter.note(&format!(
        "Running {} on {} in {}. `run` starts it again, and `quit` leaves.",
        solution.label(),
        case.name,
        debugger.name()
    ));
    Ok(debugger.open(&built, &layout)?)
}

fn needs_one_case() -> Error {
    fault!(Usage, "--debugger needs one case, since the debugger itself reads the terminal")
        .next_step("name it with --case NAME")
}

/// If the plan has no case, stdin is the interactor's input.
fn run_with_interactor(
    context: &Context,
    judge: &Judge,
    plan: &Plan,
    solution: &Solution,
) -> Result<Status, Halt> {
    let explainer = Explainer::new(judge, solution);
    let tester = judge.prepare_without_reference(plan, solution)?;
    let mut worker = Worker::new(judge.builder.session)?;
    let unnamed = Case::unnamed();
    let (case, files) = match first_case(judge, plan)? {
        Some(named) => named,
        None => {
            let files = CaseFiles { input: worker.file("typed.in"), answer: Answer::None };
            write::spool(&mut UserStdin::open(), Path::new("the input"), &files.input)?;
            (&unnamed, files)
        }
    };
    let mut run = tester.grade_with_transcript(&mut worker, case, &files)?;
    context.reporter.report(Event::Ran(&run));

    explainer.add_quick_hint(&tester, case, &mut run);
    explainer.try_checked_build(&tester, &mut worker, case, &files, &mut run);
    report_hint(context, judge, run.hint)?;
    Ok(run.verdict.status())
}

/// The search for a hint ignores errors, so this is where a Ctrl-C during it takes effect.
fn report_hint(context: &Context, judge: &Judge, hint: Option<Hint>) -> Result<(), Error> {
    judge.builder.session.check_cancelled()?;
    if let Some(hint) = hint {
        report::hint::report(context.reporter, &hint);
    }
    Ok(())
}

fn first_case<'p>(judge: &Judge, plan: &Plan<'p>) -> Result<Option<(&'p Case, CaseFiles)>, Halt> {
    let Some((id, case)) = plan.each_case().next() else { return Ok(None) };
    Ok(Some((case, judge.files(plan)?[&id].clone())))
}
