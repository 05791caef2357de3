//! Lets `a` stand for that letter of the latest contest.

use super::Workspace;
use crate::engine::package::settings_in;
use crate::support::disk::files;

/// The latest contest is that of the lettered problem which was imported or made last.
pub fn problem_with_letter(
    workspace: &Workspace,
    names: &[String],
    letter: &str,
) -> Option<String> {
    as_letter(letter)?;
    let lettered = names.iter().filter_map(|name| {
        let folder = workspace.problem_folder(name);
        let (contest, own) = by_name(name).or_else(|| {
            let settings = settings_in(&folder).ok()?;
            let own = as_letter(settings.title?.split(['.', ' ']).next()?)?;
            Some((settings.url?.trim_end_matches('/').rsplit_once('/')?.0.to_string(), own))
        })?;
        let time = files::modified(&folder.join(".samples"))
            .or(files::modified(&folder.join("problem.toml")));
        Some((time.or(files::modified(&folder)), contest, own, name))
    });
    let lettered: Vec<_> = lettered.collect();
    let (_, latest, ..) = lettered.iter().max()?;
    let found = lettered
        .iter()
        .find(|(_, contest, own, _)| contest == latest && own.eq_ignore_ascii_case(letter));
    found.map(|(.., name)| name.to_string())
}

/// `cf1234b2` and `abc300_a`.
fn by_name(name: &str) -> Option<(String, String)> {
    let (contest, letter) = name.split_at(name.rfind(|c: char| c.is_ascii_alphabetic())?);
    let is_numbered = contest.trim_end_matches('_').ends_with(|c: char| c.is_ascii_digit());
    Some((contest.to_string(), as_letter(letter).filter(|_| is_numbered)?))
}

fn as_letter(word: &str) -> Option<String> {
    matches!(word.to_lowercase().as_bytes(), [b'a'..=b'z'] | [b'a'..=b'z', b'1'..=b'9'])
        .then(|| word.to_string())
}
