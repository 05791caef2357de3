//! Repeatable random choices for the property tests.

/// How often a property is tried. `DOJANG_FUZZ=1000` makes a fuzzing run that many times as long.
pub fn rounds(usual: usize) -> usize {
    usual * std::env::var("DOJANG_FUZZ").map_or(1, |times| times.parse().unwrap())
}

/// SplitMix64.
pub struct Random(pub u64);

impl Random {
    pub fn below(&mut self, bound: usize) -> usize {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        ((mixed ^ (mixed >> 31)) % bound as u64) as usize
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())]
    }

    pub fn bytes(&mut self, most: usize) -> Vec<u8> {
        (0..self.below(most + 1)).map(|_| self.below(256) as u8).collect()
    }

    /// A copy with a few bytes changed, removed, repeated or cut off.
    pub fn mutate(&mut self, original: &[u8]) -> Vec<u8> {
        let mut bytes = original.to_vec();
        for _ in 0..=self.below(4) {
            if bytes.is_empty() {
                break;
            }
            let at = self.below(bytes.len());
            match self.below(8) {
                0 => bytes.truncate(at),
                1 | 2 => bytes[at] = self.below(256) as u8,
                3 | 4 => drop(bytes.remove(at)),
                _ => bytes.insert(at, self.pick(original)),
            }
        }
        bytes
    }
}

/// Hands out its bytes in pieces of random length, as a pipe may.
pub struct Pieces<'a> {
    pub bytes: &'a [u8],
    pub longest: usize,
    pub random: Random,
}

impl std::io::Read for Pieces<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
        let length = buffer.len().min(1 + self.random.below(self.longest));
        self.bytes.read(&mut buffer[..length])
    }
}
