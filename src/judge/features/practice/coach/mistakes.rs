//! Recognises a problem's known mistakes in an attempt.
//!
//! A known mistake is one of the problem's failing submissions. Its opening comment is the sentence
//! to show. Naming the wrong mistake is worse than naming none, so the evidence must be strong:
//!
//! - For a wrong answer, the attempt must print what the mistake prints: on the case that failed,
//!   on every small case, and on fresh inputs.
//! - Any slow method times out like any other, and many bugs crash alike. So such a mistake is
//!   named only by the `Sign:` line of its comment. For a crash, the attempt's stderr must contain
//!   that text. Otherwise the attempt's source must.

use std::fs;

use super::Evidence;
use crate::engine::grade::{CaseResult, Judge, Solution, Tester};
use crate::engine::problem::{Expectation, Submission};
use crate::engine::verdict::Verdict;
use crate::features::practice::comments::{self, comment_text};
use crate::features::stress::{GeneratorArgs, StressTester, TryResult};
use crate::support::disk::text;
use crate::support::locale::Locale;
use crate::support::process::Worker;

/// The small cases are the first few, up to the first large input. Size alone is not enough: the
/// input `1000000000` is short, and may take long.
const MOST_SMALL_CASES: usize = 16;
const SMALL_CASE_BYTES: u64 = 400;

/// The sizes of the fresh inputs, which the problem's generator prints.
const SIZES: [u32; 12] = [5, 10, 14, 18, 21, 24, 27, 30, 33, 36, 40, 45];

const SIGN_PREFIX: &str = "Sign: ";

/// The opening comment of a known mistake.
#[derive(Debug, PartialEq)]
struct Comment {
    sentence: String,
    /// The text after `Sign: `, such as `.pop(0)`.
    sign: Option<String>,
}

/// The sentence of the known mistake that fits the evidence, if exactly one does.
pub fn recognise(judge: &Judge, evidence: &Evidence, locale: Locale) -> Option<String> {
    let problem = evidence.tester.plan.problem;
    // In a published package, a submission's opening comment was not written as a hint.
    if problem.policy.has_foreign_submissions {
        return None;
    }
    let mut worker = Worker::new(judge.builder.session).ok()?;
    let mut fitting_sentence = None;
    for mistake in &problem.submissions {
        if !must_get_verdict(mistake, evidence.failure.verdict) {
            continue;
        }
        let source = fs::read_to_string(&mistake.source.main).unwrap_or_default();
        let Some(comment) = Comment::parse(&source, locale) else { continue };
        let fits = match evidence.failure.verdict {
            Verdict::WrongAnswer | Verdict::PresentationError => {
                evidence.behaves_like(judge, &mut worker, &Solution::from(mistake.source.clone()))
            }
            _ => comment.sign.is_some_and(|sign| evidence.shows_sign(&sign)),
        };
        if !fits {
            continue;
        }
        if fitting_sentence.is_some() {
            // Two mistakes fit, and we cannot tell which of them the learner made.
            return None;
        }
        fitting_sentence = Some(comment.sentence);
    }
    fitting_sentence
}

fn must_get_verdict(submission: &Submission, verdict: Verdict) -> bool {
    submission.expectations.iter().any(|expectation| match expectation {
        Expectation::Cases { required, .. } => required.contains(&verdict),
        _ => false,
    })
}

impl Evidence<'_> {
    fn shows_sign(&self, sign: &str) -> bool {
        match self.failure.verdict {
            Verdict::RuntimeError => self.failure.stderr().contains(sign),
            _ => self.attempt.origin().is_some_and(|path| text::mentions(path, sign)),
        }
    }

    /// Whether the attempt and the mistake give the same results on every input that is tried. A
    /// run that cannot be made counts as a difference.
    fn behaves_like(&self, judge: &Judge, worker: &mut Worker, mistake: &Solution) -> bool {
        let plan = self.tester.plan;
        let Ok(mistakes_tester) = judge.prepare_with_reference(plan, mistake) else { return false };
        let id = self.failure.id;
        let on_failed_case =
            mistakes_tester.grade(worker, &plan.problem.cases[id], &self.files[&id]);
        on_failed_case.is_ok_and(|result| self.are_alike(self.failure, &result))
            && self.agrees_on_small_cases(worker, &mistakes_tester)
            && self.agrees_on_fresh_inputs(judge, worker, mistake)
    }

    fn agrees_on_small_cases(&self, worker: &mut Worker, mistakes_tester: &Tester) -> bool {
        for (id, case) in self.tester.plan.each_case().take(MOST_SMALL_CASES) {
            let files = &self.files[&id];
            if !files.input.metadata().is_ok_and(|metadata| metadata.len() <= SMALL_CASE_BYTES) {
                break;
            }
            let Ok(of_attempt) = self.tester.grade(worker, case, files) else { return false };
            // Later cases would be slower still, so the cases so far decide.
            if of_attempt.verdict == Verdict::TimeLimit {
                break;
            }
            let Ok(of_mistake) = mistakes_tester.grade(worker, case, files) else { return false };
            if !self.are_alike(&of_attempt, &of_mistake) {
                return false;
            }
        }
        true
    }

    /// A problem with no generator and no shape has no fresh input to disagree on.
    fn agrees_on_fresh_inputs(
        &self,
        judge: &Judge,
        worker: &mut Worker,
        mistake: &Solution,
    ) -> bool {
        let plan = self.tester.plan;
        if plan.problem.generator.is_none() && plan.problem.shape.is_none() {
            return true;
        }
        let prepare = |solution| StressTester::prepare(judge, plan, solution, None);
        let Ok(attempts_tester) = prepare(self.attempt) else { return false };
        let Ok(mistakes_tester) = prepare(mistake) else { return false };
        for size in SIZES {
            let args = GeneratorArgs::new(size.into(), size);
            let Ok(of_attempt) = attempts_tester.try_input(worker, args) else { return false };
            let Ok(of_mistake) = mistakes_tester.try_input(worker, args) else { return false };
            let agree = match (of_attempt, of_mistake) {
                (TryResult::Failed(a), TryResult::Failed(b)) => {
                    self.are_alike(&a.result, &b.result)
                }
                (TryResult::Failed(_), _) | (_, TryResult::Failed(_)) => false,
                _ => true,
            };
            if !agree {
                return false;
            }
        }
        true
    }

    /// Whether two results have the same verdict, and if they are wrong, are wrong in the same way.
    ///
    /// Under a checker or an interactor, many different outputs are wrong for the same reason. So
    /// that program's messages are compared, and not the outputs.
    fn are_alike(&self, a: &CaseResult, b: &CaseResult) -> bool {
        if a.verdict != b.verdict {
            return false;
        }
        if !matches!(a.verdict, Verdict::WrongAnswer | Verdict::PresentationError) {
            return true;
        }
        let flow = &self.tester.flow;
        if flow.checker().is_some() || flow.interactor().is_some() {
            a.message == b.message
        } else {
            output_tokens(a) == output_tokens(b)
        }
    }
}

fn output_tokens(result: &CaseResult) -> Option<Vec<String>> {
    let output = result.detail.as_ref()?.texts.output.as_ref()?;
    Some(String::from_utf8_lossy(&output.bytes).split_whitespace().map(String::from).collect())
}

impl Comment {
    fn parse(source: &str, locale: Locale) -> Option<Comment> {
        let mut opening = source.lines().map_while(comment_text);
        let sign = opening.find_map(|text| text.strip_prefix(SIGN_PREFIX));

        let translated = comments::in_locale(source, locale);
        let mut lines: Vec<&str> = translated.lines().map_while(comment_text).collect();
        lines.retain(|text| !text.starts_with(SIGN_PREFIX));
        if lines.is_empty() {
            return None;
        }
        Some(Comment { sentence: lines.join(" "), sign: sign.map(|text| text.trim().to_string()) })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_opening_comment_is_the_sentence_and_the_sign() {
        let source =
            "# It is\r\n# slow.\r\n# Sign: .pop(0)\r\n# ko: 느립니다.\r\n\r\n# Not this.\r\n";
        for (locale, sentence) in [(Locale::English, "It is slow."), (Locale::Korean, "느립니다.")]
        {
            let comment = Comment::parse(source, locale).unwrap();
            assert_eq!(comment.sentence, sentence);
            assert_eq!(comment.sign.as_deref(), Some(".pop(0)"));
        }
        assert_eq!(Comment::parse("#include <cstdio>\n// Late.\n", Locale::English), None);
    }
}
