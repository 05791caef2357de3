//! # The fake coin, found three ways
//!
//! Coins 0 to N − 1 look alike, and one is lighter. Input: N, up to 10^9, and the fake's position
//! F. Output: the position that the searches found, then how many weighings each of them needed.
//! A search sees the coins only through [`Scale::weigh`], which does the counting.
//!
//! - `one-by-one` weighs coin 0 against each other coin until the scale tips: N − 1 at worst.
//! - `halves` puts half of the candidates on each pan: ⌊log₂ N⌋ at worst.
//! - `thirds` also learns from a balance, by leaving a third of them on the table: ⌈log₃ N⌉.
//!
//! Thirds are optimal. A weighing has three outcomes, so k weighings tell at most 3^k positions
//! apart. The scale compares ranges, not coins, so one weighing is O(1) and no coin is stored; the
//! run time is that of `one-by-one`.

use std::cmp::Ordering;
use std::io::{self, BufRead, Read, Write};
use std::ops::Range;
use std::process::ExitCode;

/// Small enough that every position, and every count of weighings, fits a `u32`.
const MAX_COINS: u32 = 1_000_000_000;
const MAX_INPUT_BYTES: u64 = 64 << 10;

fn main() -> ExitCode {
    let outcome = read_coins().and_then(|(coins, fake)| {
        match io::stdout().write_all(compare_searches(coins, fake)?.as_bytes()) {
            Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
                Err(format!("cannot write the answer: {error}"))
            }
            _ => Ok(()),
        }
    });
    let Err(message) = outcome else { return ExitCode::SUCCESS };
    let _ = writeln!(io::stderr(), "{message}");
    ExitCode::FAILURE
}

/// Reads lines only until it has two values, so that a typist need not close the input.
fn read_coins() -> Result<(u32, u32), String> {
    let mut input = io::stdin().lock().take(MAX_INPUT_BYTES + 1);
    let mut values: Vec<String> = Vec::new();
    let found = loop {
        let mut line = String::new();
        match input.read_line(&mut line) {
            Ok(0) if values.is_empty() => break "nothing".to_string(),
            _ if input.limit() == 0 => break "more than 64 KiB of input".to_string(),
            Err(error) => break format!("unreadable input: {error}"),
            Ok(_) => {}
        }
        values.extend(line.trim_start_matches('\u{feff}').split_whitespace().map(String::from));
        let numbers: Vec<_> = values.iter().map(|value| value.parse().ok()).collect();
        match numbers[..] {
            [Some(coins @ 1..=MAX_COINS), Some(fake)] if fake < coins => return Ok((coins, fake)),
            [] | [Some(1..=MAX_COINS)] if !line.is_empty() => {}
            _ => break format!("{:?}", values.join(" ").chars().take(40).collect::<String>()),
        }
    };
    Err(format!(
        "expected the number of coins, from 1 to {MAX_COINS}, and the fake's position, \
         from 0 to one less than that, but found {found}"
    ))
}

fn compare_searches(coins: u32, fake: u32) -> Result<String, String> {
    let mut scales = [(); 3].map(|()| Scale { fake, weighings: 0 });
    let positions = [
        one_by_one(coins, &mut scales[0]),
        narrow(coins, &mut scales[1], |candidates| candidates / 2),
        narrow(coins, &mut scales[2], |candidates| candidates.div_ceil(3)),
    ];
    if positions != [positions[0]; 3] {
        return Err(format!("the searches disagree: {positions:?}"));
    }
    let [one_by_one, halves, thirds] = scales.map(|scale| scale.weighings);
    Ok(format!("{}\none-by-one {one_by_one}\nhalves {halves}\nthirds {thirds}\n", positions[0]))
}

fn one_by_one(coins: u32, scale: &mut Scale) -> u32 {
    for other in 1..coins {
        match scale.weigh(0..1, other..other + 1) {
            Ordering::Less => return 0,
            Ordering::Greater => return other,
            Ordering::Equal => {}
        }
    }
    0
}

/// Weighs the first `pan_size(m)` of the m candidates against the next as many, until one is left.
fn narrow(coins: u32, scale: &mut Scale, pan_size: impl Fn(u32) -> u32) -> u32 {
    let mut candidates = 0..coins;
    while candidates.len() > 1 {
        let size = pan_size(candidates.end - candidates.start);
        let left = candidates.start..candidates.start + size;
        let right = left.end..left.end + size;
        candidates = match scale.weigh(left.clone(), right.clone()) {
            Ordering::Less => left,
            Ordering::Greater => right,
            Ordering::Equal => right.end..candidates.end,
        };
    }
    candidates.start
}

struct Scale {
    fake: u32,
    weighings: u32,
}

impl Scale {
    /// The left pan's weight against the right's. The pans hold different coins, equally many.
    fn weigh(&mut self, left: Range<u32>, right: Range<u32>) -> Ordering {
        debug_assert!(left.len() == right.len() && left.end <= right.start);
        self.weighings += 1;
        if left.contains(&self.fake) {
            Ordering::Less
        } else if right.contains(&self.fake) {
            Ordering::Greater
        } else {
            Ordering::Equal
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_position_is_found_and_each_worst_case_is_met_exactly() {
        for coins in 1..=250u32 {
            let mut worst = [0; 3];
            for fake in 0..coins {
                let report = compare_searches(coins, fake).unwrap();
                let numbers: Vec<u32> =
                    report.split_whitespace().filter_map(|word| word.parse().ok()).collect();
                assert_eq!(numbers[0], fake);
                worst = [0, 1, 2].map(|search| worst[search].max(numbers[search + 1]));
            }
            let ternary_digits = (0..).find(|&power| 3u32.pow(power) >= coins).unwrap();
            assert_eq!(worst, [coins - 1, coins.ilog2(), ternary_digits], "{coins} coins");
        }
    }
}
