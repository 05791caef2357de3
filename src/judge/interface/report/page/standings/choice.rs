//! Which rows of the standings a page shows. It is never many, however many teams there are.

use crate::features::contest::Table;
use crate::interface::report::contest::standings::shown_rows;
use crate::interface::report::TableStyle;
use crate::support::formats::url;

pub(super) const ROWS_ON_PAGE: usize = 50;

#[derive(Clone, PartialEq)]
pub enum RowChoice {
    /// The top, the rows around the user's, and their group, as in the terminal.
    NearYou,
    /// From 1. A number that is too large means the last page.
    Page(usize),
    /// The best teams whose names have each of these words.
    Named(String),
}

impl RowChoice {
    /// From the fields that [`RowChoice::query`] writes.
    pub fn new(team: Option<&str>, page: Option<&str>) -> RowChoice {
        if let Some(team) = team {
            return RowChoice::Named(team.to_string());
        }
        match page.map(str::parse::<usize>) {
            Some(Ok(page)) => RowChoice::Page(page.max(1)),
            _ => RowChoice::NearYou,
        }
    }

    pub fn query(&self) -> String {
        match self {
            RowChoice::NearYou => String::new(),
            RowChoice::Page(page) => format!("page={page}"),
            RowChoice::Named(team) => format!("team={}", url::encode(team)),
        }
    }

    /// The indexes of the rows, in order.
    pub(super) fn rows(&self, table: &Table) -> Vec<usize> {
        let all = 0..table.rows.len();
        match self {
            RowChoice::NearYou => shown_rows(table, TableStyle::NearYou),
            RowChoice::Page(page) => {
                let earlier_pages = last_page(table).min(*page) - 1;
                all.skip(earlier_pages * ROWS_ON_PAGE).take(ROWS_ON_PAGE).collect()
            }
            RowChoice::Named(words) => {
                let words = words.to_lowercase();
                let is_found = |&index: &usize| {
                    let name = table.rows[index].team.name.to_lowercase();
                    words.split_whitespace().all(|word| name.contains(word))
                };
                all.filter(is_found).take(ROWS_ON_PAGE).collect()
            }
        }
    }
}

pub(super) fn last_page(table: &Table) -> usize {
    table.rows.len().div_ceil(ROWS_ON_PAGE).max(1)
}
