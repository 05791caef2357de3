//! Rewrites the formulas of a Markdown text, without reading it into a document.

use super::dollars::{self, Piece};
use super::lines::Fence;
use super::FormulasInCode;
use crate::support::formats::document::tex::{Expander, NoFiles};
use crate::support::formats::formula::{Formula, Placement};

/// Makes each formula in Markdown plain text, and changes nothing else.
pub fn with_plain_formulas(markdown: &str, formulas_in_code: FormulasInCode) -> String {
    let mut plain = String::new();
    let mut macros = Expander::new(&NoFiles);
    let mut paragraph = String::new();
    let mut open_fence: Option<Fence> = None;
    for line in markdown.split_inclusive('\n') {
        match &open_fence {
            Some(fence) if fence.is_closed_by(line) => open_fence = None,
            Some(_) => {}
            None => open_fence = Fence::opened_by(line),
        }
        if open_fence.is_none() && !line.trim().is_empty() {
            paragraph += line;
            continue;
        }
        add_plain(&std::mem::take(&mut paragraph), &mut macros, &mut plain);
        match formulas_in_code {
            FormulasInCode::Everywhere => add_plain(line, &mut macros, &mut plain),
            FormulasInCode::Nowhere | FormulasInCode::InSpans => plain += line,
        }
    }
    add_plain(&paragraph, &mut macros, &mut plain);
    plain
}

fn add_plain(text: &str, macros: &mut Expander, plain: &mut String) {
    for piece in dollars::pieces(text) {
        match piece {
            Piece::Text(text) => *plain += text,
            Piece::Formula(source) => {
                *plain += &Formula::read(macros.expand(source).trim(), Placement::Inline).to_text();
            }
        }
    }
}
