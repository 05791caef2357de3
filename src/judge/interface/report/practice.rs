//! The wording of a learner's attempt, whether it has failed or is accepted.

use std::time::Duration;

use super::units;
use crate::engine::grade::Outcome;
use crate::engine::verdict::Verdict;
use crate::features::practice::{ShippedTime, Standing};
use crate::support::locale::{worded, Locale};
use crate::support::words::count;

/// Stands in the place of a case's name.
pub fn smaller_input(locale: Locale) -> &'static str {
    locale.pick("a smaller input that also fails", "역시 틀리는 더 작은 입력")
}

pub fn stages_are_hidden(locale: Locale) -> &'static str {
    locale.pick("The stages are hidden while your contest runs.", "대회 중에는 단계를 숨깁니다.")
}

pub fn passed_before_failure(outcome: &Outcome, locale: Locale) -> String {
    let passed = outcome.cases.iter().take_while(|result| !result.verdict.is_failure()).count();
    let cases = count(passed, "case");
    worded!(
        locale,
        "{cases} passed before the first failure",
        "첫 실패 전에 통과한 케이스 {passed}개"
    )
}

/// `in 12 min, with 3 attempts and 1 hint`
pub fn effort(standing: &Standing, locale: Locale) -> String {
    let failures =
        standing.verdicts.iter().take_while(|code| *code != Verdict::Accepted.code()).count();
    let attempts = failures + 1;
    let hints = standing.hints;
    let time = units::span(standing.time_to_solve.unwrap_or_default(), locale);
    let mut effort = locale.pick(
        format!("in {time}, with {} and {}", count(attempts, "attempt"), count(hints, "hint")),
        format!("걸린 시간 {time}, 시도 {attempts}번, 힌트 {hints}개"),
    );
    if standing.had_editorial {
        effort += locale.pick(", after the editorial", ", 해설 참고");
    }
    effort
}

pub fn times_to_compare(
    standing: &Standing,
    cpu: Duration,
    shipped: Option<&ShippedTime>,
    locale: Locale,
) -> Vec<(String, Duration)> {
    let mut times = vec![(worded!(locale, "this run", "이번 실행"), cpu)];
    if let Some(best) = standing.best_run {
        times.push((worded!(locale, "your best", "내 최고 기록"), best));
    }
    if let Some(ShippedTime { extension, cpu }) = shipped {
        let whose =
            worded!(locale, "the shipped solution (.{extension})", "모범 코드 (.{extension})");
        times.push((whose, *cpu));
    }
    times
}
