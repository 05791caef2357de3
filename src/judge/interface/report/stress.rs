//! The report of `dojang stress`: the programs that take part, the progress, and the result.

use super::line::{Line, Style};
use super::{error, failure, Console, FollowUp};
use crate::engine::grade::Solution;
use crate::engine::shape::Shape;
use crate::engine::verdict::Verdict;
use crate::features::stress::{
    Counterexample, GeneratorArgs, InputSource, Origin, SavedFailure, SearchProgress, SearchStats,
    SourceKind, StressTester,
};
use crate::support::error::shown;
use crate::support::words::count;

const LABEL_WIDTH: usize = 12;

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

/// Names the programs that take part, and the first seed.
pub fn begin(console: &Console, solution: &Solution, tester: &StressTester, seed: u64) {
    let row = |label: &str, text: String| {
        Line::styled(Style::Faint, label).pad_to(LABEL_WIDTH).text(text)
    };
    let flow = &tester.trials.tester.flow;
    let tools = [tester.trials.reference(), flow.interactor(), flow.checker()];

    let mut lines = vec![row("solution", solution.label())];
    lines.push(match &tester.source {
        InputSource::Generator(generator) => row("generator", shown(&generator.origin)),
        InputSource::Written(shape) => row("shape", shape.to_string()),
        InputSource::Guessed(shape) => row("guess", shape.to_string()),
    });
    for tool in tools.into_iter().flatten() {
        lines.push(row(&tool.role.to_string(), shown(&tool.origin)));
    }
    // This is said at once, since the user would otherwise learn it only after the whole search.
    if tools.iter().all(Option::is_none) {
        let advice = "none, so no wrong answer can be found; give --reference FILE";
        lines.push(row("reference", advice.to_string()));
    }
    lines.push(row("seed", seed.to_string()));
    console.clear_status();
    console.print(lines);
}

pub fn progress(console: &Console, progress: SearchProgress) {
    console.status_throttled(|| match progress {
        SearchProgress::Searching(stats) => format!(
            "{} tried in {:.0} s, up to size {}",
            count(stats.tried, "input"),
            stats.elapsed.as_secs_f64(),
            stats.largest_size
        ),
        SearchProgress::Shrinking(best) => format!(
            "shrinking an input that fails, now {} (Ctrl-C keeps it)",
            count(best.length() as usize, "byte")
        ),
    });
}

pub fn end(console: &Console, stats: &SearchStats, failure: Option<&StressFailure>) {
    console.clear_status();
    if stats.of_case.is_none() {
        warn_about_search(console, stats);
    }
    match (failure, &stats.of_case) {
        (Some(failure), _) => match &failure.conclusion {
            Conclusion::Saved { saved, follow_up } => {
                print_saved(console, stats, failure, saved, follow_up)
            }
            Conclusion::Unconfirmed { guess, keep } => {
                print_unconfirmed(console, failure, guess, keep)
            }
        },
        (None, Some(case)) => {
            let label = Line::styled(Style::Good, "No failure ");
            console.print_labelled(label, &format!("on {case}, so there is nothing to shrink"));
        }
        (None, None) => print_no_failure(console, stats),
    }
}

fn warn_about_search(console: &Console, stats: &SearchStats) {
    if let Some(size) = stats.too_slow_at {
        console.warn(&format!(
            "the reference was too slow at size {size}, so the search stayed below it"
        ));
    }
    if stats.too_slow_on_wide_values {
        console
            .warn("the reference was too slow on large values, so the search kept to small ones");
    }
    if let Some(first) = &stats.first_dropped {
        let dropped = count(stats.dropped, "input");
        console.warn(&format!(
            "{dropped} had to be dropped; for the first, {}",
            error::message(first)
        ));
    }
    if stats.checked == 0 {
        console.warn(
            "answers went unchecked, since there is no reference: only crashes and broken limits \
             could be found",
        );
    }
    if stats.tried > 1 && !stats.inputs_vary {
        console.warn(match stats.source {
            SourceKind::Generator => {
                "the generator printed the same input every time; seed it from its first argument"
            }
            SourceKind::Written | SourceKind::Guessed => {
                "the shape gave the same input every time; widen its ranges"
            }
        });
    }
}

fn print_no_failure(console: &Console, stats: &SearchStats) {
    let label = if stats.checked == 0 {
        Line::styled(Style::Notable, "No crash ")
    } else {
        Line::styled(Style::Good, "No failure ")
    };
    let mut inputs = count(stats.tried, "input");
    if stats.dropped > 0 {
        inputs += &format!(" ({} more had to be dropped)", stats.dropped);
    }
    let seconds = stats.elapsed.as_secs_f64();
    console.print_labelled(
        label,
        &format!("in {inputs}, up to size {}, in {seconds:.1} s", stats.largest_size),
    );
    if stats.source == SourceKind::Guessed {
        console.say("The inputs were guessed from the cases, and may be far from the real limits.");
    }
}

fn print_saved(
    console: &Console,
    stats: &SearchStats,
    found: &StressFailure,
    saved: &SavedFailure,
    follow_up: &FollowUp,
) {
    let StressFailure { counterexample, first_length, .. } = found;
    let result = counterexample.result.renamed(&saved.case.name);
    let similar_failures = 0;
    failure::show(console, &result, similar_failures, follow_up);

    let mut length = count(counterexample.length() as usize, "byte");
    let is_shorter = *first_length > counterexample.length();
    if is_shorter {
        length += &format!(", shrunk from {first_length}");
    }
    let path = shown(&saved.case.input);
    console.blank_line();
    console.say(&match &counterexample.origin {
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
    });
    if let Some(test) = &saved.failing_test {
        console.say(&format!("Saved its one failing test as {}.", shown(&test.input)));
    }
}

fn print_unconfirmed(console: &Console, found: &StressFailure, guess: &Shape, keep: &str) {
    let result = &found.counterexample.result;
    let what_happened = match result.verdict {
        Verdict::WrongAnswer | Verdict::PresentationError => {
            "The solution and the reference differ"
        }
        _ => "The solution does not finish",
    };
    failure::without_verdict(
        console,
        result,
        &format!("{what_happened} on an input from a guessed shape"),
    );
    console.print([Line::styled(Style::Strong, "  guess  ").text(guess.to_string())]);
    console.blank_line();
    console.say(&format!(
        "Check in the statement that this input is legal. A guess knows nothing of its rules, so \
         there is no verdict, and nothing was saved. If the guess is right, or once you have \
         corrected it, keep it with:\n  {keep}"
    ));
}
