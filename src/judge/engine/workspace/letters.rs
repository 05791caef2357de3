//! Lets the user type just a letter, such as `a`, for a problem of the current contest.
//!
//! The current contest is the one that the user worked on last. Saving one of its solutions counts
//! as work, and so does importing a contest of several problems. Importing a single problem does
//! not count, so it cannot take the letters away from a round that is under way.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::{Scope, Solutions};
use crate::engine::package::settings_in;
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
    let Some(letter) = as_letter(typed) else { return Ok(None) };
    let contest = current_contest(solutions, names);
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

/// The problems of the contest that was worked on last.
fn current_contest<'a>(solutions: &Solutions, names: &'a [String]) -> Vec<LetteredProblem<'a>> {
    let mut contests: BTreeMap<String, Vec<LetteredProblem>> = BTreeMap::new();
    for name in names {
        let position = position_on_atcoder(solutions, name)
            .or_else(|| position_from_name(name))
            .or_else(|| position_from_settings(solutions, name));
        if let Some(ContestPosition { contest, letter }) = position {
            contests.entry(contest).or_default().push(LetteredProblem { name, letter });
        }
    }
    // Among contests that nobody has worked on, the one that arrived last wins.
    let latest = contests
        .into_values()
        .max_by_key(|problems| (last_work(solutions, problems), arrivals(solutions, problems)));
    latest.unwrap_or_default()
}

/// When the user last worked on a contest. `None` if the user never has.
fn last_work(solutions: &Solutions, problems: &[LetteredProblem]) -> Option<SaveTime> {
    // The newest arrival may be a single import. The one before it dates a contest as a whole.
    let mut latest = arrivals(solutions, problems).get(1).copied();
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
        let dated_paths = [folder.join(".samples"), folder.join("problem.toml"), folder];
        times.extend(dated_paths.iter().find_map(|path| files::save_time(path)));
    }
    times.sort_by_key(|&time| Reverse(time));
    times
}

/// AtCoder's contests share problems, so a name may mislead: problem C of `abc042` is `arc058_a`.
/// The address and the title tell where the user met it. The contest is written as
/// [`position_from_name`] writes it, for its problems that have no such title.
fn position_on_atcoder(solutions: &Solutions, name: &str) -> Option<ContestPosition> {
    // This spares reading the settings of most other problems.
    if !name.contains('_') {
        return None;
    }
    let ContestPosition { contest: address, letter } = position_from_settings(solutions, name)?;
    let (_, path) = address.split_once("atcoder.jp/contests/")?;
    Some(ContestPosition { contest: format!("{}_", path.strip_suffix("/tasks")?), letter })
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
