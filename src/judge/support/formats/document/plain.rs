//! Writes inline text as plain text. Scripts and bars get the notation that formulas have.

use super::{Inline, Mark};
use crate::support::formats::formula::{subscript_text, superscript_text};

/// Chinese, Japanese and Korean start here. Their words cannot be taken for a part of a script.
const FIRST_EAST_ASIAN: char = '\u{2e80}';

/// The words and formulas alone, on one line.
pub fn plain_text(inlines: &[Inline]) -> String {
    let mut text = String::new();
    for (index, inline) in inlines.iter().enumerate() {
        text += gap_before(inlines, index);
        match inline {
            Inline::Text(words) => text += &words.replace('\u{a0}', " "),
            Inline::Marked(mark @ (Mark::Superscript | Mark::Subscript), content) => {
                text += &script_text(mark, &plain_text(content));
            }
            Inline::Marked(Mark::Overline, content) => text += &overlined_text(content),
            Inline::Marked(_, content) => text += &plain_text(content),
            Inline::Formula(formula) => text += &formula.to_text().replace('\n', " "),
            Inline::Image(image) => text += &image.description,
            Inline::Footnote(number) => text += &format!("[{number}]"),
            Inline::LineBreak => text.push(' '),
            Inline::Omission(words) => text += &format!("({words})"),
        }
    }
    text
}

/// Text under a bar, as a formula writes it: `a̅b̅`, or `overline(a + b)`.
pub fn overlined_text(content: &[Inline]) -> String {
    let text = plain_text(content);
    if text.chars().all(char::is_alphanumeric) {
        text.chars().flat_map(|character| [character, '\u{305}']).collect()
    } else {
        format!("overline({text})")
    }
}

pub fn script_text(mark: &Mark, text: &str) -> String {
    match mark {
        Mark::Superscript => superscript_text(text),
        _ => subscript_text(text),
    }
}

/// The space that keeps an inline out of the script before it, as in `2^N M`, or else nothing.
pub fn gap_before(inlines: &[Inline], index: usize) -> &'static str {
    let Some(previous) = inlines[..index].last() else { return "" };
    if starts_with_word(&inlines[index]) && ends_with_open_script(previous) {
        " "
    } else {
        ""
    }
}

fn starts_with_word(inline: &Inline) -> bool {
    match inline {
        Inline::Text(text) => {
            text.starts_with(|c: char| c.is_alphanumeric() && c < FIRST_EAST_ASIAN)
        }
        Inline::Marked(Mark::Superscript | Mark::Subscript, _) => false,
        Inline::Marked(_, content) => content.first().is_some_and(starts_with_word),
        Inline::Formula(_) => true,
        _ => false,
    }
}

/// Raised characters and brackets show where a script ends. `^N` and `_i` do not.
fn ends_with_open_script(inline: &Inline) -> bool {
    match inline {
        Inline::Marked(mark @ (Mark::Superscript | Mark::Subscript), content) => {
            let text = script_text(mark, &plain_text(content));
            text.starts_with(['^', '_']) && !text.ends_with(')')
        }
        Inline::Marked(_, content) => content.last().is_some_and(ends_with_open_script),
        _ => false,
    }
}
