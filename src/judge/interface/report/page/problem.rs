//! The page of a problem: its statement, and beside it the user's solution with its latest result.

use super::guidance::{self, Guidance};
use super::parts::{button, button_to, facts, form, link};
use super::solution::{self, SolutionState};
use super::{address, contest, statement, Frame, Panel};
use crate::engine::contest::{ContestProblem, Sitting};
use crate::engine::package::{Settings, Statement};
use crate::engine::problem::{Problem, TimeLimit};
use crate::engine::workspace::track::TrackStage;
use crate::interface::report::learning::{input_and_output, other_time_limits};
use crate::support::formats::html::{element, Element, Html};
use crate::support::limits::Size;
use crate::support::locale::worded;

pub struct ProblemPage<'a> {
    pub problem: &'a Problem,
    pub statement: &'a Statement,
    /// The languages that get another time limit, each with its factor.
    pub time_factors: Vec<(String, f64)>,
    pub stage: Option<&'a TrackStage>,
    /// The latest contest, if the problem is in it.
    pub contest: Option<(&'a Sitting, &'a ContestProblem)>,
    pub solution: &'a SolutionState,
    /// `None` while that contest runs.
    pub guidance: Option<&'a Guidance>,
}

pub fn page(frame: &Frame, view: &ProblemPage) -> Html {
    let locale = frame.locale;
    let problem = view.problem;
    let title = problem.about.title.as_ref().unwrap_or(&problem.name);
    let your_solution = locale.pick("Your solution", "내 코드");
    let to_solution = link("#side", &format!("{your_solution} ↓")).class("to-side");
    let mut article = element("article")
        .class("statement")
        .child(place(view))
        .children(end_of_contest(view))
        .child(element("div").class("heading").child(element("h1").text(title)).child(to_solution))
        .child(limits(view));
    if let Some(url) = &problem.about.url {
        if !view.statement.document.is_empty() {
            article =
                article.child(element("p").class("source").child(statement::outside_link(url)));
        }
    }
    let hints = view.guidance.map(guidance::hints);
    let article = article
        .child(statement::body(&view.solution.page, problem, view.statement))
        .child(statement::samples(&view.statement.samples, locale))
        .child(element("div").id(guidance::HINTS_REGION).children(hints));
    let main = element("main").class("problem").child(article).child(side(view, your_solution));
    frame.around(title, main)
}

/// The user's solution and its results, beside the statement.
fn side(view: &ProblemPage, title: &str) -> Element {
    let locale = view.solution.locale;
    let next_step = view.guidance.map(guidance::next_step);
    let search = locale.pick("Stress test, probe or plot", "반례 찾기, 한계 검사, 시간 그래프");
    element("section")
        .class("side")
        .id("side")
        .attribute("aria-label", title)
        .child(element("h2").text(title))
        .child(element("div").id(solution::REGION).child(solution::controls(view.solution)))
        .child(paste_box(view))
        .child(contest::receipts_region())
        .child(element("div").id(guidance::NEXT_REGION).children(next_step))
        .child(Panel::Search.empty(search))
        .child(Panel::Result.empty(locale.pick("Latest result", "최근 결과")))
}

/// Where the problem belongs: in a running contest, or in a stage of the track.
fn place(view: &ProblemPage) -> Element {
    match view.contest {
        Some((sitting, current)) if view.solution.is_in_contest => {
            letters(sitting, current, sitting.contest.title(), ContestProblem::letter)
        }
        _ => name_and_lesson(view),
    }
}

fn end_of_contest(view: &ProblemPage) -> Option<Element> {
    let (sitting, current) = view.contest?;
    if view.solution.is_in_contest {
        return None;
    }
    let text = format!("{} is over. See the review", sitting.contest.title());
    Some(letters(sitting, current, &text, |problem| problem.name.clone()))
}

/// A link to the contest, and one to each of its problems by the name that `name_of` gives.
fn letters(
    sitting: &Sitting,
    current: &ContestProblem,
    text: &str,
    name_of: fn(&ContestProblem) -> String,
) -> Element {
    let contest = &sitting.contest;
    let mut links = element("nav")
        .class("eyebrow letters")
        .attribute("aria-label", "The contest's problems")
        .child(link(&address::contest(&contest.name), text));
    for problem in &contest.problems {
        let mut letter = link(&address::problem(&name_of(problem)), &problem.label).class("letter");
        if problem.name == current.name {
            letter = letter.attribute("aria-current", "page");
        }
        links = links.child(letter);
    }
    links
}

fn name_and_lesson(view: &ProblemPage) -> Element {
    let name = &view.problem.name;
    let line = element("p").class("eyebrow").child(element("code").text(name));
    match view.stage {
        Some(stage) => {
            let locale = view.solution.locale;
            let number = stage.number;
            let title = stage.title(locale);
            let lesson = worded!(locale, "Lesson {number}: {title}", "{number}단계 강의: {title}");
            line.child(link(&address::lesson(name), &lesson))
        }
        None => line,
    }
}

fn limits(view: &ProblemPage) -> Element {
    let problem = view.problem;
    let locale = view.solution.locale;
    let mut time = match problem.limits.time {
        TimeLimit::Stated(time) => format!("{} s", time.as_secs_f64()),
        TimeLimit::Assumed(time) => format!("{} s (assumed)", time.as_secs_f64()),
        TimeLimit::Derived { .. } if problem.lacks_time_limit() => "not stated".to_string(),
        TimeLimit::Derived { .. } => "derived from its solutions".to_string(),
    };
    for limit in other_time_limits(problem, &view.time_factors, locale) {
        time += &format!(", {limit}");
    }
    let memory = match problem.limits.memory {
        Size::UNLIMITED => "none".to_string(),
        size => size.to_string(),
    };
    let mut limits = vec![
        (locale.pick("time limit", "시간 제한"), time),
        (locale.pick("memory limit", "메모리 제한"), memory),
    ];
    let unusual = input_and_output(problem, locale);
    if !unusual.is_empty() {
        limits.push((locale.pick("input and output", "입출력"), unusual.join(", ")));
    }
    if let Some(difficulty) = problem.about.difficulty {
        let label = locale.pick("difficulty", "난이도");
        limits.push((label, format!("{difficulty} / {}", Settings::HARDEST)));
    }
    element("div").class("limits").child(facts(limits))
}

fn paste_box(view: &ProblemPage) -> Element {
    let locale = view.solution.locale;
    let page = &view.solution.page;
    let placeholder = locale.pick(
        "It is kept as a new file. Ctrl+Enter judges it.",
        "새 파일로 보관됩니다. Ctrl+Enter로 채점합니다.",
    );
    let code = element("textarea")
        .id("code")
        .attribute("name", "code")
        .attribute("rows", 10)
        .attribute("spellcheck", "false")
        .attribute("aria-label", locale.pick("Your code", "내 코드"))
        .attribute("placeholder", placeholder)
        .flag("required", true);
    let mut controls = element("div").class("controls").child(view.solution.languages.menu());
    if view.solution.is_in_contest {
        controls = controls.child(button(locale.pick("Test on the samples", "예제로 확인")));
        controls = controls.child(
            button_to(&format!("{page}/paste-and-submit"), locale.pick("Submit", "제출"))
                .class("main"),
        );
    } else {
        controls = controls.child(button(locale.pick("Judge", "채점")).class("main"));
    }
    element("details")
        .id("paste")
        .child(element("summary").text(locale.pick("Paste code", "코드 붙여 넣기")))
        .child(form(&format!("{page}/paste")).child(code).child(controls))
}
