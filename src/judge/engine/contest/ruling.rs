//! The result of one submission, and its fields in a line of a record or of the leader's results.

use crate::engine::verdict::Verdict;
use crate::support::formats::json::Json;

/// How far a sum of scores may be from its exact value.
const SCORE_NOISE: f64 = 1e-6;
/// A record may be anybody's, and a sum of its scores must stay finite.
const LARGEST_SCORE: f64 = 1e30;

/// All that a contest tells of a submission.
#[derive(Clone, Debug, PartialEq)]
pub struct Ruling {
    pub verdict: Verdict,
    /// The parts whose sum is the score. There are none unless the problem was scored.
    pub subtasks: Vec<SubtaskScore>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct SubtaskScore {
    pub name: String,
    /// `None` if it was not run, since it needs another that failed.
    pub verdict: Option<Verdict>,
    pub score: f64,
    pub max_score: Option<f64>,
}

impl Ruling {
    pub fn score(&self) -> f64 {
        self.subtasks.iter().map(|subtask| subtask.score).sum()
    }

    /// Whether a score is all that the problem gives. `None` if the problem has no such score.
    pub fn is_full_score(&self, score: f64) -> Option<bool> {
        let most = self.max_score().filter(|&most| most > 0.0)?;
        Some(score >= most - SCORE_NOISE)
    }

    /// `None` if some subtask's score has no bound.
    pub fn max_score(&self) -> Option<f64> {
        self.subtasks.iter().map(|subtask| subtask.max_score).sum()
    }
}

pub(super) fn ruling_fields(ruling: &Ruling) -> Vec<(&'static str, Json)> {
    let mut fields = vec![("verdict", ruling.verdict.code().into())];
    if !ruling.subtasks.is_empty() {
        fields.push(("subtasks", ruling.subtasks.iter().map(subtask_to_json).collect()));
    }
    fields
}

pub(super) fn ruling_in(line: &Json) -> Option<Ruling> {
    let mut subtasks = Vec::new();
    for subtask in line.get("subtasks").items() {
        subtasks.push(SubtaskScore {
            name: subtask.get("name").text()?.to_string(),
            verdict: subtask.get("verdict").text().and_then(Verdict::from_code),
            score: subtask.get("score").number().filter(|score| score.abs() <= LARGEST_SCORE)?,
            max_score: subtask.get("max_score").number(),
        });
    }
    Some(Ruling { verdict: Verdict::from_code(line.get("verdict").text()?)?, subtasks })
}

fn subtask_to_json(subtask: &SubtaskScore) -> Json {
    Json::object([
        ("name", subtask.name.as_str().into()),
        ("verdict", subtask.verdict.map(Verdict::code).into()),
        ("score", subtask.score.into()),
        ("max_score", subtask.max_score.into()),
    ])
}
