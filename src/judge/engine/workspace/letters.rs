//! Lets the user type just a letter, such as `a`, for a problem of the current contest.
//!
//! The current contest is the one that the user worked on last. Saving one of its solutions counts
//! as work, and so does importing a contest of several problems. Importing a single problem does
//! not count, so it cannot take the letters away from a round that is under way.
//!
//! A contest that the user sits against the clock keeps the letters while it runs. Afterwards it is
//! one contest among the others.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::{Scope, Solutions};
use crate::engine::contest::{Record, Sitting};
use crate::engine::package::{settings_in, PROBLEM_FILE, SAMPLE_LIST_FILE};
use crate::support::disk::files::{self, SaveTime};
use crate::support::error::{fault, Result};

/// A problem that has a letter in its contest.
struct LetteredProblem<'a> {
    name: &'a str,
    /// In lower case. It has a digit if the problem is split in parts: `d1`.
    letter: String,
}

/// A problem's place in a contest.
struct ContestPosition {
    /// Any text that is the same for all the problems of one contest.
    contest: String,
    letter: String,
}

/// The problem that `typed` stands for, if it is a letter of the current contest.
pub fn problem_with_letter(
    solutions: &Solutions,
    names: &[String],
    typed: &str,
) -> Result<Option<String>> {
    let letter = as_letter(typed);
    let sitting = solutions.latest_sitting();
    let in_sitting = sitting.and_then(|sitting| sitting.contest.problem_labelled(typed));
    if letter.is_none() && in_sitting.is_none() {
        return Ok(None);
    }
    let contest = current_contest(solutions, names);
    if sitting.is_some_and(|sitting| keeps_letters(solutions, sitting, &contest)) {
        return Ok(in_sitting.map(|problem| problem.name.clone()));
    }
    let Some(letter) = letter else { return Ok(None) };
    if let Some(problem) = contest.iter().find(|problem| problem.letter == letter) {
        return Ok(Some(problem.name.to_string()));
    }
    let mut parts = Vec::new();
    for problem in contest.iter().filter(|problem| problem.letter.starts_with(&letter)) {
        parts.push(format!("{} ({})", problem.letter, problem.name));
    }
    if parts.is_empty() {
        return Ok(None);
    }
    Err(fault!(Usage, "the current contest has no problem {letter}, but has it in parts")
        .next_step(format!("which do you mean: {}?", parts.join(" or "))))
}

fn keeps_letters(solutions: &Solutions, sitting: &Sitting, other: &[LetteredProblem]) -> bool {
    if solutions.running_sitting().is_some() {
        return true;
    }
    let mut paths = vec![Record::path_in(&sitting.folder())];
    for problem in &sitting.contest.problems {
        paths.extend(solutions.contest_files(&problem.name));
    }
    let last_work_in_sitting = paths.iter().filter_map(|path| files::save_time(path)).max();
    // Its problems may also be those of the other contest, and their files then count for both.
    last_work_in_sitting >= last_work(solutions, other, &arrivals(solutions, other))
}

/// The problems of the contest that was worked on last.
fn current_contest<'a>(solutions: &Solutions, names: &'a [String]) -> Vec<LetteredProblem<'a>> {
    let mut contests: BTreeMap<String, Vec<LetteredProblem>> = BTreeMap::new();
    for name in names {
        if let Some(ContestPosition { contest, letter }) = position_of(solutions, name) {
            contests.entry(contest).or_default().push(LetteredProblem { name, letter });
        }
    }
    let latest = contests.into_values().max_by_key(|problems| {
        let arrivals = arrivals(solutions, problems);
        // Among contests that nobody has worked on, the one that arrived last wins.
        (last_work(solutions, problems, &arrivals), arrivals)
    });
    latest.unwrap_or_default()
}

/// When the user last worked on a contest. `None` if the user never has.
fn last_work(
    solutions: &Solutions,
    problems: &[LetteredProblem],
    arrivals: &[SaveTime],
) -> Option<SaveTime> {
    // The newest arrival may be a single import. The one before it dates a contest as a whole.
    let mut latest = arrivals.get(1).copied();
    for problem in problems {
        if let Some(path) = solutions.meant(problem.name, Scope::WithAttempts) {
            if solutions.is_users_work(&path) {
                latest = latest.max(files::save_time(&path));
            }
        }
    }
    latest
}

/// When each of the problems was last imported or made, the newest first.
fn arrivals(solutions: &Solutions, problems: &[LetteredProblem]) -> Vec<SaveTime> {
    let mut times = Vec::new();
    for problem in problems {
        let folder = solutions.workspace().problem_folder(problem.name);
        // The first of these that exists tells the time. An import writes `.samples`.
        let dated_paths = [folder.join(SAMPLE_LIST_FILE), folder.join(PROBLEM_FILE), folder];
        times.extend(dated_paths.iter().find_map(|path| files::save_time(path)));
    }
    times.sort_by_key(|&time| Reverse(time));
    times
}

/// A problem's name usually tells its position. But AtCoder's contests share problems, so there a
/// name may mislead: problem C of `abc042` is `arc058_a`. Its address and its title then decide.
fn position_of(solutions: &Solutions, name: &str) -> Option<ContestPosition> {
    let from_name = position_from_name(name);
    // Every name from AtCoder has an underscore. This spares reading most other problems' settings.
    if from_name.is_some() && !name.contains('_') {
        return from_name;
    }
    let Some(from_settings) = position_from_settings(solutions, name) else { return from_name };
    match atcoder_contest(&from_settings.contest) {
        Some(contest) if name.contains('_') => Some(ContestPosition { contest, ..from_settings }),
        _ => from_name.or(Some(from_settings)),
    }
}

/// Gives `abc042_` for `https://atcoder.jp/contests/abc042/tasks`. That is how
/// [`position_from_name`] writes the contest, for its problems whose titles have no letter.
fn atcoder_contest(address: &str) -> Option<String> {
    let (_, path) = address.split_once("atcoder.jp/contests/")?;
    Some(format!("{}_", path.strip_suffix("/tasks")?))
}

/// The contest and the letter in a name: `cf1234` and `b2` in `cf1234b2`, `abc300_` and `a` in
/// `abc300_a`.
fn position_from_name(name: &str) -> Option<ContestPosition> {
    let last_letter = name.rfind(|character: char| character.is_ascii_alphabetic())?;
    let (contest, letter) = name.split_at(last_letter);
    if !contest.trim_end_matches('_').ends_with(|character: char| character.is_ascii_digit()) {
        return None;
    }
    Some(ContestPosition { contest: contest.to_string(), letter: as_letter(letter)? })
}

/// The contest and the letter of a problem with a title such as `B. Cows`. The contest is known by
/// the problem's address without its last part.
fn position_from_settings(solutions: &Solutions, name: &str) -> Option<ContestPosition> {
    let settings = settings_in(&solutions.workspace().problem_folder(name)).ok()?;
    let letter = as_letter(settings.title?.split(['.', ' ']).next()?)?;
    let url = settings.url?;
    let (contest, _) = url.trim_end_matches('/').rsplit_once('/')?;
    Some(ContestPosition { contest: contest.to_string(), letter })
}

/// The word in lower case, if it is one letter with perhaps one digit after it.
fn as_letter(word: &str) -> Option<String> {
    let word = word.to_lowercase();
    match word.as_bytes() {
        [b'a'..=b'z'] | [b'a'..=b'z', b'1'..=b'9'] => Some(word),
        _ => None,
    }
}
