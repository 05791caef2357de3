//! The rows and cells of the scoreboard, and the legend that explains them.

use crate::engine::contest::Rules;
use crate::features::contest::{Cell, Row, Table};
use crate::interface::report::contest::standings::{pending_submissions, tries_sign};
use crate::interface::report::contest::whole_minutes;
use crate::interface::report::page::parts::{column_title, row_title};
use crate::interface::report::visible::escaped;
use crate::support::formats::html::{element, Element, Html};
use crate::support::words::points;

const FIRST_SIGN: &str = "★";

/// The table with its titles, and no rows yet.
pub fn with_titles(table: &Table) -> Element {
    let mut titles = element("tr")
        .child(column_title("Rank").class("rank"))
        .child(column_title("Team").class("team"));
    for total in totals_titles(table.rules) {
        titles = titles.child(column_title(total).class("total"));
    }
    let titles = titles.children(table.labels.iter().map(|label| column_title(&escaped(label))));
    element("table")
        .class(&format!("scoreboard {}", table.rules.name()))
        .attribute("aria-label", "Standings")
        .child(element("thead").child(titles))
}

fn totals_titles(rules: Rules) -> &'static [&'static str] {
    match rules {
        Rules::Icpc => &["Solved", "Penalty"],
        Rules::Points => &["Score"],
    }
}

/// `tag` is a word that sets the row apart from the ghosts', such as `you`.
pub fn row(row: &Row, rules: Rules, tag: Option<&str>) -> Element {
    let name = escaped(&row.team.name);
    let mut line = element("tr");
    let mut team = row_title("").class("team");
    team = team.child(element("span").attribute("title", &name).text(&name));
    if let Some(tag) = tag {
        line = line.class(tag);
        team = team.text(" ").child(element("b").class("tag").text(tag));
    }
    let total = |text: String| element("td").class("total").text(text);
    line = line.child(element("td").class("rank").text(row.rank.to_string())).child(team);
    match rules {
        Rules::Icpc => line
            .child(total(row.solved.to_string()))
            .child(total(whole_minutes(row.penalty).to_string()))
            .children(row.cells.iter().map(tries_cell)),
        Rules::Points => {
            line.child(total(points(row.score))).children(row.cells.iter().map(score_cell))
        }
    }
}

/// Stands for the rows that are left out.
pub fn gap(table: &Table, text: &str) -> Element {
    let columns = 2 + totals_titles(table.rules).len() + table.labels.len();
    element("tr").class("gap").child(element("td").attribute("colspan", columns).text(text))
}

/// How many teams have solved each problem.
pub fn solvers(table: &Table) -> Element {
    let mut solvers = vec![0_usize; table.labels.len()];
    for row in &table.rows {
        for (solvers, cell) in solvers.iter_mut().zip(&row.cells) {
            *solvers += usize::from(cell.solved_at.is_some());
        }
    }
    element("tr")
        .child(element("td").class("rank"))
        .child(row_title("Solved by").class("team"))
        .children(totals_titles(table.rules).iter().map(|_| element("td").class("total")))
        .children(solvers.iter().map(|solvers| element("td").text(solvers.to_string())))
}

fn tries_cell(cell: &Cell) -> Element {
    let mut sign = tries_sign(cell);
    if cell.is_first {
        sign = sign.replace('+', FIRST_SIGN);
    }
    let minute = cell.solution_time().map(|time| whole_minutes(time).to_string());
    let shown = coloured(cell, "bad").text(sign);
    match minute {
        Some(minute) => shown.text(" ").child(element("small").text(minute)),
        None => shown,
    }
}

fn score_cell(cell: &Cell) -> Element {
    let sign = match cell.solved_at {
        Some(_) if cell.is_first => FIRST_SIGN,
        Some(_) => "✓",
        None if cell.pending > 0 => "?",
        None if cell.tries > 0 => "",
        None => return element("td"),
    };
    let if_tried = if cell.score > 0.0 { "notable" } else { "bad" };
    coloured(cell, if_tried).text(points(cell.score)).text(sign)
}

/// `if_tried` is the class of a cell that has only rejected tries.
fn coloured(cell: &Cell, if_tried: &str) -> Element {
    let class = match cell.solved_at {
        Some(_) if cell.is_first => "first",
        Some(_) => "good",
        None if cell.pending > 0 => "busy",
        None if cell.tries > 0 => if_tried,
        None => return element("td"),
    };
    element("td").class(class)
}

pub fn legend(table: &Table) -> Html {
    let mut entries = match table.rules {
        Rules::Icpc => vec![
            ("good", "+1", "solved after 1 rejected try, with its minute below"),
            ("first", "★1", "the same, and solved first"),
            ("bad", "-2", "2 rejected tries"),
        ],
        Rules::Points => {
            vec![("good", "✓", "the full score"), ("first", FIRST_SIGN, "the first full score")]
        }
    };
    let pending = pending_submissions(table);
    if let Some(pending) = &pending {
        entries.push(("busy", "?", pending));
    }
    let mut list = element("ul").class("legend").attribute("aria-label", "What the signs mean");
    for (class, sign, meaning) in entries {
        let sign = element("span").class(class).text(sign);
        list = list.child(element("li").child(sign).text(" ").text(meaning));
    }
    list.into()
}
