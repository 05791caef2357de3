//! The lesson of a stage of the track.

use super::home::{problems_of_stage, StageEntry};
use super::parts::{link, paragraph};
use super::{address, statement, Frame};
use crate::engine::workspace::track::{self, TrackStage};
use crate::support::formats::html::{element, Element, Html};
use crate::support::formats::url;

/// `problems` is `None` while a contest hides the stages.
pub fn page(frame: &Frame, stage: &TrackStage, problems: Option<&StageEntry>) -> Html {
    let stages = track::stages();
    let mut main = element("main")
        .class("narrow")
        .child(element("p").class("eyebrow").text(format!(
            "Stage {} of {}",
            stage.number,
            stages.len()
        )))
        .child(element("h1").text(stage.title))
        .child(statement::markdown(&stage.lesson, 2, "lesson"))
        .child(element("h2").text("Its problems"));
    let Some(problems) = problems else {
        main = main.child(paragraph("They are hidden while your contest runs."));
        return frame.around(stage.title, main);
    };
    let main = main
        .child(problems_of_stage(problems))
        .child(further_practice(stage))
        .child(neighbours(stage));
    frame.around(stage.title, main)
}

fn further_practice(stage: &TrackStage) -> Element {
    let mut line = element("p").text("For more:");
    for word in stage.more.split(' ') {
        line = line.text(" ");
        if url::is_web_address(word) {
            line = line.child(statement::outside_link(word));
        } else {
            line = line.text(word);
        }
    }
    line
}

fn neighbours(stage: &TrackStage) -> Element {
    let mut links = element("nav").class("neighbours").attribute("aria-label", "Other lessons");
    for other in track::stages() {
        let address = address::lesson(other.problems[0]);
        if other.number + 1 == stage.number {
            links = links.child(link(&address, &format!("← {}", other.title)));
        } else if other.number == stage.number + 1 {
            links = links.child(link(&address, &format!("{} →", other.title)).class("next"));
        }
    }
    links
}
