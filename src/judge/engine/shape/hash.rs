//! A hash set for the values of one input. The standard hasher resists an attacker, and would take
//! most of the time of checking `distinct` or `simple`.

use std::collections::HashSet;
use std::hash::{BuildHasherDefault, Hasher};

pub type QuickSet<T> = HashSet<T, BuildHasherDefault<QuickHasher>>;

#[derive(Default)]
pub struct QuickHasher(u64);

impl Hasher for QuickHasher {
    #[inline]
    fn write(&mut self, bytes: &[u8]) {
        for chunk in bytes.chunks(8) {
            let mut word = [0; 8];
            word[..chunk.len()].copy_from_slice(chunk);
            // Both halves of the product are kept, so that every bit of the word reaches the low bits.
            let product = u128::from(self.0 ^ u64::from_le_bytes(word)) * 0x9e37_79b9_7f4a_7c15;
            self.0 = (product >> 64) as u64 ^ product as u64;
        }
    }

    fn finish(&self) -> u64 {
        self.0
    }
}
