//! The practice track: the shipped problems, in the order in which a learner should solve them.
//!
//! The track is divided into stages. Each stage teaches one idea, with a lesson and some problems.

mod lesson;
#[cfg(test)]
mod tests;

use std::sync::OnceLock;

pub use lesson::Lesson;

use super::shipped;
use crate::engine::package::title_in;
use crate::support::formats::toml::{self, Value};
use crate::support::locale::Locale;

#[derive(Default)]
pub struct TrackStage {
    /// Counted from 1.
    pub number: usize,
    /// The path of its lesson, without the ending: `lessons/input`.
    lesson: &'static str,
    pub problems: Vec<&'static str>,
    /// Harder problems on the same idea, which a learner may skip.
    pub side_trips: Vec<&'static str>,
}

impl TrackStage {
    pub fn title(&self, locale: Locale) -> &'static str {
        title_in(self.markdown(locale)).unwrap_or_default()
    }

    /// The lesson, with its code in the language that has this extension.
    pub fn lesson(&self, locale: Locale, language: &str) -> Lesson {
        Lesson::read(self.markdown(locale), language)
    }

    /// The lesson's last section, on one line. It says where to practise more.
    pub fn more_practice(&self, locale: Locale) -> String {
        let last_section = self.markdown(locale).rsplit("\n## ").next().unwrap_or_default();
        let lines: Vec<&str> = last_section.lines().skip(1).collect();
        lines.join(" ").trim().to_string()
    }

    fn markdown(&self, locale: Locale) -> &'static str {
        markdown_in(locale, self.lesson).expect("each lesson is shipped in each locale")
    }
}

/// The stages of `testdata/track.md`, each of which is a `##` section there.
pub fn stages() -> &'static [TrackStage] {
    static STAGES: OnceLock<Vec<TrackStage>> = OnceLock::new();
    STAGES.get_or_init(|| {
        let text = shipped::text_of("testdata/track.md").expect("the track is shipped");
        let sections = text.split("\n## ").skip(1);
        (1..).zip(sections).map(|(number, section)| read_stage(number, section)).collect()
    })
}

/// The track's problems in order, with all the side trips last.
pub fn problems() -> impl Iterator<Item = &'static str> {
    let main_line = stages().iter().flat_map(|stage| &stage.problems);
    let side_trips = stages().iter().flat_map(|stage| &stage.side_trips);
    main_line.chain(side_trips).copied()
}

/// The index of a problem in [`problems`]. `None` if it is not on the track.
pub fn position_of(problem: &str) -> Option<usize> {
    problems().position(|name| name == problem)
}

pub fn has(problem: &str) -> bool {
    position_of(problem).is_some()
}

/// The heading of a shipped problem's statement, which is known without unpacking the problem.
pub fn title_of(problem: &str, locale: Locale) -> Option<&'static str> {
    title_in(markdown_in(locale, &format!("testdata/{problem}/README"))?)
}

/// A shipped problem's difficulty, which is known without unpacking it too.
pub fn difficulty_of(problem: &str) -> Option<u8> {
    let settings = shipped::text_of(&format!("testdata/{problem}/problem.toml"))?;
    let entries = toml::parse(settings).ok()?;
    match entries.iter().find(|entry| entry.path == ["difficulty"])?.value {
        Value::Number(difficulty) => Some(difficulty as u8),
        _ => None,
    }
}

/// The shipped file `STEM.md`, or its translation.
fn markdown_in(locale: Locale, stem: &str) -> Option<&'static str> {
    shipped::text_of(&format!("{stem}.{}", locale.pick("md", "ko.md")))
}

/// The stage that has a problem, be it only as a side trip.
pub fn stage_of(problem: &str) -> Option<&'static TrackStage> {
    main_stage_of(problem)
        .or_else(|| stages().iter().find(|stage| stage.side_trips.contains(&problem)))
}

/// The stage that a problem is in. `None` for a side trip, and for a problem that is not on the
/// track.
pub fn main_stage_of(problem: &str) -> Option<&'static TrackStage> {
    stages().iter().find(|stage| stage.problems.contains(&problem))
}

/// A section's heading is a link to its lesson. It then lists each problem as `- name`, and each
/// side trip as `- (name)`.
fn read_stage(number: usize, section: &'static str) -> TrackStage {
    let mut lines = section.lines();
    let heading = lines.next().unwrap_or_default();
    let (_, link) = heading.split_once("](../").expect("a stage's heading links to its lesson");
    let lesson = link.trim_end_matches(".md)");
    let mut stage = TrackStage { number, lesson, ..TrackStage::default() };
    for line in lines {
        if let Some(name) = line.strip_prefix("- (") {
            stage.side_trips.push(name.trim_end_matches(')'));
        } else if let Some(name) = line.strip_prefix("- ") {
            stage.problems.push(name);
        }
    }
    stage
}
