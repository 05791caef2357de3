//! A problem, whatever format it came in. These are only types: a loader in `package/` makes a
//! [`Problem`], and nothing changes it afterwards.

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
pub use submission::{Expectation, Submission};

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
    /// Only a problem that is scored has groups.
    pub groups: Option<Group>,
    pub graders: Vec<Grader>,
    /// Solutions that can give a missing answer, the most trusted first.
    pub references: Vec<Reference>,
    /// Called with `SEED SIZE`.
    pub generator: Option<Source>,
    pub validators: Vec<Validator>,
    pub submissions: Vec<Submission>,
    /// What the loader passed over.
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
    /// What the statement's placeholders stand for.
    pub statement_values: Vec<(String, String)>,
    /// Makes the statement's text plain Markdown, where the format has a dialect.
    pub statement_filter: Option<fn(&str) -> String>,
    /// Titled files that the statement shows, if not the sample cases themselves.
    pub samples: Vec<(String, PathBuf)>,
    pub folder: PathBuf,
    /// Where new cases go. A package has no such place, since it is never written to.
    pub cases_folder: Option<PathBuf>,
    /// The Java class that the online judge runs. `None` if it takes any.
    pub java_class: Option<String>,
    /// What the loader assumed where the package says nothing, for the first line of a report.
    pub assumptions: Vec<String>,
    /// The cases that a package should have and lacks, in words.
    pub missing_cases: Option<String>,
    /// Parts that only `verify` would have used, and why it cannot.
    pub unusable: Vec<String>,
}

/// The limits that a problem sets. A language and `--debug` may stretch them.
#[derive(Clone, Debug)]
pub struct ProblemLimits {
    pub time: TimeLimit,
    pub memory: Size,
    /// When it is not set, it depends on the answer.
    pub output: Option<Size>,
    /// By the extension of a language.
    pub time_factors: BTreeMap<String, f64>,
    /// The least time that the problem's own programs get.
    pub helper_time: Duration,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TimeLimit {
    Stated(Duration),
    /// The data says nothing, so this is our default.
    Assumed(Duration),
    /// The slowest run of the submissions that must not time out, multiplied and then rounded up.
    Derived {
        multiplier: f64,
        resolution: Duration,
    },
    /// What that came to on this machine.
    Measured(Duration),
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
    /// The exit statuses that mean yes.
    pub accepts_with: &'static [i32],
}

impl Problem {
    /// The reference for the solution that stands for the file `under_test`.
    pub fn reference_for(&self, under_test: Option<&Path>) -> Option<&Source> {
        let is_other = |it: &Reference| {
            !under_test.is_some_and(|origin| files::is_same_file(&it.source.origin, origin))
        };
        let found = self.references.iter().find(|it| it.may_be_solution || is_other(it));
        found.map(|reference| &reference.source)
    }

    pub fn listed_cases(&self) -> impl Iterator<Item = &Case> + Clone {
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

    /// Where a case stands among the chosen ones.
    pub fn place_of(&self, id: CaseId) -> Option<usize> {
        self.listed.iter().position(|&it| it == id)
    }

    /// The problem's own programs that judging runs.
    pub fn programs(&self) -> impl Iterator<Item = &Source> {
        let helpers = self.flow.helpers();
        let generators = self.cases.iter().filter_map(|case| match &case.input {
            CaseInput::Generated(source, _) => Some(&**source),
            CaseInput::File(_) => None,
        });
        let lacks_answers = self.cases.iter().any(|case| case.answer.is_none());
        let reference = self.reference_for(None).filter(|_| lacks_answers);
        helpers.into_iter().flatten().map(|it| &it.source).chain(generators).chain(reference)
    }

    /// The groups, if this run can give a score.
    pub fn scoring(&self) -> Option<&Group> {
        let is_whole = self.listed.len() == self.cases.len() && self.about.missing_cases.is_none();
        self.groups.as_ref().filter(|_| is_whole)
    }
}

impl TimeLimit {
    pub fn known(self) -> Option<Duration> {
        match self {
            TimeLimit::Stated(time) | TimeLimit::Assumed(time) | TimeLimit::Measured(time) => {
                Some(time)
            }
            TimeLimit::Derived { .. } => None,
        }
    }
}
