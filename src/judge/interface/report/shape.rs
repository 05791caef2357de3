//! The wording of what `shape` and `stress` say about shapes and guesses.

use crate::features::describe::{CaseMisfit, NoGuess, Unguessable};
use crate::support::words::count;

/// How many cases that do not fit are named.
const MOST_MISFITS: usize = 5;

pub const IS_A_GUESS: &str = "This is a guess. Cases show the layout, but not the limits or the \
                              rules, so compare it with the statement.";

/// The rest of a sentence that ends in "since".
pub fn why_no_guess(reason: Unguessable) -> &'static str {
    match reason {
        Unguessable::Interactive => "the problem is interactive",
        Unguessable::Cases(NoGuess::NoCases) => "there is no case to guess from",
        Unguessable::Cases(NoGuess::FreeText) => "the cases seem to hold free text",
        Unguessable::Cases(NoGuess::Sentinel) => {
            "the cases seem to go on until a sentinel or the end of the file, with no count"
        }
        Unguessable::Cases(NoGuess::NoLayout) => "no layout was found that fits every case",
    }
}

pub fn misfit(found: &CaseMisfit) -> String {
    format!("{} does not fit the shape, at {}", found.case, found.misfit)
}

pub fn misfits(found: &[CaseMisfit]) -> String {
    let mut lines: Vec<String> = found.iter().take(MOST_MISFITS).map(misfit).collect();
    if found.len() > MOST_MISFITS {
        lines.push(format!("In all, the shape does not fit {}.", count(found.len(), "case")));
    }
    lines.join("\n")
}
