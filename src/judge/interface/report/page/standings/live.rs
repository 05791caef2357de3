//! The standings on a contest's page, with the links that page through them and a search.

use super::choice::{last_page, ROWS_ON_PAGE};
use super::{table, RowChoice};
use crate::engine::contest::Rules;
use crate::features::contest::{Table, TeamKind};
use crate::interface::report::contest::standings::{has_ghosts, state, FEW_ROWS, NOBODY_YET};
use crate::interface::report::error_message;
use crate::interface::report::page::parts::{button, link, notice};
use crate::interface::report::page::regions::Regions;
use crate::support::formats::html::{element, scrolling, Element, Html};
use crate::support::words::count;

/// With more problems than these, a half-width window has to scroll the table sideways.
const MOST_NARROW_CELLS: usize = 13;
const MOST_WIDE_CELLS: usize = 7;

/// `page` is the address of the contest's page.
pub fn section(regions: &mut Regions, page: &str, table: &Table, choice: &RowChoice) -> Element {
    let mut heading = element("div").class("heading");
    heading = heading.child(regions.add(element("h2"), "standings-title", title(table)));
    if table.rows.len() > FEW_ROWS || *choice != RowChoice::NearYou {
        heading = heading.child(search_form(page, choice));
    }
    let mut warnings = Html::default();
    for error in &table.left_out {
        warnings.push(notice("warning", &error_message(error)));
    }
    let pager = element("nav").class("pager").attribute("aria-label", "Pages of the standings");
    let board = table::with_titles(table)
        .child(regions.add(element("tbody"), "standings-rows", rows(table, choice)))
        .child(regions.add(element("tfoot"), "standings-solvers", table::solvers(table)));
    let frame = scrolling("div")
        .class(if is_crowded(table) { "board crowded" } else { "board" })
        .attribute("role", "group")
        .attribute("aria-label", "The table");
    element("section")
        .id("standings")
        .attribute("tabindex", -1)
        .child(heading)
        .child(regions.add(element("div"), "standings-warnings", warnings))
        .child(regions.add(pager, "standings-pager", links(page, table, choice)))
        .child(frame.child(board))
        .child(regions.add(element("div"), "standings-legend", table::legend(table)))
}

fn is_crowded(table: &Table) -> bool {
    match table.rules {
        Rules::Icpc => table.labels.len() > MOST_NARROW_CELLS,
        Rules::Points => table.labels.len() > MOST_WIDE_CELLS,
    }
}

fn title(table: &Table) -> Html {
    let mut about = count(table.rows.len(), "team");
    if table.is_frozen {
        about += "; the others' new results stay hidden until the end";
    }
    let mut title = Html::text(format!("{} ", state(table)));
    title.push(element("small").text(about));
    title
}

fn search_form(page: &str, choice: &RowChoice) -> Element {
    let mut field = element("input")
        .attribute("type", "search")
        .attribute("name", "team")
        .attribute("placeholder", "A team's name")
        .attribute("aria-label", "A team's name");
    if let RowChoice::Named(words) = choice {
        field = field.attribute("value", words);
    }
    element("form")
        .class("controls")
        .attribute("role", "search")
        .attribute("action", format!("{page}#standings"))
        .child(field)
        .child(button("Find"))
}

fn rows(table: &Table, choice: &RowChoice) -> Html {
    if table.rows.is_empty() {
        return table::gap(table, NOBODY_YET).into();
    }
    let shown = choice.rows(table);
    let tags_group = has_ghosts(table);
    let left_out = |teams| table::gap(table, &format!("⋯ {}", count(teams, "more team")));
    let mut html = Html::default();
    let mut next = 0;
    for &index in &shown {
        if *choice == RowChoice::NearYou && index > next {
            html.push(left_out(index - next));
        }
        let row = &table.rows[index];
        let tag = match row.team.kind {
            TeamKind::You => Some("you"),
            TeamKind::Member if tags_group => Some("group"),
            _ => None,
        };
        html.push(table::row(row, table.rules, tag));
        next = index + 1;
    }
    match choice {
        RowChoice::NearYou if next < table.rows.len() => {
            html.push(left_out(table.rows.len() - next));
        }
        RowChoice::Named(_) if shown.is_empty() => {
            html.push(table::gap(table, "No team has that name. Try a part of it."));
        }
        RowChoice::Named(_) if shown.len() == ROWS_ON_PAGE => {
            html.push(table::gap(table, "There may be more. Type more of the name."));
        }
        _ => {}
    }
    html
}

/// These stay the same while the ranks change, so a link keeps the keyboard's focus.
fn links(page: &str, table: &Table, choice: &RowChoice) -> Html {
    let to = |choice: RowChoice, text| link(&format!("{page}?{}#standings", choice.query()), text);
    let last = last_page(table);
    let mut links = Html::default();
    if *choice != RowChoice::NearYou && table.your_row().is_some() {
        links.push(to(RowChoice::NearYou, "The top and you"));
    }
    match *choice {
        RowChoice::NearYou if table.rows.len() <= FEW_ROWS => {}
        RowChoice::NearYou | RowChoice::Named(_) => links.push(to(RowChoice::Page(1), "All teams")),
        RowChoice::Page(_) if last == 1 => {}
        RowChoice::Page(wanted) => {
            let current = wanted.min(last);
            let step = |number: usize, text| {
                if number == current {
                    element("span").class("faint").text(text)
                } else {
                    to(RowChoice::Page(number), text)
                }
            };
            links.push(step(1, "First"));
            links.push(step((current - 1).max(1), "Previous"));
            links.push(element("span").text(format!("Page {current} of {last}")));
            links.push(step((current + 1).min(last), "Next"));
            links.push(step(last, "Last"));
        }
    }
    links
}
