//! Reads all the inputs by one layout, on several threads, since a problem may have gigabytes of
//! them.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

use super::facts::Facts;
use super::layout::Layout;
use super::tokens::Input;

/// Each further thread needs this much to read.
const BYTES_PER_THREAD: usize = 1 << 20;

/// The facts of all the inputs, or the index of the first that the layout does not fit.
pub fn survey<'a>(layout: &'a Layout, texts: &[&[u8]]) -> Result<Facts<'a>, usize> {
    let bytes: usize = texts.iter().map(|text| text.len()).sum();
    let cores = thread::available_parallelism().map_or(1, usize::from);
    let threads = cores.min(texts.len()).min(1 + bytes / BYTES_PER_THREAD);

    let first_misfit = AtomicUsize::new(usize::MAX);
    let read_share = |first: usize| {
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

    let facts = thread::scope(|scope| {
        let others: Vec<_> =
            (1..threads).map(|first| scope.spawn(move || read_share(first))).collect();
        let mut facts = read_share(0);
        for other in others {
            facts.merge(&other.join().expect("reading an input does not panic"));
        }
        facts
    });
    match first_misfit.into_inner() {
        usize::MAX => Ok(facts),
        index => Err(index),
    }
}
