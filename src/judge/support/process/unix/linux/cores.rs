//! Keeps two processes on one core while they take turns: the judge and a launcher during a short
//! run, or the two sides of an interactive one.
//!
//! Linux likes to wake a thread on an idle core, and in a virtual machine rousing that core can
//! cost as much as a tiny run. A program that runs alone may use every core.

use std::ffi::{c_int, c_ulong};
use std::mem::size_of;
use std::sync::OnceLock;

use crate::support::sync::Mutex;

/// How many cores a [`CoreSet`] has bits for.
const MOST_CORES: usize = 1024;
const WORD_BITS: usize = c_ulong::BITS as usize;
/// To the affinity calls, this id means the calling thread.
const THIS_THREAD: c_int = 0;

/// The cores that the judge was started with. While they are unknown, no thread is held on a core.
static ALLOWED: OnceLock<CoreSet> = OnceLock::new();
/// The cores that are claimed now, with one entry for each [`Core`]. A core that is claimed twice is
/// listed twice.
static CLAIMED: Mutex<Vec<usize>> = Mutex::new(Vec::new());

extern "C" {
    fn sched_getcpu() -> c_int;
    fn sched_getaffinity(thread: c_int, size: usize, cores: *mut CoreSet) -> c_int;
    fn sched_setaffinity(thread: c_int, size: usize, cores: *const CoreSet) -> c_int;
}

/// C's `cpu_set_t`, which has one bit for each core.
#[repr(C)]
#[derive(Default)]
struct CoreSet {
    words: [c_ulong; MOST_CORES / WORD_BITS],
}

impl CoreSet {
    /// The set is empty if `core` is too large for it.
    fn only(core: usize) -> CoreSet {
        let mut set = CoreSet::default();
        if core < MOST_CORES {
            set.words[core / WORD_BITS] = 1 << (core % WORD_BITS);
        }
        set
    }

    fn contains(&self, core: usize) -> bool {
        self.words[core / WORD_BITS] & (1 << (core % WORD_BITS)) != 0
    }
}

/// Call it before the first fork, so that the launchers know the allowed cores too.
pub fn note_allowed_cores() {
    let mut cores = CoreSet::default();
    // SAFETY: the set is as large as the call is told.
    if unsafe { sched_getaffinity(THIS_THREAD, size_of::<CoreSet>(), &mut cores) } == 0 {
        ALLOWED.get_or_init(|| cores);
    }
}

pub fn current_core() -> usize {
    // SAFETY: the call takes no arguments. Its error, −1, becomes a core that is in no set.
    unsafe { sched_getcpu() as usize }
}

/// Holds the calling thread on one core.
pub fn stay_on_core(core: usize) {
    if ALLOWED.get().is_some() {
        confine_to(&CoreSet::only(core));
    }
}

/// Lets the calling thread run on every allowed core again. It allocates nothing.
pub fn use_all_cores() {
    if let Some(allowed) = ALLOWED.get() {
        confine_to(allowed);
    }
}

fn confine_to(cores: &CoreSet) {
    // SAFETY: the set is as large as the call is told. If the call fails, nothing changes.
    unsafe { sched_setaffinity(THIS_THREAD, size_of::<CoreSet>(), cores) };
}

/// A claim on a core, so that each pair of programs gets its own while there are enough cores.
pub struct Core {
    pub(in crate::support::process) number: usize,
}

impl Core {
    pub fn claim() -> Core {
        let mut claimed = CLAIMED.lock();
        let number = least_claimed_core(&claimed);
        claimed.push(number);
        Core { number }
    }
}

/// In a tie the calling thread's own core wins, since the system has just found it to be free.
fn least_claimed_core(claimed: &[usize]) -> usize {
    let current = current_core();
    let Some(allowed) = ALLOWED.get() else { return current };
    let claims_on = |core: usize| claimed.iter().filter(|&&number| number == core).count();
    let candidates = (0..MOST_CORES).filter(|&core| allowed.contains(core));
    candidates.min_by_key(|&core| (claims_on(core), core != current)).unwrap_or(current)
}

impl Drop for Core {
    fn drop(&mut self) {
        let mut claimed = CLAIMED.lock();
        if let Some(index) = claimed.iter().position(|&number| number == self.number) {
            claimed.swap_remove(index);
        }
    }
}
