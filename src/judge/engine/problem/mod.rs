//! A problem, whatever format it came in. A loader in `package/` makes a [`Problem`], and
//! nothing changes it afterwards. What depends on one run is in the run's `Plan`.

mod case;
mod flow;
mod group;
mod policy;
mod source;
mod submission;

use std::collections::{BTreeMap, HashSet};
use std::path::{Path, PathBuf};
use std::time::Duration;

pub use case::{Arguments, Case, CaseId, CaseInput};
pub use flow::{Check, Comparison, Flow, Helper, Mode, Protocol, Streams, Tolerance};
pub use group::{Aggregation, Group, Member, PassRule};
pub use policy::Policy;
pub use source::{Content, Grader, Merged, Origin, Part, Source, Standard};
pub use submission::{CaseScope, Expectation, Submission};

use crate::support::disk::files;
use crate::support::error::{fault, Result};
use crate::support::limits::Size;
use crate::support::words::suggest;

#[derive(Clone, Debug)]
pub struct Problem {
    pub name: String,
    pub about: About,
    pub policy: Policy,
    pub limits: ProblemLimits,
    pub flow: Flow,
    pub cases: Vec<Case>,
    /// The cases that the user sees: all of them, unless the user pointed at one folder of a package
    /// or at other cases. The rest are kept, since a derived time limit comes from them.
    pub listed: Vec<CaseId>,
    /// The top group, which holds all the others. Only a problem that is scored has one.
    pub groups: Option<Group>,
    pub graders: Vec<Grader>,
    /// Solutions that can give a missing answer, the most trusted first.
    pub references: Vec<Reference>,
    /// Prints one random input when it is called with `SEED SIZE`.
    pub generator: Option<Source>,
    pub validators: Vec<Validator>,
    pub submissions: Vec<Submission>,
    /// Says which files and keys the loader passed over.
    pub warnings: Vec<String>,
}

/// What describes a problem, and decides no verdict.
#[derive(Clone, Debug, Default)]
pub struct About {
    /// The format's name, unless it is our own. It is only for showing: see [`Policy`].
    pub format: Option<&'static str>,
    pub title: Option<String>,
    pub url: Option<String>,
    pub statement: Option<PathBuf>,
    /// Each placeholder in the statement, with the text that it stands for.
    pub statement_values: Vec<(String, String)>,
    /// Makes the statement's text plain Markdown, where the format has a dialect.
    pub statement_filter: Option<fn(&str) -> String>,
    /// The files that the statement shows in place of the sample cases. If this is empty, the
    /// statement shows the sample cases.
    pub samples: Vec<SampleFile>,
    pub folder: PathBuf,
    /// Where new cases go. A package has no such place, since it is never written to.
    pub cases_folder: Option<PathBuf>,
    /// The Java class that the online judge runs. `None` if it takes any.
    pub java_class: Option<String>,
    /// What the loader assumed where the package says nothing, for the first line of a report.
    pub assumptions: Vec<String>,
    /// Says which cases a package should have and lacks.
    pub missing_cases: Option<String>,
    /// Says which submissions and validators cannot be used, and why. Only `verify` shows this.
    pub unusable: Vec<String>,
}

/// One file that a statement shows as part of a sample.
#[derive(Clone, Debug)]
pub struct SampleFile {
    /// The heading above the file's text, such as `example 01, input`.
    pub title: String,
    pub path: PathBuf,
}

/// The limits that a problem sets. A language and `--debug` may stretch them.
#[derive(Clone, Debug)]
pub struct ProblemLimits {
    pub time: TimeLimit,
    pub memory: Size,
    /// With none, an output may have 64 MiB, or twice the size of its answer.
    pub output: Option<Size>,
    /// How many times as long a language may take, by its extension.
    pub time_factors: BTreeMap<String, f64>,
    /// The least time that the problem's own programs get.
    pub helper_time: Duration,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TimeLimit {
    Stated(Duration),
    /// The data says nothing, so this is our default.
    Assumed(Duration),
    /// It is to be measured on this machine: the slowest run of the submissions that must not time
    /// out, multiplied, and then rounded up to a multiple of the resolution.
    Derived {
        multiplier: f64,
        resolution: Duration,
    },
}

#[derive(Clone, Debug)]
pub struct Reference {
    pub source: Source,
    /// Whether it was named as the reference, and is not just a solution that can be trusted.
    pub is_declared: bool,
    /// Whether it gives the answers even when it is the solution being judged.
    pub may_be_solution: bool,
}

/// Says whether an input is legal.
#[derive(Clone, Debug)]
pub struct Validator {
    pub source: Source,
    /// The exit statuses by which it says that an input is legal.
    pub accepts_with: &'static [i32],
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

    pub fn listed_cases(&self) -> impl Iterator<Item = &Case> {
        self.listed.iter().map(|&id| &self.cases[id])
    }

    /// The listed cases that have these names, in the problem's order. No names mean all of them.
    pub fn cases_named(&self, names: &[String]) -> Result<Vec<CaseId>> {
        let mut ids = self.listed.clone();
        if !names.is_empty() {
            let named = names.iter().map(|name| self.find_case(name));
            let named = named.collect::<Result<HashSet<CaseId>>>()?;
            ids.retain(|id| named.contains(id));
        }
        Ok(ids)
    }

    /// A case can also be named by its input file, or by the end of its name.
    fn find_case(&self, name: &str) -> Result<CaseId> {
        let ending = format!("/{name}");
        let rules: [&dyn Fn(&Case) -> bool; 3] = [
            &|case| case.name == name,
            &|case| case.input_file().is_some_and(|path| path.ends_with(name)),
            &|case| case.name.ends_with(&ending),
        ];
        for matches in rules {
            if let Some(&id) = self.listed.iter().find(|&&id| matches(&self.cases[id])) {
                return Ok(id);
            }
        }
        let known: Vec<&String> = self.listed_cases().map(|case| &case.name).collect();
        Err(fault!(Usage, "there is no case \"{name}\"").next_step(suggest(name, &known)))
    }

    /// The top group, if a run of so many cases can give a score. Such a run leaves no case out.
    pub fn groups_to_score(&self, cases_run: usize) -> Option<&Group> {
        if cases_run < self.cases.len() || self.about.missing_cases.is_some() {
            return None;
        }
        self.groups.as_ref()
    }

    /// The problem's own programs that judging runs. One may be in the list more than once.
    pub fn programs(&self) -> Vec<&Source> {
        let mut programs = Vec::new();
        for helper in [self.flow.interactor(), self.flow.checker()].into_iter().flatten() {
            programs.push(&helper.source);
        }
        for case in &self.cases {
            if let CaseInput::Generated(generator, _) = &case.input {
                programs.push(generator);
            }
        }
        if self.cases.iter().any(|case| case.answer.is_none()) {
            programs.extend(self.reference_for(None));
        }
        programs
    }
}

impl TimeLimit {
    /// The limit, unless it is derived.
    pub fn known(self) -> Option<Duration> {
        match self {
            TimeLimit::Stated(time) | TimeLimit::Assumed(time) => Some(time),
            TimeLimit::Derived { .. } => None,
        }
    }
}
