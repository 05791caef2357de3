//! Tests that plain text has enough brackets, by working out random arithmetic from it.

use crate::support::formats::formula::{Formula, Placement};
use crate::support::seeded::{rounds, Random};

/// The value of `x`.
const X: f64 = 1.5;

/// Arithmetic on small numbers, as TeX, with its value.
fn random_arithmetic(random: &mut Random, depth: usize) -> (String, f64) {
    if depth == 0 {
        let number = 2 + random.below(8);
        return (number.to_string(), number as f64);
    }
    let (left, left_value) = random_factor(random, depth - 1);
    let (right, right_value) = random_factor(random, depth - 1);
    match random.below(5) {
        0 => (format!("{left} + {right}"), left_value + right_value),
        1 => (format!(r"{left} \cdot {right}"), left_value * right_value),
        2 => (format!("{left}/{right}"), left_value / right_value),
        3 => (format!("x{left}"), X * left_value),
        _ => (format!("{left}x"), left_value * X),
    }
}

fn random_factor(random: &mut Random, depth: usize) -> (String, f64) {
    let (inner, value) = random_arithmetic(random, depth);
    let (lower, lower_value) = random_arithmetic(random, depth);
    match random.below(6) {
        0 => (format!(r"\frac{{{inner}}}{{{lower}}}"), value / lower_value),
        1 => (format!(r"\frac{{{inner}}}{{{lower}}}^2"), (value / lower_value).powi(2)),
        2 => (format!(r"\sqrt{{{inner}}}"), value.sqrt()),
        3 => (format!(r"\sqrt{{{inner}}}^2"), value),
        4 => (format!(r"\left({inner}\right)^2"), value.powi(2)),
        _ => (format!("({inner})"), value),
    }
}

/// Works out a text as a person would. Factors side by side bind most tightly, so `1/2x` is
/// `1/(2x)`.
struct Calculator<'a>(&'a str);

impl Calculator<'_> {
    fn eat(&mut self, sign: char) -> bool {
        let Some(rest) = self.0.trim_start().strip_prefix(sign) else { return false };
        self.0 = rest;
        true
    }

    fn sum(&mut self) -> f64 {
        let mut value = self.factors();
        loop {
            if self.eat('·') {
                value *= self.factors();
            } else if self.eat('/') {
                value /= self.factors();
            } else if self.eat('+') {
                return value + self.sum();
            } else {
                return value;
            }
        }
    }

    fn factors(&mut self) -> f64 {
        let mut product = 1.0;
        while let Some(factor) = self.factor() {
            product *= factor;
        }
        product
    }

    fn factor(&mut self) -> Option<f64> {
        if self.eat('√') {
            return Some(self.factor()?.sqrt());
        }
        let value = if self.eat('(') {
            let inner = self.sum();
            assert!(self.eat(')'));
            inner
        } else if self.eat('x') {
            X
        } else {
            let digit = ('2'..='9').find(|&digit| self.eat(digit))?;
            f64::from(digit.to_digit(10)?)
        };
        Some(if self.eat('²') { value * value } else { value })
    }
}

#[test]
fn arithmetic_as_plain_text_has_the_same_value() {
    let mut random = Random(3);
    for _ in 0..rounds(300) {
        let depth = 1 + random.below(3);
        let (source, expected) = random_arithmetic(&mut random, depth);
        let text = Formula::read(&source, Placement::Inline).to_text();
        let found = Calculator(&text).sum();
        assert!((found / expected - 1.0).abs() < 1e-9, "{source} gave {text}");
    }
}
