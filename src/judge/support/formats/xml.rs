//! Reads the part of XML that a package's description uses: elements, attributes, text, comments and
//! the built-in entities. A DOCTYPE, which could define more entities, is refused.

use super::scanner::Scanner;
use super::{Mistake, Parsed, DEEPEST};

#[derive(Debug, Default, PartialEq)]
pub struct Element {
    pub name: String,
    pub attributes: Vec<(String, String)>,
    pub children: Vec<Element>,
    /// All the text that lies directly in the element, joined.
    pub text: String,
    /// The line of the opening tag.
    pub line: usize,
}

impl Element {
    pub fn attribute(&self, name: &str) -> Option<&str> {
        let (_, value) = self.attributes.iter().find(|(key, _)| key == name)?;
        Some(value)
    }

    /// The elements at a path below this one, such as `tests/test`.
    pub fn all(&self, path: &str) -> Vec<&Element> {
        let mut found = vec![self];
        for name in path.split('/') {
            let children = found.into_iter().flat_map(|parent| &parent.children);
            found = children.filter(|child| child.name == name).collect();
        }
        found
    }

    /// The first of the elements that [`Element::all`] finds.
    pub fn first(&self, path: &str) -> Option<&Element> {
        self.all(path).first().copied()
    }
}

pub fn parse(text: &str) -> Result<Element, Mistake> {
    XmlReader { scanner: Scanner::new(text) }.document()
}

struct XmlReader<'a> {
    scanner: Scanner<'a>,
}

impl<'a> XmlReader<'a> {
    fn document(&mut self) -> Parsed<Element> {
        self.skip_spaces_and_comments()?;
        let root = self.element(0)?;
        self.skip_spaces_and_comments()?;
        if !self.scanner.is_at_end() {
            return Err(self.scanner.mistake("there is more after the end"));
        }
        Ok(root)
    }

    fn element(&mut self, depth: usize) -> Parsed<Element> {
        let line = self.scanner.line();
        if depth > DEEPEST {
            return Err(Mistake::too_deep(line));
        }
        if self.scanner.eat("<!") {
            return Err(self.scanner.mistake("a DOCTYPE is not supported"));
        }
        self.expect("<")?;
        let mut element = Element { line, name: self.name()?, ..Element::default() };
        while !self.scanner.eat(">") {
            if self.scanner.eat("/>") {
                return Ok(element);
            }
            element.attributes.push(self.attribute()?);
        }
        self.content(&mut element, depth)?;

        let closing_name = self.name()?;
        if closing_name != element.name {
            let message = format!("</{closing_name}> closes <{}>", element.name);
            return Err(self.scanner.mistake(message));
        }
        self.expect(">")?;
        Ok(element)
    }

    /// Reads an element's text and children, through the `</` of its closing tag.
    fn content(&mut self, element: &mut Element, depth: usize) -> Parsed<()> {
        while !self.scanner.eat("</") {
            if self.scanner.is_at_end() {
                return Err(self.scanner.mistake(format!("<{}> is never closed", element.name)));
            }
            if self.scanner.eat("<![CDATA[") {
                element.text += self.take_through("]]>")?;
            } else if self.is_at_comment() {
                self.skip_comment()?;
            } else if self.scanner.peek() == Some('<') {
                element.children.push(self.element(depth + 1)?);
            } else {
                let text = self.scanner.take_while(|c| c != '<');
                element.text += &self.replace_entities(text)?;
            }
        }
        Ok(())
    }

    /// Reads `name="value"`, and returns the name and the value.
    fn attribute(&mut self) -> Parsed<(String, String)> {
        let name = self.name()?;
        self.expect("=")?;
        self.skip_spaces();
        if !self.scanner.rest().starts_with(['"', '\'']) {
            return Err(self.scanner.mistake("an attribute's value needs quotes"));
        }
        let quote = self.scanner.take(1);
        let written = self.take_through(quote)?;
        let value = self.replace_entities(written)?;
        self.skip_spaces();
        Ok((name, value))
    }

    fn name(&mut self) -> Parsed<String> {
        let name = self.scanner.take_while(|c| c.is_alphanumeric() || "-_.:".contains(c));
        self.skip_spaces();
        if name.is_empty() {
            return Err(self.scanner.mistake("a name or a > is missing"));
        }
        Ok(name.to_string())
    }

    fn replace_entities(&self, mut text: &str) -> Parsed<String> {
        let mut replaced = String::new();
        while let Some((before, from_name)) = text.split_once('&') {
            let Some((name, after)) = from_name.split_once(';') else {
                return Err(self.scanner.mistake("write a lone & as &amp;"));
            };
            let Some(character) = entity(name) else {
                return Err(self.scanner.mistake(format!("the entity &{name:.20}; is not known")));
            };
            replaced += before;
            replaced.push(character);
            text = after;
        }
        Ok(replaced + text)
    }

    fn expect(&mut self, symbol: &str) -> Parsed<()> {
        if self.scanner.eat(symbol) {
            return Ok(());
        }
        Err(self.scanner.mistake(format!("a {symbol} is missing")))
    }

    /// Passes the next `end`, and returns the text before it.
    fn take_through(&mut self, end: &str) -> Parsed<&'a str> {
        let Some(length) = self.scanner.rest().find(end) else {
            return Err(self.scanner.mistake(format!("a closing {end} is missing")));
        };
        let text = self.scanner.take(length);
        self.scanner.eat(end);
        Ok(text)
    }

    /// A declaration such as `<?xml version="1.0"?>` counts as a comment.
    fn is_at_comment(&self) -> bool {
        let rest = self.scanner.rest();
        rest.starts_with("<!--") || rest.starts_with("<?")
    }

    fn skip_comment(&mut self) -> Parsed<()> {
        if self.scanner.eat("<!--") {
            self.take_through("-->")?;
        } else if self.scanner.eat("<?") {
            self.take_through("?>")?;
        }
        Ok(())
    }

    fn skip_spaces_and_comments(&mut self) -> Parsed<()> {
        self.skip_spaces();
        while self.is_at_comment() {
            self.skip_comment()?;
            self.skip_spaces();
        }
        Ok(())
    }

    fn skip_spaces(&mut self) {
        self.scanner.take_while(char::is_whitespace);
    }
}

/// The character that `&name;` stands for. `&lt;`, `&#60;` and `&#x3C;` are all `<`.
pub fn entity(name: &str) -> Option<char> {
    if let Some(hexadecimal) = name.strip_prefix("#x") {
        return char::from_u32(u32::from_str_radix(hexadecimal, 16).ok()?);
    }
    if let Some(decimal) = name.strip_prefix('#') {
        return char::from_u32(decimal.parse().ok()?);
    }
    match name {
        "lt" => Some('<'),
        "gt" => Some('>'),
        "amp" => Some('&'),
        "quot" => Some('"'),
        "apos" => Some('\''),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::support::seeded::{rounds, Random};

    const SAMPLE: &str =
        "\u{feff}<?xml version=\"1.0\"?>\r\n<!-- <c> -->\n<a x = 'A &amp; &#66;&#x43;' >\n\
        <b><c y=\"1\"/><c y=\"2\">t&lt;<![CDATA[<&]]></c ></b></a>\n";

    #[test]
    fn every_supported_form_is_read() {
        let root = parse(SAMPLE).unwrap();
        assert_eq!(root.attribute("x"), Some("A & BC"));
        let found = root.all("b/c");
        assert_eq!(found.len(), 2);
        assert_eq!(found[0].attribute("y"), Some("1"));
        assert_eq!(found[0].text, "");
        assert_eq!(found[1].text, "t<<&");
        assert_eq!(found[1].line, 4);
    }

    #[test]
    fn a_mistake_gets_its_line_and_its_cause() {
        let deep = "<a>".repeat(50_000);
        for (text, line, cause) in [
            ("\n<!DOCTYPE a><a/>", 2, "DOCTYPE"),
            ("<a>\n</b>", 2, "closes <a>"),
            ("<a>", 1, "never closed"),
            ("<a b=1/>", 1, "quotes"),
            ("<a>&nbsp;</a>", 1, "&nbsp;"),
            ("<a/><b/>", 1, "after the end"),
            ("", 1, "missing"),
            (&deep, 1, "deep"),
        ] {
            let mistake = parse(text).unwrap_err();
            assert!(mistake.line == line && mistake.message.contains(cause), "{mistake:?}");
        }
    }

    #[test]
    fn any_escaped_text_reads_back() {
        let mut random = Random(5);
        for _ in 0..rounds(2_000) {
            let text = String::from_utf8_lossy(&random.bytes(20)).into_owned();
            let escaped = text.replace('&', "&amp;").replace('<', "&#60;").replace('"', "&quot;");
            let root = parse(&format!("<a b=\"{escaped}\">{escaped}</a>")).unwrap();
            assert_eq!(root.attribute("b"), Some(text.as_str()));
            assert_eq!(root.text, text);
        }
    }

    #[test]
    fn a_mutated_file_is_read_or_refused_on_one_of_its_lines() {
        let mut random = Random(6);
        for _ in 0..rounds(20_000) {
            let text = String::from_utf8_lossy(&random.mutate(SAMPLE.as_bytes())).into_owned();
            if let Err(mistake) = parse(&text) {
                assert!(mistake.line <= 1 + text.matches('\n').count(), "{text:?}");
            }
        }
    }
}
