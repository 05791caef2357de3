//! Compares a program's output with a case's answer, line by line.

use std::fs;
use std::path::Path;

/// How many characters of a line are shown before its first difference.
const CONTEXT_CHARS: usize = 30;
/// How many characters of a line are shown in all.
const SHOWN_CHARS: usize = 60;

/// A case file's text, without a byte order mark or CRs.
pub fn read_case_file(path: &Path) -> Result<String, String> {
    let text = fs::read_to_string(path).map_err(|error| format!("{}: {error}", path.display()))?;
    Ok(text.trim_start_matches('\u{feff}').replace('\r', ""))
}

/// Describes the first line that differs. Spaces and blank lines at the ends do not count.
pub fn first_difference(answer: &str, output: &str) -> Option<String> {
    let mut answer_lines = lines(answer);
    let mut output_lines = lines(output);
    let mut number = 0;
    loop {
        number += 1;
        let expected = answer_lines.next();
        let got = output_lines.next();
        if expected.is_none() && got.is_none() {
            return None;
        }
        if expected != got {
            let column = common_prefix_length(expected.unwrap_or(""), got.unwrap_or(""));
            let start = column.saturating_sub(CONTEXT_CHARS);
            let expected = show(expected, start);
            let got = show(got, start);
            return Some(format!("line {number}: expected {expected}, got {got}"));
        }
    }
}

fn common_prefix_length(first: &str, second: &str) -> usize {
    first.chars().zip(second.chars()).take_while(|(left, right)| left == right).count()
}

fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.trim_end().lines().map(str::trim_end)
}

/// Quotes the part of a line that begins at the character `start`.
fn show(line: Option<&str>, start: usize) -> String {
    let Some(line) = line else { return "no more lines".to_string() };
    let window: String = line.chars().skip(start).take(SHOWN_CHARS).collect();
    let ellipsis = if start > 0 { "…" } else { "" };
    format!("{ellipsis}{window:?}")
}
