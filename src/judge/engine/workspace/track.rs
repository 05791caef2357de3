//! The practice track: its stages, and the order of its problems.

use std::sync::OnceLock;

use super::shipped;

pub struct Stage {
    /// From 1.
    pub number: usize,
    pub title: &'static str,
    /// Markdown, like `more`.
    pub lesson: String,
    pub problems: Vec<&'static str>,
    /// Problems that the track passes by.
    pub side_trips: Vec<&'static str>,
    /// Where to practise the idea further.
    pub more: &'static str,
}

pub fn stages() -> &'static [Stage] {
    static STAGES: OnceLock<Vec<Stage>> = OnceLock::new();
    let sections = || shipped::text_of("testdata/track.md").split("\n## ").skip(1);
    STAGES.get_or_init(|| (1..).zip(sections()).map(read_stage).collect())
}

/// In order, with the side trips last.
pub fn problems() -> impl Iterator<Item = &'static str> + Clone {
    let side_trips = stages().iter().flat_map(|stage| &stage.side_trips);
    stages().iter().flat_map(|stage| &stage.problems).chain(side_trips).copied()
}

pub fn has(problem: &str) -> bool {
    problems().any(|name| name == problem)
}

/// A side trip has none.
pub fn stage_of(problem: &str) -> Option<&'static Stage> {
    stages().iter().find(|stage| stage.problems.contains(&problem))
}

fn read_stage((number, section): (usize, &'static str)) -> Stage {
    let mut lines = section.lines();
    let title = lines.next().unwrap_or_default();
    let (lesson, problems, side_trips, more) = Default::default();
    let mut stage = Stage { number, title, lesson, problems, side_trips, more };
    for line in lines {
        if let Some(name) = line.strip_prefix("- (") {
            stage.side_trips.push(name.trim_end_matches(')'));
        } else if let Some(name) = line.strip_prefix("- ") {
            stage.problems.push(name);
        } else if let Some(more) = line.strip_prefix("More: ") {
            stage.more = more;
        } else {
            stage.lesson.extend([line, "\n"]);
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
        let (mut listed, mut shipped) =
            (Vec::from_iter(problems()), Vec::from_iter(shipped::problems()));
        listed.sort_unstable();
        shipped.sort_unstable();
        assert_eq!(listed, shipped);
        for Stage { title, lesson, problems, more, .. } in stages() {
            assert!(!lesson.is_empty() && !problems.is_empty() && !more.is_empty(), "{title}");
        }
    }
}
