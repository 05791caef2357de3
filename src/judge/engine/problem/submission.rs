//! A solution that comes with a problem, and what the problem says that it earns.

use super::{CaseId, Source};
use crate::engine::verdict::Verdict;

#[derive(Clone, Debug)]
pub struct Submission {
    /// Its path inside the folder of submissions.
    pub label: String,
    pub source: Source,
    /// The folder or the tag that it is filed under.
    pub filed_as: String,
    pub expectations: Vec<Expectation>,
    /// Whether it is filed as right on every case.
    pub is_accepted: bool,
    /// The cases on which its time sets a derived time limit.
    pub timed_cases: Vec<CaseId>,
    /// Whether its verdict is taken as settled once it has timed out twice.
    pub stops_when_slow: bool,
}

pub type Verdicts = Vec<Verdict>;

#[derive(Clone, Debug)]
pub enum Expectation {
    /// Every case gets a permitted verdict and, unless `required` is empty, one gets a required one.
    Cases {
        /// In words, with the cases that it covers. `None` is all of them.
        scope: Option<(String, Vec<CaseId>)>,
        permitted: Verdicts,
        required: Verdicts,
    },
    /// A group gets one of these verdicts.
    Group(String, Verdicts),
    /// The score of a group, or else the total, lies between two numbers.
    Score(Option<String>, f64, f64),
    /// The top group passes, with any score but this.
    Partial(Option<f64>),
    /// The checker says this on one of the cases.
    Message(Vec<CaseId>, String),
}

impl Submission {
    /// One that gets only permitted verdicts, and a required one at least once.
    pub fn new(
        label: String,
        source: Source,
        filed_as: &str,
        permitted: &[Verdict],
        required: &[Verdict],
    ) -> Submission {
        let (permitted, required) = (permitted.to_vec(), required.to_vec());
        Submission {
            label,
            source,
            filed_as: filed_as.to_string(),
            is_accepted: permitted == [Verdict::Accepted],
            expectations: vec![Expectation::Cases { scope: None, permitted, required }],
            timed_cases: Vec::new(),
            stops_when_slow: false,
        }
    }
}
