//! Recognises a problem's known mistakes in an attempt.
//!
//! A mistake is a submission that is not accepted. Its opening comment is the sentence to show. A
//! wrong name is worse than none, so a wrong answer must be the mistake's own: on the case that
//! failed, on every small case, and on fresh inputs. Any slow method times out like any other, and
//! so a mistake that ends that way, or in a crash, is named only by its `Sign:` line, a text that
//! must stand in the attempt's source or in its error.

use std::fs;

use crate::engine::data::CaseFiles;
use crate::engine::grade::{CaseResult, Judge, Solution, Tester};
use crate::engine::problem::{Expectation, Submission};
use crate::engine::verdict::Verdict;
use crate::features::stress::{Draw, Trial, Tried};
use crate::support::process::Worker;

/// In bytes.
const SMALL_CASE: u64 = 400;
const MOST_CASES: usize = 16;
/// Of the fresh inputs.
const SIZES: [u32; 12] = [5, 10, 14, 18, 21, 24, 27, 30, 33, 36, 40, 45];

/// An attempt, with the failure that it had.
pub struct Evidence<'a> {
    pub attempt: &'a Solution,
    pub tester: &'a Tester<'a>,
    /// Of the problem's chosen cases.
    pub files: &'a [CaseFiles],
    pub failure: &'a CaseResult,
    pub failed_files: &'a CaseFiles,
}

#[derive(Debug, PartialEq)]
struct Comment {
    sentence: String,
    sign: Option<String>,
}

/// The sentence of the one mistake that fits. A package's comments were not written for this.
pub fn recognise(judge: &Judge, evidence: &Evidence) -> Option<String> {
    let problem = Some(evidence.tester.problem).filter(|it| !it.policy.has_foreign_submissions)?;
    let (mut worker, verdict) = (judge.workers(1).ok()?.pop()?, evidence.failure.verdict);
    let mut fitting = problem.submissions.iter().filter_map(|mistake| {
        let comment = Comment::of(&fs::read_to_string(&mistake.source.main).ok()?)?;
        let fits = earns(mistake, verdict)
            && match verdict {
                Verdict::WrongAnswer | Verdict::PresentationError => {
                    evidence.answers_as(judge, &mut worker, &mistake.source.clone().into())?
                }
                _ => evidence.shows(&comment.sign?),
            };
        fits.then_some(comment.sentence)
    });
    fitting.next().filter(|_| fitting.next().is_none())
}

fn earns(submission: &Submission, verdict: Verdict) -> bool {
    submission.expectations.iter().any(|expectation| {
        matches!(expectation, Expectation::Cases { required, .. } if required.contains(&verdict))
    })
}

impl Evidence<'_> {
    fn shows(&self, sign: &str) -> bool {
        let text = match self.failure.verdict {
            Verdict::RuntimeError => self.failure.detail.as_ref().map(|it| it.stderr.clone()),
            _ => self.attempt.origin().and_then(|path| fs::read(path).ok()),
        };
        String::from_utf8_lossy(&text.unwrap_or_default()).contains(sign)
    }

    fn answers_as(&self, judge: &Judge, worker: &mut Worker, mistake: &Solution) -> Option<bool> {
        let problem = self.tester.problem;
        let other = judge.prepare(problem, mistake, true).ok()?;
        let failed = other.grade(worker, &problem.cases[self.failure.id], self.failed_files);
        self.are_alike(self.failure, &failed.ok()?).then_some(())?;

        let is_small =
            |files: &CaseFiles| files.input.metadata().is_ok_and(|it| it.len() <= SMALL_CASE);
        // One number can ask for a long run, so only what comes early counts as small.
        let early = problem.listed_cases().zip(self.files).take(MOST_CASES);
        for (case, files) in early.take_while(|(_, files)| is_small(files)) {
            let [ours, theirs] = [self.tester, &other].map(|it| it.grade(worker, case, files).ok());
            let ours = ours?;
            if ours.verdict == Verdict::TimeLimit {
                break;
            }
            self.are_alike(&ours, &theirs?).then_some(())?;
        }

        let prepare = |solution| Trial::prepare(judge, problem, solution, None);
        let [Ok(ours), Ok(theirs)] = [self.attempt, mistake].map(prepare) else {
            return Some(true);
        };
        Some(SIZES.into_iter().all(|size| {
            let draw = Draw { seed: size.into(), size };
            match [&ours, &theirs].map(|trial| trial.attempt(worker, draw, &|_| true)) {
                [Ok(Tried::Failed(a)), Ok(Tried::Failed(b))] => {
                    self.are_alike(&a.result, &b.result)
                }
                tries => tries.iter().all(|it| !matches!(it, Ok(Tried::Failed(_)) | Err(_))),
            }
        }))
    }

    /// Where many outputs are right, many are wrong in one way, and the checker's words tell which.
    fn are_alike(&self, a: &CaseResult, b: &CaseResult) -> bool {
        let words = |result: &CaseResult| {
            let output = result.detail.as_ref()?.texts.output.as_ref()?;
            let text = String::from_utf8_lossy(&output.bytes);
            Some(Vec::from_iter(text.split_whitespace().map(String::from)))
        };
        let is_compared = self.tester.checker.is_none() && self.tester.interactor.is_none();
        a.verdict == b.verdict
            && match a.verdict {
                Verdict::WrongAnswer | Verdict::PresentationError if is_compared => {
                    words(a) == words(b)
                }
                Verdict::WrongAnswer => a.message == b.message,
                _ => true,
            }
    }
}

impl Comment {
    fn of(source: &str) -> Option<Comment> {
        let text = |line| ["//! ", "// ", "# "].iter().find_map(|it| str::strip_prefix(line, it));
        let (signs, lines): (Vec<&str>, Vec<&str>) =
            source.lines().map_while(text).partition(|line| line.starts_with("Sign: "));
        let sign = signs.first().map(|line| line["Sign: ".len()..].trim().to_string());
        (!lines.is_empty()).then(|| Comment { sentence: lines.join(" "), sign })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_opening_comment_is_the_sentence_and_the_sign() {
        let comment = Comment::of("# It is\r\n# slow.\r\n# Sign: .pop(0)\r\n\r\n# Not this.\r\n");
        let (sentence, sign) = ("It is slow.".to_string(), Some(".pop(0)".to_string()));
        assert_eq!(comment, Some(Comment { sentence, sign }));
        assert_eq!(Comment::of("#include <cstdio>\n// Late.\n"), None);
    }
}
