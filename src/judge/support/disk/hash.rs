//! Two hashes: a [`Digest`] names an entry of the cache, and a [`checksum`] may be stored for good.

use std::collections::hash_map::DefaultHasher;
use std::hash::{Hash, Hasher};

/// A 128-bit hash, made of two 64-bit SipHashes. A judge built with another version of Rust may
/// compute different values, which only causes a cache miss.
pub struct Digest {
    high: DefaultHasher,
    low: DefaultHasher,
}

impl Digest {
    /// The number of digits that `to_hex` gives.
    pub const LENGTH: usize = 32;

    pub fn of(value: impl Hash) -> Digest {
        let mut digest = Digest { high: DefaultHasher::new(), low: DefaultHasher::new() };
        // Both hashers start alike, so one gets an extra byte to make their results differ.
        digest.low.write_u8(1);
        digest.and(value)
    }

    /// Adds another value to what the digest covers.
    pub fn and(mut self, value: impl Hash) -> Digest {
        value.hash(&mut self.high);
        value.hash(&mut self.low);
        self
    }

    pub fn to_hex(&self) -> String {
        format!("{:016x}{:016x}", self.high.finish(), self.low.finish())
    }
}

/// The 64-bit FNV-1a hash of all bytes but the CRs. Unlike the standard hasher, it gives the same
/// value in every release, so it may be stored.
pub fn checksum<'a>(bytes: impl IntoIterator<Item = &'a u8>) -> u64 {
    const FNV_OFFSET_BASIS: u64 = 0xcbf2_9ce4_8422_2325;
    const FNV_PRIME: u64 = 0x100_0000_01b3;
    let mut hash = FNV_OFFSET_BASIS;
    for &byte in bytes {
        if byte != b'\r' {
            hash = (hash ^ u64::from(byte)).wrapping_mul(FNV_PRIME);
        }
    }
    hash
}
