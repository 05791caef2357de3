//! The practice track: the shipped problems, in the order in which a learner should solve them.
//!
//! The track is divided into stages. Each stage teaches one idea, with a lesson and some problems.

use std::sync::OnceLock;

use super::shipped;

#[derive(Default)]
pub struct TrackStage {
    /// Counted from 1.
    pub number: usize,
    pub title: &'static str,
    /// The text that teaches the idea, in Markdown.
    pub lesson: String,
    pub problems: Vec<&'static str>,
    /// Harder problems on the same idea, which a learner may skip.
    pub side_trips: Vec<&'static str>,
    /// Where to practise the idea further, in Markdown.
    pub more: &'static str,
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
pub fn title_of(problem: &str) -> Option<&'static str> {
    let statement = shipped::text_of(&format!("testdata/{problem}/README.md"))?;
    statement.lines().next()?.strip_prefix("# ")
}

/// The stage that has a problem, be it only as a side trip.
pub fn stage_listing(problem: &str) -> Option<&'static TrackStage> {
    stage_of(problem).or_else(|| stages().iter().find(|stage| stage.side_trips.contains(&problem)))
}

/// The stage that a problem is in. `None` for a side trip, and for a problem that is not on the
/// track.
pub fn stage_of(problem: &str) -> Option<&'static TrackStage> {
    stages().iter().find(|stage| stage.problems.contains(&problem))
}

/// After its title, a section lists each problem as `- name` and each side trip as `- (name)`. A
/// line that starts with `More: ` says where to go on, and all other lines are the lesson.
fn read_stage(number: usize, section: &'static str) -> TrackStage {
    let mut lines = section.lines();
    let title = lines.next().unwrap_or_default();
    let mut stage = TrackStage { number, title, ..TrackStage::default() };
    for line in lines {
        if let Some(name) = line.strip_prefix("- (") {
            stage.side_trips.push(name.trim_end_matches(')'));
        } else if let Some(name) = line.strip_prefix("- ") {
            stage.problems.push(name);
        } else if let Some(more) = line.strip_prefix("More: ") {
            stage.more = more;
        } else {
            stage.lesson += line;
            stage.lesson.push('\n');
        }
    }
    stage.lesson = stage.lesson.trim().to_string();
    stage
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_shipped_problem_has_one_place_and_every_stage_is_whole() {
        let mut listed: Vec<&str> = problems().collect();
        let mut shipped: Vec<&str> = shipped::problems().collect();
        listed.sort_unstable();
        shipped.sort_unstable();
        assert_eq!(listed, shipped);
        for TrackStage { title, lesson, problems, more, .. } in stages() {
            assert!(!lesson.is_empty() && !problems.is_empty() && !more.is_empty(), "{title}");
        }
    }
}
