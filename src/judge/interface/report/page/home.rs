//! The first page: the track by stage, the contests and the workspace's problems.

use super::parts::{button, form, link, paragraph};
use super::{address, Frame, Mark};
use crate::engine::workspace::track::TrackStage;
use crate::features::contest::mock::MINUTES_PER_PROBLEM;
use crate::interface::report::{error_message, ContestListing};
use crate::support::error::{Error, Result};
use crate::support::formats::html::{element, Element, Html};
use crate::support::words::count;

const MOST_PROBLEMS_OF_MOCK: usize = 6;
const USUAL_PROBLEMS_OF_MOCK: usize = 3;

pub struct Home {
    /// The problem to go on with.
    pub next: Option<ProblemEntry>,
    /// `None` while a contest hides the stages.
    pub stages: Option<Vec<StageEntry>>,
    pub contests: Vec<(String, Result<ContestListing>)>,
    /// Those that are not on the track.
    pub problems: Vec<ProblemEntry>,
}

pub struct StageEntry {
    pub stage: &'static TrackStage,
    pub problems: Vec<ProblemEntry>,
    pub side_trips: Vec<ProblemEntry>,
}

pub struct ProblemEntry {
    pub name: String,
    pub title: Option<String>,
    pub mark: Mark,
    /// Why the problem does not load.
    pub error: Option<Error>,
}

impl ProblemEntry {
    pub(super) fn title_or_name(&self) -> &str {
        self.title.as_ref().unwrap_or(&self.name)
    }
}

pub fn page(frame: &Frame, home: &Home) -> Html {
    let search = element("input")
        .id("filter")
        .attribute("type", "search")
        .attribute("placeholder", "Search by name or title  ( / )")
        .attribute("aria-label", "Search the problems and contests");
    let nothing_found = paragraph("Nothing matches. Try a part of a name or of a title.");
    let main = element("main")
        .class("wide")
        .child(element("div").class("heading").child(element("h1").text("Problems")).child(search))
        .child(nothing_found.id("nothing-found").flag("hidden", true))
        .children(home.next.as_ref().map(next_step));
    let track = track(home.stages.as_deref());
    let contests = contests(frame, &home.contests);
    // A newcomer starts on the track. Whoever has contests looks for those first.
    let groups = if home.contests.is_empty() { [track, contests] } else { [contests, track] };
    let main = main.children(groups).child(own_problems(&home.problems));
    frame.around("Problems", main)
}

fn next_step(next: &ProblemEntry) -> Element {
    let verb = if next.mark == Mark::Tried { "Go on with" } else { "Next:" };
    let text = format!("{verb} {}", next.title_or_name());
    element("p")
        .class("controls")
        .flag("data-group", true)
        .child(link(&address::problem(&next.name), &text).class("button main"))
        .child(link("#mock", "or sit a mock test"))
}

/// A search hides a group in which it finds nothing.
fn group(title: &str, tally: &str) -> Element {
    let heading = element("h2").text(title).text(" ").child(element("small").text(tally));
    element("section").flag("data-group", true).child(heading)
}

fn solved_among<'a>(problems: impl IntoIterator<Item = &'a ProblemEntry>) -> String {
    let marks: Vec<Mark> = problems.into_iter().map(|problem| problem.mark).collect();
    let solved = marks.iter().filter(|&&mark| mark == Mark::Solved).count();
    format!("{solved} of {} solved", marks.len())
}

fn track(stages: Option<&[StageEntry]>) -> Element {
    let Some(stages) = stages else {
        return group("The track", "")
            .child(paragraph("The stages are hidden while your contest runs."));
    };
    let all = stages.iter().flat_map(|entry| entry.problems.iter().chain(&entry.side_trips));
    let cards = element("div").class("stages").children(stages.iter().map(stage_card));
    group("The track", &solved_among(all)).child(cards)
}

fn stage_card(entry: &StageEntry) -> Element {
    let stage = entry.stage;
    let solved = entry.problems.iter().filter(|problem| problem.mark == Mark::Solved).count();
    let progress = element("progress")
        .attribute("value", solved)
        .attribute("max", entry.problems.len())
        .attribute("aria-label", solved_among(&entry.problems));
    let lesson = link(&address::lesson(stage.problems[0]), "Lesson")
        .attribute("aria-label", format!("Lesson: {}", stage.title));
    let heading = element("h3").text(format!("{}. {}", stage.number, stage.title));
    element("section")
        .class("card")
        .flag("data-group", true)
        .child(element("div").class("heading").child(heading).child(lesson))
        .child(progress)
        .child(problems_of_stage(entry))
}

pub(super) fn problems_of_stage(entry: &StageEntry) -> Element {
    let side_trip = |problem| item(problem).child(element("span").class("tag").text("side trip"));
    element("ul")
        .class("entries")
        .children(entry.problems.iter().map(item))
        .children(entry.side_trips.iter().map(side_trip))
}

fn item(problem: &ProblemEntry) -> Element {
    let title = problem.title_or_name();
    element("li")
        .attribute("data-search", format!("{} {title}", problem.name))
        .child(problem.mark.sign())
        .child(link(&address::problem(&problem.name), title))
        .children(problem.error.as_ref().map(broken))
}

/// Titles from many contests repeat, so the name is shown too.
fn item_with_name(problem: &ProblemEntry) -> Element {
    match problem.title {
        Some(_) => item(problem).child(element("span").class("name").text(&problem.name)),
        None => item(problem),
    }
}

fn broken(error: &Error) -> Element {
    element("span").class("tag bad").attribute("title", error_message(error)).text("does not load")
}

fn own_problems(problems: &[ProblemEntry]) -> Element {
    if problems.is_empty() {
        return group("Your problems", "").child(paragraph(
            "None yet. `dojang import` adds a package, `dojang listen` takes one from an online \
             judge, and `dojang new NAME` makes one.",
        ));
    }
    let list = element("ul").class("entries long").children(problems.iter().map(item_with_name));
    group("Your problems", &solved_among(problems)).child(list)
}

fn contests(frame: &Frame, contests: &[(String, Result<ContestListing>)]) -> Element {
    let mut group = group("Contests", "");
    if contests.is_empty() {
        group = group.child(paragraph("None yet. `dojang import` adds a published one."));
    } else {
        let mut list = element("ul").class("entries long");
        for (name, listing) in contests {
            let is_running = frame.running.is_some_and(|sitting| sitting.contest.name == *name);
            list = list.child(contest_item(name, listing, is_running));
        }
        group = group.child(list);
    }
    if frame.running.is_none() {
        group = group.child(mock_form());
    }
    group
}

fn mock_form() -> Element {
    let mut menu = element("select").attribute("name", "problems");
    for problems in 1..=MOST_PROBLEMS_OF_MOCK {
        let text =
            format!("{}, {} min", count(problems, "problem"), problems * MINUTES_PER_PROBLEM);
        let option = element("option").attribute("value", problems).text(text);
        menu = menu.child(option.flag("selected", problems == USUAL_PROBLEMS_OF_MOCK));
    }
    form("/mock")
        .id("mock")
        .class("controls")
        .child(menu.attribute("aria-label", "The size of the mock test"))
        .child(button("Draw a mock test"))
        .child(paragraph("It takes problems of the track that you have not solved.").class("faint"))
}

fn contest_item(name: &str, listing: &Result<ContestListing>, is_running: bool) -> Element {
    let title = listing.as_ref().map_or(name, |listing| listing.contest.title());
    let item = element("li")
        .attribute("data-search", format!("{name} {title}"))
        .child(link(&address::contest(name), title));
    let listing = match listing {
        Ok(listing) => listing,
        Err(error) => return item.child(broken(error)),
    };
    let mut about = count(listing.contest.problems.len(), "problem");
    if let Some(length) = listing.contest.settings.length {
        about += &format!(", {} min", length.as_secs().div_ceil(60));
    }
    let item = item.child(element("span").class("about").text(about));
    if is_running {
        item.child(element("span").class("tag good").text("running"))
    } else if listing.sat_as.is_some() {
        item.child(element("span").class("tag").text("finished"))
    } else {
        item
    }
}
