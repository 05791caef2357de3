//! The box that names the user's file for a problem, with the buttons that act on it.

use std::path::{Path, PathBuf};

use super::parts::{button, button_to, copy_button, form, paragraph};
use super::{LanguageChoice, Update};
use crate::support::disk::files;
use crate::support::error::shown;
use crate::support::formats::html::{element, Element, Html};

pub(super) const REGION: &str = "solution";

pub struct SolutionState {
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
    let cases = if state.is_in_contest { "runs the samples" } else { "judges it" };
    match &state.file {
        SolutionFile::Missing if state.is_in_contest => {
            html.push(paragraph("Its file is gone. Paste your code below."));
        }
        SolutionFile::Missing => {
            html.push(paragraph(
                "Start makes a blank file for your editor. Each save then judges it.",
            ));
            html.push(start_form(state, button("Start").class("main")));
        }
        SolutionFile::Blank(path) => {
            html.push(file_line(path));
            html.push(
                paragraph(&format!("Open it in your editor. Each save {cases}.")).class("waiting"),
            );
            if !state.is_in_contest {
                html.push(start_form(state, button("Change the language")));
            }
        }
        SolutionFile::Written(path) => {
            html.push(file_line(path));
            html.push(paragraph(&format!("Each save {cases}.")).class("waiting"));
            html.push(buttons(state));
            if !state.is_in_contest {
                let summary = element("summary").text("Another language");
                html.push(
                    element("details").child(summary).child(start_form(state, button("Start"))),
                );
            }
        }
        SolutionFile::Pasted(path) => {
            html.push(file_line(path));
            html.push(paragraph("Your pasted code is kept there.").class("waiting"));
            html.push(buttons(state));
            if !state.has_attempt && !state.is_in_contest {
                html.push(start_form(state, button("Start a file for your editor")));
            }
        }
    }
    html
}

fn file_line(path: &Path) -> Element {
    element("p")
        .class("command")
        .attribute("data-language", files::extension(path))
        .child(element("code").text(shown(path)))
        .child(copy_button(&path.display().to_string(), "the file's path"))
}

fn start_form(state: &SolutionState, button: Element) -> Element {
    let form = form(&format!("{}/start", state.page)).class("controls");
    form.child(state.languages.menu()).child(button)
}

fn buttons(state: &SolutionState) -> Element {
    let to = |action: &str, label, tooltip| {
        button_to(&format!("{}/{action}", state.page), label).attribute("title", tooltip)
    };
    let named_file = element("input")
        .attribute("type", "hidden")
        .attribute("name", "file")
        .attribute("value", state.file.path().map(shown).unwrap_or_default());
    let mut judging = form(&format!("{}/judge", state.page)).child(named_file);
    if state.is_in_contest {
        judging = judging.child(to("submit", "Submit", "Hand it in to the contest").class("main"));
    } else if state.may_submit_late {
        judging = judging.child(to("submit", "Submit late", "Record it in the contest, unranked"));
    }
    judging = judging.child(to("judge", "Run again", "Run the cases again"));

    // Enter in the shape's field presses its form's first button, which must not be Submit.
    let mut searching = form(&format!("{}/stress", state.page))
        .child(to("stress", "Stress", "Search random inputs for one that fails"))
        .child(to("probe", "Probe", "Run inputs at the limits, to find what is slow or crashes"))
        .child(to("plot", "Plot", "Plot its time against the input's size"));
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
