//! The report of `dojang stress`: the programs that take part, the progress, and the result.

use super::line::{Line, Style};
use super::{failure, Console, FollowUp};
use crate::engine::grade::Solution;
use crate::features::stress::{
    Counterexample, SavedFailure, SearchProgress, SearchStats, StressTester,
};
use crate::support::error::shown;
use crate::support::words::count;

const LABEL_WIDTH: usize = 12;

/// The failure that `stress` has found and saved.
pub struct StressFailure<'a> {
    pub counterexample: &'a Counterexample,
    /// The length in bytes of the first input that failed, before shrinking.
    pub first_length: u64,
    pub saved: &'a SavedFailure,
    pub follow_up: &'a FollowUp,
}

/// Names the programs that take part, and the first seed.
pub fn begin(console: &Console, solution: &Solution, tester: &StressTester, seed: u64) {
    let row = |label: &str, text: String| {
        Line::styled(Style::Faint, label).pad_to(LABEL_WIDTH).text(text)
    };
    let flow = &tester.tester.flow;
    let tools = [Some(&tester.generator), tester.reference(), flow.interactor(), flow.checker()];

    let mut lines = vec![row("solution", solution.label())];
    for tool in tools.into_iter().flatten() {
        lines.push(row(&tool.role.to_string(), shown(&tool.origin)));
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
            "found {}; shrinking, now {} (Ctrl-C keeps it)",
            best.result.verdict.code(),
            count(best.length() as usize, "byte")
        ),
    });
}

pub fn end(console: &Console, stats: &SearchStats, failure: Option<&StressFailure>) {
    console.clear_status();
    if let Some(size) = stats.too_slow_at {
        console.warn(&format!(
            "the reference was too slow at size {size}, so the search stayed below it"
        ));
    }
    if stats.checked == 0 {
        console.warn(
            "answers went unchecked, since there is no reference: only crashes and broken limits \
             could be found",
        );
    }
    if stats.tried > 1 && !stats.inputs_vary {
        console.warn(
            "the generator printed the same input every time; seed it from its first argument",
        );
    }
    match failure {
        Some(failure) => print_failure(console, stats, failure),
        None => print_no_failure(console, stats),
    }
}

fn print_no_failure(console: &Console, stats: &SearchStats) {
    let label = if stats.checked == 0 {
        Line::styled(Style::Notable, "No crash ")
    } else {
        Line::styled(Style::Good, "No failure ")
    };
    let inputs = count(stats.tried, "input");
    let seconds = stats.elapsed.as_secs_f64();
    console.print_labelled(
        label,
        &format!("in {inputs}, up to size {}, in {seconds:.1} s", stats.largest_size),
    );
}

fn print_failure(console: &Console, stats: &SearchStats, found: &StressFailure) {
    let StressFailure { counterexample, first_length, saved, follow_up } = *found;
    let result = counterexample.result.renamed(&saved.case.name);
    let similar_failures = 0;
    failure::show(console, &result, similar_failures, follow_up);

    let mut length = count(counterexample.length() as usize, "byte");
    if first_length > counterexample.length() {
        length += &format!(", shrunk from {first_length}");
    }
    console.blank_line();
    console.say(&format!(
        "Input {} failed. Saved {} ({length}; seed {}, size {}).",
        stats.tried,
        shown(&saved.case.input),
        counterexample.args.seed,
        counterexample.args.size
    ));
    if let Some(test) = &saved.failing_test {
        console.say(&format!("Saved its one failing test as {}.", shown(&test.input)));
    }
}
