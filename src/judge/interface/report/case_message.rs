//! The wording of one case: why it has its verdict, and the titles of its details.

use crate::engine::grade::{CaseResult, Difference, FailingTest, Speaker};
use crate::engine::verdict::Verdict;
use crate::support::locale::{Locale, KOREAN_PREFIX};

pub const CONVERSATION_TITLE: &str = "end of the conversation";
pub const FEEDBACK_TITLE: &str = "the problem's program said";

/// Why a case has its verdict. A runtime's words stay as they are.
pub fn of(case: &CaseResult, locale: Locale) -> String {
    let message = &case.message;
    if locale == Locale::English {
        return message.clone();
    }
    let difference = case.detail.as_ref().and_then(|detail| detail.difference.as_ref());
    match (case.verdict, difference) {
        (Verdict::WrongAnswer | Verdict::PresentationError, Some(Difference { output, .. })) => {
            format!("출력의 {}번째 줄, {}번째 글자부터 정답과 다릅니다", output.line, output.column)
        }
        (Verdict::TimeLimit | Verdict::OutputLimit, _) => korean_meaning(case.verdict).to_string(),
        (Verdict::RuntimeError | Verdict::MemoryLimit, _) => {
            format!("{} ({message})", korean_meaning(case.verdict))
        }
        _ => translation(case).unwrap_or(message).to_string(),
    }
}

/// A failure in Baekjoon's words.
pub fn korean_meaning(failure: Verdict) -> &'static str {
    match failure {
        Verdict::PresentationError => "출력 형식이 잘못되었습니다",
        Verdict::PartlyCorrect => "부분 점수",
        Verdict::TimeLimit => "시간 초과",
        Verdict::MemoryLimit => "메모리 초과",
        Verdict::OutputLimit => "출력 초과",
        Verdict::RuntimeError => "런타임 에러",
        _ => "틀렸습니다",
    }
}

pub fn title_of_test(test: &FailingTest) -> String {
    format!("test {} of {}, as an input of its own", test.number, test.count)
}

/// JSON has these names too, so they must not change.
pub fn speaker_name(speaker: Speaker) -> &'static str {
    match speaker {
        Speaker::Solution => "solution",
        Speaker::Interactor => "interactor",
    }
}

/// What a checker or an interactor said, unless that was only the message in two languages.
pub fn feedback(case: &CaseResult) -> &[u8] {
    if translation(case).is_some() {
        &[]
    } else {
        &case.feedback
    }
}

/// The second of two lines that the problem's program said, if it is the first in Korean.
fn translation(case: &CaseResult) -> Option<&str> {
    let (_, rest) = std::str::from_utf8(&case.feedback).ok()?.trim().split_once('\n')?;
    rest.strip_prefix(KOREAN_PREFIX).filter(|korean| !korean.contains('\n'))
}
