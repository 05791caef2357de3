//! A problem while it is being put together.

use std::path::Path;
use std::time::Duration;

use super::settings::Compare;
use super::Settings;
use crate::engine::problem::*;
use crate::support::error::{fault, Error, Result};

pub struct Outline {
    pub about: About,
    pub policy: Policy,
    pub limits: ProblemLimits,
    pub cases: Vec<Case>,
    /// If some cases are left out from the start, the rest.
    pub listed: Option<Vec<CaseId>>,
    pub groups: Option<Group>,
    pub graders: Vec<Grader>,
    pub references: Vec<Reference>,
    pub generator: Option<Source>,
    pub validators: Vec<Validator>,
    pub submissions: Vec<Submission>,
    pub warnings: Vec<String>,
    /// One error for each key in the package's files that the loader does not know. Such a key may
    /// stand for a rule that changes a verdict, so the package is refused unless the user says to
    /// ignore them.
    pub unknown_keys: Vec<Error>,
    ignores_unknown_keys: bool,

    // These become the flow.
    pub streams: Streams,
    pub comparison: Comparison,
    /// What `compare = "float"` means.
    pub tolerance: Tolerance,
    pub checker: Option<Source>,
    pub interactor: Option<Source>,
    pub is_interactive: bool,
    pub protocol: Option<Protocol>,
    pub passes: Option<usize>,
}

impl Outline {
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
            cases: Vec::new(),
            listed: None,
            groups: None,
            graders: Vec::new(),
            references: Vec::new(),
            generator: None,
            validators: Vec::new(),
            submissions: Vec::new(),
            warnings: Vec::new(),
            unknown_keys: Vec::new(),
            ignores_unknown_keys: false,
            streams: Streams::default(),
            comparison: Comparison::by(Mode::Lines),
            tolerance: Tolerance::both(1e-6),
            checker: None,
            interactor: None,
            is_interactive: false,
            protocol: None,
            passes: None,
        }
    }

    /// A package's checker is told of the user's own cases what it is told of its last.
    pub fn add_cases(&mut self, cases: Vec<Case>) {
        let usual = self.cases.last().map(|case| case.arguments.clone()).unwrap_or_default();
        self.cases.extend(cases.into_iter().map(|case| Case {
            arguments: usual.clone(),
            is_users: true,
            ..case
        }));
    }

    /// Keeps to the cases whose names begin so, if there are any, and names them by the rest.
    pub fn narrowed_to(mut self, prefix: &str) -> Option<Outline> {
        let mut chosen = Vec::new();
        for (id, case) in self.cases.iter_mut().enumerate() {
            if let Some(rest) = case.name.strip_prefix(prefix) {
                case.name = rest.to_string();
                chosen.push(id);
            }
        }
        // The user has asked for the cases that are there.
        self.about.missing_cases = self.about.missing_cases.filter(|_| self.groups.is_some());
        let is_timed = self.submissions.iter().any(|it| !it.timed_cases.is_empty());
        if self.limits.time.known().is_none() && !is_timed {
            self.limits.time = TimeLimit::Assumed(Settings::DEFAULT_TIME);
        }
        (!chosen.is_empty()).then_some(Outline { listed: Some(chosen), ..self })
    }

    /// Only what the settings mention is changed.
    pub fn apply(&mut self, settings: &Settings) {
        fn set<T: Clone>(field: &mut Option<T>, value: &Option<T>) {
            *field = value.clone().or(field.take());
        }
        set(&mut self.about.title, &settings.title);
        set(&mut self.about.url, &settings.url);
        if let Some(class) = &settings.java_class {
            self.about.java_class = Some(class.clone()).filter(|class| class != "*");
        }
        self.limits.time = settings.time_limit.map_or(self.limits.time, TimeLimit::Stated);
        self.limits.memory = settings.memory_limit.unwrap_or(self.limits.memory);
        set(&mut self.limits.output, &settings.output_limit);
        set(&mut self.streams.input_file, &settings.input_file);
        set(&mut self.streams.output_file, &settings.output_file);
        set(&mut self.protocol, &settings.protocol);
        set(&mut self.passes, &settings.passes);
        self.is_interactive = settings.interactive.unwrap_or(self.is_interactive);
        self.ignores_unknown_keys = settings.ignore_unknown.unwrap_or(self.ignores_unknown_keys);
        self.apply_comparison(settings);
    }

    /// A tolerance chooses `float`, unless the same settings name another comparison.
    fn apply_comparison(&mut self, settings: &Settings) {
        self.tolerance = settings.tolerance.map_or(self.tolerance, Tolerance::both);
        let implied = settings.tolerance.map(|_| Compare::Float);
        let choice = settings.compare.or(implied).or(settings.default_compare);
        let of_cases = self.cases.iter_mut().filter_map(|case| case.comparison.as_mut());
        for comparison in of_cases.chain([&mut self.comparison]) {
            (comparison.mode, comparison.tolerance) = match choice {
                Some(Compare::Float) => (Mode::Tokens, Some(self.tolerance)),
                Some(Compare::Text(mode)) => (mode, None),
                None => (comparison.mode, comparison.tolerance),
            };
            comparison.ignore_case = settings.ignore_case.unwrap_or(comparison.ignore_case);
        }
        let rival = match choice {
            _ if self.checker.is_some() => Some("the checker decides"),
            Some(Compare::Text(_)) => Some("`compare` is set too; remove that line"),
            _ => None,
        };
        if let Some(rival) = rival.filter(|_| settings.tolerance.is_some()) {
            self.warnings.push(format!("the tolerance has no effect, since {rival}"));
        }
    }

    /// The command line can also name programs.
    pub fn apply_options(&mut self, options: &Settings) {
        let source = |path: &Option<_>| path.as_deref().map(Source::file);
        if self.about.format.is_some() {
            // A package's protocol and arguments go with its own programs.
            if options.checker.is_some() || options.interactor.is_some() {
                (self.protocol, self.passes) = (None, None);
            } else if options.compare.is_some() && self.interactor.is_none() {
                (self.checker, self.passes) = (None, None);
            }
        }
        self.checker = source(&options.checker).or(self.checker.take());
        self.interactor = source(&options.interactor).or(self.interactor.take());
        self.generator = source(&options.generator).or(self.generator.take());
        if let Some(source) = source(&options.reference) {
            self.references = vec![Reference { source, is_declared: true, may_be_solution: true }];
        }
        self.apply(options);
    }

    pub fn finish(self, name: &str) -> Result<Problem> {
        if !self.ignores_unknown_keys {
            if let Some(error) = self.unknown_keys.first() {
                return Err(error.clone());
            }
        }
        let flow = self.flow()?;
        let listed = self.listed.clone().unwrap_or_else(|| (0..self.cases.len()).collect());
        let Outline { about, limits, cases, groups, graders, references, .. } = self;
        let Outline { generator, validators, submissions, warnings, .. } = self;
        Ok(Problem {
            name: name.to_string(),
            about,
            limits,
            flow,
            cases,
            listed,
            policy: self.policy,
            groups,
            graders,
            references,
            generator,
            validators,
            submissions,
            warnings,
        })
    }

    fn flow(&self) -> Result<Flow> {
        let wants_passes = self.passes.is_some_and(|passes| passes > 1);
        let protocol =
            self.protocol.or(wants_passes.then_some(Protocol::Kattis)).unwrap_or_default();
        let helper = |source: &Option<Source>| {
            source.clone().map(|source| Helper {
                source,
                protocol,
                passes: self.passes.unwrap_or(2),
            })
        };
        let (checker, interactor) = (helper(&self.checker), helper(&self.interactor));
        let can_ask = protocol == Protocol::Kattis && (checker.is_some() || interactor.is_some());
        if wants_passes && !can_ask {
            return Err(fault!(
                "several passes need a checker or an interactor with protocol = \"kattis\", which \
                 asks for the next by writing nextpass.in"
            ));
        }
        Ok(match (interactor, checker) {
            (Some(_), _) if protocol == Protocol::Cms => {
                return Err(fault!(
                "protocol = \"cms\" is only for a checker; an interactor needs testlib or kattis"
            ))
            }
            // A Kattis interactor leaves no file for a checker to judge.
            (Some(interactor), checker) => {
                Flow::Interactive(interactor, checker.filter(|_| protocol != Protocol::Kattis))
            }
            (None, _) if self.is_interactive => Flow::LacksInteractor,
            (None, checker) => {
                let check = checker.map_or(Check::Compare(self.comparison), Check::Program);
                Flow::Batch(self.streams.clone(), check)
            }
        })
    }
}
