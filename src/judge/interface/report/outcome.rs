//! The wording of a judged solution's progress and outcome.

use super::units;
use crate::engine::grade::{CaseResult, GroupResult, Outcome, Progress};
use crate::engine::verdict::Verdict;
use crate::support::error::shown;
use crate::support::locale::{worded, Locale};
use crate::support::words::count;

/// If no case had an answer, the output of this many cases is shown.
pub const UNCHECKED_SHOWN: usize = 3;

/// What the judge is doing, for a status line. `None` if the line should stay as it is.
pub fn activity(progress: &Progress) -> Option<String> {
    match progress {
        Progress::Building(source) => Some(format!("building {}", shown(source))),
        Progress::Making(case) => Some(format!("generating {case}")),
        Progress::Rerunning(case) => Some(format!("finding the line that crashed on {case}")),
        Progress::Interrupting(case) => Some(format!("finding where the time goes on {case}")),
        Progress::Timing(label) => Some(format!("timing {label}, to work out the time limit")),
        Progress::Running { case, index, total } => {
            Some(format!("running {case} ({} of {total})", index + 1))
        }
        Progress::Warnings(_) | Progress::Sealed => None,
    }
}

/// How many other cases failed in the same way as this one.
pub fn count_alike(outcome: &Outcome, case: &CaseResult) -> usize {
    let others = outcome.cases.iter().filter(|other| other.id != case.id && !other.is_repeat);
    others.filter(|other| other.verdict.is_failure() && other.is_like(case)).count()
}

/// `large_1 (and 3 like it)`
pub fn name_with_alike(case: &CaseResult, similar_failures: usize) -> String {
    match similar_failures {
        0 => case.name.clone(),
        _ => format!("{} (and {similar_failures} like it)", case.name),
    }
}

pub fn group_remark(group: &GroupResult) -> String {
    if let Some(name) = &group.unmet_need {
        format!("needs {name}")
    } else if group.verdict.is_none() {
        "not run".to_string()
    } else {
        String::new()
    }
}

pub fn does_not_compile(outcome: &Outcome, locale: Locale) -> String {
    let solution = &outcome.solution;
    worded!(locale, "{solution} does not compile", "{solution} 컴파일 에러")
}

/// `3 of 4 cases passed; at most 1.2 ms and 2.0 MiB`
pub fn totals(outcome: &Outcome, locale: Locale) -> String {
    let total = outcome.cases.len();
    let unchecked = outcome.count(Verdict::Ran);
    let too_slow = outcome.cases.iter().filter(|case| case.reference_was_too_slow).count();
    let mut text = String::new();
    let all_are_unchecked = total > 0 && unchecked == total;
    if !all_are_unchecked {
        let passed = outcome.count(Verdict::Accepted);
        let cases = count(total, "case");
        text +=
            &worded!(locale, "{passed} of {cases} passed", "케이스 {total}개 중 {passed}개 통과");
        if unchecked > 0 {
            text += &format!(", {unchecked} had no answer");
        }
        if too_slow > 0 {
            text += " (the reference was too slow)";
        }
    } else if too_slow > 0 {
        text += "nothing was judged, as the reference was too slow";
    } else if outcome.cases.iter().all(|case| case.is_only_probed) {
        text += "nothing was judged, as probe saves no answer";
    } else {
        text += "nothing was judged, as there is no .out file and no reference";
    }
    let peak = outcome.peak();
    let time = units::time(peak.cpu);
    let memory = units::memory(peak.memory);
    text += &worded!(locale, "; at most {time} and {memory}", "; 최대 {time}, {memory}");
    if let Some(missing) = &outcome.missing_cases {
        text += &format!("; but {missing}");
    }
    text
}
