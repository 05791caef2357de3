//! Splits lines into blocks. Each function that reads a block returns how many lines it has.

use super::lines::{self, Fence, Item, CODE_INDENT};
use super::{table, wrapping, Reader};
use crate::support::formats::document::builder::Container;
use crate::support::formats::document::{html, Block};
use crate::support::formats::formula::Placement;

/// How deep lists, quotes and footnotes may nest.
const DEEPEST_BLOCK: usize = 12;

impl Reader<'_> {
    pub(super) fn blocks(&mut self, mut lines: &[&str]) {
        if self.depth == DEEPEST_BLOCK {
            return self.builder.text(&lines.join("\n"));
        }
        self.depth += 1;
        while !lines.is_empty() {
            let length = self.block(lines);
            lines = &lines[length..];
        }
        self.depth -= 1;
    }

    fn block(&mut self, lines: &[&str]) -> usize {
        let first = lines[0];
        if lines::is_blank(first) {
            1
        } else if let Some(fence) = Fence::opened_by(first) {
            1 + self.fenced_code(&fence, &lines[1..])
        } else if lines::indent(first) >= CODE_INDENT {
            self.indented_code(lines)
        } else if let Some((level, text)) = lines::heading(first) {
            self.heading(level, text);
            1
        } else if lines::is_rule(first) {
            self.builder.block(Block::Rule);
            1
        } else if lines::quoted(first).is_some() {
            self.quote(lines)
        } else if let Some(item) = Item::started_by(first) {
            self.list(&item, lines)
        } else if let Some((html, end)) = lines::raw_html(lines) {
            self.raw_html(html, end)
        } else if let Some(alignments) = table::alignments(lines) {
            self.table(lines, &alignments)
        } else {
            self.paragraph(lines)
        }
    }

    fn fenced_code(&mut self, fence: &Fence, lines: &[&str]) -> usize {
        let mut code = String::new();
        for line in lines.iter().take_while(|line| !fence.is_closed_by(line)) {
            code += lines::unindented(line, fence.indent);
            code.push('\n');
        }
        if fence.language == "math" {
            self.formula(&code, Placement::Display);
        } else {
            self.code_block(&code);
        }
        fence.length_of_code(lines)
    }

    fn indented_code(&mut self, lines: &[&str]) -> usize {
        let mut code = Vec::new();
        for line in lines {
            if !lines::is_blank(line) && lines::indent(line) < CODE_INDENT {
                break;
            }
            code.push(lines::unindented(line, CODE_INDENT));
        }
        self.code_block(&code.join("\n"));
        code.len()
    }

    fn code_block(&mut self, code: &str) {
        let depth = self.builder.open(Container::Code);
        for line in code.split_inclusive('\n') {
            self.code(line);
        }
        self.builder.close_to(depth);
    }

    fn heading(&mut self, level: usize, text: &str) {
        let depth = self.builder.open(Container::Heading(level));
        self.inline(text);
        self.builder.close_to(depth);
    }

    fn quote(&mut self, lines: &[&str]) -> usize {
        let mut content: Vec<&str> = Vec::new();
        for line in lines {
            let follows_text = content.last().is_some_and(|last| !lines::is_blank(last));
            match lines::quoted(line) {
                Some(text) => content.push(text),
                None if follows_text && !lines::interrupts_paragraph(line) => content.push(line),
                None => break,
            }
        }
        let depth = self.builder.open(Container::Quote);
        self.blocks(&content);
        self.builder.close_to(depth);
        content.len()
    }

    fn list(&mut self, first: &Item, lines: &[&str]) -> usize {
        let depth = self.builder.open(Container::List);
        let mut index = 0;
        let mut length = 0;
        while let Some(item) = lines.get(length).and_then(|line| Item::started_by(line)) {
            if item.number.is_some() != first.number.is_some() {
                break;
            }
            let content = lines::indented_content(item.text, &lines[length + 1..], item.indent);
            self.builder.close_to(depth + 1);
            self.builder.start_item(label(&item, first, index));
            index += 1;
            self.blocks(&content);
            length += content.len();
        }
        self.builder.close_to(depth);
        length
    }

    fn raw_html(&mut self, lines: &[&str], end: &str) -> usize {
        let text = lines.join("\n");
        let html_length = text.find(end).map_or(text.len(), |start| start + end.len());
        let mut markup = text[..html_length].to_string();
        if end == "</pre>" {
            markup = self.tags.with_placeholders_escaped(&markup);
        }
        html::read_into(&markup, &mut self.elements, &mut self.builder);
        self.inline(&text[html_length..]);
        self.builder.end_paragraph();
        lines.len()
    }

    fn paragraph(&mut self, lines: &[&str]) -> usize {
        let mut length = 0;
        // Inside `$$`, a line may start with a minus sign or with anything else.
        let mut is_in_formula = false;
        while let Some(line) = lines.get(length) {
            if lines::is_blank(line) {
                break;
            }
            if length > 0 && !is_in_formula {
                if let Some(level) = lines::underline_level(line) {
                    self.heading(level, &lines[..length].join("\n"));
                    return length + 1;
                }
                let is_nested = self.depth > 1;
                let starts_block = lines::interrupts_paragraph(line)
                    && !wrapping::goes_on(lines[length - 1], &lines[length..], is_nested);
                if starts_block
                    || lines::raw_html(&lines[length..]).is_some()
                    || table::alignments(&lines[length..]).is_some()
                {
                    break;
                }
            }
            if line.matches("$$").count() % 2 == 1 && !line.contains('`') {
                is_in_formula = !is_in_formula;
            }
            length += 1;
        }
        self.inline(&lines[..length].join("\n"));
        self.builder.end_paragraph();
        length
    }
}

/// An item keeps its number, unless it repeats the first one, which is how Markdown asks to count.
/// A `+` is kept too, since it may be the name of a query.
fn label(item: &Item, first: &Item, index: usize) -> Option<String> {
    match item.number {
        Some(number) if item.number == first.number => Some(format!("{}.", number + index)),
        Some(number) => Some(format!("{number}.")),
        None if item.label == "+" => Some(item.label.to_string()),
        None => None,
    }
}
