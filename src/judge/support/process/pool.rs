//! Spreads work over several workers, and delivers the results in order.

use std::collections::BTreeMap;
use std::ops::{ControlFlow, Range};
use std::panic::{self, AssertUnwindSafe};
use std::thread;

use crate::support::sync::{Condvar, Mutex};

/// How many items the work may run ahead of a slow item. That bounds the results that wait for it.
const LONGEST_LEAD: usize = 1024;
/// The most workers that [`cores_for`] suggests.
const MOST_CORES: usize = 16;

/// Does `work` for each index, and delivers the results in the order of their indexes. So what is
/// delivered does not depend on the number of workers. If `deliver` breaks, no more work is started,
/// and the value that it broke with is returned.
pub fn in_order<W: Send, T: Send, B: Send>(
    workers: &mut [W],
    indexes: Range<usize>,
    work: impl Fn(&mut W, usize) -> T + Sync,
    deliver: impl FnMut(usize, T) -> ControlFlow<B> + Send,
) -> Option<B> {
    let (first_worker, other_workers) = workers.split_first_mut()?;
    let queue = WorkQueue::new(indexes, deliver);
    let serve = |worker: &mut W| {
        let served = panic::catch_unwind(AssertUnwindSafe(|| {
            while let Some(index) = queue.claim() {
                let result = work(worker, index);
                queue.hand_in(index, result);
            }
        }));
        // After a panic one result never comes, and the other workers would wait for it for ever.
        if let Err(cause) = served {
            queue.abandon();
            panic::resume_unwind(cause);
        }
    };
    thread::scope(|scope| {
        for worker in other_workers {
            // If a thread cannot be started, the other workers do its share.
            let _ = super::thread().spawn_scoped(scope, || serve(worker));
        }
        serve(first_worker);
    });
    let mut progress = queue.progress.lock();
    progress.break_value.take()
}

/// Hands out indexes to the workers, and takes in their results.
struct WorkQueue<T, B, F> {
    progress: Mutex<WorkProgress<T, B, F>>,
    /// Wakes the workers that are too far ahead.
    progressed: Condvar,
}

struct WorkProgress<T, B, F> {
    unclaimed: Range<usize>,
    /// The index whose result is to be delivered next.
    next_due: usize,
    /// The results that wait for an earlier one, by their indexes.
    waiting: BTreeMap<usize, T>,
    deliver: F,
    /// What `deliver` broke with, once it has.
    break_value: Option<B>,
}

impl<T, B, F: FnMut(usize, T) -> ControlFlow<B>> WorkQueue<T, B, F> {
    fn new(indexes: Range<usize>, deliver: F) -> WorkQueue<T, B, F> {
        let progress = WorkProgress {
            next_due: indexes.start,
            unclaimed: indexes,
            waiting: BTreeMap::new(),
            deliver,
            break_value: None,
        };
        WorkQueue { progress: Mutex::new(progress), progressed: Condvar::default() }
    }

    /// Returns the next index to work on, or `None` when there is no more work.
    fn claim(&self) -> Option<usize> {
        let mut progress = self.progress.lock();
        while progress.break_value.is_none() {
            if progress.unclaimed.start <= progress.next_due + LONGEST_LEAD {
                return progress.unclaimed.next();
            }
            progress = self.progressed.wait(progress);
        }
        None
    }

    /// Hands out no more work.
    fn abandon(&self) {
        self.progress.lock().unclaimed = 0..0;
        self.progressed.notify_all();
    }

    /// Stores a result, and delivers every result that is now due.
    fn hand_in(&self, index: usize, result: T) {
        let mut progress = self.progress.lock();
        progress.waiting.insert(index, result);
        while progress.break_value.is_none() {
            let due_index = progress.next_due;
            let Some(due_result) = progress.waiting.remove(&due_index) else { break };
            if let ControlFlow::Break(value) = (progress.deliver)(due_index, due_result) {
                progress.break_value = Some(value);
            }
            progress.next_due += 1;
        }
        self.progressed.notify_all();
    }
}

/// Does two pieces of work side by side. If no thread can be had, one follows the other.
pub fn both<A, B: Send>(first: impl FnOnce() -> A, second: impl Fn() -> B + Sync) -> (A, B) {
    thread::scope(|scope| {
        let other_thread = super::thread().spawn_scoped(scope, &second);
        let first_result = first();
        let second_result = match other_thread {
            Ok(handle) => handle.join().unwrap_or_else(|cause| panic::resume_unwind(cause)),
            Err(_) => second(),
        };
        (first_result, second_result)
    })
}

/// Does `work` for each item, on all cores, and returns the results in the order of the items. Use it
/// only for work that is not timed.
pub fn on_all_cores<I: Sync, T: Send>(items: &[I], work: impl Fn(&I) -> T + Sync) -> Vec<T> {
    // These workers have no state of their own.
    let mut workers = vec![(); cores_for(items.len())];
    let mut results = Vec::new();
    let keep = |_index, result| {
        results.push(result);
        ControlFlow::<()>::Continue(())
    };
    in_order(&mut workers, 0..items.len(), |_worker, index| work(&items[index]), keep);
    results
}

/// How many cores this many items can keep busy.
pub fn cores_for(items: usize) -> usize {
    // Asking the system for the number of cores takes time, and one item needs only one core.
    if items <= 1 {
        return items;
    }
    match thread::available_parallelism() {
        Ok(cores) => cores.get().min(items).min(MOST_CORES),
        Err(_) => 1,
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Barrier;

    use super::*;

    #[test]
    #[should_panic]
    fn a_panic_in_one_worker_ends_the_others() {
        let work = |_worker: &mut (), index| assert_ne!(index, 1);
        in_order(&mut [(); 2], 0..usize::MAX, work, |_index, ()| ControlFlow::<()>::Continue(()));
    }

    #[test]
    fn results_arrive_in_order_up_to_the_break() {
        const FIRST: usize = 5;
        const LAST: usize = 3000;
        // The first item does not end until the other workers are as far ahead as they may be.
        let meeting = Barrier::new(2);
        let double = |_worker: &mut (), index| {
            if index == FIRST || index == FIRST + LONGEST_LEAD {
                meeting.wait();
            }
            index * 2
        };
        let mut delivered = Vec::new();
        let deliver = |index, result| {
            delivered.push(result);
            if index == LAST {
                return ControlFlow::Break("enough");
            }
            ControlFlow::Continue(())
        };

        let break_value = in_order(&mut [(); 4], FIRST..usize::MAX, double, deliver);

        assert_eq!(break_value, Some("enough"));
        assert_eq!(delivered, (2 * FIRST..=2 * LAST).step_by(2).collect::<Vec<_>>());
    }
}
