//! A problem while it is being put together. A loader fills it, the user's settings override parts
//! of it, and [`Outline::finish`] checks it and makes it a [`Problem`].

mod flow;
mod overrides;
mod totals;

use std::path::Path;
use std::time::Duration;

pub use flow::FlowOutline;

use super::Settings;
use crate::engine::problem::{
    About, Case, CaseId, Grader, Group, Policy, Problem, ProblemLimits, Reference, Source,
    Submission, TimeLimit, Validator,
};
use crate::engine::shape::Shape;
use crate::engine::verdict::Verdict;
use crate::support::error::{shown, Error, Place, Result};

/// A field with the same name as a field of [`Problem`] has the same meaning.
pub struct Outline {
    pub about: About,
    pub policy: Policy,
    pub limits: ProblemLimits,
    pub flow: FlowOutline,
    pub cases: Vec<Case>,
    /// The cases that the user sees. `None` is all of them.
    pub listed: Option<Vec<CaseId>>,
    pub groups: Option<Group>,
    /// Whether the checker may give a case any score, so that a case's worth is only a default.
    pub checker_gives_scores: bool,
    pub graders: Vec<Grader>,
    pub solution_macros: Vec<String>,
    pub references: Vec<Reference>,
    pub generator: Option<Source>,
    pub validators: Vec<Validator>,
    pub shape: Option<Shape>,
    pub submissions: Vec<Submission>,
    pub warnings: Vec<String>,

    /// One error for each key in the package's files that the loader does not know. Such a key may
    /// stand for a rule that changes a verdict, so the package is refused unless the user says to
    /// ignore unknown keys.
    pub unknown_keys: Vec<Error>,
    ignores_unknown_keys: bool,
}

impl Outline {
    /// An empty problem of the user's own.
    pub fn new(folder: &Path) -> Outline {
        Outline {
            about: About {
                folder: folder.to_path_buf(),
                java_class: Some("Main".to_string()),
                ..About::default()
            },
            policy: Policy::OWN,
            limits: ProblemLimits {
                time: TimeLimit::Assumed(Settings::DEFAULT_TIME),
                memory: Settings::DEFAULT_MEMORY,
                output: None,
                time_factors: Default::default(),
                helper_time: Duration::ZERO,
            },
            flow: FlowOutline::new(),
            cases: Vec::new(),
            listed: None,
            groups: None,
            checker_gives_scores: false,
            graders: Vec::new(),
            solution_macros: Vec::new(),
            references: Vec::new(),
            generator: None,
            validators: Vec::new(),
            shape: None,
            submissions: Vec::new(),
            warnings: Vec::new(),
            unknown_keys: Vec::new(),
            ignores_unknown_keys: false,
        }
    }

    /// An empty problem that somebody has published.
    pub fn of_package(folder: &Path) -> Outline {
        Outline { policy: Policy::PACKAGE, ..Outline::new(folder) }
    }

    /// Adds cases of the user's own. They get the arguments of the last case so far, since a
    /// package's checker may need arguments.
    pub fn add_cases(&mut self, cases: Vec<Case>) {
        let arguments = self.cases.last().map(|case| case.arguments.clone()).unwrap_or_default();
        for case in cases {
            self.cases.push(Case { arguments: arguments.clone(), is_users: true, ..case });
        }
    }

    /// Adds a solution that must pass every case, and that gives the answers which are not stored.
    pub fn add_official_solution(&mut self, source: Source, filed_as: &str) {
        let label = source.place.clone();
        let submission =
            Submission::new(label, source.clone(), filed_as, &[Verdict::Accepted], &[]);
        self.submissions.push(submission);
        self.references.push(Reference::official(source));
    }

    /// Records which cases lack a file, and so were left out. There may be none.
    pub fn set_incomplete_cases(&mut self, names: &[String]) {
        self.about.missing_cases = match names {
            [] => None,
            [only] => Some(format!("the package lacks a file of the case {only}")),
            [first, ..] => {
                Some(format!("the package lacks files of {} cases, such as {first}", names.len()))
            }
        };
    }

    /// Lists only the cases whose names begin with `prefix`, and removes the prefix from their
    /// names. A case that is stored in the folder `prefix` counts too. `None` if there is no such case.
    pub fn narrowed_to(mut self, prefix: &str) -> Option<Outline> {
        let folder = self.about.folder.join(prefix);
        let mut listed = Vec::new();
        for (id, case) in self.cases.iter_mut().enumerate() {
            if let Some(rest) = case.name.strip_prefix(prefix) {
                case.name = rest.to_string();
                listed.push(id);
            } else if case.input_file().is_some_and(|path| path.starts_with(&folder)) {
                listed.push(id);
            }
        }
        if listed.is_empty() {
            return None;
        }
        self.listed = Some(listed);
        // The user has asked for the cases that are there, so missing ones matter only to a score.
        if self.groups.is_none() {
            self.about.missing_cases = None;
        }
        self.assume_time_limit_if_underivable();
        Some(self)
    }

    /// Falls back on the default time limit if none is stated and no submission can be timed.
    pub fn assume_time_limit_if_underivable(&mut self) {
        let is_timed = |submission: &Submission| !submission.timed_cases.is_empty();
        if self.limits.time.known().is_none() && !self.submissions.iter().any(is_timed) {
            self.limits.time = TimeLimit::Assumed(Settings::DEFAULT_TIME);
        }
    }

    /// Turns an error into a warning. `consequence` ends the warning, as in `it is ignored`.
    pub fn warn_instead_of_failing(&mut self, error: &Error, consequence: &str) {
        let Error::Fault(fault) = error else { return };
        let place = match &fault.place {
            Some(Place::Subject(path)) => format!("{} ", shown(path)),
            Some(Place::File(path)) => format!("{}: ", shown(path)),
            Some(Place::Line(path, line)) => format!("{}:{line}: ", shown(path)),
            None => String::new(),
        };
        self.warnings.push(format!("{place}{}; {consequence}", fault.cause));
    }

    /// Checks the outline as a whole, and turns it into a problem.
    pub fn finish(mut self, name: &str) -> Result<Problem> {
        self.check_unknown_keys()?;
        let flow = self.flow.finish()?;
        let all_cases = 0..self.cases.len();
        let mut problem = Problem {
            name: name.to_string(),
            about: self.about,
            policy: self.policy,
            limits: self.limits,
            flow,
            cases: self.cases,
            listed: self.listed.unwrap_or_else(|| all_cases.collect()),
            groups: self.groups,
            graders: self.graders,
            solution_macros: self.solution_macros,
            references: self.references,
            generator: self.generator,
            validators: self.validators,
            shape: self.shape,
            submissions: self.submissions,
            warnings: self.warnings,
            seal: None,
        };
        if let Some(top) = problem.groups_to_score(problem.listed.len()) {
            let folder = &problem.about.folder;
            totals::check_for_empty_groups(top).map_err(|error| error.in_file(folder))?;
            if !self.checker_gives_scores {
                let shortfall = totals::check_points(top).map_err(|error| error.in_file(folder))?;
                problem.warnings.extend(shortfall);
            }
        }
        Ok(problem)
    }

    fn check_unknown_keys(&mut self) -> Result<()> {
        for error in std::mem::take(&mut self.unknown_keys) {
            if !self.ignores_unknown_keys {
                return Err(offer_to_ignore(error));
            }
            self.warn_instead_of_failing(&error, "it is ignored");
        }
        Ok(())
    }
}

/// Adds `--ignore-unknown` to the next step of an unknown key's error.
fn offer_to_ignore(error: Error) -> Error {
    const OFFER: &str = "give --ignore-unknown to judge the package without that key";
    let Error::Fault(fault) = &error else { return error };
    let advice = match &fault.next_step {
        Some(advice) => format!("{advice} (or {OFFER})"),
        None => format!("if it changes no verdict, {OFFER}"),
    };
    error.next_step(advice)
}
