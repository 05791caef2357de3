//! Work on several workers, with results in order.

use std::collections::BTreeMap;
use std::ops::{ControlFlow, Range};
use std::sync::{Condvar, Mutex, PoisonError};
use std::thread;

/// How far work may run ahead of one slow item, which bounds the results that wait.
const LEAD: usize = 1024;

struct Queue<T, B, F> {
    unstarted: Range<usize>,
    next_due: usize,
    waiting: BTreeMap<usize, T>,
    deliver: F,
    stopped: Option<B>,
}

/// Does `work` for each index, and delivers the results in the order of their indexes, until
/// `deliver` breaks. So what is delivered does not depend on the number of workers.
pub fn in_order<W: Send, T: Send, B: Send>(
    workers: &mut [W],
    indexes: Range<usize>,
    work: impl Fn(&mut W, usize) -> T + Sync,
    deliver: impl FnMut(usize, T) -> ControlFlow<B> + Send,
) -> Option<B> {
    let queue = Mutex::new(Queue {
        next_due: indexes.start,
        unstarted: indexes,
        waiting: BTreeMap::new(),
        deliver,
        stopped: None,
    });
    let progressed = Condvar::new();
    let lock = || queue.lock().unwrap_or_else(PoisonError::into_inner);
    let claim = || {
        let too_far = |queue: &mut Queue<_, _, _>| {
            queue.stopped.is_none() && queue.unstarted.start > queue.next_due + LEAD
        };
        let mut queue =
            progressed.wait_while(lock(), too_far).unwrap_or_else(PoisonError::into_inner);
        if queue.stopped.is_some() {
            None
        } else {
            queue.unstarted.next()
        }
    };
    let serve = |worker: &mut W| {
        while let Some(index) = claim() {
            let result = work(worker, index);
            let queue = &mut *lock();
            queue.waiting.insert(index, result);
            while let (None, Some(due)) = (&queue.stopped, queue.waiting.remove(&queue.next_due)) {
                if let ControlFlow::Break(reason) = (queue.deliver)(queue.next_due, due) {
                    queue.stopped = Some(reason);
                }
                queue.next_due += 1;
            }
            progressed.notify_all();
        }
    };
    thread::scope(|scope| {
        let (first, others) = workers.split_first_mut()?;
        for worker in others {
            // If a thread cannot be had, the others do its share.
            let _ = super::thread().spawn_scoped(scope, || serve(worker));
        }
        serve(first);
        Some(())
    })?;
    queue.into_inner().unwrap_or_else(PoisonError::into_inner).stopped
}

/// Does `work` for each item on all cores, for what is not timed. The results keep their order.
pub fn on_all_cores<I: Sync, T: Send>(items: &[I], work: impl Fn(&I) -> T + Sync) -> Vec<T> {
    let mut results = Vec::new();
    let keep = |_, result| {
        results.push(result);
        ControlFlow::<()>::Continue(())
    };
    let workers = &mut vec![(); cores_for(items.len())];
    in_order(workers, 0..items.len(), |(), index| work(&items[index]), keep);
    results
}

/// How many cores so many items can keep busy. Asking the system takes time, so one item does not.
pub fn cores_for(items: usize) -> usize {
    match items {
        0 | 1 => items,
        _ => thread::available_parallelism().map_or(1, usize::from).min(items).min(16),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn results_arrive_in_order_up_to_the_break() {
        let mut delivered = Vec::new();
        let slow_start = |_: &mut (), index| {
            thread::sleep(std::time::Duration::from_millis(if index == 5 { 30 } else { 0 }));
            index * 2
        };
        let stopped = in_order(&mut [(); 4], 5..usize::MAX, slow_start, |index, result| {
            delivered.push(result);
            if index == 3000 {
                ControlFlow::Break("enough")
            } else {
                ControlFlow::Continue(())
            }
        });
        assert_eq!(stopped, Some("enough"));
        assert!(delivered.into_iter().eq((10..=6000).step_by(2)));
    }
}
