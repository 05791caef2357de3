//! Tells from one line which block it starts.

pub const CODE_INDENT: usize = 4;

/// The HTML that may hold blank lines, by how it starts and ends.
const RAW_HTML: [(&str, &str); 5] = [
    ("<!--", "-->"),
    ("<pre", "</pre>"),
    ("<script", "</script>"),
    ("<style", "</style>"),
    ("<svg", "</svg>"),
];

/// Replaces each tab in the indent of a line.
pub fn with_spaces_for_indents(markdown: &str) -> String {
    let mut text = String::new();
    for line in markdown.split_inclusive('\n') {
        let content = line.trim_start_matches([' ', '\t']);
        let mut columns = 0;
        for blank in line[..line.len() - content.len()].chars() {
            columns += if blank == '\t' { CODE_INDENT - columns % CODE_INDENT } else { 1 };
        }
        text += &" ".repeat(columns);
        text += content;
    }
    text
}

pub fn is_blank(line: &str) -> bool {
    line.trim().is_empty()
}

pub fn indent(line: &str) -> usize {
    line.len() - line.trim_start_matches(' ').len()
}

/// Takes off at most this many spaces.
pub fn unindented(line: &str, columns: usize) -> &str {
    &line[indent(line).min(columns)..]
}

/// A heading has a space after its `#` signs. A row of a grid, such as `#..#`, has none.
pub fn heading(line: &str) -> Option<(usize, &str)> {
    let line = line.trim();
    let text = line.trim_start_matches('#');
    let level = line.len() - text.len();
    if !(1..=6).contains(&level) || !text.starts_with([' ', '\t']) {
        return None;
    }
    let without_closing_signs = text.trim_end_matches('#');
    if without_closing_signs.ends_with(' ') && !is_blank(without_closing_signs) {
        return Some((level, without_closing_signs.trim()));
    }
    Some((level, text.trim()))
}

/// The level of the heading that a line of `=` or `-` makes of the paragraph above it.
pub fn underline_level(line: &str) -> Option<usize> {
    let line = line.trim();
    let is_all = |sign: char| line.len() >= 2 && line.chars().all(|c| c == sign);
    if is_all('=') {
        Some(1)
    } else if is_all('-') {
        Some(2)
    } else {
        None
    }
}

pub fn is_rule(line: &str) -> bool {
    ['-', '*', '_']
        .into_iter()
        .any(|sign| line.chars().all(|c| c == sign || c == ' ') && line.matches(sign).count() >= 3)
}

pub fn quoted(line: &str) -> Option<&str> {
    let text = line.trim_start().strip_prefix('>')?;
    // `>=` is a comparison.
    if text.starts_with('=') {
        return None;
    }
    Some(unindented(text, 1))
}

/// What ends the HTML that this line starts, if it is of a kind that may hold blank lines.
fn raw_html_end(line: &str) -> Option<&'static str> {
    let line = line.trim_start();
    let (start, end) = RAW_HTML.iter().find(|(start, _)| line.starts_with(start))?;
    let is_longer_name = line[start.len()..].starts_with(|c: char| c != '>' && !c.is_whitespace());
    if is_longer_name && *start != "<!--" {
        return None;
    }
    Some(end)
}

/// The lines of the HTML that starts here, and what ends it. `None` if it is never closed. The
/// search stops where the same element starts again, so no line is searched twice for one end.
pub fn raw_html<'a>(lines: &'a [&'a str]) -> Option<(&'a [&'a str], &'static str)> {
    let end = raw_html_end(lines.first()?)?;
    for (index, line) in lines.iter().enumerate() {
        if index > 0 && raw_html_end(line) == Some(end) {
            break;
        }
        if line.contains(end) {
            return Some((&lines[..=index], end));
        }
    }
    None
}

/// The label and the text of `[^label]: text`.
pub fn footnote_definition(line: &str) -> Option<(&str, &str)> {
    let (label, text) = line.strip_prefix("[^")?.split_once("]:")?;
    Some((label, text.trim_start()))
}

pub struct Fence<'a> {
    signs: &'a str,
    pub indent: usize,
    pub language: &'a str,
}

impl Fence<'_> {
    pub fn opened_by(line: &str) -> Option<Fence<'_>> {
        let text = line.trim_start();
        let sign = text.chars().next().filter(|sign| matches!(sign, '`' | '~'))?;
        let language = text.trim_start_matches(sign);
        let signs = &text[..text.len() - language.len()];
        if signs.len() < 3 || language.contains(sign) {
            return None;
        }
        Some(Fence { signs, indent: indent(line), language: language.trim() })
    }

    pub fn is_closed_by(&self, line: &str) -> bool {
        Fence::opened_by(line)
            .is_some_and(|other| other.signs.starts_with(self.signs) && other.language.is_empty())
    }

    /// How many of the lines after the fence belong to it, with the one that closes it.
    pub fn length_of_code(&self, lines: &[&str]) -> usize {
        match lines.iter().position(|line| self.is_closed_by(line)) {
            Some(index) => index + 1,
            None => lines.len(),
        }
    }
}

/// The first line of a list's item.
pub struct Item<'a> {
    /// Such as `-` or `3.`.
    pub label: &'a str,
    /// `None` after a bullet.
    pub number: Option<usize>,
    /// How far a later line must be indented to belong to the item.
    pub indent: usize,
    pub text: &'a str,
}

impl Item<'_> {
    pub fn started_by(line: &str) -> Option<Item<'_>> {
        let (label, text) = line.trim_start().split_once([' ', '\t'])?;
        let number = match label {
            "-" | "*" | "+" if !is_rule(line) => None,
            _ => {
                let digits = label.strip_suffix(['.', ')'])?;
                if !digits.starts_with(|c: char| c.is_ascii_digit()) {
                    return None;
                }
                Some(digits.parse::<u8>().ok()?.into())
            }
        };
        Some(Item {
            label,
            number,
            indent: indent(line) + label.len() + 1,
            text: text.trim_start(),
        })
    }
}

/// Whether a line ends the paragraph before it. A sentence that was wrapped just before `2. ` goes
/// on, so only a list that counts from 0 or 1 does.
pub fn interrupts_paragraph(line: &str) -> bool {
    let starts_list =
        Item::started_by(line).is_some_and(|item| matches!(item.number, None | Some(0 | 1)));
    starts_list
        || is_blank(line)
        || is_rule(line)
        || heading(line).is_some()
        || quoted(line).is_some()
        || Fence::opened_by(line).is_some()
}

/// The lines of an item or a footnote, without their indent. `first` is the text after its label.
/// A line with too small an indent belongs to it if it goes on with a paragraph.
pub fn indented_content<'a>(first: &'a str, later: &[&'a str], columns: usize) -> Vec<&'a str> {
    let mut content = vec![first];
    let mut follows_text = true;
    for line in later {
        let is_inner_item = Item::started_by(line).is_some() && indent(line) + 1 >= columns.max(3);
        let starts_other = interrupts_paragraph(line)
            || Item::started_by(line).is_some()
            || footnote_definition(line).is_some();
        let belongs = is_blank(line) || indent(line) >= columns || is_inner_item;
        if !belongs && (starts_other || !follows_text) {
            break;
        }
        content.push(unindented(line, columns));
        follows_text = !is_blank(line) && Fence::opened_by(line).is_none();
    }
    content
}
