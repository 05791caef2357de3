//! Writes a document as Markdown.

use crate::support::formats::document::list::first_number;
use crate::support::formats::document::{
    gap_before, overlined_text, plain_text, script_text, Block, Cell, Document, Image, Inline,
    Item, Mark,
};
use crate::support::formats::formula::Formula;

/// The characters that could be read as markup inside a line.
const MARKUP_SIGNS: &str = "\\`*_[]<$|";
/// The pictures that every renderer of Markdown can show. Any other is only named.
const IMAGE_ENDINGS: [&str; 4] = [".png", ".jpg", ".jpeg", ".svg"];

#[derive(Clone, Copy, PartialEq)]
pub enum MarkdownStyle {
    /// To be read as it is. Formulas are plain text, and there are no marks and no escapes.
    Plain,
    /// To be rendered. Formulas are TeX.
    Exact,
}

impl Document {
    pub fn to_markdown(&self, style: MarkdownStyle) -> String {
        let mut parts = vec![style.blocks(&self.blocks)];
        for (number, footnote) in (1..).zip(&self.footnotes) {
            parts.push(hanging(&format!("[^{number}]: "), "    ", &style.blocks(footnote)));
        }
        parts.join("\n\n") + "\n"
    }
}

impl MarkdownStyle {
    fn blocks(self, blocks: &[Block]) -> String {
        let parts: Vec<String> = blocks.iter().map(|block| self.block(block)).collect();
        parts.join("\n\n")
    }

    fn block(self, block: &Block) -> String {
        match block {
            Block::Heading { level, text } => {
                format!("{} {}", "#".repeat(*level), self.inlines(text).replace('\n', " "))
            }
            Block::Paragraph(text) | Block::Caption(text) => self.paragraph(text),
            Block::Code(code) => {
                let code = plain_text(code);
                let fence = "`".repeat(longest_backtick_run(&code).max(2) + 1);
                format!("{fence}\n{code}\n{fence}")
            }
            Block::Formula(formula) => self.formula(formula, "$$"),
            Block::List(items) => self.list(items),
            Block::Quote(content) => hanging("> ", "> ", &self.blocks(content)),
            Block::Table(rows) => self.table(rows),
            Block::Figure { content, .. } => self.blocks(content),
            Block::Rule => "---".to_string(),
        }
    }

    fn paragraph(self, text: &[Inline]) -> String {
        let mut lines = Vec::new();
        for line in self.inlines(text).lines() {
            let looks_like_block = line.starts_with(['#', '>', '-', '+', '=', '~']);
            if looks_like_block && self == MarkdownStyle::Exact {
                lines.push(format!("\\{line}"));
            } else {
                lines.push(line.to_string());
            }
        }
        // Two spaces at its end keep a line from being joined to the next.
        lines.join("  \n")
    }

    /// Markdown can only count up in digits, so any other label follows a bullet.
    fn list(self, items: &[Item]) -> String {
        let is_counted = first_number(items).is_some();
        let mut lines = Vec::new();
        for item in items {
            let (start, indent) = match &item.label {
                Some(label) if is_counted => (format!("{label} "), label.len() + 1),
                Some(label) => (format!("- {} ", self.label(label)), 2),
                None => ("- ".to_string(), 2),
            };
            lines.push(hanging(&start, &" ".repeat(indent), &self.blocks(&item.content)));
        }
        lines.join("\n")
    }

    /// A label such as `5.` must not start an inner list.
    fn label(self, label: &str) -> String {
        let mut text = self.paragraph(&[Inline::Text(label.to_string())]);
        let is_number =
            text.strip_suffix(['.', ')']).is_some_and(|digits| digits.parse::<u32>().is_ok());
        if is_number && self == MarkdownStyle::Exact {
            text.insert(text.len() - 1, '\\');
        }
        text
    }

    /// Markdown's first row is always the header, and its cells have one line and span nothing.
    fn table(self, rows: &[Vec<Cell>]) -> String {
        let mut lines = Vec::new();
        let mut column_counts = Vec::new();
        for row in rows {
            let mut line = "|".to_string();
            for cell in row {
                let text = self.cell(cell).replace('\n', " ");
                line += &format!(" {text} {}", "|".repeat(cell.layout.columns));
            }
            lines.push(line);
            column_counts.push(row.iter().map(|cell| cell.layout.columns).sum());
        }
        let columns: usize = column_counts.iter().copied().max().unwrap_or(0);
        if let Some(header) = lines.first_mut() {
            *header += &" |".repeat(columns - column_counts[0]);
            *header += &format!("\n|{}", "---|".repeat(columns));
        }
        lines.join("\n")
    }

    fn cell(self, cell: &Cell) -> String {
        match cell.content.as_slice() {
            [Block::Code(code)] => code_span(&plain_text(code).replace('\n', " / ")),
            content => self.blocks(content),
        }
    }

    fn inlines(self, inlines: &[Inline]) -> String {
        let mut markdown = String::new();
        for (index, inline) in inlines.iter().enumerate() {
            markdown += gap_before(inlines, index);
            markdown += &match inline {
                Inline::Text(text) => self.text(text),
                Inline::Marked(mark, content) => self.marked(mark, content),
                Inline::Formula(formula) => self.formula(formula, "$"),
                Inline::Image(image) => self.image(image),
                Inline::Footnote(number) => format!("[^{number}]"),
                Inline::LineBreak => "\n".to_string(),
                Inline::Omission(words) => format!("({})", self.text(words)),
            };
        }
        markdown
    }

    fn marked(self, mark: &Mark, content: &[Inline]) -> String {
        let text = self.inlines(content);
        let is_only_text = matches!(content, [Inline::Text(_)]);
        match mark {
            Mark::Link(address) => format!("[{text}]({address})"),
            Mark::Overline => self.text(&overlined_text(content)),
            Mark::Struck => format!("~~{text}~~"),
            Mark::Superscript | Mark::Subscript => {
                self.text(&script_text(mark, &plain_text(content)))
            }
            _ if self == MarkdownStyle::Plain => text,
            Mark::Strong => format!("**{text}**"),
            Mark::Emphasis | Mark::Underline => format!("*{text}*"),
            Mark::Code | Mark::Typewriter | Mark::Source if is_only_text => {
                code_span(&plain_text(content))
            }
            Mark::Code | Mark::Typewriter | Mark::Source => text,
        }
    }

    fn image(self, image: &Image) -> String {
        let name = &image.name;
        if IMAGE_ENDINGS.iter().any(|ending| name.ends_with(ending)) {
            format!("![{}]({name})", self.text(&image.description))
        } else {
            format!("(picture: {})", self.text(name))
        }
    }

    fn text(self, text: &str) -> String {
        let mut escaped = String::new();
        for character in text.chars() {
            if self == MarkdownStyle::Exact && MARKUP_SIGNS.contains(character) {
                escaped.push('\\');
            }
            escaped.push(if character == '\u{a0}' { ' ' } else { character });
        }
        escaped
    }

    fn formula(self, formula: &Formula, delimiter: &str) -> String {
        match self {
            MarkdownStyle::Plain => formula.to_text(),
            MarkdownStyle::Exact => {
                format!("{delimiter}{}{delimiter}", formula.source().replace('\n', " "))
            }
        }
    }
}

/// Puts `first` before the first line of a text, and `others` before each later one.
fn hanging(first: &str, others: &str, text: &str) -> String {
    format!("{first}{}", text.replace('\n', &format!("\n{others}")))
}

fn code_span(code: &str) -> String {
    let ticks = "`".repeat(longest_backtick_run(code) + 1);
    let padding = if code.contains('`') { " " } else { "" };
    format!("{ticks}{padding}{code}{padding}{ticks}")
}

fn longest_backtick_run(text: &str) -> usize {
    text.split(|character| character != '`').map(str::len).max().unwrap_or(0)
}
