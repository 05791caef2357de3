//! The first page: the track by stage, the contests and the workspace's problems.

use super::parts::{button, form, link, paragraph};
use super::{address, Frame, Mark};
use crate::engine::workspace::track::TrackStage;
use crate::features::contest::mock::MINUTES_PER_PROBLEM;
use crate::interface::report::practice::stages_are_hidden;
use crate::interface::report::{error_message, ContestListing};
use crate::support::error::{Error, Result};
use crate::support::formats::html::{element, Element, Html};
use crate::support::locale::{worded, Locale};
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
    fn title_or_name(&self) -> &str {
        self.title.as_ref().unwrap_or(&self.name)
    }
}

pub fn page(frame: &Frame, home: &Home) -> Html {
    let locale = frame.locale;
    let title = locale.pick("Problems", "문제");
    let search = element("input")
        .id("filter")
        .attribute("type", "search")
        .attribute(
            "placeholder",
            locale.pick("Search by name or title  ( / )", "이름이나 제목으로 검색  ( / )"),
        )
        .attribute(
            "aria-label",
            locale.pick("Search the problems and contests", "문제와 대회 검색"),
        );
    let nothing_found = paragraph(locale.pick(
        "Nothing matches. Try a part of a name or of a title.",
        "검색 결과가 없습니다. 이름이나 제목의 일부만 입력해 보세요.",
    ));
    let main = element("main")
        .class("wide")
        .child(element("div").class("heading").child(element("h1").text(title)).child(search))
        .child(nothing_found.id("nothing-found").flag("hidden", true))
        .children(home.next.as_ref().map(|next| next_step(next, locale)));
    let track = track(home.stages.as_deref(), locale);
    let contests = contests(frame, &home.contests);
    // A newcomer starts on the track. Whoever has contests looks for those first.
    let groups = if home.contests.is_empty() { [track, contests] } else { [contests, track] };
    let main = main.children(groups).child(own_problems(&home.problems, locale));
    frame.around(title, main)
}

fn next_step(next: &ProblemEntry, locale: Locale) -> Element {
    let verb = if next.mark == Mark::Tried {
        locale.pick("Go on with", "이어서 풀기:")
    } else {
        locale.pick("Next:", "다음 문제:")
    };
    let text = format!("{verb} {}", next.title_or_name());
    element("p")
        .class("controls")
        .flag("data-group", true)
        .child(link(&address::problem(&next.name), &text).class("button main"))
        .child(link("#mock", locale.pick("or sit a mock test", "또는 모의 테스트 보기")))
}

/// A search hides a group in which it finds nothing.
fn group(title: &str, tally: &str) -> Element {
    let heading = element("h2").text(title).text(" ").child(element("small").text(tally));
    element("section").flag("data-group", true).child(heading)
}

fn solved_among<'a>(
    problems: impl IntoIterator<Item = &'a ProblemEntry>,
    locale: Locale,
) -> String {
    let marks: Vec<Mark> = problems.into_iter().map(|problem| problem.mark).collect();
    let solved = marks.iter().filter(|&&mark| mark == Mark::Solved).count();
    let total = marks.len();
    worded!(locale, "{solved} of {total} solved", "{total}문제 중 {solved}문제 성공")
}

fn track(stages: Option<&[StageEntry]>, locale: Locale) -> Element {
    let title = locale.pick("The track", "트랙");
    let Some(stages) = stages else {
        return group(title, "").child(paragraph(stages_are_hidden(locale)));
    };
    let all = stages.iter().flat_map(|entry| entry.problems.iter().chain(&entry.side_trips));
    let cards = element("div")
        .class("stages")
        .children(stages.iter().map(|stage| stage_card(stage, locale)));
    group(title, &solved_among(all, locale)).child(cards)
}

fn stage_card(entry: &StageEntry, locale: Locale) -> Element {
    let stage = entry.stage;
    let solved = entry.problems.iter().filter(|problem| problem.mark == Mark::Solved).count();
    let progress = element("progress")
        .attribute("value", solved)
        .attribute("max", entry.problems.len())
        .attribute("aria-label", solved_among(&entry.problems, locale));
    let title = stage.title(locale);
    let label = locale.pick("Lesson", "강의");
    let lesson = link(&address::lesson(stage.problems[0]), label)
        .attribute("aria-label", format!("{label}: {title}"));
    let heading = element("h3").text(format!("{}. {title}", stage.number));
    element("section")
        .class("card")
        .flag("data-group", true)
        .child(element("div").class("heading").child(heading).child(lesson))
        .child(progress)
        .child(problems_of_stage(entry, locale))
}

pub(super) fn problems_of_stage(entry: &StageEntry, locale: Locale) -> Element {
    let tag = element("span").class("tag").text(locale.pick("side trip", "선택"));
    let side_trip = |problem| item(problem, locale).child(tag.clone());
    element("ul")
        .class("entries")
        .children(entry.problems.iter().map(|problem| item(problem, locale)))
        .children(entry.side_trips.iter().map(side_trip))
}

fn item(problem: &ProblemEntry, locale: Locale) -> Element {
    let title = problem.title_or_name();
    element("li")
        .attribute("data-search", format!("{} {title}", problem.name))
        .child(problem.mark.sign(locale))
        .child(link(&address::problem(&problem.name), title))
        .children(problem.error.as_ref().map(broken))
}

/// Titles from many contests repeat, so the name is shown too.
fn item_with_name(problem: &ProblemEntry, locale: Locale) -> Element {
    match problem.title {
        Some(_) => item(problem, locale).child(element("span").class("name").text(&problem.name)),
        None => item(problem, locale),
    }
}

fn broken(error: &Error) -> Element {
    element("span").class("tag bad").attribute("title", error_message(error)).text("does not load")
}

fn own_problems(problems: &[ProblemEntry], locale: Locale) -> Element {
    let title = locale.pick("Your problems", "내 문제");
    if problems.is_empty() {
        return group(title, "").child(paragraph(locale.pick(
            "None yet. `dojang import` adds a package, `dojang listen` takes one from an online \
             judge, and `dojang new NAME` makes one.",
            "아직 없습니다. `dojang import`로 패키지를 추가하고, `dojang listen`으로 온라인 저지에서 \
             가져오고, `dojang new NAME`으로 직접 만들 수 있습니다.",
        )));
    }
    let items = problems.iter().map(|problem| item_with_name(problem, locale));
    let list = element("ul").class("entries long").children(items);
    group(title, &solved_among(problems, locale)).child(list)
}

fn contests(frame: &Frame, contests: &[(String, Result<ContestListing>)]) -> Element {
    let locale = frame.locale;
    let mut group = group(locale.pick("Contests", "대회"), "");
    if contests.is_empty() {
        group = group.child(paragraph(locale.pick(
            "None yet. `dojang import` adds a published one.",
            "아직 없습니다. 공개된 대회는 `dojang import`로 추가합니다.",
        )));
    } else {
        let mut list = element("ul").class("entries long");
        for (name, listing) in contests {
            let is_running = frame.running.is_some_and(|sitting| sitting.contest.name == *name);
            list = list.child(contest_item(name, listing, is_running));
        }
        group = group.child(list);
    }
    if frame.running.is_none() {
        group = group.child(mock_form(locale));
    }
    group
}

fn mock_form(locale: Locale) -> Element {
    let mut menu = element("select").attribute("name", "problems");
    for problems in 1..=MOST_PROBLEMS_OF_MOCK {
        let minutes = problems * MINUTES_PER_PROBLEM;
        let size = count(problems, "problem");
        let text = worded!(locale, "{size}, {minutes} min", "{problems}문제, {minutes}분");
        let option = element("option").attribute("value", problems).text(text);
        menu = menu.child(option.flag("selected", problems == USUAL_PROBLEMS_OF_MOCK));
    }
    let explanation = locale.pick(
        "It takes problems of the track that you have not solved.",
        "트랙에서 아직 풀지 않은 문제를 뽑습니다.",
    );
    form("/mock")
        .id("mock")
        .class("controls")
        .child(menu.attribute(
            "aria-label",
            locale.pick("The size of the mock test", "모의 테스트의 크기"),
        ))
        .child(button(locale.pick("Draw a mock test", "모의 테스트 만들기")))
        .child(paragraph(explanation).class("faint"))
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
