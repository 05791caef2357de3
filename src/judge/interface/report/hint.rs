//! The sentence for each [`Hint`]. A sentence names the likely cause of a failure, and then the
//! next step.

use crate::engine::grade::Hint;

pub fn sentence(hint: &Hint) -> String {
    match hint {
        Hint::LetterCase => "only the letter case differs; if the judge takes any, add \
                             --ignore-case --save"
            .to_string(),
        Hint::RoundingError => "only numbers differ, and barely; if the statement allows an \
                                error, add --tolerance 1e-6 --save"
            .to_string(),
        Hint::Overflow { bits } => format!(
            "the output is the answer wrapped to {bits} bits, so an integer overflows; use a \
             wider type"
        ),
        Hint::ExtraText { start } => format!(
            "the answer is there, after \"{start:.30}\"; print no prompt, and send debug prints to \
             stderr"
        ),
        Hint::DeepRecursion { advice } => format!(
            "the recursion goes too deep and overflows the stack; check that it ends, and then \
             {advice}"
        ),
        Hint::ReadsFile { name } => format!(
            "it opens {name}, and the input comes on stdin; remove that freopen or open, or set \
             input_file = \"{name}\" in problem.toml"
        ),
        Hint::WritesFile { name } => format!(
            "it printed nothing, and wrote {name}; remove that freopen or open, or set \
             output_file = \"{name}\" in problem.toml"
        ),
        Hint::MissingNewline => "the input lacks its last newline, and with one the solution \
                                 passes; do not count on it"
            .to_string(),
        Hint::Unflushed { call } => format!(
            "both sides wait, and the solution has sent nothing since it last read; flush each \
             query with {call}"
        ),
        Hint::LeftoverState { test } => format!(
            "test {test} is right alone, and fails after the others; clear what an earlier test \
             leaves behind"
        ),
        Hint::OwnPackage { name } => format!(
            "it imports your package {name}, and a judge takes only one file; paste those \
             classes in"
        ),
    }
}
