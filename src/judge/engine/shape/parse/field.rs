//! Reads fields, such as `x,y:1..n`, `a[n]:0.00..1.00` and `s:[a-z]{1..100}`.

use super::arithmetic::{Arithmetic, Place, Scaled};
use super::cursor::Cursor;
use super::{Parsed, Parser};
use crate::engine::shape::expression::Expression;
use crate::engine::shape::range::Range;
use crate::engine::shape::syntax::{Field, Kind, Part, Role, Rules};
use crate::engine::shape::word::{Alphabet, Piece, Word};

/// What comes before the colon, for one field.
struct Heading<'t> {
    start: usize,
    name: &'t str,
    length: Option<Expression>,
}

impl<'t> Parser<'t> {
    /// Reads the fields that share one colon.
    pub(super) fn fields(&mut self, parts: &mut Vec<Part>) -> Parsed<()> {
        let mut headings = vec![self.heading()?];
        while self.cursor.eat(",") {
            headings.push(self.heading()?);
        }
        let fix = match self.cursor.peek() {
            Some('[') => "write a matrix as repeat n { a[m]:1..100 }",
            _ => "give the range after a colon, as in a[n]:1..100",
        };
        self.cursor.expect(":", fix)?;
        let are_arrays = headings.iter().all(|heading| heading.length.is_some());
        let kind = self.kind(self.depth > 0 || are_arrays)?;

        for Heading { start, name, length } in headings {
            if self.names.find(name).is_some() {
                let cause = format!("there is already a value {name}");
                return Err(self.cursor.mistake_at(start, cause, "choose another name"));
            }
            if length.is_some() && matches!(&kind, Kind::Word(word) if word.may_have_spaces()) {
                let cause = "the words of an array cannot have spaces";
                return Err(self.cursor.mistake_at(start, cause, "give each a line, with repeat"));
            }
            let field = Field {
                name: name.to_string(),
                slot: self.names.slot_of(name),
                length,
                kind: kind.clone(),
                role: Role::Value,
                conditions: Vec::new(),
                implied: Vec::new(),
                shared_limits: Vec::new(),
                terms: Vec::new(),
                rules: Rules::default(),
            };
            self.names.declare(&field);
            parts.push(Part::Field(Box::new(field)));
        }
        Ok(())
    }

    fn heading(&mut self) -> Parsed<Heading<'t>> {
        let start = self.cursor.at;
        let name = self.cursor.name();
        if name.is_empty() {
            return Err(self.cursor.mistake("a name is missing", "write x,y:1..n, with no spaces"));
        }
        if name == "i" {
            let cause = "i is the position in an array or a block";
            return Err(self.cursor.mistake_at(start, cause, "choose another name"));
        }
        let mut length = None;
        if self.cursor.eat("[") {
            length = Some(self.count()?);
            self.cursor.expect("]", "give one length with no spaces, as in a[n-1]")?;
        }
        Ok(Heading { start, name, length })
    }

    /// Reads how many values or rows there are.
    pub(super) fn count(&mut self) -> Parsed<Expression> {
        let start = self.cursor.at;
        let count = self.expression(Place::Bound, self.depth > 0)?;
        if count.decimals > 0 || count.constant().is_some_and(i128::is_negative) {
            let cause = format!("{} cannot be a count", self.cursor.since(start));
            return Err(self.cursor.mistake_at(start, cause, "give a whole number, from 0"));
        }
        Ok(count.expression)
    }

    pub(super) fn expression(&mut self, place: Place, has_position: bool) -> Parsed<Scaled> {
        Arithmetic { cursor: &mut self.cursor, names: &self.names, place, has_position }.read()
    }

    fn kind(&mut self, has_position: bool) -> Parsed<Kind> {
        if !matches!(self.cursor.peek(), Some('[' | '"')) {
            let start = self.cursor.at;
            let low = self.expression(Place::Bound, has_position)?;
            self.cursor.expect("..", "write a range with no spaces, as in n:1..100")?;
            return Ok(Kind::Number(self.range_from(low, start, has_position)?));
        }
        let start = self.cursor.at;
        let mut forms = vec![self.pieces(has_position)?];
        // With a space after it, `|` parts the bodies of a block.
        while self.cursor.rest().starts_with("|\"") || self.cursor.rest().starts_with("|[") {
            self.cursor.advance();
            forms.push(self.pieces(has_position)?);
        }
        Ok(Kind::Word(Word { forms, text: self.cursor.since(start).to_string() }))
    }

    /// Reads the upper end of a range whose lower end began at `start`.
    fn range_from(&mut self, low: Scaled, start: usize, has_position: bool) -> Parsed<Range> {
        let high = self.expression(Place::Bound, has_position)?;
        let decimals = low.decimals.max(high.decimals);
        let low = low.with_decimals(decimals, &self.cursor)?;
        let high = high.with_decimals(decimals, &self.cursor)?;
        if let (Expression::Number(low), Expression::Number(high)) = (&low, &high) {
            if low > high {
                let cause = format!("the range {} is empty", self.cursor.since(start));
                return Err(self.cursor.mistake_at(start, cause, "put the lower end first"));
            }
        }
        Ok(Range { low, high, decimals })
    }

    fn pieces(&mut self, has_position: bool) -> Parsed<Vec<Piece>> {
        let mut pieces = Vec::new();
        loop {
            match self.cursor.peek() {
                Some('"') => pieces.push(Piece::Text(self.cursor.quoted()?)),
                Some('[') => {
                    let alphabet = alphabet(&mut self.cursor)?;
                    let length = self.length_of_run(has_position)?;
                    pieces.push(Piece::Letters { alphabet, length });
                }
                _ => return Ok(pieces),
            }
        }
    }

    /// Reads `{n}` or `{1..n}`. With no braces, the length is 1.
    fn length_of_run(&mut self, has_position: bool) -> Parsed<Range> {
        if !self.cursor.eat("{") {
            return Ok(exactly(Expression::Number(1)));
        }
        let start = self.cursor.at;
        let low = self.expression(Place::Bound, has_position)?;
        let is_negative = low.constant().is_some_and(i128::is_negative);
        let length = if self.cursor.eat("..") {
            self.range_from(low, start, has_position)?
        } else {
            Range { decimals: low.decimals, ..exactly(low.expression) }
        };
        if length.decimals > 0 || is_negative {
            let cause = format!("{} cannot be a length", self.cursor.since(start));
            return Err(self.cursor.mistake_at(start, cause, "give whole numbers, from 0"));
        }
        self.cursor.expect("}", "write {n} or {1..n}, with no spaces")?;
        Ok(length)
    }
}

fn exactly(value: Expression) -> Range {
    Range { low: value.clone(), high: value, decimals: 0 }
}

/// Reads `[a-z.#]`.
fn alphabet(cursor: &mut Cursor) -> Parsed<Alphabet> {
    let start = cursor.at;
    cursor.advance();
    if cursor.rest().starts_with('^') && !cursor.rest().starts_with("^]") {
        let fix = "list the letters that are allowed; for the sign itself, write \\^";
        return Err(cursor.mistake("a set of letters cannot be negated", fix));
    }
    let mut letters = Vec::new();
    while !cursor.eat("]") {
        let range_start = cursor.at;
        let first = letter(cursor, start)?;
        let mut last = first;
        if !cursor.rest().starts_with("-]") && cursor.eat("-") {
            last = letter(cursor, start)?;
        }
        if first > last {
            let cause = format!("the range {} is empty", cursor.since(range_start));
            return Err(cursor.mistake_at(range_start, cause, "for a minus sign, write \\-"));
        }
        letters.extend(first..=last);
    }
    if letters.iter().all(|&letter| letter == b' ') {
        return Err(cursor.mistake_at(
            start,
            "there are no letters here",
            "list some, as in [a-z]",
        ));
    }
    Ok(Alphabet::of(&letters))
}

fn letter(cursor: &mut Cursor, start_of_alphabet: usize) -> Parsed<u8> {
    cursor.eat("\\");
    let start = cursor.at;
    match cursor.advance() {
        None => Err(cursor.mistake_at(start_of_alphabet, "this [ is never closed", "add a ]")),
        Some(letter @ ' '..='~') => Ok(letter as u8),
        Some(_) => {
            let fix = "list whole words instead, as in \"α\"|\"β\"";
            Err(cursor.mistake_at(start, "letters in brackets must be printable ASCII", fix))
        }
    }
}

/// Refuses the item at `at`, if it shares a line with `earlier` and that takes the rest of the line.
pub fn check_nothing_follows_spaces(earlier: &Part, cursor: &Cursor, at: usize) -> Parsed<()> {
    let Part::Field(field) = earlier else { return Ok(()) };
    if matches!(&field.kind, Kind::Word(word) if word.may_have_spaces()) {
        let cause = format!("{} may have spaces, so it takes the rest of its line", field.name);
        return Err(cursor.mistake_at(at, cause, "end the line with ;"));
    }
    Ok(())
}
