//! The `testdata.yaml` files of a scored problem.
//!
//! They have the legacy version's keys, since problemtools and DOMjudge read no others. Each file
//! has every key, since in DOMjudge a folder inherits none.

use super::subtasks::Scoring;
use super::{Caveat, Exporter};

/// A score counts only if its group is accepted, so a sum is accepted with any of its members.
const SUM: &str = "sum accept_if_any_accepted first_error";
/// A bound is rounded to this many parts of a point, as problemtools' grader rounds a score.
const PARTS_OF_A_POINT: f64 = 1e6;

struct GroupSettings {
    on_reject: &'static str,
    grader_flags: &'static str,
    accept_score: f64,
    most: f64,
}

pub fn add(exporter: &mut Exporter) {
    let layout = exporter.layout;
    if !layout.is_scored() {
        return;
    }
    let mut total = 0.0;
    for folder in &layout.secret {
        let settings = match folder.scoring {
            Some(Scoring::AllOrNothing(points)) => GroupSettings {
                on_reject: "break",
                grader_flags: "min first_error",
                accept_score: points,
                most: points,
            },
            Some(Scoring::EachCase(points)) => GroupSettings {
                accept_score: points,
                ..GroupSettings::sum(points * folder.cases.len() as f64)
            },
            None => continue,
        };
        total += settings.most;
        settings.add_to(exporter, &folder.place);
    }
    GroupSettings::sum(total).add_to(exporter, "data/secret");
    if !layout.samples.is_empty() {
        let samples = GroupSettings { grader_flags: "sum first_error", ..GroupSettings::sum(0.0) };
        samples.add_to(exporter, "data/sample");
    }
    let top = GroupSettings { grader_flags: "sum ignore_sample", ..GroupSettings::sum(total) };
    top.add_to(exporter, "data");
    exporter.caveats.push(Caveat::LegacyScoring);
}

impl GroupSettings {
    fn sum(most: f64) -> GroupSettings {
        GroupSettings { on_reject: "continue", grader_flags: SUM, accept_score: 0.0, most }
    }

    fn add_to(&self, exporter: &mut Exporter, folder: &str) {
        let GroupSettings { on_reject, grader_flags, accept_score, most } = self;
        let most = (most * PARTS_OF_A_POINT).round() / PARTS_OF_A_POINT;
        let text = format!(
            "on_reject: {on_reject}\ngrader_flags: {grader_flags}\n\
             accept_score: {accept_score}\nrange: 0 {most}\n"
        );
        exporter.contents.add_text(&format!("{folder}/testdata.yaml"), &text);
    }
}
