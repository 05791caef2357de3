//! What a leader is told as other people's submissions are judged.
//!
//! ```text
//! AC   kim  A  maze.py                          `collect` has a line for each submission,
//! WA   lee  A  a.cpp    large/spiral: line 2…
//! AC -> TLE  kim  B  2-b.py   large/1: over…    and `rejudge` for each result that changed.
//! ```

use crate::engine::contest::{Contest, Ruling};
use crate::engine::grade::Halt;
use crate::engine::verdict::Verdict;
use crate::features::contest::group::marking::Mark;
use crate::features::contest::group::{Batch, Entry};
use crate::interface::report::line::{Line, Style};
use crate::interface::report::{halt_message, hint, Console};
use crate::support::disk::files;
use crate::support::process::mentions_denial;
use crate::support::words::{count, points};

/// Longer names are not aligned, so that one cannot push everybody's reasons off the screen.
const WIDEST_COLUMN: usize = 20;
const ARROW: &str = " -> ";
const LONGEST_REASON: usize = 300;

#[derive(Clone, Copy, PartialEq)]
pub enum Occasion {
    Collect,
    Rejudge,
}

pub struct MarkedBatch<'a> {
    pub contest: &'a Contest,
    pub occasion: Occasion,
    pub batch: &'a Batch,
    /// The entries of a problem that cannot be judged are not here.
    pub marks: Vec<(&'a Entry, &'a Mark)>,
    pub is_confined: bool,
}

impl MarkedBatch<'_> {
    pub fn judged(&self) -> usize {
        self.marks.iter().filter(|(_, mark)| !mark.is_unjudged).count()
    }

    pub fn unjudged(&self) -> usize {
        self.batch.entries.len() - self.judged()
    }
}

pub fn marked(console: &Console, batch: &Batch, entry: &Entry, mark: &Mark, occasion: Occasion) {
    if mark.is_unjudged {
        let reason = mark.halt.as_ref().map(halt_message).unwrap_or_default();
        let file = files::name(&entry.path);
        return console.error(&format!("{}'s {file} is not judged: {reason}", entry.id.person));
    }
    let is_news = mark.changes(entry) || mark.ruling.verdict == Verdict::JudgeError;
    if occasion == Occasion::Rejudge && !is_news {
        return;
    }
    let mut line = results_column(entry, &mark.ruling, occasion);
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

fn results_column(entry: &Entry, ruling: &Ruling, occasion: Occasion) -> Line {
    let widest = if ruling.subtasks.is_empty() { "TLE".len() } else { "TLE 100".len() };
    match occasion {
        Occasion::Collect => result(ruling).pad_to(widest),
        Occasion::Rejudge => {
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

/// One line on why a submission failed.
pub fn reason(mark: &Mark) -> Option<String> {
    let whole = match (&mark.halt, &mark.failure) {
        (_, Some(failure)) => match mark.hint() {
            Some(hint) => format!("{}: {}", failure.name, hint::sentence(hint)),
            None if failure.message.is_empty() => failure.name.clone(),
            None => format!("{}: {}", failure.name, failure.message),
        },
        (Some(Halt::DidNotCompile(messages)), None) => first_error(messages),
        (Some(halt), None) => halt_message(halt),
        (None, None) => return None,
    };
    Some(whole.lines().next()?.chars().take(LONGEST_REASON).collect())
}

fn first_error(messages: &str) -> String {
    let error = messages.lines().find(|line| line.to_lowercase().contains("error"));
    let line = error.or(messages.lines().last()).unwrap_or_default().trim();
    if mentions_denial(line) {
        return format!("the sandbox denied its build a file: {line}");
    }
    line.to_string()
}

pub fn summary(console: &Console, marked: &MarkedBatch) {
    let batch = marked.batch;
    let manner = if marked.is_confined { "in the sandbox" } else { "with no sandbox" };
    let judged = count(marked.judged(), "submission");
    let mut parts = vec![format!("Judged {judged} {manner}")];
    match marked.occasion {
        Occasion::Collect if marked.judged() > 0 => {
            let is_accepted = |mark: &Mark| mark.ruling.verdict == Verdict::Accepted;
            let accepted = marked.marks.iter().filter(|(_, mark)| is_accepted(mark)).count();
            parts.push(format!("{accepted} accepted"));
        }
        Occasion::Collect => {}
        Occasion::Rejudge => {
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
