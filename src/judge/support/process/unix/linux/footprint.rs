//! Keeps a launcher's resident size small, because a program's reported peak memory is
//! never less than that size.
//!
//! A new child runs in the launcher's memory until it calls `exec`, and Linux counts the peak of that
//! memory into the child's own peak. Most of it would be code that the launcher never runs. When a
//! process touches one page of a mapped file, Linux maps the pages around it too: 64 KiB of them, or
//! up to 2 MiB if the file is cached in large pieces.
//!
//! But Linux never maps past the end of a mapping. So a launcher cuts its mappings of the judge's
//! binary and libraries into short stripes. Then it holds only the stripes that it uses, however large
//! the binary is. If it grows all the same, as it does when it takes samples, it drops the stripes'
//! pages before it starts the next program.

use std::ffi::{c_int, c_void};
use std::fs;
use std::ops::Range;

use super::procfs;
use crate::support::limits::Size;
use crate::support::process::platform::sys;

/// A launcher shrinks when its peak is above this, which is 1.25 MiB. An optimised launcher that only
/// starts short runs stays under 1 MiB, and so spends no time on shrinking.
const LARGEST_PEAK: Size = Size(1280 << 10);
/// Shorter stripes make a launcher smaller, but each takes time to cut.
const STRIPE_SIZE: usize = 16 << 10;

/// Drops pages. A page of a file is mapped again when it is next touched.
const MADV_DONTNEED: c_int = 4;
/// Leaves pages out of a core dump.
const MADV_DONTDUMP: c_int = 16;

extern "C" {
    fn madvise(start: *mut c_void, length: usize, advice: c_int) -> c_int;
}

pub struct Footprint {
    /// The addresses of the code and the constants of the binary and of each library.
    mappings: Vec<Range<usize>>,
}

impl Footprint {
    /// Cuts the mappings into stripes, which takes about a millisecond.
    pub fn cut_mappings() -> Footprint {
        let mappings = unchanged_file_mappings();
        for addresses in &mappings {
            cut_into_stripes(addresses);
        }
        Footprint { mappings }
    }

    /// Call it just before a program is started.
    pub fn keep_small(&self) {
        if sys::own_peak_memory() > LARGEST_PEAK {
            self.shrink();
        }
    }

    /// Gives back the memory that the launcher can do without, and makes Linux forget its peak.
    fn shrink(&self) {
        /// Writing this to `clear_refs` sets the peak to the present resident size.
        const RESET_PEAK: &str = "5";
        release_free_heap();
        for addresses in &self.mappings {
            // SAFETY: these pages are read-only and are the same as in their file, so they come back
            // unchanged when they are next touched.
            unsafe { madvise(addresses.start as *mut c_void, addresses.len(), MADV_DONTNEED) };
        }
        let _ = fs::write("/proc/self/clear_refs", RESET_PEAK);
    }
}

/// Linux keeps neighbouring pages in separate mappings if their flags differ. So every second stripe
/// gets a flag that has no other effect, since a launcher never dumps core.
fn cut_into_stripes(addresses: &Range<usize>) {
    let stripe_size = STRIPE_SIZE.max(procfs::page_size());
    for start in addresses.clone().step_by(2 * stripe_size) {
        let length = stripe_size.min(addresses.end - start);
        // SAFETY: this advice changes neither the contents of the pages nor the access to them.
        unsafe { madvise(start as *mut c_void, length, MADV_DONTDUMP) };
    }
}

#[cfg(target_env = "gnu")]
fn release_free_heap() {
    extern "C" {
        fn malloc_trim(bytes_to_keep: usize) -> c_int;
    }
    // SAFETY: the call takes no pointers, and touches only memory that is free.
    unsafe { malloc_trim(0) };
}

/// Other C libraries give free memory back without being asked.
#[cfg(not(target_env = "gnu"))]
fn release_free_heap() {}

/// Finds the read-only mappings that hold exactly what their file holds. That leaves out the tables
/// which the loader fills with addresses before it makes them read-only.
///
/// In `smaps` each mapping has a heading and then its figures. A page that has been changed counts
/// under `Anonymous`, or under `Swap`, which comes later:
///
/// ```text
/// 7f3a1c226000-7f3a1c37b000 r-xp 00026000 fe:00 1054 /usr/lib/libc.so.6
/// Rss:                 232 kB
/// Anonymous:             0 kB
/// Swap:                  0 kB
/// ```
fn unchanged_file_mappings() -> Vec<Range<usize>> {
    let mut mappings = Vec::new();
    // The mapping whose figures are being read, if it is a read-only mapping of a file.
    let mut candidate = None;
    for line in procfs::read_text("/proc/self/smaps").lines() {
        if let Some(anonymous) = line.strip_prefix("Anonymous:") {
            if anonymous.trim() != "0 kB" {
                candidate = None;
            }
        } else if let Some(swapped) = line.strip_prefix("Swap:") {
            let Some(addresses) = candidate.take() else { continue };
            if swapped.trim() == "0 kB" {
                mappings.push(addresses);
            }
        } else if let Some(addresses) = parse_read_only_heading(line) {
            candidate = Some(addresses);
        }
    }
    mappings
}

/// Returns a mapping's addresses, if the line is the heading of a read-only mapping of a file.
fn parse_read_only_heading(line: &str) -> Option<Range<usize>> {
    let (start, rest) = line.split_once('-')?;
    let fields: Vec<&str> = rest.split_whitespace().collect();
    let [end, access, _offset, _device, _inode, path, ..] = fields[..] else { return None };
    if access.contains('w') || !path.starts_with('/') {
        return None;
    }
    let start = usize::from_str_radix(start, 16).ok()?;
    let end = usize::from_str_radix(end, 16).ok()?;
    Some(start..end)
}
