//! The comments in which a submission says what it should earn.
//!
//! ```text
//! // @EXPECTED_RESULTS@: WRONG-ANSWER, TIMELIMIT    DOMjudge: the verdict is one of these.
//! // @EXPECTED_SCORE@: 60                           DOMjudge: the total score.
//! // @EXPECTED_GRADES@ AC AC TLE                    Kodsport: a verdict for each group.
//! ```

use super::expectations::verdicts_of_code;
use super::{languages, KattisPackage};
use crate::engine::package::lookup::read_lossy;
use crate::engine::problem::{Content, Source};
use crate::engine::verdict::Verdict;

#[derive(Default)]
pub struct Annotations {
    /// DOMjudge's names for the verdicts that the submission may get, in upper case.
    pub results: Vec<String>,
    pub score: Option<f64>,
    /// For each group in `secret`, the verdicts that the group may get.
    pub grades: Vec<Vec<Verdict>>,
}

impl Annotations {
    pub fn read(package: &KattisPackage, source: &Source) -> Annotations {
        let text = source_text(package, source).to_ascii_uppercase();
        let mut annotations = Annotations::default();
        let score = rest_of_line(&text, "@EXPECTED_SCORE@:");
        annotations.score = score.and_then(|score| score.parse().ok());

        let mut results = rest_of_line(&text, "@EXPECTED_RESULTS@:");
        // DOMjudge reads a score that is not a number as a list of results.
        if results.is_none() && annotations.score.is_none() {
            results = score;
        }
        if let Some(list) = results {
            annotations.results = list.split(',').map(|name| name.trim().to_string()).collect();
            annotations.results.retain(|name| !name.is_empty());
        }
        if let Some(codes) = rest_of_line(&text, "@EXPECTED_GRADES@") {
            annotations.grades = codes.split_whitespace().map_while(verdicts_of_code).collect();
        }
        annotations
    }

    /// The verdicts that the whole run may end with, by `@EXPECTED_RESULTS@`. The error is the name
    /// of a result that no run can show, such as `CHECK-MANUALLY`.
    pub fn overall_verdicts(&self) -> Result<Vec<Verdict>, &str> {
        let mut verdicts = Vec::new();
        for name in &self.results {
            verdicts.extend(verdicts_of_result(name).ok_or(name.as_str())?);
        }
        Ok(verdicts)
    }
}

/// Our verdicts for one of DOMjudge's names for a result.
fn verdicts_of_result(name: &str) -> Option<Vec<Verdict>> {
    match name.replace('_', "-").as_str() {
        "CORRECT" | "ACCEPTED" => verdicts_of_code("AC"),
        "WRONG-ANSWER" | "NO-OUTPUT" | "PRESENTATION-ERROR" => verdicts_of_code("WA"),
        "TIMELIMIT" | "TIME-LIMIT-EXCEEDED" => verdicts_of_code("TLE"),
        "RUN-ERROR" | "RUN-TIME-ERROR" | "MEMORY-LIMIT" => verdicts_of_code("RTE"),
        "OUTPUT-LIMIT" => Some(vec![Verdict::OutputLimit]),
        "COMPILER-ERROR" => Some(vec![Verdict::CompileError]),
        code => verdicts_of_code(code),
    }
}

/// The text of all the source files of a program, the main one first.
fn source_text(package: &KattisPackage, source: &Source) -> String {
    let mut text = String::new();
    if languages::is_source(&source.main, package.extensions) {
        text = read_lossy(&source.main);
    }
    for part in &source.linked {
        let Content::File(path) = &part.content else { continue };
        if languages::is_source(path, package.extensions) {
            text.push('\n');
            text.push_str(&read_lossy(path));
        }
    }
    text
}

/// What follows a tag on its line, without the `*/` that may close the comment.
fn rest_of_line<'a>(text: &'a str, tag: &str) -> Option<&'a str> {
    let (_, rest) = text.split_once(tag)?;
    let line = rest.lines().next()?;
    Some(line.split("*/").next()?.trim())
}
