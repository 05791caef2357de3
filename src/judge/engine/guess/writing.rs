//! Writes a layout and its properties as the text of a shape.

use super::layout::{BlockId, BlockKind, Count, Field, Layout, Row, Statement, ROOT};
use super::naming::names;
use super::properties::{Comparison, Domain, Graph, High, Length, Properties, Range};

pub fn write(layout: &Layout, properties: &Properties) -> String {
    Writer { layout, properties, names: names(layout, properties) }.body(ROOT)
}

struct Writer<'a> {
    layout: &'a Layout,
    properties: &'a Properties,
    names: Vec<String>,
}

impl Writer<'_> {
    fn body(&self, id: BlockId) -> String {
        let block = &self.layout.blocks[id];
        let mut statements = Vec::new();
        for statement in &block.body {
            match statement {
                Statement::Row(row) => statements.push(self.row(row)),
                Statement::Repeat(inner) => statements.push(self.repeat(*inner)),
                Statement::Text => unreachable!("a layout with free text is refused"),
            }
        }
        if block.kind == BlockKind::Choice {
            statements.sort();
            return statements.join(" | ");
        }
        statements.join("; ")
    }

    fn repeat(&self, id: BlockId) -> String {
        let block = &self.layout.blocks[id];
        let count = block.count().expect("a block without a count is refused");
        let mut text = format!("repeat {} {{ {} }}", self.count(count), self.body(id));
        text += match self.properties.graphs[id] {
            Some(Graph::Tree) => " tree",
            Some(Graph::Simple) => " simple",
            Some(Graph::SimpleConnected) => " simple connected",
            None => "",
        };
        if let Some(scalars) = block.only_scalars() {
            text += self.list_conditions(scalars.start);
        }
        for (_, row) in self.layout.rows().into_iter().filter(|&(block, _)| block == id) {
            for field in row.scalars.clone() {
                if let Some(sum) = self.properties.fields[field].sum {
                    text += &format!(" sum({})<={}", self.names[field], number(sum));
                }
            }
        }
        text
    }

    fn row(&self, row: &Row) -> String {
        let fields = &self.properties.fields;
        let mut items = Vec::new();
        if let Some(tag) = &row.tag {
            items.push(if tag.bytes().all(|byte| byte.is_ascii_digit()) {
                tag.to_string()
            } else {
                format!("\"{tag}\"")
            });
        }

        // Neighbours with one domain share it, as in `u,v:1..n`. A condition ends such a group.
        let mut group = row.scalars.start;
        for field in row.scalars.clone() {
            let next = field + 1;
            let comparison = fields[field].comparison;
            if next < row.scalars.end
                && fields[next].domain == fields[field].domain
                && comparison.is_none()
            {
                continue;
            }
            items.push(format!("{}:{}", self.names[group..next].join(","), self.domain(field)));
            items.extend(comparison.map(|comparison| self.comparison(field, comparison)));
            group = next;
        }

        if let Some(length) = row.array {
            let field = row.scalars.end;
            let conditions = self.list_conditions(field);
            items.push(format!(
                "{}[{}]:{}{conditions}",
                self.names[field],
                self.count(length),
                self.domain(field)
            ));
        }
        items.join(" ")
    }

    fn comparison(&self, field: Field, comparison: Comparison) -> String {
        let sign = match comparison {
            Comparison::Less => "<",
            Comparison::AtMost => "<=",
            Comparison::Unequal => "!=",
        };
        format!("{}{sign}{}", self.names[field - 1], self.names[field])
    }

    fn list_conditions(&self, field: Field) -> &'static str {
        let field = &self.properties.fields[field];
        match (field.is_distinct, field.is_sorted) {
            (true, true) => " distinct sorted",
            (true, false) => " distinct",
            (false, true) => " sorted",
            (false, false) => "",
        }
    }

    fn count(&self, count: Count) -> String {
        let names = &self.names;
        let (text, offset) = match count {
            Count::Fixed(count) => (count.to_string(), 0),
            Count::Linear { field, factor: 1, offset } => (names[field].clone(), offset),
            Count::Linear { field, factor, offset } => {
                (format!("{factor}*{}", names[field]), offset)
            }
            Count::Sum(first, second) => (format!("{}+{}", names[first], names[second]), 0),
            Count::Product(first, second) => (format!("{}*{}", names[first], names[second]), 0),
            Count::PowerOfTwo { field, offset } => (format!("2^{}", names[field]), offset),
            Count::Pairs(field) => (format!("{0}*({0}-1)/2", names[field]), 0),
            Count::Remaining { field, offset, .. } => (format!("{}-i", names[field]), offset),
        };
        if offset == 0 {
            text
        } else {
            format!("{text}{offset:+}")
        }
    }

    fn domain(&self, field: Field) -> String {
        match &self.properties.fields[field].domain {
            Domain::Integer(range) => self.range(*range),
            Domain::Decimal { low, high, digits } => {
                format!("{low}.{0}..{high}.{0}", "0".repeat(*digits))
            }
            Domain::Word { alphabet, length } => {
                format!("[{}]{{{}}}", class(alphabet), self.length(*length))
            }
            Domain::Keywords(keywords) => format!("\"{}\"", keywords.join("\"|\"")),
            Domain::Unseen => {
                unreachable!("a layout with an unseen field has no cost, and is not chosen")
            }
        }
    }

    fn range(&self, range: Range) -> String {
        let low = number(range.low);
        match range.high {
            High::Number(high) => format!("{low}..{}", number(high)),
            High::Field { field, is_strict: false } => format!("{low}..{}", self.names[field]),
            High::Field { field, is_strict: true } => format!("{low}..{}-1", self.names[field]),
            High::Position => format!("{low}..i"),
            High::Edges { most, vertices, is_connected } => {
                let low =
                    if is_connected { self.count(Count::one_less_than(vertices)) } else { low };
                format!("{low}..min({},{})", number(most), self.count(Count::Pairs(vertices)))
            }
        }
    }

    fn length(&self, length: Length) -> String {
        match length {
            Length::Of(field) => self.names[field].clone(),
            Length::Exactly(length) => length.to_string(),
            Length::UpTo(longest) => format!("1..{}", number(longest)),
        }
    }
}

/// `2000` stays, and `20000` becomes `2e4`.
fn number(value: i128) -> String {
    let text = value.to_string();
    let digits = text.trim_end_matches('0');
    match text.len() - digits.len() {
        0..=3 => text,
        zeros => format!("{digits}e{zeros}"),
    }
}

/// The inside of a class, for sorted bytes. Four or more letters or digits in a row become a range.
fn class(alphabet: &[u8]) -> String {
    let mut text = String::new();
    let mut rest = alphabet;
    while let Some(&first) = rest.first() {
        let run = rest
            .iter()
            .zip(first..=u8::MAX)
            .take_while(|&(&byte, next)| byte == next && byte.is_ascii_alphanumeric());
        let run = run.count();
        if run >= 4 {
            text.extend([first, b'-', rest[run - 1]].map(char::from));
            rest = &rest[run..];
            continue;
        }
        // Before other letters, a bare `^` at the start would read as a negation.
        let would_negate = first == b'^' && text.is_empty() && rest.len() > 1;
        if would_negate || matches!(first, b']' | b'\\' | b'-') {
            text.push('\\');
        }
        text.push(char::from(first));
        rest = &rest[1..];
    }
    text
}
