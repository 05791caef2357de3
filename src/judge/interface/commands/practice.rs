//! `dojang practice`: shows the learner's progress, gives a hint, or opens an attempt at a problem.
//! `attempt.rs` shows or judges the attempt.

use std::collections::HashMap;

use super::attempt::{refuse_if_sealed, Attempt};
use super::context::Context;
use super::subject::Subject;
use super::{load, watching, Call, RunOptions, Target};
use crate::engine::grade::Solution;
use crate::engine::package::Statement;
use crate::engine::problem::Problem;
use crate::engine::verdict::Status;
use crate::engine::workspace::{resolve, track};
use crate::features::practice::{next_to_try, Practice};
use crate::features::watch::WatchedProblems;
use crate::interface::report::{learning, Event};
use crate::support::error::{fault, shown, Result};
use crate::support::locale::worded;
use crate::support::process::Session;

pub struct PracticeCommand {
    pub problem: Option<String>,
    pub language: Option<String>,
    pub next: bool,
    pub hint: bool,
    pub restart: bool,
    pub options: RunOptions,
    pub watch: bool,
}

impl PracticeCommand {
    pub fn run(self, call: &Call) -> Result<Status> {
        let session = call.open_session()?;
        let context = Context::load(call)?;
        let practice = Practice::new(context.solutions()?);
        self.refuse_contradictions(call)?;
        let name = match &self.problem {
            Some(typed) => resolve::any_problem(context.solutions()?, typed)?,
            None if !self.next => return show_overview(&context, &practice),
            None => match practice.next_on_track()? {
                Some(name) => name.to_string(),
                None => {
                    call.reporter.note(context.locale.pick(
                        "You have solved the whole track.",
                        "트랙의 모든 문제를 풀었습니다.",
                    ));
                    return Ok(Status::Passed);
                }
            },
        };
        // The problem is loaded first, so that no attempt is created for a broken problem.
        let problem = load::settings_of(&context, &name)?;
        refuse_if_sealed(&problem)?;
        if self.hint {
            return show_hint(&context, &practice, &problem);
        }
        self.work_on_attempt(&context, &session, &practice, &problem)
    }

    /// Opens the learner's file, and then shows or judges it: once, or after each save.
    fn work_on_attempt(
        &self,
        context: &Context,
        session: &Session,
        practice: &Practice,
        problem: &Problem,
    ) -> Result<Status> {
        let name = problem.name.clone();
        let language = self.language.as_deref();
        let opened = practice.open_attempt(
            problem,
            language,
            self.restart,
            context.solutions()?,
            &context.languages,
        )?;
        for path in &opened.archived {
            let path = shown(path);
            context.reporter.note(&worded!(
                context.locale,
                "Kept the earlier attempt as {path}.",
                "이전 코드는 {path} 파일에 보관했습니다."
            ));
        }
        let no_options = Target::default();
        let subject = Subject::with_file(&no_options, &name, &opened.path);
        let judge_attempt = |context: &Context| {
            let judge = &context.judge(session, &self.options);
            let attempt = Attempt {
                context,
                judge,
                practice,
                subject: &subject,
                path: &opened.path,
                is_watched: self.watch,
            };
            attempt.show_or_judge(&self.options.plan)
        };
        if !self.watch {
            return judge_attempt(context);
        }
        let only_attempt =
            Target { solutions: vec![Solution::file(&opened.path)], ..Target::default() };
        let list = watching::watch_list(context, &only_attempt, WatchedProblems::Named(vec![name]));
        watching::repeat(context, session, &list, judge_attempt)
    }

    fn refuse_contradictions(&self, call: &Call) -> Result<()> {
        if self.hint && (self.restart || self.watch) {
            return Err(fault!(Usage, "--hint only gives a hint").next_step("ask for it by itself"));
        }
        if self.next && self.problem.is_some() {
            return Err(fault!(Usage, "--next chooses the problem").next_step("name none with it"));
        }
        let needs_problem = self.hint || self.restart || self.watch || self.language.is_some();
        if needs_problem && !self.next && self.problem.is_none() {
            return Err(fault!(
                Usage,
                "name the problem too, or let `{} practice --next` choose",
                call.dojang
            ));
        }
        Ok(())
    }
}

fn show_overview(context: &Context, practice: &Practice) -> Result<Status> {
    let Context { reporter, locale, .. } = *context;
    let overview = practice.overview()?;
    reporter
        .report(Event::Overview { problems: &overview, shows_stages: practice.may_show_stages() });

    let dojang = &context.call.dojang;
    let suggestion = |name| {
        worded!(locale, "Next: `{dojang} practice {name}`", "다음: `{dojang} practice {name}`")
    };
    match (next_to_try(&overview), practice.next_on_track()?) {
        // `--next` follows only the track, so it is not suggested for a problem of the user's own.
        (Some(name), _) if !track::has(name) => reporter.note(&suggestion(name)),
        (_, Some(name)) => {
            let mut next = suggestion(name) + locale.pick(", or --next", " 또는 --next");
            if overview.iter().all(|row| row.standing.started.is_none()) {
                next += locale.pick(
                    "; add --lang py, cpp or java to choose a language",
                    ". 언어는 --lang py, cpp, java로 고릅니다",
                );
            }
            reporter.note(&next);
        }
        (_, None) => {}
    }
    Ok(Status::Passed)
}

fn show_hint(context: &Context, practice: &Practice, problem: &Problem) -> Result<Status> {
    let Context { reporter, locale, .. } = *context;
    let hints = Statement::of(problem, &HashMap::new())?.hints;
    match practice.take_hint(&problem.name, hints.len())? {
        Some(index) => {
            let title = learning::hint_heading(index + 1, hints.len(), locale);
            reporter.report(Event::HintOpened { title: &title, markdown: &hints[index] });
        }
        None if hints.is_empty() => {
            reporter.note(locale.pick("This problem has no hints.", "이 문제에는 힌트가 없습니다."))
        }
        None => {
            let show = format!("{} show {} --editorial", context.call.dojang, problem.name);
            reporter.note(&worded!(
                locale,
                "No more hints. `{show}` has them all, and the rest.",
                "힌트가 더 없습니다. `{show}` 명령으로 해설 전체를 볼 수 있습니다."
            ));
        }
    }
    Ok(Status::Passed)
}
