//! Holds a submission's outcome against what its problem declares.

use crate::engine::grade::{CaseResult, GroupResult, Halt, Outcome};
use crate::engine::problem::{CaseId, Expectation, Submission};
use crate::engine::verdict::{Status, Verdict};
use crate::support::words::points;

/// The first way in which it is not what it is filed as.
pub fn complaint(submission: &Submission, outcome: &Outcome) -> Option<(Status, String)> {
    let judge_error = outcome.cases.iter().find(|case| case.verdict == Verdict::JudgeError);
    match (&outcome.halt, judge_error) {
        (Some(Halt::Skipped(_)), _) => None,
        (Some(halt), _) => {
            let code = halt.verdict().map_or(String::new(), |it| format!("{}: ", it.code()));
            Some((halt.status(), format!("{code}{}", halt.message())))
        }
        (None, Some(case)) => Some((Status::Fault, stray(case, &submission.filed_as))),
        _ if outcome.verdict() == Some(Verdict::Ran) => {
            let text = "nothing was judged: no case has an answer, and there is no other solution to give one";
            Some((Status::Fault, text.to_string()))
        }
        _ => {
            let miss = |expectation| miss(expectation, &submission.filed_as, outcome);
            submission.expectations.iter().find_map(miss).map(|text| (Status::Failed, text))
        }
    }
}

fn miss(expectation: &Expectation, filed_as: &str, outcome: &Outcome) -> Option<String> {
    let among = |ids: Option<&Vec<CaseId>>| -> Vec<&CaseResult> {
        let counts = |case: &&CaseResult| {
            case.verdict != Verdict::Ran && ids.map_or(true, |ids| ids.contains(&case.id))
        };
        outcome.cases.iter().filter(counts).collect()
    };
    let group = |name: Option<&String>| -> Option<&GroupResult> {
        let score = outcome.score.as_ref()?;
        name.map_or(Some(&score.total), |name| score.groups.iter().find(|it| it.name == *name))
    };
    match expectation {
        Expectation::Cases { scope, permitted, required } => {
            let cases = among(scope.as_ref().map(|(_, ids)| ids));
            let wanted = scope
                .as_ref()
                .map_or(filed_as.to_string(), |(name, _)| format!("permitted in {name}"));
            if let Some(case) = cases.iter().find(|case| !permitted.contains(&case.verdict)) {
                return Some(stray(case, &wanted));
            }
            // With a part of the cases missing, those might have been the ones to fail it.
            let is_met = required.is_empty()
                || outcome.missing_cases.is_some()
                || cases.iter().any(|it| required.contains(&it.verdict));
            match (scope, outcome.first_failure()) {
                _ if is_met => None,
                (None, None) => Some("it passes every case, so the cases are weak; `dojang stress` can find one that it fails".into()),
                (scope, _) => {
                    let place = scope.as_ref().map_or(String::new(), |(name, _)| format!(" in {name}"));
                    Some(format!("no case{place} gets {}", codes(required)))
                }
            }
        }
        Expectation::Group(name, verdicts) => {
            let found = group(Some(name))?.verdict?;
            (!verdicts.contains(&found))
                .then(|| format!("{name} gets {}, and not {}", found.code(), codes(verdicts)))
        }
        Expectation::Score(name, least, most) => {
            let score = group(name.as_ref())?.score;
            let declared = if least == most {
                points(*least)
            } else {
                format!("{} to {}", points(*least), points(*most))
            };
            let place = name.as_ref().map_or(String::new(), |name| format!(" in {name}"));
            (score < least - 1e-6 || score > most + 1e-6)
                .then(|| format!("it scores {}{place}, and not {declared}", points(score)))
        }
        Expectation::Partial(best) => match group(None)? {
            GroupResult { passes: false, .. } => {
                Some("it is rejected, and not partly accepted".into())
            }
            total => best
                .filter(|best| (total.score - best).abs() < 1e-6)
                .map(|_| "it gets the best score".into()),
        },
        Expectation::Message(ids, text) => {
            let says = |case: &&CaseResult| {
                case.message.contains(text) || String::from_utf8_lossy(&case.said).contains(text)
            };
            (!among(Some(ids)).iter().any(says))
                .then(|| format!("the checker never says \"{text}\""))
        }
    }
}

fn stray(case: &CaseResult, wanted: &str) -> String {
    let reason =
        if case.message.is_empty() { String::new() } else { format!(": {}", case.message) };
    format!("{} on {} is not {wanted}{reason}", case.verdict.code(), case.name)
}

fn codes(verdicts: &[Verdict]) -> String {
    verdicts.iter().map(|verdict| verdict.code()).collect::<Vec<_>>().join(" or ")
}
