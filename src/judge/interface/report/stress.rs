//! What `dojang stress` has found, and its wording.

use super::{error, FollowUp};
use crate::engine::grade::Solution;
use crate::engine::shape::Shape;
use crate::engine::verdict::Verdict;
use crate::features::stress::{
    Counterexample, GeneratorArgs, InputSource, Origin, SavedFailure, SearchProgress, SearchStats,
    SourceKind, StressTester,
};
use crate::support::error::shown;
use crate::support::words::count;

pub const INPUTS_WERE_GUESSED: &str =
    "The inputs were guessed from the cases, and may be far from the real limits.";

/// The command that takes the guess as the shape follows it.
pub const CHECK_THE_GUESS: &str = "Check in the statement that this input is legal. A guess knows \
    nothing of its rules, so there is no verdict, and nothing was saved. If the guess is right, or \
    once you have corrected it, go on with:";

/// The failure that `stress` has found.
pub struct StressFailure {
    pub counterexample: Counterexample,
    /// The length in bytes of the first input that failed, before shrinking.
    pub first_length: u64,
    pub conclusion: Conclusion,
}

pub enum Conclusion {
    Saved {
        saved: SavedFailure,
        follow_up: FollowUp,
    },
    /// The input may be illegal, so it gets no verdict. `keep` is the command that keeps the guess.
    Unconfirmed {
        guess: Shape,
        keep: String,
    },
}

/// Each with its label.
pub fn participants(
    solution: &Solution,
    tester: &StressTester,
    seed: u64,
) -> Vec<(String, String)> {
    let row = |label: &str, text: String| (label.to_string(), text);
    let flow = &tester.trials.tester.flow;
    let tools = [tester.trials.reference(), flow.interactor(), flow.checker()];

    let mut rows = vec![row("solution", solution.label())];
    rows.push(match &tester.source {
        InputSource::Generator(generator) => row("generator", shown(&generator.origin)),
        InputSource::Written(shape) => row("shape", shape.to_string()),
        InputSource::Guessed(shape) => row("guess", shape.to_string()),
    });
    for tool in tools.into_iter().flatten() {
        rows.push(row(&tool.role.to_string(), shown(&tool.origin)));
    }
    // This is said at once, since the user would otherwise learn it only after the whole search.
    if tools.iter().all(Option::is_none) {
        let advice = "none, so no wrong answer can be found; give --reference FILE";
        rows.push(row("reference", advice.to_string()));
    }
    rows.push(row("seed", seed.to_string()));
    rows
}

pub fn activity(progress: &SearchProgress) -> String {
    match progress {
        SearchProgress::Searching(stats) => format!(
            "{} tried in {:.0} s, up to size {}",
            count(stats.tried, "input"),
            stats.elapsed.as_secs_f64(),
            stats.largest_size
        ),
        SearchProgress::Shrinking(best) => {
            format!("shrinking an input that fails, now {}", count(best.length() as usize, "byte"))
        }
    }
}

pub fn warnings(stats: &SearchStats) -> Vec<String> {
    let mut warnings = Vec::new();
    if let Some(size) = stats.too_slow_at {
        warnings.push(format!(
            "the reference was too slow at size {size}, so the search stayed below it"
        ));
    }
    if stats.too_slow_on_wide_values {
        warnings.push(
            "the reference was too slow on large values, so the search kept to small ones".into(),
        );
    }
    if let Some(first) = &stats.first_dropped {
        let dropped = count(stats.dropped, "input");
        let cause = error::message(first);
        warnings.push(format!("{dropped} had to be dropped; for the first, {cause}"));
    }
    if stats.checked == 0 {
        warnings.push(
            "answers went unchecked, since there is no reference: only crashes and broken limits \
             could be found"
                .into(),
        );
    }
    if stats.tried > 1 && !stats.inputs_vary {
        let warning = match stats.source {
            SourceKind::Generator => {
                "the generator printed the same input every time; seed it from its first argument"
            }
            SourceKind::Written | SourceKind::Guessed => {
                "the shape gave the same input every time; widen its ranges"
            }
        };
        warnings.push(warning.into());
    }
    warnings
}

/// `in 900 inputs, up to size 60, in 10.0 s`
pub fn extent(stats: &SearchStats) -> String {
    let mut inputs = count(stats.tried, "input");
    if stats.dropped > 0 {
        inputs += &format!(" ({} more had to be dropped)", stats.dropped);
    }
    let seconds = stats.elapsed.as_secs_f64();
    format!("in {inputs}, up to size {}, in {seconds:.1} s", stats.largest_size)
}

pub fn what_was_saved(
    stats: &SearchStats,
    found: &StressFailure,
    saved: &SavedFailure,
) -> Vec<String> {
    let StressFailure { counterexample, first_length, .. } = found;
    let mut length = count(counterexample.length() as usize, "byte");
    let is_shorter = *first_length > counterexample.length();
    if is_shorter {
        length += &format!(", shrunk from {first_length}");
    }
    let path = shown(&saved.case.input);
    let mut sentences = vec![match &counterexample.origin {
        Origin::Generated(GeneratorArgs { seed, size, .. }) => {
            format!(
                "Input {} failed. Saved {path} ({length}; seed {seed}, size {size}).",
                stats.tried
            )
        }
        Origin::InPlaceOf(name) => format!(
            "Saved {path} ({length}). Edits left {name} large, so this input is a generated one, \
             and may show another bug."
        ),
        Origin::Case(name) if is_shorter => {
            format!("Saved {path} ({length}). {name} stays as it is.")
        }
        Origin::Case(name) => {
            format!(
                "No shorter input than {name} was found to fail, in {}. See {path}.",
                count(stats.tried, "run")
            )
        }
    }];
    if let Some(test) = &saved.failing_test {
        sentences.push(format!("Saved its one failing test as {}.", shown(&test.input)));
    }
    sentences
}

pub fn unconfirmed_heading(verdict: Verdict) -> String {
    let what_happened = match verdict {
        Verdict::WrongAnswer | Verdict::PresentationError => {
            "The solution and the reference differ"
        }
        _ => "The solution does not finish",
    };
    format!("{what_happened} on an input from a guessed shape")
}
