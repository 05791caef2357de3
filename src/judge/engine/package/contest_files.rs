//! Reads what a published contest says of itself: its problems' letters, its length and its rules.
//!
//! | system | files |
//! |---|---|
//! | ICPC, DOMjudge, BAPCtools | `contest.yaml`, and the list of problems in it or beside it |
//! | CMS | `contest.yaml`, with `tasks` |
//! | Polygon | `contest.xml` |

use std::path::{Path, PathBuf};
use std::time::Duration;

use super::polygon;
use super::yaml_file::{Field, Yaml};
use crate::support::disk::files;
use crate::support::error::Result;
use crate::support::formats::time;

/// The files in which a contest lists its problems.
pub(super) const PROBLEM_LISTS: [&str; 3] = ["problems.yaml", "problems.json", "problemset.yaml"];
/// The keys of such a list that may hold the name of a package's folder, the most reliable first.
pub(super) const NAME_KEYS: [&str; 4] = ["id", "short-name", "label", "letter"];

const FREEZE_KEYS: [&str; 3] =
    ["scoreboard_freeze_duration", "scoreboard-freeze-length", "scoreboard-freeze-duration"];
const LONGEST_SECONDS: f64 = 1e8;

#[derive(Default)]
pub struct PublishedContest {
    pub title: Option<String>,
    pub length: Option<Duration>,
    pub freeze: Option<Duration>,
    pub penalty: Option<Duration>,
    /// Whether it says that it is ranked by points.
    pub is_scored: bool,
    /// It is empty if the contest has no list.
    pub problems: Vec<ListedProblem>,
}

pub struct ListedProblem {
    pub label: Option<String>,
    /// The names that its package's folder may have, the most likely first. There is at least one.
    pub names: Vec<String>,
}

impl PublishedContest {
    /// `None` if the folder has none of a contest's files.
    pub fn read(folder: &Path) -> Result<Option<PublishedContest>> {
        let paths = files::list(folder)?;
        if let Some(path) = files::named(&paths, "contest.xml") {
            return read_polygon(path).map(Some);
        }
        let description = first_named(&paths, &["contest.yaml", "contest.json"]);
        let list = first_named(&paths, &PROBLEM_LISTS);
        let mut contest = match (description, list) {
            (None, None) => return Ok(None),
            (None, Some(_)) => PublishedContest::default(),
            (Some(path), _) => read_description(Yaml::read(path)?.top())?,
        };
        if let Some(path) = list {
            contest.problems = listed_problems(problem_list_in(&Yaml::read(path)?))?;
        }
        Ok(Some(contest))
    }
}

/// The list in one of the [`PROBLEM_LISTS`] is under the key `problems`, or is the whole file.
pub(super) fn problem_list_in(file: &Yaml) -> Field<'_> {
    file.top().get("problems").unwrap_or(file.top())
}

fn first_named<'a>(paths: &'a [PathBuf], names: &[&str]) -> Option<&'a PathBuf> {
    names.iter().find_map(|name| files::named(paths, name))
}

fn read_description(top: Field) -> Result<PublishedContest> {
    let text_of = |keys: &[&str]| top.get_any(keys).and_then(|field| field.text().ok());
    let tasks = top.get_any(&["tasks", "problemi"]);
    let mut contest = PublishedContest {
        title: text_of(&["formal_name", "description", "descrizione", "name"]).map(String::from),
        length: top.get("duration").map(span).transpose()?,
        freeze: top.get_any(&FREEZE_KEYS).map(span).transpose()?,
        penalty: top.get_any(&["penalty_time", "penalty-time"]).map(penalty).transpose()?,
        is_scored: tasks.is_some() || text_of(&["scoreboard_type"]) == Some("score"),
        problems: Vec::new(),
    };
    if let Some(list) = tasks.or(top.get_any(&["problems", "problemset"])) {
        contest.problems = listed_problems(list)?;
    }
    // CMS gives the start and the stop, in seconds since 1970.
    let seconds_of = |keys: &[&str]| text_of(keys).and_then(|text| text.parse::<f64>().ok());
    let start = seconds_of(&["start", "inizio"]);
    let stop = seconds_of(&["stop", "fine"]);
    if let (Some(start), Some(stop)) = (start, stop) {
        if (1.0..LONGEST_SECONDS).contains(&(stop - start)) {
            contest.length = Some(Duration::from_secs_f64(stop - start));
        }
    }
    Ok(contest)
}

fn listed_problems(list: Field) -> Result<Vec<ListedProblem>> {
    let mut problems = Vec::new();
    for entry in list.items()? {
        let text_of =
            |key: &str| entry.get(key).and_then(|field| field.text().ok()).map(String::from);
        let mut names: Vec<String> = NAME_KEYS.into_iter().filter_map(text_of).collect();
        if names.is_empty() {
            names.push(entry.text()?.to_string());
        }
        let label = text_of("label").or_else(|| text_of("letter"));
        problems.push(ListedProblem { label, names });
    }
    Ok(problems)
}

/// To YAML 1.1, `5:00:00` is the number 18000. A tool that has rewritten the file may leave it so.
fn span(field: Field) -> Result<Duration> {
    match time::span(field.text()?) {
        Some(span) => Ok(span),
        None => match field.number_within(0.0, LONGEST_SECONDS) {
            Ok(seconds) => Ok(Duration::from_secs_f64(seconds)),
            Err(_) => Err(field.invalid("must be a time such as 5:00:00")),
        },
    }
}

/// A plain number is in minutes here.
fn penalty(field: Field) -> Result<Duration> {
    match time::span(field.text()?) {
        Some(span) => Ok(span),
        None => Ok(Duration::from_secs_f64(60.0 * field.number_within(0.0, LONGEST_SECONDS)?)),
    }
}

/// A problem's address ends with the name of its folder.
fn read_polygon(path: &Path) -> Result<PublishedContest> {
    let top = polygon::read_xml(path)?;
    let names = top.all("names/name");
    let name =
        names.iter().find(|name| name.attribute("language") == Some("english")).or(names.first());
    let mut problems = Vec::new();
    for problem in top.all("problems/problem") {
        let url = problem.attribute("url").unwrap_or_default();
        let label = problem.attribute("index").map(String::from);
        let folder_name = url.trim_end_matches('/').rsplit('/').next().unwrap_or_default();
        let mut names = vec![folder_name.to_string()];
        names.extend(label.clone());
        problems.push(ListedProblem { label, names });
    }
    let title = name.and_then(|name| name.attribute("value")).map(String::from);
    Ok(PublishedContest { title, problems, ..PublishedContest::default() })
}
