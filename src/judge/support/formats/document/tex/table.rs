//! `tabular` and its relatives.

use super::{syntax, Reader};
use crate::support::formats::document::builder::Container;
use crate::support::formats::document::{Alignment, CellLayout};
use crate::support::formats::scanner::Scanner;

const MOST_COLUMNS: usize = 64;
const RULES: [&str; 6] = ["hline", "toprule", "midrule", "bottomrule", "cline", "cmidrule"];
const BOLD_STARTS: [&str; 4] = ["\\textbf", "\\bf", "{\\bf", "\\thead"];

impl Reader<'_> {
    /// `body` starts with the environment's arguments.
    pub(super) fn table(&mut self, mut body: Scanner) {
        let mut columns = syntax::argument(&mut body);
        // `tabularx` and `tabular*` first have a width.
        if columns.trim_start().starts_with(|c: char| c == '\\' || c == '.' || c.is_ascii_digit()) {
            columns = syntax::argument(&mut body);
        }
        let alignments = alignments(columns);
        let rows = rows(body);
        let has_header = has_header(&rows);
        let depth = self.builder.open(Container::Table);
        for (index, row) in rows.iter().enumerate() {
            self.builder.start_row();
            let mut column = 0;
            for cell in row {
                let layout = CellLayout {
                    is_header: has_header && index == 0,
                    alignment: alignments.get(column).copied().unwrap_or_default(),
                    ..CellLayout::default()
                };
                column += self.cell(cell, layout);
            }
        }
        self.builder.close_to(depth);
    }

    /// Returns how many columns the cell spans.
    fn cell(&mut self, tex: &str, mut layout: CellLayout) -> usize {
        let mut content = without_rules(tex);
        if content.eat("\\multicolumn") {
            let count = syntax::argument(&mut content).trim().parse().unwrap_or(1);
            layout.columns = count.min(MOST_COLUMNS);
            let alignments = alignments(syntax::argument(&mut content));
            layout.alignment = alignments.first().copied().unwrap_or_default();
        }
        self.builder.start_cell(layout);
        self.group(content.rest());
        layout.columns
    }
}

/// Reads columns such as `|l|p{3cm}|*{4}{c}|`.
fn alignments(columns: &str) -> Vec<Alignment> {
    let mut alignments = Vec::new();
    let mut scanner = Scanner::new(columns);
    while alignments.len() < MOST_COLUMNS {
        match scanner.next_char() {
            None => break,
            Some('{') => {
                syntax::until(&mut scanner, "}");
            }
            Some('*') => {
                let count = syntax::argument(&mut scanner).trim().parse().unwrap_or(1);
                let repeated = syntax::argument(&mut scanner).chars().filter_map(alignment);
                let repeated: Vec<Alignment> = repeated.take(MOST_COLUMNS).collect();
                alignments.extend(repeated.repeat(count.min(MOST_COLUMNS)));
            }
            Some(letter) => alignments.extend(alignment(letter)),
        }
    }
    alignments
}

fn alignment(letter: char) -> Option<Alignment> {
    match letter {
        'c' | 'C' => Some(Alignment::Center),
        'r' | 'R' => Some(Alignment::Right),
        _ if letter.is_ascii_alphabetic() => Some(Alignment::Left),
        _ => None,
    }
}

/// Splits at each `&` and `\\` that is not inside a group, a formula or an environment.
fn rows(mut body: Scanner<'_>) -> Vec<Vec<&str>> {
    let mut rows = Vec::new();
    let mut row = Vec::new();
    let mut start = body.offset();
    loop {
        let cell = body.since(start);
        if body.eat("&") {
            row.push(cell);
            start = body.offset();
        } else if body.eat("\\\\") || body.eat("\\tabularnewline") || body.is_at_end() {
            row.push(cell);
            rows.push(std::mem::take(&mut row));
            if body.is_at_end() {
                return rows;
            }
            syntax::skip_row_spacing(&mut body);
            start = body.offset();
        } else {
            skip_piece(&mut body);
        }
    }
}

fn skip_piece(scanner: &mut Scanner) {
    match scanner.next_char() {
        Some('{') => syntax::until(scanner, "}"),
        Some('$') => syntax::until(scanner, "$"),
        Some('\\') => match syntax::command_name(scanner) {
            "verb" => syntax::delimited_code(scanner),
            "begin" => {
                let name = syntax::environment_name(scanner);
                syntax::environment_body(scanner, name)
            }
            _ => return,
        },
        _ => return,
    };
}

/// The first row is a header if `\midrule` follows it, or if all of it is bold.
fn has_header(rows: &[Vec<&str>]) -> bool {
    let [first, second, ..] = rows else { return false };
    let is_bold = |cell: &&str| {
        let mut content = without_rules(cell);
        if content.eat("\\multicolumn") {
            syntax::skip_arguments(&mut content, 2);
            content.eat("{");
        }
        let text = content.rest();
        text.is_empty() || BOLD_STARTS.iter().any(|start| text.starts_with(start))
    };
    second[0].trim_start().starts_with("\\midrule") || first.iter().all(is_bold)
}

/// A cell's text after the rules, which TeX writes at the start of the row below them.
fn without_rules(cell: &str) -> Scanner<'_> {
    let mut content = Scanner::new(cell);
    loop {
        content.take_while(char::is_whitespace);
        let mut ahead = content;
        if !ahead.eat("\\") {
            return content;
        }
        let name = syntax::command_name(&mut ahead);
        if !RULES.contains(&name) {
            return content;
        }
        if name.starts_with('c') {
            ahead.take_while(|c| c != '{');
            syntax::argument(&mut ahead);
        }
        content = ahead;
    }
}
