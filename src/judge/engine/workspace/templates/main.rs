#![allow(dead_code, unused_mut, unused_variables)]

use std::io::{self, BufRead, BufWriter, Write};

fn main() -> io::Result<()> {
    let mut input = Scanner { source: io::stdin().lock(), token: Vec::new() };
    let mut out = BufWriter::new(io::stdout().lock());

    // let n: usize = input.next();
    // writeln!(out, "{n}")?;
    // In an interactive problem, call `out.flush()?` after each query.

    out.flush()
}

/// Reads one token at a time, so any size of input works, and so does an interactive judge.
struct Scanner<R> {
    source: R,
    token: Vec<u8>,
}

impl<R: BufRead> Scanner<R> {
    fn next<T: std::str::FromStr>(&mut self) -> T {
        self.try_next().expect("the input has ended")
    }

    fn try_next<T: std::str::FromStr>(&mut self) -> Option<T> {
        self.token.clear();
        loop {
            let buffer = self.source.fill_buf().expect("cannot read the input");
            let blank = |byte: &&u8| self.token.is_empty() && byte.is_ascii_whitespace();
            let start = buffer.iter().take_while(blank).count();
            let length = buffer[start..].iter().take_while(|b| !b.is_ascii_whitespace()).count();
            let end = start + length;
            let complete = buffer.is_empty() || end < buffer.len();
            self.token.extend_from_slice(&buffer[start..end]);
            self.source.consume(end);
            if complete {
                let text = std::str::from_utf8(&self.token).expect("the input is not UTF-8");
                let parse = || text.parse().unwrap_or_else(|_| panic!("cannot parse {text:?}"));
                return (!text.is_empty()).then(parse);
            }
        }
    }
}
