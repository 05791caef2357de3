//! Repeatable random numbers: a seed gives the same ones on every system.

/// The SplitMix64 generator. The field is its state, which starts as the seed.
pub struct Random(pub u64);

impl Random {
    pub fn bits(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        mixed ^ (mixed >> 31)
    }

    /// A number from 0 up to, but not including, `bound`.
    pub fn below(&mut self, bound: usize) -> usize {
        // The high half of the product is in range, and costs no division.
        ((u128::from(self.bits()) * bound as u128) >> 64) as usize
    }

    /// A number from `low` to `high`, both included. Their difference must fit an `i128`.
    #[inline]
    pub fn between(&mut self, low: i128, high: i128) -> i128 {
        let choices = (high - low) as u128 + 1;
        let bits = u128::from(self.bits());
        if choices >> 64 == 0 {
            return low + ((bits * u128::from(choices as u64)) >> 64) as i128;
        }
        let more_bits = bits << 64 | u128::from(self.bits());
        low + (more_bits % choices) as i128
    }

    pub fn one_in(&mut self, chances: usize) -> bool {
        self.below(chances) == 0
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())]
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in 1..items.len() {
            items.swap(last, self.below(last + 1));
        }
    }

    /// `count` different numbers from `low` to `high`, in random order. There must be that many.
    pub fn distinct(&mut self, low: i128, high: i128, count: usize) -> Vec<i128> {
        let mut numbers = Vec::with_capacity(count);
        if high - low < 2 * count as i128 {
            numbers.extend(low..=high);
        }
        // At least half of the range is free, so each round at least halves what is missing.
        while numbers.len() < count {
            for _ in numbers.len()..count {
                numbers.push(self.between(low, high));
            }
            numbers.sort_unstable();
            numbers.dedup();
        }
        self.shuffle(&mut numbers);
        numbers.truncate(count);
        numbers
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_bits_are_those_of_the_published_splitmix64() {
        let mut random = Random(1_234_567);
        assert_eq!(random.bits(), 6_457_827_717_110_365_317);
        assert_eq!(random.bits(), 3_203_168_211_198_807_973);
    }
}
