//! # The fake coin, really hidden
//!
//! Coins 0 to N − 1 look alike, and one is lighter. The judge sends N, up to 10^18. We ask
//! `? a b c d` to weigh coins a to b against c to d, and read −1 if the left pan is lighter, 1 if
//! the right is, and 0 if they balance. After at most ⌈log₃ N⌉ weighings we print `! position`.
//!
//! A weighing has three outcomes, so that budget allows no waste: each outcome must leave at most
//! ⌈m/3⌉ of the m candidates. Put ⌈m/3⌉ on each pan. Either one pan is lighter and holds the fake,
//! or it is among the m − 2⌈m/3⌉ on the table, which are no more. That is 38 weighings at most.

use std::io::{self, BufRead, Read, Write};
use std::ops::RangeInclusive;
use std::process::ExitCode;

/// Small enough that a position fits an `i64`, like a reply.
const MAX_COINS: i64 = 1_000_000_000_000_000_000;
const MAX_INPUT_BYTES: u64 = 64 << 10;

fn main() -> ExitCode {
    let message = match find_fake() {
        Ok(()) => return ExitCode::SUCCESS,
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => return ExitCode::SUCCESS,
        Err(error) if error.kind() == io::ErrorKind::InvalidData => error.to_string(),
        Err(error) => format!("cannot write to the judge: {error}"),
    };
    let _ = writeln!(io::stderr(), "{message}");
    ExitCode::FAILURE
}

fn find_fake() -> io::Result<()> {
    // Stdout sends each line as it ends, which is the flush that the judge waits for.
    let mut out = io::stdout().lock();
    let mut first = 0;
    let mut candidates = read_number("number of coins", 1..=MAX_COINS)?;
    while candidates > 1 {
        let pan = (candidates + 2) / 3;
        let (right, table) = (first + pan, first + 2 * pan);
        writeln!(out, "? {first} {} {right} {}", right - 1, table - 1)?;
        (first, candidates) = match read_number("reply", -1..=1)? {
            -1 => (first, pan),
            1 => (right, pan),
            _ if candidates > 2 * pan => (table, candidates - 2 * pan),
            _ => return Err(bad_input("-1 or 1, as every candidate is on the scale", "0")),
        };
    }
    writeln!(out, "! {first}")
}

/// Reads up to the first line that holds anything.
fn read_number(what: &str, allowed: RangeInclusive<i64>) -> io::Result<i64> {
    let mut input = io::stdin().lock().take(MAX_INPUT_BYTES + 1);
    let found = loop {
        let mut line = String::new();
        match input.read_line(&mut line) {
            Ok(0) => break "nothing".to_string(),
            _ if input.limit() == 0 => break "more than 64 KiB of input".to_string(),
            Err(error) => break format!("unreadable input: {error}"),
            Ok(_) => {}
        }
        let value = line.trim_start_matches('\u{feff}').trim();
        match value.parse() {
            Ok(number) if allowed.contains(&number) => return Ok(number),
            _ if value.is_empty() => {}
            _ => break format!("{:?}", value.chars().take(40).collect::<String>()),
        }
    };
    Err(bad_input(&format!("one {what}, from {} to {}", allowed.start(), allowed.end()), &found))
}

fn bad_input(expected: &str, found: &str) -> io::Error {
    io::Error::new(io::ErrorKind::InvalidData, format!("expected {expected}, but found {found}"))
}
