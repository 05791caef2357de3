//! Keeps two processes on one core while they take turns: the judge and a launcher during a short
//! run, or the two sides of an interactive one.
//!
//! Linux likes to wake a thread on an idle core, and in a virtual machine rousing that core can
//! cost as much as a tiny run. A program that runs alone may use every core.

use std::ffi::{c_int, c_ulong};
use std::mem::size_of;
use std::sync::{Mutex, OnceLock, PoisonError};

const WORD: usize = c_ulong::BITS as usize;
/// `cpu_set_t`.
type Cores = [c_ulong; 1024 / WORD];

/// Those that the user gave the judge. Until they are known, no thread is held anywhere.
static ALLOWED: OnceLock<Cores> = OnceLock::new();

extern "C" {
    fn sched_getcpu() -> c_int;
    fn sched_getaffinity(thread: c_int, size: usize, cores: *mut Cores) -> c_int;
    fn sched_setaffinity(thread: c_int, size: usize, cores: *const Cores) -> c_int;
}

/// To be called before the first fork.
pub fn note_allowed_cores() {
    let mut cores = [0; 1024 / WORD];
    // SAFETY: the set is as large as the call is told.
    if unsafe { sched_getaffinity(0, size_of::<Cores>(), &mut cores) } == 0 {
        ALLOWED.get_or_init(|| cores);
    }
}

pub fn current_core() -> usize {
    // SAFETY: it takes no arguments. Its error, −1, becomes a core that is in no set.
    unsafe { sched_getcpu() as usize }
}

/// A claim on a core, so that each pair of programs gets its own while there are enough.
pub struct Core(pub(in crate::support::process) usize);

static CLAIMED: Mutex<Vec<usize>> = Mutex::new(Vec::new());

impl Core {
    /// The least claimed. Of those it prefers this one, which the system has found to be free.
    pub fn claim() -> Core {
        let mut claimed = CLAIMED.lock().unwrap_or_else(PoisonError::into_inner);
        let is_allowed = |core: &usize| {
            ALLOWED.get().is_some_and(|set| set[core / WORD] >> (core % WORD) & 1 == 1)
        };
        let here = current_core();
        let rank = |&core: &usize| (claimed.iter().filter(|&&it| it == core).count(), core != here);
        let core = (0..1024).filter(is_allowed).min_by_key(rank).unwrap_or(here);
        claimed.push(core);
        Core(core)
    }
}

impl Drop for Core {
    fn drop(&mut self) {
        let mut claimed = CLAIMED.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(index) = claimed.iter().position(|&core| core == self.0) {
            claimed.swap_remove(index);
        }
    }
}

/// Holds the calling thread there.
pub fn stay_on_core(core: usize) {
    if ALLOWED.get().is_some() {
        confine(&std::array::from_fn(|word| c_ulong::from(word == core / WORD) << (core % WORD)));
    }
}

/// Lets the calling thread go. It allocates nothing.
pub fn use_all_cores() {
    ALLOWED.get().into_iter().for_each(confine);
}

fn confine(cores: &Cores) {
    // SAFETY: the set is as large as the call is told. If it fails, nothing changes.
    unsafe { sched_setaffinity(0, size_of::<Cores>(), cores) };
}
