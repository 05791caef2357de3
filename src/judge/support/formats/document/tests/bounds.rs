//! Whatever the text, a reader ends soon, and its document gives only the markup that we write.

use std::time::{Duration, Instant};

use super::html_of;
use crate::support::formats::document::{Document, MarkdownStyle, NoFiles, Samples};
use crate::support::seeded::{rounds, Random};

const READERS: [fn(&str) -> Document; 3] = [
    Document::from_markdown,
    |text| Document::from_tex(text, &NoFiles, Samples::Keep),
    |text| Document::from_html(text, Samples::Keep),
];

/// The pieces of all three languages, parted by `¦`.
const PIECES: &str = "[¦]¦](¦![¦[^a]¦\n[^a]: ¦*¦**a ¦_¦`¦```\n¦$¦$$¦$$$¦${¦{¦}¦<¦<a ¦<a b=\"¦>¦&¦\
    &a;¦|¦|-|\n¦- ¦> ¦1. ¦# ¦\n¦\n\n¦    ¦\\¦\\(¦\\[¦\\\\¦%¦é¦한¦a¦<b>¦<sup>¦</b>¦<table><td>¦<li>¦\
    <ul>¦<pre>¦<!--¦<script>¦</¦<img src=a onerror=b>¦<a href=javascript:a>¦[a](http://a.b)¦\
    \\item[¦\\begin{itemize}¦\\end{itemize}¦\\begin{tabular}{¦\\multicolumn{99}¦\\verb¦\\def\\a¦\
    \\a¦\\def\\a#1{\\a{#1#1}}¦\\newcommand¦\\footnote{¦\\footnotemark¦\\footnotetext{¦\\textbf¦\
    \\ref{a}¦\\tikz{\\node{¦\\input{¦\\includegraphics¦\\iffalse¦\
    \\iftrue¦\\ifx¦\\else¦\\fi¦\\begin{enumerate}[i)]¦<ol reversed>¦\\'¦\\char";

#[test]
fn any_mixture_gives_balanced_markup_that_runs_nothing() {
    let pieces: Vec<&str> = PIECES.split('¦').collect();
    let mut random = Random(1);
    for _ in 0..rounds(500) {
        let length = random.below(40);
        let text: String = (0..length).map(|_| random.pick(&pieces)).collect();
        for read in READERS {
            let document = read(&text);
            document.to_markdown(MarkdownStyle::Exact);
            assert_is_harmless(&html_of(&document), &text);
        }
    }
}

fn assert_is_harmless(html: &str, source: &str) {
    let mut open_tags = Vec::new();
    for rest in html.split('<').skip(1) {
        let (tag, _) = rest.split_once('>').unwrap();
        let name = tag.split(' ').next().unwrap();
        assert!(!["script", "style", "svg", "link"].contains(&name), "{source:?}");
        // The only frame is that of a picture which is a PDF.
        assert!(name != "iframe" || tag.starts_with("iframe src=\"/p/"), "{source:?}");
        // A quote inside a value is escaped, so every other piece is the name of an attribute.
        for attribute in tag.split('"').step_by(2) {
            assert!(!attribute.contains(" on") && !attribute.contains(" style="), "{source:?}");
        }
        assert!(!tag.contains("href=\"javascript"), "{source:?}");
        match name.strip_prefix('/') {
            Some(closed) => assert_eq!(open_tags.pop(), Some(closed), "{source:?}"),
            None if ["br", "hr", "img"].contains(&name) => {}
            None => open_tags.push(name),
        }
    }
    assert!(open_tags.is_empty(), "{source:?}");
}

#[test]
fn no_word_of_plain_prose_is_lost() {
    let mut random = Random(2);
    for _ in 0..rounds(200) {
        let mut text = String::new();
        for number in 0..20 {
            text += &format!("w{number}x");
            text += random
                .pick(&[" ", "\n", "\n\n", " * ", "**", " - ", "\n- ", ", ", "{", "}", "<b>"]);
        }
        for read in READERS {
            let html = html_of(&read(&text));
            let mut rest = html.as_str();
            for number in 0..20 {
                (_, rest) = rest.split_once(&format!("w{number}x")).expect(&text);
            }
        }
    }
}

/// In quadratic time, one of these would take minutes.
#[test]
fn a_long_run_of_one_sign_is_read_in_linear_time() {
    for sign in ["[", "*", "{", "<", "$"] {
        assert_is_quick(&sign.repeat(1 << 20));
    }
}

#[test]
fn tags_that_are_never_closed_are_read_in_linear_time() {
    for tags in ["<b><title><li></i>", "<script>\n<pre>\n\n<!--\n<div>\n"] {
        assert_is_quick(&tags.repeat((1 << 20) / tags.len()));
    }
}

#[test]
fn a_run_of_any_piece_is_read_within_the_stack() {
    for piece in PIECES.split('¦') {
        assert_is_quick(&piece.repeat(rounds(1000)));
    }
}

fn assert_is_quick(text: &str) {
    for read in READERS {
        let start = Instant::now();
        html_of(&read(text));
        assert!(start.elapsed() < Duration::from_secs(30), "{text:.40}");
    }
}
