//! What only running a package's own submissions can tell: its time limit, and whether the judge
//! has understood its rules.
//!
//! Both take long, so each is kept in the cache as a [`Calibration`].

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::{CaseResult, Halt, Judge, Observer, Plan, Progress, Solution, StopRule, Unobserved};
use crate::engine::build::{Builder, Role};
use crate::engine::data::CaseCache;
use crate::engine::problem::{CaseInput, Content, Problem, Source, Submission};
use crate::engine::verdict::Verdict;
use crate::support::disk::cache::{self, Digest};
use crate::support::disk::write::Draft;
use crate::support::error::{fault, Result};
use crate::support::process::on_all_cores;

impl Judge<'_> {
    /// The most CPU time that any submission which must not time out takes on one case.
    pub(super) fn slowest_submission(&self, problem: &Problem) -> Result<Duration> {
        let submissions = self.timed_submissions(problem);
        let mut plan = Plan::with_ample_time(problem, Vec::new());
        // Only times count here, and a checker can take longer than all the runs together.
        plan.runs_checker = false;

        let calibration = Calibration::new(self, "times", &plan, &submissions)?;
        if let Some(micros) = calibration.read().and_then(|text| text.parse().ok()) {
            return Ok(Duration::from_micros(micros));
        }
        let slowest = self.quiet().measure(plan.clone(), &submissions)?;
        calibration.write(&slowest.as_micros().to_string())?;
        Ok(slowest)
    }

    /// Rules that were only inferred are trusted once the package's own solution passes by them.
    pub(super) fn confirm_inferred_rules(&self, problem: &Problem) -> Result<()> {
        let Some(own) = problem.submissions.first() else { return Ok(()) };
        let mut plan = Plan::with_ample_time(problem, (0..problem.cases.len()).collect());
        plan.stop_rule = StopRule::AtFirstFailure;

        let submissions = [own];
        let calibration = Calibration::new(self, "understood", &plan, &submissions)?;
        if calibration.read().is_some() {
            return Ok(());
        }
        let outcome = self.quiet().test(&plan, &Solution::from(own.source.clone()), &Unobserved)?;
        let name = &problem.name;
        if let Some(halt) = outcome.halt.clone() {
            return Err(halt.into_error());
        }
        if let Some(case) = outcome.first_failure() {
            let error = fault!(
                Unsupported,
                "{name} is not understood: its own solution {} gets {} on {}, so it needs rules \
                 that its files do not show",
                own.label,
                case.verdict.code(),
                case.name
            );
            return Err(error.with_output(&case.message));
        }
        calibration.write("confirmed")
    }

    /// The submissions that set the time limit and can run here. Those in a language that is slower
    /// here than in the contest count only if no accepted one is in another language.
    fn timed_submissions<'p>(&self, problem: &'p Problem) -> Vec<&'p Submission> {
        let mut timed = Vec::new();
        let mut slower_here = Vec::new();
        for submission in &problem.submissions {
            let source = &submission.source;
            if submission.timed_cases.is_empty()
                || self.builder.reason_it_cannot_run(source).is_some()
            {
                continue;
            }
            let language = self.builder.languages.of(source);
            if language.is_ok_and(|language| language.rules.is_slower_here(&language.run)) {
                slower_here.push(submission);
            } else {
                timed.push(submission);
            }
        }
        if !timed.iter().any(|submission| submission.is_accepted) {
            timed.extend(slower_here);
        }
        timed
    }

    fn measure(&self, mut plan: Plan, submissions: &[&Submission]) -> Result<Duration> {
        let sources: Vec<&Source> = submissions.iter().map(|timed| &timed.source).collect();
        self.build_ahead(&plan, &sources);

        let mut slowest = None;
        let mut first_halt = None;
        let mut first_message = None;
        for submission in submissions {
            (self.progress)(Progress::Timing(&submission.label));
            plan.cases.clone_from(&submission.timed_cases);
            let solution = Solution::from(submission.source.clone());
            let outcome = self.test(&plan, &solution, &StopAtTimeout)?;
            for case in &outcome.cases {
                if matches!(case.verdict, Verdict::TimeLimit | Verdict::JudgeError) {
                    first_message.get_or_insert_with(|| case.message.clone());
                } else {
                    slowest = slowest.max(Some(case.usage.cpu));
                }
            }
            first_halt = first_halt.or(outcome.halt);
        }
        if let Some(slowest) = slowest {
            return Ok(slowest);
        }
        let trouble = match first_halt {
            Some(Halt::DidNotCompile(compiler_output)) => compiler_output,
            // No time limit that the user could give would mend this.
            Some(halt) => return Err(halt.into_error()),
            None => first_message.unwrap_or_default(),
        };
        let error = fault!(
            Unsupported,
            "{} states no time limit, and has no accepted submission that runs here to work one \
             out from",
            plan.problem.name
        );
        Err(error.next_step("give --time-limit SECONDS").with_output(trouble))
    }

    /// A judge that shows neither the cases nor the warnings of a package's own solutions.
    fn quiet(&self) -> Judge<'_> {
        let progress = |progress: Progress| match progress {
            Progress::Warnings(_) | Progress::Running { .. } => {}
            other => (self.progress)(other),
        };
        Judge {
            builder: self.builder.clone(),
            case_cache: CaseCache::new(false),
            progress: Box::new(progress),
            jobs: self.jobs,
        }
    }
}

struct StopAtTimeout;

impl Observer for StopAtTimeout {
    fn should_stop(&self, results: &[CaseResult]) -> bool {
        results.last().is_some_and(|case| case.verdict == Verdict::TimeLimit)
    }
}

/// One result in the cache, which holds until a case, a program or a language's command changes.
///
/// The file is named after what can be known without building. Its first line is the result. Each
/// further line is the fingerprint of one program that took part, or [`DID_NOT_BUILD`].
struct Calibration<'a> {
    path: PathBuf,
    /// This judge never rebuilds, since it only asks for fingerprints.
    judge: Judge<'a>,
    is_rebuilding: bool,
    plan: &'a Plan<'a>,
    programs: Vec<Participant<'a>>,
}

/// A failed build is not cached, so such a program is not built again just to check on it.
const DID_NOT_BUILD: &str = "-";

#[derive(PartialEq)]
enum Participant<'a> {
    Submission(&'a Source),
    Tool(Role, &'a Source),
}

impl<'a> Calibration<'a> {
    fn new(
        judge: &'a Judge,
        cache_folder: &str,
        plan: &'a Plan,
        submissions: &[&'a Submission],
    ) -> Result<Calibration<'a>> {
        let problem = plan.problem;
        let mut programs = Vec::new();
        let mut key = Digest::of(format!("{:?}", problem.flow));
        for submission in submissions {
            programs.push(Participant::Submission(&submission.source));
            key = key.and(source_key(judge, &submission.source)).and(&submission.timed_cases);
        }
        if let Some(interactor) = problem.flow.interactor() {
            programs.push(Participant::Tool(Role::Interactor, &interactor.source));
            key = key.and(source_key(judge, &interactor.source));
        }
        if let (Some(checker), true) = (problem.flow.checker(), plan.runs_checker) {
            programs.push(Participant::Tool(Role::Checker, &checker.source));
            key = key.and(source_key(judge, &checker.source));
        }
        // The user's own cases are not timed, so adding one changes nothing.
        for case in problem.cases.iter().filter(|case| !case.is_users || plan.runs_checker) {
            key = key.and(&case.arguments).and(case.answer.as_deref().map(file_key));
            match &case.input {
                CaseInput::File(path) => key = key.and(file_key(path)),
                CaseInput::Generated(source, arguments) => {
                    key = key.and(arguments);
                    let generator = Participant::Tool(Role::Generator, source);
                    if !programs.contains(&generator) {
                        programs.push(generator);
                    }
                }
            }
        }
        Ok(Calibration {
            path: cache::folder(cache_folder)?.join(key.to_hex()),
            judge: Judge {
                builder: Builder { rebuild: false, ..judge.builder.clone() },
                ..judge.quiet()
            },
            is_rebuilding: judge.builder.rebuild,
            plan,
            programs,
        })
    }

    /// The result, if there is one and every program is as it was.
    fn read(&self) -> Option<String> {
        if self.is_rebuilding {
            return None;
        }
        let text = fs::read_to_string(&self.path).ok()?;
        let mut lines = text.lines();
        let result = lines.next()?;
        let recorded: Vec<(&Participant, &str)> = self.programs.iter().zip(lines).collect();
        let unchanged = on_all_cores(&recorded, |&(program, fingerprint)| {
            fingerprint == DID_NOT_BUILD || fingerprint == self.fingerprint(program)
        });
        if recorded.len() < self.programs.len() || unchanged.contains(&false) {
            return None;
        }
        Some(result.to_string())
    }

    fn write(&self, result: &str) -> Result<()> {
        let fingerprints = on_all_cores(&self.programs, |program| self.fingerprint(program));
        // A build that was cancelled must not be recorded as one that failed.
        self.judge.builder.session.check_cancelled()?;
        let text = format!("{result}\n{}\n", fingerprints.join("\n"));
        let draft = Draft::of(&self.path, text.as_bytes()).map_err(cache::advise)?;
        draft.replace(&self.path).map_err(cache::advise)
    }

    fn fingerprint(&self, program: &Participant) -> String {
        let built = match *program {
            Participant::Submission(source) => {
                self.judge.build_source(self.plan, source).map(|built| built.fingerprint)
            }
            Participant::Tool(role, source) => {
                self.judge.build_tool(self.plan, role, source).map(|tool| tool.fingerprint())
            }
        };
        match built {
            Ok(fingerprint) => Digest::of(fingerprint).to_hex(),
            Err(_) => DID_NOT_BUILD.to_string(),
        }
    }
}

/// Stands for a program's files and for its language's commands.
fn source_key(judge: &Judge, source: &Source) -> String {
    let mut key = Digest::of(file_key(&source.main));
    for part in source.linked.iter().chain(&source.runtime_files) {
        if let Content::File(path) = &part.content {
            key = key.and(file_key(path));
        }
    }
    if let Ok(language) = judge.builder.languages.of(source) {
        key = key.and(&language.build).and(&language.flags).and(&language.run);
    }
    key.to_hex()
}

/// Stands for a file's path, size and date.
fn file_key(path: &Path) -> String {
    let mut key = Digest::of(path);
    if let Ok(metadata) = path.metadata() {
        key = key.and(metadata.len()).and(metadata.modified().ok());
    }
    key.to_hex()
}
