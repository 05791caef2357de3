//! What the property tests share: their number of rounds, and ways to damage and to cut an input.

use std::env;
use std::io::{self, Read};

pub use super::random::Random;

/// How many rounds a property test runs. `DOJANG_FUZZ=1000` multiplies the usual number by 1000.
pub fn rounds(usual: usize) -> usize {
    match env::var("DOJANG_FUZZ") {
        Ok(factor) => usual * factor.parse::<usize>().expect("DOJANG_FUZZ must be a number"),
        Err(_) => usual,
    }
}

impl Random {
    /// Random bytes, at most `most` of them.
    pub fn bytes(&mut self, most: usize) -> Vec<u8> {
        let length = self.below(most + 1);
        (0..length).map(|_| self.below(256) as u8).collect()
    }

    /// A copy with a few bytes changed, removed, repeated or cut off.
    pub fn mutate(&mut self, original: &[u8]) -> Vec<u8> {
        let mut bytes = original.to_vec();
        let changes = 1 + self.below(4);
        for _ in 0..changes {
            if bytes.is_empty() {
                break;
            }
            let at = self.below(bytes.len());
            match self.below(8) {
                0 => bytes.truncate(at),
                1 | 2 => bytes[at] = self.below(256) as u8,
                3 | 4 => {
                    bytes.remove(at);
                }
                _ => bytes.insert(at, self.pick(original)),
            }
        }
        bytes
    }
}

/// A reader that hands out its bytes in pieces of random length, as a pipe may.
pub struct Pieces<'a> {
    pub bytes: &'a [u8],
    pub longest: usize,
    pub random: Random,
}

impl Read for Pieces<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = buffer.len().min(1 + self.random.below(self.longest));
        self.bytes.read(&mut buffer[..length])
    }
}
