//! A plain diff, line by line.

use std::fs;
use std::path::Path;

/// A case file's text, without a byte order mark or CRs.
pub fn read_case_file(path: &Path) -> Result<String, String> {
    let text = fs::read_to_string(path).map_err(|error| format!("{}: {error}", path.display()))?;
    Ok(text.trim_start_matches('\u{feff}').replace('\r', ""))
}

/// Describes the first line that differs. Spaces and blank lines at the ends do not count.
pub fn first_difference(answer: &str, output: &str) -> Option<String> {
    let (mut answer, mut output) = (lines(answer), lines(output));
    (1..)
        .map(|number| (number, answer.next(), output.next()))
        .take_while(|(_, expected, got)| expected.is_some() || got.is_some())
        .find(|(_, expected, got)| expected != got)
        .map(|(number, expected, got)| {
            let pairs = expected.unwrap_or("").chars().zip(got.unwrap_or("").chars());
            let start = pairs.take_while(|(a, b)| a == b).count().saturating_sub(30);
            format!("line {number}: expected {}, got {}", show(expected, start), show(got, start))
        })
}

fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.trim_end().lines().map(str::trim_end)
}

fn show(line: Option<&str>, start: usize) -> String {
    let Some(line) = line else { return "no more lines".to_string() };
    let window: String = line.chars().skip(start).take(60).collect();
    format!("{}{window:?}", if start > 0 { "…" } else { "" })
}
