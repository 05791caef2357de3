//! A problem, whatever format it came in. A loader in `package/` makes a [`Problem`], and
//! nothing changes it afterwards. What depends on one run is in the run's `Plan`.

mod about;
mod case;
mod flow;
mod group;
mod limits;
mod policy;
mod reference;
mod seal;
mod source;
mod submission;
mod validator;

use std::collections::HashSet;
use std::path::Path;

pub use about::{About, SampleFile, SamplePart, SampleTitle, Translation};
pub use case::{Arguments, Case, CaseId, CaseInput, FramedInput, WrittenFile};
pub use flow::{
    Channel, Check, Comparison, Flow, Helper, Manager, Mode, Protocol, SecondRun, Streams,
    Tolerance, Wiring,
};
pub use group::{Aggregation, Group, Member, PassRule};
pub use limits::{ProblemLimits, TimeLimit};
pub use policy::Policy;
pub use reference::Reference;
pub use seal::{OwnFiles, Seal, SealTerms};
pub use source::{Content, Grader, Merged, Origin, Part, Source, Standard};
pub use submission::{CaseScope, Expectation, Submission};
pub use validator::{Validator, ValidatorCalling};

use crate::engine::shape::Shape;
use crate::support::disk::files;
use crate::support::error::{fault, Result};
use crate::support::words::suggest;

#[derive(Clone, Debug)]
pub struct Problem {
    pub name: String,
    pub about: About,
    pub policy: Policy,
    pub limits: ProblemLimits,
    pub flow: Flow,
    pub cases: Vec<Case>,
    /// The cases that are run and shown. These are all the cases, unless the user named one folder
    /// of a package or a folder of other cases. The unlisted cases are kept because a derived time
    /// limit is measured on them.
    pub listed: Vec<CaseId>,
    /// The top group, which holds all the others. Only a problem that is scored has one.
    pub groups: Option<Group>,
    pub graders: Vec<Grader>,
    /// The macros that are defined for every solution in C or C++, such as `EVAL`.
    pub solution_macros: Vec<String>,
    /// Solutions that can give a missing answer, the most trusted first.
    pub references: Vec<Reference>,
    /// Prints one random input when it is called with `SEED SIZE`.
    pub generator: Option<Source>,
    pub validators: Vec<Validator>,
    /// The description of the input that the user has written. A guess is never put here.
    pub shape: Option<Shape>,
    pub submissions: Vec<Submission>,
    /// Sentences for the user about the files and keys that the loader ignored.
    pub warnings: Vec<String>,
    /// Set while a contest with this problem runs. The other fields then hold no secret.
    pub seal: Option<Box<Seal>>,
}

impl Problem {
    /// The most trusted reference that may give the answers for the solution in `under_test`.
    pub fn reference_for(&self, under_test: Option<&Path>) -> Option<&Source> {
        for reference in &self.references {
            let origin = &reference.source.origin;
            let is_under_test = under_test.is_some_and(|path| files::is_same_file(origin, path));
            if reference.may_be_solution || !is_under_test {
                return Some(&reference.source);
            }
        }
        None
    }

    /// The extensions of the only languages that a solution may be in, if its graders limit them.
    pub fn required_languages(&self) -> Vec<&str> {
        if !self.graders.iter().any(|grader| grader.is_required) {
            return Vec::new();
        }
        let mut extensions = Vec::new();
        for grader in &self.graders {
            match &grader.language {
                Some(extension) => extensions.push(extension.as_str()),
                None => return Vec::new(),
            }
        }
        extensions
    }

    /// Whether a solution is only a part of a program, for a grader that came in a package.
    pub fn needs_packaged_grader(&self) -> bool {
        self.about.format.is_some() && !self.required_languages().is_empty()
    }

    /// The wanted language, unless the problem has no grader for it. C++ is then preferred.
    pub fn possible_language<'a>(&'a self, wanted: &'a str) -> &'a str {
        let required = self.required_languages();
        if required.is_empty() || required.contains(&wanted) {
            wanted
        } else if required.contains(&"cpp") {
            "cpp"
        } else {
            required[0]
        }
    }

    pub fn listed_cases(&self) -> impl Iterator<Item = &Case> {
        self.listed.iter().map(|&id| &self.cases[id])
    }

    /// The listed cases that have these names, in the problem's order. No names mean all of them.
    pub fn cases_named(&self, names: &[String]) -> Result<Vec<CaseId>> {
        let mut ids = self.listed.clone();
        if !names.is_empty() {
            let mut named = HashSet::new();
            for name in names {
                named.insert(self.find_case(name)?);
            }
            ids.retain(|id| named.contains(id));
        }
        Ok(ids)
    }

    /// Tries the full name first, then the path of the input file, and then the last parts of the
    /// name. So `data/secret/1`, `secret/1.in` and `secret/1` all find the same case.
    fn find_case(&self, name: &str) -> Result<CaseId> {
        let ending = format!("/{name}");
        let has_input_file =
            |case: &Case| case.input_file().is_some_and(|path| path.ends_with(name));
        let found = self
            .first_listed(|case| case.name == name)
            .or_else(|| self.first_listed(has_input_file))
            .or_else(|| self.first_listed(|case| case.name.ends_with(&ending)));
        if let Some(id) = found {
            return Ok(id);
        }
        let known: Vec<&String> = self.listed_cases().map(|case| &case.name).collect();
        Err(fault!(Usage, "there is no case \"{name}\"").next_step(suggest(name, &known)))
    }

    fn first_listed(&self, matches: impl Fn(&Case) -> bool) -> Option<CaseId> {
        self.listed.iter().copied().find(|&id| matches(&self.cases[id]))
    }

    /// The rules for an input that is none of the cases, such as a generated one: those of the last
    /// case that has rules of its own.
    pub fn case_for_new_inputs(&self) -> Case {
        let has_own_rules =
            |case: &&Case| case.comparison.is_some() || case.arguments != Arguments::default();
        let mut case = Case::unnamed();
        if let Some(model) = self.whole().cases.iter().rfind(has_own_rules) {
            case.arguments = model.arguments.clone();
            case.comparison = model.comparison;
        }
        case
    }

    /// The top group, if a run of `cases_run` cases can be scored. A run is scored only if it
    /// covers every case and the package lacks none.
    pub fn groups_to_score(&self, cases_run: usize) -> Option<&Group> {
        if cases_run < self.cases.len() || self.about.missing_cases.is_some() {
            return None;
        }
        self.groups.as_ref()
    }

    /// Whether it states no time limit, and has no submission to derive one from.
    pub fn lacks_time_limit(&self) -> bool {
        let mut submissions = self.whole().submissions.iter();
        let has_timed_submission = submissions.any(|submission| !submission.timed_cases.is_empty());
        self.limits.time.known().is_none() && !has_timed_submission
    }

    /// The problem's own programs that judging runs. A program may be listed more than once.
    pub fn programs(&self) -> Vec<&Source> {
        let mut programs = Vec::new();
        programs.extend(self.flow.interactor());
        programs.extend(self.flow.checker().map(|checker| &checker.source));
        programs.extend(self.cases.iter().filter_map(Case::generator));
        if self.cases.iter().any(|case| case.answer.is_none()) {
            programs.extend(self.reference_for(None));
        }
        programs
    }
}
