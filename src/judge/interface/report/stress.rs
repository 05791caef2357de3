//! The progress and the result of `stress`.

use super::line::{Line, Style};
use super::{Commands, Console, Saved};
use crate::features::stress::{Failure, Findings, Stage, Tally, Trial};
use crate::support::error::shown;
use crate::support::words::count;

pub fn begin(console: &Console, solution: &str, trial: &Trial, seed: u64) {
    let tester = &trial.tester;
    let helpers = [
        Some(&trial.generator),
        tester.reference.as_ref(),
        tester.interactor.as_ref(),
        tester.checker.as_ref(),
    ];
    let row = |role: &str, what: String| Line::styled(Style::Faint, role).pad_to(12).text(what);
    let helpers = helpers
        .into_iter()
        .flatten()
        .map(|helper| row(&helper.role.to_string(), shown(&helper.origin)));
    console.clear_status();
    console.print(
        [row("solution", solution.to_string())]
            .into_iter()
            .chain(helpers)
            .chain([row("seed", seed.to_string())]),
    );
}

pub fn progress(console: &Console, stage: Stage) {
    console.status_now_and_then(|| match stage {
        Stage::Searching(tally) => format!(
            "{} tried in {:.0} s, up to size {}",
            count(tally.tried, "input"),
            tally.elapsed.as_secs_f64(),
            tally.largest_size
        ),
        Stage::Shrinking(best) => format!(
            "found {}; shrinking, now {} (Ctrl-C keeps it)",
            best.result.verdict.code(),
            count(best.rank.length as usize, "byte")
        ),
    });
}

pub fn end(console: &Console, findings: &Findings, saved: Option<Saved>) {
    caveats(console, &findings.tally);
    match findings.failure.as_ref().zip(saved) {
        Some((found, saved)) => failure(console, &findings.tally, found, saved),
        None => no_failure(console, &findings.tally),
    }
}

fn caveats(console: &Console, tally: &Tally) {
    console.clear_status();
    if let Some(size) = tally.too_slow_at {
        console.warn(&format!(
            "the reference was too slow at size {size}, so the search stayed below it"
        ));
    }
    if tally.checked == 0 {
        console.warn("answers went unchecked, since there is no reference: only crashes and broken limits could be found");
    }
    if tally.tried > 1 && !tally.inputs_vary {
        console.warn(
            "the generator printed the same input every time; seed it from its first argument",
        );
    }
}

fn no_failure(console: &Console, tally: &Tally) {
    let Tally { tried, largest_size, elapsed, .. } = *tally;
    let text = format!(
        "in {}, up to size {largest_size}, in {:.1} s",
        count(tried, "input"),
        elapsed.as_secs_f64()
    );
    let label = if tally.checked == 0 {
        Line::styled(Style::Notable, "No crash ")
    } else {
        Line::styled(Style::Good, "No failure ")
    };
    console.print(console.labelled(label, &text));
}

fn failure(
    console: &Console,
    tally: &Tally,
    (failure, first_length): &(Failure, u64),
    Saved { case: saved, lone, commands }: Saved,
) {
    let commands = &Commands { test: commands.test.clone(), add: String::new() };
    super::failure::show(console, &failure.result.renamed(&saved.name), 0, commands);
    let length = count(failure.rank.length as usize, "byte");
    let shrunk = if *first_length > failure.rank.length {
        format!(", shrunk from {first_length}")
    } else {
        String::new()
    };
    console.print([Line::default()]);
    console.say(&format!(
        "Input {} failed. Saved {} ({length}{shrunk}; seed {}, size {}).",
        tally.tried,
        shown(&saved.input),
        failure.draw.seed,
        failure.draw.size
    ));
    lone.iter().for_each(|case| {
        console.say(&format!("Saved its one failing test as {}.", shown(&case.input)))
    });
}
