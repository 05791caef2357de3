//! The details of one case: its input, its answer and output side by side with their first
//! difference marked, and what the programs said.

use super::excerpt;
use super::parts::{badge, command, copy_button, hint_notice, paragraph, sentence};
use crate::engine::grade::{CaseResult, Detail, Excerpt, FailingTest, Text};
use crate::engine::verdict::Verdict;
use crate::interface::report::program_messages::{both_ends, MessageLine};
use crate::interface::report::visible::escape_bytes;
use crate::interface::report::{case_message, FollowUp};
use crate::support::formats::html::{element, scrolling, Element, Html};
use crate::support::locale::Locale;

/// How many lines are shown from each end of what a program said.
const MESSAGE_LINES: usize = 15;
/// A longer input gets no button that copies it.
const LONGEST_TO_COPY: usize = 64 << 10;

/// A box that is closed until the caller opens it.
pub fn details(case: &CaseResult, title: &str, follow_up: &FollowUp, locale: Locale) -> Element {
    let details = titled(heading(case.verdict, title), &case_message::of(case, locale));
    let hint = case.hint.as_ref().map(|cause| hint_notice(cause, locale));
    details.children(hint).child(evidence(case, follow_up, locale))
}

pub fn heading(verdict: Verdict, title: &str) -> Element {
    element("span").child(badge(verdict)).text(" ").child(element("strong").text(title))
}

pub fn titled(heading: Element, message: &str) -> Element {
    let mut summary = element("summary").child(heading);
    if !message.is_empty() {
        summary = summary.text(": ").child(sentence(message));
    }
    element("details").class("failure").child(summary)
}

/// The case's texts, and the programs' messages.
pub fn evidence(case: &CaseResult, follow_up: &FollowUp, locale: Locale) -> Html {
    let mut html = Html::default();
    let Some(detail) = &case.detail else { return html };
    if let Some(number) = detail.pass {
        html.push(paragraph(&format!("This is pass {number}.")));
    }
    match &detail.failing_test {
        Some(test) if !case.is_sample => {
            html.push(one_test(test, follow_up, locale));
            let summary = element("summary").text("The whole case");
            html.push(element("details").child(summary).child(texts(case.verdict, detail, locale)));
        }
        _ => html.push(texts(case.verdict, detail, locale)),
    }
    html.push(conversation(detail));
    html.push(messages("stderr", &detail.stderr));
    html.push(messages(case_message::FEEDBACK_TITLE, case_message::feedback(case)));
    html
}

fn texts(verdict: Verdict, detail: &Detail, locale: Locale) -> Html {
    let mut html = Html::from(input(locale.pick("input", "입력"), &detail.texts.input, locale));
    // A run that did not finish has no output to compare.
    if matches!(verdict, Verdict::TimeLimit | Verdict::MemoryLimit) {
        return html;
    }
    let difference = detail.difference.as_ref();
    let mut pair = element("div").class("pair");
    if let Some(answer) = &detail.texts.answer {
        let title = if detail.answered_by.is_some() { "the reference's answer" } else { "answer" };
        let title = locale.pick(title, "정답");
        let place = difference.map(|difference| &difference.answer);
        pair = pair.child(figure(title, around(answer, place)));
    }
    if let Some(output) = &detail.texts.output {
        let place = difference.map(|difference| &difference.output);
        pair = pair.child(figure(locale.pick("your output", "내 출력"), around(output, place)));
    }
    html.push(pair);
    html
}

fn around(text: &Text, place: Option<&Excerpt>) -> Element {
    match place {
        Some(place) => excerpt::marked(place),
        None => excerpt::head(&Excerpt::of(text)),
    }
}

fn input(title: &str, text: &Text, locale: Locale) -> Element {
    let mut caption = element("figcaption").child(element("span").text(title));
    if let Some(whole) = text.whole().filter(|whole| whole.len() <= LONGEST_TO_COPY) {
        caption = caption.child(copy_button(whole, locale.pick("the input", "입력"), locale));
    }
    element("figure").class("text").child(caption).child(excerpt::head(&Excerpt::of(text)))
}

fn figure(title: &str, body: Element) -> Element {
    element("figure").class("text").child(element("figcaption").text(title)).child(body)
}

/// The one test that failed, out of an input that holds many.
fn one_test(test: &FailingTest, follow_up: &FollowUp, locale: Locale) -> Html {
    let title = case_message::title_of_test(test);
    let mut html = Html::from(input(&title, &Text::read(test.input.as_bytes()), locale));
    let head = |text: &str| excerpt::head(&Excerpt::head(text.as_bytes()));
    html.push(
        element("div")
            .class("pair")
            .child(figure("its answer", head(&test.answer)))
            .child(figure("its output", head(&test.output))),
    );
    if test.fails_alone {
        if let Some(line) = follow_up.save(&test.files) {
            html.push(save(&line, locale));
        }
    }
    html
}

/// `line` is the command that runs a failure again.
pub fn repeat(line: &str, locale: Locale) -> Element {
    command(locale.pick("Repeat", "재실행"), line, locale)
}

/// `line` is the command that adds an input as a case.
pub fn save(line: &str, locale: Locale) -> Element {
    command(locale.pick("Save", "저장"), line, locale)
}

fn conversation(detail: &Detail) -> Html {
    let mut html = Html::default();
    if !detail.conversation.is_empty() {
        let mut lines = scrolling("pre").class("numbered conversation");
        for spoken in &detail.conversation {
            let speaker = case_message::speaker_name(spoken.speaker);
            let text = spoken.text.strip_suffix(b"\n").unwrap_or(&spoken.text);
            lines = lines.child(excerpt::line(speaker, Html::text(escape_bytes(text))));
        }
        html.push(figure(case_message::CONVERSATION_TITLE, lines));
    }
    if let Some(verdict) = detail.rerun_gave {
        html.push(paragraph(&format!(
            "The conversation is not known: a second run, made to record it, gave {}.",
            verdict.code()
        )));
    }
    html
}

fn messages(title: &str, text: &[u8]) -> Html {
    let mut lines = Vec::new();
    for MessageLine { text, is_cut } in both_ends(text, MESSAGE_LINES) {
        lines.push(if is_cut { text + "…" } else { text.trim_end_matches(' ').to_string() });
    }
    if lines.is_empty() {
        return Html::default();
    }
    figure(title, scrolling("pre").text(lines.join("\n"))).into()
}
