//! The box that names the user's file for a problem, with the buttons that act on it.

use std::path::{Path, PathBuf};

use super::parts::{button, button_to, copy_button, form, paragraph};
use super::{LanguageChoice, Update};
use crate::support::disk::files;
use crate::support::error::shown;
use crate::support::formats::html::{element, Element, Html};
use crate::support::locale::Locale;

pub(super) const REGION: &str = "solution";

pub struct SolutionState {
    pub locale: Locale,
    /// The address of the problem's page.
    pub page: String,
    pub file: SolutionFile,
    pub languages: LanguageChoice,
    pub has_attempt: bool,
    /// Whether the problem is in a contest whose clock runs.
    pub is_in_contest: bool,
    /// Whether this is the file that the latest contest would take, once it is over.
    pub may_submit_late: bool,
    /// Whether the problem has neither a shape nor a generator.
    pub lacks_inputs: bool,
}

pub enum SolutionFile {
    Missing,
    /// It is still its template.
    Blank(PathBuf),
    Written(PathBuf),
    /// What was pasted is newer than any other file.
    Pasted(PathBuf),
}

impl SolutionFile {
    pub fn path(&self) -> Option<&Path> {
        match self {
            SolutionFile::Blank(path) => Some(path),
            _ => self.to_judge(),
        }
    }

    /// The file, if it has something to judge.
    pub fn to_judge(&self) -> Option<&Path> {
        match self {
            SolutionFile::Written(path) | SolutionFile::Pasted(path) => Some(path),
            SolutionFile::Missing | SolutionFile::Blank(_) => None,
        }
    }
}

pub fn update(state: &SolutionState) -> Update {
    Update::replace(REGION, controls(state))
}

pub(super) fn controls(state: &SolutionState) -> Html {
    let mut html = Html::default();
    let locale = state.locale;
    let each_save = if state.is_in_contest {
        locale.pick("Each save runs the samples.", "저장할 때마다 예제를 실행합니다.")
    } else {
        locale.pick("Each save judges it.", "저장할 때마다 채점합니다.")
    };
    let start = button(locale.pick("Start", "시작"));
    match &state.file {
        SolutionFile::Missing if state.is_in_contest => {
            html.push(paragraph(locale.pick(
                "Its file is gone. Paste your code below.",
                "파일이 없어졌습니다. 아래에 코드를 붙여 넣으세요.",
            )));
        }
        SolutionFile::Missing => {
            html.push(paragraph(locale.pick(
                "Start makes a blank file for your editor. Each save then judges it.",
                "시작을 누르면 편집기에서 열 빈 파일을 만듭니다. 저장할 때마다 채점합니다.",
            )));
            html.push(start_form(state, start.class("main")));
        }
        SolutionFile::Blank(path) => {
            html.push(file_line(path, locale));
            let open = locale.pick("Open it in your editor.", "편집기에서 여세요.");
            html.push(paragraph(&format!("{open} {each_save}")).class("waiting"));
            if !state.is_in_contest {
                let label = locale.pick("Change the language", "언어 바꾸기");
                html.push(start_form(state, button(label)));
            }
        }
        SolutionFile::Written(path) => {
            html.push(file_line(path, locale));
            html.push(paragraph(each_save).class("waiting"));
            html.push(buttons(state));
            if !state.is_in_contest {
                let summary = element("summary").text(locale.pick("Another language", "다른 언어"));
                html.push(element("details").child(summary).child(start_form(state, start)));
            }
        }
        SolutionFile::Pasted(path) => {
            html.push(file_line(path, locale));
            let kept = locale
                .pick("Your pasted code is kept there.", "붙여 넣은 코드는 이 파일에 있습니다.");
            html.push(paragraph(kept).class("waiting"));
            html.push(buttons(state));
            if !state.has_attempt && !state.is_in_contest {
                let label = locale.pick("Start a file for your editor", "편집기용 파일 만들기");
                html.push(start_form(state, button(label)));
            }
        }
    }
    html
}

fn file_line(path: &Path, locale: Locale) -> Element {
    element("p")
        .class("command")
        .attribute("data-language", files::extension(path))
        .child(element("code").text(shown(path)))
        .child(copy_button(
            &path.display().to_string(),
            locale.pick("the file's path", "파일 경로"),
            locale,
        ))
}

fn start_form(state: &SolutionState, button: Element) -> Element {
    let form = form(&format!("{}/start", state.page)).class("controls");
    form.child(state.languages.menu()).child(button)
}

fn buttons(state: &SolutionState) -> Element {
    // Each language has the button's label, and then its tooltip.
    let to = |action: &str, english: [&str; 2], korean: [&str; 2]| {
        let [label, tooltip] = state.locale.pick(english, korean);
        button_to(&format!("{}/{action}", state.page), label).attribute("title", tooltip)
    };
    let named_file = element("input")
        .attribute("type", "hidden")
        .attribute("name", "file")
        .attribute("value", state.file.path().map(shown).unwrap_or_default());
    let mut judging = form(&format!("{}/judge", state.page)).child(named_file);
    if state.is_in_contest {
        judging = judging.child(
            to("submit", ["Submit", "Hand it in to the contest"], ["제출", "대회에 제출합니다"])
                .class("main"),
        );
    } else if state.may_submit_late {
        judging = judging.child(to(
            "submit",
            ["Submit late", "Record it in the contest, unranked"],
            ["늦게 제출", "순위에 넣지 않고 기록합니다"],
        ));
    }
    judging = judging.child(to(
        "judge",
        ["Run again", "Run the cases again"],
        ["다시 채점", "케이스를 다시 실행합니다"],
    ));

    // Enter in the shape's field presses its form's first button, which must not be Submit.
    let mut searching = form(&format!("{}/stress", state.page))
        .child(to(
            "stress",
            ["Stress", "Search random inputs for one that fails"],
            ["반례 찾기", "틀리는 입력을 무작위로 찾습니다"],
        ))
        .child(to(
            "probe",
            ["Probe", "Run inputs at the limits, to find what is slow or crashes"],
            ["한계 검사", "최대 크기의 입력으로 느리거나 죽는 곳을 찾습니다"],
        ))
        .child(to(
            "plot",
            ["Plot", "Plot its time against the input's size"],
            ["시간 그래프", "입력 크기에 따른 실행 시간을 그립니다"],
        ));
    if state.lacks_inputs {
        searching = searching.child(shape_field());
    }
    element("div").class("controls").child(judging).child(searching)
}

fn shape_field() -> Element {
    let field = element("input")
        .attribute("name", "shape")
        .attribute("spellcheck", "false")
        .attribute("placeholder", "such as n:1..2e5; a[n]:1..1e9");
    element("label")
        .class("shape")
        .text("The input's shape, for Stress, Probe and Plot")
        .child(field)
}
