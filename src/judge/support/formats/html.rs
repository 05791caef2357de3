//! Writes HTML, SVG and MathML.
//!
//! The names of tags and attributes are `&'static str`, and all other text is escaped as it is
//! added. So no text from a file or a request can become markup.

use std::fmt::{self, Display};

/// The elements that have no content and no closing tag.
const VOID_TAGS: [&str; 7] = ["br", "col", "hr", "img", "input", "link", "meta"];

/// Finished markup: any number of elements and texts.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Html(String);

/// An element that is being put together.
#[derive(Clone, Debug)]
pub struct Element {
    tag: &'static str,
    attributes: String,
    content: Html,
}

pub fn element(tag: &'static str) -> Element {
    Element { tag, attributes: String::new(), content: Html::default() }
}

/// An element that may scroll, and so must be within the keyboard's reach.
pub fn scrolling(tag: &'static str) -> Element {
    element(tag).attribute("tabindex", 0)
}

impl Html {
    pub fn text(text: impl AsRef<str>) -> Html {
        let mut html = Html::default();
        html.push_text(text);
        html
    }

    /// Markup that is a part of the program, such as its own style sheet. It is not escaped.
    pub fn literal(markup: &'static str) -> Html {
        Html(markup.to_string())
    }

    pub fn push(&mut self, more: impl Into<Html>) {
        self.0 += &more.into().0;
    }

    pub fn push_text(&mut self, text: impl AsRef<str>) {
        escape_into(&mut self.0, text.as_ref());
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl Element {
    pub fn attribute(mut self, name: &'static str, value: impl Display) -> Element {
        self.attributes.push(' ');
        self.attributes += name;
        self.attributes += "=\"";
        escape_into(&mut self.attributes, &value.to_string());
        self.attributes.push('"');
        self
    }

    /// Adds an attribute that has no value, such as `disabled`, if `is_set`.
    pub fn flag(self, name: &'static str, is_set: bool) -> Element {
        if is_set {
            self.attribute(name, "")
        } else {
            self
        }
    }

    pub fn class(self, names: &str) -> Element {
        self.attribute("class", names)
    }

    pub fn id(self, id: &str) -> Element {
        self.attribute("id", id)
    }

    pub fn text(mut self, text: impl AsRef<str>) -> Element {
        self.content.push_text(text);
        self
    }

    pub fn child(mut self, child: impl Into<Html>) -> Element {
        self.content.push(child);
        self
    }

    pub fn children(mut self, children: impl IntoIterator<Item = impl Into<Html>>) -> Element {
        for child in children {
            self.content.push(child);
        }
        self
    }
}

impl From<Element> for Html {
    fn from(element: Element) -> Html {
        let Element { tag, attributes, content } = element;
        if VOID_TAGS.contains(&tag) {
            return Html(format!("<{tag}{attributes}>"));
        }
        // A browser drops the line end that directly follows these tags.
        let spare_line_end = if tag == "pre" || tag == "textarea" { "\n" } else { "" };
        Html(format!("<{tag}{attributes}>{spare_line_end}{content}</{tag}>"))
    }
}

impl Display for Html {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}

fn escape_into(markup: &mut String, text: &str) {
    for character in text.chars() {
        match character {
            '&' => *markup += "&amp;",
            '<' => *markup += "&lt;",
            '>' => *markup += "&gt;",
            '"' => *markup += "&quot;",
            _ => markup.push(character),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_stays_text_in_content_and_in_an_attribute() {
        let link = element("a").attribute("title", "\"><b>").text("<i>&amp;");
        assert_eq!(
            Html::from(link).as_str(),
            "<a title=\"&quot;&gt;&lt;b&gt;\">&lt;i&gt;&amp;amp;</a>"
        );
    }

    #[test]
    fn a_void_element_is_not_closed_and_a_blank_first_line_survives() {
        let block = element("div").child(element("br")).child(element("pre").text("\n1"));
        assert_eq!(Html::from(block).as_str(), "<div><br><pre>\n\n1</pre></div>");
    }
}
