//! Writes a document as HTML. It has classes for a style sheet, and no `style` attribute.

use std::collections::HashSet;

use crate::support::formats::document::list::first_number;
use crate::support::formats::document::{
    Alignment, Block, Cell, Document, Image, Inline, Item, Mark, Position,
};
use crate::support::formats::html::{element, scrolling, Element, Html};

const HEADING_TAGS: [&str; 6] = ["h1", "h2", "h3", "h4", "h5", "h6"];
const LONGEST_UNBROKEN: usize = 6;

pub struct HtmlOptions<'a> {
    /// The level of the document's highest headings. Deeper ones follow with no level skipped.
    pub top_heading: usize,
    /// Starts each footnote's id, since a page may hold several documents.
    pub id_prefix: &'a str,
    /// The address of the picture with this name. `None` gives a note that it is missing.
    pub picture_address: &'a dyn Fn(&str) -> Option<String>,
}

impl Document {
    pub fn to_html(&self, options: &HtmlOptions) -> Html {
        let mut writer = Writer { options, sections: Vec::new(), cited_footnotes: HashSet::new() };
        let mut html = writer.blocks(&self.blocks);
        if !self.footnotes.is_empty() {
            html.push(writer.footnotes(&self.footnotes));
        }
        html
    }
}

struct Writer<'a> {
    options: &'a HtmlOptions<'a>,
    /// The source's level of each section that is open.
    sections: Vec<usize>,
    cited_footnotes: HashSet<usize>,
}

impl Writer<'_> {
    fn blocks(&mut self, blocks: &[Block]) -> Html {
        let mut html = Html::default();
        for block in blocks {
            html.push(self.block(block));
        }
        html
    }

    /// The content of an item or a cell, where a lone paragraph needs no tag.
    fn tight_blocks(&mut self, blocks: &[Block]) -> Html {
        match blocks {
            [Block::Paragraph(text)] => self.inlines(text),
            [Block::Paragraph(text), list @ Block::List(_)] => {
                let mut html = self.inlines(text);
                html.push(self.block(list));
                html
            }
            _ => self.blocks(blocks),
        }
    }

    fn block(&mut self, block: &Block) -> Element {
        match block {
            Block::Heading { level, text } => self.heading(*level).child(self.inlines(text)),
            Block::Paragraph(text) => element("p").child(self.inlines(text)),
            Block::Code(text) => scrolling("pre").child(element("code").child(self.inlines(text))),
            Block::Formula(formula) => {
                scrolling("div").class("display-formula").child(formula.to_html())
            }
            Block::List(items) => self.list(items),
            Block::Quote(content) => element("blockquote").child(self.blocks(content)),
            Block::Table(rows) => self.table(rows),
            Block::Figure { position, content } => self.figure(*position, content),
            Block::Caption(text) => element("p").class("caption").child(self.inlines(text)),
            Block::Rule => element("hr"),
        }
    }

    fn heading(&mut self, level: usize) -> Element {
        self.sections.retain(|open| *open < level);
        let shown_level = self.options.top_heading + self.sections.len();
        self.sections.push(level);
        element(HEADING_TAGS[shown_level.clamp(1, HEADING_TAGS.len()) - 1])
    }

    fn list(&mut self, items: &[Item]) -> Element {
        let list = match first_number(items) {
            Some(1) => element("ol"),
            Some(first) => element("ol").attribute("start", first),
            None if items.iter().all(|item| item.label.is_none()) => element("ul"),
            None => return self.labelled_list(items),
        };
        list.children(
            items.iter().map(|item| element("li").child(self.tight_blocks(&item.content))),
        )
    }

    /// A list whose labels a browser cannot count out.
    fn labelled_list(&mut self, items: &[Item]) -> Element {
        let mut list = element("ul").class("labelled");
        for item in items {
            let label = element("span").text(item.label_or_dash());
            let content = element("div").child(self.tight_blocks(&item.content));
            list = list.child(element("li").child(label).child(content));
        }
        list
    }

    fn table(&mut self, rows: &[Vec<Cell>]) -> Element {
        let mut table = element("table");
        for row in rows {
            table = table.child(element("tr").children(row.iter().map(|cell| self.cell(cell))));
        }
        scrolling("div").class("table-scroll").child(table)
    }

    fn cell(&mut self, cell: &Cell) -> Element {
        let layout = cell.layout;
        let is_header = layout.is_header && !cell.content.is_empty();
        let mut shown = element(if is_header { "th" } else { "td" });
        match layout.alignment {
            Alignment::Left => {}
            Alignment::Center => shown = shown.class("align-center"),
            Alignment::Right => shown = shown.class("align-right"),
        }
        if layout.columns > 1 {
            shown = shown.attribute("colspan", layout.columns);
        }
        if layout.rows > 1 {
            shown = shown.attribute("rowspan", layout.rows);
        }
        shown.child(self.tight_blocks(&cell.content))
    }

    fn figure(&mut self, position: Position, content: &[Block]) -> Element {
        let figure = match position {
            Position::Centered => element("figure"),
            Position::Aside => element("figure").class("illustration"),
        };
        let [shown @ .., Block::Caption(text)] = content else {
            return figure.child(self.blocks(content));
        };
        let figure = figure.child(self.blocks(shown));
        figure.child(element("figcaption").class("caption").child(self.inlines(text)))
    }

    fn inlines(&mut self, inlines: &[Inline]) -> Html {
        let mut html = Html::default();
        // The end of the last text, which goes with the formula that follows it.
        let mut opening = "";
        for (index, inline) in inlines.iter().enumerate() {
            let next = inlines.get(index + 1);
            match inline {
                Inline::Text(text) => {
                    let mut text = text.as_str();
                    if matches!(inlines[..index].last(), Some(Inline::Formula(_))) {
                        text = &text[touching_start(text).len()..];
                    }
                    if matches!(next, Some(Inline::Formula(_))) {
                        opening = touching_end(text);
                    }
                    html.push_text(&text[..text.len() - opening.len()]);
                }
                Inline::Marked(mark, content) => {
                    html.push(tag_of(mark).child(self.inlines(content)))
                }
                Inline::Formula(formula) => {
                    let closing = match next {
                        Some(Inline::Text(text)) => touching_start(text),
                        _ => "",
                    };
                    html.push(unbroken(std::mem::take(&mut opening), formula.to_html(), closing));
                }
                Inline::Image(image) => html.push(self.image(image)),
                Inline::Footnote(number) => html.push(self.footnote_reference(*number)),
                Inline::LineBreak => html.push(element("br")),
                Inline::Omission(words) => html.push(omission(words)),
            }
        }
        html
    }

    fn image(&self, image: &Image) -> Element {
        let name = &image.name;
        let Some(address) = (self.options.picture_address)(name) else {
            return omission(&format!("the picture {name} is not in the package"));
        };
        let mut description = image.description.clone();
        if description.is_empty() {
            description = format!("Picture: {name}");
        }
        if image.is_pdf() {
            return pdf(image, &address, &description);
        }
        let shown = element("img").attribute("src", address).attribute("alt", description);
        match image.width {
            Some(width) => shown.attribute("width", width),
            None => shown,
        }
    }

    fn footnote_reference(&mut self, number: usize) -> Element {
        let prefix = self.options.id_prefix;
        let mut link = element("a").attribute("href", format!("#{prefix}note-{number}"));
        if self.cited_footnotes.insert(number) {
            link = link.id(&format!("{prefix}cite-{number}"));
        }
        element("sup").class("footnote-mark").child(link.text(format!("[{number}]")))
    }

    fn footnotes(&mut self, footnotes: &[Vec<Block>]) -> Element {
        let prefix = self.options.id_prefix;
        let mut list = element("ol").class("footnotes");
        for (number, footnote) in (1..).zip(footnotes) {
            let way_back = element("a")
                .attribute("href", format!("#{prefix}cite-{number}"))
                .attribute("aria-label", "Back to the text")
                .text("↑");
            let item = element("li").id(&format!("{prefix}note-{number}"));
            list = list.child(item.child(self.tight_blocks(footnote)).text(" ").child(way_back));
        }
        list
    }
}

/// An `img` cannot show a PDF, so the browser's viewer does, with its controls turned off.
fn pdf(image: &Image, address: &str, description: &str) -> Element {
    let file_name = image.name.rsplit('/').next().unwrap_or_default();
    let link = element("a").attribute("href", address).text(file_name);
    if image.is_statement {
        return link;
    }
    let viewer = element("iframe")
        .attribute("src", format!("{address}#toolbar=0&navpanes=0&view=Fit"))
        .attribute("title", description)
        .attribute("loading", "lazy");
    element("span").class("pdf-picture").child(viewer).child(link)
}

/// A browser may break a line on either side of a formula, even between it and its comma.
fn unbroken(opening: &str, formula: Html, closing: &str) -> Html {
    if opening.is_empty() && closing.is_empty() {
        return formula;
    }
    element("span").class("unbroken").text(opening).child(formula).text(closing).into()
}

/// What comes before a text's first space, if that is short. Of a longer word it is only the
/// punctuation in front, such as the hyphen of `$y$-coordinate`.
fn touching_start(text: &str) -> &str {
    let word = text.split(char::is_whitespace).next().unwrap_or_default();
    if is_short(word) {
        return word;
    }
    word.split(char::is_alphanumeric).next().filter(|signs| is_short(signs)).unwrap_or_default()
}

fn touching_end(text: &str) -> &str {
    text.rsplit(char::is_whitespace).next().filter(|word| is_short(word)).unwrap_or_default()
}

/// Punctuation and a Korean particle are. A sentence of a language that has no spaces is not.
fn is_short(word: &str) -> bool {
    word.chars().count() <= LONGEST_UNBROKEN
}

fn omission(words: &str) -> Element {
    element("span").class("omission").text(format!("({words})"))
}

fn tag_of(mark: &Mark) -> Element {
    match mark {
        Mark::Strong => element("strong"),
        Mark::Emphasis => element("em"),
        Mark::Code | Mark::Typewriter => element("code"),
        Mark::Underline => element("u"),
        Mark::Overline => element("span").class("overlined"),
        Mark::Struck => element("s"),
        Mark::Superscript => element("sup"),
        Mark::Subscript => element("sub"),
        Mark::Link(address) => {
            element("a").attribute("href", address).attribute("rel", "noreferrer")
        }
        Mark::Source => element("code").class("tex-source"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_formula_stays_on_one_line_with_what_touches_it() {
        let options = HtmlOptions { top_heading: 2, id_prefix: "", picture_address: &|_| None };
        let html = Document::from_markdown("a ($x$,$y$) or $z$ b").to_html(&options);
        let [x, y, z] = ["x", "y", "z"].map(|name| format!("<math><mi>{name}</mi></math>"));
        let span = "<span class=\"unbroken\">";
        assert_eq!(html.as_str(), format!("<p>a {span}({x},</span>{span}{y})</span> or {z} b</p>"));

        let html = Document::from_markdown("the $y$-coordinate").to_html(&options);
        assert_eq!(html.as_str(), format!("<p>the {span}{y}-</span>coordinate</p>"));
    }
}
