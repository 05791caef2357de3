//! The labels of a contest's problems. They are A, B, C and so on, unless the contest has its own.

use super::ContestProblem;
use crate::support::disk::files::is_plain_file_name;
use crate::support::error::{fault, Result};

pub const MOST_PROBLEMS: usize = 100;
const LONGEST_LABEL: usize = 3;
const LETTERS: usize = 26;

/// The label of the problem at an index: A to Z, and then AA, AB and so on.
pub fn usual_label(index: usize) -> String {
    let mut label = if index < LETTERS { String::new() } else { usual_label(index / LETTERS - 1) };
    label.push(char::from(b'A' + (index % LETTERS) as u8));
    label
}

/// A label is also a file's name.
pub fn is_label(text: &str) -> bool {
    text.len() <= LONGEST_LABEL
        && text.bytes().all(|byte| byte.is_ascii_alphanumeric())
        && is_plain_file_name(text)
}

/// Gives each problem its label. With no `labels`, they get the usual ones.
pub fn labelled(names: &[String], labels: &[String]) -> Result<Vec<ContestProblem>> {
    let count = names.len();
    if !(1..=MOST_PROBLEMS).contains(&count) {
        let error = fault!(Invalid, "a contest has 1 to {MOST_PROBLEMS} problems, not {count}");
        return Err(error.next_step("list them as in problems = [\"maze\", \"knapsack\"]"));
    }
    if !labels.is_empty() && labels.len() != count {
        let error =
            fault!(Invalid, "`labels` has {} items, and `problems` has {count}", labels.len());
        return Err(error.next_step("give each problem one label, or remove `labels`"));
    }
    let mut problems: Vec<ContestProblem> = Vec::new();
    for (index, name) in names.iter().enumerate() {
        let label = match labels.get(index) {
            Some(label) => label.to_uppercase(),
            None => usual_label(index),
        };
        if !is_label(&label) {
            return Err(fault!(Invalid, "\"{label}\" cannot be a label")
                .next_step(format!("use up to {LONGEST_LABEL} letters or digits")));
        }
        if !is_plain_file_name(name) {
            return Err(fault!(Invalid, "\"{name}\" cannot be the name of a problem"));
        }
        if problems.iter().any(|earlier| earlier.name.eq_ignore_ascii_case(name)) {
            return Err(fault!(Invalid, "the problem {name} is listed twice"));
        }
        if problems.iter().any(|earlier| earlier.label == label) {
            return Err(fault!(Invalid, "two problems have the label {label}"));
        }
        problems.push(ContestProblem { label, name: name.clone() });
    }
    Ok(problems)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn labels_go_on_as_the_columns_of_a_spreadsheet_do() {
        assert_eq!([0, 25, 26, 27, 52].map(usual_label), ["A", "Z", "AA", "AB", "BA"]);
    }
}
