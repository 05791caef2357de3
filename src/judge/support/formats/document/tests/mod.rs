//! Each reader is tested by the HTML that its document gives.

mod bounds;
mod html;
mod markdown;
mod tex;

use super::{Document, HtmlOptions};
use crate::support::formats::formula::{Formula, Placement};

/// A picture whose name starts with `missing` has no address.
fn html_of(document: &Document) -> String {
    let picture_address = |name: &str| (!name.starts_with("missing")).then(|| format!("/p/{name}"));
    let options =
        HtmlOptions { top_heading: 2, id_prefix: "s-", picture_address: &picture_address };
    document.to_html(&options).to_string()
}

/// Each row has a source and its HTML. There `⟦x⟧` stands for the formula `x` in a line, and `⟪x⟫`
/// for one on a line of its own. A lone paragraph needs no tags, and `'` stands for `"` in a tag.
fn check(read: impl Fn(&str) -> Document, rows: &[(&str, &str)]) {
    for (source, written) in rows {
        let mut expected = written.replace("='", "=\"").replace("'>", "\">").replace("' ", "\" ");
        expected = expected.replace("<pre>", "<pre tabindex=\"0\">\n<code>");
        expected = expected.replace("</pre>", "</code></pre>");
        expected =
            expected.replace("<table>", "<div tabindex=\"0\" class=\"table-scroll\"><table>");
        expected = expected.replace("</table>", "</table></div>");
        expected = with_formulas(&expected, '⟦', '⟧', Placement::Inline);
        expected = with_formulas(&expected, '⟪', '⟫', Placement::Display);
        let html = html_of(&read(source));
        if html != format!("<p>{expected}</p>") {
            assert_eq!(html, expected, "{source}");
        }
        let from_windows = format!("\u{feff}{}", source.replace('\n', "\r\n"));
        assert_eq!(read(&from_windows), read(source), "{source}");
    }
}

fn with_formulas(html: &str, opener: char, closer: char, placement: Placement) -> String {
    let mut whole = String::new();
    for (index, piece) in html.split([opener, closer]).enumerate() {
        if index % 2 == 0 {
            whole += piece;
            continue;
        }
        let formula = Formula::read(piece, placement).to_html();
        whole += &match placement {
            Placement::Inline => formula.to_string(),
            Placement::Display => {
                format!("<div tabindex=\"0\" class=\"display-formula\">{formula}</div>")
            }
        };
    }
    whole
}
