//! Reads expressions, such as `min(2e5,n*(n-1)/2)`. Constant parts are worked out at once.
//!
//! ```text
//! sum     = product (("+" | "-") product)*
//! product = signed (("*" | "/" | "%") signed)*
//! signed  = "-" signed | atom ("^" signed)?
//! atom    = number | name | function "(" sum ("," sum)* ")" | "(" sum ")"
//! ```

use super::cursor::Cursor;
use super::names::Names;
use super::{Mistake, Parsed};
use crate::engine::shape::expression::{Expression, Operator};
use crate::support::words::nearest;

const DEEPEST_EXPRESSION: usize = 32;
const MOST_DECIMALS: u32 = 18;

/// An expression whose value counts steps of 10^-`decimals`.
#[derive(Clone)]
pub struct Scaled {
    pub expression: Expression,
    pub decimals: u32,
}

/// Where an expression stands, which decides what it may name.
#[derive(Clone, Copy, PartialEq)]
pub enum Place {
    /// A bound or a count, which may name only single numbers.
    Bound,
    /// A condition, in which an array's name means each of its values.
    Condition,
    /// `sum(…)`, in which a word's name also means its length.
    Sum,
}

pub struct Arithmetic<'p, 't> {
    pub cursor: &'p mut Cursor<'t>,
    pub names: &'p Names,
    pub place: Place,
    /// Whether there is an array or a block for `i` to count in.
    pub has_position: bool,
}

impl Scaled {
    fn whole(expression: Expression) -> Scaled {
        Scaled { expression, decimals: 0 }
    }

    pub fn constant(&self) -> Option<i128> {
        match self.expression {
            Expression::Number(number) => Some(number),
            _ => None,
        }
    }

    /// The same value in steps of 10^-`decimals`, which must be no coarser than its own.
    pub fn with_decimals(self, decimals: u32, cursor: &Cursor) -> Parsed<Expression> {
        if decimals == self.decimals {
            return Ok(self.expression);
        }
        let factor = Expression::Number(10_i128.pow(decimals - self.decimals));
        fold(Operator::Multiply, self.expression, factor)
            .ok_or_else(|| too_large(cursor, cursor.at))
    }
}

impl Arithmetic<'_, '_> {
    pub fn read(&mut self) -> Parsed<Scaled> {
        self.sum(0)
    }

    fn sum(&mut self, depth: usize) -> Parsed<Scaled> {
        let start = self.cursor.at;
        let mut left = self.product(depth)?;
        while let Some(operator) = self.operator(&[("+", Operator::Add), ("-", Operator::Subtract)])
        {
            let right = self.product(depth)?;
            left = self.combine(operator, left, right, start)?;
        }
        Ok(left)
    }

    fn product(&mut self, depth: usize) -> Parsed<Scaled> {
        let operators =
            [("*", Operator::Multiply), ("/", Operator::Divide), ("%", Operator::Remainder)];
        let start = self.cursor.at;
        let mut left = self.signed(depth)?;
        while let Some(operator) = self.operator(&operators) {
            let right = self.signed(depth)?;
            left = self.combine(operator, left, right, start)?;
        }
        Ok(left)
    }

    fn operator(&mut self, choices: &[(&str, Operator)]) -> Option<Operator> {
        let (_, operator) = choices.iter().find(|(symbol, _)| self.cursor.eat(symbol))?;
        Some(*operator)
    }

    fn signed(&mut self, depth: usize) -> Parsed<Scaled> {
        let start = self.cursor.at;
        if depth > DEEPEST_EXPRESSION {
            let cause = format!("an expression nests at most {DEEPEST_EXPRESSION} deep");
            return Err(self.cursor.mistake(cause, "simplify it"));
        }
        if self.cursor.eat("-") {
            let zero = Scaled::whole(Expression::Number(0));
            let magnitude = self.signed(depth + 1)?;
            return self.combine(Operator::Subtract, zero, magnitude, start);
        }
        let base = self.atom(depth)?;
        if !self.cursor.eat("^") {
            return Ok(base);
        }
        let exponent = self.signed(depth + 1)?;
        self.combine(Operator::Power, base, exponent, start)
    }

    fn atom(&mut self, depth: usize) -> Parsed<Scaled> {
        let start = self.cursor.at;
        if self.cursor.eat("(") {
            let inner = self.sum(depth + 1)?;
            self.cursor.expect(")", "close the bracket; an expression has no spaces")?;
            return Ok(inner);
        }
        if self.cursor.peek().is_some_and(|first| first.is_ascii_digit()) {
            return self.number();
        }
        let name = self.cursor.name();
        if name.is_empty() {
            let cause =
                format!("expected a number or a name, found {}", self.cursor.describe_next());
            let fix = match self.cursor.peek() {
                Some('*') => "write a power with ^, as in 10^9",
                _ => "write it with no spaces, as in n:1..2*k",
            };
            return Err(self.cursor.mistake(cause, fix));
        }
        if !self.cursor.eat("(") {
            return self.named(name, start, self.place == Place::Sum);
        }
        let result = match name {
            "min" => self.extreme(Operator::Min, depth)?,
            "max" => self.extreme(Operator::Max, depth)?,
            "len" => self.length_of_word()?,
            _ => {
                let cause = format!("there is no function {name} here");
                return Err(self.cursor.mistake_at(start, cause, "use min, max or len"));
            }
        };
        self.cursor.expect(")", "close the bracket; an expression has no spaces")?;
        Ok(result)
    }

    fn extreme(&mut self, operator: Operator, depth: usize) -> Parsed<Scaled> {
        let start = self.cursor.at;
        let mut result = self.sum(depth + 1)?;
        self.cursor.expect(",", "give two values with no spaces, as in min(n,100)")?;
        loop {
            let next = self.sum(depth + 1)?;
            result = self.combine(operator, result, next, start)?;
            if !self.cursor.eat(",") {
                return Ok(result);
            }
        }
    }

    fn length_of_word(&mut self) -> Parsed<Scaled> {
        let start = self.cursor.at;
        let name = self.cursor.name();
        if !self.names.find(name).is_some_and(|declared| declared.is_word) {
            return Err(self.cursor.mistake_at(
                start,
                "len is a word's length",
                "name an earlier word",
            ));
        }
        self.named(name, start, true)
    }

    fn named(&self, name: &str, start: usize, may_be_word: bool) -> Parsed<Scaled> {
        let mistake = |cause: String, fix: String| Err(self.cursor.mistake_at(start, cause, fix));
        if name == "i" && self.has_position {
            return Ok(Scaled::whole(Expression::Position));
        }
        if name == "i" {
            return mistake(
                "i is the position in an array or a block".into(),
                "use it in one".into(),
            );
        }
        let Some(declared) = self.names.find(name) else {
            let fix = match nearest(name, &self.names.visible()) {
                Some(meant) if name.len() > 1 || meant.eq_ignore_ascii_case(name) => {
                    format!("did you mean {meant}?")
                }
                _ => format!("give it a range first, as in {name}:1..100"),
            };
            return mistake(format!("{name} is not known here"), fix);
        };
        if declared.is_array && self.place == Place::Bound {
            return mistake(format!("{name} is an array"), "name a single number".into());
        }
        if declared.is_word && !may_be_word {
            return mistake(
                format!("{name} is a word"),
                format!("for its length, write len({name})"),
            );
        }
        Ok(Scaled { expression: Expression::Name(declared.slot), decimals: declared.decimals })
    }

    /// Reads `12`, `0.50`, `2e5`, `2.5e5` or `1e-6`.
    fn number(&mut self) -> Parsed<Scaled> {
        let start = self.cursor.at;
        let mut digits = self.digits().to_string();
        let mut decimals = 0_i64;
        if self.eat_before_digit(".") {
            let fraction = self.digits();
            decimals = fraction.len() as i64;
            digits += fraction;
        }
        for (mark, sign) in [("e", -1), ("E", -1), ("e-", 1), ("E-", 1)] {
            if self.eat_before_digit(mark) {
                decimals += sign * i64::from(self.digits().parse().unwrap_or(u32::MAX));
                break;
            }
        }
        if decimals > i64::from(MOST_DECIMALS) {
            return Err(too_precise(self.cursor, start));
        }
        let value = times_power_of_ten(&digits, (-decimals).max(0));
        let value = value.ok_or_else(|| too_large(self.cursor, start))?;
        Ok(Scaled { expression: Expression::Number(value), decimals: decimals.max(0) as u32 })
    }

    fn digits(&mut self) -> &str {
        self.cursor.take_while(|character| character.is_ascii_digit())
    }

    fn eat_before_digit(&mut self, mark: &str) -> bool {
        let after_mark = self.cursor.rest().strip_prefix(mark).unwrap_or_default();
        after_mark.starts_with(|next: char| next.is_ascii_digit()) && self.cursor.eat(mark)
    }

    /// `start` is where the left side begins.
    fn combine(
        &self,
        operator: Operator,
        left: Scaled,
        right: Scaled,
        start: usize,
    ) -> Parsed<Scaled> {
        let finest = left.decimals.max(right.decimals);
        if let Some((cause, fix)) = misuse_of(operator, finest, right.constant()) {
            return Err(self.cursor.mistake_at(start, cause, fix));
        }
        let decimals = match operator {
            Operator::Multiply => left.decimals + right.decimals,
            _ => finest,
        };
        if decimals > MOST_DECIMALS {
            return Err(too_precise(self.cursor, start));
        }
        let folded = if operator == Operator::Multiply {
            fold(operator, left.expression, right.expression)
        } else {
            let left = left.with_decimals(finest, self.cursor)?;
            fold(operator, left, right.with_decimals(finest, self.cursor)?)
        };
        let expression = folded.ok_or_else(|| too_large(self.cursor, start))?;
        Ok(Scaled { expression, decimals })
    }
}

/// The cause and the fix, if the operator cannot be used so. `right` is its constant right side.
fn misuse_of(
    operator: Operator,
    decimals: u32,
    right: Option<i128>,
) -> Option<(&'static str, &'static str)> {
    match operator {
        Operator::Divide | Operator::Remainder | Operator::Power if decimals > 0 => {
            Some(("/, % and ^ are for whole numbers", "write the result out"))
        }
        Operator::Divide | Operator::Remainder if right == Some(0) => {
            Some(("this divides by zero", "correct it"))
        }
        Operator::Power if right.is_some_and(i128::is_negative) => {
            Some(("this power is no whole number", "write a decimal, such as 1e-6"))
        }
        _ => None,
    }
}

/// `None` if both sides are constants, and the result is too large.
fn fold(operator: Operator, left: Expression, right: Expression) -> Option<Expression> {
    if let (Expression::Number(left), Expression::Number(right)) = (&left, &right) {
        return operator.apply(*left, *right).map(Expression::Number);
    }
    Some(Expression::operation(operator, left, right))
}

fn times_power_of_ten(digits: &str, exponent: i64) -> Option<i128> {
    let power = Operator::Power.apply(10, exponent.into())?;
    Operator::Multiply.apply(digits.parse().ok()?, power)
}

fn too_large(cursor: &Cursor, at: usize) -> Mistake {
    let fix = "describe a longer number as a word, such as [1-9][0-9]{0..99}";
    cursor.mistake_at(at, "a number has at most 37 digits", fix)
}

fn too_precise(cursor: &Cursor, at: usize) -> Mistake {
    cursor.mistake_at(at, format!("a number has at most {MOST_DECIMALS} decimals"), "give fewer")
}
