//! The words around a lesson, a statement and an editorial, for the terminal and for the page.

use std::time::Duration;

use crate::engine::problem::Problem;
use crate::engine::workspace::track::TrackStage;
use crate::features::practice::reading::SolutionToRead;
use crate::support::locale::{worded, Locale};
use crate::support::words::seconds;

const LANGUAGE_NAMES: [(&str, &str); 7] = [
    ("rs", "Rust"),
    ("c", "C"),
    ("cpp", "C++"),
    ("py", "Python"),
    ("java", "Java"),
    ("kt", "Kotlin"),
    ("go", "Go"),
];

pub fn language_name(extension: &str) -> String {
    match LANGUAGE_NAMES.iter().find(|(known, _)| *known == extension) {
        Some((_, name)) => name.to_string(),
        None => format!(".{extension}"),
    }
}

pub fn stage_heading(stage: &TrackStage, locale: Locale) -> String {
    let number = stage.number;
    let title = stage.title(locale);
    worded!(locale, "Stage {number}: {title}", "{number}단계: {title}")
}

/// `number` is counted from 1.
pub fn hint_heading(number: usize, total: usize, locale: Locale) -> String {
    worded!(locale, "Hint {number} of {total}", "힌트 {number}/{total}")
}

/// `4 s in Python`, for each language whose time limit is not the usual one.
pub fn other_time_limits(
    problem: &Problem,
    factors: &[(String, f64)],
    locale: Locale,
) -> Vec<String> {
    let mut limits = Vec::new();
    for (extension, factor) in factors {
        let language = language_name(extension);
        let limit = match problem.limits.time.known() {
            Some(time) => seconds(Duration::mul_f64(time, *factor)),
            None => format!("×{factor}"),
        };
        limits.push(worded!(locale, "{limit} in {language}", "{language} {limit}"));
    }
    limits
}

/// What is unusual about how a problem's solution reads and writes.
pub fn input_and_output(problem: &Problem, locale: Locale) -> Vec<String> {
    let streams = problem.flow.streams();
    let is_interactive = problem.flow.is_interactive();
    input_and_output_from(is_interactive, &streams.input_file, &streams.output_file, locale)
}

/// Like [`input_and_output`], for a problem that has not been loaded.
pub fn input_and_output_from(
    is_interactive: bool,
    input_file: &Option<String>,
    output_file: &Option<String>,
    locale: Locale,
) -> Vec<String> {
    let mut facts = Vec::new();
    if is_interactive {
        facts.push(worded!(locale, "interactive", "인터랙티브"));
    }
    if let Some(name) = input_file {
        facts.push(worded!(locale, "reads {name}", "입력 파일 {name}"));
    }
    if let Some(name) = output_file {
        facts.push(worded!(locale, "writes {name}", "출력 파일 {name}"));
    }
    facts
}

/// The editorial's Markdown, with the solution as its last section.
pub fn with_solution(editorial: &str, solution: Option<&SolutionToRead>, locale: Locale) -> String {
    let mut markdown = editorial.trim_end().to_string();
    let Some(solution) = solution else { return markdown };
    let language = language_name(&solution.language);
    markdown +=
        &worded!(locale, "\n\n### A solution in {language}\n\n", "\n\n### {language} 코드\n\n");
    if let Some(wanted) = solution.in_place_of.as_deref().map(language_name) {
        markdown += &worded!(
            locale,
            "This problem has none in {wanted}.\n\n",
            "이 문제에는 {wanted} 코드가 없습니다.\n\n"
        );
    }
    // Only a longer run of backticks than any in the code can close the block.
    let longest_run = solution.code.split(|letter| letter != '`').map(str::len).max().unwrap_or(0);
    let fence = "`".repeat(longest_run + 3);
    markdown + &format!("{fence}\n{}{fence}\n", solution.code)
}
