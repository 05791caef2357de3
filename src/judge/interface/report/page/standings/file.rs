//! The standings as one file, for `contest standings --html`. It has no script, and asks for nothing.

use super::table;
use crate::features::contest::{Row, Table, TeamKind};
use crate::interface::report::contest::standings::{has_ghosts, state_and_time, NOBODY_YET};
use crate::interface::report::page::frame::document;
use crate::interface::report::page::parts::{link, paragraph};
use crate::interface::report::visible::escaped;
use crate::support::formats::html::{element, Element, Html};
use crate::support::locale::Locale;
use crate::support::words::count;

const STYLE: &str = concat!(
    include_str!("../assets/base.css"),
    include_str!("../assets/parts.css"),
    include_str!("../assets/standings.css")
);
const POLICY: &str =
    "default-src 'none'; style-src 'unsafe-inline'; base-uri 'none'; form-action 'none'";
/// The browser lays out only the blocks that are in sight. `standings.css` has this number too.
const ROWS_IN_BLOCK: usize = 20;

pub fn file(table: &Table) -> Html {
    let title = escaped(&table.title);
    let state = state_and_time(table);
    let about = format!("{state}, {}", count(table.rows.len(), "team"));
    let mut main = element("main")
        .class("wide shared")
        .child(element("h1").text(&title))
        .child(element("p").class("faint").text(about));
    if table.rows.is_empty() {
        main = main.child(paragraph(NOBODY_YET));
    } else {
        main = main.children(links_to_group(table)).child(table::legend(table)).child(board(table));
    }
    let policy = element("meta")
        .attribute("http-equiv", "Content-Security-Policy")
        .attribute("content", POLICY);
    let style = element("style").child(Html::literal(STYLE));
    let mut html = document(
        &format!("{title} · {state}"),
        Locale::English,
        [policy, style],
        element("body").child(main),
    );
    html.push_text("\n");
    html
}

/// Everybody in the group reads the same file, so no row in it is "you".
fn board(table: &Table) -> Element {
    let tags_group = has_ghosts(table);
    let mut lines = Vec::new();
    for (index, row) in table.rows.iter().enumerate() {
        if tags_group && is_in_group(row) {
            lines.push(table::row(row, table.rules, Some("group")).id(&row_id(index)));
        } else {
            lines.push(table::row(row, table.rules, None));
        }
    }
    let mut board = table::with_titles(table);
    for block in lines.chunks(ROWS_IN_BLOCK) {
        let mut body = element("tbody");
        if block.len() == ROWS_IN_BLOCK {
            body = body.class("block");
        }
        board = board.child(body.children(block.iter().cloned()));
    }
    board.child(element("tfoot").child(table::solvers(table)))
}

/// Among many ghosts, the group's few rows are hard to find.
fn links_to_group(table: &Table) -> Option<Element> {
    if !has_ghosts(table) || !table.rows.iter().any(is_in_group) {
        return None;
    }
    let mut links = element("nav").class("controls").attribute("aria-label", "The group");
    links = links.child(element("span").text("Go to"));
    for (index, row) in table.rows.iter().enumerate() {
        if is_in_group(row) {
            let text = format!("{} (rank {})", escaped(&row.team.name), row.rank);
            links = links.child(link(&format!("#{}", row_id(index)), &text));
        }
    }
    Some(links)
}

fn is_in_group(row: &Row) -> bool {
    row.team.kind != TeamKind::Ghost
}

fn row_id(index: usize) -> String {
    format!("row-{}", index + 1)
}
