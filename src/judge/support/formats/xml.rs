//! The part of XML that a package's description uses: elements, attributes, text, comments and the
//! built-in entities. A DOCTYPE, which could define more, is refused.

use super::scanner::Scanner;
use super::{Mistake, DEEPEST};

#[derive(Debug, Default, PartialEq)]
pub struct Element {
    pub name: String,
    pub attributes: Vec<(String, String)>,
    pub children: Vec<Element>,
    pub text: String,
    pub line: usize,
}

impl Element {
    pub fn attribute(&self, name: &str) -> Option<&str> {
        self.attributes.iter().find(|(key, _)| key == name).map(|(_, value)| value.as_str())
    }

    /// The elements at a path below this one, such as `tests/test`.
    pub fn all(&self, path: &str) -> Vec<&Element> {
        path.split('/').fold(vec![self], |parents, name| {
            parents.iter().flat_map(|it| &it.children).filter(|it| it.name == name).collect()
        })
    }

    pub fn first(&self, path: &str) -> Option<&Element> {
        self.all(path).first().copied()
    }
}

pub fn parse(text: &str) -> Result<Element, Mistake> {
    let mut reader = Reader { text, scanner: Scanner::new(text), counted: (0, 1) };
    reader.document().map_err(|message| Mistake { line: reader.line(), message })
}

struct Reader<'a> {
    text: &'a str,
    scanner: Scanner<'a>,
    /// An offset, and its line.
    counted: (usize, usize),
}

impl<'a> Reader<'a> {
    fn document(&mut self) -> Result<Element, String> {
        self.skip_filler()?;
        let root = self.element(0)?;
        self.skip_filler()?;
        self.scanner.rest().is_empty().then_some(root).ok_or("there is more after the end".into())
    }

    fn element(&mut self, depth: usize) -> Result<Element, String> {
        if depth > DEEPEST {
            return Err(format!("this is nested more than {DEEPEST} deep"));
        } else if self.scanner.eat("<!") {
            return Err("a DOCTYPE is not supported".into());
        }
        self.expect("<")?;
        let mut element = Element { line: self.line(), name: self.name()?, ..Element::default() };
        while !self.scanner.eat(">") {
            if self.scanner.eat("/>") {
                return Ok(element);
            }
            element.attributes.push(self.attribute()?);
        }
        while !self.scanner.eat("</") {
            if self.scanner.rest().is_empty() {
                return Err(format!("<{}> is never closed", element.name));
            } else if self.scanner.eat("<![CDATA[") {
                element.text += self.until("]]>")?;
            } else if !self.scanner.rest().starts_with('<') {
                element.text += &unescaped(self.scanner.take_while(|c| c != '<'))?;
            } else if !self.skip_comment()? {
                element.children.push(self.element(depth + 1)?);
            }
        }
        match self.name()? {
            name if name == element.name => self.expect(">").map(|()| element),
            name => Err(format!("</{name}> closes <{}>", element.name)),
        }
    }

    fn attribute(&mut self) -> Result<(String, String), String> {
        let name = self.name()?;
        self.expect("=")?;
        self.skip_spaces();
        let quote = ["\"", "'"].into_iter().find(|it| self.scanner.eat(it));
        let value = unescaped(self.until(quote.ok_or("an attribute's value needs quotes")?)?)?;
        self.skip_spaces();
        Ok((name, value))
    }

    fn name(&mut self) -> Result<String, String> {
        let name = self.scanner.take_while(|c| c.is_alphanumeric() || "-_.:".contains(c));
        self.skip_spaces();
        (!name.is_empty()).then(|| name.to_string()).ok_or("a name or a > is missing".into())
    }

    fn expect(&mut self, symbol: &str) -> Result<(), String> {
        self.scanner.eat(symbol).then_some(()).ok_or_else(|| format!("a {symbol} is missing"))
    }

    fn until(&mut self, end: &str) -> Result<&'a str, String> {
        let found = self.scanner.rest().split_once(end);
        let (text, _) = found.ok_or_else(|| format!("a closing {end} is missing"))?;
        self.scanner.eat(text);
        self.expect(end).map(|()| text)
    }

    /// The declaration is passed over in the same way.
    fn skip_comment(&mut self) -> Result<bool, String> {
        let found = [("<!--", "-->"), ("<?", "?>")].into_iter().find(|it| self.scanner.eat(it.0));
        found.map_or(Ok(false), |(_, end)| self.until(end).map(|_| true))
    }

    fn skip_filler(&mut self) -> Result<(), String> {
        self.skip_spaces();
        while self.skip_comment()? {
            self.skip_spaces();
        }
        Ok(())
    }

    fn skip_spaces(&mut self) {
        self.scanner.take_while(char::is_whitespace);
    }

    fn line(&mut self) -> usize {
        let ((from, line), to) = (self.counted, self.scanner.offset());
        self.counted = (to, line + self.text[from..to].matches('\n').count());
        self.counted.1
    }
}

fn unescaped(text: &str) -> Result<String, String> {
    const NAMED: [(&str, char); 5] =
        [("lt", '<'), ("gt", '>'), ("amp", '&'), ("quot", '"'), ("apos", '\'')];
    let mut pieces = text.split('&');
    let mut plain = pieces.next().unwrap_or_default().to_string();
    for piece in pieces {
        let (name, rest) = piece.split_once(';').ok_or("write a lone & as &amp;")?;
        let numbered = |lead, radix| u32::from_str_radix(name.strip_prefix(lead)?, radix).ok();
        let named = NAMED.iter().find(|(known, _)| *known == name).map(|(_, meant)| *meant);
        let meant = numbered("#x", 16).or(numbered("#", 10)).and_then(char::from_u32).or(named);
        plain.push(meant.ok_or_else(|| format!("the entity &{name:.20}; is not known"))?);
        plain += rest;
    }
    Ok(plain)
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
        let found = root.all("b/c").into_iter().map(|it| (it.attribute("y"), &*it.text, it.line));
        assert_eq!(Vec::from_iter(found), [(Some("1"), "", 4), (Some("2"), "t<<&", 4)]);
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
            assert_eq!((root.attribute("b"), &root.text), (Some(&*text), &text));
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
