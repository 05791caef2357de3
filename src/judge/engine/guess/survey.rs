//! Reads all the inputs by one layout, on several threads, since a problem may have gigabytes of
//! them.

use std::sync::atomic::{AtomicUsize, Ordering};

use super::facts::Facts;
use super::layout::Layout;
use super::tokens::Input;
use crate::support::process::{cores_for, on_all_cores};

/// Each further thread needs this much to read.
const BYTES_PER_THREAD: usize = 1 << 20;

/// The facts of all the inputs, or the index of the first that the layout does not fit.
pub fn survey<'a>(layout: &'a Layout, texts: &[&[u8]]) -> Result<Facts<'a>, usize> {
    let bytes: usize = texts.iter().map(|text| text.len()).sum();
    let threads = cores_for(texts.len().min(1 + bytes / BYTES_PER_THREAD));

    let first_misfit = AtomicUsize::new(usize::MAX);
    let read_share = |&first: &usize| {
        let mut facts = Facts::new(layout);
        for index in (first..texts.len()).step_by(threads) {
            if index > first_misfit.load(Ordering::Relaxed) {
                break;
            }
            if !facts.learn(&Input::new(texts[index])) {
                first_misfit.fetch_min(index, Ordering::Relaxed);
            }
        }
        facts
    };

    let mut facts = Facts::new(layout);
    for share in on_all_cores(&Vec::from_iter(0..threads), read_share) {
        facts.merge(&share);
    }
    match first_misfit.into_inner() {
        usize::MAX => Ok(facts),
        index => Err(index),
    }
}
