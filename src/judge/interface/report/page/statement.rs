//! A problem's statement, with its samples side by side.

use super::parts::{copy_button, link, paragraph};
use crate::engine::package::{ShownSample, Statement};
use crate::engine::problem::Problem;
use crate::support::error::shown;
use crate::support::formats::document::{Document, HtmlOptions};
use crate::support::formats::html::{element, scrolling, Element, Html};
use crate::support::formats::url;
use crate::support::locale::Locale;

/// A lesson, a hint or an editorial. `id_prefix` keeps its footnotes apart from the page's others.
pub fn markdown(text: &str, top_heading: usize, id_prefix: &str) -> Element {
    let options = HtmlOptions { top_heading, id_prefix, picture_address: &|_| None };
    element("div").class("prose").child(Document::from_markdown(text).to_html(&options))
}

/// `page` is the address of the problem's page.
pub fn body(page: &str, problem: &Problem, statement: &Statement) -> Html {
    let picture_address = &|name: &str| {
        let index = statement.pictures.iter().position(|picture| picture.name == name)?;
        Some(format!("{page}/picture/{index}"))
    };
    let options = HtmlOptions { top_heading: 2, id_prefix: "statement", picture_address };
    let prose =
        scrolling("div").class("prose").attribute("lang", problem.about.statement_locale.code());
    let mut html = Html::from(prose.child(statement.document.to_html(&options)));

    let pdf = format!("{page}/statement.pdf");
    if statement.pdf.is_some() {
        html.push(element("p").child(link(&pdf, "Open the statement as a PDF")));
    }
    if !statement.document.is_empty() {
        return html;
    }
    if statement.pdf.is_some() {
        html.push(
            element("iframe")
                .class("pdf")
                .attribute("src", format!("{pdf}#navpanes=0&view=FitH"))
                .attribute("title", "The statement"),
        );
    } else if let Some(address) = &problem.about.url {
        html.push(element("p").text("The statement is at ").child(outside_link(address)).text("."));
    } else if problem.about.format.is_none() {
        html.push(paragraph("It has no statement yet. Write one in its folder, as `README.md`."));
    } else {
        html.push(paragraph("Its package has no statement."));
    }
    html
}

/// An address from a package is a link only if it leads to a web page.
pub fn outside_link(address: &str) -> Element {
    if url::is_web_address(address) {
        link(address, address).attribute("rel", "noreferrer").attribute("target", "_blank")
    } else {
        element("code").text(address)
    }
}

pub fn samples(samples: &[ShownSample], locale: Locale) -> Html {
    let mut html = Html::default();
    if samples.is_empty() {
        return html;
    }
    html.push(element("h2").text(locale.pick("Samples", "예제")));
    let mut rest = samples;
    while let Some(first) = rest.first() {
        let files = rest.iter().take_while(|other| other.title.name == first.title.name).count();
        let (together, later) = rest.split_at(files);
        let figures = together.iter().map(|file| sample(file, locale));
        html.push(element("div").class("pair").children(figures));
        rest = later;
    }
    html
}

fn sample(sample: &ShownSample, locale: Locale) -> Element {
    let title = sample.title.text(locale);
    let caption = element("figcaption").child(element("span").text(&title));
    let figure = element("figure").class("text sample");
    match &sample.text {
        Some(text) => figure
            .child(caption.child(copy_button(text, &title, locale)))
            .child(scrolling("pre").text(text)),
        None => figure
            .child(caption)
            .child(paragraph(&format!("It cannot be shown here. See `{}`.", shown(&sample.path)))),
    }
}
