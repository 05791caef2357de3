//! Called as `checker INPUT OUTPUT ANSWER`. Fill in `check_test`, and see `main` if an input holds
//! many tests. As it stands, it accepts the answer's tokens in any layout.

#![allow(dead_code, unused_variables)]

use std::sync::atomic::{AtomicI64, Ordering};

const WRONG_ANSWER: i32 = 1;
const CHECKER_FAILED: i32 = 3;
static CURRENT_TEST: AtomicI64 = AtomicI64::new(0);

fn quit(status: i32, why: &str) -> ! {
    match CURRENT_TEST.load(Ordering::Relaxed) {
        0 => eprintln!("{why}"),
        test => eprintln!("test {test}: {why}"),
    }
    std::process::exit(status)
}

fn wrong(why: &str) -> ! {
    quit(WRONG_ANSWER, why)
}

/// A missing or malformed token ends the checker, with the status of the file that it is in.
struct Reader {
    name: &'static str,
    status: i32,
    tokens: std::str::SplitAsciiWhitespace<'static>,
}

impl Reader {
    fn new(name: &'static str, status: i32, argument: usize) -> Reader {
        let bytes = std::fs::read(std::env::args_os().nth(argument).unwrap()).unwrap();
        let text = Box::leak(Box::<str>::from(String::from_utf8_lossy(&bytes)));
        Reader { name, status, tokens: text.split_ascii_whitespace() }
    }

    fn fail(&self, why: &str) -> ! {
        quit(self.status, &format!("the {} {why}", self.name))
    }

    fn at_end(&self) -> bool {
        self.tokens.clone().next().is_none()
    }

    fn word(&mut self) -> &'static str {
        self.tokens.next().unwrap_or_else(|| self.fail("ends too soon"))
    }

    fn integer(&mut self) -> i64 {
        let token = self.word();
        token
            .parse()
            .unwrap_or_else(|_| self.fail(&format!("has {token}, which is not an integer")))
    }

    fn between(&mut self, low: i64, high: i64) -> i64 {
        let value = self.integer();
        if value < low || value > high {
            self.fail(&format!("has {value}, which is out of range"));
        }
        value
    }

    fn real(&mut self) -> f64 {
        let token = self.word();
        match token.parse::<f64>() {
            Ok(value) if value.is_finite() => value,
            _ => self.fail(&format!("has {token}, which is not a number")),
        }
    }
}

// Reads one test from each file, and calls `wrong` if the output is not right. For example:
//     let n = input.integer();
//     if n % output.between(2, n - 1) != 0 { wrong("not a divisor") }
fn check_test(input: &mut Reader, output: &mut Reader, answer: &mut Reader) {
    while !answer.at_end() {
        let expected = answer.word();
        let got = output.word();
        if got != expected {
            wrong(&format!("expected {expected}, got {got}"));
        }
    }
}

fn main() {
    let mut input = Reader::new("input", CHECKER_FAILED, 1);
    let mut output = Reader::new("output", WRONG_ANSWER, 2);
    let mut answer = Reader::new("answer", CHECKER_FAILED, 3);
    let tests = 1;
    // let tests = input.integer();
    for test in 1..=tests {
        if tests > 1 {
            CURRENT_TEST.store(test, Ordering::Relaxed);
        }
        check_test(&mut input, &mut output, &mut answer);
    }
    if !output.at_end() {
        wrong("the output is too long");
    }
}
