//! What a leader is told as other people's submissions are judged.
//!
//! ```text
//! AC   kim  A  maze.py                          `collect` has a line for each submission,
//! WA   lee  A  a.cpp    large/spiral: line 2…
//! AC -> TLE  kim  B  2-b.py   large/1: over…    and `rejudge` for each result that changed.
//! ```

use crate::engine::contest::Ruling;
use crate::engine::verdict::Verdict;
use crate::features::contest::group::marking::Mark;
use crate::features::contest::group::{Batch, Entry};
use crate::interface::report::contest::group::{reason, BatchKind, MarkedBatch};
use crate::interface::report::halt_message;
use crate::interface::report::terminal::line::{Line, Style};
use crate::interface::report::terminal::Console;
use crate::support::disk::files;
use crate::support::words::{count, points};

/// Longer names are not aligned, so that one cannot push everybody's reasons off the screen.
const WIDEST_COLUMN: usize = 20;
const ARROW: &str = " -> ";

pub fn marked(console: &Console, batch: &Batch, entry: &Entry, mark: &Mark, kind: BatchKind) {
    if mark.is_unjudged {
        let reason = mark.halt.as_ref().map(halt_message).unwrap_or_default();
        let file = files::name(&entry.path);
        return console.error(&format!("{}'s {file} is not judged: {reason}", entry.id.person));
    }
    let is_news = mark.changes(entry) || mark.ruling.verdict == Verdict::JudgeError;
    if kind == BatchKind::Rejudge && !is_news {
        return;
    }
    let mut line = results_column(entry, &mark.ruling, kind);
    let mut column = line.width();
    for (name, width) in names(entry).into_iter().zip(widths_of_names(batch)) {
        line = line.pad_to(column).text("  ").text(name);
        column += 2 + width;
    }
    if let Some(reason) = reason(mark) {
        line = line.pad_to(column).text("  ").add(Style::Faint, reason);
    }
    console.print([line]);
}

fn results_column(entry: &Entry, ruling: &Ruling, kind: BatchKind) -> Line {
    let widest = if ruling.subtasks.is_empty() { "TLE".len() } else { "TLE 100".len() };
    match kind {
        BatchKind::Collect => result(ruling).pad_to(widest),
        BatchKind::Rejudge => {
            let earlier = entry.earlier.as_ref().map_or_else(|| Line::new("?"), result);
            earlier.text(ARROW).join(result(ruling)).pad_to(2 * widest + ARROW.len())
        }
    }
}

/// The person, the problem and the file.
fn names(entry: &Entry) -> [String; 3] {
    [entry.id.person.clone(), entry.problem.label.clone(), files::name(&entry.path)]
}

fn widths_of_names(batch: &Batch) -> [usize; 3] {
    let mut widths = [0; 3];
    for entry in &batch.entries {
        for (width, name) in widths.iter_mut().zip(names(entry)) {
            *width = Line::new(name).width().min(WIDEST_COLUMN).max(*width);
        }
    }
    widths
}

fn result(ruling: &Ruling) -> Line {
    let line = Line::verdict(ruling.verdict);
    if ruling.subtasks.is_empty() {
        return line;
    }
    line.text(format!(" {}", points(ruling.score())))
}

pub fn summary(console: &Console, marked: &MarkedBatch) {
    let batch = marked.batch;
    let manner = if marked.is_confined { "in the sandbox" } else { "with no sandbox" };
    let judged = count(marked.judged(), "submission");
    let mut parts = vec![format!("Judged {judged} {manner}")];
    match marked.kind {
        BatchKind::Collect if marked.judged() > 0 => {
            let is_accepted = |mark: &Mark| mark.ruling.verdict == Verdict::Accepted;
            let accepted = marked.marks.iter().filter(|(_, mark)| is_accepted(mark)).count();
            parts.push(format!("{accepted} accepted"));
        }
        BatchKind::Collect => {}
        BatchKind::Rejudge => {
            let changed = marked.marks.iter().filter(|(entry, mark)| mark.changes(entry)).count();
            parts.push(format!("{} changed", count(changed, "result")));
        }
    }
    let others = [
        (batch.unchanged, "unchanged"),
        (batch.blank, "blank"),
        (batch.left_out.len(), "left out"),
        (marked.unjudged(), "not judged"),
    ];
    for (number, state) in others {
        if number > 0 {
            parts.push(format!("{number} {state}"));
        }
    }
    console.say(&format!("{}.", parts.join("; ")));
}
