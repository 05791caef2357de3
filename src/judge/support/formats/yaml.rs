//! The part of YAML that contest packages use: block and flow collections, comments, and plain,
//! quoted and block scalars. Every scalar stays text. Anchors, aliases and tags are refused.

use super::scanner::Scanner;
use super::{Mistake, DEEPEST};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Node {
    pub line: usize,
    pub value: Value,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Value {
    #[default]
    Null,
    Text(String),
    List(Vec<Node>),
    /// In the file's order. Of two equal keys the later counts, as in the contests' own tools.
    Map(Vec<(String, Node)>),
}

pub fn parse(text: &str) -> Result<Node, Mistake> {
    let line = |text| {
        let content = str::trim_start_matches(text, ' ');
        Line { indent: text.len() - content.len(), content: content.trim_end(), whole: text }
    };
    let lines = text.trim_start_matches('\u{feff}').lines().map(line).collect();
    let mut reader = Reader { lines, at: 0 };
    reader.document().map_err(|message| Mistake { line: reader.at + 1, message })
}

#[derive(Clone, Copy)]
struct Line<'a> {
    indent: usize,
    content: &'a str,
    whole: &'a str,
}

struct Reader<'a> {
    lines: Vec<Line<'a>>,
    at: usize,
}

type Parsed<T> = Result<T, String>;

impl<'a> Reader<'a> {
    fn document(&mut self) -> Parsed<Node> {
        self.eat_marker("---");
        let node = self.node(0, 0)?;
        self.eat_marker("...");
        match self.peek() {
            None => Ok(node),
            Some(line) if line.is_marker() => Err("a second document is not supported".into()),
            Some(_) => Err("this line fits nothing above it; check its indentation".into()),
        }
    }

    fn eat_marker(&mut self, marker: &str) {
        self.at += usize::from(self.peek().is_some_and(|it| uncommented(it.content) == marker));
    }

    /// The next line that is neither blank nor a comment.
    fn peek(&mut self) -> Option<Line<'a>> {
        while uncommented(self.lines.get(self.at)?.content).is_empty() {
            self.at += 1;
        }
        Some(self.lines[self.at])
    }

    fn peek_at(&mut self, indent: usize) -> Option<Line<'a>> {
        self.peek().filter(|line| line.indent == indent && !line.is_marker())
    }

    /// What begins on the next line, if that is indented by at least `least`.
    fn node(&mut self, least: usize, depth: usize) -> Parsed<Node> {
        let Some(first) = self.peek().filter(|it| it.indent >= least && !it.is_marker()) else {
            return Ok(Node { line: self.at, value: Value::Null });
        };
        let line = self.at + 1;
        let value = if depth > DEEPEST {
            return Err(too_deep());
        } else if first.item().is_some() {
            self.list(first.indent, depth)?
        } else if first.entry()?.is_some() {
            self.map(first.indent, depth)?
        } else {
            self.inline(first.content, least)?
        };
        Ok(Node { line, value })
    }

    fn list(&mut self, indent: usize, depth: usize) -> Parsed<Value> {
        let mut items = Vec::new();
        while let Some(item) = self.peek_at(indent).and_then(Line::item) {
            // What follows the dash is read as a line of its own, indented to where it starts.
            self.lines[self.at] = item;
            items.push(self.node(indent + 1, depth + 1)?);
        }
        Ok(Value::List(items))
    }

    fn map(&mut self, indent: usize, depth: usize) -> Parsed<Value> {
        let mut entries = Vec::new();
        while let Some(next) = self.peek_at(indent) {
            let (key, rest) = next.entry()?.ok_or("write this line as key: value")?;
            let line = self.at + 1;
            let value = if uncommented(rest).is_empty() {
                self.at += 1;
                // A list need not be indented below its key.
                let is_list = self.peek_at(indent).and_then(Line::item).is_some();
                self.node(indent + usize::from(!is_list), depth + 1)?.value
            } else {
                self.inline(rest, indent + 1)?
            };
            entries.push((key, Node { line, value }));
        }
        Ok(Value::Map(entries))
    }

    /// A value that starts within this line, and may go on in lines indented by at least `least`.
    fn inline(&mut self, start: &str, least: usize) -> Parsed<Value> {
        let is_block = start.starts_with(['|', '>']);
        let goes_on = |line: &&Line| {
            let is_filler = line.content.is_empty() || (!is_block && line.content.starts_with('#'));
            (line.indent >= least && !line.is_marker())
                || is_filler
                || line.content.starts_with([']', '}'])
        };
        let more = self.lines[self.at + 1..].iter().take_while(goes_on).map(|line| line.content);
        let lines: Vec<&str> = [start].into_iter().chain(more).collect();
        let value = if is_block {
            Value::Text(block(
                uncommented(start),
                &self.lines[self.at + 1..self.at + lines.len()],
                least,
            ))
        } else if start.starts_with(['[', '{', '"', '\'']) {
            let text = lines.join("\n");
            let mut flow = Flow { scanner: Scanner::new(&text), line: self.at + 1 };
            let value = flow.value(0)?;
            flow.skip_filler();
            flow.scanner.rest().is_empty().then_some(value).ok_or("this value has text after it")?
        } else {
            let parts = lines.iter().map(|line| uncommented(line));
            if let Some(at) = parts.clone().position(|it| it.contains(": ") || it.ends_with(':')) {
                self.at += at;
                return Err("a key cannot stand here; check the indentation, or add quotes".into());
            }
            plain(&parts.filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" "))?
        };
        self.at += lines.len();
        Ok(value)
    }
}

impl<'a> Line<'a> {
    fn is_marker(self) -> bool {
        self.indent == 0 && matches!(uncommented(self.content), "---" | "...")
    }

    fn item(self) -> Option<Line<'a>> {
        let rest = self.content.strip_prefix('-').filter(|it| is_break(it))?.trim_start();
        Some(Line { indent: self.indent + self.content.len() - rest.len(), content: rest, ..self })
    }

    /// The key, and the text after its colon.
    fn entry(self) -> Parsed<Option<(String, &'a str)>> {
        let text = self.content;
        if text.starts_with('\t') {
            return Err("this line is indented with a tab; use spaces".into());
        }
        let mut flow = Flow { scanner: Scanner::new(text), line: 0 };
        if let Ok(Some(key)) = flow.quoted() {
            let rest = flow.scanner.rest().trim_start().strip_prefix(':');
            return Ok(rest.map(|rest| (key, rest.trim_start())));
        }
        let mut colons = uncommented(text).match_indices(':').map(|(at, _)| at);
        let colon = colons.find(|at| is_break(&text[at + 1..]));
        match colon.filter(|_| !text.starts_with(['[', '{', '"', '\''])) {
            Some(at) => {
                let key = text[..at].trim_end();
                plain(key).map(|_| Some((key.to_string(), text[at + 1..].trim_start())))
            }
            None => Ok(None),
        }
    }
}

/// Reads `[a, b]`, `{a: b}` and quoted text.
struct Flow<'a> {
    scanner: Scanner<'a>,
    line: usize,
}

impl Flow<'_> {
    fn value(&mut self, depth: usize) -> Parsed<Value> {
        self.skip_filler();
        let line = self.line;
        if depth > DEEPEST {
            Err(too_deep())
        } else if self.scanner.eat("[") {
            self.items("]", |flow| Ok(Node { line, value: flow.value(depth + 1)? }))
                .map(Value::List)
        } else if self.scanner.eat("{") {
            let entry = |flow: &mut Self| match (flow.value(depth + 1)?, flow.scanner.eat(":")) {
                (Value::Text(key), true) => Ok((key, Node { line, value: flow.value(depth + 1)? })),
                _ => Err("write each entry between braces as key: value".to_string()),
            };
            self.items("}", entry).map(Value::Map)
        } else if let Some(text) = self.quoted()? {
            Ok(Value::Text(text))
        } else {
            let rest = self.scanner.rest();
            let ends = |(at, c): &(usize, char)| {
                ",[]{}\n".contains(*c)
                    || (*c == ':' && is_break(&rest[at + 1..]))
                    || rest[*at..].starts_with(" #")
            };
            let word = &rest[..rest.char_indices().find(ends).map_or(rest.len(), |(at, _)| at)];
            self.scanner.eat(word);
            plain(word.trim())
        }
    }

    fn items<T>(&mut self, end: &str, item: impl Fn(&mut Self) -> Parsed<T>) -> Parsed<Vec<T>> {
        let mut items = Vec::new();
        loop {
            self.skip_filler();
            if self.scanner.eat(end) {
                return Ok(items);
            }
            items.push(item(self)?);
            self.skip_filler();
            if !self.scanner.eat(",") && !self.scanner.rest().starts_with(end) {
                return Err(format!("put a comma between the items, and {end} after the last"));
            }
        }
    }

    fn quoted(&mut self) -> Parsed<Option<String>> {
        let Some(quote) = ["\"", "'"].into_iter().find(|it| self.scanner.eat(it)) else {
            return Ok(None);
        };
        let (mut text, has_escapes) = (String::new(), quote == "\"");
        loop {
            let piece =
                self.scanner.take_while(|c| !(quote.contains(c) || has_escapes && c == '\\'));
            text += &piece.replace('\n', " ");
            if self.scanner.eat("\\") {
                text.push(self.scanner.escape().ok_or("unknown escape; use 'single quotes'")?);
            } else if !has_escapes && self.scanner.eat("''") {
                text.push('\'');
            } else if self.scanner.eat(quote) {
                return Ok(Some(text));
            } else {
                return Err(format!("close the text with {quote}"));
            }
        }
    }

    fn skip_filler(&mut self) {
        self.scanner.take_while(char::is_whitespace);
        while self.scanner.eat("#") {
            self.scanner.take_while(|c| c != '\n');
            self.scanner.take_while(char::is_whitespace);
        }
    }
}

/// `|` keeps the lines and `>` joins them. A digit gives the indentation, and `-` drops the last end.
fn block(header: &str, lines: &[Line], least: usize) -> String {
    let stated = header
        .chars()
        .find_map(|c| c.to_digit(10))
        .map(|more| least.saturating_sub(1) + more as usize);
    let indent =
        stated.or(lines.iter().find(|line| !line.content.is_empty()).map(|line| line.indent));
    let lines = lines.iter().map(|line| &line.whole[line.indent.min(indent.unwrap_or(0))..]);
    let text = lines.collect::<Vec<_>>().join(if header.starts_with('|') { "\n" } else { " " });
    match header.chars().find(|c| "+-".contains(*c)) {
        Some('+') => text + "\n",
        Some(_) => text.trim_end_matches('\n').to_string(),
        None => text.trim_end_matches('\n').to_string() + "\n",
    }
}

fn plain(text: &str) -> Parsed<Value> {
    match text {
        "" | "~" | "null" | "Null" | "NULL" => Ok(Value::Null),
        _ if text == "<<" || text.starts_with(['&', '*', '!']) || text.starts_with("? ") => {
            Err("anchors, aliases, tags and merge keys are not supported; write the value out"
                .into())
        }
        _ => Ok(Value::Text(text.to_string())),
    }
}

/// A `#` begins a comment only at the start or after a space.
fn uncommented(text: &str) -> &str {
    let mut signs = text.match_indices('#').map(|(at, _)| at);
    let start = signs.find(|&at| at == 0 || text[..at].ends_with([' ', '\t']));
    text[..start.unwrap_or(text.len())].trim_end()
}

fn is_break(rest: &str) -> bool {
    rest.chars().next().map_or(true, char::is_whitespace)
}

fn too_deep() -> String {
    format!("this is nested more than {DEEPEST} deep")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::support::seeded::{rounds, Random};

    const SAMPLE: &str = "\u{feff}---\r\n# note\r\nname: It's a#b  # c\r\n\r\nlimits:\n   time: 1.5\n   \
        none:\nlist:\n- a\n-   b: 'c''d'\n    \"e f\": [1, \"x\\ty\", # g\n      {h: i},\n]\ntext: >-\n  one\n  two\n\
        long: three\n  four\nurl: http://a.example/b\n...\n";

    fn spelled(node: &Node) -> String {
        let joined = |parts: Vec<String>| parts.join(", ");
        match &node.value {
            Value::Null => "~".to_string(),
            Value::Text(text) => format!("{text:?}"),
            Value::List(items) => format!("[{}]", joined(items.iter().map(spelled).collect())),
            Value::Map(entries) => {
                let entry = |(key, node): &(String, Node)| format!("{key:?}: {}", spelled(node));
                format!("{{{}}}", joined(entries.iter().map(entry).collect()))
            }
        }
    }

    #[test]
    fn every_supported_form_is_read() {
        assert_eq!(
            spelled(&parse(SAMPLE).unwrap()).replace('"', ""),
            "{name: It's a#b, limits: {time: 1.5, none: ~}, list: [a, {b: c'd, \
             e f: [1, x\\ty, {h: i}]}], text: one two, long: three four, url: http://a.example/b}"
        );
        assert_eq!(parse("# nothing\n\n").unwrap().value, Value::Null);
    }

    #[test]
    fn a_literal_block_keeps_its_layout() {
        let node = parse("- a: |2\n     x \n\n    #.\n\n  b: |-\n   y").unwrap();
        assert_eq!(spelled(&node), r#"[{"a": " x \n\n#.\n", "b": "y"}]"#);
    }

    #[test]
    fn a_mistake_gets_its_line_and_its_cause() {
        let (dashes, brackets) = ("- ".repeat(50_000), format!("a: {}", "[".repeat(50_000)));
        for (text, line, cause) in [
            ("a: 1\nb: &x 2", 2, "anchors"),
            ("a: [*x]", 1, "aliases"),
            ("a: !!str 1", 1, "tags"),
            ("a:\n  <<: b", 2, "merge"),
            ("a:\n\tb: 1", 2, "tab"),
            ("a: 1\n  b: 2", 2, "indentation"),
            ("a:\n    b: 1\n  c: 2", 3, "indentation"),
            ("a: 1\nb", 2, "key: value"),
            ("a: 'b", 1, "close"),
            ("a: [b", 1, "]"),
            ("a: 1\n---\nb: 2", 2, "second document"),
            (&dashes, 1, "deep"),
            (&brackets, 1, "deep"),
        ] {
            let mistake = parse(text).unwrap_err();
            assert!(mistake.line == line && mistake.message.contains(cause), "{mistake:?}");
        }
    }

    /// In block style, and as [`spelled`] gives it, which is flow style.
    fn invented(random: &mut Random, indent: usize) -> (String, String) {
        let (kind, length) = (if indent > 6 { 0 } else { random.below(3) }, 1 + random.below(3));
        if kind == 0 {
            let word = random.pick(&["a", "b c", "1e-6", "x:y", "-1", "별", "a#b"]);
            return (
                format!(" {word}{}", random.pick(&["\n", " # c\n", "\r\n\n"])),
                format!("{word:?}"),
            );
        }
        let (mut block, mut flow, step) = ("\n".to_string(), Vec::new(), 1 + random.below(3));
        for index in 0..length {
            let (inner, spelled) = invented(random, indent + step);
            let lead = if kind == 1 { "-".to_string() } else { format!("k{index}:") };
            block += &format!("{}{lead}{inner}", " ".repeat(indent));
            flow.push(if kind == 1 { spelled } else { format!("\"k{index}\": {spelled}") });
        }
        let flow = flow.join(", ");
        (block, if kind == 1 { format!("[{flow}]") } else { format!("{{{flow}}}") })
    }

    #[test]
    fn any_tree_reads_back_from_either_style() {
        let mut random = Random(3);
        for _ in 0..rounds(2_000) {
            let (block, flow) = invented(&mut random, 0);
            for text in [&block, &flow] {
                assert_eq!(spelled(&parse(text).unwrap()), flow, "{text}");
            }
        }
    }

    #[test]
    fn a_mutated_file_is_read_or_refused_on_one_of_its_lines() {
        let mut random = Random(4);
        for _ in 0..rounds(20_000) {
            let text = String::from_utf8_lossy(&random.mutate(SAMPLE.as_bytes())).into_owned();
            if let Err(mistake) = parse(&text) {
                assert!((1..=text.lines().count()).contains(&mistake.line), "{text:?}");
            }
        }
    }
}
